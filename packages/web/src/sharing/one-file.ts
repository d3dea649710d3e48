// Puts a list into the page that plays from a disk.

/** The page with no words yet, among the site's files. */
export const TEMPLATE = 'one-file.html';

/** A code has no character that means anything in HTML. */
export function oneFile(template: string, code: string): string {
  return template.replace('data-words=""', `data-words="${code}"`);
}
