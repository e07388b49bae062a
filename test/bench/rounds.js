// Measures works in turn with a yardstick, and compares their figures with the recorded ones.
import { range, sort } from 'd3-array';
import { FLOORS, judgeFigures, summarise } from './judge.js';

/** A work that looks worse gets this many times its rounds again. */
const SECOND_LOOK = 2;

/** Each work's rounds are spread over the whole time, so that no busy spell has all of them. */
async function takeRounds({ yardstick, measure }, works, times = 1) {
  const turns = works.flatMap((work) => {
    const rounds = work.rounds * times;
    return range(rounds).map((round) => ({ work, at: (round + 0.5) / rounds }));
  });
  const samples = [];
  let before = await yardstick();
  for (const { work } of sort(turns, ({ at }) => at)) {
    const sample = await measure(work);
    const after = await yardstick();
    samples.push({ work, ...sample, ratio: sample.ms / ((before + after) / 2) });
    before = after;
  }
  return samples;
}

function resultOf(work, samples, recorded) {
  const own = samples.filter((sample) => sample.work === work);
  const keys = ['ms', 'ratio', 'typst', 'memory', 'bytes'].filter((key) => own[0][key]);
  const figures = Object.fromEntries(
    keys.map((key) => [key, summarise(own.map((sample) => sample[key]))]),
  );
  const judged = recorded ? judgeFigures(figures, recorded, { ...FLOORS, ...work.floors }) : {};
  const verdicts = Object.values(judged).map(({ verdict }) => verdict);
  const verdict = ['worse', 'unsure', 'ok'].find((one) => verdicts.includes(one)) ?? 'new';
  return { work, figures, judged, verdict };
}

/** `recorded` has the figures of each work, by its name. */
export async function measureWorks(bench, works, recorded = {}) {
  const samples = await takeRounds(bench, works);
  const results = () => works.map((work) => resultOf(work, samples, recorded[work.name]));
  const suspects = results().filter(({ verdict }) => verdict === 'worse' || verdict === 'unsure');
  if (suspects.length > 0) {
    const again = suspects.map(({ work }) => work);
    console.log(`Measuring again: ${again.map(({ name }) => name).join('; ')}`);
    samples.push(...(await takeRounds(bench, again, SECOND_LOOK)));
  }
  return results();
}
