#pragma once

#include "converters/common/serve.h"

namespace intray::converter::image {

/// The whole of one job. It decodes the source, so it must run confined.
Converted resize(const Job& job);

} // namespace intray::converter::image
