#pragma once

#include <map>
#include <unordered_map>

#include "analyzer/unity/guid_index.h"
#include "analyzer/unity/known_scripts.h"
#include "analyzer/unity/yaml.h"

namespace drydraw::unity {

/// In the configuration, a script that neither draws nor changes what is drawn.
constexpr std::string_view kHarmlessScript = "nothing";

/// Tells what a MonoBehaviour is: by the user's word, its GUID, its DLL id, or else its fields.
class ScriptCatalog {
 public:
  /// `declared` goes from a class name or GUID to a known script's name, or to kHarmlessScript.
  ScriptCatalog(const GuidIndex& index, std::map<std::string, std::string> declared);

  /// A component of the right kind, with its script's name and default values.
  std::shared_ptr<Component> identify(YamlNode behaviour) const;

 private:
  std::string name_of(AssetRef script, YamlNode behaviour) const;
  std::shared_ptr<Component> as_declared(AssetRef script, const std::string& name, YamlNode behaviour) const;

  const GuidIndex& index_;
  std::map<std::string, std::string> declared_;
  std::unordered_map<Guid, const KnownScript*> by_guid_;
  std::unordered_map<FileId, const KnownScript*> by_dll_id_;
};

}  // namespace drydraw::unity
