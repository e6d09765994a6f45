#pragma once

#include "base/file_system.h"
#include "tests/disk/cached_bytes.h"

#include <map>
#include <vector>

namespace intray::test {

struct Node;
using NodePtr = std::shared_ptr<Node>;

/// A file, directory or link on the simulated disk.
struct Node {
    Stat stat;
    CachedBytes content; ///< For a link, its target.
    std::map<Path, NodePtr, std::less<>> names;
    std::map<Path, NodePtr, std::less<>> durableNames;
    Attributes attributes;
    bool locked = false;
    bool dateMoves = false; ///< Its date moves once more when it is next opened.
};

/// Where a name is, or would be.
struct Slot {
    std::vector<NodePtr> directories; ///< From the root to the one that holds the name.
    Path name;
    NodePtr node; ///< Null if the name is free.

    Node& directory() const { return *directories.back(); }
};

/// The changes to one file system's directories that a power cut may still undo. They reach the disk in any order that
/// leaves it consistent, and a rename reaches it whole.
class UnsyncedNames {
public:
    /// Takes `node` from one slot, puts it in another, or both.
    void change(const NodePtr& node, std::optional<Slot> from, std::optional<Slot> to);

    void sync(const Node& directory);
    void syncAll();
    /// Leaves the outcome in `Node::durableNames`.
    void cutPower(Tail tail, std::mt19937& random);

private:
    struct Change {
        NodePtr node;
        std::optional<Slot> from;
        std::optional<Slot> to;

        bool anySlot(const std::function<bool(const Slot&)>& test) const;
        bool liesWithin(const NodePtr& directory) const;
        bool needs(const Change& earlier) const;
    };

    /// Makes the chosen changes durable, with all that they need.
    void settle(const std::function<bool(const Change&)>& chosen);

    std::vector<Change> changes_;
};

} // namespace intray::test
