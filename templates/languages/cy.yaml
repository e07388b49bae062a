# Welsh. This file is model-translated, and no native speaker has checked it.

# The fixed words on the sheets. A word in braces is filled in, and {count} picks the plural form.
words:
  cards: cardiau
  tiles: teils
  scores: sgoriau
  rules: rheolau
  box: blwch
  racks: rheseli
  strip: stribed
  board: bwrdd
  spell: matiau sillafu
  trace: olrhain
  bingo: bingo
  pairs: parau
  dominoes: dominos
  loop: cardiau dolen
  dice: disiau
  calibrate: prawf argraffydd
  untitled: Llythrennau
  millimetres: '{length} mm'
  paper: Papur {paper}
  sheetOf: '{piece}, dalen {sheet} o {sheets}'
  inSet: '{sheet}, pecyn {set}'
  actualSize: Argraffwch ar 100%.
  eachRuler: 'Hyd pob mesurydd: {length}.'
  ruler: 'Argraffwch ar 100%: hyd y mesurydd yw {length}.'
  rulerShort: 'Argraffwch ar 100%: {length}'
  cut: torri
  fold: plygu
  glue: gludo
  foldHelp: >-
    Plygwch ar y llinell doredig, a’r ochr liw tuag allan. Gludwch y ddau hanner, ac yna torrwch.
  name: Enw
  player: Chwaraewr
  date: Dyddiad
  round: Rownd
  word: Gair
  points: Pwyntiau
  gameTotal: Cyfanswm y gêm
  total: Cyfanswm
  tally: Marciau rhifo
  goal: Nod
  reward: Gwobr
  jobsTitle: Fy siart sêr
  jobsWeek: Llun, Maw, Mer, Iau, Gwe, Sad, Sul
  blank: gwag
  gates: Gatiau
  pickets: Pyst
  gatesHelp: Dilyna un llinell am bob pwynt. Mae pum llinell yn gwneud gât.
  surveyHelp: Dilyna un llinell am bob un rwyt ti’n ei gyfrif. Mae pum llinell yn gwneud gât.
  rackHelp: >-
    Plygwch bob llinell doredig oddi wrthych. Gludwch y darn streipiog y tu mewn i’r gwaelod, a’i
    ymyl yn y gornel gefn. Codwch y wefus.
  rackGlue: gludo y tu mewn i’r gwaelod
  rackCrease: Gwnewch bob plyg
  rackRoll: Rholiwch y glud i mewn
  rackPress: Pwyswch i lawr
  rackEnd: O’r ochr
  stripHelp: Torrwch y darnau. Gludwch bob tafod o dan ddechrau’r darn nesaf.
  boardHelp: >-
    Torrwch bob darn gyda’i dafodau. Gludwch bob tafod o dan y ddalen a enwir; does dim un ar
    ddalen {last}. Plygwch ar y llinellau toredig.
  boardTab: 'dalen {sheet}: gludo o dan ddalen {under}'
  boardSheets: Dalennau
  boxHelp: >-
    Argraffwch ar gerdyn tenau. Torrwch yr amlinell a’r ddau hollt, a phlygwch bob llinell doredig
    oddi wrthych. Gludwch dafod 1 y tu mewn i’r ochr bellaf. Ar y gwaelod, plygwch y ddau fflap
    bach, yna 2, a gludwch yr olaf drosto. Mae’r holltau’n cloi’r caead.
  boxTrayHelp: >-
    Argraffwch ar gerdyn tenau. Torrwch yr amlinell, a phlygwch bob llinell doredig oddi wrthych.
    Gludwch y pedwar tafod streipiog y tu mewn i’r ochrau. Mae fflapiau’r caead yn mynd i mewn, a’i
    dafod crwn yn aros allan, i’w godi.
  boxTab: gludo {tab}
  boxSlits: torrwch hollt ym mhob pen
  boxSide: Gludwch yr ochr
  boxBottom: Gludwch y gwaelod
  boxCorners: Gludwch y corneli
  boxLid: Caewch y caead
  boxPlayers: chwaraewr
  boxYears: oed
  boxTiles:
    zero: teilsen
    one: deilsen
    two: deilsen
    few: teilsen
    many: theilsen
    other: teilsen
  boxTileCount:
    zero: '{count} teilsen'
    one: '{count} deilsen'
    two: '{count} deilsen'
    few: '{count} teilsen'
    many: '{count} theilsen'
    other: '{count} teilsen'
  boxCards:
    zero: cerdyn
    one: cerdyn
    two: gerdyn
    few: cherdyn
    many: cherdyn
    other: cerdyn
  boxCount:
    zero: '{count} cerdyn'
    one: '{count} cerdyn'
    two: '{count} gerdyn'
    few: '{count} cherdyn'
    many: '{count} cherdyn'
    other: '{count} cerdyn'
  kitCards:
    zero: '{count} cerdyn {size}'
    one: '{count} cerdyn {size}'
    two: '{count} gerdyn {size}'
    few: '{count} cherdyn {size}'
    many: '{count} cherdyn {size}'
    other: '{count} cerdyn {size}'
  inSuits: '{cards}, mewn {count} siwt'
  vowelStar: Mae seren yn nodi llafariad.
  kitTiles:
    zero: '{count} teilsen {size}'
    one: '{count} deilsen {size}'
    two: '{count} deilsen {size}'
    few: '{count} teilsen {size}'
    many: '{count} theilsen {size}'
    other: '{count} teilsen {size}'
  tilesWith: '{tiles}, gyda {mix}'
  eachLetter: '{count} o bob llythyren'
  eachNumber: '{count} o bob rhif'
  blanks: '{count} yn wag'
  and: '{first}, a hefyd {second}'
  kitGates: '{count} gât yr un, i {players}'
  kitPad: Taflen sgorio i {players}, ar gyfer {rounds}
  kitSlips: Slipiau sgorio i {players}, ar gyfer {rounds}
  kitChart: Siart i {players}, ar gyfer {rounds}
  kitJobs: '{count} siart sêr'
  kitSurvey: Siart cyfrif
  forPlayers: '{count} chwaraewr'
  forRounds: '{count} rownd'
  forCategories: '{count} categori'
  kitBox: Blwch i’r cardiau
  kitTileBox: Blwch i’r teils
  kitRacks:
    zero: '{count} rhesel i {tiles}'
    one: '{count} rhesel i {tiles}'
    two: '{count} resel i {tiles}'
    few: '{count} rhesel i {tiles}'
    many: '{count} rhesel i {tiles}'
    other: '{count} rhesel i {tiles}'
  forTiles:
    zero: '{count} teilsen'
    one: '{count} deilsen'
    two: '{count} deilsen'
    few: '{count} teilsen'
    many: '{count} theilsen'
    other: '{count} teilsen'
  kitStrips: '{count} stribed o’r wyddor'
  kitNumberStrips: '{count} stribed rhifau'
  kitBoard: Bwrdd o {columns} × {rows} sgwâr
  kitMats:
    zero: '{count} mat sillafu, gyda theils'
    one: '{count} mat sillafu, gyda theils'
    two: '{count} fat sillafu, gyda theils'
    few: '{count} mat sillafu, gyda theils'
    many: '{count} mat sillafu, gyda theils'
    other: '{count} mat sillafu, gyda theils'
  howToPlay: Sut i chwarae
  answerKey: Atebion
  spellHelp: >-
    Dyweda’r gair yn araf, a chyffwrdd sgwâr am bob sain neu lythyren. Rho’r teils ar y sgwariau
    yn eu trefn, yna darllena’r gair.
  traceHelp: Dechreua wrth y dot mawr, a dilyn y saethau. Dos dros y dotiau, ac yna ysgrifenna dy hun.
  sumsTimes: ×
  sumsDividedBy: ÷
  sumsAdding: Adio
  sumsSubtracting: Tynnu
  sumsMultiplying: Tablau lluosi
  sumsTable: Tabl {number}
  sumsDividing: Rhannu
  sumsMixed: Symiau
  diceSumsHelp: Taflwch ddis yn eich tro, a dywedwch ateb y swm sydd ar ei ben. Cewch bwynt os yw’n gywir.
  bingoBoard: Cerdyn {board}
  bingoBoardHelp: >-
    Gorchuddia bob un sy’n cael ei alw. Mae rhes, colofn neu groeslin lawn yn fingo!
  bingoFree: Am ddim
  bingoCaller: 'Bingo: i’r galwr'
  bingoHelp: >-
    Rhowch gerdyn a chownteri i bob plentyn. Dewiswch gêm, a darllenwch ei galwadau yn eu trefn. Y
    cyntaf i orchuddio rhes, colofn neu groeslin sy’n ennill. Am gêm o lwc pur, tynnwch y cardiau
    galw.
  bingoFair: >-
    Does dim dau gerdyn yr un fath, ac mae’r galwadau wedi’u rhannu’n gyfartal. Ym mhob gêm dim
    ond un cerdyn sy’n ennill, ar yr alwad olaf, a does neb yn ennill eto nes bod pawb wedi
    ennill.
  bingoGame: Gêm {game}
  bingoWinner: 'Enillydd: {board}. Galwad fuddugol: {call}.'
  pairsHelp: >-
    Rhowch y cardiau wyneb i lawr. Yn eich tro, trowch ddau drosodd. Os ydyn nhw’n cyfateb, cadwch
    nhw ac ewch eto. Y mwyaf o barau sy’n ennill.
  pairsThreePartHelp: >-
    Gosodwch y cardiau cyfan a’u henwi. Rhowch bob llun wrth ei gerdyn, a’i air oddi tano. Wedyn,
    parwch y lluniau a’r geiriau yn gyntaf, a gwiriwch gyda’r cardiau cyfan.
  dominoesHelp: >-
    Rhannwch y dominos, a rhowch un i lawr. Yn eich tro, ychwanegwch un ar y naill ben, fel bod yr
    haneri sy’n cyffwrdd yn cyfateb. Os na allwch, pasiwch. Y cyntaf i orffen sy’n ennill. Mae’r
    domino olaf yn cau’r cylch.
  dominoesKey: Mae pob domino yn ymuno â’r nesaf, a’r olaf â’r cyntaf.
  loopHelp: >-
    Rhannwch bob cerdyn; gall plentyn gael sawl un. Mae’r un sydd â’r cerdyn Dechrau yn gofyn ei
    gwestiwn. Mae’r un sydd â’r ateb yn ei ddarllen, ac yn gofyn ei gwestiwn ei hun. Daw’r gêm i
    ben wrth ddod yn ôl at y cerdyn Dechrau.
  loopKey: 'O’r cerdyn Dechrau: beth sydd gan bob cerdyn, a beth mae’n ei ofyn.'
  loopHave: Mae gen i
  loopWho: Gan bwy mae …?
  loopStart: Dechrau
  diceHelp: >-
    Tafla ddis, ac enwa beth sydd ar ei ben. Rho fe mewn brawddeg, neu actia fe. Gyda sawl dis,
    dyweda stori sy’n cynnwys pob un.
  diceFolding: >-
    Argraffwch ar gerdyn tenau. Torrwch o amgylch, a phlygwch bob llinell doredig oddi wrthych.
    Gludwch y tabiau y tu mewn, a chaewch y pen sydd heb dabiau yn olaf.
  kitBingo:
    zero: '{count} cerdyn bingo'
    one: '{count} cerdyn bingo'
    two: '{count} gerdyn bingo'
    few: '{count} cherdyn bingo'
    many: '{count} cherdyn bingo'
    other: '{count} cerdyn bingo'
  kitPairs:
    zero: '{count} cerdyn paru'
    one: '{count} cerdyn paru'
    two: '{count} gerdyn paru'
    few: '{count} cherdyn paru'
    many: '{count} cherdyn paru'
    other: '{count} cerdyn paru'
  kitDominoes:
    zero: '{count} domino'
    one: '{count} domino'
    two: '{count} ddomino'
    few: '{count} domino'
    many: '{count} domino'
    other: '{count} domino'
  kitLoop:
    zero: '{count} cerdyn dolen'
    one: '{count} cerdyn dolen'
    two: '{count} gerdyn dolen'
    few: '{count} cherdyn dolen'
    many: '{count} cherdyn dolen'
    other: '{count} cerdyn dolen'
  kitDice:
    zero: '{count} dis'
    one: '{count} dis'
    two: '{count} ddis'
    few: '{count} dis'
    many: '{count} dis'
    other: '{count} dis'
  testLongEdge: >-
    Argraffwch ar bapur {paper} ar 100% (maint go iawn), ar y ddwy ochr, gan droi ar yr ymyl hir.
  testShortEdge: >-
    Argraffwch ar bapur {paper} ar 100% (maint go iawn), ar y ddwy ochr, gan droi ar yr ymyl fer.
  testByHand: >-
    Argraffwch ar bapur {paper} ar 100% (maint go iawn), un dudalen ar y tro, fel yng ngham 4.
  testSize: Maint
  testSizeHelp: >-
    Hyd y mesuryddion yw {across} a {down} mm. Os yw’ch rhai chi’n wahanol, diffoddwch “ffitio i’r
    dudalen”.
  testMargin: Ymyl
  testMarginHelp: >-
    Ar bob ymyl, chwiliwch am y rhif lleiaf sydd â bar. Am 13 ar y brig neu’r gwaelod, a 4 ar yr
    ochrau, teipiwch {flag}
  testBacks: Cefnau
  testBacksHelp: >-
    Trowch y ddalen a’i dal at y golau. Mae’r groes i’w gweld drwy’r graddfeydd, sy’n rhoi dau
    rif i’w teipio, fel {flag}
  testOneSide: Os yw’ch argraffydd yn argraffu un ochr yn unig
  testSameEnd: >-
    Argraffwch dudalen 1. Trowch y ddalen drosodd a’i rhoi’n ôl, â’r ymyl a ddaeth allan gyntaf ar y
    blaen. Argraffwch dudalen 2.
  testOtherEnd: >-
    Argraffwch dudalen 1. Trowch y ddalen drosodd a’i rhoi’n ôl, â’r ymyl a ddaeth allan olaf ar y
    blaen. Argraffwch dudalen 2.
  testTurned: Ar yr ochr wag? Trowch bob pentwr drosodd ({flag}).
  testUnturned: >-
    Ar ben tudalen 1? Rhowch nhw’n ôl â’r un ochr i fyny ({flag}). Gwnewch y prawf eto felly, ar
    gyfer cam 3.
  testAcross: 'Rhif cyntaf: ar draws'
  testDown: 'Ail rif: i lawr'
  testScalesHelp: >-
    Daliwch yr ochr hon tuag atoch, yn erbyn y golau. Ar bob graddfa, dilynwch y llinell y mae’r
    groes arni at ei rhif.
  testShift: Am {across} ar draws a {down} i lawr, teipiwch {flag}. Mae {step} rhwng y llinellau.
  testShifted: 'Mae’r ochr hon wedi’i symud {shift} yn barod: ychwanegwch y ddau rif at hynny.'

# The built-in decks' own text, by the id that each passage has in its template, such as &intro.
decks:
  kidscrabble:
    intro: >-
      Gêm groesair gyntaf, i rhwng 2 a 4 chwaraewr 3 i 5 oed a rhywun hŷn i helpu. Yn lle
      geiriau, rydych yn gosod cadwyni: llythrennau sy’n dilyn ei gilydd yn yr wyddor. Mae’n
      dysgu’r wyddor, cyfrif a chymryd tro.
    intro-numbers: >-
      Gêm groesair gyntaf, i rhwng 2 a 4 chwaraewr 3 i 5 oed a rhywun hŷn i helpu. Yn lle
      geiriau, rydych yn gosod cadwyni: rhifau sy’n dilyn ei gilydd mewn trefn. Mae’n dysgu trefn
      rhifau, cyfrif a chymryd tro.
    kit: Yn y pecyn
    needs: Dim ond y teils ac arwyneb gwastad sydd eu hangen.
    needs-strip: Mae stribed yn helpu’r rhai lleiaf i weld cadwyni.
    play: Sut i chwarae
    deal: >-
      Cymysgwch y teils wyneb i lawr i wneud y pentwr. Mae pawb yn cymryd {holds}, yn eu rhoi
      mewn trefn, ac yn dweud eu cadwyn hiraf yn uchel: “Mae gen i 3 ar ôl ei gilydd.”
    hand: Mae 3 ar ôl ei gilydd yma.
    start: Y sawl sydd â’r gadwyn hiraf sy’n dechrau, drwy ei gosod o’r chwith i’r dde.
    start-from-right: Y sawl sydd â’r gadwyn hiraf sy’n dechrau, drwy ei gosod o’r dde i’r chwith.
    start-board: >-
      Ar fwrdd wedi’i farcio, mae pob teilsen yn mynd ar sgwâr sy’n cyfateb iddi, felly gosodwch
      y gadwyn mewn unrhyw res sy’n ei chynnwys.
    turn: >-
      Cymerwch eich tro yn glocwedd. Gosodwch deils i’r dde neu i lawr i groesi cadwyn, neu
      ychwanegwch at gadwyn ar un pen neu’r ddau. Lle bynnag y mae teils yn cyffwrdd, rhaid
      iddynt wneud cadwyn hefyd.
    turn-from-right: >-
      Cymerwch eich tro yn glocwedd. Gosodwch deils i’r chwith neu i lawr i groesi cadwyn, neu
      ychwanegwch at gadwyn ar un pen neu’r ddau. Lle bynnag y mae teils yn cyffwrdd, rhaid
      iddynt wneud cadwyn hefyd.
    island: >-
      Methu chwarae? Dechreuwch ynys newydd, ar wahân i’r teils eraill, gyda’ch cadwyn hiraf.
      Mae un deilsen yn ddigon. (Ein rheol ni yw hon.)
    refill: Ar ôl eich tro, cymerwch deils o’r pentwr nes bod gennych {holds} eto.
    last-turn: Pan fydd y pentwr yn wag, caiff pawb un tro olaf.
    moves: Tri symudiad
    moves-intro: Mae cadwyn o bedair wedi’i gosod yn barod. Mae ymyl drwchus i’r teils newydd.
    cross: 'Croesi cadwyn: 3 phwynt.'
    extend: 'Ychwanegu at y ddau ben: 3 phwynt.'
    step-down: 'Camu i lawr un rhes, gan wneud cadwyn i lawr hefyd: 3 phwynt.'
    scoring: Sgorio, os dymunwch
    points: >-
      Cewch bwynt am bob teilsen a osodwch, yn y gadwyn gyntaf hefyd. Tynnwch un llinell am bob
      pwynt. Y nifer fwyaf o gatiau sy’n ennill, a’r pyst rhydd sy’n penderfynu os yw hi’n
      gyfartal. Ni ddylai neb orfod cyfrif heibio i ddeg.
    gate: Mae pedwar postyn a llinell ar eu traws yn gwneud gât.
    variations: Amrywiadau
    agree: Mae pawb yn cytuno ar y rhain cyn y gêm.
    fewer: Daliwch un deilsen yn llai, i gael gêm hirach.
    backwards: Caniatewch gadwyni sy’n mynd i’r chwith ac i fyny hefyd.
    backwards-from-right: Caniatewch gadwyni sy’n mynd i’r dde ac i fyny hefyd.
    backwards-board: Nid yw bwrdd wedi’i farcio’n addas i’r rhain.
    every-run: >-
      Sgoriwch bob teilsen ym mhob cadwyn a wnewch. Mae’r tri symudiad wedyn yn sgorio 4, 7 a 5.
      Gall gêm fynd dros 100 pwynt, felly ysgrifennwch y sgoriau fel rhifau.
    house: Rheolau’r tŷ
    house-intro: >-
      Fel yr ynysoedd, ein dewisiadau ni yw’r rhain, lle nad yw’r rheolau a gyhoeddwyd yn dweud
      dim.
    tie: >-
      Os oes gan sawl un y gadwyn hiraf ar y dechrau, yr ieuengaf ohonynt sy’n mynd gyntaf.
    no-wrap: Does dim bylchau mewn cadwyn, ac nid yw’n mynd yn ôl o’r llythyren olaf i’r gyntaf.
    no-wrap-numbers: Does dim bylchau mewn cadwyn, ac nid yw’n mynd yn ôl o’r rhif olaf i’r cyntaf.
    mix: >-
      Ni hefyd a ddewisodd y gymysgedd o deils a nifer y gatiau. Mae llai o deils yn gwneud gêm
      fyrrach. Gyda theils eraill, caniatewch gât am bob wyth teilsen, gan dalgrynnu i fyny.
    mix-board: Ni a gynlluniodd y bwrdd hefyd.
    making: Gwneud y gêm
    print: >-
      Argraffwch ar 100% (maint go iawn), a gwiriwch y mesurydd. Defnyddiwch gerdyn tenau ar
      gyfer y teils, neu gludwch y ddalen ar flwch grawnfwyd, fel nad oes dim i’w weld drwyddynt.
    cut: >-
      Torrwch y teils, a chadwch unrhyw rai sydd dros ben wrth gefn. Bydd teils llythrennau
      sgwâr eraill yn gwneud y tro hefyd, fel rhai Scrabble neu Bananagrams.
    cut-numbers: Torrwch y teils, a chadwch unrhyw rai sydd dros ben wrth gefn.
    fold: >-
      Am y gweddill, torrwch ar y llinellau solet, plygwch ar y rhai toredig a gludwch y darnau
      streipiog.
    about: Am y gêm hon
    credit: >-
      Gêm gan Peyton Reese (peytonreese.weebly.com/games.html) yw Kidscrabble, a gallwch
      gefnogi’r awdur drwy brynu’r llyfrau. Argraffiad answyddogol yw hwn, a wnaed gyda
      letterdeck, gyda’i luniau a’i eiriau ei hun. Model iaith a’i cyfieithodd, ac nid oes
      siaradwr brodorol wedi’i wirio.
  tally:
    name: Sgoriau
    notes: Nodiadau
    points: Pwyntiau
    total: Cyfanswm
  five-dice:
    name: Pum dis
    upper: Hanner uchaf
    same: Adiwch y disiau sy’n dangos y rhif hwnnw
    ones: Unau
    twos: Deuoedd
    threes: Trioedd
    fours: Pedwarau
    fives: Pumoedd
    sixes: Chwechau
    upper-total: Cyfanswm uchaf
    bonus: Bonws
    bonus-note: 35 am gyfanswm o 63 neu fwy
    lower: Hanner isaf
    lower-note: Os nad yw’r disiau’n ffitio, sgoriwch 0
    three: Tri yr un fath
    add-all: Adiwch y pum dis
    four: Pedwar yr un fath
    house: Tŷ llawn
    house-note: 25 am dri yr un fath a phâr
    short: Rhediad byr
    short-note: 30 am bedwar yn olynol
    long: Rhediad hir
    long-note: 40 am bump yn olynol
    five: Pump yr un fath
    five-note: 50 pwynt
    chance: Siawns
    chance-note: Adiwch unrhyw bum dis
    extra: Pump yr un fath eto
    extra-note: 100 am bob un ar ôl y cyntaf
    lower-total: Cyfanswm isaf
    total: Cyfanswm y gêm
    total-note: Y ddau gyfanswm a’r bonws
  word-scores:
    name: Sgoriau geiriau
    word: Gair
    points: Pwyntiau
    total: Cyfanswm
    left: Teils ar ôl
    final: Sgôr terfynol
  star-chart:
    name: Siart sêr
    mon: Llun
    tue: Mawrth
    wed: Mercher
    thu: Iau
    fri: Gwener
    stars: Sêr
  reward-chart:
    name: Fy siart sêr
    dress: 👕 Gwisgo
    teeth: 🪥 Brwsio fy nannedd
    hands: 🧼 Golchi fy nwylo
    tidy: 🧸 Tacluso
    book: 📖 Darllen llyfr
    bed: 🛏️ Mynd i’r gwely
