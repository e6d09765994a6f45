#include "engine/attempt/dispatcher.h"

#include "base/backoff.h"
#include "base/errors.h"
#include "base/log.h"

#include <cassert>

namespace intray {
namespace {

using Kind = AttemptResult::Kind;

constexpr Millis longestSetback = 10 * oneMinute;
/// A job that runs for less is never recorded as running: its end follows too soon to matter.
constexpr Millis briefRun = 200;

} // namespace

void Dispatcher::settingsChanged() {
    if (state_.paused())
        runner_.recall();
    runner_.apply(state_.policy());
    for (const JobId id : state_.jobs.idsIn(JobState::Staged))
        state_.jobs.at(id).dueAt = 0;
    state_.conditions.processor = state_.policy().checkProcessor();
}

void Dispatcher::followHours() {
    const Millis date = state_.env.clock.now();
    const Millis opening = state_.policy().hours.nextOpening(date);
    if (opening > date && state_.conditions.opensAt == 0)
        runner_.recall();
    state_.conditions.opensAt = opening > date ? opening : 0;
}

AttemptSpec Dispatcher::specFor(const LiveJob& live) const {
    constexpr std::uint32_t growthsOnAShare = 3;
    constexpr std::uint32_t mostSetbacks = 4;
    const Job& job = live.job;
    const AttemptId id = live.attemptId();
    return {.id = id,
            .name = job.name,
            .source = live.source.snapshot(),
            .stamp = live.stamp,
            .ordinal = job.attempts + 1,
            .lastAttempt = job.attempts - job.earlierAttempts >= state_.settings().retries,
            .lastSetback = live.setbacks >= mostSetbacks,
            .mustReread = live.mustReread || monitor_.isPolling(),
            .mayGrow = live.growths < (state_.tree.remote() ? growthsOnAShare : 1),
            .cancelled = live.isCancelled(),
            .failWith = live.isCancelled() ? messageOf(Cause::JobCancelled) : live.failWith,
            .hiddenName = fmt::format("{}-{}-{}-{}", hiddenTag_, id.job, id.claim, id.number),
            .policy = state_.controls.policy,
            .destinations = monitor_.destinations()};
}

void Dispatcher::startAttempts(bool all) {
    if (!monitor_.destinations())
        return;
    std::vector<AttemptSpec> specs;
    for (const JobId id : state_.scheduler().toStart(all)) {
        LiveJob& live = state_.jobs.at(id);
        state_.jobs.transition(live, JobState::Started);
        if (state_.policy().processor->isExternal())
            strays_.noteCommand();
        specs.push_back(specFor(live));
    }
    if (!specs.empty())
        runner_.start(std::move(specs));
}

void Dispatcher::interrupt(LiveJob& live) {
    live.dueAt = 0;
    runner_.recall();
    runner_.interrupt(live.job.id);
}

void Dispatcher::collectResults() {
    for (AttemptResult& result : runner_.collect())
        take(std::move(result));
}

void Dispatcher::take(AttemptResult result) {
    LiveJob& live = state_.jobs.at(result.id.job);
    Job& job = live.job;
    assert(live.isAttempting() && live.attemptId() == result.id);
    // What a command left of its source is the source from now on, if it has the same bytes or has failed for it.
    if (result.source && result.kind != Kind::Changed &&
        (result.isFinal() || sameContent(*result.source, live.source.snapshot())))
        live.stamp = stampOf(*result.source);

    if (result.kind == Kind::Setback)
        takeSetback(live, result.trouble);
    if (result.kind == Kind::Setback || result.kind == Kind::Interrupted)
        return state_.jobs.transition(live, JobState::Staged);

    live.trouble = {};
    live.growths += result.kind == Kind::Changed && result.source ? 1 : 0;
    if (result.ran) {
        constexpr double weight = 0.1;
        std::optional<double>& mean = state_.conditions.meanAttemptMs;
        const auto took = static_cast<double>(result.took());
        mean = mean ? *mean + weight * (took - *mean) : took;
        ++job.attempts;
    }
    if (result.kind != Kind::Changed) {
        job.startedAt = result.startedAt;
        job.setFailure(result.reason);
        job.exitStatus = result.exitStatus;
        job.printed = std::move(result.printed);
        job.trace = std::move(result.trace);
    }
    live.result = std::make_unique<AttemptResult>(std::move(result));
    state_.jobs.transition(live, JobState::Attempted);
}

void Dispatcher::takeSetback(LiveJob& live, const Trouble& trouble) {
    const Millis pollMs = state_.settings().pollMs;
    if (live.trouble.detail != trouble.detail)
        logWarning(trouble.detail.english());
    live.trouble = trouble;
    monitor_.askForReview();
    state_.jobs.deferCancel(live);
    if (trouble.problem != Problem::MissingProgram) {
        live.dueAt = state_.now() + growingDelay(std::min(pollMs, oneSecond), live.setbacks++, longestSetback);
        return;
    }
    live.dueAt = state_.now() + pollMs;
    live.setbacks = 0;
    runner_.recall();
}

void Dispatcher::recordRunning(TickDraft& draft) {
    if (state_.jobs.count(JobState::Started) == 0)
        return;
    for (const Working& working : runner_.working()) {
        LiveJob& live = state_.jobs.at(working.job);
        if (live.state() == JobState::Running || draft.time() < working.startedAt + briefRun)
            continue;
        live.job.startedAt = working.startedAt;
        state_.jobs.transition(live, JobState::Running);
        draft.record(live.job);
    }
}

} // namespace intray
