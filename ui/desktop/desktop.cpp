#include "ui/desktop/desktop.h"

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDesktopServices>
#include <QDir>

namespace intray::ui {

Path inHome(std::string_view relative) {
    return join(QDir::homePath().toStdString(), relative);
}

QUrl urlOf(const Path& path) {
    return QUrl::fromEncoded("file://" + QByteArray::fromStdString(path).toPercentEncoding("/"));
}

Path pathOf(const QUrl& url) {
    if (!url.isLocalFile())
        return {};
    Path path = QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString();
    while (path.size() > 1 && path.ends_with('/'))
        path.pop_back();
    return path;
}

QList<QUrl> urlsIn(const QByteArray& uriList) {
    QList<QUrl> urls;
    for (const QByteArray& line : uriList.split('\n')) {
        const QByteArray address = QByteArray(line.constData()).trimmed(); // Some programs end the list with a NUL.
        if (!address.isEmpty() && !address.startsWith('#'))
            urls << QUrl::fromEncoded(address);
    }
    return urls;
}

void openPath(const Path& path) {
    QDesktopServices::openUrl(urlOf(path));
}

void revealPath(const Path& path) {
    constexpr auto manager = "org.freedesktop.FileManager1";
    QDBusMessage show = QDBusMessage::createMethodCall(manager, "/org/freedesktop/FileManager1", manager, "ShowItems");
    show << QStringList{urlOf(path).toEncoded()} << QString();
    auto* watcher = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(show), qApp);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher, path] {
        if (watcher->isError())
            openPath(Path(parentOf(path)));
        watcher->deleteLater();
    });
}

} // namespace intray::ui
