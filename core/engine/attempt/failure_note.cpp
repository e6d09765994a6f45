#include "engine/attempt/failure_note.h"

#include <QDateTime>
#include <fmt/format.h>

namespace intray {

std::string failureNote(const AttemptSpec& order, const AttemptResult& ending, Millis now) {
    std::string text = fmt::format("{} could not be processed.\n\nReason: {}\n", order.name, ending.reason.english());
    if (ending.exitStatus)
        text += fmt::format("Exit status: {}\n", *ending.exitStatus);
    text += fmt::format("Attempts: {}\nJob: {}\nTime: {}\n", order.attempt - (ending.ran ? 0 : 1), order.job,
                        QDateTime::fromMSecsSinceEpoch(now, Qt::UTC).toString(Qt::ISODate).toStdString());
    if (!ending.printed.empty())
        text += fmt::format("\nThe end of what it printed:\n{}{}", ending.printed,
                            ending.printed.ends_with('\n') ? "" : "\n");
    return text;
}

} // namespace intray
