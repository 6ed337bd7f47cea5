#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

// Listing and reading files in the fewest system calls. Paths are UTF-8.

namespace drydraw::platform {

struct FileState {
  std::uint64_t size = 0;
  /// Since 1970.
  std::chrono::nanoseconds modified{};
};

/// Links are followed. Nothing unless it is a regular file.
std::optional<FileState> state_of(const std::string& path);

/// Where a folder is once links are followed, ending in a separator. Only for comparing with another such path.
std::string folder_location(const std::string& path);

/// Valid during the visit only.
class FolderEntry {
 public:
  /// A link to a file is a File. Pipes, devices and broken links are Other.
  enum class Kind : std::uint8_t { File, Folder, LinkToFolder, Other };

  virtual ~FolderEntry() = default;
  virtual std::string_view name() const = 0;
  virtual Kind kind() const = 0;
  virtual std::optional<FileState> state() const = 0;
};

/// In no order, without `.` and `..`.
std::error_code list_folder(const std::string& path, const std::function<void(const FolderEntry&)>& visit);

/// Reads the start of a regular file. `length_for` is given the file's size, and says how much to read or throws.
std::error_code read_regular_file(const std::string& path, const std::function<std::size_t(std::uint64_t)>& length_for,
                                  std::string& content);

}  // namespace drydraw::platform
