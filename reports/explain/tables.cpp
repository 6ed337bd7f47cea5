#include <fmt/format.h>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "reports/common/figures_text.h"
#include "reports/explain/formats.h"
#include "reports/explain/wording.h"

namespace drydraw::explain {

namespace {

/// Starts with the holder's own name: its whole path would push the assets out of sight.
std::string chain_words(const Explanation& explanation, const HeldTexture& held) {
  std::vector<std::string> chain = reference_chain(explanation, held);
  if (chain.size() > 1) chain.pop_back();
  const ElementId holder = explanation.cost.memory.steps[held.step].element;
  for (std::size_t link = 1; link < chain.size(); ++link) chain[link] = std::string(file_name(chain[link]));
  if (holder != kNoElement) {
    const Screen& screen = explanation.subject.screen;
    chain.front() =
        (screen[holder].parent == kNoElement ? "" : screen[screen[holder].parent].name + '/') + screen[holder].name;
  }
  return fmt::format("{}", fmt::join(chain, " > "));
}

}  // namespace

Table owners_table(const Explanation& explanation) {
  Table table({{"Canvas or panel"}, {"Vertices a frame", true}, {"Elements", true}, {"Static", true}});
  for (const OwnerRebuild& owner : explanation.cost.rebuild.owners) {
    table.add({owner_words(explanation, owner.system, owner.owner), with_commas(owner.vertices),
               with_commas(owner.elements),
               percent_words(static_cast<double>(owner.static_vertices), static_cast<double>(owner.vertices))});
  }
  return table;
}

Table movers_table(const Explanation& explanation, const std::vector<MoverCost>& movers, std::size_t most) {
  Table table({{"Mover"}, {"Change"}, {"When"}, {"Cause"}, {"Sets off"}, {"Vertices", true}, {"Static", true}});
  for (std::size_t index = 0; index < std::min(movers.size(), most); ++index) {
    const auto& [mover, rework, changed] = movers[index];
    std::string effect(word_for(rework.level));
    if (rework.layout_root != kNoElement) effect += " from " + explanation.subject.screen[rework.layout_root].name;
    table.add({explanation.paths.path(mover.element),
               std::string(word_for(mover.change)),
               {std::string(word_for(mover.when)), mover.when == Mover::When::EveryFrame ? Ink::Yellow : Ink::Plain},
               mover.cause,
               effect,
               with_commas(rework.vertices),
               percent_words(static_cast<double>(rework.vertices - rework.changed_vertices),
                             static_cast<double>(rework.vertices))});
  }
  if (movers.size() > most) table.add({rest_cell(movers.size() - most)});
  return table;
}

Table memory_table(const Explanation& explanation, std::size_t most) {
  const Memory& memory = explanation.cost.memory;
  Table table({{"Texture"}, {"Size"}, {"Format"}, {"Resident", true}, {"Use"}, {"Held through"}});
  Bytes rest = memory.known;
  for (std::size_t index = 0; index < std::min(memory.textures.size(), most); ++index) {
    const HeldTexture& held = memory.textures[index];
    const bool unpacked = held.footprint && held.footprint->decompressed;
    rest = rest - held.footprint.value_or(Footprint{}).resident;
    table.add({std::string(file_name(held.texture->name)),
               size_words(*held.texture),
               {format_words(*held.texture) + (unpacked ? ", unpacked" : ""), unpacked ? Ink::Yellow : Ink::Plain},
               resident_words(held),
               held.drawn ? Table::Cell("drawn") : Table::Cell("held", Ink::Yellow),
               {chain_words(explanation, held), Ink::Dim}});
  }
  if (memory.textures.size() > most) table.add({rest_cell(memory.textures.size() - most), "", "", to_text(rest)});
  if (!table.empty())
    table.add({{memory.complete ? "Total" : "Total known", Ink::Bold}, "", "", {to_text(memory.known), Ink::Bold}});
  return table;
}

Table overdraw_table(const Explanation& explanation, std::size_t most) {
  Table table({{"Fills most"}, {"Screens", true}});
  for (std::size_t index = 0; index < std::min(explanation.overdraw().elements.size(), most); ++index) {
    const ElementFill& fill = explanation.overdraw().elements[index];
    table.add({explanation.paths.path(fill.element), fmt::format("{:.2f}", fill.screens)});
  }
  return table;
}

}  // namespace drydraw::explain
