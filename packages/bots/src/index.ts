// Loads players: the built-in ones, and users' bots as objects, modules or programs in any language.

export type { Bot, BotOptions, ChooserBot } from './bot.d.ts';
export { BotFault, CannotStart, type FaultKind } from './fault.ts';
export {
  type Introduction,
  type LoadedChooser,
  type LoadedGuesser,
  type LoadOptions,
  loadChooser,
  loadGuesser,
} from './load.ts';
export { isUsableName, labelAmong } from './names.ts';
export {
  type BotFolder,
  type FolderOptions,
  filesOf,
  isBotFile,
  parseReference,
  type Reference,
  referenceText,
  withOptions,
  withPick,
} from './reference.ts';
export type { BotRunning, Launcher } from './running-bot.ts';
export { unlessAborted } from './waiting.ts';
