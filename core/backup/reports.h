#pragma once

#include "backup/backup_status.h"
#include "base/task.h"
#include "store/commit.h"

namespace intray {

/// `Progress::part` of a backup, a check or a restore. `Opening` may have no total; the others count bytes.
enum class BackupPart : std::uint8_t { Opening, Recording, Copying, Checking, Finishing };

/// The same task, with all its progress reported as one part. `task` must outlive it.
inline Task inPart(const Task& task, BackupPart part) {
    return {task.stop, [&task, part](Progress progress) {
                progress.part = static_cast<std::uint8_t>(part);
                task.report(progress);
            }};
}

enum class DestinationState : std::uint8_t {
    New,        ///< It is missing or empty, and will be made.
    Continues,  ///< It holds this folder's backup, which the next one adds to.
    Away,       ///< It was used before and is not there now.
    Foreign,    ///< It holds another folder's backup, or a store.
    Diverged,   ///< It holds this folder's backup, with a history that the store does not have.
    Occupied,   ///< It holds other files.
    InsideTree, ///< It overlaps a watched folder or a store.
    Unwritable,
    Last = Unwritable,
};

constexpr bool isUsable(DestinationState state) {
    return state <= DestinationState::Continues;
}

/// For a backup that could not go on.
constexpr BackupProblem problemOf(DestinationState state) {
    if (state == DestinationState::Away)
        return BackupProblem::Away;
    if (state == DestinationState::Diverged)
        return BackupProblem::Diverged;
    const bool foreign = state == DestinationState::Foreign || state == DestinationState::Occupied;
    return foreign ? BackupProblem::Foreign : BackupProblem::Failed;
}

struct DestinationCheck {
    DestinationState state = DestinationState::New;
    Message detail;        ///< Why it cannot be used, with its path.
    Path beside;           ///< For a foreign, diverged or occupied one, a free place for a new backup.
    bool sameDisk = false; ///< It shares a physical disk with the tree.
    std::uint64_t freeBytes = 0;
    std::uint64_t neededBytes = 0; ///< Roughly, for a first backup.
    INTRAY_FIELDS(state, detail, beside, sameDisk, freeBytes, neededBytes)
};

struct BackupReport {
    Path to;
    Tick tick = 0;           ///< The last that the backup holds.
    std::uint64_t files = 0; ///< Those whose content was new to it.
    std::uint64_t bytes = 0;
    /// Files of the past whose content neither the store nor the tree had any longer.
    std::uint64_t missed = 0;
    LeftOut unreadable;
    bool sameDisk = false;
    bool droppedOld = false;         ///< It was full, and gave up old content to go on.
    bool mended = false;             ///< It was damaged, and has been written again where it was.
    std::vector<std::string> damage; ///< What is not mended.
    std::vector<Path> beingWritten;  ///< Left in `input` for a later run, since they are not whole yet.
    INTRAY_FIELDS(to, tick, files, bytes, missed, unreadable, sameDisk, droppedOld, mended, damage, beingWritten)
};

struct VerifyReport {
    Tick tick = 0;
    Millis time = 0;
    std::uint64_t files = 0; ///< In its newest state.
    std::uint64_t bytes = 0; ///< Of the logs that were read.
    /// Each damaged place, and each file of the newest state that could not be restored. Empty for a sound backup.
    std::vector<std::string> problems;
    /// The same, but for files that it never could take.
    std::vector<std::string> damage;
    INTRAY_FIELDS(tick, time, files, bytes, problems, damage)
};

enum class RestoreKind : std::uint8_t { InPlace, Copy, NewFolder, Last = NewFolder };

/// What a restore does with a file, the most pressing first.
enum class FileFate : std::uint8_t {
    Unrecoverable, ///< It cannot come back.
    Beside,        ///< It comes back under another name, `PlannedFile::to`.
    Requeue,       ///< It goes to `input`, and will be processed.
    Publish,       ///< A result that had been returned goes into place, and its job does not run again.
    Restore,       ///< It comes back where it was, and is not processed.
    Skip,          ///< Nothing is written.
    Last = Skip,
};
inline constexpr std::size_t fileFateCount = static_cast<std::size_t>(FileFate::Last) + 1;

enum class FateReason : std::uint8_t {
    AsItWas,      ///< Restore: it was there at that moment.
    Lost,         ///< Restore, Requeue: an open loss took it.
    WasWaiting,   ///< Requeue: it lay in `input`.
    WasInStage,   ///< Requeue: it was being worked on.
    Returned,     ///< Publish.
    NameTaken,    ///< Beside: another file has its name, and stays.
    AlreadyThere, ///< Skip: the same bytes are in place.
    ChangedSince, ///< Skip: it is there, with newer bytes.
    EndedSince,   ///< Skip: its job has ended since.
    StillQueued,  ///< Skip: its job is still on its way.
    Collected,    ///< Skip: a result that someone has collected since.
    Forwarded,    ///< Skip: a result that went to the next watched folder.
    MovedOn,      ///< Skip: a failed source that was retried since, or its note.
    NotAFile,     ///< Skip: a pipe, socket or device.
    NotKept,      ///< Unrecoverable: its content is no longer kept, or never was.
    Damaged,      ///< Unrecoverable: its content fails its checks.
    UnsafePath,   ///< Unrecoverable: its path would lead out of its folder, or through a link or a file.
    WriteFailed,  ///< Unrecoverable: `PlannedFile::detail` says why.
    InPart,       ///< Restore: of a dropped folder that cannot come back whole, and so goes to `failure`.
    OutOfReach,   ///< Unrecoverable: the store lacks its content, and the backup cannot be read now.
    Last = OutOfReach,
};

struct PlannedFile {
    Folder folder = Folder::Input; ///< Where it was.
    Path path;
    FileKind kind = FileKind::File;
    std::uint64_t size = 0;
    FileFate fate = FileFate::Restore;
    FateReason reason = FateReason::AsItWas;
    Path to; ///< Its path in the folder that takes it, if that is not `path`. What was in `stage` goes to `input`.
    Message detail;
    INTRAY_FIELDS(folder, path, kind, size, fate, reason, to, detail)
    bool operator==(const PlannedFile&) const = default;
};

/// A plan before it runs, and its outcome after.
struct RestoreReport {
    RestoreKind kind = RestoreKind::InPlace;
    Path target; ///< The tree that is written.
    Tick tick = 0;
    Millis time = 0;
    std::array<std::uint64_t, fileFateCount> counts{}; ///< Of files and links, by fate.
    std::uint64_t neededBytes = 0;
    std::uint64_t freeBytes = 0;
    /// By fate, then folder, then path. Directories are listed only when something is wrong with them.
    std::vector<PlannedFile> files;
    /// What someone may have collected unseen, and will now get again: results by their path in `output`, and after a
    /// lost store also the files in `input` that may have been processed since the backup's last moment.
    std::vector<Path> maybeCollected;
    std::vector<std::string> damage; ///< Met while reading the source.
    std::string command;             ///< For a new folder, the command that came with it, as one line.
    bool paused = false;             ///< The new folder waits until the user resumes it.
    INTRAY_FIELDS(kind, target, tick, time, counts, neededBytes, freeBytes, files, maybeCollected, damage, command,
                  paused)

    std::uint64_t count(FileFate fate) const { return counts[static_cast<std::size_t>(fate)]; }
    /// The files that are written.
    std::uint64_t restored() const {
        return count(FileFate::Beside) + count(FileFate::Requeue) + count(FileFate::Publish) + count(FileFate::Restore);
    }
    bool fits() const { return neededBytes <= freeBytes; }
};

/// Originals that the pattern gives one result name, so that a result cannot be told to be this one's or that one's.
struct Lookalikes {
    std::vector<Path> originals;
    INTRAY_FIELDS(originals)
};

struct ReconcileReport {
    std::vector<Path> resubmit; ///< Originals with no trace in the tree, sorted.
    std::uint64_t traced = 0;   ///< Those that have one.
    /// Groups with fewer results than members. They are not resubmitted: a person must decide.
    std::vector<Lookalikes> ambiguous;
    std::uint64_t copied = 0;
    std::vector<Message> problems; ///< One for each original that could not be copied.
    INTRAY_FIELDS(resubmit, traced, ambiguous, copied, problems)
};

} // namespace intray
