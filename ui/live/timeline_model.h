#pragma once

#include "control/requests/history_requests.h"
#include "ui/client/call.h"

#include <QAbstractTableModel>

namespace intray::ui {

/// Five rows, and a column for each tick. It holds only the columns near those that are watched.
class TimelineModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit TimelineModel(Service& service, QObject* parent = nullptr)
        : QAbstractTableModel(parent), reading_(service) {}

    /// Starts on another folder, with no columns.
    void setFolder(const std::string& folder);
    /// New columns are inserted once the watched ones among them have been read, so that none shows blank.
    void setLatest(Tick latest);
    /// The view shows `count` columns, from `first` or else the newest.
    void watch(std::optional<int> first, int count);

    /// Null until it has been read. It lasts until the model next changes.
    const Column* column(int section) const;
    /// The most entries that each folder has had in any column read so far.
    const PerFolder<int>& demand() const { return demand_; }
    static Tick tickOf(int section) { return static_cast<Tick>(section) + 1; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    /// A cell's names, one on each line.
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void failed(const QString& reason);

private:
    /// The first and last tick not yet read, of those watched and of this many screens to either side.
    std::pair<Tick, Tick> unread(Tick screensAround) const;
    void read();
    void take(std::vector<Column> columns);
    void growTo(Tick tick);
    void clear();

    std::string folder_;
    Tick latest_ = 0;
    Tick inserted_ = 0;
    std::optional<int> first_;
    int count_ = 0;
    std::map<Tick, Column> columns_;
    PerFolder<int> demand_{};
    Call reading_;
};

} // namespace intray::ui
