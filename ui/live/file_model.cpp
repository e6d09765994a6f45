#include "ui/live/file_model.h"

#include "ui/desktop/desktop.h"
#include "ui/text/format.h"
#include "ui/theme/labels.h"

#include <QMimeData>

namespace intray::ui {
namespace {

std::unordered_set<Path> pathsOf(const std::vector<FileRow>& rows) {
    std::unordered_set<Path> paths;
    for (const FileRow& row : rows)
        paths.insert(row.path);
    return paths;
}

} // namespace

FileRow FileRow::of(const Entry& entry) {
    const bool isNote = entry.id.folder == Folder::Failure && entry.job != 0 && !entry.moved;
    return {.path = entry.path,
            .size = entry.file.size,
            .icon = entry.file.kind == FileKind::Directory ? "folder"
                    : isNote                               ? "note"
                                                           : "file",
            .entry = entry};
}

void FileModel::removeAllBut(const std::vector<FileRow>& wanted) {
    const auto kept = pathsOf(wanted);
    for (int end = rowCount(); end > 0; --end) {
        int begin = end;
        while (begin > 0 && !kept.contains(rows_[static_cast<std::size_t>(begin - 1)].path))
            --begin;
        if (begin == end)
            continue;
        beginRemoveRows({}, begin, end - 1);
        rows_.erase(rows_.begin() + begin, rows_.begin() + end);
        endRemoveRows();
        end = begin;
    }
}

void FileModel::setRows(std::vector<FileRow> rows) {
    removeAllBut(rows);
    const auto known = pathsOf(rows_);
    for (auto next = rows.begin(); next != rows.end();) {
        const auto row = static_cast<int>(next - rows.begin());
        const auto end = std::find_if(next, rows.end(), [&](const FileRow& each) { return known.contains(each.path); });
        if (end != next) {
            beginInsertRows({}, row, row + static_cast<int>(end - next) - 1);
            rows_.insert(rows_.begin() + row, std::move_iterator(next), std::move_iterator(end));
            endInsertRows();
            next = end;
            continue;
        }
        const auto here = rows_.begin() + row;
        if (const auto found = std::ranges::find(here, rows_.end(), next->path, &FileRow::path); found != here) {
            const auto from = static_cast<int>(found - rows_.begin());
            beginMoveRows({}, from, from, {}, row);
            std::rotate(here, found, found + 1);
            endMoveRows();
        }
        if (*here != *next) {
            *here = std::move(*next);
            Q_EMIT dataChanged(index(row), index(row));
        }
        ++next;
    }
}

void FileModel::append(const std::vector<Entry>& entries) {
    if (entries.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(entries.size()) - 1);
    std::ranges::transform(entries, std::back_inserter(rows_), FileRow::of);
    endInsertRows();
}

int FileModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant FileModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const FileRow& row = at(index);
    if (role == Qt::DisplayRole)
        return displayText(row.path);
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    QStringList lines{displayText(row.path), Format::size(row.size), row.note, row.printed};
    if (row.entry && row.entry->file.keeping == Keeping::HashedOnly)
        lines << tr("The store has no copy of it: it is too large, or there was no room.");
    lines.removeAll(QString());
    return role == Qt::ToolTipRole ? plainTip(lines.join('\n')) : lines.join('\n');
}

Qt::ItemFlags FileModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid() && at(index).present());
}

QMimeData* FileModel::mimeData(const QModelIndexList& indexes) const {
    QByteArray list;
    for (const QModelIndex& index : indexes)
        if (at(index).present())
            list += urlOf(absolutePath(index)).toEncoded() + "\r\n";
    auto* data = new QMimeData;
    data->setData(mimeTypes().first(), list);
    return data;
}

} // namespace intray::ui
