#include "backup/restore_writer.h"

#include "backup/parallel.h"
#include "backup/restore_directories.h"
#include "base/files.h"
#include "base/pool.h"
#include "store/file_access.h"
#include "store/tree.h"

#include <fmt/format.h>
#include <set>

namespace intray {
namespace {

/// A batch shares one sync, which runs while the next batch is written.
constexpr std::uint64_t bytesPerBatch = 24 * MiB;
constexpr std::size_t itemsPerBatch = 8192;

/// In each folder, since a rename does not cross file systems.
Path draftsOf(const Path& tree, Folder folder) {
    return join(folderPath(tree, folder), fmt::format("{}restore", ownPrefix));
}

struct PendingFile {
    RestoreItem* item = nullptr;
    Path path;            ///< Empty for a lone file until a lane takes it.
    std::size_t head = 0; ///< The draft whose rename gives it its name: itself, or the job's folder that it is in.
};
using Batch = std::vector<PendingFile>;

bool isBelow(const RestoreItem& item, const RestoreItem& head) {
    return head.isDirectory() && head.folder() == item.folder() && isWithin(item.path(), head.path());
}

/// A folder that came back in part would be processed or collected as it is. Only a result that can never be whole
/// comes back all the same, since it may be an archive of many jobs.
void holdBackIncomplete(const Batch& batch) {
    std::set<std::size_t> passing, lasting;
    for (std::size_t n = 0; n < batch.size(); ++n) {
        const PendingFile& draft = batch[n];
        RestoreItem& head = *batch[draft.head].item;
        if (draft.head == n || draft.item->write || (!draft.item->isOwed() && head.folder() != Folder::Input))
            continue;
        (draft.item->isOwed() ? passing : lasting).insert(draft.head);
        if (head.write)
            head.giveUp(FateReason::WriteFailed, draft.item->detail);
    }
    for (const PendingFile& draft : batch)
        draft.item->heldBack = lasting.contains(draft.head) && !passing.contains(draft.head);
}

class Writer {
public:
    Writer(FileSystem& fs, const ContentSource& content, const Path& tree, std::size_t lanes, const Task& task)
        : fs_(fs), content_(content), tree_(tree), lanes_(lanes), task_(task), directories_(fs),
          publisher_(lanes > 1 ? 1 : 0) {}

    Result<> run(const std::vector<RestoreItem*>& items) {
        for (const RestoreItem* item : items)
            total_ += item->isDirectory() ? 0 : item->entry.file.size;
        auto done = writeAll(items);
        publisher_.drain();
        task_.report({total_, total_, {}, static_cast<std::uint8_t>(BackupPart::Finishing)});
        const auto removed = removeDrafts(fs_, tree_);
        for (const RestoreItem* item : named_)
            directories_.settleAs(placeOf(*item), item->entry.file);
        const auto settled = directories_.settle(names_);
        INTRAY_TRY(done);
        INTRAY_TRY(published_);
        INTRAY_TRY(removed);
        return settled;
    }

private:
    Path placeOf(const RestoreItem& item) const { return join(folderPath(tree_, item.folder()), item.path()); }

    /// Gives the item up, unless the error is one that ends all the work.
    Result<> judge(RestoreItem& item, const Result<>& result) const {
        if (result || result.is(ErrorKind::NoSpace) || result.is(ErrorKind::Cancelled))
            return result;
        FateReason reason = FateReason::WriteFailed;
        if (!result.error().isFromSystem())
            reason = result.is(ErrorKind::NotFound) ? FateReason::NotKept : FateReason::Damaged;
        if (reason != FateReason::WriteFailed && !content_.whyOutOfReach().empty())
            item.giveUp(FateReason::OutOfReach, content_.whyOutOfReach());
        else
            item.giveUp(reason, result.error().message);
        item.errorNumber = result.error().errorNumber;
        return {};
    }

    Result<> writeAll(const std::vector<RestoreItem*>& items) {
        Batch batch;
        std::uint64_t bytes = 0;
        const RestoreItem* failed = nullptr;
        for (RestoreItem* item : items) {
            if (failed != nullptr && isBelow(*item, *failed)) {
                item->giveUp(failed->reason, failed->detail);
                continue;
            }
            const bool member = !batch.empty() && isBelow(*item, *batch[batch.back().head].item);
            if (!member && (bytes >= bytesPerBatch || batch.size() >= itemsPerBatch)) {
                INTRAY_TRY(finish(std::exchange(batch, {})));
                bytes = 0;
            }
            if (task_.stopped())
                return cancelled();
            INTRAY_TRY(judge(*item, member ? addMember(*item, batch) : addHead(*item, batch)));
            if (!item->write)
                failed = item;
            bytes += item->isDirectory() ? 0 : item->entry.file.size;
        }
        return finish(std::move(batch));
    }

    Result<> addHead(RestoreItem& item, Batch& batch) {
        const Path folder = folderPath(tree_, item.folder());
        INTRAY_TRY(directories_.open(folder, parentOf(item.path())));
        if (item.isDirectory() && (!item.entry.id.listed || fs_.stat(placeOf(item)))) {
            INTRAY_TRY(directories_.open(folder, item.path(), item.entry.file.mode));
            directories_.settleAs(placeOf(item), item.entry.file);
            return {};
        }
        const Path drafts = draftsOf(tree_, item.folder());
        // Threads that create files in one directory wait for each other.
        if (std::exchange(prepared_, item.folder()) != item.folder())
            for (std::size_t lane = 0; lane < lanes_; ++lane)
                INTRAY_TRY(directories_.open(drafts, std::to_string(lane)));
        PendingFile draft{&item, {}, batch.size()};
        if (item.entry.file.kind != FileKind::File) {
            draft.path = join(drafts, fmt::format("0/{}", serial_++));
            INTRAY_TRY(item.isDirectory() ? directories_.open(draft.path, {}, item.entry.file.mode)
                                          : makeLink(item, draft.path));
        }
        batch.push_back(std::move(draft));
        return {};
    }

    Result<> addMember(RestoreItem& item, Batch& batch) {
        const std::size_t head = batch.back().head;
        const Path top = batch[head].path;
        const std::string_view below = std::string_view(item.path()).substr(batch[head].item->path().size() + 1);
        batch.push_back({&item, join(top, below), head});
        INTRAY_TRY(directories_.open(top, parentOf(below)));
        if (item.entry.file.kind == FileKind::File)
            return {};
        return item.isDirectory() ? directories_.open(top, below, item.entry.file.mode)
                                  : makeLink(item, join(top, below));
    }

    Result<> makeLink(const RestoreItem& item, const Path& path) {
        INTRAY_TRY(fs_.makeLink(item.entry.file.target, path));
        (void)fs_.setModified(path, item.entry.file.modified);
        applyAccess(fs_, path, item.entry.file);
        return {};
    }

    Result<> fill(PendingFile& draft, std::size_t lane) {
        RestoreItem& item = *draft.item;
        if (!item.write || item.entry.file.kind != FileKind::File)
            return {};
        if (draft.path.empty())
            draft.path = join(draftsOf(tree_, item.folder()), fmt::format("{}/{}", lane, serial_++));
        if (lane == 0 && task_.onProgress)
            task_.report({done_, total_, item.path(), static_cast<std::uint8_t>(BackupPart::Copying)});
        const auto written = task_.stopped() ? cancelled() : content_.write(fs_, item.entry, draft.path, task_.stop);
        done_ += item.entry.file.size;
        return judge(item, written);
    }

    Result<> finish(Batch batch) {
        task_.report({done_, total_, {}, static_cast<std::uint8_t>(BackupPart::Copying)});
        INTRAY_TRY(inLanes(batch.size(), lanes_,
                           [&](std::size_t index, std::size_t lane) { return fill(batch[index], lane); }));
        publisher_.drain();
        INTRAY_TRY(published_);
        publisher_.submit([this, batch = std::move(batch)] { published_ = publish(batch); });
        return {};
    }

    Result<> publish(const Batch& batch) {
        holdBackIncomplete(batch);
        SyncSet drafts;
        for (const PendingFile& draft : batch) {
            if (!draft.item->write)
                continue;
            const FileKind kind = draft.item->entry.file.kind;
            if (kind == FileKind::File)
                drafts.addFile(draft.path, draft.item->entry.file.size);
            else
                drafts.addDirectory(kind == FileKind::Directory ? std::string_view(draft.path) : parentOf(draft.path));
        }
        INTRAY_TRY(drafts.flush(fs_));
        for (const PendingFile& draft : batch) {
            RestoreItem& item = *draft.item;
            const RestoreItem& head = *batch[draft.head].item;
            if (item.write && &head == &item) {
                const Path place = placeOf(item);
                INTRAY_TRY(judge(item, fs_.rename(draft.path, place)));
                names_.addDirectory(parentOf(place));
            } else if (item.write && !head.write) {
                item.giveUp(head.reason, head.detail);
            }
            if (item.write && item.isDirectory())
                named_.push_back(&item);
        }
        return {};
    }

    FileSystem& fs_;
    const ContentSource& content_;
    const Path& tree_;
    const std::size_t lanes_;
    const Task& task_;
    RestoreDirectories directories_;
    std::optional<Folder> prepared_;
    std::uint64_t total_ = 0;
    std::atomic<std::uint64_t> done_ = 0, serial_ = 0;

    // The publisher's, until it is drained.
    Result<> published_;
    SyncSet names_;
    std::vector<const RestoreItem*> named_; ///< Directories that have left the drafts.
    Pool publisher_;
};

/// What is there already may be the work of a run that was killed before it had synced the names.
Result<> syncWhatWasThere(FileSystem& fs, const Path& tree, const std::vector<RestoreItem>& items) {
    PerFolder<std::unordered_set<std::string_view>> parents;
    for (const RestoreItem& item : items)
        if (item.write || item.reason == FateReason::AlreadyThere)
            addWithParents(parents[indexOf(item.folder())], parentOf(item.path()));
    SyncSet names;
    for (const Folder folder : allFolders) {
        const Path root = folderPath(tree, folder);
        names.addDirectory(root);
        for (const std::string_view parent : parents[indexOf(folder)])
            names.addDirectory(join(root, parent));
    }
    return names.flush(fs);
}

} // namespace

Result<> removeDrafts(FileSystem& fs, const Path& tree) {
    for (const Folder folder : allFolders)
        INTRAY_TRY(removeTree(fs, draftsOf(tree, folder)));
    return {};
}

Result<> writeItems(FileSystem& fs, const ContentSource& content, const Path& tree, std::vector<RestoreItem>& items,
                    std::size_t lanes, const Task& task) {
    INTRAY_TRY(syncWhatWasThere(fs, tree, items));
    std::vector<RestoreItem*> written;
    for (RestoreItem& item : items)
        if (item.write)
            written.push_back(&item);
    std::ranges::sort(written, [](const RestoreItem* a, const RestoreItem* b) {
        return a->folder() != b->folder() ? a->folder() < b->folder() : precedes(a->path(), b->path());
    });
    return Writer(fs, content, tree, lanes, task).run(written);
}

} // namespace intray
