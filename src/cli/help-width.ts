/** Stands in for string-width, whose emoji tables add 18% to `--help`. That is all plain text. */
export default function width(text: string): number {
  return text.length;
}
