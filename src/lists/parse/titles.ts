// A document's headings are titles, to be left out, unless they are the very things to print.

/** Gives a test of whether one is: as a question among others, or where every other line is a heading. */
export function headingsAsItems(headings: readonly string[], lines: number) {
  const isQuestion = (text: string) => /[?？؟]\W*$/.test(text.slice(-9));
  const areWords = headings.length > 2 && headings.length * 2 >= lines;
  const areQuestions = headings.filter(isQuestion).length > 1;
  return (text: string) =>
    areWords || (areQuestions && (isQuestion(text) || /^\w*\s?\d+[.:)]/.test(text)));
}
