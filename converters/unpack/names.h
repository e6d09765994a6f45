#pragma once

#include <QStringList>

namespace intray::converter {

/// The names on a member's path, without those that could lead elsewhere: a root, a drive, `.` and `..`.
QStringList namesOn(const QString& path);

/// The names on the path that a symbolic link in `folder` leads to. Empty if that is outside the archive.
QStringList followLink(QStringList folder, const QString& target);

/// `name` in at most `mostBytes` of UTF-8, with its extension. From 2 on it has the number, as in "a (2).txt".
QByteArray fitName(const QString& name, int number, qsizetype mostBytes);

} // namespace intray::converter
