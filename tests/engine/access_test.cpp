#include "base/access_list.h"
#include "tests/engine/rig.h"

#include <QProcess>
#include <unistd.h>

using namespace intray;
using namespace intray::test;
using enum Folder;

namespace {

constexpr std::uint32_t otherGroup = 4242;

bool setfacl(const QStringList& arguments, const Path& path) {
    return QProcess::execute("setfacl", arguments + QStringList{QString::fromStdString(path)}) == 0;
}

Stat statOf(const Rig& rig, std::string_view relative) {
    return must(rig.scratch.fs().stat(rig.path(relative)));
}

void process(Rig& rig, std::uint32_t mode) {
    rig.useShell(R"(cat "$INTRAY_INPUT" > "$INTRAY_OUTPUT")");
    rig.drop({{"a", "1"}});
    must(rig.scratch.fs().setMode(rig.path("input/a"), mode));
    rig.start();
    rig.drain();
}

} // namespace

/// Who may read results, and the five folders.
class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aResultIsLikeAFileMadeInItsFolder() {
        Rig rig;
        FileSystem& fs = rig.scratch.fs();
        if (::geteuid() == 0)
            must(fs.setOwner(rig.path("output"), {Owner::same, otherGroup}));
        must(fs.setMode(rig.path("output"), 02770));
        if (!setfacl({"-d", "-m", "u:4243:rw"}, rig.path("output")))
            QSKIP("this file system has no access lists");
        rig.write("output/control", "0");
        process(rig, 0644);
        QVERIFY(statOf(rig, "output/a").owner == statOf(rig, "output/control").owner);
        QCOMPARE(statOf(rig, "output/a").mode, statOf(rig, "output/control").mode);
        QVERIFY(valueOf(fs.attributes(rig.path("output/a")), accessListName));
        QVERIFY(fs.attributes(rig.path("output/a")) == fs.attributes(rig.path("output/control")));
    }

    void aResultIsAsPrivateAsItsSource() {
        Rig rig;
        (void)setfacl({"-d", "-m", "u:4243:rw"}, rig.path("output"));
        process(rig, 0600);
        const AccessList list(statOf(rig, "output/a").mode, rig.scratch.fs().attributes(rig.path("output/a")));
        AccessList limited = list;
        limited.limitTo({0600, {}}, statOf(rig, "preserve/a").owner, statOf(rig, "output/a").owner.group);
        QVERIFY(!list.everyoneReads() && !list.owningGroupReads());
        QVERIFY(limited.attribute() == list.attribute());
    }

    void aSourceOfAPrivateGroupIsNotShownToTheFoldersGroup() {
        if (::geteuid() != 0)
            QSKIP("only root can give a folder to a group that it is not in");
        Rig rig;
        must(rig.scratch.fs().setOwner(rig.path("output"), {Owner::same, otherGroup}));
        must(rig.scratch.fs().setMode(rig.path("output"), 02775));
        process(rig, 0640);
        QVERIFY(statOf(rig, "output/a").owner == statOf(rig, "preserve/a").owner);
        QCOMPARE(statOf(rig, "output/a").mode, 0640U);
    }

    void aFolderThatIsMadeAgainIsAsItWas() {
        Rig rig;
        must(rig.scratch.fs().setMode(rig.path("output"), 0700));
        must(rig.scratch.fs().setMode(rig.path("input"), 02775));
        process(rig, 0644);
        rig.remove("output");
        rig.remove("input");
        rig.pass(10 * oneSecond);
        QCOMPARE(statOf(rig, "output").mode, 0700U);
        QCOMPARE(statOf(rig, "input").mode, 02775U);
    }
};

QTEST_GUILESS_MAIN(AccessTest)
#include "access_test.moc"
