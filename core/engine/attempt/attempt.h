#pragma once

#include "engine/attempt/attempt_id.h"
#include "engine/policy.h"
#include "engine/tree/locked_tree.h"
#include "engine/tree/snapshot.h"
#include "engine/trouble.h"

namespace intray {

/// The message that starts an attempt at a staged job.
struct AttemptSpec {
    AttemptId id;
    Path name; ///< Of the job, and of its source in `stage`.
    Snapshot source;
    Stamp stamp;
    std::uint32_t ordinal = 1; ///< As users count the job's attempts.
    bool lastAttempt = true;
    bool lastSetback = false; ///< One more error fails the job, if the disk takes other files.
    bool mustReread = false;  ///< The source may have changed without a sign.
    bool mayGrow = true;      ///< If the source grows, it had another writer, and the command is not to blame.
    bool cancelled = false;
    std::uint32_t threads = 1; ///< How many it may keep busy. It is set as the attempt begins.
    Message failWith;          ///< If set, the job fails for this reason without running.
    Path hiddenName;           ///< What the attempt's hidden files begin with. Never used before.
    SharedPolicy policy;
    std::shared_ptr<const Destinations> destinations;
};

/// A result, a note or a copy of a source that waits under a hidden name, not yet synced.
struct HiddenFile {
    Path name;
    Path hidden;
    Snapshot snapshot;
};

/// The message that ends an attempt.
struct AttemptResult {
    enum class Kind : std::uint8_t {
        Done,
        Failed,
        Retry,       ///< It failed, and has attempts left.
        Changed,     ///< The source is not what was noted, and goes back to `input`.
        Unplaceable, ///< It failed, and `failure` does not take its source, which goes back to `input`: see `trouble`.
        Interrupted, ///< Or never begun.
        Setback,     ///< The folder's fault, not the file's: see `trouble`.
    };

    AttemptId id;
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
    JobTrace trace;
    Trouble trouble;
    Millis startedAt = 0, endedAt = 0;

    /// Whether the job ends with it.
    bool isFinal() const { return kind == Kind::Done || kind == Kind::Failed; }
    Millis took() const { return std::max<Millis>(endedAt - startedAt, 0); }
};

} // namespace intray
