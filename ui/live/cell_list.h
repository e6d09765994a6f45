#pragma once

#include "control/requests/folder_requests.h"
#include "control/requests/history_requests.h"
#include "ui/client/call.h"
#include "ui/live/file_list.h"

#include <QDialog>

namespace intray::ui {

class Label;

/// All that one folder held at one tick, read as far as the user scrolls. It deletes itself when it closes.
class CellList : public QDialog {
    Q_OBJECT

public:
    CellList(Service& service, const FolderStatus& status, Folder folder, const TickSummary& at, QWidget* parent);
    FileList& list() const { return *list_; }

private:
    void readMore();

    GetEntries next_;
    const std::uint64_t count_;
    FileList* list_;
    Label* summary_;
    Call reading_;
};

} // namespace intray::ui
