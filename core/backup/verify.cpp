#include "backup/verify.h"

#include "base/errors.h"
#include "store/file_content.h"

#include <fmt/format.h>

namespace intray {
namespace {

/// Where the logs are sound, the content that they have is sound too, and need not be read again.
Result<> checkFile(const Contents& contents, const FileState& file, bool logsSound, const Task& task) {
    if (logsSound && isIn(contents, file))
        return {};
    return readContent(
        contents, file, [](std::uint64_t, std::string_view) { return Result<>(); }, task.stop);
}

} // namespace

Result<VerifyReport> verify(const BackupReader& backup, const Task& task) {
    const Store& store = *backup.store;
    INTRAY_LET(const TickSummary latest, store.history().latest());
    VerifyReport report{.tick = latest.tick,
                        .time = latest.time,
                        .bytes = store.journalBytes() + store.contents().usage().diskBytes,
                        .problems = backup.damage};
    INTRAY_LET(const auto found, store.scrub(inPart(task, BackupPart::Checking)));
    for (const std::string& damage : found)
        if (std::ranges::count(backup.damage, damage) == 0)
            report.problems.push_back(damage);
    report.damage = report.problems;

    const auto check = [&](const Entry& entry) {
        if (entry.file.kind == FileKind::Directory || entry.file.kind == FileKind::Special)
            return true;
        ++report.files;
        const auto sound = isPlainRelative(entry.path) ? checkFile(store.contents(), entry.file, found.empty(), task)
                                                       : errorOf(Cause::PathLeadsOut);
        if (!sound)
            report.problems.push_back(fmt::format("{}/{} cannot be restored: {}", folderName(entry.id.folder),
                                                  entry.path, sound.error().english()));
        if (!sound && entry.file.hash)
            report.damage.push_back(report.problems.back());
        return !task.stopped();
    };
    for (const Folder folder : allFolders)
        INTRAY_TRY(store.history().visit(folder, latest.tick, History::Scope::All, check));
    INTRAY_TRY(store.history().visitLoose(check));
    INTRAY_LET(const auto losses, store.history().openLosses());
    // What was too large for the store may have been lost before any backup could take it.
    const auto checkLost = [&](const Entry& entry) {
        const auto kept = hasContent(store.contents(), entry.file);
        return (entry.file.keeping != Keeping::Stored && kept && !*kept) || check(entry);
    };
    for (const Loss& loss : losses)
        INTRAY_TRY(store.history().visitLost(loss, checkLost));
    return task.stopped() ? Result<VerifyReport>(cancelled()) : report;
}

} // namespace intray
