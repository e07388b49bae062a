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
  trace: pisanie po śladzie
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
  goal: Cel
  reward: Nagroda
  jobsTitle: Moja tablica gwiazdek
  jobsWeek: Pon, Wt, Śr, Czw, Pt, Sob, Ndz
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
  boxTrayHelp: >-
    Drukuj na cienkim kartonie. Wytnij kontur i zegnij przerywane linie do tyłu. Cztery zakreskowane
    zakładki przyklej od środka do ścianek. Klapki wieczka wsuń do środka, a okrągły języczek zostaw
    na zewnątrz, do otwierania.
  boxTab: przyklej {tab}
  boxSlits: natnij na obu końcach
  boxSide: Sklej bok
  boxBottom: Sklej dno
  boxCorners: Sklej rogi
  boxLid: Wsuń wieczko
  boxPlayers: graczy
  boxYears: lat
  boxTiles:
    one: płytka
    few: płytki
    many: płytek
    other: płytki
  boxTileCount:
    one: '{count} płytka'
    few: '{count} płytki'
    many: '{count} płytek'
    other: '{count} płytki'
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
  vowelStar: Gwiazdka oznacza samogłoskę.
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
  kitJobs:
    one: '{count} tablica gwiazdek'
    few: '{count} tablice gwiazdek'
    many: '{count} tablic gwiazdek'
    other: '{count} tablicy gwiazdek'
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
  kitTileBox: Pudełko na płytki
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
  traceHelp: Zacznij od dużej kropki i idź za strzałkami. Pisz po śladzie, a potem samodzielnie.
  sumsTimes: ·
  sumsDividedBy: ':'
  sumsAdding: Dodawanie
  sumsSubtracting: Odejmowanie
  sumsMultiplying: Tabliczka mnożenia
  sumsTable: Mnożenie przez {number}
  sumsDividing: Dzielenie
  sumsMixed: Działania
  diceSumsHelp: Rzucajcie kostką po kolei i podawajcie wynik działania na górze. Za dobrą odpowiedź jest punkt.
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
  testByHand: >-
    Drukuj na papierze {paper} w skali 100% (rozmiar rzeczywisty), po jednej stronie naraz, jak w
    kroku 4.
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
  testOneSide: Jeśli drukarka drukuje tylko jednostronnie
  testSameEnd: >-
    Wydrukuj stronę 1. Odwróć kartkę i włóż ją tą krawędzią naprzód, która wyszła pierwsza. Wydrukuj
    stronę 2.
  testOtherEnd: >-
    Wydrukuj stronę 1. Odwróć kartkę i włóż ją tą krawędzią naprzód, która wyszła ostatnia. Wydrukuj
    stronę 2.
  testTurned: Jest na czystej stronie? Wkładaj kartki odwrócone ({flag}).
  testUnturned: >-
    Jest na stronie 1? Wkładaj je tą samą stroną do góry ({flag}). Powtórz tak próbę, aby wykonać
    krok 3.
  testAcross: 'Pierwsza liczba: w poziomie'
  testDown: 'Druga liczba: w pionie'
  testScalesHelp: >-
    Spójrz na tę stronę pod światło. Na każdej podziałce znajdź kreskę, na której leży krzyżyk, i
    dojdź po niej do jej liczby.
  testShift: Dla {across} w poziomie i {down} w pionie wpisz {flag}. Kreski są co {step}.
  testShifted: 'Ta strona jest już przesunięta o {shift}: dodaj do tego obie liczby.'

# The built-in decks' own text, by the id that each passage has in its template, such as &intro.
decks:
  kidscrabble:
    intro: >-
      Pierwsza gra krzyżówkowa dla 2–4 graczy w wieku od 3 do 5 lat i starszej osoby do pomocy.
      Zamiast słów układa się ciągi: litery, które w alfabecie stoją jedna po drugiej. Gra uczy
      alfabetu, liczenia i czekania na swoją kolej.
    intro-numbers: >-
      Pierwsza gra krzyżówkowa dla 2–4 graczy w wieku od 3 do 5 lat i starszej osoby do pomocy.
      Zamiast słów układa się ciągi: liczby, które następują jedna po drugiej. Gra uczy
      kolejności liczb, liczenia i czekania na swoją kolej.
    kit: W zestawie
    needs: Potrzebne są tylko płytki i płaska powierzchnia.
    needs-strip: Pasek pomaga najmłodszym znajdować ciągi.
    play: Jak grać
    deal: >-
      Wymieszajcie płytki obrócone napisami w dół: to pula. Każdy bierze {holds}, układa je po
      kolei i mówi głośno, jaki ma najdłuższy ciąg: „Mam 3 po kolei”.
    hand: Tu są 3 płytki po kolei.
    start: Zaczyna ten, kto ma najdłuższy ciąg, i układa go od lewej do prawej.
    start-from-right: Zaczyna ten, kto ma najdłuższy ciąg, i układa go od prawej do lewej.
    start-board: >-
      Na planszy z oznaczeniami każda płytka leży na pasującym polu, więc ułóżcie ciąg w dowolnym
      rzędzie, w którym występuje.
    turn: >-
      Gracie zgodnie z ruchem wskazówek zegara. Kładź płytki w prawo lub w dół, aby przeciąć
      ciąg, albo przedłuż ciąg z jednej strony lub z obu. Płytki, które się stykają, też muszą
      tworzyć ciąg.
    turn-from-right: >-
      Gracie zgodnie z ruchem wskazówek zegara. Kładź płytki w lewo lub w dół, aby przeciąć
      ciąg, albo przedłuż ciąg z jednej strony lub z obu. Płytki, które się stykają, też muszą
      tworzyć ciąg.
    island: >-
      Nie masz ruchu? Zacznij nową wyspę, z dala od innych płytek, od swojego najdłuższego
      ciągu. Wystarczy jedna płytka. (To nasza własna zasada.)
    refill: Po swoim ruchu dobierz płytki z puli, aby znów mieć {holds}.
    last-turn: Gdy pula się skończy, każdy ma jeszcze jeden ruch.
    moves: Trzy ruchy
    moves-intro: Na stole leży ciąg z czterech płytek. Nowe płytki mają grubą ramkę.
    cross: 'Przecięcie ciągu: 3 punkty.'
    extend: 'Przedłużenie z obu stron: 3 punkty.'
    step-down: 'Zejście o rząd niżej, z ciągiem także w dół: 3 punkty.'
    scoring: Punkty, jeśli chcecie
    points: >-
      Każda położona płytka to punkt, także w pierwszym ciągu. Za każdy punkt narysuj jedną
      kreskę. Wygrywa ten, kto ma najwięcej płotków, a przy remisie decydują pojedyncze kreski.
      Nikt nie powinien musieć liczyć dalej niż do dziesięciu.
    gate: Cztery pionowe kreski i jedna w poprzek tworzą płotek.
    variations: Warianty
    agree: Ustalcie je wspólnie przed grą.
    fewer: Trzymajcie o jedną płytkę mniej, a gra potrwa dłużej.
    backwards: Pozwólcie też na ciągi w lewo i w górę.
    backwards-from-right: Pozwólcie też na ciągi w prawo i w górę.
    backwards-board: Plansza z oznaczeniami się do nich nie nadaje.
    every-run: >-
      Liczcie każdą płytkę każdego powstałego ciągu. Trzy ruchy dają wtedy 4, 7 i 5 punktów.
      Wynik może przekroczyć 100, więc zapisujcie go liczbami.
    house: Zasady domowe
    house-intro: Tak jak wyspy, to nasze własne ustalenia tam, gdzie opublikowane zasady milczą.
    tie: Jeśli na początku kilku graczy ma równie długi ciąg, zaczyna najmłodszy z nich.
    no-wrap: Ciąg nie ma przerw i nie przechodzi z ostatniej litery na pierwszą.
    no-wrap-numbers: Ciąg nie ma przerw i nie przechodzi z ostatniej liczby na pierwszą.
    mix: >-
      Zestaw płytek i liczba płotków też są nasze. Mniej płytek to krótsza gra. Przy innym
      zestawie przyjmijcie jeden płotek na osiem płytek, zaokrąglając w górę.
    mix-board: Plansza również jest nasza.
    making: Jak zrobić grę
    print: >-
      Drukuj w skali 100% (rozmiar rzeczywisty) i sprawdź linijkę. Na płytki weź cienki karton
      albo naklej arkusz na pudełko po płatkach, aby nic nie prześwitywało.
    cut: >-
      Wytnij płytki, a pozostałe zachowaj na zapas. Nadadzą się też inne kwadratowe płytki z
      literami, na przykład z gry Scrabble lub Bananagrams.
    cut-numbers: Wytnij płytki, a pozostałe zachowaj na zapas.
    fold: >-
      Resztę tnij wzdłuż linii ciągłych, zginaj wzdłuż przerywanych i sklejaj na zakreskowanych
      polach.
    about: O tej grze
    credit: >-
      Kidscrabble to gra autorstwa Peyton Reese (peytonreese.weebly.com/games.html); tę osobę
      można wesprzeć, kupując jej książki. To nieoficjalne wydanie, przygotowane w programie
      letterdeck, z własną grafiką i tekstem. Przetłumaczył je model językowy i nie sprawdził go
      żaden rodzimy użytkownik języka.
  tally:
    name: Wyniki
    notes: Uwagi
    points: Punkty
    total: Razem
  five-dice:
    name: Pięć kości
    upper: Część górna
    same: Dodaj kości z tą liczbą oczek
    ones: Jedynki
    twos: Dwójki
    threes: Trójki
    fours: Czwórki
    fives: Piątki
    sixes: Szóstki
    upper-total: Suma górna
    bonus: Premia
    bonus-note: 35 za sumę 63 lub większą
    lower: Część dolna
    lower-note: Brak układu to 0
    three: Trzy jednakowe
    add-all: Suma wszystkich pięciu kości
    four: Kareta
    house: Ful
    house-note: 25 za trzy jednakowe i parę
    short: Mały strit
    short-note: 30 za cztery kolejne
    long: Duży strit
    long-note: 40 za pięć kolejnych
    five: Pięć jednakowych
    five-note: 50 punktów
    chance: Szansa
    chance-note: Suma dowolnych pięciu kości
    extra: Kolejne pięć jednakowych
    extra-note: 100 za każde po pierwszym
    lower-total: Suma dolna
    total: Wynik gry
    total-note: Obie sumy i premia
  word-scores:
    name: Punkty za słowa
    word: Słowo
    points: Punkty
    total: Razem
    left: Pozostałe płytki
    final: Wynik końcowy
  star-chart:
    name: Tablica gwiazdek
    mon: Poniedziałek
    tue: Wtorek
    wed: Środa
    thu: Czwartek
    fri: Piątek
    stars: Gwiazdki
  reward-chart:
    name: Moja tablica gwiazdek
    dress: 👕 Ubieram się
    teeth: 🪥 Myję zęby
    hands: 🧼 Myję ręce
    tidy: 🧸 Sprzątam
    book: 📖 Czytam książkę
    bed: 🛏️ Idę spać
