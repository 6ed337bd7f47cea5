#pragma once

#include <span>

#include "models/ui/component.h"

namespace drydraw::unity {

/// A script of uGUI, TextMeshPro, NGUI or a well-known plug-in. Most are in no checkout.
struct KnownScript {
  std::string_view name;
  std::string_view guid;
  /// Its file id when compiled into a DLL; 0 when not known.
  int dll_id;
  std::shared_ptr<Component> (*make)();
};

std::span<const KnownScript> known_scripts();
/// Null when there is none.
const KnownScript* find_known_script(std::string_view name);

}  // namespace drydraw::unity
