#include "process/command_processor.h"

#include "base/errors.h"
#include "base/resources.h"
#include "process/outcomes.h"
#include "process/printed.h"
#include "process/programs.h"
#include "process/result_watch.h"
#include "process/workspace.h"
#include "settings/command_line.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cerrno>
#include <fmt/format.h>

namespace intray {
namespace {

using Verdict = Outcome::Verdict;

/// Far less than the engine leaves free when it starts a job, so the disk has filled since.
constexpr std::uint64_t fullBelow = 8 * MiB;

struct Placeholder {
    std::string_view name;
    std::string_view variable;
    Path value;
};

/// In one pass, so that a placeholder in a file's name stays part of the name.
std::string filledIn(std::string_view argument, std::span<const Placeholder> placeholders) {
    std::string filled;
    while (!argument.empty()) {
        const auto found =
            std::ranges::find_if(placeholders, [&](const Placeholder& one) { return argument.starts_with(one.name); });
        filled += found != placeholders.end() ? found->value : argument.substr(0, 1);
        argument.remove_prefix(found != placeholders.end() ? found->name.size() : 1);
    }
    return filled;
}

bool namesResults(const std::string& argument) {
    return argument.find(outputPlaceholder) != std::string::npos ||
           argument.find(outdirPlaceholder) != std::string::npos;
}

Outcome blocked(const Error& error) {
    return {.verdict = Verdict::Blocked, .error = error};
}

/// Errors come last, and get the room first.
std::string endOf(const Tail& output, const Tail& errors) {
    const std::string last = errors.text(Tail::capacity);
    std::string text = output.text(std::max<std::size_t>(Tail::capacity - last.size(), Tail::capacity / 4));
    if (!text.empty() && !last.empty() && !text.ends_with('\n'))
        text += '\n';
    return text += last;
}

} // namespace

/// What belongs to one attempt while its command runs.
struct CommandProcessor::Run {
    Run(FileSystem& fs, Attempt given)
        : attempt(std::move(given)), workspace(fs, attempt), printed(fs, attempt.input, workspace.printed()),
          watch(fs, workspace.outdir()) {}

    const Attempt attempt;
    Workspace workspace;
    Tail output, errors;
    PrintedResult printed;
    ResultWatch watch;
};

CommandProcessor::CommandProcessor(FileSystem& fs, Settings settings)
    : fs_(fs), settings_(std::move(settings)),
      mayPrintResult_(settings_.recipe.empty() && std::ranges::none_of(settings_.command, namesResults)), spares_(fs) {}

Result<> CommandProcessor::check() const {
    INTRAY_TRY(checkCommand(settings_.command));
    if (!settings_.recipe.empty()) {
        INTRAY_LET(const Recipe* recipe, findRecipe(settings_.recipe));
        INTRAY_TRY(checkInstalled(*recipe));
    }
    INTRAY_LET(Path found, findProgram(settings_.command.front()));
    const std::lock_guard lock(mutex_);
    program_ = std::move(found);
    return {};
}

Result<Path> CommandProcessor::program() const {
    if (const std::lock_guard lock(mutex_); !program_.empty())
        return program_;
    INTRAY_TRY(check());
    return program();
}

void CommandProcessor::start(Attempt attempt, Executor& executor, OnOutcome ended) {
    auto found = program();
    if (!found)
        return ended(blocked(found.error()));
    auto run = std::make_shared<Run>(fs_, std::move(attempt));
    if (const auto made = run->workspace.create(spares_); !made) {
        run.reset();
        return ended(outcomeOf(made.error()));
    }
    Launch launch = launchFor(*run, *std::move(found));
    runChild(std::move(launch), executor,
             [this, run = std::move(run), ended = std::move(ended)](const Result<ChildEnding>& ending) mutable {
                 Outcome outcome = conclude(*run, ending);
                 assert(run.use_count() == 1);
                 run.reset(); // This removes the workspace.
                 ended(std::move(outcome));
             });
}

Outcome CommandProcessor::conclude(Run& run, const Result<ChildEnding>& ending) {
    Outcome outcome = ending ? judge(*ending) : blocked(ending.error());
    if (outcome.verdict == Verdict::Done) {
        auto products = results(run);
        outcome = products ? Outcome{.products = *std::move(products)} : outcomeOf(products.error());
        outcome.exitStatus = 0;
    }
    // A program does not say why it failed, and discarding its workspace is about to make room again.
    if (outcome.verdict == Verdict::Failed && !outcome.error.isFromSystem())
        if (const auto disk = fs_.volume(run.workspace.root()); disk && disk->freeBytes < fullBelow)
            outcome.error.errorNumber = ENOSPC;
    outcome.printed = endOf(run.printed.saved() ? Tail() : run.output, run.errors);
    if (outcome.verdict == Verdict::Done && ending->leftNothing)
        run.workspace.spare(spares_);
    if (lackedProcesses(run.attempt.input, outcome))
        return {.verdict = Verdict::Blocked, .error = errorOf(Cause::NoRoomForProcesses)};
    return outcome;
}

bool CommandProcessor::lackedProcesses(const Path& source, const Outcome& outcome) {
    constexpr int mostTimesBelieved = 5;
    const bool failed = outcome.verdict == Verdict::Failed && outcome.exitStatus.value_or(0) != 0;
    if (failed && !hasThreadsToSpare())
        return true;
    // There may be room again by now, and then only a shell's words tell. They are not believed for ever, since a
    // command may print anything.
    const auto says = [&](std::string_view words) { return outcome.printed.find(words) != std::string::npos; };
    const std::lock_guard lock(mutex_);
    if (failed && (says("Cannot fork") || says("fork: Resource temporarily unavailable")) &&
        ++timesBelieved_[source] <= mostTimesBelieved)
        return true;
    timesBelieved_.erase(source);
    return false;
}

Launch CommandProcessor::launchFor(Run& run, Path program) const {
    const Attempt& attempt = run.attempt;
    const Workspace& workspace = run.workspace;
    const std::array<Placeholder, 3> placeholders{
        {{inputPlaceholder, "INTRAY_INPUT", attempt.input},
         {outputPlaceholder, "INTRAY_OUTPUT", join(workspace.outdir(), attempt.resultName)},
         {outdirPlaceholder, "INTRAY_OUTDIR", workspace.outdir()}}};
    Launch launch{.program = std::move(program),
                  .variables = {fmt::format("PWD={}", workspace.work())},
                  .directory = workspace.work(),
                  .timeLimit = settings_.timeoutS * oneSecond,
                  .mergeStreams = !mayPrintResult_,
                  .stop = attempt.stop};
    for (const std::string& argument : settings_.command)
        launch.arguments.push_back(filledIn(argument, placeholders));
    for (const Placeholder& placeholder : placeholders)
        launch.variables.push_back(fmt::format("{}={}", placeholder.variable, placeholder.value));

    launch.onPrinted = [&run](Stream stream, std::string_view bytes) {
        Tail& tail = stream == Stream::Output ? run.output : run.errors;
        tail.add(bytes);
        if (stream == Stream::Output)
            run.printed.add(bytes);
        if (run.attempt.onPrinted && !tail.lastLine().empty())
            run.attempt.onPrinted(tail.lastLine());
    };
    launch.isUnfinished = [this, &run](bool outputOpen) {
        const ResultWatch::Look look = run.watch.look();
        const bool printsResult = look.empty && (settings_.expectOutput || !run.printed.empty());
        return look.beingWritten || (outputOpen && printsResult);
    };
    return launch;
}

Outcome CommandProcessor::judge(const ChildEnding& ending) const {
    using enum ChildEnding::How;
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
    if (const auto checked = check(); !checked)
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

Result<std::vector<Product>> CommandProcessor::results(Run& run) const {
    INTRAY_LET(auto products, run.workspace.collect());
    if (products.empty() && !run.printed.empty()) {
        INTRAY_TRY(run.printed.saveAs(run.attempt.scratch));
        products.push_back({run.attempt.resultName, run.attempt.scratch});
    }
    if (products.empty() && settings_.expectOutput)
        return errorOf(Cause::NoResult);
    return products;
}

} // namespace intray
