#pragma once

#include "base/clock.h"
#include "base/errors.h"
#include "base/path.h"
#include "base/result.h"

#include <functional>
#include <stop_token>
#include <vector>

namespace intray {

class Executor;

enum class Stream : std::uint8_t { Output, Errors };

struct Launch {
    Path program; ///< Absolute.
    std::vector<std::string> arguments;
    std::vector<std::string> variables; ///< "NAME=value", on top of this process's environment.
    Path directory;
    int input = -1;       ///< A descriptor for it to read from. Without one it has nothing to read.
    Millis timeLimit = 0; ///< 0 is none.
    /// Both streams arrive as `Stream::Errors`, in the order in which they were printed.
    bool mergeStreams = false;
    std::stop_token stop;
    /// This and the next are called on the executor's threads, one call at a time.
    std::function<void(Stream, std::string_view)> onPrinted;
    /// Says whether processes that the program left behind are still at work on its result. It is asked
    /// again and again once the program has exited with status 0, and is told whether any still holds
    /// `Stream::Output`.
    std::function<bool(bool outputOpen)> isUnfinished;
};

struct ChildEnding {
    enum class How : std::uint8_t {
        Exited,
        Signalled,
        TimedOut,
        Unfinished, ///< It exited with status 0, but what it left behind was still at work when it had to be ended.
        Stopped,
        NotStarted,
    };

    How how = How::Exited;
    int number = 0;           ///< The exit status, the signal, or the `errno` that kept the program from starting.
    bool leftNothing = false; ///< It is certain that no process that it started lives on, in any group.
};

/// Starts a program, in a process group of its own, with no terminal and none of our
/// descriptors. Processes that it leaves behind get a second more, and as long as `isUnfinished` holds, within the time
/// limit. The whole group is ended before `ended` is called, and also if this process dies. An error is no fault of
/// the program's: there was no memory, process or descriptor for it, or its directory was gone.
///
/// `ended` is called once, on a thread of the executor, and possibly before this returns.
void runChild(Launch launch, Executor& executor, std::function<void(Result<ChildEnding>)> ended);

/// "SIGSEGV".
std::string signalName(int signal);
/// Whether a file has other hard links.
bool hasOtherNames(const Path& path);
/// Whether a process that we may look at has a file below a directory open for writing. It looks at every process, so
/// it is for when `File::writers` cannot tell. The path must have no links in it.
bool hasWriterBelow(const Path& directory);

} // namespace intray
