#pragma once

#include "control/requests/folder_requests.h"
#include "ui/live/timeline_view.h"
#include "ui/theme/panels.h"

namespace intray::ui {

class OverviewStrip;
class Toggle;
class TrailBar;

/// The grid, with the selected file above it and all of history below.
class Timeline : public Card {
    Q_OBJECT

public:
    explicit Timeline(Service& service, QWidget* parent = nullptr);

    TimelineView& view() const { return *view_; }
    void setFolder(const std::string& folder);
    void setStatus(const FolderStatus& status);
    /// Lights the path of the file that this entry is a stay of.
    void pick(const Entry& entry);

Q_SIGNALS:
    void jobRequested(intray::JobId job);
    void unpicked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void unpick();
    void showTrail(Trail trail);
    void readTrail();
    void readOverview();
    void showRange();
    void showLegend();

    std::string folder_;
    Tick latest_ = 0;
    Tick backedUp_ = 0;
    TimelineModel* model_;
    TimelineView* view_;
    TrailBar* trailBar_;
    ElidedLabel* problem_;
    QWidget* legend_;
    Toggle* follow_;
    Label* ticks_;
    OverviewStrip* strip_;
    QWidget* foot_; ///< Gives way when banners leave the grid too little room.
    QTimer* overviewDue_;
    Call trailReading_;
    Call overviewReading_;
};

} // namespace intray::ui
