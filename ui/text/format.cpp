#include "ui/text/format.h"

#include "base/path.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace intray::ui {
namespace {

/// With one decimal below ten.
QString brief(double value) {
    return QLocale().toString(value, 'f', value < 9.95 ? 1 : 0);
}

} // namespace

QString Format::size(std::uint64_t bytes) {
    if (bytes < 1024)
        return QString("%1 B").arg(count(bytes));
    double value = static_cast<double>(bytes) / 1024;
    const char* prefix = "KMGTPE";
    for (; value >= 1023.5; value /= 1024)
        ++prefix;
    return QString("%1 %2iB").arg(brief(value), QChar(*prefix));
}

QString Format::count(std::uint64_t count) {
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString Format::shortCount(std::uint64_t count) {
    if (count < 1000)
        return Format::count(count);
    return count < 1'000'000 ? QString("%1k").arg(count / 1000) : QString("%1M").arg(count / 1'000'000);
}

QString Format::percent(double share) {
    return QLocale().toString(qRound(share * 100)) + QLocale().percent();
}

QString Format::percent(std::uint64_t part, std::uint64_t whole) {
    return percent(whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole));
}

QString Format::progress(const JobProgress& progress) {
    return progress.pages > 0 ? tr("Page %1 of %2").arg(count(progress.page), count(progress.pages))
                              : percent(progress.percent, 100);
}

QString Format::duration(Millis length) {
    length = std::max<Millis>(length, 0);
    if (length < oneSecond)
        return tr("%1 ms").arg(length);
    if (length < oneMinute)
        return tr("%1 s").arg(brief(static_cast<double>(length) / oneSecond));
    if (length < oneHour)
        return tr("%1 min %2 s").arg(length / oneMinute).arg(length % oneMinute / oneSecond);
    if (length < 2 * oneDay)
        return tr("%1 h %2 min").arg(length / oneHour).arg(length % oneHour / oneMinute);
    return tr("%n day(s)", nullptr, static_cast<int>(length / oneDay));
}

QString Format::duration(std::chrono::microseconds length) {
    const Millis whole = std::chrono::floor<std::chrono::milliseconds>(length).count();
    return whole > 0 ? duration(whole) : tr("%1 µs").arg(length.count());
}

QString Format::rate(double jobsPerSecond) {
    return jobsPerSecond >= 1 ? tr("%1 jobs/s").arg(brief(jobsPerSecond))
                              : tr("%1 jobs/min").arg(brief(jobsPerSecond * 60));
}

QString Format::tick(std::uint64_t tick) {
    return QString("T%1").arg(tick);
}

QString Format::time(Millis moment) {
    // The long format is the only one with seconds, and it names the time zone too.
    static const QRegularExpression zone(R"(\s*[(\[]?t+[)\]]?\s*)");
    const QLocale locale;
    const QString format = locale.timeFormat(QLocale::LongFormat).remove(zone);
    return locale.toString(QDateTime::fromMSecsSinceEpoch(moment).time(), format.contains(':') ? format : "HH:mm:ss");
}

QString Format::day(Millis moment) {
    const QDate date = QDateTime::fromMSecsSinceEpoch(moment).date();
    const qint64 daysAgo = date.daysTo(QDate::currentDate());
    return daysAgo == 0 ? tr("Today") : daysAgo == 1 ? tr("Yesterday") : QLocale().toString(date, QLocale::ShortFormat);
}

QString Format::moment(Millis moment) {
    return tr("%1, %2", "day, time").arg(day(moment), time(moment));
}

QString Format::ago(Millis moment) {
    const Millis length = currentTime() - moment;
    if (length < oneSecond)
        return tr("just now");
    if (length < oneMinute)
        return tr("%1 s ago").arg(length / oneSecond);
    if (length < oneHour)
        return tr("%1 min ago").arg(length / oneMinute);
    if (length < 2 * oneDay)
        return tr("%1 h ago").arg(length / oneHour);
    return tr("%n day(s) ago", nullptr, static_cast<int>(length / oneDay));
}

QString Format::path(std::string_view path) {
    const Path home = QDir::homePath().toStdString();
    return home.size() > 1 && isWithin(path, home) ? "~" + displayText(path.substr(home.size())) : displayText(path);
}

Millis currentTime() {
    return QDateTime::currentMSecsSinceEpoch();
}

} // namespace intray::ui
