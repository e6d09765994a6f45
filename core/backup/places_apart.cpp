#include "backup/places_apart.h"

#include "settings/arrangement.h"

#include "base/errors.h"
#include "store/store.h"
#include "store/store_directory.h"
#include "store/tree.h"

namespace intray {

Result<> checkApart(const Catalog& catalog, const Path& place, Overlap allowed) {
    if (!place.starts_with('/'))
        return errorOf(Cause::NotAbsolute, place);
    INTRAY_TRY(catalog.mounts().check(place, Patience::Long));
    INTRAY_LET(const Path real, catalog.fs().resolve(place));
    INTRAY_LET(const auto names, catalog.names());
    for (const std::string& name : names) {
        const auto settings = catalog.outline(name);
        if (!settings)
            continue;
        const Footprint footprint(catalog.fs(), catalog.mounts(), *settings, catalog.fileOf(name));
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

Result<> checkPlaceForCopy(const Catalog& catalog, const Path& place) {
    INTRAY_TRY(checkApart(catalog, place, Overlap::Nothing));
    for (Path above = place; above.size() > 1; above = Path(parentOf(above)))
        if (readMarker(catalog.fs(), above) || identifyStore(catalog.fs(), above))
            return errorOf(Cause::CopyTargetInUse, above);
    return {};
}

} // namespace intray
