#pragma once

#include "base/path.h"
#include "base/result.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace intray {

inline constexpr std::uint64_t KiB = 1024;
inline constexpr std::uint64_t MiB = 1024 * KiB;
inline constexpr std::uint64_t GiB = 1024 * MiB;

enum class FileKind : std::uint8_t { File, Directory, Link, Special, Last = Special };

struct Owner {
    /// For `setOwner`, in place of an id that is to stay as it is.
    static constexpr std::uint32_t same = UINT32_MAX;

    std::uint32_t user = 0;
    std::uint32_t group = 0;

    INTRAY_FIELDS(user, group)
    bool operator==(const Owner&) const = default;
};

struct Stat {
    FileKind kind = FileKind::File;
    std::uint64_t size = 0;
    std::uint32_t mode = 0;    ///< Permission bits.
    std::int64_t modified = 0; ///< Nanoseconds since 1970.
    std::int64_t changed = 0;  ///< The ctime, likewise.
    std::uint64_t inode = 0;
    std::uint64_t device = 0;
    std::uint64_t mount = 0; ///< A rename works only within one mount.
    Owner owner;
    bool sparse = false; ///< It takes less of the disk than its size, as a file with holes does.

    bool operator==(const Stat&) const = default;
};

/// An extended attribute. Access lists are such attributes too: see base/access_list.h.
struct Attribute {
    std::string name;
    std::string value;

    INTRAY_FIELDS(name, value)
    bool operator==(const Attribute&) const = default;
};
using Attributes = std::vector<Attribute>;

struct Volume {
    std::uint64_t freeBytes = 0;
    std::uint64_t totalBytes = 0;
    /// A network or FUSE file system: change events, leases and `syncVolume` cannot be trusted on it.
    bool remote = false;
};

enum class Writers : std::uint8_t { None, Some, Unknown };

/// An open file. Reads, writes and syncs may come from several threads at once.
class File {
public:
    virtual ~File() = default;

    /// Fills `into` unless the file ends first, and returns the count.
    virtual Result<std::size_t> read(std::uint64_t offset, std::span<char> into) = 0;
    virtual Result<> write(std::uint64_t offset, std::string_view bytes) = 0;
    /// Makes the bytes and the size durable. The name needs `FileSystem::sync` of its directory.
    virtual Result<> sync() = 0;
    /// A hint to begin writing a range to disk, so that a later sync has less to wait for.
    virtual void startSync(std::uint64_t offset, std::uint64_t length) = 0;
    /// A hint that a range will not be read again soon, so that its cache can serve something else.
    virtual void uncache(std::uint64_t offset, std::uint64_t length) = 0;
    virtual Result<Stat> stat() = 0;
    virtual Result<> resize(std::uint64_t size) = 0;
    /// Preallocates zeros up to `size`, where the file system can.
    virtual Result<> reserve(std::uint64_t size) = 0;
    virtual Result<> setMode(std::uint32_t mode) = 0;
    virtual Result<> setModified(std::int64_t nanoseconds) = 0;
    /// Whether any process here has the file open for writing. Ask it of a file opened with `Open::Read`.
    virtual Writers writers() = 0;
    /// Locks the file until it is closed or the process dies; `Busy` if another holds it.
    virtual Result<> lock() = 0;
    /// The same for a small file on a share, opened for writing. It locks a byte far past the end, so that others can
    /// still read the file where locks are mandatory, as on SMB.
    virtual Result<> lockPastEnd() = 0;
};

enum class Open : std::uint8_t {
    Read,         ///< Never follows a link at the end of the path, and never waits on a pipe.
    Write,        ///< Read and write an existing file.
    Create,       ///< `Exists` if the name is taken.
    CreateOrOpen, ///< Keeps what the file holds.
};

enum class Replace : bool { No, Yes };

/// The seam for files: all that store, engine and backup do to a disk goes through it. Safe on any thread.
class FileSystem {
public:
    /// Takes a name and its kind, and returns false to stop.
    using Lister = std::function<bool(std::string_view, FileKind)>;

    virtual ~FileSystem() = default;

    /// `mode` is for a new file, and passes through the umask.
    virtual Result<std::unique_ptr<File>> open(const Path& path, Open how, std::uint32_t mode = 0666) = 0;
    /// Describes a link itself. End the path with "/." to look through a link to a directory.
    virtual Result<Stat> stat(const Path& path) = 0;
    /// In no particular order.
    virtual Result<> list(const Path& directory, const Lister& visit) = 0;
    virtual Result<Volume> volume(const Path& path) = 0;
    virtual Result<Path> readLink(const Path& path) = 0;
    /// The absolute path with no links or dots in it. Its end need not exist.
    virtual Result<Path> resolve(const Path& path) = 0;
    /// The user's own attributes and the access lists, by name. None where the file system keeps none.
    virtual Attributes attributes(const Path& path) = 0;
    /// The permissions that new files are made without.
    virtual std::uint32_t umask() = 0;
    /// Names for the physical disks under a path. Two paths that share a name are lost together.
    virtual std::vector<std::string> disksOf(const Path& path) = 0;
    /// How much all programs have written that no disk has yet: what `syncVolume` may have to wait for.
    virtual std::uint64_t unsyncedBytes() = 0;

    virtual Result<> makeDirectory(const Path& path, std::uint32_t mode = 0777) = 0;
    virtual Result<> makeLink(const Path& target, const Path& path) = 0;
    virtual Result<> makeHardLink(const Path& existing, const Path& path) = 0;
    /// Atomic. With `Replace::No`, a taken name gives `Exists`.
    virtual Result<> rename(const Path& from, const Path& to, Replace replace = Replace::No) = 0;
    virtual Result<> removeFile(const Path& path) = 0;
    /// `Exists` if it is not empty.
    virtual Result<> removeDirectory(const Path& path) = 0;
    virtual Result<> setMode(const Path& path, std::uint32_t mode) = 0;
    /// Sets the time of a link itself.
    virtual Result<> setModified(const Path& path, std::int64_t nanoseconds) = 0;
    /// Sets the owner of a link itself.
    virtual Result<> setOwner(const Path& path, Owner owner) = 0;
    /// With no value it removes the attribute, if there is one.
    virtual Result<> setAttribute(const Path& path, const std::string& name, std::optional<std::string_view> value) = 0;

    /// Makes a file's bytes and attributes durable, or a directory's names.
    virtual Result<> sync(const Path& path) = 0;
    /// Makes everything durable on the file system that holds `directory`. Only the first caller, in any program, hears
    /// of a write that failed, so follow it with `checkWritten`.
    virtual Result<> syncVolume(const Path& directory) = 0;
    /// Fails, once, if the disk refused some of a file's bytes. It writes nothing.
    virtual Result<> checkWritten(const Path& path) = 0;
};

/// The machine's own files.
std::unique_ptr<FileSystem> nativeFileSystem();

} // namespace intray
