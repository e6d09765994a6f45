#include "process/command_processor.h"

#include "base/errors.h"
#include "base/resources.h"
#include "process/outcomes.h"
#include "process/printed.h"
#include "process/result_watch.h"
#include "process/workspace.h"
#include "settings/command_line.h"

#include <algorithm>
#include <cassert>
#include <fmt/format.h>

namespace intray {
namespace {

using Verdict = Outcome::Verdict;

struct Placeholder {
    std::string name;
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
    : fs_(fs), program_(std::move(settings)),
      mayPrintResult_(std::ranges::none_of(program_.settings().command, namesResults)), spares_(fs) {}

void CommandProcessor::start(Attempt attempt, Executor& executor, OnOutcome ended) {
    auto launch = program_.launch(attempt.threads);
    if (!launch)
        return ended(blocked(launch.error()));
    auto run = std::make_shared<Run>(fs_, std::move(attempt));
    if (const auto made = run->workspace.create(spares_); !made) {
        run.reset();
        return ended(outcomeOf(made.error()));
    }
    complete(*launch, *run);
    runChild(*std::move(launch), executor,
             [this, run = std::move(run), ended = std::move(ended)](const Result<ChildEnding>& ending) mutable {
                 Outcome outcome = conclude(*run, ending);
                 assert(run.use_count() == 1);
                 run.reset(); // This removes the workspace.
                 ended(std::move(outcome));
             });
}

Outcome CommandProcessor::conclude(Run& run, const Result<ChildEnding>& ending) {
    Outcome outcome = program_.judge(ending);
    if (outcome.verdict == Verdict::Done) {
        auto products = results(run);
        outcome = products ? Outcome{.products = *std::move(products)} : outcomeOf(products.error());
        outcome.exitStatus = 0;
    }
    run.workspace.blameFullDisk(outcome);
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

void CommandProcessor::complete(Launch& launch, Run& run) const {
    const Settings& settings = program_.settings();
    const Workspace& workspace = run.workspace;
    std::vector<Placeholder> placeholders{{std::string(inputPlaceholder), run.attempt.input},
                                          {std::string(outputPlaceholder), workspace.output()},
                                          {std::string(outdirPlaceholder), workspace.outdir()}};
    for (const auto& [name, value] : settings.options)
        placeholders.push_back({fmt::format("{{options.{}}}", name), optionText(value)});
    for (std::string& argument : launch.arguments)
        argument = filledIn(argument, placeholders);
    launch.variables.insert(launch.variables.end(),
                            {"INTRAY_INPUT=" + run.attempt.input, "INTRAY_OUTPUT=" + workspace.output(),
                             "INTRAY_OUTDIR=" + workspace.outdir(), "PWD=" + workspace.work()});
    launch.directory = workspace.work();
    launch.timeLimit = settings.timeoutS * oneSecond;
    launch.mergeStreams = !mayPrintResult_;
    launch.stop = run.attempt.stop;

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
        const bool printsResult = look.empty && (program_.settings().expectOutput || !run.printed.empty());
        return look.beingWritten || (outputOpen && printsResult);
    };
}

Result<std::vector<Product>> CommandProcessor::results(Run& run) const {
    INTRAY_LET(auto products, run.workspace.collect());
    if (products.empty() && !run.printed.empty()) {
        INTRAY_TRY(run.printed.saveAs(run.attempt.scratch));
        products.push_back({run.attempt.resultName, run.attempt.scratch});
    }
    if (products.empty() && program_.settings().expectOutput)
        return errorOf(Cause::NoResult);
    return products;
}

} // namespace intray
