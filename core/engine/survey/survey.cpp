#include "engine/survey/survey.h"

#include "engine/tick/witnessed_clock.h"
#include "engine/tree/capture.h"

namespace intray {
namespace {

constexpr Millis burstTime = 40;
constexpr Millis scanStaysFresh = 2 * oneSecond;
constexpr std::size_t suspectsPerBatch = 64;
constexpr std::size_t mostBatches = 16;

/// Nothing if it is as history has it, or cannot be told.
Result<std::optional<Finding>> examine(const EngineEnv& env, const LockedTree& tree, const Place& place, bool reread,
                                       CaptureOptions options) {
    const Path path = tree.path(place.first, place.second);
    INTRAY_LET(const auto entry, env.store.history().find(place.first, place.second));
    const auto stat = env.fs.stat(path);
    if (!stat)
        return entry && stat.is(ErrorKind::NotFound) ? std::optional(Finding{place}) : std::nullopt;
    Snapshot found{stateOf(*stat)};
    if (entry && looksAlike(entry->file, found.file) && !reread)
        return std::optional<Finding>();
    if (stat->kind != FileKind::Directory) {
        // A file that a hint names is usually still being written, and another hint will come when it is closed.
        options.mindLeases = options.mindLeases && reread;
        if (stat->kind == FileKind::Link) {
            INTRAY_LET(found, outline(env.fs, path));
        }
        INTRAY_TRY(readOutline(env, path, found, options));
    } else {
        found.file.attributes = env.fs.attributes(path);
        if (!entry && parentOf(place.second).empty())
            if (const auto whole = outline(env.fs, path))
                found.file.size = whole->file.size;
    }
    return std::optional(Finding{place, std::move(found.file)});
}

} // namespace

Survey::Survey(const EngineEnv& env, const LockedTree& tree, const SharedPolicy& policy)
    : env_(env), tree_(tree), policy_(policy),
      surveyed_(env.store.end().times.witnessed != 0 ? env.store.end().times.surveyed : env.store.end().time),
      scanning_(env, 1), reading_(env, 2) {}

void Survey::notice(const Hint& hint) {
    if (hint.kind == Hint::Kind::Overflow)
        return scanAll();
    const Folder folder = *hint.folder;
    if (isOwnName(nameOf(hint.path)))
        return;
    if (hint.directory && hint.kind != Hint::Kind::Gone)
        scan(folder, hint.path);
    if (hint.kind != Hint::Kind::MovedIn || expected_[indexOf(folder)].erase(hint.path) == 0)
        suspect({folder, hint.path}, true);
}

void Survey::expect(Folder folder, const Path& path) {
    if (env_.watcher != nullptr)
        expected_[indexOf(folder)].insert(path);
}

void Survey::forgetExpected() {
    for (auto& paths : expected_)
        if (!paths.empty())
            paths.clear();
}

void Survey::scanAll() {
    scannedAllAt_ = env_.clock.steady();
    wholeScanDue_ = true;
    for (const Folder folder : restingFolders)
        scan(folder);
}

void Survey::refresh() {
    if (!hasHints() || env_.clock.steady() > scannedAllAt_ + scanStaysFresh)
        scanAll();
    for (Place& place : std::exchange(busy_, {}))
        suspect(std::move(place));
}

void Survey::poll(bool polling) {
    for (Place& place : std::exchange(busy_, {}))
        suspect(std::move(place), true);
    pollsDirectories_ = polling || blind_;
    while (!followed_.empty() && followed_.front().first < env_.clock.steady())
        followed_.pop_front();
    for (const auto& [until, place] : followed_)
        suspect(place);
}

void Survey::suspect(Place place, bool reread) {
    if (suspects_.empty())
        readAt_ = env_.clock.steady() + (reread ? burstTime : 0);
    const auto [found, fresh] = suspects_.try_emplace(std::move(place));
    found->second |= reread;
    suspectsRevision_ += fresh || reread ? 1 : 0;
}

/// A file that was changed in this time may have new bytes although it looks the same.
Scanner::Span Survey::unwatchedSpan() {
    if (!std::exchange(wholeScanDue_, false) || (wholeScanAt_ != 0 && hasHints()))
        return {};
    wholeScanAt_ = std::max<Millis>(env_.clock.now(), 1);
    if (surveyed_ <= wholeScanAt_ + smallSetBack)
        return {(surveyed_ + 1) * nanosPerMilli, (wholeScanAt_ + 1) * nanosPerMilli};
    // The clock was set back, so no date tells what is new.
    checkedTouched_ = true;
    return {INT64_MIN, INT64_MAX};
}

Millis Survey::surveyedBy(Millis date) {
    if (wholeScanAt_ != 0 && isQuiet() && findings_.empty()) {
        surveyed_ = hasHints() ? date : wholeScanAt_;
        checkedTouched_ = false;
    }
    return surveyed_;
}

void Survey::addLooseRoots(LooseRoots& roots, bool paused) const {
    for (const Place& place : unseen_)
        roots[place] = {LooseRoot::Kind::Unseen};
    if (!paused)
        return;
    const auto add = [&](const Place& place) { roots.try_emplace(place, LooseRoot{LooseRoot::Kind::Changed}); };
    for (const auto& [place, reread] : suspects_)
        add(place);
    for (const Finding& finding : findings_)
        add(finding.place);
    std::ranges::for_each(beingRead_, add);
    std::ranges::for_each(busy_, add);
}

Result<> Survey::look() {
    if (scanning_.empty() && (!unscanned_.empty() || pollsDirectories_))
        scanning_.submit([this, directories = std::exchange(unscanned_, {}),
                          changedToo = std::exchange(pollsDirectories_, false),
                          unwatched = unwatchedSpan()](const std::stop_token& stop) {
            return scanner_.scan(directories, changedToo, unwatched, stop);
        });
    if (scanning_.hasNext()) {
        INTRAY_LET(ScanReport report, scanning_.next());
        blind_ = blind_ || report.blind;
        checkedTouched_ = checkedTouched_ || !report.touched.empty();
        const auto before = unseen_;
        std::erase_if(unseen_, [&](const Place& place) {
            return std::ranges::any_of(report.walked, [&](const Place& top) {
                return top.first == place.first && isWithin(place.second, top.second);
            });
        });
        unseen_.insert(report.unseen.begin(), report.unseen.end());
        unseenRevision_ += unseen_ != before ? 1 : 0;
        for (Place& place : report.suspects)
            suspect(std::move(place));
        for (Place& place : report.touched)
            suspect(std::move(place), true);
    }
    while (reading_.hasNext()) {
        Read read = reading_.next();
        if (read.error)
            return *read.error;
        for (const Place& place : read.places)
            beingRead_.erase(beingRead_.find(place));
        std::ranges::move(read.findings, std::back_inserter(findings_));
        std::ranges::move(read.busy, std::back_inserter(busy_));
    }
    return {};
}

void Survey::read(bool hurried, bool store, std::size_t mostFindings) {
    if (!hurried && env_.clock.steady() < readAt_)
        return;
    while (!suspects_.empty() && reading_.size() < mostBatches && findings_.size() < mostFindings) {
        std::vector<std::pair<Place, bool>> batch;
        while (!suspects_.empty() && batch.size() < suspectsPerBatch) {
            auto suspect = suspects_.extract(suspects_.begin());
            beingRead_.insert(suspect.key());
            batch.emplace_back(std::move(suspect.key()), suspect.mapped());
        }
        submit(std::move(batch), store);
    }
}

void Survey::submit(std::vector<std::pair<Place, bool>> batch, bool store) {
    const CaptureOptions common{store ? policy_->largestStored() : 0, true, !tree_.remote()};
    reading_.submit([&env = env_, &tree = tree_, common, batch = std::move(batch)](const std::stop_token& stop) {
        CaptureOptions options = common;
        options.stop = stop;
        Read read;
        for (const auto& [place, reread] : batch) {
            read.places.push_back(place);
            auto found = stop.stop_requested() ? cancelled() : examine(env, tree, place, reread, options);
            if (found.is(ErrorKind::Busy) || found.is(ErrorKind::NotFound))
                read.busy.push_back(place);
            else if (!found)
                read.error = found.error();
            else if (*found)
                read.findings.push_back(**std::move(found));
        }
        return read;
    });
}

Millis Survey::nextDue(bool reads) const {
    if (scanning_.hasNext() || reading_.hasNext() || (scanning_.empty() && (!unscanned_.empty() || pollsDirectories_)))
        return 0;
    return reads && !suspects_.empty() && reading_.empty() ? readAt_ : never;
}

} // namespace intray
