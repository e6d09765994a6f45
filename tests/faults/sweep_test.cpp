#include "tests/faults/sweep.h"

using namespace intray;
using namespace intray::test;

/// A slice of the sweep. INTRAY_SWEEP=FIRST-LAST sweeps every point of these seeds, and INTRAY_TRIAL replays one trial.
class SweepTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void workloads_data() {
        QTest::addColumn<QString>("workload");
        for (const std::string& name : workloadNames())
            QTest::newRow(name.c_str()) << name.c_str();
    }
    void workloads() {
        QFETCH(QString, workload);
        expectNoFindings(subjectOf(workload.toStdString()));
    }

    void aMissingSyncIsCaught() { QVERIFY(flawed("plain", Flaw::NoResultSync, 20).count(Findings::Kind::Partial) > 0); }
    void publishingBeforeTheCommitIsCaught() {
        QVERIFY(flawed("collected", Flaw::PublishBeforeCommit, 7).count(Findings::Kind::Twice) > 0);
    }

    void cleanupTestCase() { qInfo("%s", all_.summary().c_str()); }

private:
    static Subject subjectOf(const std::string& workload) {
        return [workload](unsigned seed, const Trial& trial) { return runTrial(makeWorkload(workload, seed), trial); };
    }

    static Findings flawed(const std::string& workload, Flaw flaw, unsigned oneIn) {
        const SweepTotals totals = Sweep{.oneIn = oneIn, .flaw = flaw}.run(subjectOf(workload));
        qInfo("with the flaw, %s", totals.summary().c_str());
        return totals.findings;
    }

    void expectNoFindings(const Subject& subject) {
        constexpr unsigned sliceOneIn = 30;
        const std::vector<unsigned> seeds = sweptSeeds();
        SweepTotals totals;
        if (qEnvironmentVariableIsSet("INTRAY_TRIAL"))
            totals = replay(subject, qgetenv("INTRAY_TRIAL").toStdString());
        else if (seeds.empty())
            totals = Sweep{.oneIn = sliceOneIn}.run(subject);
        for (const unsigned seed : seeds)
            totals.add(Sweep{.seed = seed}.run(subject));
        all_.add(totals);
        for (const std::string& line : totals.findings.lines)
            qWarning("%s", line.c_str());
        QVERIFY2(totals.failedTrials == 0, totals.summary().c_str());
    }

    SweepTotals all_;
};

QTEST_GUILESS_MAIN(SweepTest)
#include "sweep_test.moc"
