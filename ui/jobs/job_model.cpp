#include "ui/jobs/job_model.h"

#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/icons.h"
#include "ui/theme/labels.h"

namespace intray::ui {
namespace {

constexpr std::uint32_t pageSize = 100;
/// An anchored list stops taking in new jobs here, or a busy folder would grow it without end.
constexpr std::size_t mostRowsFollowed = 10'000;

QVariant alignmentOf(int field) {
    const bool figure = field == JobModel::Took || field == JobModel::Size || field == JobModel::Attempts;
    return static_cast<int>((figure ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

Tone toneOf(const Job& job, int field) {
    if (field == JobModel::PhaseField)
        return Words::of(job.phase).tone;
    if (field == JobModel::Outcome && !job.error.empty())
        return Tone::Bad;
    return field == JobModel::Name ? Tone::Text : Tone::Muted;
}

} // namespace

JobModel::JobModel(Service& service, QObject* parent)
    : QAbstractTableModel(parent), paging_(service), refreshing_(service) {}

void JobModel::search(std::string folder, std::optional<Phase> phase, std::string text) {
    folder_ = std::move(folder);
    query_ = {.phase = phase, .text = std::move(text), .newestFirst = true, .limit = pageSize};
    next_.clear();
    wanted_ = pageSize;
    query_.text.empty() ? readPage() : readStarts();
    erase(0, rowCount() - 1);
}

/// The index gives the names that start with the text at once, however old. The others take a pass over history.
void JobModel::readStarts() {
    refreshing_.abandon();
    JobQuery query = query_;
    query.prefix = true;
    paging_.ask(FindJobs{folder_, query}, [this](Result<JobPage> page) {
        if (page)
            insert(std::move(page->jobs));
        readPage();
    });
    Q_EMIT stateChanged();
}

void JobModel::readPage() {
    refreshing_.abandon();
    JobQuery query = query_;
    query.cursor = next_;
    paging_.ask(FindJobs{folder_, query}, [this](Result<JobPage> page) {
        error_ = page ? Message() : page.error().message;
        if (page) {
            next_ = std::move(page->next);
            wanted_ -= std::min(wanted_, page->jobs.size());
            insert(std::move(page->jobs));
        }
        if (page && !next_.empty() && wanted_ > 0)
            return readPage();
        Q_EMIT stateChanged();
        if (const auto postponed = std::exchange(postponed_, {}))
            postponed();
    });
    Q_EMIT stateChanged();
}

void JobModel::insert(std::vector<Job> jobs) {
    std::erase_if(jobs, [this](const Job& job) { return rowOf(job.id) >= 0; });
    std::ranges::sort(jobs, std::greater(), &Job::id);
    for (auto fresh = jobs.cbegin(); fresh != jobs.cend();) {
        const auto place = std::ranges::lower_bound(jobs_, fresh->id, std::greater(), &Job::id);
        fresh = insertRun(static_cast<int>(place - jobs_.begin()), fresh, jobs.cend());
    }
}

/// Inserts the first of these that are newer than the job in that row, and returns the rest.
JobModel::Jobs JobModel::insertRun(int row, Jobs first, Jobs last) {
    const JobId known = row < rowCount() ? job(row).id : 0;
    const auto end = std::find_if(first, last, [known](const Job& job) { return job.id <= known; });
    beginInsertRows({}, row, row + static_cast<int>(end - first) - 1);
    jobs_.insert(jobs_.begin() + row, first, end);
    endInsertRows();
    return end;
}

void JobModel::refresh(int firstRow, int lastRow, bool anchored) {
    if (searching()) {
        postponed_ = [=, this] { refresh(firstRow, lastRow, true); };
        return;
    }
    if (!error_.empty())
        return search(folder_, query_.phase, query_.text);

    std::vector<JobId> shown;
    for (int row = std::max(firstRow, 0); row <= std::min(lastRow, rowCount() - 1); ++row)
        shown.push_back(job(row).id);
    refreshing_.rerun<Update>(
        [request = FindJobs{folder_, query_}, shown](Service& service, const Task& task) -> Result<Update> {
            Update update;
            INTRAY_LET(update.head, service.call(request, task));
            for (const JobId id : shown) {
                if (std::ranges::find(update.head.jobs, id, &Job::id) != update.head.jobs.end())
                    continue;
                INTRAY_LET(JobDetail detail, service.call(GetJob{request.folder, id}, task));
                update.others.push_back(std::move(detail.job));
            }
            return update;
        },
        [this, anchored](Result<Update> update) {
            if (update)
                apply(*update, anchored);
            else
                error_ = update.error().message;
            Q_EMIT stateChanged();
        });
}

void JobModel::apply(const Update& update, bool anchored) {
    for (const Job& other : update.others) {
        if (const int row = rowOf(other.id); row >= 0 && matchesPhase(other))
            replace(row, other);
        else if (row >= 0)
            erase(row, row);
    }
    const JobPage& head = update.head;
    const bool full = head.jobs.size() == pageSize && !head.next.empty();
    const bool leavesGap = full && !jobs_.empty() && head.jobs.back().id > jobs_.front().id;
    if (anchored && (leavesGap || jobs_.size() > mostRowsFollowed))
        return;
    const bool wasEmpty = jobs_.empty();
    mergeHead(head);
    if (head.next.empty() || (full && (!anchored || wasEmpty))) {
        next_ = head.next;
        erase(static_cast<int>(head.jobs.size()), rowCount() - 1);
    }
}

/// Makes the first rows equal to `head`, by inserts and removes.
void JobModel::mergeHead(const JobPage& head) {
    int row = 0;
    for (auto fresh = head.jobs.begin(); fresh != head.jobs.end();) {
        int stale = row;
        while (stale < rowCount() && job(stale).id > fresh->id)
            ++stale;
        erase(row, stale - 1);
        if (row < rowCount() && job(row).id == fresh->id) {
            replace(row++, *fresh++);
            continue;
        }
        const auto rest = insertRun(row, fresh, head.jobs.end());
        row += static_cast<int>(rest - fresh);
        fresh = rest;
    }
}

void JobModel::replace(int row, const Job& job) {
    if (std::exchange(jobs_[static_cast<std::size_t>(row)], job) != job)
        Q_EMIT dataChanged(index(row, 0), index(row, FieldCount - 1));
}

void JobModel::erase(int first, int last) {
    if (first > last)
        return;
    beginRemoveRows({}, first, last);
    jobs_.erase(jobs_.begin() + first, jobs_.begin() + last + 1);
    endRemoveRows();
}

bool JobModel::matchesPhase(const Job& job) const {
    return query_.phase ? job.phase == *query_.phase : job.phase != Phase::Withdrawn;
}

int JobModel::rowOf(JobId id) const {
    const auto found = std::ranges::lower_bound(jobs_, id, std::greater{}, &Job::id);
    return found != jobs_.end() && found->id == id ? static_cast<int>(found - jobs_.begin()) : -1;
}

int JobModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(jobs_.size());
}

int JobModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

bool JobModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && !next_.empty() && error_.empty() && !searching();
}

void JobModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    wanted_ = pageSize;
    readPage();
}

QString JobModel::text(const Job& job, int field) const {
    switch (field) {
    case Number:
        return QString::number(job.id);
    case Name:
        return displayText(job.name);
    case PhaseField:
        return Words::of(job.phase).title;
    case Arrived:
        return Format::day(job.notedAt) == Format::day(currentTime()) ? Format::time(job.notedAt)
                                                                      : Format::day(job.notedAt);
    case Took:
        return job.startedAt && job.returnedAt >= job.startedAt ? Format::duration(job.returnedAt - job.startedAt) : "";
    case Size:
        return Format::size(job.size);
    case Attempts:
        return job.attempts ? Format::count(job.attempts) : "";
    default:
        if (!job.error.empty())
            return Words::sentence(job.failure());
        if (job.results.size() == 1)
            return displayText(job.results.front().path);
        return job.results.empty() ? "" : tr("%Ln result(s)", nullptr, static_cast<int>(job.results.size()));
    }
}

QVariant JobModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Job& shown = job(index.row());
    const int field = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return text(shown, field);
    case Qt::ToolTipRole:
        return plainTip(field == Arrived ? Format::moment(shown.notedAt) : text(shown, field));
    case Qt::TextAlignmentRole:
        return alignmentOf(field);
    case Qt::ForegroundRole:
        return colors().of(toneOf(shown, field));
    case Qt::FontRole:
        return themeFont(field == Number ? Type::Mono : Type::Body);
    case Qt::DecorationRole:
        return field == PhaseField ? themeIcon(Words::of(shown.phase).icon, Words::of(shown.phase).tone) : QVariant();
    default:
        return {};
    }
}

QVariant JobModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Job"),  tr("Name"), tr("Phase"),    tr("Arrived"),
                       tr("Took"), tr("Size"), tr("Attempts"), tr("Result or error")}
        .value(section);
}

} // namespace intray::ui
