#include "backup/backup_status.h"

#include "base/errors.h"
#include "store/store.h"

#include <fmt/format.h>

namespace intray {

BackupStatus statusNow(BackupStatus status, const Store& store, std::uint64_t shipped, Millis unrecordedSince) {
    const auto fallBehind = [&](Millis since) {
        if (since != 0 && (status.behindSince == 0 || since < status.behindSince))
            status.behindSince = since;
    };
    fallBehind(unrecordedSince);
    for (std::uint64_t sequence = shipped + 1; sequence <= store.end().sequence; ++sequence)
        if (const auto next = store.endAt(sequence); next && !next->bare) {
            fallBehind(next->time);
            break;
        }
    if (status.problem != BackupProblem::None)
        return status;
    if (!status.damage.empty()) {
        status.problem = BackupProblem::Damaged;
        status.detail = messageOf(Cause::BackupDamaged, status.damage.front());
    } else if (const LeftOut& out = status.leftOut; out.count > 0) {
        status.problem = BackupProblem::Incomplete;
        const std::string names =
            fmt::format("{}{}", fmt::join(out.names, ", "), out.count > out.names.size() ? ", …" : "");
        status.detail = out.count == 1 ? messageOf(Cause::BackupLacksFile, names)
                                       : messageOf(Cause::BackupLacksFiles, out.count, names);
    }
    return status;
}

} // namespace intray
