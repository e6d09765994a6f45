#pragma once

#include "control/requests/folder_requests.h"
#include "process/programs.h"
#include "settings/recipe_book.h"
#include "ui/client/call.h"
#include "ui/wizards/findings.h"
#include "ui/wizards/wizard_step.h"

class QButtonGroup;
class QLineEdit;

namespace intray::ui {

class OptionForm;
class Printout;

/// What a new folder does to each file: something built in, a recipe or a command, with a trial on a sample.
class WorkStep : public WizardStep {
    Q_OBJECT

public:
    explicit WorkStep(Service& service);

    bool ready() const override { return static_cast<bool>(outcome()); }
    std::vector<SettingEdit> settings() const;
    /// Empty unless the user gives one.
    Result<std::vector<std::string>> command() const;

private:
    struct Work {
        QString icon;
        QString title;
        QString summary;
        std::vector<SettingEdit> settings; ///< Empty for the user's own command.
        SharedRecipe recipe;
        OptionForm* options = nullptr;
    };
    static std::vector<Work> allWork();

    QWidget* makeChosenCard();
    const Work& chosen() const;
    void review();
    /// What the folder's settings would be.
    Result<Settings> outcome() const;
    void showLacks(const std::vector<Lack>& lacks);
    void tryOn(const Path& sample);
    void showTrial(const Path& sample, const TrialReport& report);

    std::vector<Work> work_ = allWork();
    QButtonGroup* choices_;
    Label* title_;
    Label* summary_;
    ElidedLabel* names_;
    QLineEdit* command_;
    Findings* programs_;
    QPushButton* try_;
    Findings* trial_;
    Printout* printed_;
    Call looking_;
    Call trying_;
};

} // namespace intray::ui
