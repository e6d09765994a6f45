#include "process/result_watch.h"

#include "base/files.h"
#include "base/hash.h"
#include "process/child.h"

namespace intray {

ResultWatch::Look ResultWatch::look() {
    Look look;
    std::uint64_t seen = 0;
    bool inDoubt = false;
    const auto walked = walk(fs_, directory_, [&](const Path& relative, const Stat& stat) {
        const bool isFile = stat.kind == FileKind::File;
        look.empty = relative.empty();
        // Not times, which a share may go on changing after a file is closed.
        seen += checksum(relative, isFile ? stat.size : 0);
        const Writers writers = isFile && !look.beingWritten ? writersOf(join(directory_, relative)) : Writers::None;
        look.beingWritten = look.beingWritten || writers == Writers::Some;
        inDoubt = inDoubt || writers == Writers::Unknown;
        return Result<>();
    });
    if (const auto before = std::exchange(lastSeen_, seen); before && *before != seen)
        look.beingWritten = true;
    if (!look.beingWritten && (inDoubt || !walked))
        if (const auto parent = fs_.resolve(Path(parentOf(directory_))))
            look.beingWritten = hasWriterBelow(join(*parent, nameOf(directory_)));
    return look;
}

Writers ResultWatch::writersOf(const Path& file) const {
    const auto opened = fs_.open(file, Open::Read);
    const Writers writers = opened ? (*opened)->writers() : Writers::Unknown;
    if (writers != Writers::Some)
        return writers;
    // A share refuses a lease for reasons of its own too.
    const auto volume = fs_.volume(file);
    return volume && !volume->remote ? Writers::Some : Writers::Unknown;
}

} // namespace intray
