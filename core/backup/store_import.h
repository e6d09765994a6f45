#pragma once

#include "backup/backup_reader.h"
#include "backup/restore.h"
#include "settings/settings.h"

namespace intray {

/// A store made anew from a backup. It is built in a subdirectory of its place, so that until `install` the place
/// is unchanged. It is removed unless it was installed.
class StoreImport {
public:
    /// Copies the journal, and the content of the last `store.history_days` as far as there is room, for a tree that
    /// `restore` is planned for. An engine acts on the paths in a journal, so none that leads out of the tree of
    /// `settings` is left for it to act on. `options` has no directory.
    static Result<std::unique_ptr<StoreImport>> make(FileSystem& fs, const Clock& clock, const BackupReader& backup,
                                                     const Restore& restore, const Settings& settings,
                                                     StoreOptions options = {}, const Task& task = {});
    ~StoreImport();

    Store& store() const { return *store_; }
    /// The settings under which an engine can work with `store`.
    const Settings& settings() const { return settings_; }
    /// Why history was left behind, or empty.
    const std::string& refusal() const { return refusal_; }

    /// Closes the store and moves it into its place, durably. What lay there is kept in a subdirectory.
    Result<> install();

private:
    StoreImport(FileSystem& fs, const Settings& settings);
    Result<> copy(const BackupReader& backup, const Restore& restore, const Task& task);
    Result<> settleJobs(const Clock& clock, const Restore& restore);

    FileSystem& fs_;
    const Path place_;
    Settings settings_;
    std::unique_ptr<Store> store_;
    std::string refusal_;
};

} // namespace intray
