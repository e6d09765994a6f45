#pragma once

#include "control/explorer/key_words.h"
#include "ui/store/sheet.h"

#include <QAbstractTableModel>

namespace intray::ui {

/// The entries of a sheet: records, or what a filter, index, metaindex or footer holds.
class RecordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { Key, Sequence, Kind, Value, FieldCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setSheet(std::shared_ptr<const Sheet> sheet, KeyWords words);
    void setHex(bool hex);

    /// Null if the row is no record.
    const lsm::Record* record(int row) const;
    /// The block that the row points to.
    std::optional<std::size_t> target(int row) const;
    /// A key or a value as it is shown, from at most `most` of its bytes.
    QString text(int row, Field field, std::size_t most) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : FieldCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString bytesText(const std::string& key, const std::string* value, std::size_t most) const;
    QString entryText(std::size_t row, Field field, std::size_t most) const;
    void changedAll();

    std::shared_ptr<const Sheet> sheet_ = std::make_shared<Sheet>();
    KeyWords words_;
    bool hex_ = false;
    int rows_ = 0;
};

} // namespace intray::ui
