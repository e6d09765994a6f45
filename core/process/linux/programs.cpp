#include "process/programs.h"
#include "base/errors.h"

#include <cerrno>
#include <cstdlib>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

namespace intray {
namespace {

/// The `errno` that running it would give, or 0.
int obstacleTo(const Path& program) {
    struct stat found {};
    if (::stat(program.c_str(), &found) < 0 || ::access(program.c_str(), X_OK) < 0)
        return errno;
    return S_ISREG(found.st_mode) ? 0 : EISDIR;
}

} // namespace

Result<Path> findProgram(std::string_view name) {
    if (!parentOf(name).empty()) {
        if (const int number = obstacleTo(Path(name)))
            return systemError(Cause::CannotRunProgram, name, number);
        return Path(name);
    }
    const char* variable = std::getenv("PATH");
    for (std::string_view rest = variable != nullptr ? variable : "/usr/local/bin:/usr/bin:/bin"; !rest.empty();) {
        const std::string_view directory = rest.substr(0, rest.find(':'));
        rest.remove_prefix(std::min(directory.size() + 1, rest.size()));
        if (Path program = join(directory, name); directory.starts_with('/') && obstacleTo(program) == 0)
            return program;
    }
    return errorOf(Cause::ProgramMissing, name);
}

Result<> checkInstalled(const Recipe& recipe) {
    for (const std::string& program : recipe.programs)
        if (!findProgram(program))
            return errorOf(Cause::RecipeLacksProgram, recipe.name, program, fmt::join(recipe.packages, " "));
    return {};
}

} // namespace intray
