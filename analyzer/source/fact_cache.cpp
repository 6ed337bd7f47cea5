#include "analyzer/source/fact_cache.h"

#include <bit>

#include "analyzer/source/disk.h"
#include "models/base/hash.h"

namespace drydraw {

namespace {

struct CacheHeader {
  std::uint64_t checksum = 0;
  std::uint64_t slots = 0;
};

}  // namespace

FactCache::Key FactCache::key_of(std::string_view path, std::string_view stamp) {
  return stamp.empty() ? Key::None : Key{content_hash(stamp, content_hash(path)) | std::uint64_t{1} << 63U};
}

std::size_t FactCache::place_of(const std::vector<Slot>& slots, Key key) {
  const std::size_t mask = slots.size() - 1;
  std::size_t place = static_cast<std::uint64_t>(key) & mask;
  for (std::size_t step = 0; step < mask && slots[place].key != Key::None && slots[place].key != key; ++step)
    place = (place + 1) & mask;
  return place;
}

const FactCache::Stored& FactCache::stored() const {
  return stored_.get([&] {
    Stored table;
    try {
      const std::string file = is_kept() ? read_file(folder_ / name_).value_or("") : "";
      CacheHeader header;
      const std::string_view body =
          std::string_view(file).substr(file.copy(reinterpret_cast<char*>(&header), sizeof header));
      if (!std::has_single_bit(header.slots) || header.slots > body.size() / sizeof(Slot) ||
          header.checksum != content_hash(body, header.slots))
        return table;
      table.slots.resize(header.slots);
      table.facts = body.substr(body.copy(reinterpret_cast<char*>(table.slots.data()), header.slots * sizeof(Slot)));
      table.used = std::vector<std::atomic<bool>>(header.slots);
    } catch (const InputError&) {
      return table;
    }
    return table;
  });
}

std::optional<std::string_view> FactCache::find_bytes(Key key) const {
  const Stored& table = stored();
  const std::size_t place = place_of(table.slots, key);
  const Slot& slot = table.slots[place];
  if (key == Key::None || slot.key != key || slot.start > table.facts.size()) return std::nullopt;
  table.used[place].store(true, std::memory_order_relaxed);
  return std::string_view(table.facts).substr(slot.start, slot.size);
}

void FactCache::put_bytes(Key key, std::string_view bytes) const {
  if (const std::lock_guard lock(mutex_); key != Key::None && is_kept()) learned_.emplace_back(key, bytes);
}

std::vector<std::pair<FactCache::Key, std::string_view>> FactCache::facts_to_keep() const {
  // Other branches, and the working tree beside git's index, have facts of their own.
  constexpr std::size_t kMostGrowth = 3;
  const Stored& table = stored();
  std::array<std::vector<Slot>, 2> by_use;
  for (std::size_t place = 0; place < table.used.size(); ++place) {
    if (const Slot& slot = table.slots[place]; slot.key != Key::None && slot.start <= table.facts.size())
      by_use[table.used[place] ? 0 : 1].push_back(slot);
  }
  std::ranges::sort(by_use[1], {}, &Slot::start);
  std::vector<std::pair<Key, std::string_view>> facts(learned_.rbegin(), learned_.rend());
  const std::size_t room = std::max(least_room_, kMostGrowth * (facts.size() + by_use[0].size()));
  for (const std::vector<Slot>& slots : by_use) {
    for (const Slot& slot : slots)
      facts.emplace_back(slot.key, std::string_view(table.facts).substr(slot.start, slot.size));
  }
  facts.resize(std::min(facts.size(), room));
  return facts;
}

void FactCache::save() const {
  const std::lock_guard lock(mutex_);
  if (saved_ == learned_.size()) return;
  saved_ = learned_.size();
  const auto kept = facts_to_keep();
  std::vector<Slot> slots(std::bit_ceil(kept.size() + kept.size() / 4 + 1));
  std::string facts;
  for (const auto& [key, bytes] : kept) {
    Slot& slot = slots[place_of(slots, key)];
    if (slot.key != Key::None) continue;
    slot = {key, static_cast<std::uint32_t>(facts.size()), static_cast<std::uint32_t>(bytes.size())};
    facts += bytes;
  }
  const std::string body =
      std::string(reinterpret_cast<const char*>(slots.data()), slots.size() * sizeof(Slot)) + facts;
  const CacheHeader header{content_hash(body, slots.size()), slots.size()};
  try {
    // Keeps the cache out of `git status` even where Library is not ignored.
    if (!read_file(folder_ / ".gitignore")) write_file(folder_ / ".gitignore", "*\n");
    write_file(folder_ / name_, std::string(reinterpret_cast<const char*>(&header), sizeof header) + body);
  } catch (const InputError&) {
    return;  // A read-only checkout just runs without a cache.
  }
}

}  // namespace drydraw
