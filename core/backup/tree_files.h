#pragma once

#include "store/file_content.h"
#include "store/history.h"

namespace intray {

/// Whether history has an entry in the tree now, where it was or further along its job's way.
bool isCurrent(const History& history, const Entry& entry);

/// Whether history lacks the bytes of a file, or what a directory held. For a directory of a resting folder it is the
/// loose record that says so, since that goes once the directory can be read.
bool wasUnreadable(const Entry& entry);

/// Finds the bytes of an entry in a tree that an engine may be working, for content that the store does not have. Safe
/// on any thread.
class TreeFiles {
public:
    /// Takes a blob's hash, its offset in the file, and its bytes. The list of chunks lies at the file's end.
    using Sink = std::function<Result<>(const Hash&, std::uint64_t, std::string_view)>;

    /// `fs` and `history` must outlive it.
    TreeFiles(FileSystem& fs, const History& history, Path tree) : fs_(fs), history_(history), tree_(std::move(tree)) {}

    /// An error while the tree has no marker.
    Result<> checkPresent() const;
    /// Whether a file of its size lies in one of its places.
    bool has(const Entry& entry) const;
    /// Gives the blobs of the file in each place to `sink`. Only the outcome says that the last were the right ones:
    /// `NotFound` if no place had them.
    Result<> read(const Entry& entry, const Sink& sink, const std::stop_token& stop) const;

    /// Where a job that has not ended keeps an entry's file for now: its source in `input` or `stage`, or a result
    /// under its hidden name. Empty if it is not there.
    Path inHand(const Entry& entry, const Job& job) const;

private:
    /// In the order that a file passes through them, so that one that moves during the search is still met.
    std::vector<Path> placesOf(const Entry& entry) const;
    std::vector<Path> workPlacesOf(const Entry& entry, const Job& job) const;
    Path pathOf(Folder folder, std::string_view relative) const;

    FileSystem& fs_;
    const History& history_;
    Path tree_;
};

} // namespace intray
