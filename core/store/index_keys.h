#pragma once

#include "store/commit.h"
#include "store/log_family.h"

namespace intray {

/// The first byte of a key of the index. Numbers in keys are eight bytes, big-endian, so that they sort.
///
/// The entries born in one lane (a folder's listed or its unlisted entries) at one tick are a *cohort*. A cohort with
/// someone left is in `Living`. Once all have died, its span of ticks goes into an interval tree, filed under its
/// *fork*: the tick in the span with the most trailing zeros. The cohorts at any tick lie under a logarithmic number
/// of forks, each of which lists them by start and by end, so a past tick is read with no replay and no waste.
enum class Space : char {
    Blob = 'b',      ///< hash → BlobPlace
    Commit = 'c',    ///< sequence → CommitPlace
    Deaths = 'd',    ///< lane, born, died → the cohort's Deaths at that tick
    Entries = 'e',   ///< lane, born, block → `entriesPerBlock` of the cohort's entries
    Failed = 'f',    ///< job
    Head = 'h',      ///< → IndexHead
    Job = 'j',       ///< job → Job
    Living = 'l',    ///< lane, ~born → how many of the cohort are left
    Mark = 'm',      ///< tick, kind → Mark
    Name = 'n',      ///< folded name, NUL, job
    OpenLoss = 'o',  ///< tick → Loss
    Resting = 'p',   ///< folder, path → the Entry that is there now
    Queue = 'q',     ///< job, until it ends
    Roots = 'r',     ///< → Roots
    SpanStart = 's', ///< lane, fork, ~born
    Tick = 't',      ///< tick → TickSummary
    SpanEnd = 'u',   ///< lane, fork, last tick, born
    Damage = 'w',    ///< content log → the first damage that was found in it
    Loose = 'x',     ///< folder, path → the Entry of a loose file
};

/// Changing the keys needs no migration: an index of another version is rebuilt.
inline constexpr std::uint32_t indexVersion = 1;
inline constexpr std::uint32_t entriesPerBlock = 32;

using Lane = std::uint8_t;
inline constexpr Lane laneCount = 2 * allFolders.size();

constexpr Lane laneOf(Folder folder, bool listed) {
    return static_cast<Lane>(2 * indexOf(folder) + (listed ? 0 : 1));
}

struct BlobPlace {
    LogPosition at;
    std::uint64_t size = 0; ///< Of the whole record.

    INTRAY_FIELDS(at, size)
    bool operator==(const BlobPlace&) const = default;
};

struct CommitPlace {
    JournalEnd end;
    LogPosition at;
    std::uint64_t next = 0;

    INTRAY_FIELDS(end, at, next)
};

struct Death {
    std::uint32_t number = 0;
    Fate fate = Fate::Here;

    INTRAY_FIELDS(number, fate)
};

/// How far the index has read the logs. It is written with every change, so it is never ahead of them or behind.
struct IndexHead {
    std::uint32_t version = indexVersion;
    std::string storeId;
    bool withHistory = true;
    CommitPlace journal;
    LogPosition content;
    std::vector<std::string> damage;
    bool durable = false; ///< The journal was synced up to there, so no power cut can have taken any of it.

    INTRAY_FIELDS(version, storeId, withHistory, journal, content, damage, durable)
};

class IndexKey {
public:
    explicit IndexKey(Space space) : bytes_(1, static_cast<char>(space)) {}

    IndexKey&& byte(std::uint8_t value) && {
        bytes_.push_back(static_cast<char>(value));
        return std::move(*this);
    }
    IndexKey&& number(std::uint64_t value) && {
        for (int shift = 56; shift >= 0; shift -= 8)
            bytes_.push_back(static_cast<char>(value >> shift));
        return std::move(*this);
    }
    IndexKey&& text(std::string_view value) && {
        bytes_ += value;
        return std::move(*this);
    }
    operator std::string_view() const { return bytes_; }
    std::string str() && { return std::move(bytes_); }

private:
    std::string bytes_;
};

/// The number at a byte offset of a key; 0 if the key is shorter.
std::uint64_t numberAt(std::string_view key, std::size_t offset);
/// The number that a key ends in.
std::uint64_t lastNumber(std::string_view key);

std::string restingKey(Folder folder, std::string_view path);
std::string looseKey(Folder folder, std::string_view path);
/// A name as it is searched: composed, and in one letter case.
std::string foldName(std::string_view name);
/// The fork of the span of ticks from `first` to `last`.
Tick forkOf(Tick first, Tick last);

/// Keys that are never deleted, before and after the spaces that are full of tombstones. LevelDB steps over tombstones
/// until it meets a live key, so without these a read in one space would pay for the next.
std::vector<std::string> fenceKeys();

} // namespace intray
