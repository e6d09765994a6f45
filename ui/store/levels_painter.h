#pragma once

#include "control/explorer/explorer.h"
#include "ui/store/levels_layout.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace intray::ui {

/// Draws the levels once, as they are laid out.
class LevelsPainter {
    Q_DECLARE_TR_FUNCTIONS(LevelsPainter)

public:
    struct Highlights {
        std::uint64_t opened = 0;
        const Spot* hovered = nullptr;
    };

    LevelsPainter(QPainter& painter, const LevelsLayout& layout, const Scene& scene,
                  const std::optional<lsm::Lookup>& lookup, Highlights highlights)
        : painter_(painter), layout_(layout), keys_(layout.keys()), scene_(scene), lookup_(lookup),
          highlights_(highlights) {}

    void draw(const std::vector<Spot>& spots);

private:
    /// Where the key that is looked up stands on the axis; null if the lookup does not show.
    QRectF lookupPill() const;
    double lookupX() const { return layout_.xOf(layout_.axis().placeOf(lookup_->key)); }
    QString axisText(std::string_view key) const;

    void drawAxis();
    void drawName(int level, const QRect& box);
    void drawCapacity(int level, const QRect& box);
    void drawTable(const Spot& spot);
    void drawCompaction(const lsm::Compaction& compaction);
    void drawLastEdit(const lsm::Edit& edit);
    void drawNote(const QPointF& corner, const QString& head, const QString& detail, Tone tone);
    void drawLookup(const QRectF& pill);

    QPainter& painter_;
    const LevelsLayout& layout_;
    const QRectF keys_;
    const Scene& scene_;
    const std::optional<lsm::Lookup>& lookup_;
    const Highlights highlights_;
    QRect note_; ///< Where the note between two levels was drawn.
};

} // namespace intray::ui
