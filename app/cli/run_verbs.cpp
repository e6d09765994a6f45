#include "base/backoff.h"
#include "base/resources.h"
#include "base/text.h"
#include "cli/complaint.h"
#include "cli/linux/stop_signals.h"
#include "cli/status_text.h"
#include "cli/verbs.h"
#include "control/requests/history_requests.h"

namespace intray::cli {
namespace {

/// A busy engine must not be slowed by being watched.
constexpr Millis betweenLooks = 500;

/// Those of `names` that this run works.
std::vector<FolderStatus> ownFolders(const Call& call, const std::vector<std::string>& names, const Task& task) {
    const auto wanted = call.values("NAME");
    std::vector<FolderStatus> own;
    for (const std::string& name : names)
        if (wanted.empty() || std::ranges::count(wanted, name) > 0)
            if (auto status = call.hub.call(GetStatus{name}, task); status && !status->elsewhere)
                own.push_back(*std::move(status));
    return own;
}

/// Says each change of state and each new concern once, until the run is stopped.
void narrate(const Call& call) {
    std::map<std::string, State> states;
    std::map<std::string, std::vector<std::string>> said;
    for (AwaitChanges request; const auto changes = call.ask(request); rest(betweenLooks, call.task.stop)) {
        request.revision = changes->revision;
        for (const FolderStatus& status : ownFolders(call, changes->folders, call.task)) {
            const State state = status.engine.state;
            if (std::exchange(states[status.name], state) != state && !call.json)
                print("{}  {} is {}\n", localTime(call.clock.now()), shown(status.name), stateName(state));
            const auto before = std::exchange(said[status.name], concernsOf(status, call.clock.now()));
            for (const std::string& concern : said[status.name])
                if (std::ranges::count(before, concern) == 0)
                    warn(concern);
        }
        (void)flushOutput();
    }
}

Activity activitySince(const Call& call, const std::string& name, Millis start, const Task& task) {
    const auto overview = call.hub.call(GetOverview{name, 1, start, call.clock.now() + 1}, task);
    return overview ? overview->periods.front().activity : Activity();
}

/// Prints what this run did, and returns the folders that it worked.
std::vector<FolderStatus> summarize(const Call& call, Millis start) {
    // A run that was stopped still reports, but does not wait for a store that it never got.
    std::stop_source patience;
    std::jthread timer;
    const auto expire = [&](const std::stop_token& over) {
        if (rest(oneSecond, over))
            patience.request_stop();
    };
    if (call.task.stopped() && !startThread(timer, expire))
        patience.request_stop();
    const Task task{call.task.stopped() ? patience.get_token() : call.task.stop};
    const auto names = call.hub.call(ListFolders{});
    auto folders = ownFolders(call, names ? *names : std::vector<std::string>(), task);
    JsonWriter json;
    if (call.json)
        json.beginObject().key("folders").beginArray();
    for (const FolderStatus& status : folders) {
        const Activity did = activitySince(call, status.name, start, task);
        const Tick tick = status.engine.latest.tick;
        if (call.json) {
            json.beginObject().field("name", status.name).field("state", stateName(status.engine.state));
            json.field("tick", tick).field("done", did.done).field("failed", did.failed).end();
        } else {
            print("{}: {} done, {} failed, at {}{}\n", shown(status.name), counted(did.done, "job"), did.failed,
                  tickName(tick), status.engine.state == State::Paused ? ", paused" : "");
        }
    }
    if (call.json)
        json.end().end();
    return folders;
}

Result<> runUntilIdle(const Call& call, Millis start) {
    const auto problems = call.hub.awaitIdle(call.task);
    const auto folders = summarize(call, start);
    INTRAY_TRY(problems);
    if (problems->empty()) {
        for (const FolderStatus& status : folders)
            std::ranges::for_each(concernsOf(status, call.clock.now()), warn);
        return {};
    }
    for (const Error& problem : std::span(*problems).first(problems->size() - 1))
        warn(problem.english());
    return problems->back();
}

Result<> run(const Call& call) {
    if (call.has("--standby") && call.has("--until-idle"))
        return complaint(ErrorKind::Invalid, "--standby and --until-idle do not go together");
    outliveReaders();
    const Millis start = call.clock.now();
    INTRAY_TRY(call.hub.run({call.values("NAME"), call.has("--paused"), call.has("--standby")}));
    if (const auto names = call.ask(ListFolders{}); names && names->empty())
        warn("there are no watched folders yet; `intray-cli add NAME DIR` makes one");
    if (call.has("--until-idle"))
        return runUntilIdle(call, start);
    narrate(call);
    summarize(call, start);
    return {};
}

Result<> setPaused(bool paused, const Call& call) {
    const std::string name = call.value("NAME");
    INTRAY_TRY(call.ask(SetPaused{name, paused}));
    return reportChange(call, fmt::format("{} {}.", paused ? "Paused" : "Resumed", name));
}

Result<> step(const Call& call) {
    INTRAY_LET(const Tick tick, call.ask(Step{call.value("NAME")}));
    if (call.json)
        JsonWriter().beginObject().field("tick", tick).end();
    else
        print("{} is at {}.\n", shown(call.value("NAME")), tickName(tick));
    return {};
}

} // namespace

void addRunVerbs(Verbs& verbs) {
    verbs.push_back({"run",
                     "Work folders until Ctrl-C or SIGTERM",
                     {{"NAME", Takes::Many, "The folders; by default all, and those that are added later"},
                      {"--until-idle", Takes::Nothing, "End when nothing is left to do and the backup has caught up"},
                      {"--paused", Takes::Nothing, "Start paused, for this run only"},
                      {"--standby", Takes::Nothing, "Wait for folders that another engine runs, and take them over"}},
                     run});
    verbs.push_back(
        {"pause", "Pause a folder, also across restarts", {folderParameter()}, std::bind_front(setPaused, true)});
    verbs.push_back({"resume", "Let a paused folder go on", {folderParameter()}, std::bind_front(setPaused, false)});
    verbs.push_back({"step", "Have a folder's running engine make exactly one tick", {folderParameter()}, step});
}

} // namespace intray::cli
