#include "store/eviction.h"

#include "base/errors.h"
#include "base/text.h"
#include "store/file_content.h"

namespace intray {
namespace {

/// The oldest log is the one that a backup is surest to have, but copying forward one that is mostly pinned gains
/// little, so such a log goes only when there is no better.
Result<std::optional<std::uint64_t>> chooseLogToDrop(const ContentLogs& logs, const Contents::Keep& keep) {
    constexpr double worthDropping = 0.75;
    double least = 0.95;
    std::optional<std::uint64_t> chosen;
    for (const ContentLog& log : logs.usage().logs) {
        if (log.number == logs.last()->number() || least <= worthDropping)
            break;
        INTRAY_LET(const std::uint64_t kept, logs.keptBytes(log.number, keep));
        if (const double share = static_cast<double>(kept) / static_cast<double>(log.size + 1); share < least) {
            least = share;
            chosen = log.number;
        }
    }
    return chosen;
}

} // namespace

Result<> makeRoom(ContentLogs& logs, const std::function<Result<Contents::Keep>()>& gatherKept) {
    const StoreSettings& settings = logs.settings();
    // A log may run a chunk past its size, and there must always be room to begin one more and copy forward into it.
    const std::uint64_t oneLog = settings.logSize + chunkSize;
    const auto fits = [&](std::uint64_t more) {
        return !logs.isLimited() || logs.usage().diskBytes + more <= settings.usageLimit;
    };
    if (logs.needsLog() && (!logs.last() || fits(2 * oneLog)))
        return logs.startLog();
    if (!logs.needsLog() && fits(oneLog))
        return {};

    INTRAY_LET(const Contents::Keep keep, gatherKept());
    while (logs.needsLog() || !fits(oneLog)) {
        INTRAY_LET(const auto chosen, chooseLogToDrop(logs, keep));
        if (chosen && !fits(logs.needsLog() ? 2 * oneLog : oneLog))
            INTRAY_TRY(logs.drop(*chosen, keep));
        else if (logs.needsLog() && fits(oneLog))
            INTRAY_TRY(logs.startLog());
        else if (!logs.needsLog())
            break;
        else
            return errorOf(Cause::StoreFull, sizeText(settings.usageLimit), logs.family().directory);
    }
    return {};
}

Result<std::vector<Hash>> dropDamagedLogs(ContentLogs& logs) {
    const auto damaged = logs.damage();
    if (damaged.empty())
        return std::vector<Hash>();
    INTRAY_LET(std::vector<Hash> lost, logs.blobsInDamagedLogs());
    if (damaged.contains(logs.last()->number()))
        INTRAY_TRY(logs.startLog());
    for (const auto& [log, what] : damaged)
        INTRAY_TRY(logs.drop(log, [](const Hash&) { return true; }));
    std::erase_if(lost, [&](const Hash& hash) {
        const auto place = logs.locate(hash);
        return place && *place;
    });
    return lost;
}

} // namespace intray
