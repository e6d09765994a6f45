#include "control/routes/router.h"

#include "base/errors.h"

namespace intray {

Result<const Router::Route*> Router::find(std::string_view verb) const {
    const auto found = routes_.find(verb);
    if (found == routes_.end())
        return errorOf(Cause::NoSuchRequest, verb);
    return &found->second;
}

decltype(Router::Route::atFolder)
Router::withHost(std::function<Result<std::string>(OpenFolder&, std::string_view, const Task&)> handler,
                 Repeat repeat) {
    return [handler = std::move(handler), repeat](WatchedFolder& folder, std::string_view request,
                                                  const Task& task) -> Result<std::string> {
        std::string reply;
        const auto work = [&](OpenFolder& host, const Task& hosted) -> Result<> {
            INTRAY_LET(reply, handler(host, request, hosted));
            return {};
        };
        INTRAY_TRY(repeat == Repeat::Safe ? folder.query(task, work) : folder.use(task, work));
        return reply;
    };
}

} // namespace intray
