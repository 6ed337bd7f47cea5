#include "models/rules/rule.h"

namespace drydraw {

Rule unused_suppression_rule() {
  return {.id = "unused-suppression",
          .summary = "An entry of `suppress` in drydraw.yaml matches no finding.",
          .why = "It would hide the next real finding in that place.",
          .remedy = "Remove it, or correct its `file` or `object`.",
          .limits = "It is checked only by plain `lint` over the whole project, on the devices of that run."};
}

}  // namespace drydraw
