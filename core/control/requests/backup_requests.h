#pragma once

#include "backup/reports.h"
#include "control/requests/history_requests.h"

namespace intray {

/// Looks at a place for a folder's backup, and changes nothing there.
struct CheckDestination {
    static constexpr std::string_view verb = "check-destination";
    using Reply = DestinationCheck;
    std::string folder;
    Path to;
    INTRAY_FIELDS(folder, to)
};

/// Records the tree as it is now and brings the backup up to it. `EditSettings` makes a destination last.
struct BackUp {
    static constexpr std::string_view verb = "backup";
    using Reply = BackupReport;
    std::string folder;
    Path to;           ///< For this run only; empty for `backup.to`.
    bool anew = false; ///< Starts a new backup at a destination that is away, because it is gone for good.
    INTRAY_FIELDS(folder, to, anew)
};

/// Reads every byte of a backup. Damage is in the reply, not an error.
struct VerifyBackup {
    static constexpr std::string_view verb = "verify";
    using Reply = VerifyReport;
    Path directory;
    INTRAY_FIELDS(directory)
};

/// Has a folder remember that its backup at a place is damaged, until a run has mended it.
struct NoteBackupDamage {
    static constexpr std::string_view verb = "note-backup-damage";
    using Reply = Done;
    std::string folder;
    Path backup;
    std::vector<std::string> damage;
    INTRAY_FIELDS(folder, backup, damage)
};

struct RestoreSource {
    /// A watched folder, or with `backup` the name for a new one. It may be empty to describe a backup.
    std::string name;
    /// Empty for the folder's own store, which its `backup.to` helps out, or stands in for when the store is gone. A
    /// directory that holds exactly one backup stands for that backup.
    Path backup;
    INTRAY_FIELDS(name, backup)
    bool operator==(const RestoreSource&) const = default;
};

struct SourceSummary {
    std::string name;    ///< The name that its folder had.
    Path tree;           ///< Where that folder's tree was.
    Path backup;         ///< The backup that is read; empty for the store.
    std::string command; ///< As one line; empty if it runs nothing that needs the user's trust.
    /// The watched folder here whose history this is, if there is one. If not, it can come back as a new folder.
    std::string owner;
    TickSummary latest; ///< Ticks run from 1 to this one.
    Millis firstTime = 0;
    /// From about this tick on, all content is kept; earlier ticks may come back in part.
    Tick keptFrom = 0;
    Millis keptFromTime = 0;
    Overview overview;        ///< All of history.
    std::vector<Loss> losses; ///< The open ones.
    std::vector<std::string> damage;
    INTRAY_FIELDS(name, tree, backup, command, owner, latest, firstTime, keptFrom, keptFromTime, overview, losses,
                  damage)
};

/// The first call on a backup reads its logs, with progress; later calls are quick while it stays unchanged.
struct DescribeSource {
    static constexpr std::string_view verb = "describe-source";
    using Reply = SourceSummary;
    RestoreSource source;
    std::uint32_t periods = 200;
    INTRAY_FIELDS(source, periods)
};

/// A tick of a source: the last at or before `time` if that is given, or else `tick`. All zeros before the first.
struct FindMoment {
    static constexpr std::string_view verb = "find-moment";
    using Reply = TickSummary;
    RestoreSource source;
    Tick tick = 0;
    std::optional<Millis> time;
    INTRAY_FIELDS(source, tick, time)
};

/// An unknown `source.name` makes a new folder; a known one is restored in place, or as a copy if `to` is another
/// directory than its tree.
struct RestoreOptions {
    RestoreSource source;
    Path to;                ///< Empty for where the tree is, or was.
    std::optional<Tick> at; ///< Unset for the newest state plus what open losses took.
    bool unfinishedOnly = false;
    bool collected = false;
    bool trustCommand = false;
    INTRAY_FIELDS(source, to, at, unfinishedOnly, collected, trustCommand)
    bool operator==(const RestoreOptions&) const = default;
};

/// Writes nothing. A plan that does not fit is a reply, not an error. The reply lists every file, at some fifty bytes
/// each, so a view can page, filter and search it by itself.
struct PlanRestore {
    static constexpr std::string_view verb = "plan-restore";
    using Reply = RestoreReport;
    RestoreOptions options;
    INTRAY_FIELDS(options)
};

/// Plans afresh and carries it out; `NoSpace`, before anything is written, if it does not fit. Files that cannot come
/// back are in the reply, not an error. After `Cancelled` the same request finishes the work.
struct RunRestore {
    static constexpr std::string_view verb = "restore";
    using Reply = RestoreReport;
    RestoreOptions options;
    INTRAY_FIELDS(options)
};

/// Finds the originals that have no trace in a tree, which need not be a watched folder's, and with `apply` copies
/// them into its `input`.
struct Reconcile {
    static constexpr std::string_view verb = "reconcile";
    using Reply = ReconcileReport;
    Path tree;
    Path originals;
    std::string pattern; ///< Empty for the `output_pattern` of the folder that watches the tree, or else the default.
    bool apply = false;
    INTRAY_FIELDS(tree, originals, pattern, apply)
};

} // namespace intray
