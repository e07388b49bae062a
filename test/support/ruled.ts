// Reads a ruled table back from a page of a real PDF.
import { clearanceIn } from './read-pdf.js';

const isLevel = ({ height }) => height < 0.001;
const isUpright = ({ width }) => width < 0.001;
const distinct = (places) =>
  places
    .toSorted((a, b) => a - b)
    .filter((at, index, all) => index === 0 || at - all[index - 1] > 0.01);
const steps = (places) => places.slice(1).map((at, index) => at - places[index]);

/** What lies inside one pad or slip, where a page has several. */
export function partOf(page, area) {
  const inside = (all) => all.filter((one) => clearanceIn(area, one) > 0.05);
  return { texts: inside(page.texts), lines: inside(page.lines), paths: inside(page.paths) };
}

export function tableOn({ texts, lines, paths }) {
  // The frame is the largest shape with round corners.
  const [frame] = paths
    .filter(({ corners }) => corners === 17)
    .toSorted((a, b) => b.width * b.height - a.width * a.height);
  const rules = lines.filter((line) => !line.isDashed && clearanceIn(frame, line) > -0.01);
  const isWhole = (line) => isLevel(line) && line.width > frame.width - 0.1;
  const bodyTop = Math.min(...rules.filter(isWhole).map(({ y }) => y));
  const end = frame.x + frame.width;
  const reachesEnd = ({ x, width }) => x + width > end - 0.01 || x < frame.x + 0.01;
  const levels = rules.filter(
    (line) => isLevel(line) && line.y > bodyTop - 0.01 && reachesEnd(line),
  );
  const ys = distinct([...levels.map(({ y }) => y), frame.y + frame.height]);

  /** The edges of the cells in the row at that height. */
  const edgesAt = (y) => {
    const [top, bottom] = [ys.findLast((at) => at < y), ys.find((at) => at > y)];
    const crosses = (line) => line.y < top + 0.01 && line.y + line.height > bottom - 0.01;
    const xs = rules.filter((line) => isUpright(line) && crosses(line)).map(({ x }) => x);
    return distinct([frame.x, ...xs, end]);
  };
  const rows = ys.slice(1).map((bottom, at) => {
    const xs = edgesAt((ys[at] + bottom) / 2);
    const row = { y: ys[at], height: bottom - ys[at] };
    return { ...row, cells: steps(xs).map((width, index) => ({ ...row, x: xs[index], width })) };
  });
  const isCrossed = (text) =>
    rules.some(
      (line) =>
        (isLevel(line) || isUpright(line)) &&
        line.x < text.x + text.width &&
        text.x < line.x + line.width &&
        line.y < text.y + text.height &&
        text.y < line.y + line.height,
    );
  return { frame, rows, crossed: texts.filter(isCrossed).map(({ text }) => text) };
}
