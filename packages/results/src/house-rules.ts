// The `rules` cell, which names what differs from the standard game.
import { quoted } from '@hangman-lab/messages';

export interface HouseRules {
  /** After a hit the same guesser goes again. */
  readonly hitAgain: boolean;
  /** A guess may be the whole word. */
  readonly wholeWord: boolean;
  /** The lives that a wrong word costs. It is 1 where no word may be guessed. */
  readonly wrongWordCost: number;
}

export const STANDARD_RULES: HouseRules = { hitAgain: false, wholeWord: false, wrongWordCost: 1 };

/** Such as `hit-again whole-word=2`. It is empty for the standard game. */
export function formatRulesCell({ hitAgain, wholeWord, wrongWordCost }: HouseRules): string {
  return [hitAgain && 'hit-again', wholeWord && `whole-word=${wrongWordCost}`]
    .filter(Boolean)
    .join(' ');
}

/** The rules of a cell that has been checked. */
export function houseRulesOf(cell: string | null): HouseRules {
  const rules = parseRulesCell(cell);
  if ('problem' in rules) throw new RangeError(rules.problem);
  return rules;
}

/** Undoes `formatRulesCell`. A `problem` is a clause that names the rule that is not understood. */
export function parseRulesCell(cell: string | null): HouseRules | { readonly problem: string } {
  const rules = { ...STANDARD_RULES };
  for (const rule of cell?.match(/\S+/g) ?? []) {
    const [name, cost] = rule.toLowerCase().split(/=(.*)/);
    if (name === 'hit-again' && cost === undefined) rules.hitAgain = true;
    else if (name !== 'whole-word') {
      return { problem: `the rule ${quoted(rule)} is unknown to this version of hangman-lab` };
    } else if (rules.wholeWord || !/^[1-9]\d{0,14}$/.test(cost ?? '')) {
      return { problem: `the rule ${quoted(rule)} needs one cost from 1, as in whole-word=1` };
    } else Object.assign(rules, { wholeWord: true, wrongWordCost: Number(cost) });
  }
  return rules;
}
