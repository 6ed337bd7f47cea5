
#include <algorithm>
#include <mutex>
#include <system_error>

#include "analyzer/platform/handle_windows.h"
#include "analyzer/platform/process.h"
#include "analyzer/platform/system.h"
#include "analyzer/platform/utf8_path.h"
#include "models/base/error.h"

namespace drydraw::platform {

namespace {

[[noreturn]] void fail_to_start() {
  throw InputError("cannot be started: " + std::system_category().message(static_cast<int>(GetLastError())));
}

void open_pipe(OwnedHandle& from, OwnedHandle& to) {
  constexpr DWORD kBufferBytes = 1U << 16U;
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  if (!CreatePipe(&reading, &writing, nullptr, kBufferBytes)) fail_to_start();
  from.reset(reading);
  to.reset(writing);
}

OwnedHandle scratch_file() {
  std::wstring name(MAX_PATH, L'\0');
  if (GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"dry", 0, name.data()) == 0) fail_to_start();
  HANDLE file = CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS,
                            FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  if (file == INVALID_HANDLE_VALUE) fail_to_start();
  return OwnedHandle(file);
}

/// The inverse of CommandLineToArgvW: backslashes are doubled only before a quote.
std::wstring command_line(const std::vector<std::string>& arguments) {
  std::wstring line;
  for (const std::string& argument : arguments) {
    line += L'"';
    std::size_t backslashes = 0;
    for (const wchar_t letter : to_path(argument).wstring()) {
      if (letter == L'"') line.append(backslashes + 1, L'\\');
      backslashes = letter == L'\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, L'\\') += L"\" ";
  }
  return line;
}

std::wstring environment_without(const std::vector<std::string_view>& unset) {
  std::wstring block;
  wchar_t* all = GetEnvironmentStringsW();
  for (std::wstring_view text = all; !text.empty(); text = text.data() + text.size() + 1) {
    if (std::ranges::count(unset, to_utf8(text.substr(0, text.find(L'=')))) == 0) block.append(text) += L'\0';
  }
  FreeEnvironmentStringsW(all);
  return block + L'\0';
}

/// Left to itself, CreateProcess would look in the current folder first, which is somebody's checkout.
std::wstring find_on_path(const std::string& program) {
  std::wstring found(MAX_PATH, L'\0');
  const DWORD length = SearchPathW(to_path(environment_variable("PATH")).c_str(), to_path(program).c_str(), L".exe",
                                   MAX_PATH, found.data(), nullptr);
  if (length == 0 || length >= MAX_PATH) fail_to_start();
  return found.substr(0, length);
}

}  // namespace

struct Process::Handles {
  OwnedHandle input;
  OwnedHandle output;
  OwnedHandle errors;
  OwnedHandle process;
};

Process::Process(const std::vector<std::string>& arguments, const std::vector<std::string_view>& unset)
    : handles_(std::make_unique<Handles>()) {
  // Another thread's program must not inherit these handles.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  OwnedHandle its_input;
  OwnedHandle its_output;
  open_pipe(its_input, handles_->input);
  open_pipe(handles_->output, its_output);
  handles_->errors = scratch_file();
  STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = its_input.get(),
                       .hStdOutput = its_output.get(),
                       .hStdError = handles_->errors.get()};
  for (HANDLE handle : {startup.hStdInput, startup.hStdOutput, startup.hStdError})
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  PROCESS_INFORMATION started{};
  if (!CreateProcessW(find_on_path(arguments.front()).c_str(), command_line(arguments).data(), nullptr, nullptr, TRUE,
                      CREATE_UNICODE_ENVIRONMENT | CREATE_NO_WINDOW, environment_without(unset).data(), nullptr,
                      &startup, &started))
    fail_to_start();
  SetHandleInformation(startup.hStdError, HANDLE_FLAG_INHERIT, 0);
  CloseHandle(started.hThread);
  handles_->process.reset(started.hProcess);
}

Process::~Process() { wait(); }

void Process::write(std::string_view input) {
  DWORD count = 0;
  while (!input.empty() &&
         WriteFile(handles_->input.get(), input.data(), static_cast<DWORD>(input.size()), &count, nullptr))
    input.remove_prefix(count);
}

void Process::close_input() { handles_->input.reset(); }

std::size_t Process::read(std::span<char> into) {
  DWORD count = 0;
  return ReadFile(handles_->output.get(), into.data(), static_cast<DWORD>(into.size()), &count, nullptr) ? count : 0;
}

int Process::wait() {
  close_input();
  handles_->output.reset();
  WaitForSingleObject(handles_->process.get(), INFINITE);
  DWORD code = 1;
  GetExitCodeProcess(handles_->process.get(), &code);
  return static_cast<int>(code);
}

std::string Process::errors() const {
  std::string text(kPipeBytes, '\0');
  DWORD count = 0;
  SetFilePointer(handles_->errors.get(), 0, nullptr, FILE_BEGIN);
  ReadFile(handles_->errors.get(), text.data(), static_cast<DWORD>(text.size()), &count, nullptr);
  return text.substr(0, count);
}

}  // namespace drydraw::platform
