#include "lsm/table.h"

#include "base/errors.h"
#include "lsm/log_reader.h"

#include <algorithm>

namespace intray::lsm {
namespace {

constexpr std::size_t footerBytes = 48;
constexpr std::string_view filterPrefix = "filter.";

Extent readExtent(ByteReader& in) {
    return {in.varint(), in.varint()};
}

} // namespace

Result<std::shared_ptr<const Table>> Table::open(std::shared_ptr<File> file, std::string name) {
    INTRAY_LET(const Stat stat, file->stat());
    const auto table = std::make_shared<Table>();
    table->file_ = std::move(file);
    table->name_ = std::move(name);
    table->size_ = stat.size;
    if (const auto laidOut = table->readLayout(); !laidOut) {
        table->problems_.add(laidOut.error().english());
        table->findDataBlocks();
    }
    return std::shared_ptr<const Table>(table);
}

Result<> Table::readLayout() {
    const Block footer{BlockKind::Footer, {size_ - std::min<std::uint64_t>(size_, footerBytes), footerBytes}};
    std::string bytes(footerBytes, '\0');
    INTRAY_TRY(file_->read(footer.extent.offset, bytes));
    ByteReader in(bytes);
    const Block metaIndex{BlockKind::MetaIndex, readExtent(in)};
    const Block index{BlockKind::Index, readExtent(in)};
    if (!in.sound() || littleEndian<std::uint64_t>(&bytes[footerBytes - sizeof magic]) != magic)
        return damage(footer, messageOf(Cause::FooterForeign));
    INTRAY_TRY(readIndex(index));
    dataBlocks_ = blocks_.size();
    if (const auto listed = readMetaIndex(metaIndex); !listed)
        problems_.add(listed.error().english());
    blocks_.insert(blocks_.end(), {metaIndex, index, footer});
    return {};
}

Result<> Table::readIndex(const Block& index) {
    BlockReader blocks = reader();
    const auto plain = blocks.read(index.extent);
    if (!plain)
        return damage(index, plain.error().message);
    BlockCursor entries(*plain);
    std::uint64_t end = 0;
    std::uint64_t keyBytes = 0;
    for (RecordView entry; entries.next(entry);) {
        ByteReader in(entry.value);
        const Extent extent = readExtent(in);
        keyBytes += entry.key.size();
        if (!in.sound() || extent.offset < end || extent.offset > size_ || extent.size > size_ - extent.offset)
            return damage(index, messageOf(Cause::IndexNamesTooMuch));
        if (keyBytes > largestPiece)
            return damage(index, messageOf(Cause::BlockKeysTooLarge, largestPiece / MiB));
        end = extent.offset + extent.size + trailerBytes;
        blocks_.push_back({BlockKind::Data, extent, std::string(entry.key)});
    }
    return entries.sound() ? Result<>() : damage(index, messageOf(Cause::BlockMalformed));
}

Result<> Table::readMetaIndex(const Block& metaIndex) {
    BlockReader blocks = reader();
    const auto plain = blocks.read(metaIndex.extent);
    if (!plain)
        return damage(metaIndex, plain.error().message);
    BlockCursor entries(*plain);
    while (entries.next()) {
        if (ByteReader in(entries.value()); entries.key().starts_with(filterPrefix)) {
            blocks_.push_back(
                {BlockKind::Filter, readExtent(in), std::string(entries.key().substr(filterPrefix.size()))});
            break;
        }
    }
    return entries.sound() ? Result<>() : damage(metaIndex, messageOf(Cause::BlockMalformed));
}

void Table::findDataBlocks() {
    blocks_.clear();
    BlockReader blocks = reader();
    for (auto extent = blocks.findAt(0); extent; extent = blocks.findAt(extent->offset + extent->size + trailerBytes)) {
        const auto plain = blocks.read(*extent);
        BlockCursor entries(plain ? *plain : std::string_view());
        RecordView last;
        bool any = false;
        while (entries.next(last))
            any = true;
        if (!any || !entries.sound())
            break;
        blocks_.push_back({BlockKind::Data, *extent, std::string(last.key)});
    }
    dataBlocks_ = blocks_.size();
}

Result<std::string_view> Table::read(std::size_t block, BlockReader& reader) const {
    auto plain = reader.read(blocks_[block].extent);
    if (!plain)
        return damage(block, plain.error().message);
    return plain;
}

Error Table::damage(std::size_t block, const Message& what) const {
    if (block >= dataBlocks_)
        return damage(blocks_[block], what);
    return errorOf(Cause::DataBlockDamaged, name_, block, blocks_[block].extent.offset, what);
}

Error Table::damage(const Block& block, const Message& what) const {
    constexpr std::string_view kinds[] = {"data block", "filter block", "metaindex block", "index block", "footer"};
    return errorOf(Cause::BlockDamaged, name_, kinds[static_cast<int>(block.kind)], block.extent.offset, what);
}

std::size_t Table::blockFor(std::string_view key) const {
    const auto data = std::span(blocks_).first(dataBlocks_);
    return std::ranges::partition_point(data, [&](const Block& block) { return block.key < key; }) - data.begin();
}

std::string Table::bloomFilters() const {
    if (dataBlocks_ == blocks_.size() || blocks_[dataBlocks_].key != bloomFilterName)
        return {};
    BlockReader blocks = reader();
    const auto plain = read(dataBlocks_, blocks);
    return std::string(plain ? *plain : std::string_view());
}

TableCursor::TableCursor(std::shared_ptr<const Table> table, Problems& problems, std::size_t firstBlock)
    : table_(std::move(table)), problems_(problems), reader_(table_->reader(128 * KiB)), following_(firstBlock) {
    problems_.add(table_->problems());
    if (const std::size_t filter = table_->dataBlocks();
        filter < table_->blocks().size() && table_->blocks()[filter].kind == BlockKind::Filter)
        if (const auto plain = table_->read(filter, reader_); !plain)
            problems_.add(plain.error().english());
}

bool TableCursor::nextBlock(RecordView& record) {
    do {
        if (!entries_.sound())
            problems_.add(table_->damage(following_ - 1, messageOf(Cause::BlockMalformed)).english());
        entries_ = {};
        if (following_ >= table_->dataBlocks())
            return false;
        if (const auto plain = table_->read(following_++, reader_))
            entries_ = BlockCursor(*plain);
        else
            problems_.add(plain.error().english());
    } while (!entries_.next(record));
    return true;
}

} // namespace intray::lsm
