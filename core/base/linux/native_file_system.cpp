#include "base/access_list.h"
#include "base/errors.h"
#include "base/file_system.h"
#include "base/linux/descriptor.h"
#include "base/linux/disks.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <dirent.h>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <linux/magic.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/sysmacros.h>
#include <sys/xattr.h>

namespace intray {
namespace {

constexpr std::int64_t nanosPerSecond = 1'000'000'000;

Result<> checked(long status, CauseTaking<2> action, std::string_view path) {
    if (status < 0)
        return systemError(action, path, errno);
    return {};
}

FileKind kindOf(unsigned mode) {
    if (S_ISREG(mode))
        return FileKind::File;
    if (S_ISDIR(mode))
        return FileKind::Directory;
    return S_ISLNK(mode) ? FileKind::Link : FileKind::Special;
}

std::int64_t nanosOf(const statx_timestamp& time) {
    constexpr std::int64_t widest = INT64_MAX / nanosPerSecond - 1;
    return std::clamp<std::int64_t>(time.tv_sec, -widest, widest) * nanosPerSecond + time.tv_nsec;
}

Result<Stat> statAt(int directory, const char* name, int flags, std::string_view path) {
    struct statx found {};
    INTRAY_TRY(
        checked(::statx(directory, name, flags, STATX_BASIC_STATS | STATX_MNT_ID, &found), Cause::CannotFind, path));
    const std::uint64_t device = makedev(found.stx_dev_major, found.stx_dev_minor);
    return Stat{.kind = kindOf(found.stx_mode),
                .size = found.stx_size,
                .mode = found.stx_mode & 07777U,
                .modified = nanosOf(found.stx_mtime),
                .changed = nanosOf(found.stx_ctime),
                .inode = found.stx_ino,
                .device = device,
                .mount = found.stx_mnt_id << 32 ^ device,
                .owner = {found.stx_uid, found.stx_gid},
                .sparse = found.stx_blocks * 512 + 4 * KiB <= found.stx_size};
}

/// Shares say that another holds a lock with EACCES.
Result<> checkedLock(int status, std::string_view path) {
    return status == 0 ? Result<>() : systemError(Cause::CannotLock, path, errno == EACCES ? EWOULDBLOCK : errno);
}

/// All that a call such as `getxattr` gives, which tells the size first.
template <class Call>
std::optional<std::string> sized(Call call) {
    ssize_t size = call(nullptr, 0);
    std::string bytes(static_cast<std::size_t>(std::max<ssize_t>(size, 0)), '\0');
    if (size > 0)
        size = call(bytes.data(), bytes.size());
    return size < 0 ? std::nullopt : std::optional(bytes.substr(0, static_cast<std::size_t>(size)));
}

/// The sum of the numbers that follow these labels in a file below /proc.
std::uint64_t sumIn(const char* file, std::initializer_list<std::string_view> labels, int base) {
    std::uint64_t sum = 0;
    std::ifstream in(file);
    for (std::string line; std::getline(in, line);)
        for (const std::string_view label : labels)
            sum += line.starts_with(label) ? std::strtoull(line.c_str() + label.size(), nullptr, base) : 0;
    return sum;
}

std::array<timespec, 2> onlyModified(std::int64_t nanoseconds) {
    const std::int64_t rest = (nanoseconds % nanosPerSecond + nanosPerSecond) % nanosPerSecond;
    return {timespec{0, UTIME_OMIT}, timespec{nanoseconds / nanosPerSecond - (nanoseconds < 0 && rest > 0), rest}};
}

class NativeFile final : public File {
public:
    NativeFile(Descriptor descriptor, Path path) : descriptor_(std::move(descriptor)), path_(std::move(path)) {}

    Result<std::size_t> read(std::uint64_t offset, std::span<char> into) override {
        std::size_t filled = 0;
        while (filled < into.size()) {
            const ssize_t count =
                ::pread(fd(), into.data() + filled, into.size() - filled, static_cast<off_t>(offset + filled));
            if (count == 0)
                break;
            if (count < 0 && errno != EINTR)
                return systemError(Cause::CannotRead, path_, errno);
            filled += std::max<ssize_t>(count, 0);
        }
        return filled;
    }

    Result<> write(std::uint64_t offset, std::string_view bytes) override {
        for (std::size_t written = 0; written < bytes.size();) {
            const ssize_t count =
                ::pwrite(fd(), bytes.data() + written, bytes.size() - written, static_cast<off_t>(offset + written));
            if (count < 0 && errno != EINTR)
                return systemError(Cause::CannotWrite, path_, errno);
            written += std::max<ssize_t>(count, 0);
        }
        return {};
    }

    Result<> sync() override { return checked(::fdatasync(fd()), Cause::CannotSync, path_); }

    void startSync(std::uint64_t offset, std::uint64_t length) override {
        ::sync_file_range(fd(), static_cast<off_t>(offset), static_cast<off_t>(length), SYNC_FILE_RANGE_WRITE);
    }

    void uncache(std::uint64_t offset, std::uint64_t length) override {
        ::posix_fadvise(fd(), static_cast<off_t>(offset), static_cast<off_t>(length), POSIX_FADV_DONTNEED);
    }

    Result<Stat> stat() override { return statAt(fd(), "", AT_EMPTY_PATH, path_); }

    Result<> resize(std::uint64_t size) override {
        return checked(::ftruncate(fd(), static_cast<off_t>(size)), Cause::CannotResize, path_);
    }

    Result<> reserve(std::uint64_t size) override {
        const int status = ::fallocate(fd(), 0, 0, static_cast<off_t>(size));
        return checked(status < 0 && errno == EOPNOTSUPP ? 0 : status, Cause::CannotMakeRoom, path_);
    }

    Result<> setMode(std::uint32_t mode) override {
        return checked(::fchmod(fd(), mode), Cause::CannotSetPermissions, path_);
    }

    Result<> setModified(std::int64_t nanoseconds) override {
        return checked(::futimens(fd(), onlyModified(nanoseconds).data()), Cause::CannotSetTime, path_);
    }

    Writers writers() override {
        // A writer that opens the file while the lease is held signals its holder. SIGIO would end this process,
        // whereas SIGURG is ignored unless someone asks for it.
        ::fcntl(fd(), F_SETSIG, SIGURG);
        if (::fcntl(fd(), F_SETLEASE, F_RDLCK) < 0)
            return errno == EAGAIN ? Writers::Some : Writers::Unknown;
        ::fcntl(fd(), F_SETLEASE, F_UNLCK);
        return Writers::None;
    }

    Result<> lock() override { return checkedLock(::flock(fd(), LOCK_EX | LOCK_NB), path_); }

    Result<> lockPastEnd() override {
        const struct flock range { .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = GiB, .l_len = 1 };
        return checkedLock(::fcntl(fd(), F_OFD_SETLK, &range), path_);
    }

private:
    int fd() const { return descriptor_.get(); }

    Descriptor descriptor_;
    Path path_;
};

class NativeFileSystem final : public FileSystem {
public:
    Result<std::unique_ptr<File>> open(const Path& path, Open how, std::uint32_t mode) override {
        constexpr std::array flags{O_RDONLY | O_NONBLOCK, O_RDWR, O_RDWR | O_CREAT | O_EXCL, O_RDWR | O_CREAT};
        Descriptor descriptor(
            ::open(path.c_str(), flags[static_cast<std::size_t>(how)] | O_CLOEXEC | O_NOFOLLOW | O_NOCTTY, mode));
        if (!descriptor)
            return how == Open::Create ? systemError(Cause::CannotCreate, path, errno)
                                       : systemError(Cause::CannotOpen, path, errno);
        return std::unique_ptr<File>(std::make_unique<NativeFile>(std::move(descriptor), path));
    }

    Result<Stat> stat(const Path& path) override { return statAt(AT_FDCWD, path.c_str(), AT_SYMLINK_NOFOLLOW, path); }

    Result<> list(const Path& directory, const Lister& visit) override {
        const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(directory.c_str()), ::closedir);
        if (!stream)
            return systemError(Cause::CannotList, directory, errno);
        for (;;) {
            errno = 0;
            const dirent* found = ::readdir(stream.get());
            if (found == nullptr)
                return checked(errno == 0 ? 0 : -1, Cause::CannotList, directory);
            const std::string_view name = found->d_name;
            if (name == "." || name == "..")
                continue;
            FileKind kind = kindOf(DTTOIF(found->d_type));
            if (found->d_type == DT_UNKNOWN) {
                const auto described = stat(join(directory, name));
                kind = described ? described->kind : kind;
            }
            if (!visit(name, kind))
                return {};
        }
    }

    Result<Volume> volume(const Path& path) override {
        constexpr std::uint32_t lustre = 0x0bd00bd0, gpfs = 0x47504653, gfs2 = 0x01161970, virtualBox = 0x786f4256;
        constexpr std::array<std::uint32_t, 15> remoteKinds{NFS_SUPER_MAGIC,
                                                            SMB_SUPER_MAGIC,
                                                            SMB2_SUPER_MAGIC,
                                                            CIFS_SUPER_MAGIC,
                                                            FUSE_SUPER_MAGIC,
                                                            CEPH_SUPER_MAGIC,
                                                            AFS_SUPER_MAGIC,
                                                            AFS_FS_MAGIC,
                                                            V9FS_MAGIC,
                                                            OCFS2_SUPER_MAGIC,
                                                            CODA_SUPER_MAGIC,
                                                            lustre,
                                                            gpfs,
                                                            gfs2,
                                                            virtualBox};
        struct statfs found {};
        INTRAY_TRY(checked(::statfs(path.c_str(), &found), Cause::CannotMeasureDisk, path));
        const auto block = static_cast<std::uint64_t>(found.f_frsize);
        // A file system that keeps no count of its blocks reports none at all, which does not mean that it is full.
        return Volume{.freeBytes = found.f_blocks == 0 ? UINT64_MAX / 2 : found.f_bavail * block,
                      .totalBytes = found.f_blocks * block,
                      .remote = std::ranges::count(remoteKinds, static_cast<std::uint32_t>(found.f_type)) > 0};
    }

    Result<Path> readLink(const Path& path) override {
        std::error_code error;
        Path target = std::filesystem::read_symlink(path, error);
        if (error)
            return systemError(Cause::CannotReadLink, path, error.value());
        return target;
    }

    Result<Path> resolve(const Path& path) override {
        std::error_code error;
        const auto absolute = std::filesystem::absolute(path, error);
        Path resolved = error ? Path() : std::filesystem::weakly_canonical(absolute, error).native();
        if (error)
            return systemError(Cause::CannotFind, path, error.value());
        if (resolved.size() > 1 && resolved.back() == '/')
            resolved.pop_back();
        return resolved;
    }

    Attributes attributes(const Path& path) override {
        Attributes found;
        const std::string names =
            sized([&](char* into, std::size_t size) { return ::llistxattr(path.c_str(), into, size); }).value_or("");
        for (const char* name = names.c_str(); name < names.c_str() + names.size(); name += std::strlen(name) + 1) {
            const auto read = [&](char* into, std::size_t size) { return ::lgetxattr(path.c_str(), name, into, size); };
            if (auto value = isUsersAttribute(name) ? sized(read) : std::nullopt)
                found.push_back({name, *std::move(value)});
        }
        std::ranges::sort(found, {}, &Attribute::name);
        return found;
    }

    std::uint32_t umask() override { return static_cast<std::uint32_t>(sumIn("/proc/self/status", {"Umask:"}, 8)); }

    std::vector<std::string> disksOf(const Path& path) override { return physicalDisksOf(path); }

    std::uint64_t unsyncedBytes() override { return sumIn("/proc/meminfo", {"Dirty:", "Writeback:"}, 10) * KiB; }

    Result<> makeDirectory(const Path& path, std::uint32_t mode) override {
        return checked(::mkdir(path.c_str(), mode), Cause::CannotCreate, path);
    }

    Result<> makeLink(const Path& target, const Path& path) override {
        return checked(::symlink(target.c_str(), path.c_str()), Cause::CannotCreateLink, path);
    }

    Result<> makeHardLink(const Path& existing, const Path& path) override {
        return checked(::link(existing.c_str(), path.c_str()), Cause::CannotLink, existing);
    }

    Result<> rename(const Path& from, const Path& to, Replace replace) override {
        const unsigned flags = replace == Replace::No ? RENAME_NOREPLACE : 0;
        int status = ::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), flags);
        if (status < 0 && errno == EINVAL && flags != 0) {
            // NFS and many FUSE file systems lack the flag. Linking and unlinking would not be one step, and a crash
            // between the two could publish a result twice.
            if (stat(to))
                errno = EEXIST;
            else
                status = ::rename(from.c_str(), to.c_str());
        }
        if (status < 0) {
            const int number = errno;
            return systemError(Cause::CannotMoveTo, from, to, number);
        }
        return {};
    }

    Result<> removeFile(const Path& path) override {
        return checked(::unlink(path.c_str()), Cause::CannotRemove, path);
    }

    Result<> removeDirectory(const Path& path) override {
        return checked(::rmdir(path.c_str()), Cause::CannotRemove, path);
    }

    Result<> setMode(const Path& path, std::uint32_t mode) override {
        return checked(::chmod(path.c_str(), mode), Cause::CannotSetPermissions, path);
    }

    Result<> setModified(const Path& path, std::int64_t nanoseconds) override {
        return checked(::utimensat(AT_FDCWD, path.c_str(), onlyModified(nanoseconds).data(), AT_SYMLINK_NOFOLLOW),
                       Cause::CannotSetTime, path);
    }

    Result<> setOwner(const Path& path, Owner owner) override {
        return checked(::lchown(path.c_str(), owner.user, owner.group), Cause::CannotSetOwner, path);
    }

    Result<> setAttribute(const Path& path, const std::string& name, std::optional<std::string_view> value) override {
        const int status = value ? ::lsetxattr(path.c_str(), name.c_str(), value->data(), value->size(), 0)
                                 : ::lremovexattr(path.c_str(), name.c_str());
        const bool wasAbsent = status < 0 && !value && (errno == ENODATA || errno == EOPNOTSUPP);
        return checked(wasAbsent ? 0 : status, Cause::CannotSetAttributes, path);
    }

    Result<> sync(const Path& path) override { return syncWith(::fsync, path); }

    Result<> syncVolume(const Path& directory) override { return syncWith(::syncfs, directory); }

    Result<> checkWritten(const Path& path) override {
        return syncWith([](int file) { return ::sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WAIT_BEFORE); }, path);
    }

private:
    static Result<> syncWith(int (*call)(int), const Path& path) {
        const Descriptor descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
        if (!descriptor)
            return systemError(Cause::CannotSync, path, errno);
        // Some shares cannot sync a directory, and say so with EINVAL: their server decides when it is durable.
        const int status = call(descriptor.get());
        return checked(status < 0 && errno == EINVAL ? 0 : status, Cause::CannotSync, path);
    }
};

} // namespace

std::unique_ptr<FileSystem> nativeFileSystem() {
    return std::make_unique<NativeFileSystem>();
}

} // namespace intray
