#include "process/linux/running_child.h"

#include "base/errors.h"
#include "process/linux/survivors.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace intray {
namespace {

using How = ChildEnding::How;

/// How long what a program left behind may be idle before it is ended. The far end of a pipe needs a moment to finish.
constexpr Millis gracePeriod = oneSecond;
constexpr Millis betweenLooks = 20;
/// The wait for killed processes is short, since a zombie that nobody reaps also counts.
constexpr Millis longestClearing = 100, betweenClearingLooks = 2;
/// A program whose streams have closed is nearly always about to exit.
constexpr Millis exitAfterStreams = 1;

} // namespace

RunningChild::RunningChild(Spawned child, Launch launch)
    : child_(std::move(child)), launch_(std::move(launch)), began_(steadyNow()),
      deadline_(launch_.timeLimit > 0 ? began_ + launch_.timeLimit : INT64_MAX),
      polled_{{{child_.output.get(), POLLIN, 0}, {child_.errors.get(), POLLIN, 0}, {-1, POLLIN, 0}}},
      nextLook_(deadline_) {
    onStop_.emplace(launch_.stop, [this] { killGroup(); });
    process_ = Descriptor(static_cast<int>(::syscall(SYS_pidfd_open, child_.pid, 0)));
    leader().fd = process_.get();
    if (!process_)
        abandon(systemError(Cause::CannotWaitFor, launch_.program, errno));
}

std::vector<int> RunningChild::descriptors() const {
    std::vector<int> open;
    for (const pollfd& each : polled_)
        if (each.fd >= 0)
            open.push_back(each.fd);
    return open;
}

bool RunningChild::endedWell() const {
    return ending_ && ending_->how == How::Exited && ending_->number == 0;
}

/// The id of a group that has been empty may be another's by now, so it is not asked about again.
bool RunningChild::hasOthers() {
    return hasOthers_ = hasOthers_ && ::kill(-child_.pid, 0) == 0;
}

void RunningChild::killGroup() const {
    ::kill(-child_.pid, SIGKILL);
    ::kill(child_.pid, SIGKILL);
}

/// Passes on what has been printed. A program that prints without end gets a share of time, and is then come back to.
Result<> RunningChild::listen(Millis longest) {
    std::array<char, 64 * 1024> buffer;
    for (const Millis until = steadyNow() + betweenLooks;;) {
        if (::poll(polled_.data(), polled_.size(), static_cast<int>(longest)) < 0)
            return errno == EINTR ? Result<>() : systemError(Cause::CannotWaitFor, launch_.program, errno);
        bool heard = false;
        for (const Stream stream : {Stream::Output, Stream::Errors}) {
            pollfd& pipe = polled_[static_cast<std::size_t>(stream)];
            heard = heard || pipe.revents != 0;
            const ssize_t count = pipe.revents & POLLIN ? ::read(pipe.fd, buffer.data(), buffer.size()) : 0;
            if (count > 0)
                launch_.onPrinted(stream, {buffer.data(), static_cast<std::size_t>(count)});
            else if (count == 0 && pipe.revents != 0)
                pipe.fd = -1;
        }
        if (!heard || steadyNow() >= until)
            return {};
        longest = !mayPrint() && leader().fd >= 0 ? exitAfterStreams : 0;
    }
}

bool RunningChild::advance(Millis waitUntil) {
    if (stage_ == Stage::Ended)
        return true;
    const bool couldPrint = mayPrint();
    if (const auto heard = listen(std::clamp<Millis>(std::min(nextLook_, waitUntil) - steadyNow(), 0, oneHour)); !heard)
        abandon(heard.error());

    if (stage_ <= Stage::TimedOut && leader().revents != 0) {
        reap();
    } else if (stage_ == Stage::Running && steadyNow() >= deadline_) {
        killGroup();
        stage_ = Stage::TimedOut;
        nextLook_ = INT64_MAX;
    } else if (stage_ == Stage::Lingering && (steadyNow() >= nextLook_ || (couldPrint && !mayPrint()))) {
        lookAtOthers();
    } else if (stage_ == Stage::Clearing) {
        nextLook_ = steadyNow() + betweenClearingLooks;
        if (!hasOthers() || steadyNow() >= patientUntil_)
            finish(true);
    }
    return stage_ == Stage::Ended;
}

/// For when it cannot be listened to.
void RunningChild::abandon(const Error& error) {
    ending_ = error;
    if (stage_ <= Stage::TimedOut) {
        killGroup();
        reap();
    } else if (stage_ == Stage::Lingering) {
        killOthers();
    }
}

void RunningChild::reap() {
    onStop_.reset();
    leader() = {-1, 0, 0};
    int status = 0;
    while (::waitpid(child_.pid, &status, 0) < 0)
        if (errno != EINTR) {
            ending_ = systemError(Cause::CannotWaitFor, launch_.program, errno);
            break;
        }
    if (ending_ && stage_ == Stage::TimedOut)
        ending_ = ChildEnding{How::TimedOut};
    if (!ending_ || stage_ == Stage::TimedOut)
        return killOthers();
    if (const auto failure = status != 0 ? startFailure(child_) : std::nullopt) {
        ending_ = failure->atExec ? Result<ChildEnding>({How::NotStarted, failure->number})
                                  : systemError(Cause::CannotStartIn, launch_.directory, failure->number);
        return killOthers();
    }
    ending_ = WIFEXITED(status) ? ChildEnding{How::Exited, WEXITSTATUS(status)}
                                : ChildEnding{How::Signalled, WTERMSIG(status)};
    stage_ = Stage::Lingering;
    patientUntil_ = steadyNow() + gracePeriod;
    nextLook_ = steadyNow() + betweenLooks;
    if (!mayPrint())
        lookAtOthers();
}

void RunningChild::lookAtOthers() {
    if (launch_.stop.stop_requested())
        return killOthers();
    const bool anyLeft = hasOthers() || mayPrint();
    if (endedWell() && launch_.isUnfinished(isOpen(Stream::Output))) {
        patientUntil_ = steadyNow() + gracePeriod;
        if (steadyNow() >= deadline_) {
            ending_ = ChildEnding{How::Unfinished};
            return killOthers();
        }
    } else if (!anyLeft || steadyNow() >= patientUntil_) {
        return killOthers();
    }
    nextLook_ = steadyNow() + betweenLooks;
}

void RunningChild::killOthers() {
    polled_.fill({-1, 0, 0});
    if (!hasOthers())
        return finish(false);
    ::kill(-child_.pid, SIGKILL);
    stage_ = Stage::Clearing;
    patientUntil_ = steadyNow() + longestClearing;
    nextLook_ = steadyNow() + betweenClearingLooks;
}

void RunningChild::finish(bool killedOthers) {
    stage_ = Stage::Ended;
    // One of them may have begun to write between the last look and the kill.
    if (killedOthers && endedWell() && launch_.isUnfinished(false))
        ending_ = ChildEnding{How::Unfinished};
    if (ending_ && launch_.stop.stop_requested())
        ending_ = ChildEnding{How::Stopped};
    // In a longer time, process ids could have come full circle.
    if (ending_)
        ending_->leftNothing = steadyNow() < began_ + oneSecond / 4 && leftNoProcess(child_.pid);
}

} // namespace intray
