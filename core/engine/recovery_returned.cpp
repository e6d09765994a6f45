#include "engine/recovery_returned.h"

#include "base/files.h"
#include "engine/repair.h"
#include "engine/returns.h"

namespace intray {

Result<std::set<Path>*> HiddenFiles::namesIn(const Path& work) {
    const auto [names, fresh] = unclaimed_.try_emplace(work);
    if (!fresh)
        return &names->second;
    const auto listed = listNames(around_.fs, work);
    if (listed)
        names->second.insert(listed->begin(), listed->end());
    else if (work == site_.work() || !listed.is(ErrorKind::NotFound))
        return listed.error();
    return &names->second;
}

/// Of the recorded place only the name is used: the tree may have moved, and a journal may come from anywhere.
Result<> HiddenFiles::recover(LiveJob& live, Delivery& delivery, const Path& root) {
    const Path name(nameOf(std::exchange(delivery.hidden, {})));
    if (!isPlainRelative(delivery.path)) {
        delivery.path = nameOf(live.job.name);
        delivery.replaces.reset();
    }
    for (const Path& work : {site_.work(), site_.workIn(root)}) {
        INTRAY_LET(std::set<Path>* const names, namesIn(work));
        if (names->erase(name) > 0)
            delivery.hidden = join(work, name);
    }
    const auto stay = Stay::read(around_.store.history(), delivery.entry);
    if (delivery.hidden.empty() || stay.is(ErrorKind::NotFound))
        return {};
    INTRAY_TRY(stay);
    const Snapshot snapshot = stay->snapshot();
    INTRAY_TRY(pinContent(around_.store.contents(), snapshot, live.hold));
    INTRAY_TRY(Repair(around_, site_, snapshot).mend(delivery.hidden, Repair::Suspicion::Any));
    return {};
}

/// Results go where they were meant to, unless that folder is away and the settings no longer name it.
Result<> HiddenFiles::chooseNextFolder(Job& job) const {
    const Path& tree = rules_.settings.forwardTree;
    const Path current = tree.empty() ? Path() : folderPath(tree, Folder::Input);
    if (job.forwardedTo.empty())
        return {};
    if (job.forwardedTo != current &&
        (nameOf(job.forwardedTo) != folderName(Folder::Input) || !site_.checkNext(job.forwardedTo)))
        job.forwardedTo = current;
    return job.forwardedTo.empty() ? Result<>() : site_.checkNext(job.forwardedTo);
}

Result<> HiddenFiles::recover(LiveJob& live) {
    Job& job = live.job;
    const Path& folder = site_.path(sourceFolder(job));
    const bool copied = job.source && !job.source->hidden.empty();
    INTRAY_TRY(chooseNextFolder(job));
    for (Delivery& result : job.results)
        INTRAY_TRY(recover(live, result, resultsRoot(site_, job)));
    if (job.note)
        INTRAY_TRY(recover(live, *job.note, folder));
    if (job.source)
        INTRAY_TRY(recover(live, *job.source, folder));

    const Path staged = site_.path(Folder::Stage, job.name);
    if (const auto found = around_.fs.stat(staged); !found.is(ErrorKind::NotFound)) {
        INTRAY_TRY(found);
        const Snapshot snapshot = live.source.snapshot();
        INTRAY_TRY(Repair(around_, site_, snapshot).mend(staged, Repair::Suspicion::Any));
        live.disposal = !job.source ? Disposal::Discard : copied ? Disposal::DiscardOnceCopied : Disposal::Move;
    }
    INTRAY_TRY(site_.check());
    // What is missing may have gone with `stage` rather than been published and collected, so it is offered back.
    if (site_.workIsNew() && site_.vanished()[indexOf(Folder::Stage)])
        for (const Folder each : {Folder::Output, sourceFolder(job)})
            INTRAY_TRY(site_.noteVanished(each));
    return {};
}

Result<> HiddenFiles::clearTheRest() {
    std::vector<Path> works{site_.work()};
    for (const Folder folder : restingFolders)
        works.push_back(site_.workIn(site_.path(folder)));
    if (!rules_.settings.forwardTree.empty())
        works.push_back(site_.workIn(folderPath(rules_.settings.forwardTree, Folder::Input)));
    for (const Path& work : works)
        if (const auto names = namesIn(work))
            for (const Path& name : **names)
                (void)removeTree(around_.fs, join(work, name));
    return {};
}

} // namespace intray
