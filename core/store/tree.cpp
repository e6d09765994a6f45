#include "store/tree.h"

#include "base/errors.h"
#include "base/files.h"

#include <QByteArray>
#include <fmt/format.h>

namespace intray {

Result<> createTree(FileSystem& fs, const Path& tree, const std::string& storeId) {
    for (const Folder folder : allFolders)
        INTRAY_TRY(makeDirectories(fs, folderPath(tree, folder)));
    // An engine's lock is on the marker, so one that is right stays.
    if (const auto marked = readMarker(fs, tree); marked && *marked == storeId)
        return {};
    return replaceFile(fs, join(tree, markerName),
                       fmt::format("Intray watches this folder. Without this file it is offline.\nstore {}\n", storeId),
                       0644, ownDraftName);
}

Result<std::string> readMarker(FileSystem& fs, const Path& tree) {
    const Path path = join(tree, markerName);
    INTRAY_LET(const std::string text, readFile(fs, path, 4 * KiB));
    for (const QByteArray& line : QByteArray::fromStdString(text).split('\n'))
        if (line.startsWith("store "))
            return line.mid(line.indexOf(' ')).trimmed().toStdString();
    return errorOf(Cause::MarkerNamesNoStore, path);
}

} // namespace intray
