// One game, guess by guess: the board, whose turn it is, and the words that still fit.
import type { Fitting } from '@hangman-lab/advice/review/annotator';
import { type AnnotatedMove, costOf } from '@hangman-lab/advice/review/findings';
import { judgement, shown } from '@hangman-lab/advice/review/wording';
import { cellsOf } from '@hangman-lab/games/board';
import { counted, grouped, printable, quoted } from '@hangman-lab/messages';
import { isWrittenLeftwards, upperCase } from '@hangman-lab/text/letters';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Snowman } from '../../pictures/snowman.tsx';
import { Button } from '../../ui/controls.tsx';
import { Icon } from '../../ui/icon.tsx';
import { spoken, Word } from '../../ui/word.tsx';
import type { Study } from '../results/study.ts';
import { AskForWords } from '../results/word-fields.tsx';
import type { FoundGame } from '../work/games.ts';
import { useJob, work } from '../work/work.ts';

const STEP_MS = 900;
const FAULTS = {
  error: 'failed with an error',
  timeout: 'ran out of time',
  illegal: 'made a guess that is not allowed',
};

function endingOf({ winner, winnerStrategy, word, fault, player2, player3 }: FoundGame): string {
  const forfeit = fault && `${winner === 2 ? player3 : player2} ${FAULTS[fault]}, and forfeits. `;
  const who = winner === 1 ? `The chooser, ${winnerStrategy},` : winnerStrategy;
  return printable(`${forfeit ?? ''}${who} wins. The word was ${quoted(word)}.`);
}

function FittingWords({ count, words, secret }: Fitting & { secret: string }): VNode {
  return (
    <>
      <h3>{count === 1 ? '1 word still fits' : `${grouped(count)} words still fit`}</h3>
      <ul class="fitting" translate={false}>
        {words.map((word) => (
          <li key={word} dir="auto">
            {word === secret ? <mark>{printable(word)}</mark> : printable(word)}
          </li>
        ))}
        {count > words.length && <li class="soft">and {grouped(count - words.length)} more</li>}
      </ul>
      {count === 0 && <p class="soft">The secret is not among the words that the guessers know.</p>}
    </>
  );
}

/** The step of a game that shows, which the arrow keys change wherever they have no other use. */
function useTurn(
  first: number,
  last: number,
): [number, (turn: number) => void, boolean, () => void] {
  const within = (turn: number): number => Math.max(0, Math.min(last, Math.floor(turn)));
  const [turn, setTurn] = useState(within(first));
  const [isPlaying, setIsPlaying] = useState(false);
  useLayoutEffect(() => {
    function step({ key, target, altKey, metaKey, ctrlKey }: KeyboardEvent): void {
      const by = key === 'ArrowLeft' ? -1 : Number(key === 'ArrowRight');
      if (!by || altKey || metaKey || ctrlKey || (target as Element).matches('input, select'))
        return;
      setIsPlaying(false);
      setTurn((now) => within(now + by));
    }
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  }, []);
  useEffect(() => {
    if (turn === last) setIsPlaying(false);
    const timer = isPlaying && turn < last ? setTimeout(setTurn, STEP_MS, turn + 1) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, turn]);
  function goTo(wanted: number): void {
    setIsPlaying(false);
    setTurn(within(wanted));
  }
  function toggle(): void {
    if (!isPlaying) setTurn(turn === last ? 0 : turn + 1);
    setIsPlaying(!isPlaying);
  }
  return [turn, goTo, isPlaying, toggle];
}

interface ReplayProps {
  readonly game: FoundGame;
  readonly study: Study;
  readonly firstTurn: number;
}

export function Replay({ game, study, firstTurn }: ReplayProps): VNode {
  const { moves, word, lives, winner, player2, player3 } = game;
  const [turn, goTo, isPlaying, toggle] = useTurn(firstTurn, moves.length);
  const explained = useJob<AnnotatedMove[], Fitting[]>(
    (hooks) => work('explainGame', { game, words: study.words }, hooks),
    [study.words],
  );
  const { value: ratings, news: fitting, error } = explained;
  const [made, coming] = [moves[turn - 1], moves[turn]];
  const cells = cellsOf(made?.pattern ?? word.replace(/\p{L}/gu, '_'));
  const livesLeft = made?.livesLeft ?? lives;
  const isMistake = (move?: AnnotatedMove): boolean => move?.measure != null && costOf(move) > 0;
  const rating = ratings?.[turn];
  const news = made
    ? `${printable(made.strategy)} guessed ${shown(made.guess)}: a ${made.isHit ? 'hit' : 'miss'}.`
    : `${printable(game.chooser)} picked a word.`;
  const outlook = coming ? `It is ${printable(coming.strategy)}'s turn.` : endingOf(game);
  const sides = player3 === null ? [player2] : [player2, player3];
  return (
    <>
      <div class="board">
        <Snowman
          stage={lives === null ? 0 : 1 - (livesLeft ?? lives) / lives}
          isWon={!coming && winner !== 1}
        />
        <div class="stack">
          <ul class="sides">
            {sides.map((name, index) => {
              const isNext = coming?.player === index + 2;
              const hasWon = !coming && winner === index + 2;
              return (
                <li key={index} class={isNext || hasWon ? 'lit' : undefined}>
                  <Icon name={hasWon ? 'trophy' : isNext ? 'play' : 'robot'} />
                  {printable(name)}
                </li>
              );
            })}
            {livesLeft !== null && (
              <li>
                <Icon name="heart" />
                {counted(livesLeft, 'life', 'lives')}
              </li>
            )}
          </ul>
          <Word cells={cells} isRightToLeft={isWrittenLeftwards(word)} />
          <p class="told" role="status">
            {news} <b>{outlook}</b>
            <span class="unseen"> {spoken(cells)}</span>
          </p>
        </div>
      </div>
      <div class="transport">
        <Button kind="primary" icon={isPlaying ? 'pause' : 'play'} onClick={toggle}>
          {isPlaying ? 'Pause' : 'Play'}
        </Button>
        <Button kind="round" icon="back" onClick={() => goTo(turn - 1)}>
          One guess back
        </Button>
        <input
          type="range"
          aria-label="Guesses made"
          aria-valuetext={`${turn} of ${moves.length}`}
          max={moves.length}
          value={turn}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <Button kind="round" icon="next" onClick={() => goTo(turn + 1)}>
          One guess on
        </Button>
        <span class="soft" aria-hidden="true">
          {turn} of {moves.length}
        </span>
      </div>
      <ol class="guesses" aria-label="The guesses so far">
        {moves.slice(0, turn).map(({ guess, isHit }, at) => (
          <li key={at} class={isHit ? 'hit' : 'miss'}>
            {printable(upperCase(guess))}
            <span class="unseen">{isHit ? ', a hit' : ', a miss'}</span>
          </li>
        ))}
      </ol>
      {coming && !error && (
        <p class={isMistake(rating) ? 'rating mistake' : 'rating'}>
          <Icon name={isMistake(rating) ? 'warning' : 'bulb'} />
          <span>
            <b>
              {isMistake(rating) ? 'A mistake comes next' : 'What comes next'}, by{' '}
              {printable(coming.strategy)}.
            </b>{' '}
            {rating ? judgement(rating) : <span class="waiting">Rating it</span>}
          </span>
        </p>
      )}
      {fitting && <FittingWords {...fitting[turn]} secret={word} />}
      {error && <AskForWords study={study} error={error} />}
    </>
  );
}
