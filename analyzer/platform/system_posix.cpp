#include <sys/ioctl.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>

#include <climits>
#endif

#include <csignal>
#include <cstdlib>

#include "analyzer/platform/system.h"

namespace drydraw::platform {

std::FILE* open_file(const std::filesystem::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

int terminal_width(std::FILE* stream) {
  constexpr int kUsualWidth = 100;
  if (isatty(fileno(stream)) == 0) return 0;
  winsize size{};
  return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : kUsualWidth;
}

std::vector<std::string> start_console(int count, char** arguments) { return {arguments + 1, arguments + count}; }

std::filesystem::path stored_spelling(const std::filesystem::path& path) { return path; }

bool can_run(const std::filesystem::path& script) { return access(script.c_str(), X_OK) == 0; }

std::filesystem::path own_executable() {
  std::error_code error;
#ifdef __APPLE__
  std::string path(PATH_MAX, '\0');
  std::uint32_t size = PATH_MAX;
  return _NSGetExecutablePath(path.data(), &size) == 0 ? std::filesystem::absolute(path.c_str(), error) : "";
#else
  return std::filesystem::read_symlink("/proc/self/exe", error);
#endif
}

void prepare_sockets() { static_cast<void>(std::signal(SIGPIPE, SIG_IGN)); }

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace drydraw::platform
