// An input is an encoded `Sample`, from which a backup is made. It is opened, read in every way, and restored.

#include "backup/restore.h"
#include "base/codec.h"
#include "base/files.h"
#include "store/journal.h"
#include "store/store.h"
#include "store/store_directory.h"
#include "tests/disk/disk_env.h"
#include "tests/disk/simulated_disk.h"
#include "tests/fuzz/target.h"
#include "tests/support/scratch.h"

using namespace intray;
using namespace intray::test;

namespace {

const Path backup = "/backup";

/// Bytes that are written over a log.
struct Scribble {
    LogKind log = LogKind::Journal;
    std::uint16_t offset = 0;
    std::string bytes; ///< With none, the log is cut there.
    INTRAY_FIELDS(log, offset, bytes)
};

/// Commits and blobs get right checksums, or the fuzzer would never see past those.
struct Sample {
    std::vector<Commit> commits;
    std::vector<std::string> blobs;
    std::vector<Scribble> scribbles;
    INTRAY_FIELDS(commits, blobs, scribbles)
};

void writeBackup(FileSystem& fs, Sample sample) {
    must(createStore(fs, backup, "id"));
    const auto family = [&](LogKind kind) { return LogFamily{fs, backup, kind, "id"}; };
    Journal journal(family(LogKind::Journal), false);
    JournalEnd end;
    for (Commit& commit : sample.commits) {
        commit.previous = end.checksum;
        commit.encoded = encode(commit);
        end = must(journal.append(commit, end)).end;
    }
    must(journal.sync());
    const auto content = must(RecordLog::create(family(LogKind::Content), 1, 0));
    for (const std::string& blob : sample.blobs)
        must(content->append(bytesOf(sha256(blob)), PackedRecord(blob, Compression::Snappy)));
    must(content->sync());
    for (const Scribble& scribble : sample.scribbles)
        if (const auto file = fs.open(family(scribble.log).pathOf(1), Open::Write))
            must(scribble.bytes.empty() ? (*file)->resize(scribble.offset)
                                        : (*file)->write(scribble.offset, scribble.bytes));
}

void readHistory(const History& history, Tick last) {
    for (const Tick tick : {last / 2, last})
        for (const Folder folder : allFolders) {
            (void)history.page(folder, tick, 1, 10);
            (void)history.visit(folder, tick, History::Scope::All, [&](const Entry& entry) {
                (void)history.members(entry);
                return true;
            });
        }
    (void)history.tickAt(1);
    (void)history.jobs().page({.text = "a"});
    (void)history.marks(0, last, 10);
}

void tryInput(std::string_view bytes) {
    auto sample = decode<Sample>(bytes);
    if (!sample)
        return;
    const ManualClock clock;
    SimulatedDisk disk(clock);
    writeBackup(disk, *std::move(sample));
    for (const Path directory : {"/index", "/copy"})
        must(disk.makeDirectory(directory));
    disk.setReferee([](const Operation& operation) {
        REQUIRE(operation.kind == Operation::Kind::Sync || isWithin(operation.path, "/index") ||
                isWithin(operation.path, "/copy"));
        REQUIRE(isPlainRelative(operation.path.substr(1)) || operation.kind == Operation::Kind::Sync);
        return Ruling();
    });

    const auto store = Store::open(disk, {{.directory = backup}, StoreRole::Reader, "/index", indexOn(disk)});
    if (!store)
        return;
    (void)(*store)->scrub({});
    const Tick last = (*store)->end().tick;
    readHistory((*store)->history(), last);
    const ContentSource supply((*store)->contents());
    auto restore = Restore::plan(disk, (*store)->history(), supply,
                                 {.target = "/copy", .moment = {last, true}, .storeId = "id", .lanes = 1});
    if (restore)
        (void)restore->run();
}

} // namespace

FUZZ_TARGET(tryInput)
