#include "base/version.h"
#include "ui/live/live_page.h"
#include "ui/shell/folder_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/page_tabs.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/unattended_action.h"
#include "ui/text/language.h"
#include "ui/theme/icons.h"

#include <QActionGroup>
#include <QMenu>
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

void MainWindow::buildMenu(const Preferences& preferences) {
    menu_->addActions({&actions_->create, &actions_->restoreNew, &actions_->inspect});
    menu_->addSeparator();
    addFolderMenu();
    addViewMenu();
    addChoiceMenus(preferences);
    menu_->addSeparator();
    menu_->addAction(unattended_);
    menu_->addSeparator();
    menu_->addAction(demo_);
    menu_->addAction(themeIcon("info"), tr("About Intray"), this, &MainWindow::showAbout);
    menu_->addAction(tr("Close window"), Qt::CTRL | Qt::Key_W, this, &MainWindow::closeRequested);
    menu_->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::quitRequested);
    addAction(menu_->menuAction()); // Which makes all its shortcuts work in the window.
    connect(menu_, &QMenu::aboutToShow, unattended_, [this] {
        if (unattended_->isVisible())
            unattended_->refresh();
    });
    connect(new QShortcut(Qt::Key_F10, this), &QShortcut::activated, sidebar_, &Sidebar::menuRequested);
}

void MainWindow::addFolderMenu() {
    QMenu* menu = menu_->addMenu(themeIcon("folder"), tr("This folder"));
    const auto onLive = [this](void (LivePage::*work)()) {
        return [this, work] {
            tabs_->setCurrent(PageTabs::Live);
            (tabs_->live().*work)();
        };
    };
    needingFolder_ << menu->addAction(themeIcon("input"), tr("Add files…"), QKeySequence::Open,
                                      onLive(&LivePage::browse))
                   << menu->addAction(themeIcon("folder-plus"), tr("Add a folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                                      onLive(&LivePage::browseForFolder))
                   << menu->addAction(themeIcon("copy"), tr("Paste files"), QKeySequence::Paste,
                                      onLive(&LivePage::paste));
    menu->addAction(&actions_->openTree);
    menu->addSeparator();
    menu->addActions({&actions_->pause, &actions_->step});
    menu->addSeparator();
    menu->addActions({&actions_->backUp, &actions_->chooseBackup, &actions_->restore});
    menu->addSeparator();
    menu->addAction(&actions_->remove);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menu_->addMenu(themeIcon("arrow-right"), tr("Go to"));
    for (const PageTabs::Tab tab : {PageTabs::Live, PageTabs::Jobs, PageTabs::Store, PageTabs::Settings})
        menu->addAction(tabs_->title(tab), QKeySequence(QString("Ctrl+%1").arg(tab + 1)),
                        [this, tab] { tabs_->setCurrent(tab); });
    menu->addSeparator();
    menu->addAction(tr("Next folder"), Qt::CTRL | Qt::Key_PageDown, [this] { sidebar_->selectNext(1); });
    menu->addAction(tr("Previous folder"), Qt::CTRL | Qt::Key_PageUp, [this] { sidebar_->selectNext(-1); });
    needingFolder_ << menu->actions();
}

void MainWindow::addChoiceMenus(const Preferences& preferences) {
    const QString desktop = tr("As the desktop");
    QMenu* looks = menu_->addMenu(themeIcon("half"), tr("Appearance"));
    auto* schemes = new QActionGroup(looks);
    for (const auto& [scheme, text] :
         {std::pair(Scheme::Desktop, desktop), {Scheme::Light, tr("Light")}, {Scheme::Dark, tr("Dark")}})
        connect(addChoice(*looks, *schemes, text, scheme == preferences.scheme), &QAction::triggered, this,
                [this, chosen = scheme] { Q_EMIT schemeChosen(chosen); });

    QMenu* speech = menu_->addMenu(themeIcon("note"), tr("Language"));
    auto* languages = new QActionGroup(speech);
    std::vector<Language::Entry> entries = Language::all();
    entries.insert(entries.begin(), {{}, desktop});
    for (const Language::Entry& entry : entries)
        connect(addChoice(*speech, *languages, entry.name, entry.code == preferences.language), &QAction::triggered,
                this, [this, code = entry.code] { Q_EMIT languageChosen(code); });
}

void MainWindow::showAbout() {
    banners_->say(Tone::Accent, QString("Intray %1").arg(version()),
                  tr("Watched folders that lose nothing. Free software under the MIT licence, built on Qt and LevelDB. "
                     "Japanese and Chinese are model-translated."));
}

} // namespace intray::ui
