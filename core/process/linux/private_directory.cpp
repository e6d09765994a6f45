#include "process/linux/private_directory.h"

#include <QDateTime>
#include <QDir>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace intray {
namespace {

constexpr auto prefix = "intray-resident-";

Descriptor locked(const QString& path) {
    Descriptor directory(::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    return directory && ::flock(directory.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(directory) : Descriptor();
}

void removeAbandoned() {
    // A newer one may be about to be locked.
    const QDateTime settled = QDateTime::currentDateTimeUtc().addSecs(-10);
    for (const QFileInfo& found : QDir::temp().entryInfoList({QString(prefix) + "??????"}, QDir::Dirs))
        if (found.ownerId() == ::geteuid() && found.lastModified() < settled && locked(found.filePath()))
            QDir(found.filePath()).removeRecursively();
}

} // namespace

PrivateDirectory::PrivateDirectory()
    : QTemporaryDir(QDir::temp().filePath(QString(prefix) + "XXXXXX")), lock_(locked(path())) {
    removeAbandoned();
}

} // namespace intray
