#include "control/hosting/watched_folder.h"

#include "base/backoff.h"
#include "base/errors.h"
#include "base/log.h"
#include "base/resources.h"
#include "control/hosting/run_files.h"
#include "control/hosting/set_up.h"
#include "store/reachability.h"
#include "store/store_directory.h"

#include <fmt/format.h>

namespace intray {
namespace {

constexpr Millis longestRetry = 5 * oneSecond;

/// A task that also stops with a second token.
class JoinedTask {
public:
    JoinedTask(const Task& task, const std::stop_token& other)
        : task_{source_.get_token(), task.onProgress}, first_(task.stop, Relay{source_}),
          second_(other, Relay{source_}) {}

    const Task& get() const { return task_; }

private:
    struct Relay {
        std::stop_source source;
        void operator()() { source.request_stop(); }
    };

    std::stop_source source_;
    Task task_;
    std::stop_callback<Relay> first_;
    std::stop_callback<Relay> second_;
};

} // namespace

bool samePlaces(const Settings& a, const Settings& b) {
    return a.path == b.path && a.store.directory == b.store.directory;
}

WatchedFolder::WatchedFolder(Context& context, ChangeFeed& feed, std::string name)
    : context_(context), feed_(feed), name_(std::move(name)) {}

Result<> WatchedFolder::start(bool paused) {
    const Lock lock(mutex_);
    INTRAY_TRY(startThread(opener_, [this](const std::stop_token& stop) { keepOpen(stop); }));
    running_ = paused ? Running::Paused : Running::Yes;
    return {};
}

void WatchedFolder::stop() {
    opener_ = {};
    {
        const Lock lock(mutex_);
        running_ = Running::No;
        inForce_.reset();
        refusal_ = {};
    }
    close();
}

void WatchedFolder::setObstacle(std::optional<Error> obstacle) {
    Lock lock(mutex_);
    if (obstacle.has_value() == obstacle_.has_value())
        return;
    obstacle_ = std::move(obstacle);
    if (obstacle_)
        logWarning(fmt::format("{}: {}", name_, obstacle_->english()));
    ++reloads_;
    changed_.notify_all();
    lock.unlock();
    feed_.note(name_);
}

bool WatchedFolder::hasObstacle() const {
    const Lock lock(mutex_);
    return obstacle_.has_value();
}

bool WatchedFolder::running() const {
    const Lock lock(mutex_);
    return running_ != Running::No;
}

Result<CheckedSettings> WatchedFolder::readSettings() const {
    auto text = context_.catalog.text(name_);
    if (text.is(ErrorKind::NotFound))
        return text.error().as(ErrorKind::Invalid);
    return text ? context_.catalog.check(name_, *std::move(text)) : text.error();
}

Result<CheckedSettings> WatchedFolder::settings() {
    const Lock lock(mutex_);
    if (inForce_)
        return *inForce_;
    auto read = readSettings();
    if (read && running_ != Running::No)
        inForce_ = *read;
    return read;
}

Result<CheckedSettings> WatchedFolder::freshSettings() {
    auto read = readSettings();
    const Lock lock(mutex_);
    if (read && running_ != Running::No)
        inForce_ = *read;
    return inForce_ ? *inForce_ : read;
}

void WatchedFolder::reloadSoon() {
    const Lock lock(mutex_);
    reloadWanted_ = true;
    changed_.notify_all();
}

void WatchedFolder::reload() {
    const auto current = openSettings();
    if ((current && !checkTreeAndStore(context_.catalog, *current, Patience::Brief)) || !readAndApply())
        reloadSoon();
}

bool WatchedFolder::readAndApply() {
    const std::lock_guard turn(reloadMutex_);
    const auto read = readSettings();
    if (!read && isShortage(read.error()))
        return false;
    const bool removed = !read && !context_.catalog.has(name_);
    const Message refusal = read || removed ? Message() : read.error().message;
    {
        const Lock lock(mutex_);
        if (removed)
            inForce_.reset();
        else if (read && running_ != Running::No)
            inForce_ = *read;
        if (std::exchange(refusal_, refusal) != refusal && !refusal.empty())
            logWarning(refusal.english());
        ++reloads_;
        changed_.notify_all();
    }
    bool moved = false;
    if (read)
        ifOpen([&](OpenFolder& open) {
            moved = !samePlaces(open.settings(), read->settings);
            if (!moved)
                open.apply(*read);
        });
    if (moved || removed)
        close();
    feed_.note(name_);
    return true;
}

Message WatchedFolder::refusedEdit() const {
    const Lock lock(mutex_);
    return inForce_ ? refusal_ : Message();
}

void WatchedFolder::endPauseForRun() {
    {
        const Lock lock(mutex_);
        if (running_ != Running::Paused)
            return;
        running_ = Running::Yes;
    }
    ifOpen([](OpenFolder& open) {
        if (open.running())
            open.engine().call(&Engine::endPauseForRun);
    });
}

Result<> WatchedFolder::use(const Task& task, const Work& work) {
    if (const auto current = openSettings()) {
        INTRAY_TRY(checkTreeAndStore(context_.catalog, *current, Patience::Long, task.stop));
        // An open store goes on taking writes after its files are deleted, and they would be lost.
        if (identifyStore(context_.fs, current->store.directory).is(ErrorKind::NotFound))
            close();
    }
    Lock lock(mutex_);
    if (obstacle_)
        return *obstacle_;
    const auto usable = [&] { return !exclusive_ && (!open_ || open_->running() == (running_ != Running::No)); };
    if (!changed_.wait(lock, task.stop, usable))
        return cancelled();
    const JoinedTask joined(task, closing_.get_token());
    if (!open_)
        INTRAY_TRY(openFor(lock, joined.get()));
    OpenFolder& open = *open_;
    ++users_;
    lock.unlock();
    auto done = work(open, joined.get());
    lock.lock();
    leave(lock);
    return done;
}

Result<> WatchedFolder::query(const Task& task, const Work& work) {
    bool spoiled = false;
    auto done = use(task, [&](OpenFolder& open, const Task& joined) {
        auto answered = work(open, joined);
        spoiled = answered.is(ErrorKind::Damaged) && open.store().failed();
        return answered;
    });
    if (!spoiled)
        return done;
    INTRAY_TRY(whileClosed([] { return Result<>(); }));
    return use(task, work);
}

Result<> WatchedFolder::whileClosed(const std::function<Result<>()>& work) {
    Result<> done;
    close([&] {
        done = lockStore({});
        (void)freshSettings();
        if (done)
            done = work();
        (void)freshSettings();
    });
    return done;
}

std::optional<Settings> WatchedFolder::openSettings() const {
    const Lock lock(mutex_);
    return exclusive_ || !open_ ? std::nullopt : std::optional(open_->settings());
}

void WatchedFolder::keepOpen(const std::stop_token& stop) {
    Lock lock(mutex_);
    const auto needed = [&] { return reloadWanted_ || (!exclusive_ && !(open_ && open_->running())); };
    while (changed_.wait(lock, stop, needed) && !stop.stop_requested()) {
        if (std::exchange(reloadWanted_, false)) {
            lock.unlock();
            if (!readAndApply() && rest(oneSecond, stop))
                reloadSoon();
            lock.lock();
            continue;
        }
        const std::uint64_t reloads = reloads_;
        lock.unlock();
        const auto opened = use({stop}, [](OpenFolder&, const Task&) { return Result<>(); });
        lock.lock();
        const Millis retry = inForce_ ? std::min(inForce_->settings.pollMs, longestRetry) : longestRetry;
        if (!opened)
            changed_.wait_for(lock, stop, std::chrono::milliseconds(retry),
                              [&] { return reloadWanted_ || reloads_ != reloads; });
    }
}

/// A running folder waits while another process has the store. A request gives up instead, since that process may start
/// an engine, which would then answer it.
Result<> WatchedFolder::lockStore(const Task& task) {
    const Path file = RunFiles::of(context_, name_).storeLock;
    for (Backoff backoff; !storeLock_;) {
        auto taken = takeLock(context_.fs, file);
        if (!taken.is(ErrorKind::Busy)) {
            INTRAY_LET(storeLock_, std::move(taken));
        } else if (!running()) {
            return errorOf(Cause::StoreInUseElsewhere, name_);
        } else if (!backoff.wait(task.stop)) {
            return cancelled();
        }
    }
    return {};
}

Result<> WatchedFolder::openFor(Lock& lock, const Task& task) {
    Result<std::unique_ptr<OpenFolder>> opened = cancelled();
    alone(lock, [&, running = running_] {
        opened = openFolder(running, task);
        if (!opened)
            storeLock_.reset();
    });
    if (running_ != Running::No && !opened.is(ErrorKind::Cancelled)) {
        const std::string failure = opened ? "" : opened.error().english();
        if (std::exchange(openFailure_, failure) != failure || opened) {
            logInfo(fmt::format("{}: {}", name_, opened ? "started" : failure));
            feed_.note(name_);
        }
    }
    INTRAY_LET(open_, std::move(opened));
    return {};
}

Result<std::unique_ptr<OpenFolder>> WatchedFolder::openFolder(Running running, const Task& task) {
    INTRAY_TRY(settings()); // A name that is not known leaves no lock behind.
    INTRAY_TRY(lockStore(task));
    INTRAY_LET(const CheckedSettings current, freshSettings());
    INTRAY_TRY(checkTreeAndStore(context_.catalog, current.settings, Patience::Long, task.stop));
    INTRAY_TRY(findStore(context_, current.settings));
    for (Backoff backoff;;) {
        auto open = OpenFolder::open(
            context_, current, running, [this] { feed_.note(name_); }, task);
        if (!open.is(ErrorKind::Busy))
            return open;
        if (running == Running::No)
            return errorOf(Cause::StoreInUseElsewhere, name_);
        if (!backoff.wait(task.stop))
            return cancelled();
    }
}

void WatchedFolder::ifOpen(const std::function<void(OpenFolder&)>& work) {
    Lock lock(mutex_);
    changed_.wait(lock, [&] { return !exclusive_; });
    if (!open_)
        return;
    OpenFolder& open = *open_;
    ++users_;
    lock.unlock();
    work(open);
    lock.lock();
    leave(lock);
}

void WatchedFolder::leave(Lock& lock) {
    if (--users_ > 0)
        return;
    if (exclusive_)
        changed_.notify_all();
    else if (!open_->running())
        dropOpen(lock, {});
}

void WatchedFolder::close(const std::function<void()>& work) {
    Lock lock(mutex_);
    closing_.request_stop(); // For one who is opening the store; the second is for those who come meanwhile.
    changed_.wait(lock, [&] { return !exclusive_; });
    exclusive_ = true;
    closing_.request_stop();
    changed_.wait(lock, [&] { return users_ == 0; });
    closing_ = {};
    ++reloads_;
    dropOpen(lock, work);
    feed_.note(name_);
}

void WatchedFolder::dropOpen(Lock& lock, const std::function<void()>& work) {
    std::unique_ptr<OpenFolder> open = std::move(open_);
    alone(lock, [&] {
        open.reset();
        if (work)
            work();
        storeLock_.reset();
    });
}

void WatchedFolder::alone(Lock& lock, const std::function<void()>& work) {
    exclusive_ = true;
    lock.unlock();
    work();
    lock.lock();
    exclusive_ = false;
    changed_.notify_all();
}

} // namespace intray
