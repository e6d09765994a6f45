#include "ui/text/core_messages.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <array>
#include <vector>

namespace intray::ui {
namespace {

/// The first that matches is taken. A test checks that the core still words each of them so.
constexpr std::array wordings{
    QT_TRANSLATE_NOOP("CoreMessages", "the command exited with status 0 but left no result (see expect_output)"),
    QT_TRANSLATE_NOOP("CoreMessages", "the command exited with status %1"),
    QT_TRANSLATE_NOOP("CoreMessages", "the command timed out after %1 s (timeout_s)"),
    QT_TRANSLATE_NOOP("CoreMessages", "the command was ended by signal %1"),
    QT_TRANSLATE_NOOP("CoreMessages", "the command changed its source; history has it as it was dropped"),
    QT_TRANSLATE_NOOP("CoreMessages", "the command changed its source, which is kept as it was dropped"),
    QT_TRANSLATE_NOOP("CoreMessages", "cannot reach %1: what is mounted at %2 does not answer"),
    QT_TRANSLATE_NOOP("CoreMessages", "it was cancelled"),
    QT_TRANSLATE_NOOP("CoreMessages", "the program %1 is not installed, or is not in $PATH"),
    QT_TRANSLATE_NOOP("CoreMessages", "the recipe %1 needs the program %2; on Debian, run: sudo apt install %3"),
    QT_TRANSLATE_NOOP("CoreMessages", "must be a whole number from %1 to %2, not \"%3\""),
    QT_TRANSLATE_NOOP("CoreMessages", "must be a size such as \"100 MiB\" or \"1.5 GiB\", not \"%1\""),
    QT_TRANSLATE_NOOP("CoreMessages", "must be from %1 to %2, not %3"),
    QT_TRANSLATE_NOOP("CoreMessages", "there is already a watched folder called \"%1\""),
    QT_TRANSLATE_NOOP("CoreMessages", "a watched folder's name must be from 1 to %1 bytes long"),
    QT_TRANSLATE_NOOP("CoreMessages",
                      "\"%1\" must give one file name, with no slash; for a subfolder, use output_subfolder"),
    QT_TRANSLATE_NOOP("CoreMessages", "the command has a %1 that is never closed"),
    QT_TRANSLATE_NOOP("CoreMessages", "a placeholder stands inside a script, where a file's name would become code; "
                                      "use \"$INTRAY_INPUT\", \"$INTRAY_OUTPUT\" and \"$INTRAY_OUTDIR\" there"),
    QT_TRANSLATE_NOOP("CoreMessages", "\"command\" needs a command or a recipe"),
};

const QRegularExpression& marker() {
    static const QRegularExpression pattern("%([1-9])");
    return pattern;
}

/// Each captures what stands before its wording, and then its arguments.
std::vector<QRegularExpression> makePatterns() {
    std::vector<QRegularExpression> patterns;
    for (const char* wording : wordings) {
        QStringList literals = QString(wording).split(marker());
        for (QString& literal : literals)
            literal = QRegularExpression::escape(literal);
        patterns.emplace_back(QRegularExpression::anchoredPattern("((?:.*?: )?)" + literals.join("(.*?)")));
    }
    return patterns;
}

} // namespace

QString translateCoreMessage(const QString& message) {
    static const std::vector<QRegularExpression> patterns = makePatterns();
    for (std::size_t known = 0; known < wordings.size(); ++known) {
        const QRegularExpressionMatch match = patterns[known].match(message);
        if (!match.hasMatch())
            continue;
        // In one pass, since an argument may itself hold a percent sign.
        const QString translation = QCoreApplication::translate("CoreMessages", wordings[known]);
        QString text = match.captured(1);
        qsizetype done = 0;
        for (const QRegularExpressionMatch& place : marker().globalMatch(translation)) {
            text +=
                translation.sliced(done, place.capturedStart() - done) + match.captured(place.captured(1).toInt() + 1);
            done = place.capturedEnd();
        }
        return text + translation.sliced(done);
    }
    return message;
}

} // namespace intray::ui
