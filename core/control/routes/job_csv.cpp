#include "control/routes/job_csv.h"

#include "base/iso_time.h"
#include "base/text.h"

#include <fmt/format.h>

namespace intray {
namespace {

std::string textCell(std::string_view bytes) {
    QString text = toText(bytes);
    const QString start = text.trimmed().left(1);
    const bool formula = !start.isEmpty() && QStringLiteral("=+-@\uFF1D\uFF0B\uFF0D\uFF20").contains(start);
    if (formula || text.startsWith('\t') || text.startsWith('\r'))
        text.prepend('\'');
    return fmt::format("\"{}\"", text.replace('"', "\"\"").toStdString());
}

std::string timeCell(Millis time) {
    return time == 0 ? "" : isoTime(time);
}

} // namespace

std::string jobCsvHeader() {
    return "\xEF\xBB\xBF"
           "id,name,phase,bytes,attempts,arrived,started,ended,exit_status,outputs,error\r\n";
}

std::string jobCsvRow(const Job& job) {
    std::string outputs;
    for (const Delivery& result : job.results)
        outputs.append(outputs.empty() ? "" : "\n").append(result.path);
    return fmt::format("{},{},{},{},{},{},{},{},{},{},{}\r\n", job.id, textCell(job.name), phaseName(job.phase),
                       job.size, job.attempts, timeCell(job.notedAt), timeCell(job.startedAt), timeCell(job.endedAt),
                       job.exitStatus ? std::to_string(*job.exitStatus) : "", textCell(outputs), textCell(job.error));
}

} // namespace intray
