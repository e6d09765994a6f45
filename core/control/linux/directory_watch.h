#pragma once

#include "base/linux/wakeup.h"
#include "base/path.h"

#include <map>
#include <set>

namespace intray {

/// Tells when files come, go or are saved in some directories. One thread uses it.
class DirectoryWatch {
public:
    enum class Interest : bool { Names, NamesAndContents };
    using Directories = std::map<Path, Interest>;

    /// Watches these and no others. One that is missing is watched for from its nearest parent. False if the system
    /// has no watches to spare.
    bool watch(const Directories& directories);
    /// Waits for a change, for `wakeup`, or for the time to run out, and says whether it was a change. After one it
    /// waits for a quiet moment, since an editor saves a file in several steps.
    bool wait(const Wakeup& wakeup, std::optional<Millis> timeout, const std::stop_token& stop);

private:
    bool drain() const;

    Descriptor inotify_;
    std::set<int> watches_;
};

} // namespace intray
