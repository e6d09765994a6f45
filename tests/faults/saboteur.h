#pragma once

#include "tests/disk/simulated_disk.h"

#include <set>
#include <thread>

namespace intray::test {

struct Fault {
    enum class Kind : std::uint8_t { Kill, PowerCut, DiskFull, IoError };

    Kind kind = Kind::Kill;
    /// How many operations go well first: from the start, or from the fault before.
    std::uint64_t after = 0;
    Tail trees = Tail::Nothing;
    Tail stores = Tail::Nothing;
};

/// A mistake that the disk makes on the product's behalf, to show that the sweep would catch it.
enum class Flaw : std::uint8_t {
    None,
    NoResultSync,       ///< Hidden results are not synced.
    PublishBeforeCommit ///< The journal's sync is put off until the renames that follow it are done.
};

/// Counts what the product does to a disk, and injects faults as planned.
class Saboteur {
public:
    /// With `trace` it prints each operation.
    Saboteur(SimulatedDisk& disk, std::vector<Fault> plan, Flaw flaw, bool trace);

    /// Does work of the product's, which is all that is counted and harmed.
    void during(const std::function<void()>& work);
    /// Ends a process as a kill does: nothing that `work` does reaches the disk.
    void silence(const std::function<void()>& work);
    /// Takes from each file system what the fault says. Stores lie in "/stores".
    void cutPower(const Fault& cut, unsigned seed);
    /// Lets time pass: a full disk gets room again after a few rounds.
    void endRound();
    std::uint64_t operations() const { return operations_; }
    std::uint64_t failures() const { return failures_; }
    bool diskIsFull() const { return fullDevice_.has_value(); }

    /// The crash that the product has died of, if any. None of its operations has had an effect since.
    const std::optional<Fault>& crash() const { return crash_; }
    /// Lets the next process live.
    void revive() { crash_.reset(); }
    /// No more faults come.
    void retire() { plan_.clear(); }

private:
    Ruling rule(const Operation& operation);
    Ruling strike(const Fault& fault, const Operation& operation);
    Ruling withFlaw(const Operation& operation);

    SimulatedDisk& disk_;
    std::vector<Fault> plan_;
    Flaw flaw_;
    bool trace_;
    std::thread::id thread_ = std::this_thread::get_id();
    std::uint64_t operations_ = 0;
    std::uint64_t failures_ = 0;
    std::optional<Fault> crash_;
    std::optional<std::uint64_t> fullDevice_;
    int fullRounds_ = 0;
    Path owedSync_;
};

} // namespace intray::test
