#pragma once

#include "settings/places.h"
#include "ui/shell/alerts.h"
#include "ui/shell/linux/notification.h"
#include "ui/shell/main_window.h"
#include "ui/shell/tray.h"
#include "ui/text/language.h"

namespace intray::ui {

/// The window and what outlasts it: look, language, tray and notifications.
class Application : public QObject {
    Q_OBJECT

public:
    /// A demo has no tray and no notifications, and ends with its window.
    enum class Mode : bool { Usual, Demo };

    /// Shows the window. What it remembers is kept in `places`.
    Application(Service& service, const Places& places, Mode mode = Mode::Usual);
    ~Application() override;

    static Path logFile(const Places& places);
    /// Another one takes its place when the language changes.
    MainWindow& window() const { return *window_; }
    /// Brings the window forward, on this folder unless that is empty.
    void present(const std::string& folder = {});
    /// The folders could not be started, or the demo cannot go on.
    void reportStopped(const Error& error);

Q_SIGNALS:
    void finished();

private:
    void build();
    void remember();
    void setLanguage(const QString& code);
    void close();
    void startDemo();
    void alert(const QString& title, const QString& body, const std::string& folder);

    Service& service_;
    const Mode mode_;
    const QString file_;
    const Path log_;
    Preferences preferences_;
    Appearance appearance_;
    std::optional<Language> language_;
    FolderModel folders_;
    Alerts alerts_;
    Notification notification_;
    std::string alerted_;
    bool toldOfTray_ = false;
    std::unique_ptr<Tray> tray_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace intray::ui
