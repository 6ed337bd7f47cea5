#include "models/textures/pixel_savings.h"

#include <fmt/core.h>

#include <bit>
#include <map>

#include "models/memory/footprint.h"
#include "models/memory/formats.h"
#include "models/memory/import.h"

namespace drydraw::textures {

namespace {

/// The smallest picture that every block format takes, and the stretchable middle that filtering needs.
constexpr int kSmallestSide = 4;
/// A change of art is not worth making for less than one part in this many.
constexpr int kLeastShare = 4;

TextureFormat without_alpha(TextureFormat format) {
  using enum TextureFormat;
  constexpr std::array<std::pair<TextureFormat, TextureFormat>, 2> kPairs{{{Dxt5, Dxt1}, {Etc2Rgba8, Etc2Rgb}}};
  for (const auto& [with, without] : kPairs) {
    if (format == with || format == memory::crunched_form(with)) return without;
  }
  return format;
}

class ImageAdvisor {
 public:
  ImageAdvisor(const ExaminedImage& image, const Assets& assets, const Device& device,
               std::vector<PixelSaving>& savings)
      : image_(image),
        facts_(image.facts),
        assets_(assets),
        device_(device),
        savings_(savings),
        now_(cost_at(packed() ? facts_.visible : facts_.size)) {}

  void report_duplicate(const ExaminedImage& original) {
    add("duplicate", "has the same pixels as " + original.texture->name, {});
  }

  void advise() {
    if (facts_.solid) {
      add_resized("solid", "is one colour", {kSmallestSide, kSmallestSide});
      return;
    }
    advise_on_alpha();
    if (!image_.single_sprite) return;
    const PixelSize size = packed() ? facts_.visible : facts_.size;
    const auto without_middle = [](int side, int run) { return side - std::max(0, run - kSmallestSide); };
    const auto half = [](int side, bool mirrors) { return mirrors ? (side + 1) / 2 : side; };
    if (facts_.visible != size) add_resized("margins", "has transparent margins", facts_.visible);
    add_resized("nine-slice", "has a middle that a nine-slice could stretch",
                {without_middle(size.width, facts_.stretch.width), without_middle(size.height, facts_.stretch.height)});
    add_resized("mirror", "is symmetric, so a part could be drawn mirrored",
                {half(size.width, facts_.mirrors_left_right), half(size.height, facts_.mirrors_top_bottom)});
  }

 private:
  bool packed() const { return image_.atlas != nullptr; }
  Bytes resident(const Texture& texture) const {
    return memory::footprint_of(texture, device_).value_or(Footprint{}).resident;
  }

  Bytes rebuilt(Texture texture) const {
    memory::build_texture(texture, assets_.settings().target);
    return resident(texture);
  }

  /// With a source of this size, kept at the scale that Max Size gives it now.
  Bytes cost_at(PixelSize source) const {
    const double scale = std::min(
        1.0, static_cast<double>(image_.texture->import.max_size) / std::max(facts_.size.width, facts_.size.height));
    const PixelSize size{std::max(1, to_int(std::round(source.width * scale))),
                         std::max(1, to_int(std::round(source.height * scale)))};
    if (packed()) {
      std::int64_t area = 1;
      for (const Surface& page : image_.atlas->surfaces) area += page.size.area();
      return {resident(*image_.atlas).count * size.area() / area};
    }
    if (source == facts_.size) return resident(*image_.texture);
    // Art is padded to whatever lets it compress.
    const auto cost = [&](auto round) {
      Texture texture = *image_.texture;
      texture.source = SourceImage{{round(size.width), round(size.height)}, facts_.has_alpha};
      return rebuilt(texture);
    };
    return std::min(cost([](int side) { return (side + 3) / 4 * 4; }),
                    cost([](int side) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(side))); }));
  }

  /// An automatic format already leaves an unused channel out.
  void advise_on_alpha() {
    Texture texture = *image_.texture;
    texture.import.format = without_alpha(texture.import.format);
    if (packed() || facts_.has_alpha || texture.import.format == image_.texture->import.format ||
        texture.import.alpha_source == ImportSettings::AlphaSource::Brightness ||
        texture.import.type == ImportSettings::Type::NormalMap)
      return;
    add("unused-alpha",
        fmt::format("is opaque but stored as {}; {} would do", memory::format_name(image_.texture->import.format),
                    memory::format_name(texture.import.format)),
        rebuilt(texture));
  }

  void add_resized(const char* kind, std::string_view reason, PixelSize size) {
    const PixelSize before = packed() ? facts_.visible : facts_.size;
    // Padding alone may restore compression, but that is no finding about the art.
    if ((before.area() - size.area()) * kLeastShare < before.area()) return;
    add(kind, fmt::format("{}: {}x{} would do for {}x{}", reason, size.width, size.height, before.width, before.height),
        cost_at(size));
  }

  void add(const char* kind, std::string message, Bytes after) {
    if (after < now_) savings_.push_back({image_.texture->name, kind, std::move(message), now_ - after, packed()});
  }

  const ExaminedImage& image_;
  const PixelFacts& facts_;
  const Assets& assets_;
  const Device& device_;
  std::vector<PixelSaving>& savings_;
  Bytes now_;
};

}  // namespace

std::vector<PixelSaving> find_pixel_savings(const std::vector<ExaminedImage>& images, const Assets& assets,
                                            const Device& device) {
  std::vector<PixelSaving> savings;
  std::map<std::uint64_t, const ExaminedImage*> originals;
  for (const ExaminedImage& image : images) {
    ImageAdvisor advisor(image, assets, device, savings);
    if (const auto [original, is_first] = originals.try_emplace(image.facts.fingerprint, &image); is_first) {
      advisor.advise();
    } else {
      advisor.report_duplicate(*original->second);
    }
  }
  std::ranges::stable_sort(savings, std::greater{}, &PixelSaving::bytes);
  return savings;
}

Bytes total_saving(const std::vector<PixelSaving>& savings) {
  std::map<std::string_view, Bytes> best;
  for (const PixelSaving& saving : savings) best[saving.file] = std::max(best[saving.file], saving.bytes);
  Bytes total;
  for (const auto& [file, bytes] : best) total += bytes;
  return total;
}

}  // namespace drydraw::textures
