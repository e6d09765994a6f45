#include "ui/store/write_path.h"

#include "ui/store/marks.h"
#include "ui/text/format.h"
#include "ui/theme/paint.h"

#include <QBoxLayout>
#include <QPainterPath>

namespace intray::ui {

/// A numbered box on the path.
class Stage : public QWidget {
public:
    Stage(int number, QWidget* parent) : QWidget(parent), number_(number) {
        head->setSpacing(space::gap);
        head->addSpacing(scaled(24));
        head->addWidget(title_);
        title_->setMinimumHeight(scaled(24));
        body->setContentsMargins(10, 6, 10, 8);
        body->setSpacing(space::tight);
        body->addLayout(head);
    }

    void name(const QString& title, const QString& explanation) {
        title_->setText(title);
        setAccessibleName(title);
        setAccessibleDescription(explanation);
        setToolTip(plainTip(explanation));
        title_->setToolTip(toolTip());
    }

    QVBoxLayout* const body = new QVBoxLayout(this);
    QHBoxLayout* const head = new QHBoxLayout;

private:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintBox(painter, rect(), space::controlRadius, mix(colors().background, colors().surface, 0.7),
                 colors().border);
        paintStageNumber(painter, QRectF(10, title_->geometry().center().y() + 1 - scaled(9), scaled(18), scaled(18)),
                         number_);
    }

    const int number_;
    ElidedLabel* const title_ = new ElidedLabel({}, Type::Strong);
};

namespace {

constexpr int arrowRoom = 22;

void paintArrow(QPainter& painter, const QPainterPath& line, const QPointF& direction) {
    const QColor color = mix(colors().muted, colors().surface, 0.8);
    painter.strokePath(line, QPen(color, 1.5));
    const QPointF end = line.currentPosition();
    const QPointF aside(direction.y() * 4, direction.x() * 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({end + aside, end + 6 * direction, end - aside}));
}

} // namespace

WritePath::WritePath(QWidget* parent)
    : QWidget(parent), logs_(new Stage(1, this)), logsNote_(new ElidedLabel({}, Type::Caption, Tone::Muted)),
      memtable_(new Stage(2, this)), records_(new ElidedLabel({}, Type::Small, Tone::Muted)),
      fill_(new ProgressBar(Tone::Muted)), filled_(new Label({}, Type::Small)),
      list_(new SkipListView(tr("Skip list of the memtable"), SkipListView::Size::Full)),
      immutable_(new Stage(3, this)),
      frozenList_(new SkipListView(tr("Skip list of the immutable memtable"), SkipListView::Size::Small)),
      frozen_(new ElidedLabel({}, Type::Small, Tone::Muted)), flushing_(paragraph({}, Type::Small)),
      flush_(new ProgressBar(Tone::Warning)) {
    for (Meter*& meter : logMeters_)
        logs_->body->addWidget(meter = new Meter(Meter::Look::Log));
    logs_->body->addStretch();
    logs_->body->addWidget(logsNote_);

    memtable_->name(tr("Memtable"),
                    tr("Each write also goes into this sorted list in memory, where reads find it at "
                       "once. When it has filled the write buffer, it is frozen and a new one begins."));
    QPushButton* browse = iconButton("list", tr("List the memtable's records"));
    fill_->setAccessibleName(tr("Fill of the memtable"));
    fill_->setFixedWidth(scaled(56));
    records_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    memtable_->head->addWidget(records_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{fill_, filled_, browse})
        memtable_->head->addWidget(part);
    memtable_->body->addWidget(list_, 1);

    immutable_->name(tr("Immutable"), tr("A full memtable is frozen and written out as a table, while a new one takes "
                                         "the writes. That is a flush, and it mostly takes a moment."));
    immutable_->body->addWidget(frozenList_, 1);
    immutable_->body->addWidget(frozen_);
    immutable_->body->addWidget(flushing_);
    immutable_->body->addWidget(flush_);
    // LevelDB does not tell how far a flush is, and the size of its table is not known before it ends.
    flush_->setProgress(0, 0);
    flush_->setAccessibleName(tr("Flush under way"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, arrowRoom);
    row->setSpacing(arrowRoom);
    for (const auto& [stage, share, least] :
         {std::tuple(logs_, 21, 132), {memtable_, 63, 200}, {immutable_, 16, 114}}) {
        stage->setMinimumWidth(scaled(least));
        stage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(stage, share);
    }
    setFixedHeight(scaled(158) + arrowRoom);

    connect(browse, &QPushButton::clicked, this, &WritePath::memtableRequested);
    connect(list_, &SkipListView::keyChosen, this, &WritePath::keyChosen);
    connect(frozenList_, &SkipListView::keyChosen, this, &WritePath::keyChosen);
}

void WritePath::setScene(const Scene& scene) {
    if (scene.vitals.usage)
        showRecordLogs(*scene.vitals.usage);
    else
        showWriteAheadLogs(scene);
    showMemtable(scene);
    showImmutable(scene);
}

void WritePath::showRecordLogs(const StoreUsage& usage) {
    logs_->name(tr("Record logs"), tr("Everything is first appended to a log, and is safe from then on. LevelDB only "
                                      "indexes these logs, and can be rebuilt from them."));
    logMeters_[0]->set(tr("journal"), Format::size(usage.journalBytes),
                       tr("The journal holds every event, and is kept whole."));
    const std::vector<ContentLog>& logs = usage.content.logs;
    const std::size_t shown = std::min(logs.size(), logMeters_.size() - 1);
    for (std::size_t at = 0; at + 1 < logMeters_.size(); ++at) {
        if (at >= shown) {
            logMeters_[at + 1]->hide();
            continue;
        }
        const ContentLog& log = logs[logs.size() - shown + at];
        const bool last = at + 1 == shown;
        logMeters_[at + 1]->set(tr("content %1").arg(log.number), last ? Format::size(log.used) : tr("sealed"),
                                tr("A content log holds the bytes of files, each stored once. %1 of its %2 are used.")
                                    .arg(Format::size(log.used), Format::size(log.size)),
                                log.used, log.size, last ? Tone::Accent : Tone::Muted);
    }
    logsNote_->setText(
        tr("%Ln content log(s) of %1", nullptr, static_cast<int>(logs.size())).arg(Format::size(usage.logSize)));
}

void WritePath::showWriteAheadLogs(const Scene& scene) {
    const QString explanation =
        tr("Each write is first appended to a write-ahead log, from which the memtable is made again "
           "after a crash. A log is removed once its memtable has become a table.");
    logs_->name(tr("Log"), explanation);
    const auto& memtables = scene.picture.memtables;
    for (std::size_t at = 0; at < logMeters_.size(); ++at) {
        if (at < memtables.size())
            logMeters_[at]->set(displayText(memtables[at].logName), Format::size(memtables[at].logBytes), explanation,
                                memtables[at].bytes, scene.vitals.activity ? scene.vitals.activity->writeBuffer : 0,
                                at == 0 ? Tone::Accent : Tone::Muted);
        else
            logMeters_[at]->hide();
    }
    logsNote_->setText(tr("Sequence %1").arg(Format::count(scene.picture.lastSequence)));
}

void WritePath::showMemtable(const Scene& scene) {
    const lsm::Picture& picture = scene.picture;
    const lsm::MemtablePicture memtable = picture.memtables.empty() ? lsm::MemtablePicture() : picture.memtables[0];
    QStringList facts{tr("%Ln record(s)", nullptr, static_cast<int>(memtable.records))};
    if (memtable.tombstones > 0)
        facts << tr("%Ln tombstone(s)", nullptr, static_cast<int>(memtable.tombstones));
    if (!picture.comparator.empty() && picture.comparator != lsm::bytewiseComparator)
        facts << tr("shown in byte order");
    const bool wide = memtable_->width() >= scaled(340);
    records_->setText(wide ? facts.join(" · ") : QString());
    const std::uint64_t buffer = scene.vitals.activity ? scene.vitals.activity->writeBuffer : 0;
    fill_->setVisible(buffer > 0 && wide);
    fill_->setProgress(memtable.bytes, std::max<std::uint64_t>(buffer, 1));
    filled_->setText(buffer == 0 ? Format::size(memtable.bytes)
                     : wide      ? tr("%1 of %2").arg(Format::size(memtable.bytes), Format::size(buffer))
                                 : Format::percent(memtable.bytes, buffer));
    list_->setExcerpt(memtable.excerpt, scene.words, picture.focus.key.has_value());
}

void WritePath::showImmutable(const Scene& scene) {
    const auto& memtables = scene.picture.memtables;
    const bool there = memtables.size() > 1;
    const std::uint64_t table = there && scene.vitals.activity ? scene.vitals.activity->flushingTo : 0;
    frozenList_->setExcerpt(there ? memtables[1].excerpt : lsm::Excerpt(), scene.words, false);
    frozenList_->setFocusPolicy(there ? Qt::StrongFocus : Qt::NoFocus);
    frozen_->setText(there ? tr("%1, frozen").arg(Format::size(memtables[1].bytes)) : QString());
    flushing_->setText(table != 0 ? tr("Flushing to #%1").arg(table)
                       : there    ? tr("Waits for its flush")
                                  : tr("None, until the memtable is full"));
    flush_->setVisible(table != 0);
    flushing_->setTone(there ? Tone::Warning : Tone::Muted);
}

void WritePath::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Stage* stage : {logs_, memtable_}) {
        QPainterPath line(QPointF(stage->geometry().right() + 4, stage->geometry().center().y()));
        line.lineTo(line.currentPosition() + QPointF(arrowRoom - 12, 0));
        paintArrow(painter, line, {1, 0});
    }
    const QPointF start(immutable_->geometry().center().x(), immutable_->geometry().bottom() + 1);
    const double y = start.y() + 8;
    const double x = scaled(9);
    QPainterPath line(start);
    line.quadTo(start.x(), y, start.x() - 8, y);
    line.lineTo(x + 7, y);
    line.quadTo(x, y, x, y + 7);
    paintArrow(painter, line, {0, 1});
}

} // namespace intray::ui
