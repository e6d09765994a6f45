#pragma once

#include "lsm/block.h"
#include "lsm/filter.h"

namespace intray::lsm {

enum class BlockKind : std::uint8_t { Data, Filter, MetaIndex, Index, Footer };

struct Block {
    BlockKind kind = BlockKind::Data;
    Extent extent;
    /// For a data block, a key at or after its last and before the next block's first. For a filter, its name.
    std::string key;
};

/// A sorted table file. Its blocks are read when asked for, also after the file has been removed. Safe on any thread.
class Table {
public:
    static constexpr std::uint64_t magic = 0xdb4775248b80fb57;

    /// Never fails for damage: without a sound footer and index, it finds the data blocks by their checksums.
    static Result<std::shared_ptr<const Table>> open(std::shared_ptr<File> file, std::string name);

    const std::string& name() const { return name_; }
    std::uint64_t size() const { return size_; }
    /// In the order of the file: the data blocks come first.
    const std::vector<Block>& blocks() const { return blocks_; }
    std::size_t dataBlocks() const { return dataBlocks_; }
    /// Damage in footer, index and metaindex.
    const Problems& problems() const { return problems_; }

    BlockReader reader(std::size_t readAhead = 0) const { return {*file_, size_, readAhead}; }
    /// The plain bytes of any block but the footer. An error names file and block.
    Result<std::string_view> read(std::size_t block, BlockReader& reader) const;
    /// "<file>: <block> at offset <n> <what>".
    Error damage(std::size_t block, const Message& what) const;

    /// The data block where a key would be under the default comparator; `dataBlocks()` if it is past them all.
    std::size_t blockFor(std::string_view key) const;
    /// The block of Bloom filters, for `askFilter`; empty if there is no sound one.
    std::string bloomFilters() const;

private:
    Error damage(const Block& block, const Message& what) const;
    Result<> readLayout();
    Result<> readIndex(const Block& index);
    Result<> readMetaIndex(const Block& metaIndex);
    void findDataBlocks();

    std::shared_ptr<File> file_;
    std::string name_;
    std::uint64_t size_ = 0;
    std::vector<Block> blocks_;
    std::size_t dataBlocks_ = 0;
    Problems problems_;
};

/// Steps through the records of a table, and around its damaged blocks.
class TableCursor {
public:
    TableCursor(std::shared_ptr<const Table> table, Problems& problems, std::size_t firstBlock = 0);

    bool next(RecordView& record) { return entries_.next(record) || nextBlock(record); }

private:
    bool nextBlock(RecordView& record);

    std::shared_ptr<const Table> table_;
    Problems& problems_;
    BlockReader reader_;
    std::size_t following_;
    BlockCursor entries_;
};

} // namespace intray::lsm
