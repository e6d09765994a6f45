#include "ui/store/sandbox_card.h"

#include "lsm/spelling.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"

#include <QComboBox>
#include <QLineEdit>

namespace intray::ui {
namespace {

QHBoxLayout* rowOf(std::initializer_list<QWidget*> parts) {
    auto* row = new QHBoxLayout;
    row->setSpacing(space::tight);
    for (QWidget* part : parts)
        row->addWidget(part, 1);
    return row;
}

} // namespace

SandboxCard::SandboxCard(std::shared_ptr<lsm::Sandbox> sandbox, QWidget* parent)
    : TitledCard(tr("Sandbox"), {}, parent), sandbox_(std::move(sandbox)), key_(new QLineEdit), value_(new QLineEdit),
      count_(new QComboBox), state_(new ElidedLabel({}, Type::Caption, Tone::Warning)) {
    QPushButton* restart = iconButton("trash", tr("Start over"));
    connect(restart, &QPushButton::clicked, this, &SandboxCard::restartRequested);
    head().addWidget(restart);
    body().setContentsMargins(space::inset, 10, space::inset, 6);
    body().setSpacing(6);
    addWriting();
    addFilling();
    addStepping();
    showState();
}

QPushButton* SandboxCard::makeButton(const QString& text, const QString& tip, std::function<void()> act) {
    QPushButton* button = smallButton(text);
    button->setToolTip(plainTip(tip));
    button->setMinimumWidth(scaled(36));
    connect(button, &QPushButton::clicked, this, [this, act = std::move(act)] {
        act();
        Q_EMIT acted();
    });
    return button;
}

void SandboxCard::addWriting() {
    QPushButton* put = makeButton(tr("Put"), tr("Gives the key this value."), [this] { write(false); });
    QPushButton* erase = makeButton(tr("Delete"), tr("Writes a tombstone for the key."), [this] { write(true); });
    for (const auto& [field, name] : {std::pair(key_, tr("Key")), {value_, tr("Value")}}) {
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
        field->setFont(themeFont(Type::Mono));
        field->setFixedHeight(scaled(26));
        field->setMinimumWidth(scaled(36));
        connect(field, &QLineEdit::returnPressed, put, &QPushButton::click);
    }
    body().addLayout(rowOf({key_, value_}));
    body().addLayout(rowOf({put, erase}));
}

void SandboxCard::write(bool erase) {
    if (key_->text().isEmpty())
        return key_->setFocus();
    const std::string key = lsm::unspell(key_->text().toStdString());
    if (erase)
        sandbox_->erase(key);
    else
        sandbox_->put(key, lsm::unspell(value_->text().toStdString()));
    Q_EMIT keyWritten(key);
}

void SandboxCard::addFilling() {
    using Fill = lsm::Sandbox::Fill;
    for (const int count : {10, 100, 1'000, 10'000, 100'000})
        count_->addItem(tr("%Ln key(s)", nullptr, count), count);
    count_->setCurrentIndex(2);
    count_->setAccessibleName(tr("How many keys"));
    count_->setFont(themeFont(Type::Small));
    count_->setFixedHeight(scaled(24));
    count_->setMinimumWidth(scaled(36));
    const auto filling = [this](const QString& text, const QString& tip, Fill how) {
        return makeButton(text, tip, [this, how] { sandbox_->fill(how, count_->currentData().toUInt()); });
    };
    body().addLayout(rowOf({count_, filling(tr("Delete some"), tr("Deletes that many of the keys that were filled in."),
                                            Fill::Tombstones)}));
    body().addLayout(rowOf(
        {filling(tr("Fill in order"),
                 tr("Adds keys in rising order. Their tables do not overlap, so they need no merging."), Fill::InOrder),
         filling(tr("Fill at random"), tr("Adds keys from all over. Their tables overlap, so they must be merged."),
                 Fill::AtRandom)}));
}

void SandboxCard::addStepping() {
    auto* hold = new Toggle(tr("Step by step"));
    hold->setFont(themeFont(Type::Small));
    hold->setToolTip(plainTip(tr("Stops LevelDB before each table that a flush or a compaction writes.")));
    connect(hold, &Toggle::toggled, this, [this](bool held) {
        sandbox_->hold(held);
        Q_EMIT acted();
    });
    step_ = makeButton(tr("Next table"), tr("Lets LevelDB write the next table."), [this] { sandbox_->step(); });
    body().addLayout(rowOf({hold, step_}));
    body().addWidget(state_);
}

void SandboxCard::showState() {
    const lsm::Sandbox::State state = sandbox_->state();
    setPrimary(*step_, state.waiting);
    const auto queued = static_cast<int>(state.queued);
    state_->setText(!state.failure.empty()        ? Words::sentence(state.failure)
                    : state.waiting && queued > 0 ? tr("Held, with %Ln write(s) stalled", nullptr, queued)
                    : state.waiting               ? tr("Held before the next table")
                    : queued > 0                  ? tr("%Ln write(s) to go", nullptr, queued)
                                                  : tr("Nothing waits"));
    state_->setTone(state.waiting || !state.failure.empty() ? Tone::Warning : Tone::Muted);
}

} // namespace intray::ui
