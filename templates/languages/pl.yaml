# Polish. This file is model-translated, and no native speaker has checked it.

# The fixed words on the sheets. A word in braces is filled in, and {count} picks the plural form.
words:
  cards: karty
  tiles: płytki
  scores: punktacja
  rules: zasady
  box: pudełko
  racks: podstawki
  strip: alfabet
  board: plansza
  spell: układanki
  bingo: bingo
  pairs: pary
  dominoes: domino
  loop: łańcuszek
  dice: kostki
  calibrate: próba drukarki
  untitled: Litery
  millimetres: '{length} mm'
  paper: Papier {paper}
  sheetOf: '{piece}, arkusz {sheet} z {sheets}'
  inSet: '{sheet}, zestaw {set}'
  actualSize: Drukuj w skali 100%.
  eachRuler: Każda linijka ma {length}.
  ruler: 'Drukuj w skali 100%: linijka ma {length}.'
  rulerShort: 'Drukuj w skali 100%: {length}'
  cut: tnij
  fold: zegnij
  glue: przyklej
  foldHelp: >-
    Złóż wzdłuż przerywanej linii, nadrukiem na zewnątrz. Sklej obie połowy, a potem wytnij.
  name: Imię
  player: Gracz
  date: Data
  round: Runda
  word: Słowo
  points: Punkty
  gameTotal: Wynik gry
  total: Razem
  tally: Kreski
  blank: pusta
  gates: Płotki
  pickets: Kreski
  gatesHelp: Za każdy punkt narysuj jedną kreskę. Pięć kresek to płotek.
  surveyHelp: Za każdą policzoną rzecz narysuj jedną kreskę. Pięć kresek to płotek.
  rackHelp: >-
    Zegnij wszystkie przerywane linie do tyłu. Zakreskowane pole przyklej od środka do spodu,
    wsuwając jego brzeg w tylny róg. Postaw listewkę.
  rackGlue: przyklej od środka do spodu
  rackCrease: Zrób zagięcia
  rackRoll: Zawiń do środka
  rackPress: Dociśnij
  rackEnd: Widok z boku
  stripHelp: Wytnij paski. Każdą zakładkę przyklej pod początkiem następnego paska.
  boardHelp: >-
    Wytnij części razem z zakładkami. Każdą przyklej pod wskazanym arkuszem; arkusz {last} ich nie
    ma. Przerywane linie to zgięcia.
  boardTab: 'arkusz {sheet}: przyklej pod arkuszem {under}'
  boardSheets: Arkusze
  boxHelp: >-
    Drukuj na cienkim kartonie. Wytnij kontur, zrób dwa nacięcia i zegnij przerywane linie do
    tyłu. Zakładkę 1 przyklej od środka do drugiego boku. Na dnie zegnij dwie małe klapki, potem
    2, i przyklej na niej ostatnią. Nacięcia trzymają wieczko.
  boxTab: przyklej {tab}
  boxSlits: natnij na obu końcach
  boxSide: Sklej bok
  boxBottom: Sklej dno
  boxLid: Wsuń wieczko
  boxPlayers: graczy
  boxYears: lat
  boxCards:
    one: karta
    few: karty
    many: kart
    other: karty
  boxCount:
    one: '{count} karta'
    few: '{count} karty'
    many: '{count} kart'
    other: '{count} karty'
  kitCards:
    one: '{count} karta {size}'
    few: '{count} karty {size}'
    many: '{count} kart {size}'
    other: '{count} karty {size}'
  inSuits:
    one: '{cards}, w {count} kolorze'
    few: '{cards}, w {count} kolorach'
    many: '{cards}, w {count} kolorach'
    other: '{cards}, w {count} kolorach'
  kitTiles:
    one: '{count} płytka {size}'
    few: '{count} płytki {size}'
    many: '{count} płytek {size}'
    other: '{count} płytki {size}'
  tilesWith: '{tiles}, {mix}'
  eachLetter: po {count} z każdą literą
  eachNumber: po {count} z każdą liczbą
  blanks:
    one: '{count} pusta'
    few: '{count} puste'
    many: '{count} pustych'
    other: '{count} pustej'
  and: '{first} i {second}'
  kitGates:
    one: Po {count} płotku dla {players}
    few: Po {count} płotki dla {players}
    many: Po {count} płotków dla {players}
    other: Po {count} płotka dla {players}
  kitPad: Tabela wyników dla {players} na {rounds}
  kitSlips: Karty wyników dla {players} na {rounds}
  kitChart: Tablica dla {players} na {rounds}
  kitSurvey: Tabela do zliczania
  forPlayers:
    one: '{count} gracza'
    few: '{count} graczy'
    many: '{count} graczy'
    other: '{count} gracza'
  forRounds:
    one: '{count} rundę'
    few: '{count} rundy'
    many: '{count} rund'
    other: '{count} rundy'
  forCategories:
    one: '{count} kategorię'
    few: '{count} kategorie'
    many: '{count} kategorii'
    other: '{count} kategorii'
  kitBox: Pudełko na karty
  kitRacks:
    one: '{count} podstawka na {tiles}'
    few: '{count} podstawki na {tiles}'
    many: '{count} podstawek na {tiles}'
    other: '{count} podstawki na {tiles}'
  forTiles:
    one: '{count} płytkę'
    few: '{count} płytki'
    many: '{count} płytek'
    other: '{count} płytki'
  kitStrips:
    one: '{count} pasek z alfabetem'
    few: '{count} paski z alfabetem'
    many: '{count} pasków z alfabetem'
    other: '{count} paska z alfabetem'
  kitNumberStrips:
    one: '{count} pasek z liczbami'
    few: '{count} paski z liczbami'
    many: '{count} pasków z liczbami'
    other: '{count} paska z liczbami'
  kitBoard: Plansza o wymiarach {columns} × {rows} pól
  kitMats:
    one: '{count} układanka z płytkami'
    few: '{count} układanki z płytkami'
    many: '{count} układanek z płytkami'
    other: '{count} układanki z płytkami'
  howToPlay: Jak grać
  answerKey: Rozwiązanie
  spellHelp: >-
    Powiedz słowo powoli i dotknij jednego pola na każdą głoskę lub literę. Ułóż płytki po kolei
    na polach i przeczytaj słowo.
  bingoBoard: Plansza {board}
  bingoBoardHelp: Zakrywaj to, co usłyszysz. Pełny rząd, kolumna lub przekątna to bingo!
  bingoFree: Wolne
  bingoCaller: 'Bingo: dla prowadzącego'
  bingoHelp: >-
    Daj każdemu dziecku planszę i żetony. Wybierz grę i czytaj jej hasła po kolei. Wygrywa, kto
    pierwszy zakryje rząd, kolumnę lub przekątną. Jeśli ma decydować sam los, losuj karty z
    hasłami.
  bingoFair: >-
    Każda plansza jest inna, a hasła są rozłożone po równo. W każdej grze wygrywa tylko jedna
    plansza, przy ostatnim haśle, i żadna nie wygrywa ponownie, zanim nie wygrają wszystkie.
  bingoGame: Gra {game}
  bingoWinner: 'Wygrywa: {board}. Przy haśle {call}.'
  pairsHelp: >-
    Rozłóżcie zakryte karty. Po kolei odkrywajcie po dwie. Jeśli do siebie pasują, weź je i graj
    dalej. Wygrywa, kto zbierze najwięcej par.
  pairsThreePartHelp: >-
    Rozłóż całe karty i nazwij je. Połóż każdy obrazek obok jego karty, a pod nim podpis. Później
    najpierw łącz obrazki z podpisami, a potem sprawdzaj z całymi kartami.
  dominoesHelp: >-
    Rozdajcie kostki i połóżcie jedną. Po kolei dokładajcie na jednym z końców, tak by stykające
    się połówki pasowały. Kto nie może, czeka. Wygrywa, kto pierwszy wyłoży wszystkie. Ostatnia
    kostka zamyka krąg.
  dominoesKey: Każda kostka łączy się z następną, a ostatnia z pierwszą.
  loopHelp: >-
    Rozdaj wszystkie karty; dziecko może mieć kilka. Kto ma kartę Start, zadaje jej pytanie. Kto
    ma odpowiedź, czyta ją i zadaje swoje pytanie. Gra kończy się po powrocie do karty Start.
  loopKey: 'Od karty Start: co ma każda karta i o co pyta.'
  loopHave: Ja mam
  loopWho: Kto ma…?
  loopStart: Start
  diceHelp: >-
    Rzuć kostką i nazwij to, co wypadło. Ułóż z tym zdanie albo to pokaż. Z kilku kostek ułóż
    historyjkę, w której będzie wszystko.
  diceFolding: >-
    Drukuj na cienkim kartonie. Wytnij po obrysie i zegnij przerywane linie do tyłu. Przyklej
    skrzydełka od środka, a koniec bez skrzydełek zamknij jako ostatni.
  kitBingo:
    one: '{count} plansza bingo'
    few: '{count} plansze bingo'
    many: '{count} plansz bingo'
    other: '{count} planszy bingo'
  kitPairs:
    one: '{count} karta do dobierania'
    few: '{count} karty do dobierania'
    many: '{count} kart do dobierania'
    other: '{count} karty do dobierania'
  kitDominoes:
    one: '{count} kostka domina'
    few: '{count} kostki domina'
    many: '{count} kostek domina'
    other: '{count} kostki domina'
  kitLoop:
    one: '{count} karta łańcuszka'
    few: '{count} karty łańcuszka'
    many: '{count} kart łańcuszka'
    other: '{count} karty łańcuszka'
  kitDice:
    one: '{count} kostka'
    few: '{count} kostki'
    many: '{count} kostek'
    other: '{count} kostki'
  testLongEdge: >-
    Drukuj na papierze {paper} w skali 100% (rozmiar rzeczywisty), dwustronnie, wzdłuż długiej
    krawędzi.
  testShortEdge: >-
    Drukuj na papierze {paper} w skali 100% (rozmiar rzeczywisty), dwustronnie, wzdłuż krótkiej
    krawędzi.
  testSize: Rozmiar
  testSizeHelp: Linijki mają {across} i {down} mm. Jeśli twoje nie, wyłącz „dopasuj do strony”.
  testMargin: Margines
  testMarginHelp: >-
    Przy każdej krawędzi znajdź najmniejszą liczbę z belką. Dla 13 u góry lub u dołu i 4 po bokach
    wpisz {flag}
  testBacks: Rewersy
  testBacksHelp: >-
    Odwróć kartkę i spójrz pod światło. Krzyżyk prześwituje przez podziałki, które podają dwie
    liczby do wpisania, na przykład {flag}
  testAcross: 'Pierwsza liczba: w poziomie'
  testDown: 'Druga liczba: w pionie'
  testScalesHelp: >-
    Spójrz na tę stronę pod światło. Na każdej podziałce znajdź kreskę, na której leży krzyżyk, i
    dojdź po niej do jej liczby.
  testShift: Dla {across} w poziomie i {down} w pionie wpisz {flag}. Kreski są co {step}.
  testShifted: 'Ta strona jest już przesunięta o {shift}: dodaj do tego obie liczby.'

# The built-in decks' own text. Each `from` is word for word as its template has it.
decks:
  kidscrabble:
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: letters that follow each other in the alphabet. It teaches the
        alphabet, counting and taking turns.
      to: >-
        Pierwsza gra krzyżówkowa dla 2–4 graczy w wieku od 3 do 5 lat i starszej osoby do pomocy.
        Zamiast słów układa się ciągi: litery, które w alfabecie stoją jedna po drugiej. Gra uczy
        alfabetu, liczenia i czekania na swoją kolej.
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: numbers that follow each other in order. It teaches the order of
        numbers, counting and taking turns.
      to: >-
        Pierwsza gra krzyżówkowa dla 2–4 graczy w wieku od 3 do 5 lat i starszej osoby do pomocy.
        Zamiast słów układa się ciągi: liczby, które następują jedna po drugiej. Gra uczy
        kolejności liczb, liczenia i czekania na swoją kolej.
    - from: In the kit
      to: W zestawie
    - from: Only the tiles are needed, and a flat surface.
      to: Potrzebne są tylko płytki i płaska powierzchnia.
    - from: A strip helps the youngest to find runs.
      to: Pasek pomaga najmłodszym znajdować ciągi.
    - from: How to play
      to: Jak grać
    - from: >-
        Mix the tiles face down to make the pool. Everyone takes {holds}, sorts them, and says
        their longest run aloud: “I have 3 in a row.”
      to: >-
        Wymieszajcie płytki obrócone napisami w dół: to pula. Każdy bierze {holds}, układa je po
        kolei i mówi głośno, jaki ma najdłuższy ciąg: „Mam 3 po kolei”.
    - from: This hand has 3 in a row.
      to: Tu są 3 płytki po kolei.
    - from: Whoever has the longest run starts, by laying it from left to right.
      to: Zaczyna ten, kto ma najdłuższy ciąg, i układa go od lewej do prawej.
    - from: Whoever has the longest run starts, by laying it from right to left.
      to: Zaczyna ten, kto ma najdłuższy ciąg, i układa go od prawej do lewej.
    - from: >-
        On a marked board every tile goes on a square that matches it, so lay the run in any row
        that has it.
      to: >-
        Na planszy z oznaczeniami każda płytka leży na pasującym polu, więc ułóżcie ciąg w dowolnym
        rzędzie, w którym występuje.
    - from: >-
        Take turns clockwise. Lay tiles rightwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        Gracie zgodnie z ruchem wskazówek zegara. Kładź płytki w prawo lub w dół, aby przeciąć
        ciąg, albo przedłuż ciąg z jednej strony lub z obu. Płytki, które się stykają, też muszą
        tworzyć ciąg.
    - from: >-
        Take turns clockwise. Lay tiles leftwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        Gracie zgodnie z ruchem wskazówek zegara. Kładź płytki w lewo lub w dół, aby przeciąć
        ciąg, albo przedłuż ciąg z jednej strony lub z obu. Płytki, które się stykają, też muszą
        tworzyć ciąg.
    - from: >-
        Can't play? Start a new island, apart from the other tiles, with your longest run. Even
        one tile will do. (This is our own house rule.)
      to: >-
        Nie masz ruchu? Zacznij nową wyspę, z dala od innych płytek, od swojego najdłuższego
        ciągu. Wystarczy jedna płytka. (To nasza własna zasada.)
    - from: After your turn, take tiles from the pool until you have {holds} again.
      to: Po swoim ruchu dobierz płytki z puli, aby znów mieć {holds}.
    - from: When the pool is empty, everyone has one last turn.
      to: Gdy pula się skończy, każdy ma jeszcze jeden ruch.
    - from: Three moves
      to: Trzy ruchy
    - from: A run of four is on the table. The new tiles have a thick border.
      to: Na stole leży ciąg z czterech płytek. Nowe płytki mają grubą ramkę.
    - from: 'Cross a run: 3 points.'
      to: 'Przecięcie ciągu: 3 punkty.'
    - from: 'Add to both ends: 3 points.'
      to: 'Przedłużenie z obu stron: 3 punkty.'
    - from: 'Step down a row, making a run downwards too: 3 points.'
      to: 'Zejście o rząd niżej, z ciągiem także w dół: 3 punkty.'
    - from: Scoring, if you like
      to: Punkty, jeśli chcecie
    - from: >-
        Score a point for each tile that you lay, the first run too, and draw one line for each
        point. The most gates wins, and loose pickets break a tie. Nobody should have to count
        past ten.
      to: >-
        Każda położona płytka to punkt, także w pierwszym ciągu. Za każdy punkt narysuj jedną
        kreskę. Wygrywa ten, kto ma najwięcej płotków, a przy remisie decydują pojedyncze kreski.
        Nikt nie powinien musieć liczyć dalej niż do dziesięciu.
    - from: Four upright pickets and a line across them make a gate.
      to: Cztery pionowe kreski i jedna w poprzek tworzą płotek.
    - from: Variations
      to: Warianty
    - from: Everyone agrees on these before the game.
      to: Ustalcie je wspólnie przed grą.
    - from: Hold one tile fewer, for a longer game.
      to: Trzymajcie o jedną płytkę mniej, a gra potrwa dłużej.
    - from: Allow runs that go leftwards and upwards as well.
      to: Pozwólcie też na ciągi w lewo i w górę.
    - from: Allow runs that go rightwards and upwards as well.
      to: Pozwólcie też na ciągi w prawo i w górę.
    - from: A marked board doesn't suit these.
      to: Plansza z oznaczeniami się do nich nie nadaje.
    - from: >-
        Score every tile of every run that you make. The three moves then score 4, 7 and 5. A game
        can pass 100 points, so write the scores as numbers.
      to: >-
        Liczcie każdą płytkę każdego powstałego ciągu. Trzy ruchy dają wtedy 4, 7 i 5 punktów.
        Wynik może przekroczyć 100, więc zapisujcie go liczbami.
    - from: House rules
      to: Zasady domowe
    - from: Like the islands, these are our own choices, where the published rules say nothing.
      to: Tak jak wyspy, to nasze własne ustalenia tam, gdzie opublikowane zasady milczą.
    - from: If players tie for the longest run at the start, the youngest of them goes first.
      to: Jeśli na początku kilku graczy ma równie długi ciąg, zaczyna najmłodszy z nich.
    - from: A run has no gaps, and doesn't wrap round from the last letter to the first.
      to: Ciąg nie ma przerw i nie przechodzi z ostatniej litery na pierwszą.
    - from: A run has no gaps, and doesn't wrap round from the last number to the first.
      to: Ciąg nie ma przerw i nie przechodzi z ostatniej liczby na pierwszą.
    - from: >-
        The mix of tiles and the number of gates are ours too. Fewer tiles make a shorter game.
        With another set, allow a gate for every eight tiles, rounded up.
      to: >-
        Zestaw płytek i liczba płotków też są nasze. Mniej płytek to krótsza gra. Przy innym
        zestawie przyjmijcie jeden płotek na osiem płytek, zaokrąglając w górę.
    - from: The board is also our own.
      to: Plansza również jest nasza.
    - from: Making the game
      to: Jak zrobić grę
    - from: >-
        Print at 100% (actual size), and check the ruler. Use thin card for the tiles, or glue the
        sheet to a cereal box, so that nothing shows through.
      to: >-
        Drukuj w skali 100% (rozmiar rzeczywisty) i sprawdź linijkę. Na płytki weź cienki karton
        albo naklej arkusz na pudełko po płatkach, aby nic nie prześwitywało.
    - from: >-
        Cut the tiles apart, and keep any left over as spares. Other square letter tiles will do
        too, such as those of Scrabble or Bananagrams.
      to: >-
        Wytnij płytki, a pozostałe zachowaj na zapas. Nadadzą się też inne kwadratowe płytki z
        literami, na przykład z gry Scrabble lub Bananagrams.
    - from: Cut the tiles apart, and keep any left over as spares.
      to: Wytnij płytki, a pozostałe zachowaj na zapas.
    - from: For the rest, cut on solid lines, fold on dashed lines and glue the hatched parts.
      to: >-
        Resztę tnij wzdłuż linii ciągłych, zginaj wzdłuż przerywanych i sklejaj na zakreskowanych
        polach.
    - from: About this game
      to: O tej grze
    - from: >-
        Kidscrabble is by Peyton Reese (peytonreese.weebly.com/games.html), whom you can support
        by buying the author's books. This is an unofficial edition, made with letterdeck, with
        its own artwork and wording.
      to: >-
        Kidscrabble to gra autorstwa Peyton Reese (peytonreese.weebly.com/games.html); tę osobę
        można wesprzeć, kupując jej książki. To nieoficjalne wydanie, przygotowane w programie
        letterdeck, z własną grafiką i tekstem. Przetłumaczył je model językowy i nie sprawdził go
        żaden rodzimy użytkownik języka.
  tally:
    - from: Scores
      to: Wyniki
    - from: Notes
      to: Uwagi
    - from: Points
      to: Punkty
    - from: Total
      to: Razem
  five-dice:
    - from: Five dice
      to: Pięć kości
    - from: Upper half
      to: Część górna
    - from: Add up the dice that show that number
      to: Dodaj kości z tą liczbą oczek
    - from: Ones
      to: Jedynki
    - from: Twos
      to: Dwójki
    - from: Threes
      to: Trójki
    - from: Fours
      to: Czwórki
    - from: Fives
      to: Piątki
    - from: Sixes
      to: Szóstki
    - from: Upper total
      to: Suma górna
    - from: Bonus
      to: Premia
    - from: 35 for a total of 63 or more
      to: 35 za sumę 63 lub większą
    - from: Lower half
      to: Część dolna
    - from: Dice that don't match score 0
      to: Brak układu to 0
    - from: Three alike
      to: Trzy jednakowe
    - from: Add up all five dice
      to: Suma wszystkich pięciu kości
    - from: Four alike
      to: Kareta
    - from: Full house
      to: Ful
    - from: 25 for three alike and a pair
      to: 25 za trzy jednakowe i parę
    - from: Short run
      to: Mały strit
    - from: 30 for four in a row
      to: 30 za cztery kolejne
    - from: Long run
      to: Duży strit
    - from: 40 for five in a row
      to: 40 za pięć kolejnych
    - from: Five alike
      to: Pięć jednakowych
    - from: 50 points
      to: 50 punktów
    - from: Chance
      to: Szansa
    - from: Add up any five dice
      to: Suma dowolnych pięciu kości
    - from: Extra five alike
      to: Kolejne pięć jednakowych
    - from: 100 for each after the first
      to: 100 za każde po pierwszym
    - from: Lower total
      to: Suma dolna
    - from: Game total
      to: Wynik gry
    - from: Both totals and the bonus
      to: Obie sumy i premia
  word-scores:
    - from: Word scores
      to: Punkty za słowa
    - from: Word
      to: Słowo
    - from: Points
      to: Punkty
    - from: Total
      to: Razem
    - from: Tiles left
      to: Pozostałe płytki
    - from: Final score
      to: Wynik końcowy
  star-chart:
    - from: Star chart
      to: Tablica gwiazdek
    - from: Monday
      to: Poniedziałek
    - from: Tuesday
      to: Wtorek
    - from: Wednesday
      to: Środa
    - from: Thursday
      to: Czwartek
    - from: Friday
      to: Piątek
    - from: Stars
      to: Gwiazdki
