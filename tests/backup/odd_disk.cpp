#include "tests/backup/odd_disk.h"

#include "base/errors.h"
#include "base/files.h"

#include <cerrno>

namespace intray::test {

class OddDisk::OddFile final : public File {
public:
    OddFile(OddDisk& disk, std::unique_ptr<File> inner, Path path)
        : disk_(disk), inner_(std::move(inner)), path_(std::move(path)) {}

    Result<> write(std::uint64_t offset, std::string_view bytes) override {
        INTRAY_TRY(disk_.change(path_));
        INTRAY_LET(const Stat before, inner_->stat());
        const std::uint64_t growth = std::max(offset + bytes.size(), before.size) - before.size;
        if (disk_.capacity > 0 && growth > 0 && disk_.used() + growth > disk_.capacity)
            return systemError(Cause::CannotWrite, path_, ENOSPC);
        return inner_->write(offset, bytes);
    }
    Result<> setMode(std::uint32_t mode) override {
        INTRAY_TRY(disk_.needFeature(path_));
        return inner_->setMode(mode);
    }
    Result<std::size_t> read(std::uint64_t offset, std::span<char> into) override {
        if (disk_.badPage > 0 && offset < disk_.badPage + 4 * KiB && disk_.badPage < offset + into.size())
            return systemError(Cause::CannotRead, path_, EIO);
        return inner_->read(offset, into);
    }

    Result<> sync() override { return inner_->sync(); }
    void startSync(std::uint64_t, std::uint64_t) override {}
    void uncache(std::uint64_t, std::uint64_t) override {}
    Result<Stat> stat() override { return inner_->stat(); }
    Result<> resize(std::uint64_t size) override { return inner_->resize(size); }
    Result<> reserve(std::uint64_t) override { return {}; }
    Result<> setModified(std::int64_t time) override { return inner_->setModified(time); }
    Writers writers() override { return inner_->writers(); }
    Result<> lock() override { return inner_->lock(); }
    Result<> lockPastEnd() override { return inner_->lockPastEnd(); }

private:
    OddDisk& disk_;
    std::unique_ptr<File> inner_;
    Path path_;
};

std::uint64_t OddDisk::used() {
    std::uint64_t bytes = 0;
    (void)walk(inner_, root_, [&](const Path&, const Stat& stat) {
        bytes += stat.kind == FileKind::File ? stat.size : 0;
        return Result<>();
    });
    return bytes;
}

Result<> OddDisk::change(const Path& path) {
    return isWithin(path, root_) && beforeChange ? beforeChange() : Result<>();
}

Result<> OddDisk::needFeature(const Path& path) {
    return isWithin(path, root_) && plain ? systemError(Cause::CannotWrite, path, EPERM) : Result<>();
}

Result<std::unique_ptr<File>> OddDisk::open(const Path& path, Open how, std::uint32_t mode) {
    if (how == Open::Create)
        INTRAY_TRY(change(path));
    INTRAY_LET(auto file, inner_.open(path, how, mode));
    return isWithin(path, root_) ? std::make_unique<OddFile>(*this, std::move(file), path) : std::move(file);
}

Result<Volume> OddDisk::volume(const Path& path) {
    if (!isWithin(path, root_) || capacity == 0 || hidesCapacity)
        return inner_.volume(path);
    return Volume{.freeBytes = capacity - std::min<std::uint64_t>(capacity, used()), .totalBytes = capacity};
}

Result<> OddDisk::makeDirectory(const Path& path, std::uint32_t mode) {
    INTRAY_TRY(change(path));
    return inner_.makeDirectory(path, mode);
}

Result<> OddDisk::makeLink(const Path& target, const Path& path) {
    INTRAY_TRY(needFeature(path));
    return inner_.makeLink(target, path);
}

Result<> OddDisk::makeHardLink(const Path& existing, const Path& path) {
    INTRAY_TRY(needFeature(path));
    return inner_.makeHardLink(existing, path);
}

Result<> OddDisk::rename(const Path& from, const Path& to, Replace replace) {
    INTRAY_TRY(change(to));
    return inner_.rename(from, to, replace);
}

Result<> OddDisk::setOwner(const Path& path, Owner owner) {
    INTRAY_TRY(needFeature(path));
    return inner_.setOwner(path, owner);
}

Result<> OddDisk::setAttribute(const Path& path, const std::string& name, std::optional<std::string_view> value) {
    INTRAY_TRY(needFeature(path));
    return inner_.setAttribute(path, name, value);
}

Result<> OddDisk::setMode(const Path& path, std::uint32_t mode) {
    INTRAY_TRY(needFeature(path));
    return inner_.setMode(path, mode);
}

} // namespace intray::test
