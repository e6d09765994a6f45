#pragma once

#include "control/explorer/explorer.h"
#include "ui/client/call.h"

#include <QScrollArea>
#include <QStackedWidget>
#include <QTimer>

namespace intray::ui {

class Banner;
class Browser;
class EmptyState;
class Gauges;
class HistoryBar;
class LevelsView;
class LookupPanel;
class TitledCard;
class UpkeepButtons;
class WritePath;

/// One LevelDB database, from its logs to a single record. While it shows, it looks at the database ten times a second
/// for as long as that changes, and once a second otherwise. Hidden, it does nothing.
class DatabaseView : public QStackedWidget {
    Q_OBJECT

public:
    /// It puts `sideCard`, if there is one, above the gauges.
    DatabaseView(Service& service, std::shared_ptr<Explorer> explorer, QWidget* sideCard = nullptr,
                 QWidget* parent = nullptr);

    /// The database has changed, or is about to.
    void wake();
    /// A database that nobody runs is looked at only when the user does something.
    void setRunning(bool running);
    void setFlowControl(const QString& reason);
    void lookUp(const std::string& key);

Q_SIGNALS:
    void failed(const QString& title, const QString& detail);
    /// After each look.
    void looked();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fillPathCard();
    void connectParts();
    void look();
    void take(Result<Scene>& reply);
    void showScene();
    void showProblems();
    void open(const lsm::Probe& probe);

    std::shared_ptr<Explorer> explorer_;
    std::shared_ptr<const Scene> scene_;
    lsm::Problems checked_;
    Call looking_;
    QTimer timer_;
    bool watched_ = false;
    bool running_ = true;

    EmptyState* notice_;
    QScrollArea* scroller_;
    Banner* banner_;
    WritePath* path_;
    LevelsView* levels_;
    HistoryBar* history_;
    Gauges* gauges_;
    LookupPanel* lookup_;
    Browser* browser_;
    TitledCard* pathCard_;
    UpkeepButtons* upkeep_;
};

} // namespace intray::ui
