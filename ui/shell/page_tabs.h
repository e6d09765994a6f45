#pragma once

#include "ui/client/page.h"

class QHBoxLayout;
class QStackedWidget;
class QTabBar;

namespace intray::ui {

class LivePage;

/// The row of tabs, and the pages that it switches. A page is made when it is first shown.
class PageTabs : public QWidget {
    Q_OBJECT

public:
    enum Tab : std::uint8_t { Live, Jobs, Store, Settings, TabCount };

    /// The pages go into `stack`.
    PageTabs(Service& service, QStackedWidget& stack, QWidget* parent = nullptr);

    LivePage& live();
    QString title(Tab tab) const;
    Tab current() const;
    void setCurrent(Tab tab);
    void setStatus(const FolderStatus& status);
    void showSetting(const std::string& key);

Q_SIGNALS:
    void failed(const QString& title, const QString& detail);
    void restoreRequested(intray::Tick tick);

private:
    Page& page(Tab tab);
    Page* make(Tab tab);
    void showCurrent();
    void showJob(JobId job);

    Service& service_;
    QStackedWidget& stack_;
    QTabBar* bar_;
    QHBoxLayout* row_;
    std::array<Page*, TabCount> pages_{};
    std::array<QWidget*, TabCount> accessories_{};
    FolderStatus status_;
};

} // namespace intray::ui
