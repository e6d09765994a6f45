#pragma once

#include "ui/shell/folder_model.h"
#include "ui/shell/preferences.h"

#include <QWidget>

class QAction;
class QStackedWidget;

namespace intray::ui {

class BannerStack;
class FolderActions;
class Header;
class MainMenu;
class PageTabs;
class Sidebar;
class UnattendedAction;

/// The frame: sidebar, header, banners and pages. Closing it only says so; its owner decides what that means.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow(Service& service, FolderModel& folders, const Preferences& preferences);

    BannerStack& banners() const { return *banners_; }
    /// A demo's folders are no business of the user's service.
    void markAsDemo();
    void select(const std::string& folder);
    /// Notes its size and place, and what it shows.
    void remember(Preferences& preferences) const;

Q_SIGNALS:
    void closeRequested();
    void quitRequested();
    void activated();
    void demoRequested();
    void logRequested();
    void schemeChosen(intray::ui::Scheme scheme);
    void languageChosen(const QString& code);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void connectParts();
    void showSelected();
    void showAbout();

    FolderModel& folders_;
    std::string shown_;
    BannerStack* banners_;
    FolderActions* actions_;
    UnattendedAction* unattended_;
    QAction* demo_;
    Sidebar* sidebar_;
    Header* header_;
    QStackedWidget* pages_;
    PageTabs* tabs_;
    QWidget* top_;
    QWidget* welcome_;
    MainMenu* menu_;
};

} // namespace intray::ui
