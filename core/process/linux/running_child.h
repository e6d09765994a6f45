#pragma once

#include "process/linux/spawn.h"

#include <array>
#include <poll.h>

namespace intray {

/// Sees a spawned child, and then the rest of its process group, to their end, a step at a time. One thread at a time
/// uses it.
class RunningChild {
public:
    RunningChild(Spawned child, Launch launch);

    /// Does what is due, and says whether all has ended. It first waits for that, until a steady time at the latest.
    bool advance(Millis waitUntil);
    /// More is due when one of these can be read, or at that steady time.
    std::vector<int> descriptors() const;
    Millis nextLook() const { return nextLook_; }
    const Result<ChildEnding>& ending() const { return ending_; }

private:
    enum class Stage : std::uint8_t {
        Running,
        TimedOut,  ///< It has been killed, and has yet to exit.
        Lingering, ///< It has exited, and what it left behind gets some time.
        Clearing,  ///< What it left behind has been killed, and may still be inside a write.
        Ended,
    };

    bool isOpen(Stream stream) const { return polled_[static_cast<std::size_t>(stream)].fd >= 0; }
    bool mayPrint() const { return isOpen(Stream::Output) || isOpen(Stream::Errors); }
    pollfd& leader() { return polled_.back(); }
    bool endedWell() const;
    bool hasOthers();
    void killGroup() const;

    Result<> listen(Millis longest);
    void abandon(const Error& error);
    void reap();
    void lookAtOthers();
    void killOthers();
    void finish(bool killedOthers);

    const Spawned child_;
    const Launch launch_;
    const Millis began_;
    const Millis deadline_;
    Descriptor process_;
    std::array<pollfd, 3> polled_; ///< The two streams, then the leader.
    /// Only until the leader is reaped: from then on its id may pass to another group.
    std::optional<std::stop_callback<std::function<void()>>> onStop_;
    Stage stage_ = Stage::Running;
    Millis nextLook_;
    Millis patientUntil_ = 0; ///< While lingering or clearing.
    bool hasOthers_ = true;
    Result<ChildEnding> ending_ = ChildEnding{};
};

} // namespace intray
