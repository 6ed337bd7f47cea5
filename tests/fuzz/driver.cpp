// The libFuzzer program: drydraw_fuzz --target=NAME [libFuzzer's options] [FOLDER | INPUT...]
// A folder that does not exist yet is made, and filled with the target's seeds.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>

#include "analyzer/source/disk.h"
#include "tests/fuzz/fuzz_target.h"

// NOLINTNEXTLINE(readability-identifier-naming): the library's name.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace drydraw {

namespace {

const FuzzTarget* chosen_target = nullptr;

constexpr auto kEdgeNumbers = std::to_array<std::string_view>(
    {"0",     "1",       "2",         "3",          "4",          "5",           "-1",
     "0.5",   "0.0001",  "1e-30",     "1e-45",      "64",         "1000",        "32767",
     "65536", "1000000", "999999999", "-999999999", "2147483647", "-2147483648", "9223372036854775807",
     "1e38",  "NaN",     "Infinity"});

/// The first number at or after a place, or nothing.
std::string_view number_after(std::string_view text, std::size_t place) {
  const std::size_t digit = text.find_first_of("0123456789", place);
  if (digit == std::string_view::npos) return text.substr(text.size());
  const std::size_t start = text.find_last_not_of("-0123456789.", digit) + 1;
  return text.substr(start, text.find_first_not_of("0123456789.", digit) - start);
}

/// Changing bytes mostly breaks the syntax. This keeps it, and so reaches the simulation: a number becomes an extreme,
/// or another number of the same input, which ties ids into loops.
std::string with_other_numbers(std::string text, unsigned seed) {
  std::minstd_rand random(seed);
  for (std::size_t left = 1 + random() % 6; left > 0 && !text.empty(); --left) {
    const std::string_view old = number_after(text, random() % text.size());
    const std::string other(random() % 4 == 0 ? number_after(text, random() % text.size())
                                              : kEdgeNumbers[random() % kEdgeNumbers.size()]);
    text.replace(old.data() - text.data(), old.size(), other);
  }
  return text;
}

void start(std::span<char*> arguments) {
  for (const FuzzTarget& target : fuzz_targets()) {
    if (std::ranges::find(arguments, "--target=" + std::string(target.name)) != arguments.end())
      chosen_target = &target;
  }
  if (chosen_target == nullptr) {
    for (const FuzzTarget& target : fuzz_targets()) fmt::print(stderr, "Choose --target={}\n", target.name);
    std::exit(2);
  }
  const std::string_view folder = arguments.back();
  if (folder.starts_with('-') || std::filesystem::exists(folder)) return;
  int count = 0;
  for (const std::string& input : starting_inputs(*chosen_target))
    write_file(std::filesystem::path(folder) / fmt::format("seed-{}", ++count), input);
}

}  // namespace

}  // namespace drydraw

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  drydraw::start({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  drydraw::chosen_target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  if (seed % 2 == 0) return LLVMFuzzerMutate(data, size, most);
  char* const text = reinterpret_cast<char*>(data);
  return drydraw::with_other_numbers({text, size}, seed).copy(text, most);
}
