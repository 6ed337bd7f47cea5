// windows.h has to come before shellapi.h.
#include <windows.h>
// clang-format off
#include <shellapi.h>
#include <winsock2.h>
// clang-format on
#include <fcntl.h>
#include <io.h>

#include <cstdlib>
#include <cstring>
#include <iostream>

#include "analyzer/platform/system.h"
#include "analyzer/platform/utf8_path.h"

namespace drydraw::platform {

namespace {

/// The C library hands a console one byte at a time, which breaks every character that takes several.
class ConsoleBuffer : public std::streambuf {
 public:
  explicit ConsoleBuffer(HANDLE console) : console_(console) {}

 protected:
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    const int bytes = static_cast<int>(size);
    std::wstring wide(bytes, L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text, bytes, wide.data(), bytes));
    DWORD count = 0;
    for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(count)) {
      if (!WriteConsoleW(console_, rest.data(), static_cast<DWORD>(rest.size()), &count, nullptr) || count == 0)
        return 0;
    }
    return size;
  }

  int_type overflow(int_type code) override {
    const char letter = traits_type::to_char_type(code);
    return code == traits_type::eof() || xsputn(&letter, 1) == 1 ? traits_type::not_eof(code) : traits_type::eof();
  }

 private:
  HANDLE console_;
};

/// Leaves a file or a pipe as it is.
void use_console(std::ostream& stream, HANDLE handle) {
  DWORD mode = 0;
  if (!GetConsoleMode(handle, &mode)) return;
  SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  // Never freed: the standard streams outlive every other object.
  stream.rdbuf(new ConsoleBuffer(handle));
}

}  // namespace

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
  return _wfopen(path.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str());
}

int terminal_width(std::FILE* stream) {
  CONSOLE_SCREEN_BUFFER_INFO info;
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
  return GetConsoleScreenBufferInfo(handle, &info) ? info.srWindow.Right - info.srWindow.Left + 1 : 0;
}

std::vector<std::string> start_console(int count, char** /*arguments*/) {
  // Output is the same bytes on every system.
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  use_console(std::cout, GetStdHandle(STD_OUTPUT_HANDLE));
  use_console(std::cerr, GetStdHandle(STD_ERROR_HANDLE));
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int index = 1; index < count; ++index) {
    const std::u8string word = std::filesystem::path(wide[index]).u8string();
    words.emplace_back(word.begin(), word.end());
  }
  LocalFree(wide);
  return words;
}

std::filesystem::path stored_spelling(const std::filesystem::path& path) {
  std::wstring root = path.root_path().wstring();
  if (root.size() > 1 && root[1] == L':') CharUpperBuffW(root.data(), 1);
  std::filesystem::path stored = root;
  for (const std::filesystem::path& name : path.relative_path()) {
    stored /= name;
    // Finding these would answer with another name.
    if (name.native().find_first_of(L"*?<>\"") != std::wstring::npos || name == L"." || name == L"..") continue;
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(stored.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) continue;
    FindClose(search);
    stored.replace_filename(found.cFileName);
  }
  return stored;
}

// There is no permission to execute.
bool can_run(const std::filesystem::path& /*script*/) { return true; }

std::filesystem::path own_executable() {
  constexpr DWORD kLongestPath = 32'768;
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return path;
}

void prepare_sockets() {
  WSADATA details{};
  WSAStartup(MAKEWORD(2, 2), &details);
}

std::string environment_variable(const char* name) {
  const wchar_t* value = _wgetenv(to_path(name).c_str());
  return value == nullptr ? "" : to_utf8(value);
}

}  // namespace drydraw::platform
