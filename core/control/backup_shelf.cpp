#include "control/backup_shelf.h"

namespace intray {

void BackupShelf::release() {
    const std::lock_guard lock(mutex_);
    lent_ = false;
    released_.notify_all();
}

Result<BackupShelf::Reading> BackupShelf::read(const Context& context, const Path& directory, const Task& task) {
    INTRAY_TRY(context.catalog.mounts().check(directory, Patience::Long, task.stop));
    INTRAY_LET(const Path found, findBackup(context.fs, directory));
    {
        std::unique_lock lock(mutex_);
        if (!released_.wait(lock, task.stop, [this] { return !lent_; }))
            return cancelled();
        lent_ = true;
    }
    const std::shared_ptr<BackupReader> reader(new BackupReader, [this](const BackupReader* done) {
        delete done;
        release();
    });
    const auto label = readLabel(context.fs, found);
    if (std::string backup = found + (label ? label->id : ""); backup != backup_ || !slot_) {
        slot_.reset();
        INTRAY_LET(slot_, IndexSlot::take(context.fs, context.places().cache));
        backup_ = std::move(backup);
    }
    INTRAY_LET(*reader, BackupReader::open(context.fs, found, slot_->directory(), task));
    return Reading(reader);
}

} // namespace intray
