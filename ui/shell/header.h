#pragma once

#include "control/requests/folder_requests.h"

#include <QWidget>

class QPushButton;

namespace intray::ui {

class ElidedLabel;
class FolderActions;
class Pill;

/// Answers "is it working, and am I safe?" for the selected folder.
class Header : public QWidget {
    Q_OBJECT

public:
    explicit Header(FolderActions& actions, QWidget* parent = nullptr);
    void setStatus(const FolderStatus& status);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Figure;

    ElidedLabel* name_;
    Pill* state_;
    ElidedLabel* path_;
    Figure* work_;
    QWidget* rule_;
    Figure* backup_;
    QPushButton* pause_;
    /// These give up their icons in a narrow window, or the name would have no room.
    std::vector<QPushButton*> others_;
};

} // namespace intray::ui
