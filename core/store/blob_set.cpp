#include "store/blob_set.h"

#include "store/file_content.h"

namespace intray {

void BlobSet::add(const FileState& file) {
    for (const Contents* contents : lists_) {
        const auto blobs = blobsOf(*contents, file);
        if (blobs) {
            std::ranges::transform(*blobs, std::back_inserter(starts_), HashHasher());
            return;
        }
        if (!blobs.is(ErrorKind::NotFound) && !blobs.is(ErrorKind::Damaged))
            listed_ = blobs.error();
    }
}

History::EntryVisitor BlobSet::adder() {
    return [this](const Entry& entry) {
        add(entry.file);
        return true;
    };
}

Result<> BlobSet::addLost(const History& history) {
    INTRAY_LET(const auto losses, history.openLosses());
    for (const Loss& loss : losses)
        INTRAY_TRY(history.visitLost(loss, adder()));
    return {};
}

Result<> BlobSet::addSince(const History& history, Tick first) {
    INTRAY_LET(const TickSummary latest, history.latest());
    for (const Folder folder : allFolders)
        INTRAY_TRY(history.visitSpan(folder, first, latest.tick, adder()));
    return history.visitLoose(adder());
}

Result<Contents::Keep> BlobSet::keep() && {
    INTRAY_TRY(listed_);
    std::ranges::sort(starts_);
    return Contents::Keep([starts = std::move(starts_)](const Hash& hash) {
        return std::ranges::binary_search(starts, HashHasher()(hash));
    });
}

} // namespace intray
