#pragma once

#include "base/clock.h"
#include "base/path.h"
#include "base/result.h"

#include <map>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

namespace intray {

/// How long a mount may stay silent before it is taken not to answer.
enum class Patience : bool {
    Brief, ///< For a status, and for another folder's places.
    Long,  ///< For work that needs the place: a sleeping disk has time to wake.
};

/// Tells whether a path can be used without hanging. A call on a network or FUSE mount whose server is silent may never
/// return, and not even the end of the process interrupts it. So such a mount is first asked by a child process, which
/// can be left behind. Local disks are taken to answer, at next to no cost. Safe on any thread.
class MountWatch {
public:
    struct Reached {
        Path path;                ///< With links followed as far as the mounts answer, and the rest as it is written.
        std::vector<Path> mounts; ///< Those on the way that might hang.
        bool silent = false;      ///< The last of them does not answer.
    };

    MountWatch() = default;
    MountWatch(const MountWatch&) = delete;
    ~MountWatch();

    /// `path` must be absolute. Patience counts from the first unanswered question, so a mount that stays silent is
    /// waited for only once. `stop` makes it brief.
    Reached reach(const Path& path, Patience patience, const std::stop_token& stop = {});
    /// The same as an error, which names path and mount. An empty path passes. It remembers for some seconds which
    /// mounts a path leads through, so that it does not touch them when it is called often.
    Result<> check(const Path& path, Patience patience, const std::stop_token& stop = {});
    /// An answer is trusted for a moment. This ends that, so that a mount that has just fallen silent is noticed.
    void forgetAnswers();
    /// Fails if any mount that was ever asked about does not answer now.
    Result<> checkUsedMounts();

private:
    struct Mount {
        bool automatic = false; ///< The real one is mounted on first use.
        bool operator==(const Mount&) const = default;
    };
    using Mounts = std::map<Path, Mount>;

    struct Probe {
        int process = 0; ///< While a question is open.
        Millis askedAt = 0;
        Millis trustedUntil = 0;
    };

    struct Way {
        std::vector<Path> mounts;
        Millis knownUntil = 0;
    };

    /// The mounts on the way to a path that might hang, up to the first that does not answer.
    std::vector<Path> mountsOnTheWay(const Path& path, Patience patience, const std::stop_token& stop);
    /// Those that may hang, by their mount points.
    std::shared_ptr<const Mounts> riskyMounts();
    bool answers(const Path& point, const Mount& mount, Patience patience, const std::stop_token& stop);

    const SystemClock clock_{};
    std::mutex mutex_;
    std::shared_ptr<const Mounts> mounts_;
    Millis mountsReadAt_ = 0;
    std::map<Path, Probe> probes_;
    std::map<Path, Way> ways_;
};

} // namespace intray
