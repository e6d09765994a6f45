#include "control/hosting/supervisor.h"

#include "base/backoff.h"
#include "base/errors.h"
#include "base/log.h"
#include "base/resources.h"
#include "control/linux/socket_client.h"

#include <cerrno>
#include <leveldb/env.h>

namespace intray {
namespace {

/// A lease's lock outlives its socket while an engine stops, and both outlive a killed engine by a moment.
constexpr Millis patienceWithListener = 300;
constexpr Millis patienceWithoutListener = 15 * oneSecond;
constexpr Millis patienceWithService = 30 * oneSecond;
constexpr Millis longestRetry = 5 * oneSecond;

std::set<std::string> namesIn(const Catalog& catalog) {
    const auto names = catalog.names();
    return names ? std::set(names->begin(), names->end()) : std::set<std::string>();
}

} // namespace

Supervisor::Supervisor(Context& context, const Router& router, ChangeFeed& feed)
    : context_(context), router_(router), feed_(feed), releaser_(context.catalog.mounts()) {}

Result<> Supervisor::shutDown() {
    {
        const std::lock_guard lock(mutex_);
        wanted_.reset();
    }
    thread_.request_stop();
    return releaseAll();
}

WatchedFolder& Supervisor::folder(const std::string& name) {
    const std::lock_guard lock(foldersMutex_);
    return folders_.try_emplace(name, context_, feed_, name).first->second;
}

std::vector<WatchedFolder*> Supervisor::running() {
    const std::lock_guard lock(mutex_);
    std::vector<WatchedFolder*> all;
    const std::lock_guard foldersLock(foldersMutex_);
    for (auto& [name, folder] : folders_)
        if ((leases_.contains(name) || folder.hasObstacle()) && context_.catalog.has(name))
            all.push_back(&folder);
    return all;
}

Result<> Supervisor::run(const RunOptions& options) {
    // These two threads serve all folders, so they start before the folders can use up what the system allows.
    // LevelDB starts its own when it is first needed, and cannot get over a failure to.
    INTRAY_TRY(watch());
    leveldb::Env::Default()->Schedule([](void*) {}, nullptr);
    if (auto leased = options.standby ? Result<>() : takeFirstLeases(options); !leased) {
        (void)releaseAll();
        return leased;
    }
    {
        const std::lock_guard lock(mutex_);
        wanted_ = options;
    }
    adopt();
    wakeup_.raise();
    return {};
}

Result<> Supervisor::takeFirstLeases(const RunOptions& options) {
    INTRAY_LET(const auto names, options.names.empty() ? context_.catalog.names() : options.names);
    std::vector<Error> wrong;
    for (const std::string& name : names)
        if (const auto checked = folder(name).settings(); !checked) {
            if (!context_.catalog.has(name))
                return checked.error();
            wrong.push_back(checked.error());
        }
    if (!names.empty() && wrong.size() == names.size())
        return wrong.front();

    const std::lock_guard lock(mutex_);
    Backoff backoff;
    Result<> refusal;
    for (const std::string& name : names) {
        const Path socket = RunFiles::of(context_, name).socket;
        auto leased = takeLease(name, options.paused);
        while (leased.is(ErrorKind::Busy) &&
               backoff.total() < (engineListens(socket) ? patienceWithListener : patienceWithoutListener)) {
            backoff.wait({});
            leased = takeLease(name, options.paused);
        }
        if (!leased && isShortage(leased.error()))
            continue;
        if (!leased.is(ErrorKind::Busy))
            INTRAY_TRY(leased);
        else if (refusal)
            refusal = errorOf(Cause::EngineAlreadyRunning, name);
    }
    return options.names.empty() && !leases_.empty() ? Result<>() : refusal;
}

Result<> Supervisor::takeLease(const std::string& name, bool paused) {
    if (leases_.contains(name))
        return {};
    // The lock would not tell if its file has been removed.
    if (folder(name).running())
        return errorOf(Cause::StillStopping, name);
    auto lease = EngineLease::take(folder(name), router_, paused);
    folder(name).setObstacle(!lease && isShortage(lease.error()) ? std::optional(lease.error()) : std::nullopt);
    if (!lease)
        return lease.error();
    leases_.emplace(name, *std::move(lease));
    feed_.note(name);
    return {};
}

bool Supervisor::wants(const std::string& name) const {
    return wanted_ && !handingOver_ && (wanted_->names.empty() || std::ranges::count(wanted_->names, name) > 0);
}

Result<> Supervisor::watch() {
    const std::lock_guard lock(mutex_);
    if (thread_.joinable())
        return {};
    if (!wakeup_)
        return systemError(Cause::CannotWatch, context_.places().config, EMFILE);
    return startThread(thread_, [this](const std::stop_token& stop) { supervise(stop); });
}

void Supervisor::adopt() {
    const std::lock_guard lock(mutex_);
    if (!wanted_)
        return;
    for (const std::string& name : namesIn(context_.catalog))
        if (const auto leased = wants(name) ? takeLease(name, wanted_->paused) : Result<>();
            !leased && !leased.is(ErrorKind::Busy) && !isShortage(leased.error()))
            logWarning(leased.error().english());
}

Result<> Supervisor::handOver(const Task& task) {
    const auto setHandingOver = [this](bool on) {
        const std::lock_guard lock(mutex_);
        handingOver_ = on;
    };
    setHandingOver(true);
    Result<> taken = releaseAll();
    Backoff backoff;
    for (const std::string& name : namesIn(context_.catalog))
        while (taken && !engineListens(RunFiles::of(context_, name).socket)) {
            if (backoff.total() > patienceWithService)
                taken = errorOf(Cause::ServiceDidNotTakeOver, name);
            else if (!backoff.wait(task.stop))
                taken = cancelled();
        }
    setHandingOver(false);
    adopt();
    wakeup_.raise();
    return taken;
}

void Supervisor::release(const std::function<bool(const std::string&, const EngineLease&)>& which) {
    Leases leaving;
    std::unique_lock lock(mutex_);
    for (auto& [name, lease] : leases_)
        if (which(name, *lease))
            leaving.emplace(name, std::move(lease));
    std::erase_if(leases_, [](const auto& each) { return !each.second; });
    lock.unlock();
    for (auto& [name, lease] : leaving)
        releaser_.begin(name, std::move(lease));
}

Result<> Supervisor::releaseAll() {
    release([](const auto&, const auto&) { return true; });
    return releaser_.await();
}

void Supervisor::supervise(const std::stop_token& stop) {
    DirectoryWatch directories;
    std::set<std::string> known;
    Backoff retry(longestRetry);
    for (bool edited = true; !stop.stop_requested();) {
        const bool watching = directories.watch(directoriesToWatch(known));
        // Without a descriptor to list them with, the folders are not gone.
        const auto listed = context_.catalog.names();
        const std::set<std::string> names = listed ? std::set(listed->begin(), listed->end()) : known;
        if (edited) {
            release([&](const std::string& name, const EngineLease& lease) {
                return !context_.catalog.has(name) || !lease.intact();
            });
            for (WatchedFolder* each : running())
                each->reloadSoon();
        }
        adopt();
        const bool settled = follow(names) && listed;
        const bool listChanged = known != names;
        known.insert(names.begin(), names.end());
        if (edited || listChanged)
            for (const std::string& name : known)
                feed_.note(name);
        known = names;
        if (settled || edited)
            retry = Backoff(longestRetry);
        std::optional<Millis> timeout;
        if (!settled || listChanged || !watching)
            timeout = settled && !listChanged ? longestRetry : retry.next();
        edited = directories.wait(wakeup_, timeout, stop) || !watching;
    }
    followers_.clear();
}

/// A settings file may be a link, as those who keep their dot files in one place have it. Every try at a lock closes a
/// file that was open for writing, so among the run files only names count.
DirectoryWatch::Directories Supervisor::directoriesToWatch(const std::set<std::string>& names) const {
    using enum DirectoryWatch::Interest;
    DirectoryWatch::Directories directories{{context_.places().config, NamesAndContents},
                                            {RunFiles::directory(context_.places()), Names}};
    for (const std::string& name : names)
        if (const auto file = context_.fs.resolve(context_.catalog.fileOf(name)))
            directories.emplace(parentOf(*file), NamesAndContents);
    return directories;
}

bool Supervisor::follow(const std::set<std::string>& names) {
    std::erase_if(followers_, [&](const auto& each) { return each.second.over() || !names.contains(each.first); });
    const std::lock_guard lock(mutex_);
    bool settled = true;
    for (const std::string& name : names) {
        if (leases_.contains(name))
            continue;
        if (const Path socket = RunFiles::of(context_, name).socket; context_.fs.stat(socket))
            followers_.try_emplace(name, socket, name, feed_, [this] { wakeup_.raise(); });
        const auto follower = followers_.find(name);
        settled = settled && (!wants(name) || (follower != followers_.end() && follower->second.attached()));
    }
    return settled;
}

} // namespace intray
