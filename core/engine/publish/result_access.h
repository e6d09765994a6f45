#pragma once

#include "engine/attempt/attempt.h"

#include <unordered_map>

namespace intray {

/// Makes a hidden result or note like a file that was made in its directory, with that directory's group and default
/// access list, but lets nobody read it who cannot read its source. It remembers directories, so it is for one tick.
class ResultAccess {
public:
    explicit ResultAccess(FileSystem& fs) : fs_(fs) {}

    /// Brings the snapshot up to date too. In a copy of the source, each file answers to its own original.
    Result<> apply(HiddenFile& made, const Path& directory, const Snapshot& source, bool isCopy);

private:
    struct Inheritance {
        std::optional<std::uint32_t> group;
        Attributes attributes; ///< Empty unless it has a default list.
    };

    const Inheritance& inheritanceOf(const Path& directory);
    std::uint32_t askedMode(const FileState& file);
    Result<> applyTo(const Path& path, FileState& file, const Inheritance& inherits,
                     std::span<const FileState* const> privates);

    FileSystem& fs_;
    std::optional<std::uint32_t> umask_;
    std::unordered_map<Path, Inheritance> directories_;
};

} // namespace intray
