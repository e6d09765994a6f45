#include "ui/store/history_bar.h"

#include "ui/store/edit_slider.h"
#include "ui/store/store_words.h"
#include "ui/text/format.h"
#include "ui/theme/controls.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint.h"

#include <QBoxLayout>

namespace intray::ui {

HistoryBar::HistoryBar(QWidget* parent)
    : QWidget(parent), title_(new ElidedLabel(tr("MANIFEST history"), Type::SmallStrong)), slider_(new EditSlider),
      back_(iconButton("chevron-left", tr("Previous edit"))), play_(iconButton("play", {})),
      forward_(iconButton("chevron-right", tr("Next edit"))), position_(new Label({}, Type::Small)),
      now_(smallButton(tr("Now"))) {
    const QString explanation = tr("The MANIFEST lists every change to the set of tables since the database was last "
                                   "opened. Go back to see the levels as they were. Tall ticks are compactions.");
    title_->setToolTip(plainTip(explanation));
    slider_->setToolTip(plainTip(explanation));
    slider_->setAccessibleName(title_->text());
    now_->setToolTip(plainTip(tr("Follow the present again")));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, back_, play_, forward_, slider_, position_, now_}) {
        row->addWidget(part, part == slider_);
        row->addSpacing(part == back_ || part == play_ ? 0 : space::gap);
    }

    connect(back_, &QPushButton::clicked, this, [this] { slider_->setValue(slider_->value() - 1); });
    connect(forward_, &QPushButton::clicked, this, [this] { slider_->setValue(slider_->value() + 1); });
    connect(now_, &QPushButton::clicked, this, [this] { slider_->setValue(slider_->maximum()); });
    connect(play_, &QPushButton::clicked, this, [this] { setPlaying(!player_.isActive()); });
    connect(&player_, &QTimer::timeout, this, [this] {
        constexpr int mostFrames = 200;
        slider_->setValue(slider_->value() + 1 + slider_->maximum() / mostFrames);
    });
    connect(slider_, &QSlider::valueChanged, this, [this] {
        if (!edits())
            setPlaying(false);
        showPosition();
        Q_EMIT moved();
    });
    setPlaying(false);
}

void HistoryBar::resizeEvent(QResizeEvent*) {
    title_->setVisible(width() >= scaled(520));
}

std::optional<std::size_t> HistoryBar::edits() const {
    return slider_->value() < slider_->maximum() ? std::optional<std::size_t>(slider_->value()) : std::nullopt;
}

void HistoryBar::setPicture(const lsm::Picture& picture) {
    const QSignalBlocker quiet(slider_);
    const bool following = !edits();
    slider_->setEdits(picture.history);
    if (following)
        slider_->setValue(slider_->maximum());
    const QString edit = StoreWords::of(picture.lastEdit);
    slider_->setAccessibleDescription(edit);
    position_->setToolTip(plainTip(edit));
    setEnabled(picture.history.size() > 1);
    showPosition();
}

void HistoryBar::setPlaying(bool playing) {
    play_->setIcon(themeIcon(playing ? "pause" : "play", Tone::Muted));
    play_->setAccessibleName(playing ? tr("Pause the replay") : tr("Replay"));
    play_->setToolTip(plainTip(play_->accessibleName()));
    if (!playing)
        return player_.stop();
    if (!edits())
        slider_->setValue(1);
    player_.start(std::clamp(20'000 / slider_->maximum(), 100, 700));
}

void HistoryBar::showPosition() {
    const QString last = Format::count(slider_->editCount());
    position_->setText(
        tr("Edit %1 of %2").arg(Format::count(std::min<std::size_t>(slider_->value(), slider_->editCount())), last));
    // The slider must not change its length under the pointer.
    position_->setFixedWidth(textWidth(tr("Edit %1 of %2").arg(last, last), Type::Small) + space::gap);
    position_->setTone(edits() ? Tone::Accent : Tone::Text);
    now_->setEnabled(edits().has_value());
}

} // namespace intray::ui
