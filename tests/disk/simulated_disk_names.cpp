#include "base/errors.h"
#include "tests/disk/simulated_disk.h"

#include <cerrno>

namespace intray::test {

using Kind = Operation::Kind;

Result<> SimulatedDisk::changeName(Kind kind, const Path& path, const NodePtr& node, std::optional<Slot> from,
                                   std::optional<Slot> to) {
    for (const auto* slot : {&from, &to})
        if (*slot && (*slot)->directory().stat.device != node->stat.device)
            return systemError(Cause::CannotMove, path, EXDEV);
    if (to && to->name.find_first_of(devices_[node->stat.device].quirks.refusedBytes) != Path::npos)
        return systemError(Cause::CannotCreate, path, EINVAL);
    return perform(kind, path, *node, [&] {
        if (kind == Kind::Rename)
            renumber(*node);
        for (const auto* slot : {&from, &to})
            if (*slot)
                stamp((*slot)->directory());
        node->stat.changed = nextMoment();
        devices_[node->stat.device].names.change(node, std::move(from), std::move(to));
    });
}

Result<NodePtr> SimulatedDisk::create(const Path& path, FileKind kind, std::uint32_t mode) {
    INTRAY_LET(const Slot slot, freeSlot(path));
    NodePtr node = makeNode(kind, mode, slot.directory().stat.device);
    INTRAY_TRY(changeName(Kind::Create, path, node, {}, slot));
    return node;
}

Result<std::unique_ptr<File>> SimulatedDisk::open(const Path& path, Open how, std::uint32_t mode) {
    const std::lock_guard lock(mutex_);
    const auto slot = takenSlot(path);
    if (how == Open::Create || (how == Open::CreateOrOpen && !slot)) {
        INTRAY_LET(NodePtr node, create(path, FileKind::File, mode));
        return openNode(std::move(node), path);
    }
    INTRAY_TRY(slot);
    if (slot->node->stat.kind == FileKind::Link)
        return systemError(Cause::CannotOpen, path, ELOOP);
    if (slot->node->stat.kind == FileKind::Directory && how != Open::Read)
        return systemError(Cause::CannotOpen, path, EISDIR);
    if (std::exchange(slot->node->dateMoves, false))
        stamp(*slot->node);
    return openNode(slot->node, path);
}

Result<Stat> SimulatedDisk::stat(const Path& path) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(path));
    return describe(*slot.node);
}

Result<> SimulatedDisk::list(const Path& directory, const Lister& visit) {
    std::vector<std::pair<Path, FileKind>> found;
    {
        const std::lock_guard lock(mutex_);
        INTRAY_LET(const Slot slot, takenSlot(join(directory, ".")));
        for (const auto& [name, node] : slot.node->names)
            found.emplace_back(name, node->stat.kind);
    }
    // Backwards, so that nothing can lean on an order that real directories do not have.
    while (!found.empty() && visit(found.back().first, found.back().second))
        found.pop_back();
    return {};
}

Result<Path> SimulatedDisk::readLink(const Path& path) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(path));
    if (slot.node->stat.kind != FileKind::Link)
        return systemError(Cause::CannotReadLink, path, EINVAL);
    return slot.node->content.bytes();
}

Result<> SimulatedDisk::makeDirectory(const Path& path, std::uint32_t mode) {
    const std::lock_guard lock(mutex_);
    INTRAY_TRY(create(path, FileKind::Directory, mode));
    return {};
}

Result<> SimulatedDisk::makeLink(const Path& target, const Path& path) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const NodePtr node, create(path, FileKind::Link, 0777));
    node->content.write(0, target);
    node->content.sync();
    return {};
}

Result<> SimulatedDisk::makeHardLink(const Path& existing, const Path& path) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot from, takenSlot(existing));
    INTRAY_LET(const Slot to, freeSlot(path));
    return changeName(Kind::Create, path, from.node, {}, to);
}

Result<> SimulatedDisk::rename(const Path& from, const Path& to, Replace replace) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot old, takenSlot(from));
    INTRAY_LET(const Slot next, replace == Replace::No ? freeSlot(to) : slotOf(to));
    if (next.node == old.node)
        return {};
    if (next.node && (next.node->stat.kind == FileKind::Directory) != (old.node->stat.kind == FileKind::Directory))
        return systemError(Cause::CannotMove, to, next.node->stat.kind == FileKind::Directory ? EISDIR : ENOTDIR);
    if (next.node && !next.node->names.empty())
        return systemError(Cause::CannotMove, to, ENOTEMPTY);
    return changeName(Kind::Rename, to, old.node, old, next);
}

Result<> SimulatedDisk::removeFile(const Path& path) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(path));
    if (slot.node->stat.kind == FileKind::Directory)
        return systemError(Cause::CannotRemove, path, EISDIR);
    return changeName(Kind::Remove, path, slot.node, slot, {});
}

Result<> SimulatedDisk::removeDirectory(const Path& path) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(join(path, ".")));
    if (!slot.node->names.empty())
        return systemError(Cause::CannotRemove, path, ENOTEMPTY);
    return changeName(Kind::Remove, path, slot.node, slot, {});
}

Result<> SimulatedDisk::setMode(const Path& path, std::uint32_t mode) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(path));
    return changeAttributes(path, *slot.node, [&] { slot.node->stat.mode = mode; });
}

Result<> SimulatedDisk::setModified(const Path& path, std::int64_t nanoseconds) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(path));
    return changeAttributes(path, *slot.node, [&] {
        slot.node->stat.modified = nanoseconds;
        slot.node->dateMoves = false;
    });
}

Result<> SimulatedDisk::setOwner(const Path& path, Owner owner) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(path));
    return changeAttributes(path, *slot.node, [&] {
        Owner& now = slot.node->stat.owner;
        now = {owner.user == Owner::same ? now.user : owner.user, owner.group == Owner::same ? now.group : owner.group};
    });
}

Attributes SimulatedDisk::attributes(const Path& path) {
    const std::lock_guard lock(mutex_);
    const auto slot = takenSlot(path);
    return slot ? slot->node->attributes : Attributes();
}

Result<> SimulatedDisk::setAttribute(const Path& path, const std::string& name, std::optional<std::string_view> value) {
    const std::lock_guard lock(mutex_);
    INTRAY_LET(const Slot slot, takenSlot(path));
    Attributes& attributes = slot.node->attributes;
    if (!value && std::ranges::count(attributes, name, &Attribute::name) == 0)
        return {};
    return changeAttributes(path, *slot.node, [&] {
        std::erase_if(attributes, [&](const Attribute& each) { return each.name == name; });
        if (value)
            attributes.insert(std::ranges::lower_bound(attributes, name, {}, &Attribute::name),
                              {name, std::string(*value)});
    });
}

} // namespace intray::test
