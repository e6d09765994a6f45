#pragma once

#include "store/job.h"
#include "ui/theme/theme.h"

#include <QAbstractListModel>

namespace intray::ui {

/// A file or a folder in a list.
struct FileRow {
    Path path; ///< Relative to the model's directory.
    std::uint64_t size = 0;
    QString icon;
    std::optional<Entry> entry;           ///< Unset until it is in history.
    QString note;                         ///< Why it waits or failed, or how far it is.
    Tone tone = Tone::Muted;              ///< The note's.
    QString printed;                      ///< The last line from its command.
    std::optional<Phase> phase;           ///< While it is in `stage`.
    std::optional<std::uint32_t> percent; ///< If its step tells how far it is.

    static FileRow of(const Entry& entry);
    /// Whether it is on disk, and not only in history.
    bool present() const { return !entry || entry->died == 0; }
    bool operator==(const FileRow&) const = default;
};

class FileModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setDirectory(Path directory) { directory_ = std::move(directory); }
    /// Changes only the rows that differ, so that a selection lasts. No two rows may have one path.
    void setRows(std::vector<FileRow> rows);
    void append(const std::vector<Entry>& entries);

    const FileRow& at(const QModelIndex& index) const { return rows_[static_cast<std::size_t>(index.row())]; }
    Path absolutePath(const QModelIndex& index) const { return join(directory_, at(index).path); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {"text/uri-list"}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    Qt::DropActions supportedDragActions() const override { return Qt::CopyAction; }

private:
    void removeAllBut(const std::vector<FileRow>& wanted);

    Path directory_;
    std::vector<FileRow> rows_;
};

} // namespace intray::ui
