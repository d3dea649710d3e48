// Capitals, and its ten best scores.
import { cleanName, type Score, scoreDate, topTen } from '@hangman-lab/games/scores';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Skynet } from '../pictures/robots.tsx';
import { scores, settings } from '../storage/records.ts';
import { Ask } from '../ui/ask.tsx';
import { Button, Choice, Dialog } from '../ui/controls.tsx';
import { AccentsField, LivesField, OptionsButton, TimerField, useSetup } from './parts/options.tsx';
import { Solo } from './parts/solo.tsx';
import './tables.css';

/** The score with the id `own` is marked. */
export function TopTen({ own }: { own?: string }): VNode {
  const all = scores.all().sort(([a], [b]) => (a < b ? -1 : 1));
  const mine = all.find(([id]) => id === own)?.[1];
  const best = topTen(all.map(([, score]) => score));
  if (best.length === 0) return <p class="soft">Nobody has stopped SKYNET yet.</p>;
  return (
    <table class="scores">
      <thead>
        <tr>
          <th>Name</th>
          <th>Capital</th>
          <th class="number">Seconds</th>
          <th class="number">Tries</th>
        </tr>
      </thead>
      <tbody>
        {best.map((score, index) => (
          <tr key={index} aria-current={score === mine}>
            <td>
              {index + 1}. <bdi>{score.name}</bdi>
              <small>{score.date}</small>
            </td>
            <td>{score.word}</td>
            <td class="number">{score.seconds}</td>
            <td class="number">{score.tries}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A win is saved at once, under the last name, so that it is kept even if no name is given. */
function Scores({ id, score }: { id: string; score?: Score }): VNode {
  const [{ name = '' }, setSettings] = settings();
  const [isOpen, setIsOpen] = useState(false);
  const save = (typed: string): void =>
    score &&
    scores.set(id, {
      ...score,
      name: cleanName(typed),
      date: scores.get(id)?.date ?? scoreDate(new Date()),
    });
  useLayoutEffect(() => {
    if (!scores.get(id)) save(name);
  }, [id]);
  return (
    <>
      {score ? (
        <Ask
          label="Your name, for the top ten"
          action="Save"
          initial={name}
          onAnswer={(typed) => {
            setSettings({ name: cleanName(typed) });
            save(typed);
            setIsOpen(true);
          }}
        />
      ) : (
        <Button kind="quiet" icon="trophy" onClick={() => setIsOpen(true)}>
          Top ten
        </Button>
      )}
      {isOpen && (
        <Dialog title="Top ten" onClose={() => setIsOpen(false)}>
          <TopTen own={id} />
        </Dialog>
      )}
    </>
  );
}

export function CapitalsScreen(): VNode {
  const { setup } = useSetup('capitals');
  return (
    <Solo
      slot="capitals"
      title={setup.world ? 'Capitals of the world' : 'Capitals of Europe'}
      setup={setup}
      Picture={Skynet}
      intro="Name the capital to shut SKYNET down."
      noun="capital"
      risk="A wrong capital costs two lives."
      more={({ id, score }) => <Scores id={id} score={score} />}
      tools={
        <OptionsButton
          game="capitals"
          rules="A wrong letter costs one life, and a wrong capital two. A hint comes with your last life. The quickest wins go in the top ten."
        >
          {(draft) => (
            <>
              <Choice
                label="Countries"
                value={draft.values.world}
                options={[
                  [undefined, 'Europe'],
                  [true, 'The world'],
                ]}
                onChange={(world) => draft.change({ world })}
              />
              <LivesField {...draft} usual="Usual" />
              <TimerField {...draft} />
              <AccentsField {...draft} />
            </>
          )}
        </OptionsButton>
      }
    />
  );
}
