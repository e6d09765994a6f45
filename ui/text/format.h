#pragma once

#include "base/clock.h"
#include "base/job_progress.h"
#include "base/text.h"

#include <QCoreApplication>
#include <chrono>

namespace intray::ui {

/// Figures and moments in the user's locale and language.
class Format {
    Q_DECLARE_TR_FUNCTIONS(Format)

public:
    /// "212 KiB", "3.9 GiB"
    static QString size(std::uint64_t bytes);
    /// "20,000"
    static QString count(std::uint64_t count);
    /// "20k", where there is little room.
    static QString shortCount(std::uint64_t count);
    /// "58%" for 0.58.
    static QString percent(double share);
    /// "0%" when `whole` is 0.
    static QString percent(std::uint64_t part, std::uint64_t whole);
    /// "Page 3 of 40", or "62%".
    static QString progress(const JobProgress& progress);
    /// "41 ms", "2.4 s", "3 min 5 s", "2 h 10 min", "3 days"
    static QString duration(Millis length);
    /// Also "41 µs".
    static QString duration(std::chrono::microseconds length);
    /// "212 jobs/s", "3.4 jobs/min"
    static QString rate(double jobsPerSecond);
    /// "T7"
    static QString tick(std::uint64_t tick);
    /// "09:41:02"
    static QString time(Millis moment);
    /// "Today", "Yesterday", or the date.
    static QString day(Millis moment);
    /// "Today, 09:41:02"
    static QString moment(Millis moment);
    /// "just now", "3 min ago"
    static QString ago(Millis moment);
    /// Safe to show, with the home directory as "~".
    static QString path(std::string_view path);
};

Millis currentTime();

} // namespace intray::ui
