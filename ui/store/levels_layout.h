#pragma once

#include "lsm/key_axis.h"
#include "ui/store/diagram.h"

namespace intray::ui {

/// Where the levels and their tables lie in a view of some size, with a stretch of the keys in sight.
class LevelsLayout {
public:
    /// The kinds of its spots. A table's id is its number, and the others' their level.
    enum Kind { Name, Table, Capacity };

    explicit LevelsLayout(std::shared_ptr<const lsm::Levels> levels) : levels_(std::move(levels)) {}

    void setLevels(std::shared_ptr<const lsm::Levels> levels);
    std::vector<Spot> arrange(QSize size);
    /// A factor of 0 shows all keys.
    void zoomAt(double x, double factor);
    void panBy(double pixels);
    bool isZoomed() const { return length_ < 1; }
    bool showsLastKey() const { return from_ + length_ >= 1; }

    const lsm::Levels& levels() const { return *levels_; }
    const lsm::TableFile& tableOf(const Spot& spot) const;
    const lsm::KeyAxis& axis() const { return axis_; }
    QSize size() const { return size_; }
    /// The part in which tables lie.
    const QRectF& keys() const { return keys_; }
    const QRectF& row(int level) const { return rows_[level]; }
    double rowGap() const { return rowGap_; }
    double xOf(double place) const { return keys_.left() + (place - from_) / length_ * keys_.width(); }
    /// Around those of these tables that are in the level; null if none is.
    QRectF boxAround(int level, const std::vector<std::uint64_t>& numbers) const;
    /// Where the lowest table of a level that has any ends.
    double bottomOf(int level) const;

private:
    void layOutRows();
    QRectF boxOf(int level, std::size_t index) const;

    std::shared_ptr<const lsm::Levels> levels_;
    lsm::KeyAxis axis_;
    QSize size_;
    /// The stretch of the axis that is in sight.
    double from_ = 0;
    double length_ = 1;
    QRectF keys_;
    std::array<QRectF, lsm::levelCount> rows_;
    double rowGap_ = 0;
};

} // namespace intray::ui
