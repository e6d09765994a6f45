#include "ui/wizards/fate_table.h"

#include "ui/text/format.h"
#include "ui/theme/controls.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint.h"
#include "ui/wizards/fate_model.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

namespace intray::ui {
namespace {

class Count final : public QAbstractButton {
public:
    explicit Count(const FateList::Group& group) : face_(group.face), figure_(Format::count(group.count)) {
        setText(face_.title);
        setAccessibleDescription(figure_);
        setToolTip(FateTable::tr("Show only these"));
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }
    QSize sizeHint() const override {
        const int words = std::max(textWidth(face_.title, Type::Small), textWidth(figure_, Type::Section) + 22);
        return {std::max(words + 22, scaled(84)), scaled(48)};
    }
    QSize minimumSizeHint() const override { return {scaled(56), scaled(48)}; }

protected:
    void paintEvent(QPaintEvent*) override {
        const Colors& c = colors();
        QPainter painter(this);
        const bool keyed = showsFocus(*this);
        const QColor edge = keyed ? c.accent : isChecked() || underMouse() ? c.of(face_.tone) : c.edge(face_.tone);
        paintBox(painter, rect(), space::controlRadius, c.wash(face_.tone), edge, isChecked() || keyed ? 2 : 1);
        const QRect top(10, scaled(5), width() - 16, scaled(20));
        paintIcon(painter, QRectF(top.left(), top.top(), space::icon, top.height()), face_.icon, c.of(face_.tone));
        paintText(painter, top.adjusted(22, 0, 0, 0), figure_, Type::Section, c.text);
        paintText(painter, top.translated(0, scaled(19)), face_.title, Type::Small, c.text);
    }

private:
    Face face_;
    QString figure_;
};

} // namespace

FateTable::FateTable(Service& service, QWidget* parent)
    : Card(parent), model_(new FateModel(service, this)), counts_(new QWidget),
      search_(searchField(tr("Find a file"))) {
    search_->setFixedWidth(scaled(150));
    connect(search_, &QLineEdit::textChanged, this, &FateTable::filter);

    auto* table = new QTableView;
    table->setModel(model_);
    table->setAccessibleName(tr("What happens to each file"));
    table->setFrameShape(QFrame::NoFrame);
    table->setSelectionBehavior(QTableView::SelectRows);
    table->setSelectionMode(QTableView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setTextElideMode(Qt::ElideMiddle);
    table->setMinimumHeight(scaled(120));
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setSectionsClickable(false);
    table->horizontalHeader()->setStretchLastSection(true);
    table->setColumnWidth(FateModel::File, scaled(220));
    table->setColumnWidth(FateModel::FateField, scaled(136));

    auto* counts = new QHBoxLayout(counts_);
    counts->setContentsMargins({});
    counts->setSpacing(6);
    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(10, 10, 10, 10);
    tools->addWidget(counts_);
    tools->addStretch(1);
    tools->addWidget(search_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, 1, 1, 6);
    column->setSpacing(0);
    column->addLayout(tools);
    column->addWidget(new Divider);
    column->addWidget(table, 1);
}

void FateTable::setList(FateList::Ptr list) {
    list_ = std::move(list);
    group_.reset();
    qDeleteAll(counts_->findChildren<QAbstractButton*>());
    for (std::size_t group = 0; group < list_->groups().size(); ++group) {
        if (list_->groups()[group].count == 0)
            continue;
        auto* count = new Count(list_->groups()[group]);
        counts_->layout()->addWidget(count);
        setTabOrder(search_->previousInFocusChain(), count);
        connect(count, &Count::clicked, this, [this, count, group](bool on) {
            for (QAbstractButton* other : counts_->findChildren<QAbstractButton*>())
                other->setChecked(on && other == count);
            group_ = on ? std::optional(group) : std::nullopt;
            filter();
        });
    }
    filter();
}

void FateTable::filter() {
    model_->show(list_, group_, search_->text().trimmed());
}

} // namespace intray::ui
