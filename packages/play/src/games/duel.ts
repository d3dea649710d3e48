// `hangman duel`: a person against a strategy or a bot, under the rules of the simulator.
import type { DictionaryOptions } from '@hangman-lab/advice/dictionary';
import { lexiconOf } from '@hangman-lab/advice/lexicon';
import { BotFault, type BotRunning, type LoadedGuesser, parseReference } from '@hangman-lab/bots';
import { checkRunning, loadGuesser } from '@hangman-lab/bots/node';
import { BLANK, type Move, type Rules } from '@hangman-lab/engine';
import { Duel, type DuelView, reportOn } from '@hangman-lab/games/duel';
import { EXACT, wordsOf } from '@hangman-lab/games/words';
import { counted, printable, quoted, UserError } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { aftermath, bout } from '../pictures/fencers.ts';
import { type Scene, withNews } from '../screen/screen.ts';
import type { Session } from '../screen/session.ts';
import { GIVE_UP, LETTER_OR_WORD, livesLine, missLines, painted, readEntries } from './common.ts';

export interface DuelOptions extends BotRunning, DictionaryOptions, Partial<Omit<Rules, 'solo'>> {
  readonly against?: string;
  readonly botTimeout?: number;
}

function introFor({ hitAgain, wholeWord, wrongWordCost, lives }: Rules): string[] {
  const turns = hitAgain
    ? 'You take turns naming letters, and after a hit you go again. Whoever reveals the last letter wins.'
    : 'You take turns naming letters, hit or miss. Whoever reveals the last letter wins, so a miss can be a good move.';
  const cost = Number.isFinite(lives) ? ` and ${counted(wrongWordCost, 'life', 'lives')}` : '';
  const words = wholeWord ? ` The whole word wins too, but a wrong one costs the turn${cost}.` : '';
  return [`${turns}${words} Type :giveup to see the word, or :quit to leave.`];
}

function scoreLine({ wins, opponent, board }: DuelView): string {
  const unsolved = Number.isFinite(board.lives) ? `, unsolved ${wins.nobody}` : '';
  return `Score: you ${wins.person}, ${opponent} ${wins.opponent}${unsolved}`;
}

function sceneOf(view: DuelView, colours: Colours): Scene {
  const { board, opponent, outcome } = view;
  const lives = Number.isFinite(board.lives) ? [livesLine('Shared lives', board, colours)] : [];
  const letters = board.cells.filter(({ position }) => position);
  const hidden = letters.filter(({ text }) => text.startsWith(BLANK));
  const reports = view.moves.map((move) =>
    reportOn(move, opponent, (result) => painted([result], colours).join('')),
  );
  return {
    title: `HANGMAN: DUEL WITH ${opponent}, GAME ${view.game}`,
    intro: introFor(view.rules),
    art: outcome
      ? aftermath(outcome.winner, colours)
      : bout(1 - hidden.length / letters.length, colours),
    board: board.pattern,
    facts: [...missLines(board, colours, EXACT), ...lives, scoreLine(view)],
    news: [...reports, ...painted([...view.news, ...(outcome?.verdict ?? [])], colours)],
  };
}

async function moveOf(bot: LoadedGuesser, duel: Duel): Promise<Move> {
  const { game, board, opponent } = duel.view;
  try {
    return await bot.guess(duel.turn, game);
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    const where = `game ${game}, on the word ${quoted(duel.round.answer)} with the board ${quoted(board.pattern)}`;
    throw new UserError(`In ${where}, the bot ${opponent} ${error.message}.`);
  }
}

export async function playDuel(session: Session, options: DuelOptions): Promise<void> {
  const { against = 'candidate', botTimeout = 10, sandbox, botMemory, adapter } = options;
  const running = { sandbox, botMemory, adapter };
  await checkRunning(running);
  const reference = parseReference(against);
  const { entries, list } = await readEntries(options);
  const known = lexiconOf(wordsOf({ ...options, entries }));
  const bot = await loadGuesser(reference, {
    ...running,
    known,
    timeLimit: botTimeout,
    onOutput: (text) => session.log(text),
  });
  try {
    for (const note of bot.notes ?? []) session.log(`${note}\n`);
    session.tellOfSecrets(list);
    const opponent = printable(reference.label ?? bot.name);
    const duel = new Duel({ ...options, entries, opponent, seed: session.seed }, known);
    const question = duel.view.rules.wholeWord ? LETTER_OR_WORD : 'Your letter:';
    const scene = (): Scene => sceneOf(duel.view, session.colours);
    session.onLeavingSay(() => scoreLine(duel.view));
    await session.playRounds(duel, async () => {
      while (!duel.view.outcome) {
        if (duel.view.turn === 'person') {
          const text = await session.ask(scene(), question);
          duel.take(GIVE_UP.test(text) ? { type: 'give-up' } : { type: 'guess', text });
        } else {
          const status = `${opponent} is thinking...`;
          const move = await session.waitFor(() => moveOf(bot, duel), scene(), status);
          duel.take({ type: 'reply', move });
        }
      }
      const isWon = duel.view.outcome.winner === 'person';
      return withNews(scene(), ...(await session.record('duel', isWon)));
    });
  } finally {
    await bot.stop();
  }
}
