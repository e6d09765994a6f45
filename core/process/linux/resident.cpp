#include "process/linux/resident.h"

#include "base/file_system.h"

#include <QDir>
#include <cerrno>
#include <fcntl.h>
#include <sys/ioctl.h>

namespace intray {
namespace {

/// A longer line is no answer, and is passed on in pieces.
constexpr std::size_t longestLine = MiB;

} // namespace

Result<std::unique_ptr<Resident>> Resident::start(Launch launch) {
    std::unique_ptr<Resident> resident(new Resident);
    if (!resident->directory_.isValid())
        return errorOf(Cause::CannotCreate, QDir::tempPath().toStdString(),
                       resident->directory_.errorString().toStdString());
    INTRAY_LET(resident->input_, makePipe(launch));
    ::fcntl(resident->input_.writing.get(), F_SETFL, O_NONBLOCK);

    launch.directory = resident->directory_.path().toStdString();
    launch.variables.insert(launch.variables.end(), {"PWD=" + launch.directory, "TMPDIR=" + launch.directory});
    launch.input = resident->input_.reading.get();
    launch.stop = resident->killing_.get_token();
    launch.onPrinted = std::bind_front(&Resident::hear, resident.get());
    launch.isUnfinished = [](bool) { return false; };
    INTRAY_LET(Spawned spawned, spawn(launch));
    resident->child_.emplace(std::move(spawned), std::move(launch));
    return resident;
}

Resident::~Resident() {
    rest();
    askToEnd();
    for (const Millis until = steadyNow() + oneSecond; child_ && !advance(wasKilled() ? INT64_MAX : until);)
        if (steadyNow() >= until)
            kill();
}

void Resident::give(std::string_view line, Listener listener) {
    listener_ = std::move(listener);
    line_.clear();
    ++jobsGiven_;
    const int pipe = input_.writing.get();
    if (std::cmp_greater(line.size(), ::fcntl(pipe, F_GETPIPE_SZ)))
        ::fcntl(pipe, F_SETPIPE_SZ, static_cast<int>(line.size()));
    if (::write(pipe, line.data(), line.size()) != std::ssize(line))
        askToEnd(); // It would wait for the rest for ever.
}

bool Resident::advance(Millis waitUntil) {
    const bool ended = child_->advance(waitUntil);
    if (ended && !line_.empty())
        hear(Stream::Output, "\n");
    return ended;
}

bool Resident::hasUnread() const {
    int bytes = 0;
    return ::ioctl(input_.reading.get(), FIONREAD, &bytes) < 0 || bytes > 0;
}

void Resident::hear(Stream stream, std::string_view bytes) {
    if (!listener_.onLine)
        return;
    if (stream == Stream::Errors)
        return listener_.onErrors(bytes);
    while (!bytes.empty()) {
        const std::size_t length = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
        line_ += bytes.substr(0, length);
        bytes.remove_prefix(length);
        if (line_.ends_with('\n') || line_.size() > longestLine)
            listener_.onLine(std::exchange(line_, {}));
    }
}

} // namespace intray
