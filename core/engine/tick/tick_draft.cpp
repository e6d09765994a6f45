#include "engine/tick/tick_draft.h"

#include "base/errors.h"
#include "engine/tick/witnessed_clock.h"

#include <cassert>

namespace intray {

Result<Stay> Stay::read(const History& history, const EntryId& id) {
    Stay stay;
    INTRAY_LET(stay.entry, history.entry(id));
    if (stay.entry.file.kind == FileKind::Directory) {
        INTRAY_LET(stay.members, history.members(stay.entry));
    }
    // A journal may have come from a backup, which anyone may have written.
    const auto leadsOut = [](const Entry& entry) { return !isPlainRelative(entry.path); };
    if (leadsOut(stay.entry) || std::ranges::any_of(stay.members, leadsOut))
        return errorOf(Cause::RecordedNameLeadsOut);
    return stay;
}

Snapshot Stay::snapshot() const {
    Snapshot snapshot{entry.file};
    for (const Entry& member : members)
        snapshot.members.push_back({member.path.substr(entry.path.size() + 1), member.file});
    return snapshot;
}

TickDraft::TickDraft(const History& history, const TickSummary& before, Millis date, Millis witnessed)
    : history_(history), before_(before), summary_(before) {
    ++summary_.tick;
    const bool setBack = date < before.time - smallSetBack;
    summary_.time = setBack ? date : std::max(date, before.time);
    summary_.clockSince = setBack ? summary_.tick : before.clockSince;
    summary_.witnessed = witnessed;
    summary_.activity = {};
}

Entry TickDraft::add(Entry entry) {
    const std::size_t folder = indexOf(entry.id.folder);
    isTick_ = true;
    entry.id.born = tick();
    entry.id.number = numbers_[folder][entry.id.listed ? 1 : 0]++;
    entry.file.changed = entry.id.folder == Folder::Input ? entry.file.changed : 0;
    entry.died = entry.fate == Fate::Here ? 0 : tick();
    if (entry.fate == Fate::Here && entry.id.listed) {
        ++summary_.folders[folder].count;
        summary_.folders[folder].bytes += entry.file.size;
    }
    if (entry.fate == Fate::Here && isResting(entry.id.folder))
        touched_[folder][entry.path] = commit_.added.size();
    commit_.added.push_back(entry);
    return entry;
}

Stay TickDraft::add(Folder folder, const Path& path, const Snapshot& snapshot, JobId job, bool moved, Fate fate) {
    Stay stay{add({{folder, true}, path, snapshot.file, job, moved, 0, fate})};
    for (const Member& member : snapshot.members)
        stay.members.push_back(add({{folder, false}, join(path, member.path), member.file, job, moved, 0, fate}));
    return stay;
}

void TickDraft::addTaken(Entry entry) {
    entry.fate = Fate::Taken;
    taken_[indexOf(entry.id.folder)] += entry.id.listed ? 1 : 0;
    summary_.activity.removed += entry.id.listed ? 1 : 0;
    add(std::move(entry));
}

void TickDraft::remove(const Entry& entry, Fate fate) {
    const std::size_t folder = indexOf(entry.id.folder);
    const bool resting = isResting(entry.id.folder);
    isTick_ = true;
    if (entry.id.born == tick()) {
        Entry& added = *std::ranges::find(commit_.added, entry.id, &Entry::id);
        assert(added.died == 0);
        added.died = tick();
        added.fate = fate;
    } else {
        commit_.removed.push_back({entry.id, fate, resting ? entry.path : Path()});
    }
    if (resting)
        touched_[folder][entry.path].reset();
    if (!entry.id.listed)
        return;
    Tally& tally = summary_.folders[folder];
    tally.count -= std::min<std::uint64_t>(tally.count, 1);
    tally.bytes -= std::min(tally.bytes, entry.file.size);
    taken_[folder] += fate == Fate::Taken ? 1 : 0;
    summary_.activity.removed += fate == Fate::Taken || (resting && fate == Fate::Discarded) ? 1 : 0;
}

void TickDraft::remove(const Stay& stay, Fate fate) {
    remove(stay.entry, fate);
    for (const Entry& member : stay.members)
        remove(member, fate);
}

Result<std::optional<Entry>> TickDraft::at(Folder folder, const Path& path) const {
    const Touched& touched = touched_[indexOf(folder)];
    const auto found = touched.find(path);
    if (found == touched.end())
        return history_.find(folder, path);
    return found->second ? std::optional(commit_.added[*found->second]) : std::nullopt;
}

Result<std::optional<Stay>> TickDraft::stayAt(Folder folder, const Path& path) const {
    INTRAY_LET(auto entry, at(folder, path));
    if (!entry)
        return std::optional<Stay>();
    Stay stay{*std::move(entry)};
    if (stay.entry.file.kind == FileKind::Directory)
        INTRAY_TRY(history_.visitBelow(folder, path, [&](const Entry& member) {
            if (!touched_[indexOf(folder)].contains(member.path))
                stay.members.push_back(member);
            return true;
        }));
    return std::optional(std::move(stay));
}

Result<> TickDraft::clear(Folder folder, const Path& path, Fate fate) {
    INTRAY_LET(const auto stay, stayAt(folder, path));
    if (stay)
        remove(*stay, fate);
    return {};
}

Commit TickDraft::finish() {
    commit_.time = time();
    commit_.times.witnessed = witnessed();
    for (Mark& mark : commit_.marks)
        mark = {mark.kind, isTick_ ? tick() : before_.tick, time()};
    if (isTick_) {
        summary_.total = before_.total + summary_.activity;
        commit_.tick = summary_;
    }
    return std::move(commit_);
}

} // namespace intray
