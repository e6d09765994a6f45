#include "ui/jobs/job_table.h"

#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/paint.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace intray::ui {
namespace {

class RowDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == JobModel::Name)
            option->textElideMode = Qt::ElideMiddle;
        // A selected row needs no frame around one of its cells.
        if (option->state & QStyle::State_Selected)
            option->state &= ~QStyle::State_HasFocus;
    }
};

} // namespace

JobTable::JobTable(JobModel& jobs, QWidget* parent) : QTableView(parent), jobs_(jobs) {
    setModel(&jobs);
    setItemDelegate(new RowDelegate(this));
    setAccessibleName(tr("Jobs"));
    setFrameShape(QFrame::NoFrame);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (const int field : {JobModel::Name, JobModel::Outcome})
        horizontalHeader()->setSectionResizeMode(field, QHeaderView::Stretch);

    connect(&jobs, &JobModel::rowsInserted, this, [this](const QModelIndex&, int first, int last) {
        const int top = verticalScrollBar()->value();
        if (top == 0 || first > top)
            return;
        updateGeometries();
        verticalScrollBar()->setValue(top + last - first + 1);
    });
}

std::vector<const Job*> JobTable::selectedJobs() const {
    std::vector<const Job*> selected;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            selected.push_back(&jobs_.job(row));
    std::ranges::sort(selected, {}, &Job::id);
    selected.erase(std::unique(selected.begin(), selected.end()), selected.end());
    return selected;
}

void JobTable::refresh() {
    const int top = verticalScrollBar()->value();
    const int rowsInSight = viewport()->height() / verticalHeader()->defaultSectionSize();
    jobs_.refresh(top, top + rowsInSight, top > 0 || selectionModel()->hasSelection());
}

void JobTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void JobTable::fitColumns() {
    struct Need {
        JobModel::Field field;
        int width;
    };
    const int padding = 2 * space::gap + space::tight;
    int phase = 0;
    for (int each = 0; each <= static_cast<int>(Phase::Last); ++each)
        phase = std::max(phase, textWidth(Words::of(static_cast<Phase>(each)).title, Type::Body));
    const int arrived = std::max(textWidth(Format::time(0), Type::Body), textWidth(Format::day(0), Type::Body));
    // The most wanted first.
    const std::array<Need, JobModel::FieldCount> needs{
        {{JobModel::Name, scaled(180)},
         {JobModel::PhaseField, phase + space::icon + 2 * padding - space::gap},
         {JobModel::Number, scaled(64)},
         {JobModel::Arrived, arrived + padding + space::tight},
         {JobModel::Took, scaled(80)},
         {JobModel::Outcome, scaled(180)},
         {JobModel::Size, scaled(80)},
         {JobModel::Attempts, scaled(76)}}};
    int room = width();
    for (const Need& need : needs) {
        const bool fits = need.width <= room;
        room -= fits ? need.width : 0;
        setColumnHidden(need.field, !fits);
        if (horizontalHeader()->sectionResizeMode(need.field) == QHeaderView::Fixed)
            setColumnWidth(need.field, need.width);
    }
}

} // namespace intray::ui
