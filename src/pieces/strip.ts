// The alphabet in order, a tile's width to each letter, in lengths to be glued end to end.
import { playersOf } from '../deck/deck.js';
import { alphabetOf } from '../deck/letters.js';
import { glueArea } from '../drawing/craft-lines.js';
import { group, stamp } from '../drawing/drawing.js';
import { box, chunks, evenShare, inset, timesIn } from '../drawing/geometry.js';
import { letteringFor } from '../drawing/lettering.js';
import { line, rectangle } from '../drawing/shapes.js';
import { paragraph } from '../drawing/text.js';
import { counted } from '../wording.js';
import { choiceFace, largeLetter, letterHue, warnOfTinyFaces } from './parts/faces.js';
import { playerSymbol, players, type Player } from './parts/players.js';
import type { Piece } from './piece.js';

const TAB = 8;

export const strip: Piece = {
  about: 'The alphabet in order, for each player',
  keys: ['tiles.size', 'players', 'language', 'print.marks'],
  count: (deck) => playersOf(deck).length,
  describe: (count) => counted(count, 'alphabet strip'),
  draw(job) {
    const { deck, style, room } = job;
    const cell = box(0, 0, deck.tiles.size, deck.tiles.size * 0.625);
    const unit = cell.width / 24;
    const bothCases = { case: 'both', language: deck.language } as const;
    // A deck may hold both A and a, which are one letter here.
    const byText = new Map(
      alphabetOf(deck.letters).map((letter) => [choiceFace(letter, bothCases).text, letter]),
    );
    const faces = [...byText.values()].map((letter) => choiceFace(letter, bothCases));
    const lettersRoom = box(1.5 * unit, 1.4 * unit, 21 * unit, 11 * unit);
    const lettering = letteringFor(style.face, faces, lettersRoom, 8 * unit);
    warnOfTinyFaces(faces, lettering, job);
    const letters = [...byText].map(([text, letter]) =>
      stamp(
        cell,
        largeLetter(lettering.draw(text, lettersRoom, letterHue(letter, job).strong), style),
      ),
    );

    // The first place holds the player's symbol.
    const places = letters.length + 1;
    const fitsWhole = places <= timesIn(room.printable.width, cell.width);
    const perLength = fitsWhole
      ? places
      : evenShare(places, Math.max(1, timesIn(room.printable.width - TAB, cell.width)));
    const size = { width: perLength * cell.width + (fitsWhole ? 0 : TAB), height: cell.height };

    const owner = (player: Player) =>
      player.name === undefined
        ? playerSymbol(player, box(0, 2.2 * unit, cell.width, 9.4 * unit), style)
        : [
            playerSymbol(player, box(0, 1.4 * unit, cell.width, 5.4 * unit), style),
            paragraph(player.name, box(4 * unit, 7 * unit, 16 * unit, 5.6 * unit), {
              type: style.bold,
              size: 3.6 * unit,
              colour: style.ink,
              align: 'centre',
            }),
          ];
    const fronts = players(job).flatMap((player) =>
      chunks([group({}, owner(player)), ...letters], perLength).map((length, at, all) => {
        const end = length.length * cell.width;
        const band = box(0, cell.height - 2 * unit, end, 0.9 * unit);
        return group(
          {},
          rectangle(band, { fill: style.isLowInk ? undefined : player.hue.strong }),
          length.map((drawing, place) =>
            group(
              { x: place * cell.width },
              drawing,
              place > 0 && line(0, 4 * unit, 0, 10.5 * unit, { stroke: style.faint, weight: 0.15 }),
            ),
          ),
          at < all.length - 1 &&
            glueArea(inset(box(end, 0, TAB, cell.height), 0, 0.8), style, 'glue'),
        );
      }),
    );
    return {
      kind: 'cutouts',
      size,
      fronts,
      setMark: { x: 1.7 * unit, y: 1.9 * unit, radius: 1.3 * unit },
      instructions: fitsWhole
        ? undefined
        : 'Cut the lengths apart. Glue each tab under the start of the next length.',
    };
  },
};
