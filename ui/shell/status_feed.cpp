#include "ui/shell/status_feed.h"

#include "ui/text/words.h"

namespace intray::ui {
namespace {

constexpr int steadyPauseMs = 100;
constexpr int burstPauseMs = 8;
/// Enough for one file's whole way to show without delay.
constexpr int mostCreditMs = 12 * steadyPauseMs;
constexpr int retryMs = 1000;

} // namespace

StatusFeed::StatusFeed(Service& service, QObject* parent)
    : QObject(parent), service_(service), changes_(service), creditMs_(mostCreditMs) {
    sinceChange_.start();
    staleDue_.setSingleShot(true);
    connect(&staleDue_, &QTimer::timeout, this, &StatusFeed::readStale);
    changes_.ask(ListFolders{}, [this](const Result<std::vector<std::string>>& names) {
        const auto known = names ? *names : std::vector<std::string>();
        Q_EMIT listed(known);
        for (const std::string& name : known)
            read(name);
        await(0);
    });
}

void StatusFeed::await(std::uint64_t revision) {
    changes_.ask(AwaitChanges{revision}, [this](const Result<Changes>& changes) {
        if (!changes) {
            Q_EMIT failed(Words::sentence(changes.error().message));
            return QTimer::singleShot(10 * retryMs, this, [this] { await(0); });
        }
        for (const std::string& name : changes->folders)
            read(name);
        QTimer::singleShot(nextPauseMs(), this, [this, next = changes->revision] { await(next); });
    });
}

int StatusFeed::nextPauseMs() {
    creditMs_ = std::clamp<qint64>(creditMs_ + sinceChange_.restart() - steadyPauseMs, -steadyPauseMs, mostCreditMs);
    return std::max(burstPauseMs, static_cast<int>(-creditMs_));
}

void StatusFeed::read(const std::string& name) {
    stale_.erase(name);
    Call& reading = readings_.try_emplace(name, service_).first->second;
    reading.refresh(GetStatus{name}, [this, name](const Result<FolderStatus>& status) {
        if (status.is(ErrorKind::Invalid)) // No folder has that name.
            return Q_EMIT removed(name);
        if (!status || status->jobsPerSecond > 0) {
            stale_.insert(name);
            if (!staleDue_.isActive())
                staleDue_.start(retryMs);
        }
        Q_EMIT changed(status ? *status : FolderStatus{.name = name, .engine = {.detail = status.error().message}});
    });
}

void StatusFeed::readStale() {
    for (const std::string& name : std::exchange(stale_, {}))
        read(name);
}

} // namespace intray::ui
