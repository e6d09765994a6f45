#include "engine/tick/losses.h"

namespace intray {
namespace {

/// Nobody collects from `preserve` or `failure` as a matter of course, so there a run may have long pauses.
constexpr Millis longPause = 10 * oneMinute;
/// A wipe of several folders, which may take several ticks, is one loss.
constexpr Millis oneWipe = 10 * oneSecond;

/// The first tick of the run of removals from a folder that leads up to the draft, or 0.
Result<Tick> runStart(const TickDraft& draft, Folder folder, const LossSigns& signs) {
    const bool everyday = folder == Folder::Output || folder == Folder::Input || folder == Folder::Stage;
    const Millis pause = everyday ? signs.pause : longPause;
    Tick start = draft.taken(folder) > 0 ? draft.tick() : 0;
    Millis startTime = draft.witnessed();
    std::uint64_t countAtStart = start != 0 ? draft.before().folders[indexOf(folder)].count : 0;
    for (TickSummary at = draft.before();
         at.tick > (everyday ? signs.watchedSince : 0) && witnessedOf(at) >= startTime - pause;) {
        // Results that go while others are being published are being collected, and so were those before an empty
        // spell.
        const std::uint64_t left = at.folders[indexOf(folder)].count;
        if (folder == Folder::Output &&
            ((!signs.vanished[indexOf(folder)] && at.activity.done > 0) || (start != 0 && left == 0)))
            break;
        INTRAY_LET(const TickSummary earlier, draft.history().summary(at.tick - 1));
        const std::uint64_t count = earlier.folders[indexOf(folder)].count;
        // Jobs that ended at that tick may have hidden the removals in the count.
        const std::uint64_t ended = folder == Folder::Failure ? 2 * at.activity.failed : at.activity.done;
        // A wipe leaves less and less, whereas a consumer keeps `output` at about one level.
        if (at.activity.removed > 0 && left < count + ended && (folder != Folder::Output || count > countAtStart)) {
            start = at.tick;
            startTime = witnessedOf(at);
            countAtStart = count;
        }
        at = earlier;
    }
    return start;
}

/// Whether nothing is left of what a resting folder held, but for hidden files, which `rm *` passes over.
Result<bool> isEmptied(const TickDraft& draft, Folder folder) {
    constexpr std::uint64_t mostHidden = 64;
    const std::uint64_t count = draft.before().folders[indexOf(folder)].count;
    if (draft.taken(folder) >= count || count - draft.taken(folder) > mostHidden)
        return draft.taken(folder) >= count;
    bool emptied = true;
    INTRAY_TRY(draft.history().visitBelow(folder, {}, [&](const Entry& entry) {
        if (entry.id.listed && !entry.path.starts_with('.') && !nameOf(entry.path).starts_with('.')) {
            const auto left = draft.at(folder, entry.path);
            emptied = left && !*left;
        }
        return emptied;
    }));
    return emptied;
}

} // namespace

Result<> reviewLosses(TickDraft& draft, const LossSigns& signs) {
    INTRAY_LET(const bool preserveEmptied,
               draft.taken(Folder::Preserve) > 0 ? isEmptied(draft, Folder::Preserve) : false);
    const bool wiped = std::ranges::count(signs.vanished, true) > 0 || preserveEmptied;
    // `output` has a part in a wipe if it vanished, or was emptied along with the rest.
    INTRAY_LET(bool outputEmptied, wiped || draft.taken(Folder::Output) > 0 ? isEmptied(draft, Folder::Output) : false);
    const auto hasPart = [&](Folder folder) {
        return folder != Folder::Output || signs.vanished[indexOf(folder)] || outputEmptied;
    };
    const auto takes = [&](Folder folder) { return draft.taken(folder) > 0 && hasPart(folder); };
    if (!wiped && std::ranges::none_of(allFolders, takes))
        return {};
    INTRAY_LET(const auto open, draft.history().openLosses());
    std::optional<Loss> recent;
    if (!open.empty() && witnessedOf(open.back()) >= draft.witnessed() - oneWipe)
        recent = open.back();
    if (!wiped && !recent)
        return {};
    if (recent) {
        INTRAY_LET(const TickSummary then, draft.history().summary(recent->tick));
        outputEmptied = outputEmptied && then.total.done == draft.before().total.done;
    }

    Loss loss{draft.isTick() ? draft.tick() : draft.before().tick, draft.time()};
    loss.witnessed = draft.witnessed();
    loss.since = recent ? recent->since : loss.since;
    for (const Folder folder : allFolders) {
        Tick& since = loss.since[indexOf(folder)];
        if (since == 0 && (takes(folder) || (wiped && hasPart(folder)))) {
            INTRAY_LET(since, runStart(draft, folder, signs));
        }
    }
    if (recent && loss.since == recent->since && std::ranges::none_of(allFolders, takes))
        return {};
    Loss earlier = loss;
    earlier.tick = draft.before().tick;
    for (const Folder folder : allFolders) {
        loss.count += loss.since[indexOf(folder)] != 0 ? draft.taken(folder) : 0;
        if (loss.since[indexOf(folder)] > earlier.tick)
            earlier.since[indexOf(folder)] = 0;
    }
    INTRAY_TRY(draft.history().visitLost(earlier, [&](const Entry& entry) {
        loss.count += entry.id.listed ? 1 : 0;
        return true;
    }));
    if (loss.count == 0)
        return {};
    if (recent) {
        recent->state = LossState::Dismissed;
        draft.record(*recent);
    } else {
        draft.mark(MarkKind::Loss);
    }
    draft.record(loss);
    return {};
}

Result<> closeLosses(TickDraft& draft, LossState state, const std::function<bool(const Loss&)>& which) {
    INTRAY_LET(auto open, draft.history().openLosses());
    for (Loss& loss : open)
        if (which(loss)) {
            loss.state = state;
            draft.record(loss);
        }
    return {};
}

} // namespace intray
