#include "process/child.h"

#include "base/file_system.h"
#include "process/executor.h"
#include "process/linux/running_child.h"

#include <cassert>
#include <cstring>
#include <fmt/format.h>
#include <sys/stat.h>

namespace intray {
namespace {

using OnEnd = std::function<void(Result<ChildEnding>)>;

/// For so long a child keeps the thread that started it. Handing a quick one over would slow its job by a tenth.
constexpr Millis quickChild = 20;

struct Followed {
    RunningChild child;
    OnEnd ended;
    const Millis quickUntil = steadyNow() + quickChild;

    Followed(Spawned spawned, Launch launch, OnEnd onEnd)
        : child(std::move(spawned), std::move(launch)), ended(std::move(onEnd)) {}
};

void follow(const std::shared_ptr<Followed>& followed, Executor& executor) {
    RunningChild& child = followed->child;
    for (Millis waitUntil = 0; !child.advance(waitUntil);) {
        const bool staysHere = steadyNow() < followed->quickUntil && !executor.isBehind();
        if (!staysHere && executor.postWhenReadable(child.descriptors(), child.nextLook(),
                                                    [followed, &executor] { follow(followed, executor); }))
            return;
        waitUntil = staysHere ? followed->quickUntil : INT64_MAX;
    }
    std::exchange(followed->ended, {})(child.ending());
}

} // namespace

void runChild(Launch launch, Executor& executor, OnEnd ended) {
    assert(launch.onPrinted && launch.isUnfinished);
    auto spawned = spawn(launch);
    if (spawned)
        follow(std::make_shared<Followed>(*std::move(spawned), std::move(launch), std::move(ended)), executor);
    else
        ended(spawned.error());
}

std::string signalName(int signal) {
    const char* name = ::sigabbrev_np(signal);
    return name != nullptr ? std::string("SIG").append(name) : std::to_string(signal);
}

bool hasOtherNames(const Path& path) {
    struct stat found {};
    return ::lstat(path.c_str(), &found) == 0 && found.st_nlink > 1;
}

bool hasWriterBelow(const Path& directory) {
    const auto fs = nativeFileSystem();
    bool found = false;
    (void)fs->list("/proc", [&](std::string_view process, FileKind) {
        if (process.front() < '0' || process.front() > '9')
            return true;
        const Path descriptors = fmt::format("/proc/{}/fd", process);
        (void)fs->list(descriptors, [&](std::string_view number, FileKind) {
            const Path link = join(descriptors, number);
            // The link's own permissions say how the file was opened.
            if (const auto file = fs->readLink(link);
                file && isWithin(*file, directory) && !file->ends_with(" (deleted)"))
                if (const auto opened = fs->stat(link))
                    found = (opened->mode & S_IWUSR) != 0;
            return !found;
        });
        return !found;
    });
    return found;
}

} // namespace intray
