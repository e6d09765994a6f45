#include "ui/shell/header.h"

#include "ui/shell/action_button.h"
#include "ui/shell/folder_actions.h"
#include "ui/shell/status_words.h"
#include "ui/text/format.h"
#include "ui/theme/controls.h"
#include "ui/theme/paint.h"

#include <QGridLayout>

namespace intray::ui {

class Header::Figure : public QWidget {
public:
    Figure() {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(3);
        grid->addWidget(icon_, 0, 0);
        grid->addWidget(title_, 0, 1);
        grid->addWidget(detail_, 1, 1);
        // Its width follows the window's and not its text, so that nothing jumps as the figures change.
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        detail_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        detail_->setElideMode(Qt::ElideMiddle);
    }

    void setWidth(int width) {
        setFixedWidth(width);
        set(reading_);
    }

    /// A detail that is too long keeps its last part.
    void set(const Reading& reading) {
        reading_ = reading;
        icon_->set(reading.face.icon, reading.face.tone);
        title_->setText(reading.face.title);
        const bool fits = textWidth(reading.detail, Type::Small) <= maximumWidth() - scaled(space::icon) - space::gap;
        detail_->setText(fits ? reading.detail : Words::sentence(reading.detail.section(" · ", -1).toStdString()));
    }

private:
    Reading reading_{{{}, "shield", Tone::Muted}};
    IconLabel* icon_ = new IconLabel("live", Tone::Muted);
    ElidedLabel* title_ = new ElidedLabel({}, Type::Strong);
    ElidedLabel* detail_ = new ElidedLabel({}, Type::Small, Tone::Muted);
};

Header::Header(FolderActions& actions, QWidget* parent)
    : QWidget(parent), name_(new ElidedLabel({}, Type::Title)), state_(new Pill),
      path_(new ElidedLabel({}, Type::Mono, Tone::Muted)), work_(new Figure), rule_(new Divider(Qt::Vertical)),
      backup_(new Figure), pause_(boundTo(actions.pause, secondaryButton({}))) {
    path_->setElideMode(Qt::ElideMiddle);
    QPushButton* open = iconButton("open", actions.openTree.text());
    connect(open, &QPushButton::clicked, &actions.openTree, &QAction::trigger);
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    for (const auto& [first, second] : {std::pair<QWidget*, QWidget*>(name_, state_), {path_, open}}) {
        auto* line = new QHBoxLayout;
        line->setSpacing(first == name_ ? 10 : 2);
        line->addWidget(first);
        line->addWidget(second);
        line->addStretch();
        names->addLayout(line);
    }
    rule_->setFixedHeight(scaled(34));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(space::page, 10, space::page, 0);
    row->addLayout(names, 1);
    row->addSpacing(space::gap);
    row->addWidget(work_, 0, Qt::AlignVCenter);
    row->addWidget(rule_);
    row->addSpacing(space::gap);
    row->addWidget(backup_, 0, Qt::AlignVCenter);
    row->addWidget(pause_);
    for (QAction* action : {&actions.step, &actions.backUp, &actions.restore})
        row->addWidget(others_.emplace_back(boundTo(*action, secondaryButton({}))));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Header::setStatus(const FolderStatus& status) {
    const Face state = StatusWords::state(status);
    name_->setText(displayText(status.name));
    state_->set(state.title, state.tone, state.icon);
    state_->setToolTip(status.elsewhere ? tr("Another process works this folder, also when the window is closed.")
                                        : QString());
    path_->setText(Format::path(status.path));
    work_->set(StatusWords::work(status));
    backup_->set(status.path.empty() ? Reading{{{}, "shield", Tone::Muted}}
                                     : StatusWords::backup(status, currentTime()));
    setPrimary(*pause_, isPaused(status));
}

void Header::resizeEvent(QResizeEvent*) {
    const bool roomy = width() >= scaled(1060);
    work_->setVisible(roomy);
    rule_->setVisible(roomy);
    pause_->setMinimumWidth(scaled(roomy ? 104 : 0));
    for (QPushButton* button : others_)
        button->setIconSize(roomy ? pause_->iconSize() : QSize(0, 0));
    work_->setWidth(scaled(180));
    backup_->setWidth(scaled(roomy ? 208 : 172));
}

} // namespace intray::ui
