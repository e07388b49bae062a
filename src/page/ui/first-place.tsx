// A picture of a pre-cut sheet, on which to choose its first free place.
import { range } from 'd3-array';
import { useId } from 'preact/hooks';
import { formatCount } from '../../base/format.js';
import { preview, setKey, start } from '../browser/live.js';
import { START } from '../model/start.js';
import { Covered } from './inputs.js';

const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

export function FirstPlace() {
  const name = useId();
  const stock = preview.value?.stock;
  if (!stock) return null;
  const { paper, size, columns, rows, pitch, corner } = stock;
  const first = start.value;
  const shape = {
    '--shape': paper.width / paper.height,
    '--across': paper.width / size.width,
    '--down': paper.height / size.height,
  };
  const place = (at: number) => {
    const [number, row, column] = [at + 1, Math.floor(at / columns), at % columns];
    const isUsed = number < first;
    const style = {
      left: percent(corner.x + column * pitch.width, paper.width),
      top: percent(corner.y + row * pitch.height, paper.height),
      width: percent(size.width, paper.width),
      height: percent(size.height, paper.height),
    };
    return (
      <Covered
        key={at}
        name={name}
        title={`Place ${number}: row ${row + 1}, column ${column + 1}${isUsed ? ', used' : ''}`}
        class={isUsed ? 'used' : undefined}
        style={style}
        checked={number === first}
        onChange={() => setKey(START, number)}
      >
        <span aria-hidden="true">{number}</span>
      </Covered>
    );
  };
  return (
    <>
      <div class="stock">
        <div style={shape}>{range(columns * rows).map(place)}</div>
      </div>
      <p class="help">
        {first > 1
          ? `The first sheet has ${formatCount(first - 1, 'used place')}, and ${columns * rows - first + 1} free.`
          : 'If some of your first sheet is used, tap its first free place.'}
      </p>
    </>
  );
}
