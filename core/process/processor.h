#pragma once

#include "base/file_system.h"
#include "base/job_progress.h"
#include "base/job_trace.h"
#include "settings/settings.h"

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace intray {

class Executor;
class ResidentPool;

struct Attempt {
    Path input;      ///< The source: a file or a folder, under its own name.
    Path resultName; ///< What `output_pattern` gives.
    /// A free path in a hidden directory on the results' file system. The processor may create it, and any other name
    /// in that directory that begins with it and a dot. It leaves nothing but its products.
    Path scratch;
    std::stop_token stop;
    /// Takes the last line that a command printed, on the executor's threads. May be empty.
    std::function<void(std::string_view)> onPrinted;
    std::function<void(const JobProgress&)> onProgress; ///< Likewise.
    std::uint32_t threads = 1;                          ///< How many it may keep busy.
    /// If the source came in a dropped folder: that folder in `input`, and where the source lay in it.
    Path folder, origin;
};

struct Product {
    Path name; ///< One file name, under which to publish it.
    Path path; ///< The file or folder: `scratch` itself, or `scratch` with a dot and a suffix. Not synced.
};

struct Outcome {
    enum class Verdict : std::uint8_t {
        Done,
        Failed,      ///< The file's fault.
        Interrupted, ///< `stop` was requested.
        Blocked,     ///< The folder's fault, such as a missing program: the file should wait.
    };

    Verdict verdict = Verdict::Done;
    std::vector<Product> products; ///< Only when done.
    bool copiedSource = false;     ///< The one product has exactly the source's bytes.
    Error error;                   ///< Unless done.
    std::optional<int> exitStatus;
    std::string printed; ///< The end of what a command printed, a few KiB at most.
    JobTrace trace;
};

/// Turns a source into results. Safe on any thread.
class Processor {
public:
    using OnOutcome = std::function<void(Outcome)>;

    virtual ~Processor() = default;
    /// An error says why no file can be processed now, such as a missing program.
    virtual Result<> check() const = 0;
    /// Begins an attempt, on a thread of the executor. It returns as soon as another process or machine has the work.
    /// `ended` is called once, on such a thread, possibly before this returns, and promptly after a stop. Processor and
    /// executor must last until then.
    virtual void start(Attempt attempt, Executor& executor, OnOutcome ended) = 0;
    /// Whether it hands the source to a program that might change or remove it.
    virtual bool isExternal() const = 0;
};

/// The processor that the settings name, with their `timeout_s` and `expect_output`. A resident one keeps its idle
/// processes in `residents`, or else in a pool of its own.
std::shared_ptr<Processor> makeProcessor(FileSystem& fs, const Settings& settings,
                                         std::shared_ptr<ResidentPool> residents = {});

/// Makes one attempt on the calling thread.
Outcome runToEnd(Processor& processor, Attempt attempt);

} // namespace intray
