// The published library. Whatever is exported here must keep working in every later release.
export { UserError } from '@hangman-lab/messages';
