#include "ui/shell/unattended_action.h"

#include "control/requests/unattended_requests.h"

#include <QFile>

namespace intray::ui {

UnattendedAction::UnattendedAction(Service& service, BannerStack& banners, QObject* parent)
    : QAction(tr("Keep running after logout and restart"), parent), banners_(banners), reading_(service) {
    setCheckable(true);
    connect(this, &QAction::triggered, this, &UnattendedAction::handOver);
}

void UnattendedAction::refresh() {
    reading_.refresh(GetUnattended{}, [this](const Result<Unattended>& state) { setChecked(state && state->enabled); });
}

void UnattendedAction::handOver(bool toService) {
    const Path program = QFile::encodeName(QCoreApplication::applicationDirPath() + "/intray-cli").toStdString();
    const auto onEnd = [this, toService](const Result<Done>& done) {
        refresh();
        if (done)
            banners_.say(Tone::Good, toService ? tr("The folders now keep running after logout and restart")
                                               : tr("The folders now run only while Intray is open"));
    };
    banners_.carryOut(SetUnattended{toService, program}, tr("Handing the folders over…"),
                      tr("The folders could not be handed over, and run as before"), onEnd);
}

} // namespace intray::ui
