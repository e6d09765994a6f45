#pragma once

#include "engine/engine.h"
#include "engine/tree/linux/change_events.h"
#include "tests/support/scratch.h"

namespace intray::test {

using Names = std::vector<Path>;

/// An engine with no threads on a real tree, with real change events and a clock that the test moves.
class Rig {
public:
    Rig();

    /// Starts the engine with `settings`, after a crash of the one before if that was not stopped.
    void start();
    void apply() { engine->apply(settings); }
    void useShell(const std::string& script);
    /// Takes turns until nothing is due at the present time.
    void turn();
    /// Lets time pass, taking each turn when it is due.
    void pass(Millis time);
    /// Lets time pass until the engine is idle.
    void drain();
    Result<Tick> finish(const std::shared_ptr<TickRequest>& request);

    Path path(std::string_view relative) const { return scratch.path(join("tree", relative)); }
    void write(std::string_view relative, std::string_view bytes) const {
        scratch.write(join("tree", relative), bytes);
    }
    void append(std::string_view relative, std::string_view bytes) const;
    void drop(const Files& files) const;
    void remove(std::string_view relative) const;
    void rename(std::string_view from, std::string_view to) const;

    Files files(Folder folder) const { return scratch.files(join("tree", folderName(folder))); }
    /// What is visible on disk.
    Names names(Folder folder) const;
    /// What history lists, at the newest tick by default.
    Names listed(Folder folder, std::optional<Tick> tick = {}) const;
    std::vector<Job> jobs() const;
    Tick tick() const { return store->end().tick; }
    std::vector<Loss> losses() const { return must(store->history().openLosses()); }
    /// Whether history has every file of the five folders, with its bytes, and no other.
    bool agreesWithDisk() const;

    Scratch scratch;
    ManualClock clock;
    Settings settings;
    bool hasEvents = true;
    std::shared_ptr<Processor> processor; ///< In place of the one that the settings name.
    ChangeEvents events;
    std::unique_ptr<Store> store;
    std::optional<Engine> engine;

private:
    Millis next_ = 0;
};

/// A file that is open for writing until this goes.
std::unique_ptr<File> openWriter(const Rig& rig, std::string_view relative);

} // namespace intray::test
