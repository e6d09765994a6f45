#include "settings/keys.h"
#include "tests/faults/story.h"
#include "tests/faults/story_edits.h"
#include "tests/faults/sweep.h"

using namespace intray;
using namespace intray::test;

/// A slice of the stories. INTRAY_SWEEP=FIRST-LAST plays all those of these seeds, and INTRAY_TRIAL replays one trial.
class StoryTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyKeyIsEdited() {
        for (const Key& key : allKeys())
            QVERIFY2(storyEdits().contains(std::string(key.name)), key.name.data());
    }

    void stories() {
        constexpr unsigned storiesInASeed = 50, storiesInTheSlice = 40;
        // About four trials with a fault for each story, beside the one with none.
        constexpr unsigned oneIn = 4000;
        SweepTotals totals;
        const std::vector<unsigned> seeds = sweptSeeds();
        if (qEnvironmentVariableIsSet("INTRAY_TRIAL"))
            totals = replay(runStory, qgetenv("INTRAY_TRIAL").toStdString());
        else if (seeds.empty())
            for (unsigned story = 0; story < storiesInTheSlice; ++story)
                totals.add(Sweep{.seed = story, .oneIn = oneIn}.run(runStory));
        for (const unsigned seed : seeds)
            for (unsigned story = 0; story < storiesInASeed; ++story)
                totals.add(Sweep{.seed = seed * 1000 + story, .oneIn = oneIn}.run(runStory));
        for (const std::string& line : totals.findings.lines)
            qWarning("%s", line.c_str());
        qInfo("%s", totals.summary().c_str());
        QVERIFY(totals.failedTrials == 0);
    }
};

QTEST_GUILESS_MAIN(StoryTest)
#include "story_test.moc"
