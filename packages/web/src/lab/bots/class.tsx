// A class: its hand-ins, the rules that they play by, and then the leaderboard, marks and feedback.
import { counted, errorText, printable } from '@hangman-lab/messages';
import { MAX_GAMES } from '@hangman-lab/results/columns';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, FileDrop, Notice, Select, Switch } from '../../ui/controls.tsx';
import { NumberField, SeedField } from '../../ui/number-fields.tsx';
import { usePromise } from '../../ui/use-promise.ts';
import { Notes } from '../results/blocks.tsx';
import { Results } from '../results/results.tsx';
import { useStudy } from '../results/study.ts';
import { WordFields } from '../results/word-fields.tsx';
import { classFolderOf, type Found, MOST_HAND_INS, tooLarge } from './class/dropped.ts';
import { Feedback } from './class/feedback.tsx';
import { FolderDrop } from './class/folder-drop.tsx';
import { fieldOf, playClass, type Settings, SLOT, settings } from './class/marking.ts';
import { PythonProgress } from './parts.tsx';
import type { Roll } from './work/given.ts';
import { work } from './work/work.ts';

const MEETINGS = [
  [true, 'Each plays alone'],
  [undefined, 'Each pair duels'],
] as const;

function bind<Key extends keyof Settings>(
  key: Key,
): { value: Settings[Key]; onChange(value: Settings[Key]): void } {
  return {
    value: settings.get()[key],
    onChange: (value) => settings.set({ ...settings.get(), [key]: value }),
  };
}

async function rollOf(chosen: Settings): Promise<Roll | undefined> {
  const roll = chosen.handIns && (await work('callRoll', fieldOf(chosen.handIns, chosen)));
  if (roll && roll.names.length > MOST_HAND_INS)
    throw tooLarge(counted(roll.names.length, 'hand-in'));
  return roll;
}

function Rules({ chosen: { solo, words, adapter } }: { chosen: Settings }): VNode {
  const setAdapter = bind('adapter').onChange;
  return (
    <>
      <div class="fields">
        <Select label="How they meet" options={MEETINGS} {...bind('solo')} />
        <NumberField
          label={solo ? 'Games for each' : 'Games for each pair'}
          max={MAX_GAMES}
          {...bind('games')}
        />
        <NumberField label="Lives" empty="No limit" max={1_000_000} {...bind('lives')} />
        <NumberField label="Seconds for a guess" max={600} {...bind('botTimeout')} />
      </div>
      <details>
        <summary>Words, seed and adapter</summary>
        <div class="stack">
          <WordFields words={words} onChange={bind('words').onChange} />
          <div class="fields two">
            <SeedField {...bind('seed')} />
            <div class="field list-field">
              <span class="label">Adapter</span>
              {adapter ? (
                <Button icon="close" onClick={() => setAdapter(undefined)}>
                  Do not use {adapter.name}
                </Button>
              ) : (
                <FileDrop label="Use an adapter" onFiles={([file]) => setAdapter(file)} />
              )}
              <small>For a course with an interface of its own.</small>
            </div>
          </div>
        </div>
      </details>
    </>
  );
}

export function ClassScreen(): VNode {
  const chosen = settings.use();
  const { handIns, subfolders, adapter } = chosen;
  const study = useStudy(SLOT);
  const below = useRef<HTMLDivElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const { value: roll, error } = usePromise(() => rollOf(chosen), [handIns, subfolders, adapter]);

  async function take(found: Promise<Found[]>): Promise<void> {
    setRefusal(undefined);
    bind('handIns').onChange(undefined);
    try {
      bind('handIns').onChange(classFolderOf(await found));
    } catch (failure) {
      setRefusal(errorText(failure));
    }
  }
  function play(event: Event): void {
    event.preventDefault();
    if (handIns) playClass(handIns, chosen);
    requestAnimationFrame(() => below.current?.focus());
  }

  return (
    <>
      <form class="card" onSubmit={play}>
        <div>
          <h2>How did your class do?</h2>
          <p class="soft">
            Up to {MOST_HAND_INS} hand-ins: a file, a notebook, a folder or a zip from each student,
            in Python or JavaScript. They run in a sandbox, and nothing leaves this device.
          </p>
        </div>
        <FolderDrop onFound={take} />
        {(refusal ?? error) && <Notice tone="bad">{refusal ?? error}</Notice>}
        {roll && handIns && (
          <>
            <h3 aria-live="polite">
              {counted(roll.names.length, 'hand-in')} in <bdi>{printable(handIns.folder)}</bdi>
            </h3>
            <ul class="roll">
              {roll.names.map((name) => (
                <li key={name} dir="auto">
                  {printable(name)}
                </li>
              ))}
            </ul>
            <Notes texts={roll.notices} />
            {(subfolders || roll.notices.some((notice) => notice.includes('--subfolders'))) && (
              <Switch
                label="Enter each folder and zip too (--subfolders)"
                {...bind('subfolders')}
              />
            )}
          </>
        )}
        {handIns && <Rules chosen={chosen} />}
        {roll && (
          <div class="row">
            <Button kind="primary" icon="play">
              Play the tournament
            </Button>
          </div>
        )}
      </form>
      {study && (
        <div ref={below} class="stack" tabIndex={-1}>
          <PythonProgress />
          <Results study={study} first="leaderboard" />
          {study.phase !== 'working' && study.bots && (
            <Feedback log={study.bots} isWhole={study.phase === 'done'} />
          )}
        </div>
      )}
    </>
  );
}
