#include "analyzer/writeback/unity_text.h"

#include <fmt/core.h>

#include "models/base/strings.h"

namespace drydraw::writeback {

UnityText::Object::Object(unity::ClassId class_id, FileId id, std::string header, YamlText body)
    : class_id_(class_id),
      id_(id),
      header_(std::move(header)),
      body_(std::move(body)),
      prefix_(std::string(trimmed(body_.text().substr(0, body_.text().find(':')))) + '.') {}

bool UnityText::Object::is_stripped() const { return contains(header_, " stripped"); }

FileId UnityText::Object::id_at(std::string_view path) const {
  return FileId{unity::to_integer(get(std::string(path) + ".fileID").value_or("0"))};
}

UnityText::UnityText(const std::string& text) : newline_(newline_of(text)) {
  std::size_t end = 0;
  for (const unity::UnityObject& object : unity::split_objects(text)) {
    const std::size_t body = object.body.data() - text.data();
    if (objects_.empty()) preamble_ = text.substr(0, end = text.rfind("--- !u!", body));
    objects_.emplace_back(object.class_id, object.id, text.substr(end, body - end),
                          YamlText(std::string(object.body), newline_));
    by_id_.emplace(object.id, std::prev(objects_.end()));
    end = body + object.body.size();
  }
}

UnityText::Object& UnityText::object(FileId id) {
  const std::size_t count = by_id_.count(id);
  if (count != 1)
    throw InputError(fmt::format("has {} object with the id {}", count == 0 ? "no" : "more than one",
                                 static_cast<std::int64_t>(id)));
  return *by_id_.find(id)->second;
}

UnityText::Object& UnityText::own_object(FileId id) {
  Object& found = object(id);
  if (found.id_at("m_PrefabParentObject") != FileId::None || found.id_at("m_CorrespondingSourceObject") != FileId::None)
    throw InputError("holds a prefab instance in the form of an old editor; save it again in Unity first");
  return found;
}

FileId UnityText::free_id(std::uint64_t seed) const {
  constexpr std::uint64_t kLeast = 1'000'000'000;
  FileId id{};
  do {
    seed = scramble(seed);
    id = FileId{static_cast<std::int64_t>(kLeast + seed % kLeast)};
  } while (by_id_.contains(id));
  return id;
}

UnityText::Object& UnityText::add(unity::ClassId class_id, FileId id, std::string_view body, bool stripped) {
  // Unity keeps a scene's list of roots last.
  const auto place =
      objects_.back().class_id() == unity::ClassId::SceneRoots ? std::prev(objects_.end()) : objects_.end();
  const bool open_line = place == objects_.end() && !objects_.back().text().ends_with('\n');
  const std::string header = fmt::format("{}--- !u!{} &{}{}{}", open_line ? newline_ : "", static_cast<int>(class_id),
                                         static_cast<std::int64_t>(id), stripped ? " stripped" : "", newline_);
  return *by_id_.emplace(id, objects_.emplace(place, class_id, id, header, YamlText(with_newline(body, newline_))))
              ->second;
}

void UnityText::remove(FileId id) {
  if (!object(id).is_stripped()) own_object(id);
  objects_.erase(by_id_.extract(id).mapped());
}

bool UnityText::mentions(std::string_view word) const {
  return std::ranges::any_of(objects_, [&](const Object& object) { return contains(object.text(), word); });
}

std::string UnityText::text() const {
  std::string text = preamble_;
  for (const Object& object : objects_) text += object.text();
  return text;
}

FileId listed_id(const YamlText& item) {
  constexpr std::string_view kKey = "fileID: ";
  const std::size_t at = item.text().find(kKey);
  return FileId{at == std::string::npos ? 0
                                        : unity::to_integer(std::string_view(item.text()).substr(at + kKey.size()))};
}

AssetRef listed_asset(const YamlText& item) {
  constexpr std::string_view kKey = "guid:";
  constexpr std::size_t kDigits = 32;
  const std::size_t at = item.text().find(kKey);
  const std::string_view rest =
      at == std::string::npos ? "" : trimmed(std::string_view(item.text()).substr(at + kKey.size()));
  return {Guid::parse(rest.substr(0, kDigits)).value_or(Guid{}), listed_id(item)};
}

std::string local_reference(FileId id) { return fmt::format("{{fileID: {}}}", static_cast<std::int64_t>(id)); }

std::string asset_reference(AssetRef ref, int type) {
  return ref ? fmt::format("{{fileID: {}, guid: {}, type: {}}}", static_cast<std::int64_t>(ref.id), ref.guid.text(),
                           type)
             : local_reference(FileId::None);
}

std::string source_reference(const UnityText::Object& instance, AssetRef ref) {
  // Prefabs were native assets until they could nest, which is also when the class was renamed.
  return asset_reference(ref, instance.is_called("Prefab") ? 2 : 3);
}

}  // namespace drydraw::writeback
