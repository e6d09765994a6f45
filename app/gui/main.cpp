#include "base/log.h"
#include "base/resources.h"
#include "base/version.h"
#include "cli/linux/stop_signals.h"
#include "control/hub.h"
#include "ui/shell/application.h"
#include "ui/shell/demo.h"
#include "ui/shell/single_instance.h"
#include "ui/theme/icons.h"

#include <QApplication>
#include <QTemporaryDir>
#include <cstdio>
#include <cstdlib>

namespace intray::ui {
namespace {

constexpr Millis demoBeat = 1200;
constexpr auto usage = "Usage: intray [--demo | --help | --version]\n"
                       "Opens the window on your watched folders. For work without a display, see intray-cli.\n\n"
                       "  --demo     play an example in a scratch place, which is removed afterwards\n"
                       "  --help     show this text\n"
                       "  --version  show the version\n";

Result<Done> playDemo(Service& service, FileSystem& fs, const Path& place, const Task& task) {
    Demo demo(service, fs, place, demoBeat);
    INTRAY_TRY(demo.setUp());
    INTRAY_TRY(demo.playTable(task));
    INTRAY_TRY(demo.keepFlowing(task));
    return Done();
}

/// `own` holds the window's preferences, and `places` the folders.
int run(const Places& own, const Places& places, Application::Mode mode) {
    SingleInstance instance(places);
    if (!instance.claim())
        return 0;
    logTo(Application::logFile(places));
    const auto leave = [] {
        QMetaObject::invokeMethod(
            qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    };
    const cli::StopSignals stopSignals;
    const std::stop_callback onSignal(stopSignals.token(), leave);
    const std::unique_ptr<FileSystem> fs = nativeFileSystem();
    const SystemClock clock;
    Hub hub(*fs, clock, places);
    const Result<> started = hub.run({.standby = true});
    {
        Application application(hub, own, mode);
        QObject::connect(&application, &Application::finished, leave);
        QObject::connect(&instance, &SingleInstance::called, &application, [&] { application.present(); });
        if (!started)
            application.reportStopped(started.error());
        Call demo(hub);
        if (mode == Application::Mode::Demo)
            demo.run<Done>(
                [&](Service& service, const Task& task) { return playDemo(service, *fs, places.home, task); },
                [&](const Result<Done>& ended) { application.reportStopped(ended.error()); });
        QApplication::exec();
    }
    // Before the window's last calls are waited for, since one of them may be waiting for the same mount.
    if (const auto stopped = hub.stop(); !stopped) {
        logWarning(stopped.error().english());
        std::_Exit(0);
    }
    Call::drain();
    return 0;
}

int runDemo() {
    const QTemporaryDir scratch(QDir::tempPath() + "/intray-demo-XXXXXX");
    if (!scratch.isValid()) {
        std::fprintf(stderr, "intray: cannot make a place for the demo: %s\n", qPrintable(scratch.errorString()));
        return 1;
    }
    return run(Places::fromEnvironment(), Places::under(QFile::encodeName(scratch.path()).toStdString()),
               Application::Mode::Demo);
}

} // namespace
} // namespace intray::ui

int main(int argc, char** argv) {
    using namespace intray;
    prepareProcess("intray");
    // These two need no display.
    const std::string_view option = argc > 1 ? argv[1] : "";
    if (option == "--help" || option == "-h")
        return std::fputs(ui::usage, stdout) < 0;
    if (option == "--version")
        return std::printf("intray %s\n", version()) < 0;

    QApplication qt(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    const bool demo = arguments == QStringList{"--demo"};
    if (!demo && !arguments.isEmpty()) {
        std::fputs(ui::usage, stderr);
        return 2;
    }
    QApplication::setApplicationDisplayName(demo ? "Intray (demo)" : "Intray");
    QApplication::setDesktopFileName("org.intray.Intray");
    QApplication::setWindowIcon(ui::applicationIcon());
    QApplication::setQuitOnLastWindowClosed(false);
    const Places places = Places::fromEnvironment();
    return demo ? ui::runDemo() : ui::run(places, places, ui::Application::Mode::Usual);
}
