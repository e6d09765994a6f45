#include "ui/jobs/jobs_page.h"

#include "ui/desktop/desktop.h"
#include "ui/desktop/pickers.h"
#include "ui/jobs/job_charts.h"
#include "ui/jobs/job_panel.h"
#include "ui/jobs/job_table.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/icons.h"

#include <QComboBox>
#include <QLineEdit>

namespace intray::ui {

JobsPage::JobsPage(Service& service, QWidget* parent)
    : Page(service, parent), model_(new JobModel(service, this)), charts_(new JobCharts(service)),
      table_(new JobTable(*model_)), panel_(new JobPanel(service)), empty_(new EmptyState("list", {})),
      text_(searchField(tr("Search by name"))), phase_(new QComboBox),
      retryAll_(secondaryButton(tr("Retry all"), "retry")), writing_(new Banner), written_(new Banner),
      writer_(service) {
    writing_->addButton(tr("Cancel"), [this] { writer_.cancel(); });
    written_->addButton(tr("Show"), [this] { revealPath(lastWritten_); });
    written_->addCloseButton();

    auto* row = new QHBoxLayout;
    row->addWidget(makeList(), 1);
    row->addWidget(panel_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::page, space::inset, space::page, space::inset);
    for (Banner* banner : {writing_, written_}) {
        column->addWidget(banner);
        banner->hide();
    }
    column->addWidget(charts_);
    column->addLayout(row, 1);

    addActions(panel_->jobActions());
    table_->addActions(panel_->jobActions());
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(model_, &JobModel::stateChanged, this, &JobsPage::showListState);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        asked_ = 0;
        showSelection();
    });
    connect(panel_, &JobPanel::actionRequested, this, &JobsPage::act);
    connect(panel_, &JobPanel::saveRequested, this, &JobsPage::save);
}

QWidget* JobsPage::makeList() {
    phase_->setAccessibleName(tr("Phase"));
    phase_->addItem(themeIcon("filter", Tone::Muted), tr("All phases"));
    for (int phase = 0; phase <= static_cast<int>(Phase::Last); ++phase) {
        const Face face = Words::of(static_cast<Phase>(phase));
        phase_->addItem(themeIcon(face.icon, face.tone), face.title, phase);
    }
    retryAll_->setToolTip(tr("Moves every failed source back to Input"));
    QPushButton* exporter = iconButton("export", tr("Export as CSV…"));
    connect(text_, &QLineEdit::textChanged, this, &JobsPage::search);
    connect(phase_, &QComboBox::currentIndexChanged, this, &JobsPage::search);
    connect(retryAll_, &QPushButton::clicked, this, [this] { act(JobAction::RetryAllFailed, {}); });
    connect(exporter, &QPushButton::clicked, this, &JobsPage::exportJobs);

    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(12, 10, space::gap, 10);
    tools->setSpacing(space::gap);
    tools->addWidget(text_, 1);
    tools->addWidget(phase_);
    tools->addWidget(retryAll_);
    tools->addWidget(exporter);
    auto* card = new Card;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(1, 1, 1, 6);
    column->setSpacing(0);
    column->addLayout(tools);
    column->addWidget(new Divider);
    column->addWidget(table_, 1);
    column->addWidget(empty_, 1);
    return card;
}

QWidget* JobsPage::accessory() {
    return charts_->spans();
}

void JobsPage::showJob(JobId job) {
    table_->clearSelection();
    asked_ = job;
    showListState();
}

void JobsPage::folderChanged() {
    charts_->setFolder(folder(), status().engine.latest.time);
    table_->clearSelection();
    search();
}

void JobsPage::statusChanged() {
    table_->refresh();
    panel_->setWorking(status().engine.working);
    charts_->refresh();
}

void JobsPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    charts_->refresh();
}

void JobsPage::resizeEvent(QResizeEvent*) {
    charts_->setFixedHeight(std::clamp(height() * 22 / 100, scaled(128), scaled(184)));
    panel_->setFixedWidth(std::clamp(width() * 29 / 100, scaled(284), scaled(400)));
}

void JobsPage::search() {
    if (folder().empty())
        return;
    asked_ = 0;
    const QVariant phase = phase_->currentData();
    model_->search(folder(), phase.isValid() ? std::optional(static_cast<Phase>(phase.toInt())) : std::nullopt,
                   text_->text().trimmed().toStdString());
}

void JobsPage::showListState() {
    const JobQuery& query = model_->query();
    if (model_->searching())
        empty_->set("search", tr("Looking for jobs…"));
    else if (!model_->error().empty())
        empty_->set("error", tr("The jobs cannot be read"), Words::sentence(model_->error()), Tone::Bad);
    else if (query.phase || !query.text.empty())
        empty_->set("search", tr("No job matches"), tr("All of this folder's history was searched."));
    else
        empty_->set("list", tr("No jobs yet"), tr("Each file that is dropped into Input becomes a job."));
    const bool any = model_->rowCount() > 0;
    (any ? static_cast<QWidget*>(empty_) : table_)->hide();
    (any ? static_cast<QWidget*>(table_) : empty_)->show();
    panel_->setVisible(any || asked_ || query.phase || !query.text.empty());
    retryAll_->setVisible(any && query.phase == Phase::Failed);

    if (const int row = model_->rowOf(asked_); row >= 0)
        table_->setCurrentIndex(model_->index(row, JobModel::Name));
    showSelection();
}

void JobsPage::showSelection() {
    if (asked_)
        panel_->open(folder(), asked_);
    else
        panel_->select(folder(), table_->selectedJobs());
}

void JobsPage::act(JobAction action, const std::vector<JobId>& jobs) {
    send(service(), this, ActOnJobs{folder(), action, jobs}, [this](Result<std::vector<JobId>> acted) {
        if (!acted)
            Q_EMIT failed(tr("The jobs could not be changed"), Words::sentence(acted.error().message));
        table_->refresh();
    });
}

template <typename Request>
void JobsPage::write(Request request, const QString& doing, const QString& done) {
    const Path to = request.to;
    written_->hide();
    writing_->set(Tone::Accent, doing, Format::path(to));
    writing_->show();
    const auto onReply = [this, to, done](Result<typename Request::Reply> reply) {
        writing_->hide();
        lastWritten_ = to;
        written_->set(Tone::Good, done, Format::path(to));
        written_->setVisible(static_cast<bool>(reply));
        if (!reply && !reply.is(ErrorKind::Cancelled))
            Q_EMIT failed(tr("The file could not be saved"), Words::sentence(reply.error().message));
    };
    writer_.ask(std::move(request), onReply, [this, to, doing](const Progress& progress) {
        const QString far =
            progress.total ? Format::percent(progress.done, progress.total) : Format::count(progress.done);
        writing_->set(Tone::Accent, doing, QString("%1 · %2").arg(Format::path(to), far));
    });
}

void JobsPage::save(const Entry& entry) {
    const Path start = inHome(nameOf(entry.path));
    pickPath(this, Pick::NewFile, tr("Save a copy"), start, [this, name = folder(), id = entry.id](const Path& to) {
        write(SaveVersion{name, id, to}, tr("Saving a copy…"), tr("The copy is saved"));
    });
}

void JobsPage::exportJobs() {
    const Path start = inHome(fmt::format("{}-jobs.csv", folder()));
    pickPath(this, Pick::NewFile, tr("Export as CSV"), start, [this](const Path& to) {
        write(ExportJobs{folder(), model_->query(), to}, tr("Exporting the jobs…"), tr("The jobs are exported"));
    });
}

} // namespace intray::ui
