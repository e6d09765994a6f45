#pragma once

#include "store/contents.h"
#include "store/history.h"

namespace intray {

/// Gathers the blobs that must be kept, by the start of their hashes, to fit millions. A collision only keeps one too
/// many.
class BlobSet {
public:
    /// The first of `lists` that has a large file's list of chunks says what it is made of.
    explicit BlobSet(std::vector<const Contents*> lists) : lists_(std::move(lists)) {}

    void add(const FileState& file);
    /// Every file that an open loss took.
    Result<> addLost(const History& history);
    /// Every file that was in the tree at a tick or later, or is loose in it now.
    Result<> addSince(const History& history, Tick first);

    /// An error if a list of chunks could not be read, since its chunks would then be given up.
    Result<Contents::Keep> keep() &&;

private:
    History::EntryVisitor adder();

    std::vector<const Contents*> lists_;
    std::vector<std::size_t> starts_;
    Result<> listed_;
};

} // namespace intray
