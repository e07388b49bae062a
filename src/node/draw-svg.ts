// A program of its own, so that it can be stopped: an SVG in, and its pixels out, at a given width.
import { buffer } from 'node:stream/consumers';
import { rawPixels } from './pixels.js';

const { data } = await rawPixels(await buffer(process.stdin), Number(process.argv[2]));
process.stdout.write(data);
