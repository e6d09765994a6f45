#include "ui/desktop/appearance.h"

#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QToolTip>

namespace intray::ui {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";
constexpr uint prefersDark = 1;

QFont bodyFont() {
    QFont font = QApplication::font();
    if (font.family() == "Sans Serif") // The desktop names no face of its own.
        font.setFamilies({"Inter", "Sans Serif"});
    font.setPointSizeF(scaled(13) * 0.75);
    return font;
}

} // namespace

Appearance::Appearance(Scheme scheme) : font_(bodyFont()), scheme_(scheme), desktopIsDark_(colors().dark) {
    QApplication::setStyle(new Style);
    setFallbackFace({});
    setScheme(scheme);
}

void Appearance::setFallbackFace(const QString& family) {
    QFont font = font_;
    if (!family.isEmpty())
        font.setFamilies(font.families() << family);
    QApplication::setFont(font);
    QToolTip::setFont(themeFont(Type::Small));
}

void Appearance::setScheme(Scheme scheme) {
    scheme_ = scheme;
    if (scheme == Scheme::Desktop && !std::exchange(portalAsked_, true))
        askPortal();
    apply();
}

void Appearance::askPortal() {
    // The slot's types are looked up by name, and Qt 6.4 knows this one only once some message has held it.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalSettings, "SettingChanged", this,
                SLOT(takePortalSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    read << appearanceGroup << schemeKey;
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        // `Read` wraps its value twice.
        if (const QDBusPendingReply<QDBusVariant> reply = *watcher; reply.isValid())
            takePortalSetting(appearanceGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
        watcher->deleteLater();
    });
}

void Appearance::takePortalSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group != appearanceGroup || key != schemeKey)
        return;
    desktopIsDark_ = value.variant().toUInt() == prefersDark;
    apply();
}

void Appearance::apply() {
    const QPalette palette = themePalette(scheme_ == Scheme::Desktop ? desktopIsDark_ : scheme_ == Scheme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace intray::ui
