#include "ui/wizards/originals_step.h"

#include "control/requests/folder_requests.h"
#include "ui/settings/pattern_example.h"
#include "ui/text/words.h"

#include <QLineEdit>

namespace intray::ui {

OriginalsStep::OriginalsStep(Service& service, const std::string& folder)
    : WizardStep(tr("Originals"), tr("Where are the original files?"),
                 tr("Intray looks for each of them in the tree's five folders, under its own name or its result's.")),
      tree_(new PathField(tr("The tree, with its five folders"))),
      originals_(new PathField(tr("The directory of original files"))), pattern_(new QLineEdit),
      example_(paragraph({}, Type::Small)), reading_(service) {
    pattern_->setFont(themeFont(Type::Mono));
    pattern_->setPlaceholderText(tr("as in the folder's settings, or else like the original"));
    column().addWidget(captioned(tr("The tree, with its five folders"), tree_));
    column().addWidget(captioned(tr("The directory of original files"), originals_));
    QWidget* naming = captioned(tr("How results are named"), pattern_);
    naming->layout()->addWidget(example_);
    column().addWidget(naming);
    column().addStretch(1);
    setFocusProxy(folder.empty() ? tree_ : originals_);

    connect(tree_, &PathField::changed, this, &WizardStep::changed);
    connect(originals_, &PathField::changed, this, &WizardStep::changed);
    connect(pattern_, &QLineEdit::textChanged, this, &OriginalsStep::review);
    review();
    if (!folder.empty())
        reading_.ask(GetStatus{folder}, [this](const Result<FolderStatus>& status) {
            if (status)
                tree_->suggest(status->path);
        });
}

Reconcile OriginalsStep::request() const {
    return {tree_->path(), originals_->path(), pattern_->text().trimmed().toStdString()};
}

bool OriginalsStep::ready() const {
    return !tree_->path().empty() && !originals_->path().empty() && example();
}

Result<QString> OriginalsStep::example() const {
    if (request().pattern.empty())
        return tr("%F stands for the original's name without its extension, and %E for the extension.");
    return namePatternExample(request().pattern);
}

void OriginalsStep::review() {
    const Result<QString> shown = example();
    example_->setText(shown ? *shown : Words::sentence(shown.error().message));
    example_->setTone(shown ? Tone::Muted : Tone::Bad);
    Q_EMIT changed();
}

} // namespace intray::ui
