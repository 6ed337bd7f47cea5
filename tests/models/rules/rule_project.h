#pragma once

#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw::rules {

/// A project of guilty and innocent screens for one rule.
class RuleProject : public TempProject {
 public:
  using Id = PrefabWriter::Id;

  RuleProject();
  /// Writes `Assets/NAME.prefab`, or a scene when the name ends in `.unity`. `build` gets an overlay Canvas.
  void ugui(const std::string& name, const std::function<void(PrefabWriter&, Id)>& build) const;
  /// The same under a UIPanel.
  void ngui(const std::string& name, const std::function<void(PrefabWriter&, Id)>& build) const;
  /// `Assets/NAME.png`, with `format` forced on Android. Returns its path.
  std::string picture(const std::string& name, PixelSize size, std::string_view settings = "", int format = -1,
                      bool alpha = true) const;
  void atlas(const std::string& name, const std::vector<std::string>& sprites, int max_size = 2048) const;
  /// `Assets/NAME.asset`, with the square sprites `a` and `b`. Returns a reference to it.
  std::string ngui_atlas(const std::string& name, int texture_side = 64, int sprite_side = 32) const;
  /// A controller whose only clip has `curves`. Returns a reference to it.
  std::string controller(const std::string& name, std::string_view curves) const;

  std::vector<Finding> findings() const;
  /// Expects the rule to report all files named Guilty... and no others, with savings that `whatif` confirms.
  /// Returns its findings.
  std::vector<Finding> expect_only_guilty(std::string_view rule) const;

  void configure(std::string_view yaml) const { write("drydraw.yaml", yaml); }
};

/// Feeds the edits to `whatif`.
void expect_saving(const TempProject& project, const std::string& file, const Json& edits, const Json& saving);
PrefabWriter::Id ngui_sprite(PrefabWriter& prefab, PrefabWriter::Id parent, std::string_view name, Vec2 position,
                             const std::string& atlas, const std::string& fields = "");
/// The id of a component's object in the form that links take.
inline std::string transform_ref(PrefabWriter::Id id) { return local_ref(id + 1); }

}  // namespace drydraw::rules
