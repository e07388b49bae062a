# French. This file is model-translated, and no native speaker has checked it.

# The fixed words on the sheets. A word in braces is filled in, and {count} picks the plural form.
words:
  cards: cartes
  tiles: jetons
  scores: marque
  rules: règles
  box: boîte
  racks: chevalets
  strip: frise
  board: plateau
  spell: fiches
  bingo: bingo
  pairs: paires
  dominoes: dominos
  loop: cartes en chaîne
  dice: dés
  calibrate: essai d’imprimante
  untitled: Lettres
  millimetres: '{length} mm'
  paper: Papier {paper}
  sheetOf: '{piece}, feuille {sheet} sur {sheets}'
  inSet: '{sheet}, jeu {set}'
  actualSize: Imprimez à 100 %.
  eachRuler: Chaque règle fait {length}.
  ruler: 'Imprimez à 100 % : la règle fait {length}.'
  rulerShort: 'Imprimez à 100 % : {length}'
  cut: couper
  fold: plier
  glue: coller
  foldHelp: >-
    Pliez sur les pointillés, côté imprimé dehors. Collez les deux moitiés, puis découpez.
  name: Prénom
  player: Joueur
  date: Date
  round: Manche
  word: Mot
  points: Points
  gameTotal: Total de la partie
  total: Total
  tally: Comptage
  blank: joker
  gates: Barrières
  pickets: Piquets
  gatesHelp: Repasse un trait par point. Cinq traits font une barrière.
  surveyHelp: Repasse un trait chaque fois que tu en comptes un. Cinq traits font une barrière.
  rackHelp: >-
    Pliez tous les pointillés vers l’arrière. Collez la partie hachurée à l’intérieur du socle, le
    bord poussé dans l’angle du fond. Relevez le rebord.
  rackGlue: coller à l’intérieur du socle
  rackCrease: Marquez les plis
  rackRoll: Rentrez les hachures
  rackPress: Appuyez bien
  rackEnd: Vu de côté
  stripHelp: Découpez les bandes. Collez chaque languette sous le début de la bande suivante.
  boardHelp: >-
    Découpez en gardant les languettes. Collez chacune sous la feuille indiquée ; la feuille
    {last} n’en a pas. Pliez aux pointillés.
  boardTab: 'feuille {sheet} : coller sous la feuille {under}'
  boardSheets: Feuilles
  boxHelp: >-
    Imprimez sur du carton fin. Découpez le contour et les deux fentes, et pliez les pointillés
    vers l’arrière. Collez la languette 1 dans le côté opposé. Au fond, repliez les deux petits
    rabats, puis le 2, et collez le dernier dessus. Les fentes bloquent le couvercle.
  boxTab: coller {tab}
  boxSlits: couper une fente à chaque bout
  boxSide: Collez le côté
  boxBottom: Collez le fond
  boxLid: Fermez la boîte
  boxPlayers: joueurs
  boxYears: ans
  boxCards:
    one: carte
    other: cartes
  boxCount:
    one: '{count} carte'
    other: '{count} cartes'
  kitCards:
    one: '{count} carte de {size}'
    other: '{count} cartes de {size}'
  inSuits:
    one: '{cards}, en {count} couleur'
    other: '{cards}, en {count} couleurs'
  kitTiles:
    one: '{count} jeton de {size}'
    other: '{count} jetons de {size}'
  tilesWith: '{tiles}, dont {mix}'
  eachLetter: '{count} par lettre'
  eachNumber: '{count} par nombre'
  blanks:
    one: '{count} joker'
    other: '{count} jokers'
  and: '{first} et {second}'
  kitGates:
    one: '{count} barrière chacun, pour {players}'
    other: '{count} barrières chacun, pour {players}'
  kitPad: Une feuille de marque pour {players} et {rounds}
  kitSlips: Des feuilles de marque pour {players} et {rounds}
  kitChart: Un tableau pour {players} et {rounds}
  kitSurvey: Un tableau de comptage
  forPlayers:
    one: '{count} joueur'
    other: '{count} joueurs'
  forRounds:
    one: '{count} manche'
    other: '{count} manches'
  forCategories:
    one: '{count} catégorie'
    other: '{count} catégories'
  kitBox: Une boîte pour les cartes
  kitRacks:
    one: '{count} chevalet pour {tiles}'
    other: '{count} chevalets pour {tiles}'
  forTiles:
    one: '{count} jeton'
    other: '{count} jetons'
  kitStrips:
    one: '{count} frise de l’alphabet'
    other: '{count} frises de l’alphabet'
  kitNumberStrips:
    one: '{count} frise des nombres'
    other: '{count} frises des nombres'
  kitBoard: Un plateau de {columns} × {rows} cases
  kitMats:
    one: '{count} fiche à épeler, avec ses jetons'
    other: '{count} fiches à épeler, avec leurs jetons'
  howToPlay: Comment jouer
  answerKey: Solution
  spellHelp: >-
    Dis le mot lentement, en touchant une case pour chaque son ou chaque lettre. Pose les jetons
    dans l’ordre sur les cases, puis lis le mot.
  bingoBoard: Grille {board}
  bingoBoardHelp: >-
    Couvre ce qui est annoncé. Une ligne, une colonne ou une diagonale pleine, c’est bingo !
  bingoFree: Libre
  bingoCaller: 'Bingo : pour qui annonce'
  bingoHelp: >-
    Donnez à chaque enfant une grille et des pions. Choisissez une partie et lisez ses annonces
    dans l’ordre. Le premier qui couvre une ligne, une colonne ou une diagonale gagne. Pour jouer
    au seul hasard, tirez plutôt les cartes d’appel.
  bingoFair: >-
    Toutes les grilles sont différentes, et les annonces sont réparties également. Dans chaque
    partie, une seule grille gagne, à la dernière annonce, et aucune ne regagne avant que toutes
    aient gagné.
  bingoGame: Partie {game}
  bingoWinner: 'Victoire : {board}. À l’annonce {call}.'
  pairsHelp: >-
    Étalez les cartes à l’envers. Chacun à son tour en retourne deux. Si elles vont ensemble, il
    les garde et rejoue. Qui a le plus de paires gagne.
  pairsThreePartHelp: >-
    Posez les cartes entières et nommez-les. Placez chaque image à côté de sa carte, puis son
    étiquette dessous. Plus tard, associez d’abord images et étiquettes, et vérifiez avec les
    cartes entières.
  dominoesHelp: >-
    Distribuez les dominos et posez-en un. Chacun à son tour en ajoute un à un bout : les moitiés
    qui se touchent doivent aller ensemble. Sinon, il passe. Le premier qui a tout posé gagne. Le
    dernier domino ferme la boucle.
  dominoesKey: Chaque domino rejoint le suivant, et le dernier rejoint le premier.
  loopHelp: >-
    Distribuez toutes les cartes ; un enfant peut en avoir plusieurs. Qui a la carte Départ pose
    sa question. Qui a la réponse la lit, puis pose la sienne. Le jeu finit quand on revient à la
    carte Départ.
  loopKey: 'Depuis la carte Départ : ce que chaque carte a, et ce qu’elle demande.'
  loopHave: J’ai
  loopWho: Qui a… ?
  loopStart: Départ
  diceHelp: >-
    Lance un dé et nomme ce qui est dessus. Fais-en une phrase, ou mime-le. Avec plusieurs dés,
    raconte une histoire qui les contient tous.
  diceFolding: >-
    Imprimez sur du carton fin. Découpez le contour et pliez les pointillés vers l’arrière. Collez
    les languettes à l’intérieur, et fermez en dernier le bout qui n’en a pas.
  kitBingo:
    one: '{count} grille de bingo'
    other: '{count} grilles de bingo'
  kitPairs:
    one: '{count} carte à associer'
    other: '{count} cartes à associer'
  kitDominoes:
    one: '{count} domino'
    other: '{count} dominos'
  kitLoop:
    one: '{count} carte en chaîne'
    other: '{count} cartes en chaîne'
  kitDice:
    one: '{count} dé'
    other: '{count} dés'
  testLongEdge: >-
    Imprimez sur papier {paper} à 100 % (taille réelle), en recto verso sur le bord long.
  testShortEdge: >-
    Imprimez sur papier {paper} à 100 % (taille réelle), en recto verso sur le bord court.
  testSize: Taille
  testSizeHelp: Les règles font {across} et {down} mm. Sinon, désactivez « ajuster à la page ».
  testMargin: Marge
  testMarginHelp: >-
    Sur chaque bord, cherchez le plus petit nombre qui a sa barre. Pour 13 en haut ou en bas et 4
    sur les côtés, tapez {flag}
  testBacks: Versos
  testBacksHelp: >-
    Retournez la feuille face à la lumière. La croix se voit sous les échelles, qui donnent
    deux nombres à taper, comme {flag}
  testAcross: 'Premier nombre : en largeur'
  testDown: 'Second nombre : en hauteur'
  testScalesHelp: >-
    Regardez cette face à contre-jour. Sur chaque échelle, trouvez le trait où tombe la croix et
    suivez-le jusqu’à son nombre.
  testShift: >-
    Pour {across} en largeur et {down} en hauteur, tapez {flag}. Il y a {step} entre deux traits.
  testShifted: 'Cette face est déjà décalée de {shift} : ajoutez-y les deux nombres.'

# The built-in decks' own text. Each `from` is word for word as its template has it.
decks:
  kidscrabble:
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: letters that follow each other in the alphabet. It teaches the
        alphabet, counting and taking turns.
      to: >-
        Un premier jeu de lettres croisées, pour 2 à 4 joueurs de 3 à 5 ans et un plus grand pour
        les aider. Au lieu de mots, on pose des suites : des lettres qui se suivent dans
        l’alphabet. On y apprend l’alphabet, à compter et à attendre son tour.
    - from: >-
        A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of
        words you lay runs: numbers that follow each other in order. It teaches the order of
        numbers, counting and taking turns.
      to: >-
        Un premier jeu de nombres croisés, pour 2 à 4 joueurs de 3 à 5 ans et un plus grand pour
        les aider. Au lieu de mots, on pose des suites : des nombres qui se suivent. On y apprend
        l’ordre des nombres, à compter et à attendre son tour.
    - from: In the kit
      to: Matériel
    - from: Only the tiles are needed, and a flat surface.
      to: Il ne faut que les jetons et une surface plane.
    - from: A strip helps the youngest to find runs.
      to: La frise aide les plus jeunes à trouver des suites.
    - from: How to play
      to: Comment jouer
    - from: >-
        Mix the tiles face down to make the pool. Everyone takes {holds}, sorts them, and says
        their longest run aloud: “I have 3 in a row.”
      to: >-
        Mélangez les jetons face cachée pour former la pioche. Chacun en prend {holds}, les range
        et annonce sa plus longue suite : « J’en ai 3 qui se suivent. »
    - from: This hand has 3 in a row.
      to: Ici, 3 jetons se suivent.
    - from: Whoever has the longest run starts, by laying it from left to right.
      to: Celui qui a la plus longue suite commence et la pose de gauche à droite.
    - from: Whoever has the longest run starts, by laying it from right to left.
      to: Celui qui a la plus longue suite commence et la pose de droite à gauche.
    - from: >-
        On a marked board every tile goes on a square that matches it, so lay the run in any row
        that has it.
      to: >-
        Sur un plateau à repères, chaque jeton va sur une case identique : posez la suite dans
        n’importe quelle rangée qui la contient.
    - from: >-
        Take turns clockwise. Lay tiles rightwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        On joue dans le sens des aiguilles d’une montre. Posez des jetons vers la droite ou vers
        le bas pour croiser une suite, ou prolongez une suite à un bout ou aux deux. Les jetons
        qui se touchent doivent aussi former une suite.
    - from: >-
        Take turns clockwise. Lay tiles leftwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      to: >-
        On joue dans le sens des aiguilles d’une montre. Posez des jetons vers la gauche ou vers
        le bas pour croiser une suite, ou prolongez une suite à un bout ou aux deux. Les jetons
        qui se touchent doivent aussi former une suite.
    - from: >-
        Can't play? Start a new island, apart from the other tiles, with your longest run. Even
        one tile will do. (This is our own house rule.)
      to: >-
        Impossible de jouer ? Commencez une nouvelle île, à l’écart des autres jetons, avec votre
        plus longue suite. Un seul jeton suffit. (C’est notre règle maison.)
    - from: After your turn, take tiles from the pool until you have {holds} again.
      to: Après votre tour, piochez jusqu’à avoir de nouveau {holds} jetons.
    - from: When the pool is empty, everyone has one last turn.
      to: Quand la pioche est vide, chacun joue un dernier tour.
    - from: Three moves
      to: Trois coups
    - from: A run of four is on the table. The new tiles have a thick border.
      to: Une suite de quatre est déjà posée. Les nouveaux jetons ont un bord épais.
    - from: 'Cross a run: 3 points.'
      to: 'Croiser une suite : 3 points.'
    - from: 'Add to both ends: 3 points.'
      to: 'Prolonger aux deux bouts : 3 points.'
    - from: 'Step down a row, making a run downwards too: 3 points.'
      to: 'Descendre d’une rangée, avec une suite vers le bas : 3 points.'
    - from: Scoring, if you like
      to: Compter les points, si vous voulez
    - from: >-
        Score a point for each tile that you lay, the first run too, and draw one line for each
        point. The most gates wins, and loose pickets break a tie. Nobody should have to count
        past ten.
      to: >-
        Chaque jeton posé vaut un point, même dans la première suite. Tracez un trait par point.
        Celui qui a le plus de barrières gagne ; à égalité, les piquets isolés départagent.
        Personne ne devrait avoir à compter au-delà de dix.
    - from: Four upright pickets and a line across them make a gate.
      to: Quatre piquets debout et un trait en travers font une barrière.
    - from: Variations
      to: Variantes
    - from: Everyone agrees on these before the game.
      to: Mettez-vous tous d’accord avant la partie.
    - from: Hold one tile fewer, for a longer game.
      to: Gardez un jeton de moins, pour une partie plus longue.
    - from: Allow runs that go leftwards and upwards as well.
      to: Autorisez aussi les suites vers la gauche et vers le haut.
    - from: Allow runs that go rightwards and upwards as well.
      to: Autorisez aussi les suites vers la droite et vers le haut.
    - from: A marked board doesn't suit these.
      to: Le plateau à repères ne s’y prête pas.
    - from: >-
        Score every tile of every run that you make. The three moves then score 4, 7 and 5. A game
        can pass 100 points, so write the scores as numbers.
      to: >-
        Comptez tous les jetons de chaque suite formée. Les trois coups valent alors 4, 7 et 5. Une
        partie peut dépasser 100 points : notez-les donc en chiffres.
    - from: House rules
      to: Règles maison
    - from: Like the islands, these are our own choices, where the published rules say nothing.
      to: Comme les îles, ce sont nos propres choix, là où les règles publiées ne disent rien.
    - from: If players tie for the longest run at the start, the youngest of them goes first.
      to: >-
        Si plusieurs joueurs ont la plus longue suite au départ, le plus jeune d’entre eux
        commence.
    - from: A run has no gaps, and doesn't wrap round from the last letter to the first.
      to: Une suite n’a pas de trou et ne repart pas de la dernière lettre à la première.
    - from: A run has no gaps, and doesn't wrap round from the last number to the first.
      to: Une suite n’a pas de trou et ne repart pas du dernier nombre au premier.
    - from: >-
        The mix of tiles and the number of gates are ours too. Fewer tiles make a shorter game.
        With another set, allow a gate for every eight tiles, rounded up.
      to: >-
        La répartition des jetons et le nombre de barrières sont aussi de nous. Avec moins de
        jetons, la partie est plus courte. Avec un autre lot, prévoyez une barrière pour huit
        jetons, en arrondissant au-dessus.
    - from: The board is also our own.
      to: Le plateau est de nous lui aussi.
    - from: Making the game
      to: Fabriquer le jeu
    - from: >-
        Print at 100% (actual size), and check the ruler. Use thin card for the tiles, or glue the
        sheet to a cereal box, so that nothing shows through.
      to: >-
        Imprimez à 100 % (taille réelle) et vérifiez la règle. Pour les jetons, prenez du carton
        fin ou collez la feuille sur une boîte de céréales, afin qu’on ne voie rien à travers.
    - from: >-
        Cut the tiles apart, and keep any left over as spares. Other square letter tiles will do
        too, such as those of Scrabble or Bananagrams.
      to: >-
        Découpez les jetons et gardez ceux qui restent en réserve. D’autres jetons carrés
        conviennent aussi, comme ceux du Scrabble ou de Bananagrams.
    - from: Cut the tiles apart, and keep any left over as spares.
      to: Découpez les jetons et gardez ceux qui restent en réserve.
    - from: For the rest, cut on solid lines, fold on dashed lines and glue the hatched parts.
      to: >-
        Pour le reste, coupez sur les traits pleins, pliez sur les pointillés et collez les
        parties hachurées.
    - from: About this game
      to: À propos de ce jeu
    - from: >-
        Kidscrabble is by Peyton Reese (peytonreese.weebly.com/games.html), whom you can support
        by buying the author's books. This is an unofficial edition, made with letterdeck, with
        its own artwork and wording.
      to: >-
        Kidscrabble est un jeu de Peyton Reese (peytonreese.weebly.com/games.html), que vous
        pouvez soutenir en achetant ses livres. Ceci est une édition non officielle, faite avec
        letterdeck, avec ses propres dessins et textes. Elle a été traduite par un modèle de
        langage et n’a été relue par aucun francophone.
  tally:
    - from: Scores
      to: Feuille de marque
    - from: Notes
      to: Remarques
    - from: Points
      to: Points
    - from: Total
      to: Total
  five-dice:
    - from: Five dice
      to: Cinq dés
    - from: Upper half
      to: Partie haute
    - from: Add up the dice that show that number
      to: Additionnez les dés de cette valeur
    - from: Ones
      to: As
    - from: Twos
      to: Deux
    - from: Threes
      to: Trois
    - from: Fours
      to: Quatre
    - from: Fives
      to: Cinq
    - from: Sixes
      to: Six
    - from: Upper total
      to: Total du haut
    - from: Bonus
      to: Prime
    - from: 35 for a total of 63 or more
      to: 35 pour un total de 63 ou plus
    - from: Lower half
      to: Partie basse
    - from: Dice that don't match score 0
      to: Sans la combinaison, marquez 0
    - from: Three alike
      to: Brelan
    - from: Add up all five dice
      to: Somme des cinq dés
    - from: Four alike
      to: Carré
    - from: Full house
      to: Full
    - from: 25 for three alike and a pair
      to: 25 pour un brelan et une paire
    - from: Short run
      to: Petite suite
    - from: 30 for four in a row
      to: 30 pour quatre dés qui se suivent
    - from: Long run
      to: Grande suite
    - from: 40 for five in a row
      to: 40 pour cinq dés qui se suivent
    - from: Five alike
      to: Cinq identiques
    - from: 50 points
      to: 50 points
    - from: Chance
      to: Chance
    - from: Add up any five dice
      to: Somme de cinq dés quelconques
    - from: Extra five alike
      to: Autres cinq identiques
    - from: 100 for each after the first
      to: 100 chaque fois après la première
    - from: Lower total
      to: Total du bas
    - from: Game total
      to: Total de la partie
    - from: Both totals and the bonus
      to: Les deux totaux et la prime
  word-scores:
    - from: Word scores
      to: Mots et points
    - from: Word
      to: Mot
    - from: Points
      to: Points
    - from: Total
      to: Total
    - from: Tiles left
      to: Lettres restantes
    - from: Final score
      to: Score final
  star-chart:
    - from: Star chart
      to: Tableau des étoiles
    - from: Monday
      to: Lundi
    - from: Tuesday
      to: Mardi
    - from: Wednesday
      to: Mercredi
    - from: Thursday
      to: Jeudi
    - from: Friday
      to: Vendredi
    - from: Stars
      to: Étoiles
