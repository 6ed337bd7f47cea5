#include "analyzer/unity/known_scripts.h"

#include "analyzer/source/concurrency.h"
#include "models/ui/cost.h"
#include "models/ui/ngui_components.h"

namespace drydraw::unity {

namespace {

using Made = std::shared_ptr<Component>;
using Effect = Unmodelled::Effect;

template <class T>
Made make() {
  return std::make_shared<T>();
}

/// A T with one member set.
template <class T, auto Member, auto Value>
Made make_with() {
  auto component = std::make_shared<T>();
  (*component).*Member = Value;
  return component;
}

template <Change What, Motion::Style How = Motion::Style::Once, bool kTurns = false>
Made motion() {
  auto component = std::make_shared<Motion>();
  component->change = What;
  component->style = How;
  component->turns = kTurns;
  return component;
}

template <Effect What>
Made unmodelled() {
  return make_with<Unmodelled, &Unmodelled::effect, What>();
}

constexpr auto kOnInput = Motion::Style::OnInput;

constexpr std::array kKnownScripts = std::to_array<KnownScript>({
    {"Image", "fe87c0e1cc204ed48ad3b37840f39efc", -765806418, make<Image>},
    {"RawImage", "1344c3c82d62a2a41a3576d8abb8e3ea", -98529514, make<RawImage>},
    {"Text", "5f7201a12d95ffc409449d95f23cf332", 708705254, make<Text>},
    {"Mask", "31a19414c41e5ae4aae2af33fee712f6", -1200242548, make<Mask>},
    {"RectMask2D", "3312d7739989d2b4e91e6319e9a96d76", -146154839, make<RectMask>},
    {"Shadow", "cfabb0440166ab443bba8876756fdfa9", 1573420865, make<MeshEffect>},
    {"Outline", "e19747de3f5aca642ab2be37e372fb86", -900027084, make_with<MeshEffect, &MeshEffect::outline, true>},
    {"CanvasScaler", "0cd44c1031e13a943bb63640046fad76", 1980459831, make<CanvasScaler>},
    {"GraphicRaycaster", "dc42784cf147c0c48a680349fa168899", 1301386320, make<Raycaster>},
    {"HorizontalLayoutGroup", "30649d3a9faa99c48a7b1166b86bf2a0", -405508275, make<LinearGroup>},
    {"VerticalLayoutGroup", "59f8146938fff824cb5fd77236b75775", 1297475563,
     make_with<LinearGroup, &LinearGroup::direction, Vertical>},
    {"GridLayoutGroup", "8a8695521f0d02e499659fee002a26c2", -2095666955, make<GridGroup>},
    {"LayoutElement", "306cc8c2b49d7114eaa3623786fc2126", 1679637790, make<LayoutElement>},
    {"ContentSizeFitter", "3245ec927659c4140ac4f8d17403cc18", 1741964061, make<ContentSizeFitter>},
    {"AspectRatioFitter", "86710e43de46f6f4bac7c8e50813a599", -1254083943, make<AspectRatioFitter>},
    {"Selectable", "7a98125502f715b4b83cfb77b434e436", -234403039, make<Selectable>},
    {"Button", "4e29b1a8efbd4b44bb3f3716e73f07ff", 1392445389, make<Selectable>},
    {"Toggle", "9085046f02f69544eb97fd06b6048fe2", 2109663825, make<Toggle>},
    {"Slider", "67db9e8f0e2ae9c40bc1e2b64352a6b4", -113659843, make<Slider>},
    {"Scrollbar", "2a4db7a114972834c8e4117be1d82ba3", -2061169968, make<Scrollbar>},
    {"ScrollRect", "1aa08ab6e0800fa44ae55d278d1423e3", 1367256648, make<ScrollRect>},
    {"Dropdown", "0d0b652f32a2cc243917e4028fa0f046", 853051423, make<Dropdown>},
    {"InputField", "d199490a83bb2b844b9695cbf13b01ef", 575553740, make<InputField>},
    {"EventSystem", "76c392e42b5098c458856cdf6ecaaaa1", -619905303, make<EventSystem>},
    {"EventTrigger", "d0b148fe25e99eb48b9724523833bab1", -1862395651, make<EventHandler>},
    {"TextMeshProUGUI", "f4688fdb7df04437aeb418b961361dc5", 1453722849, make<TmpText>},
    {"TextMeshPro", "9541d86e2fd84c1d9990edf0852d74ab", -806885394, make<OtherComponent>},
    // Sub-meshes are derived from the text, so a saved one must not draw a second time.
    {"TMP_SubMeshUI", "058cba836c1846c3aa1c5fd2e28aea77", 1908110080,
     make_with<Graphic, &Graphic::drawing, Graphic::Drawing::Nothing>},
    {"TMP_SelectionCaret", "ca819640f53b48919bf7774744f7f15e", 1399189036,
     make_with<Graphic, &Graphic::drawing, Graphic::Drawing::Nothing>},
    {"TMP_InputField", "2da0c512f12947e489f739169773d7ca", -1620774994, make<InputField>},
    {"TMP_Dropdown", "7b743370ac3e4ec2a1668f5455a8ef8a", 1148083418, make<Dropdown>},
    {"SoftMask", "385b7d1277b6c4007a84c065696e0f8c", 0, unmodelled<Effect::SubtreeMaterials>},
    {"UIParticle", "16f0b0b6d0b7542bfbd20a3e05b04ff1", 0, make<Graphic>},
    {"UIRoot", "2c5ecb5660b11414fb042fb826e03b73", -369096700, make<NguiRoot>},
    {"UIPanel", "ae942c9068183dc40a9d01f648273726", -1267949273, make<NguiPanel>},
    {"UIWidget", "858a20c1b21a3f94bb5b2d3b901c9aaf", 1081976006, make<NguiWidget>},
    {"UISprite", "1b3dc54f924693f41b5cbecb267e647a", 345385021, make<NguiSprite>},
    {"UI2DSprite", "e96b31ce75e592f45a1cff563a4869db", -470514442, make<NguiSprite2D>},
    {"UITexture", "d5c5ca47aa5c01740810b7c66662099f", -1019752268, make<NguiTexture>},
    {"UILabel", "e9d0b5f3bbe925a408bd595c79d0bf63", 1348251788, make<NguiLabel>},
    {"UISlicedSprite", "9d33c6354b54fb847b16b36e1391868d", 0, unmodelled<Effect::OldNgui>},
    {"UITiledSprite", "a62f3996954ef684696c03244a67ace1", 0, unmodelled<Effect::OldNgui>},
    {"UIFilledSprite", "4b12228fcbd9f7c4ab404413a6be97f2", 0, unmodelled<Effect::OldNgui>},
    {"UIScrollView", "d81807633ea807d4c8e3fff7e10c6000", 153073394, make<NguiScrollView>},
    {"UIGrid", "07c4de3b4b6fe9045b059ee627c100df", 1879033242, make<NguiGrid>},
    {"UITable", "66ca9c6e5cbd4544ab22016a27d817a4", 1058258067, make<NguiTable>},
    {"UIAnchor", "c8077b76001d36d489868d20d28bddb9", -1924787031, make<NguiSideAnchor>},
    {"UIStretch", "94b5bd8d2e1bcbe4580036799fb6ca41", 0, unmodelled<Effect::ChildLayout>},
    {"TweenAlpha", "9e2747e3775af504da1a4d5a46c5a1ce", -1254430731, motion<Change::Alpha>},
    {"TweenColor", "cfa4a4a103e4fed43a7e9e9df4a6915c", 1485474153, motion<Change::Color>},
    {"TweenPosition", "3d166255cacf07b4292b8402b3ddefc5", 864754155, motion<Change::Move>},
    {"TweenRotation", "04d1b7c9e9a19a24ab67123a43c6544b", 1297798937, motion<Change::Move, Motion::Style::Once, true>},
    {"TweenScale", "75e7459110b9666449485c40f25362a5", 2054053621, motion<Change::Move>},
    {"TweenTransform", "1d805c79a1ab11643bfd9d91e10c195a", -1536333838,
     motion<Change::Move, Motion::Style::Once, true>},
    {"TweenWidth", "0fe5d396737f89f4ea1534bc147cad2e", -341789877, motion<Change::Size>},
    {"TweenHeight", "66a6ab21c5f860946ade65b47cc0270b", 172359517, motion<Change::Size>},
    {"TweenFill", "6ba7f59a1f412544f85ac3e66f0b5227", -302222499, motion<Change::Color>},
    {"TweenLetters", "49c8ea27ad4a61946bf9a14121002ada", 142542387, motion<Change::Text>},
    {"TypewriterEffect", "e5e1210a659c71f49b09ec14c4d40e77", 1622922484, motion<Change::Text>},
    {"UISpriteAnimation", "df9bfb5c080dac24cbbc6c9f595ed413", 28548901, motion<Change::Sprite, Motion::Style::Loop>},
    {"UI2DSpriteAnimation", "6f945d2f8b430a140a60224c850dbbdb", -1571971309,
     motion<Change::Sprite, Motion::Style::Loop>},
    {"UIButton", "1fdca5042b1d12a4890ec1bd4f04290d", -57426510, motion<Change::Color, kOnInput>},
    {"UIToggle", "446d504799d99174383957fca80713c8", 910796089, motion<Change::Alpha, kOnInput>},
    {"UISlider", "6c20815eb3063c24290a61b7020a1836", -558937122, motion<Change::Size, kOnInput>},
    {"UIScrollBar", "3c8d596c16f05d949922ef16347e4cc9", -230844932, motion<Change::Size, kOnInput>},
    {"UIProgressBar", "9b202fea542cfac43b87ef5b4ebda358", 0, motion<Change::Size, kOnInput>},
    {"UIDragObject", "b90fc8427bee38c478f5b2f6f0ae9580", 0, motion<Change::Move, kOnInput>},
    {"UIDragDropItem", "9d9ee9adcf574fc42857acfaad9fb89e", 0, motion<Change::Move, kOnInput>},
    {"UIDragResize", "5e85fff0758f722468e15bd6605b5173", 0, motion<Change::Size, kOnInput>},
    {"UIButtonScale", "5c041f61e4a9fbf4e830210f5d933ece", 0, motion<Change::Move, kOnInput>},
    {"UIButtonOffset", "10616d4ce51c5994086c006a7c1189e3", 0, motion<Change::Move, kOnInput>},
    {"UIButtonRotation", "3f23d9cb4e13584439c9f9ddeed5e512", 0, motion<Change::Move, kOnInput, true>},
    {"UIInput", "ac5060295fbd39b4a88d20d0c83d925e", 868711766, motion<Change::Text, kOnInput>},
});

}  // namespace

std::span<const KnownScript> known_scripts() { return kKnownScripts; }

const KnownScript* find_known_script(std::string_view name) {
  const auto found = std::ranges::find(kKnownScripts, name, &KnownScript::name);
  return found == kKnownScripts.end() ? nullptr : &*found;
}

}  // namespace drydraw::unity
