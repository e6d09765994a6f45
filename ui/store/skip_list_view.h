#pragma once

#include "control/explorer/key_words.h"
#include "lsm/skip_list.h"
#include "ui/store/diagram.h"

namespace intray::ui {

/// Some nodes of a memtable's skip list, and the way that a search takes through them.
class SkipListView : public Diagram {
    Q_OBJECT

public:
    /// The kinds of its spots. A tower's id is its sequence.
    enum Kind { Head, Tower };
    /// `Small` leaves out the head, the keys and the search.
    enum class Size : bool { Small, Full };

    SkipListView(const QString& name, Size size, QWidget* parent = nullptr);

    /// `searched` says that the excerpt follows a key that was looked up, which may be missing.
    void setExcerpt(lsm::Excerpt excerpt, KeyWords words, bool searched);
    /// How many towers there is room for.
    std::size_t room() const;
    const lsm::Excerpt& excerpt() const { return excerpt_; }

    QString explain(const Spot& spot) const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void keyChosen(const std::string& key);

protected:
    std::vector<Spot> layOut() override;
    void draw(QPainter& painter) override;
    void activate(const Spot& spot) override;

private:
    /// Column 0 is the head's.
    QPointF centreOf(double column, int lane) const;
    int lanesOf(const Spot& spot) const;
    bool visited(std::size_t column, int lane) const;
    void drawLanes(QPainter& painter);
    void drawSearch(QPainter& painter);
    void drawTower(QPainter& painter, const Spot& spot);
    void drawKey(QPainter& painter, const Spot& spot);

    const bool full_;
    lsm::Excerpt excerpt_;
    KeyWords words_;
    bool searched_ = false;
    int lanes_ = 1;
    QSizeF cell_;
    double floor_ = 0;
};

} // namespace intray::ui
