#include "engine/attempt/attempt.h"

#include "base/files.h"
#include "base/fitting_name.h"
#include "base/resources.h"
#include "engine/attempt/failure_note.h"
#include "engine/intake/space_budget.h"
#include "engine/tree/capture.h"
#include "engine/tree/repair.h"
#include "engine/tree/source_copy.h"
#include "settings/name_pattern.h"
#include "store/file_content.h"

#include "base/errors.h"
#include <map>

namespace intray {
namespace {

using Kind = AttemptResult::Kind;
using Verdict = Outcome::Verdict;

bool cannotBeHad(const Result<bool>& result) {
    return result.is(ErrorKind::NotFound) || result.is(ErrorKind::Damaged);
}

/// Whether a disk will never take this source, or we may never read it.
bool refusesSource(const Error& error) {
    return !isMachinesFault(error) &&
           (error.kind == ErrorKind::Invalid || error.kind == ErrorKind::Denied || isRefusal(error.errorNumber));
}

class Run {
public:
    Run(const EngineEnv& env, const LockedTree& tree, const AttemptSpec& order)
        : env_(env), fs_(env.fs), tree_(tree), order_(order), settings_(order.policy->settings),
          external_(order.policy->processor->isExternal()), path_(tree.path(Folder::Stage, order.name)),
          repair_(env, tree, order.source), ending_{.job = order.job, .forwardedTo = order.destinations->forwardedTo} {}

    AttemptResult perform(std::function<void(std::string_view)> onPrinted) {
        ending_.startedAt = env_.clock.now();
        auto done = attempt(std::move(onPrinted));
        if (!done && isJobsOwn(done.error()))
            done = end(Kind::Failed, done.error().message);
        if (done && ending_.kind <= Kind::Failed)
            done = prepareEnd();
        if (!done) {
            ending_.kind =
                done.is(ErrorKind::Cancelled) || done.is(ErrorKind::Stale) ? Kind::Interrupted : Kind::Setback;
            ending_.trouble = troubleOf(done.error());
        }
        if (ending_.kind != Kind::Done)
            for (const HiddenFile& made : std::exchange(ending_.results, {}))
                (void)removeTree(fs_, made.hidden);
        if (ending_.kind > Kind::Failed && ending_.sourceCopy)
            (void)removeTree(fs_, ending_.sourceCopy->hidden);
        ending_.endedAt = env_.clock.now();
        return std::move(ending_);
    }

private:
    enum class Source : std::uint8_t { Intact, WasPutBack, Grown, Changed, Lost };

    const Snapshot& source() const { return ending_.source ? *ending_.source : order_.source; }

    CaptureOptions reading() {
        return {.largestStored = order_.policy->largestStored(), .pins = &ending_.pins, .stop = order_.stop};
    }

    Result<> end(Kind kind, Message reason = {}) {
        ending_.kind = kind;
        ending_.reason = std::move(reason);
        return {};
    }

    Result<> lose() {
        INTRAY_TRY(tree_.check());
        ending_.sourceLost = !fs_.stat(path_);
        return end(Kind::Failed, messageOf(Cause::SourceLost));
    }

    /// An error that keeps coming while the disk takes other files is this job's, and must not make it run for ever.
    bool isJobsOwn(const Error& error) {
        if (!order_.lastSetback || !error.isFromSystem() || isShortage(error) || env_.store.failed() || !tree_.check())
            return false;
        const Path trial = join(order_.destinations->resultsWork, order_.hiddenName + "-trial");
        const auto volume = fs_.volume(order_.destinations->resultsWork);
        const bool works = volume && volume->freeBytes > diskReserve && createFile(fs_, trial, "?") && fs_.sync(trial);
        (void)fs_.removeFile(trial);
        return works;
    }

    Result<> attempt(std::function<void(std::string_view)> onPrinted) {
        auto before = outline(fs_, path_);
        if (before.is(ErrorKind::NotFound)) {
            const auto back = repair_.putBack(path_);
            if (cannotBeHad(back))
                return lose();
            INTRAY_TRY(back);
            before = outline(fs_, path_);
        }
        if (before && mustReadAgain(*before))
            before = readAgain(stampOf(*before).looks == order_.stamp.looks);
        if (before.is(ErrorKind::Busy))
            return goBack();
        INTRAY_TRY(before);
        if (!order_.doom.empty()) {
            ending_.keepsSource = !sameContent(order_.source, source()); // No tick has it as it is now.
            return end(Kind::Failed, order_.doom);
        }
        if (!isPlain(source()))
            return isPlain(order_.source) ? goBack() : end(Kind::Failed, source().flaw);
        if (!sameContent(order_.source, source()))
            return goBack();
        return process(*before, std::move(onPrinted));
    }

    Result<> goBack() {
        ending_.source.reset();
        return end(Kind::Changed);
    }

    bool mustReadAgain(const Snapshot& found) const {
        const Stamp stamp = stampOf(found);
        const bool looksAsNoted = stamp.looks == order_.stamp.looks && stamp.inodes == order_.stamp.inodes &&
                                  (found.members.empty() || stamp.changes == order_.stamp.changes);
        // Reading it checks the store's copy too, and stores it again if that is damaged.
        const bool reliesOnStore =
            isStored(order_.source) && (external_ || !settings_.preserve || !settings_.preserveOnFailure);
        return !looksAsNoted || order_.doubtful || reliesOnStore || !isPlain(order_.source);
    }

    /// Only the bytes tell whether it is still what was noted, since inode numbers and dates may move by themselves.
    Result<Snapshot> readAgain(bool looksTheSame) {
        INTRAY_TRY(reread());
        if (looksTheSame && !sameContent(order_.source, source())) {
            INTRAY_LET(const bool mended, repair_.mend(path_, Repair::Suspicion::Any));
            if (mended)
                INTRAY_TRY(reread());
        }
        return source();
    }

    Result<> reread() {
        INTRAY_LET(ending_.source, capture(env_, path_, reading()));
        return {};
    }

    Outcome run(const Path& input, std::function<void(std::string_view)> onPrinted) {
        const Path& work = order_.destinations->resultsWork;
        const Path name = expandPattern(settings_.outputPattern, {nameOf(order_.name), ending_.startedAt, order_.job});
        return order_.policy->processor->run(
            {input, nameThatFits(fs_, work, name), join(work, order_.hiddenName), order_.stop, std::move(onPrinted)});
    }

    /// A command may change its source, so it gets a copy of one that the store does not have.
    Result<Outcome> runOnCopy(std::function<void(std::string_view)> onPrinted) {
        const Path directory = join(tree_.work(), order_.hiddenName + "-input");
        const Path copy = join(directory, nameOf(order_.name));
        auto outcome = [&]() -> Result<Outcome> {
            INTRAY_TRY(fs_.makeDirectory(directory, 0700));
            INTRAY_LET(const Snapshot given, copySource(fs_, path_, copy, source(), order_.stop));
            Outcome ran = run(copy, std::move(onPrinted));
            editedCopy_ = wasEdited(copy, given);
            return ran;
        }();
        (void)removeTree(fs_, directory);
        return outcome;
    }

    /// What a command removes of its source does not count.
    bool wasEdited(const Path& copy, const Snapshot& given) const {
        if (const auto left = outline(fs_, copy); !left || stampOf(*left) == stampOf(given))
            return false;
        std::map<Path, std::optional<Hash>> hashes;
        given.any(
            [&](const Path& relative, const FileState& file) { return !hashes.emplace(relative, file.hash).second; });
        const auto left = capture(env_, copy, {.stop = order_.stop});
        return left && left->any([&](const Path& relative, const FileState& file) {
            return !hashes.contains(relative) || hashes.at(relative) != file.hash;
        });
    }

    Result<> process(const Snapshot& before, std::function<void(std::string_view)> onPrinted) {
        const bool onCopy = external_ && settings_.recipe.empty() && !isStored(source());
        INTRAY_LET(Outcome outcome, onCopy ? runOnCopy(std::move(onPrinted)) : run(path_, std::move(onPrinted)));
        for (Product& product : outcome.products)
            ending_.results.push_back({std::move(product.name), std::move(product.path)});
        ending_.exitStatus = outcome.exitStatus;
        ending_.printed = std::move(outcome.printed);
        INTRAY_LET(const Source found, inspect(before));
        if (found == Source::Lost)
            return lose();
        if (outcome.verdict == Verdict::Interrupted)
            return cancelled();
        if (outcome.verdict == Verdict::Blocked)
            return errorOf(Cause::ProcessorBlocked, outcome.error);
        if (found != Source::Intact && (!external_ || onCopy || (found == Source::Grown && order_.mayGrow)))
            return end(Kind::Changed);
        if (Error error = systemError(Cause::CannotProcess, order_.name, outcome.error.errorNumber);
            isMachinesFault(error)) {
            error.message = messageOf(Cause::WithDetail, error, outcome.error);
            return error;
        }
        ending_.ran = true;
        if (found == Source::Grown || found == Source::Changed || editedCopy_) {
            ending_.keepsSource = true;
            return end(Kind::Failed,
                       editedCopy_ ? messageOf(Cause::CopyOfSourceChanged) : messageOf(Cause::SourceChanged));
        }
        if (outcome.verdict == Verdict::Done)
            return readResults(outcome.copiedSource);
        INTRAY_TRY(tree_.check());
        return end(order_.lastAttempt ? Kind::Failed : Kind::Again, outcome.error.message);
    }

    /// Finds out what became of the source while the processor had it, and puts back what it removed.
    Result<Source> inspect(const Snapshot& before) {
        const auto after = outline(fs_, path_);
        if (after && after->changed == before.changed && stampOf(*after) == stampOf(before))
            return Source::Intact;
        const auto back = repair_.putBack(path_);
        if (cannotBeHad(back))
            return Source::Lost;
        INTRAY_TRY(back);
        const Snapshot was = source();
        const auto read = reread();
        if (read.is(ErrorKind::Busy))
            return Source::Grown;
        INTRAY_TRY(read);
        if (sameContent(was, source()))
            return *back ? Source::WasPutBack : Source::Intact;
        return hasOnlyGrown(was, source()) ? Source::Grown : Source::Changed;
    }

    bool hasOnlyGrown(const Snapshot& before, const Snapshot& now) {
        const auto continues = [&](const Path& relative, const FileState& was, const FileState& is) {
            if (was.kind != is.kind || was.hash == is.hash)
                return was.kind == is.kind;
            const auto file = fs_.open(join(path_, relative), Open::Read);
            const auto front =
                file && was.inode == is.inode ? digestFile(**file, was.size, {}, order_.stop) : cancelled();
            return front && *front == was.hash;
        };
        return continues({}, before.file, now.file) &&
               std::ranges::equal(before.members, now.members, [&](const Member& was, const Member& is) {
                   return was.path == is.path && continues(was.path, was.file, is.file);
               });
    }

    Result<> readResults(bool copiedSource) {
        ending_.resultIsCopy = copiedSource;
        for (HiddenFile& made : ending_.results) {
            FileState& file = made.snapshot.file;
            if (copiedSource && source().file.kind == FileKind::File) {
                INTRAY_LET(made.snapshot, outline(fs_, made.hidden));
                file.hash = source().file.hash;
                file.keeping = source().file.keeping;
                if (file.size == source().file.size)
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

    Result<> prepareEnd() {
        const bool failed = ending_.kind == Kind::Failed;
        const Path& work = failed ? order_.destinations->failureWork : order_.destinations->preserveWork;
        // A setting may leave a source in history only, but never nowhere.
        ending_.keepsSource =
            ending_.keepsSource || order_.policy->keepsSource(failed) || !isStored(source()) || !isPlain(source());
        // A pipe has no bytes to lose, and cannot be copied to another mount.
        if (ending_.sourceLost || (work != tree_.work() && source().file.kind == FileKind::Special))
            ending_.keepsSource = false;
        if (ending_.keepsSource && work != tree_.work()) {
            const Path hidden = join(work, order_.hiddenName + "-source");
            const auto copy = copySource(fs_, path_, hidden, source(), order_.stop);
            if (!copy)
                return refusesSource(copy.error()) || isJobsOwn(copy.error()) ? giveUpCopy(copy.error()) : copy.error();
            ending_.sourceCopy = HiddenFile{.hidden = hidden, .snapshot = *copy};
        }
        return failed ? writeNote(work) : Result<>();
    }

    Result<> giveUpCopy(const Error& error) {
        if (ending_.kind == Kind::Done) {
            INTRAY_TRY(end(Kind::Failed, messageOf(Cause::PreserveRefuses, error.message)));
            return prepareEnd();
        }
        ending_.kind = Kind::Stuck;
        ending_.trouble = {Problem::DiskError, messageOf(Cause::FailureRefuses, error.message)};
        return {};
    }

    Result<> writeNote(const Path& work) {
        HiddenFile note{.hidden = join(work, order_.hiddenName + "-note")};
        auto written = createFile(fs_, note.hidden, failureNote(order_, ending_, env_.clock.now()));
        auto snapshot = written ? capture(env_, note.hidden, reading()) : written.error();
        if (!snapshot)
            (void)fs_.removeFile(note.hidden);
        INTRAY_LET(note.snapshot, std::move(snapshot));
        ending_.note = std::move(note);
        return {};
    }

    const EngineEnv& env_;
    FileSystem& fs_;
    const LockedTree& tree_;
    const AttemptSpec& order_;
    const Settings& settings_;
    const bool external_;
    const Path path_;
    const Repair repair_;
    bool editedCopy_ = false;
    AttemptResult ending_;
};

} // namespace

AttemptResult perform(const EngineEnv& env, const LockedTree& tree, const AttemptSpec& order,
                      std::function<void(std::string_view)> onPrinted) {
    return Run(env, tree, order).perform(std::move(onPrinted));
}

} // namespace intray
