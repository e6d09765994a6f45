#include "base/mount_watch.h"
#include "base/errors.h"
#include "base/linux/child_starter.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <mntent.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace intray {
namespace {

constexpr Millis briefPatience = 1500;
constexpr Millis longPatience = 10 * oneSecond;
/// For so long an answer, and the table of mounts, are taken to hold still.
constexpr Millis trustedFor = 200;
constexpr Millis wayKnownFor = 10 * oneSecond;
constexpr int mostLinks = 40;

bool mayHang(std::string_view type) {
    constexpr std::array kinds{"fuse", "nfs",  "cifs",   "smb",  "9p",   "virtiofs", "vboxsf", "ceph",
                               "afs",  "coda", "lustre", "gpfs", "gfs2", "ocfs2",    "autofs"};
    return std::ranges::any_of(kinds, [&](const char* kind) { return type.starts_with(kind); });
}

/// Starts a process that ends once the mount has answered; 0 if it cannot. A file system may have either its size or a
/// name in a cache, so it is asked for both, but an automounter would try to mount the name.
pid_t ask(Path point, bool automatic) {
    Path name = join(point, ".intray-probe");
    std::string program = "/usr/bin/stat";
    std::string option = "--file-system";
    const std::array<char*, 5> arguments{program.data(), option.data(), point.data(),
                                         automatic ? nullptr : name.data()};
    const std::array<char*, 1> environment{};
    // It may outlive us, so it must hold none of our locks, pipes or directories.
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    ::posix_spawn_file_actions_addchdir_np(&actions, "/");
    // In a group of its own, so that Ctrl-C does not pass for an answer.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t process = 0;
    (void)startChildrenApart();
    (void)startChild({}, [&](std::span<const int>) {
        if (::posix_spawn(&process, program.c_str(), &actions, &attributes, arguments.data(), environment.data()) != 0)
            process = 0;
    });
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    return process;
}

} // namespace

MountWatch::~MountWatch() {
    for (const auto& [point, probe] : probes_)
        if (probe.process != 0 && ::waitpid(probe.process, nullptr, WNOHANG) == 0)
            ::kill(probe.process, SIGKILL);
}

std::shared_ptr<const MountWatch::Mounts> MountWatch::riskyMounts() {
    const std::lock_guard lock(mutex_);
    if (mounts_ && clock_.steady() < mountsReadAt_ + trustedFor)
        return mounts_;
    const std::unique_ptr<FILE, int (*)(FILE*)> table(::setmntent("/proc/self/mounts", "re"), ::endmntent);
    if (!table)
        return mounts_ ? mounts_ : std::make_shared<Mounts>();
    Mounts found;
    mntent entry{};
    std::array<char, 16 * 1024> line;
    // A later mount covers an earlier one at the same place.
    while (::getmntent_r(table.get(), &entry, line.data(), line.size()) != nullptr)
        if (const std::string_view type = entry.mnt_type; mayHang(type))
            found[entry.mnt_dir] = {.automatic = type == "autofs"};
        else
            found.erase(entry.mnt_dir);
    if (mounts_ && *mounts_ != found)
        ways_.clear();
    mountsReadAt_ = clock_.steady();
    return mounts_ = std::make_shared<Mounts>(std::move(found));
}

bool MountWatch::answers(const Path& point, const Mount& mount, Patience patience, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    Probe& probe = probes_[point];
    if (probe.process == 0 && clock_.steady() >= probe.trustedUntil)
        probe = {.process = ask(point, mount.automatic), .askedAt = clock_.steady()};
    while (probe.process != 0) {
        if (::waitpid(probe.process, nullptr, WNOHANG) != 0) {
            probe = {.trustedUntil = clock_.steady() + trustedFor};
            break;
        }
        const Millis waited = clock_.steady() - probe.askedAt;
        if (waited >= (patience == Patience::Brief || stop.stop_requested() ? briefPatience : longPatience))
            return false;
        lock.unlock();
        std::this_thread::sleep_for(std::chrono::milliseconds(std::clamp<Millis>(waited / 4, 1, 50)));
        lock.lock();
    }
    return true;
}

MountWatch::Reached MountWatch::reach(const Path& path, Patience patience, const std::stop_token& stop) {
    assert(path.starts_with('/'));
    const auto mounts = riskyMounts();
    std::vector<Path> passed;
    Path here = "/";
    Path rest = path;
    for (int links = 0; !rest.empty() && links < mostLinks;) {
        const Path name = rest.substr(0, rest.find('/'));
        rest.erase(0, name.size() + 1);
        if (name == "..")
            here = Path(parentOf(here));
        if (name.empty() || name == "." || name == "..")
            continue;
        const Path next = join(here, name);
        if (const auto mount = mounts->find(next); mount != mounts->end()) {
            passed.push_back(next);
            if (!answers(next, mount->second, patience, stop))
                return {join(next, rest), passed, true};
        }
        std::error_code noLink;
        const Path target = std::filesystem::read_symlink(next, noLink);
        if (noLink) {
            here = next;
            continue;
        }
        ++links;
        rest = join(target, rest);
        if (target.starts_with('/'))
            here = std::string("/");
    }
    return {join(here, rest), passed};
}

std::vector<Path> MountWatch::mountsOnTheWay(const Path& path, Patience patience, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (const auto way = ways_.find(path); way != ways_.end()) {
        if (clock_.steady() < way->second.knownUntil)
            return way->second.mounts;
        for (const Path& point : way->second.mounts)
            probes_[point].trustedUntil = 0;
    }
    lock.unlock();
    const Reached reached = reach(path, patience, stop);
    lock.lock();
    if (!reached.silent)
        ways_[path] = {reached.mounts, clock_.steady() + wayKnownFor};
    return reached.mounts;
}

Result<> MountWatch::check(const Path& path, Patience patience, const std::stop_token& stop) {
    const auto mounts = riskyMounts();
    if (!path.starts_with('/') || mounts->empty())
        return {};
    for (const Path& point : mountsOnTheWay(path, patience, stop))
        if (const auto mount = mounts->find(point);
            mount != mounts->end() && !answers(point, mount->second, patience, stop))
            return errorOf(Cause::PathUnreachable, path, point);
    return {};
}

void MountWatch::forgetAnswers() {
    const std::lock_guard lock(mutex_);
    for (auto& [point, probe] : probes_)
        probe.trustedUntil = 0;
}

Result<> MountWatch::checkUsedMounts() {
    for (const auto mounts = riskyMounts(); const auto& [point, mount] : *mounts) {
        std::unique_lock lock(mutex_);
        const bool used = probes_.contains(point);
        lock.unlock();
        if (used && !answers(point, mount, Patience::Brief, {}))
            return errorOf(Cause::MountSilent, point);
    }
    return {};
}

} // namespace intray
