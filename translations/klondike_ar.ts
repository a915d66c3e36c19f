<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar_EG">
<context>
    <name></name>
    <message>
        <source>on</source>
        <extracomment>The state of a check box.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مفعّل</translation>
    </message>
    <message>
        <source>off</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>معطّل</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The table with all the cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Sounds are unavailable: a library is missing ({detail}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأصوات غير متاحة: تنقص مكتبة ({detail}).</translation>
    </message>
    <message>
        <source>Sounds are unavailable: no audio device was found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأصوات غير متاحة: لم يُعثر على جهاز صوت.</translation>
    </message>
    <message>
        <source>Voice off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>توقف النطق.</translation>
    </message>
    <message>
        <source>The built-in voice stays off while a screen reader runs. Switch it on again to have it all the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يبقى النطق المدمج متوقفًا ما دام قارئ الشاشة يعمل. شغّله مرة أخرى إن أردته رغم ذلك.</translation>
    </message>
    <message>
        <source>Voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النطق يعمل.</translation>
    </message>
    <message>
        <source>The voice is unavailable: a library is missing ({detail}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النطق غير متاح: تنقص مكتبة ({detail}).</translation>
    </message>
    <message>
        <source>The voice is unavailable: no speech engine answers. It needs an audio device, and on Linux the package speech-dispatcher.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النطق غير متاح: لا يستجيب أي محرك نطق. يلزمه جهاز صوت، وعلى لينكس الحزمة speech-dispatcher.</translation>
    </message>
    <message>
        <source>The voice is unavailable: no speech engine answers. It needs an audio device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النطق غير متاح: لا يستجيب أي محرك نطق. يلزمه جهاز صوت.</translation>
    </message>
    <message>
        <source>Back to the board.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عدت إلى الطاولة.</translation>
    </message>
    <message>
        <source>Shown large: {place}.</source>
        <extracomment>{place} is a pile with its card, as when the focus reaches it.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عرض مكبّر: {place}.</translation>
    </message>
    <message>
        <source>{magnify} or a click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للعودة: {magnify} أو نقرة.</translation>
    </message>
    <message>
        <source>A click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقر للعودة.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فزت!</translation>
    </message>
    <message>
        <source>The view goes no further.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا آخر العرض.</translation>
    </message>
    <message>
        <source>Scrolled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تم التمرير.</translation>
    </message>
    <message>
        <source>That works only in a game of your own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا متاح في لعبتك أنت فقط.</translation>
    </message>
    <message>
        <source>Search cancelled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أُلغي البحث.</translation>
    </message>
    <message>
        <source>No move leads forward from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا نقلة تتقدم بك من هنا.</translation>
    </message>
    <message>
        <source>The picked-up card went back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عادت الورقة المرفوعة إلى مكانها.</translation>
    </message>
    <message>
        <source>The search stopped unexpectedly. You can play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>توقف البحث فجأة. يمكنك متابعة اللعب.</translation>
    </message>
    <message>
        <source>You are playing {mode} already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أنت تلعب بنمط {mode} بالفعل.</translation>
    </message>
    <message>
        <source>That game is no longer kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم تعد تلك اللعبة محفوظة.</translation>
    </message>
    <message>
        <source>Exported to “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تم التصدير إلى «{name}».</translation>
    </message>
    <message>
        <source>The records were reset.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تم تصفير الإحصاءات.</translation>
    </message>
    <message>
        <source>There is no game before this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا لعبة قبل هذه.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا شيء للتراجع عنه.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا شيء لإعادته.</translation>
    </message>
    <message>
        <source>The game is at its start already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعبة في بدايتها بالفعل.</translation>
    </message>
    <message>
        <source>There is a way forward again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انفتح الطريق من جديد.</translation>
    </message>
    <message>
        <source>Hint cleared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أُزيل التلميح.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ورقة في يدك.</translation>
    </message>
    <message>
        <source>No card is safe to send to the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ورقة يمكن إرسالها بأمان إلى الأساسات.</translation>
    </message>
    <message>
        <source>No card is safe to send up</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ورقة آمنة للأساس</translation>
    </message>
    <message>
        <source>There is no card here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ورقة هنا.</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مراجعة هذه اللعبة</translation>
    </message>
    <message>
        <source>New game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نسخ النتيجة</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>العودة إلى لعبتي</translation>
    </message>
    <message>
        <source>Go back to where I could still win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرجوع إلى حيث كان الفوز ممكنًا</translation>
    </message>
    <message>
        <source>You are stuck: no move leads forward.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>طريق مسدود: لا نقلة تتقدم بك.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إنهاء تلقائي</translation>
    </message>
    <message>
        <source>The solution, from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الحل من البداية.</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>In practice: play the puzzle&apos;s solution on the board. As short as can be.
----------
In a review: play the better line on the board. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تابع</translation>
    </message>
    <message>
        <source>Solution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الحل</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>In a review: play on from the move that is shown. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللغز التالي</translation>
    </message>
    <message>
        <source>Read the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>قراءة الرزمة</translation>
    </message>
    <message>
        <source>Stock planner</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مخطط الرزمة</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the tutorial, practice or a review.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <extracomment>Wherever {move} ends a text, it is a whole sentence with its own full stop.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تلميح: {move}</translation>
    </message>
    <message>
        <source>The game is not saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعبة غير محفوظة.</translation>
    </message>
    <message>
        <source>This is the start of the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه بداية اللعبة.</translation>
    </message>
    <message>
        <source>This is the game’s last move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه آخر نقلة في اللعبة.</translation>
    </message>
    <message>
        <source>This game has no better play to show.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ليس في هذه اللعبة خطة أفضل لعرضها.</translation>
    </message>
    <message>
        <source>The face-down cards show only once a game is won or lost.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا تظهر الأوراق المقلوبة إلا بعد الفوز أو الخسارة.</translation>
    </message>
    <message>
        <source>{key} shows that play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعرض تلك الخطة: {key}.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أرني</translation>
    </message>
    <message>
        <source>Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلة التالية</translation>
    </message>
    <message>
        <source>Move before</source>
        <extracomment>A button in a review: goes to the previous move. “Move” is a noun.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلة السابقة</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>In a review: go to the puzzles of its lesson. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تدرّب</translation>
    </message>
    <message>
        <source>Face-down cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأوراق المقلوبة</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عاد الحفظ إلى العمل.</translation>
    </message>
    <message>
        <source>Your settings are saved now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حُفظت إعداداتك الآن.</translation>
    </message>
    <message>
        <source>Repeat the result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تكرار النتيجة</translation>
    </message>
    <message>
        <source>Winning move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نقلة الفوز</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button or choice that shows the rest.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Draw until one fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اسحب حتى تظهر ورقة مناسبة.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Every possible move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كل النقلات الممكنة</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Read the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>قراءة الطاولة</translation>
    </message>
    <message>
        <source>Ask the solver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سؤال الحلّال</translation>
    </message>
    <message>
        <source>Another game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعبة أخرى</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Change the scan</source>
        <extracomment>The scan is the offering of choices in turn, for a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تغيير المسح</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إغلاق اللعبة</translation>
    </message>
    <message>
        <source>Choose the mode and level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختيار النمط والمستوى</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>توزيعة اليوم</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التدرب بالألغاز</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: the same deal from its start.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>العودة إلى اللعبة السابقة</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الدليل التعليمي</translation>
    </message>
    <message>
        <source>Really close? No, go on playing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أتريد الإغلاق حقًا؟ لا، سأتابع اللعب.</translation>
    </message>
    <message>
        <source>Yes, close. My game is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نعم، أغلق. لعبتي محفوظة.</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: the step before.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تكرار</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الدرس التالي</translation>
    </message>
    <message>
        <source>Well done.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أحسنت.</translation>
    </message>
    <message>
        <source>{count}dn</source>
        <comment>braille</comment>
        <extracomment>Braille: how many cards lie face down, as short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{count}ق</translation>
    </message>
    <message>
        <source>{card} in {count}d</source>
        <comment>braille</comment>
        <extracomment>Braille: a stock card is so many draws away. &quot;d&quot; stands for draws.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} بعد {count}سح</translation>
    </message>
    <message>
        <source>draw</source>
        <comment>braille</comment>
        <extracomment>Braille: the advice to draw from the stock.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اسحب</translation>
    </message>
    <message>
        <source>c{number}</source>
        <comment>braille</comment>
        <extracomment>Braille: a column, in one letter.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ع{number}</translation>
    </message>
    <message>
        <source>f{number}</source>
        <comment>braille</comment>
        <extracomment>Braille: a foundation, in one letter.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أ{number}</translation>
    </message>
    <message>
        <source>st</source>
        <comment>braille</comment>
        <extracomment>Braille: the stock and the waste, in two letters at most.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ر</translation>
    </message>
    <message>
        <source>w</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>م</translation>
    </message>
    <message>
        <source>held</source>
        <comment>braille</comment>
        <extracomment>Braille: the card is picked up, or the picked-up card fits here. A short word each.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>باليد</translation>
    </message>
    <message>
        <source>fits</source>
        <comment>braille</comment>
        <extracomment>Braille: the card can be played.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تناسب</translation>
    </message>
    <message>
        <source>Any level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أي مستوى</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خلط عشوائي</translation>
    </message>
    <message>
        <source>You draw one card at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تسحب ورقة واحدة كل مرة.</translation>
    </message>
    <message>
        <source>You draw three at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تسحب ثلاث أوراق كل مرة.</translation>
    </message>
    <message>
        <source>Plain play often wins.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعب البسيط يكفي للفوز غالبًا.</translation>
    </message>
    <message>
        <source>It can be won, with some care.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الفوز ممكن بشيء من الانتباه.</translation>
    </message>
    <message>
        <source>It can be won, but plain play seldom does.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الفوز ممكن، لكن قلّما يكفي اللعب البسيط.</translation>
    </message>
    <message>
        <source>It can be won, and may be of any level.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الفوز ممكن، وقد تكون من أي مستوى.</translation>
    </message>
    <message>
        <source>It may be impossible to win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>قد يكون الفوز مستحيلًا.</translation>
    </message>
    <message>
        <source>Only a king starts a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يبدأ العمود إلا بملك.</translation>
    </message>
    <message>
        <source>You play for points, with few passes through the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تلعب على النقاط، بدورات قليلة في الرزمة.</translation>
    </message>
    <message>
        <source>Any card can start a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يبدأ العمود بأي ورقة.</translation>
    </message>
    <message>
        <source>{mode}: not played</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: لم تُلعب</translation>
    </message>
    <message>
        <source>{mode}: not won yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: لم تفز بعد</translation>
    </message>
    <message>
        <source>{mode}: won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: فوز</translation>
    </message>
    <message>
        <source>{mode}: won with help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: فوز بمساعدة</translation>
    </message>
    <message>
        <source>take back, go back, mistake, oops</source>
        <comment>search</comment>
        <extracomment>Each of the strings marked &quot;search&quot; lists what a player might type to find one command, separated by commas. Give your language&apos;s own phrases, as many as are useful.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع, رجوع, خطأ, غلطة, إلغاء النقلة</translation>
    </message>
    <message>
        <source>do again, forward</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أعد, إلى الأمام</translation>
    </message>
    <message>
        <source>next card, turn a card, flip, stock, deck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الورقة التالية, اقلب ورقة, اسحب, الرزمة, الشدة</translation>
    </message>
    <message>
        <source>skip, next card that fits, go through the stock</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تخطي, الورقة المناسبة التالية, تصفح الرزمة</translation>
    </message>
    <message>
        <source>tip, advice, suggest a move, what now, stuck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نصيحة, اقتراح, اقترح نقلة, ماذا أفعل, عالق</translation>
    </message>
    <message>
        <source>complete, collect, end the game</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إكمال, جمع, إنهاء اللعبة</translation>
    </message>
    <message>
        <source>move this card, play this card</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقل هذه الورقة, العب هذه الورقة</translation>
    </message>
    <message>
        <source>select, grab, drop</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تحديد, إمساك, التقاط, إفلات</translation>
    </message>
    <message>
        <source>home, send up, ace pile</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إرسال, إلى الأعلى, كومة الآس</translation>
    </message>
    <message>
        <source>drawn card, discard pile</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الورقة المسحوبة, المهملات</translation>
    </message>
    <message>
        <source>context menu, actions</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>قائمة السياق, إجراءات</translation>
    </message>
    <message>
        <source>choose a move, all moves, history</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختر نقلة, كل النقلات, السجل</translation>
    </message>
    <message>
        <source>plan, threes, what comes next, deck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خطة, ثلاثات, ما التالي, الشدة</translation>
    </message>
    <message>
        <source>winnable, solvable, lost, stuck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يمكن الفوز, قابلة للحل, خسرت, عالق</translation>
    </message>
    <message>
        <source>solve, solution, solver</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حل, الحل, الحلال</translation>
    </message>
    <message>
        <source>rewind, rescue, lost</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رجوع, إنقاذ, خسرت</translation>
    </message>
    <message>
        <source>why did I lose, mistake, analyse, coach</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لماذا خسرت, خطأ, تحليل, مدرب</translation>
    </message>
    <message>
        <source>what can I do, possible moves, options</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ماذا يمكنني أن أفعل, النقلات الممكنة, خيارات</translation>
    </message>
    <message>
        <source>score, time, progress, face down</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقاط, الوقت, التقدم, مقلوبة</translation>
    </message>
    <message>
        <source>read the columns, overview</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اقرأ الأعمدة, نظرة عامة</translation>
    </message>
    <message>
        <source>read everything, table, describe</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اقرأ كل شيء, الطاولة, وصف</translation>
    </message>
    <message>
        <source>where is, search, locate</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أين, ابحث, مكان</translation>
    </message>
    <message>
        <source>say again, what was that</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كرر, أعد القول, ماذا قلت</translation>
    </message>
    <message>
        <source>deal, shuffle, another game, give up</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>وزع, خلط, لعبة أخرى, استسلام</translation>
    </message>
    <message>
        <source>difficulty, level, easy, hard, rules, Vegas</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الصعوبة, المستوى, سهل, صعب, القواعد, فيغاس</translation>
    </message>
    <message>
        <source>start again, start over, same cards</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ابدأ من جديد, من البداية, الأوراق نفسها</translation>
    </message>
    <message>
        <source>calendar, yesterday</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التقويم, أمس</translation>
    </message>
    <message>
        <source>save to a file</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حفظ في ملف</translation>
    </message>
    <message>
        <source>load a file, import</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تحميل ملف, استيراد</translation>
    </message>
    <message>
        <source>share, send to a friend</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مشاركة, إرسال إلى صديق</translation>
    </message>
    <message>
        <source>break, stop the clock</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استراحة, أوقف الساعة</translation>
    </message>
    <message>
        <source>statistics, results, wins, streak, best time</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إحصائيات, النتائج, الانتصارات, التتابع, أفضل وقت</translation>
    </message>
    <message>
        <source>settings, options, language, sounds, braille, speech</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الإعدادات, خيارات, اللغة, الأصوات, برايل, الكلام</translation>
    </message>
    <message>
        <source>shortcuts, keyboard, change a key</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختصارات, لوحة المفاتيح, تغيير مفتاح</translation>
    </message>
    <message>
        <source>exit, close, leave</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خروج, إغلاق, مغادرة</translation>
    </message>
    <message>
        <source>bigger, larger, enlarge</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أكبر, كبر</translation>
    </message>
    <message>
        <source>smaller</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أصغر, صغر</translation>
    </message>
    <message>
        <source>magnify, bigger</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عدسة, أكبر</translation>
    </message>
    <message>
        <source>speak, speech, talk, mute</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تكلم, الكلام, الصوت, كتم</translation>
    </message>
    <message>
        <source>help, how to play, manual</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مساعدة, كيف ألعب, دليل</translation>
    </message>
    <message>
        <source>puzzles, exercises, get better</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ألغاز, تمارين, تحسين لعبي</translation>
    </message>
    <message>
        <source>setup, large print, screen reader, switch</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تهيئة, خط كبير, قارئ الشاشة, زر التحكم</translation>
    </message>
    <message>
        <source>look, colours, theme, card backs</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المظهر, الألوان, السمة, ظهر الورق</translation>
    </message>
    <message>
        <source>learn, teach me, beginner</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تعلم, علمني, مبتدئ</translation>
    </message>
    <message>
        <source>The next daily deal comes at {time}, your time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تأتي التوزيعة اليومية التالية الساعة {time} بتوقيتك.</translation>
    </message>
    <message>
        <source>Next daily deal: {time}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اليومية التالية: {time}</translation>
    </message>
    <message>
        <source>{mode}: not played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: لم تُلعب.</translation>
    </message>
    <message>
        <source>{mode}: not won yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: لم تفز بعد.</translation>
    </message>
    <message>
        <source>{mode}: won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: فوز.</translation>
    </message>
    <message>
        <source>{mode}: won with hints.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: فوز بتلميحات.</translation>
    </message>
    <message>
        <source>{mode}: won with the solver’s help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: فوز بمساعدة الحلّال.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day&apos;s daily deals, in both modes.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم تُلعب.</translation>
    </message>
    <message>
        <source>Today, {date}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اليوم، {date}.</translation>
    </message>
    <message>
        <source>T{turn}</source>
        <comment>braille</comment>
        <extracomment>Braille: Turn 1 or Turn 3.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سح{turn}</translation>
    </message>
    <message>
        <source>begun</source>
        <comment>braille</comment>
        <extracomment>Braille: how a daily deal stands, in six letters at most.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بدأت</translation>
    </message>
    <message>
        <source>won</source>
        <comment>braille</comment>
        <extracomment>Braille: a day&apos;s deal was won unaided.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فوز</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>braille</comment>
        <extracomment>Braille: won with hints.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>solver</source>
        <comment>braille</comment>
        <extracomment>Braille: won with the solver&apos;s help.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حلال</translation>
    </message>
    <message>
        <source>today</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اليوم</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln daily deal(s) won in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}: لا فوز متتاليًا بالتوزيعة اليومية.</numerusform>
            <numerusform>{mode}: فزت بالتوزيعة اليومية مرة واحدة.</numerusform>
            <numerusform>{mode}: فزت بالتوزيعة اليومية مرتين على التوالي.</numerusform>
            <numerusform>{mode}: فزت بالتوزيعة اليومية %Ln مرات على التوالي.</numerusform>
            <numerusform>{mode}: فزت بالتوزيعة اليومية %Ln مرة على التوالي.</numerusform>
            <numerusform>{mode}: فزت بالتوزيعة اليومية %Ln مرة على التوالي.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التتابع اليومي</translation>
    </message>
    <message>
        <source>Won this month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انتصارات الشهر</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %n of {days} won this month.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}: انتصارات هذا الشهر %n من {days}.</numerusform>
            <numerusform>{mode}: انتصارات هذا الشهر %n من {days}.</numerusform>
            <numerusform>{mode}: انتصارات هذا الشهر %n من {days}.</numerusform>
            <numerusform>{mode}: انتصارات هذا الشهر %n من {days}.</numerusform>
            <numerusform>{mode}: انتصارات هذا الشهر %n من {days}.</numerusform>
            <numerusform>{mode}: انتصارات هذا الشهر %n من {days}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Completed months</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأشهر المكتملة</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln month(s) completed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}: لم يكتمل أي شهر.</numerusform>
            <numerusform>{mode}: اكتمل شهر واحد.</numerusform>
            <numerusform>{mode}: اكتمل شهران.</numerusform>
            <numerusform>{mode}: اكتمل %Ln أشهر.</numerusform>
            <numerusform>{mode}: اكتمل %Ln شهرًا.</numerusform>
            <numerusform>{mode}: اكتمل %Ln شهر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السطر {line}: {problem}</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يوجد ملف أو مجلد بهذا الاسم.</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يصلح هذا اسمًا لملف.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>القرص ممتلئ.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا مجلد وليس ملفًا.</translation>
    </message>
    <message>
        <source>Permission was denied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رُفض الإذن.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>القرص للقراءة فقط.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يقول النظام: {reason}.</translation>
    </message>
    <message>
        <source>“{name}” could not be opened. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تعذر فتح «{name}». {cause}</translation>
    </message>
    <message>
        <source>“{name}” could not be written. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تعذرت كتابة «{name}». {cause}</translation>
    </message>
    <message>
        <source>Saving failed. {cause} You can play on, and saving resumes when it can.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فشل الحفظ. {cause} يمكنك متابعة اللعب، وسيُستأنف الحفظ متى أمكن.</translation>
    </message>
    <message>
        <source>Your settings could not be saved. {cause} They hold until you quit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تعذر حفظ إعداداتك. {cause} ستبقى سارية حتى تخرج.</translation>
    </message>
    <message>
        <source>Another window of this game has taken over saving. Nothing is saved from this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تولّت الحفظ نافذة أخرى لهذه اللعبة. لا يُحفظ شيء من هذه النافذة.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, so its last good copy is used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كان الملف «{name}» تالفًا، فاستُخدمت آخر نسخة سليمة منه.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and there was no good copy.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كان الملف «{name}» تالفًا، ولا نسخة سليمة منه.</translation>
    </message>
    <message>
        <source>“{name}” comes from a newer version of this game. It is left as it is, so nothing is saved to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الملف «{name}» من إصدار أحدث لهذه اللعبة. سيُترك كما هو، ولن يُحفظ فيه شيء.</translation>
    </message>
    <message>
        <source>“{name}” could not be read. It is left as it is, so nothing is saved to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تعذرت قراءة «{name}». سيُترك كما هو، ولن يُحفظ فيه شيء.</translation>
    </message>
    <message>
        <source>The damaged one is kept as “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حُفظ الملف التالف باسم «{name}».</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Daily deal of {date}, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>توزيعة يوم {date}، {mode}</translation>
    </message>
    <message>
        <source>Deal {number}, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التوزيعة {number}، {mode}</translation>
    </message>
    <message>
        <source>Position “{name}”, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الوضعية «{name}»، {mode}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لم تلعب أي نقلة.</numerusform>
            <numerusform>لعبت نقلة واحدة.</numerusform>
            <numerusform>لعبت نقلتين.</numerusform>
            <numerusform>لعبت %Ln نقلات.</numerusform>
            <numerusform>لعبت %Ln نقلة.</numerusform>
            <numerusform>لعبت %Ln نقلة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) on the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لا أوراق على الأساسات.</numerusform>
            <numerusform>على الأساسات ورقة واحدة.</numerusform>
            <numerusform>على الأساسات ورقتان.</numerusform>
            <numerusform>على الأساسات %n أوراق.</numerusform>
            <numerusform>على الأساسات %n ورقة.</numerusform>
            <numerusform>على الأساسات %n ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>New game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعبة جديدة: {title}.</translation>
    </message>
    <message>
        <source>Back to your game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عدت إلى لعبتك: {title}.</translation>
    </message>
    <message>
        <source>{key} brings back the game before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استخدم {key} للعودة إلى اللعبة السابقة.</translation>
    </message>
    <message>
        <source>You have won three games, so the levels are mixed from now on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فزت بثلاث ألعاب، فستتنوع المستويات من الآن.</translation>
    </message>
    <message>
        <source>Mixed levels from now on</source>
        <comment>braille</comment>
        <extracomment>Braille: a new player&apos;s games are no longer all Easy.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مستويات متنوعة من الآن</translation>
    </message>
    <message numerus="yes">
        <source>{key} plays today’s daily deal, for your streak of %Ln day(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>استخدم {key} للعب توزيعة اليوم ومواصلة تتابع مدته %Ln يوم.</numerusform>
            <numerusform>استخدم {key} للعب توزيعة اليوم ومواصلة تتابع مدته يوم واحد.</numerusform>
            <numerusform>استخدم {key} للعب توزيعة اليوم ومواصلة تتابع مدته يومان.</numerusform>
            <numerusform>استخدم {key} للعب توزيعة اليوم ومواصلة تتابع مدته %Ln أيام.</numerusform>
            <numerusform>استخدم {key} للعب توزيعة اليوم ومواصلة تتابع مدته %Ln يومًا.</numerusform>
            <numerusform>استخدم {key} للعب توزيعة اليوم ومواصلة تتابع مدته %Ln يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} plays today’s daily deal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استخدم {key} للعب توزيعة اليوم.</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مرحبًا!</translation>
    </message>
    <message>
        <source>{help} opens the help, and {tutorial} starts a tutorial.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استخدم {help} للمساعدة، و{tutorial} للدليل التعليمي.</translation>
    </message>
    <message>
        <source>How do you play?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كيف تلعب؟</translation>
    </message>
    <message>
        <source>“How do you play?” in the View menu sets the game up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لتهيئة اللعبة اختر «كيف تلعب؟» من قائمة عرض.</translation>
    </message>
    <message>
        <source>{help} opens the help, {tutorial} starts a tutorial, and {voice} switches the voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استخدم {help} للمساعدة، و{tutorial} للدليل التعليمي، و{voice} لتشغيل النطق.</translation>
    </message>
    <message>
        <source>The tutorial shows you how to play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يشرح لك الدليل التعليمي طريقة اللعب.</translation>
    </message>
    <message>
        <source>{pause} goes on.</source>
        <extracomment>{pause} is the key that ends the pause.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للمتابعة: {pause}.</translation>
    </message>
    <message>
        <source>Press the switch to go on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط زر التحكم للمتابعة.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعبة متوقفة مؤقتًا.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استؤنفت اللعبة.</translation>
    </message>
    <message>
        <source>The first ten keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المفاتيح العشرة الأولى</translation>
    </message>
    <message>
        <source>The rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Moving cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نقل الأوراق</translation>
    </message>
    <message>
        <source>Turn 1 and Turn 3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سحب 1 وسحب 3</translation>
    </message>
    <message>
        <source>Planning the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التخطيط للرزمة</translation>
    </message>
    <message>
        <source>Choosing a game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختيار لعبة</translation>
    </message>
    <message>
        <source>When a game is lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عند الخسارة</translation>
    </message>
    <message>
        <source>Tips for beginners</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نصائح للمبتدئين</translation>
    </message>
    <message>
        <source>Lessons and practice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الدروس والتدريب</translation>
    </message>
    <message>
        <source>Playing by ear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعب بالسمع</translation>
    </message>
    <message>
        <source>Playing with large cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعب بأوراق كبيرة</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعب بأزرار التحكم</translation>
    </message>
    <message>
        <source>Saved games and records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الحفظ والإحصاءات</translation>
    </message>
    <message>
        <source>Any card, or a column’s whole run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يقبل العمود الفارغ أي ورقة، أو سلسلة عمود كاملة.</translation>
    </message>
    <message>
        <source>Only a king, alone or leading a run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يقبل العمود الفارغ إلا ملكًا، وحده أو على رأس سلسلة.</translation>
    </message>
    <message>
        <source>When the stock is empty, turn the waste over and go through it again, as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حين تفرغ الرزمة، اقلب المسحوبات واسحب منها من جديد، كلما شئت.</translation>
    </message>
    <message>
        <source>You go through the stock once in Turn 1, and three times in Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تمر على الرزمة مرة واحدة في سحب 1، وثلاث مرات في سحب 3.</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. Each starts with an ace and goes up in that suit: 2 to 10, then jack, queen and king.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تفوز بنقل الأوراق كلها، وعددها 52، إلى الأساسات الأربعة. يبدأ كل أساس بآس ويصعد بالنوع نفسه: من 2 إلى 10، ثم الولد والبنت والملك.</translation>
    </message>
    <message>
        <source>The deal makes seven columns of one to seven cards, with only the top card face up. The other 24 cards are the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تُوزَّع سبعة أعمدة، فيها من ورقة إلى سبع أوراق، ولا يُكشف منها إلا الورقة العليا. والباقي، وهو 24 ورقة، هو الرزمة.</translation>
    </message>
    <message>
        <source>Columns build down in alternating colours: a red 7 goes on a black 8. Hearts and diamonds are red; clubs and spades are black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تُبنى الأعمدة تنازليًا بلونين متناوبين: السبعة الحمراء توضع على الثمانية السوداء. الكبة والديناري أحمران، والسباتي والبستوني أسودان.</translation>
    </message>
    <message>
        <source>Face-up cards in sequence are a run, and any part of a run moves together. A face-down card turns up when you uncover it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأوراق المكشوفة المتتالية سلسلة، ويمكن نقل أي جزء منها معًا. تنكشف الورقة المقلوبة حين ترفع ما فوقها.</translation>
    </message>
    <message>
        <source>Draw from the stock to the waste, whose top card can be played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اسحب من الرزمة إلى المسحوبات، ويمكنك لعب الورقة العليا منها.</translation>
    </message>
    <message>
        <source>The top card of a foundation may come back to a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يجوز إرجاع الورقة العليا من الأساس إلى عمود.</translation>
    </message>
    <message>
        <source>{tutorial} starts a tutorial of about five minutes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لبدء دليل تعليمي مدته نحو خمس دقائق: {tutorial}.</translation>
    </message>
    <message>
        <source>With the mouse or a finger, click a card and then its destination, or drag it there. A double click plays a card to its best place, and a right click sends up every card that is safe.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بالفأرة أو بالإصبع، انقر الورقة ثم وجهتها، أو جرّها إليها. النقر المزدوج ينقل الورقة إلى أفضل مكان، والنقر بالزر الأيمن يرسل كل الأوراق الآمنة إلى الأساسات.</translation>
    </message>
    <message>
        <source>With the keyboard, press a column’s key, then {pick_up}, then the key of another column. The game moves as much of the run as fits. {best_place} plays a card to its best place, {to_foundation} sends it to its foundation, and {draw} draws.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بلوحة المفاتيح، اضغط مفتاح عمود، ثم {pick_up}، ثم مفتاح عمود آخر، فتنقل اللعبة ما يناسب من السلسلة. لنقل الورقة إلى أفضل مكان: {best_place}، ولإرسالها إلى أساسها: {to_foundation}، وللسحب: {draw}.</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it. {undo} takes back any move. Once the columns are all face up and drawing alone wins, {finish} finishes the game. {pause} pauses.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للتلميح: {hint}، ثم لتنفيذه: {best_place}. للتراجع عن أي نقلة: {undo}. متى انكشفت الأعمدة كلها وكفى السحب وحده للفوز، أنهِ اللعبة باستخدام {finish}. للإيقاف المؤقت: {pause}.</translation>
    </message>
    <message>
        <source>In Turn 1 you draw one card at a time, so you can reach every card of the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في سحب 1 تسحب ورقة واحدة كل مرة، فتصل إلى كل أوراق الرزمة.</translation>
    </message>
    <message>
        <source>In Turn 3 you draw three at a time, and only the top one can be played. Playing it frees the next, and changes which cards come up on the next pass. It is the harder mode. Choose the mode in the Game menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في سحب 3 تسحب ثلاث أوراق كل مرة، ولا تُلعب إلا العليا. لعبها يحرر التي تليها، ويغيّر ما يظهر في الدورة التالية. وهذا هو النمط الأصعب. اختر النمط من قائمة لعبة.</translation>
    </message>
    <message>
        <source>{draw_until} draws until a card fits, or to the card that a hint or Find has just named. It is undone in one step.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استخدم {draw_until} للسحب حتى تظهر ورقة مناسبة، أو الورقة التي ذكرها التلميح أو البحث للتو. ويُلغى ذلك كله بتراجع واحد.</translation>
    </message>
    <message>
        <source>{planner} opens the planner beside the board. It shows the stock cards that you have seen, draw by draw, and lists those that fit first. Right Arrow tells what taking one brings within reach, and Enter draws to it. {second_lesson} starts a lesson on this.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استخدم {planner} لفتح المخطط بجانب الطاولة. يعرض ما رأيته من أوراق الرزمة سحبة سحبة، ويبدأ بالمناسب منها. يخبرك السهم الأيمن بما يتيحه أخذ الورقة، ويسحب مفتاح الإدخال حتى يبلغها. لدرس في ذلك: {second_lesson}.</translation>
    </message>
    <message>
        <source>{new} deals at once, and {choose_new} lets you choose the mode, the level and the rules. Easy, medium and hard deals can all be won. Plain play often wins an easy one, and seldom a hard one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للتوزيع فورًا: {new}، ولاختيار النمط والمستوى والقواعد: {choose_new}. الفوز ممكن في كل التوزيعات السهلة والمتوسطة والصعبة. اللعب البسيط يكفي غالبًا في السهلة، ونادرًا في الصعبة.</translation>
    </message>
    <message>
        <source>Under Vegas rules you go through the stock once in Turn 1, and three times in Turn 3. A game costs 52 points, each card on a foundation earns 5, and the score adds up from game to game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في قواعد فيغاس تمر على الرزمة مرة واحدة في سحب 1، وثلاث مرات في سحب 3. تكلّف اللعبة 52 نقطة، وتكسب 5 نقاط عن كل ورقة على الأساس، وتتراكم النقاط من لعبة إلى أخرى.</translation>
    </message>
    <message>
        <source>Under Relaxed rules an empty column takes a card of any rank, or a column’s whole face-up run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في القواعد الميسّرة يقبل العمود الفارغ ورقة من أي رتبة، أو السلسلة المكشوفة كاملة من عمود آخر.</translation>
    </message>
    <message>
        <source>{daily} starts the daily deal, which is the same for everybody. {copy} copies a deal to send to a friend, and {paste} plays one that you were sent.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لبدء توزيعة اليوم، وهي واحدة للجميع: {daily}. لنسخ توزيعة ترسلها إلى صديق: {copy}، وللعب توزيعة وصلتك: {paste}.</translation>
    </message>
    <message>
        <source>You are stuck when no moves can turn up a card, play a card from the waste, or add to the foundations. The game tells you, and you can undo, restart or deal again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ينسدّ طريقك حين لا توجد نقلات تكشف ورقة، أو تلعب ورقة من المسحوبات، أو تضيف إلى الأساسات. تخبرك اللعبة بذلك، ولك أن تتراجع أو تبدأ من جديد أو توزّع لعبة أخرى.</translation>
    </message>
    <message>
        <source>Some shuffles cannot be won however well you play: about one in ten in Turn 1, and one in five in Turn 3. New games and daily deals can always be won, unless you choose “Any shuffle”. A wrong move can still lose them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بعض التوزيعات لا فوز فيها مهما أحسنت اللعب: نحو واحدة من عشر في سحب 1، وواحدة من خمس في سحب 3. الفوز ممكن دائمًا في الألعاب الجديدة والتوزيعات اليومية، إلا إذا اخترت «خلط عشوائي». لكن نقلة خاطئة قد تضيّعه.</translation>
    </message>
    <message>
        <source>The solver looks at the hidden cards. {can_win} asks it whether you can still win, {winning_move} shows a winning move, and {rewind} goes back to where you could still win. A win with its help extends no streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يطّلع الحلّال على الأوراق المخفية. لتسأله هل ما زال الفوز ممكنًا: {can_win}، ولعرض نقلة الفوز: {winning_move}، وللرجوع إلى حيث كان الفوز ممكنًا: {rewind}. الفوز بمساعدته لا يطيل أي تتابع.</translation>
    </message>
    <message>
        <source>{review} reviews the game. It names the move that lost it, and says whether that was a mistake or bad luck. {show_me} shows a better play, {step_back} and {step_forward} step through the moves, and {try_again} plays on from there. The Preferences can also warn you of such a move at once.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لمراجعة اللعبة: {review}. تذكر المراجعة النقلة التي ضيّعت الفوز، وتبيّن أكانت خطأ أم سوء حظ. لعرض خطة أفضل: {show_me}، وللتنقل بين النقلات: {step_back} و{step_forward}، ولمتابعة اللعب من هناك: {try_again}. ويمكنك في التفضيلات طلب تنبيه فوري عند نقلة كهذه.</translation>
    </message>
    <message>
        <source>Look through the stock first. It costs nothing but a little score.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تصفّح الرزمة أولًا. لن يكلفك ذلك إلا نقاطًا قليلة.</translation>
    </message>
    <message>
        <source>Prefer moves that turn up a card, above all in columns with many face down.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فضّل النقلات التي تكشف ورقة، ولا سيما في الأعمدة التي تكثر فيها الأوراق المقلوبة.</translation>
    </message>
    <message>
        <source>An empty column takes any run, so use it to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يقبل العمود الفارغ أي سلسلة، فاستغله لكشف ورقة.</translation>
    </message>
    <message>
        <source>Empty a column only when a king is ready to move in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا تفرغ عمودًا إلا ولديك ملك جاهز له.</translation>
    </message>
    <message>
        <source>Do not rush cards to the foundations: you may need them to build on. Aces and twos can always go from a column. In Turn 3, even taking an ace regroups the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا تتعجل إرسال الأوراق إلى الأساسات، فقد تحتاج إلى البناء عليها. يمكنك دائمًا إرسال الآس والاثنين من الأعمدة. في سحب 3، حتى أخذ الآس يغيّر تقسيم الرزمة.</translation>
    </message>
    <message>
        <source>{practice} starts short puzzles, and leaves them. In each you turn up one face-down card, and a natural move makes that impossible. Your game waits, and no record changes. {solution} shows the solution, and {next_puzzle} gives the next puzzle. One that you miss comes back after three days.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لبدء ألغاز قصيرة أو الخروج منها: {practice}. عليك في كل لغز كشف ورقة مقلوبة، وفيه نقلة بديهية تجعل ذلك مستحيلًا. تبقى لعبتك في انتظارك، ولا تتغير الإحصاءات. لعرض الحل: {solution}، وللغز التالي: {next_puzzle}. اللغز الذي تخطئ فيه يعود بعد ثلاثة أيام.</translation>
    </message>
    <message>
        <source>Practice in the Game menu has puzzles for each lesson that a review can name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تجد تحت «تدريب» في قائمة لعبة ألغازًا لكل درس قد تذكره المراجعة:</translation>
    </message>
    <message>
        <source>{column_1} to {column_7} go to the columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للانتقال إلى الأعمدة: من {column_1} إلى {column_7}.</translation>
    </message>
    <message>
        <source>{waste} goes to the waste, where the drawn card lies.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للانتقال إلى المسحوبات، حيث الورقة المسحوبة: {waste}.</translation>
    </message>
    <message>
        <source>{best_place} plays the card there to its best place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لنقل الورقة إلى أفضل مكان: {best_place}.</translation>
    </message>
    <message>
        <source>{pick_up} picks it up instead, and a column’s key then puts it there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لرفعها بدلًا من ذلك: {pick_up}، ثم مفتاح عمود لوضعها فيه.</translation>
    </message>
    <message>
        <source>{draw} draws.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للسحب: {draw}.</translation>
    </message>
    <message>
        <source>{draw_until} draws until a card fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للسحب حتى ورقة مناسبة: {draw_until}.</translation>
    </message>
    <message>
        <source>{say_tops} says the top card of each column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لسماع الورقة العليا في كل عمود: {say_tops}.</translation>
    </message>
    <message>
        <source>{say_moves} says the useful moves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لسماع النقلات المفيدة: {say_moves}.</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للتلميح: {hint}، ثم لتنفيذه: {best_place}.</translation>
    </message>
    <message>
        <source>{undo} takes a move back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للتراجع عن نقلة: {undo}.</translation>
    </message>
    <message>
        <source>Those are enough to win. {find_command} finds any other command: type what you want to do. {card_menu} lists what can be done with a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه تكفي للفوز. للعثور على أي أمر آخر اضغط {find_command} واكتب ما تريد فعله. لعرض ما يمكن فعله بورقة: {card_menu}.</translation>
    </message>
    <message>
        <source>The game speaks through your screen reader. Without one, {voice} switches on the built-in voice. After {describe_keys}, each key says what it does instead of doing it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تتكلم اللعبة عبر قارئ الشاشة. إن لم يكن لديك قارئ، فشغّل النطق المدمج باستخدام {voice}. بعد {describe_keys} يخبرك كل مفتاح بوظيفته دون أن ينفذها.</translation>
    </message>
    <message>
        <source>A card is named with its pile. “2 of 3” is its place in the run, counted from the deepest face-up card. “Fits here” means that the picked-up card may go there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تُذكر الورقة مع كومتها. «2 من 3» هو ترتيبها في السلسلة، بدءًا من أعمق ورقة مكشوفة. و«تناسب هنا» تعني أن الورقة المرفوعة يمكن وضعها هناك.</translation>
    </message>
    <message>
        <source>If letters and arrows do not reach the game, switch off Narrator’s scan mode or VoiceOver’s Quick Nav.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إن لم تصل الحروف والأسهم إلى اللعبة، فأوقف وضع المسح في «الراوي» أو التنقل السريع في VoiceOver.</translation>
    </message>
    <message>
        <source>{say_deepest} says the deepest face-up card of each column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لسماع أعمق ورقة مكشوفة في كل عمود: {say_deepest}.</translation>
    </message>
    <message>
        <source>{say_destinations} says where this card can go, or what it waits for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لمعرفة أين تذهب هذه الورقة أو ماذا تنتظر: {say_destinations}.</translation>
    </message>
    <message>
        <source>{say_stock} says the stock cards seen so far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لسماع ما رأيته من أوراق الرزمة: {say_stock}.</translation>
    </message>
    <message>
        <source>{say_status} says how the game stands.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لسماع حالة اللعبة: {say_status}.</translation>
    </message>
    <message>
        <source>{find} finds a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للبحث عن ورقة: {find}.</translation>
    </message>
    <message>
        <source>{repeat} repeats the last message, and {messages} lists them all. The Preferences have fuller speech, sound cues and a braille style.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لتكرار آخر رسالة: {repeat}، ولعرض الرسائل كلها: {messages}. وفي التفضيلات كلام أكثر تفصيلًا، وإشارات صوتية، وأسلوب برايل.</translation>
    </message>
    <message>
        <source>In the braille style, “7H c2 1dn” is the 7 of hearts in column 2, with one card face down. “7H c2&gt;c1 c2:3S*” is its move to column 1, which turned up the 3 of spades.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في أسلوب برايل، «7ك ع2 1ق» هي سبعة الكبة في العمود 2، وتحتها ورقة مقلوبة. و«7ك ع2&gt;ع1 ع2:3ب*» هي نقلها إلى العمود 1، وقد كشف ثلاثة البستوني.</translation>
    </message>
    <message>
        <source>The cards grow with the window, and {full_screen} gives them the whole screen. {zoom_in} and {zoom_out} zoom up to 400%, and {zoom_fit} shows the whole board again. {magnify} shows one card as large as the window. With bold marks, so does a long press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تكبر الأوراق مع النافذة، ولملء الشاشة: {full_screen}. للتكبير حتى 400% والتصغير: {zoom_in} و{zoom_out}، ولعرض الطاولة كلها من جديد: {zoom_fit}. لعرض ورقة واحدة بحجم النافذة: {magnify}، أو ضغطة مطوّلة إن كانت العلامات بارزة.</translation>
    </message>
    <message>
        <source>“How do you play?” in the View menu shows giant cards, larger text and themes with high contrast. You can also choose your own colours. Red suits are outlined and black suits are solid, so you need not see the colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تجد تحت «كيف تلعب؟» في قائمة عرض أوراقًا عملاقة، ونصًا أكبر، وسمات عالية التباين. ويمكنك اختيار ألوانك بنفسك. الرموز الحمراء مفرّغة والسوداء مصمتة، فلا تحتاج إلى تمييز اللون.</translation>
    </message>
    <message>
        <source>For an unsteady hand, a click anywhere in a column counts. In the Preferences you can switch dragging off, play with one click, and have repeated clicks or keys ignored for up to a second.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مراعاةً لليد غير الثابتة، تُحتسب النقرة في أي موضع من العمود. ويمكنك في التفضيلات إيقاف الجر، واللعب بنقرة واحدة، وتجاهل النقرات أو المفاتيح المكررة مدة تصل إلى ثانية.</translation>
    </message>
    <message>
        <source>Choose one switch or two in the Preferences. A switch is anything that sends Space, Enter or a click. With one, the game offers the useful moves in turn, from left to right, and a press takes the offer. With two, Space steps and Enter takes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختر زر تحكم واحدًا أو زرين من التفضيلات. زر التحكم هو أي أداة ترسل مسافة أو إدخالًا أو نقرة. بزر واحد، تعرض اللعبة النقلات المفيدة تباعًا من اليسار إلى اليمين، وتختار بضغطة. وبزرين، تتنقل بالمسافة وتختار بالإدخال.</translation>
    </message>
    <message>
        <source>“More” leads to a pause, every possible move, another game, the records, the pace, and closing the game. After three rounds the offers rest until you press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تجد تحت «المزيد» الإيقاف المؤقت، وكل النقلات الممكنة، ولعبة أخرى، والإحصاءات، والسرعة، وإغلاق اللعبة. بعد ثلاث جولات يتوقف عرض الخيارات حتى تضغط.</translation>
    </message>
    <message>
        <source>A press closes a dialog such as this one. The Preferences turn switches off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ضغطة واحدة تغلق نافذة كهذه. ويمكن إيقاف أزرار التحكم من التفضيلات.</translation>
    </message>
    <message>
        <source>Every move is saved, and the game goes on from there at the next start. {back} brings back the game before, and {recent} lists the recent ones.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تُحفظ كل نقلة، وتُستأنف اللعبة منها عند التشغيل التالي. للعودة إلى اللعبة السابقة: {back}، ولعرض الألعاب الأخيرة: {recent}.</translation>
    </message>
    <message>
        <source>A game that you leave after a move counts as lost until you come back and win it. Only a win without hints sets a best time. {records} shows your records, and {days} the calendar of daily deals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعبة التي تتركها بعد نقلة تُعدّ خسارة حتى تعود وتفوز بها. لا يُسجَّل أفضل وقت إلا بفوز دون تلميحات. لعرض إحصاءاتك: {records}، ولتقويم التوزيعات اليومية: {days}.</translation>
    </message>
    <message>
        <source>The score, if you show it: 5 for a card from the waste to a column, 5 for turning a card up, 10 for a card to a foundation, and minus 15 for taking one back. Turning the waste over costs 100 in Turn 1, and 20 from the fourth pass in Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقاط، إن أظهرتها: 5 لنقل ورقة من المسحوبات إلى عمود، و5 لكشف ورقة، و10 لنقل ورقة إلى الأساس، ويُخصم 15 لإرجاعها. قلب المسحوبات يكلّف 100 في سحب 1، و20 بدءًا من الدورة الرابعة في سحب 3.</translation>
    </message>
    <message>
        <source>Winning move: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نقلة الفوز: {move}</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للتنفيذ: {key}.</translation>
    </message>
    <message>
        <source>No card that you have seen does better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ورقة أفضل بين ما رأيته.</translation>
    </message>
    <message numerus="yes">
        <source>A card to play is %n draw(s) away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>ستجد ورقة تلعبها بعد %n سحبة.</numerusform>
            <numerusform>ستجد ورقة تلعبها بعد سحبة واحدة.</numerusform>
            <numerusform>ستجد ورقة تلعبها بعد سحبتين.</numerusform>
            <numerusform>ستجد ورقة تلعبها بعد %n سحبات.</numerusform>
            <numerusform>ستجد ورقة تلعبها بعد %n سحبة.</numerusform>
            <numerusform>ستجد ورقة تلعبها بعد %n سحبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} draws that far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للسحب حتى هناك: {key}.</translation>
    </message>
    <message>
        <source>Leave {card}: taking it would regroup the stock, and hide that card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اترك {card}: أخذ هذه الورقة يغيّر تقسيم الرزمة ويخفي تلك.</translation>
    </message>
    <message>
        <source>{card} can wait: it comes round again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يمكن تأجيل {card}: ستعود هذه الورقة لاحقًا.</translation>
    </message>
    <message>
        <source>The hint rates that card higher than {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يفضّل التلميح تلك الورقة على {card}.</translation>
    </message>
    <message>
        <source>leave {card}</source>
        <comment>braille</comment>
        <extracomment>Braille: the hint draws past this card on purpose.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اترك {card}</translation>
    </message>
    <message>
        <source>Play that card first, and then turn up column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>العب تلك الورقة أولًا، ثم اكشف ورقة العمود {number}.</translation>
    </message>
    <message>
        <source>Column {number} waits, since this turns up column {other}, where more is hidden.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أجّل العمود {number}، فهذه النقلة تكشف العمود {other}، والمخفي فيه أكثر.</translation>
    </message>
    <message>
        <source>The move from column {number} will still be there afterwards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ستبقى النقلة من العمود {number} متاحة بعد ذلك.</translation>
    </message>
    <message>
        <source>The hint rates that card higher than turning up column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يفضّل التلميح تلك الورقة على كشف العمود {number}.</translation>
    </message>
    <message>
        <source>{column} waits</source>
        <comment>braille</comment>
        <extracomment>Braille: a card could be turned up in this column, but the hint draws first.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{column} ينتظر</translation>
    </message>
    <message>
        <source>It turns up a card in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يكشف ورقة في العمود {number}.</translation>
    </message>
    <message>
        <source>It builds up a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يبني الأساس.</translation>
    </message>
    <message>
        <source>It frees column {number} for any card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يخلي العمود {number} لأي ورقة.</translation>
    </message>
    <message>
        <source>It frees column {number} for a king.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يخلي العمود {number} لملك.</translation>
    </message>
    <message>
        <source>It helps to turn up a card in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يساعد على كشف ورقة في العمود {number}.</translation>
    </message>
    <message>
        <source>It brings a card from the waste into play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يُدخل ورقة من المسحوبات في اللعب.</translation>
    </message>
    <message>
        <source>It makes room for the next move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يفسح المجال للنقلة التالية.</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نعم، ما زال الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا، الفوز غير ممكن من هنا.</translation>
    </message>
    <message>
        <source>No, it is lost</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا، اللعبة خاسرة</translation>
    </message>
    <message>
        <source>{key} goes back to where it could.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للرجوع إلى حيث كان ممكنًا: {key}.</translation>
    </message>
    <message>
        <source>It is not known whether you can still win: the search gave up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يُعرف هل ما زال الفوز ممكنًا: توقف البحث دون نتيجة.</translation>
    </message>
    <message>
        <source>Not known: the search gave up</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>غير معروف: توقف البحث</translation>
    </message>
    <message>
        <source>This answer looks at the hidden cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تعتمد هذه الإجابة على الأوراق المخفية.</translation>
    </message>
    <message>
        <source>{key} shows the next winning move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعرض نقلة الفوز التالية: {key}.</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يكن الفوز بهذه اللعبة ممكنًا من البداية.</translation>
    </message>
    <message>
        <source>No earlier position was found that can be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يُعثر على وضعية سابقة يمكن الفوز منها.</translation>
    </message>
    <message>
        <source>{key} now leads to the win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يقودك {key} الآن إلى الفوز.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s), to where you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>رجعت %n نقلة، إلى حيث الفوز ممكن.</numerusform>
            <numerusform>رجعت نقلة واحدة، إلى حيث الفوز ممكن.</numerusform>
            <numerusform>رجعت نقلتين، إلى حيث الفوز ممكن.</numerusform>
            <numerusform>رجعت %n نقلات، إلى حيث الفوز ممكن.</numerusform>
            <numerusform>رجعت %n نقلة، إلى حيث الفوز ممكن.</numerusform>
            <numerusform>رجعت %n نقلة، إلى حيث الفوز ممكن.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} takes this back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للتراجع عن ذلك: {key}.</translation>
    </message>
    <message numerus="yes">
        <source>You could still win %n move(s) ago.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>كان الفوز ممكنًا قبل %n نقلة.</numerusform>
            <numerusform>كان الفوز ممكنًا قبل نقلة واحدة.</numerusform>
            <numerusform>كان الفوز ممكنًا قبل نقلتين.</numerusform>
            <numerusform>كان الفوز ممكنًا قبل %n نقلات.</numerusform>
            <numerusform>كان الفوز ممكنًا قبل %n نقلة.</numerusform>
            <numerusform>كان الفوز ممكنًا قبل %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} goes back there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للرجوع إلى هناك: {key}.</translation>
    </message>
    <message>
        <source>This review is ready: {game}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه المراجعة جاهزة: {game}.</translation>
    </message>
    <message>
        <source>{key} opens it now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لفتحها الآن: {key}.</translation>
    </message>
    <message>
        <source>Searching, {percent}% done.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>جارٍ البحث، أُنجز {percent}%.</translation>
    </message>
    <message>
        <source>Searching.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>جارٍ البحث.</translation>
    </message>
    <message>
        <source>{cancel} cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للإلغاء: {cancel}.</translation>
    </message>
    <message>
        <source>A press cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط للإلغاء.</translation>
    </message>
    <message>
        <source>Sent up too early</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إلى الأساس قبل الأوان</translation>
    </message>
    <message>
        <source>Two cards, one place</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ورقتان ومكان واحد</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الملك الخطأ</translation>
    </message>
    <message>
        <source>Column cards first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أوراق الأعمدة أولًا</translation>
    </message>
    <message>
        <source>The order of the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ترتيب الرزمة</translation>
    </message>
    <message>
        <source>The right move too soon</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نقلة صحيحة قبل وقتها</translation>
    </message>
    <message>
        <source>Look before you play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انظر قبل أن تلعب</translation>
    </message>
    <message>
        <source>Keep a card off the foundation while another card may need to lie on it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ترسل ورقة إلى الأساس ما دمت قد تحتاج إلى وضع أخرى عليها.</translation>
    </message>
    <message>
        <source>When two cards fit one place, give it to the one that frees more face-down cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إذا ناسبت ورقتان مكانًا واحدًا، فأعطه للتي تحرر أوراقًا مقلوبة أكثر.</translation>
    </message>
    <message>
        <source>Keep an empty column for a king that helps to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>احتفظ بالعمود الفارغ لملك يساعد على كشف ورقة.</translation>
    </message>
    <message>
        <source>Do not give a stock card the place that a column card is waiting for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا تعطِ ورقة من الرزمة مكانًا تنتظره ورقة في عمود.</translation>
    </message>
    <message>
        <source>In Turn 3 each card you take regroups the stock, so keep those you need in reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في سحب 3 تغيّر كل ورقة تأخذها تقسيم الرزمة، فأبقِ ما تحتاج إليه في المتناول.</translation>
    </message>
    <message>
        <source>Leave a card in the stock until playing it helps to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اترك الورقة في الرزمة حتى يساعد لعبها على كشف ورقة.</translation>
    </message>
    <message>
        <source>Look through the stock first, and play the cards that you need.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تصفّح الرزمة أولًا، والعب الأوراق التي تحتاج إليها.</translation>
    </message>
    <message>
        <source>The lesson is “{name}”. {principle}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الدرس هو «{name}». {principle}</translation>
    </message>
    <message>
        <source>{card} went up and shut in {other}, which was wanted back in a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أرسلت {card} إلى الأساس، فحبست ورقة {other} التي كان يلزم إرجاعها إلى عمود.</translation>
    </message>
    <message>
        <source>{card} went up while {other} still had a use for it in a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أرسلت {card} إلى الأساس، وكانت ورقة {other} ما زالت تحتاج إلى تلك الورقة في عمود.</translation>
    </message>
    <message>
        <source>{card} took the place on {onto}, where {other} would have freed more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>وضعت {card} على {onto}، وكان وضع {other} هناك سيحرر أوراقًا أكثر.</translation>
    </message>
    <message>
        <source>{card} took the empty column, which {other} would have used better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>وضعت {card} في العمود الفارغ، وكان وضع {other} فيه أنفع.</translation>
    </message>
    <message>
        <source>{card} came from the stock and took the place of {other} on {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعبت {card} من الرزمة، فضاع مكان {other} على {onto}.</translation>
    </message>
    <message>
        <source>After that draw, {other} would not come up when it was needed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بعد تلك السحبة، لم تعد ورقة {other} تظهر عند الحاجة إليها.</translation>
    </message>
    <message>
        <source>Once {card} had left the stock, {other} would not come up when needed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بعد خروج {card} من الرزمة، لم تعد ورقة {other} تظهر عند الحاجة إليها.</translation>
    </message>
    <message>
        <source>{card} could have waited. It buried {other}, which could have gone up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كان يمكن تأجيل {card}. غطّت هذه النقلة ورقة {other} التي كان يمكن إرسالها إلى الأساس.</translation>
    </message>
    <message>
        <source>{card} could have waited. The card under {other} can be freed without it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كان يمكن تأجيل {card}. فالورقة التي تحت {other} يمكن تحريرها دون هذه النقلة.</translation>
    </message>
    <message>
        <source>The better play uses a stock card that you had not drawn yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تستخدم الخطة الأفضل ورقة من الرزمة لم تكن قد سحبتها بعد.</translation>
    </message>
    <message>
        <source>You played the {card} before you had seen a more useful stock card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعبت {card} قبل أن ترى ورقة أنفع في الرزمة.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كلاسيكية</translation>
    </message>
    <message>
        <source>Dark cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أوراق داكنة</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أسود على أبيض</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أصفر على أسود</translation>
    </message>
    <message>
        <source>Large print</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خط كبير</translation>
    </message>
    <message>
        <source>Giant print</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خط عملاق</translation>
    </message>
    <message>
        <source>Traditional</source>
        <extracomment>A kind of card face.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تقليدي</translation>
    </message>
    <message>
        <source>As the theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حسب السمة</translation>
    </message>
    <message>
        <source>Blue compass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بوصلة زرقاء</translation>
    </message>
    <message>
        <source>Red vines</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كروم حمراء</translation>
    </message>
    <message>
        <source>Green fans</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مراوح خضراء</translation>
    </message>
    <message>
        <source>Purple sky</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سماء بنفسجية</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رمادي داكن</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A surface for the table.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خشب</translation>
    </message>
    <message>
        <source>White</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أبيض</translation>
    </message>
    <message>
        <source>Cream</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كريمي</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>Light green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أخضر فاتح</translation>
    </message>
    <message>
        <source>Light blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أزرق فاتح</translation>
    </message>
    <message>
        <source>Light grey</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رمادي فاتح</translation>
    </message>
    <message>
        <source>Pink</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>وردي</translation>
    </message>
    <message>
        <source>Orange</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>برتقالي</translation>
    </message>
    <message>
        <source>Dark red</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أحمر داكن</translation>
    </message>
    <message>
        <source>Dark green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أخضر داكن</translation>
    </message>
    <message>
        <source>Brown</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بني</translation>
    </message>
    <message>
        <source>Purple</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بنفسجي</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أزرق داكن</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أسود</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) went to the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>انتقلت %n ورقة إلى الأساسات.</numerusform>
            <numerusform>انتقلت ورقة واحدة إلى الأساسات.</numerusform>
            <numerusform>انتقلت ورقتان إلى الأساسات.</numerusform>
            <numerusform>انتقلت %n أوراق إلى الأساسات.</numerusform>
            <numerusform>انتقلت %n ورقة إلى الأساسات.</numerusform>
            <numerusform>انتقلت %n ورقة إلى الأساسات.</numerusform>
        </translation>
    </message>
    <message>
        <source>To the foundations: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إلى الأساسات: {cards}.</translation>
    </message>
    <message>
        <source>home:</source>
        <comment>braille</comment>
        <extracomment>Braille: these cards went to the foundations.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للأساس:</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over: %n card(s) in the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>قلبت المسحوبات: في الرزمة %n ورقة.</numerusform>
            <numerusform>قلبت المسحوبات: في الرزمة ورقة واحدة.</numerusform>
            <numerusform>قلبت المسحوبات: في الرزمة ورقتان.</numerusform>
            <numerusform>قلبت المسحوبات: في الرزمة %n أوراق.</numerusform>
            <numerusform>قلبت المسحوبات: في الرزمة %n ورقة.</numerusform>
            <numerusform>قلبت المسحوبات: في الرزمة %n ورقة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recycled %n card(s).</source>
        <extracomment>The waste was turned over and is the stock again. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>عادت %n ورقة إلى الرزمة.</numerusform>
            <numerusform>عادت ورقة واحدة إلى الرزمة.</numerusform>
            <numerusform>عادت ورقتان إلى الرزمة.</numerusform>
            <numerusform>عادت %n أوراق إلى الرزمة.</numerusform>
            <numerusform>عادت %n ورقة إلى الرزمة.</numerusform>
            <numerusform>عادت %n ورقة إلى الرزمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved {card} to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نقلت {card} إلى الأساس {number}.</translation>
    </message>
    <message>
        <source>{card} to foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} إلى الأساس.</translation>
    </message>
    <message>
        <source>Run from {card} to {last}, onto {onto} in column {number}.</source>
        <extracomment>A run of cards was moved. {card}, {last} and {onto} are cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السلسلة من {card} إلى {last}، على {onto} في العمود {number}.</translation>
    </message>
    <message>
        <source>Run from {card} to {last}, into column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السلسلة من {card} إلى {last}، في العمود {number}.</translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} إلى العمود {number}.</translation>
    </message>
    <message>
        <source>It lies on {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فوق {card}.</translation>
    </message>
    <message>
        <source>Over {cards}.</source>
        <extracomment>The card just named lies on these.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فوق {cards:and}.</translation>
    </message>
    <message numerus="yes">
        <source>{card}, after %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card}، بعد %n سحبة.</numerusform>
            <numerusform>{card}، بعد سحبة واحدة.</numerusform>
            <numerusform>{card}، بعد سحبتين.</numerusform>
            <numerusform>{card}، بعد %n سحبات.</numerusform>
            <numerusform>{card}، بعد %n سحبة.</numerusform>
            <numerusform>{card}، بعد %n سحبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drew {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سحبت {card}.</translation>
    </message>
    <message>
        <source>Drew {card}, over {cards}.</source>
        <extracomment>A draw in Turn 3: the playable card, and the other fanned ones.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سحبت {card}، فوق {cards:and}.</translation>
    </message>
    <message>
        <source>{card}; {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}؛ {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لم يبقَ شيء في الرزمة.</numerusform>
            <numerusform>بقيت في الرزمة ورقة واحدة.</numerusform>
            <numerusform>بقيت في الرزمة ورقتان.</numerusform>
            <numerusform>بقيت في الرزمة %n أوراق.</numerusform>
            <numerusform>بقيت في الرزمة %n ورقة.</numerusform>
            <numerusform>بقيت في الرزمة %n ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرزمة فارغة.</translation>
    </message>
    <message>
        <source>Take care: the waste can be turned over only once more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انتبه: يمكن قلب المسحوبات مرة أخيرة فقط.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المسحوبات: {card}.</translation>
    </message>
    <message>
        <source>Waste empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المسحوبات فارغة.</translation>
    </message>
    <message>
        <source>Third in the fan: {card}.</source>
        <extracomment>A card of the waste that was hidden under the fan of three until now.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الثالثة في المروحة: {card}.</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>العمود {number} فارغ.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في أعلى العمود {number}: {card}.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حرّرت {card}.</translation>
    </message>
    <message>
        <source>Turned up {card} in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كشفت {card} في العمود {number}.</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كشفت {card}.</translation>
    </message>
    <message>
        <source>Restart undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجعت عن البدء من جديد.</translation>
    </message>
    <message>
        <source>Going back undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجعت عن الرجوع.</translation>
    </message>
    <message>
        <source>Auto-finish undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجعت عن الإنهاء التلقائي.</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>تراجعت عن %n سحبة.</numerusform>
            <numerusform>تراجعت عن سحبة واحدة.</numerusform>
            <numerusform>تراجعت عن سحبتين.</numerusform>
            <numerusform>تراجعت عن %n سحبات.</numerusform>
            <numerusform>تراجعت عن %n سحبة.</numerusform>
            <numerusform>تراجعت عن %n سحبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning the waste over undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجعت عن قلب المسحوبات.</translation>
    </message>
    <message>
        <source>Draw undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجعت عن السحب.</translation>
    </message>
    <message>
        <source>Undone: the run from {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع: عادت سلسلة {card} إلى العمود {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع: {card} إلى العمود {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع: {card} إلى الأساس {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع: {card} إلى المسحوبات.</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع: {move}</translation>
    </message>
    <message>
        <source>The card under it is face down again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عادت الورقة التي تحتها مقلوبة.</translation>
    </message>
    <message numerus="yes">
        <source>%n more card(s) came back from the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>عادت %n ورقة أخرى من الأساسات.</numerusform>
            <numerusform>عادت ورقة أخرى من الأساسات.</numerusform>
            <numerusform>عادت ورقتان أخريان من الأساسات.</numerusform>
            <numerusform>عادت %n أوراق أخرى من الأساسات.</numerusform>
            <numerusform>عادت %n ورقة أخرى من الأساسات.</numerusform>
            <numerusform>عادت %n ورقة أخرى من الأساسات.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restart redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أُعيد البدء من جديد.</translation>
    </message>
    <message>
        <source>Going back redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أُعيد الرجوع.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تمت الإعادة.</translation>
    </message>
    <message>
        <source>That turns up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يكشف ورقة.</translation>
    </message>
    <message>
        <source>That empties column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يفرغ العمود {number}.</translation>
    </message>
    <message>
        <source>That frees {card} for its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يتيح إرسال {card} إلى الأساس.</translation>
    </message>
    <message>
        <source>That opens a way forward.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا يفتح طريقًا.</translation>
    </message>
    <message>
        <source>That gains nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا فائدة من هذا.</translation>
    </message>
    <message>
        <source>{card}, waste to {target}</source>
        <extracomment>A move in a list, in as few words as can be. The numbers are columns.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}، من المسحوبات إلى {target}</translation>
    </message>
    <message>
        <source>{card}, waste to foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}، من المسحوبات إلى الأساس</translation>
    </message>
    <message>
        <source>{card}, foundation to {target}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}، من الأساس إلى {target}</translation>
    </message>
    <message>
        <source>{card}, {source} to {target}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}، من {source} إلى {target}</translation>
    </message>
    <message>
        <source>{card}, {source} to foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}، من {source} إلى الأساس</translation>
    </message>
    <message>
        <source>{move}, turns a card.</source>
        <extracomment>{move} is such as &quot;9 of hearts, 3 to 5&quot;. The same goes for the next three texts.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}، لكشف ورقة.</translation>
    </message>
    <message>
        <source>{move}, empties a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}، لإفراغ عمود.</translation>
    </message>
    <message>
        <source>{move}, frees a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}، لتحرير ورقة.</translation>
    </message>
    <message>
        <source>{move}, opens a way.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}، لفتح طريق.</translation>
    </message>
    <message>
        <source>No useful move on the table.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا نقلة مفيدة على الطاولة.</translation>
    </message>
    <message numerus="yes">
        <source>%n useful move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لا نقلات مفيدة.</numerusform>
            <numerusform>نقلة مفيدة واحدة.</numerusform>
            <numerusform>نقلتان مفيدتان.</numerusform>
            <numerusform>%n نقلات مفيدة.</numerusform>
            <numerusform>%n نقلة مفيدة.</numerusform>
            <numerusform>%n نقلة مفيدة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <extracomment>Cards that lie face down in a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لا أوراق مقلوبة</numerusform>
            <numerusform>ورقة مقلوبة</numerusform>
            <numerusform>ورقتان مقلوبتان</numerusform>
            <numerusform>%n أوراق مقلوبة</numerusform>
            <numerusform>%n ورقة مقلوبة</numerusform>
            <numerusform>%n ورقة مقلوبة</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, takes any card</source>
        <extracomment>Said of a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فارغ، يقبل أي ورقة</translation>
    </message>
    <message>
        <source>empty, takes a king</source>
        <extracomment>Said of a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فارغ، يقبل ملكًا</translation>
    </message>
    <message>
        <source>empty, takes an ace</source>
        <extracomment>Said of a foundation.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فارغ، يقبل آسًا</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>the waste</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فارغة</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لا أوراق</numerusform>
            <numerusform>ورقة واحدة</numerusform>
            <numerusform>ورقتان</numerusform>
            <numerusform>%n أوراق</numerusform>
            <numerusform>%n ورقة</numerusform>
            <numerusform>%n ورقة</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <comment>the stock</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فارغة</translation>
    </message>
    <message>
        <source>empty, turns the waste over for the last time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فارغة، تقلب المسحوبات للمرة الأخيرة</translation>
    </message>
    <message>
        <source>empty, turns the waste over</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فارغة، تقلب المسحوبات</translation>
    </message>
    <message>
        <source>empty, no passes left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فارغة، انتهت الدورات</translation>
    </message>
    <message>
        <source>picked up</source>
        <extracomment>Said of a card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في اليد</translation>
    </message>
    <message>
        <source>fits here</source>
        <extracomment>The picked-up card may be put on this pile.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تناسب هنا</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>Said of a card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ورقة مغطاة</translation>
    </message>
    <message>
        <source>{place} of {count}</source>
        <extracomment>The card&apos;s place in its run, counted from the deepest face-up card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{place} من {count}</translation>
    </message>
    <message>
        <source>This is the first pile.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه أول كومة.</translation>
    </message>
    <message>
        <source>This is the last pile.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه آخر كومة.</translation>
    </message>
    <message>
        <source>Nothing further down.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا شيء في الأسفل.</translation>
    </message>
    <message numerus="yes">
        <source>Further up: %n face-down card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>في الأعلى: %n ورقة مقلوبة.</numerusform>
            <numerusform>في الأعلى: ورقة مقلوبة.</numerusform>
            <numerusform>في الأعلى: ورقتان مقلوبتان.</numerusform>
            <numerusform>في الأعلى: %n أوراق مقلوبة.</numerusform>
            <numerusform>في الأعلى: %n ورقة مقلوبة.</numerusform>
            <numerusform>في الأعلى: %n ورقة مقلوبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing further up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا شيء في الأعلى.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>رفعت {card} و%n ورقة أخرى.</numerusform>
            <numerusform>رفعت {card} وورقة أخرى.</numerusform>
            <numerusform>رفعت {card} وورقتين أخريين.</numerusform>
            <numerusform>رفعت {card} و%n أوراق أخرى.</numerusform>
            <numerusform>رفعت {card} و%n ورقة أخرى.</numerusform>
            <numerusform>رفعت {card} و%n ورقة أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رفعت {card}.</translation>
    </message>
    <message>
        <source>Picked up.</source>
        <extracomment>Follows the name of the card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في اليد.</translation>
    </message>
    <message>
        <source>The card is red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الورقة حمراء.</translation>
    </message>
    <message>
        <source>The card is black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الورقة سوداء.</translation>
    </message>
    <message>
        <source>{column_1} to {column_7} puts it on a column, {to_foundation} on its foundation, and {cancel} puts it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لوضعها في عمود: من {column_1} إلى {column_7}، وعلى أساسها: {to_foundation}، ولإرجاعها: {cancel}.</translation>
    </message>
    <message>
        <source>Click where it should go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقر حيث تريد وضعها.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The picked-up card returns to its pile.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عادت إلى مكانها.</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) that you have not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n سحبة مما لم تره بعد.</numerusform>
            <numerusform>سحبة واحدة مما لم تره بعد.</numerusform>
            <numerusform>سحبتان مما لم تره بعد.</numerusform>
            <numerusform>%n سحبات مما لم تره بعد.</numerusform>
            <numerusform>%n سحبة مما لم تره بعد.</numerusform>
            <numerusform>%n سحبة مما لم تره بعد.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) unseen</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>سحبات لم تر: %n</numerusform>
            <numerusform>سحبات لم تر: %n</numerusform>
            <numerusform>سحبات لم تر: %n</numerusform>
            <numerusform>سحبات لم تر: %n</numerusform>
            <numerusform>سحبات لم تر: %n</numerusform>
            <numerusform>سحبات لم تر: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, in %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card}، بعد %n سحبة.</numerusform>
            <numerusform>{card}، بعد سحبة واحدة.</numerusform>
            <numerusform>{card}، بعد سحبتين.</numerusform>
            <numerusform>{card}، بعد %n سحبات.</numerusform>
            <numerusform>{card}، بعد %n سحبة.</numerusform>
            <numerusform>{card}، بعد %n سحبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, on the waste now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}، على المسحوبات الآن.</translation>
    </message>
    <message>
        <source>Fits column {number}.</source>
        <extracomment>In a row of the stock planner, after a card. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تناسب العمود {number}.</translation>
    </message>
    <message>
        <source>Fits foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تناسب الأساس.</translation>
    </message>
    <message>
        <source>Next pass.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الدورة التالية.</translation>
    </message>
    <message>
        <source>next pass</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>دورة تالية</translation>
    </message>
    <message>
        <source>{card} (fits)</source>
        <extracomment>In a list of stock cards: this one could be played now. The list gives it its form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} (تناسب)</translation>
    </message>
    <message>
        <source>Taking it brings {cards} within reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أخذها يتيح الوصول إلى {cards:and}.</translation>
    </message>
    <message>
        <source>frees</source>
        <comment>braille</comment>
        <extracomment>Braille: before the cards that come within reach.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تتيح</translation>
    </message>
    <message>
        <source>Taking it brings no other seen card within reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أخذها لا يتيح ورقة أخرى مما رأيته.</translation>
    </message>
    <message>
        <source>frees none</source>
        <comment>braille</comment>
        <extracomment>Braille: no card comes within reach.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا تتيح شيئا</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللغز {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, Turn {turn}: turn up a face-down card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللغز {number}، سحب {turn}: اكشف ورقة مقلوبة.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أخطأت في هذا اللغز من قبل.</translation>
    </message>
    <message>
        <source>{planner} lists the stock, {solution} shows the solution, and {practice} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعرض الرزمة: {planner}، وللحل: {solution}، وللخروج: {practice}.</translation>
    </message>
    <message>
        <source>Now no card can be turned up any more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يعد كشف أي ورقة ممكنًا.</translation>
    </message>
    <message>
        <source>{card} could still have left its column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كان إخراج {card} من العمود لا يزال ممكنًا.</translation>
    </message>
    <message>
        <source>{restart} tries again, {undo} takes the move back, and {solution} shows the solution.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للمحاولة مجددًا: {restart}، وللتراجع عن النقلة: {undo}، وللحل: {solution}.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حللته!</translation>
    </message>
    <message>
        <source>That solves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا هو الحل.</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سيعود هذا اللغز بعد أيام.</translation>
    </message>
    <message>
        <source>{next_puzzle} gives the next puzzle, and {practice} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للغز التالي: {next_puzzle}، وللخروج: {practice}.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اسحب من الرزمة.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اقلب المسحوبات.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} من المسحوبات إلى العمود {target}.</translation>
    </message>
    <message>
        <source>{card} from the waste to its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} من المسحوبات إلى الأساس.</translation>
    </message>
    <message>
        <source>{card} from its foundation to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} من الأساس إلى العمود {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} من العمود {source} إلى العمود {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} من العمود {source} إلى الأساس.</translation>
    </message>
    <message>
        <source>{card} from the waste onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} من المسحوبات على {onto} في العمود {target}.</translation>
    </message>
    <message>
        <source>{card} from its foundation onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} من الأساس على {onto} في العمود {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} من العمود {source} على {onto} في العمود {target}.</translation>
    </message>
    <message>
        <source>{pile}: {contents}.</source>
        <extracomment>A pile or a column&apos;s number, and what is in it.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {contents}.</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a column</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فارغ</translation>
    </message>
    <message numerus="yes">
        <source>%n more beneath</source>
        <extracomment>Cards of the waste that lie under the visible ones.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>وفي الأسفل %n ورقة أخرى</numerusform>
            <numerusform>وفي الأسفل ورقة أخرى</numerusform>
            <numerusform>وفي الأسفل ورقتان أخريان</numerusform>
            <numerusform>وفي الأسفل %n أوراق أخرى</numerusform>
            <numerusform>وفي الأسفل %n ورقة أخرى</numerusform>
            <numerusform>وفي الأسفل %n ورقة أخرى</numerusform>
        </translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأساسات فارغة.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <extracomment>How many of the four foundations are empty.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لا أساس فارغ</numerusform>
            <numerusform>واحد فارغ</numerusform>
            <numerusform>اثنان فارغان</numerusform>
            <numerusform>%n فارغة</numerusform>
            <numerusform>%n فارغًا</numerusform>
            <numerusform>%n فارغ</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأساسات</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم تبدأ.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s) and {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>فوز في %Ln نقلة. الوقت: {time}.</numerusform>
            <numerusform>فوز في نقلة واحدة. الوقت: {time}.</numerusform>
            <numerusform>فوز في نقلتين. الوقت: {time}.</numerusform>
            <numerusform>فوز في %Ln نقلات. الوقت: {time}.</numerusform>
            <numerusform>فوز في %Ln نقلة. الوقت: {time}.</numerusform>
            <numerusform>فوز في %Ln نقلة. الوقت: {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played on {date}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لُعبت في {date}.</translation>
    </message>
    <message>
        <source>{home} home</source>
        <comment>braille</comment>
        <extracomment>Braille: the cards on the foundations.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بالأساس {home}</translation>
    </message>
    <message>
        <source>not begun</source>
        <comment>braille</comment>
        <extracomment>Braille: a game in which no move was made.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم تبدأ</translation>
    </message>
    <message>
        <source>daily {date}</source>
        <comment>braille</comment>
        <extracomment>Braille: the daily deal of a date.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يومية {date}</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>A figure of the records and its value, such as &quot;Best time: 4 minutes&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>In place of a best time or the like, before the first win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا شيء بعد</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>{mode}: no games played yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: لم تلعب أي لعبة بعد.</translation>
    </message>
    <message>
        <source>{mode}: played {played}, won {won}, which is {percent}%.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: الألعاب {played}، والانتصارات {won}، أي {percent}%.</translation>
    </message>
    <message>
        <source>Vegas total</source>
        <extracomment>The points of all Vegas games in both modes, added up.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مجموع فيغاس</translation>
    </message>
    <message>
        <source>Usual time</source>
        <extracomment>The median time of a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الوقت المعتاد</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>How many games were played.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعبت</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>How many games were won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فزت</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التتابع الحالي</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أطول تتابع</translation>
    </message>
    <message>
        <source>Best time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أفضل وقت</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أقل نقلات</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فوز بمساعدة</translation>
    </message>
    <message>
        <source>Other</source>
        <extracomment>In the records, after Easy, Medium and Hard: the games that have no level.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أخرى</translation>
    </message>
    <message>
        <source>{mode}, all games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}، كل الألعاب</translation>
    </message>
    <message>
        <source>{mode}, {level}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}، {level}</translation>
    </message>
    <message>
        <source>Games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>A calendar&apos;s heading, such as &quot;March 2026&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A Qt date format, with d for the day and MMM for the month&apos;s short name: &quot;4 Mar&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>week of {date}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أسبوع {date}</translation>
    </message>
    <message>
        <source>Day</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Week</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأسبوع</translation>
    </message>
    <message>
        <source>Month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الشهر</translation>
    </message>
    <message>
        <source>Year</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السنة</translation>
    </message>
    <message>
        <source>First-try wins</source>
        <extracomment>The share of games that were won without help, a restart or an earlier attempt.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الفوز من أول محاولة</translation>
    </message>
    <message>
        <source>First-try wins on your own will be plotted here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سيُرسم هنا فوزك من أول محاولة دون مساعدة.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln game(s) from before hints were counted.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>استُبعدت %Ln لعبة مما لُعب قبل احتساب التلميحات.</numerusform>
            <numerusform>استُبعدت لعبة واحدة مما لُعب قبل احتساب التلميحات.</numerusform>
            <numerusform>استُبعدت لعبتان مما لُعب قبل احتساب التلميحات.</numerusform>
            <numerusform>استُبعدت %Ln ألعاب مما لُعب قبل احتساب التلميحات.</numerusform>
            <numerusform>استُبعدت %Ln لعبة مما لُعب قبل احتساب التلميحات.</numerusform>
            <numerusform>استُبعدت %Ln لعبة مما لُعب قبل احتساب التلميحات.</numerusform>
        </translation>
    </message>
    <message>
        <source>First-try wins on your own: {last} ({end}).</source>
        <extracomment>{first} and {last} are percentages. {start} and {end} are days, weeks or months.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الفوز من أول محاولة دون مساعدة: {last} ({end}).</translation>
    </message>
    <message>
        <source>First-try wins on your own: {last} ({end}), as at first ({start}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الفوز من أول محاولة دون مساعدة: {last} ({end})، كما في البداية ({start}).</translation>
    </message>
    <message>
        <source>First-try wins on your own went from {first} ({start}) to {last} ({end}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تغيّر الفوز من أول محاولة دون مساعدة من {first} ({start}) إلى {last} ({end}).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لا ألعاب</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>%Ln ألعاب</numerusform>
            <numerusform>%Ln لعبة</numerusform>
            <numerusform>%Ln لعبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) or more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n دقيقة أو أكثر</numerusform>
            <numerusform>دقيقة واحدة أو أكثر</numerusform>
            <numerusform>دقيقتان أو أكثر</numerusform>
            <numerusform>%n دقائق أو أكثر</numerusform>
            <numerusform>%n دقيقة أو أكثر</numerusform>
            <numerusform>%n دقيقة أو أكثر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to %n minute(s)</source>
        <extracomment>A range of winning times.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>من {start} إلى %n دقيقة</numerusform>
            <numerusform>من {start} إلى دقيقة واحدة</numerusform>
            <numerusform>من {start} إلى دقيقتين</numerusform>
            <numerusform>من {start} إلى %n دقائق</numerusform>
            <numerusform>من {start} إلى %n دقيقة</numerusform>
            <numerusform>من {start} إلى %n دقيقة</numerusform>
        </translation>
    </message>
    <message>
        <source>Minutes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الدقائق</translation>
    </message>
    <message>
        <source>This plot begins with your next win on your own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يبدأ هذا الرسم مع فوزك القادم دون مساعدة.</translation>
    </message>
    <message>
        <source>A win on your own usually takes you {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>وقتك المعتاد للفوز دون مساعدة: {time}.</translation>
    </message>
    <message>
        <source>Not won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>دون فوز</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Won with hints</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فوز بتلميحات</translation>
    </message>
    <message>
        <source>Won with help from the solver</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فوز بمساعدة الحلّال</translation>
    </message>
    <message>
        <source>In play</source>
        <extracomment>The result of the game that is on the table.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>جارية</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>Turn 1 or Turn 3.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النمط</translation>
    </message>
    <message>
        <source>Rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الثواني</translation>
    </message>
    <message>
        <source>Score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رقم التوزيعة</translation>
    </message>
    <message>
        <source>Position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الوضعية</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>Columns of a spreadsheet. &quot;Counted&quot; is whether the game counts towards the win rate.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التلميحات</translation>
    </message>
    <message>
        <source>Counted</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>محتسبة</translation>
    </message>
    <message>
        <source>No</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نعم</translation>
    </message>
    <message>
        <source>Only a longer run fits there. It begins with {card}.</source>
        <extracomment>A card was dragged to where only a longer run fits. {card} is the first card of that run.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا تناسب هناك إلا سلسلة أطول، أولها {card}.</translation>
    </message>
    <message>
        <source>No card goes here</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا توضع ورقة هنا</translation>
    </message>
    <message>
        <source>Stock and waste are both empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا أوراق في الرزمة ولا في المسحوبات.</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا توضع الأوراق على الرزمة ولا على المسحوبات.</translation>
    </message>
    <message>
        <source>Cards do not move between foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا تُنقل الأوراق بين الأساسات.</translation>
    </message>
    <message>
        <source>Only a king can go to an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يقبل العمود الفارغ إلا ملكًا.</translation>
    </message>
    <message>
        <source>Kings only</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للملك فقط</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يبدأ الأساس إلا بآس.</translation>
    </message>
    <message>
        <source>Wrong suit: this foundation takes {suit}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النوع لا يناسب: هذا الأساس يقبل {suit}.</translation>
    </message>
    <message>
        <source>Wrong suit</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نوع خاطئ</translation>
    </message>
    <message>
        <source>Wrong rank: no card of this run is one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرتبة لا تناسب: ليس في السلسلة ورقة أقل بواحد من {onto}.</translation>
    </message>
    <message>
        <source>Wrong rank: {card} is not one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرتبة لا تناسب: ورقة {card} ليست أقل بواحد من {onto}.</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللون لا يناسب: {card} و{onto} ورقتان حمراوان.</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللون لا يناسب: {card} و{onto} ورقتان سوداوان.</translation>
    </message>
    <message>
        <source>Wrong rank: {card} on {onto}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رتبة خاطئة: {card} على {onto}</translation>
    </message>
    <message>
        <source>Wrong colour: {card} on {onto}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لون خاطئ: {card} على {onto}</translation>
    </message>
    <message>
        <source>Not yet: the foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ليس بعد: يحتاج الأساس أولًا إلى {card}.</translation>
    </message>
    <message>
        <source>Foundation needs {card}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأساس يحتاج {card}</translation>
    </message>
    <message>
        <source>{card} is on its foundation already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} على الأساس بالفعل.</translation>
    </message>
    <message>
        <source>Already there</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هناك بالفعل</translation>
    </message>
    <message>
        <source>To take a card off a foundation, pick it up and put it on a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لأخذ ورقة من الأساس، ارفعها وضعها في عمود.</translation>
    </message>
    <message>
        <source>Pick it up to take it off</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ارفعها لتأخذها</translation>
    </message>
    <message>
        <source>There is no better place for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا مكان أفضل لورقة {card}.</translation>
    </message>
    <message>
        <source>No place for {card}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}: لا مكان</translation>
    </message>
    <message>
        <source>Possible instead: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>البديل الممكن: {move}</translation>
    </message>
    <message>
        <source>but {move}</source>
        <comment>braille</comment>
        <extracomment>Braille: another move is possible.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>البديل {move}</translation>
    </message>
    <message>
        <source>No screen reader was found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يُعثر على قارئ شاشة.</translation>
    </message>
    <message>
        <source>Screen reader: {name}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>قارئ الشاشة: {name}</translation>
    </message>
    <message>
        <source>A screen reader is running.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هناك قارئ شاشة يعمل.</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرسائل، الأحدث أولًا</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلة {number} ضيّعت الفوز: {move}</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يكن الفوز بهذه التوزيعة ممكنًا قط.</translation>
    </message>
    <message>
        <source>That move lost the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تلك النقلة ضيّعت الفوز.</translation>
    </message>
    <message>
        <source>{undo} takes it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للتراجع عنها: {undo}.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يعد الفوز بهذه اللعبة ممكنًا.</translation>
    </message>
    <message>
        <source>{rewind} goes back to where you could still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للرجوع إلى حيث كان الفوز ممكنًا: {rewind}.</translation>
    </message>
    <message>
        <source>It could be won at the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كان الفوز ممكنًا في البداية.</translation>
    </message>
    <message>
        <source>It could still be won after move {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كان الفوز لا يزال ممكنًا بعد النقلة {number}.</translation>
    </message>
    <message>
        <source>It could not be won after move {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يكن الفوز ممكنًا بعد النقلة {number}.</translation>
    </message>
    <message>
        <source>Can be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الفوز ممكن.</translation>
    </message>
    <message>
        <source>Cannot be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الفوز غير ممكن.</translation>
    </message>
    <message>
        <source>Not decided.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>غير محسوم.</translation>
    </message>
    <message>
        <source>Review, at the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المراجعة، عند البداية.</translation>
    </message>
    <message>
        <source>Review, after move {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المراجعة، بعد النقلة {number} من {count}.</translation>
    </message>
    <message>
        <source>That was your riskiest move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كانت تلك أخطر نقلاتك.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلة {number}: {move}</translation>
    </message>
    <message>
        <source>The start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>البداية.</translation>
    </message>
    <message numerus="yes">
        <source>Moves {first} to {last}: %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>النقلات من {first} إلى {last}: %n سحبة.</numerusform>
            <numerusform>النقلات من {first} إلى {last}: سحبة واحدة.</numerusform>
            <numerusform>النقلات من {first} إلى {last}: سحبتان.</numerusform>
            <numerusform>النقلات من {first} إلى {last}: %n سحبات.</numerusform>
            <numerusform>النقلات من {first} إلى {last}: %n سحبة.</numerusform>
            <numerusform>النقلات من {first} إلى {last}: %n سحبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The better play, step {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الخطة الأفضل، الخطوة {number} من {count}.</translation>
    </message>
    <message>
        <source>The play that keeps the win, step {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الخطة التي تحفظ الفوز، الخطوة {number} من {count}.</translation>
    </message>
    <message>
        <source>Going on returns to the moves that you played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المتابعة تعيدك إلى النقلات التي لعبتها.</translation>
    </message>
    <message>
        <source>The face-down cards are hidden again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أُخفيت الأوراق المقلوبة من جديد.</translation>
    </message>
    <message>
        <source>The face-down cards, in the order in which they turn up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأوراق المقلوبة، بترتيب انكشافها.</translation>
    </message>
    <message>
        <source>No card is face down here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ورقة مقلوبة هنا.</translation>
    </message>
    <message>
        <source>This deal counts as helped from now on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تُحتسب هذه التوزيعة من الآن لعبًا بمساعدة.</translation>
    </message>
    <message>
        <source>{step_back} and {step_forward} step through the game, {move_list} lists its moves, {try_again} tries again from here, and {review} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استخدم {step_back} أو {step_forward} للتنقل في اللعبة، و{move_list} لقائمة نقلاتها، و{try_again} للمحاولة مجددًا من هنا، و{review} للخروج.</translation>
    </message>
    <message>
        <source>{try_again} plays on from here, and {review} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لمتابعة اللعب من هنا: {try_again}، وللخروج: {review}.</translation>
    </message>
    <message>
        <source>“Try again” plays on from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لمتابعة اللعب من هنا: «حاول مجددًا».</translation>
    </message>
    <message>
        <source>This is a review.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه مراجعة.</translation>
    </message>
    <message numerus="yes">
        <source>Your game again, after %n move(s). Play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>عدت إلى لعبتك، بعد %n نقلة. تابع اللعب.</numerusform>
            <numerusform>عدت إلى لعبتك، بعد نقلة واحدة. تابع اللعب.</numerusform>
            <numerusform>عدت إلى لعبتك، بعد نقلتين. تابع اللعب.</numerusform>
            <numerusform>عدت إلى لعبتك، بعد %n نقلات. تابع اللعب.</numerusform>
            <numerusform>عدت إلى لعبتك، بعد %n نقلة. تابع اللعب.</numerusform>
            <numerusform>عدت إلى لعبتك، بعد %n نقلة. تابع اللعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game again, from the start. Play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عدت إلى لعبتك، من البداية. تابع اللعب.</translation>
    </message>
    <message>
        <source>By the window’s shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حسب شكل النافذة</translation>
    </message>
    <message>
        <source>Wide</source>
        <extracomment>A layout of the board.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عريض</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>layout</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>None</source>
        <comment>animation</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بلا حركة</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed of animation.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سريعة</translation>
    </message>
    <message>
        <source>Normal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عادية</translation>
    </message>
    <message>
        <source>Slow</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بطيئة</translation>
    </message>
    <message>
        <source>Bold</source>
        <comment>marks</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بارزة</translation>
    </message>
    <message>
        <source>Quiet</source>
        <comment>marks</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هادئة</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>toolbar and menus</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كاملة</translation>
    </message>
    <message>
        <source>Simple</source>
        <comment>toolbar and menus</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مبسطة</translation>
    </message>
    <message>
        <source>None</source>
        <comment>switches</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بلا أزرار</translation>
    </message>
    <message>
        <source>One switch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>زر تحكم واحد</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>زرّا تحكم</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much is spoken.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>موجز</translation>
    </message>
    <message>
        <source>Full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مفصّل</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>setup</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>By ear</source>
        <extracomment>A way to play: with a screen reader or the built-in voice.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بالسمع</translation>
    </message>
    <message>
        <source>Braille</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>برايل</translation>
    </message>
    <message>
        <source>Traditional cards on a green table.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أوراق تقليدية على طاولة خضراء.</translation>
    </message>
    <message>
        <source>Large ranks and suits, and bold marks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أرقام ورموز كبيرة، وعلامات بارزة.</translation>
    </message>
    <message>
        <source>The largest ranks and suits, and larger text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أكبر الأرقام والرموز، ونص أكبر.</translation>
    </message>
    <message>
        <source>Giant print on dark cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خط عملاق على أوراق داكنة.</translation>
    </message>
    <message>
        <source>Giant print in two colours, and the largest text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خط عملاق بلونين، وأكبر نص.</translation>
    </message>
    <message>
        <source>Speech and sounds, with or without a screen reader.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كلام وأصوات، بقارئ شاشة أو دونه.</translation>
    </message>
    <message>
        <source>Short lines, for a display of 40 cells.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أسطر قصيرة لسطر برايل من 40 خلية.</translation>
    </message>
    <message>
        <source>Moves are offered in turn, and a press takes one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تُعرض النقلات تباعًا، وتختار بضغطة.</translation>
    </message>
    <message>
        <source>{look}. You can change this in the View menu.</source>
        <extracomment>{look} is the name of a setup, such as “Large print”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{look}. يمكنك تغيير ذلك من قائمة عرض.</translation>
    </message>
    <message>
        <source>{look}. Switches stay on until they are turned off in the Preferences.</source>
        <extracomment>{look} is the name of a setup. The switches are those that a player presses.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{look}. تبقى أزرار التحكم مفعّلة حتى توقفها من التفضيلات.</translation>
    </message>
    <message>
        <source>deal {number}, {mode}</source>
        <extracomment>Follows &quot;Klondike Qt, &quot; in a copied line.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التوزيعة {number}، {mode}</translation>
    </message>
    <message>
        <source>daily deal of {date}, {mode}</source>
        <extracomment>Follows &quot;Klondike Qt, &quot; in a copied line. The date is written as 2026-03-01.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>توزيعة يوم {date}، {mode}</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <extracomment>The mode in which one card is drawn at a time, or three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سحب {turn}</translation>
    </message>
    <message>
        <source>Vegas</source>
        <extracomment>A set of rules, with a score in points.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فيغاس</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A set of rules: any card may start a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ميسّرة</translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with help in %Ln move(s), {time}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}: فوز بمساعدة في %Ln نقلة، {time}</numerusform>
            <numerusform>{deal}: فوز بمساعدة في نقلة واحدة، {time}</numerusform>
            <numerusform>{deal}: فوز بمساعدة في نقلتين، {time}</numerusform>
            <numerusform>{deal}: فوز بمساعدة في %Ln نقلات، {time}</numerusform>
            <numerusform>{deal}: فوز بمساعدة في %Ln نقلة، {time}</numerusform>
            <numerusform>{deal}: فوز بمساعدة في %Ln نقلة، {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with {hints} in %Ln move(s), {time}</source>
        <extracomment>{hints} is such as &quot;3 hints&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}: فوز ({hints}) في %Ln نقلة، {time}</numerusform>
            <numerusform>{deal}: فوز ({hints}) في نقلة واحدة، {time}</numerusform>
            <numerusform>{deal}: فوز ({hints}) في نقلتين، {time}</numerusform>
            <numerusform>{deal}: فوز ({hints}) في %Ln نقلات، {time}</numerusform>
            <numerusform>{deal}: فوز ({hints}) في %Ln نقلة، {time}</numerusform>
            <numerusform>{deal}: فوز ({hints}) في %Ln نقلة، {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won in %Ln move(s), {time}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}: فوز في %Ln نقلة، {time}</numerusform>
            <numerusform>{deal}: فوز في نقلة واحدة، {time}</numerusform>
            <numerusform>{deal}: فوز في نقلتين، {time}</numerusform>
            <numerusform>{deal}: فوز في %Ln نقلات، {time}</numerusform>
            <numerusform>{deal}: فوز في %Ln نقلة، {time}</numerusform>
            <numerusform>{deal}: فوز في %Ln نقلة، {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln تلميح</numerusform>
            <numerusform>تلميح واحد</numerusform>
            <numerusform>تلميحان</numerusform>
            <numerusform>%Ln تلميحات</numerusform>
            <numerusform>%Ln تلميحًا</numerusform>
            <numerusform>%Ln تلميح</numerusform>
        </translation>
    </message>
    <message>
        <source>Vegas total: {points}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مجموع فيغاس: {points}.</translation>
    </message>
    <message>
        <source>Total {points}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المجموع {points}</translation>
    </message>
    <message>
        <source>Score: {points}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقاط: {points}.</translation>
    </message>
    <message>
        <source>Score {points}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقاط {points}</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بدأت من جديد.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln move(s) and {time}!</source>
        <extracomment>{time} is such as “6 minutes 12 seconds”, and takes no form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>فزت في %Ln نقلة، والوقت {time}!</numerusform>
            <numerusform>فزت في نقلة واحدة، والوقت {time}!</numerusform>
            <numerusform>فزت في نقلتين، والوقت {time}!</numerusform>
            <numerusform>فزت في %Ln نقلات، والوقت {time}!</numerusform>
            <numerusform>فزت في %Ln نقلة، والوقت {time}!</numerusform>
            <numerusform>فزت في %Ln نقلة، والوقت {time}!</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للعبة جديدة: {key}.</translation>
    </message>
    <message>
        <source>{rewind} goes back to where you could still win, {review} reviews the game, {undo} takes a move back, and {new} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للرجوع إلى حيث كان الفوز ممكنًا: {rewind}، وللمراجعة: {review}، وللتراجع عن نقلة: {undo}، وللعبة جديدة: {new}.</translation>
    </message>
    <message>
        <source>{rewind} back
{review} review
{new} new game</source>
        <comment>braille</comment>
        <extracomment>Braille: the keys for a player who is stuck. Keep the three lines, each as short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رجوع {rewind}
مراجعة {review}
لعبة جديدة {new}</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>طريق مسدود!</translation>
    </message>
    <message>
        <source>Every column card is face up, and the rest can go up by itself.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كل أوراق الأعمدة مكشوفة، ويمكن إرسال الباقي تلقائيًا.</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كل الأوراق مكشوفة.</translation>
    </message>
    <message>
        <source>{finish} finishes the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لإنهاء اللعبة: {finish}.</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>بقيت %n دورة</numerusform>
            <numerusform>بقيت دورة واحدة</numerusform>
            <numerusform>بقيت دورتان</numerusform>
            <numerusform>بقيت %n دورات</numerusform>
            <numerusform>بقيت %n دورة</numerusform>
            <numerusform>بقيت %n دورة</numerusform>
        </translation>
    </message>
    <message>
        <source>Last pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الدورة الأخيرة</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلات {count}</translation>
    </message>
    <message numerus="yes">
        <source>{home} home, %n move(s)</source>
        <comment>braille</comment>
        <extracomment>Braille: the status, with the cards on the foundations and the moves made.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>بالأساس {home}، نقلات %n</numerusform>
            <numerusform>بالأساس {home}، نقلات %n</numerusform>
            <numerusform>بالأساس {home}، نقلات %n</numerusform>
            <numerusform>بالأساس {home}، نقلات %n</numerusform>
            <numerusform>بالأساس {home}، نقلات %n</numerusform>
            <numerusform>بالأساس {home}، نقلات %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تلعب الآن: {title}.</translation>
    </message>
    <message numerus="yes">
        <source>%n still face down.</source>
        <extracomment>Cards in the columns.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لم تبقَ أوراق مقلوبة.</numerusform>
            <numerusform>بقيت ورقة مقلوبة.</numerusform>
            <numerusform>بقيت ورقتان مقلوبتان.</numerusform>
            <numerusform>بقيت %n أوراق مقلوبة.</numerusform>
            <numerusform>بقيت %n ورقة مقلوبة.</numerusform>
            <numerusform>بقيت %n ورقة مقلوبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الوقت: {time}.</translation>
    </message>
    <message>
        <source>It fits on its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تناسب أساسها.</translation>
    </message>
    <message>
        <source>It fits on columns {numbers}.</source>
        <extracomment>“It” is the card just named. {numbers} is a list, which takes a form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تناسب الأعمدة {numbers:and}.</translation>
    </message>
    <message>
        <source>It fits on column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تناسب العمود {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n draw(s) away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card} بعد %n سحبة.</numerusform>
            <numerusform>{card} بعد سحبة واحدة.</numerusform>
            <numerusform>{card} بعد سحبتين.</numerusform>
            <numerusform>{card} بعد %n سحبات.</numerusform>
            <numerusform>{card} بعد %n سحبة.</numerusform>
            <numerusform>{card} بعد %n سحبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} draws to {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للسحب حتى {card}: {key}.</translation>
    </message>
    <message>
        <source>{draw} turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لقلب المسحوبات: {draw}.</translation>
    </message>
    <message>
        <source>A click on the stock turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقر الرزمة لقلب المسحوبات.</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es) after this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>بقيت %n دورة بعد هذه.</numerusform>
            <numerusform>بقيت دورة واحدة بعد هذه.</numerusform>
            <numerusform>بقيت دورتان بعد هذه.</numerusform>
            <numerusform>بقيت %n دورات بعد هذه.</numerusform>
            <numerusform>بقيت %n دورة بعد هذه.</numerusform>
            <numerusform>بقيت %n دورة بعد هذه.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last pass.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه هي الدورة الأخيرة.</translation>
    </message>
    <message>
        <source>No passes are left: the waste cannot be turned over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انتهت الدورات: لا يمكن قلب المسحوبات.</translation>
    </message>
    <message>
        <source>No passes left</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انتهت الدورات</translation>
    </message>
    <message>
        <source>No card to come fits</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ورقة قادمة تناسب</translation>
    </message>
    <message>
        <source>{card} comes only after you turn the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لن تصل إلى {card} إلا بعد قلب المسحوبات.</translation>
    </message>
    <message>
        <source>{card}: next pass</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}: الدورة التالية</translation>
    </message>
    <message>
        <source>No card that is left on this pass fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ورقة مناسبة في بقية هذه الدورة.</translation>
    </message>
    <message>
        <source>No card fits but {card}, which is on the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ورقة مناسبة سوى {card}، على المسحوبات.</translation>
    </message>
    <message>
        <source>Only {card} fits, on the waste</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا تناسب إلا {card}، بالمسحوبات</translation>
    </message>
    <message>
        <source>No card that drawing can reach fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ورقة مناسبة يمكن بلوغها بالسحب.</translation>
    </message>
    <message>
        <source>Nothing drawn: {card} is on the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يُسحب شيء: {card} على المسحوبات.</translation>
    </message>
    <message>
        <source>Ask again to draw past it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كرر الطلب لتتخطاها.</translation>
    </message>
    <message>
        <source>{card} fits! Again draws past it</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} تناسب! كرر لتتخطاها</translation>
    </message>
    <message>
        <source>Fitting now: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المناسب الآن: {cards}.</translation>
    </message>
    <message>
        <source>Within reach: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في المتناول: {cards}.</translation>
    </message>
    <message>
        <source>next</source>
        <comment>braille</comment>
        <extracomment>Braille: the stock cards that drawing will bring.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التالي</translation>
    </message>
    <message numerus="yes">
        <source>{key} has %n more.</source>
        <extracomment>{key} opens the stock planner, which lists more cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>وهناك %n ورقة أخرى في {key}.</numerusform>
            <numerusform>وهناك ورقة أخرى في {key}.</numerusform>
            <numerusform>وهناك ورقتان أخريان في {key}.</numerusform>
            <numerusform>وهناك %n أوراق أخرى في {key}.</numerusform>
            <numerusform>وهناك %n ورقة أخرى في {key}.</numerusform>
            <numerusform>وهناك %n ورقة أخرى في {key}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <extracomment>More cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>و%n ورقة أخرى.</numerusform>
            <numerusform>وورقة أخرى.</numerusform>
            <numerusform>وورقتان أخريان.</numerusform>
            <numerusform>و%n أوراق أخرى.</numerusform>
            <numerusform>و%n ورقة أخرى.</numerusform>
            <numerusform>و%n ورقة أخرى.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>braille</comment>
        <extracomment>Braille: how many stock cards have not been seen.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n لم تر</numerusform>
            <numerusform>%n لم تر</numerusform>
            <numerusform>%n لم تر</numerusform>
            <numerusform>%n لم تر</numerusform>
            <numerusform>%n لم تر</numerusform>
            <numerusform>%n لم تر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لم تبقَ ورقة لم ترها.</numerusform>
            <numerusform>ورقة واحدة لم ترها بعد.</numerusform>
            <numerusform>ورقتان لم ترهما بعد.</numerusform>
            <numerusform>%n أوراق لم ترها بعد.</numerusform>
            <numerusform>%n ورقة لم ترها بعد.</numerusform>
            <numerusform>%n ورقة لم ترها بعد.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drawing reaches no more cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يصل السحب إلى أوراق أخرى.</translation>
    </message>
    <message>
        <source>Playing with switches is off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعب بأزرار التحكم متوقف.</translation>
    </message>
    <message>
        <source>One switch: moves are offered in turn, and a press takes one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>زر تحكم واحد: تُعرض النقلات تباعًا، وتختار بضغطة.</translation>
    </message>
    <message>
        <source>Two switches: one goes to the next offer, and the other takes it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>زرّا تحكم: أحدهما ينتقل إلى الخيار التالي، والآخر يختاره.</translation>
    </message>
    <message>
        <source>From left to right</source>
        <extracomment>The order in which moves are offered to a player with a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>من اليسار إلى اليمين</translation>
    </message>
    <message>
        <source>Guided: the best move first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>موجَّه: أفضل نقلة أولًا</translation>
    </message>
    <message>
        <source>The hint’s move is now offered first. A win counts as one with hints.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تُعرض نقلة التلميح أولًا من الآن. ويُحتسب الفوز فوزًا بتلميحات.</translation>
    </message>
    <message>
        <source>The moves are now offered from left to right.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تُعرض النقلات الآن من اليسار إلى اليمين.</translation>
    </message>
    <message>
        <source>Undo the restart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع عن البدء من جديد.</translation>
    </message>
    <message>
        <source>Undo going back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع عن الرجوع.</translation>
    </message>
    <message>
        <source>Undo: {move}</source>
        <extracomment>An offer to take a move back, such as &quot;Undo: 8 of spades from column 7 to column 1.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع عن: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>تراجع عن %n سحبة.</numerusform>
            <numerusform>تراجع عن سحبة واحدة.</numerusform>
            <numerusform>تراجع عن سحبتين.</numerusform>
            <numerusform>تراجع عن %n سحبات.</numerusform>
            <numerusform>تراجع عن %n سحبة.</numerusform>
            <numerusform>تراجع عن %n سحبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the draw.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع عن السحب.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s), to {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>اسحب %n مرة، حتى تصل إلى {card}.</numerusform>
            <numerusform>اسحب مرة واحدة، حتى تصل إلى {card}.</numerusform>
            <numerusform>اسحب مرتين، حتى تصل إلى {card}.</numerusform>
            <numerusform>اسحب %n مرات، حتى تصل إلى {card}.</numerusform>
            <numerusform>اسحب %n مرة، حتى تصل إلى {card}.</numerusform>
            <numerusform>اسحب %n مرة، حتى تصل إلى {card}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) to reach a playable card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>اسحب %n مرة، حتى تظهر ورقة تلعبها.</numerusform>
            <numerusform>اسحب مرة واحدة، حتى تظهر ورقة تلعبها.</numerusform>
            <numerusform>اسحب مرتين، حتى تظهر ورقة تلعبها.</numerusform>
            <numerusform>اسحب %n مرات، حتى تظهر ورقة تلعبها.</numerusform>
            <numerusform>اسحب %n مرة، حتى تظهر ورقة تلعبها.</numerusform>
            <numerusform>اسحب %n مرة، حتى تظهر ورقة تلعبها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slower: %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>أبطأ: %n ثانية لكل خيار.</numerusform>
            <numerusform>أبطأ: ثانية واحدة لكل خيار.</numerusform>
            <numerusform>أبطأ: ثانيتان لكل خيار.</numerusform>
            <numerusform>أبطأ: %n ثوانٍ لكل خيار.</numerusform>
            <numerusform>أبطأ: %n ثانية لكل خيار.</numerusform>
            <numerusform>أبطأ: %n ثانية لكل خيار.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Faster: %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>أسرع: %n ثانية لكل خيار.</numerusform>
            <numerusform>أسرع: ثانية واحدة لكل خيار.</numerusform>
            <numerusform>أسرع: ثانيتان لكل خيار.</numerusform>
            <numerusform>أسرع: %n ثوانٍ لكل خيار.</numerusform>
            <numerusform>أسرع: %n ثانية لكل خيار.</numerusform>
            <numerusform>أسرع: %n ثانية لكل خيار.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stay at %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>ابقَ على %n ثانية لكل خيار.</numerusform>
            <numerusform>ابقَ على ثانية واحدة لكل خيار.</numerusform>
            <numerusform>ابقَ على ثانيتين لكل خيار.</numerusform>
            <numerusform>ابقَ على %n ثوانٍ لكل خيار.</numerusform>
            <numerusform>ابقَ على %n ثانية لكل خيار.</numerusform>
            <numerusform>ابقَ على %n ثانية لكل خيار.</numerusform>
        </translation>
    </message>
    <message>
        <source>A press closes the open dialog or menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط لإغلاق النافذة أو القائمة المفتوحة.</translation>
    </message>
    <message>
        <source>The scan is resting. Press the switch to go on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المسح متوقف. اضغط زر التحكم للمتابعة.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%n ثوانٍ</numerusform>
            <numerusform>%n ثانية</numerusform>
            <numerusform>%n ثانية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) {seconds}</source>
        <extracomment>A length of time, such as &quot;6 minutes 12 seconds&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln دقيقة و{seconds}</numerusform>
            <numerusform>دقيقة واحدة و{seconds}</numerusform>
            <numerusform>دقيقتان و{seconds}</numerusform>
            <numerusform>%Ln دقائق و{seconds}</numerusform>
            <numerusform>%Ln دقيقة و{seconds}</numerusform>
            <numerusform>%Ln دقيقة و{seconds}</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>rules</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>قياسية</translation>
    </message>
    <message>
        <source>Or: {way}</source>
        <extracomment>The other way to do a step of the tutorial: a whole sentence, such as &quot;Press D.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أو: {way}</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. Most play happens in the seven columns. Go to column 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الهدف ترتيب كل الأوراق على الأساسات الأربعة، من الآس إلى الملك. يجري معظم اللعب في الأعمدة السبعة. انتقل إلى العمود 3.</translation>
    </message>
    <message>
        <source>Press {column_3}. Each column has its key, and {left} and {right} go between them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {column_3}. لكل عمود مفتاحه، وللتنقل بينها: {left} و{right}.</translation>
    </message>
    <message>
        <source>Click its card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقر ورقته.</translation>
    </message>
    <message>
        <source>Columns build down, red on black and black on red. Put the red 7 from column 3 on the black 8 in column 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تُبنى الأعمدة تنازليًا، الأحمر على الأسود والأسود على الأحمر. ضع السبعة الحمراء من العمود 3 على الثمانية السوداء في العمود 1.</translation>
    </message>
    <message>
        <source>Press {column_3}, {pick_up}, {column_1}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {column_3}، ثم {pick_up}، ثم {column_1}.</translation>
    </message>
    <message>
        <source>Click the 7 and then the 8, or drag it there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقر السبعة ثم الثمانية، أو جرّها إليها.</translation>
    </message>
    <message>
        <source>Cards in sequence are a run, and move together. Move the run from column 1 onto the red 9 in column 5. The game takes as many cards as fit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأوراق المتتالية سلسلة، وتُنقل معًا. انقل السلسلة من العمود 1 إلى التسعة الحمراء في العمود 5. تأخذ اللعبة كل ما يناسب من الأوراق.</translation>
    </message>
    <message>
        <source>Press {column_1}, {pick_up}, {column_5}. {up} and {down} go along a run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {column_1}، ثم {pick_up}، ثم {column_5}. للتنقل داخل السلسلة: {up} و{down}.</translation>
    </message>
    <message>
        <source>Click one column and then the other.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقر العمود الأول ثم الآخر.</translation>
    </message>
    <message>
        <source>A face-down card turns up when you uncover it, and that is how games are won. Move the black 6 out of column 4. The game can find its best place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تنكشف الورقة المقلوبة حين ترفع ما فوقها، وهذا طريق الفوز. أخرج الستة السوداء من العمود 4. تستطيع اللعبة إيجاد أفضل مكان لها.</translation>
    </message>
    <message>
        <source>Press {column_4} and then {best_place}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {column_4} ثم {best_place}.</translation>
    </message>
    <message>
        <source>Double-click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقرها نقرًا مزدوجًا.</translation>
    </message>
    <message>
        <source>Only a king may enter an empty column. Move the king from column 6 to the empty column 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يقبل العمود الفارغ إلا ملكًا. انقل الملك من العمود 6 إلى العمود الفارغ 1.</translation>
    </message>
    <message>
        <source>Press {column_6}, {pick_up}, {column_1}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {column_6}، ثم {pick_up}، ثم {column_1}.</translation>
    </message>
    <message>
        <source>When nothing moves, draw a card from the stock to the waste. You may go through the stock as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حين لا تجد نقلة، اسحب ورقة من الرزمة إلى المسحوبات. يمكنك المرور على الرزمة كلما شئت.</translation>
    </message>
    <message>
        <source>Press {draw}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {draw}.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقر الرزمة.</translation>
    </message>
    <message>
        <source>An ace starts a foundation, and the 2 of its suit comes next. Send the ace from the waste to a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يبدأ الأساس بآس، وتليه ورقة الاثنين من نوعه. أرسل الآس من المسحوبات إلى أساس.</translation>
    </message>
    <message>
        <source>Press {waste} to go to the waste, and then {best_place}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {waste} للانتقال إلى المسحوبات، ثم {best_place}.</translation>
    </message>
    <message>
        <source>Every move can be taken back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يمكن التراجع عن أي نقلة.</translation>
    </message>
    <message>
        <source>Press {undo}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {undo}.</translation>
    </message>
    <message>
        <source>Click Undo in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقر «تراجع» في شريط الأدوات.</translation>
    </message>
    <message>
        <source>A hint shows a good move and says why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يعرض التلميح نقلة جيدة ويذكر السبب.</translation>
    </message>
    <message>
        <source>Press {hint}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {hint}.</translation>
    </message>
    <message>
        <source>Click Hint in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقر «تلميح» في شريط الأدوات.</translation>
    </message>
    <message>
        <source>You need not draw card by card. Let the game draw until one fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا داعي للسحب ورقة ورقة. دع اللعبة تسحب حتى تظهر ورقة مناسبة.</translation>
    </message>
    <message>
        <source>Press {draw_until}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {draw_until}.</translation>
    </message>
    <message>
        <source>Choose {draw_until}.</source>
        <extracomment>{draw_until} is the way to a command in the menus, or the name of its button.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختر {draw_until}.</translation>
    </message>
    <message>
        <source>You can ask about the board at any time. Ask a question now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يمكنك السؤال عن الطاولة في أي وقت. اطرح سؤالًا الآن.</translation>
    </message>
    <message>
        <source>{say_tops} tells the top card of every column, and {say_moves} the useful moves. {repeat} repeats a message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لسماع الورقة العليا في كل عمود: {say_tops}، وللنقلات المفيدة: {say_moves}. لتكرار رسالة: {repeat}.</translation>
    </message>
    <message>
        <source>Choose one from the Ask menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختر سؤالًا من قائمة استعلام.</translation>
    </message>
    <message>
        <source>That is all you need.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا كل ما تحتاج إليه.</translation>
    </message>
    <message>
        <source>{find_command} finds any other command, and {help} opens the rules and tips. {tutorial} takes you back to your game. {second_lesson} starts a short lesson on planning and Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للعثور على أي أمر آخر: {find_command}، وللقواعد والنصائح: {help}. للعودة إلى لعبتك: {tutorial}. لدرس قصير في التخطيط وسحب 3: {second_lesson}.</translation>
    </message>
    <message>
        <source>“Leave” takes you back to your game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للعودة إلى لعبتك: «خروج».</translation>
    </message>
    <message>
        <source>In Turn 3 a draw turns three cards, and only the top one can be played. It is named first. Draw now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>في سحب 3 تكشف السحبة ثلاث أوراق، ولا تُلعب إلا العليا، وهي التي تُذكر أولًا. اسحب الآن.</translation>
    </message>
    <message>
        <source>A whole run moves by its deepest face-up card, so those cards tell which columns can be cleared. Ask for them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تُنقل السلسلة كاملة بحسب أعمق ورقة مكشوفة فيها، فهذه الأوراق تدلّك على الأعمدة التي يمكن إخلاؤها. اسأل عنها.</translation>
    </message>
    <message>
        <source>Press {say_deepest}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {say_deepest}.</translation>
    </message>
    <message>
        <source>Choose {say_deepest}.</source>
        <extracomment>For the mouse: the placeholder is the way to a menu item.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختر {say_deepest}.</translation>
    </message>
    <message>
        <source>You need not try each column in turn. Ask where the black 6 in column 4 can go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا داعي لتجربة الأعمدة واحدًا واحدًا. اسأل أين يمكن وضع الستة السوداء التي في العمود 4.</translation>
    </message>
    <message>
        <source>Press {column_4} and then {say_destinations}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {column_4} ثم {say_destinations}.</translation>
    </message>
    <message>
        <source>Click it, and choose {say_destinations}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقرها، واختر {say_destinations}.</translation>
    </message>
    <message>
        <source>The card that you drew is still on the waste. Go back to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الورقة التي سحبتها ما زالت على المسحوبات. عد إليها.</translation>
    </message>
    <message>
        <source>Press {waste}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {waste}.</translation>
    </message>
    <message>
        <source>Click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انقرها.</translation>
    </message>
    <message>
        <source>The stock planner lists the stock cards that you have seen, here all of them. It tells which can be reached and which fit. Use it to draw to a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يعرض مخطط الرزمة ما رأيته من أوراقها، وهو هنا كلها. ويبيّن ما يمكن بلوغه وما يناسب. استخدمه للسحب حتى ورقة تختارها.</translation>
    </message>
    <message>
        <source>Press {planner}, choose a card with the arrow keys, and press Enter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط {planner}، واختر ورقة بالأسهم، ثم اضغط مفتاح الإدخال.</translation>
    </message>
    <message>
        <source>Choose {planner}, and double-click a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختر {planner}، وانقر ورقة نقرًا مزدوجًا.</translation>
    </message>
    <message>
        <source>Taking a card from the waste changes which cards come up on the next pass, so look at the planner again after each.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أخذ ورقة من المسحوبات يغيّر ما يظهر في الدورة التالية، فراجع المخطط بعد كل ورقة.</translation>
    </message>
    <message>
        <source>{tutorial} takes you back to your game. {draw_until} draws until a card fits, and {describe_keys} explains any key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للعودة إلى لعبتك: {tutorial}. للسحب حتى ورقة مناسبة: {draw_until}، ولشرح أي مفتاح: {describe_keys}.</translation>
    </message>
    <message>
        <source>{repeat_step} repeats a step, and {tutorial} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لتكرار الخطوة: {repeat_step}، وللخروج: {tutorial}.</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. At each step, wait for the offer that does it, and press the switch.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الهدف ترتيب كل الأوراق على الأساسات الأربعة، من الآس إلى الملك. في كل خطوة، انتظر الخيار الذي ينفذها، واضغط زر التحكم.</translation>
    </message>
    <message>
        <source>Tutorial. Your game is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الدليل التعليمي. لعبتك محفوظة.</translation>
    </message>
    <message>
        <source>Step {step} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الخطوة {step} من {count}.</translation>
    </message>
    <message>
        <source>No harm done, but this step asks for something else.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا بأس، لكن هذه الخطوة تطلب شيئًا آخر.</translation>
    </message>
    <message>
        <source>No move has lost this game: it can still be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم تضيّع أي نقلة هذه اللعبة: ما زال الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>After “Try again”, “Hint” leads to the win.</source>
        <extracomment>“Try again” and “Hint” are the names of buttons.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بعد «حاول مجددًا» يقودك «تلميح» إلى الفوز.</translation>
    </message>
    <message>
        <source>This deal could never be won, so no move of yours lost it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يكن الفوز بهذه التوزيعة ممكنًا قط، فليست الخسارة بسبب نقلاتك.</translation>
    </message>
    <message>
        <source>The solver could not decide whether a move lost this game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يستطع الحلّال أن يحسم هل ضيّعت نقلةٌ ما الفوز.</translation>
    </message>
    <message>
        <source>It was a mistake.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كان ذلك خطأ.</translation>
    </message>
    <message>
        <source>This time, that would have lost too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه المرة، كنت ستخسر بذلك أيضًا.</translation>
    </message>
    <message>
        <source>It was bad luck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كان ذلك سوء حظ.</translation>
    </message>
    <message>
        <source>It was bad luck: the hint gives that move too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كان ذلك سوء حظ: التلميح يقترح النقلة نفسها.</translation>
    </message>
    <message>
        <source>It is unclear whether that was a mistake or bad luck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ليس واضحًا أكان ذلك خطأ أم سوء حظ.</translation>
    </message>
    <message>
        <source>The hint gives that move too, so you are not to blame.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التلميح يقترح النقلة نفسها، فلا لوم عليك.</translation>
    </message>
    <message>
        <source>A play that would have kept the win begins: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الخطة التي كانت ستحفظ الفوز تبدأ هكذا: {move}</translation>
    </message>
    <message numerus="yes">
        <source>You won this game in %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>فزت بهذه اللعبة في %n نقلة.</numerusform>
            <numerusform>فزت بهذه اللعبة في نقلة واحدة.</numerusform>
            <numerusform>فزت بهذه اللعبة في نقلتين.</numerusform>
            <numerusform>فزت بهذه اللعبة في %n نقلات.</numerusform>
            <numerusform>فزت بهذه اللعبة في %n نقلة.</numerusform>
            <numerusform>فزت بهذه اللعبة في %n نقلة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hint needs %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>باتباع التلميحات تفوز في %n نقلة.</numerusform>
            <numerusform>باتباع التلميحات تفوز في نقلة واحدة.</numerusform>
            <numerusform>باتباع التلميحات تفوز في نقلتين.</numerusform>
            <numerusform>باتباع التلميحات تفوز في %n نقلات.</numerusform>
            <numerusform>باتباع التلميحات تفوز في %n نقلة.</numerusform>
            <numerusform>باتباع التلميحات تفوز في %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hint does not win it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اتباع التلميحات وحده لا يكفي للفوز بها.</translation>
    </message>
    <message>
        <source>Move {number} was your riskiest: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلة {number} كانت أخطر نقلاتك: {move}</translation>
    </message>
    <message>
        <source>The better play: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الخطة الأفضل: {move}</translation>
    </message>
    <message>
        <source>The better play begins: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تبدأ الخطة الأفضل هكذا: {move}</translation>
    </message>
    <message>
        <source>No card was unknown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم تكن هناك ورقة مجهولة.</translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, and as many after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو %n توزيعة من 10 بعد نقلتك، وفي العدد نفسه بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو توزيعة واحدة من 10 بعد نقلتك، وفي العدد نفسه بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو توزيعتين من 10 بعد نقلتك، وفي العدد نفسه بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو %n توزيعات من 10 بعد نقلتك، وفي العدد نفسه بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو %n توزيعة من 10 بعد نقلتك، وفي العدد نفسه بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو %n توزيعة من 10 بعد نقلتك، وفي العدد نفسه بعد أفضل بديل.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, compared with {best} in 10 after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو %n توزيعة من 10 بعد نقلتك، مقابل {best} بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو توزيعة واحدة من 10 بعد نقلتك، مقابل {best} بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو توزيعتين من 10 بعد نقلتك، مقابل {best} بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو %n توزيعات من 10 بعد نقلتك، مقابل {best} بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو %n توزيعة من 10 بعد نقلتك، مقابل {best} بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لأمكن الفوز في نحو %n توزيعة من 10 بعد نقلتك، مقابل {best} بعد أفضل بديل.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, hardly any deal can be won after your move, compared with about %n deal(s) in 10 after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>لو خُلطت الأوراق المخفية، لكاد الفوز يستحيل بعد نقلتك، مقابل نحو %n توزيعة من 10 بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لكاد الفوز يستحيل بعد نقلتك، مقابل نحو توزيعة واحدة من 10 بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لكاد الفوز يستحيل بعد نقلتك، مقابل نحو توزيعتين من 10 بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لكاد الفوز يستحيل بعد نقلتك، مقابل نحو %n توزيعات من 10 بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لكاد الفوز يستحيل بعد نقلتك، مقابل نحو %n توزيعة من 10 بعد أفضل بديل.</numerusform>
            <numerusform>لو خُلطت الأوراق المخفية، لكاد الفوز يستحيل بعد نقلتك، مقابل نحو %n توزيعة من 10 بعد أفضل بديل.</numerusform>
        </translation>
    </message>
    <message>
        <source>{onto} was needed for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كانت ورقة {onto} لازمة من أجل {card}.</translation>
    </message>
    <message>
        <source>Your move blocked {onto}, so {card} had nowhere to go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حرمت نقلتك ورقة {card} من {onto}، فلم يبقَ لها مكان.</translation>
    </message>
    <message>
        <source>Your move took the empty column from {card}, which then had nowhere to go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حرمت نقلتك ورقة {card} من العمود الفارغ، فلم يبقَ لها مكان.</translation>
    </message>
    <message>
        <source>After your move, {card} could never be played from the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بعد نقلتك، استحال لعب {card} من الرزمة.</translation>
    </message>
    <message>
        <source>After your move, {card} could never leave its column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بعد نقلتك، استحال إخراج {card} من العمود.</translation>
    </message>
    <message>
        <source>Possible: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ممكن: {move}</translation>
    </message>
    <message>
        <source>{card} cannot go anywhere.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا مكان لورقة {card}.</translation>
    </message>
    <message>
        <source>It waits for an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تنتظر عمودًا فارغًا.</translation>
    </message>
    <message>
        <source>It waits for {one}.</source>
        <extracomment>“It” is a card, as are {one} and {other}.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تنتظر {one}.</translation>
    </message>
    <message>
        <source>It waits for {one} or {other}.</source>
        <extracomment>“It” is a card, as are {one} and {other}.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تنتظر {one} أو {other}.</translation>
    </message>
    <message>
        <source>{card} waits for {what}</source>
        <comment>braille</comment>
        <extracomment>Braille: a card cannot move until one of these cards, or an empty column, is there.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} تنتظر {what}</translation>
    </message>
    <message>
        <source>space</source>
        <comment>braille</comment>
        <extracomment>Braille: an empty column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فراغا</translation>
    </message>
    <message>
        <source>Another card covers {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ورقة أخرى تغطي {card}.</translation>
    </message>
    <message>
        <source>{card} is covered</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} مغطاة</translation>
    </message>
    <message>
        <source>Its foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يحتاج أساسها أولًا إلى {card}.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} على الأساس.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, under %n card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card} في العمود {number}، تحت %n ورقة.</numerusform>
            <numerusform>{card} في العمود {number}، تحت ورقة واحدة.</numerusform>
            <numerusform>{card} في العمود {number}، تحت ورقتين.</numerusform>
            <numerusform>{card} في العمود {number}، تحت %n أوراق.</numerusform>
            <numerusform>{card} في العمود {number}، تحت %n ورقة.</numerusform>
            <numerusform>{card} في العمود {number}، تحت %n ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} في أعلى العمود {number}.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} في أعلى المسحوبات.</translation>
    </message>
    <message>
        <source>{card} is in the stock or waste, but no draw brings it to the top.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ورقة {card} في الرزمة أو المسحوبات، لكن لا سحبة تجعلها العليا.</translation>
    </message>
    <message>
        <source>{card} out of reach</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} خارج المتناول</translation>
    </message>
    <message numerus="yes">
        <source>Not in sight: %n card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>غير ظاهر: %n ورقة.</numerusform>
            <numerusform>غير ظاهر: ورقة واحدة.</numerusform>
            <numerusform>غير ظاهر: ورقتان.</numerusform>
            <numerusform>غير ظاهر: %n أوراق.</numerusform>
            <numerusform>غير ظاهر: %n ورقة.</numerusform>
            <numerusform>غير ظاهر: %n ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in sight: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>غير ظاهر: {cards}.</translation>
    </message>
    <message>
        <source>{card} is not in sight.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ورقة {card} غير ظاهرة.</translation>
    </message>
    <message>
        <source>Not in sight:</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>غير ظاهر:</translation>
    </message>
    <message>
        <source>Stock or waste</source>
        <extracomment>Stands before a colon and a number of cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرزمة أو المسحوبات</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln فوز على التوالي</numerusform>
            <numerusform>فوز واحد على التوالي</numerusform>
            <numerusform>فوزان على التوالي</numerusform>
            <numerusform>%Ln انتصارات على التوالي</numerusform>
            <numerusform>%Ln فوزًا على التوالي</numerusform>
            <numerusform>%Ln فوز على التوالي</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a daily streak of %Ln day(s)</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>تتابع يومي مدته %Ln يوم</numerusform>
            <numerusform>تتابع يومي مدته يوم واحد</numerusform>
            <numerusform>تتابع يومي مدته يومان</numerusform>
            <numerusform>تتابع يومي مدته %Ln أيام</numerusform>
            <numerusform>تتابع يومي مدته %Ln يومًا</numerusform>
            <numerusform>تتابع يومي مدته %Ln يوم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your bests are %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win. {time} is such as “6 minutes 12 seconds”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>أفضل نتائجك %Ln نقلة، والوقت {time}</numerusform>
            <numerusform>أفضل نتائجك نقلة واحدة، والوقت {time}</numerusform>
            <numerusform>أفضل نتائجك نقلتان، والوقت {time}</numerusform>
            <numerusform>أفضل نتائجك %Ln نقلات، والوقت {time}</numerusform>
            <numerusform>أفضل نتائجك %Ln نقلة، والوقت {time}</numerusform>
            <numerusform>أفضل نتائجك %Ln نقلة، والوقت {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you usually need %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>تحتاج عادة إلى %Ln نقلة، والوقت {time}</numerusform>
            <numerusform>تحتاج عادة إلى نقلة واحدة، والوقت {time}</numerusform>
            <numerusform>تحتاج عادة إلى نقلتين، والوقت {time}</numerusform>
            <numerusform>تحتاج عادة إلى %Ln نقلات، والوقت {time}</numerusform>
            <numerusform>تحتاج عادة إلى %Ln نقلة، والوقت {time}</numerusform>
            <numerusform>تحتاج عادة إلى %Ln نقلة، والوقت {time}</numerusform>
        </translation>
    </message>
    <message>
        <source>from a position, which counts for nothing</source>
        <extracomment>How the game was won: it began from a file.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>من وضعية جاهزة، فلا يُحتسب</translation>
    </message>
    <message>
        <source>with the solver’s help, which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بمساعدة الحلّال، فلا يُسجَّل رقم قياسي</translation>
    </message>
    <message numerus="yes">
        <source>with %Ln hint(s), which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>بمساعدة %Ln تلميح، فلا يُسجَّل رقم قياسي</numerusform>
            <numerusform>بمساعدة تلميح واحد، فلا يُسجَّل رقم قياسي</numerusform>
            <numerusform>بمساعدة تلميحين، فلا يُسجَّل رقم قياسي</numerusform>
            <numerusform>بمساعدة %Ln تلميحات، فلا يُسجَّل رقم قياسي</numerusform>
            <numerusform>بمساعدة %Ln تلميحًا، فلا يُسجَّل رقم قياسي</numerusform>
            <numerusform>بمساعدة %Ln تلميح، فلا يُسجَّل رقم قياسي</numerusform>
        </translation>
    </message>
    <message>
        <source>on your own: new records for time and moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>دون مساعدة: رقمان قياسيان جديدان في الوقت والنقلات</translation>
    </message>
    <message>
        <source>on your own: a new record for time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>دون مساعدة: رقم قياسي جديد في الوقت</translation>
    </message>
    <message>
        <source>on your own: a new record for moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>دون مساعدة: رقم قياسي جديد في النقلات</translation>
    </message>
    <message>
        <source>on your own</source>
        <extracomment>How the game was won. It follows “You won in 90 moves and 5 minutes!”, and is capitalised.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>دون مساعدة</translation>
    </message>
    <message>
        <source>Only a deal’s first win counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يُحتسب إلا أول فوز بالتوزيعة.</translation>
    </message>
    <message>
        <source>A win after its day adds no day to the streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الفوز بعد فوات يومها لا يضيف يومًا إلى التتابع.</translation>
    </message>
    <message numerus="yes">
        <source>Won, solver: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>فوز بالحلال: %n نقلة {time}</numerusform>
            <numerusform>فوز بالحلال: نقلة واحدة {time}</numerusform>
            <numerusform>فوز بالحلال: نقلتان {time}</numerusform>
            <numerusform>فوز بالحلال: %n نقلات {time}</numerusform>
            <numerusform>فوز بالحلال: %n نقلة {time}</numerusform>
            <numerusform>فوز بالحلال: %n نقلة {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, {hints}: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12, and {hints} such as &quot;2 hints&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>فوز، {hints}: %n نقلة {time}</numerusform>
            <numerusform>فوز، {hints}: نقلة واحدة {time}</numerusform>
            <numerusform>فوز، {hints}: نقلتان {time}</numerusform>
            <numerusform>فوز، {hints}: %n نقلات {time}</numerusform>
            <numerusform>فوز، {hints}: %n نقلة {time}</numerusform>
            <numerusform>فوز، {hints}: %n نقلة {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, own: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>فوز بنفسك: %n نقلة {time}</numerusform>
            <numerusform>فوز بنفسك: نقلة واحدة {time}</numerusform>
            <numerusform>فوز بنفسك: نقلتان {time}</numerusform>
            <numerusform>فوز بنفسك: %n نقلات {time}</numerusform>
            <numerusform>فوز بنفسك: %n نقلة {time}</numerusform>
            <numerusform>فوز بنفسك: %n نقلة {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n تلميح</numerusform>
            <numerusform>تلميح واحد</numerusform>
            <numerusform>تلميحان</numerusform>
            <numerusform>%n تلميحات</numerusform>
            <numerusform>%n تلميحًا</numerusform>
            <numerusform>%n تلميح</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted</source>
        <comment>braille</comment>
        <extracomment>Braille: this win is not added to the records.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يحتسب</translation>
    </message>
    <message>
        <source>Daily streak {value}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التتابع اليومي {value}</translation>
    </message>
    <message>
        <source>Longest {value}</source>
        <extracomment>The longest streak of wins.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأطول {value}</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>انتصارات متتالية</translation>
    </message>
    <message>
        <source>Old best {value}</source>
        <extracomment>The record before this win: a time or a number of moves.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأفضل سابقًا {value}</translation>
    </message>
    <message>
        <source>Best {value}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأفضل {value}</translation>
    </message>
    <message>
        <source>Usual {value}</source>
        <extracomment>The median: a time or a number of moves.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المعتاد {value}</translation>
    </message>
    <message>
        <source>The command line cannot be used: {detail}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سطر الأوامر غير صالح: {detail}</translation>
    </message>
    <message>
        <source>The game is running already, but does not answer. Close it and try again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعبة تعمل بالفعل، لكنها لا تستجيب. أغلقها وحاول مجددًا.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التفاصيل في {file}.</translation>
    </message>
    <message>
        <source>Klondike Qt met an error that it did not expect.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>واجهت Klondike Qt خطأ غير متوقع.</translation>
    </message>
    <message>
        <source>Klondike Qt could not start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تعذر تشغيل Klondike Qt</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>submenu</source>
        <extracomment>Spoken after the name of a menu item.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>قائمة فرعية</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التكبير {percent}%.</translation>
    </message>
    <message>
        <source>Copied: {text}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تم النسخ: {text}.</translation>
    </message>
    <message>
        <source>Copied this game’s starting position.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نُسخت وضعية بداية هذه اللعبة.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a deal first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا نص للصقه. انسخ توزيعة أولًا.</translation>
    </message>
    <message>
        <source>The daily deal of {date} has not come yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لم يحن بعد موعد توزيعة يوم {date}.</translation>
    </message>
    <message>
        <source>pasted</source>
        <comment>name of a position</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ملصقة</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number from 1 to {last}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النص «{text}» ليس عددًا صحيحًا من 1 إلى {last}.</translation>
    </message>
    <message>
        <source>The copied text names no deal. You can paste a line copied from this game, a deal number, or a position from: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يذكر النص المنسوخ أي توزيعة. يمكنك لصق سطر منسوخ من هذه اللعبة، أو رقم توزيعة، أو وضعية من: {formats}.</translation>
    </message>
    <message>
        <source>The copied position could not be read. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تعذرت قراءة الوضعية المنسوخة. {cause}</translation>
    </message>
    <message>
        <source>&amp;Top card of each column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الورقة العليا &amp;في كل عمود</translation>
    </message>
    <message>
        <source>&amp;Deepest face-up cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أع&amp;مق الأوراق المكشوفة</translation>
    </message>
    <message>
        <source>&amp;Current pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;كومة الحالية</translation>
    </message>
    <message>
        <source>Whole &amp;board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;طاولة كلها</translation>
    </message>
    <message>
        <source>F&amp;oundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأ&amp;ساسات</translation>
    </message>
    <message>
        <source>Stoc&amp;k cards seen so far</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ما ظ&amp;هر من أوراق الرزمة</translation>
    </message>
    <message>
        <source>Say column &amp;{number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>قراءة العمود &amp;{number}</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ا&amp;ستعلام</translation>
    </message>
    <message>
        <source>Useful &amp;moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;نقلات المفيدة</translation>
    </message>
    <message>
        <source>Where this card can &amp;go</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أ&amp;ين تذهب هذه الورقة</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;حالة</translation>
    </message>
    <message>
        <source>&amp;Find a card…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>البحث عن &amp;ورقة…</translation>
    </message>
    <message>
        <source>Cards in words</source>
        <extracomment>A group of commands that say or list cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>وصف الأوراق</translation>
    </message>
    <message>
        <source>&amp;A column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;عمود واحد</translation>
    </message>
    <message>
        <source>&amp;Repeat the last message</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;تكرار آخر رسالة</translation>
    </message>
    <message>
        <source>&amp;List of messages…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;قائمة الرسائل…</translation>
    </message>
    <message>
        <source>Pile to the left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الكومة إلى اليسار</translation>
    </message>
    <message>
        <source>Pile to the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الكومة إلى اليمين</translation>
    </message>
    <message>
        <source>Card above</source>
        <extracomment>A command that moves the focus.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الورقة الأعلى</translation>
    </message>
    <message>
        <source>Card below</source>
        <extracomment>A command that moves the focus.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الورقة الأسفل</translation>
    </message>
    <message>
        <source>First pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أول كومة</translation>
    </message>
    <message>
        <source>Last pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>آخر كومة</translation>
    </message>
    <message>
        <source>Go to or put on column {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الانتقال إلى العمود {number} أو الوضع فيه</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الانتقال إلى المسحوبات</translation>
    </message>
    <message>
        <source>Go to or put on the foundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الانتقال إلى الأساسات أو الوضع عليها</translation>
    </message>
    <message>
        <source>Go to or put on foundation {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الانتقال إلى الأساس {number} أو الوضع عليه</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رفع أو وضع</translation>
    </message>
    <message>
        <source>Put back or cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إرجاع أو إلغاء</translation>
    </message>
    <message>
        <source>Play to the best place</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نقل إلى أفضل مكان</translation>
    </message>
    <message>
        <source>Send to the foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إرسال إلى الأساس</translation>
    </message>
    <message>
        <source>What can be done with this card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ما يمكن فعله بهذه الورقة</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>شريط القوائم</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تمرير لأعلى</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تمرير لأسفل</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تمرير لليسار</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تمرير لليمين</translation>
    </message>
    <message>
        <source>Turn &amp;{turn}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سحب &amp;{turn}</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ل&amp;عبة</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ل&amp;عبة جديدة</translation>
    </message>
    <message>
        <source>C&amp;hoose a new game…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختيا&amp;ر لعبة جديدة…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>البدء من &amp;جديد</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إ&amp;يقاف مؤقت</translation>
    </message>
    <message>
        <source>No clock runs here, so there is nothing to pause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا ساعة تعمل هنا، فلا شيء لإيقافه.</translation>
    </message>
    <message>
        <source>&amp;Daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ت&amp;وزيعة اليوم</translation>
    </message>
    <message>
        <source>D&amp;aily deals by date…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التو&amp;زيعات اليومية حسب التاريخ…</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ألعاب سابقة</translation>
    </message>
    <message>
        <source>Turn 1 or Turn 3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سحب 1 أو سحب 3</translation>
    </message>
    <message>
        <source>Numbered deals and files</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التوزيعات المرقمة والملفات</translation>
    </message>
    <message>
        <source>Re&amp;cords…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الإ&amp;حصاءات…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;تفضيلات…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;مفاتيح…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إ&amp;نهاء</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>العودة إلى اللعبة الساب&amp;قة</translation>
    </message>
    <message>
        <source>Back to m&amp;y game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>العودة إلى لع&amp;بتي</translation>
    </message>
    <message>
        <source>Recent &amp;games…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الألعاب الأ&amp;خيرة…</translation>
    </message>
    <message>
        <source>Deal by n&amp;umber…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>توزيع ح&amp;سب الرقم…</translation>
    </message>
    <message>
        <source>&amp;Open position…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;فتح وضعية…</translation>
    </message>
    <message>
        <source>&amp;Export position…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تصدير الو&amp;ضعية…</translation>
    </message>
    <message>
        <source>Sharing a ga&amp;me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>م&amp;شاركة لعبة</translation>
    </message>
    <message>
        <source>&amp;Copy this deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نسخ &amp;هذه التوزيعة</translation>
    </message>
    <message>
        <source>&amp;Paste a deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ل&amp;صق توزيعة</translation>
    </message>
    <message>
        <source>The tutorial is not running.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الدليل التعليمي لا يعمل الآن.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;مساعدة</translation>
    </message>
    <message>
        <source>&amp;Rules and help…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>القواعد &amp;والمساعدة…</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>البحث &amp;عن أمر…</translation>
    </message>
    <message>
        <source>Say what &amp;keys do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;شرح وظائف المفاتيح</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;دليل التعليمي</translation>
    </message>
    <message>
        <source>&amp;Lesson on planning</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>درس &amp;في التخطيط</translation>
    </message>
    <message>
        <source>Steps of the tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خطوات الدليل التعليمي</translation>
    </message>
    <message>
        <source>Repeat this &amp;step</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;تكرار هذه الخطوة</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;خطوة السابقة</translation>
    </message>
    <message>
        <source>&amp;About Klondike Qt…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;حول Klondike Qt…</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;نقلة</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;سحب</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تلم&amp;يح</translation>
    </message>
    <message>
        <source>&amp;Auto-finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إ&amp;نهاء تلقائي</translation>
    </message>
    <message>
        <source>Several moves at once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عدة نقلات معًا</translation>
    </message>
    <message>
        <source>Draw until one &amp;fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السحب &amp;حتى ورقة مناسبة</translation>
    </message>
    <message>
        <source>&amp;Send up safe cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إ&amp;رسال الأوراق الآمنة</translation>
    </message>
    <message>
        <source>Planning</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التخطيط</translation>
    </message>
    <message>
        <source>&amp;List of moves…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;قائمة النقلات…</translation>
    </message>
    <message>
        <source>Stock &amp;planner…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>م&amp;خطط الرزمة…</translation>
    </message>
    <message>
        <source>Help from the solver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مساعدة الحلّال</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;هل ما زال الفوز ممكنًا؟</translation>
    </message>
    <message>
        <source>&amp;Winning move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نقلة ال&amp;فوز</translation>
    </message>
    <message>
        <source>&amp;Go back to where I could still win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرجوع إلى حيث &amp;كان الفوز ممكنًا</translation>
    </message>
    <message>
        <source>That is for the puzzles, which {practice} opens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا خاص بالألغاز. لفتحها: {practice}.</translation>
    </message>
    <message>
        <source>Practise &amp;{number}: {lesson}</source>
        <extracomment>A menu item that gives the puzzles of one lesson.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تدريب &amp;{number}: {lesson}</translation>
    </message>
    <message>
        <source>Prac&amp;tice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ت&amp;دريب</translation>
    </message>
    <message>
        <source>&amp;Practise with puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التدرب &amp;بالألغاز</translation>
    </message>
    <message>
        <source>&amp;Next puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الل&amp;غز التالي</translation>
    </message>
    <message>
        <source>Show the &amp;solution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;عرض الحل</translation>
    </message>
    <message>
        <source>That is for the review of a game, which {review} opens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا خاص بمراجعة اللعبة. لفتحها: {review}.</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;مراجعة</translation>
    </message>
    <message>
        <source>&amp;Review this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;مراجعة هذه اللعبة</translation>
    </message>
    <message>
        <source>Move &amp;before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الن&amp;قلة السابقة</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;نقلة التالية</translation>
    </message>
    <message>
        <source>The move that &amp;lost the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلة التي &amp;ضيّعت الفوز</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أ&amp;رني</translation>
    </message>
    <message>
        <source>Show the &amp;face-down cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إظ&amp;هار الأوراق المقلوبة</translation>
    </message>
    <message>
        <source>&amp;Try again from here</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;حاول مجددًا من هنا</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ع&amp;رض</translation>
    </message>
    <message>
        <source>&amp;How do you play?…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;كيف تلعب؟…</translation>
    </message>
    <message>
        <source>Car&amp;ds and table…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأوراق &amp;والطاولة…</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>A noun: a group of commands.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حجم العرض</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;تكبير</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ت&amp;صغير</translation>
    </message>
    <message>
        <source>Fit to the &amp;window</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ملاءمة ال&amp;نافذة</translation>
    </message>
    <message>
        <source>Show the card &amp;large</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;عرض الورقة مكبّرة</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;حجم النص</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;سمة</translation>
    </message>
    <message>
        <source>My own &amp;colours…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ألوان&amp;ي الخاصة…</translation>
    </message>
    <message>
        <source>Parts of the window</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أجزاء النافذة</translation>
    </message>
    <message>
        <source>Column &amp;numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أ&amp;رقام الأعمدة</translation>
    </message>
    <message>
        <source>Toolba&amp;r</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;شريط الأدوات</translation>
    </message>
    <message>
        <source>Built-in &amp;voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الن&amp;طق المدمج</translation>
    </message>
    <message>
        <source>Text at {percent}%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النص بحجم {percent}%</translation>
    </message>
    <message>
        <source>Your own colours stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تبقى ألوانك الخاصة.</translation>
    </message>
    <message>
        <source>Column numbers on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أرقام الأعمدة ظاهرة.</translation>
    </message>
    <message>
        <source>Column numbers off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أرقام الأعمدة مخفية.</translation>
    </message>
    <message>
        <source>Toolbar on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>شريط الأدوات ظاهر.</translation>
    </message>
    <message>
        <source>Toolbar off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>شريط الأدوات مخفي.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back over a game.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>On the button &quot;Copy result&quot;, once it was pressed.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تم النسخ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>This card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه الورقة</translation>
    </message>
    <message>
        <source>Do it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تنفيذ</translation>
    </message>
    <message>
        <source>Cards and table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأوراق والطاولة</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>وجه الورق</translation>
    </message>
    <message>
        <source>Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السمة</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ظهر الورق</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the felt</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Type a name, or what you want to do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اكتب اسمًا، أو ما تريد فعله</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأوامر ومفاتيحها</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا أمر مطابق.</translation>
    </message>
    <message>
        <source>{command}. {place} of {count}.</source>
        <extracomment>A command with its keys, and its place among those that were found.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{command}. {place} من {count}.</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>البحث عن أمر</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;تنفيذ</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حدث خطأ ما</translation>
    </message>
    <message>
        <source>Your game is saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعبتك محفوظة.</translation>
    </message>
    <message>
        <source>Your last move could not be saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تعذر حفظ نقلتك الأخيرة.</translation>
    </message>
    <message>
        <source>You can play on. If the game behaves oddly, quit and start it again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يمكنك متابعة اللعب. إن لاحظت خللًا، فأغلق اللعبة وشغّلها من جديد.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ما حدث</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>البحث عن ورقة</translation>
    </message>
    <message>
        <source>Find</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Cards to find, such as {short}, {long}, red 9, kings or hearts</source>
        <extracomment>&quot;red 9&quot;, &quot;kings&quot; and &quot;hearts&quot; are things to type, so use words that Find knows.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأوراق المطلوبة، مثل {short} أو {long} أو 9 حمراء أو ملوك أو كبة</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النص «{text}» ليس اسم ورقة.</translation>
    </message>
    <message>
        <source>Tab goes to the stock, the columns, the foundations, and then the buttons.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ينقلك Tab إلى الرزمة، فالأعمدة، فالأساسات، ثم الأزرار.</translation>
    </message>
    <message>
        <source>Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المساعدة</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Topic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Search</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Help text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نص المساعدة</translation>
    </message>
    <message>
        <source>H and Shift+H go from heading to heading. {key} searches, and F3 again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للتنقل بين العناوين: H أو Shift+H. للبحث: {key}، ولتكراره: F3.</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;بحث عن التالي</translation>
    </message>
    <message>
        <source>{title}, heading</source>
        <extracomment>Spoken for a heading in the help.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{title}، عنوان</translation>
    </message>
    <message>
        <source>There is no further heading.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا عنوان آخر.</translation>
    </message>
    <message>
        <source>Type what to search for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اكتب ما تبحث عنه.</translation>
    </message>
    <message>
        <source>“{text}” is not in the help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا يوجد «{text}» في المساعدة.</translation>
    </message>
    <message>
        <source>About Klondike Qt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حول Klondike Qt</translation>
    </message>
    <message>
        <source>Solitaire for people who cannot see well, or at all, and for everybody else.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سوليتير لضعاف البصر والمكفوفين، وللجميع.</translation>
    </message>
    <message>
        <source>Klondike Qt is free software under the MIT licence. It never uses the network.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعبة Klondike Qt برنامج حر برخصة MIT. وهي لا تستخدم الشبكة أبدًا.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 {version} under the GNU Lesser General Public License, version 3; Python under the PSF licence; platformdirs under the MIT licence; and tqdm under the MPL 2.0 and MIT licences. Their full texts come with the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تستخدم Qt وPySide6 {version} برخصة غنو العمومية الصغرى، الإصدار 3؛ وPython برخصة PSF؛ وplatformdirs برخصة MIT؛ وtqdm برخصتي MPL 2.0 وMIT. ونصوصها الكاملة مرفقة باللعبة.</translation>
    </message>
    <message>
        <source>The translations are model-translated. Corrections from native speakers are welcome.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الترجمات من عمل نموذج لغوي. نرحب بتصحيحات أهل اللغة.</translation>
    </message>
    <message>
        <source>&amp;Copy a report</source>
        <extracomment>A button. It copies details that help to find a fault.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;نسخ تقرير</translation>
    </message>
    <message>
        <source>Copied the version, the system and the last messages. Nothing was sent.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نُسخ الإصدار والنظام وآخر الرسائل. لم يُرسل شيء.</translation>
    </message>
    <message>
        <source>New key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مفتاح جديد</translation>
    </message>
    <message>
        <source>Press the new key for “{command}”. Escape cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اضغط المفتاح الجديد للأمر «{command}». للإلغاء: Escape.</translation>
    </message>
    <message>
        <source>Keys with Alt open the menus. Press another key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المفاتيح مع Alt تفتح القوائم. اضغط مفتاحًا آخر.</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;تغيير…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;مسح</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الا&amp;فتراضي</translation>
    </message>
    <message>
        <source>&amp;Reset all…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إعادة &amp;ضبط الكل…</translation>
    </message>
    <message>
        <source>{key} is already the key for “{other}”. Take it for “{command}”?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المفتاح {key} مخصص للأمر «{other}». أتريد تخصيصه للأمر «{command}»؟</translation>
    </message>
    <message>
        <source>&amp;Take the key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ت&amp;خصيص المفتاح</translation>
    </message>
    <message>
        <source>All keys are back to their defaults.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عادت كل المفاتيح إلى وضعها الافتراضي.</translation>
    </message>
    <message>
        <source>Set all keys back to their defaults?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أتريد إعادة كل المفاتيح إلى وضعها الافتراضي؟</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إ&amp;عادة الضبط</translation>
    </message>
    <message>
        <source>Messages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرسائل</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إبقاء الحال كما هو</translation>
    </message>
    <message>
        <source>Moves of this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نقلات هذه اللعبة</translation>
    </message>
    <message>
        <source>Show</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلات المفيدة</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>العب</translation>
    </message>
    <message>
        <source>Choose a new game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختيار لعبة جديدة</translation>
    </message>
    <message>
        <source>Today’s daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>توزيعة اليوم</translation>
    </message>
    <message>
        <source>Empty for any deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فارغ لأي توزيعة</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;عب</translation>
    </message>
    <message>
        <source>Today’s daily deal in {state}</source>
        <extracomment>{state} is such as “Turn 1: not played”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>توزيعة اليوم في {state}</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>their colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأوراق</translation>
    </message>
    <message>
        <source>Red suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرموز الحمراء</translation>
    </message>
    <message>
        <source>Black suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرموز السوداء</translation>
    </message>
    <message>
        <source>Red suits have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تباين الرموز الحمراء {ratio} إلى 1 فقط.</translation>
    </message>
    <message>
        <source>Black suits have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تباين الرموز السوداء {ratio} إلى 1 فقط.</translation>
    </message>
    <message>
        <source>Cards on the table have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تباين الأوراق على الطاولة {ratio} إلى 1 فقط.</translation>
    </message>
    <message>
        <source>The contrast is good.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التباين جيد.</translation>
    </message>
    <message>
        <source>Warning: a contrast below 7 to 1 is hard to see.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تنبيه: تصعب الرؤية بتباين أقل من 7 إلى 1.</translation>
    </message>
    <message>
        <source>My own colours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ألواني الخاصة</translation>
    </message>
    <message>
        <source>Use the &amp;theme’s colours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ا&amp;ستخدام ألوان السمة</translation>
    </message>
    <message>
        <source>The theme’s colours are back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عادت ألوان السمة.</translation>
    </message>
    <message>
        <source>Draw to it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اسحب إليها</translation>
    </message>
    <message>
        <source>More</source>
        <comment>planner</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Right Arrow says more</source>
        <extracomment>It is the arrow that points right in every language.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السهم الأيمن للمزيد</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the preferences: the appearance.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>preferences</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Hands</source>
        <extracomment>A page of the preferences: mouse, keys and switches.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التحكم</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the preferences: speech and sounds.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السمع</translation>
    </message>
    <message>
        <source>Choose the sounds…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختيار الأصوات…</translation>
    </message>
    <message>
        <source>Basics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عام</translation>
    </message>
    <message>
        <source>Text size, in percent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حجم النص، بالمئة</translation>
    </message>
    <message>
        <source>Cards and table…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأوراق والطاولة…</translation>
    </message>
    <message>
        <source>Layout</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التنسيق</translation>
    </message>
    <message>
        <source>Marks on the cards</source>
        <extracomment>How a picked-up card, its destinations and a hint are shown.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>العلامات على الأوراق</translation>
    </message>
    <message>
        <source>Toolbar and menus</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأدوات والقوائم</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تفريغ الرموز الحمراء</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ورق بأربعة ألوان</translation>
    </message>
    <message>
        <source>Stock on the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرزمة على اليمين</translation>
    </message>
    <message>
        <source>Show the column numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إظهار أرقام الأعمدة</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إظهار شريط الأدوات</translation>
    </message>
    <message>
        <source>Animation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>Language</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>New games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الألعاب الجديدة</translation>
    </message>
    <message>
        <source>Warn me when a move loses the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نبّهني إذا ضيّعت نقلةٌ الفوز</translation>
    </message>
    <message>
        <source>Mention the daily deal at the start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ذكّرني بتوزيعة اليوم عند البدء</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إظهار الساعة</translation>
    </message>
    <message>
        <source>Show the move count</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إظهار عدد النقلات</translation>
    </message>
    <message>
        <source>Show the score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إظهار النقاط</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لعب الورقة بنقرة واحدة</translation>
    </message>
    <message>
        <source>Cards can be dragged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السماح بجر الأوراق</translation>
    </message>
    <message>
        <source>Safe cards go up by themselves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إرسال الأوراق الآمنة تلقائيًا</translation>
    </message>
    <message>
        <source>Ignore a repeated click for (milliseconds)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تجاهل النقرة المكررة (ملّي ثانية)</translation>
    </message>
    <message>
        <source>Ignore a repeated key for (milliseconds)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تجاهل المفتاح المكرر (ملّي ثانية)</translation>
    </message>
    <message>
        <source>Play with switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اللعب بأزرار التحكم</translation>
    </message>
    <message>
        <source>Seconds for each offer, with one switch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الثواني لكل خيار، بزر واحد</translation>
    </message>
    <message>
        <source>Order of the offers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ترتيب الخيارات</translation>
    </message>
    <message>
        <source>Speech</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الكلام</translation>
    </message>
    <message>
        <source>Read out the top cards of a new game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>قراءة الأوراق العليا في اللعبة الجديدة</translation>
    </message>
    <message>
        <source>Say where a drawn card fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ذكر المكان المناسب للورقة المسحوبة</translation>
    </message>
    <message>
        <source>Say the useful moves after each move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ذكر النقلات المفيدة بعد كل نقلة</translation>
    </message>
    <message>
        <source>Braille style, for 40 cells</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أسلوب برايل، لسطر من 40 خلية</translation>
    </message>
    <message>
        <source>Short card names, such as 9H</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أسماء مختصرة للأوراق، مثل 9ك</translation>
    </message>
    <message>
        <source>Built-in voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النطق المدمج</translation>
    </message>
    <message>
        <source>Voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Voice speed, from −10 to 10</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سرعة النطق، من سالب 10 إلى 10</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الإشارات الصوتية</translation>
    </message>
    <message>
        <source>Volume, in percent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مستوى الصوت، بالمئة</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التفضيلات</translation>
    </message>
    <message>
        <source>Pages</source>
        <extracomment>The name of a row of tabs.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الصفحات</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>توزيع حسب الرقم</translation>
    </message>
    <message>
        <source>Deal number, from 1 to {last}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رقم التوزيعة، من 1 إلى {last}</translation>
    </message>
    <message>
        <source>Positions (*.json *.jsonl *.txt)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الوضعيات (*.json *.jsonl *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Open position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فتح وضعية</translation>
    </message>
    <message>
        <source>Export position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تصدير الوضعية</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الألعاب الأخيرة</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;مراجعة</translation>
    </message>
    <message>
        <source>Daily deals by date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التوزيعات اليومية حسب التاريخ</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الشهر السابق</translation>
    </message>
    <message>
        <source>Next month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الشهر التالي</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ال&amp;يوم</translation>
    </message>
    <message>
        <source>Play {mode}</source>
        <extracomment>A button that starts the chosen day’s deal in a mode, such as &quot;Turn 1&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>العب {mode}</translation>
    </message>
    <message>
        <source>{month}, {mode}</source>
        <extracomment>The calendar&apos;s heading, such as &quot;March 2026, Turn 1&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month}، {mode}</translation>
    </message>
    <message>
        <source>{month}, completed</source>
        <extracomment>A month of the calendar in which every daily deal of the mode was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month}، مكتمل</translation>
    </message>
    <message>
        <source>There are no earlier daily deals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا توزيعات يومية أقدم.</translation>
    </message>
    <message>
        <source>All levels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كل المستويات</translation>
    </message>
    <message>
        <source>Your most frequent lessons</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أكثر دروسك تكرارًا</translation>
    </message>
    <message>
        <source>The lessons that your reviews name will be counted here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ستُحصى هنا الدروس التي تذكرها مراجعاتك.</translation>
    </message>
    <message>
        <source>Practise the first</source>
        <extracomment>A button: puzzles for the first lesson in the list.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تدرّب على الأول</translation>
    </message>
    <message>
        <source>Reset &amp;total…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تص&amp;فير المجموع…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نظرة عامة</translation>
    </message>
    <message>
        <source>By level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حسب المستوى</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التحسن</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أوقات الفوز</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ت&amp;صفير…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;تصدير…</translation>
    </message>
    <message>
        <source>Reset all records, with those of the daily deals? This cannot be undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أتريد تصفير كل الإحصاءات، ومنها إحصاءات التوزيعات اليومية؟ لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Set the Vegas total to 0? The other records stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أتريد تصفير مجموع فيغاس؟ تبقى الإحصاءات الأخرى.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>جداول البيانات (*.csv)</translation>
    </message>
    <message>
        <source>Export records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تصدير الإحصاءات</translation>
    </message>
    <message>
        <source>A card reaches a foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>وصول ورقة إلى الأساس</translation>
    </message>
    <message>
        <source>A card is turned up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>كشف ورقة</translation>
    </message>
    <message>
        <source>A column is emptied</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إفراغ عمود</translation>
    </message>
    <message>
        <source>A drawn card fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سحب ورقة مناسبة</translation>
    </message>
    <message>
        <source>You are stuck</source>
        <comment>sound</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>طريق مسدود</translation>
    </message>
    <message>
        <source>A card is picked up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رفع ورقة</translation>
    </message>
    <message>
        <source>A card is put down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>وضع ورقة</translation>
    </message>
    <message>
        <source>The stock starts again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بدء الرزمة من جديد</translation>
    </message>
    <message>
        <source>A move is refused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>رفض نقلة</translation>
    </message>
    <message>
        <source>The edge of the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حافة الطاولة</translation>
    </message>
    <message>
        <source>The game is won</source>
        <comment>sound</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الفوز باللعبة</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الأصوات</translation>
    </message>
    <message>
        <source>The same in both ears</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الصوت نفسه في الأذنين</translation>
    </message>
    <message>
        <source>Listen</source>
        <extracomment>A button that plays a sound.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استماع</translation>
    </message>
    <message>
        <source>Listen: {name}</source>
        <extracomment>A button that plays a sound cue; {name} is what the cue stands for.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>استماع: {name}</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الدورة التالية</translation>
    </message>
    <message>
        <source>This pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه الدورة</translation>
    </message>
    <message>
        <source>A pass without {card}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>دورة دون {card}</translation>
    </message>
    <message>
        <source>Turn 1 or Turn 3?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سحب 1 أم سحب 3؟</translation>
    </message>
    <message>
        <source>This deal does not say how many cards are drawn at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا تبيّن هذه التوزيعة عدد الأوراق المسحوبة كل مرة.</translation>
    </message>
    <message>
        <source>Keys now say what they do, and do nothing. Escape ends this.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تشرح المفاتيح الآن وظائفها دون أن تنفذها. لإنهاء ذلك: Escape.</translation>
    </message>
    <message>
        <source>Keys work again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عادت المفاتيح إلى العمل.</translation>
    </message>
    <message>
        <source>{key}: {command}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>المفتاح {key}: {command}.</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا وظيفة للمفتاح {key}.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Escape</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escape</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>فاصلة</translation>
    </message>
    <message>
        <source>Full stop</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>نقطة</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>زائد</translation>
    </message>
    <message>
        <source>Minus</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ناقص</translation>
    </message>
    <message>
        <source>Equals</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يساوي</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«{name}»</translation>
    </message>
    <message>
        <source>no key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>بلا مفتاح</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{command}: {keys}</translation>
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
        <translation>هذا المفتاح يعمل على الأوراق. للعودة إليها: Escape.</translation>
    </message>
    <message>
        <source>There is no message yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا رسائل بعد.</translation>
    </message>
    <message>
        <source>{key} leaves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>للخروج منه: {key}.</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ملء الشاشة.</translation>
    </message>
    <message>
        <source>Left full screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>خرجت من ملء الشاشة.</translation>
    </message>
    <message>
        <source>Message bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>شريط الرسائل</translation>
    </message>
    <message>
        <source>Searching</source>
        <extracomment>The name of the solver&apos;s progress bar.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>جارٍ البحث</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>غير محفوظة</translation>
    </message>
    <message>
        <source>Less</source>
        <extracomment>A button that puts a long message away.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أقل</translation>
    </message>
    <message>
        <source>Offers</source>
        <extracomment>The list of choices that a player takes with a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الخيارات</translation>
    </message>
    <message>
        <source>New</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>جديدة</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>سحب</translation>
    </message>
    <message>
        <source>Draw to fit</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>حتى المناسبة</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Choose</source>
        <comment>toolbar</comment>
        <extracomment>Opens the dialog &quot;Choose a new game&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التقويم</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تصغير</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>Large card</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ورقة كبيرة</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>إنهاء ملء الشاشة</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Preferences</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>التفضيلات</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>شريط الأدوات</translation>
    </message>
    <message>
        <source>Read again</source>
        <extracomment>Buttons under a long text that is shown a page at a time.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>اقرأ مجددًا</translation>
    </message>
    <message>
        <source>Read on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تابع القراءة</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>key</comment>
        <extracomment>An arrow key, in words. So are the next three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السهم الأيسر</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السهم الأيمن</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السهم العلوي</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>السهم السفلي</translation>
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
        <translation>لا يحوي الملف أي وضعية.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الملف ليس نصًا بترميز UTF-8 أو UTF-16.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الملف ليس نصًا بترميز UTF-8 أو UTF-16. الصيغ المقبولة: {formats}.</translation>
    </message>
    <message>
        <source>This is not a deal or a position. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذه ليست توزيعة ولا وضعية. الصيغ المقبولة: {formats}.</translation>
    </message>
    <message>
        <source>This deal does not say whether it is for Turn 1 or Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>لا تبيّن هذه التوزيعة أهي لسحب 1 أم لسحب 3.</translation>
    </message>
    <message>
        <source>A PySolFC deal needs a &quot;Talon:&quot; line and a line for each of the seven columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>تحتاج توزيعة PySolFC إلى سطر &quot;Talon:&quot; وسطر لكل عمود من الأعمدة السبعة.</translation>
    </message>
    <message>
        <source>A Klondike-Solver deal has {count} digits, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>عدد الأرقام في توزيعة Klondike-Solver هو {count}، لا {value}.</translation>
    </message>
    <message>
        <source>{value} is a number for Klondike-Solver&apos;s own shuffle, which this game cannot repeat. Write out the deal&apos;s cards instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الرقم {value} خاص بطريقة الخلط في Klondike-Solver، ولا تستطيع هذه اللعبة تكرارها. اكتب أوراق التوزيعة بدلًا منه.</translation>
    </message>
    <message>
        <source>Card {number}: {value} is not a rank from 01 to 13 and a suit from 1 to 4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الورقة {number}: القيمة {value} ليست رتبة من 01 إلى 13 ونوعًا من 1 إلى 4.</translation>
    </message>
    <message>
        <source>The position is longer than {limit} characters.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يتجاوز عدد أحرف الوضعية {limit}.</translation>
    </message>
    <message>
        <source>Brackets are nested more than {limit} deep.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يتجاوز عمق تداخل الأقواس {limit}.</translation>
    </message>
    <message>
        <source>The position is cut off: its JSON does not end.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الوضعية مبتورة: نص JSON فيها بلا نهاية.</translation>
    </message>
    <message>
        <source>This is not valid JSON, at character {column}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>هذا ليس نص JSON صالحًا، عند الحرف {column}.</translation>
    </message>
    <message>
        <source>A position must be a JSON object, not {value}. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يجب أن تكون الوضعية كائن JSON، لا {value}. الصيغ المقبولة: {formats}.</translation>
    </message>
    <message>
        <source>The field {field} is given twice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الحقل {field} مذكور مرتين.</translation>
    </message>
    <message>
        <source>The field {field} is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>الحقل {field} مفقود.</translation>
    </message>
    <message>
        <source>The field {field} must be text, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يجب أن يكون الحقل {field} نصًا، لا {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be 1 or 3, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يجب أن يكون الحقل {field} إما 1 وإما 3، لا {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be one of {choices}, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يجب أن يكون الحقل {field} واحدًا من {choices}، لا {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a whole number from 0 to {limit}, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يجب أن يكون الحقل {field} عددًا صحيحًا من 0 إلى {limit}، لا {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a list of moves, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يجب أن يكون الحقل {field} قائمة نقلات، لا {value}.</translation>
    </message>
    <message>
        <source>Move {number}: {value} is not a move, such as d or w-t3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلة {number}: القيمة {value} ليست نقلة مثل d أو w-t3.</translation>
    </message>
    <message>
        <source>Move {number}: the rules do not allow {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>النقلة {number}: القواعد لا تجيز {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a list of {count} piles.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>يجب أن يكون الحقل {field} قائمة أكوام عددها {count}.</translation>
    </message>
    <message>
        <source>{pile} must have the lists &quot;down&quot; and &quot;up&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: تلزم القائمتان &quot;down&quot; و&quot;up&quot;.</translation>
    </message>
    <message>
        <source>{pile} must be a list of cards, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: تلزم قائمة أوراق، لا {value}.</translation>
    </message>
    <message>
        <source>{pile}: {value} is not a card, such as 9H or TD.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: القيمة {value} ليست ورقة مثل 9H أو TD.</translation>
    </message>
    <message>
        <source>{pile}: {card} appears twice. First place: {other}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: الورقة {card} مذكورة مرتين. موضعها الأول: {other}.</translation>
    </message>
    <message>
        <source>Cards are missing: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>أوراق ناقصة: {cards}.</translation>
    </message>
    <message>
        <source>{pile} has face-down cards but none face up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: توجد أوراق مقلوبة ولا توجد ورقة مكشوفة.</translation>
    </message>
    <message>
        <source>{pile}: {card} cannot lie on {onto}. A run goes down in alternating colours.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: لا يصح وضع {card} على {onto}. السلسلة تنازلية بلونين متناوبين.</translation>
    </message>
    <message>
        <source>{pile}: {card} is out of order. A foundation goes up in one suit from the ace.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: الورقة {card} في غير ترتيبها. يُبنى الأساس تصاعديًا من الآس بنوع واحد.</translation>
    </message>
</context>
</TS>
