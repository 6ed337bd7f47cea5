#include "analyzer/unity/unity_file.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "models/ui/error.h"
#include "models/ui/spelling.h"

namespace drydraw {

namespace {

UnityObject parse_header(std::string_view line, int number) {
  constexpr std::string_view kPrefix = "--- !u!";
  const char* end = line.data() + line.size();
  int class_id = 0;
  std::int64_t id = 0;
  const char* at = line.starts_with(kPrefix) ? std::from_chars(line.data() + kPrefix.size(), end, class_id).ptr : end;
  if (end - at < 3 || at[1] != '&' || std::from_chars(at + 2, end, id).ec != std::errc{})
    throw InputError("an object's header is damaged", number);
  return {ClassId{class_id}, FileId{id}, contains(line, " stripped"), number, {}};
}

void check_start(std::string_view text) {
  if (text.starts_with("%YAML") || is_conflict_marker(text)) return;
  if (text.empty()) throw InputError("is empty");
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw InputError("is saved as UTF-16, which Unity does not read");
  if (contains(text.substr(0, 64), std::string_view("\0", 1)))
    throw InputError("is binary; set Asset Serialization to Force Text");
  throw InputError("is not a Unity text file: it does not start with %YAML");
}

class ReferenceFinder {
 public:
  ReferenceFinder(Guid own, std::vector<HeldAsset>& found) : own_(own), found_(found) {}

  void search(YamlNode node) {
    int index = 0;
    for (const YamlNode child : node) {
      if (!child.is_scalar()) visit(child, node.is_list() ? index : -1);
      ++index;
    }
  }

 private:
  struct Step {
    std::string_view key;
    int index;
  };

  void visit(YamlNode node, int index) {
    steps_.push_back({node.key(), index});
    if (node.first().key() != "fileID") {
      search(node);
    } else if (node.first().raw() != "0" && loads_its_target(steps_.back().key)) {
      found_.push_back({property_path(), node.reference(own_)});
    }
    steps_.pop_back();
  }

  /// As prefab overrides spell it.
  std::string property_path() const {
    std::string path;
    for (const Step& step : steps_) {
      if (!path.empty()) path += '.';
      path += step.index < 0 ? std::string(step.key) : "Array.data[" + std::to_string(step.index) + ']';
    }
    return path;
  }

  Guid own_;
  std::vector<HeldAsset>& found_;
  std::vector<Step> steps_;
};

}  // namespace

std::vector<UnityObject> split_objects(std::string_view text) {
  text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  check_start(text.substr(std::min(text.find_first_not_of(" \r\n"), text.size())));
  std::vector<UnityObject> objects;
  const auto close_last = [&](const char* end) {
    if (!objects.empty())
      objects.back().body = {objects.back().body.data(), static_cast<std::size_t>(end - objects.back().body.data())};
  };
  int number = 1;
  for (std::size_t start = 0; start < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string_view line = text.substr(start, end - start);
    start = std::min(end + 1, text.size());
    if (line.empty() || line.front() == ' ') continue;
    if (is_conflict_marker(line)) throw InputError("has an unresolved merge conflict", number);
    if (!line.starts_with("---")) continue;
    close_last(line.data());
    objects.push_back(parse_header(line, number));
    objects.back().body = text.substr(start, 0);
  }
  close_last(text.data() + text.size());
  if (objects.empty()) throw InputError("holds no objects; the file may be cut short");
  return objects;
}

bool loads_its_target(std::string_view property) {
  constexpr std::array<std::string_view, 14> kIgnored{"m_GameObject",
                                                      "m_Script",
                                                      "m_CorrespondingSourceObject",
                                                      "m_PrefabInstance",
                                                      "m_PrefabAsset",
                                                      "m_PrefabParentObject",
                                                      "m_PrefabInternal",
                                                      "m_Icon",
                                                      "m_Mesh",
                                                      "m_Avatar",
                                                      "m_Shader",
                                                      "m_SourceFontFile_EditorRef",
                                                      "m_CachedAsset",
                                                      "m_LightmapParameters"};
  return std::ranges::find(kIgnored, property) == kIgnored.end();
}

std::vector<HeldAsset> find_references(YamlNode object, Guid own) {
  std::vector<HeldAsset> found;
  ReferenceFinder(own, found).search(object);
  return found;
}

}  // namespace drydraw
