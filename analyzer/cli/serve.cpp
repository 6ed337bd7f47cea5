
#include "analyzer/cli/commands.h"
#include "analyzer/serve/server.h"

namespace drydraw::cli {

namespace {

struct ServeOptions {
  int port = 0;
  bool no_art = false;
};

int run_serve(Invocation& run, const ServeOptions& options) {
  serve::Workbench workbench(std::make_shared<WorkingTree>(run.root()), run.options, !options.no_art);
  serve::serve(workbench, options.port, [&](int port) {
    run.console.out << "http://127.0.0.1:" << port << "/" << std::endl;
    run.console.err << "Open that address in a browser. No file of the project is changed. Ctrl+C stops the server.\n";
  });
  return 0;
}

}  // namespace

void add_serve(Command& program) {
  constexpr int kLastPort = 65535;
  const auto options = std::make_shared<ServeOptions>();
  program.add("serve", "Try changes to a screen in the browser, with no YAML to write", "drydraw serve --port 8080")
      .project()
      .common({})
      .option("--port", options->port, "The port, on this machine only; any free one by default", 0, kLastPort)
      .flag("--no-art", options->no_art, "Draw the project's images as labelled boxes")
      .run([options](Invocation& run) { return run_serve(run, *options); });
}

}  // namespace drydraw::cli
