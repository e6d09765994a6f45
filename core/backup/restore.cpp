#include "backup/restore.h"

#include "backup/destination.h"
#include "backup/restore_doubts.h"
#include "backup/restore_writer.h"
#include "backup/target_facts.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/text.h"
#include "store/file_access.h"
#include "store/tree.h"

#include <fmt/format.h>
#include <map>
#include <set>

namespace intray {
namespace {

constexpr std::uint64_t blockSize = 4 * KiB;

/// The signs of a loss that no engine has seen yet.
Result<bool> looksWiped(FileSystem& fs, const Path& tree, const History& history, Tick latest) {
    if (!std::ranges::all_of(allFolders, [&](Folder folder) { return !!fs.stat(join(folderPath(tree, folder), ".")); }))
        return true;
    // Hidden files do not count, since `rm *` passes over them.
    bool empty = false;
    INTRAY_TRY(history.visit(Folder::Preserve, latest, History::Scope::Listed, [&](const Entry& entry) {
        empty = !entry.path.starts_with('.');
        return !empty;
    }));
    (void)fs.list(folderPath(tree, Folder::Preserve), [&](std::string_view name, FileKind) {
        empty = empty && name.starts_with('.');
        return empty;
    });
    return empty;
}

} // namespace

Result<Restore> Restore::plan(FileSystem& fs, const History& history, const ContentSource& content, RestoreSpec spec,
                              const Task& task) {
    Restore restore(fs, content, std::move(spec));
    const RestoreSpec& asked = restore.spec_;
    INTRAY_LET(restore.summary_, history.summary(asked.moment.tick));
    INTRAY_LET(const TickSummary latest, history.latest());
    const auto marker = readMarker(fs, asked.target);
    const bool marked = marker && *marker == asked.storeId && !asked.treeWasGone;
    INTRAY_LET(const bool wiped, marked ? looksWiped(fs, asked.target, history, latest.tick) : true);
    restore.rules_ = {.inPlace = marked || asked.kind == RestoreKind::InPlace,
                      .wiped = wiped,
                      .historyBehind = marked && asked.historyBehind,
                      .newest = asked.moment.withLosses,
                      .unfinishedOnly = asked.unfinishedOnly,
                      .collected = asked.collected};
    restore.marked_ = marked;
    INTRAY_LET(restore.roots_, history.roots());

    const TreeFiles tree(fs, history, asked.target);
    INTRAY_LET(restore.items_, surveyMoment(history, asked.moment, content, marked ? &tree : nullptr, task.stop));
    TargetFacts facts(fs, content, asked.target, task);
    planRestore(restore.items_, restore.rules_, facts);
    if (task.stopped())
        return cancelled();
    INTRAY_TRY(restore.measure());
    return restore;
}

Result<> Restore::measure() {
    PerFolder<std::uint64_t> bytes{};
    constexpr std::uint64_t largestCounted = std::uint64_t{1} << 60;
    for (const RestoreItem& item : items_) {
        if (!item.write)
            continue;
        const std::uint64_t size = item.isDirectory() ? 1 : std::min(item.entry.file.size, largestCounted);
        std::uint64_t& sum = bytes[indexOf(item.folder())];
        sum = std::min(sum + (size + blockSize - 1) / blockSize * blockSize, largestCounted);
    }
    std::map<std::uint64_t, std::pair<std::uint64_t, std::uint64_t>> devices; // Needed, and free.
    for (const Folder folder : allFolders) {
        const Path directory = nearestDirectory(fs_, folderPath(spec_.target, folder));
        INTRAY_LET(const Stat stat, fs_.stat(directory));
        INTRAY_LET(const Volume volume, fs_.volume(directory));
        devices[stat.device].first += bytes[indexOf(folder)];
        devices[stat.device].second = volume.freeBytes;
    }
    const auto fullness = [](const auto& device) {
        return static_cast<double>(device.second.first) / (static_cast<double>(device.second.second) + 1);
    };
    std::tie(neededBytes_, freeBytes_) = std::ranges::max_element(devices, {}, fullness)->second;
    return {};
}

Result<> Restore::checkRoom() const {
    if (neededBytes_ <= freeBytes_)
        return {};
    return errorOf(Cause::RestoreDoesNotFit, sizeText(neededBytes_), spec_.target, sizeText(freeBytes_));
}

Result<> Restore::run(const Task& task) {
    INTRAY_TRY(removeDrafts(fs_, spec_.target));
    INTRAY_TRY(measure());
    INTRAY_TRY(checkRoom());
    const bool treeIsNew = !fs_.stat(spec_.target);
    INTRAY_TRY(makeRoots());
    INTRAY_TRY(writeItems(fs_, content_, spec_.target, items_, spec_.lanes, task));
    INTRAY_TRY(writeHeldBack(task));
    INTRAY_TRY(writeNotes());
    return settleRoots(treeIsNew);
}

/// Damage shows only in the writing, so the dropped folders that had some are planned again without those files.
Result<> Restore::writeHeldBack(const Task& task) {
    std::vector<RestoreItem> again;
    for (const RestoreItem& item : items_) {
        if (!item.heldBack)
            continue;
        again.push_back(item);
        if (item.reason == FateReason::WriteFailed && item.errorNumber == 0) {
            again.back().fate = FileFate::Restore;
            again.back().detail = {};
        }
    }
    if (again.empty())
        return {};
    TargetFacts facts(fs_, content_, spec_.target, task);
    planRestore(again, rules_, facts);
    std::erase_if(items_, [](const RestoreItem& item) { return item.heldBack; });
    auto written = writeItems(fs_, content_, spec_.target, again, spec_.lanes, task);
    std::ranges::move(again, std::back_inserter(items_));
    return written;
}

Result<> Restore::writeNotes() const {
    std::set<Path> gone;
    for (const RestoreItem& item : items_)
        if (item.inPart && item.fate == FileFate::Unrecoverable)
            gone.insert(join(folderName(item.entry.id.folder), item.entry.path));
    for (const RestoreItem& head : items_) {
        if (!head.inPart || !head.entry.id.listed || head.fate == FileFate::Unrecoverable)
            continue;
        std::string text = fmt::format("{} was not processed.\n\nReason: a restore could not bring back all of it.\n\n"
                                       "It lacks:\n",
                                       head.path());
        const Path prefix = join(folderName(head.entry.id.folder), head.entry.path) + '/';
        for (auto at = gone.lower_bound(prefix); at != gone.end() && at->starts_with(prefix); ++at)
            text += at->substr(at->find('/') + 1) + '\n';
        const Path note = join(folderPath(spec_.target, Folder::Failure), noteNameFor(head.path()));
        if (!fs_.stat(note))
            INTRAY_TRY(replaceFile(fs_, note, text, head.entry.file.mode & 0666, ownDraftName));
    }
    return {};
}

/// Nobody is let in until the tree is whole.
Result<> Restore::makeRoots() const {
    INTRAY_TRY(makeDirectories(fs_, Path(parentOf(spec_.target))));
    INTRAY_TRY(makeDirectories(fs_, spec_.target, 0700));
    for (const Folder folder : allFolders)
        if (const Path path = folderPath(spec_.target, folder); !fs_.stat(join(path, ".")))
            INTRAY_TRY(fs_.makeDirectory(path, roots_ && !marked_ ? 0700 : 0777));
    return syncWithName(fs_, spec_.target);
}

/// A tree whose history has no permissions, or that has left the directory which kept others out, stays private.
Result<> Restore::settleRoots(bool treeIsNew) const {
    if (marked_ || !roots_)
        return {};
    const auto settle = [this](const Path& path, const FileState& state) {
        if (const auto stat = fs_.stat(path); !stat || stat->kind != FileKind::Directory)
            return Result<>();
        applyAccess(fs_, path, state);
        return fs_.sync(path);
    };
    for (const Folder folder : allFolders)
        INTRAY_TRY(settle(folderPath(spec_.target, folder), roots_->folders[indexOf(folder)]));
    if ((treeIsNew || spec_.kind != RestoreKind::Copy) && (!roots_->sheltered || isSheltered(fs_, spec_.target)))
        INTRAY_TRY(settle(spec_.target, roots_->tree));
    return {};
}

std::vector<Path> Restore::inDoubt() const {
    if (spec_.kind == RestoreKind::Copy)
        return {};
    return resultsInDoubt(items_, rules_, rules_.wiped && spec_.reruns ? &*spec_.reruns : nullptr);
}

RestoreReport Restore::report() const {
    RestoreReport report{.kind = spec_.kind,
                         .target = spec_.target,
                         .tick = summary_.tick,
                         .time = summary_.time,
                         .neededBytes = neededBytes_,
                         .freeBytes = freeBytes_};
    report.maybeCollected = inDoubt();
    for (const RestoreItem& item : items_) {
        const Entry& entry = item.entry;
        if (item.isDirectory() && item.fate != FileFate::Unrecoverable)
            continue;
        ++report.counts[static_cast<std::size_t>(item.fate)];
        report.files.push_back({entry.id.folder, entry.path, entry.file.kind, entry.file.size, item.fate, item.reason,
                                item.to, item.detail});
    }
    std::ranges::stable_sort(report.files, {}, &PlannedFile::fate);
    return report;
}

} // namespace intray
