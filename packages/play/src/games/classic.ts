// `hangman classic`, the ordinary game, and `hangman friend`, the same on a word that someone types.
import type { Picture } from '@hangman-lab/games/board';
import { Classic, type ClassicSetup, type ClassicView } from '@hangman-lab/games/classic';
import { friendSetup } from '@hangman-lab/games/one-word';
import { printable, UserError } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { upperCase } from '@hangman-lab/text/letters';
import { type Scene, withNews } from '../screen/screen.ts';
import type { Session } from '../screen/session.ts';
import {
  COMMANDS,
  DRAWINGS,
  inputFrom,
  LETTER_OR_WORD,
  livesLine,
  missLines,
  painted,
  pictureFor,
  readEntries,
  type SoloOptions,
} from './common.ts';

export type ClassicOptions = SoloOptions & Pick<ClassicSetup, 'level' | 'category' | 'evil'>;

interface Look {
  readonly title: string;
  readonly picture: Picture;
}

const FATES = { gallows: 'the figure is hanged', snowman: 'the snowman melts' };
const COSTS = 'A wrong letter costs a life, and so does a wrong word.';

function tallyLine({ wins, losses }: Pick<ClassicView, 'wins' | 'losses'>): string {
  return `Wins: ${wins}   Losses: ${losses}`;
}

function sceneOf(view: ClassicView, { title, picture }: Look, colours: Colours): Scene {
  const { board, category, hint, news, outcome } = view;
  const more =
    hint === undefined || outcome ? [] : [colours.dim('Type :letter to buy a letter too.')];
  return {
    title,
    intro: [`Guess the word before ${FATES[picture]}. ${COSTS} ${COMMANDS}`],
    art: DRAWINGS[picture](board, colours),
    board: upperCase(board.pattern),
    facts: [
      ...(category === undefined ? [] : [`Category: ${printable(category)}`]),
      livesLine('Lives', board, colours),
      ...missLines(board, colours),
      ...(hint === undefined ? [] : [colours.cyan(`Hint: ${printable(hint)}`), ...more]),
    ],
    news: painted([...news, ...(outcome?.verdict ?? [])], colours),
  };
}

/** Plays a round to its end, and tells whether it was won. */
async function playRound(session: Session, game: Classic, look: Look): Promise<boolean> {
  while (!game.view.outcome) {
    const scene = sceneOf(game.view, look, session.colours);
    game.take(inputFrom(await session.ask(scene, LETTER_OR_WORD)));
  }
  return game.view.outcome.isWon;
}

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
  const title = `HANGMAN: CLASSIC${options.level ? `, ${upperCase(options.level)}` : ''}`;
  const look = { title, picture: pictureFor(options, options.file) };
  await session.playRounds(game, async () => {
    const streak = await session.record('classic', await playRound(session, game, look));
    const scene = sceneOf(game.view, look, colours);
    const rival = await session.waitFor(async () => game.rival(), scene, 'Thinking...');
    return withNews(
      scene,
      ...painted(rival ? [rival] : [], colours),
      tallyLine(game.view),
      ...streak,
    );
  });
}

async function askForSecret(session: Session, { title }: Look): Promise<ClassicSetup> {
  const intro = ['One of you types a word or a phrase, which stays hidden. The other guesses it.'];
  for (let news: string[] = []; ; ) {
    const secret = await session.ask({ title, intro, news, hidesAnswer: true }, 'The secret word:');
    try {
      return friendSetup(secret);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      news = [session.colours.yellow(error.message)];
    }
  }
}

export async function playFriend(session: Session, options: SoloOptions): Promise<void> {
  const look = { title: "HANGMAN: A FRIEND'S WORD", picture: pictureFor(options) };
  const tally = { wins: 0, losses: 0 };
  session.onLeavingSay(() => `Thanks for playing. ${tallyLine(tally)}`);
  let ending: Scene;
  do {
    const game = new Classic({ ...options, ...(await askForSecret(session, look)) });
    const isWon = await playRound(session, game, look);
    tally[isWon ? 'wins' : 'losses']++;
    const streak = await session.record('friend', isWon);
    ending = withNews(sceneOf(game.view, look, session.colours), tallyLine(tally), ...streak);
  } while (await session.askYesOrNo(ending, 'Play again?'));
}
