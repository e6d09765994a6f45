#include "engine/survey/outside_changes.h"

#include "base/log.h"
#include "engine/tick/parent_entries.h"
#include "store/file_access.h"
#include "store/file_content.h"

#include <fmt/format.h>

namespace intray {

bool OutsideChanges::sortsIntoDirectories(Folder folder) const {
    const Settings& settings = policy_.settings;
    const std::string& pattern = folder == Folder::Output    ? settings.outputSubfolder
                                 : folder == Folder::Failure ? settings.failureSubfolder
                                                             : settings.preserveSubfolder;
    return policy_.mirrors() || !pattern.empty();
}

Result<OutsideChanges::Growth> OutsideChanges::requeueIfGrown(const Entry& before, const FileState& now) {
    if (!before.moved || now.kind != FileKind::File || now.size <= before.file.size)
        return Growth::None;
    // On a share or a pool of disks, the move itself may have changed the inode number.
    if (now.inode != before.file.inode && !tree_.remote())
        return Growth::None;
    INTRAY_LET(Job job, draft_.history().jobs().find(before.job));
    if (!job.source || !isWithin(before.path, job.source->path) ||
        std::abs(draft_.time() - job.claimedAt) > growthWindow || !isPlainRelative(job.source->path) ||
        !isPlainRelative(job.name))
        return Growth::None;
    if (!hasEnded(job.phase))
        return Growth::TooSoon;
    const Path from = tree_.path(before.id.folder, job.source->path);
    const auto moved = tree_.moveToInput(from, job.name);
    if (!moved) {
        logWarning(
            fmt::format("{} grew after it was claimed, but stays where it is: {}", from, moved.error().english()));
        return Growth::None;
    }
    logWarning(fmt::format("{} grew after it was claimed, and is queued again", from));
    intake_.distrust(*moved);
    unsynced_.addMove(from, tree_.path(Folder::Input, *moved));
    INTRAY_TRY(draft_.clear(before.id.folder, job.source->path, Fate::Moved));
    job.sourceGrew = true;
    draft_.record(job);
    ++draft_.activity().requeued;
    return Growth::Requeued;
}

Result<bool> OutsideChanges::add(const Finding& finding) {
    const Folder folder = finding.place.first;
    const Path& path = finding.place.second;
    if (reserved_.covers(tree_.path(folder), path))
        return false;
    // The finding is from a moment ago, perhaps from before the engine itself put something there.
    const auto stat = env_.fs.stat(tree_.path(folder, path));
    if (finding.file ? !stat || !looksAlike(stateOf(*stat), *finding.file) : !stat.is(ErrorKind::NotFound)) {
        survey_.suspect(finding.place, true);
        return true;
    }
    if (!finding.file) {
        // Or a power cut could bring back what history says is gone, such as a result that was collected.
        unsynced_.addDirectory(parentOf(tree_.path(folder, path)));
        INTRAY_TRY(draft_.clear(folder, path, Fate::Taken));
        return true;
    }
    const FileState& file = *finding.file;
    INTRAY_LET(const auto before, draft_.at(folder, path));
    if (before && looksAlike(before->file, file) && sameBytes(before->file, file) && keepsAccess(before->file, file))
        return true;
    Entry entry{{folder}, path, file};
    if (before && before->file.kind == file.kind) {
        INTRAY_LET(const Growth growth, requeueIfGrown(*before, file));
        if (growth != Growth::None)
            return growth == Growth::Requeued;
        entry.id.listed = before->id.listed;
        entry.job = before->job;
        entry.file.size = file.kind == FileKind::Directory ? before->file.size : file.size;
        draft_.remove(*before, Fate::Replaced);
    } else {
        INTRAY_TRY(draft_.clear(folder, path, Fate::Replaced));
        INTRAY_LET(const auto within, recordParents(draft_, env_.fs, tree_, folder, path));
        // A directory is one thing, like a dropped folder, unless the settings sort files into directories here.
        entry.id.listed =
            !within && (file.kind != FileKind::Directory || (parentOf(path).empty() && !sortsIntoDirectories(folder)));
        entry.job = within ? within->job : 0;
    }
    draft_.activity().added += entry.id.listed ? 1 : 0;
    draft_.add(std::move(entry));
    return true;
}

} // namespace intray
