#pragma once

#include "analyzer/cli/command.h"

// One file a command. Each is also a row of the table in run.cpp.

namespace drydraw {

void add_analyze(Command& program);
void add_explain(Command& program);
void add_textures(Command& program);
void add_devices(Command& program);
void add_export(Command& program);

void add_whatif(Command& program);
void add_report(Command& program);
void add_serve(Command& program);

void add_lint(Command& program);
void add_rules(Command& program);
void add_suggest(Command& program);

void add_baseline(Command& program);
void add_hook(Command& program);
void add_history(Command& program);

void add_fix(Command& program);
void add_atlas(Command& program);

void add_init(Command& program);
void add_schema(Command& program);
void add_usage(Command& program);

}  // namespace drydraw
