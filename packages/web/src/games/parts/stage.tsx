// What every game has on its screen: a picture, the lives, the word, the news, and then its controls.
import type { Board, Cell } from '@hangman-lab/games/board';
import type { Message } from '@hangman-lab/games/state';
import { counted } from '@hangman-lab/messages';
import { upperCase, withoutAccents } from '@hangman-lab/text/letters';
import type { ComponentChildren, VNode } from 'preact';
import { Gallows } from '../../pictures/gallows.tsx';
import { Snowman } from '../../pictures/snowman.tsx';
import { Icon } from '../../ui/icon.tsx';
import { spoken, Word } from '../../ui/word.tsx';
import './stage.css';

export const DRAWINGS = { gallows: Gallows, snowman: Snowman };
const MOST_HEARTS = 6;

const livesText = ({ livesLeft }: Board): string =>
  Number.isFinite(livesLeft) ? `${counted(livesLeft, 'life', 'lives')} left` : '';

function Lives({ board }: { board: Board }): VNode {
  const { lives, livesLeft } = board;
  return (
    <span class="chip lives" role="img" aria-label={livesText(board)}>
      {Array.from({ length: lives > MOST_HEARTS ? 1 : lives }, (_, index) => (
        <span key={index} class={index < livesLeft ? 'left' : 'lost'}>
          <Icon name="heart" />
        </span>
      ))}
      <b>{livesLeft}</b>
    </span>
  );
}

interface StageProps {
  readonly picture: VNode;
  readonly board: Board;
  readonly isRightToLeft?: boolean;
  /** Whether the word shows though it was not found. */
  readonly isLost?: boolean;
  /** Small facts on the picture, beside the lives. */
  readonly chips?: ComponentChildren;
  readonly category?: string;
  readonly hint?: string;
  readonly news: readonly Message[];
  readonly blank?: (position: number) => VNode;
  readonly children: ComponentChildren;
}

export function Stage({ board, category, hint, news, ...props }: StageProps): VNode {
  const isMissed = ({ text }: Cell): boolean =>
    !board.keys.some(
      ({ letter, state }) =>
        state === 'hit' && [text, withoutAccents(text)].some((each) => each.startsWith(letter)),
    );
  const strays = board.missed.filter(
    (missed) => !board.keys.some(({ letter }) => letter === missed),
  );
  const wrong = [...strays, ...board.wrongWords];
  return (
    <div class="stage">
      <div class="picture">
        {props.picture}
        <div class="chips">
          {Number.isFinite(board.lives) && <Lives board={board} />}
          {props.chips}
        </div>
      </div>
      <div class="puzzle">
        {category && (
          <p class="category">
            Category: <bdi>{category}</bdi>
          </p>
        )}
        {board.cells.length > 0 && (
          <Word
            cells={board.cells}
            isRightToLeft={props.isRightToLeft}
            isMissed={props.isLost ? isMissed : undefined}
            blank={props.blank}
          />
        )}
        {wrong.length > 0 && (
          <p class="soft">
            Wrong: <s>{upperCase(wrong.join(', '))}</s>
          </p>
        )}
        <div class="news" role="status">
          {hint && (
            <p class="hint">
              <Icon name="bulb" />
              <span class="unseen">Hint: </span>
              <bdi>{hint}</bdi>
            </p>
          )}
          {news.map(({ text, tone }) => (
            <p key={text} class={tone}>
              {text}
            </p>
          ))}
          {board.cells.length > 0 && (
            <span class="unseen">
              {spoken(board.cells)}. {livesText(board)}
            </span>
          )}
        </div>
      </div>
      <div class="controls">{props.children}</div>
    </div>
  );
}
