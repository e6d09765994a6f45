#include "base/fitting_name.h"

#include "base/resources.h"
#include "base/text.h"

#include <algorithm>
#include <cerrno>

namespace intray {
namespace {

constexpr std::size_t shortName = 128;
constexpr std::size_t plainName = 64;

/// The base gives way, so that the extension stays.
Path within(std::size_t limit, std::string_view name) {
    const std::string_view base = baseOf(name);
    return fitName(base, name.substr(base.size()), limit);
}

} // namespace

Path fittedName(std::string_view name, int step) {
    if (step == 0)
        return Path(name);
    const bool ascii = std::ranges::all_of(name, [](char byte) { return (byte & 0x80) == 0; });
    Path fitted = ascii ? Path(name) : toText(name).replace(QChar::ReplacementCharacter, u'_').toStdString();
    const auto isRefused = [step](unsigned char byte) {
        return byte < ' ' || std::string_view(R"("*:<>?\|)").find(static_cast<char>(byte)) != std::string_view::npos ||
               (step == lastFitting && byte > '~');
    };
    std::ranges::replace_if(fitted, isRefused, '_');
    if (step > 1)
        fitted = within(step == lastFitting ? plainName : shortName, fitted);
    if (fitted.ends_with('.') || fitted.ends_with(' '))
        fitted.back() = '_';
    // Some names, such as "con", are refused whole.
    return step == lastFitting && fitted == name ? "_" + fitted : fitted;
}

bool isMachinesFault(const Error& error) {
    constexpr std::array numbers{ENOSPC, EDQUOT, EIO, EROFS, ESTALE, ENOTCONN, EHOSTDOWN, ETIMEDOUT};
    return std::ranges::count(numbers, error.errorNumber) > 0 || isShortage(error);
}

bool isRefusal(int number) {
    constexpr std::array numbers{EPERM, EOPNOTSUPP, ENOSYS, EINVAL, EILSEQ, ENAMETOOLONG, EFBIG};
    return std::ranges::count(numbers, number) > 0;
}

bool takesName(FileSystem& fs, const Path& scratch, std::string_view name) {
    if (fittedName(name, 2) == name)
        return true;
    const Path trial = join(scratch, name);
    if (const auto made = fs.open(trial, Open::Create, 0600); !made)
        return made.is(ErrorKind::Exists) || isMachinesFault(made.error()) || !fs.stat(scratch);
    // FAT drops a last dot without a word, so that the file is then there under another name too.
    const bool kept = !name.ends_with('.') || !fs.stat(trial.substr(0, trial.find_last_not_of('.') + 1));
    (void)fs.removeFile(trial);
    return kept;
}

Path nameThatFits(FileSystem& fs, const Path& scratch, std::string_view name) {
    for (int step = 0;; ++step)
        if (Path fitted = fittedName(name, step); step == lastFitting || takesName(fs, scratch, fitted))
            return fitted;
}

} // namespace intray
