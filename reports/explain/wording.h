#pragma once

#include "models/explain/explanation.h"

// The words that every form of an explanation shares.

namespace drydraw::explain {

std::string_view word_for(Change change);
std::string_view word_for(Mover::When when);
std::string_view word_for(Rework::Level level);
std::string_view word_for(UiSystem system);
/// The UI Profiler's, where it has one.
std::string_view word_for(BreakReason reason);

/// "1024x512", with the number of pages when there are several.
std::string size_words(const Texture& texture);
std::string format_words(const Texture& texture);
/// Marks an estimate with a tilde.
std::string resident_words(const HeldTexture& held);

std::string texture_words(const Explanation& explanation, const Mesh& mesh);
std::string material_words(const Explanation& explanation, const Mesh& mesh);
/// "Canvas Shop/List" or "Panel UI Root".
std::string owner_words(const Explanation& explanation, UiSystem system, ElementId owner);
/// The same for the first of each run of draw calls that share one, and otherwise empty.
std::string owner_heading(const Explanation& explanation, int call);
/// "Icon ×12, Frame and 3 more".
std::string member_words(const Explanation& explanation, const std::vector<MeshId>& meshes, std::size_t most);
/// The sentences that say why a draw call does not join an earlier one.
std::vector<std::string> break_sentences(const Explanation& explanation, int call);
/// What makes the count a range: the open questions, and each depth tie.
std::vector<std::string> doubt_sentences(const Explanation& explanation);
std::vector<std::string> rebuild_sentences(const Explanation& explanation);
std::string plan_sentence(const rules::Plan& plan);
std::string overdraw_sentence(const Overdraw& overdraw);
std::string memory_sentence(const Explanation& explanation);
/// The element, its field, and each asset on the way to the texture.
std::vector<std::string> reference_chain(const Explanation& explanation, const HeldTexture& held);

}  // namespace drydraw::explain
