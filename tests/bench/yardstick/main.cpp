// What drydraw's times are compared with: merely listing a project, or on one thread reading, or reading and parsing,
// its prefabs, scenes and .meta files. Prints how many it handled.
//
//   drydraw_yardstick list|read|libyaml|yaml-cpp PROJECT
#include <fmt/core.h>
#include <yaml-cpp/yaml.h>
#include <yaml.h>

#include <map>

#include "analyzer/platform/files.h"
#include "analyzer/source/disk.h"
#include "analyzer/unity/unity_file.h"
#include "models/base/file_names.h"

namespace drydraw {

namespace {

void each_file(const std::string& folder, const std::function<void(const std::string&)>& visit) {
  platform::list_folder(folder, [&](const platform::FolderEntry& entry) {
    const std::string path = folder + '/' + std::string(entry.name());
    if (is_hidden_from_unity(entry.name())) return;
    if (entry.kind() == platform::FolderEntry::Kind::Folder) each_file(path, visit);
    if (entry.kind() == platform::FolderEntry::Kind::File) visit(path);
  });
}

/// General parsers reject Unity's headers.
std::string with_plain_headers(const std::string& text) {
  if (!text.starts_with("%YAML")) return text;
  std::string plain;
  plain.reserve(text.size());
  for (const unity::UnityObject& object : unity::split_objects(text)) plain.append("---\n").append(object.body);
  return plain;
}

void parse_with_libyaml(const std::string& original) {
  const std::string text = with_plain_headers(original);
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  yaml_event_t event;
  for (bool more = true; more && yaml_parser_parse(&parser, &event) != 0; yaml_event_delete(&event))
    more = event.type != YAML_STREAM_END_EVENT;
  yaml_parser_delete(&parser);
}

void parse_with_yaml_cpp(const std::string& text) {
  try {
    YAML::LoadAll(with_plain_headers(text));
  } catch (const YAML::Exception&) {
    return;  // It rejects some real files. The time until then counts, as libyaml's does.
  }
}

int measure(const std::string& work, const std::string& project) {
  const std::map<std::string, void (*)(const std::string&)> parsers{{"libyaml", parse_with_libyaml},
                                                                    {"yaml-cpp", parse_with_yaml_cpp}};
  const bool lists = work == "list";
  const auto parse = lists || work == "read" ? nullptr : parsers.at(work);
  int files = 0;
  for (const char* folder : {"/Assets", "/Packages"}) {
    each_file(project + folder, [&](const std::string& path) {
      if (!lists && !path.ends_with(".meta") && !is_prefab(path) && !is_scene(path)) return;
      ++files;
      const std::string text = lists ? "" : read_utf8_path(path, Source::kWhole).value();
      if (parse != nullptr) parse(text);
    });
  }
  return files;
}

}  // namespace

}  // namespace drydraw

int main(int count, char** words) {
  if (count != 3) return 2;
  fmt::print("{}\n", drydraw::measure(words[1], words[2]));
}
