#include "engine/recovery/returned_jobs.h"

#include "base/files.h"
#include "engine/publish/result_namer.h"
#include "engine/tree/repair.h"

namespace intray {

Result<std::set<Path>*> ReturnedJobs::namesIn(const Path& work) {
    const auto [names, fresh] = unclaimed_.try_emplace(work);
    if (!fresh)
        return &names->second;
    const auto listed = listNames(env_.fs, work);
    if (listed)
        names->second.insert(listed->begin(), listed->end());
    else if (work == tree_.work() || !listed.is(ErrorKind::NotFound))
        return listed.error();
    return &names->second;
}

/// Of the recorded place only the name is used: the tree may have moved, and a journal may come from anywhere.
Result<> ReturnedJobs::recover(LiveJob& live, Delivery& delivery, const Path& root) {
    const Path name(nameOf(std::exchange(delivery.hidden, {})));
    if (!isPlainRelative(delivery.path)) {
        delivery.path = nameOf(live.job.name);
        delivery.replaces.reset();
    }
    for (const Path& work : {tree_.work(), tree_.workIn(root)}) {
        INTRAY_LET(std::set<Path>* const names, namesIn(work));
        if (names->erase(name) > 0)
            delivery.hidden = join(work, name);
    }
    const auto stay = Stay::read(env_.store.history(), delivery.entry);
    if (delivery.hidden.empty() || stay.is(ErrorKind::NotFound))
        return {};
    INTRAY_TRY(stay);
    const Snapshot snapshot = stay->snapshot();
    INTRAY_TRY(pinContent(env_.store.contents(), snapshot, live.pins));
    INTRAY_TRY(Repair(env_, tree_, snapshot).mend(delivery.hidden, Repair::Suspicion::Any));
    return {};
}

/// Results go where they were meant to, unless that folder is away and the settings no longer name it.
Result<> ReturnedJobs::chooseNextFolder(Job& job) const {
    const Path& next = policy_.settings.forwardTree;
    const Path current = next.empty() ? Path() : folderPath(next, Folder::Input);
    if (job.forwardedTo.empty())
        return {};
    if (job.forwardedTo != current &&
        (nameOf(job.forwardedTo) != folderName(Folder::Input) || !tree_.checkNext(job.forwardedTo)))
        job.forwardedTo = current;
    return job.forwardedTo.empty() ? Result<>() : tree_.checkNext(job.forwardedTo);
}

Result<> ReturnedJobs::recover(LiveJob& live) {
    Job& job = live.job;
    const Path& folder = tree_.path(sourceFolder(job.outcome));
    const bool copied = job.source && !job.source->hidden.empty();
    INTRAY_TRY(chooseNextFolder(job));
    for (Delivery& result : job.results)
        INTRAY_TRY(recover(live, result, resultsRoot(tree_, job)));
    if (job.note)
        INTRAY_TRY(recover(live, *job.note, folder));
    if (job.source)
        INTRAY_TRY(recover(live, *job.source, folder));

    const Path staged = tree_.path(Folder::Stage, job.name);
    if (const auto found = env_.fs.stat(staged); !found.is(ErrorKind::NotFound)) {
        INTRAY_TRY(found);
        const Snapshot snapshot = live.source.snapshot();
        INTRAY_TRY(Repair(env_, tree_, snapshot).mend(staged, Repair::Suspicion::Any));
        live.disposal = !job.source ? Disposal::Discard : copied ? Disposal::DiscardOnceCopied : Disposal::Move;
    }
    INTRAY_TRY(tree_.check());
    // What is missing may have gone with `stage` rather than been published and collected, so it is offered back.
    if (tree_.workIsNew() && tree_.vanished()[indexOf(Folder::Stage)])
        for (const Folder each : {Folder::Output, sourceFolder(job.outcome)})
            INTRAY_TRY(tree_.noteVanished(each));
    return {};
}

Result<> ReturnedJobs::clearTheRest() {
    std::vector<Path> works{tree_.work()};
    for (const Folder folder : restingFolders)
        works.push_back(tree_.workIn(tree_.path(folder)));
    if (!policy_.settings.forwardTree.empty())
        works.push_back(tree_.workIn(folderPath(policy_.settings.forwardTree, Folder::Input)));
    for (const Path& work : works)
        if (const auto names = namesIn(work))
            for (const Path& name : **names)
                (void)removeTree(env_.fs, join(work, name));
    return {};
}

} // namespace intray
