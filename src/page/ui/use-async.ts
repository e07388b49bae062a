import { useEffect, useState } from 'preact/hooks';
import { CancelledError } from '../session/host.js';

/** The latest answer to `ask`, which is asked again when `about` changes. One that fails leaves the last. */
export function useAsync<Answer>(
  ask: () => Promise<Answer>,
  about: readonly unknown[],
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isLatest = true;
    const attempt = (): Promise<unknown> =>
      ask().then(
        (given) => isLatest && setAnswer(given),
        // It was other work of that worker's that was cancelled.
        (error) => isLatest && error instanceof CancelledError && attempt(),
      );
    void attempt();
    return () => void (isLatest = false);
  }, about);
  return answer;
}
