#include "backup/journal_rewrite.h"

#include "base/files.h"
#include "store/journal.h"

namespace intray {
namespace {

Result<> merge(const Journal& damaged, const Store& store, std::uint64_t until, Journal& anew) {
    JournalEnd end;
    const auto add = [&](const Commit& commit) -> Result<bool> {
        INTRAY_LET(const CommitPlace place, anew.append(commit, end));
        end = place.end;
        return true;
    };
    const auto fillUpTo = [&](std::uint64_t last) {
        if (end.sequence >= last || !store.endAt(end.sequence))
            return Result<>();
        return store.readCommits(end.sequence,
                                 [&](const Commit& commit) { return commit.sequence > last ? false : add(commit); });
    };
    const auto take = [&](const Commit& commit, const CommitPlace&) -> Result<bool> {
        if (commit.sequence > until)
            return false;
        INTRAY_TRY(fillUpTo(commit.sequence - 1));
        return add(commit);
    };
    INTRAY_TRY(damaged.read({}, {UINT64_MAX, 0}, take, [](const std::string&) {}));
    INTRAY_TRY(fillUpTo(until));
    return anew.sync();
}

Result<> replace(const LogFamily& old, const LogFamily& drafts) {
    FileSystem& fs = old.fs;
    INTRAY_LET(const auto numbers, drafts.numbers());
    INTRAY_LET(const auto before, old.numbers());
    for (const std::uint64_t number : numbers)
        INTRAY_TRY(fs.rename(drafts.pathOf(number), old.pathOf(number), Replace::Yes));
    for (const std::uint64_t number : before)
        if (std::ranges::count(numbers, number) == 0)
            INTRAY_TRY(fs.removeFile(old.pathOf(number)));
    return fs.sync(old.directory);
}

} // namespace

Result<> rewriteJournal(FileSystem& fs, const Path& backup, const Store& store, std::uint64_t until) {
    const LogFamily old{fs, backup, LogKind::Journal, store.id()};
    const LogFamily drafts{fs, join(backup, "mending"), LogKind::Journal, store.id()};
    auto done = [&]() -> Result<> {
        INTRAY_TRY(removeTree(fs, drafts.directory));
        INTRAY_TRY(fs.makeDirectory(drafts.directory, 0700));
        {
            Journal anew(drafts, true);
            INTRAY_TRY(merge(Journal({fs, backup, LogKind::Journal, store.id(), true}, false), store, until, anew));
        }
        // The old spares go last, so that every commit is somewhere at each moment.
        INTRAY_TRY(replace(old, drafts));
        return replace(old.spares(), drafts.spares());
    }();
    (void)removeTree(fs, drafts.directory);
    return done;
}

} // namespace intray
