#include "analyzer/unity/yaml.h"

#include <algorithm>

#include "analyzer/unity/letter_search.h"
#include "analyzer/unity/merge_conflict.h"
#include "models/base/limits.h"

namespace drydraw::unity {

namespace {

using Kind = YamlEntry::Kind;

enum LetterClass : std::uint8_t { kBlank = 1, kLineEnd = 2, kQuote = 4, kBracket = 8, kItemEnd = 16, kColon = 32 };

constexpr auto kLetterClasses = [] {
  std::array<std::uint8_t, 256> classes{};
  classes[' '] = classes['\r'] = classes['\t'] = kBlank;
  classes['\n'] = kLineEnd;
  classes['\''] = classes['"'] = kQuote;
  classes['{'] = classes['['] = kBracket;
  classes[','] = classes['}'] = classes[']'] = kItemEnd;
  classes[':'] = kColon;
  return classes;
}();

bool is_a(char letter, unsigned classes) { return (kLetterClasses[static_cast<unsigned char>(letter)] & classes) != 0; }

/// A call for each step of each line would add a third to the time, so `map` and `list` have theirs inlined.
class DialectParser {
 public:
  DialectParser(std::string_view text, int first_line, std::vector<YamlEntry>& entries)
      : start_(text.data()),
        at_(text.data()),
        end_(text.data() + text.size()),
        first_line_(first_line),
        entries_(entries) {}

  void parse() {
    const std::size_t root = open({}, Kind::Map);
    enter_line();
    if (indent_ >= 0) map(indent_);
    if (indent_ >= 0) fail("a line is indented less than the first");
    close(root);
  }

 private:
  [[noreturn, gnu::noinline]] void fail(const char* cause, Fault fault = Fault::Damaged) const {
    const int line = first_line_ + static_cast<int>(std::count(start_, std::min(at_, line_end_), '\n'));
    if (is_conflict_marker({line_, end_})) throw conflict_error(line);
    throw InputError(fault, cause, line);
  }

  [[noreturn]] void fail_at(const char* place, const char* cause) {
    at_ = place;
    fail(cause);
  }

  void add(std::string_view key, std::string_view raw, Kind kind = Kind::Scalar) {
    // Member by member: a whole entry would be built on the stack first, and reading that back stalls the processor.
    YamlEntry& entry = entries_.emplace_back();
    entry.key_start = key.data();
    entry.key_size = static_cast<std::uint32_t>(key.size());
    entry.raw_start = raw.data();
    entry.raw_size = static_cast<std::uint32_t>(raw.size());
    entry.kind = kind;
  }

  std::size_t open(std::string_view key, Kind kind, const char* place = nullptr) {
    if (++depth_ > limits::kFieldDepth) fail("fields are nested more than 100 deep, the limit", Fault::PastLimit);
    add(key, empty_at(place == nullptr ? at_ : place), kind);
    return entries_.size() - 1;
  }

  void close(std::size_t index) {
    --depth_;
    entries_[index].size = static_cast<std::uint32_t>(entries_.size() - index);
  }

  /// An empty value still has a place in the text.
  static std::string_view empty_at(const char* place) { return {place, place}; }

  static bool is_blank(char letter) { return is_a(letter, kBlank); }

  void find_line_end() { line_end_ = find_letter<'\n'>(at_, end_); }

  void skip_blanks() {
    const char* at = at_;
    while (at < line_end_ && is_blank(*at)) ++at;
    at_ = at;
  }

  /// From the start of a line to the first character of the next line that has one. The indent is -1 at the end.
  void enter_line() {
    for (; at_ < end_; at_ = line_end_ == end_ ? end_ : line_end_ + 1) {
      line_ = at_;
      find_line_end();
      if (end_ - at_ >= kLetterBlock) at_ += std::countr_one(letter_bits<' '>(at_));
      skip_blanks();
      if (at_ == line_end_) continue;
      indent_ = static_cast<int>(at_ - line_);
      return;
    }
    indent_ = -1;
  }

  void next_line() {
    at_ = line_end_ == end_ ? end_ : line_end_ + 1;
    enter_line();
  }

  bool ends_word(const char* at) const { return at == line_end_ || is_blank(*at); }
  bool at_dash() const { return *at_ == '-' && ends_word(at_ + 1); }
  bool at_quote() const { return is_a(*at_, kQuote); }
  bool at_bracket_or_quote() const { return is_a(*at_, kBracket | kQuote); }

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
    const char* at = at_;
    if (at_bracket_or_quote()) at = at_quote() ? quote_end(line_end_) : nullptr;
    if (at == nullptr) return nullptr;
    for (at = find_letter<':', '\n'>(at, end_); at < line_end_; at = find_letter<':', '\n'>(at + 1, end_)) {
      if (ends_word(at + 1)) return at;
    }
    return nullptr;
  }

  [[gnu::flatten]] void map(int indent) {
    while (indent_ == indent && !at_dash()) {
      const char* colon = key_end();
      if (colon == nullptr) fail("expected 'name: value'; the file may be cut short");
      const std::string_view key(at_, colon);
      at_ = colon + 1;
      skip_blanks();
      value(key, indent, true);
    }
    if (indent_ > indent) fail("a line is indented more than the field before it");
  }

  [[gnu::flatten]] void list(int indent) {
    while (indent_ == indent && at_dash()) {
      const char* dash = at_++;
      skip_blanks();
      if (at_ < line_end_ && (at_dash() || key_end() != nullptr)) {
        indent_ = static_cast<int>(at_ - line_);
        block({}, dash);
      } else {
        value({}, indent, false);
      }
    }
  }

  [[gnu::noinline]] void block(std::string_view key, const char* place) {
    const bool is_list = at_dash();
    const std::size_t index = open(key, is_list ? Kind::List : Kind::Map, place);
    if (is_list) {
      list(indent_);
    } else {
      map(indent_);
    }
    close(index);
  }

  /// A list may stand at the indentation of its key.
  void value(std::string_view key, int indent, bool after_key) {
    if (at_ == line_end_) {
      const char* place = at_[-1] == '\r' ? at_ - 1 : at_;
      next_line();
      if (indent_ == indent && after_key && at_dash()) return block(key, place);
      if (indent_ <= indent) return add(key, empty_at(place));
      if (at_dash() || key_end() != nullptr) return block(key, place);
    }
    if (!at_bracket_or_quote()) return plain(key, indent);
    bracketed(key);
    if (at_ > line_end_) find_line_end();
    skip_blanks();
    if (at_ != line_end_) fail("text follows a closing bracket or quote");
    next_line();
  }

  void plain(std::string_view key, int indent) {
    const char* first = at_;
    const char* last = nullptr;
    do {
      last = line_end_;
      next_line();
    } while (indent_ > indent);
    while (is_blank(last[-1])) --last;
    add(key, {first, last});
  }

  const char* skip_flow_space(const char* at) {
    while (at < end_ && is_a(*at, kBlank | kLineEnd)) ++at;
    if (at == end_) fail_at(at, "a bracket is never closed; the file may be cut short");
    return at;
  }

  /// Keys are a few letters, for which a plain loop is quicker than a search. So are most values.
  std::string_view flow_word(const char*& at, bool is_key) const {
    const char* first = at;
    if (is_key) {
      while (at < end_ && !is_a(*at, kItemEnd | kLineEnd | kColon)) ++at;
    } else if (end_ - at > 1 && !is_a(at[0], kItemEnd) && is_a(at[1], kItemEnd)) {
      ++at;
    } else {
      at = find_letter<',', '}', ']', '\n'>(at, end_);
    }
    const char* last = at;
    while (last > first && is_blank(last[-1])) --last;
    return {first, last};
  }

  void flow_items(char closer) {
    const char* at = skip_flow_space(at_ + 1);
    for (; *at != closer; at = skip_flow_space(at)) {
      std::string_view key;
      if (closer == '}') {
        key = flow_word(at, true);
        if (at == end_ || *at != ':') fail_at(at, "expected 'name: value' between braces; the file may be cut short");
        at = skip_flow_space(at + 1);
      }
      if (is_a(*at, kBracket | kQuote)) {
        at_ = at;
        bracketed(key);
        at = at_;
      } else {
        add(key, flow_word(at, false));
      }
      at = skip_flow_space(at);
      if (*at == ',')
        ++at;
      else if (*at != closer)
        fail_at(at, "a bracket is never closed");
    }
    at_ = at + 1;
  }

  void bracketed(std::string_view key) {
    const char* first = at_;
    if (at_quote()) {
      const char* closed = quote_end(end_);
      if (closed == nullptr) fail("a quote is never closed; the file may be cut short");
      at_ = closed;
      return add(key, {first, closed});
    }
    const std::size_t index = open(key, *first == '{' ? Kind::Map : Kind::List);
    // Every second one is this.
    if (constexpr std::string_view kNull = "{fileID: 0}"; std::string_view(first, end_).starts_with(kNull)) {
      add({first + 1, kNull.find(':') - 1}, {first + kNull.find('0'), 1});
      at_ += kNull.size();
    } else {
      flow_items(*first == '{' ? '}' : ']');
    }
    close(index);
    entries_[index].raw_size = static_cast<std::uint32_t>(at_ - first);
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
  constexpr std::size_t kUsualEntries = 256;
  entries_.clear();
  entries_.reserve(kUsualEntries);
  DialectParser(without_byte_order_mark(text), first_line, entries_).parse();
  return YamlNode(entries_.data());
}

}  // namespace drydraw::unity
