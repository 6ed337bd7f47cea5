#pragma once

#include <filesystem>
#include <memory>

#include "analyzer/source/problem_log.h"
#include "analyzer/source/source.h"
#include "models/base/ids.h"

namespace drydraw::unity {

constexpr std::string_view kPackageCache = "Library/PackageCache";

/// Where a project's assets are.
std::vector<std::string> package_folders(const Source& source, ProblemLog& problems);

/// Which asset each GUID stands for, over Assets, Packages, local `file:` packages and the package cache.
class GuidIndex {
 public:
  GuidIndex(const Source& source, ProblemLog& problems, int jobs, const std::filesystem::path& cache_folder = {});

  /// Null when no .meta declares it.
  const std::string* path_of(Guid guid) const;
  /// Null when the asset has no .meta.
  Guid guid_of(std::string_view path) const;

  /// Everything that has a .meta or content, folders included, sorted.
  const std::vector<std::string>& assets() const { return assets_; }
  std::span<const std::string> assets_below(std::string_view folder) const;
  /// `extension` is in lower case, with its dot.
  std::vector<std::string> assets_of_type(std::string_view extension) const;
  /// The asset's own spelling of a path typed in any letter case; null when there is none.
  const std::string* find(std::string_view typed) const;

 private:
  /// For the last asset so far. Null when an earlier one has it.
  Guid claim(Guid guid, ProblemLog& problems);

  std::vector<std::string> assets_;
  std::vector<Guid> guids_;
  struct Owners;
  std::shared_ptr<Owners> owners_;
};

}  // namespace drydraw::unity
