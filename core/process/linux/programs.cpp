#include "process/programs.h"

#include "base/errors.h"
#include "base/file_system.h"
#include "process/child.h"
#include "process/executor.h"
#include "settings/ocr_languages.h"

#include <QStringList>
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

/// The same way leads there from an installed program and from one in a build directory.
const Path& convertersDirectory() {
    static const Path directory = [] {
        const auto self = nativeFileSystem()->readLink("/proc/self/exe");
        return join(parentOf(parentOf(self ? *self : "/usr/bin/intray")), "libexec/intray");
    }();
    return directory;
}

/// The libraries of a converter are only recommended by the package. The dynamic loader says which it cannot find.
std::vector<std::string> missingLibraries(const Path& converter) {
    std::string listing;
    Executor withoutThreads(0);
    runChild({.program = converter,
              .arguments = {converter},
              .variables = {"LD_TRACE_LOADED_OBJECTS=1"},
              .directory = "/",
              .onPrinted = [&](Stream, std::string_view bytes) { listing += bytes; },
              .isUnfinished = [](bool) { return false; }},
             withoutThreads, [](const Result<ChildEnding>&) {});
    std::vector<std::string> missing;
    for (const QString& line : QString::fromStdString(listing).split(u'\n'))
        if (line.endsWith(u"=> not found"))
            missing.push_back(line.trimmed().section(u' ', 0, 0).toStdString());
    return missing;
}

} // namespace

Result<Path> findProgram(std::string_view name) {
    if (!parentOf(name).empty()) {
        if (const int number = obstacleTo(Path(name)))
            return systemError(Cause::CannotRunProgram, name, number);
        return Path(name);
    }
    if (Path converter = join(convertersDirectory(), name); obstacleTo(converter) == 0)
        return converter;
    const char* variable = std::getenv("PATH");
    for (std::string_view rest = variable != nullptr ? variable : "/usr/local/bin:/usr/bin:/bin"; !rest.empty();) {
        const std::string_view directory = rest.substr(0, rest.find(':'));
        rest.remove_prefix(std::min(directory.size() + 1, rest.size()));
        if (Path program = join(directory, name); directory.starts_with('/') && obstacleTo(program) == 0)
            return program;
    }
    return errorOf(Cause::ProgramMissing, name);
}

std::vector<Lack> lacksOf(const Settings& settings, AskLoader askLoader) {
    const Needs& needs = settings.needs;
    std::vector<Lack> lacks;
    for (const std::string& program : needs.programs)
        if (!findProgram(program))
            lacks.push_back({Lack::Kind::Program, program, needs.packages});
    if (askLoader == AskLoader::Yes && !settings.command.empty())
        if (const auto program = findProgram(settings.command.front());
            program && parentOf(*program) == convertersDirectory())
            for (std::string& library : missingLibraries(*program))
                lacks.push_back({Lack::Kind::Library, std::move(library), needs.packages});
    for (const std::string& code : needs.languages)
        if (std::ranges::count(installedLanguages(), code) == 0)
            lacks.push_back({Lack::Kind::Language, code, {packageOfLanguage(code)}});
    return lacks;
}

std::string installCommand(const std::vector<Lack>& lacks) {
    std::vector<std::string> packages;
    for (const Lack& lack : lacks)
        for (const std::string& package : lack.packages)
            if (std::ranges::count(packages, package) == 0)
                packages.push_back(package);
    return fmt::format("sudo apt install {}", fmt::join(packages, " "));
}

Result<> checkInstalled(const Settings& settings, AskLoader askLoader) {
    const std::vector<Lack> lacks = lacksOf(settings, askLoader);
    if (lacks.empty())
        return {};
    const Lack& first = lacks.front();
    if (first.packages.empty())
        return errorOf(Cause::ProgramMissing, first.name);
    const std::string install = installCommand(lacks);
    if (first.kind == Lack::Kind::Program)
        return errorOf(Cause::RecipeLacksProgram, settings.recipe, first.name, install);
    if (first.kind == Lack::Kind::Library)
        return errorOf(Cause::RecipeLacksLibrary, settings.recipe, first.name, install);
    return errorOf(Cause::RecipeLacksLanguage, settings.recipe, first.name, install);
}

} // namespace intray
