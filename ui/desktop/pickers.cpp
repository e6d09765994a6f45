#include "ui/desktop/pickers.h"

#include "base/text.h"

#include <QFileDialog>

namespace intray::ui {

void pickPath(QWidget* parent, Pick what, const QString& title, const Path& start,
              std::function<void(const Path&)> onPicked) {
    auto* dialog = new QFileDialog(parent, title, start.empty() ? QDir::homePath() : toText(start));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    switch (what) {
    case Pick::File:
        dialog->setFileMode(QFileDialog::ExistingFile);
        break;
    case Pick::Directory:
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
        break;
    case Pick::NewFile:
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        // Nothing is ever written over a file, so the dialog must not offer to.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->selectFile(toText(start));
        break;
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [onPicked = std::move(onPicked)](const QString& file) { onPicked(file.toStdString()); });
    dialog->open();
}

} // namespace intray::ui
