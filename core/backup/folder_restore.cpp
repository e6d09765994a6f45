#include "backup/folder_restore.h"

#include "backup/receipt.h"
#include "backup/restore_note.h"
#include "backup/store_import.h"
#include "base/files.h"
#include "store/tree.h"

#include "base/errors.h"

namespace intray {
namespace {

Result<RestoreSpec> specOf(const FolderRestore& asked, RestoreKind kind, const Path& target, const Store& store) {
    INTRAY_LET(const TickSummary latest, store.history().latest());
    if (asked.at > latest.tick)
        return errorOf(Cause::NoSuchTick, *asked.at, latest.tick).as(ErrorKind::Invalid);
    return RestoreSpec{.kind = kind,
                       .target = target,
                       .moment = {asked.at.value_or(latest.tick), !asked.at},
                       .storeId = store.id(),
                       .unfinishedOnly = asked.unfinishedOnly,
                       .collected = asked.collected,
                       .lanes = asked.lanes};
}

RestoreReport reportOf(const Restore& restore, std::vector<std::string> damage) {
    RestoreReport report = restore.report();
    report.damage = std::move(damage);
    return report;
}

/// Content that a damaged index cannot find is not gone, and must not be given up.
Result<> checkIndex(const Store& store, const Restore& restore) {
    if (store.failed() && std::ranges::count(restore.items(), FileFate::Unrecoverable, &RestoreItem::fate) > 0)
        return errorOf(Cause::IndexFailedInRestore, store.indexDirectory());
    return {};
}

Result<> checkOutsideBackup(FileSystem& fs, const Path& target, const BackupReader& backup) {
    INTRAY_LET(const Path inner, fs.resolve(target));
    INTRAY_LET(const Path outer, fs.resolve(backup.directory));
    if (isWithin(inner, outer) || isWithin(outer, inner))
        return errorOf(Cause::TargetOverlapsBackup, target, backup.directory);
    return {};
}

/// The marker comes last, so that a tree that was gone stays offline until it is whole.
Result<> underEngine(FileSystem& fs, RestoreEngine& engine, const Store& store, const Path& tree,
                     const std::function<Result<const Restore*>()>& write, const Task& task) {
    const Restore* written = nullptr;
    INTRAY_TRY(engine.restoring([&]() -> Result<> {
        INTRAY_LET(written, write());
        task.report({.part = static_cast<std::uint8_t>(BackupPart::Finishing)});
        return createTree(fs, tree, store.id());
    }));
    INTRAY_LET(const auto undone, lossesUndone(store.history(), written->items()));
    for (const Tick loss : undone)
        INTRAY_TRY(engine.closeLoss(loss));
    return {};
}

} // namespace

std::vector<std::string> damageMet(const BackupReader& backup, const RestoreReport& report) {
    std::vector<std::string> damage = backup.damage;
    for (const PlannedFile& file : report.files)
        if (file.reason == FateReason::Damaged)
            damage.push_back(file.detail.english());
    return damage;
}

Result<RestoreReport> FolderRestore::asCopy(const Store& store, const ContentSource& content, const Path& to,
                                            const Task& task) const {
    INTRAY_LET(RestoreSpec spec, specOf(*this, RestoreKind::Copy, to, store));
    INTRAY_LET(Restore restore, Restore::plan(fs, store.history(), content, std::move(spec), task));
    if (run)
        INTRAY_TRY(restore.run(task));
    INTRAY_TRY(checkIndex(store, restore));
    return reportOf(restore, store.damage());
}

Result<RestoreReport> FolderRestore::inPlace(const Settings& settings, const Store& store, RestoreEngine& engine,
                                             const ContentSource& content, const BackupReader* backup,
                                             const Task& task) const {
    const auto marker = readMarker(fs, settings.path);
    if (marker && *marker != store.id())
        return errorOf(Cause::TreeNowOfAnotherHistory, settings.path);
    INTRAY_LET(RestoreSpec spec, specOf(*this, RestoreKind::InPlace, settings.path, store));
    RestoreNote note(fs, settings.store.directory);
    note.takeUp(spec);
    if (!at && backup != nullptr)
        spec.moment.others.push_back(backup->store->end().tick);
    INTRAY_LET(std::optional<Restore> restore, Restore::plan(fs, store.history(), content, spec, task));
    INTRAY_TRY(checkIndex(store, *restore));
    if (!run)
        return note.completed(reportOf(*restore, store.damage()));
    INTRAY_TRY(restore->checkRoom());

    const bool whole = !at && !unfinishedOnly;
    if (whole || !marker)
        INTRAY_TRY(note.begin(store.end().tick, false));
    // Only a tick tells what was collected from what was lost.
    if (marker)
        INTRAY_TRY(engine.record(task.stop));
    const auto write = [&]() -> Result<const Restore*> {
        restore.reset();
        INTRAY_LET(Restore afresh, Restore::plan(fs, store.history(), content, spec, task));
        INTRAY_TRY(note.planned(restore.emplace(std::move(afresh))));
        INTRAY_TRY(restore->run(task));
        INTRAY_TRY(checkIndex(store, *restore));
        if (whole)
            INTRAY_TRY(note.written(*restore));
        return &*restore;
    };
    INTRAY_TRY(underEngine(fs, engine, store, settings.path, write, task));
    RestoreReport report = note.completed(reportOf(*restore, store.damage()));
    INTRAY_TRY(note.end(whole));
    return report;
}

Result<RestoreReport> FolderRestore::withNewStore(RestoreKind kind, const Settings& settings,
                                                  const BackupReader& backup, const StartEngine& startEngine,
                                                  const Task& task) const {
    INTRAY_TRY(checkOutsideBackup(fs, settings.path, backup));
    INTRAY_TRY(checkOutsideBackup(fs, settings.store.directory, backup));
    INTRAY_LET(RestoreSpec spec, specOf(*this, kind, settings.path, *backup.store));
    spec.historyBehind = true;
    if (settings.backup.mode != BackupMode::Strict) {
        INTRAY_LET(spec.reruns, NameFilter::make(settings.include, settings.exclude));
    }
    RestoreNote note(fs, settings.store.directory);
    note.takeUp(spec);
    const ContentSource content(backup.store->contents());
    INTRAY_LET(Restore restore, Restore::plan(fs, backup.store->history(), content, std::move(spec), task));
    std::vector<std::string> damage = backup.damage;
    if (!run)
        return note.completed(reportOf(restore, std::move(damage)));

    INTRAY_TRY(restore.checkRoom());
    INTRAY_LET(const auto import,
               StoreImport::make(fs, clock, backup, restore, settings, {.adaptIndex = adaptIndex}, task));
    if (!import->refusal().empty())
        damage.push_back(import->refusal());
    const bool whole = !at && !unfinishedOnly;
    INTRAY_TRY(note.begin(backup.store->end().tick, !readMarker(fs, settings.path)));
    INTRAY_TRY(note.planned(restore));
    const auto write = [&]() -> Result<const Restore*> {
        INTRAY_TRY(restore.run(task));
        if (whole)
            INTRAY_TRY(note.written(restore));
        return &restore;
    };
    INTRAY_TRY(underEngine(fs, *startEngine(import->store(), import->settings()), import->store(), settings.path, write,
                           task));
    INTRAY_TRY(import->install());
    RestoreReport report = note.completed(reportOf(restore, std::move(damage)));
    if (!settings.backup.to.empty() && isSamePlace(fs, settings.backup.to, backup.directory)) {
        const JournalEnd shipped = backup.store->end();
        Receipt receipt{.shipped = shipped, .completedAt = shipped.time, .recheck = true};
        receipt.setDamage(damageMet(backup, report));
        receipt.suspect = !receipt.damage.empty();
        INTRAY_TRY(writeReceipt(fs, settings.store.directory, settings.backup.to, receipt));
    }
    INTRAY_TRY(note.end(true));
    return report;
}

} // namespace intray
