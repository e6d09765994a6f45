#include "ui/shell/main_menu.h"

#include "ui/live/live_page.h"
#include "ui/shell/folder_actions.h"
#include "ui/shell/page_tabs.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/unattended_action.h"
#include "ui/text/language.h"
#include "ui/theme/icons.h"

#include <QActionGroup>
#include <QShortcut>

namespace intray::ui {
namespace {

QAction* addChoice(QMenu& menu, QActionGroup& group, const QString& text, bool chosen) {
    QAction* action = group.addAction(menu.addAction(text));
    action->setCheckable(true);
    action->setChecked(chosen);
    return action;
}

} // namespace

MainMenu::MainMenu(QWidget& window, FolderActions& folder, PageTabs& tabs, Sidebar& sidebar,
                   UnattendedAction& unattended, QAction& demo, const Preferences& preferences)
    : QMenu(&window) {
    addActions({&folder.create, &folder.restoreNew, &folder.inspect});
    addSeparator();
    addFolderMenu(folder, tabs);
    addViewMenu(tabs, sidebar);
    addChoiceMenus(preferences);
    addSeparator();
    addAction(&unattended);
    addSeparator();
    addAction(&demo);
    addAction(themeIcon("info"), tr("About Intray"), this, &MainMenu::aboutRequested);
    addAction(tr("Close window"), Qt::CTRL | Qt::Key_W, this, &MainMenu::closeRequested);
    addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &MainMenu::quitRequested);
    window.addAction(menuAction()); // Which makes all its shortcuts work in the window.
    connect(this, &QMenu::aboutToShow, &unattended, [&unattended] {
        if (unattended.isVisible())
            unattended.refresh();
    });
    connect(new QShortcut(Qt::Key_F10, &window), &QShortcut::activated, &sidebar, &Sidebar::menuRequested);
}

void MainMenu::addFolderMenu(FolderActions& folder, PageTabs& tabs) {
    QMenu* menu = addMenu(themeIcon("folder"), tr("This folder"));
    const auto onLive = [&tabs](void (LivePage::*work)()) {
        return [&tabs, work] {
            tabs.setCurrent(PageTabs::Live);
            (tabs.live().*work)();
        };
    };
    needingFolder_ << menu->addAction(themeIcon("input"), tr("Add files…"), QKeySequence::Open,
                                      onLive(&LivePage::browse))
                   << menu->addAction(themeIcon("folder-plus"), tr("Add a folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                                      onLive(&LivePage::browseForFolder))
                   << menu->addAction(themeIcon("copy"), tr("Paste files"), QKeySequence::Paste,
                                      onLive(&LivePage::paste));
    menu->addAction(&folder.openTree);
    menu->addSeparator();
    menu->addActions({&folder.pause, &folder.step});
    menu->addSeparator();
    menu->addActions({&folder.backUp, &folder.chooseBackup, &folder.restore});
    menu->addSeparator();
    menu->addAction(&folder.remove);
}

void MainMenu::addViewMenu(PageTabs& tabs, Sidebar& sidebar) {
    QMenu* menu = addMenu(themeIcon("arrow-right"), tr("Go to"));
    for (const PageTabs::Tab tab : {PageTabs::Live, PageTabs::Jobs, PageTabs::Store, PageTabs::Settings})
        menu->addAction(tabs.title(tab), QKeySequence(QString("Ctrl+%1").arg(tab + 1)),
                        [&tabs, tab] { tabs.setCurrent(tab); });
    menu->addSeparator();
    menu->addAction(tr("Next folder"), Qt::CTRL | Qt::Key_PageDown, [&sidebar] { sidebar.selectNext(1); });
    menu->addAction(tr("Previous folder"), Qt::CTRL | Qt::Key_PageUp, [&sidebar] { sidebar.selectNext(-1); });
    needingFolder_ << menu->actions();
}

void MainMenu::addChoiceMenus(const Preferences& preferences) {
    const QString desktop = tr("As the desktop");
    QMenu* looks = addMenu(themeIcon("half"), tr("Appearance"));
    auto* schemes = new QActionGroup(looks);
    for (const auto& [scheme, text] :
         {std::pair(Scheme::Desktop, desktop), {Scheme::Light, tr("Light")}, {Scheme::Dark, tr("Dark")}})
        connect(addChoice(*looks, *schemes, text, scheme == preferences.scheme), &QAction::triggered, this,
                [this, chosen = scheme] { Q_EMIT schemeChosen(chosen); });

    QMenu* speech = addMenu(themeIcon("note"), tr("Language"));
    auto* languages = new QActionGroup(speech);
    std::vector<Language::Entry> entries = Language::all();
    entries.insert(entries.begin(), {{}, desktop});
    for (const Language::Entry& entry : entries)
        connect(addChoice(*speech, *languages, entry.name, entry.code == preferences.language), &QAction::triggered,
                this, [this, code = entry.code] { Q_EMIT languageChosen(code); });
}

void MainMenu::setFolderShown(bool shown) {
    for (QAction* action : needingFolder_)
        action->setEnabled(shown);
}

} // namespace intray::ui
