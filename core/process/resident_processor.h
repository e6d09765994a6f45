#pragma once

#include "process/external_program.h"
#include "process/resident_pool.h"

namespace intray {

/// Hands each source to a resident process of the folder's `command`. A process that crashes, passes the time limit or
/// is stopped costs that attempt alone.
class ResidentProcessor final : public Processor {
public:
    /// After so many jobs a process is replaced, so that whatever it leaks stays small.
    static constexpr std::size_t jobsForOneProcess = 500;

    ResidentProcessor(FileSystem& fs, Settings settings, std::shared_ptr<ResidentPool> pool);
    ~ResidentProcessor() override;

    Result<> check() const override { return program_.check(); }
    void start(Attempt attempt, Executor& executor, OnOutcome ended) override;
    bool isExternal() const override { return true; }

private:
    struct Run;

    Result<> handOver(Run& run);
    void follow(std::unique_ptr<Run> run, Executor& executor);
    Outcome conclude(Run& run);

    FileSystem& fs_;
    ExternalProgram program_;
    const std::shared_ptr<ResidentPool> pool_;
    const std::string kind_; ///< Of its processes in the pool.
};

} // namespace intray
