#pragma once

#include "control/requests/job_requests.h"
#include "ui/client/page.h"

namespace intray::ui {

class ElidedLabel;
class FileList;
class Intake;
class Panes;
class Timeline;

/// The five folders as they are now, above their history.
class LivePage : public Page {
    Q_OBJECT

public:
    explicit LivePage(Service& service, QWidget* parent = nullptr);

    QWidget* accessory() override;
    /// Makes a widget around this page take drops from other programs too. The page must show when they land.
    void takeDropsOn(QWidget& widget);
    /// These copy into `input`.
    void browse();
    void browseForFolder();
    void paste();

Q_SIGNALS:
    /// Files are being dragged over the window, so this is the page to show.
    void dragEntered();

protected:
    void folderChanged() override;
    void statusChanged() override;

private:
    void listen(FileList& list);
    void copyIn(const QByteArray& uriList);
    void act(JobAction action, const std::vector<JobId>& jobs);
    void openList(Folder folder, const TickSummary& at);

    Panes* panes_;
    Intake* intake_;
    Timeline* timeline_;
    ElidedLabel* work_ = nullptr;
};

} // namespace intray::ui
