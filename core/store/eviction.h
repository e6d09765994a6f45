#pragma once

#include "store/content_logs.h"

namespace intray {

/// Sees to it that the last log takes another blob, within the usage limit, by starting logs and dropping old ones.
/// `gatherKept` is called only if logs must go. `Cause::StoreFull` if what it keeps leaves no room.
Result<> makeRoom(ContentLogs& logs, const std::function<Result<Contents::Keep>()>& gatherKept);
/// See `Contents::mend`.
Result<std::vector<Hash>> dropDamagedLogs(ContentLogs& logs);

} // namespace intray
