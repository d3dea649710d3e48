// Reads a teacher's file away from the page, since it may be large.
import { errorText } from '@hangman-lab/messages';
import { type ParsedWords, parseWords } from '@hangman-lab/word-lists';

export interface Source {
  /** With a Hunspell dictionary, its .aff file may come too. */
  readonly files: readonly File[];
  readonly column?: string;
  readonly encoding?: string;
}

export type Reading = Partial<ParsedWords> & { readonly error?: string };

const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

addEventListener('message', async ({ data: { files, ...options } }: MessageEvent<Source>) => {
  try {
    const aff = files.length > 1 ? files.find(({ name }) => /\.aff$/i.test(name)) : undefined;
    const [file, ...others] = files.filter((each) => each !== aff);
    const affixes = aff && (await bytesOf(aff));
    const read = parseWords(await bytesOf(file), { ...options, name: file.name, affixes });
    if (others.length > 0)
      read.notices.push(`Only ${file.name} was read. Give one file at a time.`);
    postMessage(read satisfies Reading);
  } catch (error) {
    postMessage({ error: errorText(error), columns: Object(error).columns } satisfies Reading);
  }
});
