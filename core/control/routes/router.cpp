#include "control/routes/router.h"

#include "base/errors.h"

namespace intray {

Result<const Router::Route*> Router::find(std::string_view verb) const {
    const auto found = routes_.find(verb);
    if (found == routes_.end())
        return errorOf(Cause::NoSuchRequest, verb);
    return &found->second;
}

Result<std::string> Router::answer(WatchedFolder& folder, std::string_view verb, std::string_view request,
                                   const Task& task) const {
    INTRAY_LET(const Route* route, find(verb));
    if (!route->atFolder)
        return errorOf(Cause::NotForAnEngine);
    folder.context().catalog.mounts().forgetAnswers();
    return route->atFolder(folder, request, task);
}

decltype(Router::Route::atFolder)
Router::withOpenFolder(std::function<Result<std::string>(OpenFolder&, std::string_view, const Task&)> handler,
                       Repeat repeat) {
    return [handler = std::move(handler), repeat](WatchedFolder& folder, std::string_view request,
                                                  const Task& task) -> Result<std::string> {
        std::string reply;
        const auto work = [&](OpenFolder& open, const Task& joined) -> Result<> {
            INTRAY_LET(reply, handler(open, request, joined));
            return {};
        };
        INTRAY_TRY(repeat == Repeat::Safe ? folder.query(task, work) : folder.use(task, work));
        return reply;
    };
}

} // namespace intray
