#include "ui/wizards/mode_step.h"

#include "settings/keys.h"
#include "ui/text/words.h"
#include "ui/wizards/option_card.h"

#include <QButtonGroup>
#include <QSpinBox>

namespace intray::ui {
namespace {

constexpr auto modeKey = "backup.mode";
constexpr auto minutesKey = "backup.every_minutes";

} // namespace

ModeStep::ModeStep(Service& service, const std::string& folder, BackupMode current)
    : WizardStep(tr("Mode"), tr("When should it back up?"), tr("Each time, only what is new is copied.")),
      modes_(new QButtonGroup(this)), minutes_(new QSpinBox), reading_(service) {
    const std::array<std::pair<BackupMode, QString>, 4> meanings{{
        {BackupMode::Continuous,
         tr("At most a second behind, and work never waits for it. The best choice for most folders.")},
        {BackupMode::Strict,
         tr("No file is claimed or published before the backup has it. Work stops while the backup is away.")},
        {BackupMode::Scheduled, tr("At fixed intervals. A missed run is made up at the next start.")},
        {BackupMode::Manual, tr("Only when you press Back up.")},
    }};
    std::vector<OptionCard*> cards;
    for (const auto& [mode, meaning] : meanings) {
        cards.push_back(new OptionCard(Words::of(mode).icon, Words::of(mode).title, meaning));
        modes_->addButton(cards.back(), static_cast<int>(mode));
    }
    QWidget* group = optionGroup(QBoxLayout::TopToBottom, cards);
    column().addWidget(group);
    setFocusProxy(group);

    const Key& key = **findKey(minutesKey);
    minutes_->setRange(static_cast<int>(key.least), static_cast<int>(key.most));
    minutes_->setValue(static_cast<int>(BackupSettings{}.everyMinutes));
    QWidget* interval = captioned(tr("Minutes between backups"), minutes_);
    column().addWidget(interval, 0, Qt::AlignLeft);
    column().addStretch(1);
    interval->hide();
    connect(modes_->button(static_cast<int>(BackupMode::Scheduled)), &QAbstractButton::toggled, interval,
            &QWidget::setVisible);
    modes_->button(static_cast<int>(current))->setChecked(true);

    reading_.ask(GetSettings{folder}, [this](const Result<SettingsSheet>& sheet) {
        if (!sheet)
            return;
        if (const auto saved = std::ranges::find(sheet->values, minutesKey, &SettingValue::key);
            saved != sheet->values.end())
            minutes_->setValue(QString::fromStdString(saved->value).toInt());
    });
}

std::vector<SettingEdit> ModeStep::edits() const {
    const Choice& mode = (*findKey(modeKey))->choices.at(static_cast<std::size_t>(modes_->checkedId()));
    std::vector<SettingEdit> edits{{modeKey, std::string(mode.word)}};
    if (static_cast<BackupMode>(modes_->checkedId()) == BackupMode::Scheduled)
        edits.push_back({minutesKey, std::to_string(minutes_->value())});
    return edits;
}

} // namespace intray::ui
