#include "ui/store/lookup_panel.h"

#include "base/hash.h"
#include "ui/text/format.h"
#include "ui/theme/controls.h"
#include "ui/theme/icons.h"

#include <QElapsedTimer>
#include <QGridLayout>

namespace intray::ui {

LookupPanel::LookupPanel(Service& service, std::shared_ptr<Explorer> explorer, QWidget* parent)
    : TitledCard(tr("Look up a key"), {}, parent), explorer_(std::move(explorer)), call_(service),
      field_(searchField(tr("Key to look up"))), hint_(new QWidget), steps_(new LookupSteps), answer_(new Card),
      verdict_(new ElidedLabel({}, Type::SmallStrong)), took_(new Label({}, Type::Caption, Tone::Muted)),
      value_(new ElidedLabel({}, Type::MonoCaption)) {
    field_->setFont(themeFont(Type::Mono));
    field_->setToolTip(plainTip(tr("Text, with \\xNN for any byte, or 0x and hexadecimal digits")));
    fillHint();
    took_->setToolTip(plainTip(tr("How long Intray's reader took to walk this way through the files.")));
    auto* lines = new QGridLayout(answer_);
    lines->setContentsMargins(12, 7, 12, 8);
    lines->setSpacing(2);
    lines->setColumnStretch(0, 1);
    lines->addWidget(verdict_, 0, 0);
    lines->addWidget(took_, 0, 1);
    lines->addWidget(value_, 1, 0, 1, 2);
    body().addWidget(field_);
    body().addWidget(hint_, 1);
    body().addWidget(steps_, 1);
    body().addWidget(answer_);
    setKey({});

    connect(field_, &QLineEdit::textEdited, this, [this](const QString& text) {
        setKey(text.isEmpty() ? std::nullopt : std::optional(scene_->words.typedKey(text.toStdString())));
    });
    connect(field_, &QLineEdit::returnPressed, this, [this] { setKey(key_); });
    connect(steps_, &LookupSteps::probeChosen, this, &LookupPanel::probeChosen);
}

void LookupPanel::fillHint() {
    auto* words =
        new Label(tr("Type a key, or pick one in the skip list, to see how it is found: first in memory, then "
                     "level by level, with as few reads from disk as can be."),
                  Type::Small, Tone::Muted);
    words->setWordWrap(true);
    QPushButton* any = smallButton(tr("Try any key"), "key");
    connect(any, &QPushButton::clicked, this, &LookupPanel::tryAnyKey);
    auto* column = new QVBoxLayout(hint_);
    column->setContentsMargins({});
    column->addWidget(words);
    column->addWidget(any, 0, Qt::AlignLeft);
    column->addStretch();
}

void LookupPanel::tryAnyKey() {
    // A key of the lowest level has the longest way.
    std::string key;
    for (const lsm::MemtablePicture& memtable : scene_->picture.memtables)
        for (const lsm::Excerpt::Tower& tower : memtable.excerpt.towers)
            key = tower.key;
    for (const std::vector<lsm::TableFile>& level : *scene_->picture.levels)
        if (!level.empty())
            key = level[randomNumber() % level.size()].smallest;
    field_->setFocus();
    if (!key.empty())
        lookUp(key);
}

void LookupPanel::setScene(std::shared_ptr<const Scene> scene) {
    const lsm::Picture& before = scene_->picture;
    const bool changed = scene->picture.lastSequence != before.lastSequence ||
                         scene->picture.history.size() != before.history.size() ||
                         scene->picture.memtables.size() != before.memtables.size();
    scene_ = std::move(scene);
    field_->setPlaceholderText(scene_->words.own() ? tr("such as %1").arg("job/1") : tr("Text, or 0x and hex"));
    // Without an order, a lookup reads the whole database.
    if (changed && key_ && scene_->picture.ordered)
        ask();
}

void LookupPanel::lookUp(const std::string& key) {
    field_->setText(toText(scene_->words.key(key, field_->maxLength() / 4)));
    field_->setCursorPosition(0);
    setKey(key);
}

void LookupPanel::setKey(std::optional<std::string> key) {
    call_.abandon();
    key_ = std::move(key);
    unseen_ = true;
    took_->clear();
    hint_->setVisible(!key_);
    steps_->setVisible(key_.has_value());
    answer_->setVisible(key_.has_value());
    Q_EMIT keyChanged();
    if (!key_) {
        lookup_.reset();
        Q_EMIT lookupChanged();
        return;
    }
    if (!scene_->picture.ordered || !lookup_)
        setAnswer(Tone::Muted, tr("Searching…"), {});
    ask();
}

void LookupPanel::ask() {
    const auto walk = [explorer = explorer_, key = *key_](Service&, const Task& task) -> Result<Timed> {
        QElapsedTimer timer;
        timer.start();
        INTRAY_LET(lsm::Lookup lookup, explorer->lookUp(key, task));
        return Timed{std::move(lookup), std::chrono::microseconds(timer.nsecsElapsed() / 1000)};
    };
    call_.rerun<Timed>(walk, [this](Result<Timed> reply) { take(std::move(reply)); });
}

void LookupPanel::take(Result<Timed> reply) {
    took_->setText(reply ? Format::duration(reply->took) : QString());
    lookup_ = reply ? std::optional(std::move(reply->lookup)) : std::nullopt;
    steps_->setLookup(lookup_.value_or(lsm::Lookup()), scene_->picture.ordered);
    if (lookup_)
        showAnswer(*lookup_);
    else
        setAnswer(Tone::Bad, tr("The lookup failed"), Words::sentence(reply.error().message));
    Q_EMIT lookupChanged();
    if (!std::exchange(unseen_, false) || !lookup_)
        return;
    if (lookup_->record)
        Q_EMIT probeChosen(lookup_->probes[lookup_->deciding]);
    else
        Q_EMIT missed(lookup_->key);
}

void LookupPanel::showAnswer(const lsm::Lookup& lookup) {
    if (!lookup.record) {
        return lookup.problems.empty() ? setAnswer(Tone::Muted, tr("Not found"), tr("No record has this key"))
                                       : setAnswer(Tone::Bad, tr("Not found, but there is damage"),
                                                   displayText(lookup.problems.lines().front()));
    }
    const lsm::Probe& probe = lookup.probes[lookup.deciding];
    const bool inMemory = probe.place != lsm::Probe::Place::Level;
    if (lookup.record->tombstone)
        setAnswer(Tone::Warning, tr("Deleted"),
                  inMemory ? tr("A tombstone in memory hides it") : tr("A tombstone in L%1 hides it").arg(probe.level));
    else
        setAnswer(Tone::Accent, inMemory ? tr("Found in memory") : tr("Found in L%1").arg(probe.level),
                  toText(scene_->words.value(lookup.key, lookup.record->value)));
}

void LookupPanel::setAnswer(Tone tone, const QString& title, const QString& detail) {
    answer_->setTone(tone);
    verdict_->setTone(tone);
    verdict_->setText(title);
    value_->setText(detail);
    field_->setAccessibleDescription(title + ": " + detail);
}

} // namespace intray::ui
