#pragma once

#include "process/linux/private_directory.h"
#include "process/linux/running_child.h"

namespace intray {

/// A child that lives through many jobs, and is given a line for each. It starts in a private directory, which is also
/// its $TMPDIR and goes with it. One thread at a time uses it.
class Resident {
public:
    struct Listener {
        std::function<void(std::string_view)> onLine;   ///< Of standard output, with its line end.
        std::function<void(std::string_view)> onErrors; ///< Any bytes of standard error.
    };

    static Result<std::unique_ptr<Resident>> start(Launch launch);
    Resident(const Resident&) = delete;
    /// Gives it a second to end by itself.
    ~Resident();

    /// Hands it a job. What it says goes to the listener, from inside `advance`, until `rest`.
    void give(std::string_view line, Listener listener);
    void rest() { listener_ = {}; }
    /// As for a `RunningChild`, which `child` is.
    bool advance(Millis waitUntil);
    const RunningChild& child() const { return *child_; }

    std::size_t jobsGiven() const { return jobsGiven_; }
    /// Whether some of what it was given is still unread.
    bool hasUnread() const;
    /// Closes its standard input.
    void askToEnd() { input_.writing = {}; }
    /// Safe on any thread.
    void kill() { killing_.request_stop(); }
    bool wasKilled() const { return killing_.stop_requested(); }

private:
    Resident() = default;
    void hear(Stream stream, std::string_view bytes);

    PrivateDirectory directory_;
    /// We keep the reading end too. So a write never raises SIGPIPE, and what is left unread can be counted.
    Pipe input_;
    std::stop_source killing_;
    std::optional<RunningChild> child_;
    Listener listener_;
    std::string line_;
    std::size_t jobsGiven_ = 0;
};

} // namespace intray
