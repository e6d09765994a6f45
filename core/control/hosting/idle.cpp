#include "control/hosting/idle.h"

#include "base/backoff.h"
#include "base/errors.h"
#include "control/routes/folder_status.h"

#include <fmt/format.h>

namespace intray {
namespace {

/// Between looks at a busy engine, which must not be slowed by being watched.
constexpr Millis shortestInterval = 3;
constexpr Millis betweenReports = 500;

struct Look {
    WatchedFolder* folder = nullptr;
    EngineStatus engine;
    std::uint64_t sequence = 0;
};
using Looks = std::vector<Look>;

Result<Look> lookAt(WatchedFolder& folder, const Task& task) {
    Look look{&folder};
    const auto seen = folder.use({task.stop}, [&](OpenFolder& open, const Task&) {
        look.engine = open.engine().status();
        look.sequence = open.store().end().sequence;
        return Result<>();
    });
    if (!seen) {
        INTRAY_LET(const FolderStatus status, statusOf(folder, {task.stop}));
        look.engine = status.engine;
    }
    return look;
}

bool isIdle(const Look& look) {
    return look.engine.idle || (look.engine.state == State::Paused && look.engine.working.empty());
}

class Waiter {
public:
    Waiter(Supervisor& supervisor, ChangeFeed& feed, const Task& task)
        : supervisor_(supervisor), feed_(feed), task_(task) {}

    Result<Looks> untilEachIsIdle() {
        for (;;) {
            const std::uint64_t revision = feed_.revision();
            Looks looks;
            for (WatchedFolder* folder : supervisor_.running()) {
                INTRAY_LET(looks.emplace_back(), lookAt(*folder, task_));
            }
            if (std::ranges::all_of(looks, isIdle))
                return looks;
            report(looks);
            rest(shortestInterval, task_.stop);
            // Progress is told anew while one long job changes nothing, and an engine whose disk hangs tells no change.
            feed_.awaitFor(revision, betweenReports, task_.stop);
            if (task_.stopped())
                return cancelled();
        }
    }

private:
    void report(const Looks& looks) {
        Progress progress;
        for (const Look& look : looks) {
            const TickSummary& latest = look.engine.latest;
            const std::uint64_t ended = latest.total.done + latest.total.failed;
            progress.done += ended - std::min(ended, endedAtFirst_.try_emplace(look.folder, ended).first->second);
            progress.total += latest.folders[indexOf(Folder::Input)].count +
                              latest.folders[indexOf(Folder::Stage)].count + look.engine.unnotedCount;
        }
        progress.total += progress.done;
        progress.item = fmt::format("{} of {} jobs", progress.done, progress.total);
        task_.report(progress);
    }

    Supervisor& supervisor_;
    ChangeFeed& feed_;
    const Task& task_;
    std::map<WatchedFolder*, std::uint64_t> endedAtFirst_;
};

std::vector<Error> catchUp(const Looks& looks, const Task& task) {
    std::vector<Error> problems;
    for (const Look& look : looks)
        (void)look.folder->use(task, [&](OpenFolder& open, const Task& joined) {
            if (const auto done = open.backup().catchUp(joined); !done)
                problems.push_back(
                    {ErrorKind::Failed, messageOf(Cause::About, look.folder->name(), done.error().message)});
            return Result<>();
        });
    return problems;
}

void refresh(const Looks& looks, const Task& task) {
    for (const Look& look : looks)
        (void)look.folder->use(task, [](OpenFolder& open, const Task&) {
            open.engine().call(&Engine::refresh);
            return Result<>();
        });
}

void addProblems(const Looks& looks, std::vector<Error>& problems) {
    for (const auto& [folder, engine, sequence] : looks)
        if (engine.problem != Problem::None && engine.state != State::Paused)
            problems.push_back({engine.problem == Problem::BadSettings ? ErrorKind::Invalid : ErrorKind::Failed,
                                messageOf(Cause::FolderStuck, folder->name(), stateName(engine.state), engine.detail)});
}

} // namespace

Result<std::vector<Error>> awaitIdle(Supervisor& supervisor, ChangeFeed& feed, const Task& task) {
    Waiter waiter(supervisor, feed, task);
    INTRAY_LET(Looks looks, waiter.untilEachIsIdle());
    for (;;) {
        std::vector<Error> problems = catchUp(looks, task);
        // A folder that was idle may since have been given work: by a drop, the folder before it, or its backup.
        refresh(looks, task);
        INTRAY_LET(Looks again, waiter.untilEachIsIdle());
        const bool quiet = std::ranges::equal(looks, again, {}, &Look::sequence, &Look::sequence);
        looks = std::move(again);
        if (task.stopped())
            return cancelled();
        if (quiet) {
            addProblems(looks, problems);
            return problems;
        }
    }
}

} // namespace intray
