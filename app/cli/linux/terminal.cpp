#include "cli/terminal.h"
#include "base/errors.h"

#include <QtGlobal>
#include <cstdio>
#include <mutex>
#include <sys/ioctl.h>
#include <unistd.h>

namespace intray::cli {
namespace {

constexpr Millis beforeFirstProgress = 300;
constexpr Millis betweenProgress = 100;
constexpr std::size_t usualWidth = 80;
constexpr std::size_t barWidth = 20;

std::mutex outputMutex;
bool progressShown = false;
int outputError = 0;

std::size_t columnsOf(int descriptor) {
    winsize size{};
    if (::ioctl(descriptor, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col > 0 ? size.ws_col : usualWidth;
}

void toErrors(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void clearProgress() {
    if (std::exchange(progressShown, false))
        toErrors("\r\033[K");
}

std::string progressText(const Progress& progress) {
    if (progress.total == 0)
        return progress.item.empty() ? std::to_string(progress.done) : shown(progress.item);
    const double share = std::min(1.0, static_cast<double>(progress.done) / static_cast<double>(progress.total));
    return fmt::format("[{:<{}}] {:3}%  {}", std::string(static_cast<std::size_t>(share * barWidth), '#'), barWidth,
                       static_cast<int>(share * 100), shown(progress.item));
}

} // namespace

void write(std::string_view bytes) {
    const std::lock_guard lock(outputMutex);
    clearProgress();
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size())
        outputError = errno;
}

Result<> flushOutput() {
    const std::lock_guard lock(outputMutex);
    clearProgress();
    if (std::fflush(stdout) != 0)
        outputError = errno;
    if (outputError != 0)
        return systemError(Cause::CannotWriteTo, "standard output", outputError).as(ErrorKind::Failed);
    return {};
}

void warn(std::string_view message) {
    (void)flushOutput();
    toErrors(fmt::format("intray-cli: {}\n", shown(message)));
}

std::size_t terminalWidth() {
    return columnsOf(STDOUT_FILENO);
}

std::function<void(const Progress&)> progressLine(const Clock& clock) {
    if (columnsOf(STDERR_FILENO) == 0 || qgetenv("TERM") == "dumb")
        return {};
    return [&clock, due = std::make_shared<Millis>(clock.steady() + beforeFirstProgress)](const Progress& progress) {
        const std::lock_guard lock(outputMutex);
        if (clock.steady() < *due)
            return;
        *due = clock.steady() + betweenProgress;
        const std::size_t width = std::max<std::size_t>(columnsOf(STDERR_FILENO), 2) - 1;
        toErrors(fmt::format("\r{}", fitted(progressText(progress), width)));
        progressShown = true;
    };
}

} // namespace intray::cli
