// Makes text from files, file names and bots safe to show on a terminal.

/** Control characters, line separators, and the marks that reorder text on screen. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** What is left at the end of a text that was cut inside a surrogate pair. */
const HALF_CHARACTER = /\p{Cs}$/u;

/** Spells out whatever a terminal would act on: an escape character becomes `\x1b`. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100
      ? `\\x${code.toString(16).padStart(2, '0')}`
      : `\\u${code.toString(16).padStart(4, '0')}`;
  });
}

/** A value as a message cites it: in quotation marks, printable, and cut short if it is long. */
export function quoted(text: string, longest = 70): string {
  if (text.length <= longest) return `"${printable(text)}"`;
  return `"${printable(text.slice(0, longest).replace(HALF_CHARACTER, ''))}..."`;
}
