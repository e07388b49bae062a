// Single key presses, on a terminal.
export const ENTER = '\r';
export const BACKSPACE = '\u007f';
const CTRL_C = '\u0003';
const STOPS = ['q', CTRL_C, '\u0004', '\u001b'];
/** What an arrow or a function key sends. */
// oxlint-disable-next-line no-control-regex -- it starts with Escape
const SEQUENCE = /\u001b[[O][\d;]*./g;

/** Keys that came faster than the questions. */
const typedAhead: string[] = [];

/** Waits for one of `keys`, in either case. Gives nothing for a key that stops. */
export async function readKey(keys: readonly string[]): Promise<string | undefined> {
  for (;;) {
    if (typedAhead.length === 0)
      typedAhead.push(...(await typed()).replace(SEQUENCE, '').split(''));
    const key =
      typedAhead.shift()?.toLowerCase().replace('\n', ENTER).replace('\b', BACKSPACE) ?? '';
    if (key === CTRL_C) process.kill(process.pid, 'SIGINT');
    if (STOPS.includes(key)) return undefined;
    if (keys.includes(key)) return key;
  }
}

function typed(): Promise<string> {
  const { stdin } = process;
  if (stdin.readableEnded) return Promise.resolve('q');
  return new Promise((resolve) => {
    const finish = (pressed: Buffer | string = 'q') => {
      stdin.off('data', finish).off('end', finish).setRawMode(false).pause();
      resolve(String(pressed));
    };
    stdin.setRawMode(true).on('data', finish).on('end', finish).resume();
  });
}
