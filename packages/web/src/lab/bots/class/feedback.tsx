// What the teacher takes away: the mark sheet, and for each hand-in its page and what went wrong.
import { counted, printable } from '@hangman-lab/messages';
import type { BotLog, LoggedBot } from '@hangman-lab/results/bot-log';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, Notice } from '../../../ui/controls.tsx';
import { download } from '../../../ui/download.ts';
import { Output, troubleOf } from '../parts.tsx';
import type { Marking } from '../work/bots-worker.ts';
import { marks } from './marking.ts';

type FeedbackFile = Marking['files'][number];

function statusOf({ leftOut, withdrawn, faults, memory }: LoggedBot): string {
  const forfeits = Object.values(faults).reduce((sum, count) => sum + count, 0);
  if (leftOut) return 'Left out';
  if (withdrawn) return 'Withdrawn';
  if (forfeits > 0) return `Forfeited ${counted(forfeits, 'game')}`;
  return memory ? 'Remembers words' : 'No faults';
}

function Particulars({ bot, printed }: { bot: LoggedBot; printed: readonly string[] }): VNode {
  const trouble = troubleOf(bot);
  const own = `[${bot.name}] `;
  const lines = printed.flatMap((line) => (line.startsWith(own) ? line.slice(own.length) : []));
  return (
    <details>
      <summary class={trouble ? 'troubled' : undefined}>{statusOf(bot)}</summary>
      <div class="stack">
        {trouble && <p>{printable(trouble.sentence)}</p>}
        {trouble?.detail && <Output label="The whole error" text={trouble.detail} />}
        {bot.notes.length > 0 && <p class="soft">{printable(bot.notes.join(' '))}</p>}
        {lines.length > 0 && <Output label="What it printed" text={lines.join('\n')} />}
      </div>
    </details>
  );
}

export function Feedback({ log, isWhole }: { log: BotLog; isWhole: boolean }): VNode {
  const { printed, share, marking, error } = marks.use();
  const [shown, setShown] = useState<FeedbackFile>();
  const [sheet, ...pages] = marking?.files ?? [];
  const names = log.bots.map(({ name }) => name).sort();
  return (
    <section class="card" aria-labelledby="marks">
      <h2 id="marks">Marks and feedback</h2>
      {!isWhole && <p>Marks are given only when the tournament is played to its end.</p>}
      {share !== undefined && (
        <>
          <p class="waiting">Writing a page for each hand-in</p>
          <progress aria-label="Feedback pages" value={share} />
        </>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      {marking && (
        <div class="row">
          <Button
            kind="primary"
            icon="download"
            onClick={() => download(sheet.name, sheet.content, 'text/csv')}
          >
            Mark sheet
          </Button>
          <Button
            icon="download"
            onClick={() => download('feedback.zip', marking.zip, 'application/zip')}
          >
            All the feedback pages
          </Button>
        </div>
      )}
      <ul class="entries hand-ins">
        {log.bots.map((bot) => {
          const page = pages.at(names.indexOf(bot.name));
          return (
            <li key={bot.name}>
              <b>
                <bdi>{printable(bot.name)}</bdi>
              </b>
              <Particulars bot={bot} printed={printed} />
              {page && (
                <Button kind="quiet" icon="book" onClick={() => setShown(page)}>
                  Page<span class="unseen"> for {printable(bot.name)}</span>
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {shown && (
        <Dialog title={shown.name} isWide onClose={() => setShown(undefined)}>
          <iframe
            class="feedback-page"
            title="The feedback page"
            sandbox=""
            srcdoc={shown.content}
          />
          <Button icon="download" onClick={() => download(shown.name, shown.content, 'text/html')}>
            Download this page
          </Button>
        </Dialog>
      )}
    </section>
  );
}
