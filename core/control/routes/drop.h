#pragma once

#include "control/context.h"
#include "control/requests/folder_requests.h"

namespace intray {

/// What `DropFiles` does, for any directory that exists and whose path has no links in it.
Result<DropReport> dropInto(const Context& context, const Path& directory, const std::vector<Path>& sources,
                            const Task& task);

} // namespace intray
