#include "analyzer/tracking/json_lines.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "models/ui/spelling.h"

namespace drydraw {

std::vector<Problem> read_json_lines(const std::string& file, std::string_view text,
                                     const std::function<void(const Json&)>& use) {
  constexpr int kDeepestNesting = 16;
  const auto shallow = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    if (depth > kDeepestNesting) throw InputError("damaged: nested too deeply");
    return true;
  };
  std::vector<Problem> problems;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    if (line.find_first_not_of(" \t\r\n") == std::string_view::npos) continue;
    try {
      use(Json::parse(line, shallow));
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
