#include "analyzer/config/typed_yaml.h"

#include <fast_float/fast_float.h>
#include <fmt/core.h>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <set>
#include <sstream>

#include "models/base/limits.h"
#include "models/base/strings.h"
#include "models/base/words.h"
#include "models/text/unicode.h"
#include "models/ui/common_components.h"

namespace drydraw::config {

namespace {

/// An alias repeats what it names, so a small file can stand for a huge one.
class AliasGuard {
 public:
  void count(const YAML::Node& node, int depth) {
    const int line = node.Mark().line + 1;
    if (depth > limits::kFieldDepth) throw too_deep(line);
    if (++values_ > limits::kTypedFileValues) {
      throw InputError(
          fmt::format("has more than {} values once aliases are expanded, the limit", limits::kTypedFileValues), line);
    }
    add_bytes(node, line);
    for (auto child = node.begin(); child != node.end(); ++child) {
      if (node.IsMap()) add_bytes(child->first, line);
      count(node.IsMap() ? child->second : YAML::Node(*child), depth + 1);
    }
  }

  static InputError too_deep(int line) {
    return InputError(fmt::format("nests values more than {} deep, the limit", limits::kFieldDepth), line);
  }

 private:
  void add_bytes(const YAML::Node& node, int line) {
    bytes_ += node.Scalar().size();
    if (bytes_ <= limits::kTypedFileBytes) return;
    throw InputError(fmt::format("is larger than {} MiB once aliases are expanded, the limit",
                                 limits::kTypedFileBytes / limits::kMiB),
                     line);
  }

  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

/// At a stray comma, yaml-cpp 0.7 reads one empty document after another without moving, until memory runs out.
class ProgressGuard : public YAML::EventHandler {
 public:
  static void check(const std::string& text) {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    ProgressGuard guard;
    while (parser.HandleNextDocument(guard)) {
    }
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (std::exchange(start_, mark.pos) == mark.pos)
      throw InputError("is not valid YAML: a comma or another sign is out of place", mark.line + 1);
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark&, YAML::anchor_t) override {}
  void OnAlias(const YAML::Mark&, YAML::anchor_t) override {}
  void OnScalar(const YAML::Mark&, const std::string&, YAML::anchor_t, const std::string&) override {}
  void OnSequenceStart(const YAML::Mark&, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnSequenceEnd() override {}
  void OnMapStart(const YAML::Mark&, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnMapEnd() override {}

 private:
  int start_ = -1;
};

/// Slips of copying and pasting, for which the parser's own message would not name the cause.
void check_typing(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    const std::string_view rest = line.substr(std::min(line.find_first_not_of(' '), line.size()));
    const std::string_view content = trimmed(rest);
    if (contains(line, std::string_view("\0", 1))) return;  // UTF-16, which the parser decodes.
    if (contains(content, "\r")) throw InputError("has lines that end in CR alone; save it with LF or CRLF", number);
    if (content.empty() || content.starts_with('#')) continue;
    if (rest.starts_with('\t')) throw InputError("is indented with a tab; YAML needs spaces", number);
    if (rest.starts_with("```")) throw InputError("has a Markdown code fence; remove that line", number);
    const std::size_t colon = rest.find(':');
    if (rest.starts_with(kNoBreakSpace) ||
        (colon != std::string_view::npos && rest.substr(colon + 1).starts_with(kNoBreakSpace))) {
      throw InputError("has a no-break space; type an ordinary space there", number);
    }
  }
}

std::string plain_word(std::string_view text) {
  std::string word = lower_case(trimmed(text));
  std::ranges::replace(word, '_', '-');
  return word;
}

}  // namespace

TypedValue::TypedValue(const YAML::Node& node, std::string name, int line)
    : node_(std::make_shared<const YAML::Node>(node)), name_(std::move(name)), line_(line) {}

TypedValue TypedValue::parse(const std::string& text) {
  if (text.size() > limits::kTypedFileBytes)
    throw InputError(fmt::format("is larger than {} MiB, the limit", limits::kTypedFileBytes / limits::kMiB));
  // JSON, which is YAML too, may be indented with tabs.
  if (!trimmed(text).starts_with('{') && !trimmed(text).starts_with('[')) check_typing(text);
  try {
    ProgressGuard::check(text);
    std::vector<YAML::Node> documents = YAML::LoadAll(text);
    std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
    if (documents.size() > 1)
      throw InputError("a second document starts here; remove the '---' line", documents[1].Mark().line);
    const YAML::Node root = documents.empty() ? YAML::Node() : documents.front();
    AliasGuard().count(root, 0);
    return {root, "the file", 1};
  } catch (const YAML::DeepRecursion& error) {
    throw AliasGuard::too_deep(error.mark.line + 1);
  } catch (const YAML::Exception& error) {
    const std::string_view hint = contains(error.msg, "escape")
                                      ? "; write paths with forward slashes, or in single quotes"
                                      : (contains(error.msg, "anchor") || contains(error.msg, "alias")
                                             ? "; put a pattern that starts with * in quotes"
                                             : "");
    throw InputError(fmt::format("is not valid YAML: {}{}", error.msg, hint), error.mark.line + 1);
  }
}

TypedValue::operator bool() const { return !node_->IsNull(); }
bool TypedValue::is_map() const { return node_->IsMap(); }
bool TypedValue::is_list() const { return node_->IsSequence(); }

void TypedValue::fail(const std::string& cause) const { throw InputError(cause, line_); }

std::vector<std::pair<std::string, TypedValue>> TypedValue::entries() const {
  if (*this && !is_map()) fail(name_ + " must be a set of 'name: value' entries");
  std::vector<std::pair<std::string, TypedValue>> result;
  std::set<std::string> seen;
  for (const auto& entry : *node_) {
    const std::string key = TypedValue(entry.first, "a key", entry.first.Mark().line + 1).text();
    const TypedValue& value =
        result.emplace_back(key, TypedValue(entry.second, "'" + key + "'", entry.first.Mark().line + 1)).second;
    if (!seen.insert(key).second) value.fail("'" + key + "' is given twice");
  }
  return result;
}

const TypedValue& TypedValue::allow(const std::vector<std::string_view>& keys) const {
  for (const auto& [key, value] : entries()) {
    if (std::ranges::find(keys, key) == keys.end()) value.fail(unknown_word("key", key, keys));
  }
  return *this;
}

TypedValue TypedValue::operator[](std::string_view key) const {
  for (const auto& [name, value] : entries()) {
    if (name == key) return value;
  }
  return {YAML::Node(), "'" + std::string(key) + "'", line_};
}

TypedValue TypedValue::required(std::string_view key) const {
  TypedValue value = (*this)[key];
  if (!value) fail(fmt::format("{} needs '{}'", name_, key));
  return value;
}

std::vector<TypedValue> TypedValue::items() const {
  if (!is_list()) return *this ? std::vector{*this} : std::vector<TypedValue>{};
  std::vector<TypedValue> result;
  for (const YAML::Node& item : *node_) {
    if (!item.IsNull()) result.push_back({item, "an entry of " + name_, item.Mark().line + 1});
  }
  return result;
}

std::string TypedValue::text() const {
  if (!node_->IsScalar()) fail(name_ + (*this ? " must be one value, not a list or a map" : " has no value"));
  if (text::valid_utf8(node_->Scalar()) != node_->Scalar()) fail(name_ + " is not valid UTF-8; save the file as UTF-8");
  return node_->Scalar();
}

std::string TypedValue::file() const {
  std::string path(trimmed(text()));
  std::ranges::replace(path, '\\', '/');
  return path;
}

std::vector<std::string> TypedValue::files() const {
  std::vector<std::string> paths;
  std::ranges::transform(items(), std::back_inserter(paths), &TypedValue::file);
  return paths;
}

bool TypedValue::flag() const {
  bool value = false;
  if (!YAML::convert<bool>::decode(YAML::Node(lower_case(text())), value))
    fail(fmt::format("{} must be true or false, not '{}'", name_, text()));
  return value;
}

double TypedValue::number() const {
  const std::string word(trimmed(text()));
  double value = 0;
  const auto [end, error] =
      fast_float::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), word.data() + word.size(), value);
  if (error != std::errc{} || end != word.data() + word.size() || !(std::abs(value) <= limits::kCoordinate))
    fail(fmt::format("{} must be a number, not '{}'", name_, word));
  return value;
}

int TypedValue::integer(int min, int max) const {
  const double value = number();
  // "10.000" may mean ten thousand, so no whole number has a point.
  if (value != std::floor(value) || contains(text(), ".") || value < min || value > max)
    fail(fmt::format("{} must be a whole number from {} to {}, not '{}'", name_, min, max, text()));
  return to_int(value);
}

Vec2 TypedValue::pair() const {
  const std::vector<TypedValue> parts = items();
  if (parts.size() != 2) fail(name_ + " must be two numbers, such as [10, 20]");
  return {static_cast<float>(parts[0].number()), static_cast<float>(parts[1].number())};
}

std::size_t TypedValue::choice(std::string_view what, const std::vector<std::string_view>& choices) const {
  const auto found = std::ranges::find(choices, plain_word(text()), plain_word);
  if (found == choices.end()) fail(unknown_word(what, text(), choices));
  return found - choices.begin();
}

}  // namespace drydraw::config
