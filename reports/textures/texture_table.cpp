#include <fmt/format.h>

#include "models/base/words.h"
#include "models/memory/formats.h"
#include "reports/common/table.h"
#include "reports/textures/texture_report.h"

namespace drydraw::textures {

namespace {

using Cells = std::vector<Table::Cell>;

std::string texture_notes(const TextureRow& row) {
  std::vector<std::string> notes;
  if (!row.atlas.empty()) notes.push_back("packed in " + row.atlas);
  if (!row.unknown.empty()) notes.push_back(row.unknown);
  if (row.stored_at_most) notes.push_back("stores at most " + to_text(*row.stored_at_most));
  if (row.kind == Texture::Kind::Atlas && row.footprint)
    notes.push_back(fmt::format("{}, {:.0f}% full", counted(row.sprites, "sprite"), row.fill * 100));
  if (row.kind == Texture::Kind::RenderTexture && !row.surfaces.empty()) {
    notes.push_back(fmt::format("render texture{}{}", row.surfaces.front().copies > 1 ? ", multisampled" : "",
                                row.surfaces.size() > 1 ? ", with depth" : ""));
  }
  if (!row.fallback.empty()) notes.push_back(row.fallback);
  if (row.footprint && row.footprint->decompressed) notes.emplace_back("unpacked by the CPU");
  if (row.readable) notes.emplace_back("Read/Write");
  if (row.too_large) notes.emplace_back("larger than the GPU takes");
  if (!row.breaches.empty()) notes.push_back(fmt::format("breaks '{}': {}", row.rule, to_text(row.breaches)));
  if (row.drawn && !*row.drawn) notes.emplace_back("not drawn");
  return fmt::format("{}", fmt::join(notes, "; "));
}

std::string size_text(const TextureRow& row) {
  if (row.surfaces.empty()) return "?";
  const Surface& first = row.surfaces.front();
  return fmt::format("{}x{}{}", first.size.width, first.size.height,
                     row.surfaces.size() > 1 ? fmt::format(" +{}", row.surfaces.size() - 1) : "");
}

std::string format_text(const TextureRow& row) {
  if (row.surfaces.empty()) return "?";
  const Surface& first = row.surfaces.front();
  return memory::format_name(first.format) + (first.copies > 1 ? fmt::format(" x{}", first.copies) : "") +
         (first.mip_count > 1 ? " +mips" : "");
}

class TextureTables {
 public:
  TextureTables(const TextureReport& report, std::string_view format, const Terminal& terminal)
      : report_(report), format_(format), terminal_(terminal) {}

  std::string write() const {
    if (report_.bundle_copies) return bundles();
    if (report_.pixel_savings) return pixels();
    return report_.by.empty() ? textures() : groups();
  }

 private:
  bool csv() const { return format_ == "csv"; }
  bool several() const { return report_.inventories.size() > 1; }

  /// CSV has plain numbers, and an empty cell for an unknown one.
  Table::Cell bytes(std::optional<Bytes> amount, bool estimated = false, Ink ink = Ink::Plain) const {
    if (csv()) return amount ? std::to_string(amount->count) : "";
    return amount ? Table::Cell((estimated && amount->count != 0 ? "~" : "") + to_text(*amount), ink)
                  : Table::Cell("?", Ink::Yellow);
  }

  /// Stored, resident and peak for one device; resident for each of several.
  void add_byte_columns(std::vector<Table::Column>& columns) const {
    if (!several()) {
      columns.insert(columns.end(), {{"Stored", true}, {"Resident", true}, {"Peak", true}});
      return;
    }
    for (const Inventory& inventory : report_.inventories) columns.push_back({inventory.device.name, true});
  }

  void add_bytes(Cells& cells, std::optional<Footprint> footprint, bool estimated) const {
    const auto part = [&](Bytes Footprint::*member) {
      return bytes(footprint ? std::optional((*footprint).*member) : std::nullopt, estimated,
                   footprint && footprint->decompressed ? Ink::Red : Ink::Plain);
    };
    if (!several()) cells.push_back(part(&Footprint::stored));
    cells.push_back(part(&Footprint::resident));
    if (!several()) cells.push_back(part(&Footprint::peak));
  }

  void add_totals(Cells& cells, const std::vector<TextureTotal>& totals) const {
    for (const TextureTotal& total : totals) {
      const bool all_unknown = total.count > 0 && total.unknown == total.count;
      add_bytes(cells,
                all_unknown ? std::nullopt : std::optional(Footprint{total.stored, total.resident, total.peak()}),
                total.estimated > 0);
    }
  }

  std::vector<TextureTotal> totals() const {
    std::vector<TextureTotal> result;
    std::ranges::transform(report_.inventories, std::back_inserter(result), &Inventory::total);
    return result;
  }

  std::string textures() const {
    const std::vector<DeviceRows> rows = rows_across_devices(report_.inventories);
    const bool chains =
        std::ranges::any_of(rows, [](const DeviceRows& row) { return first_row(row).drawn.has_value(); });
    std::vector<Table::Column> columns{{"Texture"}};
    if (!several()) columns.insert(columns.end(), {{"Size", true}, {"Format"}});
    add_byte_columns(columns);
    if (csv()) columns.push_back({"Estimated"});
    columns.push_back({"Notes"});
    if (chains) columns.push_back({"Held by"});
    Table table(columns);
    std::vector<TextureTotal> others(report_.inventories.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
      if (index < report_.shown(rows.size())) {
        table.add(texture_cells(rows[index], chains));
        continue;
      }
      for (std::size_t device = 0; device < others.size(); ++device) {
        if (rows[index][device] != nullptr) others[device].add(*rows[index][device]);
      }
    }
    const auto add_sum = [&](const std::string& title, const std::vector<TextureTotal>& sums) {
      Cells cells{{title, Ink::Bold}};
      if (!several()) cells.insert(cells.end(), {"", ""});
      add_totals(cells, sums);
      table.add(std::move(cells));
    };
    if (const std::size_t left = rows.size() - report_.shown(rows.size()); left > 0)
      add_sum(counted(static_cast<std::int64_t>(left), "other"), others);
    if (!csv()) add_sum("Total", totals());
    return finish(table, summary());
  }

  Cells texture_cells(const DeviceRows& rows, bool chains) const {
    const TextureRow& row = first_row(rows);
    Cells cells{row.name};
    if (!several()) cells.insert(cells.end(), {size_text(row), format_text(row)});
    for (const TextureRow* built : rows)
      add_bytes(cells, built != nullptr ? built->footprint : Footprint{}, built != nullptr && built->estimated);
    if (csv()) cells.emplace_back(row.estimated ? "yes" : "no");
    cells.emplace_back(several() ? notes_by_device(rows) : texture_notes(row),
                       row.breaches.empty() ? Ink::Dim : Ink::Yellow);
    if (chains) cells.emplace_back(fmt::format("{}", fmt::join(row.chain, " > ")), Ink::Dim);
    return cells;
  }

  std::string notes_by_device(const DeviceRows& rows) const {
    std::vector<std::string> notes;
    for (const TextureRow* row : rows) notes.push_back(row != nullptr ? texture_notes(*row) : "not built");
    if (std::ranges::count(notes, notes.front()) == std::ssize(notes)) return notes.front();
    for (std::size_t device = 0; device < notes.size(); ++device) {
      if (!notes[device].empty()) notes[device] = report_.inventories[device].device.name + ": " + notes[device];
    }
    std::erase(notes, "");
    return fmt::format("{}", fmt::join(notes, ". "));
  }

  std::string groups() const {
    const bool by_rule = report_.by == "rule";
    std::vector<Table::Column> columns{{by_rule                  ? "Rule"
                                        : report_.by == "format" ? "Format"
                                                                 : "Folder"},
                                       {"Textures", true}};
    add_byte_columns(columns);
    columns.push_back({"Unknown", true});
    if (by_rule) columns.push_back({"Violations", true});
    Table table(columns);
    const auto add = [&](Table::Cell title, const std::vector<TextureTotal>& sums) {
      const auto most = [&](int TextureTotal::*count) { return std::ranges::max(sums, {}, count).*count; };
      Cells cells{std::move(title), std::to_string(most(&TextureTotal::count))};
      add_totals(cells, sums);
      cells.emplace_back(std::to_string(most(&TextureTotal::unknown)));
      if (by_rule)
        cells.emplace_back(std::to_string(most(&TextureTotal::violations)),
                           most(&TextureTotal::violations) > 0 ? Ink::Red : Ink::Plain);
      table.add(std::move(cells));
    };
    const std::vector<std::vector<TextureTotal>> rows = groups_across_devices(report_);
    std::vector<TextureTotal> others(report_.inventories.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
      if (index < report_.shown(rows.size())) add(rows[index].front().name, rows[index]);
      for (std::size_t device = 0; index >= report_.shown(rows.size()) && device < others.size(); ++device)
        others[device].add(rows[index][device]);
    }
    if (const std::size_t left = rows.size() - report_.shown(rows.size()); left > 0)
      add(counted(static_cast<std::int64_t>(left), "other"), others);
    if (!csv()) add({"Total", Ink::Bold}, totals());
    return (by_rule ? violations() : "") + finish(table, summary());
  }

  std::string violations() const {
    Table table({{"Violation"}, {"Rule"}, {"Device"}, {"Settings"}});
    for (const Inventory& inventory : report_.inventories) {
      for (const TextureRow& row : inventory.rows) {
        if (!row.breaches.empty()) table.add({row.name, row.rule, inventory.device.name, to_text(row.breaches)});
      }
    }
    return csv() || table.empty() ? "" : finish(table, "");
  }

  std::string bundles() const {
    const std::vector<BundleCopy>& copies = *report_.bundle_copies;
    Table table(
        {{"Asset"}, {"Copies", true}, {"Each", true}, {"Wasted", true}, {"Wasted resident", true}, {"Bundles"}});
    for (std::size_t index = 0; index < report_.shown(copies.size()); ++index) {
      const BundleCopy& copy = copies[index];
      table.add({copy.name, std::to_string(copy.bundles.size()), bytes(copy.stored), bytes(copy.wasted(copy.stored)),
                 bytes(copy.wasted(copy.resident)), listed(copy.bundles, csv() ? copy.bundles.size() : 4)});
    }
    if (report_.bundle_count == 0)
      return finish(table,
                    "No asset has an AssetBundle name or is in an Addressables group. Bundles that a script assigns "
                    "cannot be seen.");
    const bool complete = std::ranges::all_of(copies, [](const BundleCopy& copy) { return copy.stored.has_value(); });
    return finish(table, fmt::format("{} copied among {}, wasting {}{} in the build.",
                                     counted(std::ssize(copies), "asset"), counted(report_.bundle_count, "bundle"),
                                     complete ? "" : "at least ", to_text(total_waste(copies))));
  }

  std::string pixels() const {
    const std::vector<PixelSaving>& savings = *report_.pixel_savings;
    Table table({{"Image"}, {"Kind"}, {"Saves", true}, {"Finding"}});
    for (std::size_t index = 0; index < report_.shown(savings.size()); ++index) {
      table.add({savings[index].file, savings[index].kind, bytes(savings[index].bytes, savings[index].estimated),
                 savings[index].message});
    }
    return finish(table, fmt::format("{} examined. The best change to each would save {} on {}.",
                                     counted(report_.images_examined, "image"), to_text(report_.pixel_total),
                                     report_.inventories.front().device.name));
  }

  std::string summary() const {
    const TextureTotal total = report_.inventories.front().total();
    std::string text =
        counted(total.count, "texture") +
        (several() ? "; resident bytes on each device." : " on " + report_.inventories.front().device.name + '.');
    if (total.estimated > 0) text += " ~ marks an estimate.";
    if (total.unknown > 0) text += fmt::format(" The total leaves out {} of unknown size.", with_commas(total.unknown));
    return text;
  }

  std::string finish(const Table& table, const std::string& last_line) const {
    if (csv()) return table.csv();
    const bool markdown = format_ == "markdown";
    const std::string rows = table.empty() ? "" : (markdown ? table.markdown() : table.text(terminal_)) + '\n';
    return last_line.empty() ? rows : rows + (markdown ? markdown_text(last_line) : printable(last_line)) + '\n';
  }

  const TextureReport& report_;
  std::string_view format_;
  const Terminal& terminal_;
};

}  // namespace

std::string textures_table(const TextureReport& report, std::string_view format, const Terminal& terminal) {
  return TextureTables(report, format, terminal).write();
}

}  // namespace drydraw::textures
