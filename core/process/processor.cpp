#include "process/processor.h"

#include "base/files.h"
#include "process/command_processor.h"
#include "process/compress.h"
#include "process/executor.h"
#include "process/outcomes.h"
#include "process/resident_processor.h"

#include <cassert>

namespace intray {
namespace {

/// Writes the one result at the attempt's `scratch`, and returns its name.
using Work = Result<Path> (*)(FileSystem&, const Attempt&);

Result<Path> copy(FileSystem& fs, const Attempt& attempt) {
    INTRAY_TRY(copyTree(fs, attempt.input, attempt.scratch, CopyTimes::No, {.stop = attempt.stop}));
    return attempt.resultName;
}

class BuiltInProcessor final : public Processor {
public:
    BuiltInProcessor(FileSystem& fs, Work work) : fs_(fs), work_(work) {}

    Result<> check() const override { return {}; }
    bool isExternal() const override { return false; }

    void start(Attempt attempt, Executor&, OnOutcome ended) override { ended(run(attempt)); }

private:
    Outcome run(const Attempt& attempt) {
        auto name = work_(fs_, attempt);
        if (name)
            return {.products = {{*std::move(name), attempt.scratch}}, .copiedSource = work_ == copy};
        (void)removeTree(fs_, attempt.scratch);
        return outcomeOf(name.error());
    }

    FileSystem& fs_;
    Work work_;
};

} // namespace

std::shared_ptr<Processor> makeProcessor(FileSystem& fs, const Settings& settings,
                                         std::shared_ptr<ResidentPool> residents) {
    if (settings.resident)
        return std::make_shared<ResidentProcessor>(fs, settings,
                                                   residents ? std::move(residents) : std::make_shared<ResidentPool>());
    if (settings.processor == ProcessorKind::Command)
        return std::make_shared<CommandProcessor>(fs, settings);
    return std::make_shared<BuiltInProcessor>(fs, settings.processor == ProcessorKind::Copy ? copy : compress);
}

Outcome runToEnd(Processor& processor, Attempt attempt) {
    Executor withoutThreads(0);
    std::optional<Outcome> outcome;
    processor.start(std::move(attempt), withoutThreads, [&](Outcome given) { outcome = std::move(given); });
    assert(outcome);
    return *std::move(outcome);
}

} // namespace intray
