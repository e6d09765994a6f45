#include "converters/common/confine.h"

#include "base/linux/descriptor.h"

#include <QDir>
#include <QStandardPaths>
#include <cerrno>
#include <fcntl.h>
#include <linux/landlock.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <system_error>

namespace intray::converter {
namespace {

/// Newer than Debian 12's headers.
constexpr std::uint64_t mayTruncate = 1U << 14;
constexpr std::uint64_t mayRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t rightsOfFiles =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | mayTruncate;

QStringList systemPaths() {
    return QStringList{"/usr",
                       "/bin",
                       "/lib",
                       "/lib64",
                       "/etc/fonts",
                       "/etc/ld.so.cache",
                       "/etc/localtime",
                       "/etc/papersize",
                       "/var/cache/fontconfig",
                       "/dev/urandom",
                       "/proc/self",
                       "/proc/cpuinfo",
                       "/proc/loadavg",
                       "/proc/meminfo",
                       "/sys/devices/system/cpu",
                       QDir::home().filePath(".fonts")} +
           QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "fonts", QStandardPaths::LocateDirectory);
}

void check(bool worked, const char* what) {
    if (!worked)
        throw std::system_error(errno, std::generic_category(), what);
}

void limitFiles(const Access& access) {
    const long version = ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (version < 1)
        return;
    // Version 1 knows thirteen rights, and versions 2 and 3 each add one.
    const std::uint64_t known = (std::uint64_t{1} << (12 + std::min(version, 3L))) - 1;
    const landlock_ruleset_attr handled{.handled_access_fs = known};
    const Descriptor rules(static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    check(static_cast<bool>(rules), "Landlock");

    const auto allow = [&](const QString& path, std::uint64_t rights) {
        const Descriptor file(::open(QFile::encodeName(path).constData(), O_PATH | O_CLOEXEC));
        struct stat found {};
        if (!file || ::fstat(file.get(), &found) < 0)
            return;
        const landlock_path_beneath_attr rule{rights & known & (S_ISDIR(found.st_mode) ? known : rightsOfFiles),
                                              file.get()};
        check(::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0, "Landlock");
    };
    for (const QString& path : systemPaths() + access.reads)
        allow(path, mayRead);
    for (const QString& program : access.programs)
        allow(QStandardPaths::findExecutable(program), mayRead);
    for (const QString& path : access.writes + QStringList{"/dev/null"})
        allow(path, known);
    check(::syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0, "Landlock");
}

void limitCalls() {
    const std::unique_ptr<void, void (*)(void*)> filter(::seccomp_init(SCMP_ACT_ALLOW), ::seccomp_release);
    for (const int call : {SCMP_SYS(socket), SCMP_SYS(io_uring_setup), SCMP_SYS(ptrace), SCMP_SYS(process_vm_readv),
                           SCMP_SYS(process_vm_writev), SCMP_SYS(pidfd_getfd), SCMP_SYS(keyctl)})
        check(::seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(EACCES), call, 0) == 0, "seccomp");
    check(::seccomp_load(filter.get()) == 0, "seccomp");
}

void limit(int resource, rlim_t most) {
    rlimit limits{};
    ::getrlimit(resource, &limits);
    limits.rlim_cur = limits.rlim_max = std::min(limits.rlim_cur, most);
    ::setrlimit(resource, &limits);
}

} // namespace

void confine(const Access& access) {
    check(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "prctl");
    limitFiles(access);
    limitCalls();
    limit(RLIMIT_CORE, 0);
#ifndef __SANITIZE_ADDRESS__ // Its shadow memory would count.
    limit(RLIMIT_DATA, access.memory);
#endif
}

} // namespace intray::converter
