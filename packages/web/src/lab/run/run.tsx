// Run: who plays, on which words and by which rules, and then the results as they come.
import { CHOOSERS, GUESSERS, type Strategy } from '@hangman-lab/engine';
import { MAX_GAMES } from '@hangman-lab/results/columns';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, Choice, Select, Switch } from '../../ui/controls.tsx';
import { NumberField, SeedField } from '../../ui/number-fields.tsx';
import { Command } from '../results/command.tsx';
import { Results } from '../results/results.tsx';
import { useStudy } from '../results/study.ts';
import { fileNameOf, WordFields } from '../results/word-fields.tsx';
import { commandsOf, keepSettings, lastSettings, type Settings, startRun } from './settings.ts';
import './run.css';

const KINDS = [
  ['solo', 'One alone'],
  ['duel', 'Two in a duel'],
  ['tournament', 'A tournament'],
] as const;

const STARTERS = [
  ['alternate', 'They take turns'],
  ['both', 'Both: each word twice'],
  ['2', 'The guesser'],
  ['3', 'Its rival'],
] as const;

/** Gives a control its value among the settings, and the way to change it. */
type Bind = <Key extends keyof Settings>(
  key: Key,
) => { value: Settings[Key]; onChange: (value: Settings[Key]) => void };

function StrategyField(props: {
  label: string;
  among: readonly Pick<Strategy<never, unknown>, 'name' | 'description'>[];
  value: string;
  onChange: (name: string) => void;
}): VNode {
  const { among, ...rest } = props;
  const help = among.find(({ name }) => name === props.value)?.description;
  return <Select {...rest} help={help} options={among.map(({ name }) => [name, name])} />;
}

function Entrants({
  value,
  onChange,
}: {
  value: readonly string[];
  onChange: (names: string[]) => void;
}): VNode {
  const toggle = (name: string): void =>
    onChange(
      GUESSERS.map((each) => each.name).filter((each) => value.includes(each) !== (each === name)),
    );
  return (
    <fieldset class="field">
      <legend class="label">Guessers</legend>
      <div class="entrants">
        {GUESSERS.map(({ name, description }) => (
          <Switch
            key={name}
            label={name}
            help={description}
            value={value.includes(name)}
            onChange={() => toggle(name)}
          />
        ))}
      </div>
    </fieldset>
  );
}

function MoreSettings({ settings, bind }: { settings: Settings; bind: Bind }): VNode {
  const { kind, isSolo, wholeWord, words } = settings;
  const hasRival = kind === 'duel' || (kind === 'tournament' && !isSolo);
  return (
    <div class="stack">
      <h3>Words</h3>
      <WordFields words={words} onChange={bind('words').onChange} />
      <h3>Rules</h3>
      <div class="fields two">
        {kind === 'duel' && (
          <Select label="Who guesses first" options={STARTERS} {...bind('first')} />
        )}
        {hasRival && <Switch label="A hit earns another turn" {...bind('hitAgain')} />}
        <Switch label="A guess may be the whole word" {...bind('wholeWord')} />
        {wholeWord && (
          <NumberField
            label="Lives that a wrong word costs"
            empty="1"
            max={1000}
            {...bind('wrongWordCost')}
          />
        )}
      </div>
      <h3>The run</h3>
      <div class="fields two">
        <SeedField {...bind('seed')} />
        <Switch
          label="Start slowly"
          help="A short run pauses now and then, so that you can watch the intervals narrow."
          {...bind('startsSlowly')}
        />
      </div>
    </div>
  );
}

/** What is set behind the fold, so that nothing there is forgotten. */
function unusualIn({ words, hitAgain, wholeWord, seed }: Settings): string {
  const { dictionary, known, minLength, maxLength, holdout, word } = words;
  const parts = [
    fileNameOf(dictionary),
    fileNameOf(known),
    (minLength ?? maxLength) && 'some lengths only',
    holdout && 'words held out',
    word && 'one word',
    (hitAgain || wholeWord) && 'house rules',
    seed !== undefined && `seed ${seed}`,
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join(', ')})` : '';
}

export function RunScreen(): VNode {
  const [settings, setSettings] = useState(lastSettings);
  const study = useStudy('run');
  const below = useRef<HTMLDivElement>(null);
  const more = useRef<HTMLDetailsElement>(null);
  const bind: Bind = (key) => ({
    value: settings[key],
    onChange(value) {
      const changed = { ...lastSettings(), [key]: value };
      keepSettings(changed);
      setSettings(changed);
    },
  });
  const { kind, guessers, isSolo } = settings;
  const lacksGuessers = kind === 'tournament' && guessers.length < (isSolo ? 1 : 2);
  function run(event: Event): void {
    event.preventDefault();
    startRun(settings);
    requestAnimationFrame(() => {
      below.current?.focus({ preventScroll: true });
      below.current?.scrollIntoView();
    });
  }
  const perWhom = kind !== 'tournament' ? '' : isSolo ? ' for each' : ' for each pair';
  return (
    <>
      <form
        class="card setup"
        onSubmit={run}
        // A browser cannot point at a field that is folded away.
        onInvalidCapture={({ target }) => {
          if (more.current?.contains(target as Node)) more.current.open = true;
        }}
      >
        <div>
          <h2>Which way of guessing is best?</h2>
          <p class="soft">Let strategies play, and see who wins and how sure that is.</p>
        </div>
        <Choice label="Who plays" options={KINDS} {...bind('kind')} />
        {kind === 'tournament' && <Entrants {...bind('guessers')} />}
        <div class="fields players">
          {kind !== 'tournament' && (
            <StrategyField label="Guesser" among={GUESSERS} {...bind('player2')} />
          )}
          {kind === 'duel' && (
            <StrategyField label="Its rival" among={GUESSERS} {...bind('player3')} />
          )}
          {kind === 'tournament' && (
            <Select
              label="How they meet"
              options={[
                [undefined, 'Each pair duels'],
                [true, 'Each plays alone'],
              ]}
              {...bind('isSolo')}
            />
          )}
          <StrategyField label="Who picks the words" among={CHOOSERS} {...bind('chooser')} />
          <NumberField label="Lives" empty="No limit" max={1_000_000} {...bind('lives')} />
          <NumberField label={`Games${perWhom}`} max={MAX_GAMES} {...bind('games')} />
        </div>
        <details ref={more}>
          <summary>Words, rules and seed{unusualIn(settings)}</summary>
          <MoreSettings settings={settings} bind={bind} />
        </details>
        <div class="row go">
          <Button kind="primary" icon="play" disabled={lacksGuessers}>
            Run
          </Button>
          {lacksGuessers && (
            <p class="soft">Tick {isSolo ? 'a guesser' : 'two guessers'} or more.</p>
          )}
        </div>
      </form>
      {study ? (
        <div ref={below} class="below" tabIndex={-1}>
          <Results study={study} />
        </div>
      ) : (
        <Command lines={commandsOf(settings)} />
      )}
    </>
  );
}
