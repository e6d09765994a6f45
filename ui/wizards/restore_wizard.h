#pragma once

#include "control/requests/backup_requests.h"
#include "ui/wizards/wizard.h"

namespace intray::ui {

class ComparisonStep;
class MomentStep;
class OriginalsStep;
class PlanStep;
class SourceStep;
struct RestoreOutline;

/// Brings back a moment of a history: source, moment and target, plan, report. With no history it reconciles instead.
class RestoreWizard : public Wizard {
    Q_OBJECT

public:
    /// `folder` is empty to restore from a backup alone. With `at`, it opens on that tick of the folder's history.
    RestoreWizard(Service& service, const std::string& folder, std::optional<Tick> at = {}, QWidget* parent = nullptr);

protected:
    void start() override;

private:
    void route();
    void restore();
    void report(const RestoreOutline& outline, const RestoreOptions& options);
    void offerStart(const std::string& untrustedCommand, const std::string& folder);
    void reconcile();

    Service& service_;
    SourceStep* source_;
    MomentStep* moment_;
    PlanStep* plan_;
    OriginalsStep* originals_;
    ComparisonStep* comparison_;
};

} // namespace intray::ui
