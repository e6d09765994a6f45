#pragma once

#include "base/clock.h"
#include "tests/disk/unsynced_names.h"

#include <mutex>

namespace intray::test {

/// A call that changes the disk.
struct Operation {
    enum class Kind : std::uint8_t { Create, Write, Resize, Attributes, Rename, Remove, Sync };

    Kind kind;
    Path path; ///< For a rename, the new name.
    std::uint64_t device;
};

/// What becomes of an operation.
struct Ruling {
    enum class Effect : std::uint8_t {
        Whole,
        Botched, ///< A write is torn, a sync loses the pages that it should have written, and the rest do nothing.
        None,
    };

    Effect effect = Effect::Whole;
    int error = 0; ///< The `errno` that the caller gets, or 0.
};

/// Where a file system is unlike a plain local one.
struct Quirks {
    bool renumbers = false;  ///< A rename changes the inode number, as on mergerfs, and so does a power cut, as on FAT.
    bool movesDates = false; ///< The date of a file that was written moves once more when it is opened, as on SMB.
    std::string_view refusedBytes; ///< In names.
    std::size_t longestName = maxNameBytes;
};

/// File systems in memory that keep only what POSIX promises: a power cut may take any bytes whose file was not synced,
/// and any name whose directory was not. Inode numbers are used again. Paths are absolute, and lead through no link.
class SimulatedDisk final : public FileSystem {
public:
    using Referee = std::function<Ruling(const Operation&)>;

    explicit SimulatedDisk(const Clock& clock);

    /// Makes a directory that is a file system of its own, and returns its device.
    std::uint64_t mount(const Path& path, Quirks quirks = {});
    /// Rules on each operation from now on, and returns the referee before it.
    Referee setReferee(Referee referee);
    /// Sets what `volume` tells of free space, and nothing else.
    void reportFull(std::uint64_t device, bool full);
    /// Sets what `unsyncedBytes` tells, as a busy neighbour would.
    void reportUnsynced(std::uint64_t bytes) { unsynced_ = bytes; }
    /// Damages one byte of a file, and leaves its dates.
    void flip(const Path& path, std::uint64_t offset);
    /// Every open file must have been closed. `tailOf` takes a device.
    void cutPower(const std::function<Tail(std::uint64_t)>& tailOf, unsigned seed);

    Result<std::unique_ptr<File>> open(const Path& path, Open how, std::uint32_t mode = 0666) override;
    Result<Stat> stat(const Path& path) override;
    Result<> list(const Path& directory, const Lister& visit) override;
    Result<Volume> volume(const Path& path) override;
    Result<Path> readLink(const Path& path) override;
    Result<Path> resolve(const Path& path) override { return path; }
    Attributes attributes(const Path& path) override;
    std::uint32_t umask() override { return 022; }
    std::vector<std::string> disksOf(const Path& path) override;
    std::uint64_t unsyncedBytes() override { return unsynced_; }
    Result<> makeDirectory(const Path& path, std::uint32_t mode = 0777) override;
    Result<> makeLink(const Path& target, const Path& path) override;
    Result<> makeHardLink(const Path& existing, const Path& path) override;
    Result<> rename(const Path& from, const Path& to, Replace replace = Replace::No) override;
    Result<> removeFile(const Path& path) override;
    Result<> removeDirectory(const Path& path) override;
    Result<> setMode(const Path& path, std::uint32_t mode) override;
    Result<> setModified(const Path& path, std::int64_t nanoseconds) override;
    Result<> setOwner(const Path& path, Owner owner) override;
    Result<> setAttribute(const Path& path, const std::string& name, std::optional<std::string_view> value) override;
    Result<> sync(const Path& path) override;
    Result<> syncVolume(const Path& directory) override;
    Result<> checkWritten(const Path& path) override;

private:
    class OpenFile;
    using Action = std::function<void()>;
    struct Device {
        Quirks quirks;
        UnsyncedNames names;
        bool full = false;
    };

    Result<Slot> slotOf(const Path& path) const;
    Result<Slot> takenSlot(const Path& path) const;
    Result<Slot> freeSlot(const Path& path) const;
    NodePtr makeNode(FileKind kind, std::uint32_t mode, std::uint64_t device);
    std::vector<NodePtr> nodesOn(std::uint64_t device) const;
    Result<NodePtr> create(const Path& path, FileKind kind, std::uint32_t mode);
    std::unique_ptr<File> openNode(NodePtr node, Path path);
    static Stat describe(const Node& node);
    void stamp(Node& node);
    void renumber(Node& node);
    std::int64_t nextMoment();

    /// Asks the referee, and does as it says.
    Result<> perform(Operation::Kind kind, const Path& path, const Node& on, const Action& whole,
                     const Action& botched = {});
    Result<> changeName(Operation::Kind kind, const Path& path, const NodePtr& node, std::optional<Slot> from,
                        std::optional<Slot> to);
    Result<> changeAttributes(const Path& path, Node& node, const Action& change);
    Result<> syncNode(const Path& path, Node& node);

    const Clock& clock_;
    std::recursive_mutex mutex_; ///< LevelDB compacts on a thread of its own.
    std::vector<Device> devices_{1};
    std::vector<std::weak_ptr<Node>> inodes_;
    std::int64_t moments_ = 0;
    std::uint64_t renumbered_ = 0;
    std::uint64_t unsynced_ = 0;
    NodePtr root_;
    Referee referee_;
};

} // namespace intray::test
