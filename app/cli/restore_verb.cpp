#include "base/text.h"
#include "cli/complaint.h"
#include "cli/status_text.h"
#include "cli/verbs.h"
#include "control/requests/backup_requests.h"

#include <QDateTime>

namespace intray::cli {
namespace {

constexpr std::size_t mostNamed = 20;

constexpr std::array<std::string_view, fileFateCount> fateNames{"unrecoverable", "beside",  "requeue",
                                                                "publish",       "restore", "skip"};
constexpr std::array<std::string_view, static_cast<std::size_t>(FateReason::Last) + 1> reasonTexts{
    "as it was",
    "it was lost",
    "it was waiting",
    "it was being worked on",
    "its job had returned",
    "another file has its name",
    "it is there already",
    "it is there, and has changed since",
    "its job has ended since",
    "its job is still on its way",
    "it was collected since (see --collected)",
    "it went to the next folder",
    "its job was tried again since",
    "it is a pipe, socket or device",
    "its content is not kept",
    "its content is damaged",
    "its path leads out of its folder, or through a link or a file",
    "it could not be written",
    "its folder cannot come back whole, and goes to failure",
    "it needs the backup, which cannot be read now"};

std::string placeOf(const PlannedFile& file) {
    return join(folderName(file.folder), file.path);
}

std::string reasonOf(const PlannedFile& file) {
    std::string text(reasonTexts[static_cast<std::size_t>(file.reason)]);
    if (!file.to.empty())
        text += fmt::format(", as {}", file.to);
    return file.detail.empty() ? text : fmt::format("{}: {}", text, file.detail.english());
}

Result<Tick> parseMoment(const Call& call, const RestoreSource& source) {
    const std::string text = call.value("--at");
    if (text.find_first_not_of("Tt0123456789") == std::string::npos)
        return parseTick(text);
    const QDateTime time = QDateTime::fromString(toText(text).replace(u' ', u'T'), Qt::ISODateWithMs);
    if (!time.isValid())
        return complaint(ErrorKind::Invalid,
                         "--at takes a tick such as T7 or a time such as \"2027-01-01 09:30\", not \"{}\"", text);
    INTRAY_LET(const TickSummary summary, call.ask(FindMoment{source, 0, time.toMSecsSinceEpoch()}));
    if (summary.tick == 0)
        return complaint(ErrorKind::Invalid, "history begins after {}", text);
    return summary.tick;
}

void writeReport(const RestoreReport& report) {
    constexpr std::array<std::string_view, 3> kindNames{"in place", "copy", "new folder"};
    JsonWriter json;
    json.beginObject().field("tick", report.tick).field("time", isoTime(report.time));
    json.field("kind", kindNames[static_cast<std::size_t>(report.kind)]).field("target", report.target);
    json.field("restored", report.restored()).key("requeued").beginArray();
    for (const PlannedFile& file : report.files)
        if (file.fate == FileFate::Requeue)
            json.value(file.to.empty() ? file.path : file.to);
    json.end().key("unrecoverable").beginArray();
    for (const PlannedFile& file : report.files)
        if (file.fate == FileFate::Unrecoverable)
            json.value(placeOf(file));
    json.end().field("maybe_collected", report.maybeCollected).field("damage", report.damage);
    json.field("needed_bytes", report.neededBytes).field("free_bytes", report.freeBytes);
    json.field("command", report.command).field("paused", report.paused).key("files").beginArray();
    for (const PlannedFile& file : report.files)
        json.beginObject()
            .field("path", placeOf(file))
            .field("fate", fateNames[static_cast<std::size_t>(file.fate)])
            .field("reason", reasonOf(file))
            .end();
    json.end().end();
}

void printReport(const RestoreReport& report, const std::string& name, bool planned) {
    if (planned)
        for (const PlannedFile& file : report.files)
            print("{:<13}  {}  ({})\n", fateNames[static_cast<std::size_t>(file.fate)], shown(placeOf(file)),
                  shown(reasonOf(file)));
    print("{} {} of {}{} to {}\n", planned ? "would restore" : "restored", counted(report.restored(), "file"),
          tickName(report.tick), report.tick == 0 ? "" : fmt::format(" ({})", localTime(report.time)),
          shown(report.target));
    std::map<std::string_view, std::uint64_t> left;
    std::uint64_t inPart = 0;
    for (const PlannedFile& file : report.files)
        if (file.fate == FileFate::Skip)
            ++left[reasonTexts[static_cast<std::size_t>(file.reason)]];
        else if (file.reason == FateReason::InPart)
            ++inPart;
        else if (file.fate == FileFate::Beside && !planned)
            print("  {}: {}\n", shown(placeOf(file)), shown(reasonOf(file)));
    if (const std::uint64_t count = report.count(FileFate::Requeue))
        print("  {} in input, to be processed\n", count);
    if (inPart > 0)
        print("  {} in failure, of folders that cannot come back whole\n", inPart);
    for (const auto& [reason, count] : left)
        print("  {} left out: {}\n", count, reason);
    if (const auto& doubtful = report.maybeCollected; !doubtful.empty()) {
        print("{} may have been processed and collected before, and would then be seen twice:\n",
              counted(doubtful.size(), "file"));
        for (const Path& path : std::span(doubtful).first(std::min(doubtful.size(), mostNamed)))
            print("  {}\n", shown(path));
        if (doubtful.size() > mostNamed)
            print("  and {} more (see --json)\n", doubtful.size() - mostNamed);
    }
    if (report.kind == RestoreKind::NewFolder && !planned)
        print("{0} has no backup until you choose one: intray-cli set {0} backup.to=DIR\n", shown(name));
}

Result<> conclude(const RestoreReport& report, const std::string& name, bool planned) {
    if (!report.command.empty())
        warn(fmt::format("{} runs this command, which came with the backup: {}", name, report.command));
    if (report.paused)
        warn(fmt::format("{0} {1} paused until you accept its settings: intray-cli resume {0}", name,
                         planned ? "would be" : "is"));
    std::ranges::for_each(report.damage, warn);
    for (const PlannedFile& file : report.files)
        if (file.fate == FileFate::Unrecoverable && !planned)
            warn(fmt::format("{}: {}", placeOf(file), reasonOf(file)));
    if (planned && !report.fits())
        return complaint(ErrorKind::NoSpace, "the restore needs {} in {}, and {} is free", sizeText(report.neededBytes),
                         report.target, sizeText(report.freeBytes));
    if (const std::uint64_t count = report.count(FileFate::Unrecoverable))
        return complaint(ErrorKind::Failed, "{} cannot come back", counted(count, "file"));
    if (!report.damage.empty())
        return complaint(ErrorKind::Damaged, "the source is damaged");
    return {};
}

Result<> restore(const Call& call) {
    RestoreOptions options{.source = {call.value("NAME")},
                           .unfinishedOnly = call.has("--unfinished-only"),
                           .collected = call.has("--collected"),
                           .trustCommand = call.has("--trust-command")};
    INTRAY_LET(options.source.backup, call.path("--from"));
    INTRAY_LET(options.to, call.path("--to"));
    if (call.has("--at")) {
        INTRAY_LET(options.at, parseMoment(call, options.source));
    }
    const bool planned = call.has("--dry-run");
    INTRAY_LET(const RestoreReport report, planned ? call.ask(PlanRestore{options}) : call.ask(RunRestore{options}));
    if (call.json)
        writeReport(report);
    else
        printReport(report, options.source.name, planned);
    if (!call.json && !options.at && report.kind == RestoreKind::InPlace && report.restored() == 0)
        print("For files that were deleted one by one or collected, name an earlier moment with --at.\n");
    return conclude(report, options.source.name, planned);
}

} // namespace

void addRestoreVerb(Verbs& verbs) {
    verbs.push_back(
        {"restore",
         "Bring back a moment: in place, as a copy, or from a backup as a new folder",
         {{"NAME", Takes::One, "The watched folder, or with --from a name for a new one"},
          {"--from", Takes::Optional, "A backup to read, in place of the folder's store", "BACKUP_DIR"},
          {"--to", Takes::Optional, "Where a copy or a new folder goes", "DIR"},
          {"--at", Takes::Optional, "A tick or a local time; by default the newest state, and what was lost",
           "Tn|TIME"},
          {"--unfinished-only", Takes::Nothing, "Only sources that were not yet processed, and unpublished results"},
          {"--collected", Takes::Nothing, "Also results that someone has taken from output since"},
          {"--dry-run", Takes::Nothing, "Give each file's fate, and write nothing"},
          {"--trust-command", Takes::Nothing, "Let a new folder run the command that came with the backup"}},
         restore});
}

} // namespace intray::cli
