#include "process/linux/survivors.h"

#include "base/linux/descriptor.h"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <sys/wait.h>

namespace intray {
namespace {

/// 0 if the kernel does not tell.
pid_t newestId() {
    std::array<char, 16> text{};
    const Descriptor file(::open("/proc/sys/kernel/ns_last_pid", O_RDONLY | O_CLOEXEC));
    if (!file || ::read(file.get(), text.data(), text.size() - 1) <= 0)
        return 0;
    return static_cast<pid_t>(std::strtol(text.data(), nullptr, 10));
}

bool isOurChild(pid_t id) {
    siginfo_t info{};
    return ::waitid(P_PID, static_cast<id_t>(id), &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

} // namespace

// Ids are given out in order, so all that the child started has an id between its own and the newest. A process can
// begin a session but never join one, so it is also in a session whose id lies there, and that is no other child's.
bool leftNoProcess(pid_t child) {
    constexpr pid_t mostLookedAt = 64;
    if (::getpid() == 1)
        return false; // Every orphan would be our child.
    for (pid_t seen = child;;) {
        const pid_t newest = newestId();
        if (newest < seen || newest > child + mostLookedAt)
            return false;
        if (newest == seen)
            return true;
        while (seen < newest) {
            const pid_t session = ::getsid(++seen);
            if (session < 0 ? errno != ESRCH : session >= child && session <= seen && !isOurChild(session))
                return false;
        }
    }
}

} // namespace intray
