// Scores a bot beside the yardsticks, always on the same words, and keeps it as a version.
import { errorText } from '@hangman-lab/messages';
import type { LoggedBot } from '@hangman-lab/results/bot-log';
import { commandWords } from '@hangman-lab/simulator/command-line';
import type { RunRequest } from '@hangman-lab/simulator/options';
import { observable } from '../../../storage/observable.ts';
import { closeStudy } from '../../results/study.ts';
import { playBotStudy, work } from '../work/work.ts';
import { type Version, versionFor, versions } from './kept.ts';
import { LANGUAGES, type Language } from './languages.ts';

export const SLOT = 'bot';
const RESULTS = 'my-bot.csv';
const YARDSTICKS = ['frequency', 'candidate', 'survivor'];
/** Nearly any bot solves long words, so only short ones can show that it has got better. */
export const WORDS = { maxLength: 5 };
export const TEST = { games: 200, lives: 6, seed: 1, botTimeout: 3 };

export interface Attempt {
  readonly id: string;
  readonly version: Version;
  readonly printed: string;
  readonly bot?: LoggedBot;
  readonly error?: string;
}

export const attempt = observable<Attempt | undefined>(undefined);

export const nameOf = ({ number }: Version): string => `my-bot-v${number}`;

function requestFor(version: Version): RunRequest {
  const guessers = [`${nameOf(version)}=${LANGUAGES[version.language].file}`, ...YARDSTICKS];
  return {
    kind: 'tournament',
    options: { guessers, solo: true, ...WORDS, ...TEST, onFault: 'forfeit' },
  };
}

export async function score(language: Language, code: string): Promise<void> {
  const [id, version] = versionFor(language, code);
  let own: Attempt = { id, version, printed: '' };
  attempt.set(own);
  function amend(changes: Partial<Attempt>): void {
    if (attempt.get() !== own) return;
    own = { ...own, ...changes };
    attempt.set(own);
  }

  const request = requestFor(version);
  const name = nameOf(version);
  const given = { files: [{ name: LANGUAGES[language].file, content: new Blob([code]) }] };
  const commands = [
    [...commandWords(request), '--out', RESULTS, '--force'],
    ['hangman-analyzer', 'leaderboard', RESULTS],
    ['hangman', 'review', RESULTS, '--strategy', name, '--max-length', WORDS.maxLength],
  ];
  const facts = { name: RESULTS, words: WORDS, commands };
  const file = await playBotStudy(SLOT, facts, { request, given, showsPrints: true }, (news) => {
    if ('printed' in news) amend({ printed: own.printed + news.printed });
    if ('log' in news) amend({ bot: news.log.bots[0] });
    // The yardsticks alone are of no interest, and nor is which list was read.
    if (own.bot?.leftOut) closeStudy(SLOT);
    return !('notice' in news && news.notice.startsWith('Read '));
  });
  if (file === undefined) return;
  try {
    versions.set(id, { ...version, score: await work('scoreOf', { results: file.content, name }) });
  } catch (error) {
    amend({ error: errorText(error) });
  }
}
