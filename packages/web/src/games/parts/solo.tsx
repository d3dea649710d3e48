// The screen of any game in which one person guesses a word: classic, tech, capitals and their kin.
import type { CapitalsView } from '@hangman-lab/games/capitals';
import type { ClassicView } from '@hangman-lab/games/classic';
import type { SoloInput, SoloView } from '@hangman-lab/games/solo';
import type { TechView } from '@hangman-lab/games/tech';
import { counted } from '@hangman-lab/messages';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PictureProps } from '../../pictures/scene.tsx';
import type { Setup, Snapshot } from '../../table/protocol.ts';
import { type Game, useGame, useResult } from '../../table/use-game.ts';
import { Button } from '../../ui/controls.tsx';
import { Icon } from '../../ui/icon.tsx';
import { CoachButton } from './coach.tsx';
import { Ending } from './ending.tsx';
import { Frame, type Framing } from './frame.tsx';
import { Keyboard } from './keyboard.tsx';
import { Moves } from './moves.tsx';
import { Stage } from './stage.tsx';

type View = SoloView & Partial<ClassicView & TechView & CapitalsView>;

/** A round that is over. `id` is its own, in every tab. */
export interface Ended extends Snapshot<View> {
  readonly id: string;
  readonly game: Game<SoloInput, View>;
}

interface SoloProps extends Framing {
  readonly slot: string;
  readonly setup: Setup;
  readonly Picture: ComponentType<PictureProps>;
  /** What to say before the first guess. */
  readonly intro?: string;
  readonly noun?: string;
  readonly risk?: string;
  /** The buttons beside the coach's. By default there is one, for the next word. */
  readonly actions?: (ended: Ended) => ComponentChildren;
  /** What goes below them. */
  readonly more?: (ended: Ended) => ComponentChildren;
}

const HURRY = 10;
const secondsSince = (since: number): number => (Date.now() - since) / 1000;

function Clock({
  since,
  limit,
  onEnd,
}: {
  since: number;
  limit: number;
  onEnd: () => void;
}): VNode {
  const [, setNow] = useState(0);
  const left = Math.min(limit, Math.max(0, Math.ceil(limit - secondsSince(since))));
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (left === 0) onEnd();
  }, [left === 0]);
  return (
    <span class={left <= HURRY ? 'chip hurry' : 'chip'}>
      <Icon name="clock" />
      <span role="timer" aria-label={`${counted(left, 'second')} left`}>
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
      </span>
      <span class="unseen" role="status">
        {left <= HURRY && `${HURRY} seconds left`}
      </span>
    </span>
  );
}

export function NextWord({ game }: Ended): VNode {
  return (
    <Button
      kind="primary"
      icon="play"
      onClick={() => game.isCurrent && game.send({ type: 'next' })}
    >
      Next word
    </Button>
  );
}

export function Solo({ slot, setup, Picture, title, back, tools, ...props }: SoloProps): VNode {
  const {
    intro = 'Pick a letter.',
    risk = 'A wrong word costs a life.',
    actions = NextWord,
  } = props;
  const game = useGame<SoloInput, View>(slot, setup);
  const { wins = 0, losses = 0, outcome } = game.shown?.view ?? {};
  const id = useResult(game.table, wins + losses, outcome?.isWon);
  const isTimed = setup.timeLimit !== undefined || setup.game === 'capitals';
  const time = (): SoloInput => ({ type: 'time', seconds: secondsSince(game.since) });
  const move = (input: SoloInput): void => game.send(...(isTimed ? [time()] : []), input);
  const canBuy = setup.game !== 'capitals';

  function stage(shown: Snapshot<View>): VNode {
    const { board, news, category, hint, hasHint, progress, points } = shown.view;
    const ended = { ...shown, id, game };
    const offersHint = hasHint && hint === undefined;
    const buy = (): void => move({ type: offersHint ? 'hint' : 'reveal' });
    // A verdict says it all, unless the round ended for some other reason than a guess.
    const said = outcome ? news.filter(() => board.livesLeft > 0 && !outcome.isWon) : news;
    return (
      <Stage
        picture={
          <Picture stage={outcome && !outcome.isWon ? 1 : board.stage} isWon={outcome?.isWon} />
        }
        {...{ board, category, isRightToLeft: shown.isRightToLeft }}
        hint={outcome ? undefined : hint}
        isLost={outcome?.isWon === false}
        news={said.length > 0 || outcome ? said : [{ text: intro, tone: 'aside' }]}
        chips={
          <>
            {setup.timeLimit && !outcome && (
              <Clock since={game.since} limit={setup.timeLimit} onEnd={() => game.send(time())} />
            )}
            {points !== undefined && <span class="chip">{counted(points, 'point')}</span>}
            {progress && progress.total > 1 && (
              <span class="chip">
                Word {progress.done + (outcome ? 0 : 1)} of {progress.total}
              </span>
            )}
          </>
        }
      >
        {outcome ? (
          <Ending game={setup.game} verdict={outcome.verdict}>
            <div class="row centred">
              {actions(ended)}
              <CoachButton table={game.table} />
            </div>
            {props.more?.(ended)}
          </Ending>
        ) : (
          <>
            <Keyboard
              keys={board.keys}
              isRightToLeft={shown.isRightToLeft}
              onLetter={(text) => move({ type: 'guess', text })}
              onHint={canBuy ? buy : undefined}
            />
            <Moves
              noun={props.noun}
              risk={risk}
              onWord={(text) => move({ type: 'guess', text, as: canBuy ? undefined : 'word' })}
              onGiveUp={() => move({ type: 'give-up' })}
            >
              {canBuy && (
                <Button kind="quiet" icon="bulb" onClick={buy}>
                  {offersHint ? 'Hint' : 'Letter'}{' '}
                  <small class="price">
                    −1
                    <Icon name="heart" />
                    <span class="unseen"> life</span>
                  </small>
                </Button>
              )}
            </Moves>
          </>
        )}
      </Stage>
    );
  }

  return <Frame {...{ game, title, back, tools }}>{stage}</Frame>;
}
