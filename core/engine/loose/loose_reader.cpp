#include "engine/loose/loose_reader.h"

#include "engine/tree/capture.h"
#include "store/file_access.h"
#include "store/file_content.h"

namespace intray {

using Kind = LooseRoot::Kind;

Result<Snapshot> LooseReader::outlineOf(const Place& place, const LooseRoot& root) const {
    const Path path = tree_.path(place.first, place.second);
    if (root.kind == Kind::Changed)
        if (const auto stat = env_.fs.stat(path); stat && stat->kind == FileKind::Directory)
            return Snapshot{stateOf(*stat)};
    return outline(env_.fs, path);
}

Result<std::optional<Snapshot>> LooseReader::read(const Place& place, const LooseRoot& root, Snapshot snapshot,
                                                  const std::stop_token& stop) {
    const History& history = env_.store.history();
    INTRAY_TRY(tryEach(snapshot, [&](const Path& relative, FileState& file) -> Result<> {
        INTRAY_LET(const auto known, history.findLoose(place.first, join(place.second, relative)));
        if (known && known->file.hash && looksAlike(known->file, file) && known->file.changed == file.changed) {
            file.hash = known->file.hash;
            file.keeping = known->file.keeping;
        } else if (file.kind == FileKind::File && !reading_.exchange(true)) {
            env_.askForTurn();
        }
        return {};
    }));
    const CaptureOptions options{
        .mindLeases = root.kind == Kind::Ready && !tree_.remote(), .writeSeen = root.writeSeen, .stop = stop};
    INTRAY_TRY(readOutline(env_, tree_.path(place.first, place.second), snapshot, options));
    INTRAY_LET(const auto entry,
               root.kind == Kind::Changed ? history.find(place.first, place.second) : std::optional<Entry>());
    if (entry && looksAlike(entry->file, snapshot.file) && sameBytes(entry->file, snapshot.file) &&
        keepsAccess(entry->file, snapshot.file))
        return std::optional<Snapshot>();
    return std::optional(std::move(snapshot));
}

LooseReview LooseReader::review(const LooseRoots& roots, Millis quietTime, const std::stop_token& stop) {
    LooseReview review;
    std::erase_if(looks_, [&](const auto& look) { return !roots.contains(look.first); });
    for (const auto& [place, root] : roots) {
        if (root.kind == Kind::Arriving || stop.stop_requested())
            continue;
        const Millis now = env_.clock.steady();
        auto found = outlineOf(place, root);
        review.took += env_.clock.steady() - now;
        if (!found && !found.is(ErrorKind::NotFound))
            continue;
        const auto stamp = found ? std::optional(stampOf(*found)) : std::nullopt;
        const auto [at, fresh] = looks_.try_emplace(place);
        Look& look = at->second;
        if (fresh || look.root != root || look.stamp != stamp)
            look = {root, stamp, now};
        if (look.reported || (root.kind == Kind::Ready && stamp != root.stamp))
            continue;
        if (root.kind != Kind::Ready && now < look.since + quietTime) {
            review.nextAt = std::min(review.nextAt, look.since + quietTime);
            continue;
        }
        auto snapshot = found ? read(place, root, *std::move(found), stop) : std::optional<Snapshot>();
        look.reported = static_cast<bool>(snapshot);
        if (snapshot)
            review.changes.push_back({place, root, *std::move(snapshot)});
    }
    reading_ = false;
    return review;
}

} // namespace intray
