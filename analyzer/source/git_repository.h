#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace drydraw {

/// One git checkout, reached through the `git` program with commands that only read. Safe to share among threads.
class GitRepository {
 public:
  /// The checkout that holds `project`, or null. Inside a hook it is the one that the hook runs for, found from
  /// `current`, and its index is the one being committed.
  static std::shared_ptr<const GitRepository> around(const std::filesystem::path& project,
                                                     const std::filesystem::path& current);

  explicit GitRepository(std::filesystem::path top, bool in_its_hook = false);
  ~GitRepository();

  const std::filesystem::path& top() const { return top_; }
  /// From the top to a folder inside, ending in a slash unless it is empty.
  std::string prefix_of(const std::filesystem::path& folder) const;

  /// What git prints. Throws InputError with git's own message.
  std::string run(const std::vector<std::string>& arguments) const;
  /// The first line that git prints, or nothing when it fails.
  std::optional<std::string> ask(const std::vector<std::string>& arguments) const;
  std::optional<std::string> find_commit(const std::string& revision) const;
  /// A file or folder that git keeps for this checkout, such as "hooks".
  std::filesystem::path own_path(const std::string& name) const;

  /// Gets an index into the ids and the content, which is nothing for a blob that is missing or past the size limit.
  using BlobVisitor = std::function<void(std::size_t, std::optional<std::string>)>;
  /// `visit` must not read from this repository.
  void read_blobs(std::span<const std::string_view> ids, const BlobVisitor& visit) const;
  /// Small blobs are remembered: a round trip to git costs more than they do, and both sides of a change read the same.
  std::optional<std::string> read_blob(std::string_view id) const;
  void prefetch_blobs(std::vector<std::string_view> ids) const;
  std::optional<std::string> read_lfs_object(std::string_view oid) const;

 private:
  class Command;
  std::unique_ptr<Command> start(const std::vector<std::string>& arguments) const;

  void remember(std::string_view id, const std::optional<std::string>& content) const;

  std::filesystem::path top_;
  bool in_its_hook_;
  mutable std::mutex mutex_;
  /// Running `git cat-file` processes that no thread is using.
  mutable std::vector<std::unique_ptr<Command>> idle_readers_;
  mutable std::optional<std::filesystem::path> lfs_storage_;
  mutable std::map<std::string, std::string, std::less<>> small_blobs_;
  mutable std::size_t remembered_bytes_ = 0;
};

}  // namespace drydraw
