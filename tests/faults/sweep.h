#pragma once

#include "tests/faults/trial.h"

namespace intray::test {

/// Runs one trial of some subject, such as a workload, made from a seed.
using Subject = std::function<Verdict(unsigned seed, const Trial&)>;

struct SweepTotals {
    std::uint64_t points = 0; ///< Operations at which a fault was injected.
    std::uint64_t trials = 0;
    std::uint64_t failedTrials = 0;
    Findings findings; ///< Its lines name the first few trials that failed.

    void add(const SweepTotals& more);
    std::string summary() const;
};

struct Sweep {
    unsigned seed = 1;
    /// 1 tries every kind of fault at every point; n tries about one in n of those pairs, drawn from the seed.
    unsigned oneIn = 1;
    Flaw flaw = Flaw::None;

    SweepTotals run(const Subject& subject) const;
};

/// The seeds that INTRAY_SWEEP names, as "8" for the first eight or as "21-40"; none if it is not set.
std::vector<unsigned> sweptSeeds();

/// Runs the trial that a sweep named, "SEED/POINT/FAULT", and prints all that it does.
SweepTotals replay(const Subject& subject, const std::string& trialName);

} // namespace intray::test
