#include "converters/common/refusal.h"

#include <QJsonArray>

namespace intray::converter {
namespace {

QJsonObject refused(const Refusal& refusal) {
    return {{"ok", false}, {"error", refusal.wording}, {"arguments", QJsonArray::fromStringList(refusal.arguments)}};
}

} // namespace

QJsonObject answerOf(const std::function<QJsonObject()>& work) {
    try {
        QJsonObject answer = work();
        answer["ok"] = true;
        return answer;
    } catch (const Refusal& refusal) {
        return refused(refusal);
    } catch (const std::bad_alloc&) {
        return refused({QT_TRANSLATE_NOOP("Cause", "it needs more memory than a recipe may use; split or shrink it")});
    } catch (const std::exception& error) {
        return refused({QT_TRANSLATE_NOOP("Cause", "it could not be converted: %1"), {error.what()}});
    }
}

void throwIfRefused(const QJsonObject& answer) {
    if (!answer["ok"].toBool())
        throw Refusal{answer["error"].toString(), answer["arguments"].toVariant().toStringList()};
}

} // namespace intray::converter
