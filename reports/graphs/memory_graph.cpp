

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/memory/held.h"
#include "reports/common/figures_text.h"
#include "reports/common/palette.h"
#include "reports/explain/wording.h"
#include "reports/graphs/screen_graphs.h"

namespace drydraw::graphs {

namespace {

constexpr std::size_t kMostTextureNodes = 16;
constexpr std::size_t kMostChainLinks = 4;

/// The names between the screen and a texture: the prefab that brought its holder, then the assets.
std::vector<std::string> holders_of(const explain::Explanation& explanation, const HeldTexture& held) {
  const Screen& screen = explanation.subject.screen;
  const ElementId element = explanation.cost.memory.steps[held.step].element;
  std::vector<std::string> names;
  for (int instance = element == kNoElement ? kNoInstance : screen[element].instance; instance != kNoInstance;
       instance = screen.instances[instance].outer) {
    names.insert(names.begin(), explanation.subject.assets.file_of(screen.instances[instance].source));
  }
  for (const Holdings* asset : memory::chain_of(explanation.cost.memory, held)) names.push_back(asset->name);
  std::erase_if(names, [&](const std::string& name) { return name.empty() || name == held.texture->name; });
  names.erase(std::unique(names.begin(), names.end()), names.end());
  if (names.size() > kMostChainLinks) names.erase(names.begin() + 1, names.end() - (kMostChainLinks - 1));
  return names;
}

}  // namespace

Graph memory_graph(const explain::Explanation& explanation) {
  const Memory& memory = explanation.cost.memory;
  Graph graph;
  const int root = graph.add(
      {{std::string(file_name(explanation.figures.file)), held_words(memory.known, memory.complete)}, series_color(0)});
  std::map<std::string, int> holders;
  std::map<std::pair<int, int>, Bytes> flows;
  Bytes rest = memory.known;
  for (std::size_t index = 0; index < std::min(memory.textures.size(), kMostTextureNodes); ++index) {
    const HeldTexture& held = memory.textures[index];
    const Bytes bytes = held.footprint.value_or(Footprint{}).resident;
    int from = root;
    for (const std::string& name : holders_of(explanation, held)) {
      if (!holders.contains(name))
        holders[name] = graph.add({{std::string(file_name(name))}, series_color(name.ends_with(".prefab") ? 4 : 10)});
      flows[{from, holders[name]}] += bytes;
      from = holders[name];
    }
    const std::string kind = held.texture->kind == Texture::Kind::Atlas ? "atlas, " : "";
    flows[{from, graph.add({{std::string(file_name(held.texture->name)),
                             kind + explain::resident_words(held) + (held.drawn ? ", drawn" : ", held")},
                            series_color(held.drawn ? 2 : 1)})}] += bytes;
    rest = rest - bytes;
  }
  if (memory.textures.size() > kMostTextureNodes) {
    const bool complete = std::all_of(memory.textures.begin() + kMostTextureNodes, memory.textures.end(),
                                      [](const HeldTexture& held) { return held.footprint.has_value(); });
    flows[{root,
           graph.add({{counted(static_cast<std::int64_t>(memory.textures.size() - kMostTextureNodes), "more texture"),
                       held_words(rest, complete)},
                      series_color(10)})}] = rest;
  }
  constexpr float kWidestEdge = 9;
  for (const auto& [ends, bytes] : flows) {
    graph.edges.push_back({.from = ends.first,
                           .to = ends.second,
                           .width = 0.7F + kWidestEdge * static_cast<float>(bytes.count) /
                                               static_cast<float>(std::max<std::int64_t>(memory.known.count, 1))});
  }
  return graph;
}

}  // namespace drydraw::graphs
