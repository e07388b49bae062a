# German. This file is model-translated, and no native speaker has checked it.

# The fixed words on the sheets. A word in braces is filled in, and {count} picks the plural form.
words:
  cards: Karten
  tiles: Plättchen
  scores: Punktezettel
  rules: Spielregeln
  box: Schachtel
  racks: Bänkchen
  strip: Buchstabenleiste
  board: Spielplan
  spell: Legekarten
  trace: Nachspuren
  bingo: Bingo
  pairs: Paare
  dominoes: Domino
  loop: Lesekette
  dice: Würfel
  calibrate: Druckertest
  untitled: Buchstaben
  millimetres: '{length} mm'
  paper: 'Papier: {paper}'
  sheetOf: '{piece}, Blatt {sheet} von {sheets}'
  inSet: '{sheet}, Satz {set}'
  actualSize: Mit 100 % drucken.
  eachRuler: Jedes Lineal misst {length}.
  ruler: 'Mit 100 % drucken: Lineal = {length}.'
  rulerShort: 'Mit 100 % drucken: {length}'
  cut: schneiden
  fold: falten
  glue: kleben
  foldHelp: >-
    An der gestrichelten Linie falten, Druck nach außen. Die Hälften zusammenkleben, dann
    schneiden.
  name: Name
  player: Spieler
  date: Datum
  round: Runde
  word: Wort
  points: Punkte
  gameTotal: Gesamt
  total: Summe
  tally: Striche
  goal: Ziel
  reward: Belohnung
  jobsTitle: Meine Sternetafel
  jobsWeek: Mo, Di, Mi, Do, Fr, Sa, So
  blank: Joker
  gates: Gatter
  pickets: Latten
  gatesHelp: Ziehe pro Punkt einen Strich nach. Fünf Striche sind ein Gatter.
  surveyHelp: >-
    Ziehe für alles, was du zählst, je einen Strich nach. Fünf Striche sind ein Gatter.
  rackHelp: >-
    Alle gestrichelten Linien nach hinten falten. Die schraffierte Fläche innen auf den Boden
    kleben, die Kante ganz in die hintere Ecke. Die Leiste aufstellen.
  rackGlue: innen auf den Boden kleben
  rackCrease: Alles vorfalten
  rackRoll: Klebefläche einrollen
  rackPress: Andrücken
  rackEnd: Von der Seite
  stripHelp: Die Teile ausschneiden. Jede Lasche unter den Anfang des nächsten Teils kleben.
  boardHelp: >-
    Mit den Laschen ausschneiden. Jede Lasche unter das genannte Blatt kleben; Blatt {last} hat
    keine. An den Strichlinien klappen.
  boardTab: 'Blatt {sheet}: unter Blatt {under} kleben'
  boardSheets: Blätter
  boxHelp: >-
    Auf dünnen Karton drucken. Den Umriss und beide Schlitze schneiden, alle Strichlinien nach
    hinten falten. Lasche 1 innen an die andere Seite kleben. Unten erst die kleinen Klappen, dann
    2 einfalten und die letzte Klappe darüberkleben. Die Schlitze halten den Deckel.
  boxTrayHelp: >-
    Auf dünnen Karton drucken. Den Umriss ausschneiden und alle Strichlinien nach hinten falten. Die
    vier schraffierten Laschen innen an die Wände kleben. Die Klappen des Deckels werden
    eingesteckt; seine runde Lasche bleibt zum Öffnen draußen.
  boxTab: kleben {tab}
  boxSlits: an beiden Enden einschneiden
  boxSide: Seite kleben
  boxBottom: Boden kleben
  boxCorners: Ecken kleben
  boxLid: Deckel einstecken
  boxPlayers: Spieler
  boxYears: Jahre
  boxTiles: Plättchen
  boxTileCount: '{count} Plättchen'
  boxCards:
    one: Karte
    other: Karten
  boxCount:
    one: '{count} Karte'
    other: '{count} Karten'
  kitCards:
    one: '{count} Karte ({size})'
    other: '{count} Karten ({size})'
  inSuits:
    one: '{cards} in {count} Farbe'
    other: '{cards} in {count} Farben'
  vowelStar: Ein Stern kennzeichnet einen Vokal.
  kitTiles: '{count} Plättchen ({size})'
  tilesWith: '{tiles}, {mix}'
  eachLetter: '{count} pro Buchstabe'
  eachNumber: '{count} pro Zahl'
  blanks: '{count} Joker'
  and: '{first} und {second}'
  kitGates: Je {count} Gatter für {players}
  kitPad: Ein Punkteblock für {players} und {rounds}
  kitSlips: Punktezettel für {players} und {rounds}
  kitChart: Eine Tabelle für {players} und {rounds}
  kitJobs:
    one: '{count} Sternetafel'
    other: '{count} Sternetafeln'
  kitSurvey: Eine Strichliste
  forPlayers: '{count} Spieler'
  forRounds:
    one: '{count} Runde'
    other: '{count} Runden'
  forCategories:
    one: '{count} Kategorie'
    other: '{count} Kategorien'
  kitBox: Eine Schachtel für die Karten
  kitTileBox: Eine Schachtel für die Plättchen
  kitRacks: '{count} Bänkchen für {tiles}'
  forTiles: '{count} Plättchen'
  kitStrips:
    one: '{count} Buchstabenleiste'
    other: '{count} Buchstabenleisten'
  kitNumberStrips:
    one: '{count} Zahlenleiste'
    other: '{count} Zahlenleisten'
  kitBoard: Ein Spielplan mit {columns} × {rows} Feldern
  kitMats:
    one: '{count} Legekarte mit Plättchen'
    other: '{count} Legekarten mit Plättchen'
  howToPlay: So wird gespielt
  answerKey: Lösung
  spellHelp: >-
    Sprich das Wort langsam und tippe für jeden Laut oder Buchstaben auf ein Feld. Lege die
    Plättchen der Reihe nach auf die Felder und lies das Wort.
  traceHelp: Beginne am großen Punkt und folge den Pfeilen. Spure die Punkte nach und schreibe dann selbst.
  sumsTimes: ·
  sumsDividedBy: ':'
  sumsAdding: Plusaufgaben
  sumsSubtracting: Minusaufgaben
  sumsMultiplying: Einmaleins
  sumsTable: Die {number}er-Reihe
  sumsDividing: Geteiltaufgaben
  sumsMixed: Rechnen
  diceSumsHelp: Würfelt reihum und sagt das Ergebnis der Aufgabe, die oben liegt. Für jede richtige Antwort gibt es einen Punkt.
  bingoBoard: Karte {board}
  bingoBoardHelp: >-
    Decke ab, was aufgerufen wird. Eine volle Reihe, Spalte oder Diagonale ist Bingo!
  bingoFree: Frei
  bingoCaller: 'Bingo: für die Spielleitung'
  bingoHelp: >-
    Jedes Kind bekommt eine Karte und Spielsteine. Ein Spiel wählen und seine Aufrufe der Reihe
    nach vorlesen. Wer zuerst eine Reihe, Spalte oder Diagonale abdeckt, gewinnt. Soll nur der
    Zufall entscheiden, die Aufrufkärtchen ziehen.
  bingoFair: >-
    Keine Karte gleicht der anderen, und die Aufrufe sind gleichmäßig verteilt. In jedem Spiel
    gewinnt genau eine Karte, beim letzten Aufruf. Keine gewinnt erneut, bevor alle gewonnen
    haben.
  bingoGame: Spiel {game}
  bingoWinner: 'Es gewinnt: {board}. Mit Aufruf {call}.'
  pairsHelp: >-
    Alle Karten verdeckt auslegen. Reihum zwei aufdecken. Passen sie zusammen, darfst du sie
    behalten und bist noch einmal dran. Wer die meisten Paare hat, gewinnt.
  pairsThreePartHelp: >-
    Die ganzen Karten auslegen und benennen. Jedes Bild neben seine Karte legen, das Wort
    darunter. Später erst Bilder und Wörter zuordnen, dann mit den ganzen Karten prüfen.
  dominoesHelp: >-
    Die Steine verteilen und einen auslegen. Reihum an einem Ende anlegen, sodass die Hälften
    zusammenpassen. Wer nicht kann, setzt aus. Wer zuerst alle los ist, gewinnt. Der letzte Stein
    schließt den Kreis.
  dominoesKey: Jeder Stein passt an den nächsten, und der letzte an den ersten.
  loopHelp: >-
    Alle Karten verteilen; ein Kind kann mehrere haben. Wer die Startkarte hat, stellt ihre Frage.
    Wer die Antwort hat, liest sie vor und stellt die eigene Frage. Das Spiel endet wieder bei der
    Startkarte.
  loopKey: 'Ab der Startkarte: was jede Karte hat und wonach sie fragt.'
  loopHave: Ich habe
  loopWho: Wer hat …?
  loopStart: Start
  diceHelp: >-
    Würfle und nenne, was oben liegt. Bilde damit einen Satz oder spiele es vor. Mit mehreren
    Würfeln: Erzähle eine Geschichte, in der alles vorkommt.
  diceFolding: >-
    Auf dünnen Karton drucken. Den Umriss schneiden, alle Strichlinien nach hinten falten. Die
    Laschen innen ankleben, das Ende ohne Laschen zuletzt.
  kitBingo:
    one: '{count} Bingokarte'
    other: '{count} Bingokarten'
  kitPairs:
    one: '{count} Karte zum Zuordnen'
    other: '{count} Karten zum Zuordnen'
  kitDominoes:
    one: '{count} Dominostein'
    other: '{count} Dominosteine'
  kitLoop:
    one: '{count} Karte der Lesekette'
    other: '{count} Karten der Lesekette'
  kitDice: '{count} Würfel'
  testLongEdge: >-
    Auf {paper} mit 100 % (tatsächliche Größe) beidseitig drucken, über die lange Kante gewendet.
  testShortEdge: >-
    Auf {paper} mit 100 % (tatsächliche Größe) beidseitig drucken, über die kurze Kante gewendet.
  testByHand: >-
    Auf {paper} mit 100 % (tatsächliche Größe) drucken, Seite für Seite, wie in Schritt 4.
  testSize: Größe
  testSizeHelp: >-
    Die Lineale sind {across} und {down} mm lang. Falls nicht, „An Seite anpassen“ ausschalten.
  testMargin: Rand
  testMarginHelp: >-
    An jedem Rand die kleinste Zahl mit Balken suchen. Bei 13 oben oder unten und 4 an den Seiten
    eingeben: {flag}
  testBacks: Rückseiten
  testBacksHelp: >-
    Das Blatt wenden und gegen das Licht halten. Das Kreuz scheint durch die Skalen und zeigt zwei
    Zahlen zum Eingeben, etwa {flag}
  testOneSide: Wenn der Drucker nur einseitig druckt
  testSameEnd: >-
    Seite 1 drucken. Das Blatt wenden und wieder einlegen, die Kante voran, die zuerst herauskam.
    Seite 2 drucken.
  testOtherEnd: >-
    Seite 1 drucken. Das Blatt wenden und wieder einlegen, die Kante voran, die zuletzt herauskam.
    Seite 2 drucken.
  testTurned: Auf der leeren Seite? Stapel gewendet einlegen ({flag}).
  testUnturned: >-
    Über Seite 1? Stapel mit derselben Seite nach oben einlegen ({flag}). Die Probe für Schritt 3 so
    wiederholen.
  testAcross: 'Erste Zahl: waagerecht'
  testDown: 'Zweite Zahl: senkrecht'
  testScalesHelp: >-
    Das Blatt mit dieser Seite nach vorn gegen das Licht halten. Auf jeder Skala dem Strich, auf
    dem das Kreuz liegt, bis zu seiner Zahl folgen.
  testShift: >-
    Bei {across} waagerecht und {down} senkrecht {flag} eingeben. Die Striche haben {step} Abstand.
  testShifted: 'Diese Seite ist schon um {shift} verschoben: die beiden Zahlen dazuzählen.'

# The built-in decks' own text, by the id that each passage has in its template, such as &intro.
decks:
  kidscrabble:
    intro: >-
      Ein erstes Kreuzwortspiel für 2 bis 4 Kinder von 3 bis 5 Jahren und eine ältere Person,
      die hilft. Statt Wörtern legt ihr Reihen: Buchstaben, die im Alphabet aufeinander folgen.
      So lernt ihr das Alphabet, das Zählen und das Abwechseln.
    intro-numbers: >-
      Ein erstes Kreuzwortspiel für 2 bis 4 Kinder von 3 bis 5 Jahren und eine ältere Person, die
      hilft. Statt Wörtern legt ihr Reihen: Zahlen, die aufeinander folgen. So lernt ihr die
      Zahlenfolge, das Zählen und das Abwechseln.
    kit: Spielmaterial
    needs: Nötig sind nur die Plättchen und eine ebene Fläche.
    needs-strip: Die Leiste hilft den Jüngsten, Reihen zu finden.
    play: So wird gespielt
    deal: >-
      Mischt die Plättchen verdeckt zu einem Vorrat. Alle nehmen {holds}, ordnen sie und sagen
      ihre längste Reihe laut an: „Ich habe 3 hintereinander.“
    hand: Hier liegen 3 hintereinander.
    start: Wer die längste Reihe hat, beginnt und legt sie von links nach rechts.
    start-from-right: Wer die längste Reihe hat, beginnt und legt sie von rechts nach links.
    start-board: >-
      Auf einem beschrifteten Spielplan kommt jedes Plättchen auf ein passendes Feld: Legt die
      Reihe in eine beliebige Zeile, in der sie vorkommt.
    turn: >-
      Gespielt wird im Uhrzeigersinn. Legt nach rechts oder nach unten, um eine Reihe zu
      kreuzen, oder verlängert eine Reihe an einem Ende oder an beiden. Wo sich Plättchen
      berühren, müssen sie auch eine Reihe bilden.
    turn-from-right: >-
      Gespielt wird im Uhrzeigersinn. Legt nach links oder nach unten, um eine Reihe zu kreuzen,
      oder verlängert eine Reihe an einem Ende oder an beiden. Wo sich Plättchen berühren,
      müssen sie auch eine Reihe bilden.
    island: >-
      Nichts passt? Beginne abseits der anderen Plättchen eine neue Insel mit deiner längsten
      Reihe. Ein einziges Plättchen genügt. (Das ist unsere Hausregel.)
    refill: Ziehe nach deinem Zug aus dem Vorrat nach, bis du wieder {holds} Plättchen hast.
    last-turn: Ist der Vorrat leer, sind alle noch einmal dran.
    moves: Drei Züge
    moves-intro: >-
      Auf dem Tisch liegt eine Reihe aus vier Plättchen. Die neuen haben einen dicken Rand.
    cross: 'Eine Reihe kreuzen: 3 Punkte.'
    extend: 'An beiden Enden anlegen: 3 Punkte.'
    step-down: 'Eine Zeile tiefer weiterlegen, mit einer Reihe nach unten: 3 Punkte.'
    scoring: Punkte zählen, wenn ihr mögt
    points: >-
      Jedes gelegte Plättchen bringt einen Punkt, auch in der ersten Reihe. Zieht für jeden
      Punkt einen Strich. Wer die meisten Gatter hat, gewinnt; bei Gleichstand entscheiden die
      einzelnen Latten. Niemand soll weiter als bis zehn zählen müssen.
    gate: Vier senkrechte Latten und ein Strich quer darüber sind ein Gatter.
    variations: Varianten
    agree: Darauf einigen sich alle vor dem Spiel.
    fewer: Nehmt ein Plättchen weniger, dann dauert das Spiel länger.
    backwards: Erlaubt auch Reihen nach links und nach oben.
    backwards-from-right: Erlaubt auch Reihen nach rechts und nach oben.
    backwards-board: Ein beschrifteter Spielplan passt dazu nicht.
    every-run: >-
      Zählt jedes Plättchen jeder Reihe, die entsteht. Die drei Züge bringen dann 4, 7 und 5
      Punkte. Ein Spiel kann über 100 Punkte bringen, schreibt sie also als Zahlen auf.
    house: Hausregeln
    house-intro: >-
      Wie die Inseln haben wir dies selbst festgelegt, wo die veröffentlichten Regeln nichts
      sagen.
    tie: Haben zu Beginn mehrere die längste Reihe, fängt das jüngste Kind von ihnen an.
    no-wrap: >-
      Eine Reihe hat keine Lücken und geht nach dem letzten Buchstaben nicht mit dem ersten
      weiter.
    no-wrap-numbers: >-
      Eine Reihe hat keine Lücken und geht nach der letzten Zahl nicht mit der ersten weiter.
    mix: >-
      Auch die Mischung der Plättchen und die Zahl der Gatter stammen von uns. Mit weniger
      Plättchen wird das Spiel kürzer. Rechnet bei einem anderen Satz ein Gatter je acht
      Plättchen, aufgerundet.
    mix-board: Der Spielplan ist ebenfalls von uns.
    making: Das Spiel basteln
    print: >-
      Druckt mit 100 % (tatsächliche Größe) und prüft das Lineal. Nehmt für die Plättchen dünnen
      Karton oder klebt das Blatt auf eine Müslischachtel, damit nichts durchscheint.
    cut: >-
      Schneidet die Plättchen aus und hebt die übrigen als Ersatz auf. Andere quadratische
      Buchstabensteine gehen auch, etwa die von Scrabble oder Bananagrams.
    cut-numbers: Schneidet die Plättchen aus und hebt die übrigen als Ersatz auf.
    fold: >-
      Für alles andere gilt: durchgezogene Linien schneiden, gestrichelte falten, schraffierte
      Flächen kleben.
    about: Über dieses Spiel
    credit: >-
      Kidscrabble stammt von Peyton Reese (peytonreese.weebly.com/games.html); der Kauf von
      Reeses Büchern ist eine Unterstützung. Dies ist eine inoffizielle Ausgabe, erstellt mit
      letterdeck, mit eigenen Bildern und Texten. Sie wurde von einem Sprachmodell übersetzt und
      nicht muttersprachlich geprüft.
  tally:
    name: Punktestand
    notes: Notizen
    points: Punkte
    total: Summe
  five-dice:
    name: Fünf Würfel
    upper: Oberer Teil
    same: Nur die Würfel mit dieser Zahl zählen
    ones: Einser
    twos: Zweier
    threes: Dreier
    fours: Vierer
    fives: Fünfer
    sixes: Sechser
    upper-total: Summe oben
    bonus: Bonus
    bonus-note: 35 ab einer Summe von 63
    lower: Unterer Teil
    lower-note: Passt der Wurf nicht, zählt er 0
    three: Dreierpasch
    add-all: Alle Augen zählen
    four: Viererpasch
    house: Full House
    house-note: 25 für drei Gleiche und ein Paar
    short: Kleine Straße
    short-note: 30 für vier in Folge
    long: Große Straße
    long-note: 40 für fünf in Folge
    five: Fünferpasch
    five-note: 50 Punkte
    chance: Chance
    chance-note: Beliebiger Wurf, alle Augen zählen
    extra: Weitere Fünferpasche
    extra-note: 100 für jeden nach dem ersten
    lower-total: Summe unten
    total: Endsumme
    total-note: Beide Summen und der Bonus
  word-scores:
    name: Wortpunkte
    word: Wort
    points: Punkte
    total: Summe
    left: Übrige Steine
    final: Endstand
  star-chart:
    name: Sternetafel
    mon: Montag
    tue: Dienstag
    wed: Mittwoch
    thu: Donnerstag
    fri: Freitag
    stars: Sterne
  reward-chart:
    name: Meine Sternetafel
    dress: 👕 Anziehen
    teeth: 🪥 Zähne putzen
    hands: 🧼 Hände waschen
    tidy: 🧸 Aufräumen
    book: 📖 Ein Buch lesen
    bed: 🛏️ Ins Bett gehen
