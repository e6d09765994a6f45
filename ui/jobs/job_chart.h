#pragma once

#include "control/requests/history_requests.h"
#include "ui/theme/theme.h"

#include <QWidget>

namespace intray::ui {

/// A bar for each period. Pointing at one, or walking them with the arrow keys, reads it out.
class JobChart : public QWidget {
    Q_OBJECT

public:
    enum class Measure : bool { Throughput, Duration };

    explicit JobChart(Measure measure, QWidget* parent = nullptr);

    /// Equal lengths of time, from `from` to `to`.
    void setPeriods(std::vector<Activity> periods, Millis from, Millis to);
    /// The bar in hand, or else the whole span, in words.
    QString reading() const;

Q_SIGNALS:
    void readingChanged(const QString& reading);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void point(int bar);
    int barCount() const { return static_cast<int>(periods_.size()); }
    double valueOf(const Activity& activity) const;
    double top() const;
    QString valueText(double value) const;
    QString sum(const Activity& activity) const;
    QString timeText(Millis moment) const;
    QRect plot() const;
    void paintAxes(QPainter& painter) const;
    void paintBar(QPainter& painter, int bar, double scale) const;

    Measure measure_;
    std::vector<Activity> periods_;
    Millis from_ = 0;
    Millis to_ = 0;
    int pointed_ = -1;
};

} // namespace intray::ui
