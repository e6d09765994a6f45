#include "backup/reader_cache.h"

namespace intray {

void BackupReaderCache::release() {
    const std::lock_guard lock(mutex_);
    lent_ = false;
    released_.notify_all();
}

Result<BackupReaderCache::Reading> BackupReaderCache::read(const Catalog& catalog, const Path& directory,
                                                           const Task& task) {
    INTRAY_TRY(catalog.mounts().check(directory, Patience::Long, task.stop));
    INTRAY_LET(const Path found, findBackup(catalog.fs(), directory));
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
    const auto label = readLabel(catalog.fs(), found);
    if (std::string backup = found + (label ? label->id : ""); backup != backup_ || !slot_) {
        slot_.reset();
        INTRAY_LET(slot_, IndexSlot::take(catalog.fs(), catalog.places().cache));
        backup_ = std::move(backup);
    }
    INTRAY_LET(*reader, BackupReader::open(catalog.fs(), found, slot_->directory(), task));
    return Reading(reader);
}

} // namespace intray
