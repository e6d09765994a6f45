#pragma once

#include "control/service.h"

#include <QObject>
#include <memory>

namespace intray::ui {

/// One line of questions to the service, asked on another thread and answered on the GUI thread, which owns it. Only
/// the newest question is answered. Destroying it stops the work and drops the answer without waiting, so keep it as a
/// member of whatever its callbacks use, and let the work capture values only.
class Call {
public:
    template <class T>
    using OnReply = std::function<void(Result<T>)>;
    /// Called at most twenty times a second.
    using OnProgress = std::function<void(const Progress&)>;

    explicit Call(Service& service) : service_(service) {}
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() { abandon(); }

    /// Abandons the question under way, and asks this one.
    template <class Request>
    void ask(Request request, OnReply<typename Request::Reply> onReply, OnProgress onProgress = {}) {
        run<typename Request::Reply>(asking(std::move(request)), std::move(onReply), std::move(onProgress));
    }
    /// Lets the question under way be answered, and then asks the last of those given meanwhile. For what is asked
    /// again on every change, which `ask` might never let finish.
    template <class Request>
    void refresh(Request request, OnReply<typename Request::Reply> onReply) {
        rerun<typename Request::Reply>(asking(std::move(request)), std::move(onReply));
    }

    /// As `ask` and `refresh`, for any blocking work, such as several requests in a row.
    template <class T>
    void run(std::function<Result<T>(Service&, const Task&)> work, OnReply<T> onReply, OnProgress onProgress = {}) {
        abandon();
        start(bind<T>(std::move(work), std::move(onReply)), std::move(onProgress));
    }
    template <class T>
    void rerun(std::function<Result<T>(Service&, const Task&)> work, OnReply<T> onReply) {
        enqueue(bind<T>(std::move(work), std::move(onReply)));
    }

    bool busy() const { return flight_ != nullptr; }
    /// Asks the work to stop. Its answer still comes, usually as `Cancelled`.
    void cancel();
    /// Asks the work to stop, and drops its answer.
    void abandon();

    /// Blocks until no work runs. Destroy every `Call`, then call this, and only then destroy the service.
    static void drain();

private:
    /// Runs on the other thread, and returns what delivers its answer.
    using Work = std::function<std::function<void()>(Service&, const Task&)>;
    struct Flight;

    template <class Request>
    static auto asking(Request request) {
        return
            [request = std::move(request)](Service& service, const Task& task) { return service.call(request, task); };
    }
    template <class T>
    static Work bind(std::function<Result<T>(Service&, const Task&)> work, OnReply<T> onReply) {
        return [work = std::move(work), onReply = std::move(onReply)](Service& service, const Task& task) mutable {
            return [reply = work(service, task), onReply = std::move(onReply)]() mutable {
                if (onReply)
                    onReply(std::move(reply));
            };
        };
    }
    void start(Work work, OnProgress onProgress);
    void enqueue(Work work);
    void finish(const std::function<void()>& deliver);

    Service& service_;
    std::shared_ptr<Flight> flight_;
    Work next_;
};

/// Carries out a request that no later one supersedes, such as a button's. It is stopped if `owner` is destroyed.
template <class Request>
void send(Service& service, QObject* owner, Request request, Call::OnReply<typename Request::Reply> onReply) {
    struct Sender : QObject {
        Sender(Service& service, QObject* owner) : QObject(owner), call(service) {}
        Call call;
    };
    auto* sender = new Sender(service, owner);
    sender->call.ask(std::move(request), [sender, onReply = std::move(onReply)](auto reply) {
        sender->deleteLater();
        if (onReply)
            onReply(std::move(reply));
    });
}

} // namespace intray::ui
