#pragma once

#include "control/requests/history_requests.h"

#include <QWidget>

namespace intray::ui {

/// All of a history in one strip: how much happened when, with failures and marks flagged. Every tick has the same
/// width, so a busy minute and a quiet night can both be pointed at.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    explicit OverviewStrip(QWidget* parent = nullptr);

    /// Takes runs of ticks, as `GetOverview` gives with no times.
    void setOverview(Overview overview);
    /// Frames the ticks that are shown elsewhere; one tick, for a choice. 0 frames none.
    void setRange(Tick first, Tick last);
    /// Flags the last tick that the backup holds; 0 for none.
    void setBackedUp(Tick tick);
    /// Hatches the ticks before this one, whose content may be gone.
    void setKeptFrom(Tick tick);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// By a click, a drag or a key. The owner answers with `setRange`.
    void picked(intray::Tick tick);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Flag;

    Tick ticks() const;
    QRect track() const;
    /// Around the range.
    QRect frame() const;
    /// Where a tick begins; its middle is at `tick + 0.5`.
    double xOf(double tick) const;
    Tick tickAt(double x) const;
    const Period* periodOf(Tick tick) const;
    std::vector<Flag> flags() const;
    QString describe(Tick tick) const;

    void paintRange(QPainter& painter) const;
    void paintBars(QPainter& painter) const;
    void paintFlags(QPainter& painter) const;
    void paintAxis(QPainter& painter) const;

    Overview overview_;
    Tick first_ = 0;
    Tick last_ = 0;
    Tick backedUp_ = 0;
    Tick keptFrom_ = 0;
};

} // namespace intray::ui
