// Which function of a file is the bot, and what each of its parameters is given. Both go by names.
import { listed } from '@hangman-lab/messages/phrases';
import { printable } from '@hangman-lab/messages/printable';
import { BotFault } from '../fault.ts';
import type { Role } from '../running-bot.ts';

/** The names of each input. Case and underscores do not count. docs/bots.md has the same table. */
export const NAMES = {
  pattern:
    'pattern board word masked_word current_word word_pattern word_state state display clue puzzle',
  mask: 'mask',
  guessed:
    'guessed guessed_letters letters_guessed guesses used used_letters tried tried_letters previous_guesses',
  missed: 'missed misses wrong wrong_letters wrong_guesses incorrect_guesses',
  words: 'words word_list dictionary vocabulary',
  lives: 'lives lives_left guesses_left tries_left attempts_left remaining_guesses',
  alphabet: 'alphabet',
  options: 'options',
  view: 'view',
} as const;

/** `spaced` is the board as `_ p p _ e `, and `bot` is the hand-in, for a teacher's adapter. */
export type Input = keyof typeof NAMES | 'spaced' | 'guessedSet' | 'bot';

export interface Parameter {
  readonly name: string;
  readonly isOptional: boolean;
}

export interface Signature {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  /** Of a method: its class, what making an object of that takes, and whether the file has made one. */
  readonly owner?: Pick<Signature, 'name' | 'parameters'> & { readonly hasObject?: boolean };
  readonly isImported?: boolean;
}

/** How to call a function. A parameter that keeps its default has `null`. */
export interface Call {
  readonly name: string;
  readonly inputs: readonly (Input | null)[];
  /** With no `inputs`, the file's own object of that class plays. */
  readonly owner?: { readonly name: string; readonly inputs?: Call['inputs'] };
}

export interface Wanted {
  readonly role: Role;
  /** The name after the `#`. */
  readonly pick?: string | undefined;
  /** Whether these are the functions of a teacher's adapter, which takes the hand-in first. */
  readonly isAdapter?: boolean;
}

const plain = (name: string): string => name.replaceAll('_', '').toLowerCase();

function inputNamed(name: string): Input | undefined {
  const found = Object.entries(NAMES).find(([, names]) =>
    plain(names).split(' ').includes(plain(name)),
  );
  return found?.[0] as Input | undefined;
}

const BOARDS: readonly unknown[] = ['pattern', 'mask', 'spaced', 'view'];
const OF_NO_GAME: readonly unknown[] = ['words', 'alphabet', 'options', 'bot', null];

/** From 3, for `guess` itself, down to 0 for a name that says nothing. */
function rankOf(name: string, role: Role): number {
  if (role === 'chooser') return name === 'choose' ? 3 : 0;
  if (name === 'guess') return 3;
  if (/^_|^(is|has|check|test|print|show|valid|update|process|handle|apply)/i.test(name)) return -1;
  if (/guess(?!ed|es)/i.test(name)) return 2;
  return /letter(?!s)|solve|predict|move|next|pick|choose/i.test(name) ? 1 : 0;
}

/** `spare` goes, in order, to the required parameters whose names mean nothing. */
function inputsOf(parameters: readonly Parameter[], spare: Input[]): (Input | null)[] | undefined {
  const named = parameters.map(({ name }) => inputNamed(name));
  const hasBoard = named.some((input) => BOARDS.includes(input));
  const left = spare.filter((each) => !named.includes(each) && !(each === 'pattern' && hasBoard));
  const inputs = parameters.map(({ name, isOptional }, at) => {
    const isFirst = named[at] !== undefined && named.indexOf(named[at]) === at;
    if (isFirst || isOptional) return isFirst ? named[at] : null;
    // `guess(letter)` belongs to a game, and not to a player.
    return named[at] === undefined && !/^(letter|char|ch?|guess)$/.test(name)
      ? left.shift()
      : undefined;
  });
  return inputs.includes(undefined) ? undefined : (inputs as (Input | null)[]);
}

/**
 * A new object is clean, where the file's own may be left over from a demonstration. So that one plays
 * only if it has been trained, or if we cannot make another.
 */
function ownerOf({ owner }: Signature, all: readonly Signature[], bot: Input[]): Call['owner'] {
  if (owner === undefined) return undefined;
  const inputs = inputsOf(owner.parameters, bot);
  const canMake = inputs?.every((input) => OF_NO_GAME.includes(input));
  const learns = all.some(
    (each) =>
      each.owner?.name === owner.name &&
      /^(train|fit|learn|load|build|prepare|set|add)/.test(each.name),
  );
  if (owner.hasObject && (learns || !canMake)) return { name: owner.name };
  return canMake ? { name: owner.name, inputs } : undefined;
}

/** How to call it, if it can be what is wanted. */
function callOf(
  signature: Signature,
  all: readonly Signature[],
  rank: number,
  wanted: Wanted,
): Call | undefined {
  const { name, parameters } = signature;
  const bot: Input[] = wanted.isAdapter ? ['bot'] : [];
  const owner = ownerOf(signature, all, bot);
  if (signature.owner && !owner) return undefined;
  const made = owner?.inputs;
  const byOrder: Input[] = rank >= 2 && wanted.role === 'guesser' ? ['pattern', 'guessed'] : [];
  const inputs = inputsOf(parameters, made?.includes('bot') ? byOrder : [...bot, ...byOrder]);
  if (inputs === undefined) return undefined;
  const has = (input: Input): boolean => inputs.includes(input) || !!made?.includes(input);
  const knowsLetters = has('guessed') || has('missed') || has('view');
  const fits =
    wanted.role === 'chooser'
      ? rank === 3 && inputs.every((input) => OF_NO_GAME.includes(input))
      : inputs.some((input) => BOARDS.includes(input)) &&
        (knowsLetters || rank === 3 || (rank > 0 && owner !== undefined));
  if (!fits || (wanted.isAdapter && !has('bot'))) return undefined;
  const shaped = inputs.map((input, at) => {
    if (input === 'guessed' && has('mask')) return 'guessedSet';
    return owner && !knowsLetters && parameters[at].name === 'word' ? 'spaced' : input;
  });
  return { name, inputs: shaped, ...(owner && { owner }) };
}

const fullName = ({ name, owner }: Signature): string => (owner ? `${owner.name}.${name}` : name);

function written(signature: Signature): string {
  const names = signature.parameters.map(({ name }) => name).filter(Boolean);
  return printable(`${fullName(signature)}(${names.join(', ')})`);
}

export interface Candidate {
  readonly signature: Signature;
  readonly call: Call;
  readonly rank: number;
}

function rankAsWanted(signature: Signature, { role, pick }: Wanted): number {
  if (pick === undefined) return rankOf(signature.name, role);
  if ([signature.name, fullName(signature)].includes(pick)) return 3;
  return signature.owner?.name === pick ? rankOf(signature.name, role) : -1;
}

/** The likeliest first. Of equals that is the last in the file, as coursework builds up to its best. */
export function candidatesAmong(signatures: readonly Signature[], wanted: Wanted): Candidate[] {
  function weight({ rank, signature }: Candidate): number {
    const namesBoard = signature.parameters.some(({ name }) => BOARDS.includes(inputNamed(name)));
    return 2 * rank - (signature.isImported ? 3 : 0) - (namesBoard ? 0 : 3);
  }
  return signatures
    .flatMap((signature) => {
      const rank = rankAsWanted(signature, wanted);
      const call =
        rank >= (signature.isImported ? 1 : 0) && callOf(signature, signatures, rank, wanted);
      return call ? [{ signature, call, rank }] : [];
    })
    .reverse()
    .sort((a, b) => weight(b) - weight(a));
}

/** What a file that is no bot is told. */
export function lookedFor({ role, pick, isAdapter }: Wanted): string {
  if (pick !== undefined) return `a function called ${printable(pick)}`;
  if (role === 'chooser') return 'a function like choose(words)';
  if (isAdapter) return 'a function like guess(bot, pattern, guessed)';
  return 'a function like guess(pattern, guessed), or a class with a method like guess(self, word)';
}

function whyNone(signatures: readonly Signature[], wanted: Wanted, file: string): string {
  const own = signatures.filter(({ isImported, name }) => !isImported && !name.startsWith('__'));
  const near = own.findLast((signature) => rankAsWanted(signature, wanted) >= 2);
  const unknown = [...(near?.parameters ?? []), ...(near?.owner?.parameters ?? [])]
    .filter(({ name, isOptional }) => !isOptional && inputNamed(name) === undefined)
    .map(({ name }) => printable(name));
  if (near !== undefined && unknown.length > 0) {
    return `has ${written(near)} in ${file}, but there is no telling what to give as ${listed(unknown)}. Use names such as pattern, guessed, words and lives, or give --adapter`;
  }
  const found = own.length > 0 ? `only ${listed(own.slice(0, 5).map(written))}` : 'no function';
  return `needs ${lookedFor(wanted)}, but ${file} has ${found}`;
}

/** The function to play with, and a note that says which it is. Throws a `BotFault` if there is none. */
export function takeFunction(
  signatures: readonly Signature[],
  wanted: Wanted,
  file: string,
): { call: Call; note: string } {
  const [best, ...rest] = candidatesAmong(signatures, wanted);
  if (best === undefined) throw new BotFault('error', whyNone(signatures, wanted, printable(file)));
  const rivals = rest.filter(({ rank }) => rank >= Math.min(best.rank, 2)).slice(0, 5);
  const names = rivals.map(({ signature }) => printable(fullName(signature)));
  const choice = ` It could also be ${listed(names, 'or')}: pick one as in "${printable(file)}#${names[0]}".`;
  const note = `Playing with ${written(best.signature)} from ${printable(file)}.`;
  return { call: best.call, note: rivals.length > 0 && !wanted.isAdapter ? note + choice : note };
}
