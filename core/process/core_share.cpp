#include "process/core_share.h"

#include "base/resources.h"

#include <algorithm>
#include <cassert>

namespace intray {
namespace {

using Lock = std::unique_lock<std::mutex>;

} // namespace

CoreShare::Loans::iterator CoreShare::lend(Member& to) {
    ++to.held_;
    ++counted_;
    return loans_.insert(loans_.end(), {&to, steadyNow()});
}

void CoreShare::takeBack(Loans::iterator loan) {
    --loan->to->held_;
    counted_ -= loan->counts ? 1 : 0;
    loans_.erase(loan);
    lineChanged_ = true;
    if (!line_.empty())
        changed_.notify_all();
}

/// Offers a core to the first in line of those who hold fewest, if it can. Returns when to look again.
Millis CoreShare::serveLine(Lock& lock) {
    constexpr std::size_t mostDoublings = 30;
    const auto next = std::ranges::min_element(line_, {}, &Member::held_);
    if (next == line_.end() || (counted_ >= cores_ && (*next)->held_ > 0))
        return INT64_MAX;
    if (counted_ >= cores_) {
        Loan& oldest = *std::ranges::find(loans_, true, &Loan::counts);
        const Millis overdueAt = oldest.since + (patience_ << std::min(loans_.size() - counted_, mostDoublings));
        if (steadyNow() < overdueAt)
            return overdueAt;
        oldest.counts = false;
        --counted_;
    }
    Member& member = **next;
    line_.erase(next);
    assert(!member.offered_);
    member.offered_ = lend(member);
    calling_ = &member;
    lock.unlock();
    member.onTurn_();
    lock.lock();
    calling_ = nullptr;
    changed_.notify_all();
    return 0;
}

void CoreShare::keepServing(const std::stop_token& stop) {
    Lock lock(mutex_);
    while (!stop.stop_requested()) {
        lineChanged_ = false;
        if (const Millis wait = std::min(serveLine(lock) - steadyNow(), oneHour); wait > 0)
            changed_.wait_for(lock, stop, std::chrono::milliseconds(wait), [this] { return lineChanged_; });
    }
}

CoreShare::Member::~Member() {
    Lock lock(share_.mutex_);
    share_.changed_.wait(lock, [this] { return share_.calling_ != this; });
    share_.line_.remove(this);
    share_.demand_ -= demand_;
    if (offered_)
        share_.takeBack(*offered_);
    assert(held_ == 0);
}

CoreShare::Core CoreShare::Member::take() {
    CoreShare& share = share_;
    const Lock lock(share.mutex_);
    const bool othersWait = std::ranges::any_of(share.line_, [this](const Member* one) { return one != this; });
    const auto canWait = [&] {
        return share.thread_.joinable() ||
               startThread(share.thread_, [&share](const std::stop_token& stop) { share.keepServing(stop); });
    };
    if (!offered_ && (othersWait || share.counted_ >= share.cores_) && canWait()) {
        if (std::ranges::count(share.line_, this) == 0) {
            share.line_.push_back(this);
            share.lineChanged_ = true;
            share.changed_.notify_all();
        }
        return nullptr;
    }
    share.line_.remove(this);
    const Loans::iterator loan = offered_ ? *std::exchange(offered_, std::nullopt) : share.lend(*this);
    return {&*loan, [&share, loan](void*) {
                const Lock giving(share.mutex_);
                share.takeBack(loan);
            }};
}

void CoreShare::Member::leaveLine() {
    const Lock lock(share_.mutex_);
    share_.line_.remove(this);
    if (offered_)
        share_.takeBack(*std::exchange(offered_, std::nullopt));
}

void CoreShare::Member::setDemand(std::size_t jobs) {
    const Lock lock(share_.mutex_);
    share_.demand_ = share_.demand_ - std::exchange(demand_, jobs) + jobs;
}

std::uint32_t CoreShare::Member::threads() const {
    const Lock lock(share_.mutex_);
    return static_cast<std::uint32_t>(
        std::max<std::size_t>(share_.cores_ / std::max<std::size_t>(share_.demand_, 1), 1));
}

} // namespace intray
