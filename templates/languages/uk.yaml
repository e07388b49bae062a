# Ukrainian. This file is model-translated, and no native speaker has checked it.

# The fixed words on the sheets. A word in braces is filled in, and {count} picks the plural form.
words:
  cards: картки
  tiles: фішки
  scores: рахунок
  rules: правила
  box: коробка
  racks: підставки
  strip: абетка
  board: ігрове поле
  spell: килимки
  bingo: бінго
  pairs: пари
  dominoes: доміно
  loop: ланцюжок
  dice: кубики
  calibrate: перевірка принтера
  untitled: Літери
  millimetres: '{length} мм'
  paper: Папір {paper}
  sheetOf: '{piece}, аркуш {sheet} із {sheets}'
  inSet: '{sheet}, набір {set}'
  actualSize: 'Масштаб друку: 100%.'
  eachRuler: Кожна лінійка — {length}.
  ruler: 'Масштаб друку 100%: лінійка — {length}.'
  rulerShort: 'Масштаб 100%: {length}'
  cut: різати
  fold: згинати
  glue: клеїти
  foldHelp: Складіть по пунктиру друком назовні, склейте половини, а тоді виріжте.
  name: Ім’я
  player: Гравець
  date: Дата
  round: Раунд
  word: Слово
  points: Бали
  gameTotal: Разом за гру
  total: Разом
  tally: Риски
  blank: пуста
  gates: Паркани
  pickets: Палички
  gatesHelp: Наведи одну риску за кожен бал. П’ять рисок — це паркан.
  surveyHelp: Наведи одну риску за кожен полічений предмет. П’ять рисок — це паркан.
  rackHelp: >-
    Зігніть усі пунктирні лінії від себе. Приклейте заштриховану частину зсередини до дна, краєм у
    задній кут. Підніміть бортик.
  rackGlue: приклеїти зсередини до дна
  rackCrease: Зробіть усі згини
  rackRoll: Загорніть усередину
  rackPress: Притисніть
  rackEnd: Вигляд збоку
  stripHelp: Виріжте смужки. Приклейте кожен клапан під початок наступної смужки.
  boardHelp: >-
    Виріжте частини з клапанами. Клейте кожен під указаний аркуш; аркуш {last} їх не має. Пунктир
    — це згини.
  boardTab: 'аркуш {sheet}: приклеїти під аркуш {under}'
  boardSheets: Аркуші
  boxHelp: >-
    Друкуйте на тонкому картоні. Виріжте контур і два прорізи, зігніть пунктирні лінії від себе.
    Клапан 1 приклейте зсередини до іншого боку. На дні загніть два малі клапани, тоді 2, і
    наклейте зверху останній. Прорізи тримають кришку.
  boxTab: клеїти {tab}
  boxSlits: надріжте з обох кінців
  boxSide: Склейте бік
  boxBottom: Склейте дно
  boxLid: Вставте кришку
  boxPlayers: гравців
  boxYears: років
  boxCards:
    one: картка
    few: картки
    many: карток
    other: картки
  boxCount:
    one: '{count} картка'
    few: '{count} картки'
    many: '{count} карток'
    other: '{count} картки'
  kitCards:
    one: '{count} картка {size}'
    few: '{count} картки {size}'
    many: '{count} карток {size}'
    other: '{count} картки {size}'
  inSuits:
    one: '{cards}, {count} масть'
    few: '{cards}, {count} масті'
    many: '{cards}, {count} мастей'
    other: '{cards}, {count} масті'
  kitTiles:
    one: '{count} фішка {size}'
    few: '{count} фішки {size}'
    many: '{count} фішок {size}'
    other: '{count} фішки {size}'
  tilesWith: '{tiles}, {mix}'
  eachLetter: по {count} на літеру
  eachNumber: по {count} на число
  blanks:
    one: '{count} пуста'
    few: '{count} пусті'
    many: '{count} пустих'
    other: '{count} пустої'
  and: '{first} та {second}'
  kitGates:
    one: По {count} паркану для {players}
    few: По {count} паркани для {players}
    many: По {count} парканів для {players}
    other: По {count} паркана для {players}
  kitPad: Таблиця балів для {players} на {rounds}
  kitSlips: Бланки балів для {players} на {rounds}
  kitChart: Таблиця для {players} на {rounds}
  kitSurvey: Таблиця для підрахунку
  forPlayers:
    one: '{count} гравця'
    few: '{count} гравців'
    many: '{count} гравців'
    other: '{count} гравця'
  forRounds:
    one: '{count} раунд'
    few: '{count} раунди'
    many: '{count} раундів'
    other: '{count} раунду'
  forCategories:
    one: '{count} категорію'
    few: '{count} категорії'
    many: '{count} категорій'
    other: '{count} категорії'
  kitBox: Коробка для карток
  kitRacks:
    one: '{count} підставка на {tiles}'
    few: '{count} підставки на {tiles}'
    many: '{count} підставок на {tiles}'
    other: '{count} підставки на {tiles}'
  forTiles:
    one: '{count} фішку'
    few: '{count} фішки'
    many: '{count} фішок'
    other: '{count} фішки'
  kitStrips:
    one: '{count} смужка з абеткою'
    few: '{count} смужки з абеткою'
    many: '{count} смужок з абеткою'
    other: '{count} смужки з абеткою'
  kitNumberStrips:
    one: '{count} смужка з числами'
    few: '{count} смужки з числами'
    many: '{count} смужок з числами'
    other: '{count} смужки з числами'
  kitBoard: Ігрове поле {columns} × {rows} клітинок
  kitMats:
    one: '{count} килимок із фішками'
    few: '{count} килимки з фішками'
    many: '{count} килимків із фішками'
    other: '{count} килимка з фішками'
  howToPlay: Як грати
  answerKey: Відповіді
  spellHelp: >-
    Повільно вимов слово й торкнися клітинки на кожен звук або літеру. Розклади фішки по порядку
    на клітинки та прочитай слово.
  bingoBoard: Поле {board}
  bingoBoardHelp: Закривай те, що назвали. Повний рядок, стовпчик або діагональ — це бінго!
  bingoFree: Вільно
  bingoCaller: 'Бінго: для ведучого'
  bingoHelp: >-
    Дайте кожній дитині поле й фішки. Оберіть гру та читайте її список по порядку. Перемагає той,
    хто першим закриє рядок, стовпчик або діагональ. Щоб усе вирішував випадок, витягайте картки.
  bingoFair: >-
    Усі поля різні, а слова розподілено порівну. У кожній грі перемагає лише одне поле, на
    останньому ході, і жодне не перемагає вдруге, доки не переможуть усі.
  bingoGame: Гра {game}
  bingoWinner: 'Перемагає: {board}. На ході {call}.'
  pairsHelp: >-
    Розкладіть картки лицем донизу. По черзі перевертайте дві. Якщо вони підходять, забирай їх і
    ходи ще. Перемагає той, у кого найбільше пар.
  pairsThreePartHelp: >-
    Розкладіть цілі картки й назвіть їх. Покладіть кожен малюнок біля його картки, а під ним
    підпис. Згодом спершу поєднуйте малюнки з підписами, а тоді перевіряйте за цілими картками.
  dominoesHelp: >-
    Роздайте доміно й покладіть одне. По черзі додавайте з будь-якого кінця так, щоб сусідні
    половинки підходили. Хто не може, пропускає хід. Перемагає той, хто першим викладе всі.
    Останнє доміно замикає коло.
  dominoesKey: Кожне доміно підходить до наступного, а останнє — до першого.
  loopHelp: >-
    Роздайте всі картки; дитина може мати кілька. Хто має картку «Старт», ставить її запитання.
    Хто має відповідь, читає її та ставить своє. Гра закінчується, коли черга повертається до
    картки «Старт».
  loopKey: 'Від картки «Старт»: що має кожна картка і про що питає.'
  loopHave: У мене
  loopWho: У кого…?
  loopStart: Старт
  diceHelp: >-
    Кинь кубик і назви те, що випало. Склади з цим речення або покажи це. З кількома кубиками
    розкажи історію, у якій є все.
  diceFolding: >-
    Друкуйте на тонкому картоні. Виріжте по контуру й зігніть пунктирні лінії від себе. Приклейте
    клапани зсередини, а кінець без клапанів закрийте останнім.
  kitBingo:
    one: '{count} поле для бінго'
    few: '{count} поля для бінго'
    many: '{count} полів для бінго'
    other: '{count} поля для бінго'
  kitPairs:
    one: '{count} картка для пар'
    few: '{count} картки для пар'
    many: '{count} карток для пар'
    other: '{count} картки для пар'
  kitDominoes: '{count} доміно'
  kitLoop:
    one: '{count} картка ланцюжка'
    few: '{count} картки ланцюжка'
    many: '{count} карток ланцюжка'
    other: '{count} картки ланцюжка'
  kitDice:
    one: '{count} кубик'
    few: '{count} кубики'
    many: '{count} кубиків'
    other: '{count} кубика'
  testLongEdge: >-
    Друкуйте на папері {paper} в масштабі 100%, з двох боків, з перегортанням по довгому краю.
  testShortEdge: >-
    Друкуйте на папері {paper} в масштабі 100%, з двох боків, з перегортанням по короткому краю.
  testSize: Розмір
  testSizeHelp: >-
    Довжина лінійок — {across} і {down} мм. Якщо у вас інша, вимкніть «за розміром сторінки».
  testMargin: Поля
  testMarginHelp: >-
    На кожному краї знайдіть найменше число зі смужкою. Для 13 вгорі чи внизу та 4 з боків введіть
    {flag}
  testBacks: Зворот
  testBacksHelp: >-
    Переверніть аркуш і подивіться проти світла. Хрест видно крізь шкали, які дають два числа для
    введення, наприклад {flag}
  testAcross: 'Перше число: упоперек'
  testDown: 'Друге число: згори вниз'
  testScalesHelp: >-
    Подивіться на цей бік проти світла. На кожній шкалі знайдіть риску, на якій лежить хрест, і
    дійдіть по ній до числа.
  testShift: Для {across} упоперек і {down} вниз введіть {flag}. Між рисками — {step}.
  testShifted: 'Цей бік уже зсунуто на {shift}: додайте до цього обидва числа.'

# The built-in decks' own text. Each `from` is word for word as its template has it.
decks:
  kidscrabble:
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: letters that follow each other in the alphabet. It teaches the
        alphabet, counting and taking turns.
      to: >-
        Перша гра-кросворд для 2–4 гравців віком від 3 до 5 років і старшого помічника. Замість
        слів тут викладають ланцюжки: літери, що йдуть в абетці одна за одною. Гра вчить абетки,
        лічби та вміння чекати своєї черги.
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: numbers that follow each other in order. It teaches the order of
        numbers, counting and taking turns.
      to: >-
        Перша гра-кросворд для 2–4 гравців віком від 3 до 5 років і старшого помічника. Замість
        слів тут викладають ланцюжки: числа, що йдуть одне за одним. Гра вчить порядку чисел, лічби
        та вміння чекати своєї черги.
    - from: In the kit
      to: У наборі
    - from: Only the tiles are needed, and a flat surface.
      to: Потрібні лише фішки й рівна поверхня.
    - from: A strip helps the youngest to find runs.
      to: Смужка допомагає найменшим знаходити ланцюжки.
    - from: How to play
      to: Як грати
    - from: >-
        Mix the tiles face down to make the pool. Everyone takes {holds}, sorts them, and says
        their longest run aloud: “I have 3 in a row.”
      to: >-
        Перемішайте фішки лицем донизу: це запас. Кожен бере {holds}, розкладає їх за порядком й
        уголос називає свій найдовший ланцюжок: «У мене 3 поспіль».
    - from: This hand has 3 in a row.
      to: Тут 3 фішки поспіль.
    - from: Whoever has the longest run starts, by laying it from left to right.
      to: Починає той, у кого найдовший ланцюжок, і викладає його зліва направо.
    - from: Whoever has the longest run starts, by laying it from right to left.
      to: Починає той, у кого найдовший ланцюжок, і викладає його справа наліво.
    - from: >-
        On a marked board every tile goes on a square that matches it, so lay the run in any row
        that has it.
      to: >-
        На полі з позначками кожна фішка лягає на відповідну клітинку, тож викладіть ланцюжок у
        будь-якому рядку, де він є.
    - from: >-
        Take turns clockwise. Lay tiles rightwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        Ходіть за годинниковою стрілкою. Кладіть фішки праворуч або вниз, щоб перетнути ланцюжок,
        або подовжте ланцюжок з одного кінця чи з обох. Фішки, що торкаються, теж мають утворювати
        ланцюжок.
    - from: >-
        Take turns clockwise. Lay tiles leftwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        Ходіть за годинниковою стрілкою. Кладіть фішки ліворуч або вниз, щоб перетнути ланцюжок,
        або подовжте ланцюжок з одного кінця чи з обох. Фішки, що торкаються, теж мають утворювати
        ланцюжок.
    - from: >-
        Can't play? Start a new island, apart from the other tiles, with your longest run. Even
        one tile will do. (This is our own house rule.)
      to: >-
        Немає ходу? Почніть новий острів, окремо від інших фішок, зі свого найдовшого ланцюжка.
        Досить і однієї фішки. (Це наше власне правило.)
    - from: After your turn, take tiles from the pool until you have {holds} again.
      to: Після ходу доберіть фішки із запасу, щоб їх знову було {holds}.
    - from: When the pool is empty, everyone has one last turn.
      to: Коли запас скінчиться, кожен робить ще один, останній хід.
    - from: Three moves
      to: Три ходи
    - from: A run of four is on the table. The new tiles have a thick border.
      to: На столі лежить ланцюжок із чотирьох фішок. Нові фішки мають товсту рамку.
    - from: 'Cross a run: 3 points.'
      to: 'Перетнути ланцюжок: 3 бали.'
    - from: 'Add to both ends: 3 points.'
      to: 'Подовжити з обох кінців: 3 бали.'
    - from: 'Step down a row, making a run downwards too: 3 points.'
      to: 'Зійти на рядок нижче, з ланцюжком униз: 3 бали.'
    - from: Scoring, if you like
      to: Підрахунок балів, за бажанням
    - from: >-
        Score a point for each tile that you lay, the first run too, and draw one line for each
        point. The most gates wins, and loose pickets break a tie. Nobody should have to count
        past ten.
      to: >-
        Кожна викладена фішка дає бал, і в першому ланцюжку теж. За кожен бал малюйте одну риску.
        Перемагає той, у кого найбільше парканів, а за нічиєї вирішують окремі палички. Нікому не
        має бути потрібно лічити далі десяти.
    - from: Four upright pickets and a line across them make a gate.
      to: Чотири вертикальні палички й риска впоперек утворюють паркан.
    - from: Variations
      to: Варіанти
    - from: Everyone agrees on these before the game.
      to: Про них усі домовляються перед грою.
    - from: Hold one tile fewer, for a longer game.
      to: Тримайте на одну фішку менше, і гра триватиме довше.
    - from: Allow runs that go leftwards and upwards as well.
      to: Дозвольте також ланцюжки ліворуч і вгору.
    - from: Allow runs that go rightwards and upwards as well.
      to: Дозвольте також ланцюжки праворуч і вгору.
    - from: A marked board doesn't suit these.
      to: Поле з позначками для них не підходить.
    - from: >-
        Score every tile of every run that you make. The three moves then score 4, 7 and 5. A game
        can pass 100 points, so write the scores as numbers.
      to: >-
        Рахуйте кожну фішку кожного утвореного ланцюжка. Тоді три ходи дають 4, 7 і 5 балів. За гру
        можна набрати понад 100, тож записуйте бали числами.
    - from: House rules
      to: Домашні правила
    - from: Like the islands, these are our own choices, where the published rules say nothing.
      to: Як і острови, це наші власні рішення там, де опубліковані правила мовчать.
    - from: If players tie for the longest run at the start, the youngest of them goes first.
      to: >-
        Якщо на початку найдовший ланцюжок мають кілька гравців, першим ходить наймолодший із них.
    - from: A run has no gaps, and doesn't wrap round from the last letter to the first.
      to: У ланцюжку немає пропусків, і він не переходить з останньої літери на першу.
    - from: A run has no gaps, and doesn't wrap round from the last number to the first.
      to: У ланцюжку немає пропусків, і він не переходить з останнього числа на перше.
    - from: >-
        The mix of tiles and the number of gates are ours too. Fewer tiles make a shorter game.
        With another set, allow a gate for every eight tiles, rounded up.
      to: >-
        Склад фішок і кількість парканів теж наші. Що менше фішок, то коротша гра. Для іншого
        набору беріть один паркан на кожні вісім фішок, округлюючи вгору.
    - from: The board is also our own.
      to: Поле також наше.
    - from: Making the game
      to: Як зробити гру
    - from: >-
        Print at 100% (actual size), and check the ruler. Use thin card for the tiles, or glue the
        sheet to a cereal box, so that nothing shows through.
      to: >-
        Друкуйте в масштабі 100% (справжній розмір) і перевірте лінійку. Для фішок візьміть тонкий
        картон або наклейте аркуш на коробку з-під пластівців, щоб нічого не просвічувало.
    - from: >-
        Cut the tiles apart, and keep any left over as spares. Other square letter tiles will do
        too, such as those of Scrabble or Bananagrams.
      to: >-
        Виріжте фішки, а зайві залиште про запас. Підійдуть і інші квадратні фішки з літерами,
        наприклад з ігор Scrabble чи Bananagrams.
    - from: Cut the tiles apart, and keep any left over as spares.
      to: Виріжте фішки, а зайві залиште про запас.
    - from: For the rest, cut on solid lines, fold on dashed lines and glue the hatched parts.
      to: >-
        Решту ріжте по суцільних лініях, згинайте по пунктирних і клейте в заштрихованих місцях.
    - from: About this game
      to: Про цю гру
    - from: >-
        Kidscrabble is by Peyton Reese (peytonreese.weebly.com/games.html), whom you can support
        by buying the author's books. This is an unofficial edition, made with letterdeck, with
        its own artwork and wording.
      to: >-
        Kidscrabble — гра від Peyton Reese (peytonreese.weebly.com/games.html); підтримати можна,
        купивши книжки цього автора. Це неофіційне видання, створене в letterdeck, із власними
        малюнками й текстом. Його переклала мовна модель, і носії мови його не перевіряли.
  tally:
    - from: Scores
      to: Рахунок
    - from: Notes
      to: Нотатки
    - from: Points
      to: Бали
    - from: Total
      to: Разом
  five-dice:
    - from: Five dice
      to: П’ять кубиків
    - from: Upper half
      to: Верхня частина
    - from: Add up the dice that show that number
      to: Додайте кубики з цим числом
    - from: Ones
      to: Одиниці
    - from: Twos
      to: Двійки
    - from: Threes
      to: Трійки
    - from: Fours
      to: Четвірки
    - from: Fives
      to: П’ятірки
    - from: Sixes
      to: Шістки
    - from: Upper total
      to: Верхня сума
    - from: Bonus
      to: Бонус
    - from: 35 for a total of 63 or more
      to: 35 за суму 63 або більше
    - from: Lower half
      to: Нижня частина
    - from: Dice that don't match score 0
      to: Немає комбінації — 0
    - from: Three alike
      to: Три однакові
    - from: Add up all five dice
      to: Сума всіх п’яти кубиків
    - from: Four alike
      to: Каре
    - from: Full house
      to: Фул-хаус
    - from: 25 for three alike and a pair
      to: 25 за три однакові й пару
    - from: Short run
      to: Малий стрит
    - from: 30 for four in a row
      to: 30 за чотири поспіль
    - from: Long run
      to: Великий стрит
    - from: 40 for five in a row
      to: 40 за п’ять поспіль
    - from: Five alike
      to: П’ять однакових
    - from: 50 points
      to: 50 балів
    - from: Chance
      to: Шанс
    - from: Add up any five dice
      to: Сума будь-яких п’яти кубиків
    - from: Extra five alike
      to: Ще п’ять однакових
    - from: 100 for each after the first
      to: 100 за кожен раз після першого
    - from: Lower total
      to: Нижня сума
    - from: Game total
      to: Разом за гру
    - from: Both totals and the bonus
      to: Обидві суми й бонус
  word-scores:
    - from: Word scores
      to: Бали за слова
    - from: Word
      to: Слово
    - from: Points
      to: Бали
    - from: Total
      to: Разом
    - from: Tiles left
      to: Залишок фішок
    - from: Final score
      to: Підсумок
  star-chart:
    - from: Star chart
      to: Таблиця зірочок
    - from: Monday
      to: Понеділок
    - from: Tuesday
      to: Вівторок
    - from: Wednesday
      to: Середа
    - from: Thursday
      to: Четвер
    - from: Friday
      to: П’ятниця
    - from: Stars
      to: Зірочки
