#include "models/base/flat_map.h"
#include "models/rebuild/rebuild.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rebuild {

namespace {

using When = Mover::When;

class MoverFinder {
 public:
  MoverFinder(const Stage& stage, const Layout* layout) : stage_(stage), screen_(stage.screen), layout_(layout) {}

  std::vector<Mover> find() {
    for (ElementId id = 0; id < screen_.size(); ++id) {
      if (!is_active(id)) continue;
      for (const auto& component : screen_[id].components) {
        if (const auto* motion = component->as<Motion>()) add_motion(id, *motion);
        if (!component->enabled && layout_ != nullptr) continue;
        if (const auto* animator = component->as<Animator>(); animator != nullptr) add_animator(id, *animator);
        add_control(id, *component);
      }
    }
    std::ranges::stable_sort(movers_, {}, &Mover::when);
    return std::move(movers_);
  }

 private:
  bool is_active(ElementId id) const { return layout_ == nullptr || (*layout_)[id].active; }

  void add(ElementId id, Change change, When when, const std::string& cause, bool turns = false,
           bool of_component = false) {
    const int kind = static_cast<int>(change) << 8U | static_cast<int>(when) << 2U |
                     static_cast<int>(of_component) << 1U | static_cast<int>(turns);
    if (id != kNoElement && is_active(id) && seen_.insert(std::int64_t{id} << 16U | kind).second)
      movers_.push_back({id, change, when, cause, turns, of_component});
  }

  /// A tween of colour or alpha drives what is on its own object, or else the first one below it.
  ElementId tinted_by(ElementId id, Change change) const {
    for (ElementId inner = id; inner < screen_[id].end; ++inner) {
      const Element& element = screen_[inner];
      if (element.has<NguiWidget>() || element.has<Graphic>() ||
          (change == Change::Alpha && (element.has<NguiPanel>() || element.has<CanvasGroup>())))
        return inner;
    }
    return id;
  }

  void add_motion(ElementId id, const Motion& motion) {
    ElementId target = motion.target ? stage_.links.follow(id, motion.target) : id;
    if (target == id && (motion.change == Change::Color || motion.change == Change::Alpha))
      target = tinted_by(id, motion.change);
    const bool repeats = motion.style != Motion::Style::Once || motion.loops < 0;
    // A disabled tween waits for something to play it.
    const bool waits = !motion.enabled || !motion.plays_automatically || motion.style == Motion::Style::OnInput;
    const When when = repeats ? When::EveryFrame : When::Once;
    add(target, motion.change, waits ? When::OnInput : when, motion.script, motion.turns);
    add(stage_.links.follow(id, motion.thumb), Change::Move, When::OnInput, motion.script);
  }

  void add_control(ElementId id, const Component& control) {
    const auto on_input = [&](const Link& part, Change change) {
      add(stage_.links.follow(id, part), change, When::OnInput, control.script);
    };
    if (control.is(ComponentKind::NguiScrollView)) add(id, Change::Move, When::OnInput, control.script);
    if (const auto* scroll = control.as<ScrollRect>()) on_input(scroll->content, Change::Move);
    if (const auto* bar = control.as<Scrollbar>()) on_input(bar->handle, Change::Size);
    if (const auto* field = control.as<InputField>()) on_input(field->text, Change::Text);
    if (const auto* toggle = control.as<Toggle>()) on_input(toggle->checkmark, Change::Alpha);
    if (const auto* slider = control.as<Slider>()) {
      on_input(slider->fill, Change::Size);
      on_input(slider->handle, Change::Move);
    }
    if (const auto* selectable = control.as<Selectable>()) {
      if (selectable->transition == Selectable::Transition::ColorTint)
        on_input(selectable->target_graphic, Change::Alpha);
      if (selectable->transition == Selectable::Transition::SpriteSwap)
        on_input(selectable->target_graphic, Change::Sprite);
    }
  }

  const Animation& load(AssetRef ref, ElementId id) const {
    const Animation& animation = stage_.assets.animation(ref);
    if (animation.missing) stage_.notes.missing("the animation", ref, id);
    return animation;
  }

  /// The clips of a controller, with the overrides of any override controllers applied.
  std::vector<ClipUse> clips_of(AssetRef ref, ElementId id, int depth = 0) const {
    constexpr int kDeepestOverride = 8;
    const Animation& animation = load(ref, id);
    if (!animation.overridden_controller)
      return animation.clips.empty() ? std::vector<ClipUse>{{ref, true}} : animation.clips;
    std::vector<ClipUse> clips =
        depth < kDeepestOverride ? clips_of(animation.overridden_controller, id, depth + 1) : std::vector<ClipUse>{};
    for (ClipUse& use : clips) {
      const auto found = std::ranges::find(animation.overrides, use.clip, &std::pair<AssetRef, AssetRef>::first);
      if (found != animation.overrides.end() && found->second) use.clip = found->second;
    }
    return clips;
  }

  ElementId descendant(ElementId id, std::string_view path) const {
    while (!path.empty() && id != kNoElement) {
      const std::string_view name = path.substr(0, path.find('/'));
      path.remove_prefix(std::min(path.size(), name.size() + 1));
      ElementId child = id + 1;
      while (child < screen_[id].end && screen_[child].name != name) child = screen_[child].end;
      id = child < screen_[id].end ? child : kNoElement;
    }
    return id;
  }

  void add_animator(ElementId id, const Animator& animator) {
    constexpr FileId kClipId{7400000};
    std::vector<ClipUse> clips = animator.animation ? clips_of(animator.animation, id) : std::vector<ClipUse>{};
    // A legacy Animation lists the other clips that scripts can play.
    for (const HeldAsset& held : animator.held) {
      if (held.asset.id == kClipId && held.asset != animator.animation) clips.push_back({held.asset, false});
    }
    for (const ClipUse& use : clips) {
      const Animation& clip = load(use.clip, id);

      const std::string cause = "clip " + clip.name;
      for (const AnimationBinding& binding : clip.bindings) {
        // Unity ignores a value that is set to what it was.
        const When when = clip.loops && !binding.constant ? When::EveryFrame : When::Once;
        add(descendant(id, binding.path), binding.change,
            use.plays_by_itself && animator.plays_automatically ? when : When::OnInput, cause, binding.turns,
            binding.of_component);
      }
    }
  }

  const Stage& stage_;
  const Screen& screen_;
  const Layout* layout_;
  FlatSet<std::int64_t> seen_;
  std::vector<Mover> movers_;
};

}  // namespace

std::vector<Mover> find_movers(const Stage& stage, const Layout* layout) { return MoverFinder(stage, layout).find(); }

}  // namespace drydraw::rebuild
