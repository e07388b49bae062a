# Arabic. This file is model-translated, and no native speaker has checked it.

# The fixed words on the sheets. A word in braces is filled in, and {count} picks the plural form.
words:
  cards: البطاقات
  tiles: القطع
  scores: النقاط
  rules: القواعد
  box: العلبة
  racks: الحوامل
  strip: شريط الحروف
  board: اللوحة
  spell: بطاقات التهجئة
  bingo: بينغو
  pairs: الأزواج
  dominoes: الدومينو
  loop: بطاقات السلسلة
  dice: النرد
  calibrate: اختبار الطابعة
  untitled: الحروف
  millimetres: '{length} مم'
  paper: ورق {paper}
  sheetOf: '{piece}، الورقة {sheet} من {sheets}'
  inSet: '{sheet}، المجموعة {set}'
  actualSize: اطبع بالحجم الفعلي (100%).
  eachRuler: طول كل مسطرة {length}.
  ruler: 'اطبع بنسبة 100%: طول المسطرة {length}.'
  rulerShort: 'اطبع بنسبة 100%: {length}'
  cut: قص
  fold: طي
  glue: لصق
  foldHelp: اطوِ الورقة عند الخط المتقطع والطباعة إلى الخارج، وألصق النصفين، ثم قص.
  name: الاسم
  player: اللاعب
  date: التاريخ
  round: الجولة
  word: الكلمة
  points: النقاط
  gameTotal: مجموع اللعبة
  total: المجموع
  tally: علامات العد
  blank: فارغة
  gates: البوابات
  pickets: الأعمدة
  gatesHelp: ارسم خطًا لكل نقطة. كل خمسة خطوط تصنع بوابة.
  surveyHelp: ارسم خطًا لكل واحد تعده. كل خمسة خطوط تصنع بوابة.
  rackHelp: >-
    اطوِ كل الخطوط المتقطعة إلى الخلف. ألصق الجزء المخطط داخل القاعدة، وادفع طرفه إلى الزاوية
    الخلفية. ثم ارفع الحافة.
  rackGlue: يُلصق داخل القاعدة
  rackCrease: اثنِ كل الطيات
  rackRoll: لف الجزء المخطط للداخل
  rackPress: اضغط جيدًا
  rackEnd: من الجانب
  stripHelp: قص الأجزاء. ألصق كل لسان تحت بداية الجزء التالي.
  boardHelp: >-
    قص كل جزء مع ألسنته. ألصق كل لسان تحت الورقة المذكورة عليه، وليس للورقة {last} لسان. الخطوط
    المتقطعة للطي.
  boardTab: 'الورقة {sheet}: تُلصق تحت الورقة {under}'
  boardSheets: الأوراق
  boxHelp: >-
    اطبع على ورق مقوى رقيق. قص الإطار والشقين، واطوِ كل الخطوط المتقطعة إلى الخلف. ألصق اللسان 1
    داخل الجانب المقابل. في الأسفل اطوِ اللسانين الصغيرين، ثم اللسان 2، وألصق الأخير فوقه. الشقان
    يثبتان الغطاء.
  boxTab: لصق {tab}
  boxSlits: قص شقًا عند كل طرف
  boxSide: ألصق الجانب
  boxBottom: ألصق القاع
  boxLid: أدخل الغطاء
  boxPlayers: لاعبين
  boxYears: سنوات
  boxCards:
    zero: بطاقة
    one: بطاقة
    two: بطاقتان
    few: بطاقات
    many: بطاقة
    other: بطاقة
  boxCount:
    zero: '{count} بطاقة'
    one: بطاقة واحدة
    two: بطاقتان
    few: '{count} بطاقات'
    many: '{count} بطاقة'
    other: '{count} بطاقة'
  kitCards:
    zero: '{count} بطاقة بمقاس {size}'
    one: بطاقة واحدة بمقاس {size}
    two: بطاقتان بمقاس {size}
    few: '{count} بطاقات بمقاس {size}'
    many: '{count} بطاقة بمقاس {size}'
    other: '{count} بطاقة بمقاس {size}'
  inSuits:
    zero: '{cards}، من {count} نوع'
    one: '{cards}، من نوع واحد'
    two: '{cards}، من نوعين'
    few: '{cards}، من {count} أنواع'
    many: '{cards}، من {count} نوعًا'
    other: '{cards}، من {count} نوع'
  kitTiles:
    zero: '{count} قطعة بمقاس {size}'
    one: قطعة واحدة بمقاس {size}
    two: قطعتان بمقاس {size}
    few: '{count} قطع بمقاس {size}'
    many: '{count} قطعة بمقاس {size}'
    other: '{count} قطعة بمقاس {size}'
  tilesWith: '{tiles}، منها {mix}'
  eachLetter: '{count} لكل حرف'
  eachNumber: '{count} لكل عدد'
  blanks:
    zero: '{count} قطعة فارغة'
    one: قطعة فارغة
    two: قطعتان فارغتان
    few: '{count} قطع فارغة'
    many: '{count} قطعة فارغة'
    other: '{count} قطعة فارغة'
  and: '{first} و{second}'
  kitGates:
    zero: '{count} بوابة لكل لاعب، تكفي {players}'
    one: بوابة واحدة لكل لاعب، تكفي {players}
    two: بوابتان لكل لاعب، تكفي {players}
    few: '{count} بوابات لكل لاعب، تكفي {players}'
    many: '{count} بوابة لكل لاعب، تكفي {players}'
    other: '{count} بوابة لكل لاعب، تكفي {players}'
  kitPad: ورقة نقاط تكفي {players} و{rounds}
  kitSlips: أوراق نقاط تكفي {players} و{rounds}
  kitChart: جدول يكفي {players} و{rounds}
  kitSurvey: جدول لعلامات العد
  forPlayers:
    zero: '{count} لاعب'
    one: لاعبًا واحدًا
    two: لاعبَين
    few: '{count} لاعبين'
    many: '{count} لاعبًا'
    other: '{count} لاعب'
  forRounds:
    zero: '{count} جولة'
    one: جولة واحدة
    two: جولتين
    few: '{count} جولات'
    many: '{count} جولة'
    other: '{count} جولة'
  forCategories:
    zero: '{count} فئة'
    one: فئة واحدة
    two: فئتين
    few: '{count} فئات'
    many: '{count} فئة'
    other: '{count} فئة'
  kitBox: علبة للبطاقات
  kitRacks:
    zero: '{count} حامل بسعة {tiles}'
    one: حامل واحد بسعة {tiles}
    two: حاملان بسعة {tiles}
    few: '{count} حوامل بسعة {tiles}'
    many: '{count} حاملًا بسعة {tiles}'
    other: '{count} حامل بسعة {tiles}'
  forTiles:
    zero: '{count} قطعة'
    one: قطعة واحدة
    two: قطعتين
    few: '{count} قطع'
    many: '{count} قطعة'
    other: '{count} قطعة'
  kitStrips:
    zero: '{count} شريط للحروف'
    one: شريط واحد للحروف
    two: شريطان للحروف
    few: '{count} أشرطة للحروف'
    many: '{count} شريطًا للحروف'
    other: '{count} شريط للحروف'
  kitNumberStrips:
    zero: '{count} شريط للأعداد'
    one: شريط واحد للأعداد
    two: شريطان للأعداد
    few: '{count} أشرطة للأعداد'
    many: '{count} شريطًا للأعداد'
    other: '{count} شريط للأعداد'
  kitBoard: لوحة من {columns} × {rows} مربعًا
  kitMats:
    zero: '{count} بطاقة تهجئة مع قطعها'
    one: بطاقة تهجئة واحدة مع قطعها
    two: بطاقتا تهجئة مع قطعهما
    few: '{count} بطاقات تهجئة مع قطعها'
    many: '{count} بطاقة تهجئة مع قطعها'
    other: '{count} بطاقة تهجئة مع قطعها'
  howToPlay: طريقة اللعب
  answerKey: الحل
  spellHelp: >-
    انطق الكلمة ببطء، والمس مربعًا لكل صوت أو حرف. ضع القطع على المربعات بالترتيب، ثم اقرأ الكلمة.
  bingoBoard: اللوحة {board}
  bingoBoardHelp: 'غطِّ كل ما يُنادى به. إذا اكتمل صف أو عمود أو قطر فقل: بينغو!'
  bingoFree: حر
  bingoCaller: 'بينغو: للمنادي'
  bingoHelp: >-
    أعطِ كل طفل لوحة وبعض الأقراص. اختر لعبة، واقرأ نداءاتها بالترتيب. يفوز أول من يغطي صفًا أو
    عمودًا أو قطرًا. وللعب بالحظ وحده، اسحب بطاقات النداء.
  bingoFair: >-
    لا تتشابه لوحتان، والنداءات موزعة بينها بالتساوي. في كل لعبة تفوز لوحة واحدة فقط، عند النداء
    الأخير، ولا تفوز لوحة مرة أخرى حتى يفوز الجميع.
  bingoGame: اللعبة {game}
  bingoWinner: 'الفوز: {board}. عند النداء {call}.'
  pairsHelp: >-
    ضعوا البطاقات مقلوبة. يقلب كل لاعب في دوره بطاقتين. إذا تطابقتا أخذهما ولعب مرة أخرى. يفوز من
    يجمع أكثر الأزواج.
  pairsThreePartHelp: >-
    رتب البطاقات الكاملة وسمِّها. ضع كل صورة بجانب بطاقتها، ثم كلمتها تحتها. لاحقًا، طابق الصور
    والكلمات أولًا، ثم تحقق بالبطاقات الكاملة.
  dominoesHelp: >-
    وزعوا القطع وضعوا واحدة. يضيف كل لاعب في دوره قطعة عند أحد الطرفين، بحيث يتطابق النصفان
    المتلامسان. من لا يستطيع يترك دوره. يفوز من تنفد قطعه أولًا. والقطعة الأخيرة تغلق الحلقة.
  dominoesKey: كل قطعة تتصل بالتي بعدها، والأخيرة تتصل بالأولى.
  loopHelp: >-
    وزع كل البطاقات، ويمكن أن يأخذ الطفل أكثر من واحدة. من معه بطاقة البداية يطرح سؤالها. ومن معه
    الجواب يقرؤه، ثم يطرح سؤاله. تنتهي اللعبة عند العودة إلى بطاقة البداية.
  loopKey: 'من بطاقة البداية: ما في كل بطاقة، وما تسأل عنه.'
  loopHave: معي
  loopWho: من معه…؟
  loopStart: البداية
  diceHelp: >-
    ارمِ النرد وسمِّ ما ظهر في الأعلى. ضعه في جملة، أو مثّله. ومع أكثر من نرد، احكِ قصة تجمعها
    كلها.
  diceFolding: >-
    اطبع على ورق مقوى. قص حول الشكل، واطوِ الخطوط المتقطعة إلى الخلف. ألصق الألسنة من الداخل،
    وأغلق في النهاية الطرف الذي لا ألسنة له.
  kitBingo:
    zero: '{count} لوحة بينغو'
    one: لوحة بينغو واحدة
    two: لوحتا بينغو
    few: '{count} لوحات بينغو'
    many: '{count} لوحة بينغو'
    other: '{count} لوحة بينغو'
  kitPairs:
    zero: '{count} بطاقة مطابقة'
    one: بطاقة مطابقة واحدة
    two: بطاقتا مطابقة
    few: '{count} بطاقات مطابقة'
    many: '{count} بطاقة مطابقة'
    other: '{count} بطاقة مطابقة'
  kitDominoes:
    zero: '{count} قطعة دومينو'
    one: قطعة دومينو واحدة
    two: قطعتا دومينو
    few: '{count} قطع دومينو'
    many: '{count} قطعة دومينو'
    other: '{count} قطعة دومينو'
  kitLoop:
    zero: '{count} بطاقة سلسلة'
    one: بطاقة سلسلة واحدة
    two: بطاقتا سلسلة
    few: '{count} بطاقات سلسلة'
    many: '{count} بطاقة سلسلة'
    other: '{count} بطاقة سلسلة'
  kitDice:
    zero: '{count} حجر نرد'
    one: حجر نرد واحد
    two: حجرا نرد
    few: '{count} أحجار نرد'
    many: '{count} حجر نرد'
    other: '{count} حجر نرد'
  testLongEdge: اطبع على ورق {paper} بالحجم الفعلي (100%)، على الوجهين، مع القلب على الحافة الطويلة.
  testShortEdge: اطبع على ورق {paper} بالحجم الفعلي (100%)، على الوجهين، مع القلب على الحافة القصيرة.
  testSize: الحجم
  testSizeHelp: طول المسطرتين {across} و{down} مم. إن اختلف عندك فأوقف خيار «ملاءمة الصفحة».
  testMargin: الهامش
  testMarginHelp: >-
    عند كل حافة، ابحث عن أصغر رقم له شريط. إذا كان 13 في الأعلى أو الأسفل و4 على الجانبين فاكتب
    {flag}
  testBacks: الوجه الخلفي
  testBacksHelp: >-
    اقلب الورقة وارفعها أمام الضوء. يظهر الخطان المتقاطعان خلف التدريجين، ومنهما تعرف الرقمين، مثل
    {flag}
  testAcross: 'الرقم الأول: أفقيًا'
  testDown: 'الرقم الثاني: رأسيًا'
  testScalesHelp: >-
    انظر إلى هذا الوجه أمام الضوء. في كل تدريج، جد العلامة التي يقع عليها الخط وتتبعها إلى رقمها.
  testShift: إذا كان {across} أفقيًا و{down} رأسيًا فاكتب {flag}. بين كل علامتين {step}.
  testShifted: 'هذا الوجه مزاح أصلًا بمقدار {shift}: أضف إليه الرقمين.'

# The built-in decks' own text. Each `from` is word for word as its template has it.
decks:
  kidscrabble:
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: letters that follow each other in the alphabet. It teaches the
        alphabet, counting and taking turns.
      to: >-
        لعبة أولى للحروف المتقاطعة، يلعبها من 2 إلى 4 أطفال أعمارهم من 3 إلى 5 سنوات، مع مساعد
        أكبر سنًا. بدل الكلمات نضع سلاسل، أي حروفًا متتالية في الترتيب الهجائي. تعلّم اللعبة
        الحروف والعد وانتظار الدور.
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: numbers that follow each other in order. It teaches the order of
        numbers, counting and taking turns.
      to: >-
        لعبة أولى على طريقة الكلمات المتقاطعة، يلعبها من 2 إلى 4 أطفال أعمارهم من 3 إلى 5 سنوات، مع
        مساعد أكبر سنًا. بدل الكلمات نضع سلاسل، أي أعدادًا متتالية بالترتيب. تعلّم اللعبة ترتيب
        الأعداد والعد وانتظار الدور.
    - from: In the kit
      to: محتويات اللعبة
    - from: Only the tiles are needed, and a flat surface.
      to: لا يلزم إلا القطع وسطح مستوٍ.
    - from: A strip helps the youngest to find runs.
      to: ويساعد الشريط الصغار على إيجاد السلاسل.
    - from: How to play
      to: طريقة اللعب
    - from: >-
        Mix the tiles face down to make the pool. Everyone takes {holds}, sorts them, and says
        their longest run aloud: “I have 3 in a row.”
      to: >-
        اخلطوا القطع مقلوبة لتكوين الكومة. يأخذ كل لاعب {holds} من القطع ويرتبها، ثم يعلن أطول
        سلسلة عنده: «عندي 3 قطع متتالية».
    - from: This hand has 3 in a row.
      to: هنا 3 قطع متتالية.
    - from: Whoever has the longest run starts, by laying it from left to right.
      to: يبدأ صاحب أطول سلسلة، فيضعها من اليسار إلى اليمين.
    - from: Whoever has the longest run starts, by laying it from right to left.
      to: يبدأ صاحب أطول سلسلة، فيضعها من اليمين إلى اليسار.
    - from: >-
        On a marked board every tile goes on a square that matches it, so lay the run in any row
        that has it.
      to: على اللوحة ذات العلامات توضع كل قطعة فوق مربع يطابقها، فضعوا السلسلة في أي صف يحتويها.
    - from: >-
        Take turns clockwise. Lay tiles rightwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        يدور اللعب مع عقارب الساعة. ضع القطع نحو اليمين أو نحو الأسفل لتقاطع سلسلة، أو أضف إلى
        سلسلة من أحد طرفيها أو من كليهما. وكل القطع المتلامسة يجب أن تكوّن سلسلة أيضًا.
    - from: >-
        Take turns clockwise. Lay tiles leftwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        يدور اللعب مع عقارب الساعة. ضع القطع نحو اليسار أو نحو الأسفل لتقاطع سلسلة، أو أضف إلى
        سلسلة من أحد طرفيها أو من كليهما. وكل القطع المتلامسة يجب أن تكوّن سلسلة أيضًا.
    - from: >-
        Can't play? Start a new island, apart from the other tiles, with your longest run. Even
        one tile will do. (This is our own house rule.)
      to: >-
        لا تستطيع اللعب؟ ابدأ جزيرة جديدة بعيدًا عن القطع الأخرى، بأطول سلسلة عندك. وتكفي قطعة
        واحدة. (هذه القاعدة من عندنا.)
    - from: After your turn, take tiles from the pool until you have {holds} again.
      to: بعد دورك، اسحب من الكومة حتى يصير عندك {holds} من القطع من جديد.
    - from: When the pool is empty, everyone has one last turn.
      to: عندما تنفد الكومة، يلعب كل لاعب دورًا أخيرًا.
    - from: Three moves
      to: ثلاث حركات
    - from: A run of four is on the table. The new tiles have a thick border.
      to: على الطاولة سلسلة من أربع قطع. للقطع الجديدة إطار عريض.
    - from: 'Cross a run: 3 points.'
      to: 'التقاطع مع سلسلة: 3 نقاط.'
    - from: 'Add to both ends: 3 points.'
      to: 'الإضافة إلى الطرفين: 3 نقاط.'
    - from: 'Step down a row, making a run downwards too: 3 points.'
      to: 'النزول صفًا، مع سلسلة نحو الأسفل أيضًا: 3 نقاط.'
    - from: Scoring, if you like
      to: حساب النقاط، إن شئتم
    - from: >-
        Score a point for each tile that you lay, the first run too, and draw one line for each
        point. The most gates wins, and loose pickets break a tie. Nobody should have to count
        past ten.
      to: >-
        لك نقطة عن كل قطعة تضعها، حتى في السلسلة الأولى. ارسم خطًا لكل نقطة. يفوز صاحب أكثر
        البوابات، وتحسم الأعمدة المفردة التعادل. ولا ينبغي أن يحتاج أحد إلى العد بعد العشرة.
    - from: Four upright pickets and a line across them make a gate.
      to: أربعة أعمدة قائمة وخط يقطعها تصنع بوابة.
    - from: Variations
      to: طرق أخرى للعب
    - from: Everyone agrees on these before the game.
      to: يتفق عليها الجميع قبل اللعب.
    - from: Hold one tile fewer, for a longer game.
      to: احملوا قطعة أقل، لتطول اللعبة.
    - from: Allow runs that go leftwards and upwards as well.
      to: اسمحوا أيضًا بالسلاسل نحو اليسار ونحو الأعلى.
    - from: Allow runs that go rightwards and upwards as well.
      to: اسمحوا أيضًا بالسلاسل نحو اليمين ونحو الأعلى.
    - from: A marked board doesn't suit these.
      to: واللوحة ذات العلامات لا تصلح لها.
    - from: >-
        Score every tile of every run that you make. The three moves then score 4, 7 and 5. A game
        can pass 100 points, so write the scores as numbers.
      to: >-
        احسبوا كل قطعة في كل سلسلة تتكون، فتصير نقاط الحركات الثلاث 4 و7 و5. وقد تتجاوز اللعبة 100
        نقطة، فاكتبوا النقاط بالأرقام.
    - from: House rules
      to: قواعد من عندنا
    - from: Like the islands, these are our own choices, where the published rules say nothing.
      to: هذه، مثل الجزر، من اختيارنا حيث لا تقول القواعد المنشورة شيئًا.
    - from: If players tie for the longest run at the start, the youngest of them goes first.
      to: إذا تعادل لاعبون في أطول سلسلة عند البداية، يبدأ أصغرهم.
    - from: A run has no gaps, and doesn't wrap round from the last letter to the first.
      to: ليس في السلسلة فراغات، ولا تعود من الحرف الأخير إلى الأول.
    - from: A run has no gaps, and doesn't wrap round from the last number to the first.
      to: ليس في السلسلة فراغات، ولا تعود من العدد الأخير إلى الأول.
    - from: >-
        The mix of tiles and the number of gates are ours too. Fewer tiles make a shorter game.
        With another set, allow a gate for every eight tiles, rounded up.
      to: >-
        توزيع القطع وعدد البوابات من عندنا أيضًا. وكلما قلت القطع قصرت اللعبة. مع مجموعة أخرى،
        اجعلوا بوابة لكل ثماني قطع، مع التقريب إلى الأعلى.
    - from: The board is also our own.
      to: واللوحة كذلك من تصميمنا.
    - from: Making the game
      to: صنع اللعبة
    - from: >-
        Print at 100% (actual size), and check the ruler. Use thin card for the tiles, or glue the
        sheet to a cereal box, so that nothing shows through.
      to: >-
        اطبع بالحجم الفعلي (100%)، وتحقق من المسطرة. استعمل للقطع ورقًا مقوى رقيقًا، أو ألصق الورقة
        على علبة حبوب، حتى لا يظهر شيء من الخلف.
    - from: >-
        Cut the tiles apart, and keep any left over as spares. Other square letter tiles will do
        too, such as those of Scrabble or Bananagrams.
      to: >-
        قص القطع، واحتفظ بما يزيد منها احتياطًا. وتصلح أيضًا قطع الحروف المربعة الأخرى، مثل قطع
        Scrabble أو Bananagrams.
    - from: Cut the tiles apart, and keep any left over as spares.
      to: قص القطع، واحتفظ بما يزيد منها احتياطًا.
    - from: For the rest, cut on solid lines, fold on dashed lines and glue the hatched parts.
      to: في باقي الأجزاء، قص عند الخطوط المتصلة، واطوِ عند المتقطعة، وألصق الأجزاء المخططة.
    - from: About this game
      to: عن هذه اللعبة
    - from: >-
        Kidscrabble is by Peyton Reese (peytonreese.weebly.com/games.html), whom you can support
        by buying the author's books. This is an unofficial edition, made with letterdeck, with
        its own artwork and wording.
      to: >-
        لعبة Kidscrabble من ابتكار Peyton Reese، وعنوان الموقع peytonreese.weebly.com/games.html،
        ويمكنكم تقديم الدعم بشراء كتب المؤلف. هذه نسخة غير رسمية، صُنعت ببرنامج letterdeck،
        برسومها ونصوصها الخاصة. ترجمها نموذج لغوي، ولم يراجعها ناطق أصلي بالعربية.
  tally:
    - from: Scores
      to: النتائج
    - from: Notes
      to: ملاحظات
    - from: Points
      to: النقاط
    - from: Total
      to: المجموع
  five-dice:
    - from: Five dice
      to: النردات الخمسة
    - from: Upper half
      to: القسم العلوي
    - from: Add up the dice that show that number
      to: اجمع النردات التي تُظهر هذا العدد
    - from: Ones
      to: الواحدات
    - from: Twos
      to: الاثنينات
    - from: Threes
      to: الثلاثات
    - from: Fours
      to: الأربعات
    - from: Fives
      to: الخمسات
    - from: Sixes
      to: الستات
    - from: Upper total
      to: المجموع العلوي
    - from: Bonus
      to: المكافأة
    - from: 35 for a total of 63 or more
      to: 35 إذا بلغ المجموع 63 أو أكثر
    - from: Lower half
      to: القسم السفلي
    - from: Dice that don't match score 0
      to: إن لم يتحقق الشرط فالنتيجة 0
    - from: Three alike
      to: ثلاثة متماثلة
    - from: Add up all five dice
      to: اجمع النردات الخمسة كلها
    - from: Four alike
      to: أربعة متماثلة
    - from: Full house
      to: فول هاوس
    - from: 25 for three alike and a pair
      to: 25 لثلاثة متماثلة وزوج
    - from: Short run
      to: سلسلة قصيرة
    - from: 30 for four in a row
      to: 30 لأربعة متتالية
    - from: Long run
      to: سلسلة طويلة
    - from: 40 for five in a row
      to: 40 لخمسة متتالية
    - from: Five alike
      to: خمسة متماثلة
    - from: 50 points
      to: 50 نقطة
    - from: Chance
      to: فرصة
    - from: Add up any five dice
      to: اجمع أي خمسة نردات
    - from: Extra five alike
      to: خمسة متماثلة أخرى
    - from: 100 for each after the first
      to: 100 لكل مرة بعد الأولى
    - from: Lower total
      to: المجموع السفلي
    - from: Game total
      to: مجموع اللعبة
    - from: Both totals and the bonus
      to: المجموعان والمكافأة
  word-scores:
    - from: Word scores
      to: نقاط الكلمات
    - from: Word
      to: الكلمة
    - from: Points
      to: النقاط
    - from: Total
      to: المجموع
    - from: Tiles left
      to: القطع المتبقية
    - from: Final score
      to: النتيجة النهائية
  star-chart:
    - from: Star chart
      to: لوحة النجوم
    - from: Monday
      to: الاثنين
    - from: Tuesday
      to: الثلاثاء
    - from: Wednesday
      to: الأربعاء
    - from: Thursday
      to: الخميس
    - from: Friday
      to: الجمعة
    - from: Stars
      to: النجوم
