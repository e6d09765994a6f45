#pragma once

#include "cli/verb.h"
#include "control/requests/folder_requests.h"

namespace intray::cli {

inline constexpr std::string_view sameDiskWarning =
    "the backup lies on the same disk as the tree, and would be lost with it";
inline constexpr std::string_view droppedOldWarning = "the backup was full, and gave up its oldest content";

/// "T7".
std::string tickName(Tick tick);
/// The fields of `status --json`, into an open object.
void writeStatus(JsonWriter& json, const FolderStatus& status);
/// All that its owner should know is amiss, one sentence each.
std::vector<std::string> concernsOf(const FolderStatus& status, Millis now);

/// Ends a verb that changed a folder: prints its status as JSON, or else `sentence`, and warns of its concerns.
Result<> reportChange(const Call& call, std::string_view sentence);
/// Ends a verb that read history: `Damaged` if what it printed may have gaps.
Result<> reportDamage(const Call& call);

} // namespace intray::cli
