// Errors meant for users, and the wording that all messages share.
export * from './options.ts';
export { counted, grouped, listed, suggestion } from './phrases.ts';
export { printable, quoted } from './printable.ts';
export { errorCode, errorText, fileError, UserError } from './user-error.ts';
export { VERSION } from './version.ts';
