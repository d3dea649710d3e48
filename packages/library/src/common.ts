// What is the same in both entry points.
export type { Bot, ChooserBot } from '@hangman-lab/bots';
export { UserError } from '@hangman-lab/messages';
export {
  type ColumnChoice,
  type ParsedEntry,
  type ParsedWords,
  type ParseOptions,
  parseWords,
} from '@hangman-lab/word-lists';
