#pragma once

#include "converters/common/serve.h"

namespace intray::converter {

enum class Medium : std::uint8_t { Screen, Paper };

/// The job's Markdown as one web page, for a browser or for LibreOffice to print. Only a confined process may call it.
QString pageFor(const Job& job, Medium medium);

} // namespace intray::converter
