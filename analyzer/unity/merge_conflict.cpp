#include "analyzer/unity/merge_conflict.h"

#include "analyzer/unity/letter_search.h"
#include "analyzer/unity/yaml.h"

namespace drydraw::unity {

bool is_conflict_marker(std::string_view line) { return line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>"); }

InputError conflict_error(int line) {
  return InputError(Fault::MergeConflict, "has an unresolved merge conflict", line);
}

std::optional<InputError> find_conflict(std::string_view text) {
  text = without_byte_order_mark(text);
  const char* end = text.data() + text.size();
  int line = 1;
  for (const char* at = text.data(); at < end; at = find_unindented_line(at, end, line)) {
    if (is_conflict_marker({at, end})) return conflict_error(line);
  }
  return std::nullopt;
}

}  // namespace drydraw::unity
