#include "analyzer/source/git_tree.h"

#include <algorithm>

#include "models/base/strings.h"

namespace drydraw {

namespace {

std::string_view cut_field(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), field.size() + 1));
  return field;
}

GitEntry::Kind kind_of_mode(std::string_view mode) {
  if (mode == "000000") return GitEntry::Kind::Absent;
  if (mode == "120000") return GitEntry::Kind::Link;
  return mode == "160000" ? GitEntry::Kind::Submodule : GitEntry::Kind::File;
}

std::string_view keep_text(GitTree& tree, std::string text) {
  return *tree.texts.emplace_back(std::make_shared<const std::string>(std::move(text)));
}

/// In SHA-1 and SHA-256.
bool is_empty_blob(std::string_view id) {
  return id == "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391" ||
         id == "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813";
}

constexpr std::size_t kShortestListedEntry = 64;

}  // namespace

GitTree GitTree::of_commit(const GitRepository& repository, const std::string& commit) {
  GitTree tree;
  std::string_view text = keep_text(tree, repository.run({"ls-tree", "-r", "-z", "--full-tree", commit}));
  tree.entries.reserve(text.size() / kShortestListedEntry);
  while (!text.empty()) {  // MODE TYPE ID<tab>PATH
    const GitEntry::Kind kind = kind_of_mode(cut_field(text, ' '));
    cut_field(text, ' ');
    const std::string_view id = cut_field(text, '\t');
    tree.entries.push_back({cut_field(text, '\0'), id, kind});
  }
  return tree;
}

GitTree GitTree::of_index(const GitRepository& repository) {
  GitTree tree;
  std::string_view text = keep_text(tree, repository.run({"ls-files", "--stage", "-z"}));
  tree.entries.reserve(text.size() / kShortestListedEntry);
  while (!text.empty()) {  // MODE ID STAGE<tab>PATH
    const GitEntry::Kind kind = kind_of_mode(cut_field(text, ' '));
    const std::string_view id = cut_field(text, ' ');
    const bool merged = cut_field(text, '\t') == "0";
    const std::string_view path = cut_field(text, '\0');
    if (merged) tree.entries.push_back({path, id, kind});
  }
  return tree;
}

GitTree GitTree::patched(const GitTree& patch) const {
  GitTree result{.texts = texts};
  result.texts.insert(result.texts.end(), patch.texts.begin(), patch.texts.end());
  result.entries.reserve(entries.size() + patch.entries.size());
  auto rest = entries.begin();
  for (const GitEntry& entry : patch.entries) {
    const auto place = std::ranges::lower_bound(rest, entries.end(), entry.path, {}, &GitEntry::path);
    result.entries.insert(result.entries.end(), rest, place);
    if (entry.kind != GitEntry::Kind::Absent) result.entries.push_back(entry);
    rest = place != entries.end() && place->path == entry.path ? place + 1 : place;
  }
  result.entries.insert(result.entries.end(), rest, entries.end());
  return result;
}

const GitEntry* GitTree::find(std::string_view path) const {
  const auto found = std::ranges::lower_bound(entries, path, {}, &GitEntry::path);
  return found == entries.end() || found->path != path ? nullptr : &*found;
}

std::span<const GitEntry> GitTree::below(std::string_view prefix) const {
  const auto first = std::ranges::lower_bound(entries, prefix, {}, &GitEntry::path);
  return {first, std::partition_point(first, entries.end(),
                                      [&](const GitEntry& entry) { return entry.path.starts_with(prefix); })};
}

StagedDifference::StagedDifference(const GitRepository& repository, const std::string& commit) {
  const std::string base =
      commit.empty() ? std::string(trimmed(repository.run({"hash-object", "-t", "tree", "--stdin"}))) : commit;
  std::string_view text = keep_text(committed, repository.run({"diff-index", "--cached", "--raw", "-z", "--no-renames",
                                                               "--no-abbrev", "--ignore-submodules=none", base, "--"}));
  staged.texts = committed.texts;
  while (!text.empty()) {  // :OLD_MODE NEW_MODE OLD_ID NEW_ID STATUS<nul>PATH
    const GitEntry::Kind old_kind = kind_of_mode(cut_field(text, ' ').substr(1));
    const GitEntry::Kind new_kind = kind_of_mode(cut_field(text, ' '));
    const std::string_view old_id = cut_field(text, ' ');
    const std::string_view new_id = cut_field(text, ' ');
    const std::string_view status = cut_field(text, '\0');
    const std::string_view path = cut_field(text, '\0');
    if (status == "U") unmerged.emplace_back(path);
    // `git add --intent-to-add` leaves an empty entry, which will not be committed.
    const bool only_intended = status == "A" && is_empty_blob(new_id);
    committed.entries.push_back({path, old_id, old_kind});
    staged.entries.push_back({path, new_id, only_intended ? GitEntry::Kind::Absent : new_kind});
  }
}

}  // namespace drydraw
