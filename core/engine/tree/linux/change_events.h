#pragma once

#include "base/clock.h"
#include "base/linux/descriptor.h"
#include "engine/tree/watcher.h"

#include <map>
#include <mutex>
#include <unordered_map>

namespace intray {

/// Hints from inotify, and a way to sleep until one comes.
class ChangeEvents final : public Watcher {
public:
    ChangeEvents();

    bool watch(std::optional<Folder> folder, const Path& relative, const Path& directory) override;
    void forgetAll() override;

    /// The hints that have come, without waiting.
    std::vector<Hint> drain();
    /// Returns when a hint comes, after `wake`, or when the time has passed.
    void wait(Millis longest);
    void wake();

private:
    using Directory = std::pair<std::optional<Folder>, Path>;

    void translate(int watch, std::uint32_t mask, std::string_view name, std::vector<Hint>& hints);
    void forgetBelow(const Directory& directory);
    void forget(int watch);

    Descriptor events_;
    Descriptor wakes_;
    std::mutex mutex_;
    std::unordered_map<int, Directory> directories_;
    std::map<Directory, int> watches_;
};

} // namespace intray
