#pragma once

#include "ui/client/call.h"
#include "ui/client/page.h"

class QStackedLayout;

namespace intray {
class Explorer;
namespace lsm {
class Sandbox;
}
} // namespace intray

namespace intray::ui {

class DatabaseView;
class EmptyState;

/// The LevelDB index of the selected folder, or a sandbox. A directory that is dropped on it opens in a window.
class StorePage : public Page {
    Q_OBJECT

public:
    explicit StorePage(Service& service, QWidget* parent = nullptr);

    /// The switch between folder and sandbox.
    QWidget* accessory() override;

protected:
    void folderChanged() override;
    void statusChanged() override;

private:
    void showChosen();
    void makeSandbox();
    void showSandbox(std::shared_ptr<lsm::Sandbox> sandbox);
    DatabaseView* addView(std::shared_ptr<Explorer> explorer, QWidget* sideCard = nullptr);

    QStackedLayout* stack_;
    EmptyState* notice_;
    DatabaseView* folderView_ = nullptr;
    DatabaseView* sandboxView_ = nullptr;
    std::shared_ptr<lsm::Sandbox> sandbox_;
    bool sandboxChosen_ = false;
    Call making_;
};

} // namespace intray::ui
