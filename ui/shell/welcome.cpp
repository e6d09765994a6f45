#include "ui/shell/welcome.h"

#include "ui/shell/action_button.h"
#include "ui/shell/folder_actions.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"

#include <QGridLayout>

namespace intray::ui {
namespace {

Card* folderCard(Folder folder, const QString& purpose) {
    const Face face = Words::of(folder);
    auto* card = new Card;
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(10);
    grid->addWidget(new IconLabel(face.icon, face.tone, space::icon, IconLabel::Halo::Yes), 0, 0, 2, 1);
    grid->addWidget(new Label(face.title, Type::Strong), 0, 1);
    grid->addWidget(new ElidedLabel(purpose, Type::Small, Tone::Muted), 1, 1);
    card->setFixedWidth(scaled(204));
    return card;
}

} // namespace

Welcome::Welcome(FolderActions& actions, QAction& demo, QWidget* parent) : QWidget(parent) {
    auto* pitch = new Label(tr("Drop files into a folder, and Intray runs your recipe or command on each. It keeps "
                               "every step, so that any moment can be seen and restored."),
                            Type::Body, Tone::Muted);
    pitch->setWordWrap(true);
    pitch->setAlignment(Qt::AlignHCenter);
    pitch->setFixedWidth(scaled(480));
    pitch->setFixedHeight(pitch->heightForWidth(pitch->width()));

    QPushButton* create = primaryButton(tr("Create a watched folder"), "plus");
    connect(create, &QPushButton::clicked, &actions.create, &QAction::trigger);
    setFocusProxy(create);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(create);
    buttons->addWidget(boundTo(demo, secondaryButton({})));
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->addStretch(4);
    column->addWidget(new Label(tr("Watched folders that lose nothing"), Type::Title), 0, Qt::AlignHCenter);
    column->addWidget(pitch, 0, Qt::AlignHCenter);
    column->addSpacing(space::page);
    column->addLayout(makeDiagram());
    column->addSpacing(space::page);
    column->addLayout(buttons);
    column->addWidget(boundTo(actions.restoreNew, quietButton({})), 0, Qt::AlignHCenter);
    column->addStretch(5);
}

QLayout* Welcome::makeDiagram() {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->addWidget(folderCard(Folder::Input, tr("You drop files here")), 1, 1);
    grid->addWidget(new IconLabel("arrow-right", Tone::Muted), 1, 2);
    grid->addWidget(folderCard(Folder::Stage, tr("They are worked on")), 1, 3);
    grid->addWidget(new IconLabel("arrow-right", Tone::Muted), 1, 4);
    grid->addWidget(folderCard(Folder::Output, tr("Results, once and whole")), 0, 5);
    grid->addWidget(folderCard(Folder::Preserve, tr("Your originals")), 1, 5);
    grid->addWidget(folderCard(Folder::Failure, tr("What failed, and why")), 2, 5);
    grid->setColumnStretch(6, 1);
    return grid;
}

} // namespace intray::ui
