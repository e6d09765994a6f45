#include "ui/wizards/work_step.h"

#include "process/programs.h"
#include "settings/command_line.h"
#include "ui/desktop/pickers.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/printout.h"
#include "ui/wizards/option_card.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace intray::ui {
namespace {

QString iconOf(const Recipe& recipe) {
    for (const auto& [word, icon] :
         {std::pair{"ocr", "scan"}, {"image", "image"}, {"video", "video"}, {"markdown", "note"}})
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
    for (const Recipe& recipe : allRecipes())
        all.push_back(
            {iconOf(recipe), recipe.title.in(locale), recipe.summary.in(locale), {{"recipe", recipe.name}}, &recipe});
    return all;
}

WorkStep::WorkStep(Service& service)
    : WizardStep(tr("Work"), tr("What should happen to each file?"), tr("You can change this later, under Settings.")),
      choices_(new QButtonGroup(this)), title_(new Label({}, Type::Section)), summary_(paragraph({})),
      names_(paragraph({}, Type::Mono)), command_(new QLineEdit), programs_(new Findings),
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
    grid->addWidget(names_, 3, 0, 1, 2);
    grid->addWidget(try_, 0, 1, 2, 1, Qt::AlignTop);
    return card;
}

const WorkStep::Work& WorkStep::chosen() const {
    return work_.at(static_cast<std::size_t>(choices_->checkedId()));
}

std::vector<SettingEdit> WorkStep::settings() const {
    return chosen().settings;
}

Result<std::vector<std::string>> WorkStep::command() const {
    if (!chosen().settings.empty())
        return std::vector<std::string>();
    INTRAY_LET(std::vector<std::string> arguments, splitCommandLine(command_->text().toStdString()));
    INTRAY_TRY(checkCommand(arguments));
    return arguments;
}

void WorkStep::review() {
    setFocusProxy(choices_->checkedButton());
    title_->setText(chosen().title);
    summary_->setText(chosen().summary);
    if (const Recipe* recipe = chosen().recipe)
        names_->setText(QString("%1 → %2").arg(joined(recipe->include, " "),
                                               toText(recipe->outputPattern).replace("%F", "*").replace("%E", "*")));
    names_->setVisible(chosen().recipe != nullptr);
    command_->setVisible(chosen().settings.empty());
    trying_.abandon();
    looking_.abandon();
    trial_->clear();
    printed_->hide();
    try_->setEnabled(ready());
    Q_EMIT changed();

    const Result<std::vector<std::string>> own = command();
    if (!own || (own->empty() && !chosen().recipe)) {
        programs_->clear();
        if (!own && !command_->text().trimmed().isEmpty())
            programs_->add(Tone::Bad, tr("This command cannot be used"), Words::sentence(own.error().message));
        return;
    }
    looking_.run<std::vector<std::string>>(
        [programs = chosen().recipe ? chosen().recipe->programs : std::vector{own->front()}](Service&,
                                                                                             const Task&) mutable {
            std::erase_if(programs, [](const std::string& program) { return static_cast<bool>(findProgram(program)); });
            return programs;
        },
        [this](const Result<std::vector<std::string>>& missing) { showPrograms(*missing); });
}

void WorkStep::showPrograms(const std::vector<std::string>& missing) {
    programs_->clear();
    if (missing.empty())
        return programs_->add(Tone::Good, tr("Everything that it needs is installed"));
    const QString title = tr("Not installed: %1").arg(joined(missing, ", "));
    if (const Recipe* recipe = chosen().recipe) {
        const QString install = QString("sudo apt install %1").arg(joined(recipe->packages, " "));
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
