#include "ui/shell/banner_stack.h"

#include "base/text.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"

#include <QEvent>
#include <QTimer>

namespace intray::ui {
namespace {

constexpr std::size_t mostNotices = 2;
constexpr int unnoticedMs = 400;
constexpr int goodNewsMs = 6000;

struct WorkBanner : Banner {
    WorkBanner(Service& service, const QString& doing) : Banner(Tone::Accent, doing), call(service) {}
    Call call;
};

} // namespace

BannerStack::BannerStack(Service& service, QWidget* parent)
    : QWidget(parent), service_(service), column_(new QVBoxLayout(this)), message_(new Banner),
      messageEnd_(new QTimer(this)) {
    column_->setContentsMargins({});
    column_->addWidget(message_);
    message_->addCloseButton();
    message_->hide();
    messageEnd_->setSingleShot(true);
    connect(messageEnd_, &QTimer::timeout, message_, &QWidget::hide);
}

bool BannerStack::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        column_->setContentsMargins(space::page, column_->isEmpty() ? 0 : 12, space::page, 0);
    return QWidget::event(event);
}

void BannerStack::setNotices(const std::string& folder, const std::vector<Notice>& notices) {
    std::vector<Shown> kept;
    for (const Notice& notice : notices) {
        const QString key = toText(folder) + '/' + notice.id;
        if (closed_.contains(key) || kept.size() == mostNotices)
            continue;
        const auto same =
            std::ranges::find_if(shown_, [&](const Shown& old) { return old.key == key && old.fixes == notice.fixes; });
        Banner* banner = same == shown_.end() ? nullptr : std::exchange(same->banner, nullptr);
        if (!banner)
            column_->insertWidget(static_cast<int>(kept.size()), banner = bannerFor(key, notice));
        if (banner->title() != notice.title || banner->detail() != notice.detail)
            banner->set(notice.tone, notice.title, notice.detail);
        kept.push_back({key, notice.fixes, banner});
    }
    for (const Shown& old : std::exchange(shown_, std::move(kept)))
        if (old.banner) {
            old.banner->hide();
            old.banner->deleteLater();
        }
}

Banner* BannerStack::bannerFor(const QString& key, const Notice& notice) {
    auto* banner = new Banner(notice.tone);
    for (const Fix& fix : notice.fixes)
        banner->addButton(fix.text, [this, fix] { Q_EMIT fixRequested(fix); });
    if (notice.closable)
        banner->addCloseButton();
    connect(banner, &Banner::closed, this, [this, key] { closed_.insert(key); });
    return banner;
}

void BannerStack::say(Tone tone, const QString& title, const QString& detail) {
    message_->set(tone, title, detail);
    message_->show();
    if (tone == Tone::Good)
        messageEnd_->start(goodNewsMs);
    else
        messageEnd_->stop();
}

void BannerStack::tell(const QString& failure, const Error& error) {
    if (error.kind != ErrorKind::Cancelled)
        say(Tone::Bad, failure, Words::sentence(error.message));
}

BannerStack::UnderWay BannerStack::begin(const QString& doing) {
    auto* banner = new WorkBanner(service_, doing);
    auto* bar = new ProgressBar;
    bar->setFixedWidth(scaled(160));
    bar->setAccessibleName(doing);
    bar->setProgress(0, 0);
    banner->layout()->addWidget(bar);
    banner->addButton(tr("Cancel"), [banner] { banner->call.cancel(); });
    banner->hide();
    column_->addWidget(banner);
    QTimer::singleShot(unnoticedMs, banner, &QWidget::show);
    return {banner, &banner->call,
            [bar](const Progress& progress) { bar->setProgress(progress.done, progress.total); }};
}

} // namespace intray::ui
