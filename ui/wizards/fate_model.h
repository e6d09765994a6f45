#pragma once

#include "ui/client/call.h"
#include "ui/wizards/fate_list.h"

#include <QAbstractTableModel>

namespace intray::ui {

/// The files of a `FateList` that match a filter. They are sought on another thread.
class FateModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { File, FateField, Reason, FieldCount };

    explicit FateModel(Service& service, QObject* parent = nullptr) : QAbstractTableModel(parent), sifting_(service) {}

    /// Shows those of a group, or of all, whose path holds `text`.
    void show(FateList::Ptr list, std::optional<std::size_t> group, const QString& text);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void take(FateList::Ptr list, std::vector<std::size_t> rows);

    FateList::Ptr list_;
    std::vector<std::size_t> rows_;
    Call sifting_;
};

} // namespace intray::ui
