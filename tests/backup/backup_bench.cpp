#include "tests/backup/backup_bench.h"

#include "base/files.h"
#include "store/tree.h"

#include <fmt/format.h>

namespace intray::test {

BackupBench::BackupBench(std::initializer_list<SettingEdit> edits) {
    std::vector<SettingEdit> settings = edits;
    must(makeDirectories(scratch.fs(), scratch.path("disk")));
    restart();
    for (const SettingEdit& usual : {SettingEdit{"wait_ms", "0"}, SettingEdit{"store.log_size", "1 MiB"}})
        if (std::ranges::count(settings, usual.key, &SettingEdit::key) == 0)
            settings.push_back(usual);
    must(hub->call(AddFolder{"box", scratch.path("tree"), settings}));
}

void BackupBench::restart() {
    hub.reset();
    hub = std::make_unique<Hub>(disk, clock, Places::under(scratch.path("home")));
}

void BackupBench::set(const std::vector<SettingEdit>& edits) {
    must(hub->call(EditSettings{"box", edits}));
}

void BackupBench::run(bool paused) {
    must(hub->run({.paused = paused}));
}

std::vector<Error> BackupBench::drain() {
    restart();
    run();
    std::vector<Error> problems = must(hub->awaitIdle());
    restart();
    return problems;
}

FolderStatus BackupBench::status() {
    return must(hub->call(GetStatus{"box"}));
}

Files BackupBench::put(std::string_view folder, const Files& files) {
    for (const auto& [name, bytes] : files) {
        const Path path = join(join("tree", folder), name);
        must(makeDirectories(scratch.fs(), scratch.path(parentOf(path))));
        scratch.write("draft", bytes);
        must(scratch.fs().rename(scratch.path("draft"), scratch.path(path), Replace::Yes));
    }
    return files;
}

void BackupBench::remove(std::string_view relative) {
    must(removeTree(scratch.fs(), scratch.path(relative)));
}

void BackupBench::rename(std::string_view from, std::string_view to) {
    must(scratch.fs().rename(scratch.path(from), scratch.path(to)));
}

void BackupBench::loseMachine() {
    hub.reset();
    remove("tree");
    remove("home");
    restart();
}

Result<RestoreReport> BackupBench::restore(RestoreOptions options, const Task& task) {
    if (options.source.name.empty())
        options.source.name = "box";
    return hub->call(RunRestore{options}, task);
}

Result<RestoreReport> BackupBench::restoreAnew() {
    return restore({.source = {"box", backup}, .trustCommand = true});
}

Files BackupBench::files(std::string_view relative) const {
    Files found = scratch.files(relative);
    std::erase_if(found, [](const auto& file) { return file.first.find(markerName) != Path::npos; });
    return found;
}

bool caughtUp(BackupBench& bench) {
    const FolderStatus status = bench.status();
    return isUpToDate(*status.backup) && status.backup->tick == status.engine.latest.tick;
}

Files restoredCopy(BackupBench& bench, std::string_view folder, std::optional<Tick> at) {
    bench.remove("copy");
    must(bench.restore({.source = {"box", bench.backup}, .to = bench.scratch.path("copy"), .at = at}));
    return bench.files(join("copy", folder));
}

Files documents(std::size_t count, std::size_t size, std::string_view prefix) {
    Files files;
    for (std::size_t n = 0; n < count; ++n) {
        const Path name = fmt::format("{}-{}", prefix, n);
        files[name] = seededBytes(size, static_cast<unsigned>(checksum(name)));
    }
    return files;
}

Files operator+(Files a, const Files& b) {
    a.insert(b.begin(), b.end());
    return a;
}

std::vector<Path> pathsWith(const RestoreReport& report, FateReason reason) {
    std::vector<Path> paths;
    for (const PlannedFile& file : report.files)
        if (file.reason == reason)
            paths.push_back(join(folderName(file.folder), file.path));
    return paths;
}

} // namespace intray::test
