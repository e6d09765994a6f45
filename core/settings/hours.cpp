#include "settings/hours.h"

#include "base/errors.h"
#include "base/text.h"

#include <QRegularExpression>
#include <array>
#include <ctime>

namespace intray {
namespace {

constexpr int daysAWeek = 7;
constexpr int minutesADay = 24 * 60;
constexpr int minutesAWeek = daysAWeek * minutesADay;

using Week = std::bitset<minutesAWeek>;

/// In minutes from a day's start. `end` may lie in the next day.
struct Span {
    int begin = 0;
    int end = minutesADay;
};

/// Days, and their times. No days is every day, and no times is all day.
struct Rule {
    std::bitset<daysAWeek> days;
    std::vector<Span> spans;
};

Result<int> dayOf(const QString& word) {
    constexpr std::array names{"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};
    for (int day = 0; day < daysAWeek; ++day)
        if (word.size() >= 2 && QLatin1String(names[day]).startsWith(word))
            return day;
    return errorOf(Cause::NotADay, word.toStdString());
}

Result<> addDays(Rule& rule, const QString& from, const QString& to) {
    INTRAY_LET(int day, dayOf(from));
    INTRAY_LET(const int last, dayOf(to.isEmpty() ? from : to));
    for (rule.days.set(day); day != last; rule.days.set(day))
        day = (day + 1) % daysAWeek;
    return {};
}

Result<int> minuteOf(const QString& time) {
    const int minute = time.section(u':', 1).toInt();
    const int total = time.section(u':', 0, 0).toInt() * 60 + minute;
    if (minute >= 60 || total > minutesADay)
        return errorOf(Cause::NotATimeOfDay, time.toStdString());
    return total;
}

Result<> addSpan(Rule& rule, const QString& from, const QString& to) {
    INTRAY_LET(const int begin, minuteOf(from));
    INTRAY_LET(const int end, minuteOf(to));
    if (begin == end || begin - end == minutesADay)
        return errorOf(Cause::EmptyTimeSpan, from.toStdString(), to.toStdString());
    rule.spans.push_back({begin, end > begin ? end : end + minutesADay});
    return {};
}

Result<std::vector<Rule>> readRules(const QString& text) {
    static const QRegularExpression token(
        QStringLiteral(R"(\G ?(?<comma>[,;])? ?(?:(?<day>[a-z]+)(?: ?[\p{Pd}~] ?(?<lastDay>[a-z]+))?|)"
                       R"((?<time>\d\d?(?::\d\d)?) ?[\p{Pd}~] ?(?<lastTime>\d\d?(?::\d\d)?)(?![\w:])))"));
    std::vector<Rule> rules(1);
    for (qsizetype at = 0; at < text.size();) {
        const auto found = token.match(text, at);
        const bool isDay = found.hasMatch() && !found.captured(u"day").isEmpty();
        const bool daysAfterTimes = isDay && !rules.back().spans.empty();
        if (!found.hasMatch() || (daysAfterTimes && found.captured(u"comma").isEmpty()))
            return errorOf(Cause::HoursUnreadable, text.mid(at).trimmed().toStdString());
        if (daysAfterTimes || (at > 0 && found.captured(u"comma") == u";"))
            rules.emplace_back();
        INTRAY_TRY(isDay ? addDays(rules.back(), found.captured(u"day"), found.captured(u"lastDay"))
                         : addSpan(rules.back(), found.captured(u"time"), found.captured(u"lastTime")));
        at = found.capturedEnd();
    }
    return rules;
}

void open(Week& closed, Rule rule) {
    if (rule.spans.empty())
        rule.spans.emplace_back();
    for (int day = 0; day < daysAWeek; ++day)
        if (rule.days.none() || rule.days[day])
            for (const Span& span : rule.spans)
                for (int minute = span.begin; minute < span.end; ++minute)
                    closed.reset((day * minutesADay + minute) % minutesAWeek);
}

int minuteOfWeek(std::int64_t minutesSince1970) {
    const std::time_t seconds = minutesSince1970 * 60;
    std::tm local{};
    ::localtime_r(&seconds, &local);
    return (local.tm_wday + daysAWeek - 1) % daysAWeek * minutesADay + local.tm_hour * 60 + local.tm_min;
}

} // namespace

Result<Hours> Hours::parse(std::string_view text) {
    constexpr std::size_t longest = 1024;
    if (text.size() > longest)
        return errorOf(Cause::HoursTooLong, longest);
    const QString plain = toText(text).normalized(QString::NormalizationForm_KC).simplified().toLower();
    Hours hours;
    if (plain.isEmpty() || plain == u"always")
        return hours;
    INTRAY_LET(const auto rules, readRules(plain));
    hours.closed_.set();
    for (const Rule& rule : rules)
        open(hours.closed_, rule);
    return hours;
}

Millis Hours::nextOpening(Millis now) const {
    if (closed_.none())
        return now;
    // Clocks change only on a quarter of an hour, so local time is looked up once in each.
    constexpr int quarter = 15;
    for (std::int64_t minute = now / oneMinute;;) {
        int local = minuteOfWeek(minute);
        do {
            if (!closed_[local++ % minutesAWeek])
                return std::max(now, minute * oneMinute);
        } while (++minute % quarter != 0);
    }
}

} // namespace intray
