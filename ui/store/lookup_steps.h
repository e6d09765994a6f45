#pragma once

#include "lsm/lookup.h"
#include "ui/store/diagram.h"
#include "ui/text/words.h"

namespace intray::ui {

/// The places that a lookup visited, in words, one below the other.
class LookupSteps : public Diagram {
    Q_OBJECT

public:
    struct Step {
        QString title;
        QString detail;
        Face outcome;
        QString explanation;
        lsm::Probe probe;
    };

    explicit LookupSteps(QWidget* parent = nullptr);

    void setLookup(const lsm::Lookup& lookup, bool ordered);
    const std::vector<Step>& steps() const { return steps_; }
    QString explain(const Spot& spot) const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void probeChosen(const intray::lsm::Probe& probe);

protected:
    std::vector<Spot> layOut() override;
    void draw(QPainter& painter) override;
    void activate(const Spot& spot) override;

private:
    void addMemtable(const lsm::Probe& probe);
    /// Tables of one level in which nothing was read, or nothing found by reading all.
    void addPassed(std::span<const lsm::Probe> probes, bool ordered);
    void addRead(const lsm::Probe& probe, bool ordered);

    std::vector<Step> steps_;
};

} // namespace intray::ui
