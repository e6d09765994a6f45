#pragma once

#include "ui/shell/folder_model.h"
#include "ui/text/words.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace intray::ui {

/// An icon that tells the gravest state among the folders, with a menu that lists them.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    explicit Tray(const FolderModel& folders);

    /// The sign on the icon; it has no icon while all is well.
    static Face badgeOf(const std::vector<FolderStatus>& folders);

Q_SIGNALS:
    /// `folder` may be empty.
    void windowRequested(const std::string& folder);
    void quitRequested();

private:
    void showState();

    const FolderModel& folders_;
    QMenu menu_;
    QStringList lines_;
    std::optional<QString> badge_;
};

} // namespace intray::ui
