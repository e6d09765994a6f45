#include "backup/backup_reader.h"
#include "backup/reconcile.h"
#include "backup/verify.h"
#include "base/files.h"
#include "control/routes/drop.h"
#include "control/routes/restoring.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "store/tree.h"

namespace intray {
namespace {

Result<DestinationCheck> checkDestination(OpenFolder& folder, const CheckDestination& request, const Task& task) {
    return folder.backup().checkDestination(request.to, task);
}

Result<BackupReport> backUp(OpenFolder& folder, const BackUp& request, const Task& task) {
    return folder.backup().backUp(request.to, request.anew, task);
}

Result<VerifyReport> verifyBackup(Context& context, const VerifyBackup& request, const Task& task) {
    INTRAY_LET(const Path directory, findBackup(context.fs, request.directory));
    INTRAY_LET(const auto slot, IndexSlot::take(context.fs, context.places().cache));
    INTRAY_LET(const auto backup, BackupReader::open(context.fs, directory, slot->directory(), task));
    INTRAY_LET(VerifyReport report, verify(backup, task));
    tellOwner(context, backup, report.damage, task);
    return report;
}

Result<Done> noteDamage(OpenFolder& folder, const NoteBackupDamage& request, const Task& task) {
    INTRAY_TRY(folder.backup().noteDamage(request.backup, request.damage, task));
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
    router.on<CheckDestination>(checkDestination, Repeat::Safe);
    router.on<BackUp>(backUp, Repeat::Safe);
    router.on<VerifyBackup>(verifyBackup, Repeat::Safe);
    router.on<NoteBackupDamage>(noteDamage, Repeat::Safe);
    router.on<Reconcile>(reconcileTree, Repeat::Safe);
}

} // namespace intray
