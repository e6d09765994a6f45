#include "engine/intake/arrivals.h"

#include "base/backoff.h"
#include "base/errors.h"
#include "engine/tree/capture.h"

namespace intray {
namespace {

constexpr std::size_t filesPerBatch = 128;
constexpr std::uint64_t bytesPerBatch = 8 * MiB;
constexpr std::size_t mostBatches = 32;
constexpr Millis firstRecheck = 10;

struct Request {
    Path path;
    std::int64_t rank = 0;
    std::uint64_t version = 0;
    Stamp stamp;
    bool writeSeen = false;
};

Result<> readInto(Arrival& arrival, const EngineEnv& env, const Path& path, Stamp stamp, CaptureOptions options) {
    INTRAY_LET(arrival.snapshot, outline(env.fs, path));
    if (stampOf(arrival.snapshot) != stamp)
        return errorOf(Cause::ChangedWhileRead, path);
    options.pins = &arrival.pins;
    return readOutline(env, path, arrival.snapshot, options);
}

} // namespace

bool Arrivals::wantsToRead(std::size_t mostUnnoted) const {
    std::size_t unnoted = read_.size();
    for (const Batch& batch : batches_)
        unnoted += batch.count;
    return !ready_.empty() && batches_.size() < mostBatches && unnoted < mostUnnoted;
}

void Arrivals::read(SpaceBudget space, std::size_t mostUnnoted) {
    for (const Batch& batch : batches_)
        space.take(batch.bytes);
    stalled_ = false;
    while (!stalled_ && wantsToRead(mostUnnoted)) {
        std::vector<Item*> items;
        for (std::uint64_t bytes = 0; !ready_.empty() && items.size() < filesPerBatch && bytes < bytesPerBatch;) {
            Item& item = *ready_.begin()->second;
            if (Trouble trouble = space.forIntake(item.second.size)) {
                // One file that no disk has room for must not hold up the smaller ones behind it.
                stalled_ = trouble.problem == Problem::StoreFull || space.forIntake(0);
                throttle_ = std::move(trouble);
                if (stalled_)
                    break;
                throttled_.insert(ready_.extract(ready_.begin()));
                item.second.step = Step::Throttled;
                continue;
            }
            ready_.erase(ready_.begin());
            item.second.step = Step::Reading;
            space.take(item.second.size);
            bytes += item.second.size;
            items.push_back(&item);
        }
        if (!items.empty())
            submit(items);
    }
}

void Arrivals::submit(const std::vector<Item*>& items) {
    Batch batch{items.front()->second.rank, items.front()->first, items.size()};
    std::vector<Request> requests;
    for (const Item* item : items) {
        const auto& [path, candidate] = *item;
        requests.push_back({path, candidate.rank, candidate.version, *candidate.stamp, sawWrite(path)});
        batch.bytes += candidate.size <= policy_->largestStored() ? candidate.size : 0;
    }
    batches_.push_back(std::move(batch));
    const CaptureOptions common{policy_->largestStored(), false, !tree_.remote()};
    reading_.submit([&env = env_, &tree = tree_, common, requests = std::move(requests)](const auto& stop) {
        CaptureOptions options = common;
        options.stop = stop;
        std::vector<Reading> readings;
        for (const Request& request : requests) {
            if (stop.stop_requested())
                break;
            Reading& reading = readings.emplace_back();
            reading.arrival = {.path = request.path, .rank = request.rank, .version = request.version};
            options.writeSeen = request.writeSeen;
            const Path path = tree.path(Folder::Input, request.path);
            if (const auto done = readInto(reading.arrival, env, path, request.stamp, options); !done)
                reading.error = done.error();
        }
        return readings;
    });
}

Result<> Arrivals::collect() {
    while (reading_.hasNext()) {
        batches_.pop_front();
        for (Reading& reading : reading_.next()) {
            const auto found = candidates_.find(reading.arrival.path);
            if (found == candidates_.end() || found->second.version != reading.arrival.version)
                continue;
            if (reading.error)
                INTRAY_TRY(refuse(*found, *reading.error));
            else
                read_.push_back(std::move(reading.arrival));
        }
    }
    return {};
}

Result<> Arrivals::refuse(Item& item, const Error& error) {
    Candidate& candidate = item.second;
    if (error.is(Cause::OpenForWriting)) {
        waitUntil(item, env_.clock.steady() + growingDelay(firstRecheck, candidate.rechecks++, oneSecond),
                  WaitReason::OpenWriter);
    } else if (error.kind == ErrorKind::NoSpace && !env_.store.failed()) {
        throttle_ = troubleOf(error);
        candidate.step = Step::Throttled;
        throttled_.emplace(candidate.rank, &item);
    } else if (error.kind == ErrorKind::Busy || error.kind == ErrorKind::NotFound || error.kind == ErrorKind::Denied) {
        candidate.whole = false;
        candidate.stamp.reset();
        settle(item);
        touch(item.first, {Hint::Kind::Attributes}, false);
    } else {
        return error;
    }
    return {};
}

void Arrivals::retryThrottled() {
    for (const auto& [rank, item] : throttled_)
        item->second.step = Step::Ready;
    ready_.merge(throttled_);
}

std::vector<Arrival> Arrivals::take(std::size_t most) {
    std::vector<Arrival> taken;
    const Millis now = env_.clock.steady();
    for (std::size_t entries = 0; !read_.empty() && entries < most; read_.pop_front()) {
        Arrival& arrival = read_.front();
        const auto found = candidates_.find(arrival.path);
        if (found == candidates_.end() || found->second.version != arrival.version)
            continue;
        arrival.job = found->second.job;
        arrival.early = std::max<Millis>(quietUntil(found->second) - now, 0);
        entries += 1 + arrival.snapshot.members.size();
        taken.push_back(std::move(arrival));
    }
    return taken;
}

} // namespace intray
