#pragma once

#include "ui/client/call.h"
#include "ui/jobs/job_chart.h"
#include "ui/theme/controls.h"

#include <QTimer>

namespace intray::ui {

/// Throughput and duration side by side, over a span of time that ends now.
class JobCharts : public QWidget {
    Q_OBJECT

public:
    explicit JobCharts(Service& service, QWidget* parent = nullptr);

    /// The choice of span, for the caller to place.
    Segments* spans() const { return spans_; }
    /// Starts with the shortest span that reaches back to `lastActive`.
    void setFolder(std::string folder, Millis lastActive);
    void refresh();

private:
    std::string folder_;
    Segments* spans_;
    JobChart* throughput_;
    JobChart* duration_;
    QTimer aging_;
    Call call_;
};

} // namespace intray::ui
