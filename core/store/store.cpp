#include "store/index_update.h"
#include "store/store_parts.h"

#include "base/errors.h"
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

Store::Store(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Store::~Store() {
    // With `store.sync` off, only a crash may lose anything.
    if (!failed() && !parts_->options.settings.sync && parts_->contents.sync(true))
        (void)parts_->journal.sync();
    if (parts_->index.damaged())
        (void)parts_->index.open(parts_->options.settings, Index::Start::Empty);
}

Result<std::unique_ptr<Store>> Store::open(FileSystem& fs, StoreOptions options, const Task& task) {
    INTRAY_LET(const std::string id, identify(fs, options.settings.directory));
    std::unique_ptr<File> lock;
    if (options.role != StoreRole::Reader) {
        INTRAY_LET(lock, lockStore(fs, options.settings.directory));
    }
    auto parts = std::make_unique<Parts>(fs, std::move(options), id, std::move(lock));
    INTRAY_TRY(parts->load(task));
    // A restore moves this file into place last, and may have been cut short. The logs say all that it does.
    const auto format = parts->checkIdentity();
    parts->hasOldIdentity = !format || *format != formatVersion;
    if (parts->options.role != StoreRole::Reader && (format.is(ErrorKind::NotFound) || format.is(ErrorKind::Damaged)))
        (void)parts->writeIdentity();
    return std::unique_ptr<Store>(new Store(std::move(parts)));
}

Result<> Store::reopen(const StoreSettings& settings) {
    INTRAY_LET(const std::string found, identify(parts_->fs, parts_->directory));
    if (found != id())
        return errorOf(Cause::StoreReplaced, parts_->directory);
    parts_->options.settings = settings;
    return parts_->load({});
}

const std::string& Store::id() const {
    return parts_->id;
}

const History& Store::history() const {
    return parts_->history;
}

Contents& Store::contents() const {
    return parts_->contents;
}

bool Store::failed() const {
    return parts_->failed || parts_->contents.failed() || parts_->index.damaged();
}

JournalEnd Store::end() const {
    const std::lock_guard guard(parts_->headMutex);
    return parts_->head.journal.end;
}

Result<CommitPlace> Store::Parts::placeOf(std::uint64_t sequence) const {
    if (sequence == 0)
        return CommitPlace{};
    INTRAY_LET(const auto place, index.get<CommitPlace>(IndexKey(Space::Commit).number(sequence)));
    if (!place)
        return errorOf(Cause::NoSuchCommit, directory, sequence);
    return *place;
}

Result<JournalEnd> Store::endAt(std::uint64_t sequence) const {
    INTRAY_LET(const CommitPlace place, parts_->placeOf(sequence));
    return place.end;
}

Result<> Store::readCommits(std::uint64_t sequence, const CommitVisitor& visitor) const {
    const CommitPlace last = parts_->currentHead().journal;
    if (sequence == last.end.sequence)
        return {};
    INTRAY_LET(const CommitPlace after, parts_->placeOf(sequence));
    // An index that knows more than the logs would keep the engine from recording again what a damaged commit named.
    const auto onDamage = [&](const std::string& what) {
        if (parts_->noteDamage(what) && parts_->options.role == StoreRole::Owner)
            parts_->index.distrust();
    };
    return parts_->journal.read(
        after, {last.at.log, last.next}, [&](const Commit& commit, const CommitPlace&) { return visitor(commit); },
        onDamage);
}

Result<> Store::Parts::accept(std::span<const Commit> commits) {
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
        INTRAY_TRY(writeIdentity());
    auto written = write(commits);
    failed = !written;
    return written;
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
        return errorOf(Cause::CommitUnreadable, commit.sequence, parts_->directory);
    return parts_->accept({&commit, 1});
}

Result<> Store::append(const std::vector<Commit>& commits) {
    if (std::any_of(commits.begin(), commits.end(), [](const Commit& commit) { return commit.encoded.empty(); }))
        return errorOf(Cause::CommitNotFromJournal);
    return parts_->accept(commits);
}

Result<> Store::syncContent() const {
    INTRAY_TRY(parts_->contents.sync(parts_->options.settings.sync));
    return {};
}

std::vector<std::string> Store::damage() const {
    return parts_->currentHead().damage;
}

Result<std::vector<std::string>> Store::scrub(const Task& task) const {
    std::vector<std::string> found;
    const auto onDamage = [&](const std::string& what) { found.push_back(what); };
    if (const auto identity = parts_->checkIdentity(); !identity)
        onDamage(identity.error().english());
    const ContentUsage usage = contents().usage();
    Progress progress{.total = journalBytes() + usage.diskBytes};
    const auto advance = [&](std::uint64_t bytes) -> Result<bool> {
        progress.done += bytes;
        task.report(progress);
        return task.stopped() ? Result<bool>(cancelled()) : true;
    };
    INTRAY_TRY(parts_->journal.read(
        {}, {UINT64_MAX, 0}, [&](const Commit&, const CommitPlace& at) { return advance(at.next - at.at.offset); },
        onDamage));
    INTRAY_TRY(parts_->journal.checkSpares(onDamage));

    const LogFamily family = parts_->family(LogKind::Content);
    for (const ContentLog& listed : usage.logs) {
        const auto log = RecordLog::open(family, listed.number, Open::Read);
        if (log.is(ErrorKind::NotFound))
            continue; // Dropped meanwhile.
        INTRAY_TRY(log);
        const auto onLogDamage = [&](const std::string& what) {
            parts_->contents.noteDamage(listed.number, what);
            onDamage(what);
        };
        const auto check = [&](Record& record) {
            if (bytesOf(sha256(record.bytes)) != record.key)
                onLogDamage(fmt::format("{} holds other bytes than it should at byte {}", family.pathOf(listed.number),
                                        record.offset));
            return advance(record.next - record.offset);
        };
        INTRAY_TRY((*log)->scan({.visit = check, .onDamage = onLogDamage}));
    }
    return found;
}

Result<> Store::syncLogs() const {
    // A log is synced before the next is begun.
    for (const LogFamily& family : {parts_->family(LogKind::Content), parts_->family(LogKind::Journal)}) {
        INTRAY_LET(const auto numbers, family.numbers());
        if (!numbers.empty())
            INTRAY_TRY(parts_->fs.sync(family.pathOf(numbers.back())));
    }
    return {};
}

std::uint64_t Store::journalBytes() const {
    return parts_->journal.bytes();
}

const Path& Store::indexDirectory() const {
    return parts_->index.directory();
}

Result<> Store::withIndex(const std::function<void(leveldb::DB&)>& use) const {
    return parts_->index.lend(use);
}

} // namespace intray
