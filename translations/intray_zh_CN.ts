<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ActivityWords</name>
    <message>
        <source>%1 failed</source>
        <translation>失败 %1</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>完成 %1</translation>
    </message>
    <message>
        <source>%1 claimed</source>
        <translation>领取 %1</translation>
    </message>
    <message>
        <source>%1 arrived</source>
        <translation>到达 %1</translation>
    </message>
    <message>
        <source>%1 queued again</source>
        <translation>重新排队 %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>a record is malformed, or comes from a newer Intray</source>
        <translation>记录格式有误，或来自更新版本的 Intray</translation>
    </message>
    <message>
        <source>%1 is nested more than %2 folders deep</source>
        <translation>%1 的文件夹嵌套超过 %2 层</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2</source>
        <translation>%1 超过了 %2 的上限</translation>
    </message>
    <message>
        <source>%1 is a pipe, socket or device, not a file</source>
        <translation>%1 是管道、套接字或设备，而不是文件</translation>
    </message>
    <message>
        <source>cannot reach %1: what is mounted at %2 does not answer</source>
        <translation>无法访问 %1：挂载在 %2 的设备没有响应</translation>
    </message>
    <message>
        <source>what is mounted at %1 does not answer</source>
        <translation>挂载在 %1 的设备没有响应</translation>
    </message>
    <message>
        <source>cannot start a thread: too little memory, or too many processes</source>
        <translation>无法启动线程：内存不足或进程过多</translation>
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
        <translation>无法创建 %1：%2</translation>
    </message>
    <message>
        <source>cannot create the link %1: %2</source>
        <translation>无法创建链接 %1：%2</translation>
    </message>
    <message>
        <source>cannot find %1: %2</source>
        <translation>无法找到 %1：%2</translation>
    </message>
    <message>
        <source>cannot link to %1: %2</source>
        <translation>无法链接到 %1：%2</translation>
    </message>
    <message>
        <source>cannot list %1: %2</source>
        <translation>无法列出 %1：%2</translation>
    </message>
    <message>
        <source>cannot listen at %1: %2</source>
        <translation>无法监听 %1：%2</translation>
    </message>
    <message>
        <source>cannot lock %1: %2</source>
        <translation>无法锁定 %1：%2</translation>
    </message>
    <message>
        <source>cannot make room for %1: %2</source>
        <translation>无法为 %1 预留空间：%2</translation>
    </message>
    <message>
        <source>cannot make the socket %1: %2</source>
        <translation>无法创建套接字 %1：%2</translation>
    </message>
    <message>
        <source>cannot measure the disk of %1: %2</source>
        <translation>无法测量 %1 所在的磁盘：%2</translation>
    </message>
    <message>
        <source>cannot move %1: %2</source>
        <translation>无法移动 %1：%2</translation>
    </message>
    <message>
        <source>cannot move %1 to %2: %3</source>
        <translation>无法将 %1 移动到 %2：%3</translation>
    </message>
    <message>
        <source>cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>cannot process %1: %2</source>
        <translation>无法处理 %1：%2</translation>
    </message>
    <message>
        <source>cannot reach the engine at %1: %2</source>
        <translation>无法连接 %1 处的引擎：%2</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>cannot read the link %1: %2</source>
        <translation>无法读取链接 %1：%2</translation>
    </message>
    <message>
        <source>cannot remove %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>cannot resize %1: %2</source>
        <translation>无法调整 %1 的大小：%2</translation>
    </message>
    <message>
        <source>cannot run the program %1: %2</source>
        <translation>无法运行程序 %1：%2</translation>
    </message>
    <message>
        <source>cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>cannot set the attributes of %1: %2</source>
        <translation>无法设置 %1 的属性：%2</translation>
    </message>
    <message>
        <source>cannot set the owner of %1: %2</source>
        <translation>无法设置 %1 的所有者：%2</translation>
    </message>
    <message>
        <source>cannot set the permissions of %1: %2</source>
        <translation>无法设置 %1 的权限：%2</translation>
    </message>
    <message>
        <source>cannot set the time of %1: %2</source>
        <translation>无法设置 %1 的时间：%2</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>cannot start a program in %1: %2</source>
        <translation>无法在 %1 中启动程序：%2</translation>
    </message>
    <message>
        <source>cannot sync %1: %2</source>
        <translation>无法同步 %1：%2</translation>
    </message>
    <message>
        <source>cannot wait for %1: %2</source>
        <translation>无法等待 %1：%2</translation>
    </message>
    <message>
        <source>cannot watch %1: %2</source>
        <translation>无法监视 %1：%2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>cannot write in %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>cannot write to %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>the %1 of %2 (%3)</source>
        <translation>%2 的 %1（%3）</translation>
    </message>
    <message>
        <source>%1 is also %2; %3</source>
        <translation>%1同时也是%2；%3</translation>
    </message>
    <message>
        <source>%1 lies inside %2; %3</source>
        <translation>%1位于%2之内；%3</translation>
    </message>
    <message>
        <source>keep it outside every watched folder</source>
        <translation>请将其放在所有监视文件夹之外</translation>
    </message>
    <message>
        <source>a store needs a directory of its own</source>
        <translation>存储库需要单独的目录</translation>
    </message>
    <message>
        <source>that needs a directory of its own</source>
        <translation>它需要单独的目录</translation>
    </message>
    <message>
        <source>the five folders must lie apart</source>
        <translation>五个文件夹必须彼此分开</translation>
    </message>
    <message>
        <source>watched folders may not nest</source>
        <translation>监视文件夹不能嵌套</translation>
    </message>
    <message>
        <source>to chain watched folders, use forward_to</source>
        <translation>要串联监视文件夹，请使用 forward_to</translation>
    </message>
    <message>
        <source>forward_to: results would go round in a cycle: %1</source>
        <translation>forward_to：结果会循环流转：%1</translation>
    </message>
    <message>
        <source>forward_to: there is no watched folder called &quot;%1&quot;</source>
        <translation>forward_to：没有名为 &quot;%1&quot; 的监视文件夹</translation>
    </message>
    <message>
        <source>a watched folder&apos;s name must be from 1 to %1 bytes long</source>
        <translation>监视文件夹的名称长度必须为 1 到 %1 字节</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a watched folder&apos;s name: it must be plain text with no slash, with no dot or dash at its start, and no space at either end</source>
        <translation>&quot;%1&quot; 不能用作监视文件夹的名称：必须是普通文本，不含斜杠，不以点或短横线开头，两端也不能有空格</translation>
    </message>
    <message>
        <source>there is already a watched folder called &quot;%1&quot;</source>
        <translation>已存在名为 &quot;%1&quot; 的监视文件夹</translation>
    </message>
    <message>
        <source>there is no watched folder called &quot;%1&quot;</source>
        <translation>没有名为 &quot;%1&quot; 的监视文件夹</translation>
    </message>
    <message>
        <source>%1 forwards its results to %2; change its forward_to first</source>
        <translation>%1 会把结果转发到 %2；请先修改它的 forward_to</translation>
    </message>
    <message>
        <source>the command has a %1 that is never closed</source>
        <translation>命令中的 %1 没有闭合</translation>
    </message>
    <message>
        <source>no shell runs the command, so %1 would do nothing; quote it, or write a script such as sh -c &apos;sort &quot;$INTRAY_INPUT&quot; &gt; &quot;$INTRAY_OUTPUT&quot;&apos;</source>
        <translation>命令不经过 shell 运行，因此 %1 不起作用；请加上引号，或写成 sh -c &apos;sort &quot;$INTRAY_INPUT&quot; &gt; &quot;$INTRAY_OUTPUT&quot;&apos; 这样的脚本</translation>
    </message>
    <message>
        <source>the command names no program</source>
        <translation>命令没有指定程序</translation>
    </message>
    <message>
        <source>a placeholder stands inside a script, where a file&apos;s name would become code; use &quot;$INTRAY_INPUT&quot;, &quot;$INTRAY_OUTPUT&quot; and &quot;$INTRAY_OUTDIR&quot; there</source>
        <translation>占位符位于脚本之中，文件名会被当作代码；请改用 &quot;$INTRAY_INPUT&quot;、&quot;$INTRAY_OUTPUT&quot; 和 &quot;$INTRAY_OUTDIR&quot;</translation>
    </message>
    <message>
        <source>a placeholder cannot be the program, or whoever drops a file could run it</source>
        <translation>占位符不能作为程序，否则任何放入文件的人都能运行它</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file as UTF-8</source>
        <translation>文本不是 UTF-8；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>settings may be %1 long at most</source>
        <translation>设置最长为 %1</translation>
    </message>
    <message>
        <source>%1 (in TOML, text and sizes go in straight quotes)</source>
        <translation>%1（在 TOML 中，文本和大小要放在直引号内）</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; the nearest is &quot;%2&quot;, which goes above the first [table]</source>
        <translation>未知的键 &quot;%1&quot;；最接近的是 &quot;%2&quot;，它应写在第一个 [table] 之前</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>未知的键 &quot;%1&quot;；最接近的是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a day; the days are Mon Tue Wed Thu Fri Sat Sun</source>
        <translation>&quot;%1&quot; 不是星期几；可用的有 Mon Tue Wed Thu Fri Sat Sun</translation>
    </message>
    <message>
        <source>%1 is not a time of day</source>
        <translation>%1 不是一天中的时间</translation>
    </message>
    <message>
        <source>%1-%2 ends as it begins; all day is 00:00-24:00</source>
        <translation>%1-%2 的起止时间相同；全天应写作 00:00-24:00</translation>
    </message>
    <message>
        <source>cannot read &quot;%1&quot;; write days, then times, such as &quot;Mon-Fri 18:00-07:00; Sat,Sun&quot;</source>
        <translation>无法解析 &quot;%1&quot;；请先写星期再写时间，例如 &quot;Mon-Fri 18:00-07:00; Sat,Sun&quot;</translation>
    </message>
    <message>
        <source>hours may be %1 bytes long at most</source>
        <translation>hours 最长为 %1 字节</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can match nothing: it is tried on a name alone, with no folder</source>
        <translation>&quot;%1&quot; 无法匹配任何内容：它只与不含文件夹的名称比较</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid pattern: %2</source>
        <translation>&quot;%1&quot; 不是有效的模式：%2</translation>
    </message>
    <message>
        <source>the list of patterns is too long</source>
        <translation>模式列表过长</translation>
    </message>
    <message>
        <source>a pattern may be %1 bytes long at most</source>
        <translation>模式最长为 %1 字节</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the unknown code %2; the codes are %F %E %Y %M %D %H %m %s %l %J %R, and %% for a percent sign</source>
        <translation>&quot;%1&quot; 含有未知代码 %2；可用的代码有 %F %E %Y %M %D %H %m %s %l %J %R，以及表示百分号的 %%</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must give one file name, with no slash; for a subfolder, use output_subfolder</source>
        <translation>&quot;%1&quot; 必须给出一个不含斜杠的文件名；子文件夹请使用 output_subfolder</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must stay in its folder: no slash at the start, and no part that is empty, . or ..</source>
        <translation>&quot;%1&quot; 必须留在其文件夹内：不能以斜杠开头，各部分也不能为空、. 或 ..</translation>
    </message>
    <message>
        <source>%1: must be a list of texts in quotes, not %2</source>
        <translation>%1：必须是带引号的文本列表，而不是 %2</translation>
    </message>
    <message>
        <source>%1: must be text in quotes, not %2</source>
        <translation>%1：必须是带引号的文本，而不是 %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must begin with / or ~/</source>
        <translation>%1：&quot;%2&quot; 必须以 / 或 ~/ 开头</translation>
    </message>
    <message>
        <source>path is not set: it names the directory that holds the five folders</source>
        <translation>未设置 path：它指定存放五个文件夹的目录</translation>
    </message>
    <message>
        <source>recipe and command are both set; keep one of them</source>
        <translation>recipe 和 command 同时设置了；请只保留一个</translation>
    </message>
    <message>
        <source>processor: a built-in one would leave the %1 unused; keep one of them</source>
        <translation>processor：使用内置处理器时 %1 不会生效；请只保留一个</translation>
    </message>
    <message>
        <source>processor: &quot;command&quot; needs a command or a recipe</source>
        <translation>processor：&quot;command&quot; 需要命令或配方</translation>
    </message>
    <message>
        <source>store.usage_limit: %1 is too small for logs of %2; the smallest that works is %3</source>
        <translation>store.usage_limit：%1 对于 %2 的日志来说太小；可用的最小值是 %3</translation>
    </message>
    <message>
        <source>%1, or else set store.log_size to %2 or less</source>
        <translation>%1，或者将 store.log_size 设为不超过 %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 出现了两次</translation>
    </message>
    <message>
        <source>there is no recipe called &quot;%1&quot;; the recipes are %2</source>
        <translation>没有名为 &quot;%1&quot; 的配方；现有配方为 %2</translation>
    </message>
    <message>
        <source>must be true or false, not &quot;%1&quot;</source>
        <translation>必须是 true 或 false，而不是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, not &quot;%3&quot;</source>
        <translation>必须是 %1 到 %2 之间的整数，而不是 &quot;%3&quot;</translation>
    </message>
    <message>
        <source>must be a size such as &quot;100 MiB&quot; or &quot;1.5 GiB&quot;, not &quot;%1&quot;</source>
        <translation>必须是 &quot;100 MiB&quot; 或 &quot;1.5 GiB&quot; 这样的大小，而不是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>must be a list such as [&quot;one&quot;, &quot;two&quot;], not %1</source>
        <translation>必须是 [&quot;one&quot;, &quot;two&quot;] 这样的列表，而不是 %1</translation>
    </message>
    <message>
        <source>must be from %1 to %2, not %3</source>
        <translation>必须在 %1 到 %2 之间，而不是 %3</translation>
    </message>
    <message>
        <source>cannot hold a NUL character</source>
        <translation>不能包含 NUL 字符</translation>
    </message>
    <message>
        <source>must be one of %1, not &quot;%2&quot;</source>
        <translation>必须是 %1 之一，而不是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the store in %1 takes no writes now</source>
        <translation>%1 中的存储库目前不接受写入</translation>
    </message>
    <message>
        <source>%1 holds other bytes than it should at byte %2</source>
        <translation>%1 在第 %2 字节处的内容不正确</translation>
    </message>
    <message>
        <source>its content is not kept in %1</source>
        <translation>其内容未保留在 %1 中</translation>
    </message>
    <message>
        <source>%1 is still being written</source>
        <translation>%1 仍在写入</translation>
    </message>
    <message>
        <source>content that must be kept fills store.usage_limit (%1) in %2</source>
        <translation>必须保留的内容已占满 %2 的 store.usage_limit（%1）</translation>
    </message>
    <message>
        <source>its stored content has not the recorded size</source>
        <translation>存储内容的大小与记录不符</translation>
    </message>
    <message>
        <source>it shrank while it was being read</source>
        <translation>它在读取过程中变小了</translation>
    </message>
    <message>
        <source>it could not be read when it was recorded</source>
        <translation>记录时未能读取它</translation>
    </message>
    <message>
        <source>there is no T%1: history ends at T%2</source>
        <translation>没有 T%1：历史止于 T%2</translation>
    </message>
    <message>
        <source>T%1 added no such file to %2</source>
        <translation>T%1 没有向 %2 添加该文件</translation>
    </message>
    <message>
        <source>there is no job %1</source>
        <translation>没有作业 %1</translation>
    </message>
    <message>
        <source>the index in %1 could not be opened</source>
        <translation>无法打开 %1 中的索引</translation>
    </message>
    <message>
        <source>the index in %1 failed: %2</source>
        <translation>%1 中的索引出错：%2</translation>
    </message>
    <message>
        <source>%1 is not a file</source>
        <translation>%1 不是文件</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Intray reads up to %3: update Intray</source>
        <translation>%1 的格式为 %2，而此 Intray 最高只能读取 %3：请更新 Intray</translation>
    </message>
    <message>
        <source>a record is too large for %1</source>
        <translation>记录对于 %1 来说过大</translation>
    </message>
    <message>
        <source>%1 is damaged at byte %2</source>
        <translation>%1 在第 %2 字节处损坏</translation>
    </message>
    <message>
        <source>%1 is in use by another Intray</source>
        <translation>%1 正被另一个 Intray 使用</translation>
    </message>
    <message>
        <source>%1 now holds another store</source>
        <translation>%1 中现在是另一个存储库</translation>
    </message>
    <message>
        <source>the journal in %1 has no commit %2</source>
        <translation>%1 中的日志没有提交 %2</translation>
    </message>
    <message>
        <source>commit %1 does not continue the journal in %2</source>
        <translation>提交 %1 无法接续 %2 中的日志</translation>
    </message>
    <message>
        <source>commit %1 could not be read again, and was not written to %2</source>
        <translation>提交 %1 无法再次读取，因此未写入 %2</translation>
    </message>
    <message>
        <source>only commits that were read from a journal can be appended</source>
        <translation>只能追加从日志中读出的提交</translation>
    </message>
    <message>
        <source>%1 already holds a store</source>
        <translation>%1 中已有存储库</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 已损坏</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Intray reads up to format %3: update Intray to open it</source>
        <translation>%1 的格式为 %2，而此 Intray 最高只能读取格式 %3：请更新 Intray 后再打开</translation>
    </message>
    <message>
        <source>%1 holds no Intray store or backup</source>
        <translation>%1 中没有 Intray 存储库或备份</translation>
    </message>
    <message>
        <source>%1 is missing, and with it all history: restore the folder, or start a new history</source>
        <translation>%1 缺失，全部历史随之丢失：请恢复文件夹，或开始新的历史</translation>
    </message>
    <message>
        <source>%1 is empty, and with it all history: restore the folder, or start a new history</source>
        <translation>%1 为空，全部历史随之丢失：请恢复文件夹，或开始新的历史</translation>
    </message>
    <message>
        <source>the logs in %1 keep changing</source>
        <translation>%1 中的日志一直在变化</translation>
    </message>
    <message>
        <source>%1 names no store</source>
        <translation>%1 没有指明存储库</translation>
    </message>
    <message>
        <source>the command failed while there was no room for more processes, and will be run again</source>
        <translation>命令在无法创建更多进程时失败，将重新运行</translation>
    </message>
    <message>
        <source>the command timed out after %1 s (timeout_s)</source>
        <translation>命令在 %1 秒后超时（timeout_s）</translation>
    </message>
    <message>
        <source>the command exited, but a process that it had started did not finish writing the result in time (timeout_s)</source>
        <translation>命令已退出，但它启动的进程未能及时写完结果（timeout_s）</translation>
    </message>
    <message>
        <source>the command was ended by signal %1</source>
        <translation>命令被信号 %1 终止</translation>
    </message>
    <message>
        <source>%1 (a script&apos;s first line must name an installed interpreter, and not end in CR LF)</source>
        <translation>%1（脚本的第一行必须指明已安装的解释器，且不能以 CR LF 结尾）</translation>
    </message>
    <message>
        <source>the command exited with status %1</source>
        <translation>命令以状态 %1 退出</translation>
    </message>
    <message>
        <source>the command exited with status 0 but left no result (see expect_output)</source>
        <translation>命令正常退出，但未产生结果（参见 expect_output）</translation>
    </message>
    <message>
        <source>%1 became shorter while it was read</source>
        <translation>%1 在读取过程中变短了</translation>
    </message>
    <message>
        <source>cannot compress: %1</source>
        <translation>无法压缩：%1</translation>
    </message>
    <message>
        <source>the program %1 is not installed, or is not in $PATH</source>
        <translation>程序 %1 未安装，或不在 $PATH 中</translation>
    </message>
    <message>
        <source>the command printed more than %1; have it write so large a result to {output}</source>
        <translation>命令的输出超过了 %1；这么大的结果请让它写入 {output}</translation>
    </message>
    <message>
        <source>the command left %1 as a link, not a file or folder</source>
        <translation>命令留下的 %1 是链接，而不是文件或文件夹</translation>
    </message>
    <message>
        <source>the command left %1 as a pipe, socket or device, not a file or folder</source>
        <translation>命令留下的 %1 是管道、套接字或设备，而不是文件或文件夹</translation>
    </message>
    <message>
        <source>the command removed or replaced the directory for its results</source>
        <translation>命令删除或替换了存放结果的目录</translation>
    </message>
    <message>
        <source>its source was removed from stage, and the store has no copy of it</source>
        <translation>源文件已从暂存中移除，存储库中也没有副本</translation>
    </message>
    <message>
        <source>the command changed its source, which is kept as it was dropped</source>
        <translation>命令修改了源文件；源文件仍按放入时的原样保留</translation>
    </message>
    <message>
        <source>the command changed its source; history has it as it was dropped</source>
        <translation>命令改动了源文件；历史中留有放入时的内容</translation>
    </message>
    <message>
        <source>the command ended while its result was still being written</source>
        <translation>命令结束时，其结果仍在写入</translation>
    </message>
    <message>
        <source>its result cannot be recorded: %1</source>
        <translation>无法记录其结果：%1</translation>
    </message>
    <message>
        <source>preserve does not take its source: %1</source>
        <translation>无法将源文件放入“保留”：%1</translation>
    </message>
    <message>
        <source>it failed, and failure does not take it: %1</source>
        <translation>处理失败，且无法放入“失败”：%1</translation>
    </message>
    <message>
        <source>%1 is being restored</source>
        <translation>%1 正在恢复</translation>
    </message>
    <message>
        <source>%1 changed while it was being read</source>
        <translation>%1 在读取过程中发生了变化</translation>
    </message>
    <message>
        <source>the disk of %1 is nearly full: the next file needs %2 free</source>
        <translation>%1 所在的磁盘快满了：下一个文件需要 %2 的可用空间</translation>
    </message>
    <message>
        <source>the files in hand fill their share of store.usage_limit (%1); more come in as those are done</source>
        <translation>处理中的文件已占满其在 store.usage_limit（%1）中的份额；它们完成后会继续接收</translation>
    </message>
    <message>
        <source>a part of its source was removed from stage, and the store has no copy of it</source>
        <translation>源文件的一部分已从暂存中移除，存储库中也没有副本</translation>
    </message>
    <message>
        <source>it failed while history was not being kept; its note in failure says why</source>
        <translation>它在未记录历史期间失败；原因见“失败”中的说明</translation>
    </message>
    <message>
        <source>history has a name that leads out of its folder</source>
        <translation>历史中有指向其文件夹之外的名称</translation>
    </message>
    <message>
        <source>the store needs to be opened again</source>
        <translation>存储库需要重新打开</translation>
    </message>
    <message>
        <source>%1; a folder must be writable for Intray&apos;s user: have its owner run chmod -R g+w on it, or drop with umask 002, in a group that both users share</source>
        <translation>%1；文件夹必须可由 Intray 的用户写入：请在两个用户共有的组中，由其所有者运行 chmod -R g+w，或以 umask 002 放入</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>已被取消</translation>
    </message>
    <message>
        <source>backup.mode is strict, and %1 does not have the work yet</source>
        <translation>backup.mode 为 strict，而 %1 尚未收到这些工作</translation>
    </message>
    <message>
        <source>%1 is open for writing</source>
        <translation>%1 正以写入方式打开</translation>
    </message>
    <message>
        <source>the tree %1 is away: %2</source>
        <translation>目录树 %1 不在：%2</translation>
    </message>
    <message>
        <source>the tree %1 belongs to another store (%2)</source>
        <translation>目录树 %1 属于另一个存储库（%2）</translation>
    </message>
    <message>
        <source>another Intray is working the tree %1</source>
        <translation>另一个 Intray 正在处理目录树 %1</translation>
    </message>
    <message>
        <source>input and stage in %1 must lie on one file system, since a file is claimed by renaming it</source>
        <translation>文件通过重命名来领取，因此 %1 中的 input 和 stage 必须位于同一文件系统</translation>
    </message>
    <message>
        <source>%1 is a link to a place that is away</source>
        <translation>%1 链接到的位置目前不在</translation>
    </message>
    <message>
        <source>nothing is mounted on %1; if that is meant, delete %2</source>
        <translation>%1 上没有挂载任何设备；如果确实如此，请删除 %2</translation>
    </message>
    <message>
        <source>%1 was replaced</source>
        <translation>%1 已被替换</translation>
    </message>
    <message>
        <source>the folder that takes the results is away: %1</source>
        <translation>接收结果的文件夹不在：%1</translation>
    </message>
    <message>
        <source>the store has no copy of it</source>
        <translation>存储库中没有它的副本</translation>
    </message>
    <message>
        <source>%1 is a link, and links are never followed</source>
        <translation>%1 是链接，而链接从不会被跟随</translation>
    </message>
    <message>
        <source>%1 is a pipe, socket or device, and those are never opened</source>
        <translation>%1 是管道、套接字或设备，它们从不会被打开</translation>
    </message>
    <message>
        <source>it is nested more than %1 folders deep</source>
        <translation>其文件夹嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>it holds more than %1 files and folders; with subfolders = &quot;mirror&quot; each file would be a job</source>
        <translation>其中的文件和文件夹超过 %1 个；设置 subfolders = &quot;mirror&quot; 后，每个文件将成为一个作业</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the backup in %1 is full: it needs up to %2 more, and %3 is free</source>
        <translation>%1 中的备份已满：最多还需要 %2，而可用空间为 %3</translation>
    </message>
    <message>
        <source>%1 holds several backups; name one of them: %2</source>
        <translation>%1 中有多个备份；请指定其中一个：%2</translation>
    </message>
    <message>
        <source>the backup is damaged: %1</source>
        <translation>备份已损坏：%1</translation>
    </message>
    <message>
        <source>the backup lacks 1 file that cannot be read: %1</source>
        <translation>备份缺少 1 个无法读取的文件：%1</translation>
    </message>
    <message>
        <source>the backup lacks %1 files that cannot be read: %2</source>
        <translation>备份缺少 %1 个无法读取的文件：%2</translation>
    </message>
    <message>
        <source>it is not a directory</source>
        <translation>它不是目录</translation>
    </message>
    <message>
        <source>%1 cannot take a backup: %2</source>
        <translation>无法备份到 %1：%2</translation>
    </message>
    <message>
        <source>the backup in %1 is away: is its disk connected?</source>
        <translation>%1 中的备份不在：磁盘连接了吗？</translation>
    </message>
    <message>
        <source>%1 holds a backup of this folder with history that the store does not have</source>
        <translation>%1 中有此文件夹的备份，其中含有存储库所没有的历史</translation>
    </message>
    <message>
        <source>%1 holds other files</source>
        <translation>%1 中有其他文件</translation>
    </message>
    <message>
        <source>%1 holds another folder&apos;s backup or store</source>
        <translation>%1 中有另一个文件夹的备份或存储库</translation>
    </message>
    <message>
        <source>%1, and is left as it is; a new backup can go to %2</source>
        <translation>%1，它将保持原样；新备份可以放到 %2</translation>
    </message>
    <message>
        <source>the index in %1 failed; restore again, and it is rebuilt</source>
        <translation>%1 中的索引出错；再次恢复即可重建</translation>
    </message>
    <message>
        <source>%1 and the backup in %2 must lie apart</source>
        <translation>%1 与 %2 中的备份必须彼此分开</translation>
    </message>
    <message>
        <source>%1 is now the tree of another history</source>
        <translation>%1 现在是另一段历史的目录树</translation>
    </message>
    <message>
        <source>the originals in %1 and the tree %2 must lie apart</source>
        <translation>%1 中的原件与目录树 %2 必须彼此分开</translation>
    </message>
    <message>
        <source>%1 has none of input, stage, output, failure and preserve</source>
        <translation>%1 中没有 input、stage、output、failure 和 preserve 中的任何一个</translation>
    </message>
    <message>
        <source>the restore needs %1 in %2, and %3 is free; nothing was written</source>
        <translation>恢复需要 %2 中有 %1 的空间，而可用空间为 %3；未写入任何内容</translation>
    </message>
    <message>
        <source>there is no room left</source>
        <translation>已没有空间</translation>
    </message>
    <message>
        <source>the tree %1 is away: it has no %2 file</source>
        <translation>目录树 %1 不在：其中没有 %2 文件</translation>
    </message>
    <message>
        <source>%1 is no longer as it was</source>
        <translation>%1 已不是原来的样子</translation>
    </message>
    <message>
        <source>its path leads out of its folder</source>
        <translation>其路径指向所在文件夹之外</translation>
    </message>
    <message>
        <source>%1 has no backup: set backup.to, or name a place</source>
        <translation>%1 没有备份：请设置 backup.to，或指定一个位置</translation>
    </message>
    <message>
        <source>%1 is the tree of another history; choose another place</source>
        <translation>%1 是另一段历史的目录树；请选择其他位置</translation>
    </message>
    <message>
        <source>the folder lay in %1, which now holds other files; name the place to restore it to</source>
        <translation>文件夹原先位于 %1，但那里现在有其他文件；请指定恢复位置</translation>
    </message>
    <message>
        <source>the settings in %1 cannot be read, so name the place to restore to</source>
        <translation>无法读取 %1 中的设置，请指定恢复位置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an absolute path</source>
        <translation>&quot;%1&quot; 不是绝对路径</translation>
    </message>
    <message>
        <source>%1 is %2; choose a place apart from it</source>
        <translation>%1 就是%2；请选择与其分开的位置</translation>
    </message>
    <message>
        <source>%1 lies inside %2; choose a place apart from it</source>
        <translation>%1 位于%2之内；请选择与其分开的位置</translation>
    </message>
    <message>
        <source>%1 holds %2; choose a place apart from it</source>
        <translation>%1 包含%2；请选择与其分开的位置</translation>
    </message>
    <message>
        <source>the backup in %1 holds another history than %2 has now; restore it as a copy, or as a new folder under another name</source>
        <translation>%1 中的备份与 %2 现在的历史不同；请恢复为副本，或以其他名称恢复为新文件夹</translation>
    </message>
    <message>
        <source>%1 is a tree, a store or a backup; a copy needs a place apart from it</source>
        <translation>%1 是目录树、存储库或备份；副本需要与其分开的位置</translation>
    </message>
    <message>
        <source>the backup in %1 is of another tree than %2</source>
        <translation>%1 中的备份不属于目录树 %2</translation>
    </message>
    <message>
        <source>lies past the end of the file</source>
        <translation>超出了文件末尾</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>无法读取（%1）</translation>
    </message>
    <message>
        <source>the file has shrunk</source>
        <translation>文件变小了</translation>
    </message>
    <message>
        <source>claims more than the limit of %1 MiB</source>
        <translation>声称的大小超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>fails its checksum</source>
        <translation>校验和不符</translation>
    </message>
    <message>
        <source>has the unknown compression %1</source>
        <translation>使用了未知的压缩方式 %1</translation>
    </message>
    <message>
        <source>holds more keys than the limit of %1 MiB</source>
        <translation>所含的键超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>is malformed</source>
        <translation>格式有误</translation>
    </message>
    <message>
        <source>is not sound %1 data</source>
        <translation>不是完好的 %1 数据</translation>
    </message>
    <message>
        <source>%1 changes too fast to be read</source>
        <translation>%1 变化太快，无法读取</translation>
    </message>
    <message>
        <source>%1 is a RocksDB or Pebble database, not LevelDB</source>
        <translation>%1 是 RocksDB 或 Pebble 数据库，而不是 LevelDB</translation>
    </message>
    <message>
        <source>CURRENT is missing</source>
        <translation>CURRENT 缺失</translation>
    </message>
    <message>
        <source>CURRENT does not name a MANIFEST</source>
        <translation>CURRENT 没有指明 MANIFEST</translation>
    </message>
    <message>
        <source>%1 has been removed</source>
        <translation>%1 已被移除</translation>
    </message>
    <message>
        <source>%1 is not a LevelDB database: it holds no MANIFEST, log or table</source>
        <translation>%1 不是 LevelDB 数据库：其中没有 MANIFEST、日志或表</translation>
    </message>
    <message>
        <source>%1 is a %2 database, not LevelDB</source>
        <translation>%1 是 %2 数据库，而不是 LevelDB</translation>
    </message>
    <message>
        <source>cannot make a temporary directory: %1</source>
        <translation>无法创建临时目录：%1</translation>
    </message>
    <message>
        <source>a table is missing</source>
        <translation>缺少一个表</translation>
    </message>
    <message>
        <source>%1 changed while it was read; try again, or read a copy</source>
        <translation>%1 在读取过程中发生了变化；请重试，或读取其副本</translation>
    </message>
    <message>
        <source>is not that of a LevelDB table; the file may be cut short</source>
        <translation>不属于 LevelDB 表；文件可能被截断了</translation>
    </message>
    <message>
        <source>names a block that the file cannot hold</source>
        <translation>指向了文件容纳不下的块</translation>
    </message>
    <message>
        <source>%1: data block %2 at offset %3 %4</source>
        <translation>%1：偏移 %3 处的数据块 %2 %4</translation>
    </message>
    <message>
        <source>%1: the %2 at offset %3 %4</source>
        <translation>%1：偏移 %3 处的 %2 %4</translation>
    </message>
    <message>
        <source>%1 is only read</source>
        <translation>%1 仅供读取</translation>
    </message>
    <message>
        <source>%1 has been flushed</source>
        <translation>%1 已刷写</translation>
    </message>
    <message>
        <source>that request is not one for an engine</source>
        <translation>该请求不是发给引擎的</translation>
    </message>
    <message>
        <source>%1 is %2: %3</source>
        <translation>%1 处于 %2 状态：%3</translation>
    </message>
    <message>
        <source>%1 could not stop, and will recover at the next start: %2</source>
        <translation>%1 无法停止，将在下次启动时恢复：%2</translation>
    </message>
    <message>
        <source>another process is using the store of %1</source>
        <translation>另一个进程正在使用 %1 的存储库</translation>
    </message>
    <message>
        <source>the store in %1 holds the history of another tree than %2</source>
        <translation>%1 中的存储库保存的不是 %2 的历史</translation>
    </message>
    <message>
        <source>cannot move the store to %1: it is not empty</source>
        <translation>无法将存储库移到 %1：它不是空的</translation>
    </message>
    <message>
        <source>the store of %1 is not in %2, but there is one in %3: move it there, or remove it if it is an old copy</source>
        <translation>%1 的存储库不在 %2，但 %3 中有一个：请把它移过去；如果是旧副本，请将其删除</translation>
    </message>
    <message>
        <source>the store is still in %1: %2</source>
        <translation>存储库仍在 %1：%2</translation>
    </message>
    <message>
        <source>the store of %1 is gone from %2: restore it, or start a new history</source>
        <translation>%1 的存储库已从 %2 消失：请恢复它，或开始新的历史</translation>
    </message>
    <message>
        <source>both the tree %1 and its store %2 are away</source>
        <translation>目录树 %1 及其存储库 %2 都不在</translation>
    </message>
    <message>
        <source>%1 still has its history, in %2</source>
        <translation>%1 的历史仍在 %2 中</translation>
    </message>
    <message>
        <source>another engine is already running %1</source>
        <translation>另一个引擎已在运行 %1</translation>
    </message>
    <message>
        <source>%1 has yet to stop</source>
        <translation>%1 尚未停止</translation>
    </message>
    <message>
        <source>the service did not take %1 over</source>
        <translation>服务没有接管 %1</translation>
    </message>
    <message>
        <source>the engine of %1 stopped before it had finished</source>
        <translation>%1 的引擎在完成之前停止了</translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation>连接已关闭</translation>
    </message>
    <message>
        <source>a message is larger than the limit of %1</source>
        <translation>消息超过了 %1 的上限</translation>
    </message>
    <message>
        <source>a request is limited to %1</source>
        <translation>请求最大为 %1</translation>
    </message>
    <message>
        <source>the engine at %1 belongs to another user</source>
        <translation>%1 处的引擎属于另一个用户</translation>
    </message>
    <message>
        <source>the running engine is Intray %1 and this is %2: restart the engine</source>
        <translation>正在运行的引擎是 Intray %1，而本程序是 %2：请重启引擎</translation>
    </message>
    <message>
        <source>the reply is too large to send</source>
        <translation>回复过大，无法发送</translation>
    </message>
    <message>
        <source>%1 %2 failed: %3</source>
        <translation>%1 %2 失败：%3</translation>
    </message>
    <message>
        <source>the service needs intray-cli, which is not at %1</source>
        <translation>服务需要 intray-cli，但它不在 %1</translation>
    </message>
    <message>
        <source>cannot copy %1 into itself</source>
        <translation>无法将 %1 复制到其自身之内</translation>
    </message>
    <message>
        <source>%1 is already in input</source>
        <translation>%1 已在“输入”中</translation>
    </message>
    <message>
        <source>%1 has a name that Intray keeps for itself</source>
        <translation>%1 的名称是 Intray 自用的</translation>
    </message>
    <message>
        <source>the tree %1 is away, so nothing was copied</source>
        <translation>目录树 %1 不在，因此未复制任何内容</translation>
    </message>
    <message>
        <source>a step needs a running engine, and %1 has none: start one with `intray-cli run %2 --paused`</source>
        <translation>单步需要正在运行的引擎，而 %1 没有：请用 `intray-cli run %2 --paused` 启动</translation>
    </message>
    <message>
        <source>an edit was refused, and the earlier settings stay: %1</source>
        <translation>修改被拒绝，仍沿用先前的设置：%1</translation>
    </message>
    <message>
        <source>an overview must end after it begins</source>
        <translation>概览的结束必须晚于开始</translation>
    </message>
    <message>
        <source>%1 holds no Intray store</source>
        <translation>%1 中没有 Intray 存储库</translation>
    </message>
    <message>
        <source>%1, and %2 has no backup set; name one to restore from</source>
        <translation>%1，且 %2 未设置备份；请指定用于恢复的备份</translation>
    </message>
    <message>
        <source>there is no watched folder called &quot;%1&quot;; to make one from a backup, name the backup too</source>
        <translation>没有名为 &quot;%1&quot; 的监视文件夹；要从备份创建，请同时指定备份</translation>
    </message>
    <message>
        <source>there is no request called %1</source>
        <translation>没有名为 %1 的请求</translation>
    </message>
    <message>
        <source>%1 lies outside its folder</source>
        <translation>%1 位于其文件夹之外</translation>
    </message>
    <message>
        <source>at most %1 ticks can be read at once</source>
        <translation>一次最多读取 %1 个节拍</translation>
    </message>
    <message>
        <source>%1 holds Intray&apos;s own files, and cannot be a sample</source>
        <translation>%1 包含 Intray 自己的文件，不能用作样本</translation>
    </message>
    <message>
        <source>the converter crashed on it, so it is probably damaged or too large; open it and save a new copy</source>
        <translation>转换器处理时崩溃，文件可能已损坏或过大；请打开并另存一份</translation>
    </message>
    <message>
        <source>the program %1 could not be started: %2</source>
        <translation>无法启动程序 %1：%2</translation>
    </message>
    <message>
        <source>it needs more memory than a recipe may use; split or shrink it</source>
        <translation>所需内存超过配方的上限；请拆分或缩小</translation>
    </message>
    <message>
        <source>it could not be converted: %1</source>
        <translation>无法转换：%1</translation>
    </message>
    <message>
        <source>it is an HDR picture whose colours would come out wrong; export it as an ordinary JPEG first</source>
        <translation>这是 HDR 图片，转换后颜色会失真；请先导出为普通 JPEG</translation>
    </message>
    <message>
        <source>it is a series of pictures, of which only one could be kept; export them one by one</source>
        <translation>这是一组图片，只能保留其中一张；请逐张导出</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short; copy it again from its source</source>
        <translation>图片已损坏或不完整；请从来源重新复制</translation>
    </message>
    <message>
        <source>the picture is damaged, or stored in a rare way that cannot be read; open it and save a new copy</source>
        <translation>图片已损坏，或采用了无法读取的少见格式；请打开并另存一份</translation>
    </message>
    <message>
        <source>the picture has more than %1 megapixels; cut it into parts</source>
        <translation>图片超过 %1 百万像素；请裁成几部分</translation>
    </message>
    <message>
        <source>it has more than %1 frames or pages, or %2 megapixels in all; split it</source>
        <translation>帧数或页数超过 %1，或总计超过 %2 百万像素；请拆分</translation>
    </message>
    <message>
        <source>it has %1 pages, and the chosen format holds only one; leave it as TIFF</source>
        <translation>共有 %1 页，而所选格式只能容纳一页；请保持 TIFF 格式</translation>
    </message>
    <message>
        <source>it is an animation, which the chosen format cannot hold; choose WebP or PNG, or keep its format</source>
        <translation>这是动画，所选格式无法保存；请选择 WebP 或 PNG，或保持原格式</translation>
    </message>
    <message>
        <source>the chosen format holds at most %1 pixels a side; set a smaller size</source>
        <translation>所选格式每边最多 %1 像素；请设置更小的尺寸</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG, GIF, WebP, TIFF, BMP, HEIC or AVIF picture; save it as one of these</source>
        <translation>这不是 JPEG、PNG、GIF、WebP、TIFF、BMP、HEIC 或 AVIF 图片；请另存为其中一种格式</translation>
    </message>
    <message>
        <source>it is not a text file; save it as Markdown in UTF-8</source>
        <translation>这不是文本文件；请另存为 UTF-8 编码的 Markdown</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>pandoc could not convert it, probably for lack of memory; split it</source>
        <translation>pandoc 无法转换，可能是内存不足；请拆分</translation>
    </message>
    <message>
        <source>it is damaged or cut short; scan or copy it again</source>
        <translation>文件已损坏或不完整；请重新扫描或复制</translation>
    </message>
    <message>
        <source>page %1 is damaged; scan or copy it again</source>
        <translation>第 %1 页已损坏；请重新扫描或复制</translation>
    </message>
    <message>
        <source>it is an animation; save the frame that you want as a picture</source>
        <translation>这是动画；请将所需的帧另存为图片</translation>
    </message>
    <message>
        <source>it has a picture of more than %1 megapixels; scan it at a lower resolution</source>
        <translation>含有超过 %1 百万像素的图片；请降低分辨率扫描</translation>
    </message>
    <message>
        <source>it has more than %1 pages; split it</source>
        <translation>超过 %1 页；请拆分</translation>
    </message>
    <message>
        <source>it is locked with a password; save a copy without one</source>
        <translation>文件受密码保护；请另存一份不带密码的副本</translation>
    </message>
    <message>
        <source>it is signed, and adding text would break its signature; use a copy that is not signed</source>
        <translation>文件带有数字签名，添加文字会使签名失效；请使用未签名的副本</translation>
    </message>
    <message>
        <source>no word in it could be read; check the recipe&apos;s languages, or scan it again more sharply</source>
        <translation>未能识别出任何文字；请检查配方的语言，或更清晰地重新扫描</translation>
    </message>
    <message>
        <source>page %1 could not be drawn, so it is probably damaged; scan or copy it again</source>
        <translation>无法绘制第 %1 页，可能已损坏；请重新扫描或复制</translation>
    </message>
    <message>
        <source>it is not a PDF or a picture that can be read; save it as PDF, PNG, JPEG or TIFF</source>
        <translation>这不是可读取的 PDF 或图片；请另存为 PDF、PNG、JPEG 或 TIFF</translation>
    </message>
    <message>
        <source>the language %1 could not be loaded; install %2</source>
        <translation>无法加载语言 %1；请安装 %2</translation>
    </message>
    <message>
        <source>this kind of TIFF cannot be read; save it as PNG or PDF</source>
        <translation>无法读取这种 TIFF；请另存为 PNG 或 PDF</translation>
    </message>
    <message>
        <source>it has more rows, columns or sheets than LibreOffice can hold; split it</source>
        <translation>行数、列数或工作表数超过 LibreOffice 的上限；请拆分</translation>
    </message>
    <message>
        <source>LibreOffice could not make a PDF of it; check that it has pages to print and the disk has room</source>
        <translation>LibreOffice 无法生成 PDF；请确认有可打印的页面，且磁盘空间充足</translation>
    </message>
    <message>
        <source>it is damaged, or is not an office document; open it and save a new copy</source>
        <translation>文件已损坏，或不是 Office 文档；请打开并另存一份</translation>
    </message>
    <message>
        <source>it is a web archive, which LibreOffice cannot read; open it in Word or Excel and save it anew</source>
        <translation>这是 LibreOffice 无法读取的网页存档；请用 Word 或 Excel 打开并重新保存</translation>
    </message>
    <message>
        <source>it is cut short; copy or download it again</source>
        <translation>文件不完整；请重新复制或下载</translation>
    </message>
    <message>
        <source>it would print as %1 pages, and the limit is %2; split it, or set a smaller print area</source>
        <translation>打印将有 %1 页，而上限为 %2 页；请拆分或缩小打印区域</translation>
    </message>
    <message>
        <source>the part of LibreOffice that reads it is missing; install the package %1</source>
        <translation>缺少读取此文件所需的 LibreOffice 组件；请安装软件包 %1</translation>
    </message>
    <message>
        <source>its text is in an encoding other than UTF-8; save it as UTF-8</source>
        <translation>文本编码不是 UTF-8；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB; split it</source>
        <translation>大于 %1 MiB；请拆分</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown; set the option encoding to one such as CP932, GBK or CP850</source>
        <translation>未知的编码 %1；请将选项 encoding 设为 CP932、GBK 或 CP850 等</translation>
    </message>
    <message>
        <source>it is not an archive of a kind that can be unpacked; use zip, 7z, rar or tar</source>
        <translation>这不是可解压的压缩包；请使用 zip、7z、rar 或 tar</translation>
    </message>
    <message>
        <source>the archive is cut short; copy or download it again</source>
        <translation>压缩包不完整；请重新复制或下载</translation>
    </message>
    <message>
        <source>the archive is damaged; get a new copy of it</source>
        <translation>压缩包已损坏；请重新获取</translation>
    </message>
    <message>
        <source>the archive is damaged, or packed in a way that cannot be read here; try to unpack it by hand</source>
        <translation>压缩包已损坏，或压缩方式在此无法读取；请尝试手动解压</translation>
    </message>
    <message>
        <source>the archive is locked with a password; unpack it by hand</source>
        <translation>压缩包受密码保护；请手动解压</translation>
    </message>
    <message>
        <source>it is one part of a split archive; unpack the parts together by hand</source>
        <translation>这是分卷压缩包的一部分；请将各分卷放在一起手动解压</translation>
    </message>
    <message>
        <source>the archive holds no files; check that it is the right one</source>
        <translation>压缩包中没有文件；请确认是否选对</translation>
    </message>
    <message>
        <source>the archive is packed by a method that cannot be read here; unpack it by hand, or ask for an ordinary zip</source>
        <translation>压缩方式在此无法读取；请手动解压，或索取普通的 zip</translation>
    </message>
    <message>
        <source>it is a UDF disc image, which cannot be read here; open it as a disc and copy its files</source>
        <translation>这是在此无法读取的 UDF 光盘镜像；请作为光盘打开并复制其中的文件</translation>
    </message>
    <message>
        <source>the encoding of the names in the archive is unclear; set the option encoding to CP932 for Japanese, GBK for Chinese or CP850 for Western European names</source>
        <translation>无法确定压缩包内名称的编码；请设置选项 encoding：日文用 CP932，中文用 GBK，西欧语言用 CP850</translation>
    </message>
    <message>
        <source>the disk has no room for its contents; free some space</source>
        <translation>磁盘空间不足以容纳其内容；请释放空间</translation>
    </message>
    <message>
        <source>the archive holds more than %1 files and folders; split it</source>
        <translation>压缩包内的文件和文件夹超过 %1 个；请拆分</translation>
    </message>
    <message>
        <source>the archive unpacks to more than %1 bytes; raise the option max_size if you trust it</source>
        <translation>解压后超过 %1 字节；如果信任它，请调高选项 max_size</translation>
    </message>
    <message>
        <source>the archive&apos;s folders are nested too deeply; unpack it by hand</source>
        <translation>压缩包内的文件夹层级过深；请手动解压</translation>
    </message>
    <message>
        <source>the video is cut short; copy or download it again</source>
        <translation>视频不完整；请重新复制或下载</translation>
    </message>
    <message>
        <source>the video is damaged; get a new copy of it</source>
        <translation>视频已损坏；请重新获取</translation>
    </message>
    <message>
        <source>its picture is copy-protected, damaged or in a format that cannot be read; export it again as H.264</source>
        <translation>画面受版权保护、已损坏或格式无法读取；请重新导出为 H.264</translation>
    </message>
    <message>
        <source>its colours are in a form of Dolby Vision that cannot be read; export it again as HDR10 or SDR</source>
        <translation>色彩采用了无法读取的 Dolby Vision 格式；请重新导出为 HDR10 或 SDR</translation>
    </message>
    <message>
        <source>its picture is larger than 8K; set the option max_height</source>
        <translation>画面大于 8K；请设置选项 max_height</translation>
    </message>
    <message>
        <source>one of its sound tracks is in a format that cannot be read; export it again with AAC sound</source>
        <translation>有一条音轨的格式无法读取；请以 AAC 音频重新导出</translation>
    </message>
    <message>
        <source>one of its subtitle tracks is of a kind that an MP4 cannot hold; remove that track</source>
        <translation>有一条字幕轨无法存入 MP4；请删除该轨道</translation>
    </message>
    <message>
        <source>it has no picture, only sound or text; use this recipe for videos</source>
        <translation>没有画面，只有声音或文字；此配方仅用于视频</translation>
    </message>
    <message>
        <source>it only refers to other files; export it as a self-contained video</source>
        <translation>它只是引用了其他文件；请导出为独立的视频</translation>
    </message>
    <message>
        <source>it is not a video of a kind that can be read; use MP4, MOV, MKV, WebM or AVI</source>
        <translation>这不是可读取的视频；请使用 MP4、MOV、MKV、WebM 或 AVI</translation>
    </message>
    <message>
        <source>one of its tracks begins long after the others; save it as MKV first</source>
        <translation>有一条轨道的开始时间远晚于其他轨道；请先另存为 MKV</translation>
    </message>
    <message>
        <source>the disk has no room for the new video; free some space</source>
        <translation>磁盘空间不足以保存新视频；请释放空间</translation>
    </message>
    <message>
        <source>one of its tracks could not be converted; export it again with H.264 and AAC</source>
        <translation>有一条轨道无法转换；请以 H.264 和 AAC 重新导出</translation>
    </message>
    <message>
        <source>the recipe %1 has no option &quot;%2&quot;; its options are %3</source>
        <translation>配方 %1 没有选项 &quot;%2&quot;；其选项为 %3</translation>
    </message>
    <message>
        <source>%1: the recipe %2 has no options</source>
        <translation>%1：配方 %2 没有选项</translation>
    </message>
    <message>
        <source>%1: options belong to a recipe, and none is set</source>
        <translation>%1：选项属于配方，但尚未设置配方</translation>
    </message>
    <message>
        <source>%1 needs a type and a default</source>
        <translation>%1 需要 type 和 default</translation>
    </message>
    <message>
        <source>%1: an option&apos;s name is small letters, digits and _</source>
        <translation>%1：选项名只能由小写字母、数字和 _ 组成</translation>
    </message>
    <message>
        <source>a recipe has no key &quot;%1&quot;; the keys here are %2</source>
        <translation>配方没有键 &quot;%1&quot;；此处可用的键为 %2</translation>
    </message>
    <message>
        <source>there is no language &quot;%1&quot;; use Tesseract&apos;s codes, such as eng, jpn or chi_sim</source>
        <translation>没有语言 &quot;%1&quot;；请使用 Tesseract 的代码，如 eng、jpn 或 chi_sim</translation>
    </message>
    <message>
        <source>choose at least one language</source>
        <translation>请至少选择一种语言</translation>
    </message>
    <message>
        <source>resident: only a command can be resident</source>
        <translation>resident：只有命令可以常驻</translation>
    </message>
    <message>
        <source>a resident command reads each job&apos;s paths from standard input, so it takes no placeholder such as {input}</source>
        <translation>常驻命令从标准输入读取每个作业的路径，因此不能使用 {input} 等占位符</translation>
    </message>
    <message>
        <source>the recipe %1 needs the program %2; on Debian, run: %3</source>
        <translation>配方 %1 需要程序 %2；在 Debian 上请运行：%3</translation>
    </message>
    <message>
        <source>the recipe %1 needs the library %2; on Debian, run: %3</source>
        <translation>配方 %1 需要库 %2；在 Debian 上请运行：%3</translation>
    </message>
    <message>
        <source>the recipe %1 needs the language %2; on Debian, run: %3</source>
        <translation>配方 %1 需要语言 %2；在 Debian 上请运行：%3</translation>
    </message>
    <message>
        <source>the resident command ended without answering for this file</source>
        <translation>常驻命令未对此文件作出应答便已结束</translation>
    </message>
    <message>
        <source>the resident command answered ok but left no result (see expect_output)</source>
        <translation>常驻命令应答了 ok，但没有留下结果（见 expect_output）</translation>
    </message>
    <message>
        <source>the resident command refused it, and gave no reason</source>
        <translation>常驻命令拒绝了它，但未说明原因</translation>
    </message>
</context>
<context>
    <name>FateList</name>
    <message>
        <source>Not restorable</source>
        <translation>无法恢复</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>改名恢复</translation>
    </message>
    <message>
        <source>Queued again</source>
        <translation>重新排队</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>放回原处</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>As it was then; it is not processed again</source>
        <translation>与当时相同，不会再次处理</translation>
    </message>
    <message>
        <source>It was lost</source>
        <translation>此前已丢失</translation>
    </message>
    <message>
        <source>It was waiting, and will be processed</source>
        <translation>当时正在等待，将会处理</translation>
    </message>
    <message>
        <source>Its job was unfinished, so it goes back to Input</source>
        <translation>作业未完成，因此退回输入</translation>
    </message>
    <message>
        <source>Its result was ready, so the job does not run again</source>
        <translation>结果已生成，作业不会再次运行</translation>
    </message>
    <message>
        <source>Another file has its name, so it becomes %1</source>
        <translation>已有同名文件，因此改名为 %1</translation>
    </message>
    <message>
        <source>It is there already</source>
        <translation>已经存在</translation>
    </message>
    <message>
        <source>It is there, and has changed since</source>
        <translation>已经存在，且此后有改动</translation>
    </message>
    <message>
        <source>Its job has ended since</source>
        <translation>其作业此后已结束</translation>
    </message>
    <message>
        <source>Its job is still on its way</source>
        <translation>其作业仍在进行</translation>
    </message>
    <message>
        <source>Someone has collected it since</source>
        <translation>此后已被取走</translation>
    </message>
    <message>
        <source>It went on to the next watched folder</source>
        <translation>已转发到下一个监视文件夹</translation>
    </message>
    <message>
        <source>Its job was retried since</source>
        <translation>其作业此后已重试</translation>
    </message>
    <message>
        <source>It is a pipe, a socket or a device</source>
        <translation>它是管道、套接字或设备</translation>
    </message>
    <message>
        <source>Its content is not kept</source>
        <translation>其内容未留存</translation>
    </message>
    <message>
        <source>Its content is damaged</source>
        <translation>其内容已损坏</translation>
    </message>
    <message>
        <source>Its path would lead out of the folder</source>
        <translation>其路径会指向文件夹之外</translation>
    </message>
    <message>
        <source>Yours to decide</source>
        <translation>需要确认</translation>
    </message>
    <message>
        <source>Resubmitted</source>
        <translation>重新提交</translation>
    </message>
    <message>
        <source>Another original would have a result of the same name</source>
        <translation>另一个原件的结果会与之同名</translation>
    </message>
    <message>
        <source>None of the five folders has a trace of it</source>
        <translation>五个文件夹中都没有它的踪迹</translation>
    </message>
    <message>
        <source>Back again</source>
        <translation>再次出现</translation>
    </message>
    <message>
        <source>Someone may have collected it already</source>
        <translation>可能已被取走过</translation>
    </message>
    <message>
        <source>Its folder cannot come back whole, so it goes to Failure</source>
        <translation>所在文件夹无法完整恢复，因此放入“失败”</translation>
    </message>
    <message>
        <source>It will be processed, and may have been once already</source>
        <translation>将被处理，且可能已处理过一次</translation>
    </message>
    <message>
        <source>It needs the backup, which cannot be read now</source>
        <translation>需要备份，但目前无法读取备份</translation>
    </message>
</context>
<context>
    <name>FirstBackup</name>
    <message>
        <source>Backed up and verified</source>
        <translation>已备份并通过校验</translation>
    </message>
    <message>
        <source>Backed up, with problems</source>
        <translation>已备份，但存在问题</translation>
    </message>
    <message>
        <source>From now on, Back up takes one click.</source>
        <translation>今后只需单击一次即可备份。</translation>
    </message>
    <message>
        <source>The check found damage</source>
        <translation>校验发现损坏</translation>
    </message>
    <message>
        <source>These files could not be read</source>
        <translation>无法读取以下文件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new file(s) copied, %1</source>
        <translation>
            <numerusform>已复制 %Ln 个新文件，共 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Every byte was read back, and is sound</source>
        <translation>已回读每个字节，全部完好</translation>
    </message>
    <message>
        <source>It holds the history up to %1 (%2).</source>
        <translation>其中包含截至 %1（%2）的历史。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the past were no longer kept</source>
        <translation>
            <numerusform>有 %Ln 个过去的文件已不再留存</numerusform>
        </translation>
    </message>
    <message>
        <source>The destination was full, so its oldest content was dropped</source>
        <translation>备份位置已满，已丢弃其中最旧的内容</translation>
    </message>
    <message>
        <source>It lies on the same disk as the folder</source>
        <translation>它与文件夹位于同一磁盘</translation>
    </message>
    <message>
        <source>That guards against mistakes, but not against losing the disk.</source>
        <translation>这能防范误操作，但无法防范磁盘损坏。</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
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
        <translation>%1 小时 %2 分</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 jobs/s</source>
        <translation>%1 个作业/秒</translation>
    </message>
    <message>
        <source>%1 jobs/min</source>
        <translation>%1 个作业/分</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation>%1 秒前</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>%1 分钟前</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>%1 小时前</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n 天前</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 微秒</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>GridPainter</name>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
</context>
<context>
    <name>Intake</name>
    <message>
        <source>%1 is not a file on this computer</source>
        <translation>%1 不是本机上的文件</translation>
    </message>
</context>
<context>
    <name>LanguageNames</name>
    <message>
        <source>simplified</source>
        <translation>简体</translation>
    </message>
    <message>
        <source>traditional</source>
        <translation>繁体</translation>
    </message>
    <message>
        <source>vertical</source>
        <translation>竖排</translation>
    </message>
    <message>
        <source>old</source>
        <translation>古体</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>拉丁字母</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔字母</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>荷兰语</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>French</source>
        <translation>法语</translation>
    </message>
    <message>
        <source>German</source>
        <translation>德语</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>印地语</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>印度尼西亚语</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>意大利语</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>葡萄牙语</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>俄语</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>西班牙语</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰语</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南语</translation>
    </message>
</context>
<context>
    <name>LevelsPainter</name>
    <message>
        <source>Levels</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Size against capacity</source>
        <translation>大小与容量之比</translation>
    </message>
    <message>
        <source>No tables yet: the first comes when the memtable is flushed</source>
        <translation>还没有表：memtable 刷写后会产生第一个</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln 个表</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 of %2 tables</source>
        <translation>%1 / %2 个表</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Compacting %1</source>
        <translation>正在压实 %1</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>This folder has a warning</source>
        <translation>此文件夹有警告</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>另有 %Ln 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Change the place</source>
        <translation>更改位置</translation>
    </message>
    <message>
        <source>No engine is working this folder: Intray takes it over as soon as it can</source>
        <translation>没有引擎在处理此文件夹：Intray 会尽快接管</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>A disk is nearly full: new files wait until there is room</source>
        <translation>磁盘将满：新文件会等到有空间再处理</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Store settings</source>
        <translation>存储库设置</translation>
    </message>
    <message>
        <source>The store is at its limit: new files wait until there is room</source>
        <translation>存储库已达上限：新文件会等到有空间再处理</translation>
    </message>
    <message>
        <source>Raise the limit</source>
        <translation>提高上限</translation>
    </message>
    <message>
        <source>Work waits until the strict backup has it</source>
        <translation>正在等待严格备份完成后再处理</translation>
    </message>
    <message>
        <source>Change the mode</source>
        <translation>更改模式</translation>
    </message>
    <message>
        <source>The folder is away: work resumes when it is back</source>
        <translation>文件夹不可用：恢复可用后会继续处理</translation>
    </message>
    <message>
        <source>The folder that takes the results is away</source>
        <translation>接收结果的文件夹不可用</translation>
    </message>
    <message>
        <source>Change forwarding</source>
        <translation>更改转发</translation>
    </message>
    <message>
        <source>A program is missing: files wait until it is installed</source>
        <translation>缺少程序：安装之前文件会一直等待</translation>
    </message>
    <message>
        <source>Change the command</source>
        <translation>更改命令</translation>
    </message>
    <message>
        <source>The settings have a mistake</source>
        <translation>设置有误</translation>
    </message>
    <message>
        <source>This folder&apos;s history is gone</source>
        <translation>此文件夹的历史已丢失</translation>
    </message>
    <message>
        <source>Start a new history</source>
        <translation>开始新的历史</translation>
    </message>
    <message>
        <source>Another Intray is working this folder</source>
        <translation>另一个 Intray 正在处理此文件夹</translation>
    </message>
    <message>
        <source>The disk reported an error: Intray keeps trying</source>
        <translation>磁盘报告了错误：Intray 会继续尝试</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) vanished from this folder</source>
        <translation>
            <numerusform>此文件夹中有 %Ln 个文件消失了</numerusform>
        </translation>
    </message>
    <message>
        <source>That was intended</source>
        <translation>这是有意为之</translation>
    </message>
    <message>
        <source>This folder has never been backed up</source>
        <translation>此文件夹从未备份过</translation>
    </message>
    <message>
        <source>Set up a backup…</source>
        <translation>设置备份…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Choose another place…</source>
        <translation>另选位置…</translation>
    </message>
    <message>
        <source>The backup is away, and catches up when it is back</source>
        <translation>备份位置不可用，恢复可用后会自动补齐</translation>
    </message>
    <message>
        <source>The backup&apos;s disk is full</source>
        <translation>备份所在的磁盘已满</translation>
    </message>
    <message>
        <source>The backup holds another history, and was left untouched</source>
        <translation>备份中是另一份历史，未作改动</translation>
    </message>
    <message>
        <source>Start a new backup…</source>
        <translation>开始新备份…</translation>
    </message>
    <message>
        <source>The backup failed</source>
        <translation>备份失败</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>立即备份</translation>
    </message>
    <message>
        <source>The backup is more than a day behind</source>
        <translation>备份已落后超过一天</translation>
    </message>
    <message>
        <source>The backup was full, and gave up its oldest content</source>
        <translation>备份已满，已丢弃其中最旧的内容</translation>
    </message>
    <message>
        <source>This folder has no backup</source>
        <translation>此文件夹没有备份</translation>
    </message>
    <message>
        <source>This was not Intray&apos;s doing (%1, %2).</source>
        <translation>这不是 Intray 删除的（%1，%2）。</translation>
    </message>
    <message>
        <source>The older files have no second copy</source>
        <translation>较早的文件没有副本</translation>
    </message>
    <message>
        <source>The store is at its limit. Its content reaches back to about %1 (%2).</source>
        <translation>存储库已达上限。其内容大约可追溯到 %1（%2）。</translation>
    </message>
    <message>
        <source>The backup is damaged</source>
        <translation>备份已损坏</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修复</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) cannot be read, so the backup lacks them</source>
        <translation>
            <numerusform>%Ln 个文件无法读取，因此不在备份中</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaneRows</name>
    <message>
        <source>Ready in %1 if unchanged</source>
        <translation>若无改动，%1后就绪</translation>
    </message>
    <message>
        <source>Changed a moment ago</source>
        <translation>刚刚有改动</translation>
    </message>
    <message>
        <source>Still being written</source>
        <translation>仍在写入</translation>
    </message>
    <message>
        <source>Empty: waits %1 more</source>
        <translation>空文件：再等 %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Still downloading</source>
        <translation>仍在下载</translation>
    </message>
    <message>
        <source>Going into the store</source>
        <translation>正在存入存储库</translation>
    </message>
    <message>
        <source>Waits for Resume or Step</source>
        <translation>等待继续或单步</translation>
    </message>
    <message>
        <source>Waits while throttled</source>
        <translation>限流期间等待</translation>
    </message>
    <message>
        <source>Ignored by its name</source>
        <translation>因名称而忽略</translation>
    </message>
    <message>
        <source>Next attempt in %1</source>
        <translation>%1后重试</translation>
    </message>
    <message>
        <source>Starts %1</source>
        <translation>%1 开始</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
</context>
<context>
    <name>Places</name>
    <message>
        <source>Home</source>
        <translation>主目录</translation>
    </message>
</context>
<context>
    <name>RestoreOutline</name>
    <message>
        <source>As at %1 (%2), in place in %3</source>
        <translation>%1（%2）时的状态，原地恢复到 %3</translation>
    </message>
    <message>
        <source>As at %1 (%2), as a copy in %3</source>
        <translation>%1（%2）时的状态，作为副本恢复到 %3</translation>
    </message>
    <message>
        <source>As at %1 (%2), as a new folder in %3</source>
        <translation>%1（%2）时的状态，作为新文件夹恢复到 %3</translation>
    </message>
    <message>
        <source>Parts of the source are damaged</source>
        <translation>恢复来源有部分损坏</translation>
    </message>
    <message numerus="yes">
        <source>Whoever collects from Output may see %Ln result(s) a second time</source>
        <translation>
            <numerusform>从输出取件的一方可能会再次看到 %Ln 个结果</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>One job for the whole folder</source>
        <translation>整个文件夹为一个作业</translation>
    </message>
    <message>
        <source>One job for each file</source>
        <translation>每个文件为一个作业</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Snappy (fast)</source>
        <translation>Snappy（快）</translation>
    </message>
    <message>
        <source>Zstandard (small)</source>
        <translation>Zstandard（小）</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>严格</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>定时</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The directory that holds input, stage, output, failure and preserve.</source>
        <translation>包含 input、stage、output、failure 和 preserve 的目录。</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>When off, the folder is paused, also after a restart.</source>
        <translation>关闭后文件夹会暂停，重启后依然如此。</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>What is done to each file. A command or a recipe implies &quot;command&quot;.</source>
        <translation>对每个文件执行的处理。指定命令或配方即表示 &quot;command&quot;。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>A program and its arguments, run with no shell. {input}, {output} and {outdir} become paths.</source>
        <translation>程序及其参数，不经 shell 运行。{input}、{output} 和 {outdir} 会替换为路径。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>并发作业数</translation>
    </message>
    <message>
        <source>the number of cores</source>
        <translation>核心数</translation>
    </message>
    <message>
        <source>Quiet time</source>
        <translation>静默时间</translation>
    </message>
    <message>
        <source>For how many milliseconds a file must stay unchanged before it is ready.</source>
        <translation>文件保持多少毫秒不变后才算就绪。</translation>
    </message>
    <message>
        <source>5000; 30000 on a network file system</source>
        <translation>5000；网络文件系统上为 30000</translation>
    </message>
    <message>
        <source>Take only</source>
        <translation>仅处理</translation>
    </message>
    <message>
        <source>Names to process: wildcards in any letter case, or regular expressions after &quot;re:&quot;.</source>
        <translation>要处理的名称：通配符（不区分大小写），或 &quot;re:&quot; 之后的正则表达式。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Names to leave alone, written the same way. A list given here replaces the default one.</source>
        <translation>不处理的名称，写法相同。此处给出的列表会取代默认列表。</translation>
    </message>
    <message>
        <source>Dropped folders</source>
        <translation>放入的文件夹</translation>
    </message>
    <message>
        <source>A dropped folder is one job, or each file in it is a job and keeps its relative path.</source>
        <translation>放入的文件夹整体作为一个作业，或其中每个文件各为一个作业并保留相对路径。</translation>
    </message>
    <message>
        <source>Result name</source>
        <translation>结果名称</translation>
    </message>
    <message>
        <source>%F is the stem, %E the extension, %Y %M %D %H %m %s %l the date and time, %J the job and %R random.</source>
        <translation>%F 为主文件名，%E 为扩展名，%Y %M %D %H %m %s %l 为日期和时间，%J 为作业，%R 为随机值。</translation>
    </message>
    <message>
        <source>Keep processed sources</source>
        <translation>保留已处理的源文件</translation>
    </message>
    <message>
        <source>When off, a source that was processed well is kept in history only.</source>
        <translation>关闭后，处理成功的源文件只留在历史中。</translation>
    </message>
    <message>
        <source>Working hours</source>
        <translation>工作时段</translation>
    </message>
    <message>
        <source>When jobs may start, in local time, such as &quot;Mon-Fri 18:00-07:00&quot;.</source>
        <translation>允许作业开始的时段（本地时间），例如 &quot;Mon-Fri 18:00-07:00&quot;。</translation>
    </message>
    <message>
        <source>always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Forward to</source>
        <translation>转发到</translation>
    </message>
    <message>
        <source>The watched folder whose input takes the results in place of output.</source>
        <translation>结果不进入输出，而是进入此监视文件夹的输入。</translation>
    </message>
    <message>
        <source>Subfolder for results</source>
        <translation>结果子文件夹</translation>
    </message>
    <message>
        <source>Where in output results go, such as %Y/%M/%D.</source>
        <translation>结果在输出中的存放位置，例如 %Y/%M/%D。</translation>
    </message>
    <message>
        <source>Subfolder for failures</source>
        <translation>失败子文件夹</translation>
    </message>
    <message>
        <source>Where in failure the failed sources and their notes go.</source>
        <translation>失败的源文件及其说明在失败文件夹中的存放位置。</translation>
    </message>
    <message>
        <source>Subfolder for sources</source>
        <translation>源文件子文件夹</translation>
    </message>
    <message>
        <source>Where in preserve the processed sources go.</source>
        <translation>已处理的源文件在保留文件夹中的存放位置。</translation>
    </message>
    <message>
        <source>Keep failed sources</source>
        <translation>保留失败的源文件</translation>
    </message>
    <message>
        <source>When off, a source that failed is kept in history only.</source>
        <translation>关闭后，失败的源文件只留在历史中。</translation>
    </message>
    <message>
        <source>Overwrite results</source>
        <translation>覆盖结果</translation>
    </message>
    <message>
        <source>Expect a result</source>
        <translation>要求产生结果</translation>
    </message>
    <message>
        <source>A command that ends well but leaves no result has failed.</source>
        <translation>命令正常结束但未产生结果，即视为失败。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>After how many seconds a command is ended and its job fails. 0 is no limit.</source>
        <translation>超过多少秒后终止命令并判定作业失败。0 表示不限。</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>How many further attempts a failing job gets.</source>
        <translation>作业失败后还可再尝试的次数。</translation>
    </message>
    <message>
        <source>Delay before a retry</source>
        <translation>重试前的延迟</translation>
    </message>
    <message>
        <source>Seconds before the first retry. The delay grows with each, and holds no worker.</source>
        <translation>首次重试前的秒数。延迟逐次增加，期间不占用工作线程。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批次大小</translation>
    </message>
    <message>
        <source>The most jobs in stage at once. 0 lets Intray choose.</source>
        <translation>暂存中同时容纳的最大作业数。0 表示由 Intray 决定。</translation>
    </message>
    <message>
        <source>Polling period</source>
        <translation>轮询间隔</translation>
    </message>
    <message>
        <source>Milliseconds between looks at input where change events cannot be trusted.</source>
        <translation>在变更事件不可靠的位置，每隔多少毫秒检查一次输入。</translation>
    </message>
    <message>
        <source>Remove old files</source>
        <translation>移除旧文件</translation>
    </message>
    <message>
        <source>Results and preserved sources older than this many days are removed. 0 is never.</source>
        <translation>移除超过此天数的结果和保留的源文件。0 表示从不。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Store location</source>
        <translation>存储库位置</translation>
    </message>
    <message>
        <source>Where history and file contents are kept.</source>
        <translation>存放历史和文件内容的位置。</translation>
    </message>
    <message>
        <source>$XDG_DATA_HOME/intray/NAME</source>
        <translation>$XDG_DATA_HOME/intray/名称</translation>
    </message>
    <message>
        <source>Disk limit</source>
        <translation>磁盘上限</translation>
    </message>
    <message>
        <source>The most disk space that content logs take. It must hold four logs.</source>
        <translation>内容日志最多占用的磁盘空间，须能容纳四个日志。</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存上限</translation>
    </message>
    <message>
        <source>The most memory for content on its way into the store.</source>
        <translation>正在存入存储库的内容最多占用的内存。</translation>
    </message>
    <message>
        <source>Days of history</source>
        <translation>历史留存天数</translation>
    </message>
    <message>
        <source>For how many days content is kept after its file has gone.</source>
        <translation>文件消失后，其内容还留存多少天。</translation>
    </message>
    <message>
        <source>Sync to disk</source>
        <translation>同步到磁盘</translation>
    </message>
    <message>
        <source>When off, work is faster, and a power cut may lose the last moments.</source>
        <translation>关闭后速度更快，但断电可能丢失最后片刻的记录。</translation>
    </message>
    <message>
        <source>Log size</source>
        <translation>日志大小</translation>
    </message>
    <message>
        <source>The size of one preallocated content log.</source>
        <translation>单个预分配内容日志的大小。</translation>
    </message>
    <message>
        <source>Log compression</source>
        <translation>日志压缩</translation>
    </message>
    <message>
        <source>How new content is compressed in the logs.</source>
        <translation>新内容在日志中的压缩方式。</translation>
    </message>
    <message>
        <source>Verify checksums</source>
        <translation>验证校验和</translation>
    </message>
    <message>
        <source>Check each block of the index as it is read.</source>
        <translation>读取索引的每个块时都进行校验。</translation>
    </message>
    <message>
        <source>Paranoid checks</source>
        <translation>严格检查</translation>
    </message>
    <message>
        <source>Have LevelDB report damage as soon as it meets any.</source>
        <translation>让 LevelDB 一遇到损坏就报告。</translation>
    </message>
    <message>
        <source>Write buffer</source>
        <translation>写缓冲区</translation>
    </message>
    <message>
        <source>How large the memtable grows before it becomes a table.</source>
        <translation>memtable 增长到多大后转为表。</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>The size of one block in a table of the index.</source>
        <translation>索引表中单个块的大小。</translation>
    </message>
    <message>
        <source>Block cache</source>
        <translation>块缓存</translation>
    </message>
    <message>
        <source>The most memory for blocks of the index that were read lately.</source>
        <translation>最近读取的索引块最多占用的内存。</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开的文件数</translation>
    </message>
    <message>
        <source>The most files that the index keeps open. LevelDB takes no fewer than 74.</source>
        <translation>索引最多保持打开的文件数。LevelDB 要求不少于 74。</translation>
    </message>
    <message>
        <source>Index compression</source>
        <translation>索引压缩</translation>
    </message>
    <message>
        <source>How the blocks of the index are compressed.</source>
        <translation>索引块的压缩方式。</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>备份位置</translation>
    </message>
    <message>
        <source>The directory that takes the backup, best on another disk.</source>
        <translation>存放备份的目录，最好位于另一块磁盘。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Continuous is within a second. Strict lets no file be claimed or published before the backup has it.</source>
        <translation>“持续”在一秒内完成备份。“严格”在文件备份之前不领取也不发布。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Minutes between scheduled backups. A missed one is made up at the next start.</source>
        <translation>定时备份的间隔分钟数。错过的备份会在下次启动时补做。</translation>
    </message>
    <message>
        <source>Days of backup history</source>
        <translation>备份历史留存天数</translation>
    </message>
    <message>
        <source>For how many days the backup keeps content after its file has gone.</source>
        <translation>文件消失后，备份还将其内容留存多少天。</translation>
    </message>
    <message>
        <source>A result replaces a file of its name, which stays in history, and folders are merged. When off, it gets a numbered name.</source>
        <translation>结果会替换同名文件（原文件保留在历史中），文件夹则会合并。关闭时，结果使用带编号的名称。</translation>
    </message>
    <message>
        <source>A ready converter, which brings its own options, filter, result name and time limit.</source>
        <translation>现成的转换器，自带选项、筛选条件、结果名称和时间限制。</translation>
    </message>
    <message>
        <source>How many jobs run at the same time. Folders that leave it unset share the cores in turn.</source>
        <translation>同时运行的作业数。未设置此项的文件夹轮流共用各个核心。</translation>
    </message>
    <message>
        <source>Resident command</source>
        <translation>常驻命令</translation>
    </message>
    <message>
        <source>The command is started once, and gets each job as a line of JSON.</source>
        <translation>命令只启动一次，每个作业以一行 JSON 传入。</translation>
    </message>
</context>
<context>
    <name>StatusWords</name>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>files lost</source>
        <translation>文件丢失</translation>
    </message>
    <message>
        <source>outside its hours</source>
        <translation>不在工作时段</translation>
    </message>
    <message>
        <source>working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>awaits the backup</source>
        <translation>等待备份</translation>
    </message>
    <message>
        <source>short of room</source>
        <translation>空间不足</translation>
    </message>
    <message>
        <source>folder is away</source>
        <translation>文件夹不可用</translation>
    </message>
    <message>
        <source>needs attention</source>
        <translation>需要处理</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) in hand</source>
        <translation>
            <numerusform>正在处理 %Ln 个作业</numerusform>
        </translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>还没有作业</translation>
    </message>
    <message>
        <source>Last change %1</source>
        <translation>最近变更：%1</translation>
    </message>
    <message>
        <source>%1 done, %2 failed</source>
        <translation>完成 %1，失败 %2</translation>
    </message>
    <message>
        <source>No backup</source>
        <translation>没有备份</translation>
    </message>
    <message>
        <source>on the same disk</source>
        <translation>位于同一磁盘</translation>
    </message>
    <message>
        <source>Backup is away</source>
        <translation>备份位置不可用</translation>
    </message>
    <message>
        <source>Backup has stopped</source>
        <translation>备份已停止</translation>
    </message>
    <message>
        <source>Not backed up yet</source>
        <translation>尚未备份</translation>
    </message>
    <message>
        <source>Backup is up to date</source>
        <translation>备份已是最新</translation>
    </message>
    <message>
        <source>Backup is %1 behind</source>
        <translation>备份落后 %1</translation>
    </message>
    <message>
        <source>Not safe if the disk fails</source>
        <translation>磁盘损坏时无法恢复</translation>
    </message>
    <message numerus="yes">
        <source>Backup lacks %Ln file(s)</source>
        <translation>
            <numerusform>备份缺少 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Backup is damaged</source>
        <translation>备份已损坏</translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message>
        <source>Opened</source>
        <translation>已打开</translation>
    </message>
    <message>
        <source>Flushed</source>
        <translation>已刷写</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>Compacted</source>
        <translation>已压实</translation>
    </message>
    <message>
        <source>New log</source>
        <translation>新日志</translation>
    </message>
    <message>
        <source>The tables as they were when this MANIFEST began</source>
        <translation>此 MANIFEST 开始时的表</translation>
    </message>
    <message>
        <source>The memtable became %1 in L%2</source>
        <translation>memtable 成为 L%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 went down to L%2 unchanged</source>
        <translation>%1 原样下移到 L%2</translation>
    </message>
    <message>
        <source>Nothing was left of %1</source>
        <translation>%1 没有留下任何内容</translation>
    </message>
    <message>
        <source>%1 became %2 in L%3</source>
        <translation>%1 成为 L%3 中的 %2</translation>
    </message>
    <message>
        <source>No table changed</source>
        <translation>没有表发生变化</translation>
    </message>
    <message>
        <source>Merging %1 into L%2</source>
        <translation>正在将 %1 合并到 L%2</translation>
    </message>
    <message>
        <source>Merging %1 with %2 of L%3</source>
        <translation>正在将 %1 与 L%3 的 %2 合并</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>found</source>
        <translation>找到</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>墓碑</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>not compressed</source>
        <translation>未压缩</translation>
    </message>
    <message>
        <source>data %1</source>
        <translation>数据 %1</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>metaindex</source>
        <translation>元索引</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>尾部</translation>
    </message>
    <message>
        <source>%1 at byte %2</source>
        <translation>%1，位于字节 %2</translation>
    </message>
    <message>
        <source>A data block holds a run of sorted records. It is compressed, checked, read and cached as a whole.</source>
        <translation>数据块存放一段有序的记录，以整块为单位压缩、校验、读取和缓存。</translation>
    </message>
    <message>
        <source>Bloom filters can tell that a key is surely not in a data block, without that block being read.</source>
        <translation>布隆过滤器无需读取数据块，即可断定某个键一定不在其中。</translation>
    </message>
    <message>
        <source>The metaindex says where the filter block lies.</source>
        <translation>元索引指出过滤器块的位置。</translation>
    </message>
    <message>
        <source>The index has one key for each data block, so a lookup goes straight to the only block that can hold its key.</source>
        <translation>索引为每个数据块保存一个键，因此查找可直达唯一可能包含该键的块。</translation>
    </message>
    <message>
        <source>The footer ends every table. It says where index and metaindex lie, so it is read first.</source>
        <translation>每个表都以尾部结束。它指出索引和元索引的位置，所以最先读取。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln 个表</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Preserve</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Staged</source>
        <translation>已暂存</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Running</source>
        <comment>a job</comment>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>已返回</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Running</source>
        <comment>a watched folder</comment>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>已限流</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>已自动恢复</translation>
    </message>
    <message>
        <source>Files lost</source>
        <translation>文件丢失</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>已备份</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>严格</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>定时</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::Alerts</name>
    <message numerus="yes">
        <source>%Ln file(s) failed</source>
        <translation>
            <numerusform>有 %Ln 个文件处理失败</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln watched folder(s) need attention</source>
        <translation>
            <numerusform>有 %Ln 个监视文件夹需要处理</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::Application</name>
    <message>
        <source>The demo has stopped</source>
        <translation>演示已停止</translation>
    </message>
    <message>
        <source>The folders are not running</source>
        <translation>文件夹未在运行</translation>
    </message>
    <message>
        <source>Keep working with the window closed?</source>
        <translation>关闭窗口后继续工作吗？</translation>
    </message>
    <message>
        <source>This desktop has no tray. Intray can go on unseen, and shows its window when you start it again. If you quit, dropped files wait until then.</source>
        <translation>此桌面没有托盘。Intray 可以在后台继续运行，再次启动时会显示窗口。如果退出，放入的文件会等到下次启动。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>继续工作</translation>
    </message>
    <message>
        <source>Intray keeps working</source>
        <translation>Intray 仍在工作</translation>
    </message>
    <message>
        <source>Its icon in the tray shows the window again, or quits.</source>
        <translation>可通过托盘图标重新显示窗口或退出。</translation>
    </message>
    <message>
        <source>The demo could not be started</source>
        <translation>未能启动演示</translation>
    </message>
</context>
<context>
    <name>intray::ui::BackupWizard</name>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>The backup failed</source>
        <translation>备份失败</translation>
    </message>
</context>
<context>
    <name>intray::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>intray::ui::BannerStack</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>intray::ui::BlockStrip</name>
    <message>
        <source>Blocks</source>
        <translation>块</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>More of the same. Open it to go to the middle of them.</source>
        <translation>更多同类的块。打开可跳到其中间位置。</translation>
    </message>
    <message>
        <source>Records %1 to %2 of the memtable, in key order.</source>
        <translation>memtable 的第 %1 至 %2 条记录，按键排序。</translation>
    </message>
    <message>
        <source>This block is damaged.</source>
        <translation>此块已损坏。</translation>
    </message>
    <message>
        <source>A page of the keys that have a value now, gathered from the memtables and all levels.</source>
        <translation>从 memtable 和所有层汇集的当前有值的键，此为其中一页。</translation>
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
        <translation>块与记录</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Show keys and values as their bytes, in hexadecimal</source>
        <translation>以十六进制字节显示键和值</translation>
    </message>
    <message>
        <source>That file is gone: a flush or a compaction has replaced it.</source>
        <translation>该文件已不存在：已被刷写或压实取代。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在校验…</translation>
    </message>
    <message>
        <source>Checksums match</source>
        <translation>校验和一致</translation>
    </message>
    <message>
        <source>Every block was read, and its bytes give the checksum that is stored after it.</source>
        <translation>已读取每个块，其字节与紧随其后存储的校验和一致。</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Immutable memtable</source>
        <translation>不可变 memtable</translation>
    </message>
    <message>
        <source>flushed since</source>
        <translation>此后已刷写</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln 条记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a table above to see its blocks</source>
        <translation>在上方选择一个表以查看其块</translation>
    </message>
    <message>
        <source>Table #%1</source>
        <translation>表 #%1</translation>
    </message>
    <message>
        <source>compacted since</source>
        <translation>此后已压实</translation>
    </message>
    <message>
        <source>in no level at this edit</source>
        <translation>在此次编辑时不属于任何层</translation>
    </message>
    <message numerus="yes">
        <source>%Ln data block(s)</source>
        <translation>
            <numerusform>%Ln 个数据块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tombstone(s)</source>
        <translation>
            <numerusform>%Ln 个墓碑</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%2 压缩前 %1</translation>
    </message>
    <message>
        <source>Live keys</source>
        <translation>有效键</translation>
    </message>
    <message>
        <source>Lists the keys that have a value now, wherever their records lie.</source>
        <translation>列出当前有值的键，无论其记录位于何处。</translation>
    </message>
    <message>
        <source>Give the records the whole page</source>
        <translation>让记录占满整页</translation>
    </message>
    <message>
        <source>Those that come after %1</source>
        <translation>%1 之后的键</translation>
    </message>
    <message>
        <source>The newest value of each key that is not deleted</source>
        <translation>每个未删除的键的最新值</translation>
    </message>
</context>
<context>
    <name>intray::ui::CellList</name>
    <message>
        <source>%1 at %2</source>
        <translation>%2 时的%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>intray::ui::ChipDelegate</name>
    <message>
        <source>+%1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>intray::ui::ComparisonStep</name>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比对…</translation>
    </message>
    <message>
        <source>Nothing is written yet.</source>
        <translation>尚未写入任何内容。</translation>
    </message>
    <message>
        <source>They cannot be compared</source>
        <translation>无法比对</translation>
    </message>
    <message numerus="yes">
        <source>%Ln original(s) will be copied into Input</source>
        <translation>
            <numerusform>将把 %Ln 个原件复制到输入</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to resubmit</source>
        <translation>没有需要重新提交的文件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln original(s) have a trace in the tree.</source>
        <translation>
            <numerusform>有 %Ln 个原件在目录树中留有踪迹。</numerusform>
        </translation>
    </message>
    <message>
        <source>The names of the results cannot tell some originals apart</source>
        <translation>凭结果名称无法区分某些原件</translation>
    </message>
    <message>
        <source>These are not resubmitted. Look at their results, and drop the missing ones into Input.</source>
        <translation>这些原件不会重新提交。请查看其结果，再把缺少的放入输入。</translation>
    </message>
</context>
<context>
    <name>intray::ui::DatabaseView</name>
    <message>
        <source>Reading the database…</source>
        <translation>正在读取数据库…</translation>
    </message>
    <message>
        <source>Path of a write</source>
        <translation>写入路径</translation>
    </message>
    <message>
        <source>Zoom out of the levels</source>
        <translation>缩小层级图</translation>
    </message>
    <message>
        <source>Zoom into the levels</source>
        <translation>放大层级图</translation>
    </message>
    <message>
        <source>Ctrl and the wheel zoom too, and dragging moves along the keys.</source>
        <translation>也可用 Ctrl 加滚轮缩放，拖动可沿键范围移动。</translation>
    </message>
    <message>
        <source>The database cannot be read</source>
        <translation>无法读取数据库</translation>
    </message>
    <message>
        <source>Logs are the truth; the rest is their index</source>
        <translation>以日志为准，其余都是它的索引</translation>
    </message>
    <message>
        <source>A real LevelDB with a tiny write buffer</source>
        <translation>写缓冲区很小的真实 LevelDB</translation>
    </message>
    <message>
        <source>Read-only: no lock is taken, and no byte changed</source>
        <translation>只读：不加锁，也不改动任何字节</translation>
    </message>
    <message>
        <source>This database is damaged. All that can be read is shown.</source>
        <translation>此数据库已损坏。已显示所有可读取的内容。</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1（只读）</translation>
    </message>
    <message>
        <source>Open a LevelDB database</source>
        <translation>打开 LevelDB 数据库</translation>
    </message>
</context>
<context>
    <name>intray::ui::DestinationStep</name>
    <message>
        <source>Destination</source>
        <translation>备份位置</translation>
    </message>
    <message>
        <source>Where should the backup go?</source>
        <translation>备份到哪里？</translation>
    </message>
    <message>
        <source>Another disk or a share is best. The backup holds the files, their history and the settings.</source>
        <translation>最好选择另一块磁盘或网络共享。备份包含文件、历史和设置。</translation>
    </message>
    <message>
        <source>Backup directory</source>
        <translation>备份目录</translation>
    </message>
    <message>
        <source>This place cannot be used</source>
        <translation>无法使用此位置</translation>
    </message>
    <message>
        <source>A new backup will be made here</source>
        <translation>将在此处创建新备份</translation>
    </message>
    <message>
        <source>This folder&apos;s backup is here</source>
        <translation>此处有该文件夹的备份</translation>
    </message>
    <message>
        <source>Only you will be able to read it.</source>
        <translation>只有你能读取它。</translation>
    </message>
    <message>
        <source>Only what is new will be added to it.</source>
        <translation>只会向其中添加新内容。</translation>
    </message>
    <message>
        <source>It lies on the same disk as the folder</source>
        <translation>它与文件夹位于同一磁盘</translation>
    </message>
    <message>
        <source>That guards against mistakes, but not against losing the disk.</source>
        <translation>这能防范误操作，但无法防范磁盘损坏。</translation>
    </message>
    <message>
        <source>It lies on another disk</source>
        <translation>它位于另一块磁盘</translation>
    </message>
    <message>
        <source>The folder survives the loss of its own.</source>
        <translation>即使文件夹所在的磁盘损坏，也能恢复。</translation>
    </message>
    <message>
        <source>There is room</source>
        <translation>空间充足</translation>
    </message>
    <message>
        <source>There may not be room</source>
        <translation>空间可能不足</translation>
    </message>
    <message>
        <source>About %1 is needed, and %2 is free.</source>
        <translation>约需 %1，可用 %2。</translation>
    </message>
    <message>
        <source>%1 is free.</source>
        <translation>可用 %1。</translation>
    </message>
    <message>
        <source>The backup that was here is away</source>
        <translation>此处原有的备份不在了</translation>
    </message>
    <message>
        <source>Connect its disk. Start anew only if that backup is gone for good.</source>
        <translation>请连接其磁盘。仅当该备份永久丢失时才重新开始。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Another folder&apos;s backup is here</source>
        <translation>此处有另一个文件夹的备份</translation>
    </message>
    <message>
        <source>The backup here has a different history</source>
        <translation>此处备份的历史不一致</translation>
    </message>
    <message>
        <source>It is left as it is. A new one can go to %1.</source>
        <translation>它将保持原样。新备份可以放在 %1。</translation>
    </message>
    <message>
        <source>Back up beside it</source>
        <translation>备份到旁边</translation>
    </message>
    <message>
        <source>Other files are here</source>
        <translation>此处有其他文件</translation>
    </message>
    <message>
        <source>A backup needs a directory of its own.</source>
        <translation>备份需要单独的目录。</translation>
    </message>
    <message>
        <source>Make one inside</source>
        <translation>在其中新建</translation>
    </message>
</context>
<context>
    <name>intray::ui::DropZone</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>or paste with %1</source>
        <translation>或按 %1 粘贴</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>将文件或文件夹拖放到此处</translation>
    </message>
    <message>
        <source>Drop to copy in</source>
        <translation>松开即可复制</translation>
    </message>
    <message>
        <source>Drop files here</source>
        <translation>将文件拖到此处</translation>
    </message>
</context>
<context>
    <name>intray::ui::FateModel</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>intray::ui::FateTable</name>
    <message>
        <source>Show only these</source>
        <translation>只显示这些</translation>
    </message>
    <message>
        <source>Find a file</source>
        <translation>查找文件</translation>
    </message>
    <message>
        <source>What happens to each file</source>
        <translation>每个文件的处理方式</translation>
    </message>
</context>
<context>
    <name>intray::ui::FileList</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Show job</source>
        <translation>查看作业</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Move to front</source>
        <translation>移到最前</translation>
    </message>
    <message>
        <source>Cancel job</source>
        <translation>取消作业</translation>
    </message>
</context>
<context>
    <name>intray::ui::FileModel</name>
    <message>
        <source>The store has no copy of it: it is too large, or there was no room.</source>
        <translation>存储库中没有它的副本：文件太大，或当时空间不足。</translation>
    </message>
</context>
<context>
    <name>intray::ui::FolderActions</name>
    <message>
        <source>New watched folder…</source>
        <translation>新建监视文件夹…</translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>Open a LevelDB…</source>
        <translation>打开 LevelDB…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Choose where to back up…</source>
        <translation>选择备份位置…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Open in the file manager</source>
        <translation>在文件管理器中打开</translation>
    </message>
    <message>
        <source>Stop watching…</source>
        <translation>停止监视…</translation>
    </message>
    <message>
        <source>Make one tick while paused</source>
        <translation>暂停时前进一个节拍</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>正在暂停…</translation>
    </message>
    <message>
        <source>Resuming…</source>
        <translation>正在继续…</translation>
    </message>
    <message>
        <source>The folder could not be paused</source>
        <translation>未能暂停文件夹</translation>
    </message>
    <message>
        <source>The folder could not be resumed</source>
        <translation>未能让文件夹继续运行</translation>
    </message>
    <message>
        <source>The step waits for running jobs and unready files</source>
        <translation>单步正在等待运行中的作业和未就绪的文件</translation>
    </message>
    <message>
        <source>The step failed</source>
        <translation>单步失败</translation>
    </message>
    <message>
        <source>%1 is backed up to %2</source>
        <translation>%1 已备份到 %2</translation>
    </message>
    <message>
        <source>Backing up %1…</source>
        <translation>正在备份 %1…</translation>
    </message>
    <message>
        <source>%1 could not be backed up</source>
        <translation>未能备份 %1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>The folder is still being watched</source>
        <translation>该文件夹仍在监视中</translation>
    </message>
    <message>
        <source>Stop watching %1?</source>
        <translation>停止监视 %1 吗？</translation>
    </message>
    <message>
        <source>Its settings are removed. Its files, its history and its backup stay where they are.</source>
        <translation>其设置将被移除。文件、历史和备份都留在原处。</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止监视</translation>
    </message>
    <message>
        <source>Starting a new history…</source>
        <translation>正在开始新的历史…</translation>
    </message>
    <message>
        <source>No new history was started</source>
        <translation>未能开始新的历史</translation>
    </message>
    <message>
        <source>Dismissing the loss…</source>
        <translation>正在忽略此次丢失…</translation>
    </message>
    <message>
        <source>The loss could not be dismissed</source>
        <translation>未能忽略此次丢失</translation>
    </message>
    <message>
        <source>The demo takes no folders of yours</source>
        <translation>演示中不能添加你自己的文件夹</translation>
    </message>
    <message>
        <source>Their history would be removed with it. Close the demo, and make one in Intray itself.</source>
        <translation>其历史会随演示一起被删除。请关闭演示，在 Intray 中创建。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) still being written will follow.</source>
        <translation>
            <numerusform>%Ln 个仍在写入的文件将稍后备份。</numerusform>
        </translation>
    </message>
    <message>
        <source>It was damaged, and has been mended.</source>
        <translation>备份曾有损坏，现已修复。</translation>
    </message>
</context>
<context>
    <name>intray::ui::FolderModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>intray::ui::Gauges</name>
    <message>
        <source>Check every block</source>
        <translation>校验每个块</translation>
    </message>
    <message>
        <source>Reads the whole database, to count its keys and find any damage.</source>
        <translation>读取整个数据库，统计键数并查找损坏。</translation>
    </message>
    <message>
        <source>Gauges</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Flow control: new files wait. %1</source>
        <translation>流量控制：新文件需等待。%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Store use</source>
        <translation>存储库用量</translation>
    </message>
    <message>
        <source>The disk that content logs take, against store.usage_limit. At the limit the oldest content is dropped, but for the %1 that unfinished jobs need.</source>
        <translation>内容日志占用的磁盘空间与 store.usage_limit 之比。达到上限时丢弃最旧的内容，但未完成作业所需的 %1 除外。</translation>
    </message>
    <message>
        <source>Memory use</source>
        <translation>内存用量</translation>
    </message>
    <message>
        <source>Content on its way into the store, against store.memory_limit. At the limit, reading waits.</source>
        <translation>正在存入存储库的内容与 store.memory_limit 之比。达到上限时读取会等待。</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>缓存命中</translation>
    </message>
    <message>
        <source>no reads yet</source>
        <translation>尚无读取</translation>
    </message>
    <message>
        <source>How often a block was found in memory and needed no read from its table: %1 of %2 times. The cache holds %3.</source>
        <translation>块在内存中找到而无需读表的频率：%2 次中有 %1 次。缓存中现有 %3。</translation>
    </message>
    <message>
        <source>Key order</source>
        <translation>键的顺序</translation>
    </message>
    <message>
        <source>by bytes</source>
        <translation>按字节</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Keys are sorted byte by byte, which is LevelDB&apos;s default.</source>
        <translation>键按字节逐一排序，这是 LevelDB 的默认方式。</translation>
    </message>
    <message>
        <source>Only the program that wrote this database knows how it sorts keys. So a lookup searches everywhere, and the record with the highest sequence wins.</source>
        <translation>只有写入此数据库的程序才知道键如何排序。因此查找会搜索所有位置，并以序列号最大的记录为准。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln 个表</numerusform>
        </translation>
    </message>
    <message>
        <source>The sorted files of all levels.</source>
        <translation>所有层中的有序文件。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在校验</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未校验</translation>
    </message>
    <message>
        <source>%1 live keys</source>
        <translation>%1 个有效键</translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>无损坏</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Keys that have a value now, out of %1 records in tables and %2 in logs. The others were overwritten or deleted.</source>
        <translation>表中 %1 条、日志中 %2 条记录里当前有值的键。其余已被覆盖或删除。</translation>
    </message>
</context>
<context>
    <name>intray::ui::GridView</name>
    <message>
        <source>Restore to here</source>
        <translation>恢复到此处</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>还没有任何动静</translation>
    </message>
    <message>
        <source>Drop a file on the window. Every change to the five folders adds a column here.</source>
        <translation>请把文件拖放到窗口上。五个文件夹每有变化，这里就会增加一列。</translation>
    </message>
</context>
<context>
    <name>intray::ui::Header</name>
    <message>
        <source>Another process works this folder, also when the window is closed.</source>
        <translation>另一个进程在处理此文件夹，窗口关闭后也不会停止。</translation>
    </message>
</context>
<context>
    <name>intray::ui::HistoryBar</name>
    <message>
        <source>Previous edit</source>
        <translation>上一次编辑</translation>
    </message>
    <message>
        <source>Next edit</source>
        <translation>下一次编辑</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>The MANIFEST lists every change to the set of tables since the database was last opened. Go back to see the levels as they were. Tall ticks are compactions.</source>
        <translation>MANIFEST 列出自数据库上次打开以来表集合的每次变化。回退即可查看当时的各层。较长的刻度表示压实。</translation>
    </message>
    <message>
        <source>MANIFEST history</source>
        <translation>MANIFEST 历史</translation>
    </message>
    <message>
        <source>Follow the present again</source>
        <translation>重新跟随当前</translation>
    </message>
    <message>
        <source>Pause the replay</source>
        <translation>暂停回放</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Edit %1 of %2</source>
        <translation>编辑 %1 / %2</translation>
    </message>
</context>
<context>
    <name>intray::ui::Intake</name>
    <message>
        <source>Stop copying</source>
        <translation>停止复制</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Nothing was copied in</source>
        <translation>未复制任何内容</translation>
    </message>
    <message>
        <source>Copying %1 of %2</source>
        <translation>正在复制 %1（共 %2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) could not be copied in</source>
        <translation>
            <numerusform>有 %Ln 项未能复制</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::JobChart</name>
    <message>
        <source>No job ended</source>
        <translation>没有作业结束</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>%1 done, %2 failed</source>
        <translation>完成 %1，失败 %2</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
</context>
<context>
    <name>intray::ui::JobCharts</name>
    <message>
        <source>10 min</source>
        <translation>10 分钟</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 天</translation>
    </message>
    <message>
        <source>Span of the charts</source>
        <translation>图表的时间范围</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
</context>
<context>
    <name>intray::ui::JobModel</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln 个结果</numerusform>
        </translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>到达时间</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Result or error</source>
        <translation>结果或错误</translation>
    </message>
</context>
<context>
    <name>intray::ui::JobPanel</name>
    <message>
        <source>The selected job</source>
        <translation>所选作业</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Move to front</source>
        <translation>移到最前</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>No job selected</source>
        <translation>未选择作业</translation>
    </message>
    <message>
        <source>Select one to see its phases, its files and what it printed.</source>
        <translation>选择一个作业，即可查看其阶段、文件和打印的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) selected</source>
        <translation>
            <numerusform>已选择 %Ln 个作业</numerusform>
        </translation>
    </message>
    <message>
        <source>The job cannot be read</source>
        <translation>无法读取作业</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>尝试 %Ln 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::JobStory</name>
    <message>
        <source>Next attempt: %1</source>
        <translation>下次尝试：%1</translation>
    </message>
    <message>
        <source>The source was still growing</source>
        <translation>源文件当时仍在增长</translation>
    </message>
    <message>
        <source>These results may be incomplete. The whole file was queued again.</source>
        <translation>这些结果可能不完整。完整的文件已重新排队。</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>未留存</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Printed, with exit status %1</source>
        <translation>打印的内容（退出状态 %1）</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>打印的内容</translation>
    </message>
    <message>
        <source>What the command printed</source>
        <translation>命令打印的内容</translation>
    </message>
</context>
<context>
    <name>intray::ui::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
</context>
<context>
    <name>intray::ui::JobsPage</name>
    <message>
        <source>Retry all</source>
        <translation>全部重试</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>按名称搜索</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>所有阶段</translation>
    </message>
    <message>
        <source>Moves every failed source back to Input</source>
        <translation>将所有失败的源文件移回输入</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Looking for jobs…</source>
        <translation>正在查找作业…</translation>
    </message>
    <message>
        <source>The jobs cannot be read</source>
        <translation>无法读取作业</translation>
    </message>
    <message>
        <source>No job matches</source>
        <translation>没有匹配的作业</translation>
    </message>
    <message>
        <source>All of this folder&apos;s history was searched.</source>
        <translation>已搜索此文件夹的全部历史。</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>还没有作业</translation>
    </message>
    <message>
        <source>Each file that is dropped into Input becomes a job.</source>
        <translation>放入输入的每个文件都会成为一个作业。</translation>
    </message>
    <message>
        <source>The jobs could not be changed</source>
        <translation>未能更改作业</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Saving a copy…</source>
        <translation>正在保存副本…</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>副本已保存</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Exporting the jobs…</source>
        <translation>正在导出作业…</translation>
    </message>
    <message>
        <source>The jobs are exported</source>
        <translation>作业已导出</translation>
    </message>
    <message>
        <source>The file could not be saved</source>
        <translation>未能保存文件</translation>
    </message>
</context>
<context>
    <name>intray::ui::LanguagesEditor</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>未安装</translation>
    </message>
</context>
<context>
    <name>intray::ui::LevelsView</name>
    <message>
        <source>Levels</source>
        <translation>层级</translation>
    </message>
    <message numerus="yes">
        <source>L%1: %Ln table(s), %2.</source>
        <translation>
            <numerusform>L%1：%Ln 个表，%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tables here come straight from memory, so their keys overlap and a lookup may have to try each. When there are four, they are merged into L1.</source>
        <translation>此层的表直接来自内存，键范围相互重叠，查找可能需要逐个尝试。满四个时会合并到 L1。</translation>
    </message>
    <message>
        <source>This is the last level: nothing goes further down.</source>
        <translation>这是最后一层，不会再下移。</translation>
    </message>
    <message>
        <source>Tables here never overlap, so a lookup tries one at most. When the level outgrows %1, one of them is merged into the next, which holds ten times as much.</source>
        <translation>此层的表互不重叠，查找最多尝试一个。该层超过 %1 时，其中一个表会合并到容量大十倍的下一层。</translation>
    </message>
    <message>
        <source>Table #%1 of L%2, %3
From %4
To %5</source>
        <translation>L%2 的表 #%1，%3
起 %4
止 %5</translation>
    </message>
    <message>
        <source>A compaction is merging it with the other hatched tables, and drops what was overwritten or deleted.</source>
        <translation>压实正在将它与其他带斜线的表合并，并丢弃已被覆盖或删除的内容。</translation>
    </message>
    <message>
        <source>A table is a file of sorted records that never changes. Open it to see its blocks.</source>
        <translation>表是由有序记录组成、永不改变的文件。打开可查看其块。</translation>
    </message>
</context>
<context>
    <name>intray::ui::LivePage</name>
    <message numerus="yes">
        <source>%Ln worker(s)</source>
        <translation>
            <numerusform>%Ln 个工作线程</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no files</source>
        <translation>剪贴板中没有文件</translation>
    </message>
    <message>
        <source>Copy some in the file manager, and paste again.</source>
        <translation>请先在文件管理器中复制，然后再粘贴。</translation>
    </message>
    <message>
        <source>Add files to %1</source>
        <translation>向 %1 添加文件</translation>
    </message>
    <message>
        <source>The retry did not work</source>
        <translation>重试未成功</translation>
    </message>
    <message>
        <source>The job could not be changed</source>
        <translation>未能更改作业</translation>
    </message>
    <message>
        <source>Add a folder to %1</source>
        <translation>向 %1 添加文件夹</translation>
    </message>
</context>
<context>
    <name>intray::ui::LookupPanel</name>
    <message>
        <source>Look up a key</source>
        <translation>查找键</translation>
    </message>
    <message>
        <source>Type a key, or pick one in the skip list, to see how it is found: first in memory, then level by level, with as few reads from disk as can be.</source>
        <translation>输入一个键或在跳表中选择一个，即可查看查找过程：先查内存，再逐层查找，并尽量少读磁盘。</translation>
    </message>
    <message>
        <source>Key to look up</source>
        <translation>要查找的键</translation>
    </message>
    <message>
        <source>Text, with \xNN for any byte, or 0x and hexadecimal digits</source>
        <translation>文本（任意字节写作 \xNN），或 0x 加十六进制数字</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Text, or 0x and hex</source>
        <translation>文本，或 0x 加十六进制</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>The lookup failed</source>
        <translation>查找失败</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>No record has this key</source>
        <translation>没有记录使用此键</translation>
    </message>
    <message>
        <source>Not found, but there is damage</source>
        <translation>未找到，但存在损坏</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>A tombstone in memory hides it</source>
        <translation>被内存中的墓碑遮蔽</translation>
    </message>
    <message>
        <source>A tombstone in L%1 hides it</source>
        <translation>被 L%1 中的墓碑遮蔽</translation>
    </message>
    <message>
        <source>Found in memory</source>
        <translation>在内存中找到</translation>
    </message>
    <message>
        <source>Found in L%1</source>
        <translation>在 L%1 中找到</translation>
    </message>
    <message>
        <source>Try any key</source>
        <translation>任选一个键试试</translation>
    </message>
    <message>
        <source>How long Intray&apos;s reader took to walk this way through the files.</source>
        <translation>Intray 的读取器沿此路径查找文件所用的时间。</translation>
    </message>
</context>
<context>
    <name>intray::ui::LookupSteps</name>
    <message>
        <source>Steps of the lookup</source>
        <translation>查找步骤</translation>
    </message>
    <message>
        <source>Memtable</source>
        <translation>Memtable</translation>
    </message>
    <message>
        <source>Immutable</source>
        <translation>不可变</translation>
    </message>
    <message numerus="yes">
        <source>Skip list, %Ln comparison(s)</source>
        <translation>
            <numerusform>跳表，比较 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>The newest writes are in memory, so a lookup begins there, and ends at the first record of its key.</source>
        <translation>最新的写入位于内存中，所以查找从内存开始，遇到该键的第一条记录即结束。</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Every block was searched</source>
        <translation>已搜索每个块</translation>
    </message>
    <message>
        <source>The order of these keys is not known, so no block can be ruled out.</source>
        <translation>键的顺序未知，因此无法排除任何块。</translation>
    </message>
    <message>
        <source>The filter rules it out</source>
        <translation>已被过滤器排除</translation>
    </message>
    <message>
        <source>No table&apos;s range holds the key</source>
        <translation>没有表的范围包含此键</translation>
    </message>
    <message>
        <source>The MANIFEST gives the first and the last key of each table, so no file is read.</source>
        <translation>MANIFEST 给出了每个表的首键和末键，因此无需读取文件。</translation>
    </message>
    <message>
        <source>Part of it cannot be read</source>
        <translation>部分内容无法读取</translation>
    </message>
    <message>
        <source>A newer record may be hidden in the damage.</source>
        <translation>损坏之处可能藏有更新的记录。</translation>
    </message>
    <message>
        <source>Data block %1</source>
        <translation>数据块 %1</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>The key lies in its range</source>
        <translation>键在其范围内</translation>
    </message>
    <message>
        <source>Only a table whose first and last key enclose the key can hold it.</source>
        <translation>只有首键和末键包围该键的表才可能包含它。</translation>
    </message>
    <message>
        <source>Index block</source>
        <translation>索引块</translation>
    </message>
    <message>
        <source>Block %1; the filter says maybe</source>
        <translation>块 %1；过滤器显示可能存在</translation>
    </message>
    <message>
        <source>Block %1; there is no filter</source>
        <translation>块 %1；没有过滤器</translation>
    </message>
    <message>
        <source>Read from the file</source>
        <translation>从文件读取</translation>
    </message>
    <message>
        <source>Cache hit: no disk read</source>
        <translation>缓存命中：未读磁盘</translation>
    </message>
    <message>
        <source>Cache miss: read from the file</source>
        <translation>缓存未命中：从文件读取</translation>
    </message>
</context>
<context>
    <name>intray::ui::MainMenu</name>
    <message>
        <source>About Intray</source>
        <translation>关于 Intray</translation>
    </message>
    <message>
        <source>Close window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>This folder</source>
        <translation>此文件夹</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Paste files</source>
        <translation>粘贴文件</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Next folder</source>
        <translation>下一个文件夹</translation>
    </message>
    <message>
        <source>Previous folder</source>
        <translation>上一个文件夹</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>intray::ui::MainWindow</name>
    <message>
        <source>Try the demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <source>The watched folders cannot be read</source>
        <translation>无法读取监视文件夹</translation>
    </message>
    <message>
        <source>Watched folders that lose nothing. Free software under the MIT licence, built on Qt and LevelDB. Japanese and Chinese are model-translated.</source>
        <translation>不丢任何文件的监视文件夹。基于 Qt 和 LevelDB、采用 MIT 许可证的自由软件。日语和中文为模型翻译。</translation>
    </message>
</context>
<context>
    <name>intray::ui::ModeStep</name>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>When should it back up?</source>
        <translation>何时备份？</translation>
    </message>
    <message>
        <source>Each time, only what is new is copied.</source>
        <translation>每次只复制新内容。</translation>
    </message>
    <message>
        <source>At most a second behind, and work never waits for it. The best choice for most folders.</source>
        <translation>最多落后一秒，且不会拖慢处理。适合大多数文件夹。</translation>
    </message>
    <message>
        <source>No file is claimed or published before the backup has it. Work stops while the backup is away.</source>
        <translation>文件备份之前不领取也不发布。备份位置不可用时处理会停止。</translation>
    </message>
    <message>
        <source>At fixed intervals. A missed run is made up at the next start.</source>
        <translation>按固定间隔进行。错过的备份会在下次启动时补做。</translation>
    </message>
    <message>
        <source>Only when you press Back up.</source>
        <translation>仅在你按下“备份”时进行。</translation>
    </message>
    <message>
        <source>Minutes between backups</source>
        <translation>备份间隔（分钟）</translation>
    </message>
</context>
<context>
    <name>intray::ui::MomentPicker</name>
    <message>
        <source>One tick earlier</source>
        <translation>上一节拍</translation>
    </message>
    <message>
        <source>One tick later</source>
        <translation>下一节拍</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>Some content from then is no longer kept</source>
        <translation>当时的部分内容已不再留存</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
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
        <translation>时刻与目标</translation>
    </message>
    <message>
        <source>Which moment, and where to?</source>
        <translation>恢复哪个时刻，恢复到哪里？</translation>
    </message>
    <message>
        <source>The newest state</source>
        <translation>最新状态</translation>
    </message>
    <message>
        <source>With whatever has been lost.</source>
        <translation>包括所有丢失的文件。</translation>
    </message>
    <message>
        <source>An earlier moment</source>
        <translation>较早的时刻</translation>
    </message>
    <message>
        <source>Pick it on the timeline, or by its date.</source>
        <translation>在时间线上或按日期选择。</translation>
    </message>
    <message>
        <source>As a copy</source>
        <translation>作为副本</translation>
    </message>
    <message>
        <source>The folder itself stays as it is.</source>
        <translation>文件夹本身保持不变。</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>原地恢复</translation>
    </message>
    <message>
        <source>What is missing is put back.</source>
        <translation>放回缺少的文件。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Another watched folder has that name.</source>
        <translation>已有其他监视文件夹使用该名称。</translation>
    </message>
    <message>
        <source>Where to</source>
        <translation>恢复目标</translation>
    </message>
</context>
<context>
    <name>intray::ui::NewFolderWizard</name>
    <message>
        <source>New folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>The folder is ready, but has no backup</source>
        <translation>文件夹已就绪，但没有备份</translation>
    </message>
    <message>
        <source>Press Back up to choose another place.</source>
        <translation>请按“备份”另选位置。</translation>
    </message>
    <message>
        <source>Making the folder…</source>
        <translation>正在创建文件夹…</translation>
    </message>
    <message>
        <source>The folder could not be made</source>
        <translation>未能创建文件夹</translation>
    </message>
</context>
<context>
    <name>intray::ui::Notification</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>intray::ui::OriginalsStep</name>
    <message>
        <source>Originals</source>
        <translation>原件</translation>
    </message>
    <message>
        <source>Where are the original files?</source>
        <translation>原始文件在哪里？</translation>
    </message>
    <message>
        <source>Intray looks for each of them in the tree&apos;s five folders, under its own name or its result&apos;s.</source>
        <translation>Intray 会按原名或结果名称，在目录树的五个文件夹中逐一查找。</translation>
    </message>
    <message>
        <source>The tree, with its five folders</source>
        <translation>目录树（含五个文件夹）</translation>
    </message>
    <message>
        <source>The directory of original files</source>
        <translation>原始文件所在的目录</translation>
    </message>
    <message>
        <source>as in the folder&apos;s settings, or else like the original</source>
        <translation>按文件夹的设置，否则与原件同名</translation>
    </message>
    <message>
        <source>How results are named</source>
        <translation>结果的命名方式</translation>
    </message>
    <message>
        <source>%F stands for the original&apos;s name without its extension, and %E for the extension.</source>
        <translation>%F 表示不含扩展名的原件名称，%E 表示扩展名。</translation>
    </message>
</context>
<context>
    <name>intray::ui::OutcomeStep</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>You can cancel at any moment. Nothing is lost by that.</source>
        <translation>可以随时取消，不会因此丢失任何内容。</translation>
    </message>
</context>
<context>
    <name>intray::ui::OverviewStrip</name>
    <message>
        <source>All history</source>
        <translation>全部历史</translation>
    </message>
    <message>
        <source>Backed up to %1</source>
        <translation>已备份到 %1</translation>
    </message>
    <message>
        <source>Content from this time may no longer be kept.</source>
        <translation>这段时间的内容可能已不再留存。</translation>
    </message>
</context>
<context>
    <name>intray::ui::PageTabs</name>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>存储库</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>intray::ui::Pane</name>
    <message>
        <source>List all files</source>
        <translation>列出所有文件</translation>
    </message>
    <message>
        <source>Open %1 in the file manager</source>
        <translation>在文件管理器中打开%1</translation>
    </message>
</context>
<context>
    <name>intray::ui::Panes</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing is being worked on</source>
        <translation>没有正在处理的文件</translation>
    </message>
    <message>
        <source>Nothing has failed</source>
        <translation>没有失败</translation>
    </message>
    <message>
        <source>Sources are kept here when done</source>
        <translation>完成后源文件保留在此处</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Results appear here</source>
        <translation>结果会出现在这里</translation>
    </message>
    <message>
        <source>Results go on to %1</source>
        <translation>结果会转发到 %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Retry all</source>
        <translation>全部重试</translation>
    </message>
    <message>
        <source>%1 ignored</source>
        <translation>忽略 %1</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 · drag out to copy</source>
        <translation>%1 · 拖出即可复制</translation>
    </message>
</context>
<context>
    <name>intray::ui::PathField</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>intray::ui::PlaceStep</name>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where should the folder be?</source>
        <translation>文件夹放在哪里？</translation>
    </message>
    <message>
        <source>Choose a new directory, or one that another program has been watching.</source>
        <translation>请选择一个新目录，或其他程序监视过的目录。</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>将文件或文件夹拖放到此处</translation>
    </message>
    <message>
        <source>They wait here while they are worked on</source>
        <translation>处理期间存放在此处</translation>
    </message>
    <message>
        <source>Results arrive here, whole and once</source>
        <translation>结果完整送达，且仅一次</translation>
    </message>
    <message>
        <source>What failed, with a note on why</source>
        <translation>失败的文件及原因说明</translation>
    </message>
    <message>
        <source>The sources, untouched</source>
        <translation>原封不动的源文件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>It holds five folders</source>
        <translation>其中包含五个文件夹</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>This tree will be adopted</source>
        <translation>将接管此目录树</translation>
    </message>
    <message>
        <source>What is in Input and Stage will be processed. What is in the other three is recorded, and not processed again.</source>
        <translation>输入和暂存中的文件将被处理。其余三个文件夹中的文件只作记录，不再处理。</translation>
    </message>
    <message>
        <source>The five folders will be made in this directory</source>
        <translation>将在此目录中创建五个文件夹</translation>
    </message>
    <message>
        <source>What is there already is left alone.</source>
        <translation>已有的内容保持不变。</translation>
    </message>
    <message>
        <source>A new directory will be made</source>
        <translation>将创建新目录</translation>
    </message>
    <message>
        <source>This name or place cannot be used</source>
        <translation>无法使用此名称或位置</translation>
    </message>
</context>
<context>
    <name>intray::ui::PlanStep</name>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>The command from the backup</source>
        <translation>备份中的命令</translation>
    </message>
    <message>
        <source>I trust this command: let the folder run it</source>
        <translation>我信任此命令，允许文件夹运行它</translation>
    </message>
    <message>
        <source>Only unfinished jobs</source>
        <translation>仅未完成的作业</translation>
    </message>
    <message>
        <source>Collected results too</source>
        <translation>包括已取走的结果</translation>
    </message>
    <message>
        <source>Brings back only what was in Input and Stage.</source>
        <translation>只恢复当时在输入和暂存中的文件。</translation>
    </message>
    <message>
        <source>Whoever took them from Output will see them a second time.</source>
        <translation>从输出中取走它们的一方会再次看到它们。</translation>
    </message>
    <message>
        <source>The backup brings a command. The folder stays paused until you accept it.</source>
        <translation>备份中带有命令。在你接受之前，文件夹将保持暂停。</translation>
    </message>
    <message>
        <source>Working out the plan…</source>
        <translation>正在制定计划…</translation>
    </message>
    <message>
        <source>Nothing is written yet.</source>
        <translation>尚未写入任何内容。</translation>
    </message>
    <message>
        <source>Go back to choose another moment or target.</source>
        <translation>请返回并另选时刻或目标。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will come back</source>
        <translation>
            <numerusform>将恢复 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>No file will be written</source>
        <translation>不会写入任何文件</translation>
    </message>
    <message>
        <source>%1 needed, %2 free</source>
        <translation>需要 %1，可用 %2</translation>
    </message>
    <message>
        <source>It does not fit on that disk</source>
        <translation>该磁盘空间不足</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>No plan can be made</source>
        <translation>无法制定计划</translation>
    </message>
</context>
<context>
    <name>intray::ui::ProgressCard</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Recording the folders as they are now…</source>
        <translation>正在记录文件夹的当前状态…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Checking every byte…</source>
        <translation>正在校验每个字节…</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>正在收尾…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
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
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>intray::ui::RecordModel</name>
    <message>
        <source>blocks from byte %1</source>
        <translation>自字节 %1 起的块</translation>
    </message>
    <message>
        <source>magic number</source>
        <translation>魔数</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>墓碑</translation>
    </message>
    <message>
        <source>put</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>no value: it hides the key&apos;s older records</source>
        <translation>无值：遮蔽该键较旧的记录</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Records are sorted by key, and the newest record of a key comes first.</source>
        <translation>记录按键排序，同一个键的最新记录排在最前。</translation>
    </message>
    <message>
        <source>Every write gets the next number, so the record with the highest is the one that counts.</source>
        <translation>每次写入都获得下一个编号，以编号最大的记录为准。</translation>
    </message>
    <message>
        <source>A put gives a key a value. A tombstone deletes it, until a compaction drops them both.</source>
        <translation>写入为键赋值。墓碑将其删除，直到压实把两者一并丢弃。</translation>
    </message>
    <message>
        <source>Bytes that mean something only to the program that wrote them.</source>
        <translation>这些字节只对写入它们的程序有意义。</translation>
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
        <translation>记录</translation>
    </message>
    <message>
        <source>Copy record</source>
        <translation>复制记录</translation>
    </message>
    <message>
        <source>Copy key</source>
        <translation>复制键</translation>
    </message>
    <message>
        <source>Copy value</source>
        <translation>复制值</translation>
    </message>
</context>
<context>
    <name>intray::ui::RestoreWizard</name>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Resubmit</source>
        <translation>重新提交</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>The restore failed</source>
        <translation>恢复失败</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) are back</source>
        <translation>
            <numerusform>已恢复 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>No file was written</source>
        <translation>未写入任何文件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be restored</source>
        <translation>
            <numerusform>有 %Ln 个文件未能恢复</numerusform>
        </translation>
    </message>
    <message>
        <source>The list below says why.</source>
        <translation>原因见下方列表。</translation>
    </message>
    <message>
        <source>Each file that came back was checked against its hash</source>
        <translation>恢复的每个文件都已通过哈希校验</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>The new folder has no backup yet</source>
        <translation>新文件夹还没有备份</translation>
    </message>
    <message>
        <source>Press Back up to give it one.</source>
        <translation>请按“备份”为它创建备份。</translation>
    </message>
    <message>
        <source>It stays paused until you accept its command</source>
        <translation>在你接受其命令之前，它将保持暂停</translation>
    </message>
    <message>
        <source>Accept and start</source>
        <translation>接受并启动</translation>
    </message>
    <message numerus="yes">
        <source>%Ln original(s) were resubmitted</source>
        <translation>
            <numerusform>已重新提交 %Ln 个原件</numerusform>
        </translation>
    </message>
    <message>
        <source>The originals themselves are untouched.</source>
        <translation>原件本身未作改动。</translation>
    </message>
    <message>
        <source>These could not be copied</source>
        <translation>以下文件未能复制</translation>
    </message>
    <message>
        <source>They are processed when a watched folder works this tree</source>
        <translation>此目录树作为监视文件夹运行时，它们就会被处理</translation>
    </message>
    <message>
        <source>Resubmitting…</source>
        <translation>正在重新提交…</translation>
    </message>
    <message>
        <source>The originals could not be resubmitted</source>
        <translation>未能重新提交原件</translation>
    </message>
    <message>
        <source>The folder is paused</source>
        <translation>文件夹已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>intray::ui::SafetyStep</name>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Keep a backup?</source>
        <translation>要备份吗？</translation>
    </message>
    <message>
        <source>With one, nothing that is dropped is lost, and any past moment can be restored.</source>
        <translation>有了备份，放入的文件不会丢失，过去的任何时刻都能恢复。</translation>
    </message>
    <message>
        <source>Back up continuously</source>
        <translation>持续备份</translation>
    </message>
    <message>
        <source>At most a second behind. On another disk, it also survives the loss of this one.</source>
        <translation>最多落后一秒。放在另一块磁盘上，即使本磁盘损坏也不受影响。</translation>
    </message>
    <message>
        <source>Backup directory</source>
        <translation>备份目录</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不备份</translation>
    </message>
    <message>
        <source>Press Back up whenever you want one.</source>
        <translation>需要时随时按“备份”即可。</translation>
    </message>
</context>
<context>
    <name>intray::ui::SandboxCard</name>
    <message>
        <source>Sandbox</source>
        <translation>沙盒</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Put</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Gives the key this value.</source>
        <translation>为该键赋予此值。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Writes a tombstone for the key.</source>
        <translation>为该键写入墓碑。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>%Ln 个键</numerusform>
        </translation>
    </message>
    <message>
        <source>How many keys</source>
        <translation>键的数量</translation>
    </message>
    <message>
        <source>Delete some</source>
        <translation>删除一些</translation>
    </message>
    <message>
        <source>Deletes that many of the keys that were filled in.</source>
        <translation>从已填入的键中删除这么多个。</translation>
    </message>
    <message>
        <source>Fill in order</source>
        <translation>顺序填充</translation>
    </message>
    <message>
        <source>Adds keys in rising order. Their tables do not overlap, so they need no merging.</source>
        <translation>按升序添加键。生成的表互不重叠，因此无需合并。</translation>
    </message>
    <message>
        <source>Fill at random</source>
        <translation>随机填充</translation>
    </message>
    <message>
        <source>Adds keys from all over. Their tables overlap, so they must be merged.</source>
        <translation>在整个范围内添加键。生成的表相互重叠，因此必须合并。</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>单步执行</translation>
    </message>
    <message>
        <source>Stops LevelDB before each table that a flush or a compaction writes.</source>
        <translation>在刷写或压实写出每个表之前让 LevelDB 停下。</translation>
    </message>
    <message>
        <source>Next table</source>
        <translation>下一个表</translation>
    </message>
    <message>
        <source>Lets LevelDB write the next table.</source>
        <translation>让 LevelDB 写出下一个表。</translation>
    </message>
    <message numerus="yes">
        <source>Held, with %Ln write(s) stalled</source>
        <translation>
            <numerusform>已停下，%Ln 次写入受阻</numerusform>
        </translation>
    </message>
    <message>
        <source>Held before the next table</source>
        <translation>已停在下一个表之前</translation>
    </message>
    <message numerus="yes">
        <source>%Ln write(s) to go</source>
        <translation>
            <numerusform>还剩 %Ln 次写入</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing waits</source>
        <translation>没有等待项</translation>
    </message>
</context>
<context>
    <name>intray::ui::SettingEditor</name>
    <message>
        <source>one on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>intray::ui::SettingRow</name>
    <message>
        <source>Back to the default</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Files will wait until you run: %1</source>
        <translation>运行以下命令之前，文件会一直等待：%1</translation>
    </message>
</context>
<context>
    <name>intray::ui::SettingsPage</name>
    <message>
        <source>Everyday</source>
        <translation>常用</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Store tuning</source>
        <translation>存储库调优</translation>
    </message>
    <message>
        <source>Open the settings file</source>
        <translation>打开设置文件</translation>
    </message>
    <message>
        <source>No setting matches</source>
        <translation>没有匹配的设置</translation>
    </message>
    <message>
        <source>Group of settings</source>
        <translation>设置分组</translation>
    </message>
    <message>
        <source>Search all settings</source>
        <translation>搜索所有设置</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The settings file cannot be used</source>
        <translation>无法使用设置文件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not saved</source>
        <translation>
            <numerusform>有 %Ln 项更改未保存</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved settings apply at once. Your comments in the file are kept.</source>
        <translation>设置保存后立即生效。文件中的注释会保留。</translation>
    </message>
</context>
<context>
    <name>intray::ui::Sidebar</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>菜单 (F10)</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>监视文件夹</translation>
    </message>
</context>
<context>
    <name>intray::ui::SkipListView</name>
    <message>
        <source>A skip list keeps records sorted in lanes, and each lane skips about three in four of the one below. A search starts here in the top lane, and steps down whenever the next key would be too far. Dotted lines stand for records that are left out.</source>
        <translation>跳表把记录有序地排在多层通道中，每层约跳过下一层的四分之三。搜索从顶层的此处开始，每当下一个键过大就下降一层。虚线表示省略的记录。</translation>
    </message>
    <message numerus="yes">
        <source>Record %1 in key order, sequence %2, in %n lane(s).</source>
        <translation>
            <numerusform>按键排序的第 %1 条记录，序列号 %2，占 %n 层通道。</numerusform>
        </translation>
    </message>
    <message>
        <source>A tombstone: it says that the key was deleted, and hides its older records.</source>
        <translation>墓碑：表示该键已删除，并遮蔽其较旧的记录。</translation>
    </message>
    <message>
        <source>Its height was drawn by lot when it was written. Open it to see its value.</source>
        <translation>其高度是写入时随机决定的。打开可查看其值。</translation>
    </message>
    <message>
        <source>Empty, until the next write</source>
        <translation>在下次写入前为空</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
</context>
<context>
    <name>intray::ui::SourceStep</name>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>What do you want to restore from?</source>
        <translation>从哪里恢复？</translation>
    </message>
    <message>
        <source>Nothing is written before you have seen the plan, and no file is ever overwritten.</source>
        <translation>在你查看计划之前不会写入任何内容，也绝不会覆盖文件。</translation>
    </message>
    <message>
        <source>A backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>From this machine or from another one.</source>
        <translation>来自本机或其他计算机均可。</translation>
    </message>
    <message>
        <source>I have no Intray backup</source>
        <translation>我没有 Intray 备份</translation>
    </message>
    <message>
        <source>Compare a tree with the original files, and resubmit those that it lacks.</source>
        <translation>将目录树与原始文件比对，并重新提交缺少的文件。</translation>
    </message>
    <message>
        <source>Backup directory</source>
        <translation>备份目录</translation>
    </message>
    <message>
        <source>This folder&apos;s history</source>
        <translation>此文件夹的历史</translation>
    </message>
    <message>
        <source>From its store, and from its backup for what the store lacks.</source>
        <translation>从其存储库恢复，存储库中缺少的部分由备份补足。</translation>
    </message>
    <message>
        <source>Nothing can be restored from here</source>
        <translation>无法从此处恢复</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Nothing has happened here yet</source>
        <translation>这里还没有任何动静</translation>
    </message>
    <message>
        <source>History begins with the first file.</source>
        <translation>历史从第一个文件开始。</translation>
    </message>
    <message>
        <source>The history of %1</source>
        <translation>%1 的历史</translation>
    </message>
    <message>
        <source>A backup of %1</source>
        <translation>%1 的备份</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tick(s)</source>
        <translation>
            <numerusform>%Ln 个节拍</numerusform>
        </translation>
    </message>
    <message>
        <source>It will come back as a new folder</source>
        <translation>它将恢复为新文件夹</translation>
    </message>
    <message>
        <source>With its files, its history and its settings.</source>
        <translation>包括其文件、历史和设置。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) were lost</source>
        <translation>
            <numerusform>丢失了 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Parts of it are damaged; the rest can be restored</source>
        <translation>部分内容已损坏，其余可以恢复</translation>
    </message>
    <message>
        <source>Restoring the newest state undoes this loss (%1).</source>
        <translation>恢复最新状态即可找回此次丢失（%1）。</translation>
    </message>
</context>
<context>
    <name>intray::ui::StorePage</name>
    <message>
        <source>This folder</source>
        <translation>此文件夹</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙盒</translation>
    </message>
    <message>
        <source>Database to show</source>
        <translation>要显示的数据库</translation>
    </message>
    <message>
        <source>Making a sandbox…</source>
        <translation>正在创建沙盒…</translation>
    </message>
    <message>
        <source>The sandbox could not be made</source>
        <translation>未能创建沙盒</translation>
    </message>
</context>
<context>
    <name>intray::ui::Timeline</name>
    <message>
        <source>Follow live</source>
        <translation>实时跟随</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Moved here</source>
        <translation>移入</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>All history</source>
        <translation>全部历史</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tick(s)</source>
        <translation>
            <numerusform>%Ln 个节拍</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>intray::ui::TimelineView</name>
    <message>
        <source>Restore to here</source>
        <translation>恢复到此处</translation>
    </message>
    <message>
        <source>%1 · here since %2</source>
        <translation>%1 · 自 %2 起在此</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%2 时的%1：%3</translation>
    </message>
    <message>
        <source>Show job</source>
        <translation>查看作业</translation>
    </message>
    <message>
        <source>List all files</source>
        <translation>列出所有文件</translation>
    </message>
</context>
<context>
    <name>intray::ui::TrailBar</name>
    <message>
        <source>Show job</source>
        <translation>查看作业</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>清除选择</translation>
    </message>
    <message>
        <source>ran for %1</source>
        <translation>耗时 %1</translation>
    </message>
</context>
<context>
    <name>intray::ui::Tray</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>显示窗口</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>intray::ui::UnattendedAction</name>
    <message>
        <source>Keep running after logout and restart</source>
        <translation>注销和重启后继续运行</translation>
    </message>
    <message>
        <source>The folders now keep running after logout and restart</source>
        <translation>文件夹现在会在注销和重启后继续运行</translation>
    </message>
    <message>
        <source>The folders now run only while Intray is open</source>
        <translation>文件夹现在只在 Intray 打开时运行</translation>
    </message>
    <message>
        <source>Handing the folders over…</source>
        <translation>正在移交文件夹…</translation>
    </message>
    <message>
        <source>The folders could not be handed over, and run as before</source>
        <translation>未能移交文件夹，仍按原方式运行</translation>
    </message>
</context>
<context>
    <name>intray::ui::UpkeepButtons</name>
    <message>
        <source>Compact</source>
        <translation>压实</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>刷写</translation>
    </message>
    <message>
        <source>Writes the memtable out as a table now, without waiting until it is full.</source>
        <translation>不等写满，立即将 memtable 写成表。</translation>
    </message>
    <message>
        <source>Merges all levels into the lowest, and drops the records that were overwritten or deleted.</source>
        <translation>将所有层合并到最底层，并丢弃已被覆盖或删除的记录。</translation>
    </message>
    <message>
        <source>The index could not be flushed or compacted</source>
        <translation>未能刷写或压实索引</translation>
    </message>
    <message>
        <source>Cancel at %1</source>
        <translation>取消（%1）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Flushing…</source>
        <translation>正在刷写…</translation>
    </message>
</context>
<context>
    <name>intray::ui::Welcome</name>
    <message>
        <source>Drop files into a folder, and Intray runs your recipe or command on each. It keeps every step, so that any moment can be seen and restored.</source>
        <translation>把文件放入文件夹，Intray 就会对每个文件运行你的配方或命令。每一步都有记录，任何时刻都能查看和恢复。</translation>
    </message>
    <message>
        <source>Create a watched folder</source>
        <translation>创建监视文件夹</translation>
    </message>
    <message>
        <source>Watched folders that lose nothing</source>
        <translation>不丢任何文件的监视文件夹</translation>
    </message>
    <message>
        <source>You drop files here</source>
        <translation>在此放入文件</translation>
    </message>
    <message>
        <source>They are worked on</source>
        <translation>文件在此处理</translation>
    </message>
    <message>
        <source>Results, once and whole</source>
        <translation>结果完整且仅一次</translation>
    </message>
    <message>
        <source>Your originals</source>
        <translation>你的原件</translation>
    </message>
    <message>
        <source>What failed, and why</source>
        <translation>失败的文件及原因</translation>
    </message>
</context>
<context>
    <name>intray::ui::Wizard</name>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>What was done so far stays, and trying again goes on from there.</source>
        <translation>已完成的部分会保留，再试时将从中断处继续。</translation>
    </message>
    <message>
        <source>Nothing was overwritten or removed.</source>
        <translation>未覆盖或移除任何内容。</translation>
    </message>
</context>
<context>
    <name>intray::ui::WorkStep</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Each file goes to Output as it is. A good way to see how Intray works.</source>
        <translation>每个文件原样进入输出，适合用来了解 Intray 的工作方式。</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Each file is compressed with zstd.</source>
        <translation>用 zstd 压缩每个文件。</translation>
    </message>
    <message>
        <source>My own command</source>
        <translation>自定义命令</translation>
    </message>
    <message>
        <source>It runs once for each file, with no shell. {input} becomes the file&apos;s path, and {output} the path for its result; or write several results into {outdir}.</source>
        <translation>对每个文件运行一次，不经 shell。{input} 会替换为文件路径，{output} 为结果路径；多个结果可写入 {outdir}。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>处理</translation>
    </message>
    <message>
        <source>What should happen to each file?</source>
        <translation>如何处理每个文件？</translation>
    </message>
    <message>
        <source>You can change this later, under Settings.</source>
        <translation>以后可以在“设置”中更改。</translation>
    </message>
    <message>
        <source>Try it on a sample…</source>
        <translation>用样本试一试…</translation>
    </message>
    <message>
        <source>What the command printed</source>
        <translation>命令打印的内容</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Choose a sample</source>
        <translation>选择样本</translation>
    </message>
    <message>
        <source>This command cannot be used</source>
        <translation>无法使用此命令</translation>
    </message>
    <message>
        <source>Everything that it needs is installed</source>
        <translation>所需程序均已安装</translation>
    </message>
    <message>
        <source>Not installed: %1</source>
        <translation>未安装：%1</translation>
    </message>
    <message>
        <source>Files will wait until it is. On Debian or Ubuntu, run:
%1</source>
        <translation>安装之前文件会一直等待。在 Debian 或 Ubuntu 上请运行：
%1</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Files will wait until it is. Check its spelling, or give its full path.</source>
        <translation>安装之前文件会一直等待。请检查拼写，或给出完整路径。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Trying it on a copy of %1…</source>
        <translation>正在用 %1 的副本试运行…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln 个结果</numerusform>
        </translation>
    </message>
    <message>
        <source>It works</source>
        <translation>运行正常</translation>
    </message>
    <message>
        <source>It failed on %1</source>
        <translation>处理 %1 时失败</translation>
    </message>
    <message>
        <source>These options cannot be used</source>
        <translation>无法使用这些选项</translation>
    </message>
</context>
<context>
    <name>intray::ui::WritePath</name>
    <message>
        <source>Skip list of the memtable</source>
        <translation>memtable 的跳表</translation>
    </message>
    <message>
        <source>Skip list of the immutable memtable</source>
        <translation>不可变 memtable 的跳表</translation>
    </message>
    <message>
        <source>Memtable</source>
        <translation>Memtable</translation>
    </message>
    <message>
        <source>Each write also goes into this sorted list in memory, where reads find it at once. When it has filled the write buffer, it is frozen and a new one begins.</source>
        <translation>每次写入也会进入内存中的这个有序列表，读取可立即找到它。写满写缓冲区后它会被冻结，并启用新的列表。</translation>
    </message>
    <message>
        <source>List the memtable&apos;s records</source>
        <translation>列出 memtable 的记录</translation>
    </message>
    <message>
        <source>Fill of the memtable</source>
        <translation>memtable 的填充度</translation>
    </message>
    <message>
        <source>Immutable</source>
        <translation>不可变</translation>
    </message>
    <message>
        <source>A full memtable is frozen and written out as a table, while a new one takes the writes. That is a flush, and it mostly takes a moment.</source>
        <translation>写满的 memtable 会被冻结并写成表，同时由新的 memtable 接收写入。这就是刷写，通常只需片刻。</translation>
    </message>
    <message>
        <source>Record logs</source>
        <translation>记录日志</translation>
    </message>
    <message>
        <source>Everything is first appended to a log, and is safe from then on. LevelDB only indexes these logs, and can be rebuilt from them.</source>
        <translation>所有内容先追加到日志，从那时起就是安全的。LevelDB 只是这些日志的索引，可由它们重建。</translation>
    </message>
    <message>
        <source>journal</source>
        <translation>事件日志</translation>
    </message>
    <message>
        <source>The journal holds every event, and is kept whole.</source>
        <translation>事件日志包含每个事件，并完整留存。</translation>
    </message>
    <message>
        <source>content %1</source>
        <translation>内容 %1</translation>
    </message>
    <message>
        <source>sealed</source>
        <translation>已封存</translation>
    </message>
    <message>
        <source>A content log holds the bytes of files, each stored once. %1 of its %2 are used.</source>
        <translation>内容日志存放文件的字节，每份只存一次。已用 %1，共 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln content log(s) of %1</source>
        <translation>
            <numerusform>%1 × %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln 条记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tombstone(s)</source>
        <translation>
            <numerusform>%Ln 个墓碑</numerusform>
        </translation>
    </message>
    <message>
        <source>shown in byte order</source>
        <translation>按字节顺序显示</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, frozen</source>
        <translation>%1，已冻结</translation>
    </message>
    <message>
        <source>Flushing to #%1</source>
        <translation>正在刷写到 #%1</translation>
    </message>
    <message>
        <source>Waits for its flush</source>
        <translation>等待刷写</translation>
    </message>
    <message>
        <source>None, until the memtable is full</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Each write is first appended to a write-ahead log, from which the memtable is made again after a crash. A log is removed once its memtable has become a table.</source>
        <translation>每次写入先追加到预写日志，崩溃后可由此重建 memtable。memtable 转为表之后，其日志即被删除。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Sequence %1</source>
        <translation>序列号 %1</translation>
    </message>
    <message>
        <source>Flush under way</source>
        <translation>正在刷写</translation>
    </message>
</context>
</TS>
