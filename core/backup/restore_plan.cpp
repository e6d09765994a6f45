#include "backup/restore_plan.h"

#include "base/fitting_name.h"
#include "store/file_content.h"
#include "store/tree.h"

#include <cerrno>
#include <map>
#include <unordered_map>

namespace intray {
namespace {

bool isSource(const RestoreItem& item) {
    return !isResting(item.entry.id.folder);
}

/// Outside a dropped folder, such a file is no job.
bool isIgnored(const RestoreItem& item) {
    return isLoose(item.entry) && !item.entry.id.listed;
}

bool isSafe(const Path& path) {
    return isPlainRelative(path) && !path.starts_with(ownPrefix);
}

void skip(RestoreItem& item, FateReason reason) {
    item.fate = FileFate::Skip;
    item.reason = reason;
}

class Planner {
public:
    Planner(std::vector<RestoreItem>& items, const RestoreRules& rules, RestoreFacts& facts)
        : items_(items), rules_(rules), facts_(facts) {}

    void run() {
        for (RestoreItem& item : items_) {
            addWithParents(owned_[indexOf(item.folder())], item.entry.path);
            if (isSource(item) && item.entry.id.listed && item.isDirectory())
                members_.try_emplace(keyOf(item.entry, item.entry.path));
        }
        std::vector<RestoreItem*> heads;
        for (RestoreItem& item : items_) {
            const auto members = isSource(item) && !item.entry.id.listed ? folderAround(item.entry) : members_.end();
            (members != members_.end() ? members->second : heads).push_back(&item);
        }
        for (RestoreItem* item : heads)
            isSource(*item) && !isIgnored(*item) ? planSource(*item) : planResting(*item);
    }

private:
    /// A dropped folder is known by its job, or while it has none by its tick and path.
    using FolderKey = std::tuple<Folder, JobId, Tick, std::string_view>;
    using Members = std::map<FolderKey, std::vector<RestoreItem*>>;

    static FolderKey keyOf(const Entry& entry, std::string_view top) {
        if (entry.job != 0)
            return {entry.id.folder, entry.job, 0, {}};
        return {entry.id.folder, 0, isLoose(entry) ? UINT64_MAX : entry.id.born, top};
    }

    Members::iterator folderAround(const Entry& entry) {
        std::string_view top = entry.path;
        do {
            top = parentOf(top);
            if (const auto found = members_.find(keyOf(entry, top)); found != members_.end())
                return found;
        } while (top.size() > 1 && entry.job == 0);
        return members_.end();
    }

    bool isKept(const RestoreItem& item) { return item.fate != FileFate::Unrecoverable && facts_.isKept(item.entry); }

    bool isOutOfReach(const RestoreItem& item) {
        return item.fate != FileFate::Unrecoverable && item.entry.file.hash && !facts_.isKept(item.entry) &&
               !facts_.whyOutOfReach().empty();
    }

    void lose(RestoreItem& item) {
        if (isOutOfReach(item))
            item.giveUp(FateReason::OutOfReach, facts_.whyOutOfReach());
        else if (item.fate != FileFate::Unrecoverable)
            item.giveUp(FateReason::NotKept);
    }

    /// What will be at a path: the plan's own item, or else what is there.
    std::optional<FileKind> kindAt(Folder folder, const Path& path) {
        if (parents_[indexOf(folder)].contains(path))
            return FileKind::Directory;
        const auto& claimed = claimed_[indexOf(folder)];
        const auto claim = claimed.find(path);
        return claim != claimed.end() ? claim->second->entry.file.kind : facts_.kindAt(folder, path);
    }

    bool canReach(Folder folder, const Path& path) {
        if (!isSafe(path))
            return false;
        for (std::size_t slash = path.find('/'); slash != Path::npos; slash = path.find('/', slash + 1))
            if (kindAt(folder, path.substr(0, slash)).value_or(FileKind::Directory) != FileKind::Directory)
                return false;
        return true;
    }

    bool isThere(const RestoreItem& item, const Path& path) {
        const auto& claimed = claimed_[indexOf(item.folder())];
        if (const auto claim = claimed.find(path); claim != claimed.end())
            return item.extra && sameBytes(claim->second->entry.file, item.entry.file);
        return !parents_[indexOf(item.folder())].contains(path) && facts_.holds(item.folder(), path, item.entry.file);
    }

    void claim(RestoreItem& item, const Path& path) {
        item.to = path == item.entry.path ? Path() : path;
        if (!item.write && item.extra)
            return;
        claimed_[indexOf(item.folder())].try_emplace(item.path(), &item);
        addWithParents(parents_[indexOf(item.folder())], parentOf(item.path()));
    }

    void write(RestoreItem& item, const Path& path, FileFate fate, FateReason reason) {
        if (item.entry.file.kind == FileKind::Special)
            return skip(item, FateReason::NotAFile);
        if (!isKept(item))
            return lose(item);
        item.fate = fate;
        item.reason = reason;
        item.write = true;
        claim(item, path);
    }

    /// The first twin of a name, from the name itself, that is free or that `matches`; and whether it matches.
    std::pair<Path, bool> findPlace(const RestoreItem& item, const Path& name,
                                    const std::function<bool(const Path&)>& matches) {
        const std::size_t folder = indexOf(item.folder());
        for (std::size_t twin = 0;; twin = ++lastTwin_[folder][name]) {
            const Path path = twinOf(name, twin);
            const bool taken = kindAt(item.folder(), path).has_value();
            const bool anothers = path != item.entry.path && twin > 0 && owned_[folder].contains(path);
            if (taken ? (item.extra || !anothers) && matches(path) : !anothers)
                return {path, taken};
        }
    }

    std::optional<FateReason> whyNotQueued(const RestoreItem& item) const {
        const bool ended = item.phase >= Phase::Returned && item.phase != Phase::Withdrawn;
        if (ended && (rules_.inPlace || rules_.newest))
            return FateReason::EndedSince;
        if (rules_.inPlace && item.inHand)
            return FateReason::StillQueued;
        if (rules_.historyBehind && !rules_.wiped && !item.extra)
            return FateReason::EndedSince;
        return {};
    }

    /// A dropped folder is one job, so it is never mixed with another of its name.
    void planSource(RestoreItem& head) {
        const Path name = head.droppedAs.empty() ? head.entry.path : head.droppedAs;
        std::vector<RestoreItem*> whole{&head};
        bool strays = false;
        if (const auto found = members_.find(keyOf(head.entry, head.entry.path)); found != members_.end()) {
            const std::vector<RestoreItem*> members = std::exchange(found->second, {});
            for (RestoreItem* member : members)
                if (isSafe(member->entry.path) && isWithin(member->entry.path, head.entry.path))
                    whole.push_back(member);
                else
                    member->giveUp(FateReason::UnsafePath);
            strays = whole.size() <= members.size();
        }
        const auto placeOf = [&](const RestoreItem& item, const Path& top) {
            return top + item.entry.path.substr(head.entry.path.size());
        };
        const auto each = [&](const auto& act) {
            std::ranges::for_each(whole, [&](RestoreItem* item) { act(*item); });
        };

        const auto liesAt = [&](const Path& top) {
            return std::ranges::all_of(whole, [&](const RestoreItem* item) {
                const Path place = placeOf(*item, top);
                return canReach(head.folder(), place) && (isThere(*item, place) || (item != &head && !isKept(*item)));
            });
        };

        if (const auto reason = whyNotQueued(head))
            return each([&](RestoreItem& item) { skip(item, *reason); });
        if (!canReach(Folder::Input, name))
            return each([](RestoreItem& item) { item.giveUp(FateReason::UnsafePath); });
        if (!head.entry.id.listed && head.isDirectory())
            return planDirectory(head);
        if (isLoose(head.entry) && rules_.inPlace && !rules_.wiped && kindAt(Folder::Input, name) && !liesAt(name))
            return each([](RestoreItem& item) { skip(item, FateReason::ChangedSince); });
        auto [top, there] = findPlace(head, name, liesAt);
        const auto lacks = [&](const RestoreItem* item) {
            return item->entry.file.kind != FileKind::Special && !isKept(*item);
        };
        const bool lacking = !there && std::ranges::any_of(whole, lacks);
        if (lacking && std::ranges::any_of(whole, [&](const RestoreItem* item) { return isOutOfReach(*item); }))
            return each([&](RestoreItem& item) { item.giveUp(FateReason::OutOfReach, facts_.whyOutOfReach()); });
        if (lacking && lacks(&head))
            return each([&](RestoreItem& item) { lose(item); });
        if (lacking || (!there && strays)) {
            each([](RestoreItem& item) { item.inPart = true; });
            std::tie(top, there) = findPlace(head, Path(nameOf(name)), liesAt);
        }
        const FateReason was = head.entry.id.folder == Folder::Stage ? FateReason::WasInStage : FateReason::WasWaiting;
        each([&, top = top, there = there](RestoreItem& item) {
            const Path place = placeOf(item, top);
            if (!canReach(item.folder(), place) || (!there && kindAt(item.folder(), place)))
                return item.giveUp(FateReason::UnsafePath);
            if (there && &item != &head && !isThere(item, place))
                return lose(item);
            if (!there && item.inPart)
                return write(item, place, FileFate::Restore, FateReason::InPart);
            if (!there)
                return write(item, place, FileFate::Requeue, item.lost ? FateReason::Lost : was);
            claim(item, place);
            skip(item, FateReason::AlreadyThere);
        });
    }

    void planDirectory(RestoreItem& item) {
        const auto kind = kindAt(item.folder(), item.entry.path);
        if (kind && kind != FileKind::Directory)
            return item.giveUp(FateReason::UnsafePath);
        // An interrupted restore leaves directories that have yet to get their permissions and times.
        const bool unsettled =
            (rules_.wiped || !rules_.inPlace) && !claimed_[indexOf(item.folder())].contains(item.entry.path);
        if (kind && !unsettled)
            return skip(item, FateReason::AlreadyThere);
        write(item, item.entry.path, FileFate::Restore, FateReason::AsItWas);
    }

    /// Why something that the tree no longer has should stay away.
    std::optional<FateReason> whyGone(const RestoreItem& item) const {
        const Entry& entry = item.entry;
        if (!rules_.inPlace || item.lost)
            return {};
        if (entry.id.folder == Folder::Output && !rules_.collected && entry.fate != Fate::Discarded &&
            (entry.died != 0 || !rules_.wiped))
            return FateReason::Collected;
        if (entry.fate == Fate::Moved || (entry.fate == Fate::Discarded && entry.id.folder == Folder::Failure))
            return FateReason::MovedOn;
        return {};
    }

    void planResting(RestoreItem& item) {
        const Entry& entry = item.entry;
        const bool returned = item.phase == Phase::Returned;
        if (item.forwarded)
            return skip(item, FateReason::Forwarded);
        if (rules_.inPlace && item.inHand) {
            item.fate = FileFate::Publish;
            item.reason = FateReason::Returned;
            return;
        }
        if (!canReach(item.folder(), entry.path))
            return item.giveUp(FateReason::UnsafePath);
        const bool taken = kindAt(item.folder(), entry.path).has_value();
        if (taken && !item.isDirectory() && isThere(item, entry.path)) {
            claim(item, entry.path);
            return skip(item, FateReason::AlreadyThere);
        }
        const bool edited = entry.fate == Fate::Replaced || entry.fate == Fate::Here;
        if (taken && !item.isDirectory() && rules_.inPlace && edited)
            return skip(item, FateReason::ChangedSince);
        if (const auto reason = whyGone(item))
            return skip(item, *reason);
        if (item.isDirectory())
            return planDirectory(item);
        if (!taken && returned)
            return write(item, entry.path, FileFate::Publish, FateReason::Returned);
        if (!taken)
            return write(item, entry.path, FileFate::Restore, item.lost ? FateReason::Lost : FateReason::AsItWas);
        const auto [twin, there] = findPlace(item, entry.path, [&](const Path& path) { return isThere(item, path); });
        if (!there)
            return write(item, twin, FileFate::Beside, FateReason::NameTaken);
        claim(item, twin);
        skip(item, FateReason::AlreadyThere);
    }

    std::vector<RestoreItem>& items_;
    const RestoreRules& rules_;
    RestoreFacts& facts_;
    Members members_;                                       ///< Of each dropped folder.
    PerFolder<std::unordered_set<std::string_view>> owned_; ///< No twin takes an item's own name.
    PerFolder<std::unordered_map<std::string_view, const RestoreItem*>> claimed_;
    PerFolder<std::unordered_set<std::string_view>> parents_; ///< Of what is claimed.
    PerFolder<std::unordered_map<Path, std::size_t>> lastTwin_;
};

} // namespace

void RestoreItem::giveUp(FateReason why, Message cause) {
    fate = FileFate::Unrecoverable;
    reason = why;
    detail = std::move(cause);
    write = false;
}

bool RestoreItem::isOwed() const {
    const bool refused = errorNumber == EEXIST || isRefusal(errorNumber);
    return fate == FileFate::Unrecoverable &&
           (reason == FateReason::OutOfReach || (reason == FateReason::WriteFailed && !refused));
}

void addWithParents(std::unordered_set<std::string_view>& paths, std::string_view path) {
    while (!path.empty() && paths.insert(path).second)
        path = parentOf(path);
}

bool precedes(std::string_view a, std::string_view b) {
    const auto [inA, inB] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    if (inA == a.end() || inB == b.end())
        return inB != b.end();
    return *inB != '/' && (*inA == '/' || static_cast<unsigned char>(*inA) < static_cast<unsigned char>(*inB));
}

void planRestore(std::vector<RestoreItem>& items, const RestoreRules& rules, RestoreFacts& facts) {
    std::erase_if(items, [&](const RestoreItem& item) {
        const bool holdsWork =
            item.entry.id.folder == Folder::Stage && item.entry.job == 0 && item.isDirectory() && !isLoose(item.entry);
        return holdsWork || (rules.unfinishedOnly && !isSource(item) && item.phase != Phase::Returned);
    });
    // Where two want one name, the moment's own file has it, and else the newer.
    std::ranges::sort(items, [](const RestoreItem& a, const RestoreItem& b) {
        if (a.entry.id.folder != b.entry.id.folder || a.entry.path == b.entry.path)
            return std::tuple(a.entry.id.folder, a.extra, b.entry.id.born, isLoose(b.entry)) <
                   std::tuple(b.entry.id.folder, b.extra, a.entry.id.born, isLoose(a.entry));
        return precedes(a.entry.path, b.entry.path);
    });
    Planner(items, rules, facts).run();
}

} // namespace intray
