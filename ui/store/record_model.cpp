#include "ui/store/record_model.h"

#include "base/hash.h"
#include "ui/store/store_words.h"
#include "ui/text/format.h"
#include "ui/theme/icons.h"
#include "ui/theme/labels.h"

namespace intray::ui {
namespace {

using lsm::BlockKind;

std::size_t entriesIn(const Sheet& sheet) {
    if (sheet.kind() == BlockKind::Data)
        return sheet.contents.records.size();
    if (sheet.kind() == BlockKind::Filter)
        return sheet.contents.filters.size();
    if (sheet.kind() == BlockKind::MetaIndex)
        return sheet.part - sheet.dataParts();
    return sheet.kind() == BlockKind::Index ? sheet.dataParts() : 3;
}

QString hexText(std::string_view bytes, std::size_t most) {
    return toText(toHex(bytes.substr(0, most))) + (bytes.size() > most ? "…" : "");
}

} // namespace

void RecordModel::setSheet(std::shared_ptr<const Sheet> sheet, KeyWords words) {
    const auto rows = static_cast<int>(entriesIn(*sheet));
    if (rows < rows_) {
        beginRemoveRows({}, rows, rows_ - 1);
        rows_ = rows;
        endRemoveRows();
    }
    sheet_ = std::move(sheet);
    words_ = words;
    changedAll();
    if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    }
}

void RecordModel::setHex(bool hex) {
    hex_ = hex;
    changedAll();
}

void RecordModel::changedAll() {
    if (rows_ > 0)
        Q_EMIT dataChanged(index(0, 0), index(rows_ - 1, FieldCount - 1));
}

const lsm::Record* RecordModel::record(int row) const {
    return sheet_->kind() == BlockKind::Data ? &sheet_->contents.records[row] : nullptr;
}

std::optional<std::size_t> RecordModel::target(int row) const {
    if (sheet_->kind() == BlockKind::Index)
        return row;
    if (sheet_->kind() == BlockKind::MetaIndex)
        return sheet_->dataParts() + row;
    if (sheet_->kind() == BlockKind::Footer && row < 2)
        return sheet_->part - 2 + row;
    return std::nullopt;
}

QString RecordModel::bytesText(const std::string& key, const std::string* value, std::size_t most) const {
    if (hex_)
        return hexText(value ? *value : key, most);
    return toText(value ? words_.value(key, *value, most) : words_.key(key, most));
}

QString RecordModel::entryText(std::size_t row, Field field, std::size_t most) const {
    const lsm::Table& table = *sheet_->table;
    if (sheet_->kind() == BlockKind::Filter) {
        const auto& [offset, bits] = sheet_->contents.filters[row];
        return field == Key ? tr("blocks from byte %1").arg(Format::count(offset)) : hexText(bits, most);
    }
    const auto block = target(static_cast<int>(row));
    if (!block)
        return field == Key ? tr("magic number") : QString::number(lsm::Table::magic, 16);
    const lsm::Block& named = table.blocks()[*block];
    if (field == Value)
        return QString("→ %1: %2").arg(StoreWords::name(table, *block), StoreWords::of(named.extent));
    if (sheet_->kind() == BlockKind::Index)
        return "≤ " + bytesText(named.key, nullptr, most);
    return named.key.empty() ? StoreWords::name(table, *block) : displayText(named.key.substr(0, most));
}

QString RecordModel::text(int row, Field field, std::size_t most) const {
    const lsm::Record* shown = record(row);
    if (!shown)
        return field == Key || field == Value ? entryText(row, field, most) : QString();
    if (field == Sequence)
        return Format::count(shown->sequence);
    if (field == Kind)
        return shown->tombstone ? tr("tombstone") : tr("put");
    if (field == Value && shown->tombstone)
        return {};
    return bytesText(shown->key, field == Value ? &shown->value : nullptr, most);
}

QVariant RecordModel::data(const QModelIndex& index, int role) const {
    const auto field = static_cast<Field>(index.column());
    const lsm::Record* shown = record(index.row());
    const bool tombstone = shown && shown->tombstone;
    const bool remark = shown && field == Value && (tombstone || shown->value.empty());
    switch (role) {
    case Qt::DisplayRole:
        return !remark     ? text(index.row(), field, 240)
               : tombstone ? tr("no value: it hides the key's older records")
                           : tr("empty");
    case Qt::ToolTipRole:
        if (!shown || field == Sequence || field == Kind || remark)
            return shown ? headerData(remark ? Kind : field, Qt::Horizontal, role)
                         : plainTip(StoreWords::explain(sheet_->kind()));
        return plainTip(text(index.row(), field, 1000) + '\n' +
                        Format::size((field == Key ? shown->key : shown->value).size()));
    case Qt::FontRole:
        return themeFont(field == Kind || remark ? Type::Small : Type::Mono);
    case Qt::ForegroundRole:
        return tombstone || remark || field == Sequence ? colors().muted : colors().text;
    case Qt::DecorationRole:
        return shown && field == Kind ? themeIcon(tombstone ? "minus" : "plus", tombstone ? Tone::Bad : Tone::Good)
                                      : QVariant();
    case Qt::TextAlignmentRole:
        return headerData(field, Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (section == Sequence ? Qt::AlignRight : Qt::AlignLeft));
    if (role == Qt::DisplayRole)
        return std::array{tr("Key"), tr("Sequence"), tr("Type"), tr("Value")}[section];
    if (role != Qt::ToolTipRole)
        return {};
    return plainTip(
        std::array{tr("Records are sorted by key, and the newest record of a key comes first."),
                   tr("Every write gets the next number, so the record with the highest is the one that counts."),
                   tr("A put gives a key a value. A tombstone deletes it, until a compaction drops them both."),
                   tr("Bytes that mean something only to the program that wrote them.")}[section]);
}

} // namespace intray::ui
