#pragma once

#include "ui/client/call.h"
#include "ui/wizards/outcome_step.h"

#include <QDialog>

namespace intray::ui {

class StepRail;

/// A few steps that ask, and a last one that does the work and reports. Make one with `new` and `open` it: it deletes
/// itself when it closes.
class Wizard : public QDialog {
    Q_OBJECT

public:
    /// While the work runs this cancels it, and the wizard stays to say so.
    void reject() override;

Q_SIGNALS:
    /// A folder has been made or restored, and is worth showing.
    void folderReady(const QString& name);

protected:
    Wizard(Service& service, const QString& title, const QString& icon, QWidget* parent);

    /// The steps that ask, and the text of the button that ends them. It may change while the first step shows.
    void setRoute(std::vector<WizardStep*> steps, const QString& action);
    void goForward();
    /// Calls `carryOut`.
    virtual void start() = 0;
    OutcomeStep& outcome() const { return *outcome_; }

    /// Runs the work under the heading `doing`. `onDone` writes the report; a failure gets the heading `failure`.
    template <class T>
    void carryOut(const QString& doing, const QString& failure, std::function<Result<T>(Service&, const Task&)> work,
                  std::function<void(T)> onDone) {
        outcome_->begin(doing);
        const auto onReply = [this, failure, onDone = std::move(onDone)](Result<T> reply) {
            succeeded_ = static_cast<bool>(reply);
            if (reply)
                onDone(*std::move(reply));
            else
                showFailure(failure, reply.error());
            showCurrent();
        };
        work_.run<T>(std::move(work), onReply, [this](const Progress& progress) { outcome_->showProgress(progress); });
    }

private:
    void goBack();
    void showCurrent();
    void showButtons();
    void showFailure(const QString& heading, const Error& error);
    bool atOutcome() const { return current_ + 1 == steps_.size(); }

    StepRail* rail_;
    QVBoxLayout* stage_;
    OutcomeStep* outcome_;
    QPushButton* cancel_;
    QPushButton* back_;
    QPushButton* next_;
    std::vector<WizardStep*> steps_;
    std::size_t current_ = 0;
    QString action_;
    bool succeeded_ = false;
    Call work_;
};

} // namespace intray::ui
