#include "cli/complaint.h"
#include "cli/grid_text.h"
#include "cli/status_text.h"
#include "cli/verbs.h"

namespace intray::cli {
namespace {

constexpr Tick usualTicks = 20;
constexpr Tick ticksPerRequest = 1000;
constexpr std::uint32_t entriesPerRequest = 50'000;
constexpr std::size_t widthOfAFile = 120;

struct Span {
    Tick first = 1;
    Tick last = 0;
};

Result<Span> spanOf(const Call& call) {
    const std::string name = call.value("NAME");
    std::optional<Tick> from, to;
    if (call.has("--from")) {
        INTRAY_LET(from, parseTick(call.value("--from")));
    }
    if (call.has("--to")) {
        INTRAY_LET(to, parseTick(call.value("--to")));
    }
    if (from && to && from > to)
        return complaint(ErrorKind::Invalid, "--from lies after --to");
    INTRAY_LET(const Tick newest, call.ask(FindTick{name, INT64_MAX}));
    const Tick last = std::min(to.value_or(newest), newest);
    return Span{from.value_or(last - std::min(last, usualTicks) + 1), last};
}

Result<> writeTick(const Call& call, const Column& column, JsonWriter& json) {
    const TickSummary& summary = column.summary;
    json.beginObject().field("tick", summary.tick).field("time", isoTime(summary.time));
    for (const Folder folder : allFolders) {
        std::vector<Path> names;
        for (std::vector<Entry> page = column.cells[indexOf(folder)]; !page.empty();) {
            for (Entry& entry : page)
                names.push_back(std::move(entry.path));
            if (names.size() >= summary.folders[indexOf(folder)].count)
                break;
            INTRAY_LET(page,
                       call.ask(GetEntries{call.value("NAME"), folder, summary.tick, names.size(), entriesPerRequest}));
        }
        std::ranges::sort(names);
        json.field(folderName(folder), names);
    }
    json.end();
    return {};
}

/// `outlines` have counts and no entries. They say how many ticks can be asked for at once.
Result<> writeTicks(const Call& call, const std::vector<Column>& outlines, JsonWriter& json) {
    for (auto next = outlines.begin(); next != outlines.end();) {
        GetColumns request{call.value("NAME"), next->summary.tick, next->summary.tick, entriesPerRequest};
        for (std::uint64_t entries = 0; next != outlines.end() && entries < entriesPerRequest; ++next) {
            request.last = next->summary.tick;
            for (const Tally& tally : next->summary.folders)
                entries += tally.count;
        }
        INTRAY_LET(const auto columns, call.ask(request));
        for (const Column& column : columns)
            INTRAY_TRY(writeTick(call, column, json));
    }
    return {};
}

Result<> timeline(const Call& call) {
    INTRAY_LET(const Span span, spanOf(call));
    JsonWriter json;
    if (call.json)
        json.beginObject().key("ticks").beginArray();
    for (Tick first = span.first; first <= span.last; first += ticksPerRequest) {
        const Tick last = std::min(span.last, first + ticksPerRequest - 1);
        INTRAY_LET(const auto columns,
                   call.ask(GetColumns{call.value("NAME"), first, last, call.json ? 0 : namesPerCell}));
        if (call.json)
            INTRAY_TRY(writeTicks(call, columns, json));
        else
            write(gridText(columns, terminalWidth() == 0 ? widthOfAFile : terminalWidth()));
    }
    if (call.json)
        json.end().end();
    else if (span.last == 0)
        print("No ticks yet.\n");
    else if (span.first > span.last)
        print("The newest tick is {}.\n", tickName(span.last));
    else
        print("+ marks what came or changed at that tick.\n");
    return reportDamage(call);
}

} // namespace

void addTimelineVerb(Verbs& verbs) {
    verbs.push_back({"timeline",
                     "Show what the five folders held at each tick",
                     {folderParameter(),
                      {"--from", Takes::Optional, "The first tick; by default the last 20 are shown", "Tn"},
                      {"--to", Takes::Optional, "The last tick; by default the newest", "Tn"}},
                     timeline});
}

} // namespace intray::cli
