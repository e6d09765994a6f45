#include "ui/text/words.h"

#include "base/text.h"

#include <ranges>

namespace intray::ui {
namespace {

std::string translateCause(const char* wording) {
    return QCoreApplication::translate("Cause", wording).toStdString();
}

} // namespace

Face Words::of(Folder folder) {
    const QString icon = toText(folderName(folder));
    switch (folder) {
    case Folder::Input:
        return {tr("Input"), icon, Tone::Input};
    case Folder::Stage:
        return {tr("Stage"), icon, Tone::Stage};
    case Folder::Output:
        return {tr("Output"), icon, Tone::Output};
    case Folder::Failure:
        return {tr("Failure"), icon, Tone::Failure};
    case Folder::Preserve:
        return {tr("Preserve"), icon, Tone::Preserve};
    }
    return {};
}

Face Words::of(Phase phase) {
    switch (phase) {
    case Phase::Waiting:
        return {tr("Waiting"), "clock", Tone::Input};
    case Phase::Staged:
        return {tr("Staged"), "stage", Tone::Stage};
    case Phase::Started:
        return {tr("Started"), "play", Tone::Stage};
    case Phase::Running:
        return {tr("Running", "a job"), "live", Tone::Stage};
    case Phase::Returned:
        return {tr("Returned"), "arrow-right", Tone::Stage};
    case Phase::Done:
        return {tr("Done"), "output", Tone::Output};
    case Phase::Failed:
        return {tr("Failed"), "failure", Tone::Failure};
    case Phase::Withdrawn:
        return {tr("Withdrawn"), "minus", Tone::Muted};
    }
    return {};
}

Face Words::of(State state) {
    switch (state) {
    case State::Stopped:
        return {tr("Stopped"), "stop", Tone::Muted};
    case State::Running:
        return {tr("Running", "a watched folder"), "dot", Tone::Good};
    case State::Paused:
        return {tr("Paused"), "half", Tone::Warning};
    case State::Throttled:
        return {tr("Throttled"), "gauge", Tone::Warning};
    case State::Offline:
        return {tr("Offline"), "ring", Tone::Muted};
    case State::Blocked:
        return {tr("Blocked"), "blocked", Tone::Bad};
    }
    return {};
}

Face Words::of(MarkKind mark) {
    switch (mark) {
    case MarkKind::Recovery:
        return {tr("Recovered"), "retry", Tone::Warning};
    case MarkKind::Loss:
        return {tr("Files lost"), "trash", Tone::Bad};
    case MarkKind::Restore:
        return {tr("Restored"), "restore", Tone::Accent};
    case MarkKind::Backup:
        return {tr("Backed up"), "shield-check", Tone::Good};
    }
    return {};
}

Face Words::of(BackupMode mode) {
    switch (mode) {
    case BackupMode::Continuous:
        return {tr("Continuous"), "live"};
    case BackupMode::Strict:
        return {tr("Strict"), "lock"};
    case BackupMode::Scheduled:
        return {tr("Scheduled"), "calendar"};
    case BackupMode::Manual:
        return {tr("Manual"), "backup"};
    }
    return {};
}

QString Words::firstFew(const std::vector<std::string>& lines) {
    constexpr std::size_t most = 3;
    QStringList shown;
    for (const std::string& line : lines | std::views::take(most))
        shown << displayText(line);
    if (lines.size() > most)
        shown << tr("and %Ln more", nullptr, static_cast<int>(lines.size() - most));
    return shown.join('\n');
}

std::vector<std::string> Words::translated(const std::vector<Message>& messages) {
    std::vector<std::string> lines;
    for (const Message& message : messages)
        lines.push_back(message.worded(translateCause));
    return lines;
}

QString Words::sentence(const Message& message) {
    return sentence(message.worded(translateCause));
}

QString Words::sentence(std::string_view line) {
    QString text = displayText(line);
    // Only a plain word takes a capital: a key or a file name keeps its spelling.
    const QString first = text.section(' ', 0, 0);
    if (!first.isEmpty() && std::all_of(first.begin(), first.end(), [](QChar c) { return c.isLower(); }))
        text[0] = text[0].toUpper();
    return text;
}

} // namespace intray::ui
