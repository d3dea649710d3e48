// What takes the keyboard's place when a round is over.
import type { Message } from '@hangman-lab/games/state';
import type { ComponentChildren, VNode } from 'preact';
import { streakAt } from '../../storage/records.ts';
import { InPlace } from '../../ui/ask.tsx';
import { Icon } from '../../ui/icon.tsx';

export function Streak({ game }: { game: string }): VNode | null {
  const streak = streakAt(game);
  return streak < 2 ? null : (
    <span class="chip streak">
      <Icon name="flame" />
      {streak} {game === 'daily' ? 'days' : 'wins'} in a row
    </span>
  );
}

interface EndingProps {
  readonly game: string;
  readonly verdict: readonly Message[];
  readonly children: ComponentChildren;
}

export function Ending({ game, verdict, children }: EndingProps): VNode {
  const [headline, ...rest] = verdict.flatMap(({ text }) => text.split(/(?<=[.!]) /));
  return (
    <InPlace>
      <div class={`verdict ${verdict[0].tone}`} role="alert">
        <h2>{headline}</h2>
        {rest.length > 0 && <p>{rest.join(' ')}</p>}
        <Streak game={game} />
      </div>
      {children}
    </InPlace>
  );
}
