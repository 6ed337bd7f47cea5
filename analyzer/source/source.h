#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "models/base/error.h"

namespace drydraw {

struct ListOptions {
  /// The paths whose stamp is worth a system call. Called from any thread.
  std::function<bool(std::string_view path)> needs_stamp;
  int jobs = 1;
  /// Told of each folder that is there but cannot be listed. Called from any thread.
  std::function<void(const std::string& folder, const InputError&)> on_unreadable;
};

/// A project's files, wherever they are kept. Paths are UTF-8, relative to the project root, with forward
/// slashes. Safe to share among threads.
class Source {
 public:
  static constexpr std::size_t kWhole = std::numeric_limits<std::size_t>::max();

  virtual ~Source() = default;

  using FileVisitor = std::function<void(std::string_view path, std::string_view stamp)>;
  /// Every file below a folder, at any depth and in any order, except those that `is_hidden_from_unity`. A stamp that
  /// is not needed may be empty. The visits come one at a time, though not always on this thread.
  virtual void visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const = 0;
  /// The first `most` bytes, or more. Nothing when there is no such file; throws InputError when it cannot be read.
  virtual std::optional<std::string> read(const std::string& path, std::size_t most = kWhole) const = 0;
  /// A word that changes whenever the content does. Empty when there is no such file, or no cheap way to tell.
  virtual std::string stamp(const std::string& path) const = 0;
  /// The content that a Git LFS pointer stands for, if it is on this machine.
  virtual std::optional<std::string> read_lfs_object(std::string_view oid) const = 0;

  using ContentVisitor = std::function<void(std::size_t index, std::string_view content)>;
  /// Like `read` for many files, in any order. Those that cannot be read are skipped.
  virtual void read_each(std::span<const std::string> paths, std::size_t most, const ContentVisitor& visit) const;

  /// In bytes, to start on the largest files first. 0 where it is not cheap to tell.
  virtual std::uint64_t size_hint(const std::string& /*path*/) const { return 0; }
  /// A hint that these small files will soon be read one by one.
  virtual void prefetch(std::span<const std::string> /*paths*/) const {}

  std::vector<std::string> list(const std::string& folder) const;
  bool has(const std::string& path) const;
};

/// Unity skips files and folders that start with a dot or end with a tilde.
inline bool is_hidden_from_unity(std::string_view name) { return name.starts_with('.') || name.ends_with('~'); }

/// Whether any name in a path `is_hidden_from_unity`.
bool has_hidden_part(std::string_view path);

bool is_lfs_pointer(std::string_view content);
/// What a pointer stands for; nothing when that is not on this machine.
std::optional<std::string> read_lfs_content(const Source& source, std::string_view pointer);
/// Puts a pointer's local object in its place. False when that is not on this machine.
bool replace_lfs_pointer(const Source& source, std::string& content);
InputError lfs_pointer_error();
/// Like Source::read, but a Git LFS pointer gives its local object, or throws InputError.
std::optional<std::string> read_content(const Source& source, const std::string& path);

}  // namespace drydraw
