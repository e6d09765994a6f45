#pragma once

#include "tests/control/scratch_hub.h"
#include "ui/client/call.h"
#include "ui/client/page.h"
#include "ui/desktop/appearance.h"
#include "ui/text/language.h"

#include <QAbstractButton>

namespace intray::test {

/// A real hub, and the window's look. Declare it before the widgets that use it.
class UiBench : public ScratchHub {
public:
    ~UiBench() { ui::Call::drain(); }

    ui::Appearance appearance{ui::Scheme::Light};
    ui::Language language{"en"};

    /// Gives a page a folder's status now and whenever it changes, as the window does, for as long as the page lives.
    void feed(ui::Page& page, const std::string& name = "box");
    /// Saves NAME-light.png and NAME-dark.png, if $INTRAY_SCREENSHOTS names a directory.
    void screenshot(QWidget& widget, const QString& name);
};

/// Shows a widget as a window, and waits until it is the active one.
void present(QWidget& widget, QSize size = {1200, 796});
/// Widgets that were just shown or changed get their places only when events are next handled. This does it now.
void finishLayouts();
/// The visible button with this text or accessible name, or null.
QAbstractButton* findButton(const QWidget& parent, const QString& name);
/// Waits until that button is there and enabled, and clicks it.
[[nodiscard]] bool click(const QWidget& parent, const QString& name);
/// Whether a visible label holds this text.
bool showsText(const QWidget& parent, const QString& text);

} // namespace intray::test
