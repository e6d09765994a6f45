#pragma once

#include "control/explorer/explorer.h"
#include "lsm/key_axis.h"
#include "ui/store/diagram.h"

namespace intray::ui {

/// The levels, one below the other, with their tables laid along the keys. It zooms and pans.
class LevelsView : public Diagram {
    Q_OBJECT

public:
    /// The kinds of its spots. A table's id is its number, and the others' their level.
    enum Kind { Name, Table, Capacity };

    explicit LevelsView(QWidget* parent = nullptr);

    void setScene(std::shared_ptr<const Scene> scene);
    void setLookup(std::optional<lsm::Lookup> lookup);
    /// The table that is open below, or 0.
    void setOpened(std::uint64_t table);
    /// Around the middle. A factor of 0 shows all keys.
    void zoom(double factor);

    const lsm::Levels& levels() const { return *scene_->picture.levels; }
    const lsm::TableFile& tableOf(const Spot& spot) const;
    QString explain(const Spot& spot) const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void tableChosen(std::uint64_t number);

protected:
    std::vector<Spot> layOut() override;
    void draw(QPainter& painter) override;
    void activate(const Spot& spot) override;
    void arrive(const Spot& spot) override;
    QRectF shownBox(const Spot& spot) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void layOutRows();
    QRectF boxOf(int level, std::size_t index) const;
    /// Around those of these tables that are in the level; null if none is.
    QRectF boxAround(int level, const std::vector<std::uint64_t>& numbers) const;
    /// Where the lowest table of a level that has any ends.
    double bottomOf(int level) const;
    double xOf(double place) const { return keys_.left() + (place - from_) / length_ * keys_.width(); }
    void zoomAt(double x, double factor);
    void panBy(double pixels);
    QString explainLevel(int level) const;
    /// Where the key that is looked up stands on the axis; null if the lookup does not show.
    QRectF lookupPill() const;
    double lookupX() const { return xOf(axis_.placeOf(lookup_->key)); }
    bool merging(std::uint64_t table) const;

    QString axisText(std::string_view key) const;
    void drawAxis(QPainter& painter);
    void drawName(QPainter& painter, int level, const QRect& box);
    void drawCapacity(QPainter& painter, int level, const QRect& box);
    void drawTable(QPainter& painter, const Spot& spot);
    void drawCompaction(QPainter& painter, const lsm::Compaction& compaction);
    void drawLastEdit(QPainter& painter, const lsm::Edit& edit);
    void drawNote(QPainter& painter, const QPointF& corner, const QString& head, const QString& detail, Tone tone);
    void drawLookup(QPainter& painter, const QRectF& pill);

    std::shared_ptr<const Scene> scene_ = std::make_shared<Scene>();
    lsm::KeyAxis axis_;
    std::optional<lsm::Lookup> lookup_;
    std::uint64_t opened_ = 0;
    /// The stretch of the axis that is in sight.
    double from_ = 0;
    double length_ = 1;
    double draggedX_ = 0;
    QRectF keys_;
    std::array<QRectF, lsm::levelCount> rows_;
    double rowGap_ = 0;
    QRect note_; ///< Where the note between two levels was last drawn.
};

} // namespace intray::ui
