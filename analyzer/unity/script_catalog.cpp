#include "analyzer/unity/script_catalog.h"

#include "analyzer/unity/script_shapes.h"
#include "models/base/file_names.h"
#include "models/ui/cost.h"
#include "models/ui/ngui_components.h"

namespace drydraw::unity {

namespace {

constexpr FileId kSourceScriptId{11500000};

/// NGUI 2.x used the same scripts, but sized its widgets by their transforms.
bool is_old_widget(const Component& component, YamlNode behaviour) {
  return component.is(ComponentKind::NguiWidget) && !behaviour["mWidth"] && behaviour["mPivot"] &&
         !behaviour["leftAnchor"];
}

}  // namespace

ScriptCatalog::ScriptCatalog(const GuidIndex& index, std::map<std::string, std::string> declared)
    : index_(index), declared_(std::move(declared)) {
  for (const KnownScript& script : known_scripts()) {
    by_guid_[Guid::parse(script.guid).value_or(Guid{})] = &script;
    if (script.dll_id != 0) by_dll_id_[FileId{script.dll_id}] = &script;
  }
}

std::string ScriptCatalog::name_of(AssetRef script, YamlNode behaviour) const {
  if (const std::string* path = script.id == kSourceScriptId ? index_.path_of(script.guid) : nullptr)
    return std::string(file_stem(*path));
  const std::string identifier = behaviour["m_EditorClassIdentifier"].text();
  return identifier.empty() ? "script " + script.guid.text() : identifier.substr(identifier.find_last_of(".:") + 1);
}

std::shared_ptr<Component> ScriptCatalog::as_declared(AssetRef script, const std::string& name,
                                                      YamlNode behaviour) const {
  if (declared_.empty()) return nullptr;
  auto found = declared_.find(name);
  if (found == declared_.end()) found = declared_.find(script.guid.text());
  if (found == declared_.end()) return nullptr;
  if (const KnownScript* like = find_known_script(found->second)) return like->make();
  if (!has_graphic_fields(behaviour)) return std::make_shared<OtherComponent>();
  auto graphic = std::make_shared<Graphic>();
  graphic->drawing = Graphic::Drawing::Nothing;
  return graphic;
}

std::shared_ptr<Component> ScriptCatalog::identify(YamlNode behaviour) const {
  const AssetRef script = behaviour["m_Script"].reference();
  const KnownScript* known = nullptr;
  if (const auto found = by_guid_.find(script.guid); found != by_guid_.end()) known = found->second;
  if (const auto found = by_dll_id_.find(script.id); found != by_dll_id_.end()) known = found->second;
  std::string name = known != nullptr ? std::string(known->name) : name_of(script, behaviour);

  std::shared_ptr<Component> component = as_declared(script, name, behaviour);
  if (!component) component = known != nullptr ? known->make() : identify_by_fields(behaviour, name);
  if (is_old_widget(*component, behaviour)) component = find_known_script("UISlicedSprite")->make();
  component->script = std::move(name);
  return component;
}

}  // namespace drydraw::unity
