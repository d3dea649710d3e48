// The code that is being written, and its earlier versions, as the device keeps them.
import { newId, shelf } from '../../../storage/store.ts';
import type { Score } from '../work/scores.ts';
import { isLanguage, LANGUAGES, type Language } from './languages.ts';

export interface Version {
  readonly number: number;
  readonly language: Language;
  readonly code: string;
  /** In milliseconds since 1970. */
  readonly time: number;
  /** Code that was put aside for another version has none. */
  readonly score?: Score;
}

/** Each change is stored at once, and every tab shows it, so no tab holds older code to write back. */
const drafts = shelf<string>('bot-draft', (code) => typeof code === 'string');
const choices = shelf<Language>('bot-language', isLanguage);
export const versions = shelf<Version>(
  'bot-version',
  ({ number, language, code, time, score }) =>
    [number, time].every(Number.isFinite) &&
    isLanguage(language) &&
    typeof code === 'string' &&
    (score === undefined || typeof score.rows === 'string'),
);

export const lastLanguage = (): Language => choices.get('last') ?? 'python';
export const keepLanguage = (language: Language): void => choices.set('last', language);
export const draftIn = (language: Language): string =>
  drafts.get(language) ?? LANGUAGES[language].example;
export const keepDraft = drafts.set;

/** The newest first. */
export const allVersions = (): [string, Version][] =>
  versions.all().sort(([a], [b]) => (a < b ? 1 : -1));

/** Code that is the same as the newest version is that version still. */
export function versionFor(language: Language, code: string): [string, Version] {
  const all = allVersions();
  if (all[0]?.[1].code === code && all[0][1].language === language) return all[0];
  const number = 1 + Math.max(0, ...all.map(([, each]) => each.number));
  return [newId(), { number, language, code, time: Date.now() }];
}

/** What it replaces becomes a version, unless it can be had again anyway. */
export function replaceDraft(language: Language, code: string): void {
  const draft = draftIn(language);
  const safe = [code, LANGUAGES[language].example, ...allVersions().map(([, each]) => each.code)];
  if (!safe.includes(draft)) versions.set(...versionFor(language, draft));
  keepDraft(language, code);
}

export function scoredBefore(id: string): Version | undefined {
  return allVersions().find(([each, { score }]) => each < id && score)?.[1];
}
