#include "ui/shell/folder_model.h"

#include "ui/shell/status_words.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/labels.h"

namespace intray::ui {

bool isLoading(const FolderStatus& status) {
    return status.path.empty() && status.engine.detail.empty();
}

FolderModel::FolderModel(Service& service, QObject* parent) : QAbstractListModel(parent), feed_(service) {
    connect(&feed_, &StatusFeed::listed, this, [this](const std::vector<std::string>& names) {
        for (const std::string& name : names)
            take({.name = name});
        listed_ = true;
        Q_EMIT becameListed();
    });
    connect(&feed_, &StatusFeed::changed, this, &FolderModel::take);
    connect(&feed_, &StatusFeed::removed, this, &FolderModel::remove);
    connect(&feed_, &StatusFeed::failed, this, &FolderModel::failed);
}

QModelIndex FolderModel::find(const std::string& name) const {
    return index(static_cast<int>(std::ranges::find(folders_, name, &FolderStatus::name) - folders_.begin()));
}

void FolderModel::take(const FolderStatus& status) {
    const auto place = std::ranges::lower_bound(folders_, status.name, {}, &FolderStatus::name);
    const auto row = static_cast<int>(place - folders_.begin());
    FolderStatus before{.name = status.name};
    if (place != folders_.end() && place->name == status.name) {
        before = std::exchange(*place, status);
        Q_EMIT dataChanged(index(row), index(row));
    } else {
        beginInsertRows({}, row, row);
        folders_.insert(place, status);
        endInsertRows();
    }
    Q_EMIT statusChanged(before, status);
}

void FolderModel::remove(const std::string& name) {
    const int row = find(name).row();
    if (row < 0)
        return;
    beginRemoveRows({}, row, row);
    folders_.erase(folders_.begin() + row);
    endRemoveRows();
}

int FolderModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(folders_.size());
}

QVariant FolderModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const FolderStatus& status = at(index);
    if (role == Qt::DisplayRole)
        return displayText(status.name);
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    QStringList lines{StatusWords::line(status)};
    for (const Folder folder : allFolders)
        lines << tr("%1: %2").arg(Words::of(folder).title, Format::count(StatusWords::count(status, folder)));
    return role == Qt::ToolTipRole ? plainTip(lines.join('\n')) : lines.join('\n');
}

} // namespace intray::ui
