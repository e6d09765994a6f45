#include "process/external_program.h"

#include "base/errors.h"
#include "process/outcomes.h"
#include "settings/command_line.h"

#include <cerrno>

namespace intray {
namespace {

using Verdict = Outcome::Verdict;

/// What the dynamic loader exits with when a library is missing.
constexpr int couldNotLoad = 127;

/// The user's own choices stand. Threads of OpenMP that spin while they wait make two programs that share cores a
/// hundred times slower.
std::vector<std::string> threadVariables(std::uint32_t threads) {
    std::vector<std::string> variables{fmt::format("INTRAY_THREADS={}", threads)};
    for (const char* name : {"OMP_NUM_THREADS", "OMP_THREAD_LIMIT", "MAGICK_THREAD_LIMIT", "VIPS_CONCURRENCY"})
        if (!qEnvironmentVariableIsSet(name))
            variables.push_back(fmt::format("{}={}", name, threads));
    if (!qEnvironmentVariableIsSet("OMP_WAIT_POLICY"))
        variables.emplace_back("OMP_WAIT_POLICY=passive");
    return variables;
}

} // namespace

std::string optionText(const Value& value) {
    if (const auto* list = std::get_if<std::vector<std::string>>(&value))
        return fmt::to_string(fmt::join(*list, ","));
    if (const auto* number = std::get_if<std::uint64_t>(&value))
        return std::to_string(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    return std::get<std::string>(value);
}

Result<> ExternalProgram::check(AskLoader askLoader) const {
    INTRAY_TRY(checkCommand(settings_.command));
    INTRAY_TRY(checkInstalled(settings_, askLoader));
    INTRAY_LET(Path found, findProgram(settings_.command.front()));
    const std::lock_guard lock(mutex_);
    found_ = std::move(found);
    return {};
}

Result<Launch> ExternalProgram::launch(std::uint32_t threads) const {
    std::unique_lock lock(mutex_);
    if (found_.empty()) {
        lock.unlock();
        INTRAY_TRY(check());
        lock.lock();
    }
    Launch launch{.program = found_, .arguments = settings_.command, .variables = threadVariables(threads)};
    for (const auto& [name, value] : settings_.options)
        launch.variables.push_back(
            fmt::format("INTRAY_OPTION_{}={}", QByteArray(name.c_str()).toUpper().constData(), optionText(value)));
    return launch;
}

Outcome ExternalProgram::judge(const Result<ChildEnding>& given) const {
    using enum ChildEnding::How;
    if (!given)
        return blocked(given.error());
    const ChildEnding& ending = *given;
    if (ending.how == Stopped)
        return outcomeOf(cancelled());
    if (ending.how == TimedOut)
        return {.verdict = Verdict::Failed, .error = errorOf(Cause::CommandTimedOut, settings_.timeoutS)};
    if (ending.how == Unfinished)
        return {.verdict = Verdict::Failed, .error = errorOf(Cause::ResultUnfinished)};
    if (ending.how == Signalled)
        return {.verdict = Verdict::Failed, .error = errorOf(Cause::CommandSignalled, signalName(ending.number))};
    if (ending.how == Exited && ending.number == 0)
        return {};
    // A program that was removed meanwhile is not the file's fault.
    if (const auto checked = check(AskLoader(ending.number == couldNotLoad)); !checked)
        return blocked(checked.error());
    if (ending.how == NotStarted) {
        Error error = systemError(Cause::CannotRunProgram, settings_.command.front(), ending.number);
        if (ending.number == ENOENT || ending.number == ENOEXEC)
            error.message = messageOf(Cause::NeedsInterpreter, error);
        return blocked(error);
    }
    return {
        .verdict = Verdict::Failed, .error = errorOf(Cause::CommandExited, ending.number), .exitStatus = ending.number};
}

} // namespace intray
