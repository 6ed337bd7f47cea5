

#include "analyzer/platform/files.h"
#include "analyzer/platform/handle_windows.h"
#include "analyzer/platform/utf8_path.h"

namespace drydraw::platform {

namespace {

std::error_code last_file_error() {
  switch (const DWORD error = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
      return std::make_error_code(std::errc::no_such_file_or_directory);
    default:
      return {static_cast<int>(error), std::system_category()};
  }
}

/// Shared in every way, so that the Unity Editor can save while we read.
OwnedHandle open_shared(const std::filesystem::path& path, DWORD access) {
  HANDLE file = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  return OwnedHandle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

/// Listings and open files describe themselves with the same fields.
template <class Information>
std::optional<FileState> state_from(const Information& file) {
  if ((file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return std::nullopt;
  // In steps of 100 ns since 1601.
  constexpr std::uint64_t kStepsUntil1970 = 116'444'736'000'000'000;
  const std::uint64_t steps =
      std::uint64_t{file.ftLastWriteTime.dwHighDateTime} << 32U | file.ftLastWriteTime.dwLowDateTime;
  return FileState{std::uint64_t{file.nFileSizeHigh} << 32U | file.nFileSizeLow,
                   std::chrono::nanoseconds(static_cast<std::int64_t>((steps - kStepsUntil1970) * 100))};
}

std::optional<FileState> state_of_open(const OwnedHandle& file) {
  BY_HANDLE_FILE_INFORMATION information;
  return file && GetFileInformationByHandle(file.get(), &information) ? state_from(information) : std::nullopt;
}

class WindowsEntry : public FolderEntry {
 public:
  WindowsEntry(const std::filesystem::path& folder, const WIN32_FIND_DATAW& entry)
      : folder_(folder), entry_(entry), name_(to_utf8(entry.cFileName)) {}

  std::string_view name() const override { return name_; }

  std::optional<FileState> state() const override {
    return is_link() ? state_of_open(open_shared(folder_ / entry_.cFileName, 0)) : state_from(entry_);
  }

  Kind kind() const override {
    if ((entry_.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0) return state() ? Kind::File : Kind::Other;
    return is_link() ? Kind::LinkToFolder : Kind::Folder;
  }

 private:
  /// A symbolic link or a junction, and not a cloud drive's placeholder.
  bool is_link() const {
    return (entry_.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(entry_.dwReserved0);
  }

  const std::filesystem::path& folder_;
  const WIN32_FIND_DATAW& entry_;
  std::string name_;
};

}  // namespace

std::optional<FileState> state_of(const std::string& path) { return state_of_open(open_shared(to_path(path), 0)); }

// MinGW's std::filesystem::canonical does not follow links.
std::string folder_location(const std::string& path) {
  constexpr DWORD kMostLetters = 32'768;
  std::wstring location(kMostLetters, L'\0');
  const DWORD length = GetFinalPathNameByHandleW(open_shared(to_path(path), 0).get(), location.data(), kMostLetters, 0);
  location.resize(length < kMostLetters ? length : 0);
  return to_utf8((location.empty() ? to_path(path) : std::filesystem::path(location)) / "");
}

std::error_code list_folder(const std::string& path, const std::function<void(const FolderEntry&)>& visit) {
  const std::filesystem::path folder = to_path(path);
  WIN32_FIND_DATAW entry;
  HANDLE first = FindFirstFileExW((folder / L"*").c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr,
                                  FIND_FIRST_EX_LARGE_FETCH);
  if (first == INVALID_HANDLE_VALUE) return last_file_error();
  const std::unique_ptr<void, decltype(&FindClose)> search(first, FindClose);
  do {
    const std::wstring_view name = entry.cFileName;
    if (name != L"." && name != L"..") visit(WindowsEntry(folder, entry));
  } while (FindNextFileW(search.get(), &entry));
  return {};
}

std::error_code read_regular_file(const std::string& path, const std::function<std::size_t(std::uint64_t)>& length_for,
                                  std::string& content) {
  const OwnedHandle file = open_shared(to_path(path), GENERIC_READ);
  if (!file) return last_file_error();
  const std::optional<FileState> state = state_of_open(file);
  if (!state) return std::make_error_code(std::errc::is_a_directory);
  content.resize(length_for(state->size));
  DWORD count = 0;
  if (!ReadFile(file.get(), content.data(), static_cast<DWORD>(content.size()), &count, nullptr))
    return last_file_error();
  content.resize(count);
  return {};
}

}  // namespace drydraw::platform
