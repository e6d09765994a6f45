#include "engine/publish/result_access.h"

#include "base/access_list.h"
#include "base/fitting_name.h"

namespace intray {
namespace {

constexpr std::uint32_t setGroupBit = 02000;
constexpr std::uint32_t othersRead = 04;

bool isPrivate(const FileState& file) {
    return file.kind <= FileKind::Directory && (file.mode & othersRead) == 0;
}

/// One of each kind of private file in a source.
std::vector<const FileState*> privatesIn(const Snapshot& source) {
    std::vector<const FileState*> found;
    source.any([&](const Path&, const FileState& file) {
        const auto isLike = [&](const FileState* other) {
            return other->mode == file.mode && other->owner == file.owner &&
                   valueOf(other->attributes, accessListName) == valueOf(file.attributes, accessListName);
        };
        if (isPrivate(file) && std::ranges::none_of(found, isLike))
            found.push_back(&file);
        return false;
    });
    return found;
}

/// A disk that keeps no permissions refuses them, which is no error.
Result<> unlessRefused(const Result<>& result) {
    return result || !isMachinesFault(result.error()) ? Result<>() : result;
}

} // namespace

const ResultAccess::Inheritance& ResultAccess::inheritanceOf(const Path& directory) {
    const auto [found, fresh] = directories_.try_emplace(directory);
    if (!fresh)
        return found->second;
    const Path itself = join(directory, ".");
    if (const auto stat = fs_.stat(itself); stat && (stat->mode & setGroupBit) != 0)
        found->second.group = stat->owner.group;
    if (Attributes attributes = fs_.attributes(itself); valueOf(attributes, defaultListName))
        found->second.attributes = std::move(attributes);
    return found->second;
}

/// Under a default list the umask does not apply, so a file that has just the usual permissions asked for all.
std::uint32_t ResultAccess::askedMode(const FileState& file) {
    if (!umask_)
        umask_ = fs_.umask();
    for (const std::uint32_t all : {0666U, 0777U})
        if ((file.mode & 0777) == (all & ~*umask_))
            return all;
    return file.mode;
}

Result<> ResultAccess::applyTo(const Path& path, FileState& file, const Inheritance& inherits,
                               std::span<const FileState* const> privates) {
    if (file.kind > FileKind::Directory)
        return {};
    const bool directory = file.kind == FileKind::Directory;
    std::uint32_t group = file.owner->group;
    const auto joins = [&](std::uint32_t other) {
        group = other == group || fs_.setOwner(path, {Owner::same, other}) ? other : group;
        return group == other;
    };
    // Those who may read a private source by its group are the ones to read its result.
    const FileState* shared = privates.empty() ? nullptr : privates.front();
    if ((shared == nullptr || !shared->owner || !AccessList(shared->mode, shared->attributes).owningGroupReads() ||
         !joins(shared->owner->group)) &&
        inherits.group)
        joins(*inherits.group);

    AccessList list(file.mode, file.attributes);
    if (!inherits.attributes.empty())
        list = AccessList::inherited(inherits.attributes, askedMode(file)).value_or(list);
    for (const FileState* source : privates)
        list.limitTo({source->mode, source->attributes}, source->owner.value_or(Owner{Owner::same, Owner::same}),
                     group);
    if (const auto entries = list.attribute())
        INTRAY_TRY(unlessRefused(fs_.setAttribute(path, accessListName, *entries)));
    if (directory && !inherits.attributes.empty())
        INTRAY_TRY(
            unlessRefused(fs_.setAttribute(path, defaultListName, valueOf(inherits.attributes, defaultListName))));
    const std::uint32_t mode = list.mode() | (directory ? 0700 | (inherits.group ? setGroupBit : 0) : 0400);
    INTRAY_TRY(unlessRefused(fs_.setMode(path, mode)));

    INTRAY_LET(const Stat now, fs_.stat(path));
    file.mode = now.mode;
    file.owner = now.owner;
    file.attributes = fs_.attributes(path);
    return {};
}

Result<> ResultAccess::apply(HiddenFile& made, const Path& directory, const Snapshot& source, bool isCopy) {
    const Inheritance& inherits = inheritanceOf(directory);
    const std::vector<const FileState*> privates = privatesIn(source);
    if (!inherits.group && inherits.attributes.empty() && privates.empty())
        return {};
    std::unordered_map<Path, const FileState*> originals;
    if (isCopy)
        source.each([&](const Path& relative, const FileState& file) { originals.emplace(relative, &file); });
    return tryEach(made.snapshot, [&](const Path& relative, FileState& file) {
        std::span<const FileState* const> limits = privates;
        if (const auto original = originals.find(relative); original != originals.end())
            limits = {&original->second, isPrivate(*original->second) ? 1U : 0U};
        return applyTo(join(made.hidden, relative), file, inherits, limits);
    });
}

} // namespace intray
