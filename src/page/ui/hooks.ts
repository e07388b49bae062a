import { useEffect, useMemo, useState } from 'preact/hooks';

/** The latest answer to `ask`, which is asked again when `about` changes. One that fails leaves the last. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer>,
  about: readonly unknown[],
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isLatest = true;
    ask().then(
      (given) => isLatest && setAnswer(given),
      () => undefined,
    );
    return () => void (isLatest = false);
  }, about);
  return answer;
}

/** An address for `blob`, for as long as it is shown. */
export function useAddress(blob: Blob | undefined): string | undefined {
  const address = useMemo(() => blob && URL.createObjectURL(blob), [blob]);
  useEffect(() => (address ? () => URL.revokeObjectURL(address) : undefined), [address]);
  return address;
}
