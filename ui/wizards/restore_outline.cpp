#include "ui/wizards/restore_outline.h"

#include "ui/text/format.h"
#include "ui/wizards/findings.h"

namespace intray::ui {

Result<RestoreOutline> RestoreOutline::of(Result<RestoreReport> reply) {
    RestoreOutline outline;
    INTRAY_LET(outline.report, std::move(reply));
    outline.files = FateList::of(std::move(outline.report.files), outline.report.maybeCollected);
    return outline;
}

QString RestoreOutline::course() const {
    const QString text = report.kind == RestoreKind::InPlace ? tr("As at %1 (%2), in place in %3")
                         : report.kind == RestoreKind::Copy  ? tr("As at %1 (%2), as a copy in %3")
                                                             : tr("As at %1 (%2), as a new folder in %3");
    return text.arg(Format::tick(report.tick), Format::moment(report.time), Format::path(report.target));
}

void RestoreOutline::addWarnings(Findings& findings) const {
    findings.addList(Tone::Warning, tr("Parts of the source are damaged"), report.damage);
    if (const auto count = static_cast<int>(report.maybeCollected.size()))
        findings.add(Tone::Accent,
                     tr("Whoever collects from Output may see %Ln result(s) a second time", nullptr, count));
}

} // namespace intray::ui
