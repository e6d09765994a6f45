#pragma once

#include "engine/env.h"
#include "engine/trouble.h"
#include "process/processor.h"
#include "settings/hours.h"
#include "settings/name_filter.h"
#include "settings/settings.h"

namespace intray {

/// Settings made ready for use. An edit makes a new policy, and an attempt keeps the one that it began with.
struct Policy {
    Settings settings;
    NameFilter filter;
    Hours hours;
    std::shared_ptr<Processor> processor;

    static Result<std::shared_ptr<const Policy>> make(const EngineEnv& env, const Settings& settings);

    /// Why no file can be processed now, if none can.
    Trouble checkProcessor() const;
    bool mirrors() const { return settings.subfolders == Subfolders::Mirror; }
    /// Whether each job waits its turn for a core. A plain copy needs none.
    bool takesTurns() const { return settings.sharesCores && settings.processor != ProcessorKind::Copy; }
    bool isStrict() const { return !settings.backup.to.empty() && settings.backup.mode == BackupMode::Strict; }
    bool keepsSource(bool failed) const { return failed ? settings.preserveOnFailure : settings.preserve; }
    /// A larger file is hashed, but not stored.
    std::uint64_t largestStored() const { return settings.store.usageLimit / 4; }
};

using SharedPolicy = std::shared_ptr<const Policy>;

} // namespace intray
