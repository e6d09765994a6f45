#include "ui/store/open_leveldb.h"

#include "ui/desktop/desktop.h"
#include "ui/desktop/drop_target.h"
#include "ui/desktop/pickers.h"
#include "ui/store/database_view.h"
#include "ui/text/format.h"
#include "ui/theme/theme.h"

#include <QScreen>
#include <QShortcut>

namespace intray::ui {

QWidget* showLevelDb(Service& service, const Path& directory, QWidget* parent) {
    auto* window = new DatabaseView(service, Explorer::ofDirectory(directory), nullptr, parent);
    window->setWindowFlag(Qt::Window);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(DatabaseView::tr("%1 (read-only)").arg(Format::path(directory)));
    window->resize(QSize(scaled(1200), scaled(820)).boundedTo(window->screen()->availableSize()));
    QObject::connect(new QShortcut(QKeySequence::Close, window), &QShortcut::activated, window, &QWidget::close);
    openDroppedLevelDbs(service, *window);
    window->show();
    return window;
}

void openLevelDb(Service& service, QWidget* parent) {
    pickPath(parent, Pick::Directory, DatabaseView::tr("Open a LevelDB database"), {},
             [&service, parent](const Path& directory) { showLevelDb(service, directory, parent); });
}

void openDroppedLevelDbs(Service& service, QWidget& target) {
    const auto open = [&service, &target](const QByteArray& uriList) {
        if (const Path directory = pathOf(urlsIn(uriList).value(0)); !directory.empty())
            showLevelDb(service, directory, target.window());
    };
    QObject::connect(new DropTarget(target, DropTarget::Takes::One), &DropTarget::dropped, &target, open);
}

} // namespace intray::ui
