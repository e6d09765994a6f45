#include "ui/wizards/folder_tiles.h"

#include "ui/text/words.h"
#include "ui/theme/panels.h"
#include "ui/wizards/wizard_step.h"

namespace intray::ui {

FolderTiles::FolderTiles(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(space::gap);
    for (const Folder folder : allFolders) {
        const Face face = Words::of(folder);
        Label* text = texts_[indexOf(folder)] = paragraph({}, Type::Small);
        text->setAlignment(Qt::AlignTop);
        auto* tile = new Card;
        tile->setTone(face.tone);
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* grid = new QGridLayout(tile);
        grid->setContentsMargins(10, space::gap, space::gap, space::gap);
        grid->setHorizontalSpacing(6);
        grid->setVerticalSpacing(2);
        grid->addWidget(new IconLabel(face.icon, face.tone), 0, 0);
        grid->addWidget(new ElidedLabel(face.title, Type::Strong), 0, 1);
        grid->addWidget(text, 1, 0, 1, 2);
        grid->setRowStretch(1, 1);
        row->addWidget(tile, 1);
    }
}

} // namespace intray::ui
