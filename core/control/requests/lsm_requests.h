#pragma once

#include "control/service.h"
#include "lsm/activity.h"
#include "store/contents.h"

namespace intray {

struct StoreUsage {
    ContentUsage content;
    std::uint64_t journalBytes = 0;
    std::uint64_t logSize = 0;
    std::uint64_t usageLimit = 0;
    std::uint64_t memoryLimit = 0;
    INTRAY_FIELDS(content, journalBytes, logSize, usageLimit, memoryLimit)
};

/// Where a database lies, and what only the process that runs it knows.
struct Vitals {
    Path directory;
    std::optional<lsm::Activity> activity;
    std::optional<StoreUsage> usage; ///< Of the store whose index it is.
    INTRAY_FIELDS(directory, activity, usage)
};

/// Those of a folder's index. Whoever asks reads the files themselves, which costs the engine nothing.
struct GetVitals {
    static constexpr std::string_view verb = "index-vitals";
    using Reply = Vitals;
    std::string folder;
    INTRAY_FIELDS(folder)
};

/// Whether the block cache of a folder's index holds a block.
struct AskCache {
    static constexpr std::string_view verb = "index-cache";
    using Reply = bool;
    std::string folder;
    lsm::BlockPlace block;
    INTRAY_FIELDS(folder, block)
};

/// Flushes or compacts a folder's index, and returns when that is done.
struct TendIndex {
    static constexpr std::string_view verb = "index-upkeep";
    using Reply = Done;
    std::string folder;
    lsm::Upkeep upkeep = lsm::Upkeep::Flush;
    INTRAY_FIELDS(folder, upkeep)
};

} // namespace intray
