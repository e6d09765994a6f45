#include "ui/live/activity_words.h"

#include "ui/text/format.h"

namespace intray::ui {

QStringList ActivityWords::parts(const Activity& activity) {
    QStringList parts;
    const auto add = [&parts](std::uint64_t count, const QString& words) {
        if (count > 0)
            parts << words.arg(Format::count(count));
    };
    add(activity.failed, tr("%1 failed"));
    add(activity.done, tr("%1 done"));
    add(activity.claimed, tr("%1 claimed"));
    add(activity.arrived, tr("%1 arrived"));
    add(activity.requeued, tr("%1 queued again"));
    add(activity.added, tr("%1 added"));
    add(activity.removed, tr("%1 removed"));
    return parts;
}

QString ActivityWords::joined(const QStringList& parts) {
    return parts.join(tr(", ", "between the items of a list"));
}

} // namespace intray::ui
