#pragma once

#include "control/requests/folder_requests.h"
#include "ui/client/call.h"

#include <QElapsedTimer>
#include <QTimer>

namespace intray::ui {

/// Tells of every folder's status as it changes: at once, and ten times a second when changes keep coming. While
/// nothing changes it costs nothing.
class StatusFeed : public QObject {
    Q_OBJECT

public:
    explicit StatusFeed(Service& service, QObject* parent = nullptr);

Q_SIGNALS:
    /// Once, before any status.
    void listed(const std::vector<std::string>& names);
    void changed(const intray::FolderStatus& status);
    void removed(const std::string& name);
    void failed(const QString& reason);

private:
    void await(std::uint64_t revision);
    int nextPauseMs();
    void read(const std::string& name);
    void readStale();

    Service& service_;
    Call changes_;
    /// One for each folder, so that a share that hangs holds up no other.
    std::map<std::string, Call> readings_;
    /// Those to read again unasked: a rate falls with time alone, and a failed reading may work later.
    std::set<std::string> stale_;
    QTimer staleDue_;
    QElapsedTimer sinceChange_;
    qint64 creditMs_ = 0;
};

} // namespace intray::ui
