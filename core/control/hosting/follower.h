#pragma once

#include "control/hosting/change_feed.h"

#include <atomic>
#include <thread>

namespace intray {

/// Brings the changes of a folder that another process runs into this one's feed, until that engine goes.
class Follower {
public:
    /// `onGone` is called on the follower's thread, and only if the engine ever answered.
    Follower(Path socket, std::string folder, ChangeFeed& feed, std::function<void()> onGone);

    bool attached() const { return attached_; }
    bool over() const { return over_; }

private:
    std::atomic<bool> attached_ = false;
    std::atomic<bool> over_ = false;
    std::jthread thread_;
};

} // namespace intray
