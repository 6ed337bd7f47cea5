#include "analyzer/graphs/graph_layout.h"

#include <gmock/gmock.h>

#include "models/base/error.h"

namespace drydraw::graphs {
namespace {

using testing::HasSubstr;

TEST(GraphLayout, TheDotProgramKeepsLabelsAsText) {
  Graph graph{.caption = "Caption", .clusters = {"Canvas"}};
  const int first = graph.add({{"say \"hi\" \\N", "<商店>"}, "#ffffff", 0});
  graph.edges.push_back({first, graph.add({{"b"}, "#ffffff"}), "over"});
  const std::optional<std::string> svg = lay_out_with_program(graph_dot(graph));
  ASSERT_TRUE(svg) << "Graphviz's dot is not on the PATH";
  for (const char* text : {">Caption<", ">Canvas<", ">say &quot;hi&quot; \\N<", ">&lt;商店&gt;<", ">over<"})
    EXPECT_THAT(*svg, HasSubstr(text));
}

TEST(GraphLayout, AFailureOfTheDotProgramIsReported) {
  EXPECT_THAT([] { lay_out_with_program("digraph {"); }, testing::ThrowsMessage<InputError>(HasSubstr("syntax error")));
}

}  // namespace
}  // namespace drydraw::graphs
