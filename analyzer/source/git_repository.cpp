#include "analyzer/source/git_repository.h"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "analyzer/platform/process.h"
#include "analyzer/platform/system.h"
#include "analyzer/source/disk.h"
#include "analyzer/source/timings.h"
#include "models/base/limits.h"
#include "models/base/strings.h"

namespace drydraw {

namespace fs = std::filesystem;

/// A running git, with a buffer on its output.
class GitRepository::Command {
 public:
  Command(const std::vector<std::string>& arguments, const std::vector<std::string_view>& unset)
      : process(arguments, unset) {}

  std::string read_all() {
    std::string text;
    while (fill()) text += std::exchange(waiting_, {});
    return text;
  }

  std::string read_line() {
    std::string line;
    while (line.empty() || line.back() != '\n') line += next(std::min(waiting_.find('\n'), waiting_.size()) + 1);
    return line;
  }

  /// Adds `count` bytes to `into`, or drops them when it is null.
  void read(std::size_t count, std::string* into) {
    while (count > 0) {
      const std::string_view part = next(count);
      if (into != nullptr) *into += part;
      count -= part.size();
    }
  }

  platform::Process process;

 private:
  bool fill() {
    if (!waiting_.empty()) return true;
    const Timed timed(Phase::Git);
    waiting_ = {buffer_.data(), process.read(buffer_)};
    return !waiting_.empty();
  }

  std::string_view next(std::size_t most) {
    if (!fill()) {
      process.wait();
      throw InputError(fmt::format("git stopped answering: {}", trimmed(process.errors())));
    }
    const std::string_view part = waiting_.substr(0, most);
    waiting_.remove_prefix(part.size());
    return part;
  }

  std::vector<char> buffer_ = std::vector<char>(std::size_t{1} << 16U);
  std::string_view waiting_;
};

namespace {

std::optional<fs::path> checkout_above(const fs::path& start) {
  std::error_code error;
  for (fs::path folder = fs::weakly_canonical(start, error);; folder = folder.parent_path()) {
    if (fs::exists(folder / ".git", error)) return folder;
    if (!folder.has_relative_path()) return std::nullopt;
  }
}

/// The size in "ID blob SIZE"; nothing for "ID missing".
std::optional<std::size_t> announced_size(std::string_view header) {
  std::size_t size = 0;
  header.remove_prefix(header.rfind(' ') + 1);
  return std::from_chars(header.data(), header.data() + header.size(), size).ec == std::errc() ? std::optional(size)
                                                                                               : std::nullopt;
}

}  // namespace

std::shared_ptr<const GitRepository> GitRepository::around(const fs::path& project, const fs::path& current) {
  if (const auto top =
          platform::environment_variable("GIT_INDEX_FILE").empty() ? std::nullopt : checkout_above(current)) {
    auto committing = std::make_shared<GitRepository>(*top, true);
    if (!committing->prefix_of(project).starts_with("../")) return committing;
  }
  const std::optional<fs::path> top = checkout_above(project);
  return top ? std::make_shared<GitRepository>(*top) : nullptr;
}

GitRepository::GitRepository(fs::path top, bool in_its_hook) : top_(std::move(top)), in_its_hook_(in_its_hook) {}

GitRepository::~GitRepository() = default;

std::string GitRepository::prefix_of(const fs::path& folder) const {
  std::error_code error;
  const std::string relative = platform::to_utf8(fs::weakly_canonical(folder, error).lexically_relative(top_));
  return relative == "." ? "" : relative + '/';
}

std::unique_ptr<GitRepository::Command> GitRepository::start(const std::vector<std::string>& arguments) const {
  std::vector<std::string> words{"git", "-C", platform::to_utf8(top_), "--no-optional-locks"};
  words.insert(words.end(), arguments.begin(), arguments.end());
  // A hook inherits variables that describe the repository being committed to, which may not be this one.
  std::vector<std::string_view> unset{"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR"};
  if (!in_its_hook_) unset.insert(unset.end(), {"GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"});
  try {
    return std::make_unique<Command>(words, unset);
  } catch (const InputError& error) {
    throw InputError(fmt::format("git {}. Is it installed and on the PATH?", error.what()));
  }
}

std::string GitRepository::run(const std::vector<std::string>& arguments) const {
  const auto command = start(arguments);
  command->process.close_input();
  std::string output = command->read_all();
  if (command->process.wait() != 0)
    throw InputError(fmt::format("git {} failed: {}", arguments.front(), trimmed(command->process.errors())));
  return output;
}

std::optional<std::string> GitRepository::ask(const std::vector<std::string>& arguments) const {
  const auto command = start(arguments);
  const std::string output = command->read_all();
  return command->process.wait() == 0 ? std::optional(output.substr(0, output.find('\n'))) : std::nullopt;
}

std::optional<std::string> GitRepository::find_commit(const std::string& revision) const {
  return revision.starts_with('-') ? std::nullopt : ask({"rev-parse", "--verify", "--quiet", revision + "^{commit}"});
}

fs::path GitRepository::own_path(const std::string& name) const {
  return top_ / platform::to_path(trimmed(run({"rev-parse", "--git-path", name})));
}

void GitRepository::read_blobs(std::span<const std::string_view> ids, const BlobVisitor& visit) const {
  std::unique_lock lock(mutex_);
  if (idle_readers_.empty()) idle_readers_.push_back(start({"cat-file", "--batch"}));
  std::unique_ptr<Command> reader = std::move(idle_readers_.back());
  idle_readers_.pop_back();
  lock.unlock();
  for (std::size_t asked = 0, answered = 0; answered < ids.size();) {
    // Asking for many at once saves round trips, and asking for no more than the pipe holds cannot deadlock.
    std::string request;
    while (asked < ids.size() && request.size() + ids[asked].size() < platform::Process::kPipeBytes)
      request.append(ids[asked++]) += '\n';
    reader->process.write(request);
    for (; answered < asked; ++answered) {
      std::optional<std::string> content;
      if (const std::optional<std::size_t> size = announced_size(reader->read_line())) {
        if (*size <= limits::kFileBytes) content.emplace().reserve(*size);
        reader->read(*size, content ? &*content : nullptr);
        reader->read(1, nullptr);
      }
      visit(answered, std::move(content));
    }
  }
  lock.lock();
  idle_readers_.push_back(std::move(reader));
}

void GitRepository::remember(std::string_view id, const std::optional<std::string>& content) const {
  constexpr std::size_t kSmallBlob = 4U << 20U;
  constexpr std::size_t kMostRemembered = 32U << 20U;
  if (!content || content->size() > kSmallBlob) return;
  const std::lock_guard lock(mutex_);
  remembered_bytes_ += content->size();
  if (remembered_bytes_ > kMostRemembered) {
    small_blobs_.clear();
    remembered_bytes_ = content->size();
  }
  small_blobs_.emplace(id, *content);
}

std::optional<std::string> GitRepository::read_blob(std::string_view id) const {
  if (const std::lock_guard lock(mutex_); small_blobs_.contains(id)) return small_blobs_.find(id)->second;
  std::optional<std::string> blob;
  read_blobs({&id, 1}, [&](std::size_t /*index*/, std::optional<std::string> content) { blob = std::move(content); });
  remember(id, blob);
  return blob;
}

void GitRepository::prefetch_blobs(std::vector<std::string_view> ids) const {
  std::unique_lock lock(mutex_);
  std::erase_if(ids, [&](std::string_view id) { return small_blobs_.contains(id); });
  lock.unlock();
  if (!ids.empty())
    read_blobs(ids,
               [&](std::size_t index, const std::optional<std::string>& content) { remember(ids[index], content); });
}

std::optional<std::string> GitRepository::read_lfs_object(std::string_view oid) const {
  std::unique_lock lock(mutex_);
  if (!lfs_storage_)
    lfs_storage_ = top_ / platform::to_path(trimmed(run({"rev-parse", "--git-common-dir"}))) /
                   platform::to_path(ask({"config", "--get", "lfs.storage"}).value_or("lfs"));
  lock.unlock();
  return read_file(*lfs_storage_ / "objects" / oid.substr(0, 2) / oid.substr(2, 2) / oid);
}

}  // namespace drydraw
