#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "analyzer/source/source.h"

namespace drydraw::serve {

/// Remembers the state of every file that is asked for, to tell later whether any has changed.
class WatchedSource : public Source {
 public:
  explicit WatchedSource(std::shared_ptr<const Source> files) : files_(std::move(files)) {}

  void visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const override;
  std::optional<std::string> read(const std::string& path, std::size_t most) const override;
  std::string stamp(const std::string& path) const override;
  std::optional<std::string> read_lfs_object(std::string_view oid) const override {
    return files_->read_lfs_object(oid);
  }

  bool has_changed() const;

 private:
  std::shared_ptr<const Source> files_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::string> stamps_;
};

}  // namespace drydraw::serve
