#include "backup/backup_reader.h"
#include "backup/reconcile.h"
#include "backup/verify.h"
#include "base/files.h"
#include "control/backup_keeper.h"
#include "control/backup_owner.h"
#include "control/backup_places.h"
#include "control/routes/drop.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "store/tree.h"

namespace intray {
namespace {

Result<DestinationCheck> checkDestination(OpenFolder& host, const CheckDestination& request, const Task& task) {
    BackupKeeper& keeper = host.attachment<BackupKeeper>();
    if (request.to.empty() || keeper.isUsual(request.to))
        return keeper.check(task);
    if (const auto apart = checkApart(host.context(), request.to, Overlap::Backups); !apart)
        return DestinationCheck{.state = DestinationState::InsideTree, .detail = apart.error().message};
    return keeper.backupAt(request.to)->check(host.settings());
}

Result<> record(OpenFolder& host, const Task& task) {
    task.report({.part = static_cast<std::uint8_t>(BackupPart::Recording)});
    INTRAY_TRY(host.runner().await({TickRequest::Kind::Record, MarkKind::Backup}, task.stop));
    return {};
}

std::vector<Path> beingWritten(OpenFolder& host) {
    std::vector<Path> paths;
    for (Waiting& file : host.runner().status().waiting)
        if (file.reason == WaitReason::OpenWriter)
            paths.push_back(std::move(file.path));
    return paths;
}

Result<BackupReport> recordAndShip(OpenFolder& host, const BackUp& request, const Task& task) {
    const Settings settings = host.settings();
    BackupKeeper& keeper = host.attachment<BackupKeeper>();
    INTRAY_TRY(TreeFiles(host.context().fs, host.store().history(), settings.path).checkPresent());
    if (!request.to.empty() && !keeper.isUsual(request.to)) {
        INTRAY_TRY(checkApart(host.context(), request.to, Overlap::Backups));
        const auto backup = keeper.backupAt(request.to);
        INTRAY_TRY(backup->open(settings, request.anew, task));
        INTRAY_TRY(record(host, task));
        INTRAY_LET(BackupReport report, backup->run(settings, host.settingsText(), task));
        backup->expire(host.settings());
        report.beingWritten = beingWritten(host);
        return report;
    }
    // The keeper's own runs may take a share of the work.
    const Tally before = keeper.copied();
    INTRAY_TRY(keeper.open(request.anew, task));
    INTRAY_TRY(record(host, task));
    INTRAY_LET(BackupReport report, keeper.run(task));
    report.files = keeper.copied().count - before.count;
    report.bytes = keeper.copied().bytes - before.bytes;
    report.beingWritten = beingWritten(host);
    return report;
}

/// A run that meets damage has an index rebuilt. The second run records again what a damaged commit had named.
Result<BackupReport> backUp(OpenFolder& host, const BackUp& request, const Task& task) {
    const std::size_t known = host.store().damage().size();
    auto first = recordAndShip(host, request, task);
    if (!first.is(ErrorKind::Damaged) && host.store().damage().size() == known)
        return first;
    INTRAY_LET(BackupReport report, recordAndShip(host, request, task));
    report.files += first ? first->files : 0;
    report.bytes += first ? first->bytes : 0;
    return report;
}

Result<VerifyReport> verifyBackup(Context& context, const VerifyBackup& request, const Task& task) {
    INTRAY_LET(const Path directory, findBackup(context.fs, request.directory));
    INTRAY_LET(const auto slot, IndexSlot::take(context.fs, context.places().cache));
    INTRAY_LET(const auto backup, BackupReader::open(context.fs, directory, slot->directory(), task));
    INTRAY_LET(VerifyReport report, verify(backup, task));
    tellOwner(context, backup, report.damage, task);
    return report;
}

Result<Done> noteDamage(OpenFolder& host, const NoteBackupDamage& request, const Task& task) {
    BackupKeeper& keeper = host.attachment<BackupKeeper>();
    INTRAY_TRY(keeper.isUsual(request.backup)
                   ? keeper.noteDamage(request.damage, task)
                   : keeper.backupAt(request.backup)->noteDamage(host.settings(), request.damage));
    return Done{};
}

/// Those of the folder that watches a tree, or else the defaults.
Result<Settings> settingsOfTree(const Context& context, const Path& tree) {
    INTRAY_LET(const auto names, context.catalog.names());
    for (const std::string& name : names)
        if (auto settings = context.catalog.load(name);
            settings && context.catalog.mounts().check(settings->path, Patience::Brief) &&
            isSamePlace(context.fs, settings->path, tree))
            return settings;
    return Settings{};
}

Result<ReconcileReport> reconcileTree(Context& context, const Reconcile& request, const Task& task) {
    INTRAY_LET(Settings settings, settingsOfTree(context, request.tree));
    INTRAY_LET(settings.path, context.fs.resolve(request.tree));
    INTRAY_LET(const Path originals, context.fs.resolve(request.originals));
    if (!request.pattern.empty())
        settings.outputPattern = request.pattern;
    INTRAY_LET(ReconcileReport report, reconcile(context.fs, settings, originals, task));
    if (!request.apply)
        return report;

    std::map<std::string_view, std::vector<Path>> byDirectory;
    for (const Path& original : report.resubmit)
        byDirectory[parentOf(original)].push_back(join(originals, original));
    for (const auto& [below, sources] : byDirectory) {
        INTRAY_LET(const Path directory, context.fs.resolve(join(folderPath(settings.path, Folder::Input), below)));
        INTRAY_TRY(makeDirectories(context.fs, directory));
        INTRAY_LET(const DropReport dropped, dropInto(context, directory, sources, task));
        report.copied += dropped.copied;
        report.problems.insert(report.problems.end(), dropped.problems.begin(), dropped.problems.end());
    }
    return report;
}

} // namespace

void addBackupRoutes(Router& router) {
    router.attach([](OpenFolder& host) { return std::make_unique<BackupKeeper>(host); });
    router.on<CheckDestination>(checkDestination, Repeat::Safe);
    router.on<BackUp>(backUp, Repeat::Safe);
    router.on<VerifyBackup>(verifyBackup, Repeat::Safe);
    router.on<NoteBackupDamage>(noteDamage, Repeat::Safe);
    router.on<Reconcile>(reconcileTree, Repeat::Safe);
}

} // namespace intray
