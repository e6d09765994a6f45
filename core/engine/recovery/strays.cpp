#include "engine/recovery/strays.h"

#include "base/files.h"
#include "base/log.h"
#include "engine/attempt/failure_note.h"
#include "engine/publish/placement.h"

#include <fmt/format.h>

namespace intray {
namespace {

struct Sweep {
    const EngineEnv& env;
    const LockedTree& tree;
    const Policy& policy;
    Arrivals& arrivals;
    const std::set<Path, std::less<>>& sources;
    StrayOrigin origin;

    bool holdsSources(const Path& directory) const {
        const auto below = sources.lower_bound(directory + '/');
        return below != sources.end() && isWithin(*below, directory);
    }

    Result<> evict(const Path& name) const {
        const Path from = tree.path(Folder::Stage, name);
        if (origin == StrayOrigin::Anyone) {
            INTRAY_LET(const Path moved, tree.moveToInput(from, name));
            arrivals.doubt(moved);
            return {};
        }
        const Path& failure = tree.path(Folder::Failure);
        const Path to = join(failure, Placement(env.fs, tree).freeName(failure, Path(nameOf(name)), true, tree.work()));
        INTRAY_TRY(env.fs.rename(from, to));
        return createFile(env.fs, noteNameFor(to),
                          fmt::format("{} appeared in stage while a command ran, and was not processed.\n\nA command's "
                                      "results belong in {{outdir}}, not beside its source.\n",
                                      name));
    }

    Result<> clear(const Path& directory) const {
        INTRAY_LET(const auto names, listNames(env.fs, tree.path(Folder::Stage, directory)));
        for (const Path& name : names) {
            const Path relative = join(directory, name);
            if (isOwnName(name) || sources.contains(relative) || policy.filter.excludes(name))
                continue;
            const Path path = tree.path(Folder::Stage, relative);
            const auto stat = env.fs.stat(path);
            const bool holder =
                stat && stat->kind == FileKind::Directory && (policy.mirrors() || holdsSources(relative));
            if (const auto done = holder ? clear(relative) : evict(relative); !done)
                logWarning(done.error().english());
            else if (holder)
                (void)env.fs.removeDirectory(path);
        }
        return {};
    }
};

} // namespace

Result<> clearStrays(const EngineEnv& env, const LockedTree& tree, const Policy& policy, Arrivals& arrivals,
                     const std::set<Path, std::less<>>& sources, StrayOrigin origin) {
    INTRAY_TRY(tree.check());
    return Sweep{env, tree, policy, arrivals, sources, origin}.clear({});
}

} // namespace intray
