// Guessers written by users, as JavaScript modules or as programs in any language.
export { BotFault, legalLetter } from './conduct.ts';
export { loadModuleBot } from './module-bot.ts';
export { type GuessRequest, guessRequest, ProgramBot } from './program-bot.ts';
export { parseReference, type Reference, splitLabel } from './reference.ts';
