#include "ui/wizards/place_step.h"

#include "control/requests/folder_requests.h"
#include "ui/desktop/desktop.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/wizards/folder_tiles.h"

#include <QFileInfo>
#include <QLineEdit>

namespace intray::ui {
namespace {

enum class Ground : std::uint8_t { Missing, Directory, Tree };

Result<Ground> survey(Service& service, const AddFolder& request, const Task& task) {
    INTRAY_TRY(service.call(request, task));
    const auto isThere = [&request](std::string_view name) {
        return QFileInfo::exists(toText(join(request.path, name)));
    };
    if (std::ranges::any_of(allFolders, isThere, folderName))
        return Ground::Tree;
    return isThere({}) ? Ground::Directory : Ground::Missing;
}

} // namespace

std::string freeFolderName(const std::string& wanted, const std::vector<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(taken, name) > 0; ++number)
        name = fmt::format("{}-{}", wanted, number);
    return name;
}

PlaceStep::PlaceStep(Service& service)
    : WizardStep(tr("Place"), tr("Where should the folder be?"),
                 tr("Choose a new directory, or one that another program has been watching.")),
      name_(new QLineEdit), path_(new PathField(tr("Location"))), findings_(new Findings), naming_(service),
      checking_(service) {
    auto* tiles = new FolderTiles;
    tiles->setText(Folder::Input, tr("Drop files or folders here"));
    tiles->setText(Folder::Stage, tr("They wait here while they are worked on"));
    tiles->setText(Folder::Output, tr("Results arrive here, whole and once"));
    tiles->setText(Folder::Failure, tr("What failed, with a note on why"));
    tiles->setText(Folder::Preserve, tr("The sources, untouched"));
    column().addWidget(captioned(tr("Name"), name_));
    column().addWidget(captioned(tr("Location"), path_));
    column().addWidget(captioned(tr("It holds five folders"), tiles));
    column().addWidget(findings_);
    column().addStretch(1);
    setFocusProxy(name_);

    connect(name_, &QLineEdit::textChanged, this, [this] {
        path_->suggest(inHome(join("Watched", folderName())));
        check();
    });
    connect(path_, &PathField::changed, this, &PlaceStep::check);
    naming_.ask(ListFolders{}, [this](const Result<std::vector<std::string>>& taken) {
        if (!name_->text().isEmpty())
            return;
        name_->setText(toText(freeFolderName(tr("Inbox").toStdString(), taken ? *taken : std::vector<std::string>())));
        name_->selectAll();
    });
}

std::string PlaceStep::folderName() const {
    return name_->text().trimmed().toStdString();
}

void PlaceStep::check() {
    const AddFolder request{.name = folderName(), .path = path(), .checkOnly = true};
    const auto onReply = [this](const Result<Ground>& ground) {
        usable_ = static_cast<bool>(ground);
        findings_->clear();
        if (!ground)
            findings_->add(Tone::Bad, tr("This name or place cannot be used"), Words::sentence(ground.error().message));
        else if (*ground == Ground::Tree)
            findings_->add(Tone::Accent, tr("This tree will be adopted"),
                           tr("What is in Input and Stage will be processed. What is in the other three is recorded, "
                              "and not processed again."));
        else if (*ground == Ground::Directory)
            findings_->add(Tone::Good, tr("The five folders will be made in this directory"),
                           tr("What is there already is left alone."));
        else
            findings_->add(Tone::Good, tr("A new directory will be made"), Format::path(path()));
        Q_EMIT changed();
    };
    checking_.run<Ground>([request](Service& service, const Task& task) { return survey(service, request, task); },
                          onReply);
    Q_EMIT changed();
}

} // namespace intray::ui
