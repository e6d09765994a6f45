#include "settings/arrangement.h"

#include "base/errors.h"

#include <algorithm>

namespace intray {
namespace {

using Place = Footprint::Place;

/// Follows a link even to a place that is yet to be made. What cannot be looked at, such as a share that is away, is
/// taken as it is written.
Path real(FileSystem& fs, MountWatch& mounts, const Path& path) {
    if (!mounts.check(path, Patience::Brief))
        return mounts.reach(path, Patience::Brief).path;
    constexpr int mostLinks = 40;
    Path current = path;
    for (int links = 0; links < mostLinks; ++links) {
        const auto resolved = fs.resolve(current);
        if (!resolved)
            break;
        Path existing = *resolved;
        while (existing.size() > 1 && !fs.stat(existing))
            existing = Path(parentOf(existing));
        const auto target = fs.readLink(existing);
        if (!target)
            return *resolved;
        current = join(target->starts_with('/') ? "" : parentOf(existing), *target) + resolved->substr(existing.size());
    }
    return current;
}

bool isWorkedOn(const Place& place) {
    return place.what == "input" || place.what == "stage";
}

Result<> keepOut(const Footprint& owner, const Place& place, const Footprint& host, const Place& outer,
                 CauseTaking<0> reason) {
    if (&place == &outer || !isWithin(place.path, outer.path))
        return {};
    const Message inner = messageOf(Cause::PlaceOfFolder, place.what, owner.name, place.path);
    const Message around = messageOf(Cause::PlaceOfFolder, outer.what, host.name, outer.path);
    return place.path == outer.path ? errorOf(Cause::PlacesCoincide, inner, around, messageOf(reason))
                                    : errorOf(Cause::PlacesNest, inner, around, messageOf(reason));
}

Result<> checkKeptPlaces(const Footprint& owner, const Footprint& host) {
    for (const Place& place : owner.kept) {
        for (const Place& outer : host.tree)
            INTRAY_TRY(keepOut(owner, place, host, outer, Cause::KeepOutsideFolders));
        INTRAY_TRY(keepOut(owner, place, host, host.kept.front(), Cause::StoreNeedsOwnDirectory));
    }
    for (const Place& outer : host.kept)
        for (const Place& place : owner.tree)
            INTRAY_TRY(keepOut(owner, place, host, outer, Cause::NeedsOwnDirectory));
    return {};
}

} // namespace

Footprint::Footprint(FileSystem& fs, MountWatch& mounts, const Settings& settings, const Path& settingsFile)
    : name(settings.name) {
    tree.push_back({"tree", real(fs, mounts, settings.path)});
    for (const std::string_view folder : {"input", "stage", "output", "failure", "preserve"})
        tree.push_back({folder, real(fs, mounts, join(tree.front().path, folder))});
    kept.push_back({"store", real(fs, mounts, settings.store.directory)});
    if (!settings.backup.to.empty())
        kept.push_back({"backup", real(fs, mounts, settings.backup.to)});
    kept.push_back({"settings file", real(fs, mounts, settingsFile)});
    kept.push_back({"settings file", join(real(fs, mounts, Path(parentOf(settingsFile))), nameOf(settingsFile))});
    if (kept.back().path == kept[kept.size() - 2].path)
        kept.pop_back();
}

Result<> checkFootprint(const Footprint& folder) {
    const auto fiveFolders = std::span(folder.tree).subspan(1);
    for (const Place& outer : fiveFolders)
        for (const Place& place : fiveFolders)
            INTRAY_TRY(keepOut(folder, place, folder, outer, Cause::FiveFoldersApart));
    for (const Place& outer : folder.kept)
        INTRAY_TRY(keepOut(folder, folder.kept.front(), folder, outer, Cause::StoreNeedsOwnDirectory));
    return checkKeptPlaces(folder, folder);
}

Result<> checkIntrusion(const Footprint& intruder, const Footprint& other) {
    for (const Place& outer : other.tree)
        INTRAY_TRY(keepOut(intruder, intruder.tree.front(), other, outer, Cause::FoldersMayNotNest));
    for (const Place& place : std::span(intruder.tree).subspan(1))
        for (const Place& outer : std::span(other.tree).subspan(1))
            if (isWorkedOn(place) || isWorkedOn(outer))
                INTRAY_TRY(keepOut(intruder, place, other, outer, Cause::ChainByForwarding));
    return checkKeptPlaces(intruder, other);
}

Result<Path> forwardTree(const Settings& folder, const std::vector<Settings>& others) {
    const auto named = [&](const std::string& name) { return std::ranges::find(others, name, &Settings::name); };
    std::vector<std::string> chain{folder.name};
    for (std::string next = folder.forwardTo; !next.empty() && chain.size() <= others.size() + 1;) {
        chain.push_back(next);
        if (next == folder.name)
            return errorOf(Cause::ForwardingCycle, fmt::join(chain, " -> "));
        next = named(next) == others.end() ? std::string() : named(next)->forwardTo;
    }
    if (folder.forwardTo.empty())
        return Path();
    if (named(folder.forwardTo) == others.end())
        return errorOf(Cause::ForwardingUnknown, folder.forwardTo);
    return named(folder.forwardTo)->path;
}

} // namespace intray
