#include <gtest/gtest.h>
#include <yaml-cpp/yaml.h>

#include <charconv>
#include <random>

#include "analyzer/source/disk.h"
#include "analyzer/unity/unity_file.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw::unity {

namespace {

class Dialect : public testing::Test {
 protected:
  YamlNode parse(std::string text) { return tree_.parse(text_ = std::move(text)); }
  std::string value(const std::string& text) { return parse("a: " + text + "\nb: next\n")["a"].text(); }

  static std::pair<int, std::string> failure(const std::string& text) {
    try {
      YamlTree tree;
      for (const UnityObject& object : split_objects(text)) object.parse(tree);
    } catch (const InputError& error) {
      return {error.line(), error.what()};
    }
    return {};
  }

 private:
  std::string text_;
  YamlTree tree_;
};

TEST_F(Dialect, HeadersShareOneTagAndMayBeStrippedOrNegative) {
  const std::string text =
      std::string(kUnityHeader) +
      "--- !u!1 &-9223372036854775807\nGameObject:\n  a: 1\n--- !u!224 &5 stripped\nRectTransform:\n  a: 2\n";
  const std::vector<UnityObject> objects = split_objects(text);
  ASSERT_EQ(objects.size(), 2U);
  EXPECT_EQ(objects[0].id, FileId{-9223372036854775807});
  EXPECT_FALSE(objects[0].stripped);
  EXPECT_TRUE(objects[1].stripped);
  EXPECT_EQ(objects[1].class_id, ClassId::RectTransform);
  EXPECT_EQ(objects[1].line, 6);
}

TEST_F(Dialect, HashIsText) {
  EXPECT_EQ(value("<color #716B7C>(optional)\n  and #more"), "<color #716B7C>(optional) and #more");
}
TEST_F(Dialect, KeyMayBeEmpty) { EXPECT_EQ(parse("first:\n  : Any\n")["first"][""].text(), "Any"); }

TEST_F(Dialect, RepeatedKeysAreKeptInOrder) {
  std::string seen;
  for (const YamlNode data : parse("map:\n  data:\n    first: x\n  data:\n    first: y\n")["map"])
    seen += data["first"].text();
  EXPECT_EQ(seen, "xy");
}

TEST_F(Dialect, FlowMappingWrapsAfterAComma) {
  const YamlNode root = parse("a: {fileID: 7, guid: 0000000000000000e000000000000000,\n  type: 3}\nb: 1\n");
  EXPECT_EQ(root["a"].reference().guid.text(), "0000000000000000e000000000000000");
  EXPECT_EQ(root["a"]["type"].whole(), 3);
  EXPECT_EQ(root["b"].whole(), 1);
}

TEST_F(Dialect, PlainTextWrapsOntoDeeperLines) { EXPECT_EQ(value("one\n  - two"), "one - two"); }
TEST_F(Dialect, SingleQuotesFoldAndDouble) { EXPECT_EQ(value("'it''s\n  one\n\n  b: two'"), "it's one\nb: two"); }
TEST_F(Dialect, ClosingQuoteMayBeInColumnZero) {
  EXPECT_EQ(parse("x:\n  a: 'end\n\n'\n  b: 1\n")["x"]["a"].text(), "end\n");
}
TEST_F(Dialect, DoubleQuotesFoldThenUnescape) { EXPECT_EQ(value("\"a\\n\n  b\\\n  \\ c\\\"\""), "a\n b c\""); }
TEST_F(Dialect, EscapesAreCodePoints) { EXPECT_EQ(value(R"("\u4E2D\xAE\U0001F600\L\uD83D\uDE00")"), "中®😀\u2028😀"); }

TEST_F(Dialect, TypesAreNeverInferred) {
  for (const char* text : {"Y", "On", "000000", "00:00", "~", "null"}) EXPECT_EQ(value(text), text);
}

TEST_F(Dialect, BackslashIsTextOutsideDoubleQuotes) { EXPECT_EQ(value("\\"), "\\"); }

TEST_F(Dialect, NumbersAreCSharps) {
  const YamlNode root = parse("a: Infinity\nb: -Infinity\nc: -0\nd: 1e+3\ne: .5\nf: NaN\n");
  EXPECT_GT(root["a"].number(), 1e8);
  EXPECT_LT(root["b"].number(), -1e8);
  EXPECT_TRUE(std::signbit(root["c"].number()));
  EXPECT_EQ(root["d"].number() + root["e"].number() + root["f"].number(), 1000.5);
}

TEST_F(Dialect, IntegersAreReadAsTheStandardLibraryReadsThem) {
  std::mt19937 random(1);
  std::vector<std::string> texts{
      "9223372036854775807", "9223372036854775808", "-9223372036854775808", "-9223372036854775809", "", "-"};
  for (int count = 0; count < 20'000; ++count) {
    std::string& text = texts.emplace_back(random() % 2 == 0 ? "-1" : "9");
    for (std::size_t length = random() % 22; length > 0; --length)
      text += random() % 30 == 0 ? "/:. a\xB3"[random() % 6] : static_cast<char>('0' + random() % 10);
  }
  for (const std::string& text : texts) {
    std::int64_t expected = 77;
    std::from_chars(text.data(), text.data() + text.size(), expected);
    ASSERT_EQ(to_integer(text, 77), expected) << text;
  }
}

/// The reader searches in blocks, so every feature is moved across a block's edge.
TEST_F(Dialect, ResultsDoNotDependOnWhereALineFalls) {
  for (std::size_t length = 1; length < 100; ++length) {
    const std::string word(length, 'k');
    const std::string indent(length, ' ');
    const std::string text = std::string(kUnityHeader) + "--- !u!1 &1\nA:\n" + indent + word + ": {a: " + word +
                             ", b: {fileID: 0}}\n" + std::string(length % 7, '\n') + indent + "x:y: " + word +
                             "\n--- !u!1 &2\nB:\n  " + word + ": 1";
    const std::vector<UnityObject> objects = split_objects(text);
    ASSERT_EQ(objects.size(), 2U);
    EXPECT_EQ(objects[1].line, 7 + static_cast<int>(length % 7));
    YamlTree tree;
    const YamlNode fields = objects[0].parse(tree);
    EXPECT_EQ(fields[word]["a"].raw(), word);
    EXPECT_EQ(fields[word]["b"]["fileID"].raw(), "0");
    EXPECT_EQ(fields["x:y"].raw(), word);
    EXPECT_EQ(objects[1].parse(tree)[word].whole(), 1);
  }
}

TEST_F(Dialect, KeysMayHaveSpacesOrBeNumbers) {
  const YamlNode root = parse("image data: 4\nlist:\n- 224: {fileID: 9}\n");
  EXPECT_EQ(root["image data"].whole(), 4);
  EXPECT_EQ(root["list"].first()["224"].file_id(), FileId{9});
}

TEST_F(Dialect, HexBlobIsAViewWithItsOffset) {
  const std::string text = "_typelessdata: " + std::string(2'000'000, 'f') + "\nb: 1\n";
  YamlTree tree;
  const std::string_view blob = tree.parse(text)["_typelessdata"].raw();
  EXPECT_EQ(blob.data() - text.data(), 15);
  EXPECT_EQ(blob.size(), 2'000'000U);
}

TEST_F(Dialect, ByteOrderMarkCrlfAndNoFinalNewline) {
  const YamlNode root = parse(
      "\xEF\xBB\xBF"
      "a: x\r\nempty: \r\nq: 'one\r\n\r\n  two'\r\nlist:\r\n- {k: 1}\r\nz: 2");
  EXPECT_EQ(root["a"].text() + root["empty"].text() + root["q"].text(), "xone\ntwo");
  EXPECT_EQ(root["list"].first()["k"].whole() + root["z"].whole(), 3);
}

TEST_F(Dialect, EveryFieldIsOptional) {
  const YamlNode change = parse("m:\n- target: {fileID: 1}\n  propertyPath: m_Name\n")["m"].first();
  EXPECT_FALSE(change["value"]);
  EXPECT_FALSE(change["objectReference"].reference());
}

TEST_F(Dialect, SerializeReferenceBlocksAreOrdinary) {
  const YamlNode root = parse(
      "references:\n  RefIds:\n  - rid: 5\n    type: {class: A, ns: , asm: B}\n    data:\n      x: 1\nafter: 2\n");
  EXPECT_EQ(root.at("references.RefIds").first().at("type.asm").text(), "B");
  EXPECT_EQ(root["after"].whole(), 2);
}

TEST_F(Dialect, DamageIsNamedWithItsLine) {
  const std::string start = std::string(kUnityHeader) + "--- !u!1 &1\nGameObject:\n";
  EXPECT_EQ(failure(start + "<<<<<<<< HEAD\n  a: 1\n"), std::pair(5, std::string("has an unresolved merge conflict")));
  EXPECT_EQ(failure(start + "  a: 1\n  b: {fileID: 1, gu").first, 6);
  EXPECT_EQ(failure(start + "  a: 'never").first, 5);
  EXPECT_EQ(failure(start + "  a: 1\n  m_Na").first, 6);
  EXPECT_EQ(failure(start + "  a: " + std::string(500, '[')).second, "fields are nested more than 100 deep, the limit");
}

void expect_same_tree(YamlNode ours, const YAML::Node& theirs) {
  if (!theirs.IsMap() && !theirs.IsSequence()) {
    EXPECT_EQ(ours.text(), theirs.IsNull() ? "" : theirs.Scalar()) << ours.key();
    return;
  }
  auto other = theirs.begin();
  for (const YamlNode child : ours) {
    ASSERT_TRUE(other != theirs.end()) << child.key();
    EXPECT_EQ(decode_scalar(child.key()), theirs.IsMap() ? other->first.Scalar() : "");
    expect_same_tree(child, theirs.IsMap() ? other->second : YAML::Node(*other));
    ++other;
  }
  EXPECT_TRUE(other == theirs.end()) << ours.key();
}

TEST(DialectAgainstYamlCpp, GivesTheSameTreesForTheDemoGame) {
  int compared = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("fixtures/demo"))) {
    const std::string text = entry.is_regular_file() ? read_file(entry.path()).value() : "";
    std::vector<std::string_view> bodies;
    if (entry.path().extension() == ".meta") bodies = {text};
    for (const UnityObject& object : text.starts_with("%YAML") ? split_objects(text) : std::vector<UnityObject>{})
      bodies.push_back(object.body);
    for (const std::string_view body : bodies) {
      YamlTree tree;
      expect_same_tree(tree.parse(body), YAML::Load(std::string(body)));
      ++compared;
    }
  }
  EXPECT_GT(compared, 500);
}

}  // namespace

}  // namespace drydraw::unity
