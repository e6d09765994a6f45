#pragma once

#include "control/requests/folder_requests.h"

#include <condition_variable>
#include <map>

namespace intray {

/// Waits for a change in one folder, and replies with the engine's revision. Revision 0 returns at once. It is how one
/// process follows a folder that another runs.
struct AwaitFolder {
    static constexpr std::string_view verb = "await-folder";
    using Reply = std::uint64_t;
    std::string folder;
    std::uint64_t revision = 0;
    INTRAY_FIELDS(folder, revision)
};

/// Which folders have changed since a revision. Safe on any thread.
class ChangeFeed {
public:
    void note(const std::string& folder);
    /// Never 0.
    std::uint64_t revision() const;

    Result<Changes> await(std::uint64_t since, const std::stop_token& stop);
    /// Waits for any change, but no longer than `longest`.
    void awaitFor(std::uint64_t since, Millis longest, const std::stop_token& stop);
    Result<std::uint64_t> await(const AwaitFolder& request, const std::stop_token& stop);

private:
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::uint64_t revision_ = 1;
    std::map<std::string, std::uint64_t> revisions_;
};

} // namespace intray
