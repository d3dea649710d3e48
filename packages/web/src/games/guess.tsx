// You think of a word, and the computer guesses it.
import type { GuessInput, GuessView, Step } from '@hangman-lab/games/guess';
import { upperCase } from '@hangman-lab/text/letters';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Snapshot } from '../table/protocol.ts';
import { useGame, useResult } from '../table/use-game.ts';
import { Ask, InPlace } from '../ui/ask.tsx';
import { Button } from '../ui/controls.tsx';
import { Ending } from './parts/ending.tsx';
import { Frame } from './parts/frame.tsx';
import {
  AccentsField,
  LivesField,
  OptionsButton,
  PictureField,
  useSetup,
  WordsField,
} from './parts/options.tsx';
import { DRAWINGS, Stage } from './parts/stage.tsx';

const LENGTHS = Array.from({ length: 14 }, (_, n) => String(n + 2));

interface QuestionProps {
  readonly step: Step;
  /** The places that have been tapped. */
  readonly places: readonly number[];
  readonly answer: (text: string) => void;
}

function Question({ step, places, answer }: QuestionProps): VNode {
  if (step.is === 'length') {
    return (
      <div class="in-place">
        <h2>How many letters does it have?</h2>
        <div class="keyboard numbers">
          {LENGTHS.map((length) => (
            <button key={length} type="button" onClick={() => answer(length)}>
              {length}
            </button>
          ))}
        </div>
        <Ask label="Or type it: 3 5 for two words" action="Start" onAnswer={answer} />
      </div>
    );
  }
  if (step.is === 'your-word') {
    return (
      <InPlace key={step.is}>
        <Ask label="I give up. What was your word?" action="Tell" onAnswer={answer} />
        <Button onClick={() => answer('-')}>Keep it secret</Button>
      </InPlace>
    );
  }
  if (step.is !== 'where' && step.is !== 'yes-or-no')
    return <h2 class="waiting question">Thinking</h2>;
  const guess = upperCase(step.guess);
  const isLetter = step.is === 'where';
  return (
    <InPlace key={guess}>
      <div role="alert">
        <h2 class="question">
          {isLetter ? 'Is there any ' : 'Is it '}
          <b>{guess}</b>?
        </h2>
      </div>
      {isLetter && <p class="soft">If so, tap each place where it is.</p>}
      <div class="row centred">
        {isLetter ? (
          <Button
            kind="primary"
            icon={places.length > 0 ? 'check' : 'close'}
            onClick={() => answer(places.join(' ') || '0')}
          >
            {places.length > 0 ? `That is every ${guess}` : `There is no ${guess}`}
          </Button>
        ) : (
          <>
            <Button kind="primary" icon="check" onClick={() => answer('y')}>
              Yes
            </Button>
            <Button icon="close" onClick={() => answer('n')}>
              No
            </Button>
          </>
        )}
      </div>
    </InPlace>
  );
}

export function GuessScreen(): VNode {
  const { setup, picture } = useSetup('guess');
  const game = useGame<GuessInput, GuessView>('guess', setup);
  const [places, setPlaces] = useState<number[]>([]);
  const step = game.shown?.view.step;
  const winner = step?.is === 'over' ? step.winner : undefined;
  useResult(game.table, 1, winner && winner !== 'nobody' ? winner === 'person' : undefined);
  const mustThink = game.isCurrent && step?.is === 'thinking';
  useEffect(() => {
    if (mustThink) game.send({ type: 'think' });
  }, [mustThink, game.shown?.taken]);

  function send(input: GuessInput): void {
    if (game.isCurrent) game.send(input);
    setPlaces([]);
  }

  function stage({ view }: Snapshot<GuessView>): VNode {
    const { step, board, news } = view;
    const Picture = DRAWINGS[picture];
    const blank = (position: number): VNode => {
      const isPicked = places.includes(position);
      return (
        <button
          type="button"
          class={isPicked ? 'tile picked' : 'tile hidden'}
          aria-label={`Place ${position}`}
          aria-pressed={isPicked}
          disabled={step.is !== 'where'}
          onClick={() =>
            setPlaces(isPicked ? places.filter((each) => each !== position) : [...places, position])
          }
        >
          {isPicked && step.is === 'where' ? upperCase(step.guess) : <small>{position}</small>}
        </button>
      );
    };
    const welcome = {
      text: 'Think of a word, and I will try to guess it.',
      tone: 'plain',
    } as const;
    return (
      <Stage
        picture={<Picture stage={board.stage} isWon={winner === 'computer'} />}
        board={{ ...board, keys: [] }}
        blank={blank}
        news={winner ? [] : step.is === 'length' && news.length === 0 ? [welcome] : news}
      >
        {winner ? (
          <Ending game="guess" verdict={news}>
            <div class="row centred">
              <Button kind="primary" icon="play" onClick={() => game.restart()}>
                Play again
              </Button>
            </div>
          </Ending>
        ) : (
          <>
            <Question
              step={step}
              places={places}
              answer={(text) => send({ type: 'answer', text })}
            />
            {step.is !== 'length' && (
              <div class="moves">
                <Button kind="quiet" icon="undo" onClick={() => send({ type: 'undo' })}>
                  Undo
                </Button>
                <Button kind="quiet" icon="flag" onClick={() => game.restart()}>
                  Start again
                </Button>
              </div>
            )}
          </>
        )}
      </Stage>
    );
  }

  const tools = (
    <OptionsButton
      game="guess"
      rules="The lives are the computer’s. A wrong letter or word costs it one. If it loses, it checks your answers."
    >
      {(draft) => (
        <>
          <div class="pair">
            <WordsField {...draft} />
            <LivesField {...draft} usual="Usual" />
          </div>
          <PictureField value={picture} />
          {draft.values.list && <AccentsField {...draft} />}
        </>
      )}
    </OptionsButton>
  );
  return (
    <Frame title="I guess your word" {...{ game, tools }}>
      {stage}
    </Frame>
  );
}
