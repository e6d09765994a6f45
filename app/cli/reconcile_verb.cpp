#include "base/text.h"
#include "cli/complaint.h"
#include "cli/verbs.h"
#include "control/requests/backup_requests.h"

namespace intray::cli {
namespace {

void writeReport(const ReconcileReport& report) {
    JsonWriter json;
    json.beginObject().field("resubmit", report.resubmit).field("traced", report.traced).key("ambiguous").beginArray();
    for (const Lookalikes& group : report.ambiguous)
        json.value(group.originals);
    json.end().field("copied", report.copied).field("problems", inEnglish(report.problems)).end();
}

void printReport(const ReconcileReport& report, bool applied) {
    for (const Path& original : report.resubmit)
        print("{}\n", shown(original));
    print("{} with no trace in the tree, {} with one", counted(report.resubmit.size(), "original"), report.traced);
    if (applied)
        print("; {} copied to input\n", report.copied);
    else
        print("{}\n", report.resubmit.empty() ? "" : "; --apply copies the former to input");
}

Result<> reconcile(const Call& call) {
    Reconcile request{.pattern = call.value("--pattern"), .apply = call.has("--apply")};
    INTRAY_LET(request.tree, call.path("DIR"));
    INTRAY_LET(request.originals, call.path("--originals"));
    INTRAY_LET(const ReconcileReport report, call.ask(request));
    if (call.json)
        writeReport(report);
    else
        printReport(report, request.apply);
    for (const Lookalikes& group : report.ambiguous)
        warn(fmt::format("the pattern cannot tell these originals apart, so none of them is resubmitted: {}",
                         fmt::join(group.originals, ", ")));
    std::ranges::for_each(inEnglish(report.problems), warn);
    if (!report.problems.empty())
        return complaint(ErrorKind::Failed, "{} not copied", counted(report.problems.size(), "original"));
    return {};
}

} // namespace

void addReconcileVerb(Verbs& verbs) {
    verbs.push_back({"reconcile",
                     "Find the originals that have no trace in a tree with no history",
                     {{"DIR", Takes::One, "The tree"},
                      {"--originals", Takes::One, "The files that were dropped into it", "DIR"},
                      {"--pattern", Takes::Optional, "The output_pattern that named its results", "PATTERN"},
                      {"--apply", Takes::Nothing, "Copy those originals to input"}},
                     reconcile});
}

} // namespace intray::cli
