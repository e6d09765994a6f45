#include "base/resources.h"
#include "base/errors.h"
#include "base/file_system.h"
#include "base/linux/descriptor.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <fcntl.h>
#include <latch>
#include <malloc.h>
#include <optional>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/uio.h>

namespace intray {
namespace {

constexpr const char* oomScoreFile = "/proc/self/oom_score_adj";

// Written once by `prepareProcess`, before there is a second thread.
const char* program = "";
std::terminate_handler usualTerminate = nullptr;
std::optional<rlimit> originalOpenFiles;
std::array<char, 8> commandOomScore{};

[[noreturn]] void exitSaying(const char* message) {
    static std::atomic_flag said;
    while (said.test_and_set())
        ::pause(); // Another thread is ending the process.
    const auto piece = [](const char* text) { return iovec{const_cast<char*>(text), std::strlen(text)}; };
    const std::array line{piece(program), piece(": "), piece(message), piece("\n")};
    [[maybe_unused]] const ssize_t written = ::writev(STDERR_FILENO, line.data(), line.size());
    ::_exit(1);
}

/// Qt throws `bad_alloc` by itself, and LevelDB throws when its thread cannot start.
[[noreturn]] void onTerminate() {
    try {
        if (const std::exception_ptr thrown = std::current_exception())
            std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        exitForLackOfMemory();
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::resource_unavailable_try_again)
            exitSaying(factsOf(Cause::NoThread).wording);
    } catch (...) {
    }
    usualTerminate();
    std::abort();
}

void raiseOpenFileLimit() {
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    originalOpenFiles = limit;
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

bool isLimited(int resource) {
    rlimit limit{};
    return ::getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

/// By default each thread reserves 8 MiB for its stack and 64 MiB for a heap of its own, and uses little of either.
void saveAddressSpace() {
    ::mallopt(M_ARENA_MAX, 1);
    pthread_attr_t attributes;
    ::pthread_attr_init(&attributes);
    ::pthread_attr_setstacksize(&attributes, MiB);
    ::pthread_setattr_default_np(&attributes);
    ::pthread_attr_destroy(&attributes);
}

/// The step counts as half of all memory, so a command goes before us, but not before a program that has taken most.
void chooseCommandOomScore() {
    constexpr int step = 500;
    constexpr int highest = 1000;
    std::array<char, 8> text{};
    int own = 0;
    if (const Descriptor file(::open(oomScoreFile, O_RDONLY | O_CLOEXEC));
        ::read(file.get(), text.data(), text.size()) > 0)
        std::from_chars(text.begin(), text.end(), own);
    std::to_chars(commandOomScore.begin(), commandOomScore.end(), std::min(own + step, highest));
}

} // namespace

void prepareProcess(const char* programName) {
    program = programName;
    std::set_new_handler(exitForLackOfMemory);
    usualTerminate = std::set_terminate(onTerminate);
    raiseOpenFileLimit();
    chooseCommandOomScore();
    if (isLimited(RLIMIT_AS) || isLimited(RLIMIT_DATA))
        saveAddressSpace();
}

void exitForLackOfMemory() {
    exitSaying("out of memory");
}

void prepareCommand() {
    if (const Descriptor file(::open(oomScoreFile, O_WRONLY | O_CLOEXEC)); file) {
        [[maybe_unused]] const ssize_t written =
            ::write(file.get(), commandOomScore.data(), std::strlen(commandOomScore.data()));
    }
    if (originalOpenFiles)
        ::setrlimit(RLIMIT_NOFILE, &*originalOpenFiles);
}

bool isShortage(const Error& error) {
    // A lock that is taken has the number of EAGAIN too.
    return error.errorNumber == EMFILE || error.errorNumber == ENFILE || error.errorNumber == ENOMEM ||
           (error.errorNumber == EAGAIN && error.kind != ErrorKind::Busy);
}

Error threadShortage() {
    return {ErrorKind::Failed, messageOf(Cause::NoThread), EAGAIN};
}

bool hasThreadsToSpare() {
    std::latch allStarted(1);
    std::array<std::jthread, 4> threads;
    const bool started = std::ranges::all_of(threads, [&](std::jthread& thread) {
        return static_cast<bool>(startThread(thread, [&] { allStarted.wait(); }));
    });
    allStarted.count_down();
    return started;
}

} // namespace intray
