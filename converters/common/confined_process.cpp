#include "converters/common/confined_process.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <system_error>

namespace intray::converter {
namespace {

struct Pipe {
    Descriptor reading, writing;
};

Pipe makePipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) < 0)
        throw std::system_error(errno, std::generic_category(), "pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

[[noreturn]] void answerRequests(const Access& access, const ConfinedProcess::Handler& handler) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    const QJsonObject confined = answerOf([&] {
        confine(access);
        return QJsonObject();
    });
    while (const auto request = upstream().receive())
        upstream().send(answerOf([&] {
            throwIfRefused(confined);
            return handler(*request);
        }));
    ::_exit(0);
}

} // namespace

ConfinedProcess::ConfinedProcess(const Access& access, const Handler& handler) {
    Pipe requests = makePipe();
    Pipe answers = makePipe();
    pid_ = ::fork();
    if (pid_ < 0)
        throw std::system_error(errno, std::generic_category(), "fork");
    if (pid_ == 0) {
        // This also closes the parent's own way up, so that the fork cannot answer in its name.
        upstream() = Channel(std::move(requests.reading), std::move(answers.writing));
        requests = {};
        answers = {};
        answerRequests(access, handler);
    }
    channel_ = Channel(std::move(answers.reading), std::move(requests.writing));
}

ConfinedProcess::~ConfinedProcess() {
    ::kill(pid_, SIGKILL);
    TEMP_FAILURE_RETRY(::waitpid(pid_, nullptr, 0));
}

QJsonObject ConfinedProcess::answer() {
    while (const auto said = channel_.receive()) {
        if (said->contains("ok")) {
            throwIfRefused(*said);
            return *said;
        }
        upstream().send(*said);
    }
    crashed_ = true;
    throw Refusal{QT_TRANSLATE_NOOP(
        "Cause", "the converter crashed on it, so it is probably damaged or too large; open it and save a new copy")};
}

QJsonObject ConfinedProcess::ask(const QJsonObject& request) {
    send(request);
    return answer();
}

} // namespace intray::converter
