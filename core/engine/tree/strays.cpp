#include "engine/tree/strays.h"

#include "base/files.h"
#include "base/log.h"
#include "engine/intake/paths_below.h"
#include "engine/publish/placement.h"

#include <fmt/format.h>

namespace intray {

Result<> StraySweeper::sweepIfAsked() {
    return state_.jobs.stageNames().empty() && std::exchange(asked_, false) ? sweep() : Result<>();
}

Result<> StraySweeper::sweep() {
    INTRAY_TRY(state_.tree.check());
    INTRAY_TRY(clear({}));
    commandRan_ = false;
    return {};
}

Result<> StraySweeper::clear(const Path& directory) {
    FileSystem& fs = state_.env.fs;
    const auto& sources = state_.jobs.stageNames();
    INTRAY_LET(const auto names, listNames(fs, state_.tree.path(Folder::Stage, directory)));
    for (const Path& name : names) {
        const Path relative = join(directory, name);
        if (isOwnName(name) || sources.contains(relative) || state_.policy().filter.excludes(name))
            continue;
        const Path path = state_.tree.path(Folder::Stage, relative);
        const auto stat = fs.stat(path);
        const bool mirrored = stat && stat->kind == FileKind::Directory &&
                              (state_.policy().mirrors() || !itemsBelow(sources, relative).empty());
        if (const auto done = mirrored ? clear(relative) : evict(relative); !done)
            logWarning(done.error().english());
        else if (mirrored)
            (void)fs.removeDirectory(path);
    }
    return {};
}

Result<> StraySweeper::evict(const Path& name) {
    FileSystem& fs = state_.env.fs;
    const Path from = state_.tree.path(Folder::Stage, name);
    if (!commandRan_) {
        INTRAY_LET(const Path moved, state_.tree.moveToInput(from, name));
        intake_.distrust(moved);
        return {};
    }
    const ReservedNames none; // No job is in `stage`.
    const Path& failure = state_.tree.path(Folder::Failure);
    const Path to = join(failure, Placement(fs, none).freeName(failure, Path(nameOf(name)), true, state_.tree.work()));
    INTRAY_TRY(fs.rename(from, to));
    return createFile(fs, noteNameFor(to),
                      fmt::format("{} appeared in stage while a command ran, and was not processed.\n\nA command's "
                                  "results belong in {{outdir}}, not beside its source.\n",
                                  name));
}

} // namespace intray
