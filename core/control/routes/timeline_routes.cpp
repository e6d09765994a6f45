#include "control/requests/history_requests.h"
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

Result<std::vector<Column>> getColumns(OpenFolder& folder, const GetColumns& request, const Task& task) {
    const History& history = folder.store().history();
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

Result<std::vector<Entry>> getEntries(OpenFolder& folder, const GetEntries& request, const Task&) {
    return folder.store().history().page(request.row, request.tick, request.offset, request.limit);
}

Result<Overview> getOverview(OpenFolder& folder, const GetOverview& request, const Task&) {
    return overviewOf(folder.store().history(), request);
}

Result<Tick> findTick(OpenFolder& folder, const FindTick& request, const Task&) {
    return folder.store().history().tickAt(request.time);
}

Result<std::vector<std::string>> getDamage(OpenFolder& folder, const GetDamage&, const Task&) {
    return folder.store().damage();
}

} // namespace

void addTimelineRoutes(Router& router) {
    router.on<GetColumns>(getColumns, Repeat::Safe);
    router.on<GetEntries>(getEntries, Repeat::Safe);
    router.on<GetOverview>(getOverview, Repeat::Safe);
    router.on<FindTick>(findTick, Repeat::Safe);
    router.on<GetDamage>(getDamage, Repeat::Safe);
}

} // namespace intray
