#include "backup/store_import.h"

#include "backup/restore_note.h"
#include "backup/retention.h"
#include "backup/shipment.h"
#include "base/files.h"
#include "store/store_directory.h"
#include "store/tree.h"

#include <fmt/format.h>

namespace intray {
namespace {

constexpr std::string_view draftName = "restoring";
/// What the engine wants free on the store's disk, beyond one log.
constexpr std::uint64_t roomToWork = 128 * MiB;

bool staysInside(const Commit& commit) {
    const auto delivers = [](const Delivery& delivery) { return isPlainRelative(delivery.path); };
    return std::ranges::all_of(commit.added, isPlainRelative, &Entry::path) &&
           std::ranges::all_of(commit.loose, isPlainRelative, &Entry::path) &&
           std::ranges::all_of(commit.jobs, [&](const Job& job) {
               return isPlainRelative(job.name) && std::ranges::all_of(job.results, delivers) &&
                      (!job.note || delivers(*job.note)) && (!job.source || delivers(*job.source));
           });
}

std::vector<Delivery*> deliveriesOf(Job& job) {
    std::vector<Delivery*> all;
    for (Delivery& result : job.results)
        all.push_back(&result);
    for (std::optional<Delivery>* maybe : {&job.note, &job.source})
        if (*maybe)
            all.push_back(&**maybe);
    return all;
}

/// Whether a path is empty, or lies in one of the directories that the folder's own engine writes in.
bool isOwnPlace(FileSystem& fs, const Settings& settings, const Path& path) {
    const auto liesIn = [&](const Path& directory) {
        const auto inner = fs.resolve(path);
        const auto outer = fs.resolve(directory);
        return inner && outer && isWithin(*inner, *outer);
    };
    return path.empty() || (!settings.forwardTree.empty() && liesIn(folderPath(settings.forwardTree, Folder::Input))) ||
           std::ranges::any_of(allFolders, [&](Folder folder) { return liesIn(folderPath(settings.path, folder)); });
}

} // namespace

StoreImport::StoreImport(FileSystem& fs, const Settings& settings)
    : fs_(fs), place_(settings.store.directory), settings_(settings) {
    settings_.store.directory = join(place_, draftName);
    settings_.backup = {};
}

StoreImport::~StoreImport() {
    store_.reset();
    (void)removeTree(fs_, settings_.store.directory);
    (void)fs_.removeDirectory(place_);
}

Result<std::unique_ptr<StoreImport>> StoreImport::make(FileSystem& fs, const Clock& clock, const BackupReader& backup,
                                                       const Restore& restore, const Settings& settings,
                                                       StoreOptions options, const Task& task) {
    std::unique_ptr<StoreImport> import(new StoreImport(fs, settings));
    options.settings = import->settings_.store;
    INTRAY_TRY(removeTree(fs, options.settings.directory));
    INTRAY_TRY(createStore(fs, options.settings.directory, backup.store->id()));
    INTRAY_LET(import->store_, Store::open(fs, std::move(options)));

    INTRAY_TRY(backup.store->readCommits(0, [&](const Commit& commit) -> Result<bool> {
        if (!staysInside(commit))
            import->refusal_ = fmt::format("commit {} in {} names a path outside its folder, so history starts anew",
                                           commit.sequence, backup.directory);
        return task.stopped() ? Result<bool>(cancelled()) : import->refusal_.empty();
    }));
    if (import->refusal_.empty()) {
        INTRAY_TRY(import->copy(backup, restore, task));
        INTRAY_TRY(import->settleJobs(clock, restore));
    }
    return import;
}

Result<> StoreImport::copy(const BackupReader& backup, const Restore& restore, const Task& task) {
    const Store& from = *backup.store;
    const StoreSettings& limits = settings_.store;
    INTRAY_LET(const Volume volume, fs_.volume(place_));
    // The tree may lie on the same disk, and its files matter more than a second copy of them.
    const std::uint64_t spared = restore.neededBytes() + 4 * from.journalBytes() + 2 * limits.logSize + roomToWork;
    std::uint64_t room = std::min(volume.freeBytes - std::min(spared, volume.freeBytes), limits.usageLimit);

    // Commits are copied from the oldest, so where not all will fit, only what is in the tree is taken.
    INTRAY_LET(const Tick oldest,
               from.history().tickWitnessedBy(witnessedOf(from.end()) - limits.historyDays * oneDay));
    const Tick first = from.contents().usage().diskBytes <= room ? oldest : from.end().tick;
    INTRAY_LET(const auto recent, contentSince(from.history(), first, {&from.contents()}));
    Shipment shipment{.from = from, .to = *store_, .until = from.end().sequence, .lanes = restore.lanes()};
    shipment.wants = [&](const Entry& entry) {
        const FileState& file = entry.file;
        const bool wanted = file.size <= std::min(room, limits.usageLimit / 4) && recent(*file.hash);
        room -= wanted ? file.size : 0;
        return wanted;
    };
    Shipped shipped;
    return ship(shipment, shipped, inPart(task, BackupPart::Recording));
}

Result<> StoreImport::settleJobs(const Clock& clock, const Restore& restore) {
    Commit commit{.time = clock.now()};
    INTRAY_LET(auto unfinished, store_->history().jobs().unfinished());
    for (Job& job : unfinished) {
        const auto deliveries = deliveriesOf(job);
        const bool atHome = isOwnPlace(fs_, settings_, job.forwardedTo) &&
                            std::ranges::all_of(deliveries, [&](const Delivery* delivery) {
                                return isOwnPlace(fs_, settings_, delivery->hidden);
                            });
        // In a tree that is still there the engine publishes what waits; elsewhere the restore does.
        if (job.phase != Phase::Returned || (atHome && restore.rules().historyBehind))
            continue;
        for (Delivery* delivery : deliveries)
            delivery->hidden.clear();
        job.phase = lastPhaseOf(job.outcome);
        job.endedAt = commit.time;
        commit.jobs.push_back(std::move(job));
    }
    return commit.jobs.empty() ? Result<>() : store_->commit(commit);
}

Result<> StoreImport::install() {
    store_.reset();
    const Path& draft = settings_.store.directory;
    INTRAY_TRY(setStoreAside(fs_, place_, {draftName, RestoreNote::fileName}));
    // The first journal log makes a directory a store, and so does the identity, so those go last.
    INTRAY_LET(auto names, listNames(fs_, draft));
    const auto rank = [](const Path& name) { return name == "identity" ? 2 : name.starts_with("journal-") ? 1 : 0; };
    std::ranges::reverse(names);
    std::ranges::stable_sort(names, {}, rank);
    for (const Path& name : names) {
        if (rank(name) > 0)
            INTRAY_TRY(fs_.sync(place_));
        INTRAY_TRY(fs_.rename(join(draft, name), join(place_, name)));
    }
    (void)fs_.setMode(place_, 0700);
    return fs_.sync(place_);
}

} // namespace intray
