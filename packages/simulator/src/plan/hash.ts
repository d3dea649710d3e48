// The short hashes by which the results file knows a run and its words.

/** The first 8 hex digits of the text's SHA-256. */
export async function shortHash(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return new DataView(digest).getUint32(0).toString(16).padStart(8, '0');
}

/** The hash in a word list's id, `dictionary.txt@3264a882`, which leaves out the file's name. */
export function hashIn(id: string): string {
  return id.slice(id.lastIndexOf('@'));
}
