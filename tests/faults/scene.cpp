#include "tests/faults/scene.h"

#include "base/files.h"
#include "settings/settings_text.h"
#include "store/store_directory.h"
#include "store/tree.h"
#include "tests/faults/scripted_processor.h"

#include <fmt/format.h>

namespace intray::test {
namespace {

const Path nextTree = "/trees/next";
const std::string firstSettings = R"(path = "/trees/box"
workers = 2
wait_ms = 100
poll_ms = 200
store.directory = "/stores/box"
store.log_size = "64 KiB"
store.index_write_buffer_size = "64 KiB"
backup.to = "/usb/box"
)";

Result<Settings> parse(const std::string& text) {
    INTRAY_LET(Settings settings, parseSettings(text, "box", Places::under("/home")));
    settings.forwardTree = settings.forwardTo.empty() ? Path() : nextTree;
    return settings;
}

} // namespace

Scene::Scene(unsigned seed, const Trial& played)
    : trial(played), random(seed), saboteur(disk, played.faults, played.flaw, played.trace),
      station(disk, clock, must(parse(firstSettings)),
              scriptedProcessor(disk, [this](const Files& source) { ledger.processed(source); })),
      ledger(disk, clock, station.settings(), folderPath(nextTree, Folder::Input), verdict.findings),
      text_(firstSettings) {
    constexpr std::size_t longestEncryptedName = 143;
    const auto quirks = [this, plain = oneIn(2)](std::string_view refusable) {
        return plain ? Quirks()
                     : Quirks{oneIn(4), oneIn(4), oneIn(2) ? refusable : "",
                              oneIn(3) ? longestEncryptedName : maxNameBytes};
    };
    disk.mount("/trees", quirks(""));
    disk.mount("/stores");
    disk.mount("/usb");
    disk.reportUnsynced(oneIn(3) ? GiB : 0);
    must(makeDirectories(disk, settings().path));
    if (oneIn(3))
        for (const Folder folder : restingFolders)
            if (oneIn(2))
                disk.mount(path(folder), quirks(":?"));
    must(createStore(disk, settings().store.directory, "box"));
    must(createTree(disk, settings().path, "box"));
    must(createTree(disk, nextTree, "next"));
}

Path Scene::path(Folder folder, std::string_view relative) const {
    return join(folderPath(settings().path, folder), relative);
}

void Scene::note(const std::string& what) const {
    if (trial.trace)
        fmt::print("-- {} [{} findings]\n", what, verdict.findings.lines.size());
}

bool Scene::product(const std::function<void()>& work, bool judged) {
    const std::uint64_t before = saboteur.operations();
    saboteur.during(work);
    if (judged && saboteur.operations() != before)
        ledger.afterProduct(station.store());
    const std::optional<Fault> crash = saboteur.crash();
    if (!crash)
        return true;
    note("the process dies");
    saboteur.silence([this] { station.end(); });
    // With `store.sync` off, a power cut may lose the last moments.
    if (crash->kind == Fault::Kind::PowerCut && !syncWasOff_) {
        saboteur.cutPower(*crash, trial.seed + cuts_++);
        if (judged)
            ledger.afterPowerCut();
    }
    ledger.restarted(clock.steady(), clockWasWrong);
    saboteur.revive();
    return false;
}

void Scene::people(const std::function<void()>& work) {
    work();
    must(disk.syncVolume("/trees"));
    for (const Folder folder : restingFolders)
        (void)disk.syncVolume(path(folder));
    ledger.afterPeople(saboteur.failures() != recoveredFrom_);
}

bool Scene::turn(bool judged) {
    bool due = true;
    const std::uint64_t failures = saboteur.failures();
    product(
        [&] {
            station.start();
            due = station.store() == nullptr || saboteur.crash() || station.turn();
        },
        judged);
    if (station.store() != nullptr && !saboteur.diskIsFull() && station.engine().status().problem == Problem::None)
        recoveredFrom_ = failures;
    saboteur.endRound();
    clock.advance(due ? oneSecond / 20 : oneSecond / 2);
    return due;
}

bool Scene::settle() {
    constexpr int mostTurns = 400;
    constexpr Millis quietAfter = 5 * oneSecond;
    Millis calmSince = clock.steady();
    for (int turns = 0; turns < mostTurns; ++turns) {
        const std::uint64_t before = saboteur.operations();
        const bool due = turn();
        if (saboteur.operations() != before || saboteur.diskIsFull() || station.store() == nullptr)
            calmSince = clock.steady();
        else if (station.idle() && clock.steady() > calmSince + quietAfter)
            return true;
        clock.advance(due ? 0 : oneSecond);
    }
    return false;
}

void Scene::restart(bool cleanly, const std::function<void()>& meanwhile) {
    if (cleanly && station.store() != nullptr)
        product([this] {
            station.stopCleanly();
            station.end();
        });
    saboteur.silence([this] { station.end(); });
    const Millis stoppedAt = clock.steady();
    if (meanwhile)
        meanwhile();
    ledger.restarted(stoppedAt, clockWasWrong);
}

void Scene::cutPower() {
    restart(false);
    if (!syncWasOff_)
        saboteur.cutPower({Fault::Kind::PowerCut}, trial.seed + cuts_++);
}

void Scene::edit(const SettingEdit& edit) {
    const auto text = editSettings(text_, {edit});
    const auto edited = text ? parse(*text) : text.error();
    note(fmt::format("{} = {}{}", edit.key, edit.value.value_or("unset"), edited ? "" : ", which is refused"));
    if (!edited)
        return;
    text_ = *text;
    syncWasOff_ = syncWasOff_ || !edited->store.sync;
    const Settings before = settings();
    if (edited->path != before.path || edited->store.directory != before.store.directory)
        restart(true, [&] {
            must(disk.rename(before.path, edited->path, Replace::Yes));
            must(disk.rename(before.store.directory, edited->store.directory, Replace::Yes));
            for (const char* directory : {"/trees", "/stores"})
                must(disk.sync(directory));
        });
    ledger.disturbed();
    product([&] { station.apply(*edited); });
}

void Scene::restore(std::optional<Tick> at, bool whole) {
    constexpr int mostTries = 8;
    Result<RestoreReport> report = cancelled();
    RestoreReport all;
    for (int tries = 0; tries < mostTries; ++tries) {
        const bool lived = product(
            [&] {
                if (identifyStore(disk, settings().store.directory))
                    station.start();
                const bool mayRun = station.store() != nullptr || !identifyStore(disk, settings().store.directory);
                report = mayRun ? station.restore(at) : Error{ErrorKind::Failed, Message::verbatim(station.trouble())};
            },
            false);
        saboteur.endRound();
        if (report)
            std::ranges::copy(report->maybeCollected, std::back_inserter(all.maybeCollected));
        const auto mayPass = [](const PlannedFile& file) {
            return file.reason == FateReason::WriteFailed || file.reason == FateReason::OutOfReach;
        };
        if (lived && report && std::ranges::none_of(report->files, mayPass))
            break;
        if (station.store() != nullptr && station.store()->failed())
            turn(false);
    }
    if (!report)
        return verdict.findings.add(Findings::Kind::Other, "the restore fails: " + report.error().english());
    for (const PlannedFile& file : report->files)
        note(fmt::format("restore: {}/{} fate {} reason {}", folderName(file.folder), file.path,
                         static_cast<int>(file.fate), static_cast<int>(file.reason)));
    ledger.afterRestore(all, station.store(), whole);
}

} // namespace intray::test
