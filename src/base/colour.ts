// Colours as `#rrggbb`, and how they look to a reader: against white paper, and against each other.
import { sumOf } from './arrays.js';

/** What large type needs, by WCAG. */
const LEAST_CONTRAST = 3;

/** Red, green and blue as seen with full colour vision, and with no red or no green cones. */
// prettier-ignore
const VISIONS = [
  [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  // The figures are those of Machado, Oliveira and Fernandes (2009).
  [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
];
const LUMINANCE = [0.2126, 0.7152, 0.0722];
/** Of the way from black to white in one channel. */
const LEAST_DIFFERENCE = 0.16;

function lightOf(colour: string): number[] {
  return channelsOf(colour).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
}

function weighted(light: readonly number[], weights: readonly number[]): number {
  return sumOf(light, (part, at) => part * (weights[at] ?? 0));
}

/** From 0 for black to 1 for white. */
export function luminanceOf(colour: string): number {
  return weighted(lightOf(colour), LUMINANCE);
}

/** From 1 for the same lightness to 21 for black on white. */
export function contrastOf(first: string, second: string): number {
  const ratio = (luminanceOf(first) + 0.05) / (luminanceOf(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function isTooPale(colour: string): boolean {
  return contrastOf(colour, '#ffffff') < LEAST_CONTRAST;
}

/** Whether a child, colour-blind or not, might take one for the other. */
export function lookAlike(first: string, second: string): boolean {
  return VISIONS.some((vision) => {
    const seen = (colour: string, weights: readonly number[]) =>
      Math.sqrt(Math.max(0, weighted(lightOf(colour), weights)));
    const square = sumOf(vision, (weights) => (seen(first, weights) - seen(second, weights)) ** 2);
    return square < LEAST_DIFFERENCE ** 2;
  });
}

/** Red, green and blue, each from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

export function hexColour(channels: readonly number[]): string {
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
