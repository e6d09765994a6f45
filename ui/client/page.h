#pragma once

#include "control/requests/folder_requests.h"

#include <QWidget>

namespace intray::ui {

/// A tab of the window. One instance serves whichever folder is selected. The window leaves no margin around it.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Service& service, QWidget* parent = nullptr) : QWidget(parent), service_(service) {}

    /// The window calls this whenever the selected folder's status, history or settings change: at once, and ten
    /// times a second when changes keep coming. A hidden page hears of it when it is shown.
    void setStatus(const FolderStatus& status);
    /// What the window puts at the right end of the tabs while this page shows, and then owns. Asked for once.
    virtual QWidget* accessory() { return nullptr; }

Q_SIGNALS:
    /// For the window's banners: something that the user asked for went wrong.
    void failed(const QString& title, const QString& detail);
    void restoreRequested(intray::Tick tick);
    void jobRequested(intray::JobId job);

protected:
    /// Another folder is selected: drop what was shown. `statusChanged` follows.
    virtual void folderChanged() {}
    virtual void statusChanged() {}

    Service& service() const { return service_; }
    const FolderStatus& status() const { return status_; }
    /// Its name; empty until the first status.
    const std::string& folder() const { return status_.name; }

    void showEvent(QShowEvent* event) override;

private:
    void deliver();

    Service& service_;
    FolderStatus status_;
    std::optional<FolderStatus> unseen_;
};

} // namespace intray::ui
