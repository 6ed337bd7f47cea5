#pragma once

#include "tests/support/temp_project.h"

namespace drydraw {

/// A project with one sound prefab, to which a test adds `kBadPrefab` or other hostile files.
class HostileProject : public TempProject {
 public:
  static constexpr const char* kGoodPrefab = "Assets/Good.prefab";
  static constexpr const char* kBadPrefab = "Assets/Bad.prefab";
  static constexpr const char* kGoodSprite = "Assets/good.png";

  enum class Formats { Every, OneEach };
  using Runner = std::function<RunResult(const std::vector<std::string>&)>;

  HostileProject();

  /// Checks that no command crashes or hangs, that those on the whole project go on to its end, that JSON and XML are
  /// valid, and that nothing printed holds a control character. `refusal` is the cause that commands which name
  /// `kBadPrefab` must stop with; empty when they must succeed.
  void expect_commands_cope(std::string_view refusal, Formats formats = Formats::OneEach) const;
  /// The result of `analyze`, which must include `kGoodPrefab`.
  Json analysis() const;

  /// The real executable, under caps, until a test says otherwise.
  Runner runner;
};

/// An instance of a prefab under the first object of a PrefabWriter.
std::string nested_prefab(std::int64_t id, std::string_view prefab);
/// The message of that file's entry in `problems`; empty when there is none.
std::string problem_of(const Json& analysis, std::string_view file);
/// Its entry in `screens`; null when there is none.
Json screen_of(const Json& analysis, std::string_view file);

}  // namespace drydraw
