#pragma once

#include "ui/shell/preferences.h"

#include <QMenu>

namespace intray::ui {

class FolderActions;
class PageTabs;
class Sidebar;
class UnattendedAction;

/// The window's one menu, which also gives the window its shortcuts.
class MainMenu : public QMenu {
    Q_OBJECT

public:
    MainMenu(QWidget& window, FolderActions& folder, PageTabs& tabs, Sidebar& sidebar, UnattendedAction& unattended,
             QAction& demo, const Preferences& preferences);

    void setFolderShown(bool shown);

Q_SIGNALS:
    void aboutRequested();
    void closeRequested();
    void quitRequested();
    void schemeChosen(intray::ui::Scheme scheme);
    void languageChosen(const QString& code);

private:
    void addFolderMenu(FolderActions& folder, PageTabs& tabs);
    void addViewMenu(PageTabs& tabs, Sidebar& sidebar);
    void addChoiceMenus(const Preferences& preferences);

    QList<QAction*> needingFolder_;
};

} // namespace intray::ui
