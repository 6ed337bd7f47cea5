#include <fmt/core.h>

#include "models/base/file_names.h"
#include "models/memory/footprint.h"
#include "models/rules/audit.h"
#include "models/rules/rule.h"

namespace drydraw::rules {

namespace {

Saving saving_of_cure(const Edits& cure, const Texture& texture, const Subject& subject) {
  Experiment experiment(subject);
  experiment.apply(cure);
  const std::optional<Footprint> before = memory::footprint_of(texture, subject.device);
  const std::optional<Footprint> after = memory::footprint_of(experiment.assets.texture(texture.id), subject.device);
  return before && after ? Saving::of(Metric::TextureBytes, (before->resident - after->resident).count)
                         : Saving{.complete = false};
}

void check_import_policy(Audit& audit) {
  for (const auto& [rule, texture, packed] : audit.governed_textures()) {
    const std::vector<textures::Breach> breaches =
        textures::breaches_of(*rule, *texture, packed, audit.subject.assets.settings().target);
    if (breaches.empty()) continue;
    Finding& finding = audit.report(texture->name, {texture->id.guid, texture->id.id},
                                    fmt::format("{} breaks the import rule '{}': {}.", file_name(texture->name),
                                                rule->name, textures::to_text(breaches)),
                                    std::ssize(breaches));
    finding.edits = textures::cure_of(texture->name, breaches);
    finding.saving = packed ? Saving{.complete = false} : saving_of_cure(finding.edits, *texture, audit.subject);
  }
}

}  // namespace

Rule import_policy_rule() {
  return {.id = "import-policy",
          .level = Level::Error,
          .scope = RuleScope::Asset,
          .fix = FixSafety::Unsafe,
          .summary = "An image or atlas is not imported as the `import_policy` in drydraw.yaml wants.",
          .why = "A new image takes Unity's defaults, which can cost many times what the team agreed on.",
          .remedy = "Change the import settings, or add a later rule for the exception.",
          .limits =
              "Max Size counts only when the picture is larger than the rule allows. A packed sprite answers for its "
              "type and size, and its atlas for the rest. The saving is the texture's own, and unknown for a packed "
              "sprite. No edit changes a texture's type, since that breaks references.",
          .check = check_import_policy};
}

}  // namespace drydraw::rules
