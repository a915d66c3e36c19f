<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>on</source>
        <extracomment>The state of a check box.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The table with all the cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Sounds are unavailable: a library is missing ({detail}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>音效不可用：缺少程序库（{detail}）。</translation>
    </message>
    <message>
        <source>Sounds are unavailable: no audio device was found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>音效不可用：未找到音频设备。</translation>
    </message>
    <message>
        <source>Voice off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语音已关闭。</translation>
    </message>
    <message>
        <source>The built-in voice stays off while a screen reader runs. Switch it on again to have it all the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读屏软件运行时，内置语音保持关闭。如果仍要使用，请再开启一次。</translation>
    </message>
    <message>
        <source>Voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语音已开启。</translation>
    </message>
    <message>
        <source>The voice is unavailable: a library is missing ({detail}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语音不可用：缺少程序库（{detail}）。</translation>
    </message>
    <message>
        <source>The voice is unavailable: no speech engine answers. It needs an audio device, and on Linux the package speech-dispatcher.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语音不可用：语音引擎没有响应。需要有音频设备，在Linux上还需要speech-dispatcher软件包。</translation>
    </message>
    <message>
        <source>The voice is unavailable: no speech engine answers. It needs an audio device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语音不可用：语音引擎没有响应。需要有音频设备。</translation>
    </message>
    <message>
        <source>Back to the board.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已回到牌桌。</translation>
    </message>
    <message>
        <source>Shown large: {place}.</source>
        <extracomment>{place} is a pile with its card, as when the focus reaches it.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>放大显示：{place}。</translation>
    </message>
    <message>
        <source>{magnify} or a click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{magnify}或单击即可返回。</translation>
    </message>
    <message>
        <source>A click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单击即可返回。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>The view goes no further.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已经滚动到头了。</translation>
    </message>
    <message>
        <source>Scrolled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已滚动。</translation>
    </message>
    <message>
        <source>That works only in a game of your own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这项操作只能在你自己的牌局中使用。</translation>
    </message>
    <message>
        <source>Search cancelled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已取消搜索。</translation>
    </message>
    <message>
        <source>No move leads forward from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从这里已经无路可走。</translation>
    </message>
    <message>
        <source>The picked-up card went back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>拿起的牌已放回。</translation>
    </message>
    <message>
        <source>The search stopped unexpectedly. You can play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>搜索意外中止。你可以继续玩。</translation>
    </message>
    <message>
        <source>You are playing {mode} already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在已经是{mode}模式。</translation>
    </message>
    <message>
        <source>That game is no longer kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>那一局已不再保留。</translation>
    </message>
    <message>
        <source>Exported to “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已导出到“{name}”。</translation>
    </message>
    <message>
        <source>The records were reset.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>战绩已重置。</translation>
    </message>
    <message>
        <source>There is no game before this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有更早的牌局了。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>The game is at its start already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在已经是开局。</translation>
    </message>
    <message>
        <source>There is a way forward again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>又有路可走了。</translation>
    </message>
    <message>
        <source>Hint cleared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已清除提示。</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有拿起任何牌。</translation>
    </message>
    <message>
        <source>No card is safe to send to the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有可以放心收的牌。</translation>
    </message>
    <message>
        <source>No card is safe to send up</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无牌可放心收</translation>
    </message>
    <message>
        <source>There is no card here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这里没有牌。</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>New game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>回到我的牌局</translation>
    </message>
    <message>
        <source>Go back to where I could still win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>退回到还能赢的地方</translation>
    </message>
    <message>
        <source>You are stuck: no move leads forward.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>卡住了：已经无路可走。</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自动完成</translation>
    </message>
    <message>
        <source>The solution, from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从头演示解法。</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>In practice: play the puzzle&apos;s solution on the board. As short as can be.
----------
In a review: play the better line on the board. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Solution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>解法</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>In a review: play on from the move that is shown. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Read the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读出牌库</translation>
    </message>
    <message>
        <source>Stock planner</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库规划</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the tutorial, practice or a review.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>离开</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <extracomment>Wherever {move} ends a text, it is a whole sentence with its own full stop.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示：{move}</translation>
    </message>
    <message>
        <source>The game is not saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌局未保存。</translation>
    </message>
    <message>
        <source>This is the start of the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这里是开局。</translation>
    </message>
    <message>
        <source>This is the game’s last move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是本局的最后一步。</translation>
    </message>
    <message>
        <source>This game has no better play to show.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本局没有更好的走法可演示。</translation>
    </message>
    <message>
        <source>The face-down cards show only once a game is won or lost.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>分出胜负后才能查看暗牌。</translation>
    </message>
    <message>
        <source>{key} shows that play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{key}演示这种走法。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>演示</translation>
    </message>
    <message>
        <source>Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Move before</source>
        <extracomment>A button in a review: goes to the previous move. “Move” is a noun.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>In a review: go to the puzzles of its lesson. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>练习</translation>
    </message>
    <message>
        <source>Face-down cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已恢复保存。</translation>
    </message>
    <message>
        <source>Your settings are saved now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设置现已保存。</translation>
    </message>
    <message>
        <source>Repeat the result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重听结果</translation>
    </message>
    <message>
        <source>Winning move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>制胜走法</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button or choice that shows the rest.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Draw until one fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽到能放的牌为止。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Every possible move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所有可行的走法</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重做</translation>
    </message>
    <message>
        <source>Read the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读出牌桌</translation>
    </message>
    <message>
        <source>Ask the solver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>询问求解器</translation>
    </message>
    <message>
        <source>Another game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>换一局</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Change the scan</source>
        <extracomment>The scan is the offering of choices in turn, for a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>调整扫描</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>退出游戏</translation>
    </message>
    <message>
        <source>Choose the mode and level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择模式和难度</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>做题练习</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: the same deal from its start.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重玩本局</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>回到上一局</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>教程</translation>
    </message>
    <message>
        <source>Really close? No, go on playing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>真的要退出吗？不，继续玩。</translation>
    </message>
    <message>
        <source>Yes, close. My game is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>是的，退出。牌局会保留。</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: the step before.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重复</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Well done.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>做得好。</translation>
    </message>
    <message>
        <source>{count}dn</source>
        <comment>braille</comment>
        <extracomment>Braille: how many cards lie face down, as short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>暗{count}</translation>
    </message>
    <message>
        <source>{card} in {count}d</source>
        <comment>braille</comment>
        <extracomment>Braille: a stock card is so many draws away. &quot;d&quot; stands for draws.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} 抽{count}次</translation>
    </message>
    <message>
        <source>draw</source>
        <comment>braille</comment>
        <extracomment>Braille: the advice to draw from the stock.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽牌</translation>
    </message>
    <message>
        <source>c{number}</source>
        <comment>braille</comment>
        <extracomment>Braille: a column, in one letter.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>列{number}</translation>
    </message>
    <message>
        <source>f{number}</source>
        <comment>braille</comment>
        <extracomment>Braille: a foundation, in one letter.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收{number}</translation>
    </message>
    <message>
        <source>st</source>
        <comment>braille</comment>
        <extracomment>Braille: the stock and the waste, in two letters at most.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>库</translation>
    </message>
    <message>
        <source>w</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>弃</translation>
    </message>
    <message>
        <source>held</source>
        <comment>braille</comment>
        <extracomment>Braille: the card is picked up, or the picked-up card fits here. A short word each.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>拿起</translation>
    </message>
    <message>
        <source>fits</source>
        <comment>braille</comment>
        <extracomment>Braille: the card can be played.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可放</translation>
    </message>
    <message>
        <source>Any level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不限难度</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>完全随机</translation>
    </message>
    <message>
        <source>You draw one card at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每次抽一张牌。</translation>
    </message>
    <message>
        <source>You draw three at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每次抽三张牌。</translation>
    </message>
    <message>
        <source>Plain play often wins.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按常规走法多半能赢。</translation>
    </message>
    <message>
        <source>It can be won, with some care.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用点心就能赢。</translation>
    </message>
    <message>
        <source>It can be won, but plain play seldom does.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>能赢，但按常规走法很难赢。</translation>
    </message>
    <message>
        <source>It can be won, and may be of any level.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>能赢，难度不定。</translation>
    </message>
    <message>
        <source>It may be impossible to win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>有可能无解。</translation>
    </message>
    <message>
        <source>Only a king starts a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空列只能放K。</translation>
    </message>
    <message>
        <source>You play for points, with few passes through the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>以得分为目标，牌库可抽的轮数很少。</translation>
    </message>
    <message>
        <source>Any card can start a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空列可以放任何牌。</translation>
    </message>
    <message>
        <source>{mode}: not played</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：未玩</translation>
    </message>
    <message>
        <source>{mode}: not won yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：尚未获胜</translation>
    </message>
    <message>
        <source>{mode}: won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：已获胜</translation>
    </message>
    <message>
        <source>{mode}: won with help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：靠帮助获胜</translation>
    </message>
    <message>
        <source>take back, go back, mistake, oops</source>
        <comment>search</comment>
        <extracomment>Each of the strings marked &quot;search&quot; lists what a player might type to find one command, separated by commas. Give your language&apos;s own phrases, as many as are useful.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>悔棋, 悔牌, 撤回, 后退, 走错了</translation>
    </message>
    <message>
        <source>do again, forward</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>恢复, 前进</translation>
    </message>
    <message>
        <source>next card, turn a card, flip, stock, deck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下一张, 翻牌, 摸牌, 牌库, 发牌堆</translation>
    </message>
    <message>
        <source>skip, next card that fits, go through the stock</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>跳过, 下一张能放的牌, 连续抽牌</translation>
    </message>
    <message>
        <source>tip, advice, suggest a move, what now, stuck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>建议, 支招, 怎么走, 怎么办, 卡住了</translation>
    </message>
    <message>
        <source>complete, collect, end the game</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>完成, 全部收牌, 结束牌局</translation>
    </message>
    <message>
        <source>move this card, play this card</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移动这张牌, 出牌</translation>
    </message>
    <message>
        <source>select, grab, drop</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选中, 选择, 抓起, 放下</translation>
    </message>
    <message>
        <source>home, send up, ace pile</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收牌, 回收, 基础堆, 目标堆</translation>
    </message>
    <message>
        <source>drawn card, discard pile</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽到的牌, 废牌堆</translation>
    </message>
    <message>
        <source>context menu, actions</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>右键菜单, 快捷菜单, 操作</translation>
    </message>
    <message>
        <source>choose a move, all moves, history</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择走法, 所有走法, 历史</translation>
    </message>
    <message>
        <source>plan, threes, what comes next, deck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>计划, 翻三张, 接下来是什么, 牌库</translation>
    </message>
    <message>
        <source>winnable, solvable, lost, stuck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>能赢吗, 有解, 无解, 输了, 死局, 卡住了</translation>
    </message>
    <message>
        <source>solve, solution, solver</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>求解, 解法, 答案, 求解器</translation>
    </message>
    <message>
        <source>rewind, rescue, lost</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>回退, 挽救, 输了</translation>
    </message>
    <message>
        <source>why did I lose, mistake, analyse, coach</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>为什么输, 失误, 分析, 教练, 回顾</translation>
    </message>
    <message>
        <source>what can I do, possible moves, options</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>能做什么, 可行的走法, 选择</translation>
    </message>
    <message>
        <source>score, time, progress, face down</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>得分, 分数, 时间, 进度, 暗牌</translation>
    </message>
    <message>
        <source>read the columns, overview</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读出各列, 概览</translation>
    </message>
    <message>
        <source>read everything, table, describe</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全部读出, 桌面, 描述</translation>
    </message>
    <message>
        <source>where is, search, locate</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在哪里, 搜索, 定位, 找牌</translation>
    </message>
    <message>
        <source>say again, what was that</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>再说一遍, 刚才说什么, 重听</translation>
    </message>
    <message>
        <source>deal, shuffle, another game, give up</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>发牌, 洗牌, 再来一局, 新游戏, 放弃</translation>
    </message>
    <message>
        <source>difficulty, level, easy, hard, rules, Vegas</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>难度, 级别, 简单, 困难, 规则, 维加斯</translation>
    </message>
    <message>
        <source>start again, start over, same cards</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重新开始, 重来, 同一副牌</translation>
    </message>
    <message>
        <source>calendar, yesterday</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日历, 昨天</translation>
    </message>
    <message>
        <source>save to a file</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存到文件, 另存为</translation>
    </message>
    <message>
        <source>load a file, import</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>加载文件, 导入</translation>
    </message>
    <message>
        <source>share, send to a friend</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>分享, 发给朋友</translation>
    </message>
    <message>
        <source>break, stop the clock</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>休息, 停止计时</translation>
    </message>
    <message>
        <source>statistics, results, wins, streak, best time</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>统计, 记录, 成绩, 胜率, 连胜, 最快用时</translation>
    </message>
    <message>
        <source>settings, options, language, sounds, braille, speech</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>首选项, 选项, 语言, 声音, 盲文, 语音</translation>
    </message>
    <message>
        <source>shortcuts, keyboard, change a key</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>快捷键, 热键, 键盘, 改键</translation>
    </message>
    <message>
        <source>exit, close, leave</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关闭, 离开, 不玩了</translation>
    </message>
    <message>
        <source>bigger, larger, enlarge</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变大, 大一点</translation>
    </message>
    <message>
        <source>smaller</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>变小, 小一点</translation>
    </message>
    <message>
        <source>magnify, bigger</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>放大镜, 看不清</translation>
    </message>
    <message>
        <source>speak, speech, talk, mute</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>朗读, 说话, 播报, 静音</translation>
    </message>
    <message>
        <source>help, how to play, manual</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>帮助, 怎么玩, 玩法, 说明书</translation>
    </message>
    <message>
        <source>puzzles, exercises, get better</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>残局, 习题, 训练, 提高</translation>
    </message>
    <message>
        <source>setup, large print, screen reader, switch</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设定, 大字, 读屏, 屏幕阅读器, 开关, 无障碍</translation>
    </message>
    <message>
        <source>look, colours, theme, card backs</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>外观, 颜色, 主题, 皮肤, 牌背</translation>
    </message>
    <message>
        <source>learn, teach me, beginner</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>学习, 教我, 新手, 入门</translation>
    </message>
    <message>
        <source>The next daily deal comes at {time}, your time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下一个每日牌局将在当地时间{time}开放。</translation>
    </message>
    <message>
        <source>Next daily deal: {time}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下个每日牌局 {time}</translation>
    </message>
    <message>
        <source>{mode}: not played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：未玩。</translation>
    </message>
    <message>
        <source>{mode}: not won yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：尚未获胜。</translation>
    </message>
    <message>
        <source>{mode}: won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：已获胜。</translation>
    </message>
    <message>
        <source>{mode}: won with hints.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：借助提示获胜。</translation>
    </message>
    <message>
        <source>{mode}: won with the solver’s help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：借助求解器获胜。</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day&apos;s daily deals, in both modes.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未玩。</translation>
    </message>
    <message>
        <source>Today, {date}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>今天，{date}。</translation>
    </message>
    <message>
        <source>T{turn}</source>
        <comment>braille</comment>
        <extracomment>Braille: Turn 1 or Turn 3.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽{turn}</translation>
    </message>
    <message>
        <source>begun</source>
        <comment>braille</comment>
        <extracomment>Braille: how a daily deal stands, in six letters at most.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未完</translation>
    </message>
    <message>
        <source>won</source>
        <comment>braille</comment>
        <extracomment>Braille: a day&apos;s deal was won unaided.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>胜</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>braille</comment>
        <extracomment>Braille: won with hints.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>solver</source>
        <comment>braille</comment>
        <extracomment>Braille: won with the solver&apos;s help.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>求解</translation>
    </message>
    <message>
        <source>today</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>今天</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln daily deal(s) won in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}：每日牌局连胜%Ln天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>连胜天数</translation>
    </message>
    <message>
        <source>Won this month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本月获胜</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %n of {days} won this month.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}：本月{days}天中赢了%n天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Completed months</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全胜月数</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln month(s) completed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}：%Ln个月全胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{line}行：{problem}</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件不能用这个名称。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Permission was denied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有权限。</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>磁盘是只读的。</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>系统提示：{reason}。</translation>
    </message>
    <message>
        <source>“{name}” could not be opened. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法打开“{name}”。{cause}</translation>
    </message>
    <message>
        <source>“{name}” could not be written. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法写入“{name}”。{cause}</translation>
    </message>
    <message>
        <source>Saving failed. {cause} You can play on, and saving resumes when it can.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保存失败。{cause}你可以继续玩，条件允许时会恢复保存。</translation>
    </message>
    <message>
        <source>Your settings could not be saved. {cause} They hold until you quit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法保存设置。{cause}这些设置在退出前仍然有效。</translation>
    </message>
    <message>
        <source>Another window of this game has taken over saving. Nothing is saved from this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本游戏的另一个窗口已接管保存，此窗口不再保存任何内容。</translation>
    </message>
    <message>
        <source>“{name}” was damaged, so its last good copy is used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{name}”已损坏，改用最近的完好副本。</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and there was no good copy.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{name}”已损坏，而且没有完好的副本。</translation>
    </message>
    <message>
        <source>“{name}” comes from a newer version of this game. It is left as it is, so nothing is saved to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{name}”来自本游戏的更新版本。该文件将保持原样，不会写入任何内容。</translation>
    </message>
    <message>
        <source>“{name}” could not be read. It is left as it is, so nothing is saved to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法读取“{name}”。该文件将保持原样，不会写入任何内容。</translation>
    </message>
    <message>
        <source>The damaged one is kept as “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>损坏的文件已另存为“{name}”。</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>困难</translation>
    </message>
    <message>
        <source>Daily deal of {date}, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}的每日牌局，{mode}</translation>
    </message>
    <message>
        <source>Deal {number}, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{number}号牌局，{mode}</translation>
    </message>
    <message>
        <source>Position “{name}”, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局面“{name}”，{mode}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已走%Ln步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) on the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已收%n张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>New game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新的一局：{title}。</translation>
    </message>
    <message>
        <source>Back to your game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>回到牌局：{title}。</translation>
    </message>
    <message>
        <source>{key} brings back the game before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{key}回到上一局。</translation>
    </message>
    <message>
        <source>You have won three games, so the levels are mixed from now on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你已经赢了三局，接下来会出现各种难度。</translation>
    </message>
    <message>
        <source>Mixed levels from now on</source>
        <comment>braille</comment>
        <extracomment>Braille: a new player&apos;s games are no longer all Easy.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>今后难度不限</translation>
    </message>
    <message numerus="yes">
        <source>{key} plays today’s daily deal, for your streak of %Ln day(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>用{key}玩今天的每日牌局，延续你%Ln天的连胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} plays today’s daily deal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{key}玩今天的每日牌局。</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>欢迎！</translation>
    </message>
    <message>
        <source>{help} opens the help, and {tutorial} starts a tutorial.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{help}打开帮助，按{tutorial}开始教程。</translation>
    </message>
    <message>
        <source>How do you play?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你想怎么玩？</translation>
    </message>
    <message>
        <source>“How do you play?” in the View menu sets the game up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可以用“视图”菜单中的“你想怎么玩？”来设置游戏。</translation>
    </message>
    <message>
        <source>{help} opens the help, {tutorial} starts a tutorial, and {voice} switches the voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{help}打开帮助，按{tutorial}开始教程，按{voice}开启语音。</translation>
    </message>
    <message>
        <source>The tutorial shows you how to play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>教程会教你怎么玩。</translation>
    </message>
    <message>
        <source>{pause} goes on.</source>
        <extracomment>{pause} is the key that ends the pause.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{pause}继续。</translation>
    </message>
    <message>
        <source>Press the switch to go on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按下开关继续。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>游戏已暂停。</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>游戏继续。</translation>
    </message>
    <message>
        <source>The first ten keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先学这十个键</translation>
    </message>
    <message>
        <source>The rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>基本规则</translation>
    </message>
    <message>
        <source>Moving cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移动纸牌</translation>
    </message>
    <message>
        <source>Turn 1 and Turn 3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽1张和抽3张</translation>
    </message>
    <message>
        <source>Planning the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>规划牌库</translation>
    </message>
    <message>
        <source>Choosing a game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择牌局</translation>
    </message>
    <message>
        <source>When a game is lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>输了怎么办</translation>
    </message>
    <message>
        <source>Tips for beginners</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新手技巧</translation>
    </message>
    <message>
        <source>Lessons and practice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要领与练习</translation>
    </message>
    <message>
        <source>Playing by ear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>听着玩</translation>
    </message>
    <message>
        <source>Playing with large cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用大字牌玩</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用开关玩</translation>
    </message>
    <message>
        <source>Saved games and records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>存档与战绩</translation>
    </message>
    <message>
        <source>Any card, or a column’s whole run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空列可以放任何一张牌，或某一列的整个牌串。</translation>
    </message>
    <message>
        <source>Only a king, alone or leading a run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空列只能放K，或以K开头的牌串。</translation>
    </message>
    <message>
        <source>When the stock is empty, turn the waste over and go through it again, as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库抽完后，可以把弃牌堆翻回去再抽一轮，轮数不限。</translation>
    </message>
    <message>
        <source>You go through the stock once in Turn 1, and three times in Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽1张时牌库只能抽一轮，抽3张时可以抽三轮。</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. Each starts with an ace and goes up in that suit: 2 to 10, then jack, queen and king.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>把52张牌全部移到四个收牌堆就赢了。每个收牌堆从A开始，按同一花色依次往上放：2到10，然后是J、Q、K。</translation>
    </message>
    <message>
        <source>The deal makes seven columns of one to seven cards, with only the top card face up. The other 24 cards are the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>开局时发七列牌，分别有一到七张，只有最上面一张是明牌。其余24张是牌库。</translation>
    </message>
    <message>
        <source>Columns build down in alternating colours: a red 7 goes on a black 8. Hearts and diamonds are red; clubs and spades are black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每列要红黑相间、从大到小接牌，例如红7接在黑8上。红桃和方块是红色，梅花和黑桃是黑色。</translation>
    </message>
    <message>
        <source>Face-up cards in sequence are a run, and any part of a run moves together. A face-down card turns up when you uncover it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按顺序接好的明牌叫牌串，可以从其中任何一张起一并移动。暗牌上面的牌移走后，暗牌就会翻开。</translation>
    </message>
    <message>
        <source>Draw from the stock to the waste, whose top card can be played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从牌库抽出的牌放在弃牌堆，最上面一张可以使用。</translation>
    </message>
    <message>
        <source>The top card of a foundation may come back to a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收牌堆最上面的牌可以放回列中。</translation>
    </message>
    <message>
        <source>{tutorial} starts a tutorial of about five minutes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{tutorial}开始教程，大约需要五分钟。</translation>
    </message>
    <message>
        <source>With the mouse or a finger, click a card and then its destination, or drag it there. A double click plays a card to its best place, and a right click sends up every card that is safe.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用鼠标或手指时，先点一张牌，再点要放的位置，也可以直接拖过去。双击会把牌移到最佳位置，右击会收走所有可以放心收的牌。</translation>
    </message>
    <message>
        <source>With the keyboard, press a column’s key, then {pick_up}, then the key of another column. The game moves as much of the run as fits. {best_place} plays a card to its best place, {to_foundation} sends it to its foundation, and {draw} draws.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用键盘时，先按某一列的键，再按{pick_up}，然后按另一列的键。牌串中能接上的部分会一起移过去。按{best_place}把牌移到最佳位置，按{to_foundation}收牌，按{draw}抽牌。</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it. {undo} takes back any move. Once the columns are all face up and drawing alone wins, {finish} finishes the game. {pause} pauses.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{hint}获得提示，再按{best_place}照着走。任何一步都可以按{undo}撤销。各列都是明牌、只需抽牌就能赢时，按{finish}自动完成。按{pause}暂停。</translation>
    </message>
    <message>
        <source>In Turn 1 you draw one card at a time, so you can reach every card of the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽1张模式每次抽一张，所以牌库里的每张牌都能抽到。</translation>
    </message>
    <message>
        <source>In Turn 3 you draw three at a time, and only the top one can be played. Playing it frees the next, and changes which cards come up on the next pass. It is the harder mode. Choose the mode in the Game menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽3张模式每次抽三张，只有最上面一张可以使用。用掉它就能用下一张，下一轮抽到的牌也会随之改变。这个模式更难。可以在“游戏”菜单中选择模式。</translation>
    </message>
    <message>
        <source>{draw_until} draws until a card fits, or to the card that a hint or Find has just named. It is undone in one step.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{draw_until}会一直抽到能放的牌，或抽到提示、查找刚刚提到的那张牌。撤销时一步就能退回。</translation>
    </message>
    <message>
        <source>{planner} opens the planner beside the board. It shows the stock cards that you have seen, draw by draw, and lists those that fit first. Right Arrow tells what taking one brings within reach, and Enter draws to it. {second_lesson} starts a lesson on this.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{planner}在牌桌旁打开牌库规划。它按抽牌顺序显示你见过的牌，并把能放的牌列在前面。按右方向键可以知道取走一张后能抽到哪些牌，按回车键就抽到那张牌。按{second_lesson}开始相关课程。</translation>
    </message>
    <message>
        <source>{new} deals at once, and {choose_new} lets you choose the mode, the level and the rules. Easy, medium and hard deals can all be won. Plain play often wins an easy one, and seldom a hard one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{new}立即发牌，按{choose_new}可以选择模式、难度和规则。简单、中等和困难的牌局都有解。按常规走法，简单牌局多半能赢，困难牌局很少能赢。</translation>
    </message>
    <message>
        <source>Under Vegas rules you go through the stock once in Turn 1, and three times in Turn 3. A game costs 52 points, each card on a foundation earns 5, and the score adds up from game to game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按维加斯规则，抽1张时牌库只能抽一轮，抽3张时可以抽三轮。每局先扣52分，每收一张牌得5分，得分逐局累计。</translation>
    </message>
    <message>
        <source>Under Relaxed rules an empty column takes a card of any rank, or a column’s whole face-up run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按休闲规则，空列可以放任何点数的牌，或某一列的整串明牌。</translation>
    </message>
    <message>
        <source>{daily} starts the daily deal, which is the same for everybody. {copy} copies a deal to send to a friend, and {paste} plays one that you were sent.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{daily}开始每日牌局，所有人的牌都一样。按{copy}复制牌局发给朋友，按{paste}玩别人发来的牌局。</translation>
    </message>
    <message>
        <source>You are stuck when no moves can turn up a card, play a card from the waste, or add to the foundations. The game tells you, and you can undo, restart or deal again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>如果怎么走都不能翻开暗牌、用上弃牌堆的牌或收牌，就是卡住了。游戏会告诉你，这时可以撤销、重玩或重新发牌。</translation>
    </message>
    <message>
        <source>Some shuffles cannot be won however well you play: about one in ten in Turn 1, and one in five in Turn 3. New games and daily deals can always be won, unless you choose “Any shuffle”. A wrong move can still lose them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>有些牌局玩得再好也赢不了：抽1张时约占十分之一，抽3张时约占五分之一。除非选择“完全随机”，新牌局和每日牌局一定有解。不过走错一步仍然可能会输。</translation>
    </message>
    <message>
        <source>The solver looks at the hidden cards. {can_win} asks it whether you can still win, {winning_move} shows a winning move, and {rewind} goes back to where you could still win. A win with its help extends no streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>求解器会查看隐藏的牌。按{can_win}问它还能不能赢，按{winning_move}显示制胜走法，按{rewind}退回到还能赢的地方。借助求解器获胜不会增加连胜。</translation>
    </message>
    <message>
        <source>{review} reviews the game. It names the move that lost it, and says whether that was a mistake or bad luck. {show_me} shows a better play, {step_back} and {step_forward} step through the moves, and {try_again} plays on from there. The Preferences can also warn you of such a move at once.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{review}复盘。复盘会指出输在哪一步，以及那是失误还是运气不好。按{show_me}演示更好的走法，按{step_back}和{step_forward}逐步查看，按{try_again}从那里接着玩。也可以在设置中让游戏当场提醒你这样的走法。</translation>
    </message>
    <message>
        <source>Look through the stock first. It costs nothing but a little score.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先把牌库看一遍，最多只扣一点分。</translation>
    </message>
    <message>
        <source>Prefer moves that turn up a card, above all in columns with many face down.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>优先选择能翻开暗牌的走法，尤其是暗牌多的列。</translation>
    </message>
    <message>
        <source>An empty column takes any run, so use it to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空列可以放任何牌串，要用它来翻开暗牌。</translation>
    </message>
    <message>
        <source>Empty a column only when a king is ready to move in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>有K可以移进去时，再腾空一列。</translation>
    </message>
    <message>
        <source>Do not rush cards to the foundations: you may need them to build on. Aces and twos can always go from a column. In Turn 3, even taking an ace regroups the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不要急着收牌，也许还要用它们来接牌。列中的A和2随时可以收。抽3张时，即使只取走一张A，牌库也会重新分组。</translation>
    </message>
    <message>
        <source>{practice} starts short puzzles, and leaves them. In each you turn up one face-down card, and a natural move makes that impossible. Your game waits, and no record changes. {solution} shows the solution, and {next_puzzle} gives the next puzzle. One that you miss comes back after three days.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{practice}开始或离开小练习题。每道题都要翻开一张暗牌，而看似顺手的一步会让你失败。你的牌局会保留，战绩也不受影响。按{solution}显示解法，按{next_puzzle}做下一题。做错的题三天后会再次出现。</translation>
    </message>
    <message>
        <source>Practice in the Game menu has puzzles for each lesson that a review can name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复盘可能指出的每条要领，在“游戏”菜单的“练习”中都有对应的题目：</translation>
    </message>
    <message>
        <source>{column_1} to {column_7} go to the columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{column_1}到{column_7}前往各列。</translation>
    </message>
    <message>
        <source>{waste} goes to the waste, where the drawn card lies.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{waste}前往弃牌堆，抽到的牌就在那里。</translation>
    </message>
    <message>
        <source>{best_place} plays the card there to its best place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{best_place}把那里的牌移到最佳位置。</translation>
    </message>
    <message>
        <source>{pick_up} picks it up instead, and a column’s key then puts it there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>也可以按{pick_up}拿起它，再按某一列的键放过去。</translation>
    </message>
    <message>
        <source>{draw} draws.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{draw}抽牌。</translation>
    </message>
    <message>
        <source>{draw_until} draws until a card fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{draw_until}抽到能放的牌为止。</translation>
    </message>
    <message>
        <source>{say_tops} says the top card of each column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{say_tops}读出每列最上面的牌。</translation>
    </message>
    <message>
        <source>{say_moves} says the useful moves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{say_moves}读出有用的走法。</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{hint}获得提示，再按{best_place}照着走。</translation>
    </message>
    <message>
        <source>{undo} takes a move back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{undo}撤销一步。</translation>
    </message>
    <message>
        <source>Those are enough to win. {find_command} finds any other command: type what you want to do. {card_menu} lists what can be done with a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>会这些就足以获胜。其他命令可以按{find_command}查找，输入你想做的事即可。按{card_menu}列出一张牌可以进行的操作。</translation>
    </message>
    <message>
        <source>The game speaks through your screen reader. Without one, {voice} switches on the built-in voice. After {describe_keys}, each key says what it does instead of doing it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>游戏通过你的读屏软件朗读。如果没有，可以按{voice}开启内置语音。按{describe_keys}之后，每个键只会说出自己的作用，而不执行。</translation>
    </message>
    <message>
        <source>A card is named with its pile. “2 of 3” is its place in the run, counted from the deepest face-up card. “Fits here” means that the picked-up card may go there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读一张牌时会带上它所在的牌堆。“第2张，共3张”是它在牌串中的位置，从最里面的明牌数起。“可以放这里”表示拿起的牌可以放过去。</translation>
    </message>
    <message>
        <source>If letters and arrows do not reach the game, switch off Narrator’s scan mode or VoiceOver’s Quick Nav.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>如果字母键和方向键在游戏中不起作用，请关闭“讲述人”的扫描模式或“旁白”的快速导航。</translation>
    </message>
    <message>
        <source>{say_deepest} says the deepest face-up card of each column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{say_deepest}读出每列最里面的明牌。</translation>
    </message>
    <message>
        <source>{say_destinations} says where this card can go, or what it waits for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{say_destinations}读出这张牌能放到哪里，或者在等什么。</translation>
    </message>
    <message>
        <source>{say_stock} says the stock cards seen so far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{say_stock}读出牌库中见过的牌。</translation>
    </message>
    <message>
        <source>{say_status} says how the game stands.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{say_status}读出当前进展。</translation>
    </message>
    <message>
        <source>{find} finds a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{find}查找一张牌。</translation>
    </message>
    <message>
        <source>{repeat} repeats the last message, and {messages} lists them all. The Preferences have fuller speech, sound cues and a braille style.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{repeat}重复上一条消息，按{messages}列出全部消息。设置中还有更详细的朗读、音效和盲文格式。</translation>
    </message>
    <message>
        <source>In the braille style, “7H c2 1dn” is the 7 of hearts in column 2, with one card face down. “7H c2&gt;c1 c2:3S*” is its move to column 1, which turned up the 3 of spades.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在盲文格式中，“7H 列2 暗1”表示红桃7在第2列，该列有一张暗牌。“7H 列2&gt;列1 列2:3S*”表示它移到了第1列，翻开了黑桃3。</translation>
    </message>
    <message>
        <source>The cards grow with the window, and {full_screen} gives them the whole screen. {zoom_in} and {zoom_out} zoom up to 400%, and {zoom_fit} shows the whole board again. {magnify} shows one card as large as the window. With bold marks, so does a long press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>纸牌会随窗口变大，按{full_screen}可以全屏显示。按{zoom_in}和{zoom_out}缩放，最大400%，按{zoom_fit}重新显示整个牌桌。按{magnify}把一张牌放大到整个窗口。使用醒目标记时，长按也可以。</translation>
    </message>
    <message>
        <source>“How do you play?” in the View menu shows giant cards, larger text and themes with high contrast. You can also choose your own colours. Red suits are outlined and black suits are solid, so you need not see the colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“视图”菜单中的“你想怎么玩？”提供特大字牌、更大的文字和高对比度主题。你也可以自选颜色。红色花色是空心的，黑色花色是实心的，所以分不清颜色也没关系。</translation>
    </message>
    <message>
        <source>For an unsteady hand, a click anywhere in a column counts. In the Preferences you can switch dragging off, play with one click, and have repeated clicks or keys ignored for up to a second.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>为了方便手不稳的玩家，点在一列的任何位置都有效。在设置中可以关闭拖动、改为单击出牌，还可以忽略最长一秒内的重复点击或按键。</translation>
    </message>
    <message>
        <source>Choose one switch or two in the Preferences. A switch is anything that sends Space, Enter or a click. With one, the game offers the useful moves in turn, from left to right, and a press takes the offer. With two, Space steps and Enter takes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>在设置中选择单开关或双开关。任何能发出空格、回车或点击的设备都可以当开关。用单开关时，游戏从左到右轮流给出有用的走法，按下即选定。用双开关时，空格键切换，回车键选定。</translation>
    </message>
    <message>
        <source>“More” leads to a pause, every possible move, another game, the records, the pace, and closing the game. After three rounds the offers rest until you press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“更多”里有暂停、所有可行的走法、换一局、战绩、速度和退出游戏。选项轮过三遍后会停下，直到你再按开关。</translation>
    </message>
    <message>
        <source>A press closes a dialog such as this one. The Preferences turn switches off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按下开关可以关闭这样的对话框。在设置中可以停用开关。</translation>
    </message>
    <message>
        <source>Every move is saved, and the game goes on from there at the next start. {back} brings back the game before, and {recent} lists the recent ones.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每一步都会保存，下次启动时接着玩。按{back}回到上一局，按{recent}列出最近的牌局。</translation>
    </message>
    <message>
        <source>A game that you leave after a move counts as lost until you come back and win it. Only a win without hints sets a best time. {records} shows your records, and {days} the calendar of daily deals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>走过一步再离开的牌局算输，直到你回来赢下它。只有不用提示获胜才能刷新最快用时。按{records}查看战绩，按{days}查看每日牌局的日历。</translation>
    </message>
    <message>
        <source>The score, if you show it: 5 for a card from the waste to a column, 5 for turning a card up, 10 for a card to a foundation, and minus 15 for taking one back. Turning the waste over costs 100 in Turn 1, and 20 from the fourth pass in Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>如果显示得分，计分如下：从弃牌堆移到列中得5分，翻开一张牌得5分，收一张牌得10分，从收牌堆取回扣15分。翻回弃牌堆时，抽1张扣100分，抽3张从第四轮起扣20分。</translation>
    </message>
    <message>
        <source>Winning move: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>制胜走法：{move}</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{key}走这一步。</translation>
    </message>
    <message>
        <source>No card that you have seen does better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你见过的牌里没有更好的选择。</translation>
    </message>
    <message numerus="yes">
        <source>A card to play is %n draw(s) away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>再抽%n次就有能用的牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} draws that far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{key}抽到那里。</translation>
    </message>
    <message>
        <source>Leave {card}: taking it would regroup the stock, and hide that card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先别动{card}：取走它会让牌库重新分组，那张牌就抽不到了。</translation>
    </message>
    <message>
        <source>{card} can wait: it comes round again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}不用急，下一轮还会抽到。</translation>
    </message>
    <message>
        <source>The hint rates that card higher than {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示认为那张牌比{card}更有用。</translation>
    </message>
    <message>
        <source>leave {card}</source>
        <comment>braille</comment>
        <extracomment>Braille: the hint draws past this card on purpose.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>别动{card}</translation>
    </message>
    <message>
        <source>Play that card first, and then turn up column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先用那张牌，再翻开第{number}列。</translation>
    </message>
    <message>
        <source>Column {number} waits, since this turns up column {other}, where more is hidden.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}列先等等，这一步能翻开暗牌更多的第{other}列。</translation>
    </message>
    <message>
        <source>The move from column {number} will still be there afterwards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}列的那一步之后还能走。</translation>
    </message>
    <message>
        <source>The hint rates that card higher than turning up column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示认为那张牌比翻开第{number}列更有用。</translation>
    </message>
    <message>
        <source>{column} waits</source>
        <comment>braille</comment>
        <extracomment>Braille: a card could be turned up in this column, but the hint draws first.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{column} 稍后</translation>
    </message>
    <message>
        <source>It turns up a card in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样能翻开第{number}列的一张牌。</translation>
    </message>
    <message>
        <source>It builds up a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样能多收一张牌。</translation>
    </message>
    <message>
        <source>It frees column {number} for any card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样能腾空第{number}列，放任何牌都行。</translation>
    </message>
    <message>
        <source>It frees column {number} for a king.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样能腾空第{number}列来放K。</translation>
    </message>
    <message>
        <source>It helps to turn up a card in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这有助于翻开第{number}列的牌。</translation>
    </message>
    <message>
        <source>It brings a card from the waste into play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样能用上弃牌堆的一张牌。</translation>
    </message>
    <message>
        <source>It makes room for the next move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样能为下一步腾出位置。</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>是的，你还能赢。</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不，从这里已经赢不了了。</translation>
    </message>
    <message>
        <source>No, it is lost</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已无法获胜</translation>
    </message>
    <message>
        <source>{key} goes back to where it could.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{key}退回到还能赢的地方。</translation>
    </message>
    <message>
        <source>It is not known whether you can still win: the search gave up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>搜索没有结果，不知道还能不能赢。</translation>
    </message>
    <message>
        <source>Not known: the search gave up</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未知 搜索无结果</translation>
    </message>
    <message>
        <source>This answer looks at the hidden cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这个回答参考了隐藏的牌。</translation>
    </message>
    <message>
        <source>{key} shows the next winning move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{key}显示下一步制胜走法。</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本局从一开始就无解。</translation>
    </message>
    <message>
        <source>No earlier position was found that can be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有找到更早的、还能赢的局面。</translation>
    </message>
    <message>
        <source>{key} now leads to the win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在按{key}会一步步带你获胜。</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s), to where you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已退回%n步，从这里还能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} takes this back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{key}可以撤销。</translation>
    </message>
    <message numerus="yes">
        <source>You could still win %n move(s) ago.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n步之前还能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} goes back there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{key}退回到那里。</translation>
    </message>
    <message>
        <source>This review is ready: {game}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复盘已准备好：{game}。</translation>
    </message>
    <message>
        <source>{key} opens it now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{key}立即打开。</translation>
    </message>
    <message>
        <source>Searching, {percent}% done.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在搜索，已完成{percent}%。</translation>
    </message>
    <message>
        <source>Searching.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在搜索。</translation>
    </message>
    <message>
        <source>{cancel} cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{cancel}取消。</translation>
    </message>
    <message>
        <source>A press cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按下开关即可取消。</translation>
    </message>
    <message>
        <source>Sent up too early</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收牌太早</translation>
    </message>
    <message>
        <source>Two cards, one place</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两牌争一位</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选错了K</translation>
    </message>
    <message>
        <source>Column cards first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>列中的牌优先</translation>
    </message>
    <message>
        <source>The order of the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库的顺序</translation>
    </message>
    <message>
        <source>The right move too soon</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这步走早了</translation>
    </message>
    <message>
        <source>Look before you play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先看再走</translation>
    </message>
    <message>
        <source>Keep a card off the foundation while another card may need to lie on it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>只要别的牌还可能要接在它上面，就先别收这张牌。</translation>
    </message>
    <message>
        <source>When two cards fit one place, give it to the one that frees more face-down cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>两张牌都能放同一处时，选能翻出更多暗牌的那张。</translation>
    </message>
    <message>
        <source>Keep an empty column for a king that helps to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>把空列留给有助于翻开暗牌的K。</translation>
    </message>
    <message>
        <source>Do not give a stock card the place that a column card is waiting for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>列中的牌在等的位置，别让牌库的牌占了。</translation>
    </message>
    <message>
        <source>In Turn 3 each card you take regroups the stock, so keep those you need in reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽3张时，每取一张牌，牌库都会重新分组，要让需要的牌仍能抽到。</translation>
    </message>
    <message>
        <source>Leave a card in the stock until playing it helps to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先把牌留在牌库里，等它有助于翻开暗牌时再用。</translation>
    </message>
    <message>
        <source>Look through the stock first, and play the cards that you need.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先把牌库看一遍，再用你需要的牌。</translation>
    </message>
    <message>
        <source>The lesson is “{name}”. {principle}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这次的要领是“{name}”。{principle}</translation>
    </message>
    <message>
        <source>{card} went up and shut in {other}, which was wanted back in a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收走{card}后压住了{other}，而那张牌本该放回列中。</translation>
    </message>
    <message>
        <source>{card} went up while {other} still had a use for it in a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{other}还需要{card}留在列中，它却被收走了。</translation>
    </message>
    <message>
        <source>{card} took the place on {onto}, where {other} would have freed more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}占了{onto}上的位置，换成{other}能翻出更多牌。</translation>
    </message>
    <message>
        <source>{card} took the empty column, which {other} would have used better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}占了空列，留给{other}会更好。</translation>
    </message>
    <message>
        <source>{card} came from the stock and took the place of {other} on {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库里的{card}占了{other}在{onto}上的位置。</translation>
    </message>
    <message>
        <source>After that draw, {other} would not come up when it was needed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>那次抽牌之后，需要{other}时就抽不到了。</translation>
    </message>
    <message>
        <source>Once {card} had left the stock, {other} would not come up when needed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从牌库取走{card}之后，需要{other}时就抽不到了。</translation>
    </message>
    <message>
        <source>{card} could have waited. It buried {other}, which could have gone up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}本可以等一等。它压住了本来能收的{other}。</translation>
    </message>
    <message>
        <source>{card} could have waited. The card under {other} can be freed without it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}本可以等一等。不用它也能腾出{other}下面的牌。</translation>
    </message>
    <message>
        <source>The better play uses a stock card that you had not drawn yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>更好的走法用到了一张你还没抽到的牌。</translation>
    </message>
    <message>
        <source>You played the {card} before you had seen a more useful stock card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你还没看到牌库里更有用的牌，就先用了{card}。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>经典</translation>
    </message>
    <message>
        <source>Dark cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>深色纸牌</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>白底黑字</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>黑底黄字</translation>
    </message>
    <message>
        <source>Large print</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>大字</translation>
    </message>
    <message>
        <source>Giant print</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>特大字</translation>
    </message>
    <message>
        <source>Traditional</source>
        <extracomment>A kind of card face.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>传统</translation>
    </message>
    <message>
        <source>As the theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>跟随主题</translation>
    </message>
    <message>
        <source>Blue compass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>蓝色罗盘</translation>
    </message>
    <message>
        <source>Red vines</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>红色藤蔓</translation>
    </message>
    <message>
        <source>Green fans</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>绿色折扇</translation>
    </message>
    <message>
        <source>Purple sky</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>紫色天空</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>红色</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>深灰色</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A surface for the table.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>木纹</translation>
    </message>
    <message>
        <source>White</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>白色</translation>
    </message>
    <message>
        <source>Cream</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>米色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Light green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>浅绿色</translation>
    </message>
    <message>
        <source>Light blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>浅蓝色</translation>
    </message>
    <message>
        <source>Light grey</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>浅灰色</translation>
    </message>
    <message>
        <source>Pink</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Orange</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Dark red</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>深红色</translation>
    </message>
    <message>
        <source>Dark green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>深绿色</translation>
    </message>
    <message>
        <source>Brown</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>棕色</translation>
    </message>
    <message>
        <source>Purple</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>深蓝色</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>黑色</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) went to the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>收了%n张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>To the foundations: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已收{cards:and}。</translation>
    </message>
    <message>
        <source>home:</source>
        <comment>braille</comment>
        <extracomment>Braille: these cards went to the foundations.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已收:</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over: %n card(s) in the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>弃牌堆已翻回，牌库有%n张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recycled %n card(s).</source>
        <extracomment>The waste was turned over and is the stock again. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已翻回%n张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved {card} to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已把{card}移到{number}号收牌堆。</translation>
    </message>
    <message>
        <source>{card} to foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已收{card}。</translation>
    </message>
    <message>
        <source>Run from {card} to {last}, onto {onto} in column {number}.</source>
        <extracomment>A run of cards was moved. {card}, {last} and {onto} are cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}到{last}的牌串，接到第{number}列的{onto}上。</translation>
    </message>
    <message>
        <source>Run from {card} to {last}, into column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}到{last}的牌串，移到第{number}列。</translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}移到第{number}列。</translation>
    </message>
    <message>
        <source>It lies on {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>接在{card}上。</translation>
    </message>
    <message>
        <source>Over {cards}.</source>
        <extracomment>The card just named lies on these.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下面是{cards:and}。</translation>
    </message>
    <message numerus="yes">
        <source>{card}, after %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>抽了%n次，抽到{card}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drew {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽到{card}。</translation>
    </message>
    <message>
        <source>Drew {card}, over {cards}.</source>
        <extracomment>A draw in Turn 3: the playable card, and the other fanned ones.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽到{card}，下面是{cards:and}。</translation>
    </message>
    <message>
        <source>{card}; {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}；{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>牌库剩余%n张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库空了。</translation>
    </message>
    <message>
        <source>Take care: the waste can be turned over only once more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>注意：弃牌堆只能再翻回一次。</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>弃牌堆：{card}。</translation>
    </message>
    <message>
        <source>Waste empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>弃牌堆空了。</translation>
    </message>
    <message>
        <source>Third in the fan: {card}.</source>
        <extracomment>A card of the waste that was hidden under the fan of three until now.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第三张是{card}。</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}列空了。</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}列露出{card}。</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>露出{card}。</translation>
    </message>
    <message>
        <source>Turned up {card} in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}列翻开{card}。</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>翻开{card}。</translation>
    </message>
    <message>
        <source>Restart undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已撤销重玩。</translation>
    </message>
    <message>
        <source>Going back undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已撤销退回。</translation>
    </message>
    <message>
        <source>Auto-finish undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已撤销自动完成。</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已撤销%n次抽牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning the waste over undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已撤销翻回弃牌堆。</translation>
    </message>
    <message>
        <source>Draw undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已撤销抽牌。</translation>
    </message>
    <message>
        <source>Undone: the run from {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已撤销：{card}开头的牌串回到第{number}列。</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已撤销：{card}回到第{number}列。</translation>
    </message>
    <message>
        <source>Undone: {card} back to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已撤销：{card}回到{number}号收牌堆。</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已撤销：{card}回到弃牌堆。</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>撤销 {move}</translation>
    </message>
    <message>
        <source>The card under it is face down again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它下面的牌又变回暗牌。</translation>
    </message>
    <message numerus="yes">
        <source>%n more card(s) came back from the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>另有%n张牌从收牌堆退回。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restart redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已再次回到开局。</translation>
    </message>
    <message>
        <source>Going back redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已再次退回。</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>That turns up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样能翻开一张牌。</translation>
    </message>
    <message>
        <source>That empties column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样能腾空第{number}列。</translation>
    </message>
    <message>
        <source>That frees {card} for its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样就能收{card}。</translation>
    </message>
    <message>
        <source>That opens a way forward.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样能打开局面。</translation>
    </message>
    <message>
        <source>That gains nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样没有好处。</translation>
    </message>
    <message>
        <source>{card}, waste to {target}</source>
        <extracomment>A move in a list, in as few words as can be. The numbers are columns.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}，弃牌堆到第{target}列</translation>
    </message>
    <message>
        <source>{card}, waste to foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}，弃牌堆到收牌堆</translation>
    </message>
    <message>
        <source>{card}, foundation to {target}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}，收牌堆到第{target}列</translation>
    </message>
    <message>
        <source>{card}, {source} to {target}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}，第{source}列到第{target}列</translation>
    </message>
    <message>
        <source>{card}, {source} to foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}，第{source}列到收牌堆</translation>
    </message>
    <message>
        <source>{move}, turns a card.</source>
        <extracomment>{move} is such as &quot;9 of hearts, 3 to 5&quot;. The same goes for the next three texts.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}，可翻开一张。</translation>
    </message>
    <message>
        <source>{move}, empties a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}，可腾空一列。</translation>
    </message>
    <message>
        <source>{move}, frees a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}，可腾出一张。</translation>
    </message>
    <message>
        <source>{move}, opens a way.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}，可打开局面。</translation>
    </message>
    <message>
        <source>No useful move on the table.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>桌上找不到有用的走法。</translation>
    </message>
    <message numerus="yes">
        <source>%n useful move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>有%n种有用的走法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <extracomment>Cards that lie face down in a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n张暗牌</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, takes any card</source>
        <extracomment>Said of a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空，可放任何牌</translation>
    </message>
    <message>
        <source>empty, takes a king</source>
        <extracomment>Said of a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空，可放K</translation>
    </message>
    <message>
        <source>empty, takes an ace</source>
        <extracomment>Said of a foundation.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空，可放A</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>the waste</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n张</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <comment>the stock</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空</translation>
    </message>
    <message>
        <source>empty, turns the waste over for the last time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空，可最后一次翻回弃牌堆</translation>
    </message>
    <message>
        <source>empty, turns the waste over</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空，可翻回弃牌堆</translation>
    </message>
    <message>
        <source>empty, no passes left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空，轮数已用完</translation>
    </message>
    <message>
        <source>picked up</source>
        <extracomment>Said of a card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已拿起</translation>
    </message>
    <message>
        <source>fits here</source>
        <extracomment>The picked-up card may be put on this pile.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可以放这里</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>Said of a card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>被压住</translation>
    </message>
    <message>
        <source>{place} of {count}</source>
        <extracomment>The card&apos;s place in its run, counted from the deepest face-up card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{place}张，共{count}张</translation>
    </message>
    <message>
        <source>This is the first pile.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是第一个牌堆。</translation>
    </message>
    <message>
        <source>This is the last pile.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是最后一个牌堆。</translation>
    </message>
    <message>
        <source>Nothing further down.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>往下没有了。</translation>
    </message>
    <message numerus="yes">
        <source>Further up: %n face-down card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>往上还有%n张暗牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing further up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>往上没有了。</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>拿起{card}和另外%n张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>拿起{card}。</translation>
    </message>
    <message>
        <source>Picked up.</source>
        <extracomment>Follows the name of the card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已拿起。</translation>
    </message>
    <message>
        <source>The card is red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是红色牌。</translation>
    </message>
    <message>
        <source>The card is black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是黑色牌。</translation>
    </message>
    <message>
        <source>{column_1} to {column_7} puts it on a column, {to_foundation} on its foundation, and {cancel} puts it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{column_1}到{column_7}放到某一列，按{to_foundation}收牌，按{cancel}放回。</translation>
    </message>
    <message>
        <source>Click where it should go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请点击要放的位置。</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The picked-up card returns to its pile.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已放回。</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) that you have not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>还有%n次抽牌没见过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) unseen</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n次未见</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, in %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card}，再抽%n次。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, on the waste now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}，就在弃牌堆上。</translation>
    </message>
    <message>
        <source>Fits column {number}.</source>
        <extracomment>In a row of the stock planner, after a card. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可放第{number}列。</translation>
    </message>
    <message>
        <source>Fits foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可以收。</translation>
    </message>
    <message>
        <source>Next pass.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下一轮。</translation>
    </message>
    <message>
        <source>next pass</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下轮</translation>
    </message>
    <message>
        <source>{card} (fits)</source>
        <extracomment>In a list of stock cards: this one could be played now. The list gives it its form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}（可放）</translation>
    </message>
    <message>
        <source>Taking it brings {cards} within reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>取走它就能抽到{cards:and}。</translation>
    </message>
    <message>
        <source>frees</source>
        <comment>braille</comment>
        <extracomment>Braille: before the cards that come within reach.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可得</translation>
    </message>
    <message>
        <source>Taking it brings no other seen card within reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>取走它也不会多抽到其他见过的牌。</translation>
    </message>
    <message>
        <source>frees none</source>
        <comment>braille</comment>
        <extracomment>Braille: no card comes within reach.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无所得</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}题</translation>
    </message>
    <message>
        <source>Puzzle {number}, Turn {turn}: turn up a face-down card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}题，抽{turn}张：请翻开一张暗牌。</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这道题你之前做错过。</translation>
    </message>
    <message>
        <source>{planner} lists the stock, {solution} shows the solution, and {practice} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{planner}列出牌库，用{solution}显示解法，用{practice}离开。</translation>
    </message>
    <message>
        <source>Now no card can be turned up any more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在已经无法翻开任何牌了。</translation>
    </message>
    <message>
        <source>{card} could still have left its column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}本来还能从那一列移走。</translation>
    </message>
    <message>
        <source>{restart} tries again, {undo} takes the move back, and {solution} shows the solution.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{restart}再试一次，用{undo}撤销这一步，用{solution}显示解法。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>That solves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这样就解开了。</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这道题过几天会再出现。</translation>
    </message>
    <message>
        <source>{next_puzzle} gives the next puzzle, and {practice} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{next_puzzle}做下一题，用{practice}离开。</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从牌库抽牌。</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>翻回弃牌堆。</translation>
    </message>
    <message>
        <source>{card} from the waste to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}从弃牌堆移到第{target}列。</translation>
    </message>
    <message>
        <source>{card} from the waste to its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收弃牌堆的{card}。</translation>
    </message>
    <message>
        <source>{card} from its foundation to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}从收牌堆移到第{target}列。</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}从第{source}列移到第{target}列。</translation>
    </message>
    <message>
        <source>{card} from column {source} to its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收第{source}列的{card}。</translation>
    </message>
    <message>
        <source>{card} from the waste onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>把弃牌堆的{card}接到第{target}列的{onto}上。</translation>
    </message>
    <message>
        <source>{card} from its foundation onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>把收牌堆的{card}接到第{target}列的{onto}上。</translation>
    </message>
    <message>
        <source>{card} from column {source} onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>把第{source}列的{card}接到第{target}列的{onto}上。</translation>
    </message>
    <message>
        <source>{pile}: {contents}.</source>
        <extracomment>A pile or a column&apos;s number, and what is in it.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}：{contents}。</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a column</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空</translation>
    </message>
    <message numerus="yes">
        <source>%n more beneath</source>
        <extracomment>Cards of the waste that lie under the visible ones.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>下面还有%n张</numerusform>
        </translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收牌堆都是空的。</translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <extracomment>How many of the four foundations are empty.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n个空着</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收牌堆</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未开始。</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s) and {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已获胜，共%Ln步，用时{time}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Played on {date}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}玩过。</translation>
    </message>
    <message>
        <source>{home} home</source>
        <comment>braille</comment>
        <extracomment>Braille: the cards on the foundations.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已收{home}</translation>
    </message>
    <message>
        <source>not begun</source>
        <comment>braille</comment>
        <extracomment>Braille: a game in which no move was made.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未开始</translation>
    </message>
    <message>
        <source>daily {date}</source>
        <comment>braille</comment>
        <extracomment>Braille: the daily deal of a date.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每日 {date}</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>A figure of the records and its value, such as &quot;Best time: 4 minutes&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>In place of a best time or the like, before the first win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>暂无</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>胜率</translation>
    </message>
    <message>
        <source>{mode}: no games played yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：还没有玩过。</translation>
    </message>
    <message>
        <source>{mode}: played {played}, won {won}, which is {percent}%.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}：玩了{played}局，赢了{won}局，胜率{percent}%。</translation>
    </message>
    <message>
        <source>Vegas total</source>
        <extracomment>The points of all Vegas games in both modes, added up.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>维加斯总分</translation>
    </message>
    <message>
        <source>Usual time</source>
        <extracomment>The median time of a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>通常用时</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>How many games were played.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局数</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>How many games were won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Best time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最快用时</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>靠帮助获胜</translation>
    </message>
    <message>
        <source>Other</source>
        <extracomment>In the records, after Easy, Medium and Hard: the games that have no level.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>其他</translation>
    </message>
    <message>
        <source>{mode}, all games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}，全部牌局</translation>
    </message>
    <message>
        <source>{mode}, {level}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}，{level}</translation>
    </message>
    <message>
        <source>Games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌局</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>A calendar&apos;s heading, such as &quot;March 2026&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A Qt date format, with d for the day and MMM for the month&apos;s short name: &quot;4 Mar&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>week of {date}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}那周</translation>
    </message>
    <message>
        <source>Day</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日</translation>
    </message>
    <message>
        <source>Week</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>周</translation>
    </message>
    <message>
        <source>Month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>月</translation>
    </message>
    <message>
        <source>Year</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>年</translation>
    </message>
    <message>
        <source>First-try wins</source>
        <extracomment>The share of games that were won without help, a restart or an earlier attempt.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>一次通关率</translation>
    </message>
    <message>
        <source>First-try wins on your own will be plotted here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>独立完成的一次通关率会在这里绘成图表。</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln game(s) from before hints were counted.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>未计入开始统计提示之前的%Ln局。</numerusform>
        </translation>
    </message>
    <message>
        <source>First-try wins on your own: {last} ({end}).</source>
        <extracomment>{first} and {last} are percentages. {start} and {end} are days, weeks or months.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>独立完成的一次通关率：{last}（{end}）。</translation>
    </message>
    <message>
        <source>First-try wins on your own: {last} ({end}), as at first ({start}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>独立完成的一次通关率：{last}（{end}），与最初（{start}）相同。</translation>
    </message>
    <message>
        <source>First-try wins on your own went from {first} ({start}) to {last} ({end}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>独立完成的一次通关率从{first}（{start}）变为{last}（{end}）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) or more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n分钟及以上</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to %n minute(s)</source>
        <extracomment>A range of winning times.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{start}到%n分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Minutes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>分钟</translation>
    </message>
    <message>
        <source>This plot begins with your next win on your own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下次独立获胜后，这里就会有图表。</translation>
    </message>
    <message>
        <source>A win on your own usually takes you {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你独立赢一局通常用时{time}。</translation>
    </message>
    <message>
        <source>Not won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未获胜</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Won with hints</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>借助提示获胜</translation>
    </message>
    <message>
        <source>Won with help from the solver</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>借助求解器获胜</translation>
    </message>
    <message>
        <source>In play</source>
        <extracomment>The result of the game that is on the table.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日期</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>Turn 1 or Turn 3.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>模式</translation>
    </message>
    <message>
        <source>Rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>规则</translation>
    </message>
    <message>
        <source>Level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>难度</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>步数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>得分</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌局编号</translation>
    </message>
    <message>
        <source>Position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局面</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>Columns of a spreadsheet. &quot;Counted&quot; is whether the game counts towards the win rate.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示次数</translation>
    </message>
    <message>
        <source>Counted</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>是否计入</translation>
    </message>
    <message>
        <source>No</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>是</translation>
    </message>
    <message>
        <source>Only a longer run fits there. It begins with {card}.</source>
        <extracomment>A card was dragged to where only a longer run fits. {card} is the first card of that run.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>那里只能放更长的牌串，要从{card}开始。</translation>
    </message>
    <message>
        <source>No card goes here</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>此处不能放牌</translation>
    </message>
    <message>
        <source>Stock and waste are both empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库和弃牌堆都空了。</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不能把牌放到牌库或弃牌堆上。</translation>
    </message>
    <message>
        <source>Cards do not move between foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌不能在收牌堆之间移动。</translation>
    </message>
    <message>
        <source>Only a king can go to an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>只有K能放到空列。</translation>
    </message>
    <message>
        <source>Kings only</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>只能放K</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收牌堆只能从A开始。</translation>
    </message>
    <message>
        <source>Wrong suit: this foundation takes {suit}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>花色不对：这个收牌堆只收{suit}。</translation>
    </message>
    <message>
        <source>Wrong suit</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>花色不对</translation>
    </message>
    <message>
        <source>Wrong rank: no card of this run is one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点数不对：这个牌串里没有正好比{onto}小1的牌。</translation>
    </message>
    <message>
        <source>Wrong rank: {card} is not one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点数不对：{card}接不上{onto}，点数必须正好小1。</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>颜色不对：{card}和{onto}都是红色。</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>颜色不对：{card}和{onto}都是黑色。</translation>
    </message>
    <message>
        <source>Wrong rank: {card} on {onto}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点数不对 {card}接{onto}</translation>
    </message>
    <message>
        <source>Wrong colour: {card} on {onto}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>颜色不对 {card}接{onto}</translation>
    </message>
    <message>
        <source>Not yet: the foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>还不行：收牌堆下一张要{card}。</translation>
    </message>
    <message>
        <source>Foundation needs {card}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要先收{card}</translation>
    </message>
    <message>
        <source>{card} is on its foundation already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}已经在收牌堆了。</translation>
    </message>
    <message>
        <source>Already there</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已在此处</translation>
    </message>
    <message>
        <source>To take a card off a foundation, pick it up and put it on a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要从收牌堆取回一张牌，请先拿起它，再放到某一列。</translation>
    </message>
    <message>
        <source>Pick it up to take it off</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先拿起再取回</translation>
    </message>
    <message>
        <source>There is no better place for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}没有更好的位置。</translation>
    </message>
    <message>
        <source>No place for {card}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}无处可放</translation>
    </message>
    <message>
        <source>Possible instead: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可以改走：{move}</translation>
    </message>
    <message>
        <source>but {move}</source>
        <comment>braille</comment>
        <extracomment>Braille: another move is possible.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可改 {move}</translation>
    </message>
    <message>
        <source>No screen reader was found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未找到读屏软件。</translation>
    </message>
    <message>
        <source>Screen reader: {name}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读屏软件：{name}</translation>
    </message>
    <message>
        <source>A screen reader is running.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>有读屏软件正在运行。</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>消息（最新的在前）</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>输在第{number}步：{move}</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这个牌局本来就无解。</translation>
    </message>
    <message>
        <source>That move lost the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>就输在这一步。</translation>
    </message>
    <message>
        <source>{undo} takes it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{undo}撤销。</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本局已经赢不了了。</translation>
    </message>
    <message>
        <source>{rewind} goes back to where you could still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{rewind}退回到还能赢的地方。</translation>
    </message>
    <message>
        <source>It could be won at the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>开局时是能赢的。</translation>
    </message>
    <message>
        <source>It could still be won after move {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}步之后还能赢。</translation>
    </message>
    <message>
        <source>It could not be won after move {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}步之后就赢不了了。</translation>
    </message>
    <message>
        <source>Can be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>能赢。</translation>
    </message>
    <message>
        <source>Cannot be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>赢不了。</translation>
    </message>
    <message>
        <source>Not decided.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法判断。</translation>
    </message>
    <message>
        <source>Review, at the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复盘，开局。</translation>
    </message>
    <message>
        <source>Review, after move {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复盘，第{number}步之后，共{count}步。</translation>
    </message>
    <message>
        <source>That was your riskiest move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是你最冒险的一步。</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}步：{move}</translation>
    </message>
    <message>
        <source>The start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>开局。</translation>
    </message>
    <message numerus="yes">
        <source>Moves {first} to {last}: %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>第{first}到{last}步：抽牌%n次。</numerusform>
        </translation>
    </message>
    <message>
        <source>The better play, step {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>更好的走法，第{number}步，共{count}步。</translation>
    </message>
    <message>
        <source>The play that keeps the win, step {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保住胜局的走法，第{number}步，共{count}步。</translation>
    </message>
    <message>
        <source>Going on returns to the moves that you played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>再继续就回到你实际的走法。</translation>
    </message>
    <message>
        <source>The face-down cards are hidden again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>暗牌已重新隐藏。</translation>
    </message>
    <message>
        <source>The face-down cards, in the order in which they turn up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>以下是暗牌，按翻开的顺序排列。</translation>
    </message>
    <message>
        <source>No card is face down here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这里没有暗牌。</translation>
    </message>
    <message>
        <source>This deal counts as helped from now on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从现在起，这个牌局算作用过帮助。</translation>
    </message>
    <message>
        <source>{step_back} and {step_forward} step through the game, {move_list} lists its moves, {try_again} tries again from here, and {review} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{step_back}和{step_forward}逐步查看，用{move_list}列出每一步，用{try_again}从这里再试，用{review}离开。</translation>
    </message>
    <message>
        <source>{try_again} plays on from here, and {review} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{try_again}从这里接着玩，用{review}离开。</translation>
    </message>
    <message>
        <source>“Try again” plays on from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选“再试一次”可以从这里接着玩。</translation>
    </message>
    <message>
        <source>This is a review.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在是复盘。</translation>
    </message>
    <message numerus="yes">
        <source>Your game again, after %n move(s). Play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已回到你的牌局，第%n步之后。请继续。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game again, from the start. Play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已回到你的牌局，从头开始。请继续。</translation>
    </message>
    <message>
        <source>By the window’s shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>随窗口形状</translation>
    </message>
    <message>
        <source>Wide</source>
        <extracomment>A layout of the board.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>宽屏</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>layout</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>经典</translation>
    </message>
    <message>
        <source>None</source>
        <comment>animation</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed of animation.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>快</translation>
    </message>
    <message>
        <source>Normal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Slow</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>慢</translation>
    </message>
    <message>
        <source>Bold</source>
        <comment>marks</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>醒目</translation>
    </message>
    <message>
        <source>Quiet</source>
        <comment>marks</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>淡雅</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>toolbar and menus</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>完整</translation>
    </message>
    <message>
        <source>Simple</source>
        <comment>toolbar and menus</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>精简</translation>
    </message>
    <message>
        <source>None</source>
        <comment>switches</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不使用</translation>
    </message>
    <message>
        <source>One switch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单开关</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>双开关</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much is spoken.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>简洁</translation>
    </message>
    <message>
        <source>Full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>详细</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>setup</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>经典</translation>
    </message>
    <message>
        <source>By ear</source>
        <extracomment>A way to play: with a screen reader or the built-in voice.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>听着玩</translation>
    </message>
    <message>
        <source>Braille</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>盲文</translation>
    </message>
    <message>
        <source>Traditional cards on a green table.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>绿色桌面，传统纸牌。</translation>
    </message>
    <message>
        <source>Large ranks and suits, and bold marks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>较大的点数和花色，醒目的标记。</translation>
    </message>
    <message>
        <source>The largest ranks and suits, and larger text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最大的点数和花色，较大的文字。</translation>
    </message>
    <message>
        <source>Giant print on dark cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>深色纸牌配特大字。</translation>
    </message>
    <message>
        <source>Giant print in two colours, and the largest text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>双色特大字牌，最大的文字。</translation>
    </message>
    <message>
        <source>Speech and sounds, with or without a screen reader.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语音和音效，有无读屏软件均可。</translation>
    </message>
    <message>
        <source>Short lines, for a display of 40 cells.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>简短的行，适合40方点显器。</translation>
    </message>
    <message>
        <source>Moves are offered in turn, and a press takes one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>轮流给出走法，按下即选定。</translation>
    </message>
    <message>
        <source>{look}. You can change this in the View menu.</source>
        <extracomment>{look} is the name of a setup, such as “Large print”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{look}。可以在“视图”菜单中更改。</translation>
    </message>
    <message>
        <source>{look}. Switches stay on until they are turned off in the Preferences.</source>
        <extracomment>{look} is the name of a setup. The switches are those that a player presses.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{look}。开关会一直启用，直到在设置中停用。</translation>
    </message>
    <message>
        <source>deal {number}, {mode}</source>
        <extracomment>Follows &quot;Klondike Qt, &quot; in a copied line.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{number}号牌局，{mode}</translation>
    </message>
    <message>
        <source>daily deal of {date}, {mode}</source>
        <extracomment>Follows &quot;Klondike Qt, &quot; in a copied line. The date is written as 2026-03-01.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}的每日牌局，{mode}</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <extracomment>The mode in which one card is drawn at a time, or three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽{turn}张</translation>
    </message>
    <message>
        <source>Vegas</source>
        <extracomment>A set of rules, with a score in points.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>维加斯</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A set of rules: any card may start a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>休闲</translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with help in %Ln move(s), {time}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}：靠帮助获胜，%Ln步，{time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with {hints} in %Ln move(s), {time}</source>
        <extracomment>{hints} is such as &quot;3 hints&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}：借助{hints}获胜，%Ln步，{time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won in %Ln move(s), {time}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}：获胜，%Ln步，{time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln次提示</numerusform>
        </translation>
    </message>
    <message>
        <source>Vegas total: {points}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>维加斯总分：{points}。</translation>
    </message>
    <message>
        <source>Total {points}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>总分 {points}</translation>
    </message>
    <message>
        <source>Score: {points}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>得分：{points}。</translation>
    </message>
    <message>
        <source>Score {points}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>得分 {points}</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已回到开局。</translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln move(s) and {time}!</source>
        <extracomment>{time} is such as “6 minutes 12 seconds”, and takes no form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>你赢了！共%Ln步，用时{time}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{key}开始新的一局。</translation>
    </message>
    <message>
        <source>{rewind} goes back to where you could still win, {review} reviews the game, {undo} takes a move back, and {new} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{rewind}退回到还能赢的地方，用{review}复盘，用{undo}撤销一步，用{new}开始新的一局。</translation>
    </message>
    <message>
        <source>{rewind} back
{review} review
{new} new game</source>
        <comment>braille</comment>
        <extracomment>Braille: the keys for a player who is stuck. Keep the three lines, each as short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rewind} 退回
{review} 复盘
{new} 新局</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>卡住了！</translation>
    </message>
    <message>
        <source>Every column card is face up, and the rest can go up by itself.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>各列的牌都已翻开，剩下的可以自动收完。</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所有牌都已翻开。</translation>
    </message>
    <message>
        <source>{finish} finishes the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{finish}自动完成。</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>还剩%n轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Last pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最后一轮</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>步数 {count}</translation>
    </message>
    <message numerus="yes">
        <source>{home} home, %n move(s)</source>
        <comment>braille</comment>
        <extracomment>Braille: the status, with the cards on the foundations and the moves made.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>已收{home} 走%n步</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在玩：{title}。</translation>
    </message>
    <message numerus="yes">
        <source>%n still face down.</source>
        <extracomment>Cards in the columns.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>剩余暗牌%n张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用时：{time}。</translation>
    </message>
    <message>
        <source>It fits on its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可以收。</translation>
    </message>
    <message>
        <source>It fits on columns {numbers}.</source>
        <extracomment>“It” is the card just named. {numbers} is a list, which takes a form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可以放到{numbers:column}。</translation>
    </message>
    <message>
        <source>It fits on column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可以放到第{number}列。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n draw(s) away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>再抽%n次就是{card}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} draws to {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{key}抽到{card}。</translation>
    </message>
    <message>
        <source>{draw} turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{draw}翻回弃牌堆。</translation>
    </message>
    <message>
        <source>A click on the stock turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点击牌库即可翻回弃牌堆。</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es) after this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>本轮之后还有%n轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last pass.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是最后一轮。</translation>
    </message>
    <message>
        <source>No passes are left: the waste cannot be turned over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>轮数已用完，不能再翻回弃牌堆。</translation>
    </message>
    <message>
        <source>No passes left</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>轮数已用完</translation>
    </message>
    <message>
        <source>No card to come fits</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>后面无牌可放</translation>
    </message>
    <message>
        <source>{card} comes only after you turn the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>翻回弃牌堆之后才能抽到{card}。</translation>
    </message>
    <message>
        <source>{card}: next pass</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} 下轮</translation>
    </message>
    <message>
        <source>No card that is left on this pass fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本轮剩下的牌都放不了。</translation>
    </message>
    <message>
        <source>No card fits but {card}, which is on the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>只有弃牌堆上的{card}能放。</translation>
    </message>
    <message>
        <source>Only {card} fits, on the waste</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>仅弃牌{card}可放</translation>
    </message>
    <message>
        <source>No card that drawing can reach fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>能抽到的牌都放不了。</translation>
    </message>
    <message>
        <source>Nothing drawn: {card} is on the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有抽牌：{card}就在弃牌堆上。</translation>
    </message>
    <message>
        <source>Ask again to draw past it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>再操作一次就跳过它继续抽。</translation>
    </message>
    <message>
        <source>{card} fits! Again draws past it</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}可放 再按跳过</translation>
    </message>
    <message>
        <source>Fitting now: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在能放的：{cards}。</translation>
    </message>
    <message>
        <source>Within reach: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>能抽到的：{cards}。</translation>
    </message>
    <message>
        <source>next</source>
        <comment>braille</comment>
        <extracomment>Braille: the stock cards that drawing will bring.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>后续</translation>
    </message>
    <message numerus="yes">
        <source>{key} has %n more.</source>
        <extracomment>{key} opens the stock planner, which lists more cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>用{key}查看另外%n张。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <extracomment>More cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>还有%n张。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>braille</comment>
        <extracomment>Braille: how many stock cards have not been seen.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n张未见</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>还有%n张没见过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drawing reaches no more cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>再抽也没有别的牌了。</translation>
    </message>
    <message>
        <source>Playing with switches is off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已停用开关操作。</translation>
    </message>
    <message>
        <source>One switch: moves are offered in turn, and a press takes one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单开关：轮流给出走法，按下即选定。</translation>
    </message>
    <message>
        <source>Two switches: one goes to the next offer, and the other takes it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>双开关：一个切换到下一选项，另一个选定。</translation>
    </message>
    <message>
        <source>From left to right</source>
        <extracomment>The order in which moves are offered to a player with a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Guided: the best move first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>引导：最佳走法在前</translation>
    </message>
    <message>
        <source>The hint’s move is now offered first. A win counts as one with hints.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在会先给出提示的走法。获胜将算作借助提示。</translation>
    </message>
    <message>
        <source>The moves are now offered from left to right.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在会从左到右给出走法。</translation>
    </message>
    <message>
        <source>Undo the restart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>撤销重玩。</translation>
    </message>
    <message>
        <source>Undo going back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>撤销退回。</translation>
    </message>
    <message>
        <source>Undo: {move}</source>
        <extracomment>An offer to take a move back, such as &quot;Undo: 8 of spades from column 7 to column 1.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>撤销：{move}</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>撤销%n次抽牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the draw.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>撤销抽牌。</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s), to {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>抽%n次，抽到{card}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) to reach a playable card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>抽%n次，抽到能用的牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slower: %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>减慢：每个选项%n秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Faster: %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>加快：每个选项%n秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stay at %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>保持每个选项%n秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>A press closes the open dialog or menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按下开关可关闭当前的对话框或菜单。</translation>
    </message>
    <message>
        <source>The scan is resting. Press the switch to go on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>扫描已暂停。按下开关继续。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) {seconds}</source>
        <extracomment>A length of time, such as &quot;6 minutes 12 seconds&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln分{seconds}</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>rules</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Or: {way}</source>
        <extracomment>The other way to do a step of the tutorial: a whole sentence, such as &quot;Press D.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>或者：{way}</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. Most play happens in the seven columns. Go to column 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>目标是把所有牌按从A到K的顺序放到四个收牌堆上。大部分操作都在七列牌中进行。请前往第3列。</translation>
    </message>
    <message>
        <source>Press {column_3}. Each column has its key, and {left} and {right} go between them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{column_3}。每列都有自己的键，也可以按{left}和{right}在列间移动。</translation>
    </message>
    <message>
        <source>Click its card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点击那一列的牌。</translation>
    </message>
    <message>
        <source>Columns build down, red on black and black on red. Put the red 7 from column 3 on the black 8 in column 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每列从大到小接牌，红接黑，黑接红。请把第3列的红7接到第1列的黑8上。</translation>
    </message>
    <message>
        <source>Press {column_3}, {pick_up}, {column_1}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>依次按{column_3}、{pick_up}、{column_1}。</translation>
    </message>
    <message>
        <source>Click the 7 and then the 8, or drag it there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先点7，再点8，或者直接拖过去。</translation>
    </message>
    <message>
        <source>Cards in sequence are a run, and move together. Move the run from column 1 onto the red 9 in column 5. The game takes as many cards as fit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按顺序接好的牌叫牌串，可以一起移动。请把第1列的牌串接到第5列的红9上。能接上几张，游戏就移几张。</translation>
    </message>
    <message>
        <source>Press {column_1}, {pick_up}, {column_5}. {up} and {down} go along a run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>依次按{column_1}、{pick_up}、{column_5}。按{up}和{down}可以在牌串中移动。</translation>
    </message>
    <message>
        <source>Click one column and then the other.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先点一列，再点另一列。</translation>
    </message>
    <message>
        <source>A face-down card turns up when you uncover it, and that is how games are won. Move the black 6 out of column 4. The game can find its best place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移走上面的牌，暗牌就会翻开，这是获胜的关键。请把第4列的黑6移走。游戏能替它找到最佳位置。</translation>
    </message>
    <message>
        <source>Press {column_4} and then {best_place}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先按{column_4}，再按{best_place}。</translation>
    </message>
    <message>
        <source>Double-click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>双击它。</translation>
    </message>
    <message>
        <source>Only a king may enter an empty column. Move the king from column 6 to the empty column 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>只有K能放到空列。请把第6列的K移到空着的第1列。</translation>
    </message>
    <message>
        <source>Press {column_6}, {pick_up}, {column_1}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>依次按{column_6}、{pick_up}、{column_1}。</translation>
    </message>
    <message>
        <source>When nothing moves, draw a card from the stock to the waste. You may go through the stock as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有牌可移时，就从牌库抽一张到弃牌堆。牌库想抽几轮都可以。</translation>
    </message>
    <message>
        <source>Press {draw}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{draw}。</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点击牌库。</translation>
    </message>
    <message>
        <source>An ace starts a foundation, and the 2 of its suit comes next. Send the ace from the waste to a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收牌堆从A开始，接着是同花色的2。请把弃牌堆的A移到收牌堆。</translation>
    </message>
    <message>
        <source>Press {waste} to go to the waste, and then {best_place}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{waste}前往弃牌堆，再按{best_place}。</translation>
    </message>
    <message>
        <source>Every move can be taken back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每一步都可以撤销。</translation>
    </message>
    <message>
        <source>Press {undo}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{undo}。</translation>
    </message>
    <message>
        <source>Click Undo in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点击工具栏中的“撤销”。</translation>
    </message>
    <message>
        <source>A hint shows a good move and says why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示会给出一步好的走法，并说明理由。</translation>
    </message>
    <message>
        <source>Press {hint}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{hint}。</translation>
    </message>
    <message>
        <source>Click Hint in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点击工具栏中的“提示”。</translation>
    </message>
    <message>
        <source>You need not draw card by card. Let the game draw until one fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不必一张一张地抽。让游戏一直抽到能放的牌吧。</translation>
    </message>
    <message>
        <source>Press {draw_until}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{draw_until}。</translation>
    </message>
    <message>
        <source>Choose {draw_until}.</source>
        <extracomment>{draw_until} is the way to a command in the menus, or the name of its button.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择{draw_until}。</translation>
    </message>
    <message>
        <source>You can ask about the board at any time. Ask a question now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你随时可以询问牌桌上的情况。现在就问一问吧。</translation>
    </message>
    <message>
        <source>{say_tops} tells the top card of every column, and {say_moves} the useful moves. {repeat} repeats a message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{say_tops}读出每列最上面的牌，按{say_moves}读出有用的走法。按{repeat}重复消息。</translation>
    </message>
    <message>
        <source>Choose one from the Ask menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从“询问”菜单中任选一项。</translation>
    </message>
    <message>
        <source>That is all you need.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>会这些就够了。</translation>
    </message>
    <message>
        <source>{find_command} finds any other command, and {help} opens the rules and tips. {tutorial} takes you back to your game. {second_lesson} starts a short lesson on planning and Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{find_command}查找其他命令，按{help}查看规则和技巧。按{tutorial}回到你的牌局。按{second_lesson}开始一节关于规划和抽3张的短课。</translation>
    </message>
    <message>
        <source>“Leave” takes you back to your game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选“离开”即可回到你的牌局。</translation>
    </message>
    <message>
        <source>In Turn 3 a draw turns three cards, and only the top one can be played. It is named first. Draw now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽3张模式每次抽出三张牌，只有最上面一张可以使用，它会最先读出。现在请抽牌。</translation>
    </message>
    <message>
        <source>A whole run moves by its deepest face-up card, so those cards tell which columns can be cleared. Ask for them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>整个牌串能不能移走，要看最里面的明牌，所以从这些牌就能知道哪些列可以移开。请询问这些牌。</translation>
    </message>
    <message>
        <source>Press {say_deepest}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{say_deepest}。</translation>
    </message>
    <message>
        <source>Choose {say_deepest}.</source>
        <extracomment>For the mouse: the placeholder is the way to a menu item.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择{say_deepest}。</translation>
    </message>
    <message>
        <source>You need not try each column in turn. Ask where the black 6 in column 4 can go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不必一列一列地试。问问第4列的黑6能放到哪里。</translation>
    </message>
    <message>
        <source>Press {column_4} and then {say_destinations}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>先按{column_4}，再按{say_destinations}。</translation>
    </message>
    <message>
        <source>Click it, and choose {say_destinations}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点击它，再选择{say_destinations}。</translation>
    </message>
    <message>
        <source>The card that you drew is still on the waste. Go back to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你抽到的牌还在弃牌堆上。请回到那里。</translation>
    </message>
    <message>
        <source>Press {waste}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{waste}。</translation>
    </message>
    <message>
        <source>Click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>点击它。</translation>
    </message>
    <message>
        <source>The stock planner lists the stock cards that you have seen, here all of them. It tells which can be reached and which fit. Use it to draw to a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库规划会列出你见过的牌库中的牌，这里是全部。它会告诉你哪些能抽到，哪些能放。请用它抽到某一张牌。</translation>
    </message>
    <message>
        <source>Press {planner}, choose a card with the arrow keys, and press Enter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{planner}，用方向键选一张牌，再按回车键。</translation>
    </message>
    <message>
        <source>Choose {planner}, and double-click a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择{planner}，再双击一张牌。</translation>
    </message>
    <message>
        <source>Taking a card from the waste changes which cards come up on the next pass, so look at the planner again after each.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从弃牌堆取走一张牌，下一轮抽到的牌就会改变，所以每取一张都要再看看牌库规划。</translation>
    </message>
    <message>
        <source>{tutorial} takes you back to your game. {draw_until} draws until a card fits, and {describe_keys} explains any key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按{tutorial}回到你的牌局。按{draw_until}抽到能放的牌为止，按{describe_keys}了解各键的作用。</translation>
    </message>
    <message>
        <source>{repeat_step} repeats a step, and {tutorial} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{repeat_step}重复这一步，用{tutorial}离开。</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. At each step, wait for the offer that does it, and press the switch.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>目标是把所有牌按从A到K的顺序放到四个收牌堆上。每一步都请等到对应的选项出现，再按下开关。</translation>
    </message>
    <message>
        <source>Tutorial. Your game is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>教程。你的牌局已保留。</translation>
    </message>
    <message>
        <source>Step {step} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{step}步，共{count}步。</translation>
    </message>
    <message>
        <source>No harm done, but this step asks for something else.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没关系，不过这一步要做的是别的操作。</translation>
    </message>
    <message>
        <source>No move has lost this game: it can still be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>还没有哪一步走输，本局仍然能赢。</translation>
    </message>
    <message>
        <source>After “Try again”, “Hint” leads to the win.</source>
        <extracomment>“Try again” and “Hint” are the names of buttons.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选“再试一次”后，“提示”会一步步带你获胜。</translation>
    </message>
    <message>
        <source>This deal could never be won, so no move of yours lost it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这个牌局本来就无解，不是你走错了。</translation>
    </message>
    <message>
        <source>The solver could not decide whether a move lost this game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>求解器无法判断本局是否输在某一步。</translation>
    </message>
    <message>
        <source>It was a mistake.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是一次失误。</translation>
    </message>
    <message>
        <source>This time, that would have lost too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不过这一次，那样走也会输。</translation>
    </message>
    <message>
        <source>It was bad luck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是运气不好。</translation>
    </message>
    <message>
        <source>It was bad luck: the hint gives that move too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这是运气不好：提示也会这样走。</translation>
    </message>
    <message>
        <source>It is unclear whether that was a mistake or bad luck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>说不准这是失误还是运气不好。</translation>
    </message>
    <message>
        <source>The hint gives that move too, so you are not to blame.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示也会这样走，所以不怪你。</translation>
    </message>
    <message>
        <source>A play that would have kept the win begins: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>能保住胜局的走法是这样开始的：{move}</translation>
    </message>
    <message numerus="yes">
        <source>You won this game in %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>本局你用%n步获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hint needs %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>照提示走需要%n步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The hint does not win it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>照提示走赢不了本局。</translation>
    </message>
    <message>
        <source>Move {number} was your riskiest: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}步最冒险：{move}</translation>
    </message>
    <message>
        <source>The better play: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>更好的走法：{move}</translation>
    </message>
    <message>
        <source>The better play begins: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>更好的走法是这样开始的：{move}</translation>
    </message>
    <message>
        <source>No card was unknown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>当时没有未知的牌。</translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, and as many after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>假如把隐藏的牌重新洗过，走你这一步，10局中约有%n局能赢，换成别的走法，最多也是这样。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, compared with {best} in 10 after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>假如把隐藏的牌重新洗过，走你这一步，10局中约有%n局能赢，换成别的走法，最多有{best}局能赢。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, hardly any deal can be won after your move, compared with about %n deal(s) in 10 after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>假如把隐藏的牌重新洗过，走你这一步几乎赢不了，换成别的走法中最好的一种，10局中约有%n局能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>{onto} was needed for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}需要接在{onto}上。</translation>
    </message>
    <message>
        <source>Your move blocked {onto}, so {card} had nowhere to go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你这一步让{card}用不上{onto}，它就无处可放了。</translation>
    </message>
    <message>
        <source>Your move took the empty column from {card}, which then had nowhere to go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你这一步占了空列，{card}就无处可放了。</translation>
    </message>
    <message>
        <source>After your move, {card} could never be played from the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你走这一步之后，牌库里的{card}就再也用不上了。</translation>
    </message>
    <message>
        <source>After your move, {card} could never leave its column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你走这一步之后，{card}就再也离不开那一列了。</translation>
    </message>
    <message>
        <source>Possible: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>可以走：{move}</translation>
    </message>
    <message>
        <source>{card} cannot go anywhere.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}无处可放。</translation>
    </message>
    <message>
        <source>It waits for an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它在等一个空列。</translation>
    </message>
    <message>
        <source>It waits for {one}.</source>
        <extracomment>“It” is a card, as are {one} and {other}.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它在等{one}。</translation>
    </message>
    <message>
        <source>It waits for {one} or {other}.</source>
        <extracomment>“It” is a card, as are {one} and {other}.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它在等{one}或{other}。</translation>
    </message>
    <message>
        <source>{card} waits for {what}</source>
        <comment>braille</comment>
        <extracomment>Braille: a card cannot move until one of these cards, or an empty column, is there.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}等{what}</translation>
    </message>
    <message>
        <source>space</source>
        <comment>braille</comment>
        <extracomment>Braille: an empty column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>空列</translation>
    </message>
    <message>
        <source>Another card covers {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}被另一张牌压着。</translation>
    </message>
    <message>
        <source>{card} is covered</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}被压住</translation>
    </message>
    <message>
        <source>Its foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>它的收牌堆下一张要{card}。</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}在收牌堆。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, under %n card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card}在第{number}列，上面压着%n张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}在第{number}列最上面。</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}在弃牌堆最上面。</translation>
    </message>
    <message>
        <source>{card} is in the stock or waste, but no draw brings it to the top.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}在牌库或弃牌堆里，但怎么抽都到不了最上面。</translation>
    </message>
    <message>
        <source>{card} out of reach</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}抽不到</translation>
    </message>
    <message numerus="yes">
        <source>Not in sight: %n card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>有%n张牌看不到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in sight: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>看不到的牌：{cards}。</translation>
    </message>
    <message>
        <source>{card} is not in sight.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在看不到{card}。</translation>
    </message>
    <message>
        <source>Not in sight:</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>看不到:</translation>
    </message>
    <message>
        <source>Stock or waste</source>
        <extracomment>Stands before a colon and a number of cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库或弃牌堆</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln连胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a daily streak of %Ln day(s)</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>每日牌局连胜%Ln天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your bests are %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win. {time} is such as “6 minutes 12 seconds”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>你的最佳纪录是%Ln步和{time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you usually need %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>你通常要走%Ln步，用时{time}</numerusform>
        </translation>
    </message>
    <message>
        <source>from a position, which counts for nothing</source>
        <extracomment>How the game was won: it began from a file.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从导入的局面开始，不计入战绩</translation>
    </message>
    <message>
        <source>with the solver’s help, which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>借助了求解器，不计纪录</translation>
    </message>
    <message numerus="yes">
        <source>with %Ln hint(s), which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>用了%Ln次提示，不计纪录</numerusform>
        </translation>
    </message>
    <message>
        <source>on your own: new records for time and moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>独立完成，用时和步数都创下新纪录</translation>
    </message>
    <message>
        <source>on your own: a new record for time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>独立完成，用时创下新纪录</translation>
    </message>
    <message>
        <source>on your own: a new record for moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>独立完成，步数创下新纪录</translation>
    </message>
    <message>
        <source>on your own</source>
        <extracomment>How the game was won. It follows “You won in 90 moves and 5 minutes!”, and is capitalised.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>独立完成</translation>
    </message>
    <message>
        <source>Only a deal’s first win counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>同一牌局只计第一次获胜。</translation>
    </message>
    <message>
        <source>A win after its day adds no day to the streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>过了当天才获胜，不增加连胜天数。</translation>
    </message>
    <message numerus="yes">
        <source>Won, solver: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>胜 求解器 %n步 {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, {hints}: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12, and {hints} such as &quot;2 hints&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>胜 {hints} %n步 {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, own: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>胜 独立 %n步 {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>提示%n次</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted</source>
        <comment>braille</comment>
        <extracomment>Braille: this win is not added to the records.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不计入</translation>
    </message>
    <message>
        <source>Daily streak {value}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>连胜{value}天</translation>
    </message>
    <message>
        <source>Longest {value}</source>
        <extracomment>The longest streak of wins.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最长 {value}</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用时</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Old best {value}</source>
        <extracomment>The record before this win: a time or a number of moves.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>原纪录 {value}</translation>
    </message>
    <message>
        <source>Best {value}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最佳 {value}</translation>
    </message>
    <message>
        <source>Usual {value}</source>
        <extracomment>The median: a time or a number of moves.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>通常 {value}</translation>
    </message>
    <message>
        <source>The command line cannot be used: {detail}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>命令行有误：{detail}</translation>
    </message>
    <message>
        <source>The game is running already, but does not answer. Close it and try again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>游戏已在运行，但没有响应。请关闭后重试。</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>详情见{file}。</translation>
    </message>
    <message>
        <source>Klondike Qt met an error that it did not expect.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klondike Qt遇到了意外错误。</translation>
    </message>
    <message>
        <source>Klondike Qt could not start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klondike Qt无法启动</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>submenu</source>
        <extracomment>Spoken after the name of a menu item.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>子菜单</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缩放{percent}%。</translation>
    </message>
    <message>
        <source>Copied: {text}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已复制：{text}。</translation>
    </message>
    <message>
        <source>Copied this game’s starting position.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已复制本局的初始局面。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a deal first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有可粘贴的文本。请先复制一个牌局。</translation>
    </message>
    <message>
        <source>The daily deal of {date} has not come yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}的每日牌局还没有开放。</translation>
    </message>
    <message>
        <source>pasted</source>
        <comment>name of a position</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已粘贴</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number from 1 to {last}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{text}”不是1到{last}的整数。</translation>
    </message>
    <message>
        <source>The copied text names no deal. You can paste a line copied from this game, a deal number, or a position from: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制的文本里没有牌局。可以粘贴从本游戏复制的一行文字、牌局编号，或以下格式的局面：{formats}。</translation>
    </message>
    <message>
        <source>The copied position could not be read. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无法读取复制的局面。{cause}</translation>
    </message>
    <message>
        <source>&amp;Top card of each column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每列最上面的牌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Deepest face-up cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最里面的明牌(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Current pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>当前牌堆(&amp;C)</translation>
    </message>
    <message>
        <source>Whole &amp;board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>整个牌桌(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;oundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收牌堆(&amp;O)</translation>
    </message>
    <message>
        <source>Stoc&amp;k cards seen so far</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库中见过的牌(&amp;K)</translation>
    </message>
    <message>
        <source>Say column &amp;{number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读出第&amp;{number}列</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>询问(&amp;A)</translation>
    </message>
    <message>
        <source>Useful &amp;moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>有用的走法(&amp;M)</translation>
    </message>
    <message>
        <source>Where this card can &amp;go</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这张牌能放哪里(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>当前进展(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Find a card…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>查找纸牌(&amp;F)…</translation>
    </message>
    <message>
        <source>Cards in words</source>
        <extracomment>A group of commands that say or list cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读牌</translation>
    </message>
    <message>
        <source>&amp;A column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>某一列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Repeat the last message</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重复上一条消息(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;List of messages…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>消息列表(&amp;L)…</translation>
    </message>
    <message>
        <source>Pile to the left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>左边的牌堆</translation>
    </message>
    <message>
        <source>Pile to the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>右边的牌堆</translation>
    </message>
    <message>
        <source>Card above</source>
        <extracomment>A command that moves the focus.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上方的牌</translation>
    </message>
    <message>
        <source>Card below</source>
        <extracomment>A command that moves the focus.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下方的牌</translation>
    </message>
    <message>
        <source>First pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第一个牌堆</translation>
    </message>
    <message>
        <source>Last pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最后一个牌堆</translation>
    </message>
    <message>
        <source>Go to or put on column {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>前往或放到第{number}列</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>前往弃牌堆</translation>
    </message>
    <message>
        <source>Go to or put on the foundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>前往或放到收牌堆</translation>
    </message>
    <message>
        <source>Go to or put on foundation {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>前往或放到{number}号收牌堆</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>拿起或放下</translation>
    </message>
    <message>
        <source>Put back or cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>放回或取消</translation>
    </message>
    <message>
        <source>Play to the best place</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移到最佳位置</translation>
    </message>
    <message>
        <source>Send to the foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>移到收牌堆</translation>
    </message>
    <message>
        <source>What can be done with this card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这张牌可以进行的操作</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>菜单栏</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>向上滚动</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>向下滚动</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>向左滚动</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>向右滚动</translation>
    </message>
    <message>
        <source>Turn &amp;{turn}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽&amp;{turn}张</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新牌局(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;hoose a new game…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择新牌局(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重玩本局(&amp;R)</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>暂停(&amp;S)</translation>
    </message>
    <message>
        <source>No clock runs here, so there is nothing to pause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这里不计时，无需暂停。</translation>
    </message>
    <message>
        <source>&amp;Daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每日牌局(&amp;D)</translation>
    </message>
    <message>
        <source>D&amp;aily deals by date…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每日牌局日历(&amp;A)…</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>以前的牌局</translation>
    </message>
    <message>
        <source>Turn 1 or Turn 3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽1张或抽3张</translation>
    </message>
    <message>
        <source>Numbered deals and files</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌局编号与文件</translation>
    </message>
    <message>
        <source>Re&amp;cords…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>战绩(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设置(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按键(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>回到上一局(&amp;B)</translation>
    </message>
    <message>
        <source>Back to m&amp;y game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>回到我的牌局(&amp;Y)</translation>
    </message>
    <message>
        <source>Recent &amp;games…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最近的牌局(&amp;G)…</translation>
    </message>
    <message>
        <source>Deal by n&amp;umber…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按编号发牌(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Open position…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>打开局面(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export position…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>导出局面(&amp;E)…</translation>
    </message>
    <message>
        <source>Sharing a ga&amp;me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>分享牌局(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Copy this deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制本局(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste a deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>粘贴牌局(&amp;P)</translation>
    </message>
    <message>
        <source>The tutorial is not running.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>教程还没有开始。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rules and help…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>规则与帮助(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Say what &amp;keys do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读出按键的作用(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lesson on planning</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>规划课程(&amp;L)</translation>
    </message>
    <message>
        <source>Steps of the tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>教程步骤</translation>
    </message>
    <message>
        <source>Repeat this &amp;step</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重复这一步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上一个步骤(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;About Klondike Qt…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关于Klondike Qt(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽牌(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Auto-finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自动完成(&amp;A)</translation>
    </message>
    <message>
        <source>Several moves at once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>一次走多步</translation>
    </message>
    <message>
        <source>Draw until one &amp;fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽到能放的牌为止(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Send up safe cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收走可放心收的牌(&amp;S)</translation>
    </message>
    <message>
        <source>Planning</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>规划</translation>
    </message>
    <message>
        <source>&amp;List of moves…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>走法列表(&amp;L)…</translation>
    </message>
    <message>
        <source>Stock &amp;planner…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库规划(&amp;P)…</translation>
    </message>
    <message>
        <source>Help from the solver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>求助求解器</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>我还能赢吗？(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Winning move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>制胜走法(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Go back to where I could still win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>退回到还能赢的地方(&amp;G)</translation>
    </message>
    <message>
        <source>That is for the puzzles, which {practice} opens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这项操作用于练习题，可以用{practice}打开练习。</translation>
    </message>
    <message>
        <source>Practise &amp;{number}: {lesson}</source>
        <extracomment>A menu item that gives the puzzles of one lesson.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>练习&amp;{number}：{lesson}</translation>
    </message>
    <message>
        <source>Prac&amp;tice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>练习(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Practise with puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>做题练习(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下一题(&amp;N)</translation>
    </message>
    <message>
        <source>Show the &amp;solution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示解法(&amp;S)</translation>
    </message>
    <message>
        <source>That is for the review of a game, which {review} opens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这项操作用于复盘，可以用{review}打开复盘。</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Review this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复盘本局(&amp;R)</translation>
    </message>
    <message>
        <source>Move &amp;before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>The move that &amp;lost the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>走输的那一步(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>演示(&amp;S)</translation>
    </message>
    <message>
        <source>Show the &amp;face-down cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示暗牌(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Try again from here</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从这里再试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;How do you play?…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你想怎么玩？(&amp;H)…</translation>
    </message>
    <message>
        <source>Car&amp;ds and table…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>纸牌和桌面(&amp;D)…</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>A noun: a group of commands.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Fit to the &amp;window</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>适应窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Show the card &amp;large</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>放大显示这张牌(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文字大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>My own &amp;colours…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自选颜色(&amp;C)…</translation>
    </message>
    <message>
        <source>Parts of the window</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>窗口组件</translation>
    </message>
    <message>
        <source>Column &amp;numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>列号(&amp;N)</translation>
    </message>
    <message>
        <source>Toolba&amp;r</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工具栏(&amp;R)</translation>
    </message>
    <message>
        <source>Built-in &amp;voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内置语音(&amp;V)</translation>
    </message>
    <message>
        <source>Text at {percent}%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文字大小{percent}%</translation>
    </message>
    <message>
        <source>Your own colours stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自选颜色保持不变。</translation>
    </message>
    <message>
        <source>Column numbers on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已显示列号。</translation>
    </message>
    <message>
        <source>Column numbers off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已隐藏列号。</translation>
    </message>
    <message>
        <source>Toolbar on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已显示工具栏。</translation>
    </message>
    <message>
        <source>Toolbar off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已隐藏工具栏。</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back over a game.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>On the button &quot;Copy result&quot;, once it was pressed.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>This card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这张牌</translation>
    </message>
    <message>
        <source>Do it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>执行</translation>
    </message>
    <message>
        <source>Cards and table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>纸牌和桌面</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>主题</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the felt</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Type a name, or what you want to do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>输入名称，或你想做的事</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>命令及其按键</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有匹配的命令。</translation>
    </message>
    <message>
        <source>{command}. {place} of {count}.</source>
        <extracomment>A command with its keys, and its place among those that were found.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{command}。第{place}项，共{count}项。</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>执行(&amp;R)</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>出了点问题</translation>
    </message>
    <message>
        <source>Your game is saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你的牌局已保存。</translation>
    </message>
    <message>
        <source>Your last move could not be saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最后一步未能保存。</translation>
    </message>
    <message>
        <source>You can play on. If the game behaves oddly, quit and start it again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你可以继续玩。如果游戏表现异常，请退出后重新启动。</translation>
    </message>
    <message>
        <source>What happened</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>问题详情</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>查找纸牌</translation>
    </message>
    <message>
        <source>Find</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>查找</translation>
    </message>
    <message>
        <source>Cards to find, such as {short}, {long}, red 9, kings or hearts</source>
        <extracomment>&quot;red 9&quot;, &quot;kings&quot; and &quot;hearts&quot; are things to type, so use words that Find knows.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要找的牌，例如{short}、{long}、红9、K或红桃</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{text}”不是一张牌。</translation>
    </message>
    <message>
        <source>Tab goes to the stock, the columns, the foundations, and then the buttons.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按Tab键依次前往牌库、各列、收牌堆和按钮。</translation>
    </message>
    <message>
        <source>Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Topic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>章节</translation>
    </message>
    <message>
        <source>Search</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Help text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>帮助正文</translation>
    </message>
    <message>
        <source>H and Shift+H go from heading to heading. {key} searches, and F3 again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按H和Shift+H在标题间跳转。按{key}搜索，按F3查找下一个。</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>{title}, heading</source>
        <extracomment>Spoken for a heading in the help.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{title}，标题</translation>
    </message>
    <message>
        <source>There is no further heading.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有更多标题了。</translation>
    </message>
    <message>
        <source>Type what to search for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请输入要搜索的内容。</translation>
    </message>
    <message>
        <source>“{text}” is not in the help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>帮助中没有“{text}”。</translation>
    </message>
    <message>
        <source>About Klondike Qt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>关于Klondike Qt</translation>
    </message>
    <message>
        <source>Solitaire for people who cannot see well, or at all, and for everybody else.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>为低视力者、盲人和所有人设计的纸牌接龙。</translation>
    </message>
    <message>
        <source>Klondike Qt is free software under the MIT licence. It never uses the network.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klondike Qt是采用MIT许可证的自由软件，从不使用网络。</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 {version} under the GNU Lesser General Public License, version 3; Python under the PSF licence; platformdirs under the MIT licence; and tqdm under the MPL 2.0 and MIT licences. Their full texts come with the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本游戏使用了Qt和PySide6 {version}（GNU宽通用公共许可证第3版）、Python（PSF许可证）、platformdirs（MIT许可证）以及tqdm（MPL 2.0和MIT许可证）。许可证全文随游戏提供。</translation>
    </message>
    <message>
        <source>The translations are model-translated. Corrections from native speakers are welcome.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>译文由AI模型翻译，欢迎母语使用者指正。</translation>
    </message>
    <message>
        <source>&amp;Copy a report</source>
        <extracomment>A button. It copies details that help to find a fault.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复制报告(&amp;C)</translation>
    </message>
    <message>
        <source>Copied the version, the system and the last messages. Nothing was sent.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已复制版本、系统信息和最近的消息。没有发送任何内容。</translation>
    </message>
    <message>
        <source>New key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新按键</translation>
    </message>
    <message>
        <source>Press the new key for “{command}”. Escape cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>请按下“{command}”的新按键。按Esc键取消。</translation>
    </message>
    <message>
        <source>Keys with Alt open the menus. Press another key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alt组合键用于打开菜单。请按别的键。</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>更改(&amp;H)…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>默认(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset all…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全部重置(&amp;R)…</translation>
    </message>
    <message>
        <source>{key} is already the key for “{other}”. Take it for “{command}”?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key}已用于“{other}”。要改用于“{command}”吗？</translation>
    </message>
    <message>
        <source>&amp;Take the key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>改用此键(&amp;T)</translation>
    </message>
    <message>
        <source>All keys are back to their defaults.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所有按键已恢复默认。</translation>
    </message>
    <message>
        <source>Set all keys back to their defaults?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要把所有按键恢复默认吗？</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Messages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>消息</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Moves of this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本局的每一步</translation>
    </message>
    <message>
        <source>Show</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>有用的走法</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>走这步</translation>
    </message>
    <message>
        <source>Choose a new game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择新牌局</translation>
    </message>
    <message>
        <source>Today’s daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>今天的每日牌局</translation>
    </message>
    <message>
        <source>Empty for any deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>留空则随机</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Today’s daily deal in {state}</source>
        <extracomment>{state} is such as “Turn 1: not played”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>今天的每日牌局，{state}</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>their colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>纸牌</translation>
    </message>
    <message>
        <source>Red suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>红色花色</translation>
    </message>
    <message>
        <source>Black suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>黑色花色</translation>
    </message>
    <message>
        <source>Red suits have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>红色花色的对比度只有{ratio}比1。</translation>
    </message>
    <message>
        <source>Black suits have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>黑色花色的对比度只有{ratio}比1。</translation>
    </message>
    <message>
        <source>Cards on the table have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>纸牌与桌面的对比度只有{ratio}比1。</translation>
    </message>
    <message>
        <source>The contrast is good.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>对比度良好。</translation>
    </message>
    <message>
        <source>Warning: a contrast below 7 to 1 is hard to see.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>注意：对比度低于7比1时不易看清。</translation>
    </message>
    <message>
        <source>My own colours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自选颜色</translation>
    </message>
    <message>
        <source>Use the &amp;theme’s colours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>使用主题颜色(&amp;T)</translation>
    </message>
    <message>
        <source>The theme’s colours are back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已恢复主题颜色。</translation>
    </message>
    <message>
        <source>Draw to it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽到这张</translation>
    </message>
    <message>
        <source>More</source>
        <comment>planner</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>详情</translation>
    </message>
    <message>
        <source>Right Arrow says more</source>
        <extracomment>It is the arrow that points right in every language.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按右方向键了解详情</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the preferences: the appearance.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>外观</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>preferences</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Hands</source>
        <extracomment>A page of the preferences: mouse, keys and switches.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the preferences: speech and sounds.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>声音</translation>
    </message>
    <message>
        <source>Choose the sounds…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选择音效…</translation>
    </message>
    <message>
        <source>Basics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>基本</translation>
    </message>
    <message>
        <source>Text size, in percent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文字大小（百分比）</translation>
    </message>
    <message>
        <source>Cards and table…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>纸牌和桌面…</translation>
    </message>
    <message>
        <source>Layout</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>布局</translation>
    </message>
    <message>
        <source>Marks on the cards</source>
        <extracomment>How a picked-up card, its destinations and a hint are shown.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌上的标记</translation>
    </message>
    <message>
        <source>Toolbar and menus</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工具栏和菜单</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>红色花色显示为空心</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>四色纸牌</translation>
    </message>
    <message>
        <source>Stock on the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库放在右侧</translation>
    </message>
    <message>
        <source>Show the column numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示列号</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示工具栏</translation>
    </message>
    <message>
        <source>Animation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>动画</translation>
    </message>
    <message>
        <source>Language</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语言</translation>
    </message>
    <message>
        <source>New games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>Warn me when a move loses the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>走出必输的一步时提醒我</translation>
    </message>
    <message>
        <source>Mention the daily deal at the start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>启动时提醒每日牌局</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示用时</translation>
    </message>
    <message>
        <source>Show the move count</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示步数</translation>
    </message>
    <message>
        <source>Show the score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>显示得分</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单击即出牌</translation>
    </message>
    <message>
        <source>Cards can be dragged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>允许拖动纸牌</translation>
    </message>
    <message>
        <source>Safe cards go up by themselves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>自动收走可放心收的牌</translation>
    </message>
    <message>
        <source>Ignore a repeated click for (milliseconds)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>忽略重复点击的时长（毫秒）</translation>
    </message>
    <message>
        <source>Ignore a repeated key for (milliseconds)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>忽略重复按键的时长（毫秒）</translation>
    </message>
    <message>
        <source>Play with switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用开关玩</translation>
    </message>
    <message>
        <source>Seconds for each offer, with one switch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>单开关时每个选项的秒数</translation>
    </message>
    <message>
        <source>Order of the offers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选项顺序</translation>
    </message>
    <message>
        <source>Speech</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Read out the top cards of a new game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>开局时读出每列最上面的牌</translation>
    </message>
    <message>
        <source>Say where a drawn card fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>读出抽到的牌能放哪里</translation>
    </message>
    <message>
        <source>Say the useful moves after each move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每步之后读出有用的走法</translation>
    </message>
    <message>
        <source>Braille style, for 40 cells</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>盲文格式（40方）</translation>
    </message>
    <message>
        <source>Short card names, such as 9H</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>简短牌名，如9H</translation>
    </message>
    <message>
        <source>Built-in voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>内置语音</translation>
    </message>
    <message>
        <source>Voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>发音人</translation>
    </message>
    <message>
        <source>Voice speed, from −10 to 10</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>语速（−10到10）</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>提示音效</translation>
    </message>
    <message>
        <source>Volume, in percent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>音量（百分比）</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设置</translation>
    </message>
    <message>
        <source>Pages</source>
        <extracomment>The name of a row of tabs.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>页面</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按编号发牌</translation>
    </message>
    <message>
        <source>Deal number, from 1 to {last}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌局编号（1到{last}）</translation>
    </message>
    <message>
        <source>Positions (*.json *.jsonl *.txt)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局面 (*.json *.jsonl *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>打开局面</translation>
    </message>
    <message>
        <source>Export position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>导出局面</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>最近的牌局</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>Daily deals by date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>每日牌局日历</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下个月</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>今天(&amp;T)</translation>
    </message>
    <message>
        <source>Play {mode}</source>
        <extracomment>A button that starts the chosen day’s deal in a mode, such as &quot;Turn 1&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>玩{mode}</translation>
    </message>
    <message>
        <source>{month}, {mode}</source>
        <extracomment>The calendar&apos;s heading, such as &quot;March 2026, Turn 1&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month}，{mode}</translation>
    </message>
    <message>
        <source>{month}, completed</source>
        <extracomment>A month of the calendar in which every daily deal of the mode was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month}，全胜</translation>
    </message>
    <message>
        <source>There are no earlier daily deals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>没有更早的每日牌局了。</translation>
    </message>
    <message>
        <source>All levels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>所有难度</translation>
    </message>
    <message>
        <source>Your most frequent lessons</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>你最常遇到的要领</translation>
    </message>
    <message>
        <source>The lessons that your reviews name will be counted here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>复盘指出的要领会在这里统计。</translation>
    </message>
    <message>
        <source>Practise the first</source>
        <extracomment>A button: puzzles for the first lesson in the list.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>练习第一条</translation>
    </message>
    <message>
        <source>Reset &amp;total…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重置总分(&amp;T)…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>概览</translation>
    </message>
    <message>
        <source>By level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按难度</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>进步</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>获胜用时</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>重置(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Reset all records, with those of the daily deals? This cannot be undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要重置全部战绩，包括每日牌局的战绩吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Set the Vegas total to 0? The other records stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>要把维加斯总分清零吗？其他战绩不变。</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>导出战绩</translation>
    </message>
    <message>
        <source>A card reaches a foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收了一张牌</translation>
    </message>
    <message>
        <source>A card is turned up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>翻开一张牌</translation>
    </message>
    <message>
        <source>A column is emptied</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>腾空一列</translation>
    </message>
    <message>
        <source>A drawn card fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽到能放的牌</translation>
    </message>
    <message>
        <source>You are stuck</source>
        <comment>sound</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>A card is picked up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>拿起一张牌</translation>
    </message>
    <message>
        <source>A card is put down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>放下一张牌</translation>
    </message>
    <message>
        <source>The stock starts again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>牌库开始新一轮</translation>
    </message>
    <message>
        <source>A move is refused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>不能这样走</translation>
    </message>
    <message>
        <source>The edge of the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>到达牌桌边缘</translation>
    </message>
    <message>
        <source>The game is won</source>
        <comment>sound</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>音效</translation>
    </message>
    <message>
        <source>The same in both ears</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>左右声道相同</translation>
    </message>
    <message>
        <source>Listen</source>
        <extracomment>A button that plays a sound.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>试听</translation>
    </message>
    <message>
        <source>Listen: {name}</source>
        <extracomment>A button that plays a sound cue; {name} is what the cue stands for.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>试听：{name}</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>This pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>本轮</translation>
    </message>
    <message>
        <source>A pass without {card}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>取走{card}后的一轮</translation>
    </message>
    <message>
        <source>Turn 1 or Turn 3?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽1张还是抽3张？</translation>
    </message>
    <message>
        <source>This deal does not say how many cards are drawn at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这个牌局没有注明每次抽几张牌。</translation>
    </message>
    <message>
        <source>Keys now say what they do, and do nothing. Escape ends this.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>现在按键只会读出作用，不会执行。按Esc键结束。</translation>
    </message>
    <message>
        <source>Keys work again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>按键已恢复正常。</translation>
    </message>
    <message>
        <source>{key}: {command}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key}：{command}。</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key}没有功能。</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>回车键</translation>
    </message>
    <message>
        <source>Escape</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esc键</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>逗号键</translation>
    </message>
    <message>
        <source>Full stop</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>句号键</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>加号</translation>
    </message>
    <message>
        <source>Minus</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>减号</translation>
    </message>
    <message>
        <source>Equals</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>等号</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{name}”</translation>
    </message>
    <message>
        <source>no key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>无按键</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{command}：{keys}</translation>
    </message>
    <message>
        <source>Command</source>
        <comment>key</comment>
        <extracomment>The ⌘ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Command</translation>
    </message>
    <message>
        <source>Option</source>
        <comment>key</comment>
        <extracomment>The ⌥ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Option</translation>
    </message>
    <message>
        <source>Control</source>
        <comment>key</comment>
        <extracomment>The ⌃ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Control</translation>
    </message>
    <message>
        <source>That key works on the cards. Escape goes back to them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这个键要在纸牌上使用。按Esc键回到纸牌。</translation>
    </message>
    <message>
        <source>There is no message yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>还没有消息。</translation>
    </message>
    <message>
        <source>{key} leaves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>用{key}退出。</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已全屏。</translation>
    </message>
    <message>
        <source>Left full screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>已退出全屏。</translation>
    </message>
    <message>
        <source>Message bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>消息栏</translation>
    </message>
    <message>
        <source>Searching</source>
        <extracomment>The name of the solver&apos;s progress bar.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Less</source>
        <extracomment>A button that puts a long message away.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>收起</translation>
    </message>
    <message>
        <source>Offers</source>
        <extracomment>The list of choices that a player takes with a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选项</translation>
    </message>
    <message>
        <source>New</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>新局</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>抽牌</translation>
    </message>
    <message>
        <source>Draw to fit</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>连抽</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Choose</source>
        <comment>toolbar</comment>
        <extracomment>Opens the dialog &quot;Choose a new game&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>选局</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>日历</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>放大</translation>
    </message>
    <message>
        <source>Large card</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>特写</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Preferences</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>设置</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Read again</source>
        <extracomment>Buttons under a long text that is shown a page at a time.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>从头再读</translation>
    </message>
    <message>
        <source>Read on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>继续阅读</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>key</comment>
        <extracomment>An arrow key, in words. So are the next three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>左方向键</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>右方向键</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>上方向键</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>下方向键</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Home</translation>
    </message>
    <message>
        <source>End</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>End</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Alt</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Shift</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file holds no position.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件中没有局面。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件不是UTF-8或UTF-16文本。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>文件不是UTF-8或UTF-16文本。可读取的格式：{formats}。</translation>
    </message>
    <message>
        <source>This is not a deal or a position. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这不是牌局或局面。可读取的格式：{formats}。</translation>
    </message>
    <message>
        <source>This deal does not say whether it is for Turn 1 or Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>这个牌局没有注明是抽1张还是抽3张。</translation>
    </message>
    <message>
        <source>A PySolFC deal needs a &quot;Talon:&quot; line and a line for each of the seven columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PySolFC牌局需要有“Talon:”一行，七列还要各占一行。</translation>
    </message>
    <message>
        <source>A Klondike-Solver deal has {count} digits, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Klondike-Solver牌局应有{count}位数字，而不是{value}位。</translation>
    </message>
    <message>
        <source>{value} is a number for Klondike-Solver&apos;s own shuffle, which this game cannot repeat. Write out the deal&apos;s cards instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{value}是Klondike-Solver自己的洗牌编号，本游戏无法重现。请改为写出牌局中的每张牌。</translation>
    </message>
    <message>
        <source>Card {number}: {value} is not a rank from 01 to 13 and a suit from 1 to 4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}张牌：{value}不是由点数（01到13）和花色（1到4）组成的。</translation>
    </message>
    <message>
        <source>The position is longer than {limit} characters.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局面超过了{limit}个字符。</translation>
    </message>
    <message>
        <source>Brackets are nested more than {limit} deep.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>括号嵌套超过了{limit}层。</translation>
    </message>
    <message>
        <source>The position is cut off: its JSON does not end.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局面不完整：JSON没有结束。</translation>
    </message>
    <message>
        <source>This is not valid JSON, at character {column}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{column}个字符处不是有效的JSON。</translation>
    </message>
    <message>
        <source>A position must be a JSON object, not {value}. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>局面必须是JSON对象，不能是{value}。可读取的格式：{formats}。</translation>
    </message>
    <message>
        <source>The field {field} is given twice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>字段{field}出现了两次。</translation>
    </message>
    <message>
        <source>The field {field} is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缺少字段{field}。</translation>
    </message>
    <message>
        <source>The field {field} must be text, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>字段{field}必须是文本，不能是{value}。</translation>
    </message>
    <message>
        <source>The field {field} must be 1 or 3, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>字段{field}必须是1或3，不能是{value}。</translation>
    </message>
    <message>
        <source>The field {field} must be one of {choices}, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>字段{field}必须是{choices}之一，不能是{value}。</translation>
    </message>
    <message>
        <source>The field {field} must be a whole number from 0 to {limit}, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>字段{field}必须是0到{limit}的整数，不能是{value}。</translation>
    </message>
    <message>
        <source>The field {field} must be a list of moves, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>字段{field}必须是走法列表，不能是{value}。</translation>
    </message>
    <message>
        <source>Move {number}: {value} is not a move, such as d or w-t3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}步：{value}不是走法，应写成d或w-t3这样。</translation>
    </message>
    <message>
        <source>Move {number}: the rules do not allow {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>第{number}步：规则不允许{value}。</translation>
    </message>
    <message>
        <source>The field {field} must be a list of {count} piles.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>字段{field}必须是含{count}个牌堆的列表。</translation>
    </message>
    <message>
        <source>{pile} must have the lists &quot;down&quot; and &quot;up&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}必须有“down”和“up”两个列表。</translation>
    </message>
    <message>
        <source>{pile} must be a list of cards, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}必须是牌的列表，不能是{value}。</translation>
    </message>
    <message>
        <source>{pile}: {value} is not a card, such as 9H or TD.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}：{value}不是一张牌，应写成9H或TD这样。</translation>
    </message>
    <message>
        <source>{pile}: {card} appears twice. First place: {other}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}：{card}出现了两次。第一次在{other}。</translation>
    </message>
    <message>
        <source>Cards are missing: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>缺少这些牌：{cards}。</translation>
    </message>
    <message>
        <source>{pile} has face-down cards but none face up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}有暗牌，却没有明牌。</translation>
    </message>
    <message>
        <source>{pile}: {card} cannot lie on {onto}. A run goes down in alternating colours.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}：{card}不能放在{onto}上。牌串必须红黑相间、从大到小。</translation>
    </message>
    <message>
        <source>{pile}: {card} is out of order. A foundation goes up in one suit from the ace.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}：{card}顺序不对。收牌堆必须同一花色，从A开始依次往上。</translation>
    </message>
</context>
</TS>
