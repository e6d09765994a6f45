#include "engine/intake/space_budget.h"

#include "base/text.h"

#include "base/errors.h"

namespace intray {

Result<SpaceBudget> SpaceBudget::measure(const EngineEnv& env, const LockedTree& tree, const Policy& policy,
                                         const Path& resultsWork) {
    const auto diskOf = [&](const Path& path) -> Result<Disk> {
        INTRAY_LET(const Volume volume, env.fs.volume(path));
        return Disk{path, volume.freeBytes - std::min(volume.freeBytes, diskReserve)};
    };
    const StoreSettings& settings = policy.settings.store;
    const bool apart = !resultsWork.empty() && resultsWork != tree.work();
    SpaceBudget space;
    INTRAY_LET(space.results_, diskOf(apart ? Path(parentOf(resultsWork)) : tree.root()));
    INTRAY_LET(space.store_, diskOf(settings.directory));
    space.pinned_ = env.store.contents().usage().pinnedBytes;
    space.limit_ = settings.usageLimit;
    space.logSize_ = settings.logSize;
    space.largestStored_ = policy.largestStored();
    return space;
}

Trouble SpaceBudget::lack(const Disk& disk, std::uint64_t needed) {
    if (disk.free > needed)
        return {};
    return {Problem::DiskFull, messageOf(Cause::DiskNearlyFull, disk.path, sizeText(needed + diskReserve))};
}

Trouble SpaceBudget::forWork(std::uint64_t size) const {
    return lack(results_, size);
}

Trouble SpaceBudget::forIntake(std::uint64_t size) const {
    if (Trouble trouble = forWork(size))
        return trouble;
    if (Trouble trouble = lack(store_, logSize_ + storedPart(size)))
        return trouble;
    // Sources may pin a third. Their results need as much again, and dropping a log needs room to copy forward.
    if (pinned_ > 0 && pinned_ + storedPart(size) > limit_ / 3)
        return {Problem::StoreFull, messageOf(Cause::JobsFillTheirShare, sizeText(limit_))};
    return {};
}

void SpaceBudget::take(std::uint64_t size) {
    pinned_ += storedPart(size);
    store_.free -= std::min(store_.free, storedPart(size));
}

} // namespace intray
