#include "control/hosting/run_files.h"

#include "base/files.h"
#include "base/hash.h"

#include <fmt/format.h>

namespace intray {

Path RunFiles::directory(const Places& places) {
    return join(places.state, "run");
}

RunFiles RunFiles::of(const Context& context, std::string_view name) {
    const Places& places = context.places();
    const auto config = context.fs.resolve(places.config);
    const Path stem =
        fmt::format("{}/{:016x}", directory(places), checksum(join(config ? *config : places.config, name)));
    return {stem + ".socket", stem + ".engine", stem + ".store", stem + ".set-up"};
}

Result<std::unique_ptr<File>> takeLock(FileSystem& fs, const Path& file) {
    INTRAY_TRY(makeDirectories(fs, Path(parentOf(file)), 0700));
    INTRAY_LET(auto lock, fs.open(file, Open::CreateOrOpen, 0600));
    INTRAY_TRY(lock->lock());
    return lock;
}

} // namespace intray
