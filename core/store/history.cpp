#include "store/history.h"

#include "store/cohort_reader.h"

#include "base/errors.h"

namespace intray {
namespace {

/// The last tick up to this one that the index holds, which is that tick itself unless its commit was damaged.
Result<TickSummary> summaryUpTo(const Index& index, Tick tick) {
    Index::Cursor cursor(index);
    if (cursor.seekBefore(IndexKey(Space::Tick).number(tick).byte(0), IndexKey(Space::Tick)))
        return cursor.value<TickSummary>();
    INTRAY_TRY(cursor.check());
    return TickSummary{};
}

Result<bool> visitLane(CohortReader& reader, Lane lane, Tick tick, const History::EntryVisitor& visitor) {
    INTRAY_LET(const bool more, reader.cohort(lane, tick, tick, visitor));
    return more ? reader.survivors(lane, tick, visitor) : false;
}

/// The last tick from `first` to `last` for which something holds that holds up to some tick only; all zeros if none.
Result<TickSummary> lastTickWhere(const History& history, Tick first, const TickSummary& last,
                                  const std::function<bool(const TickSummary&)>& holds) {
    if (holds(last))
        return last;
    TickSummary found;
    for (Tick low = first, high = last.tick; low < high;) {
        const Tick middle = low + (high - low) / 2;
        INTRAY_LET(const TickSummary probe, history.summary(middle));
        if (holds(probe)) {
            found = probe;
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return found;
}

Result<> visitEntries(const Index& index, const std::string& prefix, const History::EntryVisitor& visitor) {
    Index::Cursor cursor(index, Index::Cursor::Caching::No);
    for (bool more = cursor.seek(prefix, prefix); more; more = cursor.next(prefix)) {
        INTRAY_LET(const Entry entry, cursor.value<Entry>());
        if (!visitor(entry))
            break;
    }
    return cursor.check();
}

} // namespace

Result<TickSummary> History::latest() const {
    return summaryUpTo(index_, UINT64_MAX);
}

Result<TickSummary> History::summary(Tick tick) const {
    INTRAY_LET(const auto exact, index_.get<TickSummary>(IndexKey(Space::Tick).number(tick)));
    if (exact)
        return *exact;
    INTRAY_LET(const TickSummary newest, latest());
    if (tick > newest.tick)
        return errorOf(Cause::NoSuchTick, tick, newest.tick);
    INTRAY_LET(TickSummary before, summaryUpTo(index_, tick));
    before.tick = tick;
    before.activity = {};
    return before;
}

Result<Tick> History::tickAt(Millis time) const {
    // Each run of ticks whose times only grow has one that comes closest, and the closest of those is the one.
    INTRAY_LET(const TickSummary newest, latest());
    TickSummary best;
    Tick bestRunEnd = 0;
    Millis nextRunTime = 0, laterRunTime = 0;
    for (TickSummary last = newest; last.tick > 0;) {
        const Tick first = std::clamp<Tick>(last.clockSince, 1, last.tick);
        INTRAY_LET(const TickSummary found,
                   lastTickWhere(*this, first, last, [time](const TickSummary& tick) { return tick.time <= time; }));
        if (found.tick != 0 && (best.tick == 0 || found.time > best.time))
            std::tie(best, bestRunEnd, nextRunTime) = std::tuple(found, last.tick, laterRunTime);
        if (first == 1)
            break;
        INTRAY_LET(const TickSummary start, summary(first));
        laterRunTime = start.time;
        INTRAY_LET(last, summary(first - 1));
    }
    if (best.tick == 0 || bestRunEnd == newest.tick)
        return best.tick;
    // Past the end of a run the dates are behind, so the time that was witnessed since tells.
    if (best.tick == bestRunEnd)
        return tickWitnessedBy(witnessedOf(best) + (time - best.time));
    // Ticks that are dated after the next run began were made before it, under a clock that was ahead.
    INTRAY_LET(const TickSummary following, summary(best.tick + 1));
    return time < nextRunTime && following.time > nextRunTime ? bestRunEnd : best.tick;
}

Result<Tick> History::tickWitnessedBy(Millis witnessed) const {
    INTRAY_LET(const TickSummary newest, latest());
    INTRAY_LET(const TickSummary found, lastTickWhere(*this, 1, newest, [witnessed](const TickSummary& tick) {
                   return witnessedOf(tick) <= witnessed;
               }));
    return found.tick;
}

Result<> History::visit(Folder folder, Tick tick, Scope scope, const EntryVisitor& visitor) const {
    CohortReader reader(index_);
    INTRAY_LET(const bool more, visitLane(reader, laneOf(folder, true), tick, visitor));
    if (more && scope == Scope::All)
        INTRAY_TRY(visitLane(reader, laneOf(folder, false), tick, visitor));
    return {};
}

Result<std::vector<Entry>> History::page(Folder folder, Tick tick, std::uint64_t offset, std::uint64_t limit) const {
    INTRAY_LET(const TickSummary at, summary(tick));
    const std::uint64_t count = at.folders[indexOf(folder)].count;
    const std::uint64_t wanted = std::min(limit, count - std::min(offset, count));
    std::vector<Entry> entries;
    if (wanted == 0)
        return entries;
    CohortReader reader(index_);
    reader.skip(offset);
    INTRAY_TRY(visitLane(reader, laneOf(folder, true), tick, [&](const Entry& entry) {
        entries.push_back(entry);
        return entries.size() < wanted;
    }));
    return entries;
}

Result<> History::visitSpan(Folder folder, Tick first, Tick last, const EntryVisitor& visitor) const {
    CohortReader reader(index_);
    for (const Lane lane : {laneOf(folder, true), laneOf(folder, false)}) {
        INTRAY_LET(bool more, reader.survivors(lane, first, visitor));
        if (more) {
            INTRAY_LET(more, reader.bornIn(lane, first, last, visitor));
        }
        if (!more)
            break;
    }
    return {};
}

Result<> History::visitLost(const Loss& loss, const EntryVisitor& visitor) const {
    bool more = true;
    for (const Folder folder : allFolders) {
        const Tick since = loss.since[indexOf(folder)];
        if (since == 0 || !more)
            continue;
        INTRAY_TRY(visitSpan(folder, since - 1, loss.tick, [&](const Entry& entry) {
            if (entry.fate == Fate::Taken && entry.died >= since && entry.died <= loss.tick)
                more = visitor(entry);
            return more;
        }));
    }
    return {};
}

Result<Entry> History::entry(const EntryId& id) const {
    INTRAY_LET(auto found, CohortReader(index_).one(id));
    if (!found)
        return errorOf(Cause::NoSuchEntry, id.born, folderName(id.folder));
    return std::move(*found);
}

Result<std::vector<Entry>> History::members(const Entry& folder) const {
    std::vector<Entry> found;
    INTRAY_TRY(CohortReader(index_).cohort(laneOf(folder.id.folder, false), folder.id.born, 0, [&](const Entry& entry) {
        if (entry.job == folder.job && entry.path != folder.path && isWithin(entry.path, folder.path))
            found.push_back(entry);
        return true;
    }));
    return found;
}

Result<std::optional<Entry>> History::find(Folder folder, std::string_view path) const {
    if (path.empty())
        return std::optional<Entry>();
    return index_.get<Entry>(restingKey(folder, path));
}

Result<> History::visitBelow(Folder folder, std::string_view directory, const EntryVisitor& visitor) const {
    return visitEntries(index_, restingKey(folder, directory.empty() ? Path() : Path(directory).append("/")), visitor);
}

Result<> History::visitLoose(const EntryVisitor& visitor) const {
    return visitEntries(index_, IndexKey(Space::Loose).str(), visitor);
}

Result<std::optional<Entry>> History::findLoose(Folder folder, std::string_view path) const {
    return index_.get<Entry>(looseKey(folder, path));
}

Result<std::optional<Roots>> History::roots() const {
    return index_.get<Roots>(IndexKey(Space::Roots));
}

Result<std::vector<Mark>> History::marks(Tick first, Tick last, std::size_t limit) const {
    const std::string prefix = IndexKey(Space::Mark).str();
    std::vector<Mark> found;
    Index::Cursor cursor(index_);
    for (bool more = cursor.seek(IndexKey(Space::Mark).number(first), prefix);
         more && found.size() < limit && numberAt(cursor.key(), 1) <= last; more = cursor.next(prefix)) {
        INTRAY_LET(found.emplace_back(), cursor.value<Mark>());
    }
    INTRAY_TRY(cursor.check());
    return found;
}

Result<std::vector<Loss>> History::openLosses() const {
    const std::string prefix = IndexKey(Space::OpenLoss).str();
    std::vector<Loss> found;
    Index::Cursor cursor(index_);
    for (bool more = cursor.seek(prefix, prefix); more; more = cursor.next(prefix)) {
        INTRAY_LET(found.emplace_back(), cursor.value<Loss>());
    }
    INTRAY_TRY(cursor.check());
    return found;
}

} // namespace intray
