// A duel against one of the strategies.
import { type DuelInput, type DuelView, reportOn } from '@hangman-lab/games/duel';
import type { Message } from '@hangman-lab/games/state';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Fencers } from '../pictures/robots.tsx';
import type { Snapshot } from '../table/protocol.ts';
import { useGame, useResult } from '../table/use-game.ts';
import { Button, Select, Switch } from '../ui/controls.tsx';
import { CoachButton } from './parts/coach.tsx';
import { Ending } from './parts/ending.tsx';
import { Frame } from './parts/frame.tsx';
import { Keyboard } from './parts/keyboard.tsx';
import { Moves } from './parts/moves.tsx';
import { type Draft, LivesField, OptionsButton, useSetup, WordsField } from './parts/options.tsx';
import { Stage } from './parts/stage.tsx';

const USUAL_OPPONENT = 'candidate';
/** Long enough to see what one's own guess did. */
const PAUSE_MS = 500;

function DuelFields({ opponents = [], ...draft }: Draft & Pick<Snapshot, 'opponents'>): VNode {
  const { values, change } = draft;
  const { opponent = USUAL_OPPONENT } = values;
  return (
    <>
      <Select
        label="Opponent"
        value={opponent}
        options={opponents.map(({ name }) => [name, name])}
        help={opponents.find(({ name }) => name === opponent)?.description}
        onChange={(name) => change({ opponent: name })}
      />
      <div class="pair">
        <WordsField {...draft} />
        <LivesField {...draft} usual="No limit" />
      </div>
      <Switch
        label="After a hit, go again"
        value={values.hitAgain}
        onChange={(isOn) => change({ hitAgain: isOn || undefined })}
      />
      <Switch
        label="Whole words may be guessed"
        value={values.wholeWord}
        onChange={(isOn) => change({ wholeWord: isOn || undefined, wrongWordCost: undefined })}
      />
      {values.wholeWord && values.lives && (
        <Select
          label="Lives that a wrong word costs"
          value={values.wrongWordCost ?? 1}
          options={[1, 2, 3].map((cost) => [cost, String(cost)])}
          onChange={(wrongWordCost) => change({ wrongWordCost })}
        />
      )}
    </>
  );
}

function newsOf({ moves, news, opponent, outcome, turn }: DuelView): readonly Message[] {
  if (news.length > 0) return news;
  const lines = moves.slice(-2).map((move) => reportOn(move, opponent));
  if (!outcome && turn === 'opponent') lines.push(`${opponent} is thinking…`);
  else if (!outcome)
    lines.push(`${lines.pop() ?? 'Whoever reveals the last letter wins.'} Your turn.`);
  return lines.map((text) => ({ text, tone: 'plain' }));
}

export function DuelScreen(): VNode {
  const { setup } = useSetup('duel');
  const game = useGame<DuelInput, DuelView>('duel', { opponent: USUAL_OPPONENT, ...setup });
  const { outcome, turn, game: round = 0 } = game.shown?.view ?? {};
  useResult(game.table, round, outcome && outcome.winner === 'person');
  const mustReply = game.isCurrent && turn === 'opponent' && !outcome;
  useEffect(() => {
    const timer = mustReply ? setTimeout(() => game.send({ type: 'reply' }), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [mustReply, game.table.id, game.shown?.taken]);
  const guess = (text: string): void => game.send({ type: 'guess', text });

  function stage({ view, isRightToLeft }: Snapshot<DuelView>): VNode {
    const { board, wins, opponent, rules } = view;
    const found = board.cells.filter(({ text }) => !text.startsWith('_'));
    return (
      <Stage
        {...{ board, isRightToLeft }}
        picture={<Fencers stage={found.length / board.cells.length} winner={outcome?.winner} />}
        chips={
          <span class="chip">
            You {wins.person} – {wins.opponent} {opponent}
          </span>
        }
        news={newsOf(view)}
      >
        {outcome ? (
          <Ending game="duel" verdict={outcome.verdict}>
            <div class="row centred">
              <Button kind="primary" icon="play" onClick={() => game.send({ type: 'next' })}>
                Next word
              </Button>
              <CoachButton table={game.table} />
            </div>
          </Ending>
        ) : (
          <>
            <Keyboard keys={board.keys} isRightToLeft={isRightToLeft} onLetter={guess} />
            <Moves
              risk={rules.wholeWord ? 'A wrong word is a miss, and passes the turn.' : undefined}
              onWord={guess}
              onGiveUp={() => game.send({ type: 'give-up' })}
            />
          </>
        )}
      </Stage>
    );
  }

  const tools = (
    <OptionsButton
      game="duel"
      rules="You and the computer take turns at one word. Whoever reveals the last letter wins, so a miss can be a good move. Any lives are shared."
    >
      {(draft) => <DuelFields {...draft} opponents={game.shown?.opponents} />}
    </OptionsButton>
  );
  return (
    <Frame title="Duel" {...{ game, tools }}>
      {stage}
    </Frame>
  );
}
