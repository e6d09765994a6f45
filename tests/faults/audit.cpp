#include "tests/faults/audit.h"

#include "backup/verify.h"
#include "base/files.h"
#include "store/file_content.h"
#include "store/index_keys.h"
#include "store/store_directory.h"
#include "store/tree.h"
#include "tests/disk/disk_env.h"

#include <fmt/format.h>
#include <leveldb/db.h>

namespace intray::test {
namespace {

using Complain = std::function<void(const std::string&)>;

const Path scratchIndex = "/rebuilt";

/// All but where content lies, since a blob that was copied forward is in two logs for a while.
Result<Files> pairsOf(const Store& store) {
    Files pairs;
    INTRAY_TRY(store.withIndex([&](leveldb::DB& db) {
        const std::unique_ptr<leveldb::Iterator> at(db.NewIterator({}));
        for (at->SeekToFirst(); at->Valid(); at->Next())
            if (const Space space{at->key()[0]}; space != Space::Blob && space != Space::Head && space != Space::Damage)
                pairs[at->key().ToString()] = at->value().ToString();
    }));
    return pairs;
}

Result<std::string> contentOf(const Store& store, const FileState& file) {
    std::string bytes;
    INTRAY_TRY(readContent(store.contents(), file, [&](std::uint64_t, std::string_view piece) {
        bytes += piece;
        return Result<>();
    }));
    return bytes;
}

Result<> compareFolder(FileSystem& fs, const Store& store, const Store& rebuilt, const Path& tree, Folder folder,
                       Allowances allowed, const Complain& complain) {
    const Path directory = folderPath(tree, folder);
    Files files = visibleFiles(fs, directory);
    INTRAY_TRY(store.history().visit(folder, store.end().tick, History::Scope::All, [&](const Entry& entry) {
        if (entry.file.kind != FileKind::File)
            return true;
        const Path path = join(directory, entry.path);
        const auto file = files.extract(entry.path);
        if (!file || entry.file.hash != must(digestFile(*must(fs.open(path, Open::Read)), file.mapped().size(), {}))) {
            complain(fmt::format("history is wrong about {}", path));
            return true;
        }
        if (entry.job == 0 && !allowed.foreignFiles)
            complain(fmt::format("history gives {} to no job", path));
        for (const Store* holder : {&store, &rebuilt}) {
            const auto kept = contentOf(*holder, entry.file);
            const bool mayLack = allowed.contentAges || allowed.damagedContent || entry.file.keeping != Keeping::Stored;
            if (kept ? *kept != file.mapped() : !(mayLack && (kept.is(ErrorKind::NotFound) || allowed.damagedContent)))
                complain(fmt::format("the store lacks the content of {}", path));
        }
        return true;
    }));
    for (const auto& [path, bytes] : files)
        if (isResting(folder) || !allowed.foreignFiles)
            complain(fmt::format("history lacks {}", join(directory, path)));
    return {};
}

Result<> checkJobs(const History& history, const Settings& settings, bool retriedByHand, const Complain& complain) {
    INTRAY_LET(const JobPage page, history.jobs().page({}));
    INTRAY_LET(const TickSummary latest, history.latest());
    std::map<Phase, std::uint64_t> jobs;
    for (const Job& job : page.jobs) {
        ++jobs[job.phase];
        if (!hasEnded(job.phase))
            complain(fmt::format("the job {} stays {}", job.name, phaseName(job.phase)));
    }
    // A failed source has its note beside it. A retry that is cut short leaves its job failed, and makes a new one.
    if ((!retriedByHand && 2 * jobs[Phase::Failed] != latest.folders[indexOf(Folder::Failure)].count) ||
        (settings.preserve && jobs[Phase::Done] != latest.folders[indexOf(Folder::Preserve)].count))
        complain("history does not hold one ended job for each source");
    INTRAY_LET(const auto losses, history.openLosses());
    if (!losses.empty())
        complain("history marks a loss");
    return {};
}

Result<> audit(FileSystem& fs, const Store& store, const Settings& settings, Allowances allowed,
               const Complain& complain) {
    INTRAY_LET(const auto scrubbed, store.scrub({}));
    for (const auto& found : {store.damage(), scrubbed})
        for (const std::string& damage : found)
            if (!allowed.damagedContent || damage.find("content-") == std::string::npos)
                complain(damage);

    INTRAY_TRY(removeTree(fs, scratchIndex));
    INTRAY_LET(const auto rebuilt, Store::open(fs, {settings.store, StoreRole::Reader, scratchIndex, indexOn(fs)}));
    INTRAY_LET(const Files live, pairsOf(store));
    INTRAY_LET(const Files fresh, pairsOf(*rebuilt));
    if (live != fresh)
        complain("the index differs from one rebuilt from the logs");

    for (const Folder folder : allFolders)
        INTRAY_TRY(compareFolder(fs, store, *rebuilt, settings.path, folder, allowed, complain));
    for (const auto& [path, bytes] : filesBelow(fs, settings.path))
        if (parentOf(path).find(ownPrefix) != Path::npos)
            complain(fmt::format("{} was left behind", path));
    return {};
}

Result<> verifyBackup(FileSystem& fs, const Path& directory, const Complain& complain) {
    INTRAY_TRY(removeTree(fs, scratchIndex));
    INTRAY_LET(const BackupReader backup, BackupReader::open(fs, directory, scratchIndex, {}, indexOn(fs)));
    INTRAY_LET(const VerifyReport report, verify(backup));
    std::ranges::for_each(report.problems, complain);
    return {};
}

void gather(Findings& findings, const std::function<Result<>(const Complain&)>& check) {
    const Complain complain = [&](const std::string& what) { findings.add(Findings::Kind::Other, what); };
    if (const auto checked = check(complain); !checked)
        complain(checked.error().english());
}

} // namespace

void auditStore(FileSystem& fs, const Store& store, const Settings& settings, Allowances allowed, Findings& findings) {
    gather(findings, [&](const Complain& complain) { return audit(fs, store, settings, allowed, complain); });
}

void auditJobs(const History& history, const Settings& settings, bool retriedByHand, Findings& findings) {
    gather(findings, [&](const Complain& complain) { return checkJobs(history, settings, retriedByHand, complain); });
}

void auditBackup(FileSystem& fs, const Path& directory, Findings& findings) {
    if (!identifyStore(fs, directory).is(ErrorKind::NotFound))
        gather(findings, [&](const Complain& complain) { return verifyBackup(fs, directory, complain); });
}

} // namespace intray::test
