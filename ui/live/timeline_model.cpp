#include "ui/live/timeline_model.h"

#include "ui/live/grid_geometry.h"
#include "ui/text/format.h"
#include "ui/text/words.h"

namespace intray::ui {

void TimelineModel::setFolder(const std::string& folder) {
    folder_ = folder;
    clear();
}

void TimelineModel::clear() {
    reading_.abandon();
    latest_ = 0;
    demand_ = {};
    if (inserted_ > 0) {
        beginRemoveColumns({}, 0, columnCount() - 1);
        inserted_ = 0;
        endRemoveColumns();
    }
    columns_.clear();
}

void TimelineModel::setLatest(Tick latest) {
    if (latest < latest_) // Another history has taken its place.
        clear();
    latest_ = latest;
    read();
}

void TimelineModel::watch(std::optional<int> first, int count) {
    first_ = first;
    count_ = count;
    read();
}

std::pair<Tick, Tick> TimelineModel::unread(Tick screensAround) const {
    const auto count = static_cast<Tick>(count_);
    const Tick margin = screensAround * count;
    const Tick end = first_ ? tickOf(*first_) + count - 1 : latest_;
    Tick first = end > count + margin ? end - count - margin + 1 : 1;
    Tick last = std::min(end + margin, latest_);
    while (first <= last && columns_.contains(first))
        ++first;
    while (last >= first && columns_.contains(last))
        --last;
    return {first, last};
}

void TimelineModel::read() {
    if (reading_.busy())
        return;
    auto [first, last] = unread(0);
    if (first > last)
        std::tie(first, last) = unread(1);
    if (first > last)
        return growTo(latest_);
    reading_.ask(GetColumns{folder_, first, last, mostChipsPerCell},
                 [this, latest = latest_](Result<std::vector<Column>> columns) {
                     if (!columns) {
                         Q_EMIT failed(Words::sentence(columns.error().message));
                     } else if (!columns->empty()) {
                         take(*std::move(columns));
                         growTo(latest);
                         read();
                     }
                 });
}

void TimelineModel::take(std::vector<Column> columns) {
    const Tick first = columns.front().summary.tick;
    const Tick last = columns.back().summary.tick;
    const auto reach = 4 * static_cast<Tick>(count_);
    std::erase_if(columns_, [&](const auto& held) { return held.first + reach < first || held.first > last + reach; });
    for (Column& column : columns) {
        for (std::size_t row = 0; row < demand_.size(); ++row)
            demand_[row] = std::max(demand_[row], static_cast<int>(column.cells[row].size()));
        columns_[column.summary.tick] = std::move(column);
    }
    if (first <= inserted_)
        Q_EMIT dataChanged(index(0, static_cast<int>(first) - 1),
                           index(rowCount() - 1, static_cast<int>(std::min(last, inserted_)) - 1));
}

void TimelineModel::growTo(Tick tick) {
    if (tick <= inserted_)
        return;
    beginInsertColumns({}, columnCount(), static_cast<int>(tick) - 1);
    inserted_ = tick;
    endInsertColumns();
}

const Column* TimelineModel::column(int section) const {
    const auto found = columns_.find(tickOf(section));
    return found == columns_.end() || section >= columnCount() ? nullptr : &found->second;
}

int TimelineModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(allFolders.size());
}

int TimelineModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(inserted_);
}

QVariant TimelineModel::data(const QModelIndex& index, int role) const {
    const Column* held = index.isValid() && role == Qt::DisplayRole ? column(index.column()) : nullptr;
    if (!held)
        return {};
    QStringList names;
    for (const Entry& entry : held->cells[static_cast<std::size_t>(index.row())])
        names << displayText(entry.path);
    names.sort();
    return names.join('\n');
}

QVariant TimelineModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? Format::tick(tickOf(section))
                                         : Words::of(static_cast<Folder>(section)).title;
}

} // namespace intray::ui
