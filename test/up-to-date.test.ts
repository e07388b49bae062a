import { renameSync, rmSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keepUpToDate } from '../scripts/up-to-date.js';
import { folderWith } from './support/cli.js';

async function builtProject() {
  const folder = folderWith({ 'src/a.txt': 'a', 'src/deep/b.txt': 'b', config: 'c', notes: 'n' });
  const paths = { root: folder.path('.'), inputs: ['src', 'config', 'absent'], output: 'dist' };
  /** Whether it did build. `meanwhile` is the build's last step. */
  const builds = async (meanwhile = () => {}) => {
    let isBuilt = false;
    await keepUpToDate(paths, async () => {
      folder.write('dist/deep/made.txt', 'made');
      meanwhile();
      isBuilt = true;
    });
    return isBuilt;
  };
  expect(await builds()).toBe(true);
  return { ...folder, builds };
}

test('nothing is built again for a new date, or for a file that is no input', async () => {
  const { path, write, builds } = await builtProject();
  utimesSync(path('src/a.txt'), 4e9, 4e9);
  write('notes', 'other');
  expect(await builds()).toBe(false);
});

test.each(
  Object.entries({
    'an edited file': ({ write }) => write('src/deep/b.txt', 'B'),
    'an edited file that is listed alone': ({ write }) => write('config', 'C'),
    'a new empty file': ({ write }) => write('src/.new', ''),
    'an input that was missing': ({ write }) => write('absent', ''),
    'a deleted file': ({ path }) => rmSync(path('src/a.txt')),
    'a renamed file': ({ path }) => renameSync(path('src/a.txt'), path('src/a.md')),
    'a deleted output': ({ path }) => rmSync(path('dist/deep/made.txt')),
    'an edited output': ({ write }) => write('dist/deep/made.txt', 'mine'),
    'deleting all the output': ({ path }) => rmSync(path('dist'), { recursive: true }),
  }),
)('it builds once after %s', async (_, change) => {
  const project = await builtProject();
  change(project);
  expect([await project.builds(), await project.builds()]).toEqual([true, false]);
});

test('a build that did not end counts for nothing, with the change or without it', async () => {
  const { write, builds } = await builtProject();
  const fail = () => {
    throw new Error('cut off');
  };
  write('config', 'broken');
  await expect(builds(fail)).rejects.toThrow('cut off');
  await expect(builds(fail)).rejects.toThrow('cut off');
  write('config', 'c');
  expect(await builds()).toBe(true);
});

test.each(['before', 'during'])(
  'after an edit during a build, it builds from what was there %s it',
  async (text) => {
    const { write, builds } = await builtProject();
    write('config', 'before');
    await builds(() => write('config', 'during'));
    write('config', text);
    expect(await builds()).toBe(true);
  },
);
