// A program of its own, so that it can be stopped: an SVG in, and its pixels out, at a given width.
import { buffer } from 'node:stream/consumers';
import { rawPixels } from './pixels.js';

const [width, channels] = process.argv.slice(2);
const svg = await buffer(process.stdin);
const { data } = await rawPixels(svg, Number(width), channels === '4' ? 4 : 3);
process.stdout.write(data);
