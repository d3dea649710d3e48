// Parses a spelling dictionary for Hunspell or Aspell, with the help of the .aff file beside it.
import { printable } from '@hangman-lab/messages';
import { asUtf8, decodeWithFallback, findDecoder, type Row } from '@hangman-lab/text';
import type { Account } from '../collector.ts';
import { share, type WordTable } from '../table.ts';
import { HUNSPELL_NAME } from '../word-list.ts';
import type { Listing } from './listing.ts';

/** What an .aff file says of its dictionary. */
export interface Affixes {
  readonly name: string;
  /** Unless it is UTF-8. */
  readonly encoding: string | undefined;
  /** Whether an entry's flags mark it as a misspelling, or as only a part of a word. */
  marksNoWord(flags: string): boolean;
}

/** `apple/SM`, and the fields such as `po:noun` that may follow. */
const AFTER_ENTRY = /(?<!\\)\/(\S*).*|\t.*| \w\w:.*/;
const FLAG_PATTERNS = new Map([
  ['long', /../gu],
  ['num', /\d+/g],
]);

/** The fields after the keyword, on each line of an .aff file that begins with it. */
function linesWith(keyword: string, text: string): string[][] {
  const lines = text.matchAll(new RegExp(`^\\s?(?:${keyword})[ \\t]+(\\S.*)`, 'gm'));
  return Array.from(lines, ([, rest]) => rest.split(/\s+/));
}

function noWordTest(text: string): Affixes['marksNoWord'] {
  const values = (keyword: string): string[] => linesWith(keyword, text).map(([value]) => value);
  const pattern = FLAG_PATTERNS.get(values('FLAG')[0]) ?? /./gu;
  // Flags may be given as the number of an AF line. The first AF line counts the others.
  const aliases = values('AF');
  const flagsIn = (written = ''): string[] =>
    ((written && aliases[Number(written)]) || written).match(pattern) ?? [];
  const never = values('FORBIDDENWORD|ONLYINCOMPOUND');
  const notBare = values('NEEDAFFIX|PSEUDOROOT');
  // In French most stems need an affix, but then have one that changes nothing. They are words.
  const changesNothing = ([, removed, rule = '', condition]: string[]): boolean => {
    const [added, flags] = rule.split('/');
    const isMarked = flagsIn(flags).some((flag) => never.includes(flag) || notBare.includes(flag));
    return condition !== undefined && added === removed && !isMarked;
  };
  const empty = new Set(
    linesWith('SFX|PFX', text)
      .filter(changesNothing)
      .map(([flag]) => flag),
  );
  return (written) => {
    const flags = flagsIn(written);
    if (flags.some((flag) => never.includes(flag))) return true;
    return flags.some((flag) => notBare.includes(flag)) && !flags.some((flag) => empty.has(flag));
  };
}

/** `path` is that of the dictionary. */
export function parseAffixes(bytes: Uint8Array, dictionary: Uint8Array, path: string): Affixes {
  const { text, guessedAt } = decodeWithFallback(bytes);
  const [[set] = ['utf-8']] = linesWith('SET', text);
  const encoding = set.replace(/^microsoft-/i, '').replace(/^tis620.*/i, 'tis-620');
  const decoder = /^utf/i.test(encoding) ? undefined : findDecoder(encoding);
  const recoded = guessedAt === undefined ? text : decoder?.decode(bytes, { stream: true });
  return {
    name: `${path.replace(/.*[/\\]/s, '').replace(HUNSPELL_NAME, '')}.aff`,
    // A file that an editor has saved again is UTF-8, whatever the SET line still says.
    encoding: decoder && asUtf8(dictionary) === undefined ? encoding : undefined,
    marksNoWord: noWordTest(recoded ?? text),
  };
}

export function hasAffixFlags({ sample, declaredCount }: Listing, path: string): boolean {
  if (declaredCount !== undefined && HUNSPELL_NAME.test(path)) return true;
  const flagged = share(sample, ({ text }) => /^\S*\p{Ll}\/[A-Z\d]\S*($|\s\w\w:)/u.test(text));
  return flagged > (declaredCount === undefined ? 1 / 3 : 0);
}

export function hunspellTable(listing: Listing, account: Account, affixes?: Affixes): WordTable {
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
