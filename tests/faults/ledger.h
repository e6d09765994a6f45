#pragma once

#include "backup/reports.h"
#include "store/store.h"
#include "tests/faults/model.h"

namespace intray::test {

/// Keeps account of every file in a story, by its bytes, and knows nothing of the engine. It is told who has just had
/// the disk, compares the tree with what it was, and judges the difference.
class Ledger {
public:
    /// `settings` are those in force at each call. Results may also go to `nextInput`.
    Ledger(FileSystem& fs, const Clock& clock, const Settings& settings, Path nextInput, Findings& findings)
        : fs_(fs), clock_(clock), settings_(settings), nextInput_(std::move(nextInput)), findings_(findings) {}

    /// Bytes for a new source, which no other file has.
    std::string newSource(std::size_t size);
    /// Each copy of a source that a person puts in `input` may give its results once.
    void given(const Files& source);
    void processed(const Files& source);
    /// Something gave each job a reason to run again: a retry, a stop, a fault.
    void disturbed() { ++disturbances_; }
    /// Each source so far may come once more. History cannot tell a retry that was cut short from a new file, nor after
    /// a fault a source that someone has taken from `input` from one that was lost from `stage`.
    void mayDouble();
    /// The time since `stoppedAt` has passed with no engine. With a wrong clock, it may have looked like any time.
    void restarted(Millis stoppedAt, bool clockWasWrong);
    /// A byte of this content was damaged where it is stored.
    void damaged(const std::string& bytes);
    /// Whether stored content may be unsound: it was damaged, and the tree has gained no sound copy since.
    bool mayBeDamaged(const std::string& bytes) const;

    /// People may do as they like.
    void afterPeople(bool beforeRecovery);
    /// Nothing goes unless today's settings ask for it, and no result comes more often than its source was given.
    /// `store` may be null.
    void afterProduct(const Store* store);
    /// A power cut may undo what was not synced.
    void afterPowerCut();
    /// What a restore lists may come again, and so may what had been removed. With `whole`, all else must be back.
    void afterRestore(const RestoreReport& report, const Store* store, bool whole);
    /// A source that was kept in history only comes back with its retry.
    void afterRetry(const Store* store);
    /// Once all work is done, each source lies at rest, once, and has given its result.
    void checkSettled();

private:
    using Census = std::map<std::string, int, std::less<>>;

    struct Account {
        int owed = 0;      ///< The copies that must be in the tree.
        int allowed = 0;   ///< Of a source: how often it may be processed.
        int published = 0; ///< Of a result.
        int removed = 0;   ///< Copies that a setting removed.
        int runs = 0;
        int spare = 0;
        int checkedBeforeDamage = 0; ///< Copies whose jobs may have read the stored one while it was still sound.
        bool wasPublished = false;   ///< Even if a power cut has hidden it again.
        Millis since = 0; ///< When the source was first given, in the most time that the product can have witnessed.
        std::optional<int> copiesWhenDamaged;
    };

    Census census(bool hiddenToo = false) const;
    Account& sourceOf(const std::string& bytes);
    bool mayRemove(const std::string& bytes, const Store* store);
    Millis witnessed() const { return clock_.steady() + credit_; }

    FileSystem& fs_;
    const Clock& clock_;
    const Settings& settings_;
    const Path nextInput_;
    Findings& findings_;
    std::map<std::string, Account, std::less<>> accounts_;
    Census seen_;
    int sources_ = 0;
    int disturbances_ = 0;
    Millis credit_ = 0;
};

bool isNote(std::string_view bytes);

} // namespace intray::test
