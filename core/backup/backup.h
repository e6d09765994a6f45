#pragma once

#include "backup/backup_status.h"
#include "backup/label.h"
#include "backup/parallel.h"
#include "backup/receipt.h"
#include "backup/reports.h"
#include "backup/shipment.h"
#include "settings/settings.h"

namespace intray {

struct BackupOptions {
    Path to;
    /// Holds the index of each backup, which lets the next run cost only what is new. It can be deleted at any time.
    Path cache;
    std::size_t lanes = usualLanes();
    decltype(StoreOptions::adaptIndex) adaptIndex;
};

/// One store's backup at one destination. It runs beside the store's engine, one thread at a time.
class Backup {
public:
    /// Touches only the store's directory, which `settings` names. `fs`, `clock` and `store` must outlive it.
    Backup(FileSystem& fs, const Clock& clock, const Store& store, const Settings& settings, BackupOptions options);

    const Path& to() const { return options_.to; }
    /// All zeros before the first run.
    Receipt receipt() const { return receipt_.value_or(Receipt{}); }
    /// As the last call, which had this outcome, left it. See `statusNow`.
    BackupStatus status(const Result<>& outcome) const;
    /// What the last call found the destination to be.
    DestinationState state() const { return found_.state; }
    /// A quick look, which reads no journal and so never finds it diverged.
    DestinationCheck look(bool anew = false) const;
    bool isOpen() const { return replica_ != nullptr; }

    /// Leaves the destination as it is.
    Result<DestinationCheck> check(const Settings& settings);
    /// Locks the destination, creating it on first use, or refuses it untouched. With `anew`, one that is away counts
    /// as never used.
    Result<> open(const Settings& settings, bool anew = false, const Task& task = {});
    /// Opens the backup, mends the damage that it knows of, and brings it up to the store's last commit. It stays open
    /// for the next run.
    Result<BackupReport> run(const Settings& settings, const std::string& settingsText, const Task& task = {});
    /// Gives up content that has outlived `backup.history_days`, at most once a day. Call it after a run has succeeded,
    /// with the settings as they are by then.
    void expire(const Settings& settings);
    /// Remembers what a reader found wrong with it, until a run has mended that.
    Result<> noteDamage(const Settings& settings, std::vector<std::string> damage);
    /// Lets go of the destination, so that its disk can be unmounted.
    void close() { replica_.reset(); }

private:
    Result<StoreOptions> replicaOptions(const Settings& settings, const std::string& labelId);
    Result<> continues(const JournalEnd& end);
    Result<> save(const Settings& settings) const;
    Result<> mend(const Settings& settings, const Task& task);
    Result<> mendAndFill(const Settings& settings, Shipped& shipped, const Task& task);
    Result<> relabel(const Settings& settings, const std::string& settingsText);
    Result<> fill(const Settings& settings, Shipped& shipped, const Task& task);
    Result<> dropOutlived(const Settings& settings);
    Result<Contents::Keep> neededSince(Tick first) const;
    bool onTreesDisk(const Settings& settings) const;

    FileSystem& fs_;
    const Clock& clock_;
    const Store& store_;
    const BackupOptions options_;
    std::optional<Receipt> receipt_;
    DestinationCheck found_;

    std::unique_ptr<Store> replica_;
    StoreSettings replicaSettings_;
    Stat lockFile_; ///< Tells the open destination from one that has taken its place.
    Label label_;
    bool droppedOld_ = false; ///< In this run.
    bool mended_ = false;     ///< In this run.
    bool scrubbed_ = false;   ///< Since damage was last reported.
    /// The free bytes when too little was found to drop. Looking reads all of the tree's history, so it is not done
    /// again until half of them are used.
    std::uint64_t futileAt_ = 0;
};

} // namespace intray
