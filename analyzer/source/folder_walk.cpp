#include "analyzer/source/folder_walk.h"

#include <fmt/compile.h>

#include <condition_variable>
#include <set>

#include "analyzer/source/concurrency.h"

namespace drydraw {

namespace {

struct WalkedFolder {
  struct Entry {
    /// Into `text`, where the stamp follows the name. A folder's name ends with a slash, as in its files' paths.
    std::uint32_t start = 0;
    std::uint16_t name_size = 0;
    std::uint8_t stamp_size = 0;
    bool is_link = false;
    std::unique_ptr<WalkedFolder> folder;
  };

  std::string_view name(const Entry& entry) const { return {text.data() + entry.start, entry.name_size}; }
  std::string_view stamp(const Entry& entry) const {
    return {text.data() + entry.start + entry.name_size, entry.stamp_size};
  }

  /// From the root: empty, or ending with a slash.
  std::string path;
  std::string text;
  std::vector<Entry> entries;
  bool listed = false;
};

void append_stamp(std::string& text, std::optional<platform::FileState> state) {
  std::array<char, 48> digits{};
  if (state)
    text.append(digits.data(),
                fmt::format_to(digits.data(), FMT_COMPILE("{:x}@{:x}"), state->size, state->modified.count()));
}

/// A file's clock moves in steps, of two seconds on FAT. One saved within the last step could change again unseen.
std::optional<platform::FileState> if_settled(std::optional<platform::FileState> state, std::chrono::nanoseconds now) {
  using namespace std::chrono_literals;
  if (!state) return state;
  const std::chrono::nanoseconds step = state->modified % 10ms == 0ns ? 2s : 20ms;
  return state->modified > now - step && state->modified < now + step ? std::nullopt : state;
}

class FolderWalk {
 public:
  FolderWalk(const std::string& root, const ListOptions& options) : root_(root), options_(options) {}

  /// Lists the tree on all threads. One of them also visits it, as far as it is listed.
  void run(const std::string& path, const Source::FileVisitor& visit) {
    WalkedFolder top{path};
    waiting_.push_back(&top);
    // Packages and their cache are often empty or absent, and not worth a thread.
    list_until([&] { return top.listed; });
    const std::size_t threads = waiting_.empty() ? 1 : thread_count(options_.jobs);
    const auto all_listed = [&] { return waiting_.empty() && busy_ == 0; };
    parallel_for(threads, options_.jobs, [&](std::size_t turn) {
      if (turn == 0) visit_tree(top, visit);
      list_until(all_listed);
    });
  }

 private:
  /// `done` is asked under the lock.
  template <class Done>
  void list_until(Done done) {
    const Timed listing(Phase::Listing);
    std::unique_lock lock(mutex_);
    for (;;) {
      changed_.wait(lock, [&] { return done() || !waiting_.empty(); });
      if (done()) return;
      WalkedFolder& folder = *waiting_.back();
      waiting_.pop_back();
      ++busy_;
      lock.unlock();
      try {
        list(folder);
      } catch (...) {
        folder.entries.clear();
        publish(folder);
        throw;
      }
      publish(folder);
      lock.lock();
    }
  }

  void publish(WalkedFolder& folder) {
    const std::lock_guard lock(mutex_);
    // Last first, so that they are taken in the order of the visit.
    for (auto entry = folder.entries.rbegin(); entry != folder.entries.rend(); ++entry) {
      if (entry->folder) waiting_.push_back(entry->folder.get());
    }
    folder.listed = true;
    --busy_;
    changed_.notify_all();
  }

  void list(WalkedFolder& folder) {
    using Kind = platform::FolderEntry::Kind;
    const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
    std::string path = folder.path;
    const std::error_code error = platform::list_folder(root_ + folder.path, [&](const platform::FolderEntry& found) {
      const std::string_view name = found.name();
      const Kind kind = is_hidden_from_unity(name) ? Kind::Other : found.kind();
      if (kind == Kind::Other) return;
      path.resize(folder.path.size());
      path.append(name).append(kind == Kind::File ? 0 : 1, '/');
      WalkedFolder::Entry entry{static_cast<std::uint32_t>(folder.text.size()),
                                static_cast<std::uint16_t>(path.size() - folder.path.size())};
      folder.text.append(path, folder.path.size());
      if (kind == Kind::File && options_.needs_stamp && options_.needs_stamp(path))
        append_stamp(folder.text, if_settled(found.state(), now));
      entry.stamp_size = static_cast<std::uint8_t>(folder.text.size() - entry.start - entry.name_size);
      entry.is_link = kind == Kind::LinkToFolder;
      if (kind == Kind::Folder) entry.folder = std::make_unique<WalkedFolder>(WalkedFolder{path});
      folder.entries.push_back(std::move(entry));
    });
    const bool absent = error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
    if (error && !absent && options_.on_unreadable) {
      options_.on_unreadable(folder.path.substr(0, folder.path.size() - 1),
                             InputError("cannot be read, so its files are left out: " + error.message()));
    }
    std::ranges::sort(folder.entries, {}, [&](const WalkedFolder::Entry& entry) { return folder.name(entry); });
  }

  void visit_tree(const WalkedFolder& folder, const Source::FileVisitor& visit) {
    list_until([&] { return folder.listed; });
    std::string path = folder.path;
    for (const WalkedFolder::Entry& entry : folder.entries) {
      path.resize(folder.path.size());
      path += folder.name(entry);
      if (entry.folder)
        visit_tree(*entry.folder, visit);
      else if (!entry.is_link)
        visit(path, folder.stamp(entry));
      else if (leads_somewhere_new(folder.path, path))
        visit_tree(add_link(path), visit);
    }
  }

  const WalkedFolder& add_link(const std::string& path) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(&linked_folders_.emplace_back(WalkedFolder{path}));
    return linked_folders_.back();
  }

  /// Teams link shared folders into Assets. A link to a folder above itself would never end.
  bool leads_somewhere_new(const std::string& folder, const std::string& link) {
    const std::string target = platform::folder_location(root_ + link);
    return !platform::folder_location(root_ + folder).starts_with(target) && linked_.insert(target).second;
  }

  const std::string& root_;
  const ListOptions& options_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<WalkedFolder> linked_folders_;
  std::vector<WalkedFolder*> waiting_;
  int busy_ = 0;
  std::set<std::string> linked_;
};

}  // namespace

void walk_folder(const std::string& root, const std::string& folder, const ListOptions& options,
                 const Source::FileVisitor& visit) {
  FolderWalk(root, options).run(folder.empty() ? "" : folder + '/', visit);
}

std::string stamp_text(std::optional<platform::FileState> state) {
  std::string text;
  append_stamp(text, state);
  return text;
}

}  // namespace drydraw
