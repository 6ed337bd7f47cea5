#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

// What differs between operating systems.

namespace drydraw::platform {

/// Like fopen, for any Unicode path.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);
/// The number of columns, or 0 when the stream is not a terminal.
int terminal_width(std::FILE* stream);
/// Makes the console take UTF-8 and colours, and returns the arguments in UTF-8.
std::vector<std::string> start_console(int count, char** arguments);
/// An absolute path with the letter case that the disk stores, as far as it exists, where case does not matter.
std::filesystem::path stored_spelling(const std::filesystem::path& path);
/// Whether git would run this file as a hook.
bool can_run(const std::filesystem::path& script);
/// This program's file; empty where the system does not tell.
std::filesystem::path own_executable();
/// Before the first socket: starts Windows' sockets, and elsewhere keeps a closed one from ending the program.
void prepare_sockets();

/// Empty when it is not set.
std::string environment_variable(const char* name);

}  // namespace drydraw::platform
