// `hangman classic`: the ordinary game, with a gallows.
import { Classic, type ClassicSetup, type ClassicView } from '@hangman-lab/games/classic';
import { printable, UserError } from '@hangman-lab/messages';
import { upperCase } from '@hangman-lab/text/letters';
import { gallows } from '../pictures/gallows.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../screen/session.ts';
import {
  LETTER_OR_WORD,
  livesLine,
  missLines,
  painted,
  readEntries,
  type SoloOptions,
} from './common.ts';

export type ClassicOptions = SoloOptions & Pick<ClassicSetup, 'level' | 'category' | 'evil'>;

const INTRO =
  'Guess the word before the figure is hanged. A wrong letter costs a life, and so does a wrong word.';

const tallyLine = ({ wins, losses }: ClassicView): string => `Wins: ${wins}   Losses: ${losses}`;

export async function playClassic(session: Session, options: ClassicOptions): Promise<void> {
  const { colours } = session;
  const { entries, list } = await readEntries({
    ...options,
    dictionary: options.file,
    withHints: true,
  });
  if (options.category !== undefined && !list.categories?.size) {
    throw new UserError(
      `${printable(list.path ?? 'The list')} has no categories. Leave out --category, or give --file a list that has some.`,
    );
  }
  const game = new Classic({ ...options, entries, seed: session.seed });
  session.tellOfSecrets(list);
  session.onLeavingSay(() => `Thanks for playing. ${tallyLine(game.view)}`);

  function scene(): Scene {
    const { board, category, hint, news } = game.view;
    return {
      title: `HANGMAN: CLASSIC${options.level ? `, ${upperCase(options.level)}` : ''}`,
      intro: [
        `${INTRO}${list.hints ? ' Type ? to buy a hint for a life.' : ''} Type :quit to leave.`,
      ],
      art: gallows(board, colours),
      board: upperCase(board.pattern),
      facts: [
        ...(category === undefined ? [] : [`Category: ${printable(category)}`]),
        livesLine('Lives', board, colours),
        ...missLines(board, colours),
        ...(hint === undefined ? [] : [colours.cyan(`Hint: ${printable(hint)}`)]),
      ],
      news: painted(news, colours),
    };
  }

  await session.playRounds(game, async () => {
    while (!game.view.outcome) {
      const text = await session.ask(scene(), LETTER_OR_WORD);
      game.take(text === '?' ? { type: 'hint' } : { type: 'guess', text });
    }
    const rival = await session.waitFor(async () => game.rival(), scene(), 'Thinking...');
    const news = painted(
      [...game.view.news, ...game.view.outcome.verdict, ...(rival ? [rival] : [])],
      colours,
    );
    return { ...scene(), news: [...news, tallyLine(game.view)] };
  });
}
