#include "models/textures/pixel_facts.h"

namespace drydraw::textures {

namespace {

class PixelGrid {
 public:
  PixelGrid(PixelSize size, std::span<const std::uint8_t> rgba) : size_(size), rgba_(rgba) {}

  /// Alpha is the low byte; an invisible pixel is 0.
  std::uint32_t at(int x, int y) const {
    const std::uint8_t* pixel = &rgba_[4 * (static_cast<std::size_t>(y) * size_.width + x)];
    return pixel[3] == 0 ? 0
                         : std::uint32_t{pixel[0]} << 24U | std::uint32_t{pixel[1]} << 16U |
                               std::uint32_t{pixel[2]} << 8U | pixel[3];
  }

 private:
  PixelSize size_;
  std::span<const std::uint8_t> rgba_;
};

/// The columns, or the rows, of an image, each as a hash of its pixels.
struct PixelLines {
  std::vector<std::uint64_t> hashes;
  int first_visible = std::numeric_limits<int>::max();
  int last_visible = -1;

  void add(int line, std::uint32_t pixel) {
    hashes[line] = scramble(hashes[line] ^ pixel);
    if (pixel == 0) return;
    first_visible = std::min(first_visible, line);
    last_visible = std::max(last_visible, line);
  }

  int visible() const { return last_visible < 0 ? 0 : last_visible - first_visible + 1; }
  bool mirrors() const { return std::equal(hashes.begin(), hashes.end(), hashes.rbegin()); }

  int longest_run() const {
    int longest = 0;
    for (int line = first_visible, run = 0; line <= last_visible; ++line) {
      run = line > first_visible && hashes[line] == hashes[line - 1] ? run + 1 : 1;
      longest = std::max(longest, run);
    }
    return longest;
  }
};

}  // namespace

PixelFacts examine_pixels(PixelSize size, std::span<const std::uint8_t> rgba) {
  const PixelGrid grid(size, rgba);
  PixelLines columns{std::vector<std::uint64_t>(size.width)};
  PixelLines rows{std::vector<std::uint64_t>(size.height)};
  PixelFacts facts;
  facts.size = size;
  facts.solid = true;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const std::uint32_t pixel = grid.at(x, y);
      columns.add(x, pixel);
      rows.add(y, pixel);
      facts.has_alpha = facts.has_alpha || (pixel & 0xFFU) != 0xFFU;
      facts.solid = facts.solid && pixel == grid.at(0, 0);
    }
    facts.fingerprint = scramble(facts.fingerprint ^ rows.hashes[y]);
  }
  facts.visible = {columns.visible(), rows.visible()};
  facts.stretch = {columns.longest_run(), rows.longest_run()};
  facts.mirrors_left_right = columns.mirrors();
  facts.mirrors_top_bottom = rows.mirrors();
  return facts;
}

}  // namespace drydraw::textures
