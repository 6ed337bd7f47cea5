#include "analyzer/pages/project_gallery.h"

#include <gmock/gmock.h>

namespace drydraw::pages {

namespace {

TEST(DataAddress, IsBase64AsInRfc4648) {
  EXPECT_THAT(to_data_address("", "foob"), testing::EndsWith(",Zm9vYg=="));
  EXPECT_THAT(to_data_address("", "fooba"), testing::EndsWith(",Zm9vYmE="));
  EXPECT_THAT(to_data_address("", "foobar"), testing::EndsWith(",Zm9vYmFy"));
}

}  // namespace

}  // namespace drydraw::pages
