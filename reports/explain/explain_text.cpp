#include <fmt/format.h>

#include "models/base/words.h"
#include "reports/common/figures_text.h"
#include "reports/common/findings_text.h"
#include "reports/explain/formats.h"
#include "reports/explain/wording.h"

namespace drydraw::explain {

namespace {

class ExplanationWriter {
 public:
  ExplanationWriter(const Explanation& explanation, const Terminal& terminal, bool all)
      : explanation_(explanation), terminal_(terminal), all_(all) {}

  std::string write() {
    const Figures& figures = explanation_.figures;
    const Device& device = explanation_.subject.device;
    line(Ink::Bold, figures.file);
    line(Ink::Plain, fmt::format("Draw calls: {}. Vertices: {}. Device: {}, {}x{}.",
                                 amount_text(Metric::DrawCalls, figures), amount_text(Metric::Vertices, figures),
                                 device.name, device.resolution.width, device.resolution.height));
    for (int call = 0; call < std::ssize(explanation_.cost.drawing.calls); ++call) write_call(call);
    section("Why the count is a range", doubt_sentences(explanation_));
    section("Rebuilds", rebuild_sentences(explanation_));
    table(owners_table(explanation_));
    table(movers_table(explanation_, explanation_.movers, most(10)));
    if (!explanation_.asked.empty()) section("Changes you asked about", {"Each row is one change on its own."});
    table(movers_table(explanation_, explanation_.asked, explanation_.asked.size()));
    section("Texture memory", {memory_sentence(explanation_)});
    table(memory_table(explanation_, most(15)));
    section("Overdraw", {overdraw_sentence(explanation_.overdraw())});
    table(overdraw_table(explanation_, most(5)));
    section("Faults", figures.details.faults);
    section("Unknown", figures.details.unknown);
    write_suggestions();
    return std::move(text_);
  }

 private:
  std::size_t most(std::size_t rows) const { return all_ ? std::numeric_limits<std::size_t>::max() : rows; }
  void line(Ink ink, std::string_view text, std::size_t indent = 0) {
    text_ += std::string(indent, ' ') + terminal_.paint(ink, text) + '\n';
  }

  void table(const Table& rows) {
    if (!rows.empty()) text_ += '\n' + rows.text(terminal_);
  }

  void section(std::string_view title, const std::vector<std::string>& sentences) {
    if (sentences.empty()) return;
    text_ += '\n';
    line(Ink::Bold, title);
    for (const std::string& sentence : sentences) line(Ink::Plain, sentence, 2);
  }

  void write_suggestions() {
    text_ += '\n';
    line(Ink::Bold, "Suggestions");
    text_ += '\n' + (explanation_.suggestions.empty() ? "None.\n"
                                                      : findings_text(explanation_.suggestions, terminal_, all_,
                                                                      tally_text(explanation_.suggestions)));
    if (explanation_.plan.steps.size() > 1)
      line(Ink::Green,
           plan_sentence(explanation_.plan) + " Simulated as one, that " + saving_text(explanation_.plan.saving) + '.');
  }

  void write_call(int index) {
    constexpr std::size_t kIndent = 6;
    const Drawing& drawing = explanation_.cost.drawing;
    const DrawCall& call = drawing.calls[index];
    const Mesh& mesh = drawing.first_mesh(call);
    if (const std::string heading = owner_heading(explanation_, index); !heading.empty()) {
      text_ += '\n';
      line(Ink::Bold, heading);
    }
    text_ += fmt::format(
        "{:>4}  {}  {}  {}\n", index + 1, terminal_.paint(Ink::Cyan, texture_words(explanation_, mesh)),
        terminal_.paint(Ink::Dim, with_commas(call.vertices) + " vertices"),
        terminal_.paint(call.twin == kNoCall ? Ink::Plain : Ink::Yellow, fmt::format("[{}]", word_for(call.reason))));
    if (all_) {
      for (const MeshId id : call.meshes) line(Ink::Plain, explanation_.path_of_mesh(id), kIndent);
    } else {
      line(Ink::Plain, member_words(explanation_, call.meshes, 6), kIndent);
    }
    for (const std::string& sentence : break_sentences(explanation_, index)) line(Ink::Dim, sentence, kIndent);
  }

  const Explanation& explanation_;
  const Terminal& terminal_;
  bool all_;
  std::string text_;
};

}  // namespace

std::string explanation_text(const Explanation& explanation, const Terminal& terminal, bool all) {
  return ExplanationWriter(explanation, terminal, all).write();
}

}  // namespace drydraw::explain
