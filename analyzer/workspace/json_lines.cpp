#include "analyzer/workspace/json_lines.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "models/base/strings.h"

namespace drydraw {

namespace {

/// The library copies values by recursion. Its parser callback could bound the depth, but takes quadratic time over an
/// array of objects.
void check_json_depth(std::string_view line) {
  constexpr int kDeepestNesting = 16;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); at += line[at] == '\\' ? 2 : 1) {
    if (line[at] == '"') quoted = !quoted;
    if (quoted) continue;
    if (line[at] == '[' || line[at] == '{') ++depth;
    if (line[at] == ']' || line[at] == '}') --depth;
    if (depth > kDeepestNesting) throw InputError("damaged: nested too deeply");
  }
}

}  // namespace

std::vector<Problem> read_json_lines(const std::string& file, std::string_view text,
                                     const std::function<void(const Json&)>& use) {
  std::vector<Problem> problems;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    if (line.find_first_not_of(" \t\r\n") == std::string_view::npos) continue;
    try {
      check_json_depth(line);
      use(Json::parse(line));
    } catch (const Json::parse_error&) {
      problems.push_back({file, number, "damaged: not valid JSON; the line is skipped"});
    } catch (const Json::exception& error) {
      const std::string_view cause = error.what();
      problems.push_back(
          {file, number, fmt::format("damaged: {}; the line is skipped", trimmed(cause.substr(cause.find(']') + 1)))});
    } catch (const InputError& error) {
      problems.push_back({file, number, fmt::format("{}; the line is skipped", error.what())});
    }
  }
  return problems;
}

void require_version(const Json& line, int version) {
  if (line.at("version") != version)
    throw InputError(
        fmt::format("has format version {}, and this drydraw reads version {}", line.at("version").dump(), version));
}

Guid read_stored_guid(const Json& value) {
  const std::optional<Guid> guid = Guid::parse(value.get<std::string>());
  if (!guid) throw InputError(value.dump() + " is not a GUID");
  return *guid;
}

std::string json_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

}  // namespace drydraw
