#include "process/resident_processor.h"

#include "base/errors.h"
#include "process/executor.h"
#include "process/linux/resident.h"
#include "process/outcomes.h"
#include "process/printed.h"
#include "process/resident_protocol.h"

namespace intray {
namespace {

using Verdict = Outcome::Verdict;

/// Folders with the same built-in recipe and options share processes. A user's program serves one folder, until its
/// settings change.
std::string kindOf(const Settings& settings, const void* processor) {
    if (!settings.recipeIsBuiltIn)
        return fmt::to_string(processor);
    std::string kind = settings.recipe;
    for (const auto& [name, value] : settings.options)
        kind.append(" ").append(optionText(value));
    return kind;
}

} // namespace

/// What belongs to one attempt while a process has it.
struct ResidentProcessor::Run {
    Run(FileSystem& fs, Attempt given, OnOutcome onOutcome)
        : attempt(std::move(given)), workspace(fs, attempt), ended(std::move(onOutcome)) {}

    void hearLine(std::string_view line) {
        ResidentLine said = ResidentLine::parse(line);
        // A second answer may be taken for the next job's, so the process is not used again.
        answeredTwice = answeredTwice || (answer && said.answer);
        if (!said.answer && !said.progress)
            hearPrinted(line);
        else if (said.answer && !answer)
            answer = std::move(said.answer);
        else if (said.progress && attempt.onProgress)
            attempt.onProgress(*said.progress);
    }

    void hearPrinted(std::string_view bytes) {
        printed.add(bytes);
        if (attempt.onPrinted && !printed.lastLine().empty())
            attempt.onPrinted(printed.lastLine());
    }

    const Attempt attempt;
    Workspace workspace;
    OnOutcome ended;
    Millis deadline = INT64_MAX;
    Tail printed;
    std::optional<Result<>> answer;
    bool answeredTwice = false;
    bool timedOut = false;
    std::unique_ptr<Resident> resident;
    std::optional<std::stop_callback<std::function<void()>>> onStop;
};

ResidentProcessor::ResidentProcessor(FileSystem& fs, Settings settings, std::shared_ptr<ResidentPool> pool)
    : fs_(fs), program_(std::move(settings)), pool_(std::move(pool)), kind_(kindOf(program_.settings(), this)) {}

ResidentProcessor::~ResidentProcessor() {
    if (!program_.settings().recipeIsBuiltIn)
        pool_->retire(kind_);
}

void ResidentProcessor::start(Attempt attempt, Executor& executor, OnOutcome ended) {
    auto run = std::make_unique<Run>(fs_, std::move(attempt), ended);
    if (const auto made = run->workspace.create(); !made) {
        run.reset();
        return ended(outcomeOf(made.error()));
    }
    if (const auto handed = handOver(*run); !handed) {
        run.reset();
        return ended(blocked(handed.error()));
    }
    follow(std::move(run), executor);
}

Result<> ResidentProcessor::handOver(Run& run) {
    const Settings& settings = program_.settings();
    run.onStop.reset();
    // This also drops whatever it printed while it was idle.
    do
        run.resident = pool_->take(kind_);
    while (run.resident && run.resident->advance(0));
    if (!run.resident) {
        // Its environment outlasts this job's share of the cores, so it gets the share of a busy folder.
        INTRAY_LET(Launch launch,
                   program_.launch(std::max(std::thread::hardware_concurrency() / settings.workers, 1U)));
        INTRAY_LET(run.resident, Resident::start(std::move(launch)));
    }
    run.deadline = settings.timeoutS > 0 ? steadyNow() + settings.timeoutS * oneSecond : INT64_MAX;
    run.resident->give(jobLine(run.attempt, run.workspace, settings),
                       {std::bind_front(&Run::hearLine, &run), std::bind_front(&Run::hearPrinted, &run)});
    run.onStop.emplace(run.attempt.stop, [&resident = *run.resident] { resident.kill(); });
    return {};
}

void ResidentProcessor::follow(std::unique_ptr<Run> run, Executor& executor) {
    std::optional<Outcome> outcome;
    for (Millis waitUntil = 0; !outcome;) {
        Resident& resident = *run->resident;
        const bool hasEnded = resident.advance(waitUntil);
        if (hasEnded && !run->answer && resident.jobsGiven() > 1 && resident.hasUnread() && !resident.wasKilled()) {
            // It ended after its last job, and never saw this one.
            if (const auto handed = handOver(*run); !handed)
                outcome = blocked(handed.error());
            waitUntil = 0;
        } else if (hasEnded || run->answer) {
            outcome = conclude(*run);
        } else {
            if (steadyNow() >= run->deadline) {
                run->timedOut = true;
                run->deadline = INT64_MAX;
                resident.kill();
            }
            waitUntil = std::min(run->deadline, resident.child().nextLook());
            Run* const waiting = run.release();
            if (executor.postWhenReadable(resident.child().descriptors(), waitUntil, [this, waiting, &executor] {
                    follow(std::unique_ptr<Run>(waiting), executor);
                }))
                return;
            run.reset(waiting);
        }
    }
    const OnOutcome ended = std::move(run->ended);
    run.reset(); // This removes the workspace.
    ended(*std::move(outcome));
}

Outcome ResidentProcessor::conclude(Run& run) {
    run.onStop.reset();
    Resident& resident = *run.resident;
    resident.rest();
    Outcome outcome;
    if (run.timedOut) {
        outcome = program_.judge(ChildEnding{ChildEnding::How::TimedOut});
    } else if (resident.wasKilled()) {
        outcome = outcomeOf(cancelled());
    } else if (!run.answer) {
        outcome = program_.judge(resident.child().ending());
        if (outcome.verdict == Verdict::Done)
            outcome = outcomeOf(errorOf(Cause::NoAnswer));
    } else {
        auto products = *run.answer ? run.workspace.collect() : run.answer->error();
        if (products && products->empty() && program_.settings().expectOutput)
            products = errorOf(Cause::AnsweredWithoutResult);
        outcome = products ? Outcome{.products = *std::move(products)} : outcomeOf(products.error());
    }
    run.workspace.blameFullDisk(outcome);
    outcome.printed = run.printed.text(Tail::capacity);

    if (run.answer && !run.answeredTwice && !resident.wasKilled() && !resident.hasUnread() &&
        resident.jobsGiven() < jobsForOneProcess)
        pool_->put(kind_, std::move(run.resident));
    return outcome;
}

} // namespace intray
