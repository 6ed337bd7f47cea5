#include "analyzer/unity/yaml.h"

#include <algorithm>
#include <cstring>

#include "models/ui/error.h"
#include "models/ui/limits.h"

namespace drydraw {

namespace {

using Kind = YamlEntry::Kind;

class DialectParser {
 public:
  DialectParser(std::string_view text, int first_line, std::vector<YamlEntry>& entries)
      : start_(text.data()),
        at_(text.data()),
        end_(text.data() + text.size()),
        first_line_(first_line),
        entries_(entries) {}

  void parse() {
    if (std::string_view(at_, end_ - at_).starts_with("\xEF\xBB\xBF")) at_ += 3;
    open({});
    enter_line();
    if (indent_ >= 0) map(0);
    if (indent_ >= 0) fail("a line is indented less than the first");
    close(0, Kind::Map);
  }

 private:
  [[noreturn]] void fail(const char* cause) const {
    const bool conflict = is_conflict_marker({line_, static_cast<std::size_t>(end_ - line_)});
    throw InputError(conflict ? "has an unresolved merge conflict" : cause,
                     first_line_ + static_cast<int>(std::count(start_, std::min(at_, line_end_), '\n')));
  }

  std::size_t open(std::string_view key) {
    if (++depth_ > limits::kFieldDepth) fail("fields are nested more than 100 deep, the limit");
    entries_.push_back({key, empty_at(at_)});
    return entries_.size() - 1;
  }

  void close(std::size_t index, Kind kind) {
    --depth_;
    entries_[index].kind = kind;
    entries_[index].size = static_cast<std::uint32_t>(entries_.size() - index);
  }

  /// An empty value still has a place in the text.
  static std::string_view empty_at(const char* place) { return {place, place}; }

  static bool is_blank(char letter) { return letter == ' ' || letter == '\r' || letter == '\t'; }

  void find_line_end() {
    const void* found = at_ == end_ ? nullptr : std::memchr(at_, '\n', end_ - at_);
    line_end_ = found == nullptr ? end_ : static_cast<const char*>(found);
  }

  void skip_blanks() {
    while (at_ < line_end_ && is_blank(*at_)) ++at_;
  }

  /// From the start of a line to the first character of the next line that has one. The indent is -1 at the end.
  void enter_line() {
    for (indent_ = -1; at_ < end_; at_ = std::min(line_end_ + 1, end_)) {
      line_ = at_;
      find_line_end();
      skip_blanks();
      if (at_ == line_end_) continue;
      indent_ = static_cast<int>(at_ - line_);
      return;
    }
  }

  void next_line() {
    at_ = line_end_ == end_ ? end_ : line_end_ + 1;
    enter_line();
  }

  bool ends_word(const char* at) const { return at == line_end_ || is_blank(*at); }
  bool at_dash() const { return *at_ == '-' && ends_word(at_ + 1); }
  bool at_quote() const { return *at_ == '\'' || *at_ == '"'; }

  /// One past the closing quote, or null.
  const char* quote_end(const char* limit) const {
    const char quote = *at_;
    for (const char* at = at_ + 1; at < limit; ++at) {
      const bool escapes = quote == '"' ? *at == '\\' : *at == '\'' && at + 1 < limit && at[1] == '\'';
      if (escapes && at + 1 < limit)
        ++at;
      else if (*at == quote)
        return at + 1;
    }
    return nullptr;
  }

  /// The colon that ends a key on this line, or null.
  const char* key_end() const {
    const char* at = at_quote() ? quote_end(line_end_) : at_;
    if (at == nullptr || *at_ == '{' || *at_ == '[') return nullptr;
    for (; at < line_end_; ++at) {
      if (*at == ':' && ends_word(at + 1)) return at;
    }
    return nullptr;
  }

  void map(int indent) {
    indent = std::max(indent, indent_);
    while (indent_ == indent && !at_dash()) {
      const char* colon = key_end();
      if (colon == nullptr) fail("expected 'name: value'; the file may be cut short");
      const std::size_t index = open({at_, static_cast<std::size_t>(colon - at_)});
      at_ = colon + 1;
      skip_blanks();
      close(index, value(index, indent, true));
    }
    if (indent_ > indent) fail("a line is indented more than the field before it");
  }

  void list(int indent) {
    while (indent_ == indent && at_dash()) {
      const std::size_t index = open({});
      ++at_;
      skip_blanks();
      const bool nested = at_ < line_end_ && (at_dash() || key_end() != nullptr);
      if (nested) indent_ = static_cast<int>(at_ - line_);
      close(index, nested ? block() : value(index, indent, false));
    }
  }

  Kind block() {
    const Kind kind = at_dash() ? Kind::List : Kind::Map;
    if (kind == Kind::List) {
      list(indent_);
    } else {
      map(indent_);
    }
    return kind;
  }

  /// A list may stand at the indentation of its key.
  Kind value(std::size_t index, int indent, bool after_key) {
    if (at_ == line_end_) {
      entries_[index].raw = empty_at(at_[-1] == '\r' ? at_ - 1 : at_);
      next_line();
      if (indent_ == indent && after_key && at_dash()) return block();
      if (indent_ <= indent) return Kind::Scalar;
      if (at_dash() || key_end() != nullptr) return block();
    }
    if (*at_ != '{' && *at_ != '[' && !at_quote()) return plain(index, indent);
    const Kind kind = flow(index);
    if (at_ > line_end_) find_line_end();
    skip_blanks();
    if (at_ != line_end_) fail("text follows a closing bracket or quote");
    next_line();
    return kind;
  }

  Kind plain(std::size_t index, int indent) {
    const char* first = at_;
    const char* last = nullptr;
    do {
      last = line_end_;
      next_line();
    } while (indent_ > indent);
    while (is_blank(last[-1])) --last;
    entries_[index].raw = {first, static_cast<std::size_t>(last - first)};
    return Kind::Scalar;
  }

  void skip_flow_space() {
    while (at_ < end_ && (is_blank(*at_) || *at_ == '\n')) ++at_;
    if (at_ == end_) fail("a bracket is never closed; the file may be cut short");
  }

  std::string_view flow_word(char stop) {
    const char* first = at_;
    while (at_ < end_ && *at_ != stop && *at_ != ',' && *at_ != '}' && *at_ != ']' && *at_ != '\n') ++at_;
    const char* last = at_;
    while (last > first && is_blank(last[-1])) --last;
    return {first, static_cast<std::size_t>(last - first)};
  }

  void flow_items(char closer) {
    ++at_;
    for (skip_flow_space(); *at_ != closer; skip_flow_space()) {
      std::string_view key;
      if (closer == '}') {
        key = flow_word(':');
        if (at_ == end_ || *at_++ != ':') fail("expected 'name: value' between braces; the file may be cut short");
        skip_flow_space();
      }
      const std::size_t index = open(key);
      close(index, flow(index));
      skip_flow_space();
      if (*at_ == ',')
        ++at_;
      else if (*at_ != closer)
        fail("a bracket is never closed");
    }
    ++at_;
  }

  Kind flow(std::size_t index) {
    const char* first = at_;
    Kind kind = Kind::Scalar;
    if (*at_ == '{' || *at_ == '[') {
      kind = *at_ == '{' ? Kind::Map : Kind::List;
      flow_items(kind == Kind::Map ? '}' : ']');
    } else if (at_quote()) {
      const char* closed = quote_end(end_);
      if (closed == nullptr) fail("a quote is never closed; the file may be cut short");
      at_ = closed;
    } else {
      entries_[index].raw = flow_word(',');
      return kind;
    }
    entries_[index].raw = {first, static_cast<std::size_t>(at_ - first)};
    return kind;
  }

  const char* start_;
  const char* at_;
  const char* end_;
  const char* line_ = start_;
  const char* line_end_ = start_;
  int first_line_;
  int indent_ = -1;
  int depth_ = 0;
  std::vector<YamlEntry>& entries_;
};

}  // namespace

YamlNode YamlTree::parse(std::string_view text, int first_line) {
  entries_.clear();
  DialectParser(text, first_line, entries_).parse();
  return YamlNode(entries_.data());
}

bool is_conflict_marker(std::string_view line) { return line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>"); }

}  // namespace drydraw
