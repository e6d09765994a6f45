#include "settings/name_filter.h"

#include "base/errors.h"
#include "base/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace intray {
namespace {

using Expressions = std::vector<QRegularExpression>;

constexpr std::string_view expressionPrefix = "re:";

/// A Mac sends "é" as two characters, and a keyboard types it as one.
QString comparable(std::string_view bytes) {
    return toText(bytes).normalized(QString::NormalizationForm_C);
}

Result<Expressions> compile(const std::vector<std::string>& patterns) {
    Expressions expressions;
    QStringList wildcards;
    for (const std::string_view pattern : patterns) {
        const bool wildcard = !pattern.starts_with(expressionPrefix);
        if (pattern.empty() || (wildcard && pattern.find('/') != std::string_view::npos))
            return errorOf(Cause::FilterHasFolder, pattern);
        const QRegularExpression expression(wildcard
                                                ? QRegularExpression::wildcardToRegularExpression(comparable(pattern))
                                                : comparable(pattern.substr(expressionPrefix.size())),
                                            QRegularExpression::DotMatchesEverythingOption);
        if (!expression.isValid())
            return errorOf(Cause::FilterInvalid, pattern, expression.errorString().toStdString());
        if (wildcard)
            wildcards << expression.pattern();
        else
            expressions.push_back(expression);
    }
    if (!wildcards.empty() &&
        !expressions.emplace_back(wildcards.join(u'|'), QRegularExpression::CaseInsensitiveOption).isValid())
        return errorOf(Cause::FilterTooLong);
    return expressions;
}

bool matches(const Expressions& expressions, std::string_view name) {
    const QString text = comparable(name);
    return std::ranges::any_of(expressions, [&](const auto& expression) { return expression.match(text).hasMatch(); });
}

} // namespace

struct NameFilter::Rules {
    Expressions include;
    Expressions exclude;
};

Result<NameFilter> NameFilter::make(const std::vector<std::string>& include, const std::vector<std::string>& exclude) {
    Rules rules;
    INTRAY_LET(rules.include, compile(include));
    INTRAY_LET(rules.exclude, compile(exclude));
    NameFilter filter;
    filter.rules_ = std::make_shared<const Rules>(std::move(rules));
    return filter;
}

bool NameFilter::includes(std::string_view name) const {
    return !rules_ || rules_->include.empty() || matches(rules_->include, name);
}

bool NameFilter::excludes(std::string_view name) const {
    return rules_ && matches(rules_->exclude, name);
}

} // namespace intray
