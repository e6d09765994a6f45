#pragma once

#include "store/job.h"

namespace intray {

/// The first line of a CSV file of jobs. Its byte order mark tells a spreadsheet that the rest is UTF-8.
std::string jobCsvHeader();
/// One line, in which no name or message can pass for a formula.
std::string jobCsvRow(const Job& job);

} // namespace intray
