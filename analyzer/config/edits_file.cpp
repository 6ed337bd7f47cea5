#include "analyzer/config/edits_file.h"

#include "analyzer/config/vocabulary.h"
#include "models/base/limits.h"
#include "models/base/words.h"
#include "models/edits/edit_kinds.h"

namespace drydraw::config {

namespace {

EditValue read_argument(const EditParameter& parameter, const TypedValue& value) {
  using Type = EditParameter::Type;
  constexpr int kLargest = 1'000'000'000;
  switch (parameter.type) {
    case Type::File:
      return value.file();
    case Type::Files:
      return value.files();
    case Type::Choice:
      return std::string(parameter.choices[value.choice(parameter.name, parameter.choices)]);
    case Type::Integer:
      return static_cast<double>(value.integer(-kLargest, kLargest));
    case Type::Number:
      return value.number();
    case Type::Flag:
      return value.flag();
    case Type::Pair:
      return value.pair();
    case Type::Format:
      read_format(value);
      return value.text();
    case Type::Texts:
      return read_texts(value);
    default:
      return value.text();
  }
}

template <class Named>
std::vector<std::string_view> names_of(const Named& things) {
  std::vector<std::string_view> names;
  std::ranges::transform(things, std::back_inserter(names), [](const auto& thing) { return thing.name; });
  return names;
}

Edit read_edit(const TypedValue& item) {
  const auto entries = item.is_map() ? item.entries() : std::vector<std::pair<std::string, TypedValue>>{};
  if (entries.size() != 1)
    item.fail("an edit is one entry, such as '- hide: Shop/Loading'; check the dashes and the indentation");
  const auto& [name, body] = entries.front();
  const EditKind* kind = find_edit_kind(name);
  if (kind == nullptr) body.fail(unknown_word("edit", name, names_of(edit_kinds())));
  Edit edit{name, {}, body.line()};
  if (body.is_map()) {
    for (const auto& [key, value] : body.allow(names_of(kind->parameters)).entries()) {
      if (!value) value.fail("'" + key + "' has no value");
    }
  }
  for (const EditParameter& parameter : kind->parameters) {
    const bool bare = !body.is_map() && &parameter == &kind->parameters.front();
    if (bare || (body.is_map() && body[parameter.name])) {
      edit.arguments.emplace(parameter.name, read_argument(parameter, bare ? body : body[parameter.name]));
    } else if (parameter.required) {
      body.fail("'" + name + "' needs '" + std::string(parameter.name) + "'");
    }
  }
  return edit;
}

}  // namespace

void check_version(const TypedValue& version) {
  constexpr int kVersion = 1;
  if (version && version.integer(1, 1000) > kVersion)
    version.fail("this file is for a later drydraw, which reads version " + version.text());
}

Edits read_edits(const TypedValue& list) {
  Edits edits;
  std::ranges::transform(list.items(), std::back_inserter(edits), read_edit);
  return edits;
}

std::vector<NamedEdits> read_edits_file(const std::string& text) {
  const TypedValue file = TypedValue::parse(text);
  if (file.is_list()) return {{"", read_edits(file)}};
  if (!file) throw InputError("holds no edits");
  check_version(file.allow({"version", "edits", "experiments"})["version"]);
  const Edits shared = read_edits(file["edits"]);
  std::vector<NamedEdits> experiments;
  for (const auto& [name, list] : file["experiments"].entries()) {
    if ((experiments.size() + 1) * shared.size() > limits::kTypedFileValues)
      list.fail("the experiments repeat more than " + std::to_string(limits::kTypedFileValues) + " edits, the limit");
    Edits& edits = experiments.emplace_back(NamedEdits{name, shared}).edits;
    std::ranges::copy(read_edits(list.is_map() && list["edits"] ? list.allow({"edits"})["edits"] : list),
                      std::back_inserter(edits));
  }
  return experiments.empty() ? std::vector<NamedEdits>{{"", shared}} : experiments;
}

}  // namespace drydraw::config
