#include "converters/unpack/names.h"

#include <QDir>

namespace intray::converter {

QStringList namesOn(const QString& path) {
    QStringList names = path.split('/', Qt::SkipEmptyParts);
    names.removeIf([](const QString& name) { return name == u"." || name == u".."; });
    if (names.size() > 1 && names[0].size() == 2 && names[0][1] == ':')
        names.removeFirst();
    return names;
}

QStringList followLink(QStringList folder, const QString& target) {
    if (target.startsWith('/'))
        return {};
    folder << target;
    const QStringList names = QDir::cleanPath(folder.join('/')).split('/');
    return names.contains("..") ? QStringList() : names;
}

QByteArray fitName(const QString& name, int number, qsizetype mostBytes) {
    constexpr qsizetype longestExtension = 16;
    qsizetype dot = name.lastIndexOf('.');
    if (dot < 1 || name.size() - dot > longestExtension)
        dot = name.size();
    else if (dot > 4 && name.first(dot).endsWith(u".tar"))
        dot -= 4;
    const QByteArray stem = name.first(dot).toUtf8();
    const QByteArray end = (number > 1 ? " (" + QByteArray::number(number) + ")" : "") + name.sliced(dot).toUtf8();
    qsizetype kept = std::clamp<qsizetype>(mostBytes - end.size(), 1, stem.size());
    while (kept < stem.size() && kept > 0 && (stem[kept] & 0xc0) == 0x80) // Not within a character.
        --kept;
    return stem.first(kept) + end;
}

} // namespace intray::converter
