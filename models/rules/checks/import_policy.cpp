#include <fmt/core.h>

#include "models/base/file_names.h"
#include "models/memory/footprint.h"
#include "models/rules/asset_findings.h"

namespace drydraw {

namespace {

Saving saving_of_cure(const Edits& cure, const Texture& texture, const Subject& subject) {
  Experiment experiment(subject);
  experiment.apply(cure);
  const std::optional<Footprint> before = footprint_of(texture, subject.device);
  const std::optional<Footprint> after = footprint_of(experiment.assets.texture(texture.id), subject.device);
  if (!before || !after) return {};
  return {.texture_bytes = before->resident - after->resident,
          .known_texture_bytes = before->resident - after->resident};
}

}  // namespace

std::optional<Finding> finding_of(const ImportRule& rule, const Texture& texture, bool packed, const Subject& subject,
                                  Level level) {
  const std::vector<Breach> breaches = breaches_of(rule, texture, packed, subject.assets.settings().target);
  if (breaches.empty()) return std::nullopt;
  const Edits cure = cure_of(texture.name, breaches);
  return Finding{.rule = std::string(kImportPolicyRule),
                 .level = level,
                 .file = texture.name,
                 .cause = {texture.id.guid, texture.id.id},
                 .cause_file = texture.name,
                 .message = fmt::format("{} breaks the import rule '{}': {}.", file_name(texture.name), rule.name,
                                        to_text(breaches)),
                 .amount = std::ssize(breaches),
                 .edits = cure,
                 .saving = packed ? Saving{} : saving_of_cure(cure, texture, subject)};
}

Rule import_policy_rule() {
  return {.id = kImportPolicyRule,
          .level = Level::Error,
          .fix = FixSafety::Unsafe,
          .summary = "An image or atlas is not imported as the `import_policy` in drydraw.yaml wants.",
          .why = "A new image takes Unity's defaults, which can cost many times what the team agreed on.",
          .remedy = "Change the import settings, or add a later rule for the exception.",
          .limits =
              "Max Size counts only when the picture is larger than the rule allows. A packed sprite answers for its "
              "type and size, and its atlas for the rest. The saving is the texture's own, and unknown for a packed "
              "sprite. No edit changes a texture's type, since that breaks references."};
}

}  // namespace drydraw
