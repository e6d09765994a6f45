#pragma once

#include "ui/theme/labels.h"

#include <QBoxLayout>
#include <QPushButton>
#include <functional>

namespace intray::ui {

/// A rounded surface with an edge. It has no layout: give it one, or use `TitledCard`.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QWidget* parent = nullptr) : QWidget(parent) {}
    /// Fills it with a tone's wash in place of the surface.
    void setTone(std::optional<Tone> tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Tone> tone_;
};

class TitledCard : public Card {
    Q_OBJECT

public:
    explicit TitledCard(const QString& title, const QString& subtitle = {}, QWidget* parent = nullptr);

    Label& title() const { return *title_; }
    ElidedLabel& subtitle() const { return *subtitle_; }
    /// The title's row; what is added goes to its right end.
    QHBoxLayout& head() const { return *head_; }
    /// What is added goes below the title.
    QVBoxLayout& body() const { return *body_; }

private:
    Label* title_;
    ElidedLabel* subtitle_;
    QHBoxLayout* head_;
    QVBoxLayout* body_;
};

/// A line of one pixel.
class Divider : public QWidget {
public:
    explicit Divider(Qt::Orientation orientation = Qt::Horizontal, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A message in the page, with its fixes on buttons. The tone chooses the icon.
class Banner : public Card {
    Q_OBJECT

public:
    explicit Banner(Tone tone = Tone::Accent, const QString& title = {}, const QString& detail = {},
                    QWidget* parent = nullptr);

    void set(Tone tone, const QString& title, const QString& detail = {});
    QString title() const { return title_->text(); }
    QString detail() const { return detail_->text(); }
    QPushButton* addButton(const QString& text, std::function<void()> onClick);
    /// Adds a cross that hides it. Call this after `addButton`.
    void addCloseButton();

Q_SIGNALS:
    void closed();

private:
    IconLabel* icon_;
    Label* title_;
    Label* detail_;
    QHBoxLayout* row_;
};

/// What stands in the middle of a place that has nothing to show, and what to do about it.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(const QString& icon, const QString& title, const QString& detail = {}, QWidget* parent = nullptr);

    void set(const QString& icon, const QString& title, const QString& detail = {}, Tone tone = Tone::Accent);

private:
    IconLabel* icon_;
    Label* title_;
    Label* detail_;
};

} // namespace intray::ui
