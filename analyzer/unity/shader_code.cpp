#include <set>

#include "analyzer/source/source.h"
#include "analyzer/unity/asset_readers.h"
#include "models/base/file_names.h"
#include "models/base/strings.h"

namespace drydraw::unity {

namespace {

std::string without_comments(std::string_view text) {
  std::string code;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view pair = text.substr(at, 2);
    if (pair == "//")
      at = text.find('\n', at);
    else if (pair == "/*")
      at = std::min(text.find("*/", at + 2), text.size()) + 2;
    else
      code += text[at++];
  }
  return code;
}

/// A path from the project root, or else from the including file's folder.
std::string included_path(std::string_view includer, std::string_view name) {
  if (name.starts_with("Assets/") || name.starts_with("Packages/")) return std::string(name);
  std::string_view folder = folder_of(includer);
  for (; name.starts_with("../") || name.starts_with("./"); name.remove_prefix(name.find('/') + 1))
    folder = name.starts_with("../") ? folder_of(folder) : folder;
  return std::string(folder) + '/' + std::string(name);
}

void add_code(const Source& source, const std::string& path, std::set<std::string>& seen, std::string& code) {
  constexpr std::string_view kInclude = "#include";
  constexpr std::size_t kMostFiles = 32;
  if (seen.size() == kMostFiles || !seen.insert(path).second) return;
  const std::string own = without_comments(source.read(path).value_or(""));
  code += own;
  for (std::size_t at = own.find(kInclude); at != std::string::npos; at = own.find(kInclude, at + 1)) {
    const std::size_t start = own.find('"', at);
    if (start < own.find('\n', at))
      add_code(source, included_path(path, own.substr(start + 1, own.find('"', start + 1) - start - 1)), seen, code);
  }
}

}  // namespace

int count_passes(std::string_view shader_code) {
  constexpr std::string_view kSubShader = "subshader";
  constexpr std::string_view kPass = "pass";
  constexpr int kMostPasses = 64;
  std::string code = lower_case(shader_code);
  code = code.substr(0, code.find(kSubShader, code.find(kSubShader) + 1));
  if (contains(code, "#pragma surface")) return 0;
  int passes = 0;
  for (std::size_t at = code.find(kPass, 1); at != std::string::npos; at = code.find(kPass, at + 1)) {
    const std::size_t next = code.find_first_not_of(" \t\r\n", at + kPass.size());
    if (next == std::string::npos) break;
    const bool opens = code[next] == '{' && std::string_view(" \t\r\n{}").find(code[at - 1]) != std::string_view::npos;
    passes += opens || (code[next] == '"' && std::string_view(code).substr(0, at).ends_with("use")) ? 1 : 0;
  }
  return std::clamp(passes, 1, kMostPasses);
}

std::optional<std::string> read_shader_code(const Source& source, const std::string& path) {
  if (!has_extension(path, {".shader"})) return std::nullopt;
  try {
    std::set<std::string> seen;
    std::string code;
    add_code(source, path, seen, code);
    return contains(code, "Shader") ? std::optional(code) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace drydraw::unity
