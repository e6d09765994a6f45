#include "base/hash.h"
#include "base/text.h"
#include "cli/complaint.h"
#include "cli/verbs.h"
#include "control/explorer/key_words.h"
#include "lsm/dump.h"
#include "lsm/lookup.h"

namespace intray::cli {
namespace {

/// Damage fails the call, after all that could be read has been printed.
Result<> verdict(const Call& call, const lsm::Database& database, const lsm::Problems& problems) {
    if (problems.empty())
        return {};
    if (!call.json)
        for (const std::string& line : problems.lines())
            warn(line);
    return complaint(ErrorKind::Damaged, "{} is damaged ({}); the rest of it was read", database.directory(),
                     counted(problems.lines().size(), "problem"));
}

/// Ends the object that `json` is in.
void writeReport(JsonWriter& json, const lsm::Database& database, const lsm::Census& census) {
    json.field("comparator", database.comparator())
        .field("live_keys", census.liveKeys)
        .field("table_records", census.tableRecords)
        .field("log_records", census.logRecords)
        .field("last_sequence", database.lastSequence());
    json.key("levels").beginArray();
    for (int level = 0; level < lsm::levelCount; ++level) {
        json.beginObject().field("level", level).key("tables").beginArray();
        for (const lsm::TableFile& table : (*database.levels())[level]) {
            json.beginObject().field("number", table.number).field("size", table.size);
            json.field("smallest", toHex(table.smallest)).field("largest", toHex(table.largest)).end();
        }
        json.end().end();
    }
    json.end().field("problems", census.problems.lines()).end();
}

void printReport(const Call& call, const lsm::Database& database, const lsm::Census& census) {
    constexpr std::size_t keyBytes = 32;
    print("Comparator     {}\n", database.comparator().empty() ? "unknown" : shown(database.comparator()));
    print("Live keys      {}\nTable records  {}\nLog records    {}\nLast sequence  {}\n\n", census.liveKeys,
          census.tableRecords, census.logRecords, database.lastSequence());
    const KeyWords words = KeyWords::of(call.fs, database.directory());
    for (int level = 0; level < lsm::levelCount; ++level) {
        const std::vector<lsm::TableFile>& tables = (*database.levels())[level];
        if (tables.empty())
            print("L{}  empty\n", level);
        else
            print("L{}  {}, {}\n", level, counted(tables.size(), "table"), sizeText(lsm::bytesOf(tables)));
        for (const lsm::TableFile& table : tables)
            print("    #{:<7} {:>9}  {} .. {}\n", table.number, sizeText(table.size),
                  words.key(table.smallest, keyBytes), words.key(table.largest, keyBytes));
    }
}

Result<> report(const Call& call, lsm::Database& database) {
    const bool listed = call.has("--dump");
    JsonWriter json;
    if (listed)
        json.beginObject().key("pairs").beginArray();
    const auto census = lsm::scan(
        database,
        [&](const lsm::RecordView& pair) {
            if (listed)
                json.beginObject().field("key", toHex(pair.key)).field("value", toHex(pair.value)).end();
            return true;
        },
        call.task);
    INTRAY_TRY(census);
    if (call.json)
        writeReport(listed ? json.end() : json.beginObject(), database, *census);
    else
        printReport(call, database, *census);
    return verdict(call, database, census->problems);
}

Result<> dump(const Call& call, lsm::Database& database) {
    Result<> written;
    const auto sink = [&](std::string_view piece) {
        write(piece);
        written = call.task.stopped() ? cancelled() : flushOutput();
        return static_cast<bool>(written);
    };
    INTRAY_LET(const lsm::Census census, lsm::dump(database, sink, {call.task.stop}));
    INTRAY_TRY(written);
    return verdict(call, database, census.problems);
}

void writeLookup(const lsm::Lookup& lookup, const KeyWords& words, const lsm::Problems& problems) {
    constexpr std::string_view places[] = {"memtable", "immutable", "level"};
    constexpr std::string_view outcomes[] = {"miss", "found", "deleted", "damaged"};
    const bool found = lookup.record && !lookup.record->tombstone;
    JsonWriter json;
    json.beginObject().field("key", toHex(lookup.key)).field("found", found);
    if (found)
        json.field("value", toHex(lookup.record->value))
            .field("text", words.value(lookup.key, lookup.record->value, SIZE_MAX));
    if (lookup.record)
        json.field("sequence", lookup.record->sequence);
    json.key("path").beginArray();
    for (const lsm::Probe& probe : lookup.probes) {
        json.beginObject().field("place", places[static_cast<int>(probe.place)]);
        if (probe.place == lsm::Probe::Place::Level)
            json.field("level", probe.level).field("block", probe.block);
        json.field("file", probe.file == 0 ? std::nullopt : std::optional(probe.file));
        json.field("outcome", probe.filter == lsm::Verdict::No ? "filtered" : outcomes[static_cast<int>(probe.outcome)])
            .end();
    }
    json.end().field("problems", problems.lines()).end();
}

Result<> get(const Call& call, lsm::Database& database) {
    const KeyWords words = KeyWords::of(call.fs, database.directory());
    INTRAY_LET(const lsm::Lookup lookup, lsm::lookUp(database, words.typedKey(call.value("--get")), call.task));
    lsm::Problems problems = database.problems();
    problems.add(lookup.problems);
    const bool found = lookup.record && !lookup.record->tombstone;
    if (call.json)
        writeLookup(lookup, words, problems);
    else if (found && terminalWidth() > 0)
        print("{}\n", words.value(lookup.key, lookup.record->value, SIZE_MAX));
    else if (found)
        write(lookup.record->value);
    INTRAY_TRY(verdict(call, database, problems));
    if (!found)
        return complaint(ErrorKind::NotFound,
                         fmt::runtime(lookup.record ? "the key {} has been deleted" : "there is no key {}"),
                         words.key(lookup.key));
    return {};
}

Result<> inspect(const Call& call) {
    if (call.has("--dump") && call.has("--get"))
        return complaint(ErrorKind::Invalid, "--dump and --get cannot go together");
    INTRAY_LET(const Path directory, call.path("LEVELDB_DIR"));
    lsm::Database database(call.fs, directory);
    INTRAY_TRY(database.refresh());
    if (call.has("--get"))
        return get(call, database);
    return call.has("--dump") && !call.json ? dump(call, database) : report(call, database);
}

} // namespace

void addInspectVerb(Verbs& verbs) {
    verbs.push_back({"inspect",
                     "Read and check any LevelDB database, without changing it",
                     {{"LEVELDB_DIR", Takes::One, "The database's directory"},
                      {"--dump", Takes::Nothing, "Print each live key and value in hexadecimal"},
                      {"--get", Takes::Optional,
                       "Print the value of a key: text, with \\xNN for any byte, or 0x and hexadecimal", "KEY"}},
                     inspect});
}

} // namespace intray::cli
