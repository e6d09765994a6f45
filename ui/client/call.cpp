#include "ui/client/call.h"

#include "base/pool.h"

#include <QCoreApplication>
#include <QTimer>
#include <mutex>

namespace intray::ui {
namespace {

constexpr int progressPeriodMs = 50;

/// Calls spend their time blocked, so their pool is wider than the cores.
Pool& pool() {
    static Pool threads(64);
    return threads;
}

void onGuiThread(std::function<void()> function) {
    // ThreadSanitizer cannot see Qt's own lock, and without this one it could check nothing that a call hands back.
    static std::mutex handOver;
    const std::lock_guard posting(handOver);
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [function = std::move(function)] {
            { const std::lock_guard posted(handOver); }
            function();
        },
        Qt::QueuedConnection);
}

} // namespace

struct Call::Flight : std::enable_shared_from_this<Flight> {
    Call* owner = nullptr; ///< Of the GUI thread; null once the answer is not wanted.
    OnProgress onProgress;
    std::stop_source stop;
    std::mutex mutex;
    std::optional<Progress> unseen;

    void report(const Progress& progress) {
        const std::lock_guard lock(mutex);
        if (std::exchange(unseen, progress))
            return;
        onGuiThread([self = shared_from_this()] { QTimer::singleShot(progressPeriodMs, [self] { self->show(); }); });
    }

    void show() {
        std::unique_lock lock(mutex);
        const Progress progress = *std::exchange(unseen, std::nullopt);
        lock.unlock();
        if (owner)
            onProgress(progress);
    }
};

void Call::start(Work work, OnProgress onProgress) {
    flight_ = std::make_shared<Flight>();
    flight_->owner = this;
    flight_->onProgress = std::move(onProgress);
    pool().submit([flight = flight_, work = std::move(work), &service = service_] {
        Task task{flight->stop.get_token()};
        if (flight->onProgress)
            task.onProgress = [&flight](const Progress& progress) { flight->report(progress); };
        onGuiThread([flight, deliver = work(service, task)] {
            if (flight->owner)
                flight->owner->finish(deliver);
        });
    });
}

void Call::enqueue(Work work) {
    if (busy())
        next_ = std::move(work);
    else
        start(std::move(work), {});
}

void Call::finish(const std::function<void()>& deliver) {
    std::exchange(flight_, nullptr)->owner = nullptr;
    if (next_)
        start(std::exchange(next_, {}), {});
    deliver(); // Last, since it may destroy this.
}

void Call::cancel() {
    next_ = {};
    if (flight_)
        flight_->stop.request_stop();
}

void Call::abandon() {
    cancel();
    if (flight_)
        std::exchange(flight_, nullptr)->owner = nullptr;
}

void Call::drain() {
    pool().drain();
}

} // namespace intray::ui
