#pragma once

#include "backup/backup_status.h"
#include "control/service.h"
#include "engine/status.h"
#include "settings/setting_edit.h"

namespace intray {

/// How far back the store has the content of files, going by samples.
struct ContentReach {
    Tick from = 0; ///< What came before this tick is kept only in part; 0 if nothing is known to be gone.
    Millis fromTime = 0;
    bool treeLacksCopies = false; ///< Some of what is gone is of files that are still in the tree.

    INTRAY_FIELDS(from, fromTime, treeLacksCopies)
    bool operator==(const ContentReach&) const = default;
};

struct FolderStatus {
    std::string name;
    Path path;
    std::string processor; ///< "copy", a recipe's name, or the command as one line.
    std::uint32_t workers = 0;
    std::string forwardTo;
    bool enabled = true;
    bool elsewhere = false;   ///< Its engine runs in another process.
    EngineStatus engine;      ///< `Stopped`, with `latest` filled in, when no engine runs.
    double jobsPerSecond = 0; ///< Lately.
    std::optional<BackupStatus> backup;
    std::vector<Loss> losses;      ///< The open ones.
    std::vector<Message> warnings; ///< Such as damage in the store, or an edit of the settings that was refused.
    ContentReach content;

    INTRAY_FIELDS(name, path, processor, workers, forwardTo, enabled, elsewhere, engine, jobsPerSecond, backup, losses,
                  warnings, content)
    bool operator==(const FolderStatus&) const = default;
};

/// The names of all watched folders, sorted.
struct ListFolders {
    static constexpr std::string_view verb = "list";
    using Reply = std::vector<std::string>;
};

/// Creates or adopts a tree, with its store and settings. A process that runs all folders starts this one too.
struct AddFolder {
    static constexpr std::string_view verb = "add";
    using Reply = Done;
    std::string name;
    Path path;
    std::vector<SettingEdit> settings;
    std::vector<std::string> command;
    bool checkOnly = false;
    INTRAY_FIELDS(name, path, settings, command, checkOnly)
};

/// Stops the folder and removes its settings, leaving tree and store.
struct RemoveFolder {
    static constexpr std::string_view verb = "remove";
    using Reply = Done;
    std::string folder;
    INTRAY_FIELDS(folder)
};

/// All the edits or none; a running engine has taken them when this returns.
struct EditSettings {
    static constexpr std::string_view verb = "set";
    using Reply = Done;
    std::string folder;
    std::vector<SettingEdit> edits;
    bool checkOnly = false;
    INTRAY_FIELDS(folder, edits, checkOnly)
};

struct SettingValue {
    std::string key;
    std::string value;    ///< What applies, as it would be typed after `--set`.
    bool written = false; ///< The file gives it, so it is not a default.
    INTRAY_FIELDS(key, value, written)
    bool operator==(const SettingValue&) const = default;
};

struct SettingsSheet {
    Path file;
    std::vector<SettingValue> values; ///< Every key in the order of their table, and after `recipe` its options.
    Message error;                    ///< Why the file is refused, if it is.
    INTRAY_FIELDS(file, values, error)
    bool operator==(const SettingsSheet&) const = default;
};

struct GetSettings {
    static constexpr std::string_view verb = "settings";
    using Reply = SettingsSheet;
    std::string folder;
    INTRAY_FIELDS(folder)
};

/// Succeeds for every folder that is listed: wrong settings or a lost store give the state `Blocked`.
struct GetStatus {
    static constexpr std::string_view verb = "status";
    using Reply = FolderStatus;
    std::string folder;
    INTRAY_FIELDS(folder)
};

struct Changes {
    std::uint64_t revision = 0;
    std::vector<std::string> folders; ///< Those whose status, history or settings changed, or that came or went.
    INTRAY_FIELDS(revision, folders)
};

/// Waits, at no cost, until something has changed since `revision` in any folder, wherever its engine runs, or until
/// the task is stopped. Revision 0 returns at once with every folder.
struct AwaitChanges {
    static constexpr std::string_view verb = "await";
    using Reply = Changes;
    std::uint64_t revision = 0;
    INTRAY_FIELDS(revision)
};

/// Lasts across restarts. Resuming also ends `run --paused`.
struct SetPaused {
    static constexpr std::string_view verb = "pause";
    using Reply = Done;
    std::string folder;
    bool paused = true;
    INTRAY_FIELDS(folder, paused)
};

struct Step {
    static constexpr std::string_view verb = "step";
    using Reply = Tick;
    std::string folder;
    INTRAY_FIELDS(folder)
};

/// For `Problem::StoreGone`: gives the tree a new, empty store.
struct StartNewHistory {
    static constexpr std::string_view verb = "new-history";
    using Reply = Done;
    std::string folder;
    INTRAY_FIELDS(folder)
};

struct DismissLoss {
    static constexpr std::string_view verb = "dismiss-loss";
    using Reply = Done;
    std::string folder;
    Tick loss = 0;
    INTRAY_FIELDS(folder, loss)
};

struct DropReport {
    std::uint64_t copied = 0;
    std::vector<Message> problems; ///< One for each source that could not be copied.
    INTRAY_FIELDS(copied, problems)
};

/// Copies files and folders into `input`, each under a hidden name first and never over a namesake. The originals
/// stay as they are. Progress counts bytes.
struct DropFiles {
    static constexpr std::string_view verb = "drop";
    using Reply = DropReport;
    std::string name; ///< Of the watched folder. The copying is done by the caller's process.
    std::vector<Path> sources;
    INTRAY_FIELDS(name, sources)
};

struct TrialReport {
    bool succeeded = false;
    Message reason;
    std::string printed;
    std::vector<Path> results; ///< Their names.
    std::uint64_t resultBytes = 0;
    Millis took = 0;
    INTRAY_FIELDS(succeeded, reason, printed, results, resultBytes, took)
};

/// Runs the processor that these settings would give on a copy of a sample, in a scratch place.
struct TryProcessor {
    static constexpr std::string_view verb = "try";
    using Reply = TrialReport;
    std::vector<SettingEdit> settings;
    std::vector<std::string> command;
    Path sample;
    INTRAY_FIELDS(settings, command, sample)
};

} // namespace intray
