#pragma once

#include "control/requests/folder_requests.h"

#include <QTimer>

namespace intray::ui {

/// Gathers what went wrong while the user looked away into one message, so that a thousand failures are one.
class Alerts : public QObject {
    Q_OBJECT

public:
    explicit Alerts(QObject* parent = nullptr);

    void note(const FolderStatus& status, Millis now);
    /// The user has looked: counting starts afresh.
    void clear();
    /// Tells now what would be told in a moment.
    void flush();

Q_SIGNALS:
    /// Each takes the place of the one before. `folder` is the first that it speaks of.
    void raised(const QString& title, const QString& body, const std::string& folder);

private:
    struct Record {
        std::optional<std::uint64_t> failedInAll;
        std::uint64_t failedUnseen = 0;
        std::set<QString> standing;
        std::map<QString, QString> unseen; ///< Titles of notices, by their ids.
    };

    std::map<std::string, Record> records_;
    bool news_ = false;
    QTimer due_;
};

} // namespace intray::ui
