#include "analyzer/lint/baseline.h"

#include <nlohmann/json.hpp>

#include "analyzer/workspace/json_lines.h"

namespace drydraw::lint {

namespace {

constexpr int kBaselineVersion = 1;

}  // namespace

Baseline::Baseline(std::string_view text, std::vector<Problem>& problems) {
  Json header{{"version", kBaselineVersion}};
  const std::vector<Problem> damaged = read_json_lines(std::string(kBaselineFile), text, [&](const Json& line) {
    if (line.contains("version")) {
      header = line;
      return;
    }
    const Guid asset = read_stored_guid(line.at("asset"));
    put({line.at("rule"), asset, line.at("object").get<FileId>()}, line.at("device"),
        {line.at("amount"), line.value("file", "")});
  });
  require_version(header, kBaselineVersion);
  problems.insert(problems.end(), damaged.begin(), damaged.end());
}

std::string Baseline::text() const {
  std::string text = json_line({{"version", kBaselineVersion}});
  for (const auto& [place, entry] : entries_) {
    const auto& [key, device] = place;
    text += json_line({{"rule", key.rule},
                       {"asset", key.asset.text()},
                       {"object", key.object},
                       {"device", device},
                       {"amount", entry.amount},
                       {"file", entry.file}});
  }
  return text;
}

void Baseline::put(const rules::FindingKey& key, const std::string& device, const Entry& entry) {
  Entry& kept = entries_.try_emplace({key, device}, entry).first->second;
  kept.amount = std::max(kept.amount, entry.amount);
}

void Baseline::forget(const std::string& device) {
  std::erase_if(entries_, [&](const auto& entry) { return entry.first.second == device; });
}

void Baseline::accept(const std::string& device, const std::vector<rules::Finding>& findings) {
  for (const rules::Finding& finding : findings)
    put(rules::FindingKey(finding), device, {finding.amount, finding.cause_file});
}

int Baseline::drop_accepted(const std::string& device, std::vector<rules::Finding>& findings) const {
  const bool has_own = std::ranges::any_of(entries_, [&](const auto& entry) { return entry.first.second == device; });
  std::map<rules::FindingKey, std::int64_t> amounts;
  for (const auto& [place, entry] : entries_) {
    if (!has_own || place.second == device) amounts[place.first] = std::max(amounts[place.first], entry.amount);
  }
  std::set<rules::FindingKey> used;
  std::erase_if(findings, [&](const rules::Finding& finding) {
    const auto found = amounts.find(rules::FindingKey(finding));
    const bool accepted = found != amounts.end() && finding.amount <= found->second;
    if (accepted) used.insert(found->first);
    return accepted;
  });
  return static_cast<int>(used.size());
}

int Baseline::count_stale(const std::string& device, const std::vector<rules::Finding>& findings) const {
  std::set<rules::FindingKey> present;
  for (const rules::Finding& finding : findings) present.emplace(finding);
  return static_cast<int>(std::ranges::count_if(entries_, [&](const auto& entry) {
    return entry.first.second == device && !present.contains(entry.first.first);
  }));
}

}  // namespace drydraw::lint
