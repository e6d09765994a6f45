#pragma once

#include "control/explorer/explorer.h"
#include "ui/client/call.h"
#include "ui/store/lookup_steps.h"
#include "ui/theme/panels.h"

#include <QLineEdit>

namespace intray::ui {

/// Takes a key, and shows the way that LevelDB finds it. The answer follows the database as that changes.
class LookupPanel : public TitledCard {
    Q_OBJECT

public:
    LookupPanel(Service& service, std::shared_ptr<Explorer> explorer, QWidget* parent = nullptr);

    void setScene(std::shared_ptr<const Scene> scene);
    /// As if it had been typed.
    void lookUp(const std::string& key);
    const std::optional<std::string>& key() const { return key_; }
    const std::optional<lsm::Lookup>& lookup() const { return lookup_; }

Q_SIGNALS:
    void keyChanged();
    void lookupChanged();
    /// What the user typed is no key, and may be the beginning of some.
    void missed(const std::string& key);
    /// The user wants to see a place that the lookup visited.
    void probeChosen(const intray::lsm::Probe& probe);

private:
    struct Timed {
        lsm::Lookup lookup;
        std::chrono::microseconds took{};
    };

    void fillHint();
    void tryAnyKey();
    void setKey(std::optional<std::string> key);
    void ask();
    void take(Result<Timed> reply);
    void showAnswer(const lsm::Lookup& lookup);
    void setAnswer(Tone tone, const QString& title, const QString& detail);

    std::shared_ptr<Explorer> explorer_;
    std::shared_ptr<const Scene> scene_ = std::make_shared<Scene>();
    Call call_;
    std::optional<std::string> key_;
    std::optional<lsm::Lookup> lookup_;
    bool unseen_ = false; ///< The user asked, so the record is opened when the answer comes.

    QLineEdit* field_;
    QWidget* hint_;
    LookupSteps* steps_;
    Card* answer_;
    ElidedLabel* verdict_;
    Label* took_;
    ElidedLabel* value_;
};

} // namespace intray::ui
