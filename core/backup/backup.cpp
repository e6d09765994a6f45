#include "backup/backup.h"

#include "backup/destination.h"
#include "backup/journal_rewrite.h"
#include "backup/owed.h"
#include "backup/retention.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/log.h"
#include "base/text.h"
#include "store/log_family.h"
#include "store/store_directory.h"
#include "store/tree.h"

#include <cassert>
#include <cerrno>
#include <fmt/format.h>

namespace intray {
namespace {

/// A full destination needs room for one log to copy forward into, so its logs are a small share of it.
constexpr std::uint64_t fewestLogsOnADisk = 16;
constexpr std::uint64_t largestLog = GiB;
constexpr std::uint64_t indexCache = 8 * MiB;
constexpr std::uint64_t slack = 64 * KiB;

/// The index, which lies on another disk, reports no number.
bool isDestinationFull(const Result<>& result) {
    return result.is(ErrorKind::NoSpace) && result.error().isFromSystem();
}

/// As the disk has them, so that a log which was cut short counts for less.
std::uint64_t contentBytesIn(FileSystem& fs, const Path& backup) {
    return LogFamily{fs, backup, LogKind::Content}.bytes();
}

} // namespace

Backup::Backup(FileSystem& fs, const Clock& clock, const Store& store, const Settings& settings, BackupOptions options)
    : fs_(fs), clock_(clock), store_(store), options_(std::move(options)),
      receipt_(readReceipt(fs, settings.store.directory, options_.to)) {
    if (const auto shipped = store.endAt(receipt().shipped.sequence);
        !shipped || shipped->checksum != receipt().shipped.checksum)
        receipt_ = Receipt{.suspect = receipt().suspect, .damage = receipt().damage};
}

BackupStatus Backup::status(const Result<>& outcome) const {
    const Receipt known = receipt();
    BackupStatus status{.to = to(),
                        .tick = known.shipped.tick,
                        .completedAt = known.completedAt,
                        .behindSince = known.recheck ? known.shipped.time : 0,
                        .sameDisk = known.sameDisk,
                        .droppedOld = known.droppedOld,
                        .leftOut = leftOutOf(store_.history(), known),
                        .damage = known.damage};
    if (!outcome && !outcome.is(ErrorKind::Cancelled)) {
        status.problem = outcome.is(ErrorKind::NoSpace) ? BackupProblem::Full : problemOf(found_.state);
        status.detail = outcome.error().message;
    }
    return status;
}

Result<> Backup::save(const Settings& settings) const {
    return writeReceipt(fs_, settings.store.directory, to(), receipt());
}

Result<> Backup::noteDamage(const Settings& settings, std::vector<std::string> damage) {
    if (!receipt_ || damage.empty())
        return {};
    close();
    scrubbed_ = false;
    receipt_->suspect = true;
    receipt_->setDamage(std::move(damage));
    return save(settings);
}

bool Backup::onTreesDisk(const Settings& settings) const {
    const auto here = fs_.disksOf(nearestDirectory(fs_, to()));
    return std::ranges::find_first_of(here, fs_.disksOf(join(settings.path, "."))) != here.end();
}

Result<> Backup::continues(const JournalEnd& end) {
    const auto ours = store_.endAt(end.sequence);
    if (!ours && !ours.is(ErrorKind::NotFound))
        return ours.error();
    if (ours && ours->checksum == end.checksum)
        return {};
    refuseDestination(fs_, to(), DestinationState::Diverged, found_);
    return Error{ErrorKind::Failed, found_.detail};
}

Result<StoreOptions> Backup::replicaOptions(const Settings& settings, const std::string& labelId) {
    INTRAY_LET(const Volume volume, fs_.volume(to()));
    const std::uint64_t share = volume.totalBytes == 0 ? largestLog : volume.totalBytes / fewestLogsOnADisk;
    replicaSettings_ = {.directory = to(),
                        .logSize = std::max(smallestLogSize, std::min({settings.store.logSize, share, largestLog})),
                        .logCompression = settings.store.logCompression,
                        .indexCacheSize = indexCache};
    return StoreOptions{.settings = replicaSettings_,
                        .role = StoreRole::Replica,
                        .indexDirectory = join(options_.cache, fmt::format("{:016x}", checksum(to() + labelId))),
                        .adaptIndex = options_.adaptIndex,
                        .beforeWriting = [this](const JournalEnd& end) { return continues(end); }};
}

DestinationCheck Backup::look(bool anew) const {
    return lookAtDestination(fs_, to(), store_.id(), receipt_ && !anew);
}

Result<DestinationCheck> Backup::check(const Settings& settings) {
    found_ = look();
    if (const auto label = readLabel(fs_, to()); found_.state == DestinationState::Continues && !replica_) {
        INTRAY_LET(StoreOptions options, replicaOptions(settings, label ? label->id : ""));
        options.beforeWriting = [this](const JournalEnd& end) -> Result<> {
            INTRAY_TRY(continues(end));
            return cancelled();
        };
        const auto opened = Store::open(fs_, std::move(options));
        if (isUsable(found_.state) && !opened.is(ErrorKind::Cancelled) && !opened.is(ErrorKind::Busy))
            found_ = {.state = DestinationState::Unwritable, .detail = opened.error().message};
    }
    const Path nearest = nearestDirectory(fs_, to());
    if (found_.state == DestinationState::New) {
        const Path trial = join(nearest, fmt::format("{}{}", ownPrefix, randomName()));
        if (const auto made = fs_.makeDirectory(trial); !made)
            found_ = {.state = DestinationState::Unwritable,
                      .detail = systemError(Cause::CannotWriteIn, parentOf(nearest), made.error().errorNumber).message};
        (void)fs_.removeDirectory(trial);
    }
    if (const auto volume = fs_.volume(nearest))
        found_.freeBytes = volume->freeBytes;
    found_.sameDisk = onTreesDisk(settings);
    INTRAY_LET(const TickSummary latest, store_.history().latest());
    for (const Tally& folder : latest.folders)
        found_.neededBytes += folder.bytes;
    found_.neededBytes += 2 * store_.journalBytes();
    return found_;
}

Result<> Backup::open(const Settings& settings, bool anew, const Task& task) {
    const Path lock = join(to(), "lock");
    if (replica_) {
        const auto now = fs_.stat(lock);
        if (now && now->inode == lockFile_.inode && now->mount == lockFile_.mount && !replica_->failed())
            return {};
        close();
    }
    found_ = look(anew);
    if (!isUsable(found_.state))
        return Error{found_.state == DestinationState::Away ? ErrorKind::NotFound : ErrorKind::Failed, found_.detail};
    if (found_.state == DestinationState::New) {
        INTRAY_TRY(createStore(fs_, to(), store_.id()));
        receipt_.reset();
    }
    // With a receipt, a backup that a power cut took would pass for one whose disk is away.
    if (!receipt_)
        INTRAY_TRY(syncWithName(fs_, to()));
    const auto label = readLabel(fs_, to());
    if (label && label->sequence > store_.end().sequence)
        INTRAY_TRY(continues({.sequence = label->sequence}));
    label_ = label ? *label : Label{.id = randomName()};
    INTRAY_LET(const StoreOptions options, replicaOptions(settings, label_.id));
    INTRAY_LET(auto replica, Store::open(fs_, options, task));
    const bool shrunk = contentBytesIn(fs_, to()) < receipt().contentBytes;
    if (shrunk) {
        replica.reset();
        INTRAY_TRY(removeTree(fs_, options.indexDirectory));
        INTRAY_LET(replica, Store::open(fs_, options, task));
    }
    INTRAY_LET(lockFile_, fs_.stat(lock));
    receipt_ = receipt();
    // A receipt that is not of the backup's last commit does not have all the files that could not be read.
    receipt_->recheck = receipt_->recheck || shrunk || receipt_->shipped.checksum != replica->end().checksum;
    receipt_->shipped = replica->end();
    receipt_->sameDisk = onTreesDisk(settings);
    INTRAY_TRY(save(settings));
    replica_ = std::move(replica);
    return {};
}

Result<> Backup::relabel(const Settings& settings, const std::string& settingsText) {
    const Label wanted{label_.id, replica_->end().sequence, settings.name, settingsText};
    const bool counted = label_.sequence <= wanted.sequence && (label_.sequence > 0 || wanted.sequence == 0);
    if (counted && label_.name == wanted.name && label_.settings == wanted.settings)
        return {};
    INTRAY_TRY(writeLabel(fs_, to(), wanted));
    label_ = wanted;
    return {};
}

Result<Contents::Keep> Backup::neededSince(Tick first) const {
    return contentSince(store_.history(), first, {&replica_->contents(), &store_.contents()});
}

Result<> Backup::fill(const Settings& settings, Shipped& shipped, const Task& task) {
    const TreeFiles tree(fs_, store_.history(), settings.path);
    const JournalEnd end = store_.end();
    // A backup that ran ahead of what a power cut leaves of the store could never be continued.
    if (!settings.store.sync && end != replica_->end())
        INTRAY_TRY(store_.syncLogs());

    const std::uint64_t headroom = replicaSettings_.logSize + chunkSize;
    std::uint64_t needed = 0;
    bool crowded = false;
    const auto allow = [&](std::uint64_t bytes) -> Result<std::uint64_t> {
        INTRAY_LET(const Volume volume, fs_.volume(to()));
        const std::uint64_t free = volume.freeBytes;
        needed = bytes;
        if (bytes + headroom <= free)
            return free;
        if (!crowded && (free > futileAt_ || free < futileAt_ / 2))
            return systemError(Cause::CannotWriteTo, to(), ENOSPC);
        // What does not seem to fit may be partly there already, but must not use up the room for dropping.
        return bytes + slack <= free ? free : free - std::min(headroom, free);
    };
    Shipment shipment{store_, *replica_, end.sequence, &tree, {}, allow, {}, options_.lanes};
    INTRAY_LET(shipment.again, owedTo(*replica_, store_, *receipt_));

    // First what is old makes way, then the room kept for dropping is used, and then the past is left out.
    for (Contents::Keep current;;) {
        const auto done = ship(shipment, shipped, task);
        if (!isDestinationFull(done))
            return done;
        const bool refused = replica_->failed();
        if (refused)
            INTRAY_TRY(replica_->reopen(replicaSettings_));
        if (!current) {
            INTRAY_LET(current, neededSince(end.tick));
        }
        INTRAY_LET(const Volume volume, fs_.volume(to()));
        const std::uint64_t lacking = needed + headroom - std::min(needed + headroom, volume.freeBytes);
        INTRAY_LET(const std::uint64_t gained, dropOldest(replica_->contents(), current, std::max(lacking, headroom),
                                                          refused ? 0 : volume.freeBytes));
        droppedOld_ = droppedOld_ || gained > 0;
        if (gained == 0 && shipment.wants)
            return errorOf(Cause::BackupFull, to(), sizeText(needed), sizeText(volume.freeBytes));
        if (crowded || refused)
            shipment.wants = [&](const Entry& entry) { return current(*entry.file.hash); };
        crowded = crowded || gained < lacking || gained == 0;
        futileAt_ = crowded ? volume.freeBytes + gained : 0;
    }
}

Result<> Backup::mend(const Settings& settings, const Task& task) {
    // A gap that the store's own journal has cannot be filled.
    const bool rewrites = receipt_->suspect || (!replica_->damage().empty() && store_.damage().empty());
    std::vector<std::string> found = replica_->contents().damage();
    if (!rewrites && found.empty())
        return {};
    if (!receipt_->suspect) {
        std::ranges::copy(replica_->damage(), std::back_inserter(found));
        receipt_->setDamage(std::move(found));
    }
    receipt_->recheck = true;
    INTRAY_TRY(save(settings));
    if (receipt_->suspect && !scrubbed_) {
        INTRAY_TRY(replica_->scrub(inPart(task, BackupPart::Checking)));
        scrubbed_ = true;
    }
    INTRAY_TRY(replica_->contents().mend());
    if (rewrites) {
        const Path index = replica_->indexDirectory();
        const auto rewritten = rewriteJournal(fs_, to(), store_, replica_->end().sequence);
        close();
        INTRAY_TRY(rewritten);
        INTRAY_TRY(removeTree(fs_, index));
        INTRAY_TRY(open(settings, false, task));
    }
    receipt_->suspect = false;
    mended_ = true;
    return {};
}

/// A backup that cannot be mended, perhaps for lack of room, still takes what is new.
Result<> Backup::mendAndFill(const Settings& settings, Shipped& shipped, const Task& task) {
    constexpr int mostRounds = 3; // Filling reads old content, and may meet more damage.
    for (int round = 0; round < mostRounds; ++round) {
        const auto mended = mend(settings, task);
        if (mended.is(ErrorKind::Cancelled))
            return mended;
        if (!mended) {
            logWarning(mended.error().english());
            INTRAY_TRY(open(settings, false, task));
        }
        INTRAY_TRY(fill(settings, shipped, task));
        if (!mended)
            return {};
        if (replica_->contents().damage().empty())
            break;
    }
    if (auto left = replica_->contents().damage(); !left.empty()) {
        receipt_->setDamage(std::move(left));
    } else if (!receipt_->damage.empty()) {
        INTRAY_LET(auto lost, lostFrom(*replica_, store_.history()));
        receipt_->setDamage(std::move(lost));
    }
    return {};
}

Result<BackupReport> Backup::run(const Settings& settings, const std::string& settingsText, const Task& task) {
    INTRAY_TRY(open(settings, false, task));
    droppedOld_ = mended_ = false;
    Shipped shipped;
    // On a full disk the settings can wait until there is room.
    auto done = relabel(settings, settingsText);
    if (done || (done.is(ErrorKind::NoSpace) && !label_.name.empty()))
        done = mendAndFill(settings, shipped, task);
    if (done)
        done = relabel(settings, settingsText);

    droppedOld_ = droppedOld_ || shipped.passed > 0;
    receipt_->droppedOld = receipt_->droppedOld || droppedOld_;
    if (replica_)
        receipt_->shipped = replica_->end();
    if (done) {
        receipt_->completedAt = clock_.now();
        receipt_->contentBytes = contentBytesIn(fs_, to());
        receipt_->recheck = false;
    } else {
        std::ranges::move(unreadOf(store_.history(), *receipt_), std::back_inserter(shipped.unread));
    }
    setUnread(*receipt_, std::move(shipped.unread));
    (void)save(settings); // The next opening puts it right.
    INTRAY_TRY(done);
    return BackupReport{.to = to(),
                        .tick = receipt_->shipped.tick,
                        .files = shipped.files,
                        .bytes = shipped.bytes,
                        .missed = shipped.missed,
                        .unreadable = leftOutOf(store_.history(), *receipt_),
                        .sameDisk = receipt_->sameDisk,
                        .droppedOld = droppedOld_,
                        .mended = mended_,
                        .damage = receipt_->damage};
}

Result<> Backup::dropOutlived(const Settings& settings) {
    const Millis now = witnessedOf(store_.end());
    if (std::abs(now - receipt_->expiredAt) < oneDay)
        return {};
    INTRAY_LET(const Tick oldest, store_.history().tickWitnessedBy(now - settings.backup.historyDays * oneDay));
    if (oldest == 0)
        return {};
    INTRAY_TRY(TreeFiles(fs_, store_.history(), settings.path).checkPresent());
    receipt_->expiredAt = now;
    INTRAY_LET(const auto keep, neededSince(std::min(oldest, replica_->end().tick)));
    const auto dropped = dropExpired(replica_->contents(), keep);
    receipt_->contentBytes = contentBytesIn(fs_, to());
    INTRAY_TRY(save(settings));
    return dropped;
}

void Backup::expire(const Settings& settings) {
    assert(isOpen());
    if (const auto dropped = dropOutlived(settings); !dropped)
        logWarning(dropped.error().english());
}

} // namespace intray
