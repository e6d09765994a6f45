#pragma once

#include <QObject>

class QMimeData;

namespace intray::ui {

/// Makes a widget take files that are dragged onto it from outside it. They are always copied, whatever keys are held.
class DropTarget : public QObject {
    Q_OBJECT

public:
    /// With `One`, a drag of several goes to the widget's parent.
    enum class Takes : bool { Any, One };

    explicit DropTarget(QWidget& widget, Takes takes = Takes::Any);

    /// Empty if it names no files.
    static QByteArray uriListOf(const QMimeData* data);

Q_SIGNALS:
    void hovered(bool over);
    void dropped(const QByteArray& uriList);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Takes takes_;
};

} // namespace intray::ui
