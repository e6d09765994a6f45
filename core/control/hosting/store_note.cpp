#include "control/hosting/store_note.h"

#include "base/files.h"
#include "control/hosting/run_files.h"

#include <sstream>

namespace intray {

Result<StoreNote> StoreNote::read(const Context& context, std::string_view folder) {
    const auto bytes = readFile(context.fs, RunFiles::of(context, folder).setUp, 64 * KiB);
    StoreNote note;
    if (!bytes)
        return bytes.is(ErrorKind::NotFound) ? Result<StoreNote>(note) : bytes.error();
    std::istringstream fields(*bytes);
    for (Path* field : {&note.store, &note.tree, &note.movingTo})
        std::getline(fields, *field, '\0');
    return note;
}

Result<> StoreNote::write(const Context& context, std::string_view folder) const {
    if (const auto before = read(context, folder); before && *before == *this)
        return {};
    INTRAY_TRY(makeDirectories(context.fs, RunFiles::directory(context.places()), 0700));
    return replaceFile(context.fs, RunFiles::of(context, folder).setUp, store + '\0' + tree + '\0' + movingTo);
}

} // namespace intray
