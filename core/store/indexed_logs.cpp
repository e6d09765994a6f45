#include "store/indexed_logs.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/log.h"
#include "store/index_update.h"
#include "store/store_directory.h"

#include <fmt/format.h>

namespace intray {
namespace {

constexpr std::size_t mostDamageNoted = 200;

ContentLogs::Use useFor(StoreRole role) {
    if (role == StoreRole::Owner)
        return ContentLogs::Use::Limited;
    return role == StoreRole::Replica ? ContentLogs::Use::Unlimited : ContentLogs::Use::ReadOnly;
}

} // namespace

IndexedLogs::IndexedLogs(FileSystem& files, StoreOptions chosen, const std::string& storeId,
                         std::unique_ptr<File> storeLock)
    : fs(files), options(std::move(chosen)), directory(options.settings.directory), id(storeId),
      lock(std::move(storeLock)),
      index(fs, options.indexDirectory.empty() ? join(directory, "index") : options.indexDirectory, options.adaptIndex),
      history(index), journal(family(LogKind::Journal), options.role == StoreRole::Replica),
      contents(family(LogKind::Content), index, useFor(options.role)) {}

bool IndexedLogs::noteDamage(const std::string& what) {
    const std::lock_guard guard(headMutex);
    if (damage.size() >= mostDamageNoted || std::ranges::count(damage, what) > 0)
        return false;
    damage.push_back(what);
    logWarning(what);
    return true;
}

IndexHead IndexedLogs::currentHead() const {
    const std::lock_guard guard(headMutex);
    IndexHead current = head;
    current.damage = damage;
    return current;
}

Result<> IndexedLogs::record(const Commit& commit, const CommitPlace& place, IndexHead& next, Batch& batch) {
    if (next.withHistory)
        INTRAY_TRY(indexCommit(index, commit, batch));
    next.journal = place;
    batch.put(IndexKey(Space::Commit).number(commit.sequence), place);
    batch.put(IndexKey(Space::Head), next);
    return index.write(batch);
}

Result<> IndexedLogs::checkJournal(const std::optional<IndexHead>& indexed, bool hasIndexed) {
    const Path log = family(LogKind::Journal).pathOf(indexed ? indexed->journal.at.log : 1);
    INTRAY_LET(const bool blank, journal.isBlank());
    const bool missing = fs.stat(log).is(ErrorKind::NotFound);
    if (blank && (indexed ? !hasIndexed : family(LogKind::Content).bytes() > 0))
        return missing ? errorOf(Cause::JournalMissing, log) : errorOf(Cause::JournalEmpty, log);
    // A power cut may take a tail that was not synced from under the index, but nothing else.
    if (!hasIndexed && (missing || indexed->durable))
        noteDamage(fmt::format("{} {}, and with it history up to T{}", log, missing ? "is missing" : "has lost its end",
                               indexed->journal.end.tick));
    return {};
}

Result<bool> IndexedLogs::loadFrom(Index::Start start, const Task& task) {
    INTRAY_TRY(index.open(options.settings, start));
    INTRAY_LET(const auto stored, index.get<IndexHead>(IndexKey(Space::Head)));
    const IndexHead blank{.storeId = id, .withHistory = options.role != StoreRole::Replica};
    IndexHead next = stored.value_or(blank);
    INTRAY_LET(const bool hasIndexed, journal.holds(next.journal));
    if (options.role == StoreRole::Owner && next.storeId == id)
        INTRAY_TRY(checkJournal(stored, hasIndexed));
    if (!hasIndexed || next.version != blank.version || next.storeId != id || next.withHistory != blank.withHistory)
        return false;
    Batch batch;
    if (!stored) {
        if (Index::Cursor(index).seek({}, {}))
            return false;
        for (const std::string& key : fenceKeys())
            batch.mark(key);
        batch.put(IndexKey(Space::Head), next);
        INTRAY_TRY(index.write(batch));
    }
    for (const std::string& what : next.damage)
        noteDamage(what);
    next.damage = currentHead().damage;

    // The journal comes first: a backup may be growing, and all that a commit names was written before it.
    const auto onDamage = [&](const std::string& what) {
        noteDamage(what);
        next.damage = currentHead().damage;
    };
    const auto replay = [&](const Commit& commit, const CommitPlace& place) -> Result<bool> {
        if (task.stopped())
            return cancelled();
        task.report({.done = place.end.tick});
        next.durable = false;
        INTRAY_TRY(record(commit, place, next, batch));
        return true;
    };
    INTRAY_TRY(journal.read(CommitPlace(next.journal), {UINT64_MAX, 0}, replay, onDamage));
    if (options.beforeWriting)
        INTRAY_TRY(options.beforeWriting(next.journal.end));
    if (options.role != StoreRole::Reader)
        INTRAY_TRY(journal.resume(next.journal));
    INTRAY_LET(const auto contentEnd, contents.load(options.settings, next.content));
    if (!contentEnd)
        return false;
    if (options.role == StoreRole::Reader)
        std::ranges::for_each(contents.damage(), onDamage);
    if (*contentEnd != next.content || !next.damage.empty()) {
        next.content = *contentEnd;
        batch.put(IndexKey(Space::Head), next);
        INTRAY_TRY(index.write(batch));
    }
    const std::lock_guard guard(headMutex);
    head = next;
    return true;
}

Result<> IndexedLogs::load(const Task& task) {
    failed = true;
    if (!options.indexDirectory.empty())
        INTRAY_TRY(makeDirectories(fs, options.indexDirectory, 0700));
    auto loaded = index.damaged() ? Result<bool>(false) : loadFrom(Index::Start::AsItIs, task);
    if (loaded ? !*loaded : index.damaged()) {
        logInfo(fmt::format("rebuilding the index in {}", index.directory()));
        loaded = loadFrom(Index::Start::Empty, task);
    }
    index.publish();
    INTRAY_TRY(loaded);
    failed = !*loaded;
    if (failed)
        return errorOf(Cause::LogsKeepChanging, directory);
    return {};
}

Result<> IndexedLogs::write(std::span<const Commit> commits) {
    INTRAY_LET(const ContentLogs::Written synced, contents.sync(options.settings.sync));
    IndexHead next = currentHead();
    std::vector<CommitPlace> places;
    for (const Commit& commit : commits) {
        INTRAY_LET(const auto place, journal.append(commit, places.empty() ? next.journal.end : places.back().end));
        places.push_back(place);
    }
    if (options.settings.sync)
        INTRAY_TRY(journal.sync());

    Batch batch;
    for (const auto& [hash, place] : synced.blobs)
        batch.put(IndexKey(Space::Blob).text(bytesOf(hash)), place);
    next.content = synced.end;
    next.durable = options.settings.sync;
    for (std::size_t n = 0; n < commits.size(); ++n)
        INTRAY_TRY(record(commits[n], places[n], next, batch));
    if (commits.empty()) {
        batch.put(IndexKey(Space::Head), next);
        INTRAY_TRY(index.write(batch));
    }
    contents.indexed(synced);
    const std::lock_guard guard(headMutex);
    head = next;
    return {};
}

Result<CommitPlace> IndexedLogs::placeOf(std::uint64_t sequence) const {
    if (sequence == 0)
        return CommitPlace{};
    INTRAY_LET(const auto place, index.get<CommitPlace>(IndexKey(Space::Commit).number(sequence)));
    if (!place)
        return errorOf(Cause::NoSuchCommit, directory, sequence);
    return *place;
}

Result<> IndexedLogs::accept(std::span<const Commit> commits) {
    if (failed || options.role == StoreRole::Reader)
        return errorOf(Cause::StoreTakesNoWrites, directory);
    JournalEnd end = currentHead().journal.end;
    for (const Commit& commit : commits) {
        // A gap is where the other journal is damaged. It is copied as it is, and reported by whoever reads it.
        if (!isWellFormed(commit, end) || (commit.sequence == end.sequence + 1 && commit.previous != end.checksum))
            return errorOf(Cause::CommitOutOfOrder, commit.sequence, directory);
        end = endAfter(commit, end);
    }
    // An older Intray would take these commits for damage, so it is told first that the store is not for it.
    if (hasOldIdentity)
        INTRAY_TRY(updateIdentity());
    auto written = write(commits);
    failed = !written;
    return written;
}

Result<> IndexedLogs::updateIdentity() {
    INTRAY_TRY(writeIdentity(fs, directory, id));
    hasOldIdentity = false;
    return {};
}

} // namespace intray
