// Watch: the games of a study that pass a filter, and one of them guess by guess.
import { counted, grouped, printable } from '@hangman-lab/messages';
import { cleanWord } from '@hangman-lab/text/letters';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button, Field, Notice, Select } from '../../ui/controls.tsx';
import { go } from '../../ui/router.ts';
import { type Place, placeIn, watchLink } from '../results/links.ts';
import { type Study, useStudies } from '../results/study.ts';
import { startRun, USUAL } from '../run/settings.ts';
import type { Filter } from '../work/filter.ts';
import type { FoundGame } from '../work/games.ts';
import { useJob, work } from '../work/work.ts';
import { Replay } from './replay.tsx';
import './watch.css';

const GAMES_AT_A_TIME = 50;
/** Past this, a number or a word in the search finds a game sooner. */
const MOST_LISTED = 1000;

const SOURCES: Readonly<Record<string, string>> = {
  run: 'Your run',
  bot: 'Your bot',
  open: 'The open files',
  class: 'The class',
};

const OUTCOMES = [
  ['', 'Any'],
  ['won', 'Won'],
  ['lost', 'Lost'],
] as const;

function Filters({
  study,
  studies,
  filter,
}: {
  study: Study;
  studies: Study[];
  filter: Filter;
}): VNode {
  const { from, word, opponent, letters, guesses } = filter;
  const search = useRef<HTMLInputElement>(null);
  const runs = study.findings?.report.summary.runs ?? [];
  const change = (changes: Filter): void => go(watchLink(study.slot, { ...filter, ...changes }));
  function find(event: Event): void {
    event.preventDefault();
    const typed = search.current?.value.trim() ?? '';
    const isNumber = /^\d[\d,]*$/.test(typed);
    change(
      isNumber
        ? { from: typed.replaceAll(',', ''), word: '' }
        : { from: '', word: cleanWord(typed) },
    );
  }
  const among = (label: string, key: 'run' | 'strategy', values: string[]): VNode => (
    <Select
      label={label}
      value={filter[key] ?? ''}
      options={[
        ['', 'Any'],
        ...[...new Set(values)].map((each) => [each, printable(each)] as const),
      ]}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const others = Object.entries({
    from: from && word && `From game ${printable(from)}`,
    opponent: opponent && `Against ${printable(opponent)}`,
    letters: letters && `Words of ${counted(Number(letters), 'letter')}`,
    guesses: guesses && `Games of ${counted(Number(guesses), 'guess', 'guesses')}`,
  }).filter(([, text]) => text);
  return (
    <div class="filters">
      {studies.length > 1 && (
        <Select
          label="Games of"
          value={study.slot}
          options={studies.map(({ slot }) => [slot, SOURCES[slot] ?? slot])}
          onChange={(slot) => go(watchLink(slot))}
        />
      )}
      <form class="ask" onSubmit={find}>
        <Field label="Number or word">
          <input
            key={word ?? from}
            ref={search}
            defaultValue={word ?? from}
            autocapitalize="none"
          />
        </Field>
        <Button kind="round" icon="search">
          Find
        </Button>
      </form>
      {runs.length > 1 &&
        among(
          'Run',
          'run',
          runs.map(({ run }) => run),
        )}
      {among(
        'Guesser',
        'strategy',
        runs.flatMap(({ guessers }) => guessers),
      )}
      <Select
        label="Outcome"
        value={filter.outcome ?? ''}
        options={OUTCOMES}
        onChange={(outcome) => change({ outcome })}
      />
      {others.map(([key, text]) => (
        <Button key={key} icon="close" onClick={() => change({ [key]: '' })}>
          <span class="unseen">Drop the filter: </span>
          {text}
        </Button>
      ))}
    </div>
  );
}

function Games({ study, studies, place }: { study: Study; studies: Study[]; place: Place }): VNode {
  const { slot, files, reading } = study;
  const { at: wanted, turn, ...filter } = place;
  const at = Math.min(Math.max(0, Math.floor(Number(wanted)) || 0), MOST_LISTED - 1);
  const most = GAMES_AT_A_TIME * (1 + Math.floor(at / GAMES_AT_A_TIME));
  const { value: found, error } = useJob<FoundGame[]>(
    ({ signal }) => work('findGames', { files, reading, filter, most: most + 1 }, { signal }),
    [files, watchLink(slot, filter), most],
  );
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const [box, item] = [list.current, list.current?.children[at] as HTMLElement | undefined];
    if (
      !box ||
      !item ||
      Math.abs(item.offsetTop - box.scrollTop - box.clientHeight / 2) < box.clientHeight / 2 - 20
    )
      return;
    box.scrollTop = item.offsetTop - box.clientHeight / 2;
  }, [found, at]);
  const stage = useRef<HTMLDivElement>(null);
  // The list, or the chart that led here, may lie far down the page.
  useEffect(() => {
    if ((stage.current?.getBoundingClientRect().top ?? 0) < 0) stage.current?.scrollIntoView();
  }, [wanted]);
  const linkTo = (index: number): string => watchLink(slot, { ...filter, at: `${index}` });
  const game = found?.[at];
  return (
    <div class="watching">
      <div ref={stage} class="card replay">
        <div class="row apart">
          <h2>
            {game ? (
              <>
                Game {grouped(game.game)}: <bdi>{printable(game.word)}</bdi>
              </>
            ) : (
              'Watch a game'
            )}
          </h2>
          {found?.[at + 1] && at + 1 < MOST_LISTED && (
            <Button kind="quiet" icon="next" href={linkTo(at + 1)}>
              Next game
            </Button>
          )}
        </div>
        {game && (
          <Replay key={watchLink(slot, place)} {...{ game, study }} firstTurn={Number(turn) || 0} />
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        {found && !game && (
          <Notice>These results have no such game. Change what you ask for.</Notice>
        )}
        {!found && !error && <p class="waiting">Looking through the games</p>}
      </div>
      <div class="card picker">
        <h2>Pick a game</h2>
        <Filters {...{ study, studies, filter }} />
        <ol ref={list} class="found-games">
          {found?.slice(0, most).map(({ game, word, winner, winnerStrategy }, index) => (
            <li key={index}>
              <a href={linkTo(index)} aria-current={index === at ? 'true' : undefined}>
                <small>{grouped(game)}</small>
                <b dir="auto">{printable(word)}</b>
                <small>{winner === 1 ? 'not found' : `${printable(winnerStrategy)} won`}</small>
              </a>
            </li>
          ))}
          {found?.[most] && most < MOST_LISTED && (
            <li>
              <a href={linkTo(most)}>More games</a>
            </li>
          )}
        </ol>
      </div>
    </div>
  );
}

export function WatchScreen({ path: [slot, query] }: { path: string[] }): VNode {
  const all = useStudies();
  const studies = all.filter(({ phase, findings }) => phase !== 'working' && findings);
  const isWanted = (study: Study): boolean => slot === undefined || study.slot === slot;
  const study = studies.findLast(isWanted);
  if (study) return <Games {...{ study, studies }} place={placeIn(query)} />;
  const coming = all.findLast((each) => each.phase === 'working' && isWanted(each));
  function play(): void {
    startRun({ ...USUAL, lives: 6, games: 200, startsSlowly: false });
    go(watchLink('run'), { replace: true });
  }
  return (
    <div class="card">
      <h2>See how a game went, guess by guess</h2>
      {coming ? (
        <>
          <p class="waiting">The games are on their way</p>
          <progress aria-label="Progress" value={coming.share} />
        </>
      ) : (
        <>
          <p class="soft">
            There are no games here yet. Results last until the page is closed or reloaded.
          </p>
          <div class="row">
            <Button kind="primary" icon="play" onClick={play}>
              Play some games
            </Button>
            <Button icon="upload" href="#/lab/open">
              Open results
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
