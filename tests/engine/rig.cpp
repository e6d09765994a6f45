#include "tests/engine/rig.h"

#include "base/files.h"
#include "store/file_content.h"
#include "store/store_directory.h"
#include "store/tree.h"

namespace intray::test {

Rig::Rig() {
    settings.name = "box";
    settings.path = scratch.path("tree");
    settings.store.directory = scratch.path("store");
    settings.store.logSize = MiB;
    settings.store.sync = false; // The fault sweep tests what syncs are for.
    must(createStore(scratch.fs(), settings.store.directory, "0123456789abcdef"));
    must(createTree(scratch.fs(), settings.path, "0123456789abcdef"));
}

void Rig::start() {
    engine.reset();
    store.reset();
    (void)events.drain();
    store = must(Store::open(scratch.fs(), {settings.store}));
    engine.emplace(EngineEnv{scratch.fs(), clock, *store, hasEvents ? &events : nullptr, {}, processor}, settings);
    turn();
}

void Rig::useShell(const std::string& script) {
    settings.processor = ProcessorKind::Command;
    settings.command = {"sh", "-c", script};
}

void Rig::turn() {
    constexpr int mostTurns = 5000;
    for (int turns = 0; turns < mostTurns; ++turns) {
        const std::vector<Hint> hints = events.drain();
        engine->notice(hints);
        const bool wasDue = next_ <= clock.steady();
        next_ = engine->turn();
        if (next_ > clock.steady() && hints.empty() && !wasDue)
            return;
    }
    qFatal("the engine never rests");
}

void Rig::pass(Millis time) {
    const Millis end = clock.steady() + time;
    for (turn(); clock.steady() < end; turn())
        clock.advance(std::min(next_, end) - clock.steady());
}

void Rig::drain() {
    const Millis end = clock.steady() + oneHour;
    for (turn(); !engine->isIdle(); turn()) {
        if (next_ > end)
            qFatal("the engine is never idle");
        clock.advance(next_ - clock.steady());
    }
}

Result<Tick> Rig::finish(const std::shared_ptr<TickRequest>& request) {
    drain();
    return request->outcome.value();
}

void Rig::append(std::string_view relative, std::string_view bytes) const {
    const auto file = openWriter(*this, relative);
    must(file->write(must(file->stat()).size, bytes));
}

void Rig::drop(const Files& files) const {
    for (const auto& [name, bytes] : files)
        write(join("input", name), bytes);
}

void Rig::remove(std::string_view relative) const {
    must(removeTree(scratch.fs(), path(relative)));
}

void Rig::rename(std::string_view from, std::string_view to) const {
    must(scratch.fs().rename(path(from), path(to), Replace::Yes));
}

Names Rig::names(Folder folder) const {
    Names found = must(listNames(scratch.fs(), path(folderName(folder))));
    std::erase_if(found, [](const Path& name) { return name.starts_with('.'); });
    return found;
}

Names Rig::listed(Folder folder, std::optional<Tick> at) const {
    Names found;
    for (const Entry& entry : must(store->history().page(folder, at.value_or(tick()), 0, UINT32_MAX)))
        found.push_back(entry.path);
    std::ranges::sort(found);
    return found;
}

std::vector<Job> Rig::jobs() const {
    std::vector<Job> all;
    JobQuery query;
    do {
        const JobPage page = must(store->history().jobs().page(query));
        all.insert(all.end(), page.jobs.begin(), page.jobs.end());
        query.cursor = page.next;
    } while (!query.cursor.empty());
    return all;
}

bool Rig::agreesWithDisk() const {
    return std::ranges::all_of(allFolders, [this](Folder folder) {
        Files recorded;
        must(store->history().visit(folder, tick(), History::Scope::All, [&](const Entry& entry) {
            if (entry.file.kind != FileKind::File)
                return true;
            std::string& bytes = recorded[entry.path];
            must(readContent(store->contents(), entry.file, [&](std::uint64_t, std::string_view piece) {
                bytes += piece;
                return Result<>();
            }));
            return true;
        }));
        return recorded == files(folder);
    });
}

std::unique_ptr<File> openWriter(const Rig& rig, std::string_view relative) {
    return must(rig.scratch.fs().open(rig.path(relative), Open::CreateOrOpen));
}

} // namespace intray::test
