#pragma once

#include <QFont>
#include <QObject>

class QDBusVariant;

namespace intray::ui {

enum class Scheme : std::uint8_t { Desktop, Light, Dark };

/// Gives the application its style, font and palette. Make one, before any widget.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(Scheme scheme = Scheme::Desktop);

    Scheme scheme() const { return scheme_; }
    void setScheme(Scheme scheme);
    /// For the characters that the desktop's font lacks. Without it, the desktop's language would choose their forms.
    void setFallbackFace(const QString& family);

private Q_SLOTS:
    void takePortalSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void askPortal();
    void apply();

    const QFont font_;
    Scheme scheme_;
    bool desktopIsDark_;
    bool portalAsked_ = false;
};

} // namespace intray::ui
