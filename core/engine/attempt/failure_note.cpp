#include "engine/attempt/failure_note.h"

#include <QDateTime>
#include <fmt/format.h>

namespace intray {

std::string failureNote(const AttemptSpec& spec, const AttemptResult& result, Millis now) {
    std::string text = fmt::format("{} could not be processed.\n\nReason: {}\n", spec.name, result.reason.english());
    if (result.exitStatus)
        text += fmt::format("Exit status: {}\n", *result.exitStatus);
    text += fmt::format("Attempts: {}\nJob: {}\nTime: {}\n", spec.ordinal - (result.ran ? 0 : 1), spec.id.job,
                        QDateTime::fromMSecsSinceEpoch(now, Qt::UTC).toString(Qt::ISODate).toStdString());
    if (!result.printed.empty())
        text += fmt::format("\nThe end of what it printed:\n{}{}", result.printed,
                            result.printed.ends_with('\n') ? "" : "\n");
    return text;
}

} // namespace intray
