#include "engine/strays.h"

#include "base/files.h"
#include "base/log.h"
#include "engine/failure_note.h"
#include "engine/placement.h"

#include <fmt/format.h>

namespace intray {
namespace {

struct Sweep {
    const Surroundings& around;
    const Site& site;
    const Rules& rules;
    Arrivals& arrivals;
    const std::set<Path, std::less<>>& sources;
    StrayOrigin origin;

    bool holdsSources(const Path& directory) const {
        const auto below = sources.lower_bound(directory + '/');
        return below != sources.end() && isWithin(*below, directory);
    }

    Result<> evict(const Path& name) const {
        const Path from = site.path(Folder::Stage, name);
        if (origin == StrayOrigin::Anyone) {
            INTRAY_LET(const Path moved, site.moveToInput(from, name));
            arrivals.doubt(moved);
            return {};
        }
        const Path& failure = site.path(Folder::Failure);
        const Path to =
            join(failure, Placement(around.fs, site).freeName(failure, Path(nameOf(name)), true, site.work()));
        INTRAY_TRY(around.fs.rename(from, to));
        return createFile(around.fs, noteNameFor(to),
                          fmt::format("{} appeared in stage while a command ran, and was not processed.\n\nA command's "
                                      "results belong in {{outdir}}, not beside its source.\n",
                                      name));
    }

    Result<> clear(const Path& directory) const {
        INTRAY_LET(const auto names, listNames(around.fs, site.path(Folder::Stage, directory)));
        for (const Path& name : names) {
            const Path relative = join(directory, name);
            if (isOwnName(name) || sources.contains(relative) || rules.filter.excludes(name))
                continue;
            const Path path = site.path(Folder::Stage, relative);
            const auto stat = around.fs.stat(path);
            const bool holder =
                stat && stat->kind == FileKind::Directory && (rules.mirrors() || holdsSources(relative));
            if (const auto done = holder ? clear(relative) : evict(relative); !done)
                logWarning(done.error().message);
            else if (holder)
                (void)around.fs.removeDirectory(path);
        }
        return {};
    }
};

} // namespace

Result<> clearStrays(const Surroundings& around, const Site& site, const Rules& rules, Arrivals& arrivals,
                     const std::set<Path, std::less<>>& sources, StrayOrigin origin) {
    INTRAY_TRY(site.check());
    return Sweep{around, site, rules, arrivals, sources, origin}.clear({});
}

} // namespace intray
