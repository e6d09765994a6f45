#include "base/errors.h"

#include <cerrno>
#include <system_error>

namespace intray {
namespace {

ErrorKind kindOf(int number) {
    switch (number) {
    case ENOENT:
    case ENOTDIR:
        return ErrorKind::NotFound;
    case EEXIST:
    case ENOTEMPTY:
        return ErrorKind::Exists;
    case EACCES:
    case EPERM:
    case EROFS:
        return ErrorKind::Denied;
    case ENOSPC:
    case EDQUOT:
        return ErrorKind::NoSpace;
    case EWOULDBLOCK:
        return ErrorKind::Busy;
    default:
        return ErrorKind::Failed;
    }
}

std::string reasonFor(int number) {
    return std::generic_category().message(number);
}

} // namespace

Error cancelled() {
    return errorOf(Cause::Cancelled);
}

Error systemError(CauseTaking<2> what, std::string_view path, int number) {
    return {kindOf(number), messageOf(what, path, reasonFor(number)), number};
}

Error systemError(CauseTaking<3> what, std::string_view from, std::string_view to, int number) {
    return {kindOf(number), messageOf(what, from, to, reasonFor(number)), number};
}

} // namespace intray
