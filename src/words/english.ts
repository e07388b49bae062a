// Every word that letterdeck itself puts on a sheet. The keys are part of the deck format. A word in
// braces is filled in, and `count` picks the plural form.

export const ENGLISH = {
  // Each piece's name.
  cards: 'cards',
  tiles: 'tiles',
  scores: 'scores',
  rules: 'rules',
  box: 'box',
  racks: 'racks',
  strip: 'strip',
  board: 'board',
  spell: 'spell',
  calibrate: 'printer test',

  // Round the pieces.
  untitled: 'Letters',
  millimetres: '{length} mm',
  paper: '{paper} paper',
  sheetOf: '{piece}, sheet {sheet} of {sheets}',
  inSet: '{sheet}, set {set}',
  actualSize: 'Print at 100% (actual size).',
  eachRuler: 'Each ruler is {length} long.',
  ruler: 'Print at 100%: the ruler is {length}.',
  rulerShort: 'Print at 100%: {length}',
  cut: 'cut',
  fold: 'fold',
  glue: 'glue',
  foldHelp: 'Fold on the dashed line with the print outside, glue the halves together, then cut.',

  // Score sheets.
  name: 'Name',
  player: 'Player',
  date: 'Date',
  round: 'Round',
  word: 'Word',
  points: 'Points',
  gameTotal: 'Game total',
  blank: 'blank',
  gates: 'Gates',
  pickets: 'Pickets',
  gatesHelp: 'Trace one line for each point. Five lines make a gate.',

  // Racks, strips and the board.
  rackHelp:
    'Fold every dashed line away from you. Glue the hatched panel inside the base, its edge pushed into the back corner. Stand the lip up.',
  rackGlue: 'glue inside the base',
  rackCrease: 'Crease every fold',
  rackRoll: 'Roll the glue inside',
  rackPress: 'Press it down',
  rackEnd: 'From the end',
  stripHelp: 'Cut the lengths apart. Glue each tab under the start of the next length.',
  boardHelp:
    'Cut round each part, leaving its tabs on. Glue each tab under the sheet that it names; sheet {last} has no tab. The dashes are hinges.',
  boardTab: 'sheet {sheet}: glue under sheet {under}',
  boardSheets: 'Sheets',

  // The box. Its players, years and cards each stand under a figure.
  boxHelp:
    'Print on thin card. Cut round the outline and along the two slits, and fold every dashed line away from you. Glue tab 1 inside the far side. At the bottom, fold in the two small flaps, then 2, and glue the last flap over it. The slits lock the lid.',
  boxTab: 'glue {tab}',
  boxSlits: 'cut a slit at each end',
  boxSide: 'Glue the side',
  boxBottom: 'Glue the bottom',
  boxLid: 'Tuck the lid in',
  boxPlayers: 'players',
  boxYears: 'years',
  boxCards: { one: 'card', other: 'cards' },
  boxCount: { one: '{count} card', other: '{count} cards' },

  // The rules' list of the kit, each line followed by its parts.
  kitCards: { one: '{count} card of {size}', other: '{count} cards of {size}' },
  inSuits: { one: '{cards}, in {count} suit', other: '{cards}, in {count} suits' },
  kitTiles: { one: '{count} tile of {size}', other: '{count} tiles of {size}' },
  tilesWith: '{tiles}, with {mix}',
  eachLetter: { other: '{count} of each letter' },
  blanks: { one: '{count} blank', other: '{count} blanks' },
  and: '{first} and {second}',
  kitGates: { one: '{count} gate each, for {players}', other: '{count} gates each, for {players}' },
  kitPad: 'A score pad for {players} and {rounds}',
  kitSlips: 'Score slips for {players} and {rounds}',
  forPlayers: { one: '{count} player', other: '{count} players' },
  forRounds: { one: '{count} round', other: '{count} rounds' },
  kitBox: 'A box for the cards',
  kitRacks: { one: '{count} rack for {tiles}', other: '{count} racks for {tiles}' },
  forTiles: { one: '{count} tile', other: '{count} tiles' },
  kitStrips: { one: '{count} alphabet strip', other: '{count} alphabet strips' },
  kitBoard: 'A board of {columns} × {rows} squares',
  kitMats: { one: '{count} spelling mat, with tiles', other: '{count} spelling mats, with tiles' },

  // The printer test.
  testLongEdge:
    'Print on {paper} paper at 100% (actual size), two-sided, flipped on the long edge.',
  testShortEdge:
    'Print on {paper} paper at 100% (actual size), two-sided, flipped on the short edge.',
  testSize: 'Size',
  testSizeHelp:
    'The rulers are {across} and {down} mm long. If yours are not, turn off “fit to page”.',
  testMargin: 'Margin',
  testMarginHelp:
    'At each edge, find the smallest number with a bar. For 13 at the top or the bottom, and 4 at the sides, type {flag}',
  testBacks: 'Backs',
  testBacksHelp:
    'Turn the sheet over and hold it to the light. The cross shows through the scales there, which give the {flag} to type.',
  testAcross: 'First number: across',
  testDown: 'Second number: down',
  testScalesHelp:
    'Hold this side towards you, against the light. Find the tick on each scale that the cross lies on, and follow it out to its number.',
  testShift: 'For {across} across and {down} down, type {flag}. The ticks are {step} apart.',
  testShifted: 'This side is already moved by {shift}: add the two numbers to that.',
} as const;

export type WordKey = keyof typeof ENGLISH;

export function isWordKey(name: string): name is WordKey {
  return Object.hasOwn(ENGLISH, name);
}
