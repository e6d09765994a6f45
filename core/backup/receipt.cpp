#include "backup/receipt.h"

#include "base/codec.h"
#include "base/files.h"

#include <fmt/format.h>

namespace intray {
namespace {

struct Sealed {
    std::uint64_t check = 0;
    std::string body;
    INTRAY_FIELDS(check, body)
};

Path pathOf(const Path& store, const Path& destination) {
    return join(store, fmt::format("receipt-{:016x}", checksum(destination)));
}

} // namespace

void Receipt::setDamage(std::vector<std::string> found) {
    constexpr std::size_t mostKept = 20;
    found.resize(std::min(found.size(), mostKept));
    damage = std::move(found);
}

std::optional<Receipt> readReceipt(FileSystem& fs, const Path& store, const Path& destination) {
    const auto bytes = readFile(fs, pathOf(store, destination), GiB);
    if (bytes.is(ErrorKind::NotFound))
        return {};
    if (const auto sealed = decode<Sealed>(bytes ? *bytes : ""); sealed && sealed->check == checksum(sealed->body))
        if (const auto receipt = decode<Receipt>(sealed->body))
            return *receipt;
    return Receipt{};
}

Result<> writeReceipt(FileSystem& fs, const Path& store, const Path& destination, const Receipt& receipt) {
    const Path path = pathOf(store, destination);
    const bool first = !fs.stat(path);
    const std::string body = encode(receipt);
    const std::string bytes = encode(Sealed{checksum(body), body});
    INTRAY_LET(const auto file, fs.open(path, Open::CreateOrOpen, 0600));
    if (first)
        INTRAY_TRY(fs.sync(store));
    INTRAY_TRY(file->write(0, bytes));
    INTRAY_TRY(file->resize(bytes.size()));
    return receipt.damage.empty() ? Result<>() : file->sync();
}

} // namespace intray
