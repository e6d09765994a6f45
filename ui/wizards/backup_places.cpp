#include "ui/wizards/backup_places.h"

#include "base/text.h"
#include "ui/desktop/desktop.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStorageInfo>

namespace intray::ui {

namespace {

std::vector<Path> mountedDisks() {
    const QRegularExpression forUsers("^/(media|run/media|mnt)(/|$)");
    std::vector<Path> roots;
    for (const QStorageInfo& volume : QStorageInfo::mountedVolumes())
        if (volume.isReady() && volume.rootPath().contains(forUsers))
            roots.push_back(volume.rootPath().toStdString());
    return roots;
}

} // namespace

Path backupPlaceIn(const Path& root, std::string_view folder) {
    return join(join(root, "Intray-backups"), folder);
}

QString placeTitle(const Path& place) {
    const std::string_view root = parentOf(parentOf(place));
    const QString disk = root == inHome({}) ? QCoreApplication::translate("Places", "Home") : displayText(nameOf(root));
    return QString("%1 · %2").arg(disk, displayText(nameOf(place)));
}

std::vector<Path> otherDisks() {
    std::vector<Path> roots = mountedDisks();
    std::erase_if(roots, [](const Path& root) {
        const QFileInfo info(toText(root));
        return !info.isDir() || !info.isWritable();
    });
    return roots;
}

std::vector<Path> likelyBackups() {
    std::vector<Path> roots = mountedDisks();
    roots.push_back(inHome({}));
    std::vector<Path> found;
    for (const Path& root : roots) {
        const QDir place(toText(backupPlaceIn(root, {})));
        for (const QString& name : place.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time))
            found.push_back(place.filePath(name).toStdString());
    }
    return found;
}

} // namespace intray::ui
