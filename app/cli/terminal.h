#pragma once

#include "base/clock.h"
#include "base/iso_time.h"
#include "base/result.h"
#include "base/task.h"

#include <fmt/format.h>
#include <vector>

namespace intray::cli {

/// To standard output, buffered.
void write(std::string_view bytes);
template <class... T>
void print(fmt::format_string<T...> format, T&&... values) {
    write(fmt::format(format, std::forward<T>(values)...));
}
/// Flushes standard output; an error if any of it could not be written.
Result<> flushOutput();
/// One line on standard error, after the program's name. It does its own `shown`.
void warn(std::string_view message);

/// Users' bytes, made safe for a terminal.
std::string shown(std::string_view bytes);
/// "2027-01-01 09:00:00", in local time.
std::string localTime(Millis time);

/// The columns of the terminal on standard output; 0 if it is something else.
std::size_t terminalWidth();
/// The columns that text takes on a terminal.
std::size_t widthOf(std::string_view text);
/// Text filled with spaces to a width, or cut to it in the middle.
std::string fitted(std::string_view text, std::size_t width);

using Row = std::vector<std::string>;
/// Prints cells in aligned columns. It does its own `shown`, and cuts nothing.
void printTable(const std::vector<Row>& rows);

/// For `Task::onProgress`: keeps one line of progress on standard error, which the next output replaces. Empty unless
/// that is a terminal.
std::function<void(const Progress&)> progressLine(const Clock& clock);

} // namespace intray::cli
