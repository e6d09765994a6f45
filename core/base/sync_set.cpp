#include "base/sync_set.h"

#include "base/files.h"

#include <algorithm>
#include <utility>

namespace intray {
namespace {

constexpr std::size_t mostSyncedSingly = 12;
/// A disk writes about this much in the time of one sync.
constexpr std::uint64_t bytesWorthOneSync = 64 * KiB;

/// Syncs the file system of a directory unless that is done already. False where only single syncs can be trusted.
Result<bool> syncWhole(FileSystem& fs, const Path& directory, std::map<std::uint64_t, bool>& devices) {
    const auto stat = fs.stat(join(directory, "."));
    if (!stat)
        return stat.is(ErrorKind::NotFound) ? Result<bool>(true) : stat.error();
    const auto [device, first] = devices.try_emplace(stat->device, false);
    if (first) {
        INTRAY_LET(const Volume volume, fs.volume(directory));
        if (!volume.remote)
            INTRAY_TRY(fs.syncVolume(directory));
        device->second = !volume.remote;
    }
    return device->second;
}

Result<> syncOne(FileSystem& fs, const Path& path) {
    const auto synced = fs.sync(path);
    if (synced.is(ErrorKind::Denied))
        return fs.syncVolume(Path(parentOf(path)));
    return synced.is(ErrorKind::NotFound) ? Result<>() : synced;
}

/// It asks after every file, so that none keeps its error for a later flush to stumble on.
void checkEach(FileSystem& fs, const std::vector<Path>& files, Result<>& outcome) {
    for (const Path& file : files)
        if (auto written = fs.checkWritten(file);
            !written && !written.is(ErrorKind::NotFound) && !written.is(ErrorKind::Denied))
            outcome = std::move(written);
}

} // namespace

void SyncSet::addFile(const Path& path, std::uint64_t size) {
    addDirectory(parentOf(path));
    directories_.find(parentOf(path))->second.push_back(path);
    ++files_;
    bytes_ += size;
}

void SyncSet::addDirectory(std::string_view path) {
    if (!directories_.contains(path))
        directories_.try_emplace(Path(path));
}

void SyncSet::addMove(std::string_view from, std::string_view to) {
    addDirectory(parentOf(from));
    addDirectory(parentOf(to));
}

void SyncSet::add(SyncSet other) {
    directories_.merge(other.directories_);
    for (auto& [directory, files] : other.directories_)
        std::ranges::move(files, std::back_inserter(directories_[directory]));
    files_ += other.files_;
    bytes_ += other.bytes_;
}

Result<> SyncSet::addTree(FileSystem& fs, const Path& path) {
    return walk(fs, path, [&](const Path& relative, const Stat& stat) {
        if (stat.kind == FileKind::File)
            addFile(join(path, relative), stat.size);
        else if (stat.kind == FileKind::Directory)
            addDirectory(join(path, relative));
        return Result<>();
    });
}

Result<> SyncSet::flush(FileSystem& fs) {
    const auto directories = std::exchange(directories_, {});
    const std::size_t syncs = std::exchange(files_, 0) + directories.size();
    // The store has a second copy of most of these bytes on its way to the disk.
    const std::uint64_t ours = 2 * std::exchange(bytes_, 0);
    const bool many = syncs > mostSyncedSingly && fs.unsyncedBytes() <= ours + syncs * bytesWorthOneSync;
    std::map<std::uint64_t, bool> devices;
    Result<> written;
    for (const auto& [directory, files] : directories) {
        if (many) {
            const auto whole = syncWhole(fs, directory, devices);
            if (!whole && !whole.is(ErrorKind::Denied))
                return whole.error();
            if (whole && *whole) {
                checkEach(fs, files, written);
                continue;
            }
        }
        // Once all are being written, one commit of the file system's journal serves them all.
        if (files.size() > mostSyncedSingly)
            for (const Path& path : files)
                if (const auto file = fs.open(path, Open::Read))
                    (*file)->startSync(0, 0);
        for (const Path& file : files)
            INTRAY_TRY(syncOne(fs, file));
        INTRAY_TRY(syncOne(fs, directory));
    }
    return written;
}

} // namespace intray
