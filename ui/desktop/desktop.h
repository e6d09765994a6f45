#pragma once

#include "base/path.h"

#include <QUrl>

namespace intray::ui {

/// A path below the user's home directory.
Path inHome(std::string_view relative);

/// These two keep every byte of a name, UTF-8 or not.
QUrl urlOf(const Path& path);
/// Empty unless the URL is a local file's.
Path pathOf(const QUrl& url);
/// Reads a `text/uri-list`. Unlike `QMimeData`, any thread may.
QList<QUrl> urlsIn(const QByteArray& uriList);

/// Opens a file or a folder with the desktop's program for it.
void openPath(const Path& path);
/// Shows a file in the file manager.
void revealPath(const Path& path);

} // namespace intray::ui
