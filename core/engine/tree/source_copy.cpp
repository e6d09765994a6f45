#include "engine/tree/source_copy.h"

#include "base/files.h"
#include "base/fitting_name.h"
#include "store/file_access.h"

#include <ranges>
#include <unordered_map>

namespace intray {
namespace {

Result<Snapshot> copyAll(FileSystem& fs, const Path& from, const Path& to, const Snapshot& source,
                         const std::stop_token& stop) {
    const Path scratch(parentOf(to));
    std::unordered_map<Path, Path> fitted; // By the path in the source.
    std::vector<std::pair<Path, FileState>> made;
    std::uint64_t copied = 0;
    INTRAY_TRY(walk(fs, from, [&](const Path& relative, const Stat& stat) {
        Path& place = fitted[relative];
        if (!relative.empty()) {
            const Path wanted = join(fitted.at(Path(parentOf(relative))), nameThatFits(fs, scratch, nameOf(relative)));
            for (std::size_t twin = 0; fs.stat(join(to, place = twinOf(wanted, twin)));)
                ++twin;
        }
        made.emplace_back(join(to, place), stateOf(stat)).second.attributes = fs.attributes(join(from, relative));
        return copyOne(fs, join(from, relative), join(to, place), stat, {stop}, copied);
    }));
    for (auto& [path, file] : made | std::views::reverse) {
        file.mode |= file.kind == FileKind::Directory ? 0700 : 0;
        (void)fs.setModified(path, file.modified);
        applyAccess(fs, path, file);
    }

    std::unordered_map<Path, const FileState*> originals;
    source.each([&](const Path& relative, const FileState& file) {
        if (const auto place = fitted.find(relative); place != fitted.end())
            originals[place->second] = &file;
    });
    INTRAY_LET(Snapshot copy, outline(fs, to));
    INTRAY_TRY(tryEach(copy, [&](const Path& relative, FileState& file) {
        const FileState* original = originals[relative];
        file.hash = original != nullptr ? original->hash : std::nullopt;
        file.keeping = original != nullptr ? original->keeping : Keeping::Unreadable;
        file.attributes = fs.attributes(join(to, relative));
        return Result<>();
    }));
    return copy;
}

} // namespace

Result<Snapshot> copySource(FileSystem& fs, const Path& from, const Path& to, const Snapshot& source,
                            const std::stop_token& stop) {
    auto copy = copyAll(fs, from, to, source, stop);
    if (!copy)
        (void)removeTree(fs, to);
    return copy;
}

} // namespace intray
