#include "control/backup_keeper.h"

#include "base/backoff.h"
#include "base/files.h"
#include "base/log.h"
#include "base/resources.h"
#include "control/reachability.h"
#include "control/requests/folder_requests.h"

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
    const Path usual = host_.settings().backup.to;
    return !usual.empty() && (to == usual || (checkBackup(host_.context(), host_.settings(), Patience::Brief) &&
                                              isSamePlace(host_.context().fs, to, usual)));
}

std::unique_ptr<Backup> BackupKeeper::backupAt(const Path& to) const {
    const Context& context = host_.context();
    return std::make_unique<Backup>(context.fs, context.clock, host_.store(), host_.settings(),
                                    BackupOptions{to, join(context.places().cache, "backups")});
}

Result<> BackupKeeper::inTurn(const Task& task, const std::function<Result<>(Backup&, const Task&)>& work) {
    INTRAY_TRY(checkBackup(host_.context(), host_.settings(), Patience::Long, task.stop));
    Lock lock(mutex_);
    while (!wake_.wait_for(lock, task.stop, milliseconds(progressInterval), [this] { return !busy_; })) {
        if (task.stopped())
            return cancelled();
        const Progress progress = progress_;
        lock.unlock();
        task.report(progress);
        INTRAY_TRY(checkBackup(host_.context(), host_.settings(), Patience::Long, task.stop));
        lock.lock();
    }
    const Path to = status_.to;
    if (to.empty())
        return errorOf(Cause::NoBackupSet, host_.settings().name);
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
    host_.backupReached(receipt.shipped.sequence);
    host_.notify();
}

Result<DestinationCheck> BackupKeeper::check(const Task& task) {
    DestinationCheck found;
    INTRAY_TRY(inTurn(task, [&](Backup& backup, const Task&) -> Result<> {
        INTRAY_LET(found, backup.check(host_.settings()));
        return {};
    }));
    return found;
}

Result<> BackupKeeper::open(bool anew, const Task& task) {
    return inTurn(task, [&](Backup& backup, const Task& turn) {
        auto done = backup.open(host_.settings(), anew, turn);
        note(backup, done);
        return done;
    });
}

Result<BackupReport> BackupKeeper::run(const Task& task) {
    BackupReport report;
    INTRAY_TRY(inTurn(task, [&](Backup& backup, const Task& turn) -> Result<> {
        auto done = backup.run(host_.settings(), host_.settingsText(), turn);
        note(backup, done ? Result<>() : done.error());
        if (done)
            backup.expire(host_.settings());
        if (!done || !host_.running())
            backup.close();
        INTRAY_LET(report, std::move(done));
        const Lock lock(mutex_);
        copied_ = {copied_.count + report.files, copied_.bytes + report.bytes};
        return {};
    }));
    return report;
}

Result<> BackupKeeper::noteDamage(const std::vector<std::string>& damage, const Task& task) {
    INTRAY_TRY(inTurn(task, [&](Backup& backup, const Task&) {
        auto noted = backup.noteDamage(host_.settings(), damage);
        note(backup, {});
        return noted;
    }));
    const Lock lock(mutex_);
    edited_ = true;
    wake_.notify_all();
    return {};
}

Tally BackupKeeper::copied() const {
    const Lock lock(mutex_);
    return copied_;
}

void BackupKeeper::opened() {
    settingsChanged();
}

void BackupKeeper::settingsChanged() {
    const Path to = host_.settings().backup.to;
    Lock lock(mutex_);
    const bool moved = status_.to != to;
    if (moved) {
        status_ = {.to = to};
        shipped_ = 0;
        turn_.request_stop();
        lock.unlock();
        host_.backupReached(0);
        if (!to.empty())
            note(*backupAt(to), {});
        lock.lock();
    }
    edited_ = true;
    wake_.notify_all();
    if (host_.running() && !to.empty())
        start();
}

void BackupKeeper::changed() {
    const Lock lock(mutex_);
    if (std::exchange(stirred_, true))
        return;
    wake_.notify_all();
    if (!thread_.joinable() && !status_.to.empty() &&
        (host_.running() || host_.settings().backup.mode == BackupMode::Strict))
        start();
}

void BackupKeeper::start() {
    if (thread_.joinable())
        return;
    if (const auto started = startThread(thread_, [this](const std::stop_token& stop) { keep(stop); }); !started) {
        status_.problem = BackupProblem::Failed;
        status_.detail = started.error().message;
        stirred_ = false; // So the engine's next change tries again.
    }
}

void BackupKeeper::closing() {
    Lock lock(mutex_);
    closing_ = true;
    const bool behind = shipped_ != host_.store().end().sequence && status_.problem == BackupProblem::None;
    if (behind && followsEngine(host_.settings()) && (stirred_ || thread_.joinable())) {
        start();
        wake_.notify_all();
        wake_.wait_for(lock, milliseconds(lastRunMayTake), [this] { return finished_; });
    }
    lock.unlock();
    thread_ = {};
    backup_.reset();
}

void BackupKeeper::describe(FolderStatus& status) {
    const Settings settings = host_.settings();
    Lock lock(mutex_);
    if (status_.to.empty())
        return;
    BackupStatus last = status_;
    const std::uint64_t shipped = shipped_;
    lock.unlock();
    BackupStatus& backup =
        status.backup.emplace(statusNow(std::move(last), host_.store(), shipped, status.engine.unrecordedSince));
    backup.mode = settings.backup.mode;
    if (const auto reached = checkBackup(host_.context(), settings, Patience::Brief); !reached) {
        backup.problem = BackupProblem::Failed;
        backup.detail = reached.error().message;
        return;
    }
    if (host_.running() || backup.mode == BackupMode::Manual)
        return;
    if (const DestinationCheck found = backupAt(backup.to)->look(); !isUsable(found.state)) {
        backup.problem = problemOf(found.state);
        backup.detail = found.detail;
    }
}

Result<> BackupKeeper::catchUp(const Task& task) {
    const Settings settings = host_.settings();
    if (settings.backup.to.empty() || settings.backup.mode == BackupMode::Manual)
        return {};
    const auto recorded = host_.runner().await({TickRequest::Kind::RecordLoose}, task.stop);
    INTRAY_TRY(run(task));
    return recorded ? Result<>() : recorded.error();
}

std::optional<Millis> BackupKeeper::dueIn(const Settings& settings, bool edited) const {
    const Lock lock(mutex_);
    const bool needed = edited || shipped_ != host_.store().end().sequence || status_.problem != BackupProblem::None;
    if (!needed || settings.backup.to.empty() || settings.backup.mode == BackupMode::Manual)
        return {};
    // A date in the future is a clock that was set back, and must not put backups off until then.
    const Millis since = host_.context().clock.now() - status_.completedAt;
    if (followsEngine(settings) || since < 0)
        return 0;
    return std::max<Millis>(0, settings.backup.everyMinutes * oneMinute - since);
}

/// An idle backup lets go of its disk, and is looked at so that the status says when it has gone or come back.
void BackupKeeper::rest(const Settings& settings, const std::stop_token& stop) {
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

void BackupKeeper::keep(const std::stop_token& stop) {
    Backoff retry(oneMinute);
    bool unsaved = false; // The backup may lack an edit of the settings.
    for (Lock lock(mutex_); !stop.stop_requested() && !finished_;) {
        const bool last = closing_;
        unsaved = std::exchange(edited_, false) || unsaved;
        stirred_ = false;
        lock.unlock();
        const Settings settings = host_.settings();
        const auto due = dueIn(settings, unsaved);
        const bool ran = due == 0 && run({stop});
        lock.lock();
        finished_ = last;
        if (due != 0 && !last) {
            const auto woken = [this] { return stirred_ || edited_ || closing_; };
            if (!wake_.wait_for(lock, stop, milliseconds(std::min(due.value_or(staysOpen), staysOpen)), woken)) {
                lock.unlock();
                rest(settings, stop);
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
