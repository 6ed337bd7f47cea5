#include "models/rules/check.h"

#include <tuple>

#include "models/edits/edit_kinds.h"
#include "models/rules/inspection.h"

namespace drydraw::rules {

namespace {

using CauseKey = std::tuple<Guid, FileId, std::string, std::string>;

/// Screens that ask for the very same packing have one cause too.
CauseKey key_of_cause(const Finding& finding) {
  const bool repacks = finding.edits.size() == 1 && has_trait(finding.edits.front(), EditTrait::Repacks) &&
                       !makes_copies(finding.edits.front());
  // A budget finding only borrows an edit as its suggestion, and stays its own screen's.
  if (!repacks || budget_metric(finding))
    return {finding.cause.file, finding.cause.id, finding.rule, finding.cause_file};
  std::string sprites;
  for (const std::string& sprite : finding.edits.front().texts("sprites")) sprites += sprite + '\n';
  return {Guid{}, FileId::None, finding.rule, sprites};
}

}  // namespace

Level RuleSettings::level_of(const Rule& rule) const {
  const auto found = levels.find(rule.id);
  return found == levels.end() ? rule.level : found->second;
}

Level RuleRun::level_of(const Rule& rule, const RuleSettings& settings) const {
  const Level level = settings.level_of(rule);
  if (!wanted || !wanted(rule, level)) return Level::Off;
  return even_if_off ? std::max(level, Level::Advice) : level;
}

Review review_screen(const Subject& subject, const Cost& cost, const RuleSettings& settings, const RuleRun& run,
                     const atlas::AssetUsers& users) {
  const bool holds_ui = subject.screen.holds_ui();
  Inspection inspection(subject, cost, settings.budgets, run, users);
  for (const Rule& rule : rules()) {
    const Level level = run.level_of(rule, settings);
    const bool runs = level != Level::Off || (rule.contested && run.wanted(rule, Level::Warning));
    if (runs && (holds_ui || !rule.needs_ui)) inspection.check(rule, level);
  }
  Review review = inspection.take_review();
  std::erase_if(review.findings, [](const Finding& finding) { return finding.level == Level::Off; });
  return review;
}

void Objections::add(const std::vector<Objection>& objections) {
  for (const Objection& objection : objections) {
    std::int64_t& least = tolerated_.try_emplace({objection.asset, objection.rule}, objection.tolerated).first->second;
    least = std::min(least, objection.tolerated);
  }
}

void Objections::drop_objected(std::vector<Finding>& findings) const {
  std::erase_if(findings, [&](const Finding& finding) {
    const auto found = tolerated_.find({finding.cause.file, finding.rule});
    return found != tolerated_.end() && finding.amount > found->second;
  });
}

void rank_findings(std::vector<Finding>& findings) {
  const auto weight = [](const Finding& finding) { return std::tuple(finding.level, worth(finding.saving)); };
  std::ranges::stable_sort(findings, [&](const Finding& a, const Finding& b) {
    if (weight(a) != weight(b)) return weight(a) > weight(b);
    // Of equal findings, the one in the cause's own file speaks for the rest.
    return std::tuple(std::string_view(a.rule), b.amount, a.file != a.cause_file, std::string_view(a.file)) <
           std::tuple(std::string_view(b.rule), a.amount, b.file != b.cause_file, std::string_view(b.file));
  });
}

std::vector<Finding> merge_findings(std::vector<Finding> findings) {
  rank_findings(findings);
  std::map<CauseKey, std::size_t> places;
  std::vector<Finding> merged;
  for (Finding& finding : findings) {
    const auto [place, is_new] = places.try_emplace(key_of_cause(finding), merged.size());
    if (is_new) {
      merged.push_back(std::move(finding));
      continue;
    }
    std::vector<std::string>& others = merged[place->second].also_affects;
    others.push_back(finding.file);
    others.insert(others.end(), finding.also_affects.begin(), finding.also_affects.end());
  }
  for (Finding& finding : merged) {
    std::set<std::string> others(finding.also_affects.begin(), finding.also_affects.end());
    others.erase(finding.file);
    finding.also_affects.assign(others.begin(), others.end());
  }
  return merged;
}

}  // namespace drydraw::rules
