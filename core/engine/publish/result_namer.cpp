#include "engine/publish/result_namer.h"

#include "engine/tick/parent_entries.h"
#include "engine/tree/capture.h"
#include "engine/tree/source_copy.h"
#include "settings/name_pattern.h"
#include "store/file_content.h"

namespace intray {
namespace {

/// A result under a name of Intray's own would be in no history.
Path plainName(const Path& name) {
    return isOwnName(name) ? fitName("_" + name, {}) : name;
}

} // namespace

Path resultsRoot(const LockedTree& tree, const Job& job) {
    return job.forwardedTo.empty() ? tree.path(Folder::Output) : job.forwardedTo;
}

Folder sourceFolder(JobOutcome outcome) {
    return outcome == JobOutcome::Failed ? Folder::Failure : Folder::Preserve;
}

Result<Path> ResultNamer::directoryFor(const Path& root, const std::string& pattern, const Job& job) {
    const Path dated = pattern.empty() ? Path() : expandPattern(pattern, {nameOf(job.name), draft_.time(), job.id});
    return placement_.prepare(root, join(dated, parentOf(job.name)), unsynced_);
}

/// The entry of the file at a path in `output`, if history has it as it looks now.
Result<std::optional<Entry>> ResultNamer::recordedNamesake(const Path& path) {
    INTRAY_LET(auto entry, draft_.at(Folder::Output, path));
    const auto found = env_.fs.stat(tree_.path(Folder::Output, path));
    if (!entry || !found || entry->id.born == draft_.tick() || !looksAlike(stateOf(*found), entry->file))
        entry.reset();
    return entry;
}

/// A file is replaced only if history can give it back. Reading it stores it again, should the store have dropped or
/// damaged it.
Result<std::optional<EntryId>> ResultNamer::replaceableNamesake(const Path& path, Pins& pins) {
    INTRAY_LET(const auto entry, recordedNamesake(path));
    if (!entry || entry->file.kind == FileKind::Directory || entry->file.size > policy_.largestStored())
        return std::optional<EntryId>();
    const auto found =
        capture(env_, tree_.path(Folder::Output, path), {.largestStored = policy_.largestStored(), .pins = &pins});
    if (!found && env_.store.failed())
        return found.error();
    return found && isStored(*found) && sameBytes(found->file, entry->file) ? std::optional(entry->id) : std::nullopt;
}

bool ResultNamer::mergesIntoFolder(const HiddenFile& made, const Path& path) const {
    if (made.snapshot.file.kind != FileKind::Directory)
        return false;
    const auto there = env_.fs.stat(tree_.path(Folder::Output, path));
    return there && there->kind == FileKind::Directory && !isPromised(path);
}

/// A result folder whose namesake is a folder becomes one result for each thing in it, so that the two merge.
Result<> ResultNamer::splitFolders(AttemptResult& result, const Path& directory) {
    std::vector<HiddenFile>& results = result.results;
    for (std::size_t at = 0; at < results.size();) {
        if (!mergesIntoFolder(results[at], join(directory, plainName(results[at].name)))) {
            ++at;
            continue;
        }
        const HiddenFile folder = std::move(results[at]);
        std::vector<HiddenFile> parts;
        for (const Member& member : folder.snapshot.members) {
            if (const std::size_t slash = member.path.find('/'); slash != Path::npos) {
                parts.back().snapshot.members.push_back({member.path.substr(slash + 1), member.file});
                parts.back().snapshot.file.size += member.file.size;
                continue;
            }
            // Recovery looks for a hidden result by its name in the hidden directory itself.
            const Path hidden = join(parentOf(folder.hidden), "part-" + randomName());
            INTRAY_TRY(env_.fs.rename(join(folder.hidden, member.path), hidden));
            parts.push_back({join(plainName(folder.name), plainName(member.path)), hidden, {member.file}});
        }
        INTRAY_TRY(env_.fs.removeDirectory(folder.hidden));
        result.resultIsCopy = false;
        results.insert(results.erase(results.begin() + static_cast<std::ptrdiff_t>(at)), parts.begin(), parts.end());
    }
    return {};
}

Result<bool> ResultNamer::mustWait(LiveJob& live, const Path& directory) {
    if (live.awaitedNamesake && (!survey_.isQuiet() || survey_.findingCount() > 0))
        return true;
    INTRAY_TRY(splitFolders(*live.result, directory));
    bool waits = false;
    for (const HiddenFile& made : live.result->results) {
        const Path path = join(directory, plainName(made.name));
        if (isPromised(path))
            return true;
        if (live.awaitedNamesake || !env_.fs.stat(tree_.path(Folder::Output, path)))
            continue;
        INTRAY_LET(const auto recorded, recordedNamesake(path));
        if (!recorded) {
            survey_.suspect({Folder::Output, path});
            waits = true;
        }
    }
    live.awaitedNamesake = live.awaitedNamesake || waits;
    return waits;
}

Result<Stay> ResultNamer::enter(Folder folder, const Path& path, const Snapshot& snapshot, JobId job, bool moved,
                                Fate namesake) {
    INTRAY_TRY(recordParents(draft_, env_.fs, tree_, folder, path));
    INTRAY_TRY(draft_.clear(folder, path, namesake));
    reserved_.reserve(tree_.path(folder, path));
    return draft_.add(folder, path, snapshot, job, moved);
}

Result<> ResultNamer::addResult(LiveJob& live, const Path& directory, HiddenFile& made, const Snapshot& source) {
    Job& job = live.job;
    Delivery delivery{.path = join(directory, plainName(made.name)), .hidden = made.hidden};
    const Path root = resultsRoot(tree_, job);
    if (policy_.settings.overwrite && job.forwardedTo.empty() && made.snapshot.file.kind != FileKind::Directory) {
        INTRAY_LET(delivery.replaces, replaceableNamesake(delivery.path, live.result->pins));
    }
    if (!delivery.replaces)
        delivery.path = placement_.freeName(root, delivery.path, false, Path(parentOf(made.hidden)));
    INTRAY_TRY(access_.apply(made, join(root, parentOf(delivery.path)), source, live.result->resultIsCopy));
    if (job.forwardedTo.empty()) {
        INTRAY_LET(const Stay stay, enter(Folder::Output, delivery.path, made.snapshot, job.id, false,
                                          delivery.replaces ? Fate::Replaced : Fate::Taken));
        delivery.entry = stay.entry.id;
    } else {
        reserved_.reserve(join(root, delivery.path));
        delivery.entry =
            draft_.add(Folder::Output, delivery.path, made.snapshot, job.id, false, Fate::Forwarded).entry.id;
    }
    addToSync(unsynced_, made.hidden, made.snapshot);
    job.results.push_back(std::move(delivery));
    return {};
}

Result<> ResultNamer::addSource(LiveJob& live, const Snapshot& source) {
    Job& job = live.job;
    AttemptResult& result = *live.result;
    const Folder folder = result.note ? Folder::Failure : Folder::Preserve;
    const Path work = tree_.workOf(folder);
    // The attempt went by the settings that it began with.
    if (!result.keepsSource && !result.sourceLost && isPlain(source) && policy_.keepsSource(result.note.has_value())) {
        result.keepsSource = true;
        if (work != tree_.work()) {
            HiddenFile& copy = result.sourceCopy.emplace(HiddenFile{.hidden = join(work, "source-" + randomName())});
            INTRAY_LET(copy.snapshot, copySource(env_.fs, tree_.path(Folder::Stage, job.name), copy.hidden, source));
        }
    }
    draft_.remove(live.source, result.sourceLost ? Fate::Taken : result.keepsSource ? Fate::Moved : Fate::Discarded);
    live.disposal = result.sourceLost ? Disposal::Nothing : Disposal::Discard;
    if (!result.keepsSource && !result.note)
        return {};
    const Settings& settings = policy_.settings;
    INTRAY_LET(
        const Path directory,
        directoryFor(tree_.path(folder), result.note ? settings.failureSubfolder : settings.preserveSubfolder, job));
    const Path path =
        placement_.freeName(tree_.path(folder), join(directory, nameOf(job.name)), result.note.has_value(), work);
    if (result.keepsSource) {
        const std::optional<HiddenFile>& copy = result.sourceCopy;
        INTRAY_LET(Stay stay, enter(folder, path, copy ? copy->snapshot : source, job.id, true, Fate::Taken));
        job.source = {path, stay.entry.id, copy ? copy->hidden : Path()};
        live.moveTo(std::move(stay));
        live.disposal = copy ? Disposal::DiscardOnceCopied : Disposal::Move;
        if (copy)
            addToSync(unsynced_, copy->hidden, copy->snapshot);
    }
    if (result.note) {
        // What a command prints may quote its source.
        INTRAY_TRY(access_.apply(*result.note, tree_.path(folder, directory), source, false));
        INTRAY_LET(const Stay stay,
                   enter(folder, noteNameFor(path), result.note->snapshot, job.id, false, Fate::Taken));
        job.note = {stay.entry.path, stay.entry.id, result.note->hidden};
        addToSync(unsynced_, result.note->hidden, result.note->snapshot);
    }
    return {};
}

Result<bool> ResultNamer::name(LiveJob& live) {
    Job& job = live.job;
    AttemptResult& result = *live.result;
    const Snapshot source = result.source ? *result.source : live.source.snapshot();
    job.forwardedTo = result.results.empty() ? Path() : result.forwardedTo;
    if (!result.results.empty()) {
        // Under `forward_to` there is no subfolder: the next folder would take all of it as one job.
        const std::string& pattern = job.forwardedTo.empty() ? policy_.settings.outputSubfolder : std::string();
        INTRAY_LET(const Path directory, directoryFor(resultsRoot(tree_, job), pattern, job));
        if (policy_.settings.overwrite && job.forwardedTo.empty()) {
            INTRAY_LET(const bool waits, mustWait(live, directory));
            if (waits)
                return false;
        }
        for (HiddenFile& made : result.results)
            INTRAY_TRY(addResult(live, directory, made, source));
    }
    INTRAY_TRY(addSource(live, source));
    return true;
}

} // namespace intray
