#include <gmock/gmock.h>

#include "reports/common/figures_text.h"
#include "reports/common/findings_text.h"

namespace drydraw {

namespace {

using testing::HasSubstr;

TEST(Percent, IsNeverRoundedToAllOrNothing) {
  EXPECT_EQ(percent_words(7020, 7024), ">99%");
  EXPECT_EQ(percent_words(4, 7024), "<1%");
  EXPECT_EQ(percent_words(4, 4) + percent_words(0, 4) + percent_words(0, 0), "100%0%0%");
}

TEST(FindingsText, FitsOneScreenAndSaysWhatGetsWorse) {
  rules::Finding finding{.rule = "rule", .file = "a", .path = "A/\x1b[31m", .cause_file = "a", .message = "Do it."};
  finding.saving.gains[Metric::DrawCalls] = -1;
  finding.saving.gains[Metric::RebuildVertices] = 1200;
  const std::vector<rules::Finding> findings(500, finding);
  const std::string text = findings_text(findings, {}, false, tally_text(findings));
  EXPECT_LE(std::ranges::count(text, '\n'), 24);
  EXPECT_THAT(text, HasSubstr("saves 1,200 rebuilt vertices a frame; costs 1 draw call"));
  EXPECT_THAT(text, HasSubstr("493 not shown"));
  EXPECT_EQ(text.find('\x1b'), std::string::npos);
}

}  // namespace

}  // namespace drydraw
