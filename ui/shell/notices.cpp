#include "ui/shell/notices.h"

#include "backup/backup_status.h"
#include "base/text.h"
#include "ui/shell/status_words.h"
#include "ui/text/format.h"

namespace intray::ui {

using enum Fix::Kind;

namespace {

QString namesOf(const LeftOut& files) {
    constexpr std::size_t mostNamed = 3;
    QStringList names;
    for (const std::string& name : std::span(files.names).first(std::min(files.names.size(), mostNamed)))
        names << displayText(name);
    if (const auto others = static_cast<int>(files.count) - static_cast<int>(names.size()); others > 0)
        names << Notices::tr("And %Ln more.", nullptr, others);
    return names.join('\n');
}

} // namespace

std::vector<Notice> Notices::of(const FolderStatus& status, Millis now) {
    std::vector<Notice> all;
    if (auto notice = ofEngine(status))
        all.push_back(*std::move(notice));
    if (!status.losses.empty())
        all.push_back(ofLoss(status.losses.back()));
    if (!status.warnings.empty()) {
        const QString first = Words::sentence(status.warnings.front());
        const auto others = static_cast<int>(status.warnings.size()) - 1;
        all.push_back({"warning " + first,
                       Tone::Warning,
                       tr("This folder has a warning"),
                       others == 0 ? first : first + '\n' + tr("And %Ln more.", nullptr, others),
                       {{tr("Settings")}},
                       true});
    }
    if (auto notice = ofBackup(status, now))
        all.push_back(*std::move(notice));
    return all;
}

std::optional<Notice> Notices::ofEngine(const FolderStatus& status) {
    const EngineStatus& engine = status.engine;
    const auto notice = [&](const QString& title, std::vector<Fix> fixes) {
        return Notice{QString("engine %1").arg(static_cast<int>(engine.problem)),
                      engine.state == State::Blocked ? Tone::Bad : Tone::Warning, title, Words::sentence(engine.detail),
                      std::move(fixes)};
    };
    const Fix restore{tr("Restore…"), Restore};
    const Fix place{tr("Change the place"), Setting, "path"};
    switch (engine.problem) {
    case Problem::None:
        if (engine.state != State::Stopped || (status.path.empty() && engine.detail.empty()))
            return {};
        return notice(tr("No engine is working this folder: Intray takes it over as soon as it can"),
                      {{tr("Open the log"), OpenLog}});
    case Problem::DiskFull:
        return notice(tr("A disk is nearly full: new files wait until there is room"),
                      {{tr("Open the folder"), OpenTree}, {tr("Store settings"), Setting, "store.usage_limit"}});
    case Problem::StoreFull:
        return notice(tr("The store is at its limit: new files wait until there is room"),
                      {{tr("Raise the limit"), Setting, "store.usage_limit"}});
    case Problem::BackupAwaited:
        return notice(tr("Work waits until the strict backup has it"),
                      {{tr("Change the mode"), Setting, "backup.mode"}});
    case Problem::TreeAway:
        return notice(tr("The folder is away: work resumes when it is back"), {restore, place});
    case Problem::NextFolderAway:
        return notice(tr("The folder that takes the results is away"),
                      {{tr("Change forwarding"), Setting, "forward_to"}});
    case Problem::MissingProgram:
        return notice(tr("A program is missing: files wait until it is installed"),
                      {{tr("Change the command"), Setting, "command"}});
    case Problem::BadSettings:
        return notice(tr("The settings have a mistake"), {{tr("Settings")}});
    case Problem::StoreGone:
        return notice(tr("This folder's history is gone"), {restore, {tr("Start a new history"), NewHistory}});
    case Problem::TreeInUse:
        return notice(tr("Another Intray is working this folder"), {place});
    case Problem::DiskError:
        return notice(tr("The disk reported an error: Intray keeps trying"), {{tr("Open the folder"), OpenTree}});
    }
    return {};
}

Notice Notices::ofLoss(const Loss& loss) {
    return {"loss " + QString::number(loss.tick),
            Tone::Bad,
            tr("%Ln file(s) vanished from this folder", nullptr, static_cast<int>(loss.count)),
            tr("This was not Intray's doing (%1, %2).").arg(Format::moment(loss.time), Format::tick(loss.tick)),
            {{tr("Restore…"), Restore}, {tr("That was intended"), DismissLoss, {}, loss.tick}}};
}

std::optional<Notice> Notices::ofBackup(const FolderStatus& status, Millis now) {
    const bool used = status.engine.latest.tick > 0;
    if (!status.backup) {
        if (!used)
            return {};
        if (status.content.treeLacksCopies)
            return Notice{
                "no copies",
                Tone::Warning,
                tr("The older files have no second copy"),
                tr("The store is at its limit. Its content reaches back to about %1 (%2).")
                    .arg(Format::moment(status.content.fromTime), Format::tick(status.content.from)),
                {{tr("Set up a backup…"), ChooseBackup}, {tr("Raise the limit"), Setting, "store.usage_limit"}}};
        return Notice{
            "no backup", Tone::Warning, tr("This folder has no backup"), {}, {{tr("Set up a backup…"), ChooseBackup}},
            true};
    }
    const BackupStatus& backup = *status.backup;
    const Fix again{tr("Try again"), BackUp};
    const Fix elsewhere{tr("Choose another place…"), ChooseBackup};
    const auto notice = [&](const QString& title, std::vector<Fix> fixes) {
        return Notice{QString("backup %1").arg(static_cast<int>(backup.problem)), Tone::Warning, title,
                      Words::sentence(backup.detail), std::move(fixes)};
    };
    switch (backup.problem) {
    case BackupProblem::Away:
        return notice(tr("The backup is away, and catches up when it is back"), {again, elsewhere});
    case BackupProblem::Full:
        return notice(tr("The backup's disk is full"), {again, elsewhere});
    case BackupProblem::Foreign:
    case BackupProblem::Diverged:
        return notice(tr("The backup holds another history, and was left untouched"),
                      {{tr("Start a new backup…"), ChooseBackup}});
    case BackupProblem::Failed:
        return notice(tr("The backup failed"), {again, elsewhere});
    case BackupProblem::Damaged: {
        Notice damaged = notice(tr("The backup is damaged"), {{tr("Mend it"), BackUp}, elsewhere});
        damaged.tone = Tone::Bad;
        damaged.detail = Words::sentence(backup.damage.front());
        return damaged;
    }
    case BackupProblem::Incomplete: {
        const auto count = static_cast<int>(backup.leftOut.count);
        Notice lacking = notice(tr("%Ln file(s) cannot be read, so the backup lacks them", nullptr, count),
                                {again, {tr("Open the folder"), OpenTree}});
        lacking.detail = namesOf(backup.leftOut);
        return lacking;
    }
    case BackupProblem::None:
        break;
    }
    if (used && backup.tick == 0 && backup.mode == BackupMode::Manual)
        return notice(tr("This folder has never been backed up"), {{tr("Back up now"), BackUp}});
    if (isLagging(backup, now))
        return notice(tr("The backup is more than a day behind"), {{tr("Back up now"), BackUp}});
    if (backup.droppedOld)
        return Notice{"backup dropped", Tone::Warning, tr("The backup was full, and gave up its oldest content"), {},
                      {elsewhere},      true};
    return {};
}

} // namespace intray::ui
