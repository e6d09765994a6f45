#include "store/index_update.h"

#include "store/index_keys.h"

#include <map>

namespace intray {
namespace {

using Cohort = std::pair<Lane, Tick>;

Cohort cohortOf(const EntryId& id) {
    return {laneOf(id.folder, id.listed), id.born};
}

/// Encodes as the `std::vector<Entry>` that it is read back as, without copying the entries.
struct Block {
    std::span<const Entry* const> entries;

    void fields(Encoder& encoder) const {
        encoder.put(entries.size());
        for (const Entry* entry : entries)
            encoder.put(*entry);
    }
};

void putEntries(const std::vector<const Entry*>& born, Cohort cohort, Batch& batch) {
    for (std::size_t first = 0; first < born.size(); first += entriesPerBlock)
        batch.put(IndexKey(Space::Entries).byte(cohort.first).number(cohort.second).number(first / entriesPerBlock),
                  Block{std::span(born).subspan(first, std::min<std::size_t>(entriesPerBlock, born.size() - first))});
}

void putSpan(Cohort cohort, Tick died, Batch& batch) {
    const auto [lane, born] = cohort;
    if (died <= born + 1)
        return; // A cohort is found at its own tick with no help.
    const Tick fork = forkOf(born, died - 1);
    batch.mark(IndexKey(Space::SpanStart).byte(lane).number(fork).number(~born));
    batch.mark(IndexKey(Space::SpanEnd).byte(lane).number(fork).number(died - 1).number(born));
}

struct CohortChange {
    std::vector<const Entry*> born;
    std::vector<Death> deaths;
};

Result<> indexCohort(const Index& index, Cohort cohort, const CohortChange& change, Tick tick, Batch& batch) {
    const std::string livingKey = IndexKey(Space::Living).byte(cohort.first).number(~cohort.second).str();
    std::uint64_t living = change.born.size();
    if (cohort.second != tick) {
        INTRAY_LET(const auto stored, index.get<std::uint64_t>(livingKey));
        if (!stored)
            return {}; // Its birth was in a damaged commit.
        living = *stored;
    }
    putEntries(change.born, cohort, batch);
    if (!change.deaths.empty())
        batch.put(IndexKey(Space::Deaths).byte(cohort.first).number(cohort.second).number(tick), change.deaths);
    if (living > change.deaths.size()) {
        batch.put(livingKey, living - change.deaths.size());
    } else if (cohort.second != tick) {
        batch.erase(livingKey);
        putSpan(cohort, tick, batch);
    }
    return {};
}

Result<> indexEntries(const Index& index, const Commit& commit, Batch& batch) {
    const Tick tick = commit.tick->tick;
    std::map<Cohort, CohortChange> changes;
    for (const Removal& removal : commit.removed) {
        changes[cohortOf(removal.id)].deaths.push_back({removal.id.number, removal.fate});
        if (isResting(removal.id.folder))
            batch.erase(restingKey(removal.id.folder, removal.path));
    }
    for (const Entry& entry : commit.added) {
        CohortChange& change = changes[cohortOf(entry.id)];
        change.born.push_back(&entry);
        if (entry.died != 0)
            change.deaths.push_back({entry.id.number, entry.fate});
        else if (isResting(entry.id.folder))
            batch.put(restingKey(entry.id.folder, entry.path), entry);
    }
    for (const auto& [cohort, change] : changes)
        INTRAY_TRY(indexCohort(index, cohort, change, tick, batch));
    return {};
}

void indexJob(const Job& job, Batch& batch) {
    batch.put(IndexKey(Space::Job).number(job.id), job);
    if (job.phase == Phase::Waiting) {
        batch.mark(IndexKey(Space::Queue).number(job.id));
        if (job.trail.size() <= 1)
            batch.mark(IndexKey(Space::Name).text(foldName(job.name)).byte(0).number(job.id));
        else
            batch.erase(IndexKey(Space::Failed).number(job.id));
    } else if (hasEnded(job.phase)) {
        batch.erase(IndexKey(Space::Queue).number(job.id));
        if (job.phase == Phase::Failed)
            batch.mark(IndexKey(Space::Failed).number(job.id));
    }
}

} // namespace

bool isWellFormed(const Commit& commit, const JournalEnd& before) {
    constexpr std::uint64_t largestCount = std::uint64_t{1} << 48;
    if (commit.sequence <= before.sequence || commit.sequence > largestCount)
        return false;
    if (!std::ranges::all_of(commit.loose, isLoose))
        return false;
    if (!commit.tick)
        return commit.added.empty() && commit.removed.empty();
    const Tick tick = commit.tick->tick;
    if (tick <= before.tick || tick > commit.sequence)
        return false;
    std::array<std::uint32_t, laneCount> counts{};
    for (const Entry& entry : commit.added)
        if (entry.id.born != tick || entry.id.number != counts[cohortOf(entry.id).first]++ ||
            (entry.died != 0 && entry.died != tick))
            return false;
    return std::all_of(commit.removed.begin(), commit.removed.end(),
                       [&](const Removal& removal) { return removal.id.born > 0 && removal.id.born < tick; });
}

Result<> indexCommit(const Index& index, const Commit& commit, Batch& batch) {
    if (commit.tick) {
        batch.put(IndexKey(Space::Tick).number(commit.tick->tick), *commit.tick);
        INTRAY_TRY(indexEntries(index, commit, batch));
    }
    for (const Job& job : commit.jobs)
        indexJob(job, batch);
    for (const Loss& loss : commit.losses) {
        if (loss.state == LossState::Open)
            batch.put(IndexKey(Space::OpenLoss).number(loss.tick), loss);
        else
            batch.erase(IndexKey(Space::OpenLoss).number(loss.tick));
    }
    for (const Mark& mark : commit.marks)
        batch.put(IndexKey(Space::Mark).number(mark.tick).byte(static_cast<std::uint8_t>(mark.kind)), mark);
    for (const Entry& entry : commit.loose) {
        if (entry.fate == Fate::Here)
            batch.put(looseKey(entry.id.folder, entry.path), entry);
        else
            batch.erase(looseKey(entry.id.folder, entry.path));
    }
    if (commit.roots)
        batch.put(IndexKey(Space::Roots), *commit.roots);
    return {};
}

} // namespace intray
