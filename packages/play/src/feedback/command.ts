// `hangman feedback`: writes the library's files into a folder, and replaces only its own.
import { accessSync, constants, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FeedbackOptions } from '@hangman-lab/advice';
import { feedbackOn } from '@hangman-lab/advice/feedback/feedback';
import { MAKER, MARKS, stampOf } from '@hangman-lab/advice/feedback/marks';
import { filesOf } from '@hangman-lab/analyzer/node/files';
import { expandFolder, nearestExisting, statsOf } from '@hangman-lab/files/folder';
import { refuseToReplaceInput } from '@hangman-lab/files/same-file';
import { saveFile } from '@hangman-lab/files/save';
import { counted, fileError, listed, printable, UserError } from '@hangman-lab/messages';
import { type Io, tell } from '@hangman-lab/terminal';
import { StatusLine } from '@hangman-lab/terminal/status-line';
import { readWordList } from '@hangman-lab/word-lists/node';

function textAt(path: string): string {
  try {
    return statsOf(path)?.isFile() ? readFileSync(path, 'utf8') : '';
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** The pages that an earlier feedback left in the folder, and its mark sheet if nobody has changed it. */
function earlierFeedback(folder: string): string[] {
  const pages = (expandFolder(folder) ?? [])
    .filter(({ name }) => name.endsWith('.html'))
    .map(({ name, path }) => ({ name, head: textAt(path).slice(0, 200) }))
    .filter(({ head }) => head.includes(`"generator" content="${MAKER} `));
  const stamp = stampOf(textAt(join(folder, MARKS)));
  const isUnchanged = pages.some(({ head }) => head.includes(stamp));
  return [...pages.map(({ name }) => name), ...(isUnchanged ? [MARKS] : [])];
}

function refuseToReplaceOthers(folder: string, names: readonly string[]): void {
  const own = earlierFeedback(folder);
  const other = names.find((name) => statsOf(join(folder, name)) && !own.includes(name));
  if (other === undefined) return;
  const why = other === MARKS ? 'has been changed or is not feedback' : 'is not feedback';
  throw new UserError(
    `${printable(join(folder, other))} exists and ${why}, so nothing was written. Give --out another folder, or replace it with --force.`,
  );
}

function checkFolder(folder: string): void {
  const nearest = nearestExisting(folder);
  if (folder === '' || folder === '-' || !statsOf(nearest)?.isDirectory()) {
    throw new UserError(
      `Cannot write in "${printable(folder)}": --out needs the name of a folder.`,
    );
  }
  try {
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    throw fileError('write', folder, error);
  }
}

export async function writeFeedback(
  io: Io,
  paths: readonly string[],
  { out, force, ...options }: FeedbackOptions & { readonly out: string; readonly force?: boolean },
): Promise<void> {
  const sources = filesOf(paths, io);
  const check = (names: readonly string[]): void => {
    const inputs = [...sources.map(({ path }) => path), options.dictionary, options.known].map(
      String,
    );
    for (const name of names) refuseToReplaceInput(join(out, name), inputs);
    if (!force) refuseToReplaceOthers(out, names);
  };
  checkFolder(out);
  // The pages' names are not known yet, but nobody should wait only to hear of the mark sheet.
  check([MARKS]);

  const status = new StatusLine(io);
  const onNotice = (notice: string): void => {
    status.clear();
    tell(io, notice);
  };
  const onProgress = (done: number, total: number): void =>
    status.show(`Reviewed ${done} of ${counted(total, 'hand-in')}...`);
  const reader = { readWordList, readsPaths: true };
  const files = await feedbackOn(sources, { ...options, onNotice, onProgress }, reader).finally(
    () => status.clear(),
  );

  const names = files.map(({ name }) => name);
  check(names);
  const stale = earlierFeedback(out).filter((name) => !names.includes(name));
  for (const { name, content } of files) await saveFile(join(out, name), content);
  if (stale.length > 0) {
    tell(io, `Left from earlier feedback, and not of these results: ${printable(listed(stale))}.`);
  }
  tell(
    io,
    `Wrote ${printable(join(out, MARKS))}, which is for you alone, and beside it ${counted(files.length - 1, 'page')} to hand back.`,
  );
}
