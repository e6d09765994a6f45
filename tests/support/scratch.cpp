#include "tests/support/scratch.h"

#include "base/files.h"

#include <random>

namespace intray::test {

Scratch::Scratch() {
    if (!directory_.isValid())
        qFatal("cannot create a temporary directory");
}

Scratch::~Scratch() {
    (void)removeTree(*fs_, path()); // Qt cannot remove names that are not UTF-8.
}

Path Scratch::path(std::string_view relative) const {
    return join(directory_.path().toStdString(), relative);
}

void Scratch::write(std::string_view relative, std::string_view bytes) const {
    must(makeDirectories(*fs_, path(parentOf(relative))));
    const auto file = must(fs_->open(path(relative), Open::CreateOrOpen));
    if (must(file->stat()).size > 0)
        must(file->resize(0));
    must(file->write(0, bytes));
}

std::string Scratch::read(std::string_view relative) const {
    auto bytes = readFile(*fs_, path(relative), GiB);
    return bytes ? *std::move(bytes) : bytes.error().english();
}

void Scratch::damage(std::string_view directory, std::string_view prefix, std::string_view bytes) const {
    bool found = false;
    for (const auto& [name, content] : files(directory)) {
        const std::size_t at = name.starts_with(prefix) ? content.find(bytes) : std::string::npos;
        if (at == std::string::npos)
            continue;
        const auto flipped = static_cast<char>(content[at] ^ 1);
        must(must(fs_->open(path(join(directory, name)), Open::Write))->write(at, {&flipped, 1}));
        found = true;
    }
    if (!found)
        qFatal("no log has those bytes");
}

bool Scratch::exists(std::string_view relative) const {
    return static_cast<bool>(fs_->stat(path(relative)));
}

Files Scratch::files(std::string_view relative) const {
    return filesBelow(*fs_, path(relative));
}

Files filesBelow(FileSystem& fs, const Path& directory) {
    Files found;
    (void)walk(fs, join(directory, "."), [&](const Path& relative, const Stat& stat) -> Result<> {
        if (stat.kind != FileKind::File)
            return {};
        if (auto bytes = readFile(fs, join(directory, relative), GiB))
            found[relative] = *std::move(bytes);
        return {};
    });
    return found;
}

std::string seededBytes(std::size_t count, unsigned seed) {
    std::minstd_rand random(seed + 1);
    std::string bytes(count, '\0');
    for (char& byte : bytes)
        byte = static_cast<char>(random() >> 8);
    return bytes;
}

} // namespace intray::test

#ifdef __SANITIZE_THREAD__
// QProcess starts a child that shares our memory until it execs. ThreadSanitizer's own `clone` takes that for a fork,
// and from then on treats the parent as the child. This one goes straight to the C library.
using Start = int (*)(void*);
extern "C" int libraryClone(Start start, void* stack, int flags, void* argument, int* parent) __asm__("__clone");
extern "C" int plainClone(Start start, void* stack, int flags, void* argument, int* parent) __asm__("clone");
extern "C" int plainClone(Start start, void* stack, int flags, void* argument, int* parent) {
    return libraryClone(start, stack, flags, argument, parent);
}
#endif
