#pragma once

#include "control/hosting/watched_folder.h"

#include <map>

namespace intray {

/// Whether a request may be made again when its engine dies, or its index is found damaged, before it is answered.
enum class Repeat : bool { Never, Safe };

/// The handlers of all requests. A handler's first parameter says where it runs and what it needs:
///
///     Result<Reply> handler(Context&, const Request&, const Task&)        in the caller's process
///     Result<Reply> handler(WatchedFolder&, const Request&, const Task&)  where `request.folder` is served
///     Result<Reply> handler(OpenFolder&, const Request&, const Task&)     there, with the store open
class Router {
public:
    struct Route {
        /// One of the two is set. Both take and give encoded bytes.
        std::function<Result<std::string>(Context&, std::string_view, const Task&)> here;
        std::function<Result<std::string>(WatchedFolder&, std::string_view, const Task&)> atFolder;
        Repeat repeat = Repeat::Never;
    };

    template <class Request, class Handler>
    void on(Handler handler, Repeat repeat = Repeat::Never) {
        Route& route = routes_[Request::verb];
        route.repeat = repeat;
        const auto encoded = [handler](auto& where, std::string_view bytes, const Task& task) -> Result<std::string> {
            INTRAY_LET(const Request request, decode<Request>(bytes));
            INTRAY_LET(const typename Request::Reply reply, handler(where, request, task));
            return encode(reply);
        };
        if constexpr (std::is_invocable_v<Handler, Context&, const Request&, const Task&>)
            route.here = encoded;
        else if constexpr (std::is_invocable_v<Handler, WatchedFolder&, const Request&, const Task&>)
            route.atFolder = encoded;
        else
            route.atFolder = withOpenFolder(encoded, repeat);
    }

    Result<const Route*> find(std::string_view verb) const;
    /// For a request that another process has sent to the folder's socket.
    Result<std::string> answer(WatchedFolder& folder, std::string_view verb, std::string_view request,
                               const Task& task) const;

private:
    static decltype(Route::atFolder)
    withOpenFolder(std::function<Result<std::string>(OpenFolder&, std::string_view, const Task&)> handler,
                   Repeat repeat);

    std::map<std::string_view, Route> routes_;
};

} // namespace intray
