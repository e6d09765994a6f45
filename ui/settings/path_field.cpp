#include "ui/settings/path_field.h"

#include "ui/desktop/desktop.h"
#include "ui/text/format.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>

namespace intray::ui {

PathField::PathField(const QString& name, Pick what, QWidget* parent) : QWidget(parent), edit_(new QLineEdit) {
    edit_->setAccessibleName(name);
    edit_->setFont(themeFont(Type::Mono));
    QPushButton* browse = secondaryButton(tr("Browse…"));
    browse->setAccessibleDescription(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(edit_, 1);
    row->addWidget(browse);
    setFocusProxy(edit_);

    connect(edit_, &QLineEdit::textChanged, this, &PathField::changed);
    connect(browse, &QPushButton::clicked, this, [this, name, what] {
        pickPath(this, what, name, path(), [this](const Path& picked) { setPath(picked); });
    });
}

Path PathField::path() const {
    if (edit_->text() == Format::path(exact_))
        return exact_;
    QString typed = edit_->text().trimmed();
    if (typed.startsWith("file://"))
        return pathOf(QUrl(typed));
    if (typed == "~" || typed.startsWith("~/"))
        typed[0] = '.';
    return typed.isEmpty() ? Path() : QDir::cleanPath(QDir::home().filePath(typed)).toStdString();
}

void PathField::setPath(const Path& path) {
    exact_ = path;
    edit_->setText(Format::path(path));
}

void PathField::suggest(const Path& path) {
    if (std::exchange(suggested_, path) == this->path() || this->path().empty())
        setPath(path);
}

} // namespace intray::ui
