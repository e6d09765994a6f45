#include "ui/store/store_page.h"

#include "ui/store/database_view.h"
#include "ui/store/open_leveldb.h"
#include "ui/store/sandbox_card.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"

#include <QStackedLayout>

namespace intray::ui {

StorePage::StorePage(Service& service, QWidget* parent)
    : Page(service, parent), stack_(new QStackedLayout(this)), notice_(new EmptyState("flask", {})), making_(service) {
    stack_->addWidget(notice_);
    openDroppedLevelDbs(service, *this);
}

QWidget* StorePage::accessory() {
    auto* choice = new Segments({tr("This folder"), tr("Sandbox")});
    choice->setAccessibleName(tr("Database to show"));
    connect(choice, &Segments::currentChanged, this, [this](int index) {
        sandboxChosen_ = index == 1;
        if (sandboxChosen_ && !sandboxView_)
            makeSandbox();
        showChosen();
    });
    return choice;
}

DatabaseView* StorePage::addView(std::shared_ptr<Explorer> explorer, QWidget* sideCard) {
    auto* view = new DatabaseView(service(), std::move(explorer), sideCard);
    connect(view, &DatabaseView::failed, this, &Page::failed);
    stack_->addWidget(view);
    return view;
}

void StorePage::showChosen() {
    QWidget* const chosen = sandboxChosen_ ? sandboxView_ : folderView_;
    stack_->setCurrentWidget(chosen ? chosen : notice_);
}

void StorePage::folderChanged() {
    delete std::exchange(folderView_, addView(Explorer::ofFolder(service(), folder())));
    showChosen();
}

void StorePage::statusChanged() {
    if (!folderView_)
        return;
    const EngineStatus& engine = status().engine;
    folderView_->setRunning(engine.state != State::Stopped);
    folderView_->setFlowControl(engine.state == State::Throttled ? Words::sentence(engine.detail) : QString());
    folderView_->wake();
}

void StorePage::makeSandbox() {
    delete std::exchange(sandboxView_, nullptr);
    notice_->set("flask", tr("Making a sandbox…"));
    showChosen();
    // The old one goes with the work, and so is closed and removed on that thread.
    making_.run<std::shared_ptr<lsm::Sandbox>>(
        [old = std::move(sandbox_)](Service&, const Task&) { return lsm::Sandbox::create(); },
        [this](Result<std::shared_ptr<lsm::Sandbox>> made) {
            if (made)
                showSandbox(*std::move(made));
            else
                notice_->set("flask", tr("The sandbox could not be made"), Words::sentence(made.error().message),
                             Tone::Bad);
        });
}

void StorePage::showSandbox(std::shared_ptr<lsm::Sandbox> sandbox) {
    sandbox_ = std::move(sandbox);
    auto* card = new SandboxCard(sandbox_);
    sandboxView_ = addView(Explorer::ofSandbox(sandbox_), card);
    connect(card, &SandboxCard::acted, sandboxView_, &DatabaseView::wake);
    connect(card, &SandboxCard::keyWritten, sandboxView_, &DatabaseView::lookUp);
    connect(card, &SandboxCard::restartRequested, this, &StorePage::makeSandbox, Qt::QueuedConnection);
    connect(sandboxView_, &DatabaseView::looked, card, &SandboxCard::showState);
    showChosen();
}

} // namespace intray::ui
