#include "store/job_history.h"

#include "store/index.h"
#include "store/index_keys.h"

#include "base/errors.h"

namespace intray {
namespace {

/// A few milliseconds of work, after which a search hands over the hits that it has.
constexpr std::size_t keysPerTurn = 2000;

/// The shortest list of keys that has every job that the query can find. Each of its keys ends in the job's id.
Space listFor(const JobQuery& query) {
    if (query.prefix && !query.text.empty())
        return Space::Name;
    if (query.phase == Phase::Failed)
        return Space::Failed;
    return query.phase && !hasEnded(*query.phase) ? Space::Queue : Space::Job;
}

} // namespace

Result<Job> JobHistory::find(JobId id) const {
    INTRAY_LET(auto found, index_.get<Job>(IndexKey(Space::Job).number(id)));
    if (!found)
        return errorOf(Cause::NoSuchJob, id);
    return std::move(*found);
}

Result<JobPage> JobHistory::page(const JobQuery& query, const std::stop_token& stop) const {
    const Space list = listFor(query);
    const std::string text = foldName(query.text);
    const std::string prefix = IndexKey(list).text(list == Space::Name ? text : std::string()).str();
    const bool backwards = query.newestFirst && list != Space::Name;

    Index::Cursor cursor(index_, query.cursor.empty() ? Index::Cursor::Caching::Yes : Index::Cursor::Caching::No);
    const std::string start = query.cursor.empty() ? prefix + std::string(backwards ? 9 : 0, '\xff') : query.cursor;
    bool more = backwards ? cursor.seekBefore(start, prefix) : cursor.seek(start, prefix);
    JobPage page;
    for (std::size_t read = 0; more; more = backwards ? cursor.previous(prefix) : cursor.next(prefix), ++read) {
        if (stop.stop_requested())
            return cancelled();
        if (page.jobs.size() >= std::max(query.limit, 1U) || read == keysPerTurn) {
            page.next = std::string(cursor.key()).append(backwards ? 1 : 0, '\0');
            break;
        }
        auto found = list == Space::Job ? cursor.value<Job>() : find(lastNumber(cursor.key()));
        if (!found)
            return found.error();
        const bool inPhase = query.phase ? found->phase == *query.phase : found->phase != Phase::Withdrawn;
        if (inPhase && (text.empty() || foldName(found->name).find(text) != std::string::npos))
            page.jobs.push_back(*std::move(found));
    }
    INTRAY_TRY(cursor.check());
    return page;
}

Result<std::vector<Job>> JobHistory::unfinished() const {
    const std::string prefix = IndexKey(Space::Queue).str();
    std::vector<Job> found;
    Index::Cursor cursor(index_);
    for (bool more = cursor.seek(prefix, prefix); more; more = cursor.next(prefix)) {
        INTRAY_LET(found.emplace_back(), find(lastNumber(cursor.key())));
    }
    INTRAY_TRY(cursor.check());
    return found;
}

} // namespace intray
