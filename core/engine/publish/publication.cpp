#include "engine/publish/publication.h"

#include "engine/jobs/job_moves.h"
#include "engine/survey/outside_changes.h"

#include <cassert>

namespace intray {

std::vector<Publication::Target> Publication::targetsOf(Job& job) const {
    std::vector<Target> targets;
    for (Delivery& result : job.results)
        targets.push_back({&result, resultsRoot(state_.tree, job),
                           job.forwardedTo.empty() ? std::optional(Folder::Output) : std::nullopt});
    const Folder folder = sourceFolder(job.outcome);
    for (std::optional<Delivery>* delivery : {&job.note, &job.source})
        if (*delivery)
            targets.push_back({&**delivery, state_.tree.path(folder), folder});
    return targets;
}

void Publication::reserveRecovered() {
    for (const JobId id : state_.jobs.idsIn(JobState::Returned))
        for (const Target& target : targetsOf(state_.jobs.at(id).job))
            reserved_.reserve(join(target.root, target.delivery->path));
}

ResultNamer Publication::namerFor(TickDraft& draft) {
    placement_.forgetDirectories();
    checkedNextFolder_.clear();
    return {state_, reserved_, placement_, survey_, draft};
}

bool Publication::isNextFolderThere(const Path& input) {
    if (input == checkedNextFolder_)
        return true;
    Trouble& trouble = state_.conditions.destination;
    if (trouble)
        return false;
    if (const auto there = state_.tree.checkNext(input))
        checkedNextFolder_ = input;
    else
        trouble = troubleOf(there.error());
    return !trouble;
}

Result<> Publication::returnJob(TickDraft& draft, ResultNamer& namer, LiveJob& live) {
    const AttemptResult& result = *live.result;
    if (!result.results.empty() && !result.forwardedTo.empty() && !isNextFolderThere(result.forwardedTo))
        return {};
    INTRAY_LET(const bool named, namer.name(live));
    if (!named)
        return {};
    const bool failed = result.kind == AttemptResult::Kind::Failed;
    assert(failed == live.job.note.has_value());
    live.job.outcome = failed ? JobOutcome::Failed : JobOutcome::Done;
    live.job.returnedAt = draft.time();
    live.sequence = committer_.nextSequence();
    state_.jobs.transition(live, JobState::Returned);
    ++(failed ? draft.activity().failed : draft.activity().done);
    draft.activity().workMs += static_cast<std::uint64_t>(result.took());
    draft.record(live.job);
    return {};
}

Result<> Publication::publishDue() {
    for (const JobId id : state_.scheduler().toPublish()) {
        LiveJob& live = state_.jobs.at(id);
        assert(live.sequence < committer_.nextSequence());
        const std::vector<Target> targets = targetsOf(live.job);
        INTRAY_LET(const PublishPlan plan, planFor(live, targets));
        INTRAY_TRY(carryOut(plan, targets));
        // An earlier engine may have moved the source, and not synced that.
        state_.unsynced.addDirectory(parentOf(state_.tree.path(Folder::Stage, live.job.name)));
        state_.jobs.transition(live, JobState::Published);
    }
    return {};
}

Result<PublishPlan> Publication::planFor(const LiveJob& live, const std::vector<Target>& targets) const {
    PublishPlan plan;
    for (const auto& [delivery, root, folder] : targets) {
        auto& rename = plan.renames.emplace_back(PublishPlan::Rename{delivery->hidden, root, delivery->path, !folder});
        if (delivery->replaces && !rename.from.empty() && state_.settings().overwrite) {
            INTRAY_LET(const Entry namesake, state_.env.store.history().entry(*delivery->replaces));
            rename.replaces = namesake.file;
        }
    }
    if (live.disposal == Disposal::Move)
        plan.renames.back().from = state_.tree.path(Folder::Stage, live.job.name);
    if (live.disposal == Disposal::Discard)
        plan.discard = discardFor(live);
    return plan;
}

PublishPlan::Discard Publication::discardFor(const LiveJob& live) const {
    const bool hasCopy = live.disposal == Disposal::DiscardOnceCopied;
    return {.name = live.job.name,
            .recorded = live.source.snapshot(),
            .looks = live.result ? std::optional(live.stamp.looks) : std::nullopt,
            .hasCopy = hasCopy,
            .keep = !hasCopy && state_.policy().keepsSource(live.job.outcome == JobOutcome::Failed),
            .folder = sourceFolder(live.job.outcome),
            .largestStored = state_.policy().largestStored()};
}

/// History learns from the survey of whatever went otherwise than the commit has it.
Result<> Publication::carryOut(const PublishPlan& plan, const std::vector<Target>& targets) {
    INTRAY_LET(PublishOutcome outcome, publish(state_.env, state_.tree, reserved_, plan));
    state_.unsynced.add(std::move(outcome.unsynced));
    for (std::size_t n = 0; n < targets.size(); ++n) {
        const auto& [delivery, root, folder] = targets[n];
        const std::optional<Path>& diversion = outcome.diversions[n];
        reserved_.release(join(root, delivery->path));
        if (folder && !diversion && !plan.renames[n].from.empty())
            survey_.expect(*folder, delivery->path);
        else if (folder)
            survey_.suspect({*folder, delivery->path});
        if (folder && diversion)
            lookAgainAt(*folder, *diversion);
        if (diversion)
            delivery->path = *diversion;
        delivery->hidden.clear();
    }
    if (outcome.keptSource)
        lookAgainAt(plan.discard->folder, *outcome.keptSource);
    return {};
}

void Publication::lookAgainAt(Folder folder, const Path& path) {
    survey_.suspect({folder, path});
    survey_.scan(folder, path);
}

Result<> Publication::endPublished(TickDraft& draft) {
    const auto awaitsCopy = [](const LiveJob& live) { return live.disposal == Disposal::DiscardOnceCopied; };
    if (std::ranges::any_of(state_.jobs.in(JobState::Published), awaitsCopy))
        INTRAY_TRY(committer_.flush());
    for (const JobId id : state_.jobs.idsIn(JobState::Published)) {
        LiveJob& live = state_.jobs.at(id);
        if (awaitsCopy(live))
            INTRAY_TRY(carryOut({.discard = discardFor(live)}, {}));
        if (live.job.source && monitor_.isPolling())
            survey_.followUntil({sourceFolder(live.job.outcome), live.job.source->path}, state_.now() + growthWindow);
        endJob(state_.jobs, draft, live);
    }
    return {};
}

} // namespace intray
