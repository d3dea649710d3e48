// Reads the games that a program hands over. They are checked as closely as the cells of a file.

import { RecordReader } from '@hangman-lab/results/game-row';
import type { Intake } from './intake.ts';
import type { MemorySource } from './source.ts';

export async function readMemory(source: MemorySource, intake: Intake): Promise<void> {
  const reader = new RecordReader();
  let count = 0;
  for await (const record of source.games) {
    intake.take([reader.read(record, ++count)], source);
    if (intake.isStopped) return;
  }
}
