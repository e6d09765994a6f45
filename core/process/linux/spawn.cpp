#include "process/linux/spawn.h"

#include "base/errors.h"
#include "base/linux/child_starter.h"
#include "base/resources.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>

namespace intray {
namespace {

/// All that the child needs, made beforehand: it borrows our memory, and may only make system calls.
struct Plan {
    const char* program;
    const char* directory;
    char* const* arguments;
    char* const* environment;
    int input; ///< Or -1.
    int output;
    int errors;
    std::array<int, 2> lifeline;
};

std::vector<char*> pointersTo(const std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (const std::string& text : texts)
        pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<char*> environmentWith(const std::vector<std::string>& variables) {
    std::vector<char*> pointers = pointersTo(variables);
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const std::string_view entry = *inherited;
        const std::string_view name = entry.substr(0, entry.find('=') + 1);
        if (std::ranges::none_of(variables, [&](const std::string& ours) { return ours.starts_with(name); }))
            pointers.insert(pointers.end() - 1, *inherited);
    }
    return pointers;
}

/// The child does this itself, while it still holds the pipe, so there is no moment at which it could be orphaned.
bool tie(int end, pid_t group) {
    return ::fcntl(end, F_SETOWN, -group) == 0 && ::fcntl(end, F_SETSIG, SIGKILL) == 0 &&
           ::fcntl(end, F_SETFL, O_ASYNC | O_NONBLOCK) == 0;
}

bool becomeInput(int input) {
    if (input == STDIN_FILENO)
        return ::fcntl(input, F_SETFD, 0) == 0;
    ::close(STDIN_FILENO);
    return (input < 0 ? ::open("/dev/null", O_RDONLY) : ::dup2(input, STDIN_FILENO)) == STDIN_FILENO;
}

bool prepare(const Plan& plan) {
    const pid_t group = ::setsid();
    if (group < 0 || !tie(plan.lifeline[0], group) || !tie(plan.lifeline[1], group) || ::chdir(plan.directory) < 0)
        return false;
    // Copies above 2 first: if we were started with a standard descriptor closed, a pipe may have its number.
    const int output = ::fcntl(plan.output, F_DUPFD, 3);
    const int errors = ::fcntl(plan.errors, F_DUPFD, 3);
    if (!becomeInput(plan.input) || ::dup2(output, STDOUT_FILENO) < 0 || ::dup2(errors, STDERR_FILENO) < 0)
        return false;
    ::close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
    prepareCommand();
    struct sigaction standard {};
    standard.sa_handler = SIG_DFL;
    for (int signal = 1; signal < NSIG; ++signal)
        ::sigaction(signal, &standard, nullptr);
    sigset_t none;
    ::sigemptyset(&none);
    return ::sigprocmask(SIG_SETMASK, &none, nullptr) == 0;
}

[[noreturn, gnu::noinline]] void become(const Plan& plan) {
    const bool prepared = prepare(plan);
    if (prepared)
        ::execve(plan.program, plan.arguments, plan.environment);
    const StartFailure failure{errno, prepared};
    [[maybe_unused]] const ssize_t told = ::write(plan.lifeline[1], &failure, sizeof failure);
    ::_exit(127);
}

/// Unlike `posix_spawn`, this lets the child tie its own lifeline. Returns the child's id, or minus the `errno`.
[[gnu::noinline]] pid_t start(const Plan& plan) {
    // No handler of ours may run in the child while it shares our memory.
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t pid = ::vfork();
    if (pid == 0)
        become(plan);
    const int number = errno;
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return pid < 0 ? -number : pid;
}

} // namespace

Result<Pipe> makePipe(const Launch& launch) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) < 0)
        return systemError(Cause::CannotStart, launch.program, errno);
    return Pipe{Descriptor(ends[0]), Descriptor(ends[1])};
}

Result<Spawned> spawn(const Launch& launch) {
    INTRAY_LET(Pipe errors, makePipe(launch));
    INTRAY_LET(Pipe output, launch.mergeStreams ? Result<Pipe>(Pipe()) : makePipe(launch));
    INTRAY_LET(Pipe lifeline, makePipe(launch));
    const std::vector<char*> arguments = pointersTo(launch.arguments);
    const std::vector<char*> environment = environmentWith(launch.variables);
    std::vector ends{(launch.mergeStreams ? errors : output).writing.get(), errors.writing.get(),
                     lifeline.reading.get(), lifeline.writing.get()};
    if (launch.input >= 0)
        ends.push_back(launch.input);
    pid_t pid = 0;
    INTRAY_TRY(startChild(ends, [&](std::span<const int> given) {
        pid = start({.program = launch.program.c_str(),
                     .directory = launch.directory.c_str(),
                     .arguments = arguments.data(),
                     .environment = environment.data(),
                     .input = launch.input >= 0 ? given.back() : -1,
                     .output = given[0],
                     .errors = given[1],
                     .lifeline = {given[2], given[3]}});
    }));
    if (pid < 0)
        return systemError(Cause::CannotStart, launch.program, -pid);
    return Spawned{pid, std::move(output.reading), std::move(errors.reading), std::move(lifeline)};
}

std::optional<StartFailure> startFailure(const Spawned& child) {
    StartFailure failure;
    ::fcntl(child.lifeline.reading.get(), F_SETFL, O_NONBLOCK);
    if (::read(child.lifeline.reading.get(), &failure, sizeof failure) != sizeof failure)
        return std::nullopt;
    return failure;
}

} // namespace intray
