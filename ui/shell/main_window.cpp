#include "ui/shell/main_window.h"

#include "base/version.h"
#include "ui/live/live_page.h"
#include "ui/shell/folder_actions.h"
#include "ui/shell/header.h"
#include "ui/shell/main_menu.h"
#include "ui/shell/page_tabs.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/unattended_action.h"
#include "ui/shell/welcome.h"
#include "ui/text/format.h"
#include "ui/theme/icons.h"

#include <QCloseEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QStackedWidget>

namespace intray::ui {
namespace {

/// For the words that age, such as "3 min ago".
constexpr int agingPeriodMs = 5000;
constexpr int titleBarHeight = 48;

} // namespace

MainWindow::MainWindow(Service& service, FolderModel& folders, const Preferences& preferences)
    : folders_(folders), banners_(new BannerStack(service)), actions_(new FolderActions(service, *banners_, *this)),
      unattended_(new UnattendedAction(service, *banners_, this)),
      demo_(new QAction(themeIcon("play"), tr("Try the demo"), this)), sidebar_(new Sidebar(folders, *actions_)),
      header_(new Header(*actions_)), pages_(new QStackedWidget), tabs_(new PageTabs(service, *pages_)),
      top_(new QWidget), welcome_(new Welcome(*actions_, *demo_)),
      menu_(new MainMenu(*this, *actions_, *tabs_, *sidebar_, *unattended_, *demo_, preferences)) {
    layOut();
    connectParts();
    setMinimumSize(scaled(960), scaled(600));
    if (!restoreGeometry(preferences.geometry)) {
        const QSize usual(scaled(1440), scaled(900));
        const QSize room = screen()->availableSize();
        resize(usual.boundedTo(room));
        if (room.height() < usual.height() + titleBarHeight)
            setWindowState(Qt::WindowMaximized);
    }
    tabs_->setCurrent(static_cast<PageTabs::Tab>(std::clamp(preferences.tab, 0, PageTabs::TabCount - 1)));
    select(preferences.folder.toStdString());
    showSelected();
}

void MainWindow::layOut() {
    top_->setAutoFillBackground(true);
    top_->setBackgroundRole(QPalette::Base);
    auto* top = new QVBoxLayout(top_);
    top->addWidget(header_);
    top->addWidget(tabs_);
    top->addWidget(new Divider);
    // The largest page must not set the window's least size.
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout;
    column->addWidget(top_);
    column->addWidget(banners_);
    column->addWidget(pages_, 1);
    column->addWidget(welcome_, 1);
    auto* row = new QHBoxLayout(this);
    row->addWidget(sidebar_);
    row->addLayout(column, 1);
    for (QLayout* layout : std::initializer_list<QLayout*>{top, column, row}) {
        layout->setContentsMargins({});
        layout->setSpacing(0);
    }
}

void MainWindow::connectParts() {
    tabs_->live().takeDropsOn(*this);
    connect(&tabs_->live(), &LivePage::dragEntered, this, [this] { tabs_->setCurrent(PageTabs::Live); });
    connect(tabs_, &PageTabs::failed, this,
            [this](const QString& title, const QString& detail) { banners_->say(Tone::Bad, title, detail); });
    connect(tabs_, &PageTabs::restoreRequested, actions_, &FolderActions::restoreTo);
    connect(actions_, &FolderActions::settingRequested, tabs_, &PageTabs::showSetting);
    connect(actions_, &FolderActions::logRequested, this, &MainWindow::logRequested);
    connect(actions_, &FolderActions::folderReady, this, [this](const QString& name) {
        select(name.toStdString());
        tabs_->setCurrent(PageTabs::Live);
    });
    connect(demo_, &QAction::triggered, this, &MainWindow::demoRequested);
    connect(menu_, &MainMenu::aboutRequested, this, &MainWindow::showAbout);
    connect(menu_, &MainMenu::closeRequested, this, &MainWindow::closeRequested);
    connect(menu_, &MainMenu::quitRequested, this, &MainWindow::quitRequested);
    connect(menu_, &MainMenu::schemeChosen, this, &MainWindow::schemeChosen);
    connect(menu_, &MainMenu::languageChosen, this, &MainWindow::languageChosen);
    connect(sidebar_, &Sidebar::menuRequested, this, [this] { sidebar_->showMenu(*menu_); });
    connect(sidebar_, &Sidebar::selectionChanged, this, &MainWindow::showSelected);
    connect(&folders_, &FolderModel::becameListed, this, &MainWindow::showSelected);
    connect(&folders_, &FolderModel::rowsRemoved, this, &MainWindow::showSelected);
    connect(&folders_, &FolderModel::statusChanged, this, [this](const FolderStatus& before) {
        if (before.name == shown_)
            showSelected();
    });
    connect(&folders_, &FolderModel::failed, this, [this](const QString& reason) {
        banners_->say(Tone::Bad, tr("The watched folders cannot be read"), reason);
    });
    auto* aging = new QTimer(this);
    aging->start(agingPeriodMs);
    connect(aging, &QTimer::timeout, this, [this] {
        if (const auto status = sidebar_->selected(); status && isVisible())
            header_->setStatus(*status);
    });
}

void MainWindow::markAsDemo() {
    actions_->markAsDemo();
    unattended_->setVisible(false);
    demo_->setEnabled(false);
}

void MainWindow::select(const std::string& folder) {
    sidebar_->select(folder);
}

void MainWindow::remember(Preferences& preferences) const {
    preferences.geometry = saveGeometry();
    preferences.folder = QByteArray::fromStdString(shown_);
    preferences.tab = tabs_->current();
}

void MainWindow::showSelected() {
    const std::optional<FolderStatus> status = sidebar_->selected();
    const std::string name = status ? status->name : std::string();
    if (const std::string before = std::exchange(shown_, name); before != name && !before.empty())
        banners_->clearMessage();
    setWindowTitle(status ? displayText(name) : QGuiApplication::applicationDisplayName());
    setAcceptDrops(status.has_value());
    top_->setVisible(status.has_value());
    pages_->setVisible(status.has_value());
    const bool welcoming = folders_.listed() && folders_.rowCount() == 0;
    if (welcoming && welcome_->isHidden())
        welcome_->setFocus();
    welcome_->setVisible(welcoming);
    menu_->setFolderShown(status.has_value());
    actions_->setStatus(status);
    banners_->setNotices(name, status ? Notices::of(*status, currentTime()) : std::vector<Notice>());
    if (!status)
        return;
    header_->setStatus(*status);
    tabs_->setStatus(*status);
}

void MainWindow::showAbout() {
    banners_->say(Tone::Accent, QString("Intray %1").arg(version()),
                  tr("Watched folders that lose nothing. Free software under the MIT licence, built on Qt and LevelDB. "
                     "Japanese and Chinese are model-translated."));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->ignore();
    Q_EMIT closeRequested();
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        Q_EMIT activated();
    if (event->type() == QEvent::WindowStateChange)
        showSelected();
}

void MainWindow::resizeEvent(QResizeEvent*) {
    sidebar_->setFixedWidth(scaled(width() < scaled(1240) ? 204 : 240));
}

} // namespace intray::ui
