#pragma once

#include "base/clock.h"

#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <thread>

namespace intray {

/// Lends the machine's cores to folders in turn, one for each job. A folder that has none waits only so long: then the
/// oldest job stops counting, so that long jobs hold nobody up. Each further one gets twice as long, so that many
/// folders of long jobs do not all run at once. Safe on any thread.
class CoreShare {
public:
    class Member;
    /// Gives its core back when it is destroyed, which must be before its member is.
    using Core = std::shared_ptr<void>;

    explicit CoreShare(std::uint32_t cores, Millis patience = 2 * oneSecond) : cores_(cores), patience_(patience) {}

private:
    struct Loan {
        Member* to = nullptr;
        Millis since = 0;
        bool counts = true;
    };
    using Loans = std::list<Loan>;

    Loans::iterator lend(Member& to);
    void takeBack(Loans::iterator loan);
    Millis serveLine(std::unique_lock<std::mutex>& lock);
    void keepServing(const std::stop_token& stop);

    const std::uint32_t cores_;
    const Millis patience_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    Loans loans_; ///< The oldest first.
    std::size_t counted_ = 0;
    std::size_t demand_ = 0;
    std::list<Member*> line_;
    bool lineChanged_ = false;
    const Member* calling_ = nullptr;
    std::jthread thread_;
};

/// One folder's part in it.
class CoreShare::Member {
public:
    /// `onTurn` is called on the share's thread when `take` would now succeed, and never after destruction.
    Member(CoreShare& share, std::function<void()> onTurn) : share_(share), onTurn_(std::move(onTurn)) {}
    Member(const Member&) = delete;
    ~Member();

    /// Null if the folder must wait. It is then in line.
    Core take();
    void leaveLine();
    /// Says how many jobs the folder would have at work now, with or without lent cores.
    void setDemand(std::size_t jobs);
    /// How many threads each job may keep busy, so that all folders' jobs together fill the cores.
    std::uint32_t threads() const;

private:
    friend CoreShare;

    CoreShare& share_;
    const std::function<void()> onTurn_;
    std::optional<Loans::iterator> offered_;
    std::size_t held_ = 0;
    std::size_t demand_ = 0;
};

} // namespace intray
