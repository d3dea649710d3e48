// Writes figures as JSON that is safe to print.

/** What JSON leaves raw and a terminal would still act on. */
const UNSAFE = /[\x7f-\x9f\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function renderJson(figures: object): string {
  const json = JSON.stringify(figures, null, 2).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${json}\n`;
}
