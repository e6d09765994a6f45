#include "backup/restore_sources.h"

#include "backup/receipt.h"
#include "base/errors.h"

namespace intray {
namespace {

bool contains(const Store& longer, const Store& shorter) {
    const auto end = longer.endAt(shorter.end().sequence);
    return longer.id() == shorter.id() && end && *end == shorter.end();
}

} // namespace

Result<> RestoreSources::name(const Path& directory, const Task& task) {
    INTRAY_LET(backup_, readers_.read(catalog_, directory, task));
    return {};
}

Result<const Contents*> RestoreSources::backupsContent(const std::stop_token& stop) {
    // A backup that was never made is not missed.
    if (const Path& to = settings_.backup.to; !backup_ && !to.empty())
        if (const auto read = name(to, {stop}); !read && readReceipt(catalog_.fs(), settings_.store.directory, to))
            return read.error();
    return backup_ ? &backup_->store->contents() : nullptr;
}

Result<bool> RestoreSources::keepsStore(const Store& store, const std::stop_token& stop) {
    const bool empty = store.end().tick == 0;
    if (empty)
        (void)backupsContent(stop);
    if (!backup_)
        return true;
    const bool replaceable = empty || contains(*backup_->store, store);
    const bool backupIsSounder = replaceable && store.damage().size() > backup_->store->damage().size();
    if (contains(store, *backup_->store) && !backupIsSounder)
        return true;
    if (replaceable)
        return false;
    return errorOf(Cause::BackupOfAnotherHistory, backup_->directory, settings_.name);
}

Result<> RestoreSources::needBackup(const Error& storeFailure, const Task& task) {
    if (backup_)
        return {};
    if (settings_.backup.to.empty())
        return errorOf(Cause::AndNoBackupSet, storeFailure, settings_.name).as(storeFailure.kind);
    return name(settings_.backup.to, task);
}

} // namespace intray
