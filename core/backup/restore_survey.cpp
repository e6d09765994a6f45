#include "backup/restore_survey.h"

#include <map>
#include <set>

namespace intray {
namespace {

auto keyOf(const EntryId& id) {
    return std::tuple(id.folder, id.listed, id.born, id.number);
}
using EntryKeys = std::set<decltype(keyOf({}))>;

bool tookIt(const Loss& loss, const Entry& entry) {
    const Tick since = loss.since[indexOf(entry.id.folder)];
    return since != 0 && entry.fate == Fate::Taken && entry.died >= since && entry.died <= loss.tick;
}

class Survey {
public:
    Survey(const History& history, const Moment& moment, const ContentSource& content, const TreeFiles* tree,
           const std::stop_token& stop)
        : history_(history), moment_(moment), content_(content), tree_(tree), stop_(stop) {}

    Result<std::vector<RestoreItem>> run() {
        INTRAY_LET(losses_, history_.openLosses());
        INTRAY_LET(auto unfinished, history_.jobs().unfinished());
        for (Job& job : unfinished)
            unfinished_.emplace(job.id, std::move(job));
        INTRAY_TRY(gather());
        for (RestoreItem& item : items_) {
            if (stop_.stop_requested())
                return cancelled();
            INTRAY_TRY(describe(item));
        }
        return std::move(items_);
    }

private:
    Result<> gather() {
        INTRAY_LET(const TickSummary summary, history_.summary(moment_.tick));
        const auto own = [&](const Entry& entry) {
            items_.push_back({.entry = entry});
            return !stop_.stop_requested();
        };
        EntryKeys extras;
        const auto extra = [&](const Entry& entry) {
            const bool ofMoment = entry.id.born <= summary.tick && summary.tick < entry.died;
            if (entry.fate == Fate::Taken && !ofMoment && extras.insert(keyOf(entry.id)).second)
                items_.push_back({.entry = entry, .extra = true});
            return !stop_.stop_requested();
        };
        for (const Folder folder : allFolders) {
            INTRAY_TRY(history_.visit(folder, summary.tick, History::Scope::All, own));
            for (const Tick other : moment_.others)
                if (other != summary.tick)
                    INTRAY_TRY(history_.visit(folder, other, History::Scope::All, extra));
        }
        if (!moment_.withLosses)
            return {};
        for (const Entry& owed : moment_.owed) {
            if (isLoose(owed))
                continue;
            if (const auto entry = history_.entry(owed.id)) {
                owed_.insert(keyOf(owed.id));
                extra(*entry);
            }
        }
        INTRAY_TRY(gatherLoose());
        for (const Loss& loss : losses_)
            INTRAY_TRY(history_.visitLost(loss, extra));
        for (const auto& [id, job] : unfinished_)
            if (job.phase == Phase::Returned && !job.forwardedTo.empty())
                for (const Delivery& result : job.results)
                    if (const auto entry = history_.entry(result.entry))
                        items_.push_back({.entry = *entry, .forwarded = true});
        return {};
    }

    /// A loose file takes the place of what the last tick had at its path, unless its bytes are not to be had.
    Result<> gatherLoose() {
        std::map<std::pair<Folder, Path>, Entry> loose;
        INTRAY_TRY(history_.visitLoose([&](const Entry& entry) {
            loose.emplace(std::pair(entry.id.folder, entry.path), entry);
            return !stop_.stop_requested();
        }));
        for (const Entry& owed : moment_.owed)
            if (isLoose(owed))
                loose.emplace(std::pair(owed.id.folder, owed.path), owed);
        if (loose.empty())
            return {};
        std::set<JobId> replacedSources;
        std::erase_if(items_, [&](const RestoreItem& item) {
            const Entry& old = item.entry;
            const auto found = item.extra ? loose.end() : loose.find({old.id.folder, old.path});
            if (found == loose.end())
                return false;
            Entry& newer = found->second;
            if (old.id.born > newer.id.born) {
                loose.erase(found);
                return false;
            }
            if (!content_.has(newer))
                return false;
            if (isResting(old.id.folder))
                std::tie(newer.job, newer.id.listed) = std::pair(old.job, old.id.listed);
            else if (old.id.listed && old.job != 0)
                replacedSources.insert(old.job);
            return true;
        });
        std::erase_if(items_, [&](const RestoreItem& item) {
            return item.entry.id.folder == Folder::Input && replacedSources.contains(item.entry.job);
        });
        for (auto& [place, entry] : loose)
            items_.push_back({.entry = std::move(entry)});
        return {};
    }

    /// A source that was taken away and put back is a new job, which speaks for the old one.
    Result<Job> successorOf(Job job, const Entry& source) const {
        JobQuery query{.text = job.name, .prefix = true};
        do {
            INTRAY_LET(JobPage page, history_.jobs().page(query));
            for (Job& later : page.jobs) {
                if (later.name.size() > job.name.size())
                    return job; // They come in the order of their names.
                if (later.id < job.id || later.name != job.name || later.trail.empty())
                    continue;
                const auto first = history_.entry(later.trail.front());
                if (first && first->file.hash == source.file.hash && first->file.size == source.file.size)
                    return std::move(later);
            }
            query.cursor = page.next;
        } while (!query.cursor.empty());
        return job;
    }

    Result<> describeSource(RestoreItem& item) const {
        auto job = history_.jobs().find(item.entry.job);
        if (job.is(ErrorKind::NotFound))
            return {};
        INTRAY_TRY(job);
        if (item.entry.id.folder == Folder::Stage && item.entry.id.listed)
            item.droppedAs = job->name;
        if (job->phase == Phase::Withdrawn && item.entry.id.listed) {
            INTRAY_LET(job, successorOf(*job, item.entry));
        }
        item.phase = job->phase;
        item.inHand = tree_ != nullptr && !tree_->inHand(item.entry, *job).empty();
        return {};
    }

    /// What a restore finds missing was not collected: a tick just before it has taken note of that.
    Result<bool> isRestoreTick(Tick tick) {
        const auto [known, first] = restoreTicks_.try_emplace(tick, false);
        if (first) {
            INTRAY_LET(const auto marks, history_.marks(tick, tick, SIZE_MAX));
            known->second = std::ranges::count(marks, MarkKind::Restore, &Mark::kind) > 0;
        }
        return known->second;
    }

    Result<> describe(RestoreItem& item) {
        const Entry& entry = item.entry;
        item.lost = owed_.contains(keyOf(entry.id)) ||
                    std::ranges::any_of(losses_, [&](const Loss& loss) { return tookIt(loss, entry); });
        if (!isResting(entry.id.folder))
            return describeSource(item);
        if (!item.lost && entry.fate == Fate::Taken) {
            INTRAY_LET(item.lost, isRestoreTick(entry.died));
        }
        const auto job = unfinished_.find(entry.job);
        if (job != unfinished_.end() && job->second.phase == Phase::Returned && entry.died == 0) {
            item.phase = Phase::Returned;
            item.inHand = tree_ != nullptr && !tree_->inHand(entry, job->second).empty();
        }
        return {};
    }

    const History& history_;
    const Moment& moment_;
    const ContentSource& content_;
    const TreeFiles* tree_;
    const std::stop_token& stop_;
    std::vector<Loss> losses_;
    EntryKeys owed_;
    std::map<JobId, Job> unfinished_;
    std::map<Tick, bool> restoreTicks_;
    std::vector<RestoreItem> items_;
};

} // namespace

Result<std::vector<RestoreItem>> surveyMoment(const History& history, const Moment& moment,
                                              const ContentSource& content, const TreeFiles* tree,
                                              const std::stop_token& stop) {
    return Survey(history, moment, content, tree, stop).run();
}

Result<std::vector<Tick>> lossesUndone(const History& history, const std::vector<RestoreItem>& items) {
    INTRAY_LET(const auto losses, history.openLosses());
    EntryKeys settled;
    for (const RestoreItem& item : items)
        if (item.lost && !item.isOwed() && item.reason != FateReason::WriteFailed &&
            item.reason != FateReason::UnsafePath)
            settled.insert(keyOf(item.entry.id));
    std::vector<Tick> undone;
    for (const Loss& loss : losses) {
        bool all = true;
        INTRAY_TRY(history.visitLost(loss, [&](const Entry& entry) {
            all = entry.file.kind == FileKind::Directory || settled.contains(keyOf(entry.id));
            return all;
        }));
        if (all)
            undone.push_back(loss.tick);
    }
    return undone;
}

} // namespace intray
