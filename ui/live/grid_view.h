#pragma once

#include "ui/live/grid_geometry.h"
#include "ui/live/timeline_model.h"

#include <QAbstractItemView>

class QPushButton;

namespace intray::ui {

/// The grid, scrolled and drawn. It shows whole columns, and its work does not depend on how many there are.
class GridView : public QAbstractItemView {
    Q_OBJECT

public:
    explicit GridView(TimelineModel& model, QWidget* parent = nullptr);

    const Trail& trail() const { return trail_; }
    void setTrail(Trail trail);
    bool following() const { return following_; }
    void setFollowing(bool following);
    /// Puts a tick in the middle. Reaching the newest starts following, and leaving it stops.
    void centreOn(Tick tick);
    /// The first and last tick in sight; zeros with none.
    std::pair<Tick, Tick> range() const;
    /// Empty for a cell that is out of sight, or not read yet.
    CellLayout layoutOf(const QModelIndex& index) const;

    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    QModelIndex indexAt(const QPoint& point) const override;

Q_SIGNALS:
    void rangeChanged();
    void restoreRequested(intray::Tick tick);

protected:
    const TimelineModel& timeline() const { return model_; }
    const GridGeometry& grid() const { return geometry_; }
    int firstColumn() const { return first_; }
    void showFrom(int first);
    /// These choose the active column: the one under the pointer, or the current one. A slot of -1 is none.
    void followPointer(int slot);
    void followKeyboard();
    void forgetPointer();
    void showActive();

    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override { return 0; }
    bool isIndexHidden(const QModelIndex&) const override { return false; }
    void setSelection(const QRect&, QItemSelectionModel::SelectionFlags) override {}
    QRegion visualRegionForSelection(const QItemSelection&) const override { return {}; }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int lastFirst() const;
    void arrange();

    TimelineModel& model_;
    GridGeometry geometry_;
    Trail trail_;
    int first_ = 0;
    bool following_ = true;
    int hoveredSlot_ = -1;
    bool byKeyboard_ = false;
    int active_ = -1; ///< The column that offers a restore.
    QPushButton* restore_;
};

} // namespace intray::ui
