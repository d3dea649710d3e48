// Parses a spelling dictionary for Hunspell or Aspell, with the help of the .aff file beside it.
import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { printable } from '@hangman-lab/messages';
import { decodeWithFallback, type Row, readBytes } from '../../text/index.ts';
import { iconv } from '../../text/libraries.ts';
import type { Account } from '../account.ts';
import { WORD_LIST } from '../limits.ts';
import { share, type Table } from '../table.ts';
import type { Listing } from './listing.ts';

/** What an .aff file says of its dictionary. */
export interface Affixes {
  readonly name: string;
  /** Unless it is UTF-8. */
  readonly encoding: string | undefined;
  /** Whether an entry's flags mark it as a misspelling, or as only a part of a word. */
  marksNoWord(flags: string): boolean;
}

const DICTIONARY_NAME = /\.dic(\.gz)?$/i;
/** `apple/SM`, and the fields such as `po:noun` that may follow. */
const AFTER_ENTRY = /(?<!\\)\/(\S*).*|\t.*| \w\w:.*/;
const FLAG_PATTERNS: Readonly<Record<string, RegExp>> = { long: /../gu, num: /\d+/g };

/** The .aff file beside a dictionary, if there is one. */
export async function readAffixes(path: string, dictionary: Buffer): Promise<Affixes | undefined> {
  if (!DICTIONARY_NAME.test(path)) return undefined;
  const beside = ['.aff', '.AFF', '.aff.gz'].map((end) => path.replace(DICTIONARY_NAME, end));
  const found = beside.find((each) => existsSync(each));
  if (found === undefined) return undefined;
  const bytes = await readBytes(found, { ...WORD_LIST, name: 'an affix file' });
  let { text } = decodeWithFallback(bytes);
  const values = (keyword: string): string[] =>
    Array.from(
      text.matchAll(new RegExp(`^\\s?(?:${keyword})[ \\t]+(\\S+)`, 'gm')),
      (line) => line[1],
    );
  const [set = 'utf-8'] = values('SET').map((name) => name.replace(/^microsoft-|-2533$/i, ''));
  const encoding = !/^utf/i.test(set) && iconv().encodingExists(set) ? set : undefined;
  if (encoding !== undefined && !isUtf8(bytes)) text = iconv().decode(bytes, encoding);
  const marks = values('FORBIDDENWORD|NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND');
  // An entry may give its flags as the number of an AF line. The first AF line counts the others.
  const aliases = values('AF');
  const [type = ''] = values('FLAG');
  const flag = Object.hasOwn(FLAG_PATTERNS, type) ? FLAG_PATTERNS[type] : /./gu;
  return {
    name: basename(found),
    // A dictionary that an editor has saved again is UTF-8, whatever the .aff file still says.
    encoding: isUtf8(dictionary) ? undefined : encoding,
    marksNoWord: (flags) =>
      ((flags && aliases[Number(flags)]) || flags)
        .match(flag)
        ?.some((each) => marks.includes(each)) ?? false,
  };
}

export function hasAffixFlags({ sample, declaredCount }: Listing, path: string): boolean {
  if (declaredCount !== undefined && DICTIONARY_NAME.test(path)) return true;
  const flagged = share(sample, ({ text }) => /^\S*\p{Ll}\/[A-Z\d]\S*($|\s\w\w:)/u.test(text));
  return flagged > (declaredCount === undefined ? 1 / 3 : 0);
}

export function hunspellTable(listing: Listing, account: Account, affixes?: Affixes): Table {
  account.remark('Left out the affix flags after "/".');
  const reason = `that ${printable(affixes?.name ?? '')} marks as misspelt or as part of a word`;
  function* rows(): Generator<Row> {
    for (const { text, number } of listing.lines(account)) {
      const after = AFTER_ENTRY.exec(text);
      // A line that begins with a tab or a slash is a comment, and gives an empty cell.
      const entry = text.slice(0, after?.index).replaceAll('\\/', '/');
      if (entry !== '' && affixes?.marksNoWord(after?.[1] ?? '')) account.skip(reason, number);
      else yield { line: number, cells: [entry] };
    }
  }
  return { wordColumn: 0, isPlainList: true, sample: [], rows: rows() };
}
