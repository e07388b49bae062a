// The tree of boxes: how to write one, measure it and draw it.
export { column, grid, row, stack, type Box, type Boxes } from './box.js';
export { flow } from './flow.js';
export { heightFor, widthFor } from './measure.js';
export { divider, linesOf, setMark, sign, writingLine } from './parts.js';
export { place, type Placed } from './place.js';
export { sharesOf } from './per-sheet.js';
export { areasIn, cutoutsOf, drawIn, figureOf, pieceOf } from './render.js';
export { render, setMarkIn, shared } from './render.js';
