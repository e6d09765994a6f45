#include "tests/faults/trial.h"

#include "base/files.h"
#include "store/store_directory.h"
#include "store/tree.h"
#include "tests/faults/audit.h"
#include "tests/faults/scripted_processor.h"
#include "tests/faults/station.h"
#include "tests/faults/users.h"

#include <cerrno>
#include <cstring>
#include <deque>
#include <fmt/format.h>

namespace intray::test {
namespace {

class Run {
public:
    Run(const Workload& workload, const Trial& trial)
        : workload_(workload), trial_(trial), saboteur_(disk_, trial.faults, trial.flaw, trial.trace),
          model_(disk_, workload, verdict_.findings), users_(disk_, workload, model_) {
        for (const Path& mount : workload.mounts) {
            must(makeDirectories(disk_, Path(parentOf(mount))));
            disk_.mount(mount);
        }
        for (const Settings& folder : workload.folders) {
            must(createStore(disk_, folder.store.directory, folder.name));
            must(createTree(disk_, folder.path, folder.name));
            const bool scripted = workload.scripted && stations_.empty();
            stations_.emplace_back(disk_, clock_, folder, scripted ? scriptedProcessor(disk_) : nullptr);
        }
    }

    Verdict play() {
        const bool settled = settle();
        verdict_.points = saboteur_.operations();
        saboteur_.retire();
        check(settled);
        if (!verdict_.findings.lines.empty())
            return verdict_;

        // What the engine has called done must not hang on anything that is only in the cache.
        note("a last power cut");
        stopAll();
        cutPower({.trees = Tail::Nothing, .stores = Tail::Nothing});
        check(settle());
        for (Station& station : stations_)
            if (const Store* store = station.store()) {
                auditStore(disk_, *store, station.settings(), {.contentAges = workload_.contentAges},
                           verdict_.findings);
                auditJobs(store->history(), station.settings(), workload_.retriedByHand, verdict_.findings);
            }
        checkBackups();
        return verdict_;
    }

private:
    /// Plays rounds until the users are done and each engine has since polled and been idle; false if that never comes.
    bool settle() {
        constexpr int mostRounds = 200;
        std::set<const Station*> idle;
        Millis calmSince = clock_.steady();
        for (const int last = round_ + mostRounds; idle.size() < stations_.size() && round_ < last; ++round_) {
            const std::uint64_t before = saboteur_.operations();
            const bool more = !users_.finished() || awaitsLoss_ || saboteur_.diskIsFull();
            const std::vector<JournalEnd> ends = journalEnds();
            const bool busy = playRound();
            if (more || (saboteur_.operations() != before && !onlyTimePassed(ends))) {
                calmSince = clock_.steady();
                idle.clear();
            }
            for (const Station& station : stations_)
                if (station.idle() && clock_.steady() > calmSince + station.settings().pollMs)
                    idle.insert(&station);
            clock_.advance(busy ? oneSecond / 20 : workload_.idleTime);
        }
        return idle.size() == stations_.size();
    }

    std::vector<JournalEnd> journalEnds() const {
        std::vector<JournalEnd> ends;
        for (const Station& station : stations_)
            ends.push_back(station.store() != nullptr ? station.store()->end() : JournalEnd{});
        return ends;
    }

    /// An idle engine notes each day that passes.
    bool onlyTimePassed(const std::vector<JournalEnd>& before) const {
        return std::ranges::equal(journalEnds(), before, [](const JournalEnd& is, const JournalEnd& was) {
            return is.bare && is.sequence == was.sequence + 1 && is.time >= was.time + oneDay;
        });
    }

    /// Returns whether an engine has more due at once.
    bool playRound() {
        note(fmt::format("round {}", round_));
        users_.drop(round_);
        bool busy = false;
        for (Station& station : stations_)
            busy |= turn(station);
        if (saboteur_.crash())
            restart(*saboteur_.crash());
        if (awaitsLoss_ && round_ >= workload_.lossRound)
            loseDisk();
        if (round_ % 3 == 2)
            users_.collect();
        saboteur_.endRound();
        return busy;
    }

    bool turn(Station& station) {
        saboteur_.during([&] { station.start(); });
        if (station.store() == nullptr || saboteur_.crash())
            return false;
        users_.dropAgainIfUnknown(station.store()->history());
        bool busy = false;
        saboteur_.during([&] {
            busy = station.turn();
            if (workload_.retriedByHand)
                station.retryFailed(".flaky");
            if (round_ == workload_.stopRound)
                station.stopCleanly();
        });
        return busy;
    }

    void loseDisk() {
        const Settings& box = workload_.folders.front();
        if (!readLabel(disk_, box.backup.to))
            return;
        note("the disk is lost");
        stopAll();
        for (const Path volume : {"/trees", "/stores"}) {
            for (const Path& name : must(listNames(disk_, volume)))
                must(removeTree(disk_, join(volume, name)));
            must(disk_.syncVolume(volume));
        }
        users_.doubtDrops();
        awaitsLoss_ = false;
    }

    void checkBackups() {
        for (const Settings& folder : workload_.folders)
            if (!folder.backup.to.empty())
                auditBackup(disk_, folder.backup.to, verdict_.findings);
    }

    void restart(const Fault crash) {
        stopAll();
        checkWhole();
        users_.collect();
        if (crash.kind == Fault::Kind::PowerCut)
            cutPower(crash);
        saboteur_.revive();
    }

    void stopAll() {
        saboteur_.silence([this] { std::ranges::for_each(stations_, &Station::end); });
    }

    void cutPower(const Fault& cut) {
        saboteur_.cutPower(cut, trial_.seed + round_);
        checkWhole();
        if (!workload_.syncedDrops)
            users_.doubtDrops();
        checkBackups();
    }

    bool erred() const { return std::ranges::count(trial_.faults, Fault::Kind::IoError, &Fault::kind) > 0; }

    void checkWhole() {
        // A restore that cannot write one file of a folder says so and restores the rest; the next run adds that file.
        if (!erred() || workload_.lossRound < 0)
            model_.checkWhole();
    }

    void check(bool settled) {
        if (!settled)
            for (const Station& station : stations_)
                verdict_.findings.add(Findings::Kind::Other, "the work never ends: " + station.trouble());
        model_.checkSettled(erred() ? std::strerror(EIO) : "");
        if (trial_.trace)
            for (const auto& [path, bytes] : filesBelow(disk_, "/trees"))
                note(fmt::format("{} has {} bytes", path, bytes.size()));
    }

    void note(const std::string& what) const {
        if (trial_.trace)
            fmt::print("-- {}\n", what);
    }

    const Workload& workload_;
    const Trial& trial_;
    Verdict verdict_;
    ManualClock clock_;
    SimulatedDisk disk_{clock_};
    Saboteur saboteur_;
    Model model_;
    Users users_;
    std::deque<Station> stations_;
    int round_ = 0;
    bool awaitsLoss_ = workload_.lossRound >= 0;
};

} // namespace

Verdict runTrial(const Workload& workload, const Trial& trial) {
    return Run(workload, trial).play();
}

} // namespace intray::test
