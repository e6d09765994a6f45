#pragma once

#include "control/requests/job_requests.h"
#include "ui/client/call.h"

#include <QAbstractTableModel>
#include <deque>

namespace intray::ui {

/// The jobs that a query finds, newest first, read a page at a time as the view scrolls.
class JobModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { Number, Name, PhaseField, Arrived, Took, Size, Attempts, Outcome, FieldCount };

    explicit JobModel(Service& service, QObject* parent = nullptr);

    /// Empties the list and starts to fill it again.
    void search(std::string folder, std::optional<Phase> phase, std::string text);
    /// Takes in new jobs, and reads the rows from `firstRow` to `lastRow` again. Unless it is `anchored`, as when the
    /// user has selected or scrolled, the list is cut back to its newest page.
    void refresh(int firstRow, int lastRow, bool anchored);

    const JobQuery& query() const { return query_; }
    const Job& job(int row) const { return jobs_[static_cast<std::size_t>(row)]; }
    /// -1 if it is not among those read.
    int rowOf(JobId id) const;
    bool searching() const { return paging_.busy(); }
    /// Why the last read failed; empty if it did not.
    const Message& error() const { return error_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

Q_SIGNALS:
    /// A read has begun or ended.
    void stateChanged();

private:
    struct Update {
        JobPage head;
        std::vector<Job> others;
    };

    using Jobs = std::vector<Job>::const_iterator;

    void readStarts();
    void readPage();
    void insert(std::vector<Job> jobs);
    Jobs insertRun(int row, Jobs first, Jobs last);
    void apply(const Update& update, bool anchored);
    void mergeHead(const JobPage& head);
    void replace(int row, const Job& job);
    void erase(int first, int last);
    bool matchesPhase(const Job& job) const;
    QString text(const Job& job, int field) const;

    std::string folder_;
    JobQuery query_;
    std::deque<Job> jobs_;
    std::string next_;
    Message error_;
    std::size_t wanted_ = 0; ///< How many more the pages being read should bring.
    /// A refresh that was asked for while a page was being read.
    std::function<void()> postponed_;
    Call paging_;
    Call refreshing_;
};

} // namespace intray::ui
