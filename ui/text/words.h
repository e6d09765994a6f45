#pragma once

#include "base/message.h"
#include "engine/status.h"
#include "settings/backup_settings.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace intray::ui {

/// How the window shows one of the core's notions: never by its tone alone.
struct Face {
    QString title;
    QString icon;
    Tone tone = Tone::Text;
};

class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static Face of(Folder folder);
    static Face of(Phase phase);
    static Face of(State state);
    static Face of(MarkKind mark);
    static Face of(BackupMode mode);
    /// In the window's language, safe to show and with a capital first.
    static QString sentence(const Message& message);
    /// The same for a line that is worded already.
    static QString sentence(std::string_view line);
    /// Not yet safe to show: see `firstFew`.
    static std::vector<std::string> translated(const std::vector<Message>& messages);
    /// The first few of these messages or names, one on each line, and how many more there are.
    static QString firstFew(const std::vector<std::string>& lines);
};

} // namespace intray::ui
