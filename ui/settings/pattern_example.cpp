#include "ui/settings/pattern_example.h"

#include "settings/name_pattern.h"
#include "ui/text/format.h"

namespace intray::ui {
namespace {

constexpr std::string_view sampleName = "scan.pdf";

Path expand(std::string_view pattern) {
    return expandPattern(pattern, {.name = sampleName, .time = currentTime(), .job = 42});
}

QString becomes(const Path& result) {
    return QString("%1 → %2").arg(toText(sampleName), displayText(result));
}

} // namespace

Result<QString> namePatternExample(std::string_view pattern) {
    INTRAY_TRY(checkNamePattern(pattern));
    return becomes(expand(pattern));
}

Result<QString> subfolderPatternExample(std::string_view pattern) {
    INTRAY_TRY(checkSubfolderPattern(pattern));
    return becomes(join(expand(pattern), sampleName));
}

} // namespace intray::ui
