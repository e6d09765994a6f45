#include "control/hosting/content_reach.h"
#include "control/requests/damage_request.h"
#include "control/routes/overview.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"

#include "base/errors.h"

namespace intray {
namespace {

constexpr Tick mostColumns = 10'000;
constexpr std::size_t mostMarksPerColumn = 16;

Result<Column> columnAt(const History& history, Tick tick, std::uint32_t entriesPerCell) {
    Column column;
    INTRAY_LET(column.summary, history.summary(tick));
    for (const Folder folder : allFolders)
        if (entriesPerCell > 0 && column.summary.folders[indexOf(folder)].count > 0) {
            INTRAY_LET(column.cells[indexOf(folder)], history.page(folder, tick, 0, entriesPerCell));
        }
    INTRAY_LET(column.marks, history.marks(tick, tick, mostMarksPerColumn));
    return column;
}

Result<std::vector<Column>> getColumns(OpenFolder& host, const GetColumns& request, const Task& task) {
    const History& history = host.store().history();
    INTRAY_LET(const TickSummary latest, history.latest());
    const Tick first = std::max<Tick>(request.first, 1);
    const Tick last = std::min(request.last, latest.tick);
    if (last >= first && last - first >= mostColumns)
        return errorOf(Cause::TooManyTicks, mostColumns);
    std::vector<Column> columns;
    for (Tick tick = first; tick <= last; ++tick) {
        if (task.stopped())
            return cancelled();
        INTRAY_LET(columns.emplace_back(), columnAt(history, tick, request.entriesPerCell));
    }
    return columns;
}

Result<std::vector<Entry>> getEntries(OpenFolder& host, const GetEntries& request, const Task&) {
    return host.store().history().page(request.row, request.tick, request.offset, request.limit);
}

Result<Overview> getOverview(OpenFolder& host, const GetOverview& request, const Task&) {
    return overviewOf(host.store().history(), request);
}

Result<Tick> findTick(OpenFolder& host, const FindTick& request, const Task&) {
    return host.store().history().tickAt(request.time);
}

Result<std::vector<std::string>> getDamage(OpenFolder& host, const GetDamage&, const Task&) {
    return host.store().damage();
}

} // namespace

void addTimelineRoutes(Router& router) {
    router.attach([](OpenFolder& host) { return std::make_unique<ContentReachKeeper>(host); });
    router.on<GetColumns>(getColumns, Repeat::Safe);
    router.on<GetEntries>(getEntries, Repeat::Safe);
    router.on<GetOverview>(getOverview, Repeat::Safe);
    router.on<FindTick>(findTick, Repeat::Safe);
    router.on<GetDamage>(getDamage, Repeat::Safe);
}

} // namespace intray
