// Classic, with its levels, categories and cheat, and tech, which is played for points.
import { POINTS_FOR_A_WIN } from '@hangman-lab/games/tech';
import { categoriesOf } from '@hangman-lab/games/word-pool';
import type { VNode } from 'preact';
import { type Table, thinker } from '../table/line.ts';
import type { BundledWords } from '../table/protocol.ts';
import { TOPICS } from '../table/topics.ts';
import { Choice, Select, Switch } from '../ui/controls.tsx';
import { usePromise } from '../ui/use-promise.ts';
import {
  AccentsField,
  type Draft,
  LivesField,
  OptionsButton,
  PictureField,
  TimerField,
  useSetup,
  WordsField,
  wordsOf,
} from './parts/options.tsx';
import { Solo } from './parts/solo.tsx';
import { DRAWINGS } from './parts/stage.tsx';

function Rival({ table }: { table: Table }): VNode {
  const { value } = usePromise(() => thinker.ask('rival', table), [table.id, table.inputs.length]);
  return <small class="rival">{value?.text}</small>;
}

const categoriesIn = (words: ReturnType<typeof wordsOf> = []): string[] =>
  categoriesOf(words === 'topics' ? TOPICS : typeof words === 'string' ? [] : words);

function ClassicFields({ values, change, usual }: Draft & { usual: BundledWords }): VNode {
  const categories = categoriesIn(wordsOf(values.list, usual));
  return (
    <>
      {categories.length > 0 && (
        <Select<string | undefined>
          label="Category"
          value={values.category}
          options={[[undefined, 'All of them'], ...categories.map((name) => [name, name] as const)]}
          onChange={(category) => change({ category })}
        />
      )}
      <Choice<typeof values.level>
        label="Level"
        value={values.level}
        options={[
          [undefined, 'Any'],
          ['easy', 'Easy'],
          ['medium', 'Medium'],
          ['hard', 'Hard'],
        ]}
        onChange={(level) => change({ level })}
      />
      <Switch
        label="Evil"
        help="The computer changes its word to dodge your guesses."
        value={values.evil}
        onChange={(isOn) => change({ evil: isOn || undefined })}
      />
    </>
  );
}

function ClassicGame({
  name,
  title,
  usual,
}: {
  name: string;
  title: string;
  usual: BundledWords;
}): VNode {
  const { setup, picture } = useSetup('classic', usual, name);
  const { evil, level } = setup;
  // The list may have lost the category since it was chosen.
  const category = categoriesIn(setup.words).find((name) => name === setup.category);
  return (
    <Solo
      slot={name}
      title={[title, level, evil && 'evil'].filter(Boolean).join(' · ')}
      setup={{ ...setup, category }}
      Picture={DRAWINGS[picture]}
      more={({ game }) => <Rival table={game.table} />}
      tools={
        <OptionsButton
          game={name}
          rules="Guess the word. A wrong letter costs a life, and so does a wrong word or a hint."
        >
          {(draft) => (
            <>
              <div class="pair">
                <WordsField {...draft} usual={usual} />
                <LivesField {...draft} usual="Usual" />
              </div>
              <ClassicFields {...draft} usual={usual} />
              <TimerField {...draft} />
              <PictureField value={picture} />
              {draft.values.list && <AccentsField {...draft} />}
            </>
          )}
        </OptionsButton>
      }
    />
  );
}

export const ClassicScreen = (): VNode => (
  <ClassicGame name="classic" title="Classic" usual="everyday" />
);

export const TopicsScreen = (): VNode => (
  <ClassicGame name="topics" title="Topics" usual="topics" />
);

export function TechScreen(): VNode {
  const { setup, picture } = useSetup('tech', 'tech');
  const risk = 'A wrong word loses the round at once.';
  return (
    <Solo
      slot="tech"
      title="Tech"
      setup={setup}
      Picture={DRAWINGS[picture]}
      intro="Pick a letter. The fewer misses, the more points."
      risk={risk}
      tools={
        <OptionsButton
          game="tech"
          rules={`A win is worth ${POINTS_FOR_A_WIN} points, and one more for each miss to spare. ${risk}`}
        >
          {(draft) => (
            <>
              <div class="pair">
                <WordsField {...draft} usual="tech" />
                <LivesField {...draft} usual="Usual" />
              </div>
              <TimerField {...draft} />
              <PictureField value={picture} />
              {draft.values.list && <AccentsField {...draft} />}
            </>
          )}
        </OptionsButton>
      }
    />
  );
}
