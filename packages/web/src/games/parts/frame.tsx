// The page around a game, while it is dealt, when it cannot be, and once it is.
import type { VNode } from 'preact';
import type { Snapshot } from '../../table/protocol.ts';
import type { Game } from '../../table/use-game.ts';
import { Button, Notice } from '../../ui/controls.tsx';
import { Page } from '../../ui/page.tsx';

export interface Framing {
  readonly title: string;
  readonly back?: string | null;
  readonly tools?: VNode;
}

interface FrameProps<View> extends Framing {
  readonly game: Game<never, View>;
  readonly children: (shown: Snapshot<View>) => VNode;
}

export function Frame<View>({ game, children, ...framing }: FrameProps<View>): VNode {
  return (
    <Page {...framing} width="full">
      {game.shown ? (
        children(game.shown)
      ) : game.error ? (
        <>
          <Notice tone="bad">{game.error}</Notice>
          <div class="row">
            <Button onClick={() => game.restart()}>Start afresh</Button>
          </div>
        </>
      ) : (
        <p class="waiting dealing">Picking a word</p>
      )}
    </Page>
  );
}
