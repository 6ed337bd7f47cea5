#pragma once

#include "models/edits/experiment.h"
#include "models/rules/finding.h"
#include "models/textures/bundles.h"
#include "models/textures/policy.h"

namespace drydraw::rules {

/// What a rule sees of a project's files, and where it leaves what it finds. The caller sets each finding's rule and
/// level.
struct Audit {
  struct DamagedFile {
    Problem problem;
    Guid asset;
  };

  struct GovernedTexture {
    const textures::ImportRule* rule = nullptr;
    const Texture* texture = nullptr;
    /// An atlas has all of its sprites.
    bool packed = false;
  };

  struct UnusedSuppression {
    std::string rule;
    Location place;
    std::string file;
  };

  /// The project's assets, with an empty screen.
  Subject subject;
  std::vector<UnusedSuppression> unused_suppressions;
  /// These are gathered on request. The damaged files are those met so far.
  std::function<std::vector<DamagedFile>()> damaged_files;
  std::function<std::vector<GovernedTexture>()> governed_textures;
  std::function<std::vector<textures::BundleCopy>()> bundle_copies;
  std::vector<Finding> findings;

  Finding& report(const std::string& file, const Location& cause, std::string message, std::int64_t amount = 1) {
    return findings.emplace_back(
        Finding{.file = file, .cause = cause, .cause_file = file, .message = std::move(message), .amount = amount});
  }
};

}  // namespace drydraw::rules
