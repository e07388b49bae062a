# Spanish. This file is model-translated, and no native speaker has checked it.

# The fixed words on the sheets. A word in braces is filled in, and {count} picks the plural form.
words:
  cards: cartas
  tiles: fichas
  scores: puntuación
  rules: reglas
  box: caja
  racks: atriles
  strip: abecedario
  board: tablero
  spell: láminas
  trace: trazos
  bingo: bingo
  pairs: parejas
  dominoes: dominó
  loop: tarjetas en cadena
  dice: dados
  calibrate: prueba de impresora
  untitled: Letras
  millimetres: '{length} mm'
  paper: Papel {paper}
  sheetOf: '{piece}, hoja {sheet} de {sheets}'
  inSet: '{sheet}, juego {set}'
  actualSize: Imprime al 100 %.
  eachRuler: Cada regla mide {length}.
  ruler: 'Imprime al 100 %: la regla mide {length}.'
  rulerShort: 'Imprime al 100 %: {length}'
  cut: cortar
  fold: doblar
  glue: pegar
  foldHelp: >-
    Dobla por la línea discontinua, con lo impreso hacia fuera. Pega las dos mitades y después
    corta.
  name: Nombre
  player: Jugador
  date: Fecha
  round: Ronda
  word: Palabra
  points: Puntos
  gameTotal: Puntos totales
  total: Suma
  tally: Conteo
  goal: Meta
  reward: Premio
  jobsTitle: Mi tabla de estrellas
  jobsWeek: Lun, Mar, Mié, Jue, Vie, Sáb, Dom
  blank: comodín
  gates: Vallas
  pickets: Palitos
  gatesHelp: Repasa una raya por cada punto. Cinco rayas forman una valla.
  surveyHelp: Repasa una raya por cada uno que cuentes. Cinco rayas forman una valla.
  rackHelp: >-
    Dobla hacia atrás todas las líneas discontinuas. Pega la parte rayada dentro de la base, con
    el borde contra la esquina de atrás. Levanta el reborde.
  rackGlue: pegar dentro de la base
  rackCrease: Marca los pliegues
  rackRoll: Mete la parte rayada
  rackPress: Aprieta bien
  rackEnd: Visto de lado
  stripHelp: Recorta los tramos. Pega cada pestaña bajo el principio del tramo siguiente.
  boardHelp: >-
    Recorta cada parte con sus pestañas. Pega cada una bajo la hoja que indica; la hoja {last} no
    tiene. Se pliega por los trazos.
  boardTab: 'hoja {sheet}: pegar bajo la hoja {under}'
  boardSheets: Hojas
  boxHelp: >-
    Imprime en cartulina. Corta el contorno y las dos ranuras, y dobla hacia atrás las líneas
    discontinuas. Pega la pestaña 1 dentro del lado opuesto. Abajo, dobla las dos solapas
    pequeñas, luego la 2, y pega la última encima. Las ranuras sujetan la tapa.
  boxTrayHelp: >-
    Imprime en cartulina. Corta el contorno y dobla hacia atrás las líneas discontinuas. Pega las
    cuatro pestañas rayadas por dentro de las paredes. Las solapas de la tapa van dentro, y su
    lengüeta redonda queda fuera, para abrirla.
  boxTab: pegar {tab}
  boxSlits: haz una ranura en cada extremo
  boxSide: Pega el lado
  boxBottom: Pega el fondo
  boxCorners: Pega las esquinas
  boxLid: Mete la tapa
  boxPlayers: jugadores
  boxYears: años
  boxTiles:
    one: ficha
    other: fichas
  boxTileCount:
    one: '{count} ficha'
    other: '{count} fichas'
  boxCards:
    one: carta
    other: cartas
  boxCount:
    one: '{count} carta'
    other: '{count} cartas'
  kitCards:
    one: '{count} carta de {size}'
    other: '{count} cartas de {size}'
  inSuits:
    one: '{cards}, de {count} palo'
    other: '{cards}, de {count} palos'
  vowelStar: La estrella indica una vocal.
  kitTiles:
    one: '{count} ficha de {size}'
    other: '{count} fichas de {size}'
  tilesWith: '{tiles}, con {mix}'
  eachLetter: '{count} de cada letra'
  eachNumber: '{count} de cada número'
  blanks:
    one: '{count} comodín'
    other: '{count} comodines'
  and: '{first} y {second}'
  kitGates:
    one: '{count} valla por persona, para {players}'
    other: '{count} vallas por persona, para {players}'
  kitPad: Una hoja de puntos para {players} y {rounds}
  kitSlips: Hojas de puntos para {players} y {rounds}
  kitChart: Una tabla para {players} y {rounds}
  kitJobs:
    one: '{count} tabla de estrellas'
    other: '{count} tablas de estrellas'
  kitSurvey: Una tabla de conteo
  forPlayers:
    one: '{count} jugador'
    other: '{count} jugadores'
  forRounds:
    one: '{count} ronda'
    other: '{count} rondas'
  forCategories:
    one: '{count} categoría'
    other: '{count} categorías'
  kitBox: Una caja para las cartas
  kitTileBox: Una caja para las fichas
  kitRacks:
    one: '{count} atril para {tiles}'
    other: '{count} atriles para {tiles}'
  forTiles:
    one: '{count} ficha'
    other: '{count} fichas'
  kitStrips:
    one: '{count} tira con el abecedario'
    other: '{count} tiras con el abecedario'
  kitNumberStrips:
    one: '{count} tira de números'
    other: '{count} tiras de números'
  kitBoard: Un tablero de {columns} × {rows} casillas
  kitMats:
    one: '{count} lámina para deletrear, con fichas'
    other: '{count} láminas para deletrear, con fichas'
  howToPlay: Cómo se juega
  answerKey: Solución
  spellHelp: >-
    Di la palabra despacio y toca una casilla por cada sonido o letra. Pon las fichas en orden
    sobre las casillas y lee la palabra.
  traceHelp: Empieza en el punto grande y sigue las flechas. Repasa los puntos y luego escríbelo tú.
  sumsTimes: ×
  sumsDividedBy: ÷
  sumsAdding: Sumas
  sumsSubtracting: Restas
  sumsMultiplying: Tablas de multiplicar
  sumsTable: La tabla del {number}
  sumsDividing: Divisiones
  sumsMixed: Cálculo
  diceSumsHelp: Por turnos, tira un dado y di el resultado de la operación de arriba. Si aciertas, ganas un punto.
  bingoBoard: Cartón {board}
  bingoBoardHelp: Tapa lo que se cante. ¡Una fila, columna o diagonal completa es bingo!
  bingoFree: Libre
  bingoCaller: 'Bingo: para quien canta'
  bingoHelp: >-
    Da a cada niño un cartón y unas fichas. Elige una partida y canta su lista en orden. Gana
    quien tape primero una fila, una columna o una diagonal. Para jugar solo al azar, saca las
    tarjetas de una bolsa.
  bingoFair: >-
    No hay dos cartones iguales, y las palabras se reparten por igual. En cada partida gana un
    solo cartón, con lo último que se canta, y ninguno repite hasta que todos hayan ganado.
  bingoGame: Partida {game}
  bingoWinner: 'Gana: {board}. Al cantar el n.º {call}.'
  pairsHelp: >-
    Pon las tarjetas boca abajo. Por turnos, da la vuelta a dos. Si van juntas, quédatelas y
    repite. Gana quien tenga más parejas.
  pairsThreePartHelp: >-
    Coloca las tarjetas enteras y nómbralas. Pon cada imagen junto a su tarjeta, y su palabra
    debajo. Más adelante, une primero imágenes y palabras, y comprueba con las tarjetas enteras.
  dominoesHelp: >-
    Reparte las fichas y pon una en la mesa. Por turnos, añade una en un extremo, de modo que las
    mitades que se tocan vayan juntas. Si no puedes, pasa. Gana quien acabe primero. La última
    ficha cierra el círculo.
  dominoesKey: Cada ficha se une a la siguiente, y la última a la primera.
  loopHelp: >-
    Reparte todas las tarjetas; un niño puede tener varias. Quien tenga la de Inicio hace su
    pregunta. Quien tenga la respuesta la lee y hace la suya. El juego termina al volver a la de
    Inicio.
  loopKey: 'Desde la tarjeta de Inicio: qué tiene cada una y qué pregunta.'
  loopHave: Yo tengo
  loopWho: ¿Quién tiene…?
  loopStart: Inicio
  diceHelp: >-
    Tira un dado y di lo que sale. Haz una frase con ello, o represéntalo. Con varios dados,
    cuenta una historia en la que salga todo.
  diceFolding: >-
    Imprime en cartulina. Recorta el contorno y dobla hacia atrás las líneas discontinuas. Pega
    las pestañas por dentro, y cierra al final el extremo que no tiene.
  kitBingo:
    one: '{count} cartón de bingo'
    other: '{count} cartones de bingo'
  kitPairs:
    one: '{count} tarjeta para emparejar'
    other: '{count} tarjetas para emparejar'
  kitDominoes:
    one: '{count} ficha de dominó'
    other: '{count} fichas de dominó'
  kitLoop:
    one: '{count} tarjeta en cadena'
    other: '{count} tarjetas en cadena'
  kitDice:
    one: '{count} dado'
    other: '{count} dados'
  testLongEdge: >-
    Imprime en papel {paper} al 100 % (tamaño real), a doble cara, girando por el borde largo.
  testShortEdge: >-
    Imprime en papel {paper} al 100 % (tamaño real), a doble cara, girando por el borde corto.
  testByHand: >-
    Imprime en papel {paper} al 100 % (tamaño real), página a página, como indica el paso 4.
  testSize: Tamaño
  testSizeHelp: >-
    Las reglas miden {across} y {down} mm. Si las tuyas no, desactiva «ajustar a la página».
  testMargin: Margen
  testMarginHelp: >-
    En cada borde, busca el número más bajo que tenga barra. Para 13 arriba o abajo y 4 a los
    lados, escribe {flag}
  testBacks: Reversos
  testBacksHelp: >-
    Da la vuelta a la hoja y mírala a contraluz. La cruz se ve tras las escalas, que dan dos
    números que escribir, como {flag}
  testOneSide: Si tu impresora solo imprime una cara
  testSameEnd: >-
    Imprime la página 1. Da la vuelta a la hoja y métela por el borde que salió primero. Imprime la
    página 2.
  testOtherEnd: >-
    Imprime la página 1. Da la vuelta a la hoja y métela por el borde que salió al final. Imprime la
    página 2.
  testTurned: ¿Sale en la cara en blanco? Mete las hojas dándoles la vuelta ({flag}).
  testUnturned: >-
    ¿Sale sobre la página 1? Mételas con la misma cara arriba ({flag}). Repite así la prueba para el
    paso 3.
  testAcross: 'Primer número: horizontal'
  testDown: 'Segundo número: vertical'
  testScalesHelp: >-
    Mira esta cara a contraluz. Busca en cada escala la marca sobre la que cae la cruz y síguela
    hasta su número.
  testShift: >-
    Para {across} en horizontal y {down} en vertical, escribe {flag}. Hay {step} entre marcas.
  testShifted: 'Esta cara ya está desplazada {shift}: súmale los dos números.'

# The built-in decks' own text, by the id that each passage has in its template, such as &intro.
decks:
  kidscrabble:
    intro: >-
      Un primer juego de letras cruzadas, para 2 a 4 jugadores de 3 a 5 años y alguien mayor que
      ayude. En vez de palabras se forman series: letras que van seguidas en el abecedario.
      Enseña el abecedario, a contar y a respetar los turnos.
    intro-numbers: >-
      Un primer juego de números cruzados, para 2 a 4 jugadores de 3 a 5 años y alguien mayor que
      ayude. En vez de palabras se forman series: números que van seguidos. Enseña el orden de
      los números, a contar y a respetar los turnos.
    kit: Contenido
    needs: Solo hacen falta las fichas y una superficie plana.
    needs-strip: La tira ayuda a los más pequeños a encontrar series.
    play: Cómo se juega
    deal: >-
      Se mezclan las fichas boca abajo para formar el montón. Cada jugador toma {holds}, las
      ordena y dice en voz alta su serie más larga: «Tengo 3 seguidas».
    hand: Aquí hay 3 seguidas.
    start: Empieza quien tenga la serie más larga, y la coloca de izquierda a derecha.
    start-from-right: Empieza quien tenga la serie más larga, y la coloca de derecha a izquierda.
    start-board: >-
      En un tablero marcado, cada ficha va sobre una casilla igual a ella: coloca la serie en
      cualquier fila que la tenga.
    turn: >-
      Se juega en el sentido del reloj. Coloca fichas hacia la derecha o hacia abajo para cruzar
      una serie, o alarga una serie por un extremo o por los dos. Las fichas que se toquen
      también deben formar una serie.
    turn-from-right: >-
      Se juega en el sentido del reloj. Coloca fichas hacia la izquierda o hacia abajo para
      cruzar una serie, o alarga una serie por un extremo o por los dos. Las fichas que se
      toquen también deben formar una serie.
    island: >-
      ¿No puedes jugar? Empieza una isla nueva, apartada de las demás fichas, con tu serie más
      larga. Basta con una ficha. (Esta regla es nuestra.)
    refill: Al acabar tu turno, toma fichas del montón hasta tener {holds} otra vez.
    last-turn: Cuando se acaba el montón, todos juegan un último turno.
    moves: Tres jugadas
    moves-intro: >-
      En la mesa hay una serie de cuatro. Las fichas nuevas tienen el borde grueso.
    cross: 'Cruzar una serie: 3 puntos.'
    extend: 'Alargar por los dos extremos: 3 puntos.'
    step-down: 'Bajar una fila, con otra serie hacia abajo: 3 puntos.'
    scoring: Puntuación, si se quiere
    points: >-
      Cada ficha que colocas vale un punto, también en la primera serie. Traza una raya por cada
      punto. Gana quien tenga más vallas, y los palitos sueltos deshacen el empate. Nadie
      debería tener que contar más allá de diez.
    gate: Cuatro palitos de pie y una raya que los cruza forman una valla.
    variations: Variantes
    agree: Se acuerdan entre todos antes de la partida.
    fewer: Jugar con una ficha menos, para una partida más larga.
    backwards: Permitir también series hacia la izquierda y hacia arriba.
    backwards-from-right: Permitir también series hacia la derecha y hacia arriba.
    backwards-board: El tablero marcado no sirve para ellas.
    every-run: >-
      Contar todas las fichas de cada serie que formes. Las tres jugadas valen entonces 4, 7 y 5.
      Una partida puede pasar de 100 puntos, así que conviene anotarlos con números.
    house: Reglas de la casa
    house-intro: Como las islas, son decisiones nuestras donde las reglas publicadas no dicen nada.
    tie: >-
      Si al principio varios empatan con la serie más larga, empieza el más pequeño de ellos.
    no-wrap: Una serie no tiene huecos ni sigue de la última letra a la primera.
    no-wrap-numbers: Una serie no tiene huecos ni sigue del último número al primero.
    mix: >-
      También son nuestros el reparto de fichas y el número de vallas. Con menos fichas, la
      partida es más corta. Con otro juego de fichas, calcula una valla por cada ocho,
      redondeando hacia arriba.
    mix-board: El tablero también es nuestro.
    making: Cómo fabricar el juego
    print: >-
      Imprime al 100 % (tamaño real) y comprueba la regla. Usa cartulina para las fichas, o pega
      la hoja a una caja de cereales, para que no se transparente nada.
    cut: >-
      Recorta las fichas y guarda las que sobren de repuesto. También sirven otras fichas
      cuadradas con letras, como las de Scrabble o Bananagrams.
    cut-numbers: Recorta las fichas y guarda las que sobren de repuesto.
    fold: >-
      Para lo demás, corta por las líneas continuas, dobla por las discontinuas y pega las
      partes rayadas.
    about: Sobre este juego
    credit: >-
      Kidscrabble es de Peyton Reese (peytonreese.weebly.com/games.html), a quien puedes apoyar
      comprando sus libros. Esta es una edición no oficial, hecha con letterdeck, con dibujos y
      textos propios. La ha traducido un modelo de lenguaje y no la ha revisado ningún hablante
      nativo.
  tally:
    name: Puntuación
    notes: Notas
    points: Puntos
    total: Suma
  five-dice:
    name: Cinco dados
    upper: Parte superior
    same: Suma los dados con ese número
    ones: Unos
    twos: Doses
    threes: Treses
    fours: Cuatros
    fives: Cincos
    sixes: Seises
    upper-total: Suma superior
    bonus: Bonificación
    bonus-note: 35 si la suma es 63 o más
    lower: Parte inferior
    lower-note: Sin la combinación, se anota 0
    three: Trío
    add-all: Suma los cinco dados
    four: Póquer
    house: Full
    house-note: 25 por un trío y una pareja
    short: Escalera corta
    short-note: 30 por cuatro seguidos
    long: Escalera larga
    long-note: 40 por cinco seguidos
    five: Cinco iguales
    five-note: 50 puntos
    chance: Libre
    chance-note: Suma cinco dados cualesquiera
    extra: Otros cinco iguales
    extra-note: 100 por cada vez tras la primera
    lower-total: Suma inferior
    total: Puntos totales
    total-note: Las dos sumas y la bonificación
  word-scores:
    name: Puntos por palabra
    word: Palabra
    points: Puntos
    total: Suma
    left: Fichas sobrantes
    final: Puntuación final
  star-chart:
    name: Tabla de estrellas
    mon: Lunes
    tue: Martes
    wed: Miércoles
    thu: Jueves
    fri: Viernes
    stars: Estrellas
  reward-chart:
    name: Mi tabla de estrellas
    dress: 👕 Vestirme
    teeth: 🪥 Lavarme los dientes
    hands: 🧼 Lavarme las manos
    tidy: 🧸 Recoger
    book: 📖 Leer un libro
    bed: 🛏️ Ir a la cama
