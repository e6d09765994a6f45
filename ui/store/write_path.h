#pragma once

#include "control/explorer/explorer.h"
#include "ui/store/meter.h"
#include "ui/store/skip_list_view.h"

class QHBoxLayout;

namespace intray::ui {

class Stage;

/// Where a write is before it reaches the levels: logs, memtable and immutable memtable, joined by arrows.
class WritePath : public QWidget {
    Q_OBJECT

public:
    explicit WritePath(QWidget* parent = nullptr);

    void setScene(const Scene& scene);
    std::size_t towers() const { return list_->room(); }

Q_SIGNALS:
    void keyChosen(const std::string& key);
    void memtableRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showRecordLogs(const StoreUsage& usage);
    void showWriteAheadLogs(const Scene& scene);
    void showMemtable(const Scene& scene);
    void showImmutable(const Scene& scene);

    Stage* logs_;
    std::array<Meter*, 3> logMeters_{};
    ElidedLabel* logsNote_;
    Stage* memtable_;
    ElidedLabel* records_;
    ProgressBar* fill_;
    Label* filled_;
    SkipListView* list_;
    Stage* immutable_;
    SkipListView* frozenList_;
    ElidedLabel* frozen_;
    Label* flushing_;
    ProgressBar* flush_;
};

} // namespace intray::ui
