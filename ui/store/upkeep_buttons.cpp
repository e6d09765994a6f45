#include "ui/store/upkeep_buttons.h"

#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/labels.h"

#include <QBoxLayout>

namespace intray::ui {

UpkeepButtons::UpkeepButtons(Service& service, std::shared_ptr<Explorer> explorer, QWidget* parent)
    : QWidget(parent), explorer_(std::move(explorer)), flushing_(service), compacting_(service),
      flush_(smallButton({}, "flush")), compact_(smallButton({}, "compact")) {
    flush_->setToolTip(plainTip(tr("Writes the memtable out as a table now, without waiting until it is full.")));
    compact_->setToolTip(
        plainTip(tr("Merges all levels into the lowest, and drops the records that were overwritten or deleted.")));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QPushButton* button : {flush_, compact_}) {
        button->setFixedHeight(scaled(28));
        row->addWidget(button);
    }
    showWork();
    connect(flush_, &QPushButton::clicked, this, [this] { perform(flushing_, lsm::Upkeep::Flush); });
    connect(compact_, &QPushButton::clicked, this, [this] {
        if (compacting_.busy())
            return compacting_.cancel();
        compact_->setText(tr("Cancel"));
        perform(compacting_, lsm::Upkeep::Compact, [this](const Progress& progress) {
            compact_->setText(tr("Cancel at %1").arg(Format::percent(progress.done, progress.total)));
        });
    });
}

void UpkeepButtons::perform(Call& call, lsm::Upkeep upkeep, Call::OnProgress onProgress) {
    const auto onReply = [this](const Result<>& done) {
        showWork();
        if (!done && !done.is(ErrorKind::Cancelled))
            Q_EMIT failed(tr("The index could not be flushed or compacted"), Words::sentence(done.error().message));
        Q_EMIT acted();
    };
    call.run<void>(
        [explorer = explorer_, upkeep](Service&, const Task& task) { return explorer->perform(upkeep, task); }, onReply,
        std::move(onProgress));
    showWork();
    Q_EMIT acted();
}

void UpkeepButtons::showWork() {
    flush_->setText(flushing_.busy() ? tr("Flushing…") : tr("Flush"));
    if (!compacting_.busy())
        compact_->setText(tr("Compact"));
}

} // namespace intray::ui
