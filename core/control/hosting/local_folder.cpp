#include "control/hosting/local_folder.h"

#include "base/backoff.h"
#include "base/log.h"
#include "base/resources.h"
#include "control/hosting/run_files.h"
#include "control/hosting/set_up.h"
#include "control/reachability.h"

#include "base/errors.h"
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

LocalFolder::LocalFolder(Context& context, const Router& router, ChangeFeed& feed, std::string name)
    : context_(context), router_(router), feed_(feed), name_(std::move(name)) {}

Result<> LocalFolder::start(bool paused) {
    const Lock lock(mutex_);
    INTRAY_TRY(startThread(keeper_, [this](const std::stop_token& stop) { keepOpen(stop); }));
    running_ = paused ? Running::Paused : Running::Yes;
    return {};
}

void LocalFolder::stop() {
    keeper_ = {};
    {
        const Lock lock(mutex_);
        running_ = Running::No;
        inForce_.reset();
        refusal_ = {};
    }
    close();
}

void LocalFolder::setObstacle(std::optional<Error> obstacle) {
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

bool LocalFolder::hasObstacle() const {
    const Lock lock(mutex_);
    return obstacle_.has_value();
}

bool LocalFolder::running() const {
    const Lock lock(mutex_);
    return running_ != Running::No;
}

Result<CheckedSettings> LocalFolder::readDraft() const {
    auto text = context_.catalog.text(name_);
    if (text.is(ErrorKind::NotFound))
        return text.error().as(ErrorKind::Invalid);
    return text ? context_.catalog.check(name_, *std::move(text)) : text.error();
}

Result<CheckedSettings> LocalFolder::draft() {
    const Lock lock(mutex_);
    if (inForce_)
        return *inForce_;
    auto read = readDraft();
    if (read && running_ != Running::No)
        inForce_ = *read;
    return read;
}

Result<CheckedSettings> LocalFolder::freshDraft() {
    auto read = readDraft();
    const Lock lock(mutex_);
    if (read && running_ != Running::No)
        inForce_ = *read;
    return inForce_ ? *inForce_ : read;
}

void LocalFolder::reloadSoon() {
    const Lock lock(mutex_);
    reloadWanted_ = true;
    changed_.notify_all();
}

void LocalFolder::reload() {
    const auto open = hostSettings();
    if ((open && !checkTreeAndStore(context_, *open, Patience::Brief)) || !readAndApply())
        reloadSoon();
}

bool LocalFolder::readAndApply() {
    const std::lock_guard turn(reloadMutex_);
    const auto read = readDraft();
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
        ifOpen([&](OpenFolder& host) {
            moved = !samePlaces(host.settings(), read->settings);
            if (!moved)
                host.apply(*read);
        });
    if (moved || removed)
        close();
    feed_.note(name_);
    return true;
}

Message LocalFolder::refusedEdit() const {
    const Lock lock(mutex_);
    return inForce_ ? refusal_ : Message();
}

void LocalFolder::release() {
    {
        const Lock lock(mutex_);
        if (running_ != Running::Paused)
            return;
        running_ = Running::Yes;
    }
    ifOpen([](OpenFolder& host) {
        if (host.running())
            host.runner().call(&Engine::endPauseForRun);
    });
}

Result<> LocalFolder::use(const Task& task, const Work& work) {
    if (const auto open = hostSettings()) {
        INTRAY_TRY(checkTreeAndStore(context_, *open, Patience::Long, task.stop));
        // An open store goes on taking writes after its files are deleted, and they would be lost.
        if (Store::identify(context_.fs, open->store.directory).is(ErrorKind::NotFound))
            close();
    }
    Lock lock(mutex_);
    if (obstacle_)
        return *obstacle_;
    const auto usable = [&] { return !exclusive_ && (!host_ || host_->running() == (running_ != Running::No)); };
    if (!changed_.wait(lock, task.stop, usable))
        return cancelled();
    const JoinedTask joined(task, closing_.get_token());
    if (!host_)
        INTRAY_TRY(open(lock, joined.get()));
    OpenFolder& host = *host_;
    ++users_;
    lock.unlock();
    auto done = work(host, joined.get());
    lock.lock();
    leave(lock);
    return done;
}

Result<> LocalFolder::whileClosed(const std::function<Result<>()>& work) {
    Result<> done;
    close([&] {
        done = lockStore({});
        (void)freshDraft();
        if (done)
            done = work();
        (void)freshDraft();
    });
    return done;
}

std::optional<Settings> LocalFolder::hostSettings() const {
    const Lock lock(mutex_);
    return exclusive_ || !host_ ? std::nullopt : std::optional(host_->settings());
}

void LocalFolder::keepOpen(const std::stop_token& stop) {
    Lock lock(mutex_);
    const auto needed = [&] { return reloadWanted_ || (!exclusive_ && !(host_ && host_->running())); };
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

/// The engine waits for a store that is held. Anyone else gives up, since an engine may come to answer for it.
Result<> LocalFolder::lockStore(const Task& task) {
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

Result<> LocalFolder::open(Lock& lock, const Task& task) {
    Result<std::unique_ptr<OpenFolder>> opened = cancelled();
    alone(lock, [&, running = running_] {
        opened = openHost(running, task);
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
    INTRAY_LET(host_, std::move(opened));
    return {};
}

Result<std::unique_ptr<OpenFolder>> LocalFolder::openHost(Running running, const Task& task) {
    INTRAY_TRY(draft()); // A name that is not known leaves no lock behind.
    INTRAY_TRY(lockStore(task));
    INTRAY_LET(const CheckedSettings current, freshDraft());
    INTRAY_TRY(checkTreeAndStore(context_, current.settings, Patience::Long, task.stop));
    INTRAY_TRY(findStore(context_, current.settings));
    for (Backoff backoff;;) {
        auto host = OpenFolder::open(
            context_, current, running, router_.makers(), [this] { feed_.note(name_); }, task);
        if (!host.is(ErrorKind::Busy))
            return host;
        if (running == Running::No)
            return errorOf(Cause::StoreInUseElsewhere, name_);
        if (!backoff.wait(task.stop))
            return cancelled();
    }
}

void LocalFolder::ifOpen(const std::function<void(OpenFolder&)>& work) {
    Lock lock(mutex_);
    changed_.wait(lock, [&] { return !exclusive_; });
    if (!host_)
        return;
    OpenFolder& host = *host_;
    ++users_;
    lock.unlock();
    work(host);
    lock.lock();
    leave(lock);
}

void LocalFolder::leave(Lock& lock) {
    if (--users_ > 0)
        return;
    if (exclusive_)
        changed_.notify_all();
    else if (!host_->running())
        dropHost(lock, {});
}

void LocalFolder::close(const std::function<void()>& work) {
    Lock lock(mutex_);
    closing_.request_stop(); // For one who is opening the store; the second is for those who come meanwhile.
    changed_.wait(lock, [&] { return !exclusive_; });
    exclusive_ = true;
    closing_.request_stop();
    changed_.wait(lock, [&] { return users_ == 0; });
    closing_ = {};
    ++reloads_;
    dropHost(lock, work);
    feed_.note(name_);
}

void LocalFolder::dropHost(Lock& lock, const std::function<void()>& work) {
    std::unique_ptr<OpenFolder> host = std::move(host_);
    alone(lock, [&] {
        host.reset();
        if (work)
            work();
        storeLock_.reset();
    });
}

void LocalFolder::alone(Lock& lock, const std::function<void()>& work) {
    exclusive_ = true;
    lock.unlock();
    work();
    lock.lock();
    exclusive_ = false;
    changed_.notify_all();
}

} // namespace intray
