#pragma once

#include "engine/loose/loose_reader.h"
#include "engine/ordered_tasks.h"
#include "engine/policy.h"
#include "engine/tick/tick_draft.h"

namespace intray {

/// Keeps the journal's record of the loose files (see `looseNumber`) in step with the tree, in commits that are no
/// ticks, so that a backup holds what is ignored, paused or throttled too. The engine's thread owns it.
class LooseFiles {
public:
    LooseFiles(const EngineEnv& env, const LockedTree& tree, const SharedPolicy& policy)
        : env_(env), tree_(tree), policy_(policy), reader_(env, tree), reviews_(env, 1) {}

    Result<> load();
    /// With no backup set, only a record that is there already is kept up.
    bool isWanted() const { return !policy_->settings.backup.to.empty() || !known_.empty(); }
    bool isEmpty() const { return known_.empty(); }

    /// Takes a number that changes whenever the roots may have.
    void follow(std::uint64_t revision);
    Millis nextDue() const;
    bool isReviewing() const { return !reviews_.empty(); }
    /// Whether quiet files may be lacking from the record.
    bool isBehind() const { return isWanted() && (stale_ || catchingUp_ || reader_.isReading()); }

    /// Looks at the roots in the background. With `hurried`, it does not wait for files to be quiet.
    void review(LooseRoots roots, bool hurried);
    bool hasReview() const { return reviews_.hasNext(); }
    /// Records what the review found, as far as the roots are still the same. Unless `surveyed`, the roots may lack
    /// some in the resting folders.
    void apply(TickDraft& draft, const LooseRoots& roots, bool surveyed);

    /// Drops the record of a place, and with `below` of all in it, since this draft enters those files in history.
    void forget(TickDraft& draft, const Place& place, bool below);
    /// Gives the draft, as taken, the loose files that went with a folder that vanished, so that its loss has them.
    void noteVanished(TickDraft& draft);

private:
    struct Known {
        Entry entry;
        std::optional<Millis> rootlessSince;
    };
    using Records = std::map<Place, Known>;

    bool hasGone(const Entry& entry) const;
    Records::iterator drop(TickDraft& draft, Records::iterator record);
    std::vector<Records::iterator> recordsAt(const Place& place, bool below);
    void record(TickDraft& draft, const LooseReview::Change& change);
    void dropRootless(TickDraft& draft, const LooseRoots& roots, bool surveyed);

    const EngineEnv& env_;
    const LockedTree& tree_;
    const SharedPolicy& policy_;
    Records known_;
    std::uint64_t revision_ = 0;
    bool stale_ = true;       ///< The roots may have changed since the last review began.
    bool catchingUp_ = false; ///< The review under way began so.
    bool hurried_ = false;
    Millis earliestAt_ = 0, latestAt_ = 0;
    LooseReader reader_;
    OrderedTasks<LooseReview> reviews_;
};

} // namespace intray
