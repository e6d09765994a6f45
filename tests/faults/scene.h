#pragma once

#include "settings/setting_edit.h"
#include "tests/faults/ledger.h"
#include "tests/faults/station.h"
#include "tests/faults/trial.h"

#include <random>

namespace intray::test {

/// The machine on which a story plays: a disk with its quirks, a clock, one watched folder, and the ledger that judges
/// it. Whatever the product does goes through `product`.
class Scene {
public:
    /// The seed chooses the machine.
    Scene(unsigned seed, const Trial& trial);

    /// Lets the product work, with the trial's faults. After a crash it is ready to start again. Returns whether it
    /// lived.
    bool product(const std::function<void()>& work, bool judged = true);
    /// What people do is durable at once.
    void people(const std::function<void()>& work);
    /// One turn. Returns whether more is due at once.
    bool turn(bool judged = true);
    /// Turns until the folder has been idle for so long that all in it is quiet; false if that never comes.
    bool settle();
    /// Stops the product, cleanly or not, and lets `meanwhile` happen before its next start.
    void restart(bool cleanly, const std::function<void()>& meanwhile = {});
    /// Between two turns. The ledger makes no allowance for it.
    void cutPower();
    /// Saves an edit, unless the settings refuse it.
    void edit(const SettingEdit& edit);
    /// Repeats a restore until it has ended well, as its messages say to.
    void restore(std::optional<Tick> at, bool whole);

    const Settings& settings() const { return station.settings(); }
    Path path(Folder folder, std::string_view relative = {}) const;
    /// Whether a number below `count` is 0.
    bool oneIn(unsigned count) { return random() % count == 0; }
    template <class Range>
    auto anyOf(const Range& range) {
        return *std::next(std::begin(range), static_cast<std::ptrdiff_t>(random() % std::size(range)));
    }
    void note(const std::string& what) const;

    const Trial& trial;
    Verdict verdict;
    std::mt19937 random;
    ManualClock clock;
    SimulatedDisk disk{clock};
    Saboteur saboteur;
    Station station;
    Ledger ledger;
    bool clockWasWrong = false;
    bool storeWasDamaged = false;
    bool backupIsDamaged = false;

private:
    std::string text_;
    bool syncWasOff_ = false;
    std::uint64_t recoveredFrom_ = 0; ///< The count of faults when the engine last worked well.
    unsigned cuts_ = 0;
};

} // namespace intray::test
