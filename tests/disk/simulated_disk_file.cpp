#include "base/errors.h"
#include "tests/disk/simulated_disk.h"

#include <cerrno>

namespace intray::test {

class SimulatedDisk::OpenFile final : public File {
public:
    OpenFile(SimulatedDisk& disk, NodePtr node, Path path)
        : disk_(disk), node_(std::move(node)), path_(std::move(path)) {}
    ~OpenFile() override {
        const std::lock_guard lock(disk_.mutex_);
        if (holdsLock_)
            node_->locked = false;
        node_.reset();
    }

    Result<std::size_t> read(std::uint64_t offset, std::span<char> into) override {
        const std::lock_guard lock(disk_.mutex_);
        if (node_->stat.kind == FileKind::Directory)
            return systemError(Cause::CannotRead, path_, EISDIR);
        const std::string& bytes = node_->content.bytes();
        return offset < bytes.size() ? bytes.copy(into.data(), into.size(), offset) : 0;
    }

    Result<> write(std::uint64_t offset, std::string_view bytes) override {
        if (bytes.empty())
            return {};
        const auto by = [&](void (CachedBytes::*put)(std::uint64_t, std::string_view)) {
            (node_->content.*put)(offset, bytes);
            disk_.stamp(*node_);
            node_->dateMoves = disk_.devices_[node_->stat.device].quirks.movesDates;
        };
        return disk_.perform(
            Operation::Kind::Write, path_, *node_, [&] { by(&CachedBytes::write); }, [&] { by(&CachedBytes::tear); });
    }

    Result<> resize(std::uint64_t size) override {
        return disk_.perform(Operation::Kind::Resize, path_, *node_, [&] {
            node_->content.resize(size);
            disk_.stamp(*node_);
        });
    }

    Result<> reserve(std::uint64_t size) override {
        return disk_.perform(Operation::Kind::Write, path_, *node_,
                             [&] { node_->content.resize(std::max(size, node_->content.bytes().size())); });
    }

    Result<> sync() override { return disk_.syncNode(path_, *node_); }
    void startSync(std::uint64_t, std::uint64_t) override {}
    void uncache(std::uint64_t, std::uint64_t) override {}

    Result<Stat> stat() override {
        const std::lock_guard lock(disk_.mutex_);
        return describe(*node_);
    }

    Result<> setMode(std::uint32_t mode) override {
        return disk_.changeAttributes(path_, *node_, [&] { node_->stat.mode = mode; });
    }

    Result<> setModified(std::int64_t nanoseconds) override {
        return disk_.changeAttributes(path_, *node_, [&] {
            node_->stat.modified = nanoseconds;
            node_->dateMoves = false;
        });
    }

    Writers writers() override { return Writers::None; }

    Result<> lock() override {
        const std::lock_guard lock(disk_.mutex_);
        if (node_->locked && !holdsLock_)
            return systemError(Cause::CannotLock, path_, EWOULDBLOCK);
        node_->locked = holdsLock_ = true;
        return {};
    }

    Result<> lockPastEnd() override { return lock(); }

private:
    SimulatedDisk& disk_;
    NodePtr node_;
    Path path_;
    bool holdsLock_ = false;
};

std::unique_ptr<File> SimulatedDisk::openNode(NodePtr node, Path path) {
    return std::make_unique<OpenFile>(*this, std::move(node), std::move(path));
}

} // namespace intray::test
