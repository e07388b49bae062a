// What a site says of the parts that it fetches.
import { useEffect } from 'preact/hooks';
import { capitalised } from '../../base/format.js';
import { downloads, isSite } from '../browser/parts.js';
import type { Download } from '../site/download.js';
import { fetchTheRest, offline, openLatestRelease } from '../site/offline.js';

export const doingOf = ({ part }: Download) => `Fetching ${part.about}`;

/** It is always there, so that a screen reader hears it change. */
export function Unfetched({ download }: { download?: Download }) {
  const retry = () => void download?.attempt();
  useEffect(() => {
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [download]);
  const isGone = download?.state.value === 'gone';
  return (
    <div role="alert">
      {download?.hasFailed && (
        <p class="fault">
          {capitalised(download.part.about)} couldn't be fetched.{' '}
          {isGone ? 'The site may have a newer letterdeck.' : 'Check your connection.'} Your work is
          kept.{' '}
          {isGone && (
            <>
              <button class="inline" onClick={() => void openLatestRelease()}>
                Reload
              </button>{' '}
              or{' '}
            </>
          )}
          <button class="inline" onClick={retry}>
            Try again
          </button>
        </p>
      )}
    </div>
  );
}

export function OfflineState() {
  if (!isSite) return <>This page is one file, and works with no connection.</>;
  if (offline.value === 'ready') return <>This site is ready to work with no connection.</>;
  if (offline.value === 'unable') return <>Here, this site needs a connection to open.</>;
  const left = downloads().filter(({ state }) => state.value !== 'held');
  const megabytes = Math.ceil(left.reduce((all, { part }) => all + part.size, 0) / 1e6);
  if (offline.value === 'coming' || megabytes === 0)
    return <>This site is still fetching what it needs to work with no connection.</>;
  return (
    <>
      As you are saving data, fonts and pictures are fetched only when you use them. To work with no
      connection,{' '}
      <button class="inline" onClick={() => void fetchTheRest()}>
        fetch the other {megabytes} MB
      </button>
      .
    </>
  );
}
