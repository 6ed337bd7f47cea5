#include <gtest/gtest.h>

#include "models/ui/cost.h"
#include "tests/fuzz/fuzz_target.h"

namespace drydraw {

namespace {

class FuzzInputs : public testing::TestWithParam<std::size_t> {};

TEST_P(FuzzInputs, SeedsAndPastFindsShowNoFault) {
  const FuzzTarget& target = fuzz_targets()[GetParam()];
  const std::vector<std::string> inputs = starting_inputs(target);
  ASSERT_FALSE(inputs.empty());
  for (const std::string& input : inputs) EXPECT_NO_THROW(target.run(input)) << input;
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzInputs, testing::Range<std::size_t>(0, fuzz_targets().size()),
                         [](const auto& test) { return std::string(fuzz_targets()[test.param].name); });

}  // namespace

}  // namespace drydraw
