#include "control/hosting/set_up.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/log.h"
#include "base/sync_set.h"
#include "control/hosting/store_note.h"
#include "store/reachability.h"
#include "store/store.h"
#include "store/store_directory.h"
#include "store/tree.h"

#include <fmt/format.h>

namespace intray {
namespace {

/// A file in the copy of a store that a move to another file system left behind.
constexpr std::string_view oldCopyMark = "moved-away";

/// The ids that the tree and the store's directory hold; empty where there is none.
struct Ids {
    std::string tree;
    std::string store;
};

Result<std::string> emptyIfMissing(Result<std::string> id) {
    return id.is(ErrorKind::NotFound) ? std::string() : id;
}

Result<Ids> idsOf(const Context& context, const Settings& settings) {
    INTRAY_TRY(checkTreeAndStore(context.catalog, settings, Patience::Long));
    Ids ids;
    INTRAY_LET(ids.tree, emptyIfMissing(readMarker(context.fs, settings.path)));
    INTRAY_LET(ids.store, emptyIfMissing(identifyStore(context.fs, settings.store.directory)));
    return ids;
}

Result<> createBoth(const Context& context, const Settings& settings) {
    const std::string id = randomName();
    const bool fresh = !context.fs.stat(settings.store.directory);
    INTRAY_TRY(createStore(context.fs, settings.store.directory, id));
    if (auto made = createTree(context.fs, settings.path, id); !made) {
        if (fresh)
            (void)removeTree(context.fs, settings.store.directory);
        return made;
    }
    noteSetUp(context, settings);
    return {};
}

Error foreignStore(const Settings& settings) {
    return errorOf(Cause::StoreOfAnotherTree, settings.store.directory, settings.path);
}

/// Within one file system the store moves. Otherwise it is copied, and the old one is left for its owner to remove.
Result<> moveStore(FileSystem& fs, const Path& from, const Path& to, const std::function<Result<>()>& save) {
    const Path parent(parentOf(to));
    INTRAY_TRY(makeDirectories(fs, parent, 0700));
    if (fs.removeDirectory(to).is(ErrorKind::Exists))
        return errorOf(Cause::StoreTargetNotEmpty, to);
    if (fs.rename(from, to)) {
        auto saved = fs.sync(join(parent, "."));
        if (saved)
            saved = save();
        if (!saved)
            (void)fs.rename(to, from);
        return saved;
    }
    const Path hidden = join(parent, fmt::format("{}{}", ownPrefix, randomName()));
    const auto copied = [&]() -> Result<> {
        INTRAY_TRY(copyTree(fs, join(from, "."), hidden, CopyTimes::Yes));
        SyncSet unsynced;
        INTRAY_TRY(unsynced.addTree(fs, hidden));
        INTRAY_TRY(unsynced.flush(fs));
        INTRAY_TRY(fs.rename(hidden, to));
        return fs.sync(join(parent, "."));
    }();
    (void)removeTree(fs, hidden);
    INTRAY_TRY(copied);
    INTRAY_TRY(save());
    (void)replaceFile(fs, join(from, oldCopyMark), to); // The old disk may be full, or read-only by now.
    return {};
}

bool isOldCopy(FileSystem& fs, const Path& store) {
    return static_cast<bool>(fs.stat(join(store, oldCopyMark)));
}

/// Makes way for a store that moves back to where it once was. Using the copy there would roll its history back.
Result<> setAside(FileSystem& fs, const Path& oldCopy) {
    for (std::size_t n = 1;; ++n)
        if (auto moved = fs.rename(oldCopy, twinOf(oldCopy, n)); !moved.is(ErrorKind::Exists))
            return moved;
}

bool isAnothersStore(const Context& context, const std::string& name, const Path& store) {
    const auto names = context.catalog.names();
    return !names || std::ranges::any_of(*names, [&](const std::string& other) {
        const auto settings = context.catalog.outline(other);
        return other != name && settings &&
               context.catalog.mounts().check(settings->store.directory, Patience::Brief) &&
               isSamePlace(context.fs, settings->store.directory, store);
    });
}

/// Where a folder's store lies while `store.directory` holds none; empty if it is nowhere known. `id` is what the
/// tree's marker says, and empty if the tree is away too.
Result<Path> strayedStore(const Context& context, const Settings& settings, const StoreNote& note,
                          const std::string& id) {
    const bool sameTree = note.tree.empty() || note.tree == settings.path;
    const Path usual = note.store.empty() && !id.empty() ? join(context.places().data, settings.name) : Path();
    for (const Path& place : {note.store, note.movingTo, usual}) {
        if (place.empty() || place == settings.store.directory)
            continue;
        INTRAY_TRY(context.catalog.mounts().check(place, Patience::Long));
        INTRAY_LET(const std::string found, emptyIfMissing(identifyStore(context.fs, place)));
        if (!found.empty() && (id.empty() ? sameTree : found == id) && !isAnothersStore(context, settings.name, place))
            return place;
    }
    return Path();
}

/// The ids of tree and store, once a store that is not at `store.directory` yet has been moved there.
Result<Ids> fetchStore(const Context& context, const Settings& settings) {
    INTRAY_LET(const Ids ids, idsOf(context, settings));
    if (!ids.store.empty())
        return ids;
    INTRAY_LET(const StoreNote note, StoreNote::read(context, settings.name));
    INTRAY_LET(const Path from, strayedStore(context, settings, note, ids.tree));
    if (from.empty())
        return ids;
    const Path& to = settings.store.directory;
    // Without a note, it may be the copy that a move to another disk left behind, and that disk may be away.
    if (note.store.empty())
        return errorOf(Cause::StoreElsewhere, settings.path, to, from);
    // Whatever the cause, it must not read as `NotFound`, which says that the store is gone.
    if (const auto moved = moveStore(context.fs, from, to, [] { return Result<>(); }); !moved)
        return errorOf(Cause::StoreNotMoved, from, moved.error().message);
    logInfo(fmt::format("{}: the store went from {} to {}", settings.name, from, to));
    noteSetUp(context, settings);
    return idsOf(context, settings);
}

} // namespace

void noteSetUp(const Context& context, const Settings& settings) {
    (void)StoreNote{settings.store.directory, settings.path}.write(context, settings.name);
}

Result<> findStore(const Context& context, const Settings& settings) {
    const Path& store = settings.store.directory;
    INTRAY_LET(const std::string id, emptyIfMissing(identifyStore(context.fs, store)));
    if (!id.empty() && isOldCopy(context.fs, store)) {
        INTRAY_LET(const StoreNote note, StoreNote::read(context, settings.name));
        INTRAY_LET(const Path newer, strayedStore(context, settings, note, id));
        // If the store itself is gone, its old copy is the store from now on.
        INTRAY_TRY(newer.empty() ? context.fs.removeFile(join(store, oldCopyMark)) : setAside(context.fs, store));
        return findStore(context, settings);
    }
    if (!id.empty()) {
        noteSetUp(context, settings);
        return {};
    }
    INTRAY_LET(const Ids ids, fetchStore(context, settings));
    if (!ids.store.empty())
        return {};
    if (!ids.tree.empty())
        return errorOf(Cause::StoreGone, settings.path, store);
    if (!isYetToBeMade(context, settings))
        return errorOf(Cause::TreeAndStoreAway, settings.path, store);
    return createBoth(context, settings);
}

bool isYetToBeMade(const Context& context, const Settings& settings) {
    const auto note = StoreNote::read(context, settings.name);
    if (!note || note->store == settings.store.directory)
        return false;
    const auto ids = idsOf(context, settings);
    if (!ids || !ids->tree.empty() || !ids->store.empty())
        return false;
    const auto strayed = strayedStore(context, settings, *note, {});
    return strayed && strayed->empty();
}

Result<Path> betterStoreDirectory(const Context& context, const Settings& settings) {
    INTRAY_LET(const Ids ids, idsOf(context, settings));
    if (ids.tree == ids.store)
        return Path();
    const Path& data = context.places().data;
    if (const auto names = listNames(context.fs, data); names && !ids.tree.empty())
        for (const Path& name : *names)
            if (context.catalog.mounts().check(join(data, name), Patience::Brief))
                if (const auto id = identifyStore(context.fs, join(data, name)); id && *id == ids.tree)
                    return join(data, name);
    if (ids.store.empty())
        return Path();
    for (std::size_t n = 1;; ++n)
        if (Path twin = twinOf(settings.store.directory, n); !context.fs.stat(twin))
            return twin;
}

Result<> setUpFolder(const Context& context, const Settings& settings) {
    INTRAY_LET(const Ids ids, idsOf(context, settings));
    if (ids.store.empty())
        return ids.tree.empty() ? createBoth(context, settings) : Result<>();
    if (ids.tree != ids.store)
        return foreignStore(settings);
    noteSetUp(context, settings);
    return {};
}

Result<> startNewHistory(const Context& context, const Settings& settings) {
    if (const Path& store = settings.store.directory;
        hasBlankJournal(context.fs, store) && Store::open(context.fs, {settings.store}).is(ErrorKind::Damaged))
        INTRAY_TRY(setStoreAside(context.fs, store));
    INTRAY_LET(const Ids ids, fetchStore(context, settings));
    if (ids.store.empty())
        return createBoth(context, settings);
    if (ids.tree.empty() || ids.tree == ids.store)
        return errorOf(Cause::HistoryStillThere, settings.name, settings.store.directory);
    return foreignStore(settings);
}

Result<> relocate(const Context& context, const Settings& from, const Settings& to,
                  const std::function<Result<>()>& save) {
    INTRAY_LET(const Ids before, idsOf(context, from));
    INTRAY_LET(const Ids after, idsOf(context, to));
    const std::string& id = after.store.empty() ? before.store : after.store;
    if (id.empty())
        return save();
    if (!after.tree.empty() && after.tree != id)
        return foreignStore(to);
    if (after.tree.empty() && to.path != from.path)
        INTRAY_TRY(createTree(context.fs, to.path, id));
    const bool movesBack = after.store == before.store && isOldCopy(context.fs, to.store.directory) &&
                           !isSamePlace(context.fs, from.store.directory, to.store.directory);
    if (movesBack)
        INTRAY_TRY(setAside(context.fs, to.store.directory));
    if (after.store.empty() || movesBack) {
        // A disk too full for the note is a reason to move the store, so that stops nothing.
        (void)StoreNote{from.store.directory, from.path, to.store.directory}.write(context, to.name);
        INTRAY_TRY(moveStore(context.fs, from.store.directory, to.store.directory, save));
    } else {
        INTRAY_TRY(save());
    }
    noteSetUp(context, to);
    return {};
}

} // namespace intray
