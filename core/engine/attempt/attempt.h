#pragma once

#include "engine/policy.h"
#include "engine/tree/locked_tree.h"
#include "engine/tree/snapshot.h"
#include "engine/trouble.h"

namespace intray {

/// What a worker needs for one attempt at a staged job.
struct AttemptSpec {
    JobId job = 0;
    Path name; ///< Of the job, and of its source in `stage`.
    Snapshot source;
    Stamp stamp;
    std::uint32_t attempt = 1;
    bool lastAttempt = true;
    bool lastSetback = false; ///< Unless the disk is in trouble, one more error is this job's own.
    bool doubtful = false;    ///< The source may have changed with no sign, and is read again first.
    Message doom;             ///< Why it is to fail without running, if it is.
    bool mayGrow = true;      ///< A source that grows has another writer, and is not the command's doing.
    Path hiddenName;          ///< Never used before.
    SharedPolicy policy;
    std::shared_ptr<const Destinations> destinations;
    std::stop_token stop;
};

/// A result or a note that waits under a hidden name, not yet synced.
struct HiddenFile {
    Path name;
    Path hidden;
    Snapshot snapshot;
};

struct AttemptResult {
    enum class Kind : std::uint8_t {
        Done,
        Failed,
        Again,       ///< It failed, and has attempts left.
        Changed,     ///< The source is not what was noted, and goes back to `input`.
        Stuck,       ///< It failed, and `failure` does not take its source, which goes back to `input`: see `trouble`.
        Interrupted, ///< Or never begun.
        Setback,     ///< The folder's fault: see `trouble`.
    };

    JobId job = 0;
    Kind kind = Kind::Interrupted;
    std::vector<HiddenFile> results;
    std::optional<HiddenFile> note;
    Path forwardedTo;
    std::optional<Snapshot> source; ///< As it now is, if it was read again.
    bool keepsSource = false;
    bool sourceLost = false;
    std::optional<HiddenFile> sourceCopy; ///< Where its destination lies on another mount.
    bool resultIsCopy = false;            ///< The one result has exactly the source's files.
    Pins pins;
    bool ran = false;
    Message reason;
    std::optional<int> exitStatus;
    std::string printed;
    Trouble trouble;
    Millis startedAt = 0, endedAt = 0;
};

/// Checks the source, runs the processor, and leaves all that the job's end needs in hidden places. Any thread.
AttemptResult perform(const EngineEnv& env, const LockedTree& tree, const AttemptSpec& order,
                      std::function<void(std::string_view)> onPrinted);

} // namespace intray
