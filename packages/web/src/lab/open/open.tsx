// Open results: files from here or from the command line, as the analyzer reads them.
import { errorText, listed, printable, UserError } from '@hangman-lab/messages';
import { botLogPath, parseBotLog } from '@hangman-lab/results/bot-log';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Field, FileDrop, Notice, Switch } from '../../ui/controls.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Results } from '../results/results.tsx';
import { closeStudy, openStudy, useStudy } from '../results/study.ts';
import type { Reading, ResultsFile } from '../work/analysis.ts';
import { MOST_MEGABYTES } from '../work/limits.ts';
import './open.css';

const SLOT = 'open';

function open(files: readonly ResultsFile[], reading: Reading): void {
  const paths = files.map(({ name }) => name.replace(/^-/, './-'));
  const { skipInvalid, encoding } = reading;
  const flags = [skipInvalid ? '--skip-invalid' : [], encoding ? ['--encoding', encoding] : []];
  const commands = ['summary', 'leaderboard', ...(files.length > 1 ? ['compare'] : [])].map(
    (command) => ['hangman-analyzer', command, ...paths, ...flags.flat()],
  );
  if (files.length === 0) closeStudy(SLOT);
  else openStudy(SLOT, files, { reading, commands });
}

/** A bot log goes with the results file that it is named after. */
async function joined(earlier: readonly ResultsFile[], dropped: File[]): Promise<ResultsFile[]> {
  const logs = dropped.filter(({ name }) => name.endsWith('.bots.json'));
  const added = dropped.flatMap((file) =>
    logs.includes(file) ? [] : { name: file.name, content: file },
  );
  const files: ResultsFile[] = [...earlier, ...added];
  for (const file of logs) {
    const at = files.findLastIndex(({ name }) => botLogPath(name) === file.name);
    if (at < 0)
      throw new UserError(
        `${printable(file.name)} is a bot log. Drop it together with its results file.`,
      );
    files[at] = { ...files[at], log: parseBotLog(await file.text(), file.name) };
  }
  return files;
}

export function OpenScreen(): VNode {
  const study = useStudy(SLOT);
  const { files = [], reading = {} } = study ?? {};
  const [error, setError] = useState<string>();
  async function take(dropped: File[]): Promise<void> {
    try {
      // Files that could not be read would spoil each later try.
      open(
        await joined(study?.findings || study?.phase === 'working' ? files : [], dropped),
        reading,
      );
      setError(undefined);
    } catch (failure) {
      setError(errorText(failure));
    }
  }
  return (
    <>
      <div class={study ? 'card opening' : 'card opening empty'}>
        <div>
          <h2>What do your results say?</h2>
          <p class="soft">
            Open files from here or from the command line, up to {MOST_MEGABYTES} MB. With several
            runs, you get a comparison too. Nothing leaves this device.
          </p>
        </div>
        <FileDrop
          multiple
          label={study ? 'Add more results files' : 'Drop results files, or pick them'}
          onFiles={take}
        />
        {error && <Notice tone="bad">{error}</Notice>}
        {study && (
          <ul class="opened" aria-label={`Open: ${listed(files.map(({ name }) => name))}`}>
            {files.map((file, at) => (
              <li key={at}>
                <Icon name="chart" />
                <bdi>{printable(file.name)}</bdi>
                <Button
                  kind="round"
                  icon="close"
                  onClick={() => open(files.toSpliced(at, 1), reading)}
                >
                  {`Close ${printable(file.name)}`}
                </Button>
              </li>
            ))}
          </ul>
        )}
        {study && (
          <details
            open={study.phase === 'failed' || Boolean(reading.skipInvalid || reading.encoding)}
          >
            <summary>If a file is not read right</summary>
            <div class="fields two">
              <Switch
                label="Skip invalid rows"
                help="Leave out the rows that break the rules, and count them."
                value={reading.skipInvalid}
                onChange={(skipInvalid) => open(files, { ...reading, skipInvalid })}
              />
              <Field label="Encoding">
                <input
                  placeholder="Such as iso-8859-2"
                  defaultValue={reading.encoding}
                  onChange={({ currentTarget: { value } }) =>
                    open(files, { ...reading, encoding: value.trim() || undefined })
                  }
                />
              </Field>
            </div>
          </details>
        )}
      </div>
      {study && <Results study={study} />}
    </>
  );
}
