#pragma once

#include "analyzer/config/typed_yaml.h"
#include "models/edits/edit.h"

namespace drydraw::config {

struct NamedEdits {
  std::string name;
  Edits edits;
};

/// Of an edits file, and of drydraw.yaml, which holds edits too. Throws InputError for a later one.
void check_version(const TypedValue& version);
/// A list of edits.
Edits read_edits(const TypedValue& list);
/// A file with `edits:`, or with `experiments:`, which names several lists. JSON is YAML too.
std::vector<NamedEdits> read_edits_file(const std::string& text);

}  // namespace drydraw::config
