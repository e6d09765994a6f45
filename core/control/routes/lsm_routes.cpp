#include "control/requests/lsm_requests.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "lsm/database.h"
#include "lsm/observer.h"

namespace intray {
namespace {

struct IndexWatch final : Attachment {
    void adaptIndex(leveldb::Options& options) override { observer.attach(options); }
    lsm::Observer observer;
};

Result<Vitals> getVitals(OpenFolder& host, const GetVitals&, const Task&) {
    const Store& store = host.store();
    const StoreSettings settings = host.settings().store;
    Vitals vitals{.directory = store.indexDirectory(),
                  .usage = StoreUsage{store.contents().usage(), store.journalBytes(), settings.logSize,
                                      settings.usageLimit, settings.memoryLimit}};
    INTRAY_TRY(
        store.withIndex([&](leveldb::DB&) { vitals.activity = host.attachment<IndexWatch>().observer.activity(); }));
    return vitals;
}

Result<bool> askCache(OpenFolder& host, const AskCache& request, const Task&) {
    bool cached = false;
    INTRAY_TRY(host.store().withIndex(
        [&](leveldb::DB&) { cached = host.attachment<IndexWatch>().observer.cached(request.block); }));
    return cached;
}

Result<Done> tendIndex(OpenFolder& host, const TendIndex& request, const Task& task) {
    if (request.upkeep == lsm::Upkeep::Flush) {
        INTRAY_TRY(host.store().withIndex([](leveldb::DB& index) { lsm::perform(lsm::Upkeep::Flush, index); }));
        return Done{};
    }
    lsm::Database files(host.context().fs, host.store().indexDirectory());
    INTRAY_TRY(files.refresh());
    Result<> compacted;
    INTRAY_TRY(host.store().withIndex(
        [&](leveldb::DB& index) { compacted = lsm::compactByStretches(index, *files.levels(), task); }));
    INTRAY_TRY(compacted);
    return Done{};
}

} // namespace

void addIndexRoutes(Router& router) {
    router.attach([](OpenFolder&) { return std::make_unique<IndexWatch>(); });
    router.on<GetVitals>(getVitals, Repeat::Safe);
    router.on<AskCache>(askCache, Repeat::Safe);
    router.on<TendIndex>(tendIndex, Repeat::Safe);
}

} // namespace intray
