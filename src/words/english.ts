// The fixed words that belong to no one piece. Their keys, and those of the pieces' own words, are part
// of the deck format. A word in braces is filled in, and `count` picks the plural form.

export const ENGLISH = {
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
  name: 'Name',
  howToPlay: 'How to play',
  answerKey: 'Key',
  boardHelp:
    'Cut round each part, leaving its tabs on. Glue each tab under the sheet that it names; sheet {last} has no tab. The dashes are hinges.',
  boardTab: 'sheet {sheet}: glue under sheet {under}',
  boardSheets: 'Sheets',
  sumsTimes: '×',
  sumsDividedBy: '÷',
  sumsAdding: 'Adding',
  sumsSubtracting: 'Taking away',
  sumsMultiplying: 'Times tables',
  sumsTable: 'The {number} times table',
  sumsDividing: 'Dividing',
  sumsMixed: 'Sums',
} as const;
