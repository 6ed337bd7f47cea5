#include "analyzer/unity/unity_file.h"

#include "analyzer/unity/letter_search.h"
#include "analyzer/unity/merge_conflict.h"
#include "models/base/strings.h"

namespace drydraw::unity {

namespace {

UnityObject parse_header(std::string_view line, int number) {
  constexpr std::string_view kPrefix = "--- !u!";
  const std::size_t space = line.starts_with(kPrefix) ? line.find(' ', kPrefix.size()) : std::string_view::npos;
  const std::string_view anchor = line.substr(std::min(space, line.size()));
  const std::int64_t id = anchor.starts_with(" &") ? to_integer(anchor.substr(2), INT64_MIN) : INT64_MIN;
  if (id == INT64_MIN) throw InputError("an object's header is damaged", number);
  const auto class_id = static_cast<int>(to_integer(line.substr(kPrefix.size())));
  return {ClassId{class_id}, FileId{id}, trimmed(anchor).ends_with(" stripped"), number, {}};
}

void check_start(std::string_view text) {
  if (text.starts_with("%YAML") || is_conflict_marker(text)) return;
  if (text.empty()) throw InputError("is empty");
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw InputError("is saved as UTF-16, which Unity does not read");
  if (contains(text.substr(0, 64), std::string_view("\0", 1)))
    throw InputError(Fault::Binary, "is binary; set Asset Serialization to Force Text");
  throw InputError("is not a Unity text file: it does not start with %YAML");
}

class ReferenceFinder {
 public:
  ReferenceFinder(Guid own, const ReferenceFilter& keeps, std::vector<HeldAsset>& found)
      : own_(own), keeps_(keeps), found_(found) {}

  /// The steps from the object down to a node, innermost first.
  struct Step {
    std::string_view key;
    int index = -1;
    const Step* outer = nullptr;
  };

  void search(YamlNode node, const Step* outer) {
    int index = 0;
    for (const YamlNode child : node) {
      if (!child.is_scalar()) visit(child, {child.key(), node.is_list() ? index : -1, outer});
      ++index;
    }
  }

 private:
  void visit(YamlNode node, const Step& step) {
    if (node.first().key() != "fileID") return search(node, &step);
    if (node.first().raw() == "0" || !loads_its_target(step.key)) return;
    if (const AssetRef target = node.reference(own_); !keeps_ || keeps_(target))
      found_.push_back({property_path(step), target});
  }

  /// As prefab overrides spell it.
  static std::string property_path(const Step& step) {
    const std::string own = step.index < 0 ? std::string(step.key) : "Array.data[" + std::to_string(step.index) + ']';
    return step.outer == nullptr ? own : property_path(*step.outer) + '.' + own;
  }

  Guid own_;
  const ReferenceFilter& keeps_;
  std::vector<HeldAsset>& found_;
};

}  // namespace

std::vector<UnityObject> split_objects(std::string_view text) {
  text = without_byte_order_mark(text);
  check_start(text.substr(std::min(text.find_first_not_of(" \r\n"), text.size())));
  std::vector<UnityObject> objects;
  const auto close_last = [&](const char* end) {
    if (!objects.empty())
      objects.back().body = {objects.back().body.data(), static_cast<std::size_t>(end - objects.back().body.data())};
  };
  const char* end = text.data() + text.size();
  int number = 1;
  for (const char* at = text.data(); at < end; at = find_unindented_line(at, end, number)) {
    const std::string_view line(at, find_letter<'\n'>(at, end));
    if (is_conflict_marker(line)) throw conflict_error(number);
    if (!line.starts_with("---")) continue;
    close_last(at);
    objects.push_back(parse_header(line, number));
    objects.back().body = text.substr(std::min<std::size_t>(at - text.data() + line.size() + 1, text.size()), 0);
  }
  close_last(text.data() + text.size());
  if (objects.empty()) throw InputError("holds no objects; the file may be cut short");
  return objects;
}

bool loads_its_target(std::string_view property) {
  constexpr std::array<std::string_view, 14> kIgnored{"m_GameObject",
                                                      "m_Script",
                                                      "m_CorrespondingSourceObject",
                                                      "m_PrefabInstance",
                                                      "m_PrefabAsset",
                                                      "m_PrefabParentObject",
                                                      "m_PrefabInternal",
                                                      "m_Icon",
                                                      "m_Mesh",
                                                      "m_Avatar",
                                                      "m_Shader",
                                                      "m_SourceFontFile_EditorRef",
                                                      "m_CachedAsset",
                                                      "m_LightmapParameters"};
  return std::ranges::find(kIgnored, property) == kIgnored.end();
}

std::vector<HeldAsset> find_references(YamlNode object, Guid own, const ReferenceFilter& keeps) {
  std::vector<HeldAsset> found;
  ReferenceFinder(own, keeps, found).search(object, nullptr);
  return found;
}

}  // namespace drydraw::unity
