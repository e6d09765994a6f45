#include "store/journal.h"

#include "store/index_update.h"

#include <fmt/format.h>

namespace intray {
namespace {

/// Small enough for any file system that a backup may lie on.
constexpr std::uint64_t logSize = 256 * MiB;

Result<std::uint64_t> endOf(const RecordLog& log, std::uint64_t seen) {
    return log.reader().scan({.from = log.reader().surelyBefore(seen),
                              .depth = RecordReader::Depth::Headers,
                              .visit = [](Record&) { return Result<bool>(true); }});
}

} // namespace

JournalEnd endAfter(const Commit& commit, const JournalEnd& before) {
    return {commit.sequence, checksum(commit.encoded), commit.tick ? commit.tick->tick : before.tick, commit.time,
            commit.times,    commit.isBare()};
}

Result<bool> Journal::holds(const CommitPlace& place) const {
    if (place.end.sequence == 0)
        return true;
    const auto log = RecordLog::open(family_, place.at.log, Open::Read);
    if (!log)
        return log.is(ErrorKind::NotFound) ? Result<bool>(false) : log.error();
    const auto record = (*log)->reader().read(place.at.offset);
    if (!record)
        return record.is(ErrorKind::Damaged) ? Result<bool>(false) : record.error();
    INTRAY_LET(const std::uint64_t end, endOf(**log, place.next));
    return checksum(record->bytes) == place.end.checksum && end >= place.next;
}

Result<bool> Journal::isBlank() const {
    INTRAY_LET(const auto numbers, family_.numbers());
    if (numbers.size() != 1)
        return numbers.empty();
    INTRAY_LET(const auto log, RecordLog::open(family_, numbers.front(), Open::Read));
    bool blank = log->storeId().empty();
    if (blank)
        INTRAY_TRY(log->reader().scan({.visit = [&](Record&) { return Result<bool>(blank = false); }}));
    return blank;
}

Result<> Journal::read(const CommitPlace& after, LogPosition until, const Visitor& visit,
                       const OnDamage& onDamage) const {
    INTRAY_LET(const auto numbers, family_.numbers());
    JournalEnd end = after.end;
    bool more = true;
    for (const std::uint64_t number : numbers) {
        if (number < after.at.log || number > until.log || !more)
            continue;
        const auto take = [&](Record& record) -> Result<bool> {
            auto commit = decode<Commit>(record.bytes);
            const bool follows = commit && commit->sequence == end.sequence + 1;
            if (!commit || !isWellFormed(*commit, end) || (follows && commit->previous != end.checksum)) {
                onDamage(fmt::format("{} has a wrong commit at byte {}", family_.pathOf(number), record.offset));
                return true;
            }
            if (!follows)
                onDamage(fmt::format("the journal in {} lacks commits {} to {}, after T{}", family_.directory,
                                     end.sequence + 1, commit->sequence - 1, end.tick));
            commit->encoded = std::move(record.bytes);
            end = endAfter(*commit, end);
            INTRAY_LET(more, visit(*commit, {end, {number, record.offset}, record.next}));
            return more;
        };
        INTRAY_LET(const auto log, RecordLog::open(family_, number, Open::Read));
        if (family_.salvaging && !family_.fs.stat(family_.pathOf(number)))
            onDamage(fmt::format("{} is missing; its spare was read", family_.pathOf(number)));
        INTRAY_TRY(log->reader().scan({.from = number == after.at.log ? after.next : RecordLog::firstOffset,
                                       .until = number == until.log ? until.offset : UINT64_MAX,
                                       .visit = take,
                                       .onDamage = onDamage}));
    }
    return {};
}

Result<> Journal::resume(const CommitPlace& last) {
    last_.reset();
    spare_.reset();
    INTRAY_LET(const auto numbers, family_.numbers());
    // It is made before any content, so content with no journal is always damage.
    if (numbers.empty() && !spared_) {
        INTRAY_LET(last_, RecordLog::create(family_, 1, 0));
    }
    if (numbers.empty())
        return {};
    INTRAY_LET(auto log, RecordLog::open(family_, numbers.back(), Open::Write));
    INTRAY_LET(const std::uint64_t end, endOf(*log, last.at.log == log->number() ? last.next : RecordLog::firstOffset));
    INTRAY_TRY(log->resume(end, 0));
    last_ = std::move(log);
    return {};
}

Result<CommitPlace> Journal::append(const Commit& commit, const JournalEnd& before) {
    if (!last_ || last_->end() >= logSize) {
        INTRAY_TRY(sync());
        if (last_)
            INTRAY_TRY(last_->seal());
        spare_.reset();
        INTRAY_LET(last_, RecordLog::create(family_, last_ ? last_->number() + 1 : 1, 0));
    }
    INTRAY_LET(const std::uint64_t offset, last_->append({}, PackedRecord(commit.encoded, Compression::Snappy)));
    return CommitPlace{endAfter(commit, before), {last_->number(), offset}, last_->end()};
}

Result<> Journal::sync() {
    if (!last_)
        return {};
    INTRAY_TRY(last_->sync());
    if (spared_ && !spare_) {
        auto spare = RecordLog::open(family_.spares(), last_->number(), Open::Write);
        INTRAY_LET(spare_,
                   spare.is(ErrorKind::NotFound) ? RecordLog::create(family_.spares(), last_->number(), 0) : spare);
    }
    return spare_ ? spare_->follow(*last_) : Result<>();
}

Result<> Journal::checkSpares(const OnDamage& onDamage) const {
    INTRAY_LET(const auto numbers, family_.spares().numbers());
    for (const std::uint64_t number : numbers) {
        INTRAY_LET(const auto spare, RecordLog::open(family_.spares(), number, Open::Read));
        INTRAY_TRY(spare->reader().scan({.visit = [](Record&) { return Result<bool>(true); }, .onDamage = onDamage}));
    }
    return {};
}

std::uint64_t Journal::bytes() const {
    return family_.bytes();
}

} // namespace intray
