#include "engine/attempt/staged_source.h"

#include "base/files.h"
#include "engine/tree/capture.h"
#include "engine/tree/source_copy.h"
#include "store/file_content.h"

#include <map>

namespace intray {
namespace {

bool lacksCopy(const Result<bool>& putBack) {
    return putBack.is(ErrorKind::NotFound) || putBack.is(ErrorKind::Damaged);
}

} // namespace

Result<> StagedSource::read(const std::stop_token& stop) {
    INTRAY_LET(reread_,
               capture(env_, path_, {.largestStored = spec_.policy->largestStored(), .pins = &pins_, .stop = stop}));
    return {};
}

bool StagedSource::mustReread(const Snapshot& found) const {
    const Stamp stamp = stampOf(found);
    const bool looksAsNoted = stamp.looks == spec_.stamp.looks && stamp.inodes == spec_.stamp.inodes &&
                              (found.members.empty() || stamp.changes == spec_.stamp.changes);
    // Reading it checks the store's copy too, and stores it again if that is damaged.
    const Policy& policy = *spec_.policy;
    const bool reliesOnStore = isStored(spec_.source) && (policy.processor->isExternal() ||
                                                          !policy.keepsSource(false) || !policy.keepsSource(true));
    return !looksAsNoted || spec_.mustReread || reliesOnStore || !isPlain(spec_.source);
}

Result<bool> StagedSource::checkBefore(const std::stop_token& stop) {
    auto found = outline(env_.fs, path_);
    if (found.is(ErrorKind::NotFound)) {
        const auto back = repair_.putBack(path_);
        if (lacksCopy(back))
            return false;
        INTRAY_TRY(back);
        found = outline(env_.fs, path_);
    }
    INTRAY_TRY(found);
    // Only the bytes tell whether it is still what was noted, since inode numbers and dates may move by themselves.
    if (mustReread(*found)) {
        INTRAY_TRY(read(stop));
        if (stampOf(*found).looks == spec_.stamp.looks && !isAsNoted()) {
            INTRAY_LET(const bool mended, repair_.mend(path_, Repair::Suspicion::Any));
            if (mended)
                INTRAY_TRY(read(stop));
        }
    }
    const Snapshot& given = reread_ ? *reread_ : *found;
    stampBefore_ = stampOf(given);
    changedBefore_ = given.changed;
    return true;
}

Result<StagedSource::Found> StagedSource::checkAfter(const std::stop_token& stop) {
    const auto after = outline(env_.fs, path_);
    if (after && after->changed == changedBefore_ && stampOf(*after) == stampBefore_)
        return Found::Intact;
    const auto back = repair_.putBack(path_);
    if (lacksCopy(back))
        return Found::Lost;
    INTRAY_TRY(back);
    const Snapshot before = snapshot();
    const auto done = read(stop);
    if (done.is(ErrorKind::Busy))
        return Found::Grown;
    INTRAY_TRY(done);
    if (sameContent(before, snapshot()))
        return *back ? Found::WasPutBack : Found::Intact;
    return hasOnlyGrown(before, stop) ? Found::Grown : Found::Changed;
}

bool StagedSource::hasOnlyGrown(const Snapshot& before, const std::stop_token& stop) const {
    const auto continues = [&](const Path& relative, const FileState& was, const FileState& is) {
        if (was.kind != is.kind || was.hash == is.hash)
            return was.kind == is.kind;
        const auto file = env_.fs.open(join(path_, relative), Open::Read);
        if (!file || was.inode != is.inode)
            return false;
        const auto front = digestFile(**file, was.size, {}, stop);
        return front && *front == was.hash;
    };
    return continues({}, before.file, snapshot().file) &&
           std::ranges::equal(before.members, snapshot().members, [&](const Member& was, const Member& is) {
               return was.path == is.path && continues(was.path, was.file, is.file);
           });
}

Path StagedSource::copyPath() const {
    return join(join(tree_.work(), spec_.hiddenName + "-input"), nameOf(spec_.name));
}

Result<Path> StagedSource::lendCopy(const std::stop_token& stop) {
    const Path copy = copyPath();
    const Path directory(parentOf(copy));
    const auto made = env_.fs.makeDirectory(directory, 0700);
    auto lent = made ? copySource(env_.fs, path_, copy, snapshot(), stop) : made.error();
    if (!lent)
        (void)removeTree(env_.fs, directory);
    INTRAY_LET(lent_, std::move(lent));
    return copy;
}

bool StagedSource::takeCopyBack(const std::stop_token& stop) {
    const Path copy = copyPath();
    const bool edited = wasEdited(copy, stop);
    (void)removeTree(env_.fs, Path(parentOf(copy)));
    return edited;
}

bool StagedSource::wasEdited(const Path& copy, const std::stop_token& stop) const {
    if (const auto left = outline(env_.fs, copy); !left || stampOf(*left) == stampOf(*lent_))
        return false;
    std::map<Path, std::optional<Hash>> hashes;
    lent_->each([&](const Path& relative, const FileState& file) { hashes.emplace(relative, file.hash); });
    const auto left = capture(env_, copy, {.stop = stop});
    return left && left->any([&](const Path& relative, const FileState& file) {
        return !hashes.contains(relative) || hashes.at(relative) != file.hash;
    });
}

} // namespace intray
