#pragma once

#include <map>
#include <set>

#include "analyzer/unity/unity_file.h"

namespace drydraw::unity {

Animation read_clip(YamlNode fields);
Animation read_override_controller(YamlNode fields, Guid own);

/// A controller is spread over many objects of its file: layers, state machines, states and transitions.
class ControllerReader {
 public:
  explicit ControllerReader(Guid own) : own_(own) {}

  void add(const UnityObject& object, YamlNode fields);
  std::map<FileId, Animation> finish() const;

 private:
  std::set<AssetRef> reached_by_itself(FileId controller) const;

  Guid own_;
  std::vector<FileId> controllers_;
  /// What each object leads to with no parameter set.
  std::map<FileId, std::vector<AssetRef>> leads_to_;

  std::set<AssetRef> motions_;
};

}  // namespace drydraw::unity
