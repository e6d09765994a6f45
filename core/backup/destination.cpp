#include "backup/destination.h"

#include "base/files.h"
#include "store/store.h"

#include "base/errors.h"
#include "store/store_directory.h"

namespace intray {
namespace {

/// What a new disk comes with, or a first backup that was killed leaves, does not make a place someone else's.
bool isClutter(std::string_view name) {
    return name.starts_with('.') || name == "lost+found" || name == "System Volume Information";
}

Path freeTwin(FileSystem& fs, const Path& path) {
    for (std::size_t n = 0;; ++n)
        if (Path twin = twinOf(path, n); !fs.stat(twin))
            return twin;
}

Result<DestinationState> stateOf(FileSystem& fs, const Path& to, const std::string& storeId, bool usedBefore) {
    const auto id = identifyStore(fs, to);
    if (id) {
        const bool isStore = static_cast<bool>(fs.stat(join(to, "index")));
        return *id == storeId && !isStore ? DestinationState::Continues : DestinationState::Foreign;
    }
    if (!id.is(ErrorKind::NotFound))
        return id.error();
    if (usedBefore)
        return DestinationState::Away;
    if (!fs.stat(to))
        return DestinationState::New;
    if (!fs.stat(join(to, ".")))
        return errorOf(Cause::NotADirectory);
    INTRAY_LET(const auto names, listNames(fs, to));
    return std::ranges::all_of(names, isClutter) ? DestinationState::New : DestinationState::Occupied;
}

} // namespace

Path nearestDirectory(FileSystem& fs, const Path& path) {
    Path directory = path;
    while (directory.size() > 1 && !fs.stat(join(directory, ".")))
        directory = Path(parentOf(directory));
    return join(directory, ".");
}

DestinationCheck lookAtDestination(FileSystem& fs, const Path& to, const std::string& storeId, bool usedBefore) {
    DestinationCheck check;
    const auto state = stateOf(fs, to, storeId, usedBefore);
    if (!state) {
        check.state = DestinationState::Unwritable;
        check.detail = messageOf(Cause::DestinationUnusable, to, state.error().message);
    } else if (isUsable(*state)) {
        check.state = *state;
    } else {
        refuseDestination(fs, to, *state, check);
    }
    return check;
}

void refuseDestination(FileSystem& fs, const Path& to, DestinationState state, DestinationCheck& check) {
    check.state = state;
    if (state == DestinationState::Away) {
        check.detail = messageOf(Cause::BackupAway, to);
        return;
    }
    const Message holds = state == DestinationState::Diverged   ? messageOf(Cause::DestinationDiverged, to)
                          : state == DestinationState::Occupied ? messageOf(Cause::DestinationOccupied, to)
                                                                : messageOf(Cause::DestinationForeign, to);
    check.beside = freeTwin(fs, state == DestinationState::Occupied ? join(to, "intray-backup") : to);
    check.detail = messageOf(Cause::DestinationLeftAlone, holds, check.beside);
}

} // namespace intray
