#pragma once

#include "settings/settings.h"

namespace intray {

/// The absolute path of a program, looked up among Intray's converters and in $PATH unless it has a slash. The error
/// says why it cannot be run.
Result<Path> findProgram(std::string_view name);

/// Something that a recipe needs, and that is not installed.
struct Lack {
    enum class Kind : std::uint8_t { Program, Library, Language };

    Kind kind = Kind::Program;
    std::string name;
    std::vector<std::string> packages; ///< Debian's, which would mend it.
};

/// Asking for a converter's libraries starts a process, which takes some milliseconds.
enum class AskLoader : bool { No, Yes };

std::vector<Lack> lacksOf(const Settings& settings, AskLoader askLoader);
/// The command line that installs their packages.
std::string installCommand(const std::vector<Lack>& lacks);
/// An error names the first thing that a command or a recipe lacks, and the packages to install.
Result<> checkInstalled(const Settings& settings, AskLoader askLoader);

} // namespace intray
