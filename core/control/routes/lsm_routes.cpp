#include "control/requests/lsm_requests.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "lsm/database.h"

namespace intray {
namespace {

Result<Vitals> getVitals(OpenFolder& folder, const GetVitals&, const Task&) {
    const Store& store = folder.store();
    const StoreSettings settings = folder.settings().store;
    Vitals vitals{.directory = store.indexDirectory(),
                  .usage = StoreUsage{store.contents().usage(), store.journalBytes(), settings.logSize,
                                      settings.usageLimit, settings.memoryLimit}};
    INTRAY_TRY(store.withIndex([&](leveldb::DB&) { vitals.activity = folder.indexObserver().activity(); }));
    return vitals;
}

Result<bool> askCache(OpenFolder& folder, const AskCache& request, const Task&) {
    bool cached = false;
    INTRAY_TRY(folder.store().withIndex([&](leveldb::DB&) { cached = folder.indexObserver().cached(request.block); }));
    return cached;
}

Result<Done> tendIndex(OpenFolder& folder, const TendIndex& request, const Task& task) {
    if (request.upkeep == lsm::Upkeep::Flush) {
        INTRAY_TRY(folder.store().withIndex([](leveldb::DB& index) { lsm::perform(lsm::Upkeep::Flush, index); }));
        return Done{};
    }
    lsm::Database files(folder.context().fs, folder.store().indexDirectory());
    INTRAY_TRY(files.refresh());
    Result<> compacted;
    INTRAY_TRY(folder.store().withIndex(
        [&](leveldb::DB& index) { compacted = lsm::compactByStretches(index, *files.levels(), task); }));
    INTRAY_TRY(compacted);
    return Done{};
}

} // namespace

void addIndexRoutes(Router& router) {
    router.on<GetVitals>(getVitals, Repeat::Safe);
    router.on<AskCache>(askCache, Repeat::Safe);
    router.on<TendIndex>(tendIndex, Repeat::Safe);
}

} // namespace intray
