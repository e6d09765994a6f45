#pragma once

#include "ui/client/call.h"

#include <QWidget>
#include <deque>

class QLabel;

namespace intray::ui {

class ProgressBar;

/// Copies what is dropped into a folder's `input`, one drop after another, and shows while that takes a while.
class Intake : public QWidget {
    Q_OBJECT

public:
    explicit Intake(Service& service, QWidget* parent = nullptr);

    /// Takes the bytes of a `text/uri-list`, which are read on another thread since there may be very many.
    void take(const std::string& folder, const QByteArray& uriList);

Q_SIGNALS:
    void failed(const QString& title, const QString& detail);

private:
    void startNext();
    void report(const std::vector<Message>& problems);

    std::deque<std::pair<std::string, QByteArray>> queue_;
    QLabel* label_;
    ProgressBar* bar_;
    Call copying_;
};

} // namespace intray::ui
