#include "backup/backup_keeper.h"

#include "base/backoff.h"
#include "base/files.h"
#include "base/log.h"
#include "base/resources.h"
#include "store/reachability.h"

#include "backup/places_apart.h"
#include "backup/tree_files.h"
#include "base/errors.h"

namespace intray {
namespace {

using std::chrono::milliseconds;

/// Lets a busy engine's commits share a run and its syncs.
constexpr Millis continuousPause = 200;
constexpr Millis staysOpen = 10 * oneSecond;
constexpr Millis lastRunMayTake = 2 * oneSecond;
constexpr Millis progressInterval = 100;

bool followsEngine(const Settings& settings) {
    return !settings.backup.to.empty() && settings.backup.mode <= BackupMode::Strict;
}

} // namespace

bool BackupKeeper::isUsual(const Path& to) const {
    const Settings settings = folder_.settings();
    const Path& usual = settings.backup.to;
    return to.empty() || to == usual ||
           (!usual.empty() && checkBackup(catalog_, settings, Patience::Brief) &&
            isSamePlace(catalog_.fs(), to, usual));
}

std::unique_ptr<Backup> BackupKeeper::backupAt(const Path& to) const {
    return std::make_unique<Backup>(catalog_.fs(), clock_, store_, folder_.settings(),
                                    BackupOptions{to, join(catalog_.places().cache, "backups")});
}

Result<> BackupKeeper::inTurn(const Task& task, const std::function<Result<>(Backup&, const Task&)>& work) {
    INTRAY_TRY(checkBackup(catalog_, folder_.settings(), Patience::Long, task.stop));
    Lock lock(mutex_);
    while (!wake_.wait_for(lock, task.stop, milliseconds(progressInterval), [this] { return !busy_; })) {
        if (task.stopped())
            return cancelled();
        const Progress progress = progress_;
        lock.unlock();
        task.report(progress);
        INTRAY_TRY(checkBackup(catalog_, folder_.settings(), Patience::Long, task.stop));
        lock.lock();
    }
    const Path to = status_.to;
    if (to.empty())
        return errorOf(Cause::NoBackupSet, folder_.settings().name);
    busy_ = true;
    std::stop_source turn = turn_ = {};
    lock.unlock();

    const std::stop_callback relay(task.stop, [&] { turn.request_stop(); });
    const auto share = [&](const Progress& progress) {
        task.report(progress);
        const Lock sharing(mutex_);
        progress_ = progress;
    };
    if (!backup_ || backup_->to() != to)
        backup_ = backupAt(to);
    auto done = work(*backup_, {turn.get_token(), share});

    lock.lock();
    busy_ = false;
    progress_ = {};
    wake_.notify_all();
    return done;
}

void BackupKeeper::note(const Backup& backup, const Result<>& outcome) {
    const Receipt receipt = backup.receipt();
    const BackupStatus status = backup.status(outcome);
    Lock lock(mutex_);
    if (status_.to != status.to || (status_ == status && shipped_ == receipt.shipped.sequence))
        return;
    if (!status.detail.empty() && status.detail != status_.detail)
        logWarning(status.detail.english());
    status_ = status;
    shipped_ = receipt.shipped.sequence;
    lock.unlock();
    folder_.backupReached(receipt.shipped.sequence);
    folder_.statusChanged();
}

Result<DestinationCheck> BackupKeeper::checkDestination(const Path& to, const Task& task) {
    if (!isUsual(to)) {
        if (const auto apart = checkApart(catalog_, to, Overlap::Backups); !apart)
            return DestinationCheck{.state = DestinationState::InsideTree, .detail = apart.error().message};
        return backupAt(to)->check(folder_.settings());
    }
    DestinationCheck found;
    INTRAY_TRY(inTurn(task, [&](Backup& backup, const Task&) -> Result<> {
        INTRAY_LET(found, backup.check(folder_.settings()));
        return {};
    }));
    return found;
}

/// A run that meets damage has an index rebuilt. The second run records again what a damaged commit had named.
Result<BackupReport> BackupKeeper::backUp(const Path& to, bool anew, const Task& task) {
    const std::size_t known = store_.damage().size();
    auto first = recordAndShip(to, anew, task);
    if (!first.is(ErrorKind::Damaged) && store_.damage().size() == known)
        return first;
    INTRAY_LET(BackupReport report, recordAndShip(to, anew, task));
    report.files += first ? first->files : 0;
    report.bytes += first ? first->bytes : 0;
    return report;
}

Result<BackupReport> BackupKeeper::recordAndShip(const Path& to, bool anew, const Task& task) {
    const Settings settings = folder_.settings();
    INTRAY_TRY(TreeFiles(catalog_.fs(), store_.history(), settings.path).checkPresent());
    const auto copied = [this] {
        const Lock lock(mutex_);
        return copied_;
    };
    const Tally before = copied();
    std::unique_ptr<Backup> other;
    if (isUsual(to)) {
        INTRAY_TRY(inTurn(task, [&](Backup& backup, const Task& turn) {
            auto opened = backup.open(folder_.settings(), anew, turn);
            note(backup, opened);
            return opened;
        }));
    } else {
        INTRAY_TRY(checkApart(catalog_, to, Overlap::Backups));
        other = backupAt(to);
        INTRAY_TRY(other->open(settings, anew, task));
    }

    task.report({.part = static_cast<std::uint8_t>(BackupPart::Recording)});
    INTRAY_LET(auto beingWritten, folder_.recordTree(task.stop));
    INTRAY_LET(BackupReport report, other ? other->run(settings, folder_.settingsText(), task) : run(task));
    report.beingWritten = std::move(beingWritten);
    if (other) {
        other->expire(folder_.settings());
    } else {
        // The keeper's own runs may have taken a share of the work.
        report.files = copied().count - before.count;
        report.bytes = copied().bytes - before.bytes;
    }
    return report;
}

Result<BackupReport> BackupKeeper::run(const Task& task) {
    BackupReport report;
    INTRAY_TRY(inTurn(task, [&](Backup& backup, const Task& turn) -> Result<> {
        auto done = backup.run(folder_.settings(), folder_.settingsText(), turn);
        note(backup, done ? Result<>() : done.error());
        if (done)
            backup.expire(folder_.settings());
        if (!done || !folder_.running())
            backup.close();
        INTRAY_LET(report, std::move(done));
        const Lock lock(mutex_);
        copied_ = {copied_.count + report.files, copied_.bytes + report.bytes};
        return {};
    }));
    return report;
}

Result<> BackupKeeper::noteDamage(const Path& to, const std::vector<std::string>& damage, const Task& task) {
    if (!isUsual(to))
        return backupAt(to)->noteDamage(folder_.settings(), damage);
    INTRAY_TRY(inTurn(task, [&](Backup& backup, const Task&) {
        auto noted = backup.noteDamage(folder_.settings(), damage);
        note(backup, {});
        return noted;
    }));
    const Lock lock(mutex_);
    edited_ = true;
    wake_.notify_all();
    return {};
}

void BackupKeeper::settingsChanged() {
    const Path to = folder_.settings().backup.to;
    Lock lock(mutex_);
    const bool moved = status_.to != to;
    if (moved) {
        status_ = {.to = to};
        shipped_ = 0;
        turn_.request_stop();
        lock.unlock();
        folder_.backupReached(0);
        if (!to.empty())
            note(*backupAt(to), {});
        lock.lock();
    }
    edited_ = true;
    wake_.notify_all();
    if (folder_.running() && !to.empty())
        start();
}

void BackupKeeper::engineChanged() {
    const Lock lock(mutex_);
    if (std::exchange(engineChanged_, true))
        return;
    wake_.notify_all();
    if (!thread_.joinable() && !status_.to.empty() &&
        (folder_.running() || folder_.settings().backup.mode == BackupMode::Strict))
        start();
}

void BackupKeeper::start() {
    if (thread_.joinable())
        return;
    if (const auto started = startThread(thread_, [this](const std::stop_token& stop) { serve(stop); }); !started) {
        status_.problem = BackupProblem::Failed;
        status_.detail = started.error().message;
        engineChanged_ = false; // So the engine's next change tries again.
    }
}

BackupKeeper::~BackupKeeper() {
    Lock lock(mutex_);
    closing_ = true;
    const bool behind = shipped_ != store_.end().sequence && status_.problem == BackupProblem::None;
    if (behind && followsEngine(folder_.settings()) && (engineChanged_ || thread_.joinable())) {
        start();
        wake_.notify_all();
        wake_.wait_for(lock, milliseconds(lastRunMayTake), [this] { return finished_; });
    }
    lock.unlock();
    thread_ = {};
}

std::optional<BackupStatus> BackupKeeper::status(Millis unrecordedSince) {
    const Settings settings = folder_.settings();
    Lock lock(mutex_);
    if (status_.to.empty())
        return {};
    BackupStatus last = status_;
    const std::uint64_t shipped = shipped_;
    lock.unlock();
    BackupStatus backup = statusNow(std::move(last), store_, shipped, unrecordedSince);
    backup.mode = settings.backup.mode;
    if (const auto reached = checkBackup(catalog_, settings, Patience::Brief); !reached) {
        backup.problem = BackupProblem::Failed;
        backup.detail = reached.error().message;
        return backup;
    }
    if (folder_.running() || backup.mode == BackupMode::Manual)
        return backup;
    if (const DestinationCheck found = backupAt(backup.to)->look(); !isUsable(found.state)) {
        backup.problem = problemOf(found.state);
        backup.detail = found.detail;
    }
    return backup;
}

Result<> BackupKeeper::catchUp(const Task& task) {
    const Settings settings = folder_.settings();
    if (settings.backup.to.empty() || settings.backup.mode == BackupMode::Manual)
        return {};
    const auto recorded = folder_.recordLoose(task.stop);
    INTRAY_TRY(run(task));
    return recorded;
}

std::optional<Millis> BackupKeeper::dueIn(const Settings& settings, bool edited) const {
    const Lock lock(mutex_);
    const bool needed = edited || shipped_ != store_.end().sequence || status_.problem != BackupProblem::None;
    if (!needed || settings.backup.to.empty() || settings.backup.mode == BackupMode::Manual)
        return {};
    // A date in the future is a clock that was set back, and must not put backups off until then.
    const Millis since = clock_.now() - status_.completedAt;
    if (followsEngine(settings) || since < 0)
        return 0;
    return std::max<Millis>(0, settings.backup.everyMinutes * oneMinute - since);
}

/// An idle backup lets go of its disk, and is looked at so that the status says when it has gone or come back.
void BackupKeeper::letGo(const Settings& settings, const std::stop_token& stop) {
    (void)inTurn({stop}, [&](Backup& backup, const Task&) {
        backup.close();
        if (settings.backup.mode == BackupMode::Manual)
            return Result<>();
        if (const DestinationCheck found = backup.look(); !isUsable(found.state))
            note(backup, backup.open(settings));
        else if (backup.state() == DestinationState::Away)
            note(backup, {});
        return Result<>();
    });
    if (Lock lock(mutex_); status_.to.empty() && !busy_)
        backup_.reset();
}

void BackupKeeper::serve(const std::stop_token& stop) {
    Backoff retry(oneMinute);
    bool unsaved = false; // The backup may lack an edit of the settings.
    for (Lock lock(mutex_); !stop.stop_requested() && !finished_;) {
        const bool last = closing_;
        unsaved = std::exchange(edited_, false) || unsaved;
        engineChanged_ = false;
        lock.unlock();
        const Settings settings = folder_.settings();
        const auto due = dueIn(settings, unsaved);
        const bool ran = due == 0 && run({stop});
        lock.lock();
        finished_ = last;
        if (due != 0 && !last) {
            const auto woken = [this] { return engineChanged_ || edited_ || closing_; };
            if (!wake_.wait_for(lock, stop, milliseconds(std::min(due.value_or(staysOpen), staysOpen)), woken)) {
                lock.unlock();
                letGo(settings, stop);
                lock.lock();
            }
        } else if (!last) {
            Millis pause = settings.backup.mode == BackupMode::Strict ? 0 : continuousPause;
            if (ran)
                retry = Backoff(oneMinute);
            else if (status_.problem == BackupProblem::Away)
                pause = std::min(settings.pollMs, oneSecond);
            else
                pause = continuousPause + retry.next();
            unsaved = unsaved && !ran;
            wake_.wait_for(lock, stop, milliseconds(pause), [this] { return edited_ || closing_; });
        }
    }
    wake_.notify_all();
}

} // namespace intray
