#pragma once

#include <QJsonObject>
#include <QStringList>
#include <functional>

namespace intray::converter {

/// Thrown to fail a job with one sentence. The window translates the wording, so write it as
/// `QT_TRANSLATE_NOOP("Cause", "it has more than %1 pages; split it")`, with each of %1 to %9 at most once.
struct Refusal {
    QString wording;
    QStringList arguments = {};
};

/// The protocol's last line for a piece of work: what it returns with `"ok": true`, or else what it throws.
QJsonObject answerOf(const std::function<QJsonObject()>& work);
/// Throws the `Refusal` that such an answer holds, if it holds one.
void throwIfRefused(const QJsonObject& answer);

} // namespace intray::converter
