#include "process/child.h"

#include "base/file_system.h"
#include "process/linux/spawn.h"
#include "process/linux/survivors.h"

#include "base/errors.h"
#include <algorithm>
#include <array>
#include <cassert>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <thread>

namespace intray {
namespace {

using How = ChildEnding::How;

/// How long what a program left behind may be idle before it is ended. The far end of a pipe needs a moment to finish.
constexpr Millis gracePeriod = oneSecond;
constexpr Millis betweenLooks = 20;

/// Sees a spawned child, and then the rest of its process group, to their end. One thread uses it.
class RunningChild {
public:
    RunningChild(const Spawned& child, const Launch& launch)
        : child_(child), launch_(launch), deadline_(launch.timeLimit > 0 ? now() + launch.timeLimit : INT64_MAX),
          watched_{{{child.output.get(), POLLIN, 0}, {child.errors.get(), POLLIN, 0}, {-1, POLLIN, 0}}} {}

    Result<ChildEnding> await() {
        auto ending = awaitLeader();
        if (ending && (ending->how == How::Exited || ending->how == How::Signalled))
            ending = awaitOthers(*ending);
        // One of them may have begun to write between the last look and the kill.
        if (endOthers() && ending && endedWell(*ending) && launch_.isUnfinished(false))
            ending = ChildEnding{How::Unfinished};
        return ending && launch_.stop.stop_requested() ? ChildEnding{How::Stopped} : ending;
    }

private:
    static Millis now() { return SystemClock().steady(); }
    static bool endedWell(const ChildEnding& ending) { return ending.how == How::Exited && ending.number == 0; }

    bool isOpen(Stream stream) const { return watched_[static_cast<std::size_t>(stream)].fd >= 0; }
    bool mayPrint() const { return isOpen(Stream::Output) || isOpen(Stream::Errors); }

    /// The id of a group that has been empty may be another's by now, so it is not asked about again.
    bool hasOthers() { return hasOthers_ = hasOthers_ && ::kill(-child_.pid, 0) == 0; }

    /// Waits for one event, but not beyond `until`, and passes on what was printed.
    Result<> listen(Millis until) {
        if (::poll(watched_.data(), watched_.size(), static_cast<int>(std::clamp<Millis>(until - now(), 0, oneHour))) <
            0)
            return errno == EINTR ? Result<>() : systemError(Cause::CannotWaitFor, launch_.program, errno);
        std::array<char, 64 * 1024> buffer;
        for (const Stream stream : {Stream::Output, Stream::Errors}) {
            pollfd& pipe = watched_[static_cast<std::size_t>(stream)];
            const ssize_t count = pipe.revents & POLLIN ? ::read(pipe.fd, buffer.data(), buffer.size()) : 0;
            if (count > 0)
                launch_.onPrinted(stream, {buffer.data(), static_cast<std::size_t>(count)});
            else if (count == 0 && pipe.revents != 0)
                pipe.fd = -1;
        }
        return {};
    }

    /// Until the leader is waited for, its id cannot pass to another group.
    void killGroup() const {
        ::kill(-child_.pid, SIGKILL);
        ::kill(child_.pid, SIGKILL);
    }

    /// False if its time ran out first.
    Result<bool> listenUntilExit() {
        const std::stop_callback onStop(launch_.stop, [this] { killGroup(); });
        const Descriptor process(static_cast<int>(::syscall(SYS_pidfd_open, child_.pid, 0)));
        if (!process)
            return systemError(Cause::CannotWaitFor, launch_.program, errno);
        pollfd& leader = watched_.back();
        leader.fd = process.get();
        while (leader.revents == 0 && now() < deadline_)
            INTRAY_TRY(listen(deadline_));
        leader.fd = -1;
        return leader.revents != 0;
    }

    Result<ChildEnding> awaitLeader() {
        const Result<bool> exited = listenUntilExit();
        if (!exited || !*exited)
            killGroup();
        int status = 0;
        while (::waitpid(child_.pid, &status, 0) < 0)
            if (errno != EINTR)
                return systemError(Cause::CannotWaitFor, launch_.program, errno);
        INTRAY_TRY(exited);
        if (!*exited)
            return ChildEnding{How::TimedOut};
        if (const auto failure = status != 0 ? startFailure(child_) : std::nullopt) {
            if (!failure->atExec)
                return systemError(Cause::CannotStartIn, launch_.directory, failure->number);
            return ChildEnding{How::NotStarted, failure->number};
        }
        return WIFEXITED(status) ? ChildEnding{How::Exited, WEXITSTATUS(status)}
                                 : ChildEnding{How::Signalled, WTERMSIG(status)};
    }

    Result<ChildEnding> awaitOthers(const ChildEnding& leader) {
        for (Millis graceEnds = now() + gracePeriod; !launch_.stop.stop_requested();) {
            const Millis nextLook = now() + betweenLooks;
            while (mayPrint() && now() < nextLook)
                INTRAY_TRY(listen(nextLook));
            const bool anyLeft = hasOthers() || mayPrint();
            if (endedWell(leader) && launch_.isUnfinished(isOpen(Stream::Output))) {
                if (now() >= deadline_)
                    return ChildEnding{How::Unfinished};
                graceEnds = now() + gracePeriod;
            } else if (!anyLeft || now() >= graceEnds) {
                break;
            }
            if (!mayPrint())
                INTRAY_TRY(listen(nextLook));
        }
        return leader;
    }

    /// Says whether there were any. A killed process may still be inside a write. The wait for that is short, since a
    /// zombie that nobody reaps also counts.
    bool endOthers() {
        if (!hasOthers())
            return false;
        ::kill(-child_.pid, SIGKILL);
        constexpr int mostRounds = 50;
        for (int round = 0; round < mostRounds && hasOthers(); ++round)
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        return true;
    }

    const Spawned& child_;
    const Launch& launch_;
    const Millis deadline_;
    std::array<pollfd, 3> watched_; ///< The two streams, then the leader.
    bool hasOthers_ = true;
};

} // namespace

Result<ChildEnding> runChild(const Launch& launch) {
    assert(launch.onPrinted && launch.isUnfinished);
    INTRAY_LET(const Spawned child, spawn(launch));
    const Millis began = SystemClock().steady();
    INTRAY_LET(ChildEnding ending, RunningChild(child, launch).await());
    // In a longer time, process ids could have come full circle.
    ending.leftNothing = SystemClock().steady() < began + oneSecond / 4 && leftNoProcess(child.pid);
    return ending;
}

std::string signalName(int signal) {
    const char* name = ::sigabbrev_np(signal);
    return name != nullptr ? std::string("SIG").append(name) : std::to_string(signal);
}

bool hasOtherNames(const Path& path) {
    struct stat found {};
    return ::lstat(path.c_str(), &found) == 0 && found.st_nlink > 1;
}

bool hasWriterBelow(const Path& directory) {
    const auto fs = nativeFileSystem();
    bool found = false;
    (void)fs->list("/proc", [&](std::string_view process, FileKind) {
        if (process.front() < '0' || process.front() > '9')
            return true;
        const Path descriptors = fmt::format("/proc/{}/fd", process);
        (void)fs->list(descriptors, [&](std::string_view number, FileKind) {
            const Path link = join(descriptors, number);
            // The link's own permissions say how the file was opened.
            if (const auto file = fs->readLink(link);
                file && isWithin(*file, directory) && !file->ends_with(" (deleted)"))
                if (const auto opened = fs->stat(link))
                    found = (opened->mode & S_IWUSR) != 0;
            return !found;
        });
        return !found;
    });
    return found;
}

} // namespace intray
