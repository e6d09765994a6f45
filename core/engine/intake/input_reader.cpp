#include "engine/intake/input_reader.h"

#include "base/backoff.h"
#include "base/errors.h"
#include "engine/tree/capture.h"

namespace intray {
namespace {

using enum CandidateState;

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

bool InputReader::wantsToRead(std::size_t most) const {
    std::size_t untaken = arrivals_.size();
    for (const Batch& batch : batches_)
        untaken += batch.count;
    return candidates_.any(Ready) && batches_.size() < mostBatches && untaken < most;
}

void InputReader::read(SpaceBudget space, std::size_t most) {
    for (const Batch& batch : batches_)
        space.take(batch.bytes);
    stalled_ = false;
    while (!stalled_ && wantsToRead(most)) {
        std::vector<Candidate*> batch;
        for (std::uint64_t bytes = 0;
             candidates_.any(Ready) && batch.size() < filesPerBatch && bytes < bytesPerBatch;) {
            Candidate& candidate = candidates_.in(Ready).front();
            if (Trouble lack = space.forIntake(candidate.size)) {
                // One file that no disk has room for must not hold up the smaller ones behind it.
                stalled_ = lack.problem == Problem::StoreFull || space.forIntake(0);
                lastLack_ = std::move(lack);
                if (stalled_)
                    break;
                candidates_.move(candidate, Throttled);
                continue;
            }
            candidates_.move(candidate, CandidateState::Reading);
            space.take(candidate.size);
            bytes += candidate.size;
            batch.push_back(&candidate);
        }
        if (!batch.empty())
            submit(batch);
    }
}

void InputReader::submit(const std::vector<Candidate*>& batch) {
    Batch& noted = batches_.emplace_back(Batch{batch.front()->rank(), batch.front()->path(), batch.size()});
    std::vector<Request> requests;
    for (const Candidate* each : batch) {
        requests.push_back(
            {each->path(), each->rank(), each->version(), *each->stamp, scanner_.sawOpenWrite(each->path())});
        noted.bytes += each->size <= policy_->largestStored() ? each->size : 0;
    }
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

Candidate* InputReader::candidateOf(const Arrival& arrival) {
    Candidate* const candidate = candidates_.find(arrival.path);
    return candidate != nullptr && candidate->version() == arrival.version ? candidate : nullptr;
}

Result<> InputReader::collect() {
    while (reading_.hasNext()) {
        batches_.pop_front();
        for (Reading& reading : reading_.next()) {
            Candidate* const candidate = candidateOf(reading.arrival);
            if (candidate != nullptr && reading.error)
                INTRAY_TRY(refuse(*candidate, *reading.error));
            else if (candidate != nullptr)
                arrivals_.push_back(std::move(reading.arrival));
        }
    }
    return {};
}

Result<> InputReader::refuse(Candidate& candidate, const Error& error) {
    if (error.is(Cause::OpenForWriting)) {
        const Millis delay = growingDelay(firstRecheck, candidate.rechecks++, oneSecond);
        candidates_.wait(candidate, env_.clock.steady() + delay, WaitReason::OpenWriter);
    } else if (error.kind == ErrorKind::NoSpace && !env_.store.failed()) {
        lastLack_ = troubleOf(error);
        candidates_.move(candidate, Throttled);
    } else if (error.kind == ErrorKind::Busy || error.kind == ErrorKind::NotFound || error.kind == ErrorKind::Denied) {
        readiness_.startOver(candidate);
        scanner_.touch(candidate.path(), {});
    } else {
        return error;
    }
    return {};
}

void InputReader::retryThrottled() {
    while (candidates_.any(Throttled))
        candidates_.move(candidates_.in(Throttled).front(), Ready);
}

Trouble InputReader::throttle() const {
    return candidates_.any(Throttled) || (stalled_ && candidates_.any(Ready)) ? lastLack_ : Trouble{};
}

std::vector<Arrival> InputReader::take(std::size_t most) {
    std::vector<Arrival> taken;
    const Millis now = env_.clock.steady();
    for (std::size_t entries = 0; !arrivals_.empty() && entries < most; arrivals_.pop_front()) {
        Arrival& arrival = arrivals_.front();
        const Candidate* const candidate = candidateOf(arrival);
        if (candidate == nullptr)
            continue;
        arrival.job = candidate->job();
        arrival.early = std::max<Millis>(readiness_.quietUntil(*candidate) - now, 0);
        entries += 1 + arrival.snapshot.members.size();
        taken.push_back(std::move(arrival));
    }
    return taken;
}

} // namespace intray
