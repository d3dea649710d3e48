// A worker that plays its share of a long run of built-in strategies.
import { Activity } from '@hangman-lab/simulator/playing/activity';
import { LocalExecutor } from '@hangman-lab/simulator/playing/local-executor';
import type { Assignment, PlayOrder, Range } from '@hangman-lab/simulator/playing/types';
import { serve } from './serve.ts';

let executor: LocalExecutor;

serve({
  start(assignment: Assignment, onNotice) {
    executor = new LocalExecutor({ ...assignment, activity: new Activity(), onNotice });
    return executor.started;
  },
  begin: async (order: PlayOrder) => executor.begin(order),
  async play(range: Range) {
    const batch = await executor.play(range);
    const rows = batch.rows.slice();
    executor.recycle(batch);
    return { ...batch, rows };
  },
});
