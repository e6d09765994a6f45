#pragma once

#include "control/explorer/explorer.h"
#include "ui/client/call.h"
#include "ui/store/block_strip.h"
#include "ui/store/record_table.h"
#include "ui/text/words.h"
#include "ui/theme/panels.h"

namespace intray::ui {

/// One table, block by block, or a memtable or the live pairs, page by page. It begins with the memtable, which it
/// follows for as long as no record is selected.
class Browser : public TitledCard {
    Q_OBJECT

public:
    Browser(Service& service, std::shared_ptr<Explorer> explorer, QWidget* parent = nullptr);

    void setScene(std::shared_ptr<const Scene> scene);
    /// Each of these selects `record` if it is given.
    void openTable(std::uint64_t number, std::size_t block = 0, const std::optional<lsm::Record>& record = {});
    /// A log of 0 stands for whichever takes the writes.
    void openMemtable(std::uint64_t log = 0, std::size_t page = 0, const std::optional<lsm::Record>& record = {});

    /// Lists the live pairs, or those after a key.
    void openPairs(const std::optional<std::string>& after = {}) { openPairs({after}, 0); }

    const Sheet& sheet() const { return *sheet_; }

Q_SIGNALS:
    void sheetChanged();
    void enlarged(bool enlarged);
    void keyChosen(const std::string& key);

private:
    void openPairs(std::vector<std::optional<std::string>> starts, std::size_t page);
    void openPart(std::size_t part);
    void take(Result<Sheet> reply, const std::optional<lsm::Record>& record);
    void follow();
    void check();
    void showFacts();
    /// These set the title, and return the facts that go beside it.
    QStringList describeMemtable();
    QStringList describeTable();
    void showCaption();
    void setVerdict(const Face& face, const QString& explanation);

    std::shared_ptr<Explorer> explorer_;
    std::shared_ptr<const Scene> scene_;
    std::shared_ptr<const Sheet> sheet_ = std::make_shared<Sheet>();
    std::optional<lsm::TableCheck> check_;
    Call reading_;
    Call checking_;
    bool following_ = false;

    Pill* verdict_;
    Label* problem_;
    BlockStrip* strip_;
    RecordTable* table_;
};

} // namespace intray::ui
