#include "ui/wizards/fate_list.h"

#include "base/text.h"

#include <unordered_set>

namespace intray::ui {
namespace {

Face faceOf(FileFate fate) {
    switch (fate) {
    case FileFate::Unrecoverable:
        return {FateList::tr("Not restorable"), "error", Tone::Bad};
    case FileFate::Beside:
        return {FateList::tr("Renamed"), "edit", Tone::Warning};
    case FileFate::Requeue:
        return {FateList::tr("Queued again"), "input", Tone::Input};
    case FileFate::Publish:
        return {FateList::tr("Published"), "output", Tone::Output};
    case FileFate::Restore:
        return {FateList::tr("Put back"), "restore", Tone::Accent};
    case FileFate::Skip:
        return {FateList::tr("Left alone"), "minus", Tone::Muted};
    }
    return {};
}

QString reasonFor(const PlannedFile& file) {
    switch (file.reason) {
    case FateReason::AsItWas:
        return FateList::tr("As it was then; it is not processed again");
    case FateReason::Lost:
        return FateList::tr("It was lost");
    case FateReason::WasWaiting:
        return FateList::tr("It was waiting, and will be processed");
    case FateReason::WasInStage:
        return FateList::tr("Its job was unfinished, so it goes back to Input");
    case FateReason::Returned:
        return FateList::tr("Its result was ready, so the job does not run again");
    case FateReason::NameTaken:
        return FateList::tr("Another file has its name, so it becomes %1").arg(displayText(file.to));
    case FateReason::AlreadyThere:
        return FateList::tr("It is there already");
    case FateReason::ChangedSince:
        return FateList::tr("It is there, and has changed since");
    case FateReason::EndedSince:
        return FateList::tr("Its job has ended since");
    case FateReason::StillQueued:
        return FateList::tr("Its job is still on its way");
    case FateReason::Collected:
        return FateList::tr("Someone has collected it since");
    case FateReason::Forwarded:
        return FateList::tr("It went on to the next watched folder");
    case FateReason::MovedOn:
        return FateList::tr("Its job was retried since");
    case FateReason::NotAFile:
        return FateList::tr("It is a pipe, a socket or a device");
    case FateReason::NotKept:
        return FateList::tr("Its content is not kept");
    case FateReason::Damaged:
        return FateList::tr("Its content is damaged");
    case FateReason::UnsafePath:
        return FateList::tr("Its path would lead out of the folder");
    case FateReason::WriteFailed:
        return Words::sentence(file.detail);
    case FateReason::OutOfReach:
        return FateList::tr("It needs the backup, which cannot be read now");
    case FateReason::InPart:
        return FateList::tr("Its folder cannot come back whole, so it goes to Failure");
    }
    return {};
}

/// A group for each fate, and a last one for the results that may have been collected already.
class RestoreFates final : public FateList {
public:
    RestoreFates(std::vector<PlannedFile> files, const std::vector<Path>& maybeCollected)
        : files_(std::move(files)), maybeCollected_(maybeCollected.begin(), maybeCollected.end()) {
        for (std::size_t fate = 0; fate < fileFateCount; ++fate)
            groups_.push_back({faceOf(static_cast<FileFate>(fate))});
        groups_.push_back({{FateList::tr("Back again"), "eye", Tone::Warning}});
        for (std::size_t file = 0; file < size(); ++file)
            ++groups_[group(file)].count;
    }
    std::size_t size() const override { return files_.size(); }
    Path path(std::size_t file) const override { return join(folderName(files_[file].folder), files_[file].path); }
    std::size_t group(std::size_t file) const override {
        return isBackAgain(files_[file]) ? fileFateCount : static_cast<std::size_t>(files_[file].fate);
    }
    QString reason(std::size_t file) const override {
        const PlannedFile& planned = files_[file];
        if (planned.fate == FileFate::Requeue && isInDoubt(planned))
            return FateList::tr("It will be processed, and may have been once already");
        return isBackAgain(planned) ? FateList::tr("Someone may have collected it already") : reasonFor(planned);
    }

private:
    bool isBackAgain(const PlannedFile& file) const {
        return file.folder == Folder::Output && (file.fate == FileFate::Restore || file.fate == FileFate::Publish) &&
               isInDoubt(file);
    }
    bool isInDoubt(const PlannedFile& file) const {
        return maybeCollected_.contains(file.to.empty() ? file.path : file.to);
    }

    std::vector<PlannedFile> files_;
    std::unordered_set<Path> maybeCollected_;
};

/// The originals that cannot be told apart, and then those with no trace.
class ReconcileFates final : public FateList {
public:
    explicit ReconcileFates(const ReconcileReport& report) {
        for (const Lookalikes& alike : report.ambiguous)
            paths_.insert(paths_.end(), alike.originals.begin(), alike.originals.end());
        groups_ = {{{FateList::tr("Yours to decide"), "help", Tone::Warning}, paths_.size()},
                   {{FateList::tr("Resubmitted"), "input", Tone::Input}, report.resubmit.size()}};
        paths_.insert(paths_.end(), report.resubmit.begin(), report.resubmit.end());
    }
    std::size_t size() const override { return paths_.size(); }
    Path path(std::size_t file) const override { return paths_[file]; }
    std::size_t group(std::size_t file) const override { return file < groups_.front().count ? 0 : 1; }
    QString reason(std::size_t file) const override {
        return group(file) == 0 ? FateList::tr("Another original would have a result of the same name")
                                : FateList::tr("None of the five folders has a trace of it");
    }

private:
    std::vector<Path> paths_;
};

} // namespace

FateList::Ptr FateList::of(std::vector<PlannedFile> files, const std::vector<Path>& maybeCollected) {
    return std::make_shared<RestoreFates>(std::move(files), maybeCollected);
}

FateList::Ptr FateList::of(const ReconcileReport& report) {
    return std::make_shared<ReconcileFates>(report);
}

} // namespace intray::ui
