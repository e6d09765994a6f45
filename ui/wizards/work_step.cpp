#include "ui/wizards/work_step.h"

#include "settings/command_line.h"
#include "settings/settings_text.h"
#include "ui/desktop/pickers.h"
#include "ui/text/format.h"
#include "ui/text/language_names.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/printout.h"
#include "ui/wizards/option_card.h"
#include "ui/wizards/option_form.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace intray::ui {
namespace {

QString iconOf(const Recipe& recipe) {
    for (const auto& [word, icon] :
         {std::pair{"ocr", "scan"}, {"image", "image"}, {"video", "video"}, {"markdown", "note"}, {"unpack", "folder"}})
        if (recipe.name.find(word) != std::string::npos)
            return icon;
    return "file";
}

QString joined(const std::vector<std::string>& words, const QString& separator) {
    QStringList texts;
    std::ranges::transform(words, std::back_inserter(texts), displayText);
    return texts.join(separator);
}

} // namespace

std::vector<WorkStep::Work> WorkStep::allWork() {
    std::vector<Work> all{
        {"copy",
         tr("Copy"),
         tr("Each file goes to Output as it is. A good way to see how Intray works."),
         {{"processor", "copy"}}},
        {"archive", tr("Compress"), tr("Each file is compressed with zstd."), {{"processor", "compress"}}},
        {"terminal", tr("My own command"),
         tr("It runs once for each file, with no shell. {input} becomes the file's path, and {output} the path for its "
            "result; or write several results into {outdir}.")}};
    const QString locale = QLocale().name();
    for (const SharedRecipe& recipe : RecipeBook(Places::fromEnvironment()).all())
        all.push_back({iconOf(*recipe),
                       recipe->title.in(locale),
                       recipe->summary.in(locale),
                       {{"recipe", recipe->name}},
                       recipe});
    return all;
}

WorkStep::WorkStep(Service& service)
    : WizardStep(tr("Work"), tr("What should happen to each file?"), tr("You can change this later, under Settings.")),
      choices_(new QButtonGroup(this)), title_(new Label({}, Type::Section)), summary_(paragraph({})),
      names_(new ElidedLabel({}, Type::Mono, Tone::Muted)), command_(new QLineEdit), programs_(new Findings),
      try_(secondaryButton(tr("Try it on a sample…"), "flask")), trial_(new Findings),
      printed_(new Printout(tr("What the command printed"))), looking_(service), trying_(service) {
    constexpr int across = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(space::gap);
    column().addLayout(grid);
    for (int index = 0; const Work& work : work_) {
        auto* card = new OptionCard(work.icon, work.title);
        card->setAccessibleDescription(work.summary);
        choices_->addButton(card, index);
        grid->addWidget(card, index / across, index % across);
        grid->setColumnStretch(index++ % across, 1);
    }
    names_->setElideMode(Qt::ElideMiddle);
    command_->setFont(themeFont(Type::Mono));
    command_->setAccessibleName(tr("Command"));
    command_->setPlaceholderText("pdftotext {input} {output}");
    for (QWidget* widget : std::initializer_list<QWidget*>{makeChosenCard(), programs_, trial_, printed_})
        column().addWidget(widget);
    column().addStretch(1);

    choices_->button(0)->setChecked(true);
    review();
    connect(choices_, &QButtonGroup::idClicked, this, &WorkStep::review);
    connect(command_, &QLineEdit::textChanged, this, &WorkStep::review);
    connect(try_, &QPushButton::clicked, this, [this] {
        pickPath(this, Pick::File, tr("Choose a sample"), {}, [this](const Path& sample) { tryOn(sample); });
    });
}

QWidget* WorkStep::makeChosenCard() {
    auto* card = new Card;
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(space::inset, 12, space::inset, 12);
    grid->setHorizontalSpacing(space::inset);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(0, 1);
    grid->addWidget(title_, 0, 0);
    grid->addWidget(summary_, 1, 0);
    grid->addWidget(command_, 2, 0, 1, 2);
    for (Work& work : work_)
        if (work.recipe && !work.recipe->options.empty()) {
            work.options = new OptionForm(work.recipe);
            grid->addWidget(work.options, 3, 0, 1, 2);
            connect(work.options, &OptionForm::changed, this, &WorkStep::review);
        }
    grid->addWidget(names_, 4, 0, 1, 2);
    grid->addWidget(try_, 0, 1, 2, 1, Qt::AlignTop);
    return card;
}

const WorkStep::Work& WorkStep::chosen() const {
    return work_.at(static_cast<std::size_t>(choices_->checkedId()));
}

std::vector<SettingEdit> WorkStep::settings() const {
    std::vector<SettingEdit> edits = chosen().settings;
    if (chosen().options)
        std::ranges::copy(chosen().options->edits(), std::back_inserter(edits));
    return edits;
}

Result<std::vector<std::string>> WorkStep::command() const {
    if (!chosen().settings.empty())
        return std::vector<std::string>();
    INTRAY_LET(std::vector<std::string> arguments, splitCommandLine(command_->text().toStdString()));
    INTRAY_TRY(checkCommand(arguments));
    return arguments;
}

Result<Settings> WorkStep::outcome() const {
    const Places places = Places::fromEnvironment();
    INTRAY_LET(const std::vector<std::string> own, command());
    if (!own.empty())
        return Settings{.needs = {.programs = {own.front()}}};
    INTRAY_LET(const std::string text, newSettings("/", settings(), {}, RecipeBook(places)));
    return parseSettings(text, {}, places);
}

void WorkStep::review() {
    setFocusProxy(choices_->checkedButton());
    title_->setText(chosen().title);
    summary_->setText(chosen().summary);
    const Result<Settings> folder = outcome();
    if (folder && chosen().recipe)
        names_->setText(QString("%1 → %2").arg(folder->include.empty() ? "*" : joined(folder->include, " "),
                                               toText(folder->outputPattern).replace("%F", "*").replace("%E", "*")));
    names_->setVisible(chosen().recipe != nullptr);
    for (const Work& work : work_)
        if (work.options)
            work.options->setVisible(&work == &chosen());
    command_->setVisible(chosen().settings.empty());
    trying_.abandon();
    looking_.abandon();
    trial_->clear();
    printed_->hide();
    try_->setEnabled(static_cast<bool>(folder));
    Q_EMIT changed();

    if (!folder || (folder->needs.programs.empty() && !chosen().recipe)) {
        programs_->clear();
        if (!folder && (chosen().recipe || !command_->text().trimmed().isEmpty()))
            programs_->add(Tone::Bad,
                           chosen().recipe ? tr("These options cannot be used") : tr("This command cannot be used"),
                           Words::sentence(folder.error().message));
        return;
    }
    looking_.run<std::vector<Lack>>(
        [settings = *folder](Service&, const Task&) { return lacksOf(settings, AskLoader::Yes); },
        [this](const Result<std::vector<Lack>>& lacks) { showLacks(*lacks); });
}

void WorkStep::showLacks(const std::vector<Lack>& lacks) {
    programs_->clear();
    if (lacks.empty())
        return programs_->add(Tone::Good, tr("Everything that it needs is installed"));
    QStringList names;
    for (const Lack& lack : lacks)
        names << (lack.kind == Lack::Kind::Language ? LanguageNames::of(lack.name) : displayText(lack.name));
    const QString title = tr("Not installed: %1").arg(names.join(", "));
    if (!lacks.front().packages.empty()) {
        const QString install = displayText(installCommand(lacks));
        programs_->add(Tone::Warning, title,
                       tr("Files will wait until it is. On Debian or Ubuntu, run:\n%1").arg(install));
        programs_->addFix(tr("Copy command"), [install] { QGuiApplication::clipboard()->setText(install); });
    } else {
        programs_->add(Tone::Warning, title,
                       tr("Files will wait until it is. Check its spelling, or give its full path."));
    }
    programs_->addFix(tr("Check again"), [this] { review(); });
}

void WorkStep::tryOn(const Path& sample) {
    trial_->clear();
    printed_->hide();
    trial_->add(Tone::Muted, tr("Trying it on a copy of %1…").arg(displayText(nameOf(sample))));
    trial_->addFix(tr("Cancel"), [this] { review(); });
    trying_.ask(TryProcessor{settings(), *command(), sample}, [this, sample](const Result<TrialReport>& report) {
        showTrial(sample, report ? *report : TrialReport{.reason = report.error().message});
    });
}

void WorkStep::showTrial(const Path& sample, const TrialReport& report) {
    const QString name = displayText(nameOf(sample));
    trial_->clear();
    if (report.succeeded || !report.printed.empty())
        programs_->clear();
    if (report.succeeded) {
        const QString results = report.results.size() == 1
                                    ? displayText(report.results.front())
                                    : tr("%Ln result(s)", nullptr, static_cast<int>(report.results.size()));
        trial_->add(Tone::Good, tr("It works"),
                    QString("%1 → %2 · %3 · %4")
                        .arg(name, results, Format::size(report.resultBytes), Format::duration(report.took)));
    } else {
        trial_->add(Tone::Bad, tr("It failed on %1").arg(name), Words::sentence(report.reason));
    }
    printed_->setBytes(report.printed);
    printed_->setHidden(report.printed.empty());
}

} // namespace intray::ui
