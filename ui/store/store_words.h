#pragma once

#include "lsm/activity.h"
#include "lsm/lookup.h"
#include "ui/text/words.h"

namespace intray::ui {

/// LevelDB's notions in the user's language.
class StoreWords {
    Q_DECLARE_TR_FUNCTIONS(StoreWords)

public:
    static QString of(lsm::EditKind kind);
    /// What it did: "4 tables became #12 in L1".
    static QString of(const lsm::Edit& edit);
    static QString of(const lsm::Compaction& compaction);
    static Face of(lsm::Probe::Outcome outcome);
    static QString of(lsm::Codec codec);
    /// "data 212", "filter"
    static QString name(const lsm::Table& table, std::size_t block);
    /// "2.1 KiB at byte 4,096"
    static QString of(lsm::Extent extent);
    /// What such a block is for.
    static QString explain(lsm::BlockKind kind);
    /// "#431, #428", or how many they are when that is more than two.
    static QString tables(const std::vector<std::uint64_t>& numbers);
};

} // namespace intray::ui
