// Capitals: name a capital before SKYNET arrives.
import { counted } from '@hangman-lab/messages';
import { cleanWord, upperCase, withoutAccents } from '@hangman-lab/text/letters';
import type { Capital } from '@hangman-lab/word-lists/capitals/index';
import { Round } from './round.ts';
import { cleanName, type Score } from './scores.ts';
import { Solo, type SoloSetup, type SoloView } from './solo.ts';
import { bad, good, type Message, plain } from './state.ts';
import { Deck, knownOf, randomFor, spellingFor, wordsOf } from './words.ts';

export interface CapitalsSetup extends SoloSetup {
  readonly capitals: readonly Capital[];
}

export interface CapitalsView extends SoloView {
  /** It comes with the last life. */
  readonly hint: string | undefined;
}

const LIVES = 5;
const WRONG_CAPITAL_COST = 2;
const WORD = /[\p{L}\p{M}]+/gu;
/** A shorter stretch that two names share is chance. */
const TELLING_LENGTH = 4;

function plainly(text: string): string {
  return withoutAccents(cleanWord(text));
}

/** A word of the country, with stars for what the capital has too: `*****ia` for Tunis. */
function masked(word: string, cityWords: readonly string[]): string {
  const spelling = plainly(word);
  const isTelling = (text: string): boolean => text.length >= TELLING_LENGTH;
  const stars = '*'.repeat([...word].length);
  if (cityWords.includes(spelling)) return stars;
  if (isTelling(spelling) && cityWords.some((each) => each.includes(spelling))) return stars;
  const part = cityWords.find((each) => isTelling(each) && spelling.includes(each));
  if (part === undefined) return word;
  // Where plain spelling changes the length, as with `ß`, places in the two do not match up.
  if (spelling.length !== word.length) return stars;
  const start = spelling.indexOf(part);
  return word.slice(0, start) + '*'.repeat(part.length) + word.slice(start + part.length);
}

export function hintFor({ country, city }: Capital): string {
  const cityWords = plainly(city).match(WORD) ?? [];
  return `The capital of ${country.replace(WORD, (word) => masked(word, cityWords))}`;
}

export class Capitals extends Solo<{ round: Round; capital: Capital }> {
  constructor(setup: CapitalsSetup) {
    const deck = new Deck(setup.capitals, randomFor('words', setup));
    const rules = { lives: setup.lives ?? LIVES, wrongWordCost: WRONG_CAPITAL_COST };
    const spelling = spellingFor(setup);
    const cities = wordsOf({
      entries: setup.capitals.map(({ city }) => ({ word: cleanWord(city) })),
    });
    const options = { spelling, ignoresPunctuation: true, known: knownOf(cities, spelling) };
    super('capital', setup, () => {
      const capital = deck.deal();
      return { capital, round: Round.on(capital.city, rules, options) };
    });
  }

  override get view(): CapitalsView {
    const { round, capital } = this.current;
    return { ...super.view, hint: round.livesLeft === 1 ? hintFor(capital) : undefined };
  }

  /** The score of the round that was just won. `date` comes from `scoreDate`. */
  score(name: string, date: string): Score {
    const { round } = this;
    return {
      name: cleanName(name),
      date,
      seconds: Math.round(this.seconds),
      tries: round.played.length,
      word: upperCase(round.answer),
    };
  }

  /** Bought letters would make quicker scores than those who guessed could ever have. */
  protected override reveal(): string {
    return 'Here the hint comes by itself, on your last life. That costs nothing.';
  }

  protected verdict(): Message[] {
    const { round, capital } = this.current;
    const time = counted(Math.round(this.seconds), 'second');
    return [
      round.isWon
        ? good('You won! SKYNET is shut down.')
        : bad('You lost. SKYNET rules the world.'),
      plain(`The capital of ${capital.country} is ${upperCase(round.answer).replace(/\.$/, '')}.`),
      plain(`It took ${counted(round.played.length, 'guess', 'guesses')} and ${time}.`),
    ];
  }
}
