#pragma once

#include "control/explorer/explorer.h"
#include "ui/store/levels_layout.h"

namespace intray::ui {

/// The levels, one below the other, with their tables laid along the keys. It zooms and pans.
class LevelsView : public Diagram {
    Q_OBJECT

public:
    explicit LevelsView(QWidget* parent = nullptr);

    void setScene(std::shared_ptr<const Scene> scene);
    void setLookup(std::optional<lsm::Lookup> lookup);
    /// The table that is open below, or 0.
    void setOpened(std::uint64_t table);
    /// Around the middle. A factor of 0 shows all keys.
    void zoom(double factor);

    const lsm::Levels& levels() const { return layout_.levels(); }
    const lsm::TableFile& tableOf(const Spot& spot) const { return layout_.tableOf(spot); }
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
    void zoomAt(double x, double factor);
    void panBy(double pixels);
    QString explainLevel(int level) const;

    std::shared_ptr<const Scene> scene_ = std::make_shared<Scene>();
    LevelsLayout layout_{scene_->picture.levels};
    std::optional<lsm::Lookup> lookup_;
    std::uint64_t opened_ = 0;
    double draggedX_ = 0;
};

} // namespace intray::ui
