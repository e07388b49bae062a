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
  trace: écriture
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
  goal: Objectif
  reward: Récompense
  jobsTitle: Mon tableau des étoiles
  jobsWeek: Lun, Mar, Mer, Jeu, Ven, Sam, Dim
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
  boxTrayHelp: >-
    Imprimez sur du carton fin. Découpez le contour et pliez les pointillés vers l’arrière. Collez
    les quatre languettes hachurées à l’intérieur des parois. Les rabats du couvercle se glissent
    dedans, et sa patte ronde reste dehors, pour l’ouvrir.
  boxTab: coller {tab}
  boxSlits: couper une fente à chaque bout
  boxSide: Collez le côté
  boxBottom: Collez le fond
  boxCorners: Collez les coins
  boxLid: Fermez la boîte
  boxPlayers: joueurs
  boxYears: ans
  boxTiles:
    one: jeton
    other: jetons
  boxTileCount:
    one: '{count} jeton'
    other: '{count} jetons'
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
  vowelStar: L’étoile indique une voyelle.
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
  kitJobs:
    one: '{count} tableau des étoiles'
    other: '{count} tableaux des étoiles'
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
  kitTileBox: Une boîte pour les jetons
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
  traceHelp: Pars du gros point et suis les flèches. Repasse sur les pointillés, puis écris à ton tour.
  sumsTimes: ×
  sumsDividedBy: ÷
  sumsAdding: Additions
  sumsSubtracting: Soustractions
  sumsMultiplying: Tables de multiplication
  sumsTable: La table de {number}
  sumsDividing: Divisions
  sumsMixed: Calcul
  diceSumsHelp: À tour de rôle, lancez un dé et donnez le résultat du calcul du dessus. Chaque bonne réponse vaut un point.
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
  testByHand: >-
    Imprimez sur papier {paper} à 100 % (taille réelle), une page à la fois, comme à l’étape 4.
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
  testOneSide: Si votre imprimante n’imprime qu’une face
  testSameEnd: >-
    Imprimez la page 1. Retournez la feuille et remettez-la, le bord sorti en premier devant.
    Imprimez la page 2.
  testOtherEnd: >-
    Imprimez la page 1. Retournez la feuille et remettez-la, le bord sorti en dernier devant.
    Imprimez la page 2.
  testTurned: Sur la face vierge ? Remettez vos piles retournées ({flag}).
  testUnturned: >-
    Sur la page 1 ? Remettez-les la même face dessus ({flag}). Refaites l’essai ainsi pour l’étape
    3.
  testAcross: 'Premier nombre : en largeur'
  testDown: 'Second nombre : en hauteur'
  testScalesHelp: >-
    Regardez cette face à contre-jour. Sur chaque échelle, trouvez le trait où tombe la croix et
    suivez-le jusqu’à son nombre.
  testShift: >-
    Pour {across} en largeur et {down} en hauteur, tapez {flag}. Il y a {step} entre deux traits.
  testShifted: 'Cette face est déjà décalée de {shift} : ajoutez-y les deux nombres.'

# The built-in decks' own text, by the id that each passage has in its template, such as &intro.
decks:
  kidscrabble:
    intro: >-
      Un premier jeu de lettres croisées, pour 2 à 4 joueurs de 3 à 5 ans et un plus grand pour
      les aider. Au lieu de mots, on pose des suites : des lettres qui se suivent dans
      l’alphabet. On y apprend l’alphabet, à compter et à attendre son tour.
    intro-numbers: >-
      Un premier jeu de nombres croisés, pour 2 à 4 joueurs de 3 à 5 ans et un plus grand pour
      les aider. Au lieu de mots, on pose des suites : des nombres qui se suivent. On y apprend
      l’ordre des nombres, à compter et à attendre son tour.
    kit: Matériel
    needs: Il ne faut que les jetons et une surface plane.
    needs-strip: La frise aide les plus jeunes à trouver des suites.
    play: Comment jouer
    deal: >-
      Mélangez les jetons face cachée pour former la pioche. Chacun en prend {holds}, les range
      et annonce sa plus longue suite : « J’en ai 3 qui se suivent. »
    hand: Ici, 3 jetons se suivent.
    start: Celui qui a la plus longue suite commence et la pose de gauche à droite.
    start-from-right: Celui qui a la plus longue suite commence et la pose de droite à gauche.
    start-board: >-
      Sur un plateau à repères, chaque jeton va sur une case identique : posez la suite dans
      n’importe quelle rangée qui la contient.
    turn: >-
      On joue dans le sens des aiguilles d’une montre. Posez des jetons vers la droite ou vers
      le bas pour croiser une suite, ou prolongez une suite à un bout ou aux deux. Les jetons
      qui se touchent doivent aussi former une suite.
    turn-from-right: >-
      On joue dans le sens des aiguilles d’une montre. Posez des jetons vers la gauche ou vers
      le bas pour croiser une suite, ou prolongez une suite à un bout ou aux deux. Les jetons
      qui se touchent doivent aussi former une suite.
    island: >-
      Impossible de jouer ? Commencez une nouvelle île, à l’écart des autres jetons, avec votre
      plus longue suite. Un seul jeton suffit. (C’est notre règle maison.)
    refill: Après votre tour, piochez jusqu’à avoir de nouveau {holds} jetons.
    last-turn: Quand la pioche est vide, chacun joue un dernier tour.
    moves: Trois coups
    moves-intro: Une suite de quatre est déjà posée. Les nouveaux jetons ont un bord épais.
    cross: 'Croiser une suite : 3 points.'
    extend: 'Prolonger aux deux bouts : 3 points.'
    step-down: 'Descendre d’une rangée, avec une suite vers le bas : 3 points.'
    scoring: Compter les points, si vous voulez
    points: >-
      Chaque jeton posé vaut un point, même dans la première suite. Tracez un trait par point.
      Celui qui a le plus de barrières gagne ; à égalité, les piquets isolés départagent.
      Personne ne devrait avoir à compter au-delà de dix.
    gate: Quatre piquets debout et un trait en travers font une barrière.
    variations: Variantes
    agree: Mettez-vous tous d’accord avant la partie.
    fewer: Gardez un jeton de moins, pour une partie plus longue.
    backwards: Autorisez aussi les suites vers la gauche et vers le haut.
    backwards-from-right: Autorisez aussi les suites vers la droite et vers le haut.
    backwards-board: Le plateau à repères ne s’y prête pas.
    every-run: >-
      Comptez tous les jetons de chaque suite formée. Les trois coups valent alors 4, 7 et 5. Une
      partie peut dépasser 100 points : notez-les donc en chiffres.
    house: Règles maison
    house-intro: >-
      Comme les îles, ce sont nos propres choix, là où les règles publiées ne disent rien.
    tie: >-
      Si plusieurs joueurs ont la plus longue suite au départ, le plus jeune d’entre eux
      commence.
    no-wrap: Une suite n’a pas de trou et ne repart pas de la dernière lettre à la première.
    no-wrap-numbers: Une suite n’a pas de trou et ne repart pas du dernier nombre au premier.
    mix: >-
      La répartition des jetons et le nombre de barrières sont aussi de nous. Avec moins de
      jetons, la partie est plus courte. Avec un autre lot, prévoyez une barrière pour huit
      jetons, en arrondissant au-dessus.
    mix-board: Le plateau est de nous lui aussi.
    making: Fabriquer le jeu
    print: >-
      Imprimez à 100 % (taille réelle) et vérifiez la règle. Pour les jetons, prenez du carton
      fin ou collez la feuille sur une boîte de céréales, afin qu’on ne voie rien à travers.
    cut: >-
      Découpez les jetons et gardez ceux qui restent en réserve. D’autres jetons carrés
      conviennent aussi, comme ceux du Scrabble ou de Bananagrams.
    cut-numbers: Découpez les jetons et gardez ceux qui restent en réserve.
    fold: >-
      Pour le reste, coupez sur les traits pleins, pliez sur les pointillés et collez les
      parties hachurées.
    about: À propos de ce jeu
    credit: >-
      Kidscrabble est un jeu de Peyton Reese (peytonreese.weebly.com/games.html), que vous
      pouvez soutenir en achetant ses livres. Ceci est une édition non officielle, faite avec
      letterdeck, avec ses propres dessins et textes. Elle a été traduite par un modèle de
      langage et n’a été relue par aucun francophone.
  tally:
    name: Feuille de marque
    notes: Remarques
    points: Points
    total: Total
  five-dice:
    name: Cinq dés
    upper: Partie haute
    same: Additionnez les dés de cette valeur
    ones: As
    twos: Deux
    threes: Trois
    fours: Quatre
    fives: Cinq
    sixes: Six
    upper-total: Total du haut
    bonus: Prime
    bonus-note: 35 pour un total de 63 ou plus
    lower: Partie basse
    lower-note: Sans la combinaison, marquez 0
    three: Brelan
    add-all: Somme des cinq dés
    four: Carré
    house: Full
    house-note: 25 pour un brelan et une paire
    short: Petite suite
    short-note: 30 pour quatre dés qui se suivent
    long: Grande suite
    long-note: 40 pour cinq dés qui se suivent
    five: Cinq identiques
    five-note: 50 points
    chance: Chance
    chance-note: Somme de cinq dés quelconques
    extra: Autres cinq identiques
    extra-note: 100 chaque fois après la première
    lower-total: Total du bas
    total: Total de la partie
    total-note: Les deux totaux et la prime
  word-scores:
    name: Mots et points
    word: Mot
    points: Points
    total: Total
    left: Lettres restantes
    final: Score final
  star-chart:
    name: Tableau des étoiles
    mon: Lundi
    tue: Mardi
    wed: Mercredi
    thu: Jeudi
    fri: Vendredi
    stars: Étoiles
  reward-chart:
    name: Mon tableau des étoiles
    dress: 👕 M’habiller
    teeth: 🪥 Me brosser les dents
    hands: 🧼 Me laver les mains
    tidy: 🧸 Ranger
    book: 📖 Lire un livre
    bed: 🛏️ Aller au lit
