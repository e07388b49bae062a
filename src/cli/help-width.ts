/**
 * Stands in for the string-width package in the bundle. yargs only measures our plain help text
 * with it, and its emoji tables would add a fifth to every short run.
 */
export default function width(text: string): number {
  return text.length;
}
