#pragma once

#include "base/file_system.h"

#include <atomic>

namespace intray::test {

/// The machine's own files, but below one directory it is a disk that may be small, plain, or slow to change.
class OddDisk final : public FileSystem {
public:
    OddDisk(FileSystem& inner, Path root) : inner_(inner), root_(std::move(root)) {}

    /// The bytes that its files may hold together; 0 for no limit of its own.
    std::atomic<std::uint64_t> capacity = 0;
    /// It says that it has plenty of room until a write fails, as with a quota.
    std::atomic<bool> hidesCapacity = false;
    /// It keeps no links and no permissions, like a USB stick.
    std::atomic<bool> plain = false;
    /// Each file's page at this offset cannot be read; 0 for none.
    std::atomic<std::uint64_t> badPage = 0;
    /// Called before each write, creation and rename on it, whose outcome an error then is. Set it while all is still.
    std::function<Result<>()> beforeChange;

    std::uint64_t used();

    Result<std::unique_ptr<File>> open(const Path& path, Open how, std::uint32_t mode) override;
    Result<Stat> stat(const Path& path) override { return inner_.stat(path); }
    Result<> list(const Path& directory, const Lister& visit) override { return inner_.list(directory, visit); }
    Result<Volume> volume(const Path& path) override;
    Result<Path> readLink(const Path& path) override { return inner_.readLink(path); }
    Result<Path> resolve(const Path& path) override { return inner_.resolve(path); }
    Attributes attributes(const Path& path) override { return inner_.attributes(path); }
    std::uint32_t umask() override { return inner_.umask(); }
    std::vector<std::string> disksOf(const Path& path) override { return inner_.disksOf(path); }
    std::uint64_t unsyncedBytes() override { return inner_.unsyncedBytes(); }
    Result<> makeDirectory(const Path& path, std::uint32_t mode) override;
    Result<> makeLink(const Path& target, const Path& path) override;
    Result<> makeHardLink(const Path& existing, const Path& path) override;
    Result<> rename(const Path& from, const Path& to, Replace replace) override;
    Result<> removeFile(const Path& path) override { return inner_.removeFile(path); }
    Result<> removeDirectory(const Path& path) override { return inner_.removeDirectory(path); }
    Result<> setMode(const Path& path, std::uint32_t mode) override;
    Result<> setModified(const Path& path, std::int64_t time) override { return inner_.setModified(path, time); }
    Result<> setOwner(const Path& path, Owner owner) override;
    Result<> setAttribute(const Path& path, const std::string& name, std::optional<std::string_view> value) override;
    Result<> sync(const Path& path) override { return inner_.sync(path); }
    Result<> syncVolume(const Path& directory) override { return inner_.syncVolume(directory); }
    Result<> checkWritten(const Path& path) override { return inner_.checkWritten(path); }

private:
    class OddFile;
    Result<> change(const Path& path);
    Result<> needFeature(const Path& path);

    FileSystem& inner_;
    const Path root_;
};

} // namespace intray::test
