#include "analyzer/unity/animation_assets.h"

#include "models/base/limits.h"
#include "models/base/strings.h"

namespace drydraw::unity {

namespace {

std::optional<Change> change_of(YamlNode curve) {
  const std::string attribute = lower_case(curve["attribute"].text());
  const auto class_id = ClassId{curve["classID"].whole(static_cast<int>(ClassId::MonoBehaviour))};
  const auto is_any = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(attribute, part); });
  };
  if (attribute == "m_isactive") return Change::Enable;
  if (class_id == ClassId::Transform || class_id == ClassId::RectTransform)
    return is_any({"sizedelta", "anchormin", "anchormax", "pivot"}) ? Change::Size : Change::Move;
  if (class_id == ClassId::CanvasGroup) return attribute == "m_alpha" ? std::optional(Change::Alpha) : std::nullopt;
  if (class_id != ClassId::MonoBehaviour && class_id != ClassId::Canvas) return std::nullopt;
  if (attribute == "m_enabled") return Change::Enable;
  if (class_id == ClassId::Canvas) return std::nullopt;
  if (attribute == "alpha" || attribute == "malpha" || attribute == "mcolor.a") return Change::Alpha;
  if (is_any({"width", "height", "size", "spacing", "padding"})) return Change::Size;
  return is_any({"sprite", "texture"}) ? Change::Sprite : Change::Color;
}

/// A number or a vector.
std::array<float, 5> numbers_of(YamlNode value) {
  return {value.number(), value["x"].number(), value["y"].number(), value["z"].number(), value["w"].number()};
}

/// Whether all its keys have one value, and it does not swing between them.
bool is_constant(YamlNode curve) {
  const YamlNode numbers = curve.at("curve.m_Curve");
  const YamlNode keys = numbers ? numbers : curve["curve"];
  const YamlNode first = keys.first()["value"];
  const auto is_flat = [](YamlNode slope) {
    return std::ranges::all_of(numbers_of(slope),
                               [](float part) { return part == 0 || std::abs(part) >= limits::kCoordinate; });
  };
  for (const YamlNode key : keys) {
    const YamlNode value = key["value"];
    if (numbers_of(value) != numbers_of(first) || value.reference({}) != first.reference({}) ||
        !is_flat(key["inSlope"]) || !is_flat(key["outSlope"]))
      return false;
  }
  return static_cast<bool>(first);
}

/// Whether any key of a transform's curve turns the object, or for a scale flips it. A rotation whose keys cannot be
/// read may.
bool turns(YamlNode curve, bool is_scale) {
  for (const YamlNode key : curve.at("curve.m_Curve")) {
    const YamlNode value = key["value"];
    const auto [low, high] =
        std::minmax({value.number(), value["x"].number(), value["y"].number(), is_scale ? 0 : value["z"].number()});
    if (low < 0 || (high > 0 && !is_scale)) return true;
  }
  return !is_scale && !curve.at("curve.m_Curve").first();
}

}  // namespace

Animation read_clip(YamlNode fields) {
  constexpr int kLoop = 2;
  constexpr int kPingPong = 4;
  Animation clip;
  const int wrap = fields["m_WrapMode"].whole();
  clip.loops = fields.at("m_AnimationClipSettings.m_LoopTime").flag() || wrap == kLoop || wrap == kPingPong;
  std::set<AnimationBinding> bindings;
  for (const std::string_view list : {"m_RotationCurves", "m_EulerCurves", "m_PositionCurves", "m_ScaleCurves"}) {
    for (const YamlNode curve : fields[list])
      bindings.insert({curve["path"].text(), Change::Move,
                       list != "m_PositionCurves" && turns(curve, list == "m_ScaleCurves"), is_constant(curve)});
  }
  for (const YamlNode curve : fields["m_CompressedRotationCurves"])
    bindings.insert({curve["m_Path"].text(), Change::Move, true});
  for (const std::string_view list : {"m_FloatCurves", "m_PPtrCurves"}) {
    for (const YamlNode curve : fields[list]) {
      const std::optional<Change> change = change_of(curve);
      const std::string_view attribute = curve["attribute"].raw();
      const bool is_scale = contains(attribute, "Scale");
      const bool may_turn =
          change == Change::Move && (is_scale || contains(attribute, "Euler") || contains(attribute, "Rotation"));
      const bool of_component = attribute == "m_Enabled" && ClassId{curve["classID"].whole()} != ClassId::Canvas;
      if (change)
        bindings.insert(
            {curve["path"].text(), *change, may_turn && turns(curve, is_scale), is_constant(curve), of_component});
    }
  }
  clip.bindings.assign(bindings.begin(), bindings.end());
  return clip;
}

Animation read_override_controller(YamlNode fields, Guid own) {
  Animation controller;
  controller.overridden_controller = fields["m_Controller"].reference(own);
  for (const YamlNode pair : fields["m_Clips"])
    controller.overrides.emplace_back(pair["m_OriginalClip"].reference(own), pair["m_OverrideClip"].reference(own));
  return controller;
}

void ControllerReader::add(const UnityObject& object, YamlNode fields) {
  const auto lead = [&](YamlNode reference, bool is_motion = false) {
    const AssetRef target = reference.reference(own_);
    if (target) leads_to_[object.id].push_back(target);
    if (target && is_motion) motions_.insert(target);
  };
  switch (object.class_id) {
    case ClassId::AnimatorController:
      controllers_.push_back(object.id);
      for (const YamlNode layer : fields["m_AnimatorLayers"]) lead(layer["m_StateMachine"]);
      break;
    case ClassId::AnimatorStateMachine:
      lead(fields["m_DefaultState"]);
      break;
    case ClassId::AnimatorState:
      lead(fields["m_Motion"], true);
      for (const YamlNode transition : fields["m_Transitions"]) lead(transition);
      break;
    case ClassId::AnimatorTransition:
      if (!fields["m_Conditions"].first()) lead(fields["m_DstState"]);
      break;
    case ClassId::BlendTree:
      for (const YamlNode child : fields["m_Childs"]) lead(child["m_Motion"], true);
      break;
    default:
      break;
  }
}

std::set<AssetRef> ControllerReader::reached_by_itself(FileId controller) const {
  std::set<AssetRef> reached;
  std::vector<FileId> waiting{controller};
  while (!waiting.empty()) {
    const auto found = leads_to_.find(waiting.back());
    waiting.pop_back();
    if (found == leads_to_.end()) continue;
    for (const AssetRef next : found->second) {
      if (reached.insert(next).second && next.guid == own_) waiting.push_back(next.id);
    }
  }
  return reached;
}

std::map<FileId, Animation> ControllerReader::finish() const {
  std::map<FileId, Animation> result;
  for (const FileId id : controllers_) {
    const std::set<AssetRef> reached = reached_by_itself(id);
    Animation& controller = result[id];
    for (const AssetRef motion : motions_) {
      const bool is_blend_tree = motion.guid == own_ && leads_to_.contains(motion.id);
      if (!is_blend_tree) controller.clips.push_back({motion, reached.contains(motion)});
    }
  }
  return result;
}

}  // namespace drydraw::unity
