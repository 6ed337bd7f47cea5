#pragma once

#include "models/ui/assets.h"

namespace drydraw {

/// Compressed formats that a GPU supports or lacks together.
enum class Codec { None, Etc1, Etc2, Astc, AstcHdr, Pvrtc, Dxt, Bptc, Atc };

struct Device {
  std::string name;
  std::string description;
  Platform platform = Platform::Android;
  std::vector<Codec> codecs;
  int max_texture_size = 16384;
  PixelSize resolution{1920, 1080};
  /// 0 when unknown, as Unity reports it.
  float dpi = 0;
  /// That of the player that runs on it.
  EditorVersion editor;

  bool supports(Codec codec) const { return codec == Codec::None || std::ranges::find(codecs, codec) != codecs.end(); }
  bool is_mobile() const { return platform == Platform::Android || platform == Platform::Ios; }
};

}  // namespace drydraw
