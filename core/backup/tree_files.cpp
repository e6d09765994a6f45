#include "backup/tree_files.h"

#include "store/tree.h"

#include "base/errors.h"

namespace intray {
namespace {

/// The rest of the path of something in a dropped folder, with its slash.
std::string_view belowSource(const Entry& entry) {
    const std::string_view path = entry.path;
    return path.substr(entry.id.listed ? path.size() : std::min(path.find('/'), path.size()));
}

bool delivers(const Delivery& delivery, const Entry& entry) {
    return delivery.entry.folder == entry.id.folder && isWithin(entry.path, delivery.path);
}

} // namespace

bool isCurrent(const History& history, const Entry& entry) {
    if (isLoose(entry)) {
        const auto there = history.findLoose(entry.id.folder, entry.path);
        return there && *there && (*there)->file == entry.file;
    }
    if (isResting(entry.id.folder)) {
        const auto there = history.find(entry.id.folder, entry.path);
        return there && *there && (*there)->id == entry.id;
    }
    const auto job = history.jobs().find(entry.job);
    return job && !hasEnded(job->phase);
}

bool wasUnreadable(const Entry& entry) {
    const FileState& file = entry.file;
    if (file.kind == FileKind::Directory)
        return file.keeping == Keeping::Unreadable && (isLoose(entry) || !isResting(entry.id.folder));
    return file.kind == FileKind::File && file.size > 0 && !file.hash;
}

Path TreeFiles::pathOf(Folder folder, std::string_view relative) const {
    return join(folderPath(tree_, folder), relative);
}

Result<> TreeFiles::checkPresent() const {
    if (readMarker(fs_, tree_).is(ErrorKind::NotFound))
        return errorOf(Cause::MarkerMissing, tree_, markerName);
    return {};
}

std::vector<Path> TreeFiles::workPlacesOf(const Entry& entry, const Job& job) const {
    std::vector<Path> places;
    const auto addHidden = [&](const Delivery& delivery) {
        if (!delivery.hidden.empty() && delivers(delivery, entry))
            places.push_back(delivery.hidden + entry.path.substr(delivery.path.size()));
    };
    if (hasEnded(job.phase))
        return places;
    if (!isResting(entry.id.folder)) {
        // Only a source that came back to `input` can lie there under another name than its job's.
        const bool cameBack = job.trail.size() > 1 && job.trail.back().folder == Folder::Input;
        const auto stay = cameBack ? history_.entry(job.trail.back()) : Entry{.path = job.name};
        if (stay)
            places.push_back(pathOf(Folder::Input, stay->path).append(belowSource(entry)));
        places.push_back(pathOf(Folder::Stage, job.name).append(belowSource(entry)));
        return places;
    }
    for (const Delivery& result : job.results)
        addHidden(result);
    if (job.note)
        addHidden(*job.note);
    if (job.source && delivers(*job.source, entry)) {
        places.push_back(pathOf(Folder::Stage, job.name) + entry.path.substr(job.source->path.size()));
        addHidden(*job.source);
    }
    return places;
}

Path TreeFiles::inHand(const Entry& entry, const Job& job) const {
    for (const Path& place : workPlacesOf(entry, job))
        if (const auto stat = fs_.stat(place); stat && stat->kind == entry.file.kind)
            return place;
    return {};
}

std::vector<Path> TreeFiles::placesOf(const Entry& entry) const {
    const auto job = history_.jobs().find(entry.job);
    std::vector<Path> places = job ? workPlacesOf(entry, *job) : std::vector<Path>();
    places.push_back(pathOf(entry.id.folder, entry.path));
    if (job && job->source && !isResting(entry.id.folder))
        places.push_back(pathOf(job->source->entry.folder, job->source->path).append(belowSource(entry)));
    return places;
}

bool TreeFiles::has(const Entry& entry) const {
    return entry.file.hash && std::ranges::any_of(placesOf(entry), [&](const Path& place) {
               const auto stat = fs_.stat(place);
               return stat && stat->kind == FileKind::File && stat->size == entry.file.size;
           });
}

Result<> TreeFiles::read(const Entry& entry, const Sink& sink, const std::stop_token& stop) const {
    std::vector<Path> tried;
    for (std::vector<Path> places; (places = placesOf(entry)) != tried; tried = std::move(places)) {
        for (const Path& place : places) {
            const auto stat = fs_.stat(place);
            if (!stat || stat->kind != FileKind::File || stat->size != entry.file.size)
                continue;
            std::uint64_t offset = 0;
            const auto take = [&](const Hash& blob, std::string_view bytes) {
                return sink(blob, std::exchange(offset, offset + bytes.size()), bytes);
            };
            const auto file = fs_.open(place, Open::Read);
            const auto hash = file ? digestFile(**file, entry.file.size, take, stop) : file.error();
            if (hash && *hash == entry.file.hash)
                return {};
            if (!hash && !hash.is(ErrorKind::NotFound) && !hash.is(ErrorKind::Busy))
                return hash.error();
        }
    }
    return errorOf(Cause::FileNoLongerAsItWas, pathOf(entry.id.folder, entry.path));
}

} // namespace intray
