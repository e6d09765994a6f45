#include "control/backup_places.h"

#include "settings/arrangement.h"

#include "base/errors.h"

namespace intray {

Result<> checkApart(const Context& context, const Path& place, Overlap allowed) {
    if (!place.starts_with('/'))
        return errorOf(Cause::NotAbsolute, place);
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
                if (!isWithin(real, path) && (isBackup || !isWithin(path, real)))
                    continue;
                const Message other = messageOf(Cause::PlaceOfFolder, what, name, path);
                if (real == path)
                    return errorOf(Cause::PlaceIsTaken, place, other);
                return isWithin(real, path) ? errorOf(Cause::PlaceLiesInside, place, other)
                                            : errorOf(Cause::PlaceContains, place, other);
            }
    }
    return {};
}

} // namespace intray
