// A whole project's analysis, beside merely reading and merely parsing its files. DRYDRAW_BENCH_PROJECT names
// the project; the demo game is the default.
#include <benchmark/benchmark.h>
#include <yaml.h>

#include <sstream>

#include "analyzer/cli/command.h"
#include "analyzer/platform/system.h"
#include "analyzer/source/disk.h"
#include "analyzer/source/working_tree.h"
#include "analyzer/unity/unity_file.h"
#include "tests/support/temp_project.h"

namespace drydraw {

namespace {

std::filesystem::path measured_project() {
  const std::string named = environment_variable("DRYDRAW_BENCH_PROJECT");
  return named.empty() ? source_path("fixtures/demo") : std::filesystem::absolute(to_path(named));
}

/// The objects of every prefab and scene, without the headers that libyaml rejects, and every .meta.
std::vector<std::string> project_documents() {
  const WorkingTree tree(measured_project());
  std::vector<std::string> documents;
  for (const std::string& path : tree.list("Assets")) {
    if (path.ends_with(".meta")) documents.push_back(tree.read(path, Source::kWhole).value());
    if (!path.ends_with(".prefab") && !path.ends_with(".unity")) continue;
    const std::string text = tree.read(path, Source::kWhole).value();
    std::string& plain = documents.emplace_back();
    for (const UnityObject& object : text.starts_with("%YAML") ? split_objects(text) : std::vector<UnityObject>{})
      plain.append("---\n").append(object.body);
  }
  return documents;
}

void parse_with_libyaml(const std::string& text) {
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  yaml_event_t event;
  for (bool more = true; more && yaml_parser_parse(&parser, &event) != 0; yaml_event_delete(&event))
    more = event.type != YAML_STREAM_END_EVENT;
  yaml_parser_delete(&parser);
}

void project_libyaml(benchmark::State& state) {
  const std::vector<std::string> documents = project_documents();
  for ([[maybe_unused]] const auto run : state) std::ranges::for_each(documents, parse_with_libyaml);
}

void project_analyze(benchmark::State& state, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"analyze", "--format", "json"});
  for ([[maybe_unused]] const auto run : state) {
    std::ostringstream out;
    Console console{out, out, measured_project()};
    if (run_drydraw(arguments, console) != 0) state.SkipWithError("analyze failed");
  }
}

BENCHMARK(project_libyaml)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(project_analyze, two_threads, {"--jobs=2"})->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(project_analyze, one_thread, {"--jobs=1"})->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(project_analyze, no_cache, {"--no-cache"})->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace drydraw
