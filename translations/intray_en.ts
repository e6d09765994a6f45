<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>FirstBackup</name>
    <message numerus="yes">
        <source>%Ln new file(s) copied, %1</source>
        <translation>
            <numerusform>%Ln new file copied, %1</numerusform>
            <numerusform>%Ln new files copied, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the past were no longer kept</source>
        <translation>
            <numerusform>%Ln file of the past was no longer kept</numerusform>
            <numerusform>%Ln files of the past were no longer kept</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelsPainter</name>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln table</numerusform>
            <numerusform>%Ln tables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) vanished from this folder</source>
        <translation>
            <numerusform>%Ln file vanished from this folder</numerusform>
            <numerusform>%Ln files vanished from this folder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) cannot be read, so the backup lacks them</source>
        <translation>
            <numerusform>%Ln file cannot be read, so the backup lacks it</numerusform>
            <numerusform>%Ln files cannot be read, so the backup lacks them</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RestoreOutline</name>
    <message numerus="yes">
        <source>Whoever collects from Output may see %Ln result(s) a second time</source>
        <translation>
            <numerusform>Whoever collects from Output may see %Ln result a second time</numerusform>
            <numerusform>Whoever collects from Output may see %Ln results a second time</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusWords</name>
    <message numerus="yes">
        <source>%Ln job(s) in hand</source>
        <translation>
            <numerusform>%Ln job in hand</numerusform>
            <numerusform>%Ln jobs in hand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Backup lacks %Ln file(s)</source>
        <translation>
            <numerusform>Backup lacks %Ln file</numerusform>
            <numerusform>Backup lacks %Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln table</numerusform>
            <numerusform>%Ln tables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::Alerts</name>
    <message numerus="yes">
        <source>%Ln file(s) failed</source>
        <translation>
            <numerusform>%Ln file failed</numerusform>
            <numerusform>%Ln files failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln watched folder(s) need attention</source>
        <translation>
            <numerusform>%Ln watched folder needs attention</numerusform>
            <numerusform>%Ln watched folders need attention</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::Browser</name>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln data block(s)</source>
        <translation>
            <numerusform>%Ln data block</numerusform>
            <numerusform>%Ln data blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tombstone(s)</source>
        <translation>
            <numerusform>%Ln tombstone</numerusform>
            <numerusform>%Ln tombstones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::CellList</name>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::ComparisonStep</name>
    <message numerus="yes">
        <source>%Ln original(s) will be copied into Input</source>
        <translation>
            <numerusform>%Ln original will be copied into Input</numerusform>
            <numerusform>%Ln originals will be copied into Input</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln original(s) have a trace in the tree.</source>
        <translation>
            <numerusform>%Ln original has a trace in the tree.</numerusform>
            <numerusform>%Ln originals have a trace in the tree.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::FolderActions</name>
    <message numerus="yes">
        <source>%Ln file(s) still being written will follow.</source>
        <translation>
            <numerusform>%Ln file is still being written, and will follow.</numerusform>
            <numerusform>%Ln files are still being written, and will follow.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::Gauges</name>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln table</numerusform>
            <numerusform>%Ln tables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::Intake</name>
    <message numerus="yes">
        <source>%Ln item(s) could not be copied in</source>
        <translation>
            <numerusform>%Ln item could not be copied in</numerusform>
            <numerusform>%Ln items could not be copied in</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::JobModel</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::JobPanel</name>
    <message numerus="yes">
        <source>%Ln job(s) selected</source>
        <translation>
            <numerusform>%Ln job selected</numerusform>
            <numerusform>%Ln jobs selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln attempt</numerusform>
            <numerusform>%Ln attempts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::JobStory</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::LevelsView</name>
    <message numerus="yes">
        <source>L%1: %Ln table(s), %2.</source>
        <translation>
            <numerusform>L%1: %Ln table, %2.</numerusform>
            <numerusform>L%1: %Ln tables, %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::LivePage</name>
    <message numerus="yes">
        <source>%Ln worker(s)</source>
        <translation>
            <numerusform>%Ln worker</numerusform>
            <numerusform>%Ln workers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::LookupSteps</name>
    <message numerus="yes">
        <source>Skip list, %Ln comparison(s)</source>
        <translation>
            <numerusform>Skip list, %Ln comparison</numerusform>
            <numerusform>Skip list, %Ln comparisons</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::MomentPicker</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::PlanStep</name>
    <message numerus="yes">
        <source>%Ln file(s) will come back</source>
        <translation>
            <numerusform>%Ln file will come back</numerusform>
            <numerusform>%Ln files will come back</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::RestoreWizard</name>
    <message numerus="yes">
        <source>%Ln file(s) are back</source>
        <translation>
            <numerusform>%Ln file is back</numerusform>
            <numerusform>%Ln files are back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be restored</source>
        <translation>
            <numerusform>%Ln file could not be restored</numerusform>
            <numerusform>%Ln files could not be restored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln original(s) were resubmitted</source>
        <translation>
            <numerusform>%Ln original was resubmitted</numerusform>
            <numerusform>%Ln originals were resubmitted</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::SandboxCard</name>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>%Ln key</numerusform>
            <numerusform>%Ln keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Held, with %Ln write(s) stalled</source>
        <translation>
            <numerusform>Held, with %Ln write stalled</numerusform>
            <numerusform>Held, with %Ln writes stalled</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln write(s) to go</source>
        <translation>
            <numerusform>%Ln write to go</numerusform>
            <numerusform>%Ln writes to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::SettingsPage</name>
    <message numerus="yes">
        <source>%Ln change(s) not saved</source>
        <translation>
            <numerusform>%Ln change not saved</numerusform>
            <numerusform>%Ln changes not saved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::SkipListView</name>
    <message numerus="yes">
        <source>Record %1 in key order, sequence %2, in %n lane(s).</source>
        <translation>
            <numerusform>Record %1 in key order, sequence %2, in %n lane.</numerusform>
            <numerusform>Record %1 in key order, sequence %2, in %n lanes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::SourceStep</name>
    <message numerus="yes">
        <source>%Ln tick(s)</source>
        <translation>
            <numerusform>%Ln tick</numerusform>
            <numerusform>%Ln ticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) were lost</source>
        <translation>
            <numerusform>%Ln file was lost</numerusform>
            <numerusform>%Ln files were lost</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::Timeline</name>
    <message numerus="yes">
        <source>%Ln tick(s)</source>
        <translation>
            <numerusform>%Ln tick</numerusform>
            <numerusform>%Ln ticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::WorkStep</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::WritePath</name>
    <message numerus="yes">
        <source>%Ln content log(s) of %1</source>
        <translation>
            <numerusform>%Ln content log of %1</numerusform>
            <numerusform>%Ln content logs of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tombstone(s)</source>
        <translation>
            <numerusform>%Ln tombstone</numerusform>
            <numerusform>%Ln tombstones</numerusform>
        </translation>
    </message>
</context>
</TS>
