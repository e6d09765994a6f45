#include "backup/restore_note.h"

#include "base/codec.h"
#include "base/files.h"
#include "store/tree.h"

namespace intray {
namespace {

void addNew(std::vector<Path>& paths, const std::vector<Path>& more) {
    const std::unordered_set<Path> known(paths.begin(), paths.end());
    std::ranges::copy_if(more, std::back_inserter(paths), [&](const Path& path) { return !known.contains(path); });
}

} // namespace

RestoreNote::RestoreNote(FileSystem& fs, const Path& store) : fs_(fs), path_(join(store, fileName)) {
    if (const auto bytes = readFile(fs, path_, GiB))
        if (auto facts = decode<Facts>(*bytes))
            facts_ = *std::move(facts);
}

void RestoreNote::takeUp(RestoreSpec& spec) const {
    spec.treeWasGone = facts_.treeWasGone && spec.historyBehind;
    if (!spec.moment.withLosses)
        return;
    if (facts_.from != 0 && facts_.from <= spec.moment.tick)
        spec.moment.others.push_back(facts_.from);
    spec.moment.owed = facts_.owed;
}

Result<> RestoreNote::save(Facts facts) {
    if (facts == facts_)
        return {};
    INTRAY_TRY(makeDirectories(fs_, Path(parentOf(path_)), 0700));
    INTRAY_TRY(facts == Facts{} ? removeTree(fs_, path_) : replaceFile(fs_, path_, encode(facts), 0600, ownDraftName));
    facts_ = std::move(facts);
    return {};
}

Result<> RestoreNote::begin(Tick from, bool treeIsGone) {
    return save({facts_.from != 0 ? facts_.from : from, facts_.treeWasGone || treeIsGone, facts_.inDoubt, facts_.owed});
}

Result<> RestoreNote::planned(const Restore& restore) {
    Facts facts = facts_;
    addNew(facts.inDoubt, restore.inDoubt());
    return save(std::move(facts));
}

Result<> RestoreNote::written(const Restore& restore) {
    Facts facts = facts_;
    facts.owed.clear();
    for (const RestoreItem& item : restore.items())
        if (item.isOwed())
            facts.owed.push_back(item.entry);
    return save(std::move(facts));
}

RestoreReport RestoreNote::completed(RestoreReport report) const {
    addNew(report.maybeCollected, facts_.inDoubt);
    return report;
}

Result<> RestoreNote::end(bool whole) {
    return save({.from = whole ? 0 : facts_.from, .owed = facts_.owed});
}

} // namespace intray
