#include "cli/linux/stop_signals.h"

#include "base/linux/wakeup.h"

#include <csignal>
#include <poll.h>

namespace intray::cli {
namespace {

const Wakeup signalled;

void handle(int signal, int flags) {
    struct sigaction action {};
    action.sa_handler = [](int) { signalled.raise(); };
    action.sa_flags = SA_RESTART | flags;
    ::sigaction(signal, &action, nullptr);
}

bool isIgnored(int signal) {
    struct sigaction action {};
    return ::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

} // namespace

StopSignals::StopSignals()
    : thread_([this](const std::stop_token& closing) {
          if (awaitEvents(signalled.get(), POLLIN, closing))
              source_.request_stop();
      }) {
    handle(SIGINT, static_cast<int>(SA_RESETHAND));
    handle(SIGTERM, 0);
    if (!isIgnored(SIGHUP)) // As it is under nohup.
        handle(SIGHUP, 0);
    // A limit on the size of files is then an error like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    // Left ignored by whoever started us, it would take every command's exit status away.
    std::signal(SIGCHLD, SIG_DFL);
}

void outliveReaders() {
    std::signal(SIGPIPE, SIG_IGN);
}

} // namespace intray::cli
