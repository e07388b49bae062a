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
  boxTab: kleben {tab}
  boxSlits: an beiden Enden einschneiden
  boxSide: Seite kleben
  boxBottom: Boden kleben
  boxLid: Deckel einstecken
  boxPlayers: Spieler
  boxYears: Jahre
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
  kitSurvey: Eine Strichliste
  forPlayers: '{count} Spieler'
  forRounds:
    one: '{count} Runde'
    other: '{count} Runden'
  forCategories:
    one: '{count} Kategorie'
    other: '{count} Kategorien'
  kitBox: Eine Schachtel für die Karten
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
  testAcross: 'Erste Zahl: waagerecht'
  testDown: 'Zweite Zahl: senkrecht'
  testScalesHelp: >-
    Das Blatt mit dieser Seite nach vorn gegen das Licht halten. Auf jeder Skala dem Strich, auf
    dem das Kreuz liegt, bis zu seiner Zahl folgen.
  testShift: >-
    Bei {across} waagerecht und {down} senkrecht {flag} eingeben. Die Striche haben {step} Abstand.
  testShifted: 'Diese Seite ist schon um {shift} verschoben: die beiden Zahlen dazuzählen.'

# The built-in decks' own text. Each `from` is word for word as its template has it.
decks:
  kidscrabble:
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: letters that follow each other in the alphabet. It teaches the
        alphabet, counting and taking turns.
      to: >-
        Ein erstes Kreuzwortspiel für 2 bis 4 Kinder von 3 bis 5 Jahren und eine ältere Person,
        die hilft. Statt Wörtern legt ihr Reihen: Buchstaben, die im Alphabet aufeinander folgen.
        So lernt ihr das Alphabet, das Zählen und das Abwechseln.
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: numbers that follow each other in order. It teaches the order of
        numbers, counting and taking turns.
      to: >-
        Ein erstes Kreuzwortspiel für 2 bis 4 Kinder von 3 bis 5 Jahren und eine ältere Person, die
        hilft. Statt Wörtern legt ihr Reihen: Zahlen, die aufeinander folgen. So lernt ihr die
        Zahlenfolge, das Zählen und das Abwechseln.
    - from: In the kit
      to: Spielmaterial
    - from: Only the tiles are needed, and a flat surface.
      to: Nötig sind nur die Plättchen und eine ebene Fläche.
    - from: A strip helps the youngest to find runs.
      to: Die Leiste hilft den Jüngsten, Reihen zu finden.
    - from: How to play
      to: So wird gespielt
    - from: >-
        Mix the tiles face down to make the pool. Everyone takes {holds}, sorts them, and says
        their longest run aloud: “I have 3 in a row.”
      to: >-
        Mischt die Plättchen verdeckt zu einem Vorrat. Alle nehmen {holds}, ordnen sie und sagen
        ihre längste Reihe laut an: „Ich habe 3 hintereinander.“
    - from: This hand has 3 in a row.
      to: Hier liegen 3 hintereinander.
    - from: Whoever has the longest run starts, by laying it from left to right.
      to: Wer die längste Reihe hat, beginnt und legt sie von links nach rechts.
    - from: Whoever has the longest run starts, by laying it from right to left.
      to: Wer die längste Reihe hat, beginnt und legt sie von rechts nach links.
    - from: >-
        On a marked board every tile goes on a square that matches it, so lay the run in any row
        that has it.
      to: >-
        Auf einem beschrifteten Spielplan kommt jedes Plättchen auf ein passendes Feld: Legt die
        Reihe in eine beliebige Zeile, in der sie vorkommt.
    - from: >-
        Take turns clockwise. Lay tiles rightwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        Gespielt wird im Uhrzeigersinn. Legt nach rechts oder nach unten, um eine Reihe zu
        kreuzen, oder verlängert eine Reihe an einem Ende oder an beiden. Wo sich Plättchen
        berühren, müssen sie auch eine Reihe bilden.
    - from: >-
        Take turns clockwise. Lay tiles leftwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        Gespielt wird im Uhrzeigersinn. Legt nach links oder nach unten, um eine Reihe zu kreuzen,
        oder verlängert eine Reihe an einem Ende oder an beiden. Wo sich Plättchen berühren,
        müssen sie auch eine Reihe bilden.
    - from: >-
        Can't play? Start a new island, apart from the other tiles, with your longest run. Even
        one tile will do. (This is our own house rule.)
      to: >-
        Nichts passt? Beginne abseits der anderen Plättchen eine neue Insel mit deiner längsten
        Reihe. Ein einziges Plättchen genügt. (Das ist unsere Hausregel.)
    - from: After your turn, take tiles from the pool until you have {holds} again.
      to: Ziehe nach deinem Zug aus dem Vorrat nach, bis du wieder {holds} Plättchen hast.
    - from: When the pool is empty, everyone has one last turn.
      to: Ist der Vorrat leer, sind alle noch einmal dran.
    - from: Three moves
      to: Drei Züge
    - from: A run of four is on the table. The new tiles have a thick border.
      to: >-
        Auf dem Tisch liegt eine Reihe aus vier Plättchen. Die neuen haben einen dicken Rand.
    - from: 'Cross a run: 3 points.'
      to: 'Eine Reihe kreuzen: 3 Punkte.'
    - from: 'Add to both ends: 3 points.'
      to: 'An beiden Enden anlegen: 3 Punkte.'
    - from: 'Step down a row, making a run downwards too: 3 points.'
      to: 'Eine Zeile tiefer weiterlegen, mit einer Reihe nach unten: 3 Punkte.'
    - from: Scoring, if you like
      to: Punkte zählen, wenn ihr mögt
    - from: >-
        Score a point for each tile that you lay, the first run too, and draw one line for each
        point. The most gates wins, and loose pickets break a tie. Nobody should have to count
        past ten.
      to: >-
        Jedes gelegte Plättchen bringt einen Punkt, auch in der ersten Reihe. Zieht für jeden
        Punkt einen Strich. Wer die meisten Gatter hat, gewinnt; bei Gleichstand entscheiden die
        einzelnen Latten. Niemand soll weiter als bis zehn zählen müssen.
    - from: Four upright pickets and a line across them make a gate.
      to: Vier senkrechte Latten und ein Strich quer darüber sind ein Gatter.
    - from: Variations
      to: Varianten
    - from: Everyone agrees on these before the game.
      to: Darauf einigen sich alle vor dem Spiel.
    - from: Hold one tile fewer, for a longer game.
      to: Nehmt ein Plättchen weniger, dann dauert das Spiel länger.
    - from: Allow runs that go leftwards and upwards as well.
      to: Erlaubt auch Reihen nach links und nach oben.
    - from: Allow runs that go rightwards and upwards as well.
      to: Erlaubt auch Reihen nach rechts und nach oben.
    - from: A marked board doesn't suit these.
      to: Ein beschrifteter Spielplan passt dazu nicht.
    - from: >-
        Score every tile of every run that you make. The three moves then score 4, 7 and 5. A game
        can pass 100 points, so write the scores as numbers.
      to: >-
        Zählt jedes Plättchen jeder Reihe, die entsteht. Die drei Züge bringen dann 4, 7 und 5
        Punkte. Ein Spiel kann über 100 Punkte bringen, schreibt sie also als Zahlen auf.
    - from: House rules
      to: Hausregeln
    - from: Like the islands, these are our own choices, where the published rules say nothing.
      to: >-
        Wie die Inseln haben wir dies selbst festgelegt, wo die veröffentlichten Regeln nichts
        sagen.
    - from: If players tie for the longest run at the start, the youngest of them goes first.
      to: Haben zu Beginn mehrere die längste Reihe, fängt das jüngste Kind von ihnen an.
    - from: A run has no gaps, and doesn't wrap round from the last letter to the first.
      to: >-
        Eine Reihe hat keine Lücken und geht nach dem letzten Buchstaben nicht mit dem ersten
        weiter.
    - from: A run has no gaps, and doesn't wrap round from the last number to the first.
      to: >-
        Eine Reihe hat keine Lücken und geht nach der letzten Zahl nicht mit der ersten weiter.
    - from: >-
        The mix of tiles and the number of gates are ours too. Fewer tiles make a shorter game.
        With another set, allow a gate for every eight tiles, rounded up.
      to: >-
        Auch die Mischung der Plättchen und die Zahl der Gatter stammen von uns. Mit weniger
        Plättchen wird das Spiel kürzer. Rechnet bei einem anderen Satz ein Gatter je acht
        Plättchen, aufgerundet.
    - from: The board is also our own.
      to: Der Spielplan ist ebenfalls von uns.
    - from: Making the game
      to: Das Spiel basteln
    - from: >-
        Print at 100% (actual size), and check the ruler. Use thin card for the tiles, or glue the
        sheet to a cereal box, so that nothing shows through.
      to: >-
        Druckt mit 100 % (tatsächliche Größe) und prüft das Lineal. Nehmt für die Plättchen dünnen
        Karton oder klebt das Blatt auf eine Müslischachtel, damit nichts durchscheint.
    - from: >-
        Cut the tiles apart, and keep any left over as spares. Other square letter tiles will do
        too, such as those of Scrabble or Bananagrams.
      to: >-
        Schneidet die Plättchen aus und hebt die übrigen als Ersatz auf. Andere quadratische
        Buchstabensteine gehen auch, etwa die von Scrabble oder Bananagrams.
    - from: Cut the tiles apart, and keep any left over as spares.
      to: Schneidet die Plättchen aus und hebt die übrigen als Ersatz auf.
    - from: For the rest, cut on solid lines, fold on dashed lines and glue the hatched parts.
      to: >-
        Für alles andere gilt: durchgezogene Linien schneiden, gestrichelte falten, schraffierte
        Flächen kleben.
    - from: About this game
      to: Über dieses Spiel
    - from: >-
        Kidscrabble is by Peyton Reese (peytonreese.weebly.com/games.html), whom you can support
        by buying the author's books. This is an unofficial edition, made with letterdeck, with
        its own artwork and wording.
      to: >-
        Kidscrabble stammt von Peyton Reese (peytonreese.weebly.com/games.html); der Kauf von
        Reeses Büchern ist eine Unterstützung. Dies ist eine inoffizielle Ausgabe, erstellt mit
        letterdeck, mit eigenen Bildern und Texten. Sie wurde von einem Sprachmodell übersetzt und
        nicht muttersprachlich geprüft.
  tally:
    - from: Scores
      to: Punktestand
    - from: Notes
      to: Notizen
    - from: Points
      to: Punkte
    - from: Total
      to: Summe
  five-dice:
    - from: Five dice
      to: Fünf Würfel
    - from: Upper half
      to: Oberer Teil
    - from: Add up the dice that show that number
      to: Nur die Würfel mit dieser Zahl zählen
    - from: Ones
      to: Einser
    - from: Twos
      to: Zweier
    - from: Threes
      to: Dreier
    - from: Fours
      to: Vierer
    - from: Fives
      to: Fünfer
    - from: Sixes
      to: Sechser
    - from: Upper total
      to: Summe oben
    - from: Bonus
      to: Bonus
    - from: 35 for a total of 63 or more
      to: 35 ab einer Summe von 63
    - from: Lower half
      to: Unterer Teil
    - from: Dice that don't match score 0
      to: Passt der Wurf nicht, zählt er 0
    - from: Three alike
      to: Dreierpasch
    - from: Add up all five dice
      to: Alle Augen zählen
    - from: Four alike
      to: Viererpasch
    - from: Full house
      to: Full House
    - from: 25 for three alike and a pair
      to: 25 für drei Gleiche und ein Paar
    - from: Short run
      to: Kleine Straße
    - from: 30 for four in a row
      to: 30 für vier in Folge
    - from: Long run
      to: Große Straße
    - from: 40 for five in a row
      to: 40 für fünf in Folge
    - from: Five alike
      to: Fünferpasch
    - from: 50 points
      to: 50 Punkte
    - from: Chance
      to: Chance
    - from: Add up any five dice
      to: Beliebiger Wurf, alle Augen zählen
    - from: Extra five alike
      to: Weitere Fünferpasche
    - from: 100 for each after the first
      to: 100 für jeden nach dem ersten
    - from: Lower total
      to: Summe unten
    - from: Game total
      to: Endsumme
    - from: Both totals and the bonus
      to: Beide Summen und der Bonus
  word-scores:
    - from: Word scores
      to: Wortpunkte
    - from: Word
      to: Wort
    - from: Points
      to: Punkte
    - from: Total
      to: Summe
    - from: Tiles left
      to: Übrige Steine
    - from: Final score
      to: Endstand
  star-chart:
    - from: Star chart
      to: Sternetafel
    - from: Monday
      to: Montag
    - from: Tuesday
      to: Dienstag
    - from: Wednesday
      to: Mittwoch
    - from: Thursday
      to: Donnerstag
    - from: Friday
      to: Freitag
    - from: Stars
      to: Sterne
