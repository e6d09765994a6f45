#include "process/resident_protocol.h"

#include "base/errors.h"
#include "base/json_path.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace intray {
namespace {

/// The reason goes into the journal.
constexpr qsizetype longestReason = 1000;

QJsonValue jsonOf(const Value& value) {
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
        QJsonArray items;
        std::ranges::transform(*list, std::back_inserter(items), pathToJson);
        return items;
    }
    if (const auto* number = std::get_if<std::uint64_t>(&value))
        return static_cast<qint64>(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    return pathToJson(std::get<std::string>(value));
}

std::string reasonText(const QJsonValue& value) {
    return value.toString().left(longestReason).trimmed().toStdString();
}

Error refusalIn(const QJsonObject& answer) {
    std::string reason = reasonText(answer["error"]);
    if (reason.empty())
        return errorOf(Cause::NoReasonGiven);
    if (!answer["arguments"].isArray())
        return {.message = Message::verbatim(std::move(reason))};
    std::vector<std::string> arguments;
    for (const auto& argument : answer["arguments"].toArray())
        arguments.push_back(reasonText(argument));
    return {.message = Message::relayed(std::move(reason), std::move(arguments))};
}

JobProgress progressIn(const QJsonObject& said) {
    const int pages = std::max(said["pages"].toInt(), 0);
    return {.percent = static_cast<std::uint32_t>(qRound(std::clamp(said["progress"].toDouble(), 0.0, 1.0) * 100)),
            .page = static_cast<std::uint32_t>(std::min(std::max(said["page"].toInt(), 1), pages)),
            .pages = static_cast<std::uint32_t>(pages)};
}

} // namespace

std::string jobLine(const Attempt& attempt, const Workspace& workspace, const Settings& settings) {
    QJsonObject options;
    for (const auto& [name, value] : settings.options)
        options[QString::fromStdString(name)] = jsonOf(value);
    QJsonObject job{{"input", pathToJson(attempt.input)},
                    {"output", pathToJson(workspace.output())},
                    {"outdir", pathToJson(workspace.outdir())},
                    {"workdir", pathToJson(workspace.work())},
                    {"options", options},
                    {"threads", static_cast<int>(attempt.threads)}};
    if (!attempt.folder.empty()) {
        job["folder"] = pathToJson(attempt.folder);
        job["origin"] = pathToJson(attempt.origin);
    }
    return QJsonDocument(job).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

ResidentLine ResidentLine::parse(std::string_view line) {
    const QJsonObject said = QJsonDocument::fromJson(QByteArray(line.data(), std::ssize(line))).object();
    if (said["ok"].isBool())
        return {.answer = said["ok"].toBool() ? Result<>() : refusalIn(said)};
    if (said["progress"].isDouble())
        return {.progress = progressIn(said)};
    return {};
}

} // namespace intray
