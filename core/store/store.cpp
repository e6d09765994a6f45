#include "store/store.h"

#include "base/errors.h"
#include "store/indexed_logs.h"
#include "store/store_directory.h"

#include <fmt/format.h>

namespace intray {
namespace {

Result<std::unique_ptr<File>> lockStore(FileSystem& fs, const Path& directory) {
    INTRAY_LET(auto file, fs.open(join(directory, "lock"), Open::CreateOrOpen, 0600));
    const auto locked = file->lock();
    if (locked.is(ErrorKind::Busy))
        return errorOf(Cause::StoreLocked, directory);
    INTRAY_TRY(locked);
    return file;
}

} // namespace

Store::Store(std::unique_ptr<IndexedLogs> logs) : logs_(std::move(logs)) {}

Store::~Store() {
    // With `store.sync` off, only a crash may lose anything.
    if (!failed() && !logs_->options.settings.sync && logs_->contents.sync(true))
        (void)logs_->journal.sync();
    if (logs_->index.damaged())
        (void)logs_->index.open(logs_->options.settings, Index::Start::Empty);
}

Result<std::unique_ptr<Store>> Store::open(FileSystem& fs, StoreOptions options, const Task& task) {
    INTRAY_LET(const std::string id, identifyStore(fs, options.settings.directory));
    std::unique_ptr<File> lock;
    if (options.role != StoreRole::Reader) {
        INTRAY_LET(lock, lockStore(fs, options.settings.directory));
    }
    auto logs = std::make_unique<IndexedLogs>(fs, std::move(options), id, std::move(lock));
    INTRAY_TRY(logs->load(task));
    // A restore moves this file into place last, and may have been cut short. The logs say all that it does.
    const auto format = formatOfStore(fs, logs->directory, id);
    logs->hasOldIdentity = !format || *format != formatVersion;
    if (logs->options.role != StoreRole::Reader && (format.is(ErrorKind::NotFound) || format.is(ErrorKind::Damaged)))
        (void)logs->updateIdentity();
    return std::unique_ptr<Store>(new Store(std::move(logs)));
}

Result<> Store::reopen(const StoreSettings& settings) {
    INTRAY_LET(const std::string found, identifyStore(logs_->fs, logs_->directory));
    if (found != id())
        return errorOf(Cause::StoreReplaced, logs_->directory);
    logs_->options.settings = settings;
    return logs_->load({});
}

const std::string& Store::id() const {
    return logs_->id;
}

const History& Store::history() const {
    return logs_->history;
}

Contents& Store::contents() const {
    return logs_->contents;
}

bool Store::failed() const {
    return logs_->failed || logs_->contents.logs().failed() || logs_->index.damaged();
}

JournalEnd Store::end() const {
    const std::lock_guard guard(logs_->headMutex);
    return logs_->head.journal.end;
}

Result<JournalEnd> Store::endAt(std::uint64_t sequence) const {
    INTRAY_LET(const CommitPlace place, logs_->placeOf(sequence));
    return place.end;
}

Result<> Store::readCommits(std::uint64_t sequence, const CommitVisitor& visitor) const {
    const CommitPlace last = logs_->currentHead().journal;
    if (sequence == last.end.sequence)
        return {};
    INTRAY_LET(const CommitPlace after, logs_->placeOf(sequence));
    // An index that knows more than the logs would keep the engine from recording again what a damaged commit named.
    const auto onDamage = [&](const std::string& what) {
        if (logs_->noteDamage(what) && logs_->options.role == StoreRole::Owner)
            logs_->index.distrust();
    };
    return logs_->journal.read(
        after, {last.at.log, last.next}, [&](const Commit& commit, const CommitPlace&) { return visitor(commit); },
        onDamage);
}

Result<> Store::commit(Commit& commit) {
    const JournalEnd before = end();
    commit.sequence = before.sequence + 1;
    commit.previous = before.checksum;
    if (commit.times == EngineTimes{})
        commit.times = before.times;
    commit.encoded.clear();
    Encoder encoder(commit.encoded);
    encoder.put(commit);
    if (!encoder.sound())
        return errorOf(Cause::CommitUnreadable, commit.sequence, logs_->directory);
    return logs_->accept({&commit, 1});
}

Result<> Store::append(const std::vector<Commit>& commits) {
    if (std::any_of(commits.begin(), commits.end(), [](const Commit& commit) { return commit.encoded.empty(); }))
        return errorOf(Cause::CommitNotFromJournal);
    return logs_->accept(commits);
}

Result<> Store::syncContent() const {
    INTRAY_TRY(logs_->contents.sync(logs_->options.settings.sync));
    return {};
}

std::vector<std::string> Store::damage() const {
    return logs_->currentHead().damage;
}

Result<std::vector<std::string>> Store::scrub(const Task& task) const {
    std::vector<std::string> found;
    const auto onDamage = [&](const std::string& what) { found.push_back(what); };
    if (const auto identity = formatOfStore(logs_->fs, logs_->directory, id()); !identity)
        onDamage(identity.error().english());
    const ContentUsage usage = contents().usage();
    Progress progress{.total = journalBytes() + usage.diskBytes};
    const auto advance = [&](std::uint64_t bytes) -> Result<bool> {
        progress.done += bytes;
        task.report(progress);
        return task.stopped() ? Result<bool>(cancelled()) : true;
    };
    INTRAY_TRY(logs_->journal.read(
        {}, {UINT64_MAX, 0}, [&](const Commit&, const CommitPlace& at) { return advance(at.next - at.at.offset); },
        onDamage));
    INTRAY_TRY(logs_->journal.checkSpares(onDamage));

    const LogFamily family = logs_->family(LogKind::Content);
    for (const ContentLog& listed : usage.logs) {
        const auto log = RecordLog::open(family, listed.number, Open::Read);
        if (log.is(ErrorKind::NotFound))
            continue; // Dropped meanwhile.
        INTRAY_TRY(log);
        const auto onLogDamage = [&](const std::string& what) {
            logs_->contents.logs().noteDamage(listed.number, what);
            onDamage(what);
        };
        const auto check = [&](Record& record) {
            if (bytesOf(sha256(record.bytes)) != record.key)
                onLogDamage(fmt::format("{} holds other bytes than it should at byte {}", family.pathOf(listed.number),
                                        record.offset));
            return advance(record.next - record.offset);
        };
        INTRAY_TRY((*log)->reader().scan({.visit = check, .onDamage = onLogDamage}));
    }
    return found;
}

Result<> Store::syncLogs() const {
    // A log is synced before the next is begun.
    for (const LogFamily& family : {logs_->family(LogKind::Content), logs_->family(LogKind::Journal)}) {
        INTRAY_LET(const auto numbers, family.numbers());
        if (!numbers.empty())
            INTRAY_TRY(logs_->fs.sync(family.pathOf(numbers.back())));
    }
    return {};
}

std::uint64_t Store::journalBytes() const {
    return logs_->journal.bytes();
}

const Path& Store::indexDirectory() const {
    return logs_->index.directory();
}

Result<> Store::withIndex(const std::function<void(leveldb::DB&)>& use) const {
    return logs_->index.lend(use);
}

} // namespace intray
