#include "control/backup_places.h"

#include "settings/arrangement.h"

#include <fmt/format.h>

namespace intray {

Result<> checkApart(const Context& context, const Path& place, Overlap allowed) {
    if (!place.starts_with('/'))
        return Error{ErrorKind::Invalid, fmt::format("\"{}\" is not an absolute path", place)};
    INTRAY_TRY(context.catalog.mounts().check(place, Patience::Long));
    INTRAY_LET(const Path real, context.fs.resolve(place));
    INTRAY_LET(const auto names, context.catalog.names());
    for (const std::string& name : names) {
        const auto settings = context.catalog.outline(name);
        if (!settings)
            continue;
        const Footprint footprint(context.fs, context.catalog.mounts(), *settings, context.catalog.fileOf(name));
        for (const auto& places : {footprint.tree, footprint.kept})
            for (const auto& [what, path] : places) {
                const bool isBackup = what == "backup";
                if (isBackup && allowed == Overlap::Backups)
                    continue;
                if (isWithin(real, path) || (isWithin(path, real) && !isBackup))
                    return Error{ErrorKind::Invalid,
                                 fmt::format("{} {} the {} of {} ({}); choose a place apart from it", place,
                                             real == path           ? "is"
                                             : isWithin(real, path) ? "lies inside"
                                                                    : "holds",
                                             what, name, path)};
            }
    }
    return {};
}

} // namespace intray
