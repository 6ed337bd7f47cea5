#pragma once

#include "analyzer/config/lint_config.h"
#include "models/textures/policy.h"
#include "models/ui/device.h"

namespace drydraw::config {

constexpr std::string_view kConfigFile = "drydraw.yaml";

/// Prefabs and edits that make one state of the game.
struct DeclaredScreen {
  std::string name;
  std::vector<std::string> prefabs;
  Edits edits;
  int line = 0;
};

/// The user's word that a script changes some objects on every frame.
struct MovingMark {
  /// One of the two.
  std::string path;
  std::string script;
  Change change = Change::Move;
};

/// drydraw.yaml. Each section has a reader in a file of its own, and a row in config.cpp.
struct Config {
  /// The default device.
  std::string device;
  std::vector<Device> devices;
  /// Not analysed, though other files can still refer to them.
  std::vector<std::string> exclude;
  /// From a script's class name or GUID to what it behaves like.
  std::map<std::string, std::string> scripts;
  std::vector<MovingMark> moving;
  std::optional<double> microseconds_per_vertex;
  std::vector<DeclaredScreen> screens;
  textures::ImportPolicy import_policy;
  LintConfig lint;
};

std::vector<std::string_view> config_keys();
/// Throws InputError.
Config read_config(const std::string& text);

}  // namespace drydraw::config
