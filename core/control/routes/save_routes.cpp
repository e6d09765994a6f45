#include "base/errors.h"
#include "base/files.h"
#include "base/sync_set.h"
#include "control/requests/job_requests.h"
#include "control/routes/job_csv.h"
#include "control/routes/live_jobs.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "store/file_content.h"
#include "store/tree.h"

#include <fmt/format.h>

namespace intray {
namespace {
/// Has `write` make something under a hidden name beside `to`, and gives it that name once it is whole and durable.
Result<> writeWhole(FileSystem& fs, const Path& to, const std::function<Result<>(const Path&, SyncSet&)>& write) {
    if (!to.starts_with('/'))
        return errorOf(Cause::NotAbsolute, to);
    const Path hidden = join(parentOf(to), fmt::format("{}{}", ownPrefix, randomName()));
    const auto written = [&]() -> Result<> {
        INTRAY_TRY(fs.stat(join(parentOf(to), ".")));
        SyncSet unsynced;
        INTRAY_TRY(write(hidden, unsynced));
        INTRAY_TRY(unsynced.flush(fs));
        if (const auto named = fs.rename(hidden, to); !named)
            return systemError(Cause::CannotSave, to, named.error().errorNumber);
        return fs.sync(join(parentOf(to), "."));
    }();
    if (!written)
        (void)removeTree(fs, hidden);
    return written;
}

Result<> writeEntry(OpenFolder& folder, const FileState& file, const Path& path, SyncSet& unsynced, const Task& task) {
    FileSystem& fs = folder.context().fs;
    if (file.kind == FileKind::File) {
        unsynced.addFile(path);
        return writeContent(fs, folder.store().contents(), file, path, task.stop);
    }
    unsynced.addDirectory(parentOf(path));
    if (file.kind == FileKind::Directory)
        return fs.makeDirectory(path, (file.mode & 0777) | 0700);
    return file.kind == FileKind::Link ? fs.makeLink(file.target, path) : Result<>();
}

Result<Done> saveVersion(OpenFolder& folder, const SaveVersion& request, const Task& task) {
    const History& history = folder.store().history();
    INTRAY_LET(const Entry entry, history.entry(request.entry));
    INTRAY_LET(const auto parts, withMembers(history, entry));
    // History may have come from anyone's backup, so each part must lie in a directory that was made just now.
    std::set<Path, std::less<>> directories;
    INTRAY_TRY(writeWhole(folder.context().fs, request.to, [&](const Path& hidden, SyncSet& unsynced) {
        Result<> written;
        Progress progress{.total = entry.file.size};
        for (auto part = parts.begin(); written && part != parts.end(); ++part) {
            if (part != parts.begin() && !(isPlainRelative(part->path) && directories.contains(parentOf(part->path))))
                return Result<>(errorOf(Cause::MemberOutside, part->path));
            if (part->file.kind == FileKind::Directory)
                directories.insert(part->path);
            written = writeEntry(folder, part->file, hidden + part->path.substr(entry.path.size()), unsynced, task);
            progress.done += part->file.kind == FileKind::File ? part->file.size : 0;
            task.report(progress);
        }
        return written;
    }));
    return Done{};
}

Result<std::uint64_t> exportJobs(OpenFolder& folder, const ExportJobs& request, const Task& task) {
    FileSystem& fs = folder.context().fs;
    std::uint64_t count = 0;
    INTRAY_TRY(writeWhole(fs, request.to, [&](const Path& hidden, SyncSet& unsynced) -> Result<> {
        INTRAY_LET(const auto file, fs.open(hidden, Open::Create));
        unsynced.addFile(hidden);
        std::string text = jobCsvHeader();
        std::uint64_t offset = 0;
        return forEachPage(folder, request.query, task, [&](const std::vector<Job>& jobs) {
            for (const Job& job : jobs)
                text += jobCsvRow(job);
            count += jobs.size();
            task.report({.done = count});
            const std::string page = std::exchange(text, {});
            return file->write(std::exchange(offset, offset + page.size()), page);
        });
    }));
    return count;
}

} // namespace

void addSaveRoutes(Router& router) {
    router.on<SaveVersion>(saveVersion);
    router.on<ExportJobs>(exportJobs);
}

} // namespace intray
