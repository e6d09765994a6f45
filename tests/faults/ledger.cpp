#include "tests/faults/ledger.h"

#include "base/files.h"
#include "store/tree.h"
#include "tests/faults/scripted_processor.h"

#include <fmt/format.h>

namespace intray::test {
namespace {

using enum Findings::Kind;

constexpr std::string_view sourceMark = "source #";
constexpr Millis longestGap = 7 * oneDay;

bool isSource(std::string_view bytes) {
    return bytes.starts_with(sourceMark);
}

/// "first source #3".
std::string labelOf(const std::string& bytes) {
    return bytes.substr(0, std::min<std::size_t>(bytes.find(';'), 40));
}

std::vector<Job> unfinishedJobsOf(const Store& store) {
    auto jobs = store.history().jobs().unfinished();
    return jobs ? *std::move(jobs) : std::vector<Job>();
}

int countIn(const auto& census, const std::string& bytes) {
    const auto found = census.find(bytes);
    return found == census.end() ? 0 : found->second;
}

} // namespace

bool isNote(std::string_view bytes) {
    return bytes.find(sourceMark) == std::string_view::npos && bytes.find(".\n\n") != std::string_view::npos;
}

std::string Ledger::newSource(std::size_t size) {
    std::string bytes = fmt::format("{}{};", sourceMark, ++sources_);
    bytes += seededBytes(size - bytes.size(), sources_);
    accounts_[bytes].since = witnessed();
    return bytes;
}

Ledger::Account& Ledger::sourceOf(const std::string& bytes) {
    return accounts_[bytes.substr(std::min(bytes.find(sourceMark), bytes.size()))];
}

void Ledger::given(const Files& source) {
    for (const auto& [path, bytes] : source)
        ++accounts_[bytes].allowed;
}

void Ledger::processed(const Files& source) {
    constexpr int mostAttempts = 3;
    for (const auto& [path, bytes] : source)
        if (Account& account = accounts_[bytes]; ++account.runs > mostAttempts * (account.allowed + disturbances_))
            findings_.add(Other, labelOf(bytes) + " is processed again and again");
}

void Ledger::restarted(Millis stoppedAt, bool clockWasWrong) {
    const Millis gap = clock_.steady() - stoppedAt;
    credit_ += (clockWasWrong ? longestGap : std::min(gap, longestGap)) - gap;
    disturbed();
}

void Ledger::damaged(const std::string& bytes) {
    Account& account = accounts_[bytes];
    account.copiesWhenDamaged = account.owed;
    const Files staged = visibleFiles(fs_, folderPath(settings_.path, Folder::Stage));
    account.checkedBeforeDamage = static_cast<int>(std::ranges::count(staged, bytes, &Files::value_type::second));
}

bool Ledger::mayBeDamaged(const std::string& bytes) const {
    const auto found = accounts_.find(bytes);
    return found != accounts_.end() && found->second.owed <= found->second.copiesWhenDamaged;
}

Ledger::Census Ledger::census(bool hiddenToo) const {
    Census found;
    for (const Path& root : {settings_.path, nextInput_})
        if (fs_.stat(root))
            for (const auto& [path, bytes] : hiddenToo ? filesBelow(fs_, root) : visibleFiles(fs_, root))
                if (path != markerName && !isNote(bytes))
                    ++found[bytes];
    return found;
}

void Ledger::mayDouble() {
    for (auto& [bytes, account] : accounts_)
        account.spare += isSource(bytes) ? 1 : 0;
}

void Ledger::afterPeople(bool beforeRecovery) {
    bool tookOut = false;
    const Census now = census();
    for (auto& [bytes, account] : accounts_) {
        const int change = countIn(now, bytes) - countIn(seen_, bytes);
        account.owed = std::max(account.owed + change, 0);
        tookOut = tookOut || (change < 0 && isSource(bytes));
    }
    seen_ = now;
    if (tookOut && beforeRecovery)
        mayDouble();
}

bool Ledger::mayRemove(const std::string& bytes, const Store* store) {
    if (settings_.purgeDays > 0 && witnessed() - sourceOf(bytes).since >= settings_.purgeDays * oneDay)
        return true;
    const bool asked = isSource(bytes) ? !settings_.preserveOnFailure ||
                                             (!settings_.preserve && accounts_["first " + bytes].wasPublished)
                                       : settings_.overwrite;
    // These settings leave a file in history only, so history must have it.
    return asked && (store == nullptr || store->failed() || mayBeDamaged(bytes) ||
                     store->contents().get(sha256(bytes)) || accounts_[bytes].checkedBeforeDamage-- > 0);
}

void Ledger::afterProduct(const Store* store) {
    seen_ = census();
    for (const auto& [bytes, count] : seen_) {
        Account& account = accounts_[bytes];
        if (isSource(bytes) ? account.allowed == 0 : sourceOf(bytes).allowed == 0)
            findings_.add(Partial, "the tree shows a file that is no whole source or result");
        if (isSource(bytes) || count <= account.owed)
            continue;
        account.published += count - std::exchange(account.owed, count);
        account.wasPublished = true;
        if (account.published > sourceOf(bytes).allowed + account.allowed + sourceOf(bytes).spare)
            findings_.add(Twice, labelOf(bytes));
    }
    std::optional<Census> withHidden;
    for (auto& [bytes, account] : accounts_) {
        if (countIn(seen_, bytes) >= account.owed)
            continue;
        if (!withHidden)
            withHidden = census(true);
        // A source may be under a hidden name on its way, and is then still owed.
        const int count = countIn(isSource(bytes) ? *withHidden : seen_, bytes);
        if (count >= account.owed)
            continue;
        if (!mayRemove(bytes, store))
            findings_.add(Lost, labelOf(bytes));
        account.removed += std::exchange(account.owed, count) - count;
    }
}

void Ledger::afterPowerCut() {
    const Census before = std::exchange(seen_, census());
    for (auto& [bytes, account] : accounts_) {
        const int change = countIn(seen_, bytes) - account.owed;
        const int back =
            std::clamp(std::min(change, countIn(seen_, bytes) - countIn(before, bytes)), 0, account.removed);
        account.removed -= back;
        account.owed += back;
        if (change < 0 && !isSource(bytes)) {
            account.owed += change;
            account.published += change;
        }
    }
}

void Ledger::afterRestore(const RestoreReport& report, const Store* store, bool whole) {
    for (const Path& path : report.maybeCollected)
        for (const Folder folder : allFolders)
            if (const auto listed = readItem(fs_, join(folderPath(settings_.path, folder), path)))
                given(*listed);
    Census now = census();
    // A source that has been copied to another disk is in `stage` too, for a moment.
    for (const Job& job : store != nullptr ? unfinishedJobsOf(*store) : std::vector<Job>())
        if (job.source && fs_.stat(join(folderPath(settings_.path, job.source->entry.folder), job.source->path)))
            if (const auto staged = readItem(fs_, join(folderPath(settings_.path, Folder::Stage), job.name)))
                for (const auto& [path, bytes] : *staged)
                    --now[bytes];
    for (auto& [bytes, account] : accounts_) {
        const int change = countIn(now, bytes) - account.owed;
        if (change < 0 && (!whole || account.copiesWhenDamaged)) {
            account.owed += change;
            account.removed -= change;
            // A result that went with the disk was never seen, and may be made again.
            account.allowed -= isSource(bytes) ? 0 : change;
        } else if (change > 0) {
            const int back = isSource(bytes) ? change : std::min(change, account.removed);
            account.owed += back;
            account.allowed += isSource(bytes) ? back : 0;
            account.removed -= std::min(back, account.removed);
        }
    }
    afterProduct(store);
}

void Ledger::afterRetry(const Store* store) {
    const Census now = census();
    for (auto& [bytes, account] : accounts_) {
        const int gained = countIn(now, bytes) - std::max(countIn(seen_, bytes), account.owed);
        const int back = isSource(bytes) ? std::clamp(gained, 0, account.removed) : 0;
        account.removed -= back;
        account.owed += back;
    }
    afterProduct(store);
}

void Ledger::checkSettled() {
    for (const auto& [bytes, count] : census())
        if (count > accounts_[bytes].owed + accounts_[bytes].spare)
            findings_.add(Twice, labelOf(bytes));
    for (const auto& [bytes, account] : accounts_)
        if (countIn(seen_, bytes) < account.owed)
            findings_.add(Lost, labelOf(bytes) + " stays under a hidden name");
    for (const auto& [path, bytes] : visibleFiles(fs_, folderPath(settings_.path, Folder::Preserve)))
        if (accounts_["first " + bytes].published == 0 && accounts_["first " + bytes].removed == 0 &&
            accounts_[bytes].runs == 0)
            findings_.add(Lost, "the result of " + labelOf(bytes));
    for (const Folder folder : {Folder::Input, Folder::Stage})
        for (const auto& [path, bytes] : visibleFiles(fs_, folderPath(settings_.path, folder)))
            if (!path.starts_with('.'))
                findings_.add(Other, fmt::format("{} stays in {}", path, folderName(folder)));
}

} // namespace intray::test
