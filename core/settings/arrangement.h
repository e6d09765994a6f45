#pragma once

#include "base/mount_watch.h"
#include "settings/settings.h"

namespace intray {

/// The places that one watched folder takes on disk, with links followed.
struct Footprint {
    struct Place {
        std::string_view what; ///< "tree", "store", "backup", "settings file", or one of the five folders.
        Path path;
    };

    /// A mount that does not answer is waited for briefly and once, and what lies on it is taken as it is written.
    Footprint(FileSystem& fs, MountWatch& mounts, const Settings& settings, const Path& settingsFile);

    std::string name;
    std::vector<Place> tree; ///< The tree itself, then its five folders, which may be links to anywhere.
    std::vector<Place> kept; ///< The store, then all else that must stay out of reach of whoever drops files.
};

/// Refuses a folder whose own places lie inside each other.
Result<> checkFootprint(const Footprint& folder);
/// Refuses a folder that has a place inside one of another's. The fault is the intruder's alone.
Result<> checkIntrusion(const Footprint& intruder, const Footprint& other);
/// The tree that `forward_to` names, or empty. An unknown name and a cycle are refused.
Result<Path> forwardTree(const Settings& folder, const std::vector<Settings>& others);

} // namespace intray
