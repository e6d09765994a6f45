#pragma once

#include "control/requests/folder_requests.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace intray::ui {

/// What a banner's button does.
struct Fix {
    enum class Kind : std::uint8_t {
        Setting,
        OpenTree,
        Restore,
        NewHistory,
        DismissLoss,
        BackUp,
        ChooseBackup,
        OpenLog
    };

    QString text;
    Kind kind = Kind::Setting;
    std::string key; ///< The setting to show; empty for all.
    Tick loss = 0;
    bool operator==(const Fix&) const = default;
};

/// Something that stands wrong with a folder.
struct Notice {
    QString id; ///< The same for as long as the trouble is.
    Tone tone = Tone::Warning;
    QString title;
    QString detail;
    std::vector<Fix> fixes;
    bool closable = false;
};

class Notices {
    Q_DECLARE_TR_FUNCTIONS(Notices)

public:
    /// The gravest first.
    static std::vector<Notice> of(const FolderStatus& status, Millis now);

private:
    static std::optional<Notice> ofEngine(const FolderStatus& status);
    static std::optional<Notice> ofBackup(const FolderStatus& status, Millis now);
    static Notice ofLoss(const Loss& loss);
};

} // namespace intray::ui
