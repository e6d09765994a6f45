#pragma once

#include "base/file_system.h"

#include <mutex>
#include <optional>

namespace intray {

/// Workspaces that no process can still stand in. Making and removing three directories for each attempt would take a
/// third of the time of a quick command. Safe on any thread.
class SpareWorkspaces {
public:
    struct Spare {
        Path root;
        std::uint32_t mode = 0; ///< That the directories in it were made with.
    };

    explicit SpareWorkspaces(FileSystem& fs) : fs_(fs) {}
    ~SpareWorkspaces();

    std::optional<Spare> take();
    void add(Spare spare);

private:
    FileSystem& fs_;
    std::mutex mutex_;
    std::vector<Spare> spares_;
};

} // namespace intray
