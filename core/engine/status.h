#pragma once

#include "base/job_progress.h"
#include "store/commit.h"

namespace intray {

enum class State : std::uint8_t { Stopped, Running, Paused, Throttled, Offline, Blocked, Last = Blocked };

constexpr std::string_view stateName(State state) {
    constexpr std::array<std::string_view, 6> names{"stopped", "running", "paused", "throttled", "offline", "blocked"};
    return names[static_cast<std::size_t>(state)];
}

/// Why a folder is throttled, offline or blocked.
enum class Problem : std::uint8_t {
    None,
    DiskFull,       ///< Throttled.
    StoreFull,      ///< Throttled: pinned content fills `store.usage_limit`.
    BackupAwaited,  ///< Throttled: `strict` holds the work until the backup has it.
    TreeAway,       ///< Offline.
    NextFolderAway, ///< Blocked: the tree of `forward_to` is offline.
    MissingProgram, ///< Blocked.
    BadSettings,    ///< Blocked.
    StoreGone,      ///< Blocked: the marker names a store that is not there.
    TreeInUse,      ///< Blocked: another engine works the tree.
    DiskError,      ///< Blocked: a write, a sync or a rename failed, and is being tried again.
    Last = DiskError,
};

enum class WaitReason : std::uint8_t {
    Settling,   ///< It changed less than `wait_ms` ago.
    OpenWriter, ///< A program has it open for writing.
    Empty,      ///< It is empty, and waits longer.
    Download,   ///< A partial download lies beside it, or it is a folder with an unfinished transfer in it.
    Reading,    ///< It is ready, and on its way into the store.
    Paused,     ///< It is ready, and waits for a tick.
    Throttled,
    Unmovable, ///< `detail` says why.
    Ignored,   ///< By `include` or `exclude`.
    Last = Ignored,
};

/// Something in `input` that is not in history yet, or that cannot be claimed.
struct Waiting {
    Path path;
    bool directory = false;
    std::uint64_t size = 0;
    WaitReason reason = WaitReason::Settling;
    Millis readyAt = 0; ///< When it will be ready if left alone; 0 if that is not known.
    Message detail;

    INTRAY_FIELDS(path, directory, size, reason, readyAt, detail)
    bool operator==(const Waiting&) const = default;
};

/// A job that a worker has in hand.
struct Working {
    JobId job = 0;
    Path name;
    Phase phase = Phase::Started;
    std::uint32_t attempt = 1;
    Millis startedAt = 0;
    std::string lastPrinted;
    std::optional<JobProgress> progress;

    INTRAY_FIELDS(job, name, phase, attempt, startedAt, lastPrinted, progress)
    bool operator==(const Working&) const = default;
};

struct EngineStatus {
    State state = State::Stopped;
    Problem problem = Problem::None;
    Message detail; ///< The problem's cause, with its path.
    /// Nothing is left that the engine can do by itself. With a problem, that means it is stuck until something
    /// outside changes.
    bool idle = false;
    TickSummary latest;
    Millis opensAt = 0; ///< While `hours` holds jobs back, when they may start.
    bool polling = false;
    std::uint64_t unnotedCount = 0; ///< In `input`, not ignored, and not yet counted in `latest`.
    std::uint64_t ignoredCount = 0;
    std::vector<Waiting> waiting; ///< The first few hundred.
    std::vector<Working> working;
    /// Since when the tree has had quiet files that the journal lacks, and so the backup too; 0 if it has none.
    Millis unrecordedSince = 0;

    INTRAY_FIELDS(state, problem, detail, idle, latest, opensAt, polling, unnotedCount, ignoredCount, waiting, working,
                  unrecordedSince)
    bool operator==(const EngineStatus&) const = default;
};

} // namespace intray
