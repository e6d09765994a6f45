#include "ui/live/intake.h"

#include "control/requests/folder_requests.h"
#include "ui/desktop/desktop.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/labels.h"

#include <QGridLayout>
#include <QTimer>

namespace intray::ui {
namespace {

constexpr int unnoticedMs = 200;

Result<DropReport> copyIn(Service& service, const std::string& folder, const QByteArray& uriList, const Task& task) {
    DropFiles request{folder};
    std::vector<Message> remote;
    for (const QUrl& url : urlsIn(uriList)) {
        if (Path path = pathOf(url); !path.empty())
            request.sources.push_back(std::move(path));
        else
            remote.push_back(
                Message::verbatim(QCoreApplication::translate("Intake", "%1 is not a file on this computer")
                                      .arg(url.toDisplayString())
                                      .toStdString()));
    }
    INTRAY_LET(DropReport report, service.call(request, task));
    std::ranges::move(remote, std::back_inserter(report.problems));
    return report;
}

} // namespace

Intake::Intake(Service& service, QWidget* parent)
    : QWidget(parent), label_(new ElidedLabel({}, Type::Small)), bar_(new ProgressBar(Tone::Input)), copying_(service) {
    QPushButton* cancel = iconButton("close", tr("Stop copying"));
    connect(cancel, &QPushButton::clicked, this, [this] {
        queue_.clear();
        copying_.cancel();
    });
    bar_->setAccessibleName(tr("Copying"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 0, 0, 2);
    grid->setSpacing(space::tight);
    grid->addWidget(label_, 0, 0);
    grid->addWidget(bar_, 1, 0);
    grid->addWidget(cancel, 0, 1, 2, 1);
    hide();
}

void Intake::take(const std::string& folder, const QByteArray& uriList) {
    queue_.emplace_back(folder, uriList);
    if (!copying_.busy())
        startNext();
}

void Intake::startNext() {
    if (queue_.empty())
        return hide();
    label_->setText(tr("Copying"));
    bar_->setProgress(0, 0);
    QTimer::singleShot(unnoticedMs, this, [this] { setVisible(copying_.busy()); });
    copying_.run<DropReport>(
        [drop = queue_.front()](Service& service, const Task& task) {
            return copyIn(service, drop.first, drop.second, task);
        },
        [this](const Result<DropReport>& reply) {
            if (reply)
                report(reply->problems);
            else if (!reply.is(ErrorKind::Cancelled))
                Q_EMIT failed(tr("Nothing was copied in"), Words::sentence(reply.error().message));
            startNext();
        },
        [this](const Progress& progress) {
            label_->setText(tr("Copying %1 of %2")
                                .arg(Format::percent(progress.done, progress.total), Format::size(progress.total)));
            bar_->setProgress(progress.done, progress.total);
        });
    queue_.pop_front();
}

void Intake::report(const std::vector<Message>& problems) {
    if (!problems.empty())
        Q_EMIT failed(tr("%Ln item(s) could not be copied in", nullptr, static_cast<int>(problems.size())),
                      Words::firstFew(Words::translated(problems)));
}

} // namespace intray::ui
