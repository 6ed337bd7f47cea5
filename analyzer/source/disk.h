#pragma once

#include "analyzer/platform/utf8_path.h"
#include "analyzer/source/source.h"

namespace drydraw {

/// Nothing when there is no such file. Throws InputError when it cannot be read or is past the size limit.
std::optional<std::string> read_file(const std::filesystem::path& path, std::size_t most = Source::kWhole);
/// The same. A std::filesystem::path takes as long to build as a small file to read.
std::optional<std::string> read_utf8_path(const std::string& path, std::size_t most);
/// Atomic: the file has its old content or the new, never a part. Creates the folder. Throws InputError.
void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace drydraw
