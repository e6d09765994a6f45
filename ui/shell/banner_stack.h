#pragma once

#include "ui/client/call.h"
#include "ui/shell/notices.h"
#include "ui/theme/panels.h"

namespace intray::ui {

/// The banners above the page: what stands wrong, the outcome of the last action, and work under way.
class BannerStack : public QWidget {
    Q_OBJECT

public:
    explicit BannerStack(Service& service, QWidget* parent = nullptr);

    void setNotices(const std::string& folder, const std::vector<Notice>& notices);
    /// Takes the place of the last one. Good news goes away by itself.
    void say(Tone tone, const QString& title, const QString& detail = {});
    void clearMessage() { message_->hide(); }

    /// Carries out a request. If it takes long it gets a banner with progress and Cancel, under the heading `doing`.
    /// A failure is told under the heading `failure`. `onEnd` hears of both.
    template <class Request>
    void carryOut(Request request, const QString& doing, const QString& failure,
                  Call::OnReply<typename Request::Reply> onEnd = {}) {
        const UnderWay underWay = begin(doing);
        const auto onReply = [this, banner = underWay.banner, failure, onEnd](auto reply) {
            banner->deleteLater();
            if (!reply)
                tell(failure, reply.error());
            if (onEnd)
                onEnd(std::move(reply));
        };
        underWay.call->ask(std::move(request), onReply, underWay.onProgress);
    }

Q_SIGNALS:
    void fixRequested(const intray::ui::Fix& fix);

protected:
    bool event(QEvent* event) override;

private:
    struct UnderWay {
        Banner* banner = nullptr;
        Call* call = nullptr; ///< The banner's.
        Call::OnProgress onProgress;
    };
    struct Shown {
        QString key;
        std::vector<Fix> fixes;
        Banner* banner = nullptr;
    };

    UnderWay begin(const QString& doing);
    void tell(const QString& failure, const Error& error);
    Banner* bannerFor(const QString& key, const Notice& notice);

    Service& service_;
    QVBoxLayout* column_;
    Banner* message_;
    QTimer* messageEnd_;
    std::vector<Shown> shown_;
    std::set<QString> closed_;
};

} // namespace intray::ui
