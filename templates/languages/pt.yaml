# Portuguese, as in Brazil. This file is model-translated, and no native speaker has checked it.

# The fixed words on the sheets. A word in braces is filled in, and {count} picks the plural form.
words:
  cards: cartas
  tiles: peças
  scores: pontuação
  rules: regras
  box: caixa
  racks: suportes
  strip: alfabeto
  board: tabuleiro
  spell: cartelas
  trace: caligrafia
  bingo: bingo
  pairs: pares
  dominoes: dominó
  loop: cartas em cadeia
  dice: dados
  calibrate: teste de impressora
  untitled: Letras
  millimetres: '{length} mm'
  paper: Papel {paper}
  sheetOf: '{piece}, folha {sheet} de {sheets}'
  inSet: '{sheet}, jogo {set}'
  actualSize: Imprima em 100%.
  eachRuler: Cada régua mede {length}.
  ruler: 'Imprima em 100%: a régua mede {length}.'
  rulerShort: 'Imprima em 100%: {length}'
  cut: cortar
  fold: dobrar
  glue: colar
  foldHelp: >-
    Dobre na linha tracejada, com a impressão para fora. Cole as duas metades e depois recorte.
  name: Nome
  player: Jogador
  date: Data
  round: Rodada
  word: Palavra
  points: Pontos
  gameTotal: Total do jogo
  total: Soma
  tally: Contagem
  goal: Meta
  reward: Recompensa
  jobsTitle: Meu quadro de estrelas
  jobsWeek: Seg, Ter, Qua, Qui, Sex, Sáb, Dom
  blank: curinga
  gates: Cercas
  pickets: Palitos
  gatesHelp: Cubra um traço para cada ponto. Cinco traços formam uma cerca.
  surveyHelp: Cubra um traço para cada um que contar. Cinco traços formam uma cerca.
  rackHelp: >-
    Dobre todas as linhas tracejadas para trás. Cole a parte listrada dentro da base, com a borda
    encostada no canto de trás. Levante a beirada.
  rackGlue: colar dentro da base
  rackCrease: Vinque as dobras
  rackRoll: Enrole a parte listrada
  rackPress: Aperte bem
  rackEnd: Visto de lado
  stripHelp: Recorte as partes. Cole cada aba sob o começo da parte seguinte.
  boardHelp: >-
    Recorte cada parte com as abas. Cole cada aba sob a folha indicada; a folha {last} não tem
    aba. Os tracejados são as dobras.
  boardTab: 'folha {sheet}: colar sob a folha {under}'
  boardSheets: Folhas
  boxHelp: >-
    Imprima em cartolina. Recorte o contorno e as duas fendas, e dobre as linhas tracejadas para
    trás. Cole a aba 1 por dentro do lado oposto. No fundo, dobre as duas abas pequenas, depois a
    2, e cole a última por cima. As fendas travam a tampa.
  boxTrayHelp: >-
    Imprima em cartolina. Recorte o contorno e dobre as linhas tracejadas para trás. Cole as quatro
    abas hachuradas por dentro das paredes. As abas da tampa entram na caixa, e a lingueta redonda
    fica de fora, para abri-la.
  boxTab: colar {tab}
  boxSlits: faça uma fenda em cada ponta
  boxSide: Cole a lateral
  boxBottom: Cole o fundo
  boxCorners: Cole os cantos
  boxLid: Encaixe a tampa
  boxPlayers: jogadores
  boxYears: anos
  boxTiles:
    one: peça
    other: peças
  boxTileCount:
    one: '{count} peça'
    other: '{count} peças'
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
    one: '{cards}, em {count} naipe'
    other: '{cards}, em {count} naipes'
  vowelStar: A estrela indica uma vogal.
  kitTiles:
    one: '{count} peça de {size}'
    other: '{count} peças de {size}'
  tilesWith: '{tiles}, com {mix}'
  eachLetter: '{count} de cada letra'
  eachNumber: '{count} de cada número'
  blanks:
    one: '{count} curinga'
    other: '{count} curingas'
  and: '{first} e {second}'
  kitGates:
    one: '{count} cerca por pessoa, para {players}'
    other: '{count} cercas por pessoa, para {players}'
  kitPad: Uma folha de pontos para {players} e {rounds}
  kitSlips: Folhas de pontos para {players} e {rounds}
  kitChart: Um quadro para {players} e {rounds}
  kitJobs:
    one: '{count} quadro de estrelas'
    other: '{count} quadros de estrelas'
  kitSurvey: Uma tabela de contagem
  forPlayers:
    one: '{count} jogador'
    other: '{count} jogadores'
  forRounds:
    one: '{count} rodada'
    other: '{count} rodadas'
  forCategories:
    one: '{count} categoria'
    other: '{count} categorias'
  kitBox: Uma caixa para as cartas
  kitTileBox: Uma caixa para as peças
  kitRacks:
    one: '{count} suporte para {tiles}'
    other: '{count} suportes para {tiles}'
  forTiles:
    one: '{count} peça'
    other: '{count} peças'
  kitStrips:
    one: '{count} tira com o alfabeto'
    other: '{count} tiras com o alfabeto'
  kitNumberStrips:
    one: '{count} tira de números'
    other: '{count} tiras de números'
  kitBoard: Um tabuleiro de {columns} × {rows} casas
  kitMats:
    one: '{count} cartela para soletrar, com peças'
    other: '{count} cartelas para soletrar, com peças'
  howToPlay: Como jogar
  answerKey: Gabarito
  spellHelp: >-
    Diga a palavra devagar e toque em um quadrado para cada som ou letra. Ponha as peças em ordem
    nos quadrados e leia a palavra.
  traceHelp: Comece no ponto grande e siga as setas. Cubra o pontilhado e depois escreva sem ajuda.
  sumsTimes: ×
  sumsDividedBy: ÷
  sumsAdding: Adição
  sumsSubtracting: Subtração
  sumsMultiplying: Tabuadas
  sumsTable: Tabuada do {number}
  sumsDividing: Divisão
  sumsMixed: Contas
  diceSumsHelp: Um de cada vez, lancem um dado e digam o resultado da conta de cima. Cada resposta certa vale um ponto.
  bingoBoard: Cartela {board}
  bingoBoardHelp: Cubra o que for cantado. Uma linha, coluna ou diagonal completa é bingo!
  bingoFree: Livre
  bingoCaller: 'Bingo: para quem canta'
  bingoHelp: >-
    Dê a cada criança uma cartela e marcadores. Escolha uma partida e cante a lista em ordem.
    Ganha quem cobrir primeiro uma linha, uma coluna ou uma diagonal. Para jogar só na sorte,
    sorteie as cartas.
  bingoFair: >-
    Não há duas cartelas iguais, e as palavras são repartidas por igual. Em cada partida só uma
    cartela ganha, na última chamada, e nenhuma ganha de novo antes de todas terem ganhado.
  bingoGame: Partida {game}
  bingoWinner: 'Ganha: {board}. Na chamada {call}.'
  pairsHelp: >-
    Espalhe as cartas viradas para baixo. Na sua vez, vire duas. Se combinarem, fique com elas e
    jogue de novo. Ganha quem tiver mais pares.
  pairsThreePartHelp: >-
    Disponha as cartas inteiras e diga os nomes. Ponha cada figura ao lado da sua carta, e a
    palavra embaixo. Mais tarde, junte primeiro figuras e palavras, e confira com as cartas
    inteiras.
  dominoesHelp: >-
    Distribua as peças e ponha uma na mesa. Na sua vez, junte uma a uma das pontas: as metades que
    se tocam devem combinar. Se não puder, passe. Ganha quem acabar primeiro. A última peça fecha
    o círculo.
  dominoesKey: Cada peça se liga à seguinte, e a última à primeira.
  loopHelp: >-
    Distribua todas as cartas; uma criança pode ter várias. Quem tem a carta Início faz a pergunta
    dela. Quem tem a resposta lê em voz alta e faz a sua. O jogo acaba ao voltar à carta Início.
  loopKey: 'A partir da carta Início: o que cada carta tem e o que pergunta.'
  loopHave: Eu tenho
  loopWho: Quem tem…?
  loopStart: Início
  diceHelp: >-
    Jogue um dado e diga o que saiu. Faça uma frase com isso, ou uma mímica. Com vários dados,
    conte uma história em que tudo apareça.
  diceFolding: >-
    Imprima em papel-cartão. Recorte o contorno e dobre as linhas tracejadas para trás. Cole as
    abas por dentro, e feche por último a ponta que não tem abas.
  kitBingo:
    one: '{count} cartela de bingo'
    other: '{count} cartelas de bingo'
  kitPairs:
    one: '{count} carta para combinar'
    other: '{count} cartas para combinar'
  kitDominoes:
    one: '{count} peça de dominó'
    other: '{count} peças de dominó'
  kitLoop:
    one: '{count} carta em cadeia'
    other: '{count} cartas em cadeia'
  kitDice:
    one: '{count} dado'
    other: '{count} dados'
  testLongEdge: >-
    Imprima em papel {paper} em 100% (tamanho real), frente e verso, virando pela borda longa.
  testShortEdge: >-
    Imprima em papel {paper} em 100% (tamanho real), frente e verso, virando pela borda curta.
  testByHand: >-
    Imprima em papel {paper} em 100% (tamanho real), uma página por vez, como no passo 4.
  testSize: Tamanho
  testSizeHelp: >-
    As réguas medem {across} e {down} mm. Se as suas não medirem, desative “ajustar à página”.
  testMargin: Margem
  testMarginHelp: >-
    Em cada borda, procure o menor número com barra. Para 13 em cima ou embaixo e 4 nos lados,
    digite {flag}
  testBacks: Versos
  testBacksHelp: >-
    Vire a folha e segure-a contra a luz. A cruz aparece através das escalas, que dão dois
    números para digitar, como {flag}
  testOneSide: Se a impressora só imprime um lado
  testSameEnd: >-
    Imprima a página 1. Vire a folha e recoloque-a, com a borda que saiu primeiro na frente. Imprima
    a página 2.
  testOtherEnd: >-
    Imprima a página 1. Vire a folha e recoloque-a, com a borda que saiu por último na frente.
    Imprima a página 2.
  testTurned: Saiu no lado em branco? Recoloque as pilhas viradas ({flag}).
  testUnturned: >-
    Saiu sobre a página 1? Recoloque-as com o mesmo lado para cima ({flag}). Repita assim o teste
    para o passo 3.
  testAcross: 'Primeiro número: horizontal'
  testDown: 'Segundo número: vertical'
  testScalesHelp: >-
    Olhe este lado contra a luz. Em cada escala, ache o traço onde a cruz cai e siga-o até o seu
    número.
  testShift: >-
    Para {across} na horizontal e {down} na vertical, digite {flag}. Há {step} entre os traços.
  testShifted: 'Este lado já está deslocado {shift}: some a isso os dois números.'

# The built-in decks' own text, by the id that each passage has in its template, such as &intro.
decks:
  kidscrabble:
    intro: >-
      Um primeiro jogo de letras cruzadas, para 2 a 4 jogadores de 3 a 5 anos e alguém mais
      velho para ajudar. Em vez de palavras, formam-se sequências: letras que vêm uma depois da
      outra no alfabeto. Ensina o alfabeto, a contar e a esperar a vez.
    intro-numbers: >-
      Um primeiro jogo de números cruzados, para 2 a 4 jogadores de 3 a 5 anos e alguém mais
      velho para ajudar. Em vez de palavras, formam-se sequências: números que vêm um depois do
      outro. Ensina a ordem dos números, a contar e a esperar a vez.
    kit: Conteúdo
    needs: Bastam as peças e uma superfície plana.
    needs-strip: A tira ajuda os mais novos a encontrar sequências.
    play: Como jogar
    deal: >-
      Misture as peças viradas para baixo para formar o monte. Cada um pega {holds}, coloca-as em
      ordem e diz em voz alta a sua maior sequência: “Tenho 3 seguidas.”
    hand: Aqui há 3 seguidas.
    start: Começa quem tiver a maior sequência, colocando-a da esquerda para a direita.
    start-from-right: Começa quem tiver a maior sequência, colocando-a da direita para a esquerda.
    start-board: >-
      Num tabuleiro marcado, cada peça vai sobre uma casa igual a ela: coloque a sequência em
      qualquer fileira que a tenha.
    turn: >-
      Joga-se no sentido horário. Coloque peças para a direita ou para baixo, cruzando uma
      sequência, ou aumente uma sequência numa ponta ou nas duas. As peças que se tocam também
      devem formar uma sequência.
    turn-from-right: >-
      Joga-se no sentido horário. Coloque peças para a esquerda ou para baixo, cruzando uma
      sequência, ou aumente uma sequência numa ponta ou nas duas. As peças que se tocam também
      devem formar uma sequência.
    island: >-
      Não dá para jogar? Comece uma nova ilha, longe das outras peças, com a sua maior
      sequência. Basta uma peça. (Esta regra é nossa.)
    refill: Depois da sua vez, pegue peças do monte até ter {holds} de novo.
    last-turn: Quando o monte acabar, todos jogam uma última vez.
    moves: Três jogadas
    moves-intro: >-
      Na mesa há uma sequência de quatro. As peças novas têm a borda grossa.
    cross: 'Cruzar uma sequência: 3 pontos.'
    extend: 'Aumentar nas duas pontas: 3 pontos.'
    step-down: 'Descer uma fileira, com outra sequência para baixo: 3 pontos.'
    scoring: Pontuação, se quiserem
    points: >-
      Cada peça colocada vale um ponto, também na primeira sequência. Faça um traço para cada
      ponto. Ganha quem tiver mais cercas, e os palitos soltos desempatam. Ninguém deve precisar
      contar além de dez.
    gate: Quatro palitos em pé e um traço atravessado formam uma cerca.
    variations: Variações
    agree: Todos as combinam antes da partida.
    fewer: Fique com uma peça a menos, para uma partida mais longa.
    backwards: Permita também sequências para a esquerda e para cima.
    backwards-from-right: Permita também sequências para a direita e para cima.
    backwards-board: O tabuleiro marcado não serve para elas.
    every-run: >-
      Conte todas as peças de cada sequência que formar. As três jogadas valem então 4, 7 e 5.
      Uma partida pode passar de 100 pontos, por isso anote-os com números.
    house: Regras da casa
    house-intro: Como as ilhas, são escolhas nossas, onde as regras publicadas nada dizem.
    tie: >-
      Se no início houver empate na maior sequência, começa o mais novo entre os empatados.
    no-wrap: Uma sequência não tem buracos nem continua da última letra para a primeira.
    no-wrap-numbers: Uma sequência não tem buracos nem continua do último número para o primeiro.
    mix: >-
      A distribuição das peças e o número de cercas também são nossos. Com menos peças, a partida
      é mais curta. Com outro conjunto, conte uma cerca para cada oito peças, arredondando para
      cima.
    mix-board: O tabuleiro também é nosso.
    making: Como montar o jogo
    print: >-
      Imprima em 100% (tamanho real) e confira a régua. Use cartolina para as peças, ou cole a
      folha numa caixa de cereal, para que nada apareça do outro lado.
    cut: >-
      Recorte as peças e guarde as que sobrarem de reserva. Outras peças quadradas com letras
      também servem, como as de Scrabble ou Bananagrams.
    cut-numbers: Recorte as peças e guarde as que sobrarem de reserva.
    fold: >-
      No resto, corte nas linhas contínuas, dobre nas tracejadas e cole as partes listradas.
    about: Sobre este jogo
    credit: >-
      Kidscrabble é de Peyton Reese (peytonreese.weebly.com/games.html), a quem você pode apoiar
      comprando os seus livros. Esta é uma edição não oficial, feita com letterdeck, com
      desenhos e textos próprios. Foi traduzida por um modelo de linguagem e não foi revisada
      por nenhum falante nativo.
  tally:
    name: Pontuação
    notes: Notas
    points: Pontos
    total: Soma
  five-dice:
    name: Cinco dados
    upper: Parte de cima
    same: Some os dados com esse número
    ones: Uns
    twos: Dois
    threes: Três
    fours: Quatros
    fives: Cincos
    sixes: Seis
    upper-total: Soma de cima
    bonus: Bônus
    bonus-note: 35 se a soma for 63 ou mais
    lower: Parte de baixo
    lower-note: Sem a combinação, marque 0
    three: Trinca
    add-all: Some os cinco dados
    four: Quadra
    house: Full house
    house-note: 25 por uma trinca e um par
    short: Sequência menor
    short-note: 30 por quatro seguidos
    long: Sequência maior
    long-note: 40 por cinco seguidos
    five: Cinco iguais
    five-note: 50 pontos
    chance: Chance
    chance-note: Some cinco dados quaisquer
    extra: Outros cinco iguais
    extra-note: 100 por vez depois da primeira
    lower-total: Soma de baixo
    total: Total do jogo
    total-note: As duas somas e o bônus
  word-scores:
    name: Pontos por palavra
    word: Palavra
    points: Pontos
    total: Soma
    left: Peças restantes
    final: Pontuação final
  star-chart:
    name: Quadro de estrelas
    mon: Segunda
    tue: Terça
    wed: Quarta
    thu: Quinta
    fri: Sexta
    stars: Estrelas
  reward-chart:
    name: Meu quadro de estrelas
    dress: 👕 Vestir a roupa
    teeth: 🪥 Escovar os dentes
    hands: 🧼 Lavar as mãos
    tidy: 🧸 Arrumar
    book: 📖 Ler um livro
    bed: 🛏️ Ir para a cama
