#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "analyzer/writeback/unity_text.h"
#include "tests/support/fix_support.h"

namespace drydraw::writeback {

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Id = PrefabWriter::Id;

constexpr const char* kRow = "Assets/Row.prefab";
constexpr const char* kList = "Assets/List.prefab";
constexpr const char* kScene = "Assets/Main.unity";

/// Row is Icon and a masking View with a Label. List is a Title, and takes Rows.
class StructuralEdits : public testing::Test {
 protected:
  StructuralEdits() {
    project.add_sprite("Assets/a.png");
    row.text(view, "Label", {{0, 0}, {90, 40}}, "Hi");
    save();
  }

  void save() {
    project.add_asset(kRow, row.str());
    project.add_asset(kList, list.str());
    project.add_asset(kScene, list.str());
  }

  void apply(const std::string& file, const std::string& edits) const {
    const RunResult result = project.run({"whatif", file, "--edit", edits, "--apply"});
    ASSERT_EQ(result.exit_code, 0) << edits << '\n' << result.err;
    const std::string text = project.read(file);
    const UnityText objects(text);
    for (std::size_t at = text.find("{fileID: "); at != std::string::npos; at = text.find("{fileID: ", at + 1)) {
      const std::string reference = text.substr(at, text.find('}', at) - at);
      const FileId id = listed_id(YamlText(reference));
      EXPECT_TRUE(id == FileId::None || reference.find("guid") != std::string::npos || objects.has(id))
          << edits << reference;
    }
  }

  /// The reason. Nothing may have changed.
  std::string refusal(const std::string& file, const std::string& edits) const {
    const std::string before = project.read(file);
    const RunResult result = project.run({"whatif", file, "--edit", edits, "--apply"});
    EXPECT_EQ(result.exit_code, 2) << edits;
    EXPECT_EQ(project.read(file), before);
    return result.err;
  }

  void add_row(const std::string& file, const std::string& parent = "List") const {
    apply(file, fmt::format("fill: {{parent: {}, prefab: {}, count: 1}}", parent, kRow));
  }

  /// The names, in order.
  std::vector<std::string> children(const std::string& file, const std::string& parent) const {
    const Json screen = project.screen(file);
    std::vector<std::string> names;
    for (const Json& element : screen.at("elements")) {
      const std::string path = element.at("path");
      if (path.starts_with(parent) && path.find('/', parent.size()) == std::string::npos)
        names.push_back(path.substr(parent.size()));
    }
    return names;
  }

  TempProject project;
  PrefabWriter row;
  Id row_root = row.rect(PrefabWriter::kRoot, "Row", {{0, 100}, {300, 50}});
  Id icon = row.image(row_root, "Icon", {{0, 0}, {50, 50}}, "Assets/a.png");
  Id view = row.image(row_root, "View", {{100, 0}, {100, 50}});
  Id mask = row.script(view, "Mask");
  PrefabWriter list;
  Id list_root = list.rect(PrefabWriter::kRoot, "List", {{0, 0}, {800, 600}});
  Id title = list.text(list_root, "Title", {{0, 0}, {200, 50}}, "Title");
};

TEST_F(StructuralEdits, ADeletionTakesOnlyTheObjectAndAllItsComponents) {
  const std::string without = row.str();
  const Id extra = row.image(row_root, "Extra", {{0, 0}, {10, 10}});
  row.native(row.object(extra, "Body"), 54, "Rigidbody");
  save();
  apply(kRow, "remove: Row/Extra");
  EXPECT_EQ(project.read(kRow), without);
}

TEST_F(StructuralEdits, AddingInstancesAndDeletingThemGivesTheFileBack) {
  apply(kList,
        "[{fill: {parent: List, prefab: Assets/Row.prefab, count: 3}}, {hide: 'List/Row[1]/Icon'}, {isolate: "
        "List/Row/View}]");
  EXPECT_THAT(children(kList, "List/"), ElementsAre("Title", "Row", "Row[1]", "Row[2]"));
  EXPECT_THAT(children(kList, "List/Row[1]/"), ElementsAre("View"));
  apply(kList, "remove: List/Row*");
  EXPECT_EQ(project.read(kList), list.str());
}

TEST_F(StructuralEdits, AnOldEditorNestsPrefabsOnlyInScenes) {
  use_editor(project, "2017.4.1f1");
  EXPECT_THAT(refusal(kList, "fill: {parent: List, prefab: Assets/Row.prefab, count: 1}"),
              HasSubstr("before Unity 2018.3"));
  add_row(kScene);
  apply(kScene, "rect-mask: List/Row/View");
  EXPECT_THAT(project.read(kScene),
              AllOf(HasSubstr("m_ParentPrefab: "), HasSubstr(" stripped\nGameObject:\n  m_PrefabParentObject: "),
                    Not(HasSubstr("m_PrefabInstance"))));
}

TEST_F(StructuralEdits, ComponentsOfAnInstanceAreSwappedInItsEditorsForm) {
  for (const std::string editor : {"2019.4.1f1", "2022.3.1f1"}) {
    use_editor(project, editor);
    save();
    add_row(kList);
    const int calls = calls_of(project, kList);
    apply(kList, "rect-mask: List/Row/View");
    EXPECT_LT(calls_of(project, kList), calls);
    const std::string text = project.read(kList);
    EXPECT_THAT(text, HasSubstr("m_RemovedComponents:\n    - " + ref_to(kRow, mask)));
    EXPECT_EQ(text.find("- targetCorrespondingSourceObject: " + ref_to(kRow, view)) != std::string::npos,
              editor > "2022");
    apply(kList, "remove-mask: List/Row/View");
    EXPECT_THAT(project.read(kList), Not(HasSubstr("addedObject")));
    EXPECT_EQ(project.read(kRow), row.str());
  }
}

TEST_F(StructuralEdits, AnInstanceLosesAnObjectFrom2022On) {
  use_editor(project, "2021.3.1f1");
  add_row(kList);
  apply(kList, "[{isolate: List/Row/View}, {reparent: {path: List/Title, parent: List/Row}}]");
  EXPECT_THAT(refusal(kList, "remove: List/Row/Icon"), HasSubstr("before Unity 2022.2"));
  use_editor(project, "2022.3.1f1");
  apply(kList, "remove: List/Row/Icon");
  EXPECT_THAT(children(kList, "List/Row/"), ElementsAre("View", "Title"));
  EXPECT_THAT(project.read(kList),
              AllOf(HasSubstr("m_Modification:\n    serializedVersion: 3\n"),
                    HasSubstr("m_RemovedGameObjects:\n    - " + ref_to(kRow, icon)),
                    HasSubstr("addedObject: " + local_ref(title + 1)),
                    HasSubstr("m_AddedComponents:\n    - targetCorrespondingSourceObject: " + ref_to(kRow, view))));
  apply(kList, "remove: List/Row/View");
  EXPECT_THAT(project.read(kList), AllOf(HasSubstr("m_AddedComponents: []"), Not(HasSubstr("Canvas:"))));
}

TEST_F(StructuralEdits, AddedChildrenGoAmongAnInstancesOwnFrom2022On) {
  use_editor(project, "2021.3.1f1");
  add_row(kList);
  EXPECT_THAT(refusal(kList, "spacer: List/Row/View"), HasSubstr("before Unity 2022.2"));
  use_editor(project, "2022.3.1f1");
  apply(kList, "[{spacer: List/Row/View}, {reparent: {path: List/Title, parent: List/Row, index: 0}}]");
  EXPECT_THAT(children(kList, "List/Row/"), ElementsAre("Title", "Icon", "Spacer", "View"));
  apply(kList, "reparent: {path: List/Row/Title, parent: List}");
  EXPECT_THAT(children(kList, "List/Row/"), ElementsAre("Icon", "Spacer", "View"));
  EXPECT_THAT(children(kList, "List/"), ElementsAre("Row", "Title"));
}

TEST_F(StructuralEdits, AnInstanceMovesAsAWholeAndNeverInParts) {
  add_row(kList);
  apply(kList, "reparent: {path: List/Row, parent: List/Title}");
  EXPECT_THAT(children(kList, "List/Title/"), ElementsAre("Row"));
  for (const char* edit :
       {"reorder: {path: List/Title/Row/View, index: 0}", "reparent: {path: List/Title/Row/Icon, parent: List}"})
    EXPECT_THAT(refusal(kList, edit), HasSubstr("in Assets/Row.prefab"));
}

TEST_F(StructuralEdits, SceneRootsAreListedOrNumbered) {
  list.script(list.rect(PrefabWriter::kRoot, "Hud", {{0, 0}, {10, 10}}, "m_RootOrder: 1"), "Image");
  const std::string roots = unity_object(1660057539, 9, "SceneRoots", "m_Roots:\n- {fileID: 101}\n- {fileID: 301}");
  for (const std::string& text : {list.str(), list.str() + roots}) {
    project.add_asset(kScene, text);
    apply(kScene, "reorder: {path: Hud, index: 0}");
    EXPECT_THAT(children(kScene, ""), ElementsAre("Hud", "List"));
    apply(kScene, "remove: Hud");
    EXPECT_THAT(children(kScene, ""), ElementsAre("List"));
  }
}

TEST_F(StructuralEdits, NothingIsDeletedThatANestedPrefabUses) {
  row.script(row_root, std::string(32, 'c'), "clipper: " + local_ref(mask));
  save();
  add_row(kList);
  for (const char* edit : {"rect-mask: List/Row/View", "remove: List/Row/View"})
    EXPECT_THAT(refusal(kList, edit), HasSubstr("the object at Assets/Row.prefab:"));
  apply(kList, "remove: List/Row");
}

TEST_F(StructuralEdits, NothingIsDeletedThatAnOuterFileUses) {
  add_row(kList);
  apply(kScene,
        "[{fill: {parent: List, prefab: Assets/List.prefab, count: 1}}, {isolate: List/List/Row/Icon}, {hide: "
        "List/List/Row/View}]");
  EXPECT_THAT(refusal(kRow, "remove: Row/Icon"), HasSubstr("the object at Assets/Main.unity:"));
  apply(kRow, "remove: Row/View");

  project.add_asset(
      "Assets/Table.asset",
      std::string(kUnityHeader) + unity_object(114, 11400000, "MonoBehaviour", "text: " + ref_to(kList, title + 2)));
  EXPECT_THAT(refusal(kList, "bake-label: List/Title"), HasSubstr("the object at Assets/Table.asset:"));
}

TEST_F(StructuralEdits, AnObjectWhoseIdEqualsANestedOnesStays) {
  const std::int64_t same = icon ^ 77;
  const std::string stranger = unity_object(21, same, "Material", "m_Name: m");
  project.add_asset(kList, variant_of(kRow) + stranger);
  apply(kList, "remove: Row/Icon");
  EXPECT_THAT(project.read(kList), HasSubstr(stranger));
}

TEST_F(StructuralEdits, MergingACanvasTakesItsRaycaster) {
  list.canvas(list_root);
  save();
  apply(kList, "isolate: List/Title");
  apply(kList, "merge: List/Title");
  EXPECT_EQ(project.read(kList), list.str());
}

TEST_F(StructuralEdits, ACanvasNeedsARectTransform) {
  list.object(list_root, "Plain");
  save();
  EXPECT_THAT(refusal(kList, "isolate: List/Plain"), HasSubstr("no RectTransform"));
}

TEST_F(StructuralEdits, AnOverrideLeftFromAnotherPrefabIsNotReused) {
  const std::string stale = override_entry("Assets/Replaced.prefab", icon, "m_IsActive", 1);
  project.add_asset(kList, variant_of(kRow, stale));
  apply(kList, "hide: Row/Icon");
  EXPECT_THAT(project.read(kList), HasSubstr(stale + override_entry(kRow, icon, "m_IsActive", 0)));
}

TEST_F(StructuralEdits, AnOverrideWithAQuotedPathIsReused) {
  project.add_asset(kList, variant_of(kRow, override_entry(kRow, icon, "'m_IsActive'", 1)));
  apply(kList, "hide: Row/Icon");
  EXPECT_EQ(project.read(kList), variant_of(kRow, override_entry(kRow, icon, "'m_IsActive'", 0)));
}

TEST_F(StructuralEdits, KeepsWindowsLineEnds) {
  project.write(kList, replaced(list.str(), "\n", "\r\n"));
  apply(kList,
        "[{fill: {parent: List, prefab: Assets/Row.prefab, count: 1}}, {spacer: List/Row/View}, {rect-mask: "
        "List/Row/View}]");
  EXPECT_THAT(replaced(project.read(kList), "\r\n", ""), Not(HasSubstr("\n")));
}

}  // namespace

}  // namespace drydraw::writeback
