#include "ui/store/levels_layout.h"

#include "ui/theme/theme.h"

namespace intray::ui {
namespace {

constexpr std::size_t mostLanes = 12;
constexpr double shortestStretch = 1e-6;

} // namespace

void LevelsLayout::setLevels(std::shared_ptr<const lsm::Levels> levels) {
    if (levels != levels_)
        axis_ = lsm::KeyAxis(*levels);
    levels_ = std::move(levels);
}

const lsm::TableFile& LevelsLayout::tableOf(const Spot& spot) const {
    return levels()[spot.index % lsm::levelCount][spot.index / lsm::levelCount];
}

void LevelsLayout::layOutRows() {
    const bool wide = size_.width() >= scaled(640);
    const double left = scaled(wide ? 96 : 80);
    keys_ = QRectF(left, scaled(28), size_.width() - left - scaled(wide ? 156 : 112), size_.height() - scaled(28));

    // L0 keeps its room when it is empty, since that changes with every compaction.
    const auto natural = [&](int level) { return level == 0 ? 60.0 : levels()[level].empty() ? 0.0 : 24.0; };
    const double emptyRow = scaled(16);
    double wanted = 0;
    double room = keys_.height();
    for (int level = 0; level < lsm::levelCount; ++level) {
        wanted += natural(level) > 0 ? natural(level) + 20 : 0;
        room -= natural(level) > 0 ? 0 : emptyRow;
    }
    const double scale = std::min(room / wanted, scaled(135) / 100.0);
    const double spare = (room - scale * wanted) / lsm::levelCount;
    rowGap_ = 20 * scale;
    double top = keys_.top();
    for (int level = 0; level < lsm::levelCount; ++level) {
        const bool full = natural(level) > 0;
        rows_[level] =
            QRectF(keys_.left(), qRound(top), keys_.width(), qRound(full ? natural(level) * scale : emptyRow));
        top += rows_[level].height() + (full ? rowGap_ : 0) + spare;
    }
}

QRectF LevelsLayout::boxOf(int level, std::size_t index) const {
    const lsm::KeyAxis::Span span = axis_.spanOf(level, index);
    const double length = xOf(span.to) - xOf(span.from);
    QRectF box(xOf(span.from), rows_[level].top(), std::max(1.0, length - std::min(2.0, length / 4)),
               rows_[level].height());
    if (level > 0)
        return box;
    const std::size_t lanes = std::clamp(levels()[0].size(), lsm::levelZeroTables - 1, mostLanes);
    const double lane = box.height() / static_cast<double>(lanes);
    const double unused = static_cast<double>(lanes - std::min(lanes, levels()[0].size()));
    return {box.left(), box.top() + lane * (unused / 2 + static_cast<double>(index % lanes)), box.width(),
            lane - std::min(2.0, lane / 4)};
}

double LevelsLayout::bottomOf(int level) const {
    return boxOf(level, std::min(levels()[level].size(), mostLanes) - 1).bottom();
}

QRectF LevelsLayout::boxAround(int level, const std::vector<std::uint64_t>& numbers) const {
    QRectF around;
    for (std::size_t index = 0; index < levels()[level].size(); ++index)
        if (std::ranges::count(numbers, levels()[level][index].number) > 0)
            around |= boxOf(level, index);
    return around;
}

std::vector<Spot> LevelsLayout::arrange(QSize size) {
    size_ = size;
    layOutRows();
    std::vector<Spot> spots;
    for (int level = 0; level < lsm::levelCount; ++level) {
        const double middle = rows_[level].center().y();
        const double high = levels()[level].empty() && level > 0 ? rows_[level].height() : scaled(26);
        const auto id = static_cast<std::uint64_t>(level);
        spots.push_back({Name, id, QRectF(0, middle - high / 2, keys_.left() - space::gap, high)});
        for (std::size_t index = 0; index < levels()[level].size(); ++index)
            spots.push_back(
                {Table, levels()[level][index].number, boxOf(level, index), index * lsm::levelCount + level});
        const double right = keys_.right() + space::inset;
        spots.push_back({Capacity, id, QRectF(right, middle - high / 2, size_.width() - right, high)});
    }
    return spots;
}

void LevelsLayout::zoomAt(double x, double factor) {
    const double share = std::clamp((x - keys_.left()) / keys_.width(), 0.0, 1.0);
    const double length = factor > 0 ? std::clamp(length_ / factor, shortestStretch, 1.0) : 1.0;
    from_ += share * (length_ - length);
    length_ = length;
    panBy(0);
}

void LevelsLayout::panBy(double pixels) {
    from_ = std::clamp(from_ - pixels / keys_.width() * length_, 0.0, 1 - length_);
}

} // namespace intray::ui
