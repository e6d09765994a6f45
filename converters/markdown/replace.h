#pragma once

#include <QRegularExpression>

namespace intray::converter {

/// Matches in either case, and its dot matches line ends too.
inline QRegularExpression pattern(const QString& text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::DotMatchesEverythingOption);
}

/// Puts what `replacement` returns for each match in its place.
template <class Replacement>
QString replaceEach(const QString& text, const QString& wanted, const Replacement& replacement) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern(wanted).globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += replacement(match);
        done = match.capturedEnd();
    }
    return result += QStringView(text).sliced(done);
}

} // namespace intray::converter
