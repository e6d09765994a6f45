#include "engine/attempt/attempt_run.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/fitting_name.h"
#include "base/resources.h"
#include "engine/attempt/failure_note.h"
#include "engine/intake/space_budget.h"
#include "engine/tree/source_copy.h"
#include "settings/name_pattern.h"

namespace intray {
namespace {

using Verdict = Outcome::Verdict;
using Found = StagedSource::Found;

/// Whether a disk will never take this source, or we may never read it.
bool refusesSource(const Error& error) {
    return !isMachinesFault(error) &&
           (error.kind == ErrorKind::Invalid || error.kind == ErrorKind::Denied || isRefusal(error.errorNumber));
}

} // namespace

AttemptRun::AttemptRun(const EngineEnv& env, const LockedTree& tree, AttemptSpec spec, Listener listener)
    : env_(env), tree_(tree), spec_(std::move(spec)),
      listener_(std::move(listener)), result_{.id = spec_.id, .forwardedTo = spec_.destinations->forwardedTo},
      source_(env, tree, spec_, result_.pins) {}

void AttemptRun::begin(Executor& executor) {
    result_.startedAt = env_.clock.now();
    auto attempt = prepare();
    if (!attempt || !*attempt)
        return finish(attempt ? Result<>() : attempt.error());
    spec_.policy->processor->start(std::move(**attempt), executor, [run = shared_from_this()](Outcome outcome) {
        run->finish(run->judge(std::move(outcome)));
    });
}

Result<std::optional<Attempt>> AttemptRun::prepare() {
    const auto without = [](const Result<>& ended) -> Result<std::optional<Attempt>> {
        INTRAY_TRY(ended);
        return std::optional<Attempt>();
    };
    const auto there = source_.checkBefore(listener_.stop);
    if (there.is(ErrorKind::Busy))
        return without(endAsChanged());
    INTRAY_TRY(there);
    if (!*there)
        return without(endAsLost());
    if (!spec_.failWith.empty()) {
        result_.keepsSource = !source_.isAsNoted(); // No tick has it as it is now.
        return without(end(Kind::Failed, spec_.failWith));
    }
    if (!isPlain(source_.snapshot()) && !isPlain(spec_.source))
        return without(end(Kind::Failed, source_.snapshot().flaw));
    if (!isPlain(source_.snapshot()) || !source_.isAsNoted())
        return without(endAsChanged());

    // A command may change its source, so it gets a copy of one that the store does not have.
    const Settings& settings = spec_.policy->settings;
    const bool onCopy =
        spec_.policy->processor->isExternal() && !settings.recipeIsBuiltIn && !isStored(source_.snapshot());
    INTRAY_LET(Path input, onCopy ? source_.lendCopy(listener_.stop) : source_.path());
    const Path& work = spec_.destinations->resultsWork;
    const Path name = expandPattern(settings.outputPattern, {nameOf(spec_.name), result_.startedAt, spec_.id.job});
    Attempt attempt{.input = std::move(input),
                    .resultName = nameThatFits(env_.fs, work, name),
                    .scratch = join(work, spec_.hiddenName),
                    .stop = listener_.stop,
                    .onPrinted = listener_.onPrinted,
                    .onProgress = listener_.onProgress,
                    .threads = spec_.threads};
    if (const std::size_t slash = spec_.name.find('/'); slash != Path::npos) {
        attempt.folder = tree_.path(Folder::Input, spec_.name.substr(0, slash));
        attempt.origin = tree_.path(Folder::Input, spec_.name);
    }
    return std::optional(std::move(attempt));
}

Result<> AttemptRun::judge(Outcome outcome) {
    const bool editedCopy = source_.isLent() && source_.takeCopyBack(listener_.stop);
    for (Product& product : outcome.products)
        result_.results.push_back({std::move(product.name), std::move(product.path)});
    result_.exitStatus = outcome.exitStatus;
    result_.printed = std::move(outcome.printed);
    result_.trace = std::move(outcome.trace);

    INTRAY_LET(const Found found, source_.checkAfter(listener_.stop));
    if (found == Found::Lost)
        return endAsLost();
    if (outcome.verdict == Verdict::Interrupted)
        return cancelled();
    if (outcome.verdict == Verdict::Blocked)
        return errorOf(Cause::ProcessorBlocked, outcome.error);
    const bool commandHadIt = spec_.policy->processor->isExternal() && !source_.isLent();
    if (found != Found::Intact && (!commandHadIt || (found == Found::Grown && spec_.mayGrow)))
        return end(Kind::Changed);
    if (outcome.error.isFromSystem())
        if (Error error = systemError(Cause::CannotProcess, spec_.name, outcome.error.errorNumber);
            isMachinesFault(error)) {
            error.message = messageOf(Cause::WithDetail, error, outcome.error);
            return error;
        }

    result_.ran = true;
    if (found == Found::Grown || found == Found::Changed || editedCopy) {
        result_.keepsSource = true;
        return end(Kind::Failed, editedCopy ? messageOf(Cause::CopyOfSourceChanged) : messageOf(Cause::SourceChanged));
    }
    if (outcome.verdict == Verdict::Done)
        return readResults(outcome.copiedSource);
    INTRAY_TRY(tree_.check());
    return end(spec_.lastAttempt ? Kind::Failed : Kind::Retry, outcome.error.message);
}

Result<> AttemptRun::readResults(bool copiedSource) {
    const FileState& source = source_.snapshot().file;
    result_.resultIsCopy = copiedSource;
    for (HiddenFile& made : result_.results) {
        FileState& file = made.snapshot.file;
        if (copiedSource && source.kind == FileKind::File) {
            INTRAY_LET(made.snapshot, outline(env_.fs, made.hidden));
            file.hash = source.hash;
            file.keeping = source.keeping;
            if (file.size == source.size)
                continue;
        }
        auto read = capture(env_, made.hidden, reading());
        if (read.is(ErrorKind::Busy))
            return end(Kind::Failed, messageOf(Cause::ResultStillWritten));
        INTRAY_LET(made.snapshot, std::move(read));
        if (file.kind == FileKind::Directory && file.keeping == Keeping::Unreadable)
            return end(Kind::Failed, messageOf(Cause::ResultUnrecordable, made.snapshot.flaw));
    }
    return end(Kind::Done);
}

void AttemptRun::finish(Result<> done) {
    if (!done && isJobsOwn(done.error()))
        done = end(Kind::Failed, done.error().message);
    if (done && result_.isFinal())
        done = prepareReturn();
    if (!done) {
        result_.kind = done.is(ErrorKind::Cancelled) || done.is(ErrorKind::Stale) ? Kind::Interrupted : Kind::Setback;
        result_.trouble = troubleOf(done.error());
    }
    if (result_.kind != Kind::Done)
        for (const HiddenFile& made : std::exchange(result_.results, {}))
            (void)removeTree(env_.fs, made.hidden);
    if (!result_.isFinal() && result_.sourceCopy)
        (void)removeTree(env_.fs, result_.sourceCopy->hidden);
    result_.source = std::move(source_.reread());
    result_.endedAt = env_.clock.now();
    listener_.onResult(std::move(result_));
}

Result<> AttemptRun::end(Kind kind, Message reason) {
    result_.kind = kind;
    result_.reason = std::move(reason);
    return {};
}

Result<> AttemptRun::endAsLost() {
    INTRAY_TRY(tree_.check());
    result_.sourceLost = !env_.fs.stat(source_.path());
    return end(Kind::Failed, messageOf(Cause::SourceLost));
}

Result<> AttemptRun::endAsChanged() {
    source_.reread().reset();
    return end(Kind::Changed);
}

/// An error that keeps coming while the disk takes other files is this job's, and must not make it run for ever.
bool AttemptRun::isJobsOwn(const Error& error) const {
    if (!spec_.lastSetback || !error.isFromSystem() || isShortage(error) || env_.store.failed() || !tree_.check())
        return false;
    FileSystem& fs = env_.fs;
    const Path trial = join(spec_.destinations->resultsWork, spec_.hiddenName + "-trial");
    const auto volume = fs.volume(spec_.destinations->resultsWork);
    const bool works = volume && volume->freeBytes > diskReserve && createFile(fs, trial, "?") && fs.sync(trial);
    (void)fs.removeFile(trial);
    return works;
}

/// Decides whether the source is kept, copies it if its place lies on another mount, and writes a failure's note.
Result<> AttemptRun::prepareReturn() {
    const Snapshot& source = source_.snapshot();
    const bool failed = result_.kind == Kind::Failed;
    const Path& work = failed ? spec_.destinations->failureWork : spec_.destinations->preserveWork;
    // Whatever the settings say, a source is discarded only if the store has all of it.
    result_.keepsSource =
        result_.keepsSource || spec_.policy->keepsSource(failed) || !isStored(source) || !isPlain(source);
    // A pipe has no bytes to lose, and cannot be copied to another mount.
    if (result_.sourceLost || (work != tree_.work() && source.file.kind == FileKind::Special))
        result_.keepsSource = false;
    if (result_.keepsSource && work != tree_.work()) {
        const Path hidden = join(work, spec_.hiddenName + "-source");
        const auto copy = copySource(env_.fs, source_.path(), hidden, source, listener_.stop);
        if (!copy)
            return refusesSource(copy.error()) || isJobsOwn(copy.error()) ? giveUpCopy(copy.error()) : copy.error();
        result_.sourceCopy = HiddenFile{.hidden = hidden, .snapshot = *copy};
    }
    return failed ? writeNote(work) : Result<>();
}

Result<> AttemptRun::giveUpCopy(const Error& error) {
    if (result_.kind == Kind::Done) {
        INTRAY_TRY(end(Kind::Failed, messageOf(Cause::PreserveRefuses, error)));
        return prepareReturn();
    }
    result_.kind = Kind::Unplaceable;
    result_.trouble = {Problem::DiskError, messageOf(Cause::FailureRefuses, error)};
    return {};
}

Result<> AttemptRun::writeNote(const Path& work) {
    HiddenFile note{.hidden = join(work, spec_.hiddenName + "-note")};
    auto written = createFile(env_.fs, note.hidden, failureNote(spec_, result_, env_.clock.now()));
    auto snapshot = written ? capture(env_, note.hidden, reading()) : written.error();
    if (!snapshot)
        (void)env_.fs.removeFile(note.hidden);
    INTRAY_LET(note.snapshot, std::move(snapshot));
    result_.note = std::move(note);
    return {};
}

CaptureOptions AttemptRun::reading() {
    return {.largestStored = spec_.policy->largestStored(), .pins = &result_.pins, .stop = listener_.stop};
}

} // namespace intray
