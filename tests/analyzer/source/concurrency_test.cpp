#include "analyzer/source/concurrency.h"

#include <gtest/gtest.h>

#include <future>
#include <thread>

namespace drydraw {

namespace {

TEST(OnceMap, MakesEachValueOnceWhileItGrowsUnderManyThreads) {
  constexpr int kKeys = 5000;
  const OnceMap<int, int> squares;
  std::atomic<int> made = 0;
  std::atomic<int> wrong = 0;
  parallel_for(std::size_t{4} * kKeys, 4, [&](std::size_t turn) {
    const auto key = static_cast<int>(turn / 4);
    if (squares.get(key, [&] { return ++made, key * key; }) != key * key) ++wrong;
  });
  EXPECT_EQ(made, kKeys);
  EXPECT_EQ(wrong, 0);
}

TEST(SpareWork, RunsWhileAnotherThreadLoadsAValue) {
  const Loaded<int> value;
  std::promise<void> loading;
  std::promise<void> worked;
  std::thread loader([&] {
    value.get([&] {
      loading.set_value();
      return worked.get_future().wait_for(std::chrono::seconds(10)) == std::future_status::ready ? 1 : 0;
    });
  });
  loading.get_future().wait();
  const std::function<bool()> work = [&] { return worked.set_value(), false; };
  const SpareWork spare(work);
  EXPECT_EQ(value.get([] { return 2; }), 1);
  loader.join();
}

}  // namespace

}  // namespace drydraw
