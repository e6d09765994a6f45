#include "ui/shell/application.h"

#include "ui/desktop/desktop.h"
#include "ui/shell/banner_stack.h"
#include "ui/shell/demo.h"
#include "ui/shell/question.h"
#include "ui/text/format.h"

#include <QApplication>
#include <QFile>
#include <QProcess>

namespace intray::ui {

Path Application::logFile(const Places& places) {
    return join(places.state, "intray.log");
}

Application::Application(Service& service, const Places& places, Mode mode)
    : service_(service), mode_(mode), file_(QFile::decodeName(join(places.state, "window.ini").c_str())),
      log_(logFile(places)), preferences_(Preferences::load(file_)), appearance_(preferences_.scheme),
      folders_(service) {
    if (mode == Mode::Usual) {
        connect(&folders_, &FolderModel::statusChanged, this, [this](const FolderStatus&, const FolderStatus& status) {
            alerts_.note(status, currentTime());
            if (QApplication::activeWindow())
                alerts_.clear();
        });
        connect(&alerts_, &Alerts::raised, this, &Application::alert);
        connect(&notification_, &Notification::clicked, this, [this] { present(alerted_); });
    } else {
        preferences_.folder = Demo::invoices;
        preferences_.tab = 0;
    }
    build();
}

Application::~Application() {
    remember();
}

void Application::build() {
    appearance_.setFallbackFace(language_.emplace(preferences_.language).hanFace());
    window_ = std::make_unique<MainWindow>(service_, folders_, preferences_);
    connect(window_.get(), &MainWindow::closeRequested, this, &Application::close);
    connect(window_.get(), &MainWindow::quitRequested, this, &Application::finished);
    connect(window_.get(), &MainWindow::activated, &alerts_, &Alerts::clear);
    connect(window_.get(), &MainWindow::demoRequested, this, &Application::startDemo);
    connect(window_.get(), &MainWindow::logRequested, this, [this] { openPath(log_); });
    connect(window_.get(), &MainWindow::languageChosen, this, &Application::setLanguage, Qt::QueuedConnection);
    connect(window_.get(), &MainWindow::schemeChosen, this, [this](Scheme scheme) {
        appearance_.setScheme(preferences_.scheme = scheme);
        remember();
    });
    window_->show();
    if (mode_ == Mode::Demo)
        return window_->markAsDemo();
    tray_ = std::make_unique<Tray>(folders_);
    connect(tray_.get(), &Tray::windowRequested, this, &Application::present);
    connect(tray_.get(), &Tray::quitRequested, this, &Application::finished);
    tray_->show();
}

void Application::remember() {
    window_->remember(preferences_);
    if (mode_ == Mode::Usual)
        preferences_.save(file_);
}

void Application::setLanguage(const QString& code) {
    preferences_.language = code;
    remember();
    window_.reset();
    build();
}

void Application::present(const std::string& folder) {
    if (!folder.empty())
        window_->select(folder);
    window_->setWindowState(window_->windowState() & ~Qt::WindowMinimized);
    window_->show();
    window_->raise();
    window_->activateWindow();
}

void Application::reportStopped(const Error& error) {
    window_->banners().say(Tone::Bad,
                           mode_ == Mode::Demo ? tr("The demo has stopped") : tr("The folders are not running"),
                           Words::sentence(error.message));
}

void Application::close() {
    remember();
    if (mode_ == Mode::Demo || std::ranges::all_of(folders_.folders(), &FolderStatus::elsewhere))
        return Q_EMIT finished();
    if (!QSystemTrayIcon::isSystemTrayAvailable())
        return askQuestion(
            *window_, tr("Keep working with the window closed?"),
            tr("This desktop has no tray. Intray can go on unseen, and shows its window when you start "
               "it again. If you quit, dropped files wait until then."),
            {{tr("Quit"), [this] { Q_EMIT finished(); }}, {tr("Keep working"), [this] { window_->hide(); }}});
    window_->hide();
    if (!std::exchange(toldOfTray_, true))
        alert(tr("Intray keeps working"), tr("Its icon in the tray shows the window again, or quits."), {});
}

void Application::startDemo() {
    if (!QProcess::startDetached(QCoreApplication::applicationFilePath(), {"--demo"}))
        window_->banners().say(Tone::Bad, tr("The demo could not be started"));
}

void Application::alert(const QString& title, const QString& body, const std::string& folder) {
    alerted_ = folder;
    notification_.show(title, body);
}

} // namespace intray::ui
