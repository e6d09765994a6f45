#include "tests/faults/saboteur.h"

#include "store/tree.h"

#include <cerrno>
#include <fmt/format.h>
#include <utility>

namespace intray::test {

using Effect = Ruling::Effect;

Saboteur::Saboteur(SimulatedDisk& disk, std::vector<Fault> plan, Flaw flaw, bool trace)
    : disk_(disk), plan_(std::move(plan)), flaw_(flaw), trace_(trace) {}

void Saboteur::during(const std::function<void()>& work) {
    disk_.setReferee([this](const Operation& operation) {
        const Ruling ruling = rule(operation);
        constexpr std::array names{"create", "write", "resize", "attributes", "rename", "remove", "sync"};
        if (trace_ && !crash_)
            fmt::print("{:5} {} {} {}\n", operations_ - 1, names[static_cast<std::size_t>(operation.kind)],
                       operation.path, ruling.error != 0 ? "FAILS" : "");
        return ruling;
    });
    work();
    disk_.setReferee({});
}

void Saboteur::silence(const std::function<void()>& work) {
    disk_.setReferee([](const Operation&) { return Ruling{Effect::None, EIO}; });
    work();
    disk_.setReferee({});
}

void Saboteur::cutPower(const Fault& cut, unsigned seed) {
    const std::uint64_t stores = disk_.stat("/stores")->device;
    disk_.cutPower([&](std::uint64_t device) { return device == stores ? cut.stores : cut.trees; }, seed);
}

void Saboteur::endRound() {
    constexpr int roundsFull = 3;
    if (fullDevice_ && ++fullRounds_ % roundsFull == 0)
        disk_.reportFull(*std::exchange(fullDevice_, {}), false);
}

Ruling Saboteur::rule(const Operation& operation) {
    if (crash_)
        return {Effect::None, EIO};
    // LevelDB's compactions are not counted, so that a number always names the same operation.
    if (std::this_thread::get_id() == thread_) {
        ++operations_;
        if (!plan_.empty() && plan_.front().after-- == 0) {
            const Fault fault = plan_.front();
            plan_.erase(plan_.begin());
            return strike(fault, operation);
        }
    }
    if (operation.device == fullDevice_ &&
        (operation.kind == Operation::Kind::Create || operation.kind == Operation::Kind::Write))
        return {Effect::None, ENOSPC};
    return withFlaw(operation);
}

Ruling Saboteur::strike(const Fault& fault, const Operation& operation) {
    ++failures_;
    if (fault.kind == Fault::Kind::IoError)
        return {Effect::Botched, EIO};
    if (fault.kind == Fault::Kind::DiskFull) {
        fullDevice_ = operation.device;
        disk_.reportFull(operation.device, true);
        return {Effect::Botched, ENOSPC};
    }
    crash_ = fault;
    return {operation.kind == Operation::Kind::Write ? Effect::Botched : Effect::None, EIO};
}

Ruling Saboteur::withFlaw(const Operation& operation) {
    if (flaw_ == Flaw::None || operation.kind != Operation::Kind::Sync)
        return {};
    if (flaw_ == Flaw::NoResultSync)
        return {operation.path.find(ownPrefix) == Path::npos ? Effect::Whole : Effect::None};
    if (!owedSync_.empty()) {
        auto referee = disk_.setReferee({});
        (void)disk_.sync(std::exchange(owedSync_, {}));
        disk_.setReferee(std::move(referee));
    }
    if (!nameOf(operation.path).starts_with("journal-"))
        return {};
    owedSync_ = operation.path;
    return {Effect::None};
}

} // namespace intray::test
