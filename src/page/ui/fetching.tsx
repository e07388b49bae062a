// What a site says of the parts that it fetches.
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { capitalised } from '../../base/format.js';
import { awaitedPart, setKey } from '../browser/live.js';
import { downloads, isSite } from '../browser/parts.js';
import { PICTURES } from '../parts.js';
import type { Download } from '../site/download.js';
import { fetchTheRest, offline, openLatestRelease } from '../site/offline.js';
import { findsPictures } from './values.js';

export const doingOf = ({ part }: Download) => `Fetching ${part.about}`;

/** On a site it is always there, so that a screen reader hears it change. */
export function Unfetched(props: { download?: Download; children?: ComponentChildren }) {
  const { download, children } = props;
  const retry = () => void download?.attempt();
  useEffect(() => {
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [download]);
  if (!isSite) return null;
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
          {children}
        </p>
      )}
    </div>
  );
}

/** Pictures that were only to be found can be done without. */
export function WayRound() {
  const isForPictures = Object.hasOwn(awaitedPart.value?.part.spans ?? {}, PICTURES);
  if (!isForPictures || !findsPictures.value) return null;
  return (
    <>
      {' '}
      or{' '}
      <button class="inline" onClick={() => setKey('findPictures', false)}>
        Don't find pictures
      </button>
    </>
  );
}

export function OfflineState() {
  if (!isSite) return <>This page is one file, and works with no connection.</>;
  if (offline.value === 'ready') return <>This site is ready to work with no connection.</>;
  if (offline.value === 'unable') return <>Here, this site needs a connection to open.</>;
  const left = downloads().filter(({ state }) => state.value !== 'held');
  if (offline.value === 'coming' && left.some(({ hasFailed }) => hasFailed))
    return (
      <>
        This site couldn't fetch all that it needs to work with no connection, and will try again.
      </>
    );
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
