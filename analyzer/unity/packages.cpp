#include <nlohmann/json.hpp>

#include "analyzer/unity/project_settings.h"

namespace drydraw::unity {

bool lacks_third_party_packages(const Project& project) {
  nlohmann::json dependencies;
  try {
    dependencies =
        nlohmann::json::parse(project.source().read("Packages/manifest.json").value_or("{}"), nullptr, true, true)
            .value("dependencies", nlohmann::json::object());
  } catch (const std::exception&) {
    return true;  // The GUID index reports the manifest as unreadable.
  }
  const std::vector<std::string>& assets = project.index().assets();
  const auto has_files_at = [&](const std::string& prefix) {
    const auto found = std::ranges::lower_bound(assets, prefix);
    return found != assets.end() && found->starts_with(prefix);
  };
  for (const auto& entry : dependencies.items()) {
    const std::string& name = entry.key();
    const bool local = entry.value().is_string() && entry.value().get<std::string>().starts_with("file:");
    if (!name.starts_with("com.unity.") && !local && !has_files_at("Packages/" + name + '/') &&
        !has_files_at("Library/PackageCache/" + name + '@'))
      return true;
  }
  return false;
}

}  // namespace drydraw::unity
