#pragma once

#include "analyzer/source/concurrency.h"
#include "analyzer/unity/prefab_file.h"
#include "analyzer/unity/prefab_ids.h"

namespace drydraw::unity {

/// A prefab or a scene with its instances expanded. Instances of it share its components.
struct Prefab {
  Screen screen;
  std::vector<std::pair<FileId, FileId>> aliases;

  const ObjectIndex& index() const {
    return index_.get([&] { return ObjectIndex(screen, aliases); });
  }

 private:
  Once<ObjectIndex> index_;
};

/// An instance's prefab, or why there is none.
struct InstanceSource {
  const Prefab* prefab = nullptr;
  std::string name;
  std::string unknown;
};

/// What nests such a prefab is past the limit too.
class TooManyObjects : public InputError {
 public:
  using InputError::InputError;
};

/// Consumes `file`. Throws InputError past the limits on depth and count.
std::unique_ptr<Prefab> expand(PrefabFile& file,
                               const std::function<InstanceSource(const PrefabFile::Instance&)>& find_source);

}  // namespace drydraw::unity
