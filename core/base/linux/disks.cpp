#include "base/linux/disks.h"

#include <QFile>
#include <QStorageInfo>
#include <filesystem>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

namespace intray {
namespace {

/// `device` is a block device's directory in sysfs.
void addDisksUnder(const std::filesystem::path& device, std::vector<std::string>& disks) {
    std::error_code error;
    const auto real = std::filesystem::canonical(device, error);
    if (error)
        return;
    if (std::filesystem::exists(real / "partition", error))
        return addDisksUnder(real.parent_path(), disks);
    const std::size_t before = disks.size();
    for (const auto& lower : std::filesystem::directory_iterator(real / "slaves", error))
        addDisksUnder(lower, disks);
    if (disks.size() == before)
        disks.push_back(real);
}

void addDisksOf(dev_t device, std::vector<std::string>& disks) {
    addDisksUnder(fmt::format("/sys/dev/block/{}:{}", major(device), minor(device)), disks);
}

} // namespace

std::vector<std::string> physicalDisksOf(const Path& path) {
    std::vector<std::string> disks;
    struct stat found {};
    if (::stat(path.c_str(), &found) < 0)
        return disks;
    addDisksOf(found.st_dev, disks);
    if (!disks.empty())
        return disks;

    // Subvolumes, datasets and stacked file systems have device numbers of their own, so the mount's source tells.
    disks.push_back(std::to_string(found.st_dev));
    const QStorageInfo mount(QFile::decodeName(path.c_str()));
    const Path source = mount.device().toStdString();
    struct stat below {};
    if (mount.fileSystemType() == "zfs")
        disks.push_back(source.substr(0, source.find('/')));
    else if (source.starts_with('/') && ::stat(source.c_str(), &below) == 0)
        addDisksOf(S_ISBLK(below.st_mode) ? below.st_rdev : below.st_dev, disks);
    return disks;
}

} // namespace intray
