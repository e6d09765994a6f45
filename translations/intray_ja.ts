<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ActivityWords</name>
    <message>
        <source>%1 failed</source>
        <translation>失敗 %1</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>完了 %1</translation>
    </message>
    <message>
        <source>%1 claimed</source>
        <translation>取得 %1</translation>
    </message>
    <message>
        <source>%1 arrived</source>
        <translation>到着 %1</translation>
    </message>
    <message>
        <source>%1 queued again</source>
        <translation>再投入 %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>追加 %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>削除 %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>a record is malformed, or comes from a newer Intray</source>
        <translation>レコードの形式が正しくないか、より新しい Intray のものです</translation>
    </message>
    <message>
        <source>%1 is nested more than %2 folders deep</source>
        <translation>%1 はフォルダーの階層が %2 を超えています</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2</source>
        <translation>%1 は上限の %2 を超えています</translation>
    </message>
    <message>
        <source>%1 is a pipe, socket or device, not a file</source>
        <translation>%1 はパイプ、ソケット、またはデバイスであり、ファイルではありません</translation>
    </message>
    <message>
        <source>cannot reach %1: what is mounted at %2 does not answer</source>
        <translation>%1 にアクセスできません。%2 にマウントされたものが応答しません</translation>
    </message>
    <message>
        <source>what is mounted at %1 does not answer</source>
        <translation>%1 にマウントされたものが応答しません</translation>
    </message>
    <message>
        <source>cannot start a thread: too little memory, or too many processes</source>
        <translation>スレッドを開始できません。メモリが不足しているか、プロセスが多すぎます</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>cannot create %1: %2</source>
        <translation>%1 を作成できません: %2</translation>
    </message>
    <message>
        <source>cannot create the link %1: %2</source>
        <translation>%1 のリンクを作成できません: %2</translation>
    </message>
    <message>
        <source>cannot find %1: %2</source>
        <translation>%1 が見つかりません: %2</translation>
    </message>
    <message>
        <source>cannot link to %1: %2</source>
        <translation>%1 にリンクできません: %2</translation>
    </message>
    <message>
        <source>cannot list %1: %2</source>
        <translation>%1 の一覧を取得できません: %2</translation>
    </message>
    <message>
        <source>cannot listen at %1: %2</source>
        <translation>%1 で待ち受けできません: %2</translation>
    </message>
    <message>
        <source>cannot lock %1: %2</source>
        <translation>%1 をロックできません: %2</translation>
    </message>
    <message>
        <source>cannot make room for %1: %2</source>
        <translation>%1 の領域を確保できません: %2</translation>
    </message>
    <message>
        <source>cannot make the socket %1: %2</source>
        <translation>%1 のソケットを作成できません: %2</translation>
    </message>
    <message>
        <source>cannot measure the disk of %1: %2</source>
        <translation>%1 のディスクを調べられません: %2</translation>
    </message>
    <message>
        <source>cannot move %1: %2</source>
        <translation>%1 を移動できません: %2</translation>
    </message>
    <message>
        <source>cannot move %1 to %2: %3</source>
        <translation>%1 を %2 に移動できません: %3</translation>
    </message>
    <message>
        <source>cannot open %1: %2</source>
        <translation>%1 を開けません: %2</translation>
    </message>
    <message>
        <source>cannot process %1: %2</source>
        <translation>%1 を処理できません: %2</translation>
    </message>
    <message>
        <source>cannot reach the engine at %1: %2</source>
        <translation>%1 のエンジンに接続できません: %2</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 を読み取れません: %2</translation>
    </message>
    <message>
        <source>cannot read the link %1: %2</source>
        <translation>%1 のリンクを読み取れません: %2</translation>
    </message>
    <message>
        <source>cannot remove %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
    <message>
        <source>cannot resize %1: %2</source>
        <translation>%1 のサイズを変更できません: %2</translation>
    </message>
    <message>
        <source>cannot run the program %1: %2</source>
        <translation>%1 を実行できません: %2</translation>
    </message>
    <message>
        <source>cannot save %1: %2</source>
        <translation>%1 を保存できません: %2</translation>
    </message>
    <message>
        <source>cannot set the attributes of %1: %2</source>
        <translation>%1 の属性を設定できません: %2</translation>
    </message>
    <message>
        <source>cannot set the owner of %1: %2</source>
        <translation>%1 の所有者を設定できません: %2</translation>
    </message>
    <message>
        <source>cannot set the permissions of %1: %2</source>
        <translation>%1 の権限を設定できません: %2</translation>
    </message>
    <message>
        <source>cannot set the time of %1: %2</source>
        <translation>%1 の時刻を設定できません: %2</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 を起動できません: %2</translation>
    </message>
    <message>
        <source>cannot start a program in %1: %2</source>
        <translation>%1 でプログラムを起動できません: %2</translation>
    </message>
    <message>
        <source>cannot sync %1: %2</source>
        <translation>%1 を同期できません: %2</translation>
    </message>
    <message>
        <source>cannot wait for %1: %2</source>
        <translation>%1 の終了を待てません: %2</translation>
    </message>
    <message>
        <source>cannot watch %1: %2</source>
        <translation>%1 を監視できません: %2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 を書き込めません: %2</translation>
    </message>
    <message>
        <source>cannot write in %1: %2</source>
        <translation>%1 の中に書き込めません: %2</translation>
    </message>
    <message>
        <source>cannot write to %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>the %1 of %2 (%3)</source>
        <translation>%2 の %1（%3）</translation>
    </message>
    <message>
        <source>%1 is also %2; %3</source>
        <translation>%1は%2でもあります。%3</translation>
    </message>
    <message>
        <source>%1 lies inside %2; %3</source>
        <translation>%1は%2の中にあります。%3</translation>
    </message>
    <message>
        <source>keep it outside every watched folder</source>
        <translation>どの監視フォルダーにも含まれない場所にしてください</translation>
    </message>
    <message>
        <source>a store needs a directory of its own</source>
        <translation>ストアには専用のディレクトリが必要です</translation>
    </message>
    <message>
        <source>that needs a directory of its own</source>
        <translation>それには専用のディレクトリが必要です</translation>
    </message>
    <message>
        <source>the five folders must lie apart</source>
        <translation>5 つのフォルダーは別々の場所に置く必要があります</translation>
    </message>
    <message>
        <source>watched folders may not nest</source>
        <translation>監視フォルダーは入れ子にできません</translation>
    </message>
    <message>
        <source>to chain watched folders, use forward_to</source>
        <translation>監視フォルダーをつなぐには forward_to を使ってください</translation>
    </message>
    <message>
        <source>forward_to: results would go round in a cycle: %1</source>
        <translation>forward_to: 結果が循環してしまいます: %1</translation>
    </message>
    <message>
        <source>forward_to: there is no watched folder called &quot;%1&quot;</source>
        <translation>forward_to: &quot;%1&quot; という監視フォルダーはありません</translation>
    </message>
    <message>
        <source>a watched folder&apos;s name must be from 1 to %1 bytes long</source>
        <translation>監視フォルダーの名前は 1～%1 バイトにしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a watched folder&apos;s name: it must be plain text with no slash, with no dot or dash at its start, and no space at either end</source>
        <translation>&quot;%1&quot; は監視フォルダーの名前にできません。スラッシュ、先頭のドットやダッシュ、両端の空白を含まない通常の文字列にしてください</translation>
    </message>
    <message>
        <source>there is already a watched folder called &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という監視フォルダーはすでにあります</translation>
    </message>
    <message>
        <source>there is no watched folder called &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という監視フォルダーはありません</translation>
    </message>
    <message>
        <source>%1 forwards its results to %2; change its forward_to first</source>
        <translation>%1 は結果を %2 に転送しています。先にその forward_to を変更してください</translation>
    </message>
    <message>
        <source>the command has a %1 that is never closed</source>
        <translation>コマンドの %1 が閉じられていません</translation>
    </message>
    <message>
        <source>no shell runs the command, so %1 would do nothing; quote it, or write a script such as sh -c &apos;sort &quot;$INTRAY_INPUT&quot; &gt; &quot;$INTRAY_OUTPUT&quot;&apos;</source>
        <translation>コマンドはシェルを通さないため、%1 は働きません。引用符で囲むか、sh -c &apos;sort &quot;$INTRAY_INPUT&quot; &gt; &quot;$INTRAY_OUTPUT&quot;&apos; のようなスクリプトにしてください</translation>
    </message>
    <message>
        <source>the command names no program</source>
        <translation>コマンドにプログラムが指定されていません</translation>
    </message>
    <message>
        <source>a placeholder stands inside a script, where a file&apos;s name would become code; use &quot;$INTRAY_INPUT&quot;, &quot;$INTRAY_OUTPUT&quot; and &quot;$INTRAY_OUTDIR&quot; there</source>
        <translation>スクリプト内にプレースホルダーがあり、ファイル名がコードになってしまいます。&quot;$INTRAY_INPUT&quot;、&quot;$INTRAY_OUTPUT&quot;、&quot;$INTRAY_OUTDIR&quot; を使ってください</translation>
    </message>
    <message>
        <source>a placeholder cannot be the program, or whoever drops a file could run it</source>
        <translation>プレースホルダーはプログラムにできません。ファイルを投入した人が誰でもそれを実行できてしまいます</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file as UTF-8</source>
        <translation>テキストが UTF-8 ではありません。ファイルを UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>settings may be %1 long at most</source>
        <translation>設定は %1 以内にしてください</translation>
    </message>
    <message>
        <source>%1 (in TOML, text and sizes go in straight quotes)</source>
        <translation>%1（TOML では、文字列とサイズは半角の引用符で囲みます）</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; the nearest is &quot;%2&quot;, which goes above the first [table]</source>
        <translation>不明なキー &quot;%1&quot; です。最も近いのは &quot;%2&quot; で、最初の [table] より上に書きます</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>不明なキー &quot;%1&quot; です。最も近いのは &quot;%2&quot; です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a day; the days are Mon Tue Wed Thu Fri Sat Sun</source>
        <translation>&quot;%1&quot; は曜日ではありません。曜日は Mon Tue Wed Thu Fri Sat Sun です</translation>
    </message>
    <message>
        <source>%1 is not a time of day</source>
        <translation>%1 は時刻ではありません</translation>
    </message>
    <message>
        <source>%1-%2 ends as it begins; all day is 00:00-24:00</source>
        <translation>%1-%2 は開始と終了が同じです。終日は 00:00-24:00 です</translation>
    </message>
    <message>
        <source>cannot read &quot;%1&quot;; write days, then times, such as &quot;Mon-Fri 18:00-07:00; Sat,Sun&quot;</source>
        <translation>&quot;%1&quot; を解釈できません。&quot;Mon-Fri 18:00-07:00; Sat,Sun&quot; のように、曜日、時刻の順に書いてください</translation>
    </message>
    <message>
        <source>hours may be %1 bytes long at most</source>
        <translation>hours は %1 バイト以内にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can match nothing: it is tried on a name alone, with no folder</source>
        <translation>&quot;%1&quot; には何も一致しません。フォルダーを含まない名前だけと照合されます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid pattern: %2</source>
        <translation>&quot;%1&quot; は正しいパターンではありません: %2</translation>
    </message>
    <message>
        <source>the list of patterns is too long</source>
        <translation>パターンのリストが長すぎます</translation>
    </message>
    <message>
        <source>a pattern may be %1 bytes long at most</source>
        <translation>パターンは %1 バイト以内にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the unknown code %2; the codes are %F %E %Y %M %D %H %m %s %l %J %R, and %% for a percent sign</source>
        <translation>&quot;%1&quot; に不明なコード %2 があります。使えるのは %F %E %Y %M %D %H %m %s %l %J %R と、パーセント記号を表す %% です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must give one file name, with no slash; for a subfolder, use output_subfolder</source>
        <translation>&quot;%1&quot; はスラッシュを含まないファイル名にしてください。サブフォルダーには output_subfolder を使います</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must stay in its folder: no slash at the start, and no part that is empty, . or ..</source>
        <translation>&quot;%1&quot; はフォルダーの外に出られません。先頭のスラッシュや、空、. 、.. の部分は使えません</translation>
    </message>
    <message>
        <source>%1: must be a list of texts in quotes, not %2</source>
        <translation>%1: %2 ではなく、引用符で囲んだ文字列のリストを指定してください</translation>
    </message>
    <message>
        <source>%1: must be text in quotes, not %2</source>
        <translation>%1: %2 ではなく、引用符で囲んだ文字列を指定してください</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must begin with / or ~/</source>
        <translation>%1: &quot;%2&quot; は / または ~/ で始める必要があります</translation>
    </message>
    <message>
        <source>path is not set: it names the directory that holds the five folders</source>
        <translation>path が設定されていません。5 つのフォルダーを置くディレクトリを指定します</translation>
    </message>
    <message>
        <source>recipe and command are both set; keep one of them</source>
        <translation>recipe と command の両方が設定されています。どちらか一方にしてください</translation>
    </message>
    <message>
        <source>processor: a built-in one would leave the %1 unused; keep one of them</source>
        <translation>processor: 組み込みのものを選ぶと %1 は使われません。どちらか一方にしてください</translation>
    </message>
    <message>
        <source>processor: &quot;command&quot; needs a command or a recipe</source>
        <translation>processor: &quot;command&quot; にはコマンドかレシピが必要です</translation>
    </message>
    <message>
        <source>store.usage_limit: %1 is too small for logs of %2; the smallest that works is %3</source>
        <translation>store.usage_limit: %1 は %2 のログには小さすぎます。使える最小値は %3 です</translation>
    </message>
    <message>
        <source>%1, or else set store.log_size to %2 or less</source>
        <translation>%1。または store.log_size を %2 以下にしてください</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 が 2 回指定されています</translation>
    </message>
    <message>
        <source>there is no recipe called &quot;%1&quot;; the recipes are %2</source>
        <translation>&quot;%1&quot; というレシピはありません。レシピは %2 です</translation>
    </message>
    <message>
        <source>must be true or false, not &quot;%1&quot;</source>
        <translation>&quot;%1&quot; ではなく、true か false を指定してください</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, not &quot;%3&quot;</source>
        <translation>&quot;%3&quot; ではなく、%1 から %2 までの整数を指定してください</translation>
    </message>
    <message>
        <source>must be a size such as &quot;100 MiB&quot; or &quot;1.5 GiB&quot;, not &quot;%1&quot;</source>
        <translation>&quot;%1&quot; ではなく、&quot;100 MiB&quot; や &quot;1.5 GiB&quot; のようなサイズを指定してください</translation>
    </message>
    <message>
        <source>must be a list such as [&quot;one&quot;, &quot;two&quot;], not %1</source>
        <translation>%1 ではなく、[&quot;one&quot;, &quot;two&quot;] のようなリストを指定してください</translation>
    </message>
    <message>
        <source>must be from %1 to %2, not %3</source>
        <translation>%3 ではなく、%1 から %2 までの値を指定してください</translation>
    </message>
    <message>
        <source>cannot hold a NUL character</source>
        <translation>NUL 文字は使えません</translation>
    </message>
    <message>
        <source>must be one of %1, not &quot;%2&quot;</source>
        <translation>&quot;%2&quot; ではなく、%1 のいずれかを指定してください</translation>
    </message>
    <message>
        <source>the store in %1 takes no writes now</source>
        <translation>%1 のストアには現在書き込めません</translation>
    </message>
    <message>
        <source>%1 holds other bytes than it should at byte %2</source>
        <translation>%1 の %2 バイト目の内容が正しくありません</translation>
    </message>
    <message>
        <source>its content is not kept in %1</source>
        <translation>その内容は %1 に保持されていません</translation>
    </message>
    <message>
        <source>%1 is still being written</source>
        <translation>%1 はまだ書き込み中です</translation>
    </message>
    <message>
        <source>content that must be kept fills store.usage_limit (%1) in %2</source>
        <translation>保持が必要な内容で、%2 の store.usage_limit（%1）がいっぱいです</translation>
    </message>
    <message>
        <source>its stored content has not the recorded size</source>
        <translation>保存された内容のサイズが記録と異なります</translation>
    </message>
    <message>
        <source>it shrank while it was being read</source>
        <translation>読み取り中に小さくなりました</translation>
    </message>
    <message>
        <source>it could not be read when it was recorded</source>
        <translation>記録した時点で読み取れませんでした</translation>
    </message>
    <message>
        <source>there is no T%1: history ends at T%2</source>
        <translation>T%1 はありません。履歴は T%2 までです</translation>
    </message>
    <message>
        <source>T%1 added no such file to %2</source>
        <translation>T%1 では %2 にそのファイルは追加されていません</translation>
    </message>
    <message>
        <source>there is no job %1</source>
        <translation>ジョブ %1 はありません</translation>
    </message>
    <message>
        <source>the index in %1 could not be opened</source>
        <translation>%1 のインデックスを開けませんでした</translation>
    </message>
    <message>
        <source>the index in %1 failed: %2</source>
        <translation>%1 のインデックスでエラーが発生しました: %2</translation>
    </message>
    <message>
        <source>%1 is not a file</source>
        <translation>%1 はファイルではありません</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Intray reads up to %3: update Intray</source>
        <translation>%1 は形式 %2 ですが、この Intray が読めるのは %3 までです。Intray を更新してください</translation>
    </message>
    <message>
        <source>a record is too large for %1</source>
        <translation>レコードが %1 には大きすぎます</translation>
    </message>
    <message>
        <source>%1 is damaged at byte %2</source>
        <translation>%1 は %2 バイト目で破損しています</translation>
    </message>
    <message>
        <source>%1 is in use by another Intray</source>
        <translation>%1 は別の Intray が使用中です</translation>
    </message>
    <message>
        <source>%1 now holds another store</source>
        <translation>%1 には現在、別のストアがあります</translation>
    </message>
    <message>
        <source>the journal in %1 has no commit %2</source>
        <translation>%1 のジャーナルにコミット %2 はありません</translation>
    </message>
    <message>
        <source>commit %1 does not continue the journal in %2</source>
        <translation>コミット %1 は %2 のジャーナルの続きではありません</translation>
    </message>
    <message>
        <source>commit %1 could not be read again, and was not written to %2</source>
        <translation>コミット %1 は読み戻せないため、%2 には書き込まれませんでした</translation>
    </message>
    <message>
        <source>only commits that were read from a journal can be appended</source>
        <translation>追加できるのは、ジャーナルから読み取ったコミットだけです</translation>
    </message>
    <message>
        <source>%1 already holds a store</source>
        <translation>%1 にはすでにストアがあります</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 は破損しています</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Intray reads up to format %3: update Intray to open it</source>
        <translation>%1 は形式 %2 ですが、この Intray が読めるのは形式 %3 までです。開くには Intray を更新してください</translation>
    </message>
    <message>
        <source>%1 holds no Intray store or backup</source>
        <translation>%1 に Intray のストアやバックアップはありません</translation>
    </message>
    <message>
        <source>%1 is missing, and with it all history: restore the folder, or start a new history</source>
        <translation>%1 がなく、すべての履歴が失われています。フォルダーを復元するか、新しい履歴を開始してください</translation>
    </message>
    <message>
        <source>%1 is empty, and with it all history: restore the folder, or start a new history</source>
        <translation>%1 が空で、すべての履歴が失われています。フォルダーを復元するか、新しい履歴を開始してください</translation>
    </message>
    <message>
        <source>the logs in %1 keep changing</source>
        <translation>%1 のログが変わり続けています</translation>
    </message>
    <message>
        <source>%1 names no store</source>
        <translation>%1 にストアの名前がありません</translation>
    </message>
    <message>
        <source>the command failed while there was no room for more processes, and will be run again</source>
        <translation>プロセスを増やす余裕がない間にコマンドが失敗したため、再実行されます</translation>
    </message>
    <message>
        <source>the command timed out after %1 s (timeout_s)</source>
        <translation>コマンドが %1 秒でタイムアウトしました（timeout_s）</translation>
    </message>
    <message>
        <source>the command exited, but a process that it had started did not finish writing the result in time (timeout_s)</source>
        <translation>コマンドは終了しましたが、それが起動したプロセスが時間内に結果を書き終えませんでした（timeout_s）</translation>
    </message>
    <message>
        <source>the command was ended by signal %1</source>
        <translation>コマンドがシグナル %1 で終了しました</translation>
    </message>
    <message>
        <source>%1 (a script&apos;s first line must name an installed interpreter, and not end in CR LF)</source>
        <translation>%1（スクリプトの 1 行目にはインストール済みのインタープリターを書き、CR LF で終わらせないでください）</translation>
    </message>
    <message>
        <source>the command exited with status %1</source>
        <translation>コマンドがステータス %1 で終了しました</translation>
    </message>
    <message>
        <source>the command exited with status 0 but left no result (see expect_output)</source>
        <translation>コマンドは正常終了しましたが、結果がありません（expect_output を参照）</translation>
    </message>
    <message>
        <source>%1 became shorter while it was read</source>
        <translation>%1 は読み取り中に短くなりました</translation>
    </message>
    <message>
        <source>cannot compress: %1</source>
        <translation>圧縮できません: %1</translation>
    </message>
    <message>
        <source>the program %1 is not installed, or is not in $PATH</source>
        <translation>プログラム %1 がインストールされていないか、$PATH にありません</translation>
    </message>
    <message>
        <source>the command printed more than %1; have it write so large a result to {output}</source>
        <translation>コマンドの出力が %1 を超えました。これほど大きな結果は {output} に書き込ませてください</translation>
    </message>
    <message>
        <source>the command left %1 as a link, not a file or folder</source>
        <translation>コマンドが残した %1 はリンクであり、ファイルやフォルダーではありません</translation>
    </message>
    <message>
        <source>the command left %1 as a pipe, socket or device, not a file or folder</source>
        <translation>コマンドが残した %1 はパイプ、ソケット、またはデバイスであり、ファイルやフォルダーではありません</translation>
    </message>
    <message>
        <source>the command removed or replaced the directory for its results</source>
        <translation>コマンドが結果用のディレクトリを削除または置換しました</translation>
    </message>
    <message>
        <source>its source was removed from stage, and the store has no copy of it</source>
        <translation>ソースがステージから削除され、ストアにも控えがありません</translation>
    </message>
    <message>
        <source>the command changed its source, which is kept as it was dropped</source>
        <translation>コマンドがソースを変更しました。ソースは投入時のまま保持されています</translation>
    </message>
    <message>
        <source>the command changed its source; history has it as it was dropped</source>
        <translation>コマンドがソースを変更しました。投入時の内容は履歴にあります</translation>
    </message>
    <message>
        <source>the command ended while its result was still being written</source>
        <translation>結果の書き込みが終わらないうちにコマンドが終了しました</translation>
    </message>
    <message>
        <source>its result cannot be recorded: %1</source>
        <translation>結果を記録できません: %1</translation>
    </message>
    <message>
        <source>preserve does not take its source: %1</source>
        <translation>「保存」にソースを入れられません: %1</translation>
    </message>
    <message>
        <source>it failed, and failure does not take it: %1</source>
        <translation>失敗しましたが、「失敗」に入れられません: %1</translation>
    </message>
    <message>
        <source>%1 is being restored</source>
        <translation>%1 は復元中です</translation>
    </message>
    <message>
        <source>%1 changed while it was being read</source>
        <translation>%1 は読み取り中に変更されました</translation>
    </message>
    <message>
        <source>the disk of %1 is nearly full: the next file needs %2 free</source>
        <translation>%1 のディスクがほぼいっぱいです。次のファイルには %2 の空きが必要です</translation>
    </message>
    <message>
        <source>the files in hand fill their share of store.usage_limit (%1); more come in as those are done</source>
        <translation>処理中のファイルが store.usage_limit（%1）の割り当てを使い切っています。それらが終わり次第、続きを取り込みます</translation>
    </message>
    <message>
        <source>a part of its source was removed from stage, and the store has no copy of it</source>
        <translation>ソースの一部がステージから削除され、ストアにも控えがありません</translation>
    </message>
    <message>
        <source>it failed while history was not being kept; its note in failure says why</source>
        <translation>履歴が記録されていない間に失敗しました。理由は「失敗」内のメモにあります</translation>
    </message>
    <message>
        <source>history has a name that leads out of its folder</source>
        <translation>履歴に、フォルダーの外を指す名前があります</translation>
    </message>
    <message>
        <source>the store needs to be opened again</source>
        <translation>ストアを開き直す必要があります</translation>
    </message>
    <message>
        <source>%1; a folder must be writable for Intray&apos;s user: have its owner run chmod -R g+w on it, or drop with umask 002, in a group that both users share</source>
        <translation>%1。フォルダーは Intray のユーザーが書き込める必要があります。両方のユーザーが属するグループで、所有者が chmod -R g+w を実行するか、umask 002 で投入してください</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>backup.mode is strict, and %1 does not have the work yet</source>
        <translation>backup.mode が strict ですが、%1 にはまだ作業が届いていません</translation>
    </message>
    <message>
        <source>%1 is open for writing</source>
        <translation>%1 は書き込み用に開かれています</translation>
    </message>
    <message>
        <source>the tree %1 is away: %2</source>
        <translation>ツリー %1 が見つかりません: %2</translation>
    </message>
    <message>
        <source>the tree %1 belongs to another store (%2)</source>
        <translation>ツリー %1 は別のストア（%2）のものです</translation>
    </message>
    <message>
        <source>another Intray is working the tree %1</source>
        <translation>別の Intray がツリー %1 を処理しています</translation>
    </message>
    <message>
        <source>input and stage in %1 must lie on one file system, since a file is claimed by renaming it</source>
        <translation>ファイルは名前の変更で取得するため、%1 の input と stage は同じファイルシステム上に必要です</translation>
    </message>
    <message>
        <source>%1 is a link to a place that is away</source>
        <translation>%1 は、現在見つからない場所へのリンクです</translation>
    </message>
    <message>
        <source>nothing is mounted on %1; if that is meant, delete %2</source>
        <translation>%1 に何もマウントされていません。意図どおりなら %2 を削除してください</translation>
    </message>
    <message>
        <source>%1 was replaced</source>
        <translation>%1 が置き換えられました</translation>
    </message>
    <message>
        <source>the folder that takes the results is away: %1</source>
        <translation>結果を受け取るフォルダーが見つかりません: %1</translation>
    </message>
    <message>
        <source>the store has no copy of it</source>
        <translation>ストアに控えがありません</translation>
    </message>
    <message>
        <source>%1 is a link, and links are never followed</source>
        <translation>%1 はリンクです。リンクはたどりません</translation>
    </message>
    <message>
        <source>%1 is a pipe, socket or device, and those are never opened</source>
        <translation>%1 はパイプ、ソケット、またはデバイスです。これらは開きません</translation>
    </message>
    <message>
        <source>it is nested more than %1 folders deep</source>
        <translation>フォルダーの階層が %1 を超えています</translation>
    </message>
    <message>
        <source>it holds more than %1 files and folders; with subfolders = &quot;mirror&quot; each file would be a job</source>
        <translation>ファイルとフォルダーが %1 個を超えています。subfolders = &quot;mirror&quot; にすると、各ファイルがジョブになります</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the backup in %1 is full: it needs up to %2 more, and %3 is free</source>
        <translation>%1 のバックアップがいっぱいです。最大でさらに %2 が必要ですが、空きは %3 です</translation>
    </message>
    <message>
        <source>%1 holds several backups; name one of them: %2</source>
        <translation>%1 には複数のバックアップがあります。いずれかを指定してください: %2</translation>
    </message>
    <message>
        <source>the backup is damaged: %1</source>
        <translation>バックアップが破損しています: %1</translation>
    </message>
    <message>
        <source>the backup lacks 1 file that cannot be read: %1</source>
        <translation>読み取れない 1 個のファイルがバックアップに含まれていません: %1</translation>
    </message>
    <message>
        <source>the backup lacks %1 files that cannot be read: %2</source>
        <translation>読み取れない %1 個のファイルがバックアップに含まれていません: %2</translation>
    </message>
    <message>
        <source>it is not a directory</source>
        <translation>ディレクトリではありません</translation>
    </message>
    <message>
        <source>%1 cannot take a backup: %2</source>
        <translation>%1 にはバックアップできません: %2</translation>
    </message>
    <message>
        <source>the backup in %1 is away: is its disk connected?</source>
        <translation>%1 のバックアップが見つかりません。ディスクは接続されていますか？</translation>
    </message>
    <message>
        <source>%1 holds a backup of this folder with history that the store does not have</source>
        <translation>%1 には、ストアにない履歴を含むこのフォルダーのバックアップがあります</translation>
    </message>
    <message>
        <source>%1 holds other files</source>
        <translation>%1 には別のファイルがあります</translation>
    </message>
    <message>
        <source>%1 holds another folder&apos;s backup or store</source>
        <translation>%1 には別のフォルダーのバックアップまたはストアがあります</translation>
    </message>
    <message>
        <source>%1, and is left as it is; a new backup can go to %2</source>
        <translation>%1。そこには手を付けません。新しいバックアップは %2 に作成できます</translation>
    </message>
    <message>
        <source>the index in %1 failed; restore again, and it is rebuilt</source>
        <translation>%1 のインデックスでエラーが発生しました。もう一度復元すると再構築されます</translation>
    </message>
    <message>
        <source>%1 and the backup in %2 must lie apart</source>
        <translation>%1 と %2 のバックアップは別々の場所に必要です</translation>
    </message>
    <message>
        <source>%1 is now the tree of another history</source>
        <translation>%1 は現在、別の履歴のツリーです</translation>
    </message>
    <message>
        <source>the originals in %1 and the tree %2 must lie apart</source>
        <translation>%1 の原本とツリー %2 は別々の場所に必要です</translation>
    </message>
    <message>
        <source>%1 has none of input, stage, output, failure and preserve</source>
        <translation>%1 には input、stage、output、failure、preserve のどれもありません</translation>
    </message>
    <message>
        <source>the restore needs %1 in %2, and %3 is free; nothing was written</source>
        <translation>復元には %2 に %1 が必要ですが、空きは %3 です。何も書き込んでいません</translation>
    </message>
    <message>
        <source>there is no room left</source>
        <translation>空きがありません</translation>
    </message>
    <message>
        <source>the tree %1 is away: it has no %2 file</source>
        <translation>ツリー %1 が見つかりません。%2 ファイルがありません</translation>
    </message>
    <message>
        <source>%1 is no longer as it was</source>
        <translation>%1 は以前の状態ではありません</translation>
    </message>
    <message>
        <source>its path leads out of its folder</source>
        <translation>そのパスはフォルダーの外を指しています</translation>
    </message>
    <message>
        <source>%1 has no backup: set backup.to, or name a place</source>
        <translation>%1 にバックアップがありません。backup.to を設定するか、場所を指定してください</translation>
    </message>
    <message>
        <source>%1 is the tree of another history; choose another place</source>
        <translation>%1 は別の履歴のツリーです。別の場所を選んでください</translation>
    </message>
    <message>
        <source>the folder lay in %1, which now holds other files; name the place to restore it to</source>
        <translation>フォルダーがあった %1 には、現在別のファイルがあります。復元先を指定してください</translation>
    </message>
    <message>
        <source>the settings in %1 cannot be read, so name the place to restore to</source>
        <translation>%1 の設定を読み取れないため、復元先を指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an absolute path</source>
        <translation>&quot;%1&quot; は絶対パスではありません</translation>
    </message>
    <message>
        <source>%1 is %2; choose a place apart from it</source>
        <translation>%1 は%2です。そこから離れた場所を選んでください</translation>
    </message>
    <message>
        <source>%1 lies inside %2; choose a place apart from it</source>
        <translation>%1 は%2の中にあります。そこから離れた場所を選んでください</translation>
    </message>
    <message>
        <source>%1 holds %2; choose a place apart from it</source>
        <translation>%1 は%2を含んでいます。そこから離れた場所を選んでください</translation>
    </message>
    <message>
        <source>the backup in %1 holds another history than %2 has now; restore it as a copy, or as a new folder under another name</source>
        <translation>%1 のバックアップは、現在の %2 とは別の履歴のものです。コピーとして、または別の名前の新しいフォルダーとして復元してください</translation>
    </message>
    <message>
        <source>%1 is a tree, a store or a backup; a copy needs a place apart from it</source>
        <translation>%1 はツリー、ストア、またはバックアップです。コピーにはそこから離れた場所が必要です</translation>
    </message>
    <message>
        <source>the backup in %1 is of another tree than %2</source>
        <translation>%1 のバックアップは %2 とは別のツリーのものです</translation>
    </message>
    <message>
        <source>lies past the end of the file</source>
        <translation>ファイルの末尾を越えています</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>読み取れません（%1）</translation>
    </message>
    <message>
        <source>the file has shrunk</source>
        <translation>ファイルが小さくなりました</translation>
    </message>
    <message>
        <source>claims more than the limit of %1 MiB</source>
        <translation>上限の %1 MiB を超えるサイズを示しています</translation>
    </message>
    <message>
        <source>fails its checksum</source>
        <translation>チェックサムが一致しません</translation>
    </message>
    <message>
        <source>has the unknown compression %1</source>
        <translation>不明な圧縮方式 %1 を使っています</translation>
    </message>
    <message>
        <source>holds more keys than the limit of %1 MiB</source>
        <translation>キーが上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>is malformed</source>
        <translation>形式が正しくありません</translation>
    </message>
    <message>
        <source>is not sound %1 data</source>
        <translation>正しい %1 データではありません</translation>
    </message>
    <message>
        <source>%1 changes too fast to be read</source>
        <translation>%1 は変化が速すぎて読み取れません</translation>
    </message>
    <message>
        <source>%1 is a RocksDB or Pebble database, not LevelDB</source>
        <translation>%1 は RocksDB または Pebble のデータベースで、LevelDB ではありません</translation>
    </message>
    <message>
        <source>CURRENT is missing</source>
        <translation>CURRENT がありません</translation>
    </message>
    <message>
        <source>CURRENT does not name a MANIFEST</source>
        <translation>CURRENT に MANIFEST の名前がありません</translation>
    </message>
    <message>
        <source>%1 has been removed</source>
        <translation>%1 は削除されました</translation>
    </message>
    <message>
        <source>%1 is not a LevelDB database: it holds no MANIFEST, log or table</source>
        <translation>%1 は LevelDB データベースではありません。MANIFEST、ログ、テーブルのどれもありません</translation>
    </message>
    <message>
        <source>%1 is a %2 database, not LevelDB</source>
        <translation>%1 は %2 のデータベースで、LevelDB ではありません</translation>
    </message>
    <message>
        <source>cannot make a temporary directory: %1</source>
        <translation>一時ディレクトリを作成できません: %1</translation>
    </message>
    <message>
        <source>a table is missing</source>
        <translation>テーブルが不足しています</translation>
    </message>
    <message>
        <source>%1 changed while it was read; try again, or read a copy</source>
        <translation>%1 は読み取り中に変更されました。やり直すか、コピーを読み取ってください</translation>
    </message>
    <message>
        <source>is not that of a LevelDB table; the file may be cut short</source>
        <translation>LevelDB テーブルのものではありません。ファイルが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>names a block that the file cannot hold</source>
        <translation>ファイルに収まらないブロックを指しています</translation>
    </message>
    <message>
        <source>%1: data block %2 at offset %3 %4</source>
        <translation>%1: オフセット %3 のデータブロック %2: %4</translation>
    </message>
    <message>
        <source>%1: the %2 at offset %3 %4</source>
        <translation>%1: オフセット %3 の %2: %4</translation>
    </message>
    <message>
        <source>%1 is only read</source>
        <translation>%1 は読み取り専用で開いています</translation>
    </message>
    <message>
        <source>%1 has been flushed</source>
        <translation>%1 はフラッシュ済みです</translation>
    </message>
    <message>
        <source>that request is not one for an engine</source>
        <translation>その要求はエンジン向けではありません</translation>
    </message>
    <message>
        <source>%1 is %2: %3</source>
        <translation>%1 は %2 です: %3</translation>
    </message>
    <message>
        <source>%1 could not stop, and will recover at the next start: %2</source>
        <translation>%1 を停止できませんでした。次回の起動時に回復します: %2</translation>
    </message>
    <message>
        <source>another process is using the store of %1</source>
        <translation>別のプロセスが %1 のストアを使用しています</translation>
    </message>
    <message>
        <source>the store in %1 holds the history of another tree than %2</source>
        <translation>%1 のストアには、%2 とは別のツリーの履歴があります</translation>
    </message>
    <message>
        <source>cannot move the store to %1: it is not empty</source>
        <translation>%1 は空ではないため、ストアを移動できません</translation>
    </message>
    <message>
        <source>the store of %1 is not in %2, but there is one in %3: move it there, or remove it if it is an old copy</source>
        <translation>%1 のストアは %2 になく、%3 にあります。そこへ移動するか、古いコピーであれば削除してください</translation>
    </message>
    <message>
        <source>the store is still in %1: %2</source>
        <translation>ストアはまだ %1 にあります: %2</translation>
    </message>
    <message>
        <source>the store of %1 is gone from %2: restore it, or start a new history</source>
        <translation>%1 のストアが %2 からなくなっています。復元するか、新しい履歴を開始してください</translation>
    </message>
    <message>
        <source>both the tree %1 and its store %2 are away</source>
        <translation>ツリー %1 とそのストア %2 の両方が見つかりません</translation>
    </message>
    <message>
        <source>%1 still has its history, in %2</source>
        <translation>%1 の履歴はまだ %2 にあります</translation>
    </message>
    <message>
        <source>another engine is already running %1</source>
        <translation>別のエンジンがすでに %1 を実行しています</translation>
    </message>
    <message>
        <source>%1 has yet to stop</source>
        <translation>%1 はまだ停止していません</translation>
    </message>
    <message>
        <source>the service did not take %1 over</source>
        <translation>サービスが %1 を引き継ぎませんでした</translation>
    </message>
    <message>
        <source>the engine of %1 stopped before it had finished</source>
        <translation>%1 のエンジンが完了前に停止しました</translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation>接続が閉じられました</translation>
    </message>
    <message>
        <source>a message is larger than the limit of %1</source>
        <translation>メッセージが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a request is limited to %1</source>
        <translation>要求は %1 までです</translation>
    </message>
    <message>
        <source>the engine at %1 belongs to another user</source>
        <translation>%1 のエンジンは別のユーザーのものです</translation>
    </message>
    <message>
        <source>the running engine is Intray %1 and this is %2: restart the engine</source>
        <translation>実行中のエンジンは Intray %1 で、こちらは %2 です。エンジンを再起動してください</translation>
    </message>
    <message>
        <source>the reply is too large to send</source>
        <translation>応答が大きすぎて送信できません</translation>
    </message>
    <message>
        <source>%1 %2 failed: %3</source>
        <translation>%1 %2 に失敗しました: %3</translation>
    </message>
    <message>
        <source>the service needs intray-cli, which is not at %1</source>
        <translation>サービスには intray-cli が必要ですが、%1 にありません</translation>
    </message>
    <message>
        <source>cannot copy %1 into itself</source>
        <translation>%1 をそれ自身の中にはコピーできません</translation>
    </message>
    <message>
        <source>%1 is already in input</source>
        <translation>%1 はすでに「入力」にあります</translation>
    </message>
    <message>
        <source>%1 has a name that Intray keeps for itself</source>
        <translation>%1 の名前は Intray が内部で使うものです</translation>
    </message>
    <message>
        <source>the tree %1 is away, so nothing was copied</source>
        <translation>ツリー %1 が見つからないため、何もコピーしていません</translation>
    </message>
    <message>
        <source>a step needs a running engine, and %1 has none: start one with `intray-cli run %2 --paused`</source>
        <translation>ステップには実行中のエンジンが必要ですが、%1 にはありません。`intray-cli run %2 --paused` で開始してください</translation>
    </message>
    <message>
        <source>an edit was refused, and the earlier settings stay: %1</source>
        <translation>編集は受け付けられず、以前の設定のままです: %1</translation>
    </message>
    <message>
        <source>an overview must end after it begins</source>
        <translation>概要の終了は開始より後である必要があります</translation>
    </message>
    <message>
        <source>%1 holds no Intray store</source>
        <translation>%1 に Intray のストアはありません</translation>
    </message>
    <message>
        <source>%1, and %2 has no backup set; name one to restore from</source>
        <translation>%1。%2 にはバックアップも設定されていません。復元元を指定してください</translation>
    </message>
    <message>
        <source>there is no watched folder called &quot;%1&quot;; to make one from a backup, name the backup too</source>
        <translation>&quot;%1&quot; という監視フォルダーはありません。バックアップから作成するには、バックアップも指定してください</translation>
    </message>
    <message>
        <source>there is no request called %1</source>
        <translation>%1 という要求はありません</translation>
    </message>
    <message>
        <source>%1 lies outside its folder</source>
        <translation>%1 はそのフォルダーの外にあります</translation>
    </message>
    <message>
        <source>at most %1 ticks can be read at once</source>
        <translation>一度に読み取れるティックは %1 個までです</translation>
    </message>
    <message>
        <source>%1 holds Intray&apos;s own files, and cannot be a sample</source>
        <translation>%1 には Intray 自身のファイルがあるため、サンプルにできません</translation>
    </message>
    <message>
        <source>the converter crashed on it, so it is probably damaged or too large; open it and save a new copy</source>
        <translation>変換中にコンバーターが異常終了しました。破損しているか大きすぎるようです。開いて別のファイルに保存し直してください</translation>
    </message>
    <message>
        <source>the program %1 could not be started: %2</source>
        <translation>プログラム %1 を起動できませんでした: %2</translation>
    </message>
    <message>
        <source>it needs more memory than a recipe may use; split or shrink it</source>
        <translation>レシピが使える量を超えるメモリが必要です。分割するか小さくしてください</translation>
    </message>
    <message>
        <source>it could not be converted: %1</source>
        <translation>変換できませんでした: %1</translation>
    </message>
    <message>
        <source>it is an HDR picture whose colours would come out wrong; export it as an ordinary JPEG first</source>
        <translation>HDR 画像のため色が正しく出ません。先に通常の JPEG に書き出してください</translation>
    </message>
    <message>
        <source>it is a series of pictures, of which only one could be kept; export them one by one</source>
        <translation>複数の画像を含んでおり、1 枚しか残せません。1 枚ずつ書き出してください</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short; copy it again from its source</source>
        <translation>画像が破損しているか途中で切れています。元の場所からコピーし直してください</translation>
    </message>
    <message>
        <source>the picture is damaged, or stored in a rare way that cannot be read; open it and save a new copy</source>
        <translation>画像が破損しているか、読み取れない特殊な形式です。開いて別のファイルに保存し直してください</translation>
    </message>
    <message>
        <source>the picture has more than %1 megapixels; cut it into parts</source>
        <translation>画像が %1 メガピクセルを超えています。分割してください</translation>
    </message>
    <message>
        <source>it has more than %1 frames or pages, or %2 megapixels in all; split it</source>
        <translation>フレームまたはページが %1 を超えるか、合計が %2 メガピクセルを超えています。分割してください</translation>
    </message>
    <message>
        <source>it has %1 pages, and the chosen format holds only one; leave it as TIFF</source>
        <translation>%1 ページありますが、選んだ形式には 1 ページしか入りません。TIFF のままにしてください</translation>
    </message>
    <message>
        <source>it is an animation, which the chosen format cannot hold; choose WebP or PNG, or keep its format</source>
        <translation>選んだ形式ではアニメーションを保存できません。WebP か PNG を選ぶか、形式を元のままにしてください</translation>
    </message>
    <message>
        <source>the chosen format holds at most %1 pixels a side; set a smaller size</source>
        <translation>選んだ形式の一辺は最大 %1 ピクセルです。サイズを小さくしてください</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG, GIF, WebP, TIFF, BMP, HEIC or AVIF picture; save it as one of these</source>
        <translation>JPEG、PNG、GIF、WebP、TIFF、BMP、HEIC、AVIF の画像ではありません。いずれかの形式で保存してください</translation>
    </message>
    <message>
        <source>it is not a text file; save it as Markdown in UTF-8</source>
        <translation>テキストファイルではありません。UTF-8 の Markdown として保存してください</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>pandoc could not convert it, probably for lack of memory; split it</source>
        <translation>pandoc で変換できませんでした。メモリ不足のようです。分割してください</translation>
    </message>
    <message>
        <source>it is damaged or cut short; scan or copy it again</source>
        <translation>破損しているか途中で切れています。スキャンまたはコピーをやり直してください</translation>
    </message>
    <message>
        <source>page %1 is damaged; scan or copy it again</source>
        <translation>%1 ページ目が破損しています。スキャンまたはコピーをやり直してください</translation>
    </message>
    <message>
        <source>it is an animation; save the frame that you want as a picture</source>
        <translation>アニメーションです。必要なフレームを画像として保存してください</translation>
    </message>
    <message>
        <source>it has a picture of more than %1 megapixels; scan it at a lower resolution</source>
        <translation>%1 メガピクセルを超える画像があります。解像度を下げてスキャンしてください</translation>
    </message>
    <message>
        <source>it has more than %1 pages; split it</source>
        <translation>%1 ページを超えています。分割してください</translation>
    </message>
    <message>
        <source>it is locked with a password; save a copy without one</source>
        <translation>パスワードで保護されています。パスワードなしのコピーを保存してください</translation>
    </message>
    <message>
        <source>it is signed, and adding text would break its signature; use a copy that is not signed</source>
        <translation>電子署名があり、テキストを加えると署名が無効になります。署名のないコピーを使ってください</translation>
    </message>
    <message>
        <source>no word in it could be read; check the recipe&apos;s languages, or scan it again more sharply</source>
        <translation>文字をまったく読み取れませんでした。レシピの言語を確認するか、より鮮明にスキャンし直してください</translation>
    </message>
    <message>
        <source>page %1 could not be drawn, so it is probably damaged; scan or copy it again</source>
        <translation>%1 ページ目を描画できません。破損しているようです。スキャンまたはコピーをやり直してください</translation>
    </message>
    <message>
        <source>it is not a PDF or a picture that can be read; save it as PDF, PNG, JPEG or TIFF</source>
        <translation>読み取れる PDF や画像ではありません。PDF、PNG、JPEG、TIFF のいずれかで保存してください</translation>
    </message>
    <message>
        <source>the language %1 could not be loaded; install %2</source>
        <translation>言語 %1 を読み込めませんでした。%2 をインストールしてください</translation>
    </message>
    <message>
        <source>this kind of TIFF cannot be read; save it as PNG or PDF</source>
        <translation>この種類の TIFF は読み取れません。PNG か PDF で保存してください</translation>
    </message>
    <message>
        <source>it has more rows, columns or sheets than LibreOffice can hold; split it</source>
        <translation>行、列またはシートの数が LibreOffice の上限を超えています。分割してください</translation>
    </message>
    <message>
        <source>LibreOffice could not make a PDF of it; check that it has pages to print and the disk has room</source>
        <translation>LibreOffice で PDF にできませんでした。印刷するページがあるか、ディスクに空きがあるかを確認してください</translation>
    </message>
    <message>
        <source>it is damaged, or is not an office document; open it and save a new copy</source>
        <translation>破損しているか、Office 文書ではありません。開いて別のファイルに保存し直してください</translation>
    </message>
    <message>
        <source>it is a web archive, which LibreOffice cannot read; open it in Word or Excel and save it anew</source>
        <translation>LibreOffice では読めないウェブアーカイブです。Word か Excel で開いて保存し直してください</translation>
    </message>
    <message>
        <source>it is cut short; copy or download it again</source>
        <translation>途中で切れています。コピーまたはダウンロードをやり直してください</translation>
    </message>
    <message>
        <source>it would print as %1 pages, and the limit is %2; split it, or set a smaller print area</source>
        <translation>印刷すると %1 ページになり、上限の %2 を超えます。分割するか、印刷範囲を狭くしてください</translation>
    </message>
    <message>
        <source>the part of LibreOffice that reads it is missing; install the package %1</source>
        <translation>このファイルを読む LibreOffice の構成要素がありません。パッケージ %1 をインストールしてください</translation>
    </message>
    <message>
        <source>its text is in an encoding other than UTF-8; save it as UTF-8</source>
        <translation>文字コードが UTF-8 ではありません。UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB; split it</source>
        <translation>%1 MiB を超えています。分割してください</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown; set the option encoding to one such as CP932, GBK or CP850</source>
        <translation>文字コード %1 は不明です。オプション encoding に CP932、GBK、CP850 などを指定してください</translation>
    </message>
    <message>
        <source>it is not an archive of a kind that can be unpacked; use zip, 7z, rar or tar</source>
        <translation>展開できる種類のアーカイブではありません。zip、7z、rar、tar を使ってください</translation>
    </message>
    <message>
        <source>the archive is cut short; copy or download it again</source>
        <translation>アーカイブが途中で切れています。コピーまたはダウンロードをやり直してください</translation>
    </message>
    <message>
        <source>the archive is damaged; get a new copy of it</source>
        <translation>アーカイブが破損しています。入手し直してください</translation>
    </message>
    <message>
        <source>the archive is damaged, or packed in a way that cannot be read here; try to unpack it by hand</source>
        <translation>アーカイブが破損しているか、ここでは読めない方式で圧縮されています。手動で展開してみてください</translation>
    </message>
    <message>
        <source>the archive is locked with a password; unpack it by hand</source>
        <translation>アーカイブはパスワードで保護されています。手動で展開してください</translation>
    </message>
    <message>
        <source>it is one part of a split archive; unpack the parts together by hand</source>
        <translation>分割アーカイブの一部です。すべてをそろえて手動で展開してください</translation>
    </message>
    <message>
        <source>the archive holds no files; check that it is the right one</source>
        <translation>アーカイブにファイルがありません。正しいものか確認してください</translation>
    </message>
    <message>
        <source>the archive is packed by a method that cannot be read here; unpack it by hand, or ask for an ordinary zip</source>
        <translation>ここでは読めない方式で圧縮されています。手動で展開するか、通常の zip を依頼してください</translation>
    </message>
    <message>
        <source>it is a UDF disc image, which cannot be read here; open it as a disc and copy its files</source>
        <translation>ここでは読めない UDF ディスクイメージです。ディスクとして開いてファイルをコピーしてください</translation>
    </message>
    <message>
        <source>the encoding of the names in the archive is unclear; set the option encoding to CP932 for Japanese, GBK for Chinese or CP850 for Western European names</source>
        <translation>アーカイブ内の名前の文字コードを判別できません。オプション encoding に、日本語なら CP932、中国語なら GBK、西欧の言語なら CP850 を指定してください</translation>
    </message>
    <message>
        <source>the disk has no room for its contents; free some space</source>
        <translation>中身を展開する空きがディスクにありません。空きを作ってください</translation>
    </message>
    <message>
        <source>the archive holds more than %1 files and folders; split it</source>
        <translation>アーカイブ内のファイルとフォルダーが %1 個を超えています。分割してください</translation>
    </message>
    <message>
        <source>the archive unpacks to more than %1 bytes; raise the option max_size if you trust it</source>
        <translation>展開すると %1 バイトを超えます。信頼できるものならオプション max_size を上げてください</translation>
    </message>
    <message>
        <source>the archive&apos;s folders are nested too deeply; unpack it by hand</source>
        <translation>アーカイブ内のフォルダーの階層が深すぎます。手動で展開してください</translation>
    </message>
    <message>
        <source>the video is cut short; copy or download it again</source>
        <translation>動画が途中で切れています。コピーまたはダウンロードをやり直してください</translation>
    </message>
    <message>
        <source>the video is damaged; get a new copy of it</source>
        <translation>動画が破損しています。入手し直してください</translation>
    </message>
    <message>
        <source>its picture is copy-protected, damaged or in a format that cannot be read; export it again as H.264</source>
        <translation>映像がコピー保護されているか、破損しているか、読めない形式です。H.264 で書き出し直してください</translation>
    </message>
    <message>
        <source>its colours are in a form of Dolby Vision that cannot be read; export it again as HDR10 or SDR</source>
        <translation>読み取れない種類の Dolby Vision です。HDR10 か SDR で書き出し直してください</translation>
    </message>
    <message>
        <source>its picture is larger than 8K; set the option max_height</source>
        <translation>映像が 8K を超えています。オプション max_height を設定してください</translation>
    </message>
    <message>
        <source>one of its sound tracks is in a format that cannot be read; export it again with AAC sound</source>
        <translation>読めない形式の音声トラックがあります。音声を AAC にして書き出し直してください</translation>
    </message>
    <message>
        <source>one of its subtitle tracks is of a kind that an MP4 cannot hold; remove that track</source>
        <translation>MP4 に入れられない種類の字幕トラックがあります。そのトラックを削除してください</translation>
    </message>
    <message>
        <source>it has no picture, only sound or text; use this recipe for videos</source>
        <translation>映像がなく、音声か文字だけです。このレシピは動画に使ってください</translation>
    </message>
    <message>
        <source>it only refers to other files; export it as a self-contained video</source>
        <translation>他のファイルを参照しているだけです。単体で再生できる動画として書き出してください</translation>
    </message>
    <message>
        <source>it is not a video of a kind that can be read; use MP4, MOV, MKV, WebM or AVI</source>
        <translation>読み取れる種類の動画ではありません。MP4、MOV、MKV、WebM、AVI を使ってください</translation>
    </message>
    <message>
        <source>one of its tracks begins long after the others; save it as MKV first</source>
        <translation>他より大きく遅れて始まるトラックがあります。先に MKV で保存してください</translation>
    </message>
    <message>
        <source>the disk has no room for the new video; free some space</source>
        <translation>新しい動画を保存する空きがディスクにありません。空きを作ってください</translation>
    </message>
    <message>
        <source>one of its tracks could not be converted; export it again with H.264 and AAC</source>
        <translation>変換できないトラックがあります。H.264 と AAC で書き出し直してください</translation>
    </message>
    <message>
        <source>the recipe %1 has no option &quot;%2&quot;; its options are %3</source>
        <translation>レシピ %1 に &quot;%2&quot; というオプションはありません。オプションは %3 です</translation>
    </message>
    <message>
        <source>%1: the recipe %2 has no options</source>
        <translation>%1: レシピ %2 にオプションはありません</translation>
    </message>
    <message>
        <source>%1: options belong to a recipe, and none is set</source>
        <translation>%1: オプションはレシピのものですが、レシピが設定されていません</translation>
    </message>
    <message>
        <source>%1 needs a type and a default</source>
        <translation>%1 には type と default が必要です</translation>
    </message>
    <message>
        <source>%1: an option&apos;s name is small letters, digits and _</source>
        <translation>%1: オプション名には英小文字、数字、_ を使います</translation>
    </message>
    <message>
        <source>a recipe has no key &quot;%1&quot;; the keys here are %2</source>
        <translation>レシピに &quot;%1&quot; というキーはありません。ここで使えるキーは %2 です</translation>
    </message>
    <message>
        <source>there is no language &quot;%1&quot;; use Tesseract&apos;s codes, such as eng, jpn or chi_sim</source>
        <translation>&quot;%1&quot; という言語はありません。eng、jpn、chi_sim などの Tesseract のコードを使ってください</translation>
    </message>
    <message>
        <source>choose at least one language</source>
        <translation>言語を 1 つ以上選んでください</translation>
    </message>
    <message>
        <source>resident: only a command can be resident</source>
        <translation>resident: 常駐できるのはコマンドだけです</translation>
    </message>
    <message>
        <source>a resident command reads each job&apos;s paths from standard input, so it takes no placeholder such as {input}</source>
        <translation>常駐コマンドは各ジョブのパスを標準入力から読むため、{input} などのプレースホルダーは使えません</translation>
    </message>
    <message>
        <source>the recipe %1 needs the program %2; on Debian, run: %3</source>
        <translation>レシピ %1 にはプログラム %2 が必要です。Debian では次を実行してください: %3</translation>
    </message>
    <message>
        <source>the recipe %1 needs the library %2; on Debian, run: %3</source>
        <translation>レシピ %1 にはライブラリー %2 が必要です。Debian では次を実行してください: %3</translation>
    </message>
    <message>
        <source>the recipe %1 needs the language %2; on Debian, run: %3</source>
        <translation>レシピ %1 には言語 %2 が必要です。Debian では次を実行してください: %3</translation>
    </message>
    <message>
        <source>the resident command ended without answering for this file</source>
        <translation>常駐コマンドがこのファイルに応答せずに終了しました</translation>
    </message>
    <message>
        <source>the resident command answered ok but left no result (see expect_output)</source>
        <translation>常駐コマンドは ok と応答しましたが、結果がありません（expect_output を参照）</translation>
    </message>
    <message>
        <source>the resident command refused it, and gave no reason</source>
        <translation>常駐コマンドが理由を示さずに拒否しました</translation>
    </message>
</context>
<context>
    <name>FateList</name>
    <message>
        <source>Not restorable</source>
        <translation>復元不可</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>別名で復元</translation>
    </message>
    <message>
        <source>Queued again</source>
        <translation>再投入</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公開</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>As it was then; it is not processed again</source>
        <translation>当時のまま戻り、再処理はされません</translation>
    </message>
    <message>
        <source>It was lost</source>
        <translation>失われていました</translation>
    </message>
    <message>
        <source>It was waiting, and will be processed</source>
        <translation>待機中だったため、処理されます</translation>
    </message>
    <message>
        <source>Its job was unfinished, so it goes back to Input</source>
        <translation>ジョブが未完了のため、入力に戻ります</translation>
    </message>
    <message>
        <source>Its result was ready, so the job does not run again</source>
        <translation>結果ができていたため、再実行はしません</translation>
    </message>
    <message>
        <source>Another file has its name, so it becomes %1</source>
        <translation>同名のファイルがあるため %1 になります</translation>
    </message>
    <message>
        <source>It is there already</source>
        <translation>すでにあります</translation>
    </message>
    <message>
        <source>It is there, and has changed since</source>
        <translation>すでにあり、その後変更されています</translation>
    </message>
    <message>
        <source>Its job has ended since</source>
        <translation>ジョブはその後終了しています</translation>
    </message>
    <message>
        <source>Its job is still on its way</source>
        <translation>ジョブはまだ進行中です</translation>
    </message>
    <message>
        <source>Someone has collected it since</source>
        <translation>その後、回収されています</translation>
    </message>
    <message>
        <source>It went on to the next watched folder</source>
        <translation>次の監視フォルダーに転送済みです</translation>
    </message>
    <message>
        <source>Its job was retried since</source>
        <translation>ジョブはその後再試行されています</translation>
    </message>
    <message>
        <source>It is a pipe, a socket or a device</source>
        <translation>パイプ、ソケット、またはデバイスです</translation>
    </message>
    <message>
        <source>Its content is not kept</source>
        <translation>内容が保持されていません</translation>
    </message>
    <message>
        <source>Its content is damaged</source>
        <translation>内容が破損しています</translation>
    </message>
    <message>
        <source>Its path would lead out of the folder</source>
        <translation>パスがフォルダーの外を指しています</translation>
    </message>
    <message>
        <source>Yours to decide</source>
        <translation>要確認</translation>
    </message>
    <message>
        <source>Resubmitted</source>
        <translation>再投入</translation>
    </message>
    <message>
        <source>Another original would have a result of the same name</source>
        <translation>結果が同名になる原本がほかにあります</translation>
    </message>
    <message>
        <source>None of the five folders has a trace of it</source>
        <translation>5 つのフォルダーのどこにも形跡がありません</translation>
    </message>
    <message>
        <source>Back again</source>
        <translation>再配置</translation>
    </message>
    <message>
        <source>Someone may have collected it already</source>
        <translation>すでに回収されている可能性があります</translation>
    </message>
    <message>
        <source>Its folder cannot come back whole, so it goes to Failure</source>
        <translation>フォルダーを完全には戻せないため、「失敗」に入ります</translation>
    </message>
    <message>
        <source>It will be processed, and may have been once already</source>
        <translation>処理されます。すでに一度処理された可能性があります</translation>
    </message>
    <message>
        <source>It needs the backup, which cannot be read now</source>
        <translation>バックアップが必要ですが、今は読み取れません</translation>
    </message>
</context>
<context>
    <name>FirstBackup</name>
    <message>
        <source>Backed up and verified</source>
        <translation>バックアップと検証が完了しました</translation>
    </message>
    <message>
        <source>Backed up, with problems</source>
        <translation>バックアップしましたが、問題があります</translation>
    </message>
    <message>
        <source>From now on, Back up takes one click.</source>
        <translation>次回からはワンクリックでバックアップできます。</translation>
    </message>
    <message>
        <source>The check found damage</source>
        <translation>検証で破損が見つかりました</translation>
    </message>
    <message>
        <source>These files could not be read</source>
        <translation>次のファイルを読み取れませんでした</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new file(s) copied, %1</source>
        <translation>
            <numerusform>新しいファイルを %Ln 個コピーしました（%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>Every byte was read back, and is sound</source>
        <translation>すべてのバイトを読み戻し、正常と確認しました</translation>
    </message>
    <message>
        <source>It holds the history up to %1 (%2).</source>
        <translation>%1（%2）までの履歴が含まれます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the past were no longer kept</source>
        <translation>
            <numerusform>過去のファイル %Ln 個はすでに保持されていませんでした</numerusform>
        </translation>
    </message>
    <message>
        <source>The destination was full, so its oldest content was dropped</source>
        <translation>バックアップ先が満杯のため、最も古い内容を破棄しました</translation>
    </message>
    <message>
        <source>It lies on the same disk as the folder</source>
        <translation>フォルダーと同じディスク上にあります</translation>
    </message>
    <message>
        <source>That guards against mistakes, but not against losing the disk.</source>
        <translation>操作ミスには備えられますが、ディスクの故障には備えられません。</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ミリ秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 日</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 jobs/s</source>
        <translation>%1 件/秒</translation>
    </message>
    <message>
        <source>%1 jobs/min</source>
        <translation>%1 件/分</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>たった今</translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation>%1 秒前</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>%1 分前</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>%1 時間前</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n 日前</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2 ページ</translation>
    </message>
</context>
<context>
    <name>GridPainter</name>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
</context>
<context>
    <name>Intake</name>
    <message>
        <source>%1 is not a file on this computer</source>
        <translation>%1 はこのコンピューター上のファイルではありません</translation>
    </message>
</context>
<context>
    <name>LanguageNames</name>
    <message>
        <source>simplified</source>
        <translation>簡体字</translation>
    </message>
    <message>
        <source>traditional</source>
        <translation>繁体字</translation>
    </message>
    <message>
        <source>vertical</source>
        <translation>縦書き</translation>
    </message>
    <message>
        <source>old</source>
        <translation>古語</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>ラテン文字</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中国語</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>オランダ語</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>French</source>
        <translation>フランス語</translation>
    </message>
    <message>
        <source>German</source>
        <translation>ドイツ語</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>ヒンディー語</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>インドネシア語</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>イタリア語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>ポルトガル語</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>ロシア語</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>スペイン語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>ベトナム語</translation>
    </message>
</context>
<context>
    <name>LevelsPainter</name>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Size against capacity</source>
        <translation>容量に対するサイズ</translation>
    </message>
    <message>
        <source>No tables yet: the first comes when the memtable is flushed</source>
        <translation>最初のテーブルはフラッシュでできます</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln テーブル</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 of %2 tables</source>
        <translation>%1 / %2 テーブル</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Compacting %1</source>
        <translation>%1 をコンパクション中</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>This folder has a warning</source>
        <translation>このフォルダーに警告があります</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>ほか %Ln 件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>Change the place</source>
        <translation>場所を変更</translation>
    </message>
    <message>
        <source>No engine is working this folder: Intray takes it over as soon as it can</source>
        <translation>このフォルダーを処理するエンジンがありません。可能になり次第 Intray が引き継ぎます</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>A disk is nearly full: new files wait until there is room</source>
        <translation>ディスクがほぼ満杯です。空きができるまで新しいファイルは待機します</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Store settings</source>
        <translation>ストアの設定</translation>
    </message>
    <message>
        <source>The store is at its limit: new files wait until there is room</source>
        <translation>ストアが上限に達しました。空きができるまで新しいファイルは待機します</translation>
    </message>
    <message>
        <source>Raise the limit</source>
        <translation>上限を引き上げる</translation>
    </message>
    <message>
        <source>Work waits until the strict backup has it</source>
        <translation>厳密バックアップが済むまで処理を待機しています</translation>
    </message>
    <message>
        <source>Change the mode</source>
        <translation>モードを変更</translation>
    </message>
    <message>
        <source>The folder is away: work resumes when it is back</source>
        <translation>フォルダーが見つかりません。戻り次第、処理を再開します</translation>
    </message>
    <message>
        <source>The folder that takes the results is away</source>
        <translation>結果の転送先フォルダーが見つかりません</translation>
    </message>
    <message>
        <source>Change forwarding</source>
        <translation>転送先を変更</translation>
    </message>
    <message>
        <source>A program is missing: files wait until it is installed</source>
        <translation>プログラムがありません。インストールされるまでファイルは待機します</translation>
    </message>
    <message>
        <source>Change the command</source>
        <translation>コマンドを変更</translation>
    </message>
    <message>
        <source>The settings have a mistake</source>
        <translation>設定に誤りがあります</translation>
    </message>
    <message>
        <source>This folder&apos;s history is gone</source>
        <translation>このフォルダーの履歴が見つかりません</translation>
    </message>
    <message>
        <source>Start a new history</source>
        <translation>新しい履歴を開始</translation>
    </message>
    <message>
        <source>Another Intray is working this folder</source>
        <translation>別の Intray がこのフォルダーを処理しています</translation>
    </message>
    <message>
        <source>The disk reported an error: Intray keeps trying</source>
        <translation>ディスクでエラーが発生しました。Intray は再試行を続けます</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) vanished from this folder</source>
        <translation>
            <numerusform>このフォルダーから %Ln 個のファイルが消えました</numerusform>
        </translation>
    </message>
    <message>
        <source>That was intended</source>
        <translation>意図した削除です</translation>
    </message>
    <message>
        <source>This folder has never been backed up</source>
        <translation>このフォルダーは一度もバックアップされていません</translation>
    </message>
    <message>
        <source>Set up a backup…</source>
        <translation>バックアップを設定…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Choose another place…</source>
        <translation>別の場所を選択…</translation>
    </message>
    <message>
        <source>The backup is away, and catches up when it is back</source>
        <translation>バックアップ先が見つかりません。戻り次第、追い付きます</translation>
    </message>
    <message>
        <source>The backup&apos;s disk is full</source>
        <translation>バックアップ先のディスクが満杯です</translation>
    </message>
    <message>
        <source>The backup holds another history, and was left untouched</source>
        <translation>バックアップに別の履歴があるため、手を加えていません</translation>
    </message>
    <message>
        <source>Start a new backup…</source>
        <translation>新しいバックアップを開始…</translation>
    </message>
    <message>
        <source>The backup failed</source>
        <translation>バックアップに失敗しました</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>今すぐバックアップ</translation>
    </message>
    <message>
        <source>The backup is more than a day behind</source>
        <translation>バックアップが 1 日以上遅れています</translation>
    </message>
    <message>
        <source>The backup was full, and gave up its oldest content</source>
        <translation>バックアップ先が満杯になり、最も古い内容を破棄しました</translation>
    </message>
    <message>
        <source>This folder has no backup</source>
        <translation>このフォルダーにはバックアップがありません</translation>
    </message>
    <message>
        <source>This was not Intray&apos;s doing (%1, %2).</source>
        <translation>Intray による削除ではありません（%1、%2）。</translation>
    </message>
    <message>
        <source>The older files have no second copy</source>
        <translation>古いファイルには控えがありません</translation>
    </message>
    <message>
        <source>The store is at its limit. Its content reaches back to about %1 (%2).</source>
        <translation>ストアが上限に達しています。内容はおよそ %1（%2）まで遡れます。</translation>
    </message>
    <message>
        <source>The backup is damaged</source>
        <translation>バックアップが破損しています</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修復する</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) cannot be read, so the backup lacks them</source>
        <translation>
            <numerusform>%Ln 個のファイルを読み取れないため、バックアップに含まれていません</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaneRows</name>
    <message>
        <source>Ready in %1 if unchanged</source>
        <translation>変更がなければ %1後に開始</translation>
    </message>
    <message>
        <source>Changed a moment ago</source>
        <translation>直前に変更されました</translation>
    </message>
    <message>
        <source>Still being written</source>
        <translation>書き込み中</translation>
    </message>
    <message>
        <source>Empty: waits %1 more</source>
        <translation>空: あと %1待機</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Still downloading</source>
        <translation>ダウンロード中</translation>
    </message>
    <message>
        <source>Going into the store</source>
        <translation>ストアに格納中</translation>
    </message>
    <message>
        <source>Waits for Resume or Step</source>
        <translation>再開またはステップ待ち</translation>
    </message>
    <message>
        <source>Waits while throttled</source>
        <translation>流量制限のため待機中</translation>
    </message>
    <message>
        <source>Ignored by its name</source>
        <translation>名前により無視</translation>
    </message>
    <message>
        <source>Next attempt in %1</source>
        <translation>%1後に再試行</translation>
    </message>
    <message>
        <source>Starts %1</source>
        <translation>%1 に開始</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>%1 回目</translation>
    </message>
</context>
<context>
    <name>Places</name>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>RestoreOutline</name>
    <message>
        <source>As at %1 (%2), in place in %3</source>
        <translation>%1（%2）時点 → %3（元の場所）</translation>
    </message>
    <message>
        <source>As at %1 (%2), as a copy in %3</source>
        <translation>%1（%2）時点 → %3（コピー）</translation>
    </message>
    <message>
        <source>As at %1 (%2), as a new folder in %3</source>
        <translation>%1（%2）時点 → %3（新しいフォルダー）</translation>
    </message>
    <message>
        <source>Parts of the source are damaged</source>
        <translation>復元元の一部が破損しています</translation>
    </message>
    <message numerus="yes">
        <source>Whoever collects from Output may see %Ln result(s) a second time</source>
        <translation>
            <numerusform>出力から回収する相手に、結果 %Ln 個がもう一度届く可能性があります</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>コマンドを実行</translation>
    </message>
    <message>
        <source>One job for the whole folder</source>
        <translation>フォルダー全体で 1 ジョブ</translation>
    </message>
    <message>
        <source>One job for each file</source>
        <translation>ファイルごとに 1 ジョブ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Snappy (fast)</source>
        <translation>Snappy（高速）</translation>
    </message>
    <message>
        <source>Zstandard (small)</source>
        <translation>Zstandard（高圧縮）</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>継続</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>定期</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>The directory that holds input, stage, output, failure and preserve.</source>
        <translation>input、stage、output、failure、preserve を含むディレクトリです。</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>When off, the folder is paused, also after a restart.</source>
        <translation>オフにすると、再起動後もフォルダーは一時停止したままになります。</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>プロセッサー</translation>
    </message>
    <message>
        <source>What is done to each file. A command or a recipe implies &quot;command&quot;.</source>
        <translation>各ファイルに行う処理です。コマンドやレシピを指定すると &quot;command&quot; になります。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>A program and its arguments, run with no shell. {input}, {output} and {outdir} become paths.</source>
        <translation>プログラムとその引数です。シェルを介さずに実行し、{input}、{output}、{outdir} はパスに置き換わります。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>同時実行数</translation>
    </message>
    <message>
        <source>the number of cores</source>
        <translation>コア数</translation>
    </message>
    <message>
        <source>Quiet time</source>
        <translation>待機時間</translation>
    </message>
    <message>
        <source>For how many milliseconds a file must stay unchanged before it is ready.</source>
        <translation>ファイルがこの時間（ミリ秒）変更されなければ、準備完了とみなします。</translation>
    </message>
    <message>
        <source>5000; 30000 on a network file system</source>
        <translation>5000（ネットワーク上では 30000）</translation>
    </message>
    <message>
        <source>Take only</source>
        <translation>対象ファイル</translation>
    </message>
    <message>
        <source>Names to process: wildcards in any letter case, or regular expressions after &quot;re:&quot;.</source>
        <translation>処理する名前です。ワイルドカード（大文字小文字は不問）か、&quot;re:&quot; に続く正規表現で指定します。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>除外ファイル</translation>
    </message>
    <message>
        <source>Names to leave alone, written the same way. A list given here replaces the default one.</source>
        <translation>処理しない名前です。書き方は同じで、ここに指定すると既定の一覧を置き換えます。</translation>
    </message>
    <message>
        <source>Dropped folders</source>
        <translation>投入されたフォルダー</translation>
    </message>
    <message>
        <source>A dropped folder is one job, or each file in it is a job and keeps its relative path.</source>
        <translation>フォルダー全体を 1 ジョブにするか、相対パスを保ったまま中の各ファイルをジョブにします。</translation>
    </message>
    <message>
        <source>Result name</source>
        <translation>結果の名前</translation>
    </message>
    <message>
        <source>%F is the stem, %E the extension, %Y %M %D %H %m %s %l the date and time, %J the job and %R random.</source>
        <translation>%F は拡張子を除く名前、%E は拡張子、%Y %M %D %H %m %s %l は日時、%J はジョブ、%R はランダムな値です。</translation>
    </message>
    <message>
        <source>Keep processed sources</source>
        <translation>処理済みのソースを保存</translation>
    </message>
    <message>
        <source>When off, a source that was processed well is kept in history only.</source>
        <translation>オフにすると、正常に処理されたソースは履歴にのみ残ります。</translation>
    </message>
    <message>
        <source>Working hours</source>
        <translation>稼働時間</translation>
    </message>
    <message>
        <source>When jobs may start, in local time, such as &quot;Mon-Fri 18:00-07:00&quot;.</source>
        <translation>ジョブを開始してよい時間帯（現地時刻）です。例: &quot;Mon-Fri 18:00-07:00&quot;</translation>
    </message>
    <message>
        <source>always</source>
        <translation>常時</translation>
    </message>
    <message>
        <source>Forward to</source>
        <translation>転送先</translation>
    </message>
    <message>
        <source>The watched folder whose input takes the results in place of output.</source>
        <translation>出力の代わりに、この監視フォルダーの入力へ結果を渡します。</translation>
    </message>
    <message>
        <source>Subfolder for results</source>
        <translation>結果のサブフォルダー</translation>
    </message>
    <message>
        <source>Where in output results go, such as %Y/%M/%D.</source>
        <translation>出力の中で結果を置く場所です。例: %Y/%M/%D</translation>
    </message>
    <message>
        <source>Subfolder for failures</source>
        <translation>失敗のサブフォルダー</translation>
    </message>
    <message>
        <source>Where in failure the failed sources and their notes go.</source>
        <translation>失敗フォルダーの中で、失敗したソースとそのメモを置く場所です。</translation>
    </message>
    <message>
        <source>Subfolder for sources</source>
        <translation>ソースのサブフォルダー</translation>
    </message>
    <message>
        <source>Where in preserve the processed sources go.</source>
        <translation>保存フォルダーの中で、処理済みのソースを置く場所です。</translation>
    </message>
    <message>
        <source>Keep failed sources</source>
        <translation>失敗したソースを保存</translation>
    </message>
    <message>
        <source>When off, a source that failed is kept in history only.</source>
        <translation>オフにすると、失敗したソースは履歴にのみ残ります。</translation>
    </message>
    <message>
        <source>Overwrite results</source>
        <translation>結果を上書き</translation>
    </message>
    <message>
        <source>Expect a result</source>
        <translation>結果を必須にする</translation>
    </message>
    <message>
        <source>A command that ends well but leaves no result has failed.</source>
        <translation>コマンドが正常終了しても、結果がなければ失敗とします。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>After how many seconds a command is ended and its job fails. 0 is no limit.</source>
        <translation>この秒数を過ぎるとコマンドを終了し、ジョブを失敗とします。0 は無制限です。</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>再試行回数</translation>
    </message>
    <message>
        <source>How many further attempts a failing job gets.</source>
        <translation>失敗したジョブをさらに試行する回数です。</translation>
    </message>
    <message>
        <source>Delay before a retry</source>
        <translation>再試行までの間隔</translation>
    </message>
    <message>
        <source>Seconds before the first retry. The delay grows with each, and holds no worker.</source>
        <translation>最初の再試行までの秒数です。間隔は回ごとに延び、その間ワーカーは占有しません。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>バッチサイズ</translation>
    </message>
    <message>
        <source>The most jobs in stage at once. 0 lets Intray choose.</source>
        <translation>ステージに同時に置くジョブの上限です。0 にすると Intray が決めます。</translation>
    </message>
    <message>
        <source>Polling period</source>
        <translation>ポーリング間隔</translation>
    </message>
    <message>
        <source>Milliseconds between looks at input where change events cannot be trusted.</source>
        <translation>変更通知を信頼できない場所で、入力を確認する間隔（ミリ秒）です。</translation>
    </message>
    <message>
        <source>Remove old files</source>
        <translation>古いファイルを削除</translation>
    </message>
    <message>
        <source>Results and preserved sources older than this many days are removed. 0 is never.</source>
        <translation>この日数より古い結果と保存済みソースを削除します。0 では削除しません。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>Store location</source>
        <translation>ストアの場所</translation>
    </message>
    <message>
        <source>Where history and file contents are kept.</source>
        <translation>履歴とファイルの内容を保持する場所です。</translation>
    </message>
    <message>
        <source>$XDG_DATA_HOME/intray/NAME</source>
        <translation>$XDG_DATA_HOME/intray/名前</translation>
    </message>
    <message>
        <source>Disk limit</source>
        <translation>ディスク上限</translation>
    </message>
    <message>
        <source>The most disk space that content logs take. It must hold four logs.</source>
        <translation>コンテンツログが使うディスク容量の上限です。ログ 4 個分以上が必要です。</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>メモリ上限</translation>
    </message>
    <message>
        <source>The most memory for content on its way into the store.</source>
        <translation>ストアに格納する途中の内容に使うメモリの上限です。</translation>
    </message>
    <message>
        <source>Days of history</source>
        <translation>履歴の保持日数</translation>
    </message>
    <message>
        <source>For how many days content is kept after its file has gone.</source>
        <translation>ファイルがなくなった後、内容を保持する日数です。</translation>
    </message>
    <message>
        <source>Sync to disk</source>
        <translation>ディスクに同期</translation>
    </message>
    <message>
        <source>When off, work is faster, and a power cut may lose the last moments.</source>
        <translation>オフにすると速くなりますが、停電時に直前の記録を失うことがあります。</translation>
    </message>
    <message>
        <source>Log size</source>
        <translation>ログサイズ</translation>
    </message>
    <message>
        <source>The size of one preallocated content log.</source>
        <translation>事前に確保するコンテンツログ 1 個のサイズです。</translation>
    </message>
    <message>
        <source>Log compression</source>
        <translation>ログの圧縮</translation>
    </message>
    <message>
        <source>How new content is compressed in the logs.</source>
        <translation>新しい内容をログに書くときの圧縮方式です。</translation>
    </message>
    <message>
        <source>Verify checksums</source>
        <translation>チェックサムを検証</translation>
    </message>
    <message>
        <source>Check each block of the index as it is read.</source>
        <translation>インデックスのブロックを読むたびに検証します。</translation>
    </message>
    <message>
        <source>Paranoid checks</source>
        <translation>厳格なチェック</translation>
    </message>
    <message>
        <source>Have LevelDB report damage as soon as it meets any.</source>
        <translation>LevelDB が破損を見つけた時点ですぐに報告させます。</translation>
    </message>
    <message>
        <source>Write buffer</source>
        <translation>書き込みバッファー</translation>
    </message>
    <message>
        <source>How large the memtable grows before it becomes a table.</source>
        <translation>memtable がテーブルになるまでの大きさです。</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>ブロックサイズ</translation>
    </message>
    <message>
        <source>The size of one block in a table of the index.</source>
        <translation>インデックスのテーブル内のブロック 1 個のサイズです。</translation>
    </message>
    <message>
        <source>Block cache</source>
        <translation>ブロックキャッシュ</translation>
    </message>
    <message>
        <source>The most memory for blocks of the index that were read lately.</source>
        <translation>最近読んだインデックスのブロックに使うメモリの上限です。</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>開くファイル数</translation>
    </message>
    <message>
        <source>The most files that the index keeps open. LevelDB takes no fewer than 74.</source>
        <translation>インデックスが開いておくファイル数の上限です。LevelDB では 74 以上です。</translation>
    </message>
    <message>
        <source>Index compression</source>
        <translation>インデックスの圧縮</translation>
    </message>
    <message>
        <source>How the blocks of the index are compressed.</source>
        <translation>インデックスのブロックの圧縮方式です。</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>バックアップ先</translation>
    </message>
    <message>
        <source>The directory that takes the backup, best on another disk.</source>
        <translation>バックアップを置くディレクトリです。別のディスクをおすすめします。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Continuous is within a second. Strict lets no file be claimed or published before the backup has it.</source>
        <translation>「継続」は 1 秒以内に反映します。「厳密」はバックアップが済むまでファイルの取得も公開もしません。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Minutes between scheduled backups. A missed one is made up at the next start.</source>
        <translation>定期バックアップの間隔（分）です。実行できなかった分は次回の起動時に行います。</translation>
    </message>
    <message>
        <source>Days of backup history</source>
        <translation>バックアップの保持日数</translation>
    </message>
    <message>
        <source>For how many days the backup keeps content after its file has gone.</source>
        <translation>ファイルがなくなった後、バックアップが内容を保持する日数です。</translation>
    </message>
    <message>
        <source>A result replaces a file of its name, which stays in history, and folders are merged. When off, it gets a numbered name.</source>
        <translation>結果は同名のファイルを置き換え（元のファイルは履歴に残ります）、フォルダーは統合されます。オフの場合は番号付きの名前になります。</translation>
    </message>
    <message>
        <source>A ready converter, which brings its own options, filter, result name and time limit.</source>
        <translation>すぐに使えるコンバーターです。独自のオプション、フィルター、結果の名前、制限時間を備えています。</translation>
    </message>
    <message>
        <source>How many jobs run at the same time. Folders that leave it unset share the cores in turn.</source>
        <translation>同時に実行するジョブの数です。未設定のフォルダーどうしは、コアを順番に分け合います。</translation>
    </message>
    <message>
        <source>Resident command</source>
        <translation>常駐コマンド</translation>
    </message>
    <message>
        <source>The command is started once, and gets each job as a line of JSON.</source>
        <translation>コマンドを一度だけ起動し、各ジョブを 1 行の JSON で渡します。</translation>
    </message>
</context>
<context>
    <name>StatusWords</name>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>files lost</source>
        <translation>ファイル消失</translation>
    </message>
    <message>
        <source>outside its hours</source>
        <translation>稼働時間外</translation>
    </message>
    <message>
        <source>working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>アイドル</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 時点</translation>
    </message>
    <message>
        <source>awaits the backup</source>
        <translation>バックアップ待ち</translation>
    </message>
    <message>
        <source>short of room</source>
        <translation>空き不足</translation>
    </message>
    <message>
        <source>folder is away</source>
        <translation>フォルダー不在</translation>
    </message>
    <message>
        <source>needs attention</source>
        <translation>要対応</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) in hand</source>
        <translation>
            <numerusform>%Ln 件を処理中</numerusform>
        </translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>ジョブはまだありません</translation>
    </message>
    <message>
        <source>Last change %1</source>
        <translation>最終変更 %1</translation>
    </message>
    <message>
        <source>%1 done, %2 failed</source>
        <translation>完了 %1、失敗 %2</translation>
    </message>
    <message>
        <source>No backup</source>
        <translation>バックアップなし</translation>
    </message>
    <message>
        <source>on the same disk</source>
        <translation>同じディスク上</translation>
    </message>
    <message>
        <source>Backup is away</source>
        <translation>バックアップ先が不在</translation>
    </message>
    <message>
        <source>Backup has stopped</source>
        <translation>バックアップ停止中</translation>
    </message>
    <message>
        <source>Not backed up yet</source>
        <translation>未バックアップ</translation>
    </message>
    <message>
        <source>Backup is up to date</source>
        <translation>バックアップは最新</translation>
    </message>
    <message>
        <source>Backup is %1 behind</source>
        <translation>バックアップ遅延 %1</translation>
    </message>
    <message>
        <source>Not safe if the disk fails</source>
        <translation>ディスク故障に備えがありません</translation>
    </message>
    <message numerus="yes">
        <source>Backup lacks %Ln file(s)</source>
        <translation>
            <numerusform>バックアップに %Ln 個不足</numerusform>
        </translation>
    </message>
    <message>
        <source>Backup is damaged</source>
        <translation>バックアップが破損</translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message>
        <source>Opened</source>
        <translation>オープン</translation>
    </message>
    <message>
        <source>Flushed</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Compacted</source>
        <translation>コンパクション</translation>
    </message>
    <message>
        <source>New log</source>
        <translation>新しいログ</translation>
    </message>
    <message>
        <source>The tables as they were when this MANIFEST began</source>
        <translation>この MANIFEST の開始時点のテーブル</translation>
    </message>
    <message>
        <source>The memtable became %1 in L%2</source>
        <translation>memtable が L%2 の %1 になりました</translation>
    </message>
    <message>
        <source>%1 went down to L%2 unchanged</source>
        <translation>%1 がそのまま L%2 に移りました</translation>
    </message>
    <message>
        <source>Nothing was left of %1</source>
        <translation>%1 からは何も残りませんでした</translation>
    </message>
    <message>
        <source>%1 became %2 in L%3</source>
        <translation>%1 が L%3 の %2 になりました</translation>
    </message>
    <message>
        <source>No table changed</source>
        <translation>テーブルに変更はありません</translation>
    </message>
    <message>
        <source>Merging %1 into L%2</source>
        <translation>%1 を L%2 にマージ中</translation>
    </message>
    <message>
        <source>Merging %1 with %2 of L%3</source>
        <translation>%1 を L%3 の %2 とマージ中</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>found</source>
        <translation>発見</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>削除マーカー</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>not compressed</source>
        <translation>非圧縮</translation>
    </message>
    <message>
        <source>data %1</source>
        <translation>データ %1</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>metaindex</source>
        <translation>メタ索引</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>フッター</translation>
    </message>
    <message>
        <source>%1 at byte %2</source>
        <translation>%1（位置 %2）</translation>
    </message>
    <message>
        <source>A data block holds a run of sorted records. It is compressed, checked, read and cached as a whole.</source>
        <translation>データブロックには、ソート済みのレコードがひと続きで入ります。圧縮、検証、読み取り、キャッシュはブロック単位です。</translation>
    </message>
    <message>
        <source>Bloom filters can tell that a key is surely not in a data block, without that block being read.</source>
        <translation>ブルームフィルターを使うと、ブロックを読まずに、キーがそこに確実にないことが分かります。</translation>
    </message>
    <message>
        <source>The metaindex says where the filter block lies.</source>
        <translation>メタ索引は、フィルターブロックの位置を示します。</translation>
    </message>
    <message>
        <source>The index has one key for each data block, so a lookup goes straight to the only block that can hold its key.</source>
        <translation>索引にはデータブロックごとにキーが 1 つあり、検索はキーを含み得る唯一のブロックに直行します。</translation>
    </message>
    <message>
        <source>The footer ends every table. It says where index and metaindex lie, so it is read first.</source>
        <translation>フッターは各テーブルの末尾にあります。索引とメタ索引の位置を示すため、最初に読まれます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln テーブル</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Preserve</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Staged</source>
        <translation>ステージ済み</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Running</source>
        <comment>a job</comment>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>結果受領</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>取り下げ</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Running</source>
        <comment>a watched folder</comment>
        <translation>稼働中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>流量制限中</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>復旧</translation>
    </message>
    <message>
        <source>Files lost</source>
        <translation>ファイル消失</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>復元済み</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>バックアップ済み</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>継続</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>定期</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手動</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::Alerts</name>
    <message numerus="yes">
        <source>%Ln file(s) failed</source>
        <translation>
            <numerusform>%Ln 個のファイルが失敗しました</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln watched folder(s) need attention</source>
        <translation>
            <numerusform>%Ln 個の監視フォルダーで対応が必要です</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::Application</name>
    <message>
        <source>The demo has stopped</source>
        <translation>デモが停止しました</translation>
    </message>
    <message>
        <source>The folders are not running</source>
        <translation>フォルダーが稼働していません</translation>
    </message>
    <message>
        <source>Keep working with the window closed?</source>
        <translation>ウィンドウを閉じても処理を続けますか？</translation>
    </message>
    <message>
        <source>This desktop has no tray. Intray can go on unseen, and shows its window when you start it again. If you quit, dropped files wait until then.</source>
        <translation>このデスクトップにはトレイがありません。Intray は非表示のまま処理を続け、もう一度起動するとウィンドウを表示します。終了すると、投入されたファイルは次の起動まで待機します。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>処理を続ける</translation>
    </message>
    <message>
        <source>Intray keeps working</source>
        <translation>Intray は処理を続けています</translation>
    </message>
    <message>
        <source>Its icon in the tray shows the window again, or quits.</source>
        <translation>トレイのアイコンから、ウィンドウの再表示や終了ができます。</translation>
    </message>
    <message>
        <source>The demo could not be started</source>
        <translation>デモを開始できませんでした</translation>
    </message>
</context>
<context>
    <name>intray::ui::BackupWizard</name>
    <message>
        <source>Backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>バックアップ中…</translation>
    </message>
    <message>
        <source>The backup failed</source>
        <translation>バックアップに失敗しました</translation>
    </message>
</context>
<context>
    <name>intray::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>intray::ui::BannerStack</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>intray::ui::BlockStrip</name>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>ページ %1</translation>
    </message>
    <message>
        <source>More of the same. Open it to go to the middle of them.</source>
        <translation>同様のブロックが続きます。開くとその中ほどに移動します。</translation>
    </message>
    <message>
        <source>Records %1 to %2 of the memtable, in key order.</source>
        <translation>memtable のレコード %1～%2（キー順）。</translation>
    </message>
    <message>
        <source>This block is damaged.</source>
        <translation>このブロックは破損しています。</translation>
    </message>
    <message>
        <source>A page of the keys that have a value now, gathered from the memtables and all levels.</source>
        <translation>memtable と全レベルから集めた、現在値を持つキーの 1 ページです。</translation>
    </message>
</context>
<context>
    <name>intray::ui::Browser</name>
    <message>
        <source>Memtable</source>
        <translation>Memtable</translation>
    </message>
    <message>
        <source>Blocks and records</source>
        <translation>ブロックとレコード</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>16 進</translation>
    </message>
    <message>
        <source>Show keys and values as their bytes, in hexadecimal</source>
        <translation>キーと値をバイト列として 16 進数で表示します</translation>
    </message>
    <message>
        <source>That file is gone: a flush or a compaction has replaced it.</source>
        <translation>そのファイルはもうありません。フラッシュかコンパクションで置き換えられました。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>検証中…</translation>
    </message>
    <message>
        <source>Checksums match</source>
        <translation>チェックサム一致</translation>
    </message>
    <message>
        <source>Every block was read, and its bytes give the checksum that is stored after it.</source>
        <translation>すべてのブロックを読み、直後に格納されたチェックサムと一致しました。</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Immutable memtable</source>
        <translation>不変 memtable</translation>
    </message>
    <message>
        <source>flushed since</source>
        <translation>その後フラッシュ済み</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln レコード</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a table above to see its blocks</source>
        <translation>上でテーブルを選ぶとブロックが表示されます</translation>
    </message>
    <message>
        <source>Table #%1</source>
        <translation>テーブル #%1</translation>
    </message>
    <message>
        <source>compacted since</source>
        <translation>その後コンパクション済み</translation>
    </message>
    <message>
        <source>in no level at this edit</source>
        <translation>この編集の時点ではどのレベルにもありません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln data block(s)</source>
        <translation>
            <numerusform>%Ln データブロック</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tombstone(s)</source>
        <translation>
            <numerusform>削除マーカー %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%2 圧縮前 %1</translation>
    </message>
    <message>
        <source>Live keys</source>
        <translation>有効なキー</translation>
    </message>
    <message>
        <source>Lists the keys that have a value now, wherever their records lie.</source>
        <translation>レコードの場所にかかわらず、現在値を持つキーを一覧します。</translation>
    </message>
    <message>
        <source>Give the records the whole page</source>
        <translation>レコードをページ全体に表示</translation>
    </message>
    <message>
        <source>Those that come after %1</source>
        <translation>%1 より後のキー</translation>
    </message>
    <message>
        <source>The newest value of each key that is not deleted</source>
        <translation>削除されていない各キーの最新の値</translation>
    </message>
</context>
<context>
    <name>intray::ui::CellList</name>
    <message>
        <source>%1 at %2</source>
        <translation>%2 時点の%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 項目</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>intray::ui::ChipDelegate</name>
    <message>
        <source>+%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
</context>
<context>
    <name>intray::ui::ComparisonStep</name>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>照合中…</translation>
    </message>
    <message>
        <source>Nothing is written yet.</source>
        <translation>まだ何も書き込みません。</translation>
    </message>
    <message>
        <source>They cannot be compared</source>
        <translation>照合できません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln original(s) will be copied into Input</source>
        <translation>
            <numerusform>原本 %Ln 個を入力にコピーします</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to resubmit</source>
        <translation>再投入するものはありません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln original(s) have a trace in the tree.</source>
        <translation>
            <numerusform>原本 %Ln 個はツリーに形跡があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The names of the results cannot tell some originals apart</source>
        <translation>結果の名前では区別できない原本があります</translation>
    </message>
    <message>
        <source>These are not resubmitted. Look at their results, and drop the missing ones into Input.</source>
        <translation>これらは再投入しません。結果を確認し、足りないものを入力に入れてください。</translation>
    </message>
</context>
<context>
    <name>intray::ui::DatabaseView</name>
    <message>
        <source>Reading the database…</source>
        <translation>データベースを読み取り中…</translation>
    </message>
    <message>
        <source>Path of a write</source>
        <translation>書き込みの経路</translation>
    </message>
    <message>
        <source>Zoom out of the levels</source>
        <translation>レベルを縮小</translation>
    </message>
    <message>
        <source>Zoom into the levels</source>
        <translation>レベルを拡大</translation>
    </message>
    <message>
        <source>Ctrl and the wheel zoom too, and dragging moves along the keys.</source>
        <translation>Ctrl とホイールでも拡大縮小でき、ドラッグでキーの範囲を移動できます。</translation>
    </message>
    <message>
        <source>The database cannot be read</source>
        <translation>データベースを読み取れません</translation>
    </message>
    <message>
        <source>Logs are the truth; the rest is their index</source>
        <translation>ログが正本です</translation>
    </message>
    <message>
        <source>A real LevelDB with a tiny write buffer</source>
        <translation>書き込みバッファーがごく小さい本物の LevelDB</translation>
    </message>
    <message>
        <source>Read-only: no lock is taken, and no byte changed</source>
        <translation>読み取り専用: ロックも変更もしません</translation>
    </message>
    <message>
        <source>This database is damaged. All that can be read is shown.</source>
        <translation>このデータベースは破損しています。読み取れる部分をすべて表示します。</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1（読み取り専用）</translation>
    </message>
    <message>
        <source>Open a LevelDB database</source>
        <translation>LevelDB データベースを開く</translation>
    </message>
</context>
<context>
    <name>intray::ui::DestinationStep</name>
    <message>
        <source>Destination</source>
        <translation>バックアップ先</translation>
    </message>
    <message>
        <source>Where should the backup go?</source>
        <translation>バックアップ先はどこにしますか？</translation>
    </message>
    <message>
        <source>Another disk or a share is best. The backup holds the files, their history and the settings.</source>
        <translation>別のディスクか共有フォルダーが最適です。バックアップにはファイル、履歴、設定が含まれます。</translation>
    </message>
    <message>
        <source>Backup directory</source>
        <translation>バックアップのディレクトリ</translation>
    </message>
    <message>
        <source>This place cannot be used</source>
        <translation>この場所は使用できません</translation>
    </message>
    <message>
        <source>A new backup will be made here</source>
        <translation>ここに新しいバックアップを作成します</translation>
    </message>
    <message>
        <source>This folder&apos;s backup is here</source>
        <translation>このフォルダーのバックアップがあります</translation>
    </message>
    <message>
        <source>Only you will be able to read it.</source>
        <translation>読み取れるのはあなただけです。</translation>
    </message>
    <message>
        <source>Only what is new will be added to it.</source>
        <translation>新しいものだけを追加します。</translation>
    </message>
    <message>
        <source>It lies on the same disk as the folder</source>
        <translation>フォルダーと同じディスク上にあります</translation>
    </message>
    <message>
        <source>That guards against mistakes, but not against losing the disk.</source>
        <translation>操作ミスには備えられますが、ディスクの故障には備えられません。</translation>
    </message>
    <message>
        <source>It lies on another disk</source>
        <translation>別のディスク上にあります</translation>
    </message>
    <message>
        <source>The folder survives the loss of its own.</source>
        <translation>フォルダーのディスクが故障しても復元できます。</translation>
    </message>
    <message>
        <source>There is room</source>
        <translation>空き容量は十分です</translation>
    </message>
    <message>
        <source>There may not be room</source>
        <translation>空き容量が足りない可能性があります</translation>
    </message>
    <message>
        <source>About %1 is needed, and %2 is free.</source>
        <translation>約 %1 が必要で、空きは %2 です。</translation>
    </message>
    <message>
        <source>%1 is free.</source>
        <translation>空きは %1 です。</translation>
    </message>
    <message>
        <source>The backup that was here is away</source>
        <translation>ここにあったバックアップが見つかりません</translation>
    </message>
    <message>
        <source>Connect its disk. Start anew only if that backup is gone for good.</source>
        <translation>ディスクを接続してください。新しく始めるのは、完全に失われた場合だけにしてください。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>新しく始める</translation>
    </message>
    <message>
        <source>Another folder&apos;s backup is here</source>
        <translation>別のフォルダーのバックアップがあります</translation>
    </message>
    <message>
        <source>The backup here has a different history</source>
        <translation>ここのバックアップは履歴が異なります</translation>
    </message>
    <message>
        <source>It is left as it is. A new one can go to %1.</source>
        <translation>これには手を加えません。新しいバックアップは %1 に作成できます。</translation>
    </message>
    <message>
        <source>Back up beside it</source>
        <translation>隣にバックアップ</translation>
    </message>
    <message>
        <source>Other files are here</source>
        <translation>ほかのファイルがあります</translation>
    </message>
    <message>
        <source>A backup needs a directory of its own.</source>
        <translation>バックアップには専用のディレクトリが必要です。</translation>
    </message>
    <message>
        <source>Make one inside</source>
        <translation>この中に作成</translation>
    </message>
</context>
<context>
    <name>intray::ui::DropZone</name>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>or paste with %1</source>
        <translation>%1 でも可</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>ファイルやフォルダーをドロップ</translation>
    </message>
    <message>
        <source>Drop to copy in</source>
        <translation>ドロップしてコピー</translation>
    </message>
    <message>
        <source>Drop files here</source>
        <translation>ここにドロップ</translation>
    </message>
</context>
<context>
    <name>intray::ui::FateModel</name>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>扱い</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
</context>
<context>
    <name>intray::ui::FateTable</name>
    <message>
        <source>Show only these</source>
        <translation>これだけを表示</translation>
    </message>
    <message>
        <source>Find a file</source>
        <translation>ファイルを検索</translation>
    </message>
    <message>
        <source>What happens to each file</source>
        <translation>各ファイルの扱い</translation>
    </message>
</context>
<context>
    <name>intray::ui::FileList</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>フォルダーで表示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Show job</source>
        <translation>ジョブを表示</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Move to front</source>
        <translation>先頭に移動</translation>
    </message>
    <message>
        <source>Cancel job</source>
        <translation>ジョブをキャンセル</translation>
    </message>
</context>
<context>
    <name>intray::ui::FileModel</name>
    <message>
        <source>The store has no copy of it: it is too large, or there was no room.</source>
        <translation>ストアにコピーがありません。大きすぎるか、空きがありませんでした。</translation>
    </message>
</context>
<context>
    <name>intray::ui::FolderActions</name>
    <message>
        <source>New watched folder…</source>
        <translation>新しい監視フォルダー…</translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation>バックアップから復元…</translation>
    </message>
    <message>
        <source>Open a LevelDB…</source>
        <translation>LevelDB を開く…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Choose where to back up…</source>
        <translation>バックアップ先を選択…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Open in the file manager</source>
        <translation>ファイルマネージャーで開く</translation>
    </message>
    <message>
        <source>Stop watching…</source>
        <translation>監視をやめる…</translation>
    </message>
    <message>
        <source>Make one tick while paused</source>
        <translation>一時停止中に 1 ティック進めます</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>一時停止しています…</translation>
    </message>
    <message>
        <source>Resuming…</source>
        <translation>再開しています…</translation>
    </message>
    <message>
        <source>The folder could not be paused</source>
        <translation>フォルダーを一時停止できませんでした</translation>
    </message>
    <message>
        <source>The folder could not be resumed</source>
        <translation>フォルダーを再開できませんでした</translation>
    </message>
    <message>
        <source>The step waits for running jobs and unready files</source>
        <translation>ステップは、処理中のジョブと準備中のファイルを待っています</translation>
    </message>
    <message>
        <source>The step failed</source>
        <translation>ステップに失敗しました</translation>
    </message>
    <message>
        <source>%1 is backed up to %2</source>
        <translation>%1 を %2 にバックアップしました</translation>
    </message>
    <message>
        <source>Backing up %1…</source>
        <translation>%1 をバックアップ中…</translation>
    </message>
    <message>
        <source>%1 could not be backed up</source>
        <translation>%1 をバックアップできませんでした</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止しています…</translation>
    </message>
    <message>
        <source>The folder is still being watched</source>
        <translation>フォルダーはまだ監視されています</translation>
    </message>
    <message>
        <source>Stop watching %1?</source>
        <translation>%1 の監視をやめますか？</translation>
    </message>
    <message>
        <source>Its settings are removed. Its files, its history and its backup stay where they are.</source>
        <translation>設定は削除されます。ファイル、履歴、バックアップはそのまま残ります。</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>監視をやめる</translation>
    </message>
    <message>
        <source>Starting a new history…</source>
        <translation>新しい履歴を開始しています…</translation>
    </message>
    <message>
        <source>No new history was started</source>
        <translation>新しい履歴を開始できませんでした</translation>
    </message>
    <message>
        <source>Dismissing the loss…</source>
        <translation>消失の警告を解除しています…</translation>
    </message>
    <message>
        <source>The loss could not be dismissed</source>
        <translation>消失の警告を解除できませんでした</translation>
    </message>
    <message>
        <source>The demo takes no folders of yours</source>
        <translation>デモには自分のフォルダーを追加できません</translation>
    </message>
    <message>
        <source>Their history would be removed with it. Close the demo, and make one in Intray itself.</source>
        <translation>履歴がデモと一緒に削除されてしまうためです。デモを閉じて、Intray 本体で作成してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) still being written will follow.</source>
        <translation>
            <numerusform>書き込み中の %Ln 個のファイルは後で追加されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It was damaged, and has been mended.</source>
        <translation>破損していましたが、修復しました。</translation>
    </message>
</context>
<context>
    <name>intray::ui::FolderModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>intray::ui::Gauges</name>
    <message>
        <source>Check every block</source>
        <translation>全ブロックを検証</translation>
    </message>
    <message>
        <source>Reads the whole database, to count its keys and find any damage.</source>
        <translation>データベース全体を読み、キーを数えて破損を探します。</translation>
    </message>
    <message>
        <source>Gauges</source>
        <translation>ゲージ</translation>
    </message>
    <message>
        <source>Flow control: new files wait. %1</source>
        <translation>フロー制御: 新しいファイルは待機します。%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Store use</source>
        <translation>ストア使用量</translation>
    </message>
    <message>
        <source>The disk that content logs take, against store.usage_limit. At the limit the oldest content is dropped, but for the %1 that unfinished jobs need.</source>
        <translation>store.usage_limit に対する、コンテンツログのディスク使用量です。上限に達すると、未完了のジョブに必要な %1 を除き、古い内容から破棄します。</translation>
    </message>
    <message>
        <source>Memory use</source>
        <translation>メモリ使用量</translation>
    </message>
    <message>
        <source>Content on its way into the store, against store.memory_limit. At the limit, reading waits.</source>
        <translation>store.memory_limit に対する、格納途中の内容の量です。上限に達すると読み取りを待機します。</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>キャッシュヒット</translation>
    </message>
    <message>
        <source>no reads yet</source>
        <translation>読み取りなし</translation>
    </message>
    <message>
        <source>How often a block was found in memory and needed no read from its table: %1 of %2 times. The cache holds %3.</source>
        <translation>ブロックがメモリで見つかり、テーブルを読まずに済んだ頻度です（%2 回中 %1 回）。キャッシュには %3 あります。</translation>
    </message>
    <message>
        <source>Key order</source>
        <translation>キーの順序</translation>
    </message>
    <message>
        <source>by bytes</source>
        <translation>バイト順</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Keys are sorted byte by byte, which is LevelDB&apos;s default.</source>
        <translation>キーはバイト順に並びます。LevelDB の既定の順序です。</translation>
    </message>
    <message>
        <source>Only the program that wrote this database knows how it sorts keys. So a lookup searches everywhere, and the record with the highest sequence wins.</source>
        <translation>キーの並べ方は、このデータベースを書いたプログラムにしか分かりません。そのため全体を検索し、シーケンスが最大のレコードを採用します。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln テーブル</numerusform>
        </translation>
    </message>
    <message>
        <source>The sorted files of all levels.</source>
        <translation>全レベルのソート済みファイルです。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>検証中</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>%1 live keys</source>
        <translation>有効なキー %1</translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>破損なし</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Keys that have a value now, out of %1 records in tables and %2 in logs. The others were overwritten or deleted.</source>
        <translation>テーブル内の %1 レコードとログ内の %2 レコードのうち、現在値を持つキーです。残りは上書きまたは削除されています。</translation>
    </message>
</context>
<context>
    <name>intray::ui::GridView</name>
    <message>
        <source>Restore to here</source>
        <translation>この時点に復元</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>まだ何も起きていません</translation>
    </message>
    <message>
        <source>Drop a file on the window. Every change to the five folders adds a column here.</source>
        <translation>ウィンドウにファイルをドロップしてください。5 つのフォルダーが変わるたびに、ここに列が増えます。</translation>
    </message>
</context>
<context>
    <name>intray::ui::Header</name>
    <message>
        <source>Another process works this folder, also when the window is closed.</source>
        <translation>別のプロセスがこのフォルダーを処理しており、ウィンドウを閉じても続きます。</translation>
    </message>
</context>
<context>
    <name>intray::ui::HistoryBar</name>
    <message>
        <source>Previous edit</source>
        <translation>前の編集</translation>
    </message>
    <message>
        <source>Next edit</source>
        <translation>次の編集</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>The MANIFEST lists every change to the set of tables since the database was last opened. Go back to see the levels as they were. Tall ticks are compactions.</source>
        <translation>MANIFEST には、最後に開いてからのテーブル構成の変更がすべて載っています。さかのぼると当時のレベルが見られます。長い目盛りはコンパクションです。</translation>
    </message>
    <message>
        <source>MANIFEST history</source>
        <translation>MANIFEST の履歴</translation>
    </message>
    <message>
        <source>Follow the present again</source>
        <translation>現在に戻って追従</translation>
    </message>
    <message>
        <source>Pause the replay</source>
        <translation>再生を一時停止</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Edit %1 of %2</source>
        <translation>編集 %1 / %2</translation>
    </message>
</context>
<context>
    <name>intray::ui::Intake</name>
    <message>
        <source>Stop copying</source>
        <translation>コピーを中止</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
    <message>
        <source>Nothing was copied in</source>
        <translation>何もコピーされませんでした</translation>
    </message>
    <message>
        <source>Copying %1 of %2</source>
        <translation>コピー中 %1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) could not be copied in</source>
        <translation>
            <numerusform>%Ln 項目をコピーできませんでした</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::JobChart</name>
    <message>
        <source>No job ended</source>
        <translation>終了したジョブなし</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>%1 done, %2 failed</source>
        <translation>完了 %1、失敗 %2</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
</context>
<context>
    <name>intray::ui::JobCharts</name>
    <message>
        <source>10 min</source>
        <translation>10 分</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>1 時間</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>1 日</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 日</translation>
    </message>
    <message>
        <source>Span of the charts</source>
        <translation>グラフの期間</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>処理時間</translation>
    </message>
</context>
<context>
    <name>intray::ui::JobModel</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>結果 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>到着</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>処理時間</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>Result or error</source>
        <translation>結果またはエラー</translation>
    </message>
</context>
<context>
    <name>intray::ui::JobPanel</name>
    <message>
        <source>The selected job</source>
        <translation>選択中のジョブ</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Move to front</source>
        <translation>先頭に移動</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>No job selected</source>
        <translation>ジョブが選択されていません</translation>
    </message>
    <message>
        <source>Select one to see its phases, its files and what it printed.</source>
        <translation>選択すると、フェーズ、ファイル、出力メッセージが表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) selected</source>
        <translation>
            <numerusform>%Ln 件のジョブを選択中</numerusform>
        </translation>
    </message>
    <message>
        <source>The job cannot be read</source>
        <translation>ジョブを読み取れません</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>ジョブ %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>試行 %Ln 回</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::JobStory</name>
    <message>
        <source>Next attempt: %1</source>
        <translation>次の試行: %1</translation>
    </message>
    <message>
        <source>The source was still growing</source>
        <translation>ソースはまだ書き込み中でした</translation>
    </message>
    <message>
        <source>These results may be incomplete. The whole file was queued again.</source>
        <translation>この結果は不完全な可能性があります。ファイル全体を再投入しました。</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>フェーズ</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>保持なし</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Printed, with exit status %1</source>
        <translation>メッセージ（終了ステータス %1）</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>What the command printed</source>
        <translation>コマンドの出力メッセージ</translation>
    </message>
</context>
<context>
    <name>intray::ui::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
</context>
<context>
    <name>intray::ui::JobsPage</name>
    <message>
        <source>Retry all</source>
        <translation>すべて再試行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>名前で検索</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>すべてのフェーズ</translation>
    </message>
    <message>
        <source>Moves every failed source back to Input</source>
        <translation>失敗したソースをすべて入力に戻します</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV にエクスポート…</translation>
    </message>
    <message>
        <source>Looking for jobs…</source>
        <translation>ジョブを検索中…</translation>
    </message>
    <message>
        <source>The jobs cannot be read</source>
        <translation>ジョブを読み取れません</translation>
    </message>
    <message>
        <source>No job matches</source>
        <translation>一致するジョブはありません</translation>
    </message>
    <message>
        <source>All of this folder&apos;s history was searched.</source>
        <translation>このフォルダーの全履歴を検索しました。</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>ジョブはまだありません</translation>
    </message>
    <message>
        <source>Each file that is dropped into Input becomes a job.</source>
        <translation>入力に入れたファイルが、それぞれジョブになります。</translation>
    </message>
    <message>
        <source>The jobs could not be changed</source>
        <translation>ジョブを変更できませんでした</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>Saving a copy…</source>
        <translation>コピーを保存中…</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>コピーを保存しました</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>CSV にエクスポート</translation>
    </message>
    <message>
        <source>Exporting the jobs…</source>
        <translation>ジョブをエクスポート中…</translation>
    </message>
    <message>
        <source>The jobs are exported</source>
        <translation>ジョブをエクスポートしました</translation>
    </message>
    <message>
        <source>The file could not be saved</source>
        <translation>ファイルを保存できませんでした</translation>
    </message>
</context>
<context>
    <name>intray::ui::LanguagesEditor</name>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>未インストール</translation>
    </message>
</context>
<context>
    <name>intray::ui::LevelsView</name>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message numerus="yes">
        <source>L%1: %Ln table(s), %2.</source>
        <translation>
            <numerusform>L%1: %Ln テーブル、%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tables here come straight from memory, so their keys overlap and a lookup may have to try each. When there are four, they are merged into L1.</source>
        <translation>ここのテーブルはメモリから直接書かれるためキーが重なり、検索ではすべてを調べることがあります。4 つになると L1 にマージされます。</translation>
    </message>
    <message>
        <source>This is the last level: nothing goes further down.</source>
        <translation>最後のレベルです。これより下には移りません。</translation>
    </message>
    <message>
        <source>Tables here never overlap, so a lookup tries one at most. When the level outgrows %1, one of them is merged into the next, which holds ten times as much.</source>
        <translation>ここのテーブルは重ならないため、検索で調べるのは最大 1 つです。%1 を超えると、1 つが 10 倍の容量を持つ次のレベルにマージされます。</translation>
    </message>
    <message>
        <source>Table #%1 of L%2, %3
From %4
To %5</source>
        <translation>L%2 のテーブル #%1、%3
先頭 %4
末尾 %5</translation>
    </message>
    <message>
        <source>A compaction is merging it with the other hatched tables, and drops what was overwritten or deleted.</source>
        <translation>コンパクションが斜線付きのほかのテーブルとマージしており、上書きや削除されたものを捨てます。</translation>
    </message>
    <message>
        <source>A table is a file of sorted records that never changes. Open it to see its blocks.</source>
        <translation>テーブルは、ソート済みレコードからなる不変のファイルです。開くとブロックが見られます。</translation>
    </message>
</context>
<context>
    <name>intray::ui::LivePage</name>
    <message numerus="yes">
        <source>%Ln worker(s)</source>
        <translation>
            <numerusform>ワーカー %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no files</source>
        <translation>クリップボードにファイルがありません</translation>
    </message>
    <message>
        <source>Copy some in the file manager, and paste again.</source>
        <translation>ファイルマネージャーでコピーしてから、もう一度貼り付けてください。</translation>
    </message>
    <message>
        <source>Add files to %1</source>
        <translation>%1 にファイルを追加</translation>
    </message>
    <message>
        <source>The retry did not work</source>
        <translation>再試行できませんでした</translation>
    </message>
    <message>
        <source>The job could not be changed</source>
        <translation>ジョブを変更できませんでした</translation>
    </message>
    <message>
        <source>Add a folder to %1</source>
        <translation>%1 にフォルダーを追加</translation>
    </message>
</context>
<context>
    <name>intray::ui::LookupPanel</name>
    <message>
        <source>Look up a key</source>
        <translation>キーを検索</translation>
    </message>
    <message>
        <source>Type a key, or pick one in the skip list, to see how it is found: first in memory, then level by level, with as few reads from disk as can be.</source>
        <translation>キーを入力するかスキップリストで選ぶと、見つかるまでの過程が分かります。まずメモリ、次にレベルを順に、ディスクの読み取りを最小限にして探します。</translation>
    </message>
    <message>
        <source>Key to look up</source>
        <translation>検索するキー</translation>
    </message>
    <message>
        <source>Text, with \xNN for any byte, or 0x and hexadecimal digits</source>
        <translation>テキスト（任意のバイトは \xNN）、または 0x と 16 進数</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例: %1</translation>
    </message>
    <message>
        <source>Text, or 0x and hex</source>
        <translation>テキストか 0x…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>The lookup failed</source>
        <translation>検索に失敗しました</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>No record has this key</source>
        <translation>このキーのレコードはありません</translation>
    </message>
    <message>
        <source>Not found, but there is damage</source>
        <translation>見つかりません（破損あり）</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>A tombstone in memory hides it</source>
        <translation>メモリ内の削除マーカーが隠しています</translation>
    </message>
    <message>
        <source>A tombstone in L%1 hides it</source>
        <translation>L%1 の削除マーカーが隠しています</translation>
    </message>
    <message>
        <source>Found in memory</source>
        <translation>メモリで見つかりました</translation>
    </message>
    <message>
        <source>Found in L%1</source>
        <translation>L%1 で見つかりました</translation>
    </message>
    <message>
        <source>Try any key</source>
        <translation>任意のキーで試す</translation>
    </message>
    <message>
        <source>How long Intray&apos;s reader took to walk this way through the files.</source>
        <translation>Intray のリーダーがこの経路でファイルをたどるのにかかった時間です。</translation>
    </message>
</context>
<context>
    <name>intray::ui::LookupSteps</name>
    <message>
        <source>Steps of the lookup</source>
        <translation>検索の手順</translation>
    </message>
    <message>
        <source>Memtable</source>
        <translation>Memtable</translation>
    </message>
    <message>
        <source>Immutable</source>
        <translation>不変</translation>
    </message>
    <message numerus="yes">
        <source>Skip list, %Ln comparison(s)</source>
        <translation>
            <numerusform>スキップリスト、比較 %Ln 回</numerusform>
        </translation>
    </message>
    <message>
        <source>The newest writes are in memory, so a lookup begins there, and ends at the first record of its key.</source>
        <translation>最新の書き込みはメモリにあるため、検索はそこから始まり、キーの最初のレコードで終わります。</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Every block was searched</source>
        <translation>全ブロックを検索しました</translation>
    </message>
    <message>
        <source>The order of these keys is not known, so no block can be ruled out.</source>
        <translation>キーの順序が不明なため、どのブロックも除外できません。</translation>
    </message>
    <message>
        <source>The filter rules it out</source>
        <translation>フィルターで除外</translation>
    </message>
    <message>
        <source>No table&apos;s range holds the key</source>
        <translation>キーを範囲に含むテーブルなし</translation>
    </message>
    <message>
        <source>The MANIFEST gives the first and the last key of each table, so no file is read.</source>
        <translation>各テーブルの先頭と末尾のキーは MANIFEST にあるため、ファイルは読みません。</translation>
    </message>
    <message>
        <source>Part of it cannot be read</source>
        <translation>一部を読み取れません</translation>
    </message>
    <message>
        <source>A newer record may be hidden in the damage.</source>
        <translation>破損箇所に、より新しいレコードがある可能性があります。</translation>
    </message>
    <message>
        <source>Data block %1</source>
        <translation>データブロック %1</translation>
    </message>
    <message>
        <source>read</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>The key lies in its range</source>
        <translation>キーが範囲内にあります</translation>
    </message>
    <message>
        <source>Only a table whose first and last key enclose the key can hold it.</source>
        <translation>先頭と末尾のキーの間にそのキーが入るテーブルだけが候補です。</translation>
    </message>
    <message>
        <source>Index block</source>
        <translation>索引ブロック</translation>
    </message>
    <message>
        <source>Block %1; the filter says maybe</source>
        <translation>ブロック %1、フィルターでは可能性あり</translation>
    </message>
    <message>
        <source>Block %1; there is no filter</source>
        <translation>ブロック %1、フィルターなし</translation>
    </message>
    <message>
        <source>Read from the file</source>
        <translation>ファイルから読み取り</translation>
    </message>
    <message>
        <source>Cache hit: no disk read</source>
        <translation>キャッシュヒット: 読み取りなし</translation>
    </message>
    <message>
        <source>Cache miss: read from the file</source>
        <translation>キャッシュミス: ファイルから読み取り</translation>
    </message>
</context>
<context>
    <name>intray::ui::MainMenu</name>
    <message>
        <source>About Intray</source>
        <translation>Intray について</translation>
    </message>
    <message>
        <source>Close window</source>
        <translation>ウィンドウを閉じる</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>This folder</source>
        <translation>このフォルダー</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>フォルダーを追加…</translation>
    </message>
    <message>
        <source>Paste files</source>
        <translation>ファイルを貼り付け</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Next folder</source>
        <translation>次のフォルダー</translation>
    </message>
    <message>
        <source>Previous folder</source>
        <translation>前のフォルダー</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>デスクトップに合わせる</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
</context>
<context>
    <name>intray::ui::MainWindow</name>
    <message>
        <source>Try the demo</source>
        <translation>デモを試す</translation>
    </message>
    <message>
        <source>The watched folders cannot be read</source>
        <translation>監視フォルダーを読み取れません</translation>
    </message>
    <message>
        <source>Watched folders that lose nothing. Free software under the MIT licence, built on Qt and LevelDB. Japanese and Chinese are model-translated.</source>
        <translation>何も失わない監視フォルダー。Qt と LevelDB を基盤とする、MIT ライセンスのフリーソフトウェアです。日本語と中国語はモデルによる翻訳です。</translation>
    </message>
</context>
<context>
    <name>intray::ui::ModeStep</name>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>When should it back up?</source>
        <translation>いつバックアップしますか？</translation>
    </message>
    <message>
        <source>Each time, only what is new is copied.</source>
        <translation>毎回、新しいものだけをコピーします。</translation>
    </message>
    <message>
        <source>At most a second behind, and work never waits for it. The best choice for most folders.</source>
        <translation>遅れは最大 1 秒で、処理を待たせません。ほとんどのフォルダーに最適です。</translation>
    </message>
    <message>
        <source>No file is claimed or published before the backup has it. Work stops while the backup is away.</source>
        <translation>バックアップが済むまでファイルの取得も公開もしません。バックアップ先が使えない間は処理が止まります。</translation>
    </message>
    <message>
        <source>At fixed intervals. A missed run is made up at the next start.</source>
        <translation>一定の間隔で行います。実行できなかった分は次回の起動時に行います。</translation>
    </message>
    <message>
        <source>Only when you press Back up.</source>
        <translation>「バックアップ」を押したときだけ行います。</translation>
    </message>
    <message>
        <source>Minutes between backups</source>
        <translation>バックアップの間隔（分）</translation>
    </message>
</context>
<context>
    <name>intray::ui::MomentPicker</name>
    <message>
        <source>One tick earlier</source>
        <translation>1 ティック前</translation>
    </message>
    <message>
        <source>One tick later</source>
        <translation>1 ティック後</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Some content from then is no longer kept</source>
        <translation>当時の内容の一部はもう保持されていません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln ファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>intray::ui::MomentStep</name>
    <message>
        <source>Moment and target</source>
        <translation>時点と復元先</translation>
    </message>
    <message>
        <source>Which moment, and where to?</source>
        <translation>どの時点を、どこに復元しますか？</translation>
    </message>
    <message>
        <source>The newest state</source>
        <translation>最新の状態</translation>
    </message>
    <message>
        <source>With whatever has been lost.</source>
        <translation>失われたファイルも含みます。</translation>
    </message>
    <message>
        <source>An earlier moment</source>
        <translation>過去の時点</translation>
    </message>
    <message>
        <source>Pick it on the timeline, or by its date.</source>
        <translation>タイムラインか日時で選びます。</translation>
    </message>
    <message>
        <source>As a copy</source>
        <translation>コピーとして</translation>
    </message>
    <message>
        <source>The folder itself stays as it is.</source>
        <translation>フォルダー自体は変更しません。</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>元の場所に</translation>
    </message>
    <message>
        <source>What is missing is put back.</source>
        <translation>足りないものを元に戻します。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Another watched folder has that name.</source>
        <translation>その名前はほかの監視フォルダーが使っています。</translation>
    </message>
    <message>
        <source>Where to</source>
        <translation>復元先</translation>
    </message>
</context>
<context>
    <name>intray::ui::NewFolderWizard</name>
    <message>
        <source>New folder</source>
        <translation>新規フォルダー</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>The folder is ready, but has no backup</source>
        <translation>フォルダーはできましたが、バックアップがありません</translation>
    </message>
    <message>
        <source>Press Back up to choose another place.</source>
        <translation>「バックアップ」を押して、別の場所を選んでください。</translation>
    </message>
    <message>
        <source>Making the folder…</source>
        <translation>フォルダーを作成中…</translation>
    </message>
    <message>
        <source>The folder could not be made</source>
        <translation>フォルダーを作成できませんでした</translation>
    </message>
</context>
<context>
    <name>intray::ui::Notification</name>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>intray::ui::OriginalsStep</name>
    <message>
        <source>Originals</source>
        <translation>原本</translation>
    </message>
    <message>
        <source>Where are the original files?</source>
        <translation>原本のファイルはどこにありますか？</translation>
    </message>
    <message>
        <source>Intray looks for each of them in the tree&apos;s five folders, under its own name or its result&apos;s.</source>
        <translation>ツリーの 5 つのフォルダーから、それぞれを元の名前か結果の名前で探します。</translation>
    </message>
    <message>
        <source>The tree, with its five folders</source>
        <translation>ツリー（5 つのフォルダーがある場所）</translation>
    </message>
    <message>
        <source>The directory of original files</source>
        <translation>原本のディレクトリ</translation>
    </message>
    <message>
        <source>as in the folder&apos;s settings, or else like the original</source>
        <translation>フォルダーの設定どおり（なければ原本と同じ）</translation>
    </message>
    <message>
        <source>How results are named</source>
        <translation>結果の名前の付け方</translation>
    </message>
    <message>
        <source>%F stands for the original&apos;s name without its extension, and %E for the extension.</source>
        <translation>%F は拡張子を除く原本の名前、%E は拡張子を表します。</translation>
    </message>
</context>
<context>
    <name>intray::ui::OutcomeStep</name>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>You can cancel at any moment. Nothing is lost by that.</source>
        <translation>いつでもキャンセルできます。それで失われるものはありません。</translation>
    </message>
</context>
<context>
    <name>intray::ui::OverviewStrip</name>
    <message>
        <source>All history</source>
        <translation>全履歴</translation>
    </message>
    <message>
        <source>Backed up to %1</source>
        <translation>%1 までバックアップ済み</translation>
    </message>
    <message>
        <source>Content from this time may no longer be kept.</source>
        <translation>この時期の内容は、もう保持されていない可能性があります。</translation>
    </message>
</context>
<context>
    <name>intray::ui::PageTabs</name>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>ストア</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>intray::ui::Pane</name>
    <message>
        <source>List all files</source>
        <translation>すべてのファイルを表示</translation>
    </message>
    <message>
        <source>Open %1 in the file manager</source>
        <translation>%1をファイルマネージャーで開く</translation>
    </message>
</context>
<context>
    <name>intray::ui::Panes</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Nothing is being worked on</source>
        <translation>処理中なし</translation>
    </message>
    <message>
        <source>Nothing has failed</source>
        <translation>失敗はありません</translation>
    </message>
    <message>
        <source>Sources are kept here when done</source>
        <translation>処理済みのソースがここに残ります</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Results appear here</source>
        <translation>結果はここに出ます</translation>
    </message>
    <message>
        <source>Results go on to %1</source>
        <translation>結果は %1 に転送されます</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Retry all</source>
        <translation>すべて再試行</translation>
    </message>
    <message>
        <source>%1 ignored</source>
        <translation>無視 %1</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>新着 %1</translation>
    </message>
    <message>
        <source>%1 · drag out to copy</source>
        <translation>%1 · ドラッグ可</translation>
    </message>
</context>
<context>
    <name>intray::ui::PathField</name>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
</context>
<context>
    <name>intray::ui::PlaceStep</name>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Where should the folder be?</source>
        <translation>フォルダーをどこに置きますか？</translation>
    </message>
    <message>
        <source>Choose a new directory, or one that another program has been watching.</source>
        <translation>新しいディレクトリか、ほかのプログラムが監視していたディレクトリを選んでください。</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>ファイルやフォルダーをドロップ</translation>
    </message>
    <message>
        <source>They wait here while they are worked on</source>
        <translation>処理中はここに置かれます</translation>
    </message>
    <message>
        <source>Results arrive here, whole and once</source>
        <translation>結果は完全な形で一度だけ届きます</translation>
    </message>
    <message>
        <source>What failed, with a note on why</source>
        <translation>失敗したものと、その理由のメモ</translation>
    </message>
    <message>
        <source>The sources, untouched</source>
        <translation>元のままのソース</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>It holds five folders</source>
        <translation>5 つのフォルダーが含まれます</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>受付</translation>
    </message>
    <message>
        <source>This tree will be adopted</source>
        <translation>このツリーを引き継ぎます</translation>
    </message>
    <message>
        <source>What is in Input and Stage will be processed. What is in the other three is recorded, and not processed again.</source>
        <translation>入力とステージにあるものは処理します。ほかの 3 つにあるものは記録するだけで、再処理しません。</translation>
    </message>
    <message>
        <source>The five folders will be made in this directory</source>
        <translation>このディレクトリに 5 つのフォルダーを作成します</translation>
    </message>
    <message>
        <source>What is there already is left alone.</source>
        <translation>すでにあるものには手を加えません。</translation>
    </message>
    <message>
        <source>A new directory will be made</source>
        <translation>新しいディレクトリを作成します</translation>
    </message>
    <message>
        <source>This name or place cannot be used</source>
        <translation>この名前または場所は使用できません</translation>
    </message>
</context>
<context>
    <name>intray::ui::PlanStep</name>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>The command from the backup</source>
        <translation>バックアップに含まれるコマンド</translation>
    </message>
    <message>
        <source>I trust this command: let the folder run it</source>
        <translation>このコマンドを信頼し、実行を許可する</translation>
    </message>
    <message>
        <source>Only unfinished jobs</source>
        <translation>未完了のジョブのみ</translation>
    </message>
    <message>
        <source>Collected results too</source>
        <translation>回収済みの結果も含める</translation>
    </message>
    <message>
        <source>Brings back only what was in Input and Stage.</source>
        <translation>入力とステージにあったものだけを戻します。</translation>
    </message>
    <message>
        <source>Whoever took them from Output will see them a second time.</source>
        <translation>出力から回収した相手に、もう一度届くことになります。</translation>
    </message>
    <message>
        <source>The backup brings a command. The folder stays paused until you accept it.</source>
        <translation>バックアップにコマンドが含まれています。承認するまでフォルダーは一時停止します。</translation>
    </message>
    <message>
        <source>Working out the plan…</source>
        <translation>計画を作成中…</translation>
    </message>
    <message>
        <source>Nothing is written yet.</source>
        <translation>まだ何も書き込みません。</translation>
    </message>
    <message>
        <source>Go back to choose another moment or target.</source>
        <translation>戻って、別の時点か復元先を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will come back</source>
        <translation>
            <numerusform>%Ln 個のファイルを復元します</numerusform>
        </translation>
    </message>
    <message>
        <source>No file will be written</source>
        <translation>書き込むファイルはありません</translation>
    </message>
    <message>
        <source>%1 needed, %2 free</source>
        <translation>必要 %1、空き %2</translation>
    </message>
    <message>
        <source>It does not fit on that disk</source>
        <translation>そのディスクには収まりません</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>No plan can be made</source>
        <translation>計画を作成できません</translation>
    </message>
</context>
<context>
    <name>intray::ui::ProgressCard</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Recording the folders as they are now…</source>
        <translation>フォルダーの現在の状態を記録中…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>コピー中…</translation>
    </message>
    <message>
        <source>Checking every byte…</source>
        <translation>すべてのバイトを検証中…</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>仕上げ中…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み取り中…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>intray::ui::Question</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>intray::ui::RecordModel</name>
    <message>
        <source>blocks from byte %1</source>
        <translation>位置 %1 からのブロック</translation>
    </message>
    <message>
        <source>magic number</source>
        <translation>マジックナンバー</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>削除マーカー</translation>
    </message>
    <message>
        <source>put</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>no value: it hides the key&apos;s older records</source>
        <translation>値なし: このキーの古いレコードを隠します</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Records are sorted by key, and the newest record of a key comes first.</source>
        <translation>レコードはキー順で、同じキーでは最新のものが先です。</translation>
    </message>
    <message>
        <source>Every write gets the next number, so the record with the highest is the one that counts.</source>
        <translation>書き込みごとに連番が付き、最大の番号のレコードが有効です。</translation>
    </message>
    <message>
        <source>A put gives a key a value. A tombstone deletes it, until a compaction drops them both.</source>
        <translation>書き込みはキーに値を与えます。削除マーカーはそれを削除し、コンパクションで両方が捨てられます。</translation>
    </message>
    <message>
        <source>Bytes that mean something only to the program that wrote them.</source>
        <translation>書き込んだプログラムにだけ意味のあるバイト列です。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>intray::ui::RecordTable</name>
    <message>
        <source>Records</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>Copy record</source>
        <translation>レコードをコピー</translation>
    </message>
    <message>
        <source>Copy key</source>
        <translation>キーをコピー</translation>
    </message>
    <message>
        <source>Copy value</source>
        <translation>値をコピー</translation>
    </message>
</context>
<context>
    <name>intray::ui::RestoreWizard</name>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Resubmit</source>
        <translation>再投入</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元中…</translation>
    </message>
    <message>
        <source>The restore failed</source>
        <translation>復元に失敗しました</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) are back</source>
        <translation>
            <numerusform>%Ln 個のファイルを復元しました</numerusform>
        </translation>
    </message>
    <message>
        <source>No file was written</source>
        <translation>書き込んだファイルはありません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be restored</source>
        <translation>
            <numerusform>%Ln 個のファイルを復元できませんでした</numerusform>
        </translation>
    </message>
    <message>
        <source>The list below says why.</source>
        <translation>理由は下の一覧にあります。</translation>
    </message>
    <message>
        <source>Each file that came back was checked against its hash</source>
        <translation>復元した各ファイルをハッシュで検証しました</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>The new folder has no backup yet</source>
        <translation>新しいフォルダーにはまだバックアップがありません</translation>
    </message>
    <message>
        <source>Press Back up to give it one.</source>
        <translation>「バックアップ」を押して設定してください。</translation>
    </message>
    <message>
        <source>It stays paused until you accept its command</source>
        <translation>コマンドを承認するまで一時停止したままです</translation>
    </message>
    <message>
        <source>Accept and start</source>
        <translation>承認して開始</translation>
    </message>
    <message numerus="yes">
        <source>%Ln original(s) were resubmitted</source>
        <translation>
            <numerusform>原本 %Ln 個を再投入しました</numerusform>
        </translation>
    </message>
    <message>
        <source>The originals themselves are untouched.</source>
        <translation>原本そのものは変更していません。</translation>
    </message>
    <message>
        <source>These could not be copied</source>
        <translation>次のものはコピーできませんでした</translation>
    </message>
    <message>
        <source>They are processed when a watched folder works this tree</source>
        <translation>このツリーが監視フォルダーとして稼働すると処理されます</translation>
    </message>
    <message>
        <source>Resubmitting…</source>
        <translation>再投入中…</translation>
    </message>
    <message>
        <source>The originals could not be resubmitted</source>
        <translation>原本を再投入できませんでした</translation>
    </message>
    <message>
        <source>The folder is paused</source>
        <translation>フォルダーは一時停止中です</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
</context>
<context>
    <name>intray::ui::SafetyStep</name>
    <message>
        <source>Backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Keep a backup?</source>
        <translation>バックアップを取りますか？</translation>
    </message>
    <message>
        <source>With one, nothing that is dropped is lost, and any past moment can be restored.</source>
        <translation>バックアップがあれば、投入したものは失われず、過去のどの時点にも復元できます。</translation>
    </message>
    <message>
        <source>Back up continuously</source>
        <translation>継続的にバックアップ</translation>
    </message>
    <message>
        <source>At most a second behind. On another disk, it also survives the loss of this one.</source>
        <translation>遅れは最大 1 秒です。別のディスクに置けば、このディスクの故障にも備えられます。</translation>
    </message>
    <message>
        <source>Backup directory</source>
        <translation>バックアップのディレクトリ</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
    <message>
        <source>Press Back up whenever you want one.</source>
        <translation>必要になったら「バックアップ」を押してください。</translation>
    </message>
</context>
<context>
    <name>intray::ui::SandboxCard</name>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Put</source>
        <translation>書き込む</translation>
    </message>
    <message>
        <source>Gives the key this value.</source>
        <translation>キーにこの値を設定します。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Writes a tombstone for the key.</source>
        <translation>キーの削除マーカーを書き込みます。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>%Ln キー</numerusform>
        </translation>
    </message>
    <message>
        <source>How many keys</source>
        <translation>キーの数</translation>
    </message>
    <message>
        <source>Delete some</source>
        <translation>一部を削除</translation>
    </message>
    <message>
        <source>Deletes that many of the keys that were filled in.</source>
        <translation>追加したキーを、その数だけ削除します。</translation>
    </message>
    <message>
        <source>Fill in order</source>
        <translation>昇順に追加</translation>
    </message>
    <message>
        <source>Adds keys in rising order. Their tables do not overlap, so they need no merging.</source>
        <translation>キーを昇順に追加します。テーブルが重ならないため、マージは不要です。</translation>
    </message>
    <message>
        <source>Fill at random</source>
        <translation>ランダムに追加</translation>
    </message>
    <message>
        <source>Adds keys from all over. Their tables overlap, so they must be merged.</source>
        <translation>全範囲からキーを追加します。テーブルが重なるため、マージが必要です。</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>ステップ実行</translation>
    </message>
    <message>
        <source>Stops LevelDB before each table that a flush or a compaction writes.</source>
        <translation>フラッシュやコンパクションがテーブルを書く前に、毎回 LevelDB を止めます。</translation>
    </message>
    <message>
        <source>Next table</source>
        <translation>次のテーブル</translation>
    </message>
    <message>
        <source>Lets LevelDB write the next table.</source>
        <translation>LevelDB に次のテーブルを書かせます。</translation>
    </message>
    <message numerus="yes">
        <source>Held, with %Ln write(s) stalled</source>
        <translation>
            <numerusform>停止中、書き込み %Ln 件が待機</numerusform>
        </translation>
    </message>
    <message>
        <source>Held before the next table</source>
        <translation>次のテーブルの前で停止中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln write(s) to go</source>
        <translation>
            <numerusform>残り %Ln 件の書き込み</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing waits</source>
        <translation>待機なし</translation>
    </message>
</context>
<context>
    <name>intray::ui::SettingEditor</name>
    <message>
        <source>one on each line</source>
        <translation>1 行に 1 つ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>intray::ui::SettingRow</name>
    <message>
        <source>Back to the default</source>
        <translation>既定値に戻す</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>無効な値</translation>
    </message>
    <message>
        <source>Files will wait until you run: %1</source>
        <translation>次を実行するまでファイルは待機します: %1</translation>
    </message>
</context>
<context>
    <name>intray::ui::SettingsPage</name>
    <message>
        <source>Everyday</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Store tuning</source>
        <translation>ストアの調整</translation>
    </message>
    <message>
        <source>Open the settings file</source>
        <translation>設定ファイルを開く</translation>
    </message>
    <message>
        <source>No setting matches</source>
        <translation>一致する設定はありません</translation>
    </message>
    <message>
        <source>Group of settings</source>
        <translation>設定のグループ</translation>
    </message>
    <message>
        <source>Search all settings</source>
        <translation>すべての設定を検索</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The settings file cannot be used</source>
        <translation>設定ファイルを使用できません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not saved</source>
        <translation>
            <numerusform>未保存の変更が %Ln 件あります</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved settings apply at once. Your comments in the file are kept.</source>
        <translation>保存した設定はすぐに反映されます。ファイル内のコメントは残ります。</translation>
    </message>
</context>
<context>
    <name>intray::ui::Sidebar</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>メニュー (F10)</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>監視フォルダー</translation>
    </message>
</context>
<context>
    <name>intray::ui::SkipListView</name>
    <message>
        <source>A skip list keeps records sorted in lanes, and each lane skips about three in four of the one below. A search starts here in the top lane, and steps down whenever the next key would be too far. Dotted lines stand for records that are left out.</source>
        <translation>スキップリストはレコードを複数のレーンに整列して持ち、各レーンは下のレーンの約 4 分の 3 を飛ばします。検索は最上段のここから始まり、次のキーが行き過ぎになるたびに 1 段下ります。点線は省略したレコードです。</translation>
    </message>
    <message numerus="yes">
        <source>Record %1 in key order, sequence %2, in %n lane(s).</source>
        <translation>
            <numerusform>キー順で %1 番目のレコード、シーケンス %2、%n レーン。</numerusform>
        </translation>
    </message>
    <message>
        <source>A tombstone: it says that the key was deleted, and hides its older records.</source>
        <translation>削除マーカー: キーが削除されたことを示し、古いレコードを隠します。</translation>
    </message>
    <message>
        <source>Its height was drawn by lot when it was written. Open it to see its value.</source>
        <translation>高さは書き込み時に乱数で決まりました。開くと値が見られます。</translation>
    </message>
    <message>
        <source>Empty, until the next write</source>
        <translation>次の書き込みまで空です</translation>
    </message>
    <message>
        <source>start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>intray::ui::SourceStep</name>
    <message>
        <source>Source</source>
        <translation>復元元</translation>
    </message>
    <message>
        <source>What do you want to restore from?</source>
        <translation>どこから復元しますか？</translation>
    </message>
    <message>
        <source>Nothing is written before you have seen the plan, and no file is ever overwritten.</source>
        <translation>計画を確認するまで何も書き込まず、ファイルを上書きすることもありません。</translation>
    </message>
    <message>
        <source>A backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>From this machine or from another one.</source>
        <translation>このコンピューターのものでも、別のコンピューターのものでも使えます。</translation>
    </message>
    <message>
        <source>I have no Intray backup</source>
        <translation>Intray のバックアップがない</translation>
    </message>
    <message>
        <source>Compare a tree with the original files, and resubmit those that it lacks.</source>
        <translation>ツリーを原本と照合し、足りないものを再投入します。</translation>
    </message>
    <message>
        <source>Backup directory</source>
        <translation>バックアップのディレクトリ</translation>
    </message>
    <message>
        <source>This folder&apos;s history</source>
        <translation>このフォルダーの履歴</translation>
    </message>
    <message>
        <source>From its store, and from its backup for what the store lacks.</source>
        <translation>ストアから復元し、ストアにないものはバックアップで補います。</translation>
    </message>
    <message>
        <source>Nothing can be restored from here</source>
        <translation>ここからは復元できません</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>Nothing has happened here yet</source>
        <translation>まだ何も起きていません</translation>
    </message>
    <message>
        <source>History begins with the first file.</source>
        <translation>履歴は最初のファイルから始まります。</translation>
    </message>
    <message>
        <source>The history of %1</source>
        <translation>%1 の履歴</translation>
    </message>
    <message>
        <source>A backup of %1</source>
        <translation>%1 のバックアップ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tick(s)</source>
        <translation>
            <numerusform>%Ln ティック</numerusform>
        </translation>
    </message>
    <message>
        <source>It will come back as a new folder</source>
        <translation>新しいフォルダーとして復元します</translation>
    </message>
    <message>
        <source>With its files, its history and its settings.</source>
        <translation>ファイル、履歴、設定も含まれます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) were lost</source>
        <translation>
            <numerusform>%Ln 個のファイルが失われました</numerusform>
        </translation>
    </message>
    <message>
        <source>Parts of it are damaged; the rest can be restored</source>
        <translation>一部が破損していますが、残りは復元できます</translation>
    </message>
    <message>
        <source>Restoring the newest state undoes this loss (%1).</source>
        <translation>最新の状態を復元すると、この消失（%1）を元に戻せます。</translation>
    </message>
</context>
<context>
    <name>intray::ui::StorePage</name>
    <message>
        <source>This folder</source>
        <translation>このフォルダー</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>Database to show</source>
        <translation>表示するデータベース</translation>
    </message>
    <message>
        <source>Making a sandbox…</source>
        <translation>サンドボックスを作成中…</translation>
    </message>
    <message>
        <source>The sandbox could not be made</source>
        <translation>サンドボックスを作成できませんでした</translation>
    </message>
</context>
<context>
    <name>intray::ui::Timeline</name>
    <message>
        <source>Follow live</source>
        <translation>最新に追従</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Moved here</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>All history</source>
        <translation>全履歴</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tick(s)</source>
        <translation>
            <numerusform>%Ln ティック</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::TimelineView</name>
    <message>
        <source>Restore to here</source>
        <translation>この時点に復元</translation>
    </message>
    <message>
        <source>%1 · here since %2</source>
        <translation>%1 · %2 からここに</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%2 時点の%1: %3</translation>
    </message>
    <message>
        <source>Show job</source>
        <translation>ジョブを表示</translation>
    </message>
    <message>
        <source>List all files</source>
        <translation>すべてのファイルを表示</translation>
    </message>
</context>
<context>
    <name>intray::ui::TrailBar</name>
    <message>
        <source>Show job</source>
        <translation>ジョブを表示</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>ran for %1</source>
        <translation>処理時間 %1</translation>
    </message>
</context>
<context>
    <name>intray::ui::Tray</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>ウィンドウを表示</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>intray::ui::UnattendedAction</name>
    <message>
        <source>Keep running after logout and restart</source>
        <translation>ログアウトや再起動の後も実行を続ける</translation>
    </message>
    <message>
        <source>The folders now keep running after logout and restart</source>
        <translation>フォルダーはログアウトや再起動の後も稼働します</translation>
    </message>
    <message>
        <source>The folders now run only while Intray is open</source>
        <translation>フォルダーは Intray の起動中だけ稼働します</translation>
    </message>
    <message>
        <source>Handing the folders over…</source>
        <translation>フォルダーを引き渡しています…</translation>
    </message>
    <message>
        <source>The folders could not be handed over, and run as before</source>
        <translation>フォルダーを引き渡せなかったため、これまでどおり稼働します</translation>
    </message>
</context>
<context>
    <name>intray::ui::UpkeepButtons</name>
    <message>
        <source>Compact</source>
        <translation>コンパクション</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>Writes the memtable out as a table now, without waiting until it is full.</source>
        <translation>満杯になるのを待たずに、memtable を今すぐテーブルとして書き出します。</translation>
    </message>
    <message>
        <source>Merges all levels into the lowest, and drops the records that were overwritten or deleted.</source>
        <translation>すべてのレベルを最下位にマージし、上書きや削除されたレコードを捨てます。</translation>
    </message>
    <message>
        <source>The index could not be flushed or compacted</source>
        <translation>インデックスのフラッシュまたはコンパクションに失敗しました</translation>
    </message>
    <message>
        <source>Cancel at %1</source>
        <translation>キャンセル（%1）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Flushing…</source>
        <translation>フラッシュ中…</translation>
    </message>
</context>
<context>
    <name>intray::ui::Welcome</name>
    <message>
        <source>Drop files into a folder, and Intray runs your recipe or command on each. It keeps every step, so that any moment can be seen and restored.</source>
        <translation>フォルダーにファイルを入れると、Intray がレシピやコマンドで 1 つずつ処理します。すべての経過を記録するので、どの時点でも確認し、復元できます。</translation>
    </message>
    <message>
        <source>Create a watched folder</source>
        <translation>監視フォルダーを作成</translation>
    </message>
    <message>
        <source>Watched folders that lose nothing</source>
        <translation>何も失わない監視フォルダー</translation>
    </message>
    <message>
        <source>You drop files here</source>
        <translation>ここに入れます</translation>
    </message>
    <message>
        <source>They are worked on</source>
        <translation>処理されます</translation>
    </message>
    <message>
        <source>Results, once and whole</source>
        <translation>完全な結果を一度だけ</translation>
    </message>
    <message>
        <source>Your originals</source>
        <translation>元のファイル</translation>
    </message>
    <message>
        <source>What failed, and why</source>
        <translation>失敗とその理由</translation>
    </message>
</context>
<context>
    <name>intray::ui::Wizard</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>What was done so far stays, and trying again goes on from there.</source>
        <translation>ここまでの作業は残り、やり直すと続きから進みます。</translation>
    </message>
    <message>
        <source>Nothing was overwritten or removed.</source>
        <translation>上書きや削除は行っていません。</translation>
    </message>
</context>
<context>
    <name>intray::ui::WorkStep</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Each file goes to Output as it is. A good way to see how Intray works.</source>
        <translation>各ファイルをそのまま出力に送ります。Intray の動きを知るのに便利です。</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>Each file is compressed with zstd.</source>
        <translation>各ファイルを zstd で圧縮します。</translation>
    </message>
    <message>
        <source>My own command</source>
        <translation>独自のコマンド</translation>
    </message>
    <message>
        <source>It runs once for each file, with no shell. {input} becomes the file&apos;s path, and {output} the path for its result; or write several results into {outdir}.</source>
        <translation>ファイルごとに 1 回、シェルを介さずに実行します。{input} はファイルのパス、{output} は結果のパスになります。複数の結果は {outdir} に書き込みます。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>処理</translation>
    </message>
    <message>
        <source>What should happen to each file?</source>
        <translation>各ファイルをどう処理しますか？</translation>
    </message>
    <message>
        <source>You can change this later, under Settings.</source>
        <translation>あとから「設定」で変更できます。</translation>
    </message>
    <message>
        <source>Try it on a sample…</source>
        <translation>サンプルで試す…</translation>
    </message>
    <message>
        <source>What the command printed</source>
        <translation>コマンドの出力メッセージ</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Choose a sample</source>
        <translation>サンプルを選択</translation>
    </message>
    <message>
        <source>This command cannot be used</source>
        <translation>このコマンドは使用できません</translation>
    </message>
    <message>
        <source>Everything that it needs is installed</source>
        <translation>必要なものはすべてインストール済みです</translation>
    </message>
    <message>
        <source>Not installed: %1</source>
        <translation>未インストール: %1</translation>
    </message>
    <message>
        <source>Files will wait until it is. On Debian or Ubuntu, run:
%1</source>
        <translation>インストールされるまでファイルは待機します。Debian や Ubuntu では次を実行してください:
%1</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Files will wait until it is. Check its spelling, or give its full path.</source>
        <translation>インストールされるまでファイルは待機します。綴りを確認するか、フルパスで指定してください。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>Trying it on a copy of %1…</source>
        <translation>%1 のコピーで試しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>結果 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>It works</source>
        <translation>正常に動作しました</translation>
    </message>
    <message>
        <source>It failed on %1</source>
        <translation>%1 で失敗しました</translation>
    </message>
    <message>
        <source>These options cannot be used</source>
        <translation>このオプションは使用できません</translation>
    </message>
</context>
<context>
    <name>intray::ui::WritePath</name>
    <message>
        <source>Skip list of the memtable</source>
        <translation>memtable のスキップリスト</translation>
    </message>
    <message>
        <source>Skip list of the immutable memtable</source>
        <translation>不変 memtable のスキップリスト</translation>
    </message>
    <message>
        <source>Memtable</source>
        <translation>Memtable</translation>
    </message>
    <message>
        <source>Each write also goes into this sorted list in memory, where reads find it at once. When it has filled the write buffer, it is frozen and a new one begins.</source>
        <translation>書き込みはメモリ上のこの整列リストにも入り、すぐに読み取れます。書き込みバッファーが満杯になると凍結され、新しいものが始まります。</translation>
    </message>
    <message>
        <source>List the memtable&apos;s records</source>
        <translation>memtable のレコードを一覧</translation>
    </message>
    <message>
        <source>Fill of the memtable</source>
        <translation>memtable の使用率</translation>
    </message>
    <message>
        <source>Immutable</source>
        <translation>不変</translation>
    </message>
    <message>
        <source>A full memtable is frozen and written out as a table, while a new one takes the writes. That is a flush, and it mostly takes a moment.</source>
        <translation>満杯の memtable は凍結されてテーブルに書き出され、その間は新しいものが書き込みを受けます。これがフラッシュで、通常は一瞬です。</translation>
    </message>
    <message>
        <source>Record logs</source>
        <translation>レコードログ</translation>
    </message>
    <message>
        <source>Everything is first appended to a log, and is safe from then on. LevelDB only indexes these logs, and can be rebuilt from them.</source>
        <translation>すべてはまずログに追記され、その時点で安全になります。LevelDB はログのインデックスにすぎず、ログから再構築できます。</translation>
    </message>
    <message>
        <source>journal</source>
        <translation>ジャーナル</translation>
    </message>
    <message>
        <source>The journal holds every event, and is kept whole.</source>
        <translation>ジャーナルにはすべてのイベントが入り、全体が保持されます。</translation>
    </message>
    <message>
        <source>content %1</source>
        <translation>内容 %1</translation>
    </message>
    <message>
        <source>sealed</source>
        <translation>封印済み</translation>
    </message>
    <message>
        <source>A content log holds the bytes of files, each stored once. %1 of its %2 are used.</source>
        <translation>コンテンツログにはファイルのバイト列が重複なく入ります。%2 のうち %1 を使用しています。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln content log(s) of %1</source>
        <translation>
            <numerusform>%1 × %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln レコード</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tombstone(s)</source>
        <translation>
            <numerusform>削除マーカー %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>shown in byte order</source>
        <translation>バイト順で表示</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, frozen</source>
        <translation>%1、凍結済み</translation>
    </message>
    <message>
        <source>Flushing to #%1</source>
        <translation>#%1 にフラッシュ中</translation>
    </message>
    <message>
        <source>Waits for its flush</source>
        <translation>フラッシュ待ち</translation>
    </message>
    <message>
        <source>None, until the memtable is full</source>
        <translation>今はありません</translation>
    </message>
    <message>
        <source>Each write is first appended to a write-ahead log, from which the memtable is made again after a crash. A log is removed once its memtable has become a table.</source>
        <translation>書き込みはまず先行書き込みログに追記され、クラッシュ後はそこから memtable を作り直します。memtable がテーブルになるとログは削除されます。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Sequence %1</source>
        <translation>シーケンス %1</translation>
    </message>
    <message>
        <source>Flush under way</source>
        <translation>フラッシュ中</translation>
    </message>
</context>
</TS>
