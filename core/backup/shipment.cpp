#include "backup/shipment.h"

#include "backup/parallel.h"
#include "backup/reports.h"
#include "base/errors.h"

#include <cerrno>
#include <unordered_set>

namespace intray {
namespace {

/// A stretch of commits shares its syncs, and ends at the first of these.
constexpr std::uint64_t journalPerStretch = 4 * MiB;
constexpr std::uint64_t contentPerStretch = 512 * MiB;
constexpr std::uint64_t recordOverhead = 64;

class Shipper {
public:
    Shipper(const Shipment& shipment, Shipped& shipped, const Task& task)
        : shipment_(shipment), source_(shipment.from.contents()), sink_(shipment.to.contents()), shipped_(shipped),
          task_(task) {}

    Result<> run() {
        for (const Entry& entry : shipment_.again)
            INTRAY_TRY(consider(entry, hasContent));
        INTRAY_TRY(shipment_.from.readCommits(shipment_.to.end().sequence, [&](const Commit& commit) -> Result<bool> {
            if (commit.sequence > shipment_.until)
                return false;
            journalBytes_ += 2 * (commit.encoded.size() + recordOverhead); // A backup keeps it twice.
            // A new file is not left to a copy that has not been read since it was written.
            for (const Entry& entry : commits_.emplace_back(commit).added)
                INTRAY_TRY(consider(entry, entry.moved ? hasContent : hasSoundContent));
            for (const Entry& entry : commits_.back().loose)
                if (entry.fate == Fate::Here)
                    INTRAY_TRY(consider(entry, hasSoundContent));
            if (journalBytes_ >= journalPerStretch || contentBytes_ >= contentPerStretch)
                INTRAY_TRY(flush());
            return task_.stopped() ? Result<bool>(cancelled()) : true;
        }));
        return commits_.empty() && wanted_.empty() ? Result<>() : flush();
    }

private:
    /// `entry` must stay where it is until the next flush.
    Result<> consider(const Entry& entry, decltype(&hasContent) isThere) {
        const FileState& file = entry.file;
        if (wasUnreadable(entry))
            noteUnread(entry);
        if (file.kind != FileKind::File || file.size == 0 || !file.hash)
            return {};
        if (seen_.contains(*file.hash)) {
            namesakes_.push_back(&entry);
            return {};
        }
        INTRAY_LET(const bool there, isThere(sink_, file));
        if (there)
            return {};
        if (shipment_.wants && !shipment_.wants(entry)) {
            ++shipped_.passed;
            return {};
        }
        seen_.insert(*file.hash);
        wanted_.push_back(&entry);
        contentBytes_ += file.size + recordOverhead;
        total_ += file.size;
        return {};
    }

    Result<> flush() {
        if (shipment_.allow) {
            INTRAY_LET(const std::uint64_t allowed, shipment_.allow(journalBytes_ + contentBytes_));
            room_ = static_cast<std::int64_t>(allowed) - static_cast<std::int64_t>(journalBytes_);
        }
        INTRAY_TRY(inLanes(wanted_.size(), shipment_.lanes,
                           [&](std::size_t index, std::size_t lane) { return carry(*wanted_[index], lane == 0); }));
        // Content that was not where one file had it may still lie where another has.
        for (const Entry* entry : namesakes_)
            if (!seen_.contains(*entry->file.hash))
                INTRAY_TRY(carry(*entry, true));
        INTRAY_TRY(shipment_.to.append(commits_));
        shipped_.missed += missing_.size();
        commits_.clear();
        wanted_.clear();
        namesakes_.clear();
        seen_.clear();
        missing_.clear();
        journalBytes_ = contentBytes_ = 0;
        return {};
    }

    Result<> put(const Hash& hash, std::string_view bytes, const Entry& entry, bool reports) {
        if ((room_ -= static_cast<std::int64_t>(bytes.size() + recordOverhead)) < 0)
            return Error{ErrorKind::NoSpace, messageOf(Cause::NoRoomLeft), ENOSPC};
        INTRAY_TRY(sink_.put(hash, bytes));
        done_ += bytes.size();
        if (reports && task_.onProgress)
            task_.report({std::min<std::uint64_t>(done_, total_), total_, entry.path,
                          static_cast<std::uint8_t>(BackupPart::Copying)});
        return task_.stopped() ? cancelled() : Result<>();
    }

    /// False if the store cannot give all of it.
    Result<bool> fromStore(const Entry& entry, bool reports) {
        const auto blobs = blobsOf(source_, entry.file);
        if (!blobs)
            return false;
        for (const Hash& hash : *blobs) {
            if (const auto there = blobs->size() > 1 ? sink_.isSound(hash) : false; there && *there)
                continue;
            const auto bytes = source_.getForCopy(hash);
            if (!bytes)
                return shipment_.from.failed() ? Result<bool>(bytes.error()) : false;
            INTRAY_TRY(put(hash, *bytes, entry, reports));
        }
        return true;
    }

    Result<bool> fromTree(const Entry& entry, bool reports) {
        Result<> written;
        const auto take = [&](const Hash& hash, std::uint64_t, std::string_view bytes) {
            if (const auto there = sink_.isSound(hash); !there || !*there)
                written = put(hash, bytes, entry, reports);
            return written;
        };
        const auto read = shipment_.tree->read(entry, take, task_.stop);
        INTRAY_TRY(written);
        if (read.is(ErrorKind::Cancelled))
            return read.error();
        // Going on without a file that is only out of reach would leave it out for good.
        if (!read && isCurrent(shipment_.from.history(), entry))
            INTRAY_TRY(shipment_.tree->checkPresent());
        if (!read && (!read.is(ErrorKind::NotFound) || shipment_.tree->has(entry)))
            noteUnread(entry);
        return static_cast<bool>(read);
    }

    Result<> carry(const Entry& entry, bool reports) {
        INTRAY_LET(bool carried, fromStore(entry, reports));
        if (!carried && shipment_.tree != nullptr) {
            INTRAY_LET(carried, fromTree(entry, reports));
        }
        const Hash& hash = *entry.file.hash;
        const std::lock_guard lock(mutex_);
        if (carried) {
            ++shipped_.files;
            shipped_.bytes += entry.file.size;
            seen_.insert(hash);
            missing_.erase(hash);
        } else {
            seen_.erase(hash);
            if (!isLoose(entry))
                missing_.insert(hash);
        }
        return {};
    }

    void noteUnread(const Entry& entry) {
        const std::lock_guard lock(mutex_);
        if (shipment_.tree != nullptr && isCurrent(shipment_.from.history(), entry))
            shipped_.unread.push_back(entry);
    }

    const Shipment& shipment_;
    const Contents& source_;
    Contents& sink_;
    Shipped& shipped_;
    const Task& task_;

    std::vector<Commit> commits_;
    std::vector<const Entry*> wanted_;
    std::vector<const Entry*> namesakes_; ///< They have the content of one that is wanted.
    std::uint64_t journalBytes_ = 0, contentBytes_ = 0, total_ = 0;
    std::atomic<std::uint64_t> done_ = 0;
    std::atomic<std::int64_t> room_ = INT64_MAX;

    std::mutex mutex_; ///< Guards these and `shipped_` while the lanes work.
    std::unordered_set<Hash, HashHasher> seen_;
    std::unordered_set<Hash, HashHasher> missing_;
};

} // namespace

Result<> ship(const Shipment& shipment, Shipped& shipped, const Task& task) {
    return Shipper(shipment, shipped, task).run();
}

} // namespace intray
