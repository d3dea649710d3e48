// Wins and streaks in each game, and the top ten of capitals.
import type { VNode } from 'preact';
import { TopTen } from '../games/capitals.tsx';
import { statistics } from '../storage/records.ts';
import { useStore } from '../storage/store.ts';
import { Page } from '../ui/page.tsx';

const NAMES = new Map([
  ['classic', 'Classic'],
  ['daily', 'Word of the day'],
  ['list', 'Word lists'],
  ['friend', 'A friend’s word'],
  ['guess', 'I guess your word'],
  ['capitals', 'Capitals'],
  ['duel', 'Duel'],
  ['tech', 'Tech'],
]);

export function StatisticsScreen(): VNode {
  useStore();
  const games = statistics();
  return (
    <Page title="Statistics">
      <section class="card">
        <h2>Your games</h2>
        {games.length === 0 ? (
          <p class="soft">
            Nothing yet. <a href="#/classic">Play a game</a>, and it will show here.
          </p>
        ) : (
          <>
            <table>
              <thead>
                <tr>
                  <th>Game</th>
                  {['Played', 'Won', 'Streak', 'Best'].map((heading) => (
                    <th key={heading} class="number">
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {games.map(({ game, played, won, streak, bestStreak }) => (
                  <tr key={game}>
                    <th scope="row" class="label">
                      {NAMES.get(game) ?? game}
                    </th>
                    {[played, won, streak, bestStreak].map((count, column) => (
                      <td key={column} class="number">
                        {count}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
            <small>
              A streak is your wins in a row. For the word of the day, it is days in a row.
            </small>
          </>
        )}
      </section>
      <section class="card">
        <h2>Top ten at capitals</h2>
        <TopTen />
      </section>
    </Page>
  );
}
