#include "control/hosting/watched_folder.h"

namespace intray {

Result<> WatchedFolder::query(const Task& task, const Work& work) {
    bool spoiled = false;
    auto done = use(task, [&](OpenFolder& host, const Task& hosted) {
        auto answered = work(host, hosted);
        spoiled = answered.is(ErrorKind::Damaged) && host.store().failed();
        return answered;
    });
    if (!spoiled)
        return done;
    INTRAY_TRY(whileClosed([] { return Result<>(); }));
    return use(task, work);
}

} // namespace intray
