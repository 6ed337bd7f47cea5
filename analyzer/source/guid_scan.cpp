#include "analyzer/source/guid_scan.h"

#include <algorithm>
#include <bit>

#include "analyzer/source/cache_file.h"
#include "analyzer/source/concurrency.h"

namespace drydraw {

namespace {

using Word = std::uint64_t;

/// Of a hash table with linear probing. A key of 0 is an empty slot.
struct CacheSlot {
  Word key = 0;
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

Word cache_key(std::string_view path, std::string_view stamp) {
  return stamp.empty() ? 0 : (scramble(cache_hash(path)) ^ cache_hash(stamp)) | Word{1} << 63U;
}

class GuidTable {
 public:
  explicit GuidTable(std::size_t room = 0) : slots_(std::bit_ceil(room + room / 4 + 1)) {}

  /// The number of slots, the slots and the GUIDs, as they lie in memory, so that loading needs no parsing.
  std::string bytes() const {
    return std::string(bytes_of(std::vector<Word>{slots_.size()})).append(bytes_of(slots_)).append(bytes_of(guids_));
  }

  static GuidTable from_bytes(std::string_view bytes) {
    GuidTable table;
    const Word slots = bytes.size() < sizeof(Word) ? 0 : take_values<Word>(bytes, 1).front();
    if (!std::has_single_bit(slots) || slots > bytes.size() / sizeof(CacheSlot)) return table;
    table.slots_ = take_values<CacheSlot>(bytes, slots);
    table.guids_ = take_values<Guid>(bytes, bytes.size() / sizeof(Guid));
    return table;
  }

  std::optional<std::span<const Guid>> find(Word key) const {
    const CacheSlot& slot = slots_[place_of(key)];
    if (key == 0 || slot.key != key || Word{slot.first} + slot.count > guids_.size()) return std::nullopt;
    return std::span(guids_).subspan(slot.first, slot.count);
  }

  void put(Word key, std::span<const Guid> guids) {
    CacheSlot& slot = slots_[place_of(key)];
    if (key == 0 || slot.key != 0) return;
    slot = {key, static_cast<std::uint32_t>(guids_.size()), static_cast<std::uint32_t>(guids.size())};
    guids_.insert(guids_.end(), guids.begin(), guids.end());
  }

  std::vector<Word> keys() const {
    std::vector<Word> all;
    for (const CacheSlot& slot : slots_) {
      if (find(slot.key)) all.push_back(slot.key);
    }
    return all;
  }

 private:
  std::size_t place_of(Word key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = key & mask;
    for (std::size_t step = 0; step < mask && slots_[place].key != 0 && slots_[place].key != key; ++step)
      place = (place + 1) & mask;
    return place;
  }

  std::vector<CacheSlot> slots_;
  std::vector<Guid> guids_;
};

struct Misses {
  std::vector<std::string> paths;
  std::vector<Word> keys;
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

GuidTable updated_cache(const GuidTable& old, const std::vector<Word>& hits, const Misses& misses) {
  // Entries of other branches, and of the working tree beside the index, stay until they outnumber those in use.
  constexpr std::size_t kMostGrowth = 3;
  std::vector<Word> kept = old.keys();
  if (kept.size() > kMostGrowth * (hits.size() + misses.keys.size())) kept = hits;
  GuidTable table(kept.size() + misses.keys.size());
  for (const Word key : kept) table.put(key, *old.find(key));
  for (std::size_t index = 0; index < misses.keys.size(); ++index) {
    if (misses.guids[index]) table.put(misses.keys[index], *misses.guids[index]);
  }
  return table;
}

}  // namespace

void GuidScan::run(const Source& source, const std::vector<std::string>& folders,
                   const std::function<void(std::string_view, std::span<const Guid>)>& visit) const {
  const Timed timed(Phase::Index);
  const GuidTable cache = GuidTable::from_bytes(read_cache_file(cache_folder, cache_name));
  std::vector<Word> hits;
  Misses misses;
  const ListOptions listing{cache_folder.empty() ? nullptr : wants, jobs, on_unreadable};
  for (const std::string& folder : folders) {
    source.visit_files(folder, listing, [&](std::string_view path, std::string_view stamp) {
      if (!wants(path)) return passes_over ? passes_over(path) : void();
      const Word key = cache_key(path, stamp);
      if (const auto guids = cache.find(key)) {
        hits.push_back(key);
        visit(path, *guids);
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
    learned += misses.guids[index] && misses.keys[index] != 0 ? 1 : 0;
  }
  // Writing the cache costs about as much as reading one file in this many again.
  constexpr std::size_t kHitsPerMiss = 1000;
  if (learned * kHitsPerMiss > hits.size())
    write_cache_file(cache_folder, cache_name, updated_cache(cache, hits, misses).bytes());
}

}  // namespace drydraw
