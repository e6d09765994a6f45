#include "tests/disk/simulated_disk.h"

#include "base/errors.h"

#include <algorithm>
#include <cerrno>
#include <utility>

namespace intray::test {

using Kind = Operation::Kind;

SimulatedDisk::SimulatedDisk(const Clock& clock) : clock_(clock), root_(makeNode(FileKind::Directory, 0755, 0)) {}

std::uint64_t SimulatedDisk::mount(const Path& path, Quirks quirks) {
    const std::lock_guard lock(mutex_);
    const Slot slot = *freeSlot(path);
    const NodePtr top = makeNode(FileKind::Directory, 0755, devices_.size());
    slot.directory().names[slot.name] = slot.directory().durableNames[slot.name] = top;
    devices_.push_back({quirks});
    return top->stat.device;
}

SimulatedDisk::Referee SimulatedDisk::setReferee(Referee referee) {
    const std::lock_guard lock(mutex_);
    return std::exchange(referee_, std::move(referee));
}

void SimulatedDisk::reportFull(std::uint64_t device, bool full) {
    const std::lock_guard lock(mutex_);
    devices_.at(device).full = full;
}

void SimulatedDisk::flip(const Path& path, std::uint64_t offset) {
    const std::lock_guard lock(mutex_);
    takenSlot(path)->node->content.flip(offset);
}

void SimulatedDisk::cutPower(const std::function<Tail(std::uint64_t)>& tailOf, unsigned seed) {
    const std::lock_guard lock(mutex_);
    for (std::uint64_t device = 0; device < devices_.size(); ++device) {
        std::mt19937 random(seed * devices_.size() + device);
        const Tail tail = tailOf(device);
        devices_[device].names.cutPower(tail, random);
        for (const NodePtr& node : nodesOn(device)) {
            node->names = node->durableNames;
            node->content.cutPower(tail, random);
            renumber(*node);
        }
    }
}

Result<Slot> SimulatedDisk::slotOf(const Path& path) const {
    Slot slot{.node = root_};
    for (std::size_t from = 0, to = 0; from < path.size(); from = to + 1) {
        to = std::min(path.find('/', from), path.size());
        const std::string_view name = std::string_view(path).substr(from, to - from);
        if (!slot.node || slot.node->stat.kind != FileKind::Directory)
            return systemError(Cause::CannotFind, path, slot.node ? ENOTDIR : ENOENT);
        if (name.size() > devices_[slot.node->stat.device].quirks.longestName)
            return systemError(Cause::CannotFind, path, ENAMETOOLONG);
        if (name.empty() || name == ".")
            continue;
        const auto found = slot.node->names.find(name);
        slot.directories.push_back(slot.node);
        slot.name = name;
        slot.node = found == slot.directory().names.end() ? nullptr : found->second;
    }
    return slot;
}

Result<Slot> SimulatedDisk::takenSlot(const Path& path) const {
    auto slot = slotOf(path);
    return slot && !slot->node ? systemError(Cause::CannotFind, path, ENOENT) : std::move(slot);
}

Result<Slot> SimulatedDisk::freeSlot(const Path& path) const {
    auto slot = slotOf(path);
    return slot && slot->node ? systemError(Cause::CannotCreate, path, EEXIST) : std::move(slot);
}

NodePtr SimulatedDisk::makeNode(FileKind kind, std::uint32_t mode, std::uint64_t device) {
    auto place = std::find_if(inodes_.begin(), inodes_.end(), [](const auto& inode) { return inode.expired(); });
    if (place == inodes_.end())
        place = inodes_.emplace(place);
    auto node = std::make_shared<Node>();
    *place = node;
    node->stat = {.kind = kind, .mode = mode & ~umask(), .device = device, .mount = device};
    node->stat.inode = place - inodes_.begin() + 1;
    stamp(*node);
    return node;
}

std::vector<NodePtr> SimulatedDisk::nodesOn(std::uint64_t device) const {
    std::vector<NodePtr> nodes;
    for (const auto& inode : inodes_)
        if (NodePtr node = inode.lock(); node && node->stat.device == device)
            nodes.push_back(std::move(node));
    return nodes;
}

Stat SimulatedDisk::describe(const Node& node) {
    Stat stat = node.stat;
    stat.size = node.content.bytes().size();
    return stat;
}

std::int64_t SimulatedDisk::nextMoment() {
    return clock_.now() * nanosPerMilli + ++moments_ % nanosPerMilli;
}

void SimulatedDisk::renumber(Node& node) {
    constexpr std::uint64_t firstUnused = 1'000'000;
    if (devices_[node.stat.device].quirks.renumbers)
        node.stat.inode = firstUnused + renumbered_++;
}

void SimulatedDisk::stamp(Node& node) {
    node.stat.modified = node.stat.changed = nextMoment();
}

Result<> SimulatedDisk::perform(Kind kind, const Path& path, const Node& on, const Action& whole,
                                const Action& botched) {
    const std::lock_guard lock(mutex_);
    const Ruling ruling = referee_ ? referee_({kind, path, on.stat.device}) : Ruling();
    if (ruling.effect == Ruling::Effect::Whole)
        whole();
    if (ruling.effect == Ruling::Effect::Botched && botched)
        botched();
    return ruling.error == 0 ? Result<>() : systemError(Cause::CannotWrite, path, ruling.error);
}

Result<> SimulatedDisk::changeAttributes(const Path& path, Node& node, const Action& change) {
    return perform(Kind::Attributes, path, node, [&] {
        change();
        node.stat.changed = nextMoment();
    });
}

Result<> SimulatedDisk::syncNode(const Path& path, Node& node) {
    const auto whole = [&] {
        if (node.stat.kind == FileKind::Directory)
            devices_[node.stat.device].names.sync(node);
        node.content.sync();
    };
    INTRAY_TRY(perform(Kind::Sync, path, node, whole, [&] { node.content.failSync(); }));
    const std::lock_guard lock(mutex_);
    return node.content.hearFailure() ? systemError(Cause::CannotSync, path, EIO) : Result<>();
}

Result<> SimulatedDisk::sync(const Path& path) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(path));
    return syncNode(path, *slot.node);
}

Result<> SimulatedDisk::syncVolume(const Path& directory) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(directory));
    const auto forEachFile = [&](void (CachedBytes::*act)()) {
        for (const NodePtr& node : nodesOn(slot.node->stat.device))
            (node->content.*act)();
    };
    const auto whole = [&] {
        devices_[slot.node->stat.device].names.syncAll();
        forEachFile(&CachedBytes::sync);
    };
    return perform(Kind::Sync, directory, *slot.node, whole, [&] { forEachFile(&CachedBytes::failUnheard); });
}

Result<> SimulatedDisk::checkWritten(const Path& path) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(path));
    if (slot.node->content.hearFailure())
        return systemError(Cause::CannotSync, path, EIO);
    return {};
}

std::vector<std::string> SimulatedDisk::disksOf(const Path& path) {
    const auto found = stat(path);
    return found ? std::vector{std::to_string(found->device)} : std::vector<std::string>();
}

Result<Volume> SimulatedDisk::volume(const Path& path) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(path));
    return Volume{.freeBytes = devices_[slot.node->stat.device].full ? 0 : 100 * GiB, .totalBytes = 200 * GiB};
}

} // namespace intray::test
