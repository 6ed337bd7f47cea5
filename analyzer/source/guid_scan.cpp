#include "analyzer/source/guid_scan.h"

#include "analyzer/source/fact_cache.h"

namespace drydraw {

namespace {

struct Misses {
  std::vector<std::string> paths;
  std::vector<FactCache::Key> keys;
  /// Nothing for a file that could not be read.
  std::vector<std::optional<std::vector<Guid>>> guids;
};

void read_misses(const GuidScan& scan, const Source& source, Misses& misses) {
  constexpr std::size_t kFilesPerTask = 256;
  misses.guids.resize(misses.paths.size());
  parallel_for((misses.paths.size() + kFilesPerTask - 1) / kFilesPerTask, scan.jobs, [&](std::size_t task) {
    const std::size_t first = task * kFilesPerTask;
    const auto paths = std::span(misses.paths).subspan(first, std::min(kFilesPerTask, misses.paths.size() - first));
    source.read_each(paths, scan.most, [&](std::size_t index, std::string_view content) {
      if (!is_lfs_pointer(content)) {
        misses.guids[first + index] = scan.extract(content);
      } else if (const std::optional<std::string> object = read_lfs_content(source, content)) {
        misses.guids[first + index] = scan.extract(*object);
      }
    });
  });
}

}  // namespace

void GuidScan::run(const Source& source, const std::vector<std::string>& folders,
                   const std::function<void(std::string_view, std::span<const Guid>)>& visit) const {
  const Timed timed(Phase::Index);
  const FactCache cache(cache_folder, cache_name);
  std::size_t hits = 0;
  std::vector<Guid> known;
  Misses misses;
  const ListOptions listing{cache_folder.empty() ? nullptr : wants, jobs, on_unreadable};
  for (const std::string& folder : folders) {
    source.visit_files(folder, listing, [&](std::string_view path, std::string_view stamp) {
      if (!wants(path)) return passes_over ? passes_over(path) : void();
      const FactCache::Key key = FactCache::key_of(path, stamp);
      if (cache.find(key, known)) {
        ++hits;
        visit(path, known);
      } else {
        misses.paths.emplace_back(path);
        misses.keys.push_back(key);
      }
    });
  }
  read_misses(*this, source, misses);
  std::size_t learned = 0;
  for (std::size_t index = 0; index < misses.paths.size(); ++index) {
    visit(misses.paths[index], misses.guids[index] ? *misses.guids[index] : std::span<const Guid>{});
    if (!misses.guids[index] || misses.keys[index] == FactCache::Key::None) continue;
    cache.put(misses.keys[index], *misses.guids[index]);
    ++learned;
  }
  // Writing the cache costs about as much as reading one file in this many again.
  constexpr std::size_t kHitsPerMiss = 1000;
  if (learned * kHitsPerMiss > hits) cache.save();
}

}  // namespace drydraw
