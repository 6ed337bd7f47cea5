#include "analyzer/unity/asset_readers.h"
#include "models/ui/builtins.h"

namespace drydraw::unity {

namespace {

using Properties = std::map<std::string_view, YamlNode>;

/// Unity has written these as `- name: value`, as `first` and `second` pairs, and as repeated `data` keys.
Properties properties_of(YamlNode list) {
  Properties properties;
  for (const YamlNode entry : list) {
    const YamlNode name = entry["first"]["name"];
    properties[name ? name.raw() : entry.first().key()] = name ? entry["second"] : entry.first();
  }
  return properties;
}

bool has_keyword(YamlNode fields, std::string_view keyword) {
  for (const YamlNode valid : fields["m_ValidKeywords"]) {
    if (valid.raw() == keyword) return true;
  }
  return contains(fields["m_ShaderKeywords"].raw(), keyword);
}

/// How far outlines, glows and underlays reach from a glyph, as a share of the distance field's range.
float effect_reach(YamlNode fields, Properties& floats) {
  const auto value = [&](std::string_view name) { return floats[name].number(); };
  const float dilate = value("_FaceDilate") * value("_ScaleRatioA");
  float reach = dilate + (value("_OutlineWidth") + value("_OutlineSoftness")) * value("_ScaleRatioA");
  if (has_keyword(fields, "GLOW_ON"))
    reach = std::max(reach, dilate + (value("_GlowOffset") + value("_GlowOuter")) * value("_ScaleRatioB"));
  if (has_keyword(fields, "UNDERLAY_ON")) {
    const float offset = std::max(std::abs(value("_UnderlayOffsetX")), std::abs(value("_UnderlayOffsetY")));
    reach = std::max(reach,
                     dilate + (value("_UnderlayDilate") + value("_UnderlaySoftness") + offset) * value("_ScaleRatioC"));
  }
  return std::clamp(reach, 0.0F, 1.0F);
}

}  // namespace

Material read_material(YamlNode fields, Guid own) {
  constexpr FileId kUiDefaultShader{10770};
  Material material;
  material.shader = fields["m_Shader"].reference(own);
  material.main_texture =
      properties_of(fields.at("m_SavedProperties.m_TexEnvs"))["_MainTex"]["m_Texture"].reference(own);
  Properties floats = properties_of(fields.at("m_SavedProperties.m_Floats"));
  // A material saves every property of its shader, so one with other floats and no stencil has none.
  const bool is_default = is_builtin(material.shader.guid) && material.shader.id == kUiDefaultShader;
  material.has_stencil = floats.empty() || floats.contains("_Stencil") || is_default;
  material.reads_clip_rect = is_default || properties_of(fields.at("m_SavedProperties.m_Colors")).contains("_ClipRect");
  if (const float range = floats["_GradientScale"].number(); range > 0) {
    material.glyph_padding = effect_reach(fields, floats) * range + 1.25F;
    material.extra_glyph_padding = range + 1.25F;
  }
  return material;
}

}  // namespace drydraw::unity
