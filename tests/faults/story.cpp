#include "tests/faults/story.h"

#include "base/files.h"
#include "store/tree.h"
#include "tests/faults/audit.h"
#include "tests/faults/scene.h"
#include "tests/faults/scripted_processor.h"
#include "tests/faults/story_edits.h"

#include <fmt/format.h>

namespace intray::test {
namespace {

using enum Findings::Kind;

constexpr int actionsInAStory = 40;
constexpr int themesInAStory = 5;
constexpr int keysInAStory = 3;
const Path outside = "/trees/outside";

/// What a story has more than its share of: a key, and the actions that make it matter.
struct Plot {
    const char* key;
    std::vector<std::string_view> actions;
};

const std::vector<Plot> plots{
    {"enabled", {"take out, or put back", "cancel", "step"}},
    {"enabled", {"check the backup", "collect", "delete a folder"}},
    {"purge_days", {"days pass", "edit"}},
    {"purge_days", {"the clock jumps", "restart"}},
    {"preserve", {"flip a byte", "drop again"}},
    {"preserve_on_failure", {"cancel", "retry"}},
    {"overwrite", {"drop again", "flip a byte"}},
    {"backup.mode", {"collect", "lose the disk"}},
};

class Story {
public:
    Story(unsigned seed, const Trial& trial) : scene_(seed, trial), disk_(scene_.disk) {
        must(makeDirectories(disk_, outside));
    }

    Verdict play() {
        std::vector<Action> drawn{{"drop", &Story::drop}, {"drop", &Story::drop}, {"edit", &Story::edit}};
        for (int n = 0; n < themesInAStory; ++n)
            drawn.push_back(scene_.anyOf(actions()));
        for (const Action& action : actions())
            if (std::ranges::count(plot_.actions, std::string_view(action.name)) > 0)
                drawn.insert(drawn.end(), 2, action);
        for (int n = 0; n < keysInAStory; ++n)
            keys_.push_back(scene_.anyOf(storyEdits()).first);
        keys_.insert(keys_.end(), keysInAStory, plot_.key);
        for (int n = 0; n < actionsInAStory && isSound(); ++n) {
            const Action action = scene_.anyOf(drawn);
            scene_.note(action.name);
            (this->*action.act)();
            for (auto turns = scene_.anyOf(std::array{0, 1, 1, 1, 2, 4}); turns > 0; --turns)
                scene_.turn();
        }
        scene_.verdict.points = scene_.saboteur.operations();
        if (isSound())
            conclude();
        if (scene_.trial.trace)
            for (const auto& [path, bytes] : filesBelow(disk_, "/trees"))
                scene_.note(fmt::format("{}: {}", path, bytes.substr(0, bytes.find_first_of(";\n"))));
        return scene_.verdict;
    }

private:
    struct Action {
        const char* name;
        void (Story::*act)();
    };

    static const std::vector<Action>& actions() {
        static const std::vector<Action> all{{"drop again", &Story::dropAgain},
                                             {"take out, or put back", &Story::takeOutOrPutBack},
                                             {"take out, or put back", &Story::takeOutOrPutBack},
                                             {"collect", &Story::collect},
                                             {"rewrite", &Story::rewriteUnseen},
                                             {"edit", &Story::edit},
                                             {"pause, or resume", &Story::pauseOrResume},
                                             {"pause, or resume", &Story::pauseOrResume},
                                             {"step", &Story::step},
                                             {"cancel", &Story::cancel},
                                             {"front", &Story::moveToFront},
                                             {"retry", &Story::retry},
                                             {"backup", &Story::backUp},
                                             {"verify", &Story::verify},
                                             {"check the backup", &Story::checkBackup},
                                             {"restore a moment", &Story::restoreMoment},
                                             {"delete a folder", &Story::deleteFolder},
                                             {"lose the disk", &Story::loseDisk},
                                             {"restart", &Story::restart},
                                             {"days pass", &Story::passDays},
                                             {"the clock jumps", &Story::jumpClock},
                                             {"flip a byte", &Story::flipByte}};
        return all;
    }

    bool isSound() const { return scene_.verdict.findings.lines.empty(); }
    void complain(Findings::Kind kind, const std::string& what) { scene_.verdict.findings.add(kind, what); }

    /// Uses a verb, if the product has started.
    void verb(const std::function<void(Station&)>& use) {
        if (scene_.station.store() != nullptr)
            scene_.product([&] { use(scene_.station); });
    }

    std::vector<Path> namesIn(const Path& directory) {
        const auto listed = listNames(disk_, directory);
        std::vector<Path> names = listed ? *listed : std::vector<Path>();
        std::erase_if(names, [](const Path& name) { return name.starts_with(ownPrefix); });
        return names;
    }

    void give(const Path& name, const Files& files) {
        const Path path = scene_.path(Folder::Input, name);
        if (!disk_.stat(Path(parentOf(path))) || disk_.stat(path))
            return;
        scene_.note("drops " + name);
        scene_.people([&] { must(createItem(disk_, path, files)); });
        scene_.ledger.given(files);
        dropped_.emplace_back(name, files);
    }

    void drop() {
        const auto bytes = [this] { return scene_.ledger.newSource(scene_.oneIn(6) ? 30 * KiB : 300); };
        const Path stem =
            scene_.anyOf(std::array<Path, 8>{"a", "a", "a", "b", "b", "re: c", ".hidden", Path(137, 'x')});
        const Path name = stem + scene_.anyOf(std::array{".ok", ".ok", ".ok", ".bad", ".many", ".flaky"});
        if (scene_.oneIn(4))
            give(name, {{scene_.anyOf(std::array{"page", "other", "what?"}), bytes()}, {"deep/page", bytes()}});
        else
            give(name, {{"", bytes()}});
    }

    void dropAgain() {
        if (dropped_.empty())
            return;
        const auto [name, files] = scene_.anyOf(dropped_);
        give(name, files);
    }

    void takeOutOrPutBack() {
        const std::vector<Path> taken = namesIn(outside);
        const bool back = !taken.empty() && !scene_.oneIn(4);
        const std::vector<Path> names = back ? taken : namesIn(scene_.path(Folder::Input));
        if (names.empty())
            return;
        const Path name = scene_.anyOf(names);
        const Path inside = scene_.path(Folder::Input, name);
        scene_.note((back ? "puts back " : "takes out ") + name);
        scene_.people([&] {
            (void)(back ? disk_.rename(join(outside, name), inside) : disk_.rename(inside, join(outside, name)));
        });
    }

    void collect() {
        scene_.people([&] {
            for (const Path& name : namesIn(scene_.path(Folder::Output)))
                if (!scene_.oneIn(4))
                    must(removeTree(disk_, scene_.path(Folder::Output, name)));
        });
    }

    /// New bytes of the same size and date, while no engine runs.
    void rewriteUnseen() {
        scene_.restart(true, [this] {
            const Files files = visibleFiles(disk_, scene_.path(Folder::Input));
            if (files.empty())
                return;
            const auto [name, old] = scene_.anyOf(files);
            const Path path = scene_.path(Folder::Input, name);
            const std::string bytes = scene_.ledger.newSource(old.size());
            scene_.people([&] {
                const Stat before = must(disk_.stat(path));
                must(must(disk_.open(path, Open::Write))->write(0, bytes));
                must(disk_.setModified(path, before.modified));
            });
            scene_.note(fmt::format("rewrites {} as {}", name, bytes.substr(0, bytes.find(';'))));
            scene_.ledger.given({{"", bytes}});
        });
    }

    void edit() {
        const std::string key = scene_.anyOf(keys_);
        scene_.edit({key, scene_.anyOf(storyEdits().at(key))});
    }

    void pauseOrResume() { scene_.edit({"enabled", scene_.settings().enabled ? "false" : "true"}); }

    void step() {
        verb([](Station& station) { (void)station.step(); });
    }

    /// Mostly one that has not ended, but also any number at all.
    std::vector<JobId> anyJob() {
        const auto jobs = scene_.station.store()->history().jobs().unfinished();
        return {jobs && !jobs->empty() && !scene_.oneIn(5) ? scene_.anyOf(*jobs).id : scene_.random() % 12};
    }

    void cancel() {
        verb([this](Station& station) { (void)station.engine().act(&JobActions::cancel, anyJob()); });
    }

    void moveToFront() {
        verb([this](Station& station) { (void)station.engine().act(&JobActions::moveToFront, anyJob()); });
    }

    void retry() {
        scene_.ledger.disturbed();
        if (scene_.station.store() == nullptr)
            return;
        bool whole = true;
        const bool lived = scene_.product([&] { whole = scene_.station.retryFailed(""); }, false);
        if (!lived || !whole)
            scene_.ledger.mayDouble();
        if (!lived)
            scene_.ledger.afterPowerCut();
        scene_.ledger.afterRetry(scene_.station.store());
    }

    void backUp() {
        verb([](Station& station) { (void)station.backUp(); });
    }

    /// Once `verify` has found damage, a backup that ends well has mended it.
    void verify() {
        verb([this](Station& station) {
            if (station.verifyBackup() && station.backUp() && damagedBackup_ == station.settings().backup.to)
                scene_.backupIsDamaged = false;
        });
    }

    /// "Up to date" means that a restore from the backup alone gives every quiet file, as it is.
    void checkBackup() {
        if (!scene_.settle() || !scene_.station.isUpToDate())
            return;
        const Path copy = "/copy";
        must(removeTree(disk_, copy));
        if (const auto report = scene_.station.restoreCopy(copy); !report)
            return complain(Other, "a copy cannot be restored: " + report.error().english());
        std::multiset<std::string> restored;
        for (const auto& [path, bytes] : visibleFiles(disk_, copy))
            restored.insert(bytes);
        for (const Folder folder : allFolders)
            for (const auto& [path, bytes] : visibleFiles(disk_, scene_.path(folder))) {
                if (scene_.backupIsDamaged && scene_.ledger.mayBeDamaged(bytes))
                    continue;
                const auto same = readFile(disk_, join(folderPath(copy, folder), path), GiB);
                // What was in `stage` comes back to `input`, and what is left of a damaged folder to `failure`.
                const bool mayMove = folder == Folder::Stage || scene_.backupIsDamaged;
                if (mayMove ? !restored.contains(bytes) : !same || *same != bytes)
                    complain(Lost, fmt::format("the backup is up to date, and lacks {}/{}", folderName(folder), path));
            }
        if (scene_.settings().enabled && !scene_.backupIsDamaged &&
            scene_.station.store()->history().openLosses()->empty() &&
            restored.size() + 1 != visibleFiles(disk_, scene_.settings().path).size())
            complain(Twice, "a restore has files that the tree has not");
    }

    void restoreMoment() {
        if (const Store* store = scene_.station.store(); store != nullptr && store->end().tick > 0)
            scene_.restore(1 + scene_.random() % store->end().tick, true);
    }

    /// Whether all that the tree holds must come back.
    bool settleIntoBackup() { return scene_.settle() && scene_.station.isUpToDate() && !scene_.backupIsDamaged; }

    /// A mount point is only emptied.
    void wipe(const Path& directory) {
        for (const Path& name : must(listNames(disk_, directory)))
            if (const Path path = join(directory, name); !removeTree(disk_, path))
                wipe(path);
        must(disk_.syncVolume(directory));
        if (directory != "/stores" && disk_.removeDirectory(directory))
            must(disk_.syncVolume("/trees"));
    }

    void deleteFolder() {
        const bool whole = settleIntoBackup();
        if (scene_.oneIn(2))
            collect();
        const Path folder = scene_.oneIn(5) ? scene_.settings().path : scene_.path(scene_.anyOf(allFolders));
        if (!disk_.stat(folder) || must(disk_.stat(folder)).device != must(disk_.stat("/trees")).device)
            return;
        scene_.note("deletes " + folder);
        wipe(folder);
        for (auto turns = scene_.random() % 4; turns > 0; --turns)
            scene_.turn(false);
        scene_.restore({}, whole);
    }

    void loseDisk() {
        const bool whole = scene_.oneIn(2) && settleIntoBackup();
        const Settings settings = scene_.settings();
        if (settings.backup.to.empty() || !readLabel(disk_, settings.backup.to))
            return;
        scene_.restart(false, [&] {
            wipe(settings.path);
            wipe("/stores");
        });
        scene_.restore({}, whole);
        // Any other backup now holds a history that the store has not.
        for (const Path& name : namesIn("/usb"))
            if (join("/usb", name) != settings.backup.to)
                must(removeTree(disk_, join("/usb", name)));
        must(disk_.syncVolume("/usb"));
    }

    void restart() {
        scene_.restart(scene_.oneIn(2), [this] {
            scene_.clock.advance(scene_.anyOf(std::array{Millis{0}, 2 * oneDay, 40 * oneDay}));
        });
    }

    void passDays() { scene_.clock.advance(scene_.anyOf(std::array{2 * oneDay, 2 * oneDay, 31 * oneDay})); }

    void jumpClock() {
        scene_.clockWasWrong = true;
        scene_.clock.start =
            rightStart_ + scene_.anyOf(std::array{Millis{0}, Millis{0}, 400 * oneDay, -400 * oneDay, -oneHour});
    }

    /// In the stored content of a source or a result, or in the backup's journal.
    void flipByte() {
        const Files files = visibleFiles(disk_, scene_.settings().path);
        const bool inStore = scene_.oneIn(2);
        const Path directory = inStore ? scene_.settings().store.directory : scene_.settings().backup.to;
        const std::string bytes = scene_.anyOf(files).second;
        const bool inJournal = !inStore && !scene_.backupIsDamaged && scene_.oneIn(4);
        if (directory.empty() || (!inStore && scene_.backupIsDamaged && damagedBackup_ != directory))
            return;
        for (const Path& name : namesIn(directory)) {
            if (!name.starts_with(inJournal ? "journal-" : "content-"))
                continue;
            const std::string log = must(readFile(disk_, join(directory, name), GiB));
            const std::size_t key = inJournal ? 200 : log.rfind(bytesOf(sha256(bytes)));
            if (key == std::string::npos || key + 2 * sizeof(Hash) >= log.size())
                continue;
            scene_.note("flips a byte of " + join(directory, name));
            disk_.flip(join(directory, name), key + sizeof(Hash) + scene_.random() % sizeof(Hash));
            if (!inJournal)
                scene_.ledger.damaged(bytes);
            (inStore ? scene_.storeWasDamaged : scene_.backupIsDamaged) = true;
            damagedBackup_ = inStore ? damagedBackup_ : directory;
            if (inJournal)
                break;
        }
    }

    /// With the faults over and the settings put right, all work must end, and all that is stored must be sound.
    void conclude() {
        scene_.note("the end");
        scene_.saboteur.retire();
        scene_.clock.start = rightStart_;
        for (const char* key : {"enabled", "recipe", "include", "exclude", "hours", "backup.mode"})
            scene_.edit({key, std::nullopt});
        if (!scene_.settle())
            return complain(Other, "the work never ends: " + scene_.station.trouble());
        // What is done must not hang on anything that is only in the cache.
        scene_.cutPower();
        if (!scene_.settle())
            return complain(Other, "the work never ends after a power cut: " + scene_.station.trouble());
        scene_.ledger.checkSettled();
        verify();
        checkBackup();
        const Settings& settings = scene_.settings();
        auditStore(disk_, *scene_.station.store(), settings,
                   {.contentAges = true, .damagedContent = scene_.storeWasDamaged, .foreignFiles = true},
                   scene_.verdict.findings);
        // A file of an open loss may have been spoiled in both places. The backup is then right to go on saying so.
        const bool beyondMending = scene_.storeWasDamaged && !damagedBackup_.empty() &&
                                   !scene_.station.store()->history().openLosses()->empty() &&
                                   scene_.station.hasCaughtUpWithDamage();
        if (!settings.backup.to.empty() && !scene_.station.isUpToDate() && !beyondMending)
            complain(Other, "the backup never catches up: " + scene_.station.trouble());
    }

    Scene scene_;
    SimulatedDisk& disk_;
    const Millis rightStart_ = scene_.clock.start;
    const Plot plot_ = scene_.anyOf(plots);
    std::vector<std::string> keys_;
    std::vector<std::pair<Path, Files>> dropped_;
    Path damagedBackup_;
};

} // namespace

Verdict runStory(unsigned seed, const Trial& trial) {
    return Story(seed, trial).play();
}

} // namespace intray::test
