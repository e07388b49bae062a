# Hebrew. This file is model-translated, and no native speaker has checked it.

# The fixed words on the sheets. A word in braces is filled in, and {count} picks the plural form.
words:
  cards: קלפים
  tiles: אריחים
  scores: ניקוד
  rules: כללים
  box: קופסה
  racks: מעמדים
  strip: רצועת אותיות
  board: לוח
  spell: לוחות איות
  bingo: בינגו
  pairs: זוגות
  dominoes: דומינו
  loop: כרטיסי שרשרת
  dice: קוביות
  calibrate: בדיקת מדפסת
  untitled: אותיות
  millimetres: '{length} מ״מ'
  paper: נייר {paper}
  sheetOf: '{piece}, דף {sheet} מתוך {sheets}'
  inSet: '{sheet}, ערכה {set}'
  actualSize: הדפיסו בגודל מלא (100%).
  eachRuler: אורך כל סרגל {length}.
  ruler: 'הדפיסו בגודל 100%: אורך הסרגל {length}.'
  rulerShort: 'הדפיסו בגודל 100%: {length}'
  cut: לגזור
  fold: לקפל
  glue: להדביק
  foldHelp: קפלו בקו המקווקו כשההדפסה בחוץ, הדביקו את שני החצאים, ואז גזרו.
  name: שם
  player: שחקן
  date: תאריך
  round: סיבוב
  word: מילה
  points: נקודות
  gameTotal: סך הכול במשחק
  total: סך הכול
  tally: ספירה
  blank: ריק
  gates: גדרות
  pickets: מקלות
  gatesHelp: עברו על קו אחד לכל נקודה. חמישה קווים הם גדר.
  surveyHelp: עברו על קו אחד לכל פריט שסופרים. חמישה קווים הם גדר.
  rackHelp: >-
    קפלו לאחור את כל הקווים המקווקווים. הדביקו את החלק המפוספס בתוך הבסיס, כשקצהו צמוד לפינה
    האחורית. הרימו את השפה.
  rackGlue: להדביק בתוך הבסיס
  rackCrease: סמנו את הקפלים
  rackRoll: גלגלו פנימה
  rackPress: הדקו היטב
  rackEnd: מבט מהצד
  stripHelp: גזרו את הרצועות. הדביקו כל לשונית מתחת לתחילת הרצועה הבאה.
  boardHelp: >-
    גזרו כל חלק עם הלשוניות שלו. הדביקו כל לשונית מתחת לדף שכתוב עליה; לדף {last} אין לשונית.
    מקפלים בקווים המקווקווים.
  boardTab: 'דף {sheet}: להדביק מתחת לדף {under}'
  boardSheets: דפים
  boxHelp: >-
    הדפיסו על קרטון דק. גזרו מסביב ולאורך שני החריצים, וקפלו לאחור את הקווים המקווקווים. הדביקו את
    לשונית 1 בתוך הצד שממול. בתחתית קפלו את שתי הלשוניות הקטנות, אחר כך את 2, והדביקו מעליה את
    האחרונה. החריצים נועלים את המכסה.
  boxTab: להדביק {tab}
  boxSlits: גזרו חריץ בכל קצה
  boxSide: הדביקו את הצד
  boxBottom: הדביקו את התחתית
  boxLid: סגרו את המכסה
  boxPlayers: שחקנים
  boxYears: שנים
  boxCards:
    one: קלף
    two: קלפים
    other: קלפים
  boxCount:
    one: קלף אחד
    two: שני קלפים
    other: '{count} קלפים'
  kitCards:
    one: קלף אחד בגודל {size}
    two: שני קלפים בגודל {size}
    other: '{count} קלפים בגודל {size}'
  inSuits:
    one: '{cards}, מסדרה אחת'
    two: '{cards}, משתי סדרות'
    other: '{cards}, מתוך {count} סדרות'
  kitTiles:
    one: אריח אחד בגודל {size}
    two: שני אריחים בגודל {size}
    other: '{count} אריחים בגודל {size}'
  tilesWith: '{tiles}, ובהם {mix}'
  eachLetter: '{count} מכל אות'
  eachNumber: '{count} מכל מספר'
  blanks:
    one: אריח ריק
    two: שני אריחים ריקים
    other: '{count} אריחים ריקים'
  and: '{first} וגם {second}'
  kitGates:
    one: גדר לכל אחד, עבור {players}
    two: שתי גדרות לכל אחד, עבור {players}
    other: '{count} גדרות לכל אחד, עבור {players}'
  kitPad: דף ניקוד עבור {players}, למשך {rounds}
  kitSlips: פתקי ניקוד עבור {players}, למשך {rounds}
  kitChart: טבלה עבור {players}, עם {rounds}
  kitSurvey: טבלת ספירה
  forPlayers:
    one: שחקן אחד
    two: שני שחקנים
    other: '{count} שחקנים'
  forRounds:
    one: סיבוב אחד
    two: שני סיבובים
    other: '{count} סיבובים'
  forCategories:
    one: קטגוריה אחת
    two: שתי קטגוריות
    other: '{count} קטגוריות'
  kitBox: קופסה לקלפים
  kitRacks:
    one: מעמד אחד עבור {tiles}
    two: שני מעמדים עבור {tiles}
    other: '{count} מעמדים עבור {tiles}'
  forTiles:
    one: אריח אחד
    two: שני אריחים
    other: '{count} אריחים'
  kitStrips:
    one: רצועת אותיות אחת
    two: שתי רצועות אותיות
    other: '{count} רצועות אותיות'
  kitNumberStrips:
    one: רצועת מספרים אחת
    two: שתי רצועות מספרים
    other: '{count} רצועות מספרים'
  kitBoard: לוח של {columns} × {rows} משבצות
  kitMats:
    one: לוח איות אחד, עם אריחים
    two: שני לוחות איות, עם אריחים
    other: '{count} לוחות איות, עם אריחים'
  howToPlay: איך משחקים
  answerKey: פתרון
  spellHelp: >-
    אמרו את המילה לאט, וגעו במשבצת לכל צליל או אות. הניחו את האריחים על המשבצות לפי הסדר, וקראו את
    המילה.
  bingoBoard: לוח {board}
  bingoBoardHelp: כסו כל מה שמקריאים. שורה, טור או אלכסון מלאים הם בינגו!
  bingoFree: חופשי
  bingoCaller: 'בינגו: למי שמקריא'
  bingoHelp: >-
    תנו לכל ילד לוח ודיסקיות. בחרו משחק, והקריאו את הרשימה שלו לפי הסדר. הראשון שמכסה שורה, טור או
    אלכסון מנצח. למשחק של מזל בלבד, שלפו את כרטיסי ההקראה.
  bingoFair: >-
    אין שני לוחות זהים, והמילים מחולקות ביניהם שווה בשווה. בכל משחק מנצח לוח אחד בלבד, בהקראה
    האחרונה, ואף לוח לא מנצח שוב עד שכולם ניצחו.
  bingoGame: משחק {game}
  bingoWinner: 'ניצחון: {board}. בהקראה {call}.'
  pairsHelp: >-
    הניחו את הקלפים הפוכים. כל אחד בתורו הופך שניים. אם הם מתאימים, לוקחים אותם ומשחקים שוב. מי
    שאסף הכי הרבה זוגות מנצח.
  pairsThreePartHelp: >-
    סדרו את הכרטיסים השלמים ואמרו את שמם. הניחו כל תמונה ליד הכרטיס שלה, ואת המילה מתחתיה. בהמשך,
    התאימו קודם תמונות ומילים, ובדקו בעזרת הכרטיסים השלמים.
  dominoesHelp: >-
    חלקו את האבנים והניחו אחת. כל אחד בתורו מוסיף אבן באחד הקצוות, כך שהחצאים הנוגעים מתאימים. מי
    שלא יכול, מדלג. מי שמסיים ראשון מנצח. האבן האחרונה סוגרת את המעגל.
  dominoesKey: כל אבן מתחברת לבאה אחריה, והאחרונה לראשונה.
  loopHelp: >-
    חלקו את כל הכרטיסים; ילד יכול לקבל כמה. מי שקיבל את כרטיס ההתחלה שואל את השאלה שבו. מי שהתשובה
    אצלו מקריא אותה, ושואל את השאלה שלו. המשחק נגמר כשחוזרים לכרטיס ההתחלה.
  loopKey: 'מכרטיס ההתחלה: מה יש בכל כרטיס, ומה הוא שואל.'
  loopHave: יש לי
  loopWho: למי יש…?
  loopStart: התחלה
  diceHelp: >-
    הטילו קובייה ואמרו מה יצא. חברו עם זה משפט, או הציגו את זה. עם כמה קוביות, ספרו סיפור שכולן
    מופיעות בו.
  diceFolding: >-
    הדפיסו על בריסטול. גזרו מסביב, וקפלו לאחור את הקווים המקווקווים. הדביקו את הלשוניות מבפנים,
    וסגרו בסוף את הקצה שאין לו לשוניות.
  kitBingo:
    one: לוח בינגו אחד
    two: שני לוחות בינגו
    other: '{count} לוחות בינגו'
  kitPairs:
    one: קלף התאמה אחד
    two: שני קלפי התאמה
    other: '{count} קלפי התאמה'
  kitDominoes:
    one: אבן דומינו אחת
    two: שתי אבני דומינו
    other: '{count} אבני דומינו'
  kitLoop:
    one: כרטיס שרשרת אחד
    two: שני כרטיסי שרשרת
    other: '{count} כרטיסי שרשרת'
  kitDice:
    one: קובייה אחת
    two: שתי קוביות
    other: '{count} קוביות'
  testLongEdge: הדפיסו על נייר {paper} בגודל מלא (100%), משני הצדדים, בהיפוך על הצד הארוך.
  testShortEdge: הדפיסו על נייר {paper} בגודל מלא (100%), משני הצדדים, בהיפוך על הצד הקצר.
  testSize: גודל
  testSizeHelp: אורך הסרגלים {across} מ״מ וגם {down} מ״מ. אם אצלכם הוא שונה, בטלו את ההתאמה לעמוד.
  testMargin: שוליים
  testMarginHelp: >-
    בכל קצה, מצאו את המספר הקטן ביותר שיש לו פס. עבור 13 למעלה או למטה, ועבור 4 בצדדים, הקלידו
    {flag}
  testBacks: הצד האחורי
  testBacksHelp: >-
    הפכו את הדף והחזיקו אותו מול האור. הקווים המצטלבים נראים דרך הסולמות, ומהם יודעים אילו שני
    מספרים להקליד, למשל {flag}
  testAcross: 'המספר הראשון: לרוחב'
  testDown: 'המספר השני: לגובה'
  testScalesHelp: >-
    הביטו בצד הזה מול האור. בכל סולם מצאו את הסימן שעליו נופל הקו, ועקבו אחריו עד המספר שלו.
  testShift: עבור {across} לרוחב ועבור {down} לגובה, הקלידו {flag}. המרחק בין הסימנים {step}.
  testShifted: 'הצד הזה כבר מוזז בשיעור {shift}: הוסיפו לכך את שני המספרים.'

# The built-in decks' own text. Each `from` is word for word as its template has it.
decks:
  kidscrabble:
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: letters that follow each other in the alphabet. It teaches the
        alphabet, counting and taking turns.
      to: >-
        משחק תשבץ ראשון, עבור 2 עד 4 שחקנים בגיל 3 עד 5 ומישהו גדול יותר שעוזר. במקום מילים מניחים
        רצפים: אותיות שבאות זו אחר זו באלפבית. המשחק מלמד את האותיות, לספור ולחכות לתור.
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: numbers that follow each other in order. It teaches the order of
        numbers, counting and taking turns.
      to: >-
        משחק תשבץ ראשון, עבור 2 עד 4 שחקנים בגיל 3 עד 5 ומישהו גדול יותר שעוזר. במקום מילים מניחים
        רצפים: מספרים שבאים זה אחר זה. המשחק מלמד את סדר המספרים, לספור ולחכות לתור.
    - from: In the kit
      to: מה בערכה
    - from: Only the tiles are needed, and a flat surface.
      to: צריך רק את האריחים ומשטח ישר.
    - from: A strip helps the youngest to find runs.
      to: הרצועה עוזרת לקטנים למצוא רצפים.
    - from: How to play
      to: איך משחקים
    - from: >-
        Mix the tiles face down to make the pool. Everyone takes {holds}, sorts them, and says
        their longest run aloud: “I have 3 in a row.”
      to: >-
        מערבבים את האריחים כשפניהם למטה, וזו הקופה. כל אחד לוקח {holds}, מסדר אותם ואומר בקול מה
        הרצף הארוך ביותר שלו: "יש לי 3 ברצף".
    - from: This hand has 3 in a row.
      to: כאן יש 3 ברצף.
    - from: Whoever has the longest run starts, by laying it from left to right.
      to: בעל הרצף הארוך ביותר מתחיל, ומניח אותו משמאל לימין.
    - from: Whoever has the longest run starts, by laying it from right to left.
      to: בעל הרצף הארוך ביותר מתחיל, ומניח אותו מימין לשמאל.
    - from: >-
        On a marked board every tile goes on a square that matches it, so lay the run in any row
        that has it.
      to: בלוח מסומן כל אריח מונח על משבצת שמתאימה לו, ולכן הניחו את הרצף בשורה כלשהי שבה הוא מופיע.
    - from: >-
        Take turns clockwise. Lay tiles rightwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        משחקים בכיוון השעון. הניחו אריחים ימינה או למטה כדי לחצות רצף, או האריכו רצף בקצה אחד או
        בשניהם. גם אריחים שנוגעים זה בזה חייבים ליצור רצף.
    - from: >-
        Take turns clockwise. Lay tiles leftwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        משחקים בכיוון השעון. הניחו אריחים שמאלה או למטה כדי לחצות רצף, או האריכו רצף בקצה אחד או
        בשניהם. גם אריחים שנוגעים זה בזה חייבים ליצור רצף.
    - from: >-
        Can't play? Start a new island, apart from the other tiles, with your longest run. Even
        one tile will do. (This is our own house rule.)
      to: >-
        אין לכם מהלך? התחילו אי חדש, בנפרד משאר האריחים, ברצף הארוך ביותר שלכם. מספיק אריח אחד.
        (זה כלל משלנו.)
    - from: After your turn, take tiles from the pool until you have {holds} again.
      to: אחרי התור, קחו אריחים מהקופה עד שיהיו לכם שוב {holds}.
    - from: When the pool is empty, everyone has one last turn.
      to: כשהקופה מתרוקנת, לכל אחד יש עוד תור אחרון.
    - from: Three moves
      to: שלושה מהלכים
    - from: A run of four is on the table. The new tiles have a thick border.
      to: על השולחן מונח רצף של ארבעה אריחים. לאריחים החדשים יש מסגרת עבה.
    - from: 'Cross a run: 3 points.'
      to: 'חוצים רצף: 3 נקודות.'
    - from: 'Add to both ends: 3 points.'
      to: 'מאריכים בשני הקצוות: 3 נקודות.'
    - from: 'Step down a row, making a run downwards too: 3 points.'
      to: 'יורדים שורה, ויוצרים גם רצף למטה: 3 נקודות.'
    - from: Scoring, if you like
      to: ניקוד, אם רוצים
    - from: >-
        Score a point for each tile that you lay, the first run too, and draw one line for each
        point. The most gates wins, and loose pickets break a tie. Nobody should have to count
        past ten.
      to: >-
        כל אריח שמניחים שווה נקודה, גם ברצף הראשון. לכל נקודה מציירים קו אחד. מי שיש לו הכי הרבה
        גדרות מנצח, ובתיקו מכריעים המקלות הבודדים. אף אחד לא אמור לספור מעבר לעשר.
    - from: Four upright pickets and a line across them make a gate.
      to: ארבעה מקלות עומדים וקו שחוצה אותם הם גדר.
    - from: Variations
      to: גרסאות
    - from: Everyone agrees on these before the game.
      to: מסכימים עליהן יחד לפני המשחק.
    - from: Hold one tile fewer, for a longer game.
      to: החזיקו אריח אחד פחות, למשחק ארוך יותר.
    - from: Allow runs that go leftwards and upwards as well.
      to: הרשו גם רצפים שמאלה ולמעלה.
    - from: Allow runs that go rightwards and upwards as well.
      to: הרשו גם רצפים ימינה ולמעלה.
    - from: A marked board doesn't suit these.
      to: לוח מסומן לא מתאים להם.
    - from: >-
        Score every tile of every run that you make. The three moves then score 4, 7 and 5. A game
        can pass 100 points, so write the scores as numbers.
      to: >-
        ספרו כל אריח בכל רצף שנוצר. שלושת המהלכים שווים אז 4, 7 וגם 5. משחק יכול לעבור 100 נקודות,
        ולכן כתבו את הניקוד במספרים.
    - from: House rules
      to: כללי הבית
    - from: Like the islands, these are our own choices, where the published rules say nothing.
      to: כמו האיים, אלה החלטות שלנו, במקום שבו הכללים שפורסמו אינם אומרים דבר.
    - from: If players tie for the longest run at the start, the youngest of them goes first.
      to: אם בהתחלה יש תיקו על הרצף הארוך ביותר, הצעיר מביניהם מתחיל.
    - from: A run has no gaps, and doesn't wrap round from the last letter to the first.
      to: ברצף אין רווחים, והוא לא ממשיך מהאות האחרונה אל הראשונה.
    - from: A run has no gaps, and doesn't wrap round from the last number to the first.
      to: ברצף אין רווחים, והוא לא ממשיך מהמספר האחרון אל הראשון.
    - from: >-
        The mix of tiles and the number of gates are ours too. Fewer tiles make a shorter game.
        With another set, allow a gate for every eight tiles, rounded up.
      to: >-
        גם הרכב האריחים ומספר הגדרות הם שלנו. עם פחות אריחים המשחק קצר יותר. בערכה אחרת, חשבו גדר
        אחת לכל שמונה אריחים, ועגלו כלפי מעלה.
    - from: The board is also our own.
      to: גם הלוח הוא שלנו.
    - from: Making the game
      to: הכנת המשחק
    - from: >-
        Print at 100% (actual size), and check the ruler. Use thin card for the tiles, or glue the
        sheet to a cereal box, so that nothing shows through.
      to: >-
        הדפיסו בגודל מלא (100%) ובדקו את הסרגל. לאריחים השתמשו בקרטון דק, או הדביקו את הדף על קופסת
        דגנים, כדי ששום דבר לא ייראה מאחור.
    - from: >-
        Cut the tiles apart, and keep any left over as spares. Other square letter tiles will do
        too, such as those of Scrabble or Bananagrams.
      to: >-
        גזרו את האריחים, ושמרו את העודפים למקרה הצורך. מתאימים גם אריחי אותיות מרובעים אחרים, כמו
        אלה של Scrabble או Bananagrams.
    - from: Cut the tiles apart, and keep any left over as spares.
      to: גזרו את האריחים, ושמרו את העודפים למקרה הצורך.
    - from: For the rest, cut on solid lines, fold on dashed lines and glue the hatched parts.
      to: בשאר החלקים גזרו בקווים הרציפים, קפלו במקווקווים והדביקו את החלקים המפוספסים.
    - from: About this game
      to: על המשחק
    - from: >-
        Kidscrabble is by Peyton Reese (peytonreese.weebly.com/games.html), whom you can support
        by buying the author's books. This is an unofficial edition, made with letterdeck, with
        its own artwork and wording.
      to: >-
        המשחק Kidscrabble הוא מאת Peyton Reese, באתר peytonreese.weebly.com/games.html, ואפשר
        לתמוך בקניית הספרים. זו מהדורה לא רשמית, שנוצרה בעזרת letterdeck, עם איורים וניסוח משלה.
        היא תורגמה בידי מודל שפה, ולא נבדקה בידי דובר ילידי.
  tally:
    - from: Scores
      to: ניקוד
    - from: Notes
      to: הערות
    - from: Points
      to: נקודות
    - from: Total
      to: סך הכול
  five-dice:
    - from: Five dice
      to: חמש קוביות
    - from: Upper half
      to: החלק העליון
    - from: Add up the dice that show that number
      to: חברו את הקוביות שמראות את המספר
    - from: Ones
      to: אחת
    - from: Twos
      to: שתיים
    - from: Threes
      to: שלוש
    - from: Fours
      to: ארבע
    - from: Fives
      to: חמש
    - from: Sixes
      to: שש
    - from: Upper total
      to: סכום עליון
    - from: Bonus
      to: בונוס
    - from: 35 for a total of 63 or more
      to: 35 על סכום של 63 ומעלה
    - from: Lower half
      to: החלק התחתון
    - from: Dice that don't match score 0
      to: אם אין צירוף מתאים רושמים 0
    - from: Three alike
      to: שלוש זהות
    - from: Add up all five dice
      to: סכום כל חמש הקוביות
    - from: Four alike
      to: ארבע זהות
    - from: Full house
      to: פול האוס
    - from: 25 for three alike and a pair
      to: 25 על שלוש זהות וזוג
    - from: Short run
      to: רצף קצר
    - from: 30 for four in a row
      to: 30 על ארבע ברצף
    - from: Long run
      to: רצף ארוך
    - from: 40 for five in a row
      to: 40 על חמש ברצף
    - from: Five alike
      to: חמש זהות
    - from: 50 points
      to: 50 נקודות
    - from: Chance
      to: צ׳אנס
    - from: Add up any five dice
      to: סכום חמש קוביות כלשהן
    - from: Extra five alike
      to: חמש זהות נוספות
    - from: 100 for each after the first
      to: 100 לכל פעם אחרי הראשונה
    - from: Lower total
      to: סכום תחתון
    - from: Game total
      to: סך הכול במשחק
    - from: Both totals and the bonus
      to: שני הסכומים והבונוס
  word-scores:
    - from: Word scores
      to: ניקוד מילים
    - from: Word
      to: מילה
    - from: Points
      to: נקודות
    - from: Total
      to: סך הכול
    - from: Tiles left
      to: אריחים שנותרו
    - from: Final score
      to: ניקוד סופי
  star-chart:
    - from: Star chart
      to: טבלת כוכבים
    - from: Monday
      to: יום שני
    - from: Tuesday
      to: יום שלישי
    - from: Wednesday
      to: יום רביעי
    - from: Thursday
      to: יום חמישי
    - from: Friday
      to: יום שישי
    - from: Stars
      to: כוכבים
