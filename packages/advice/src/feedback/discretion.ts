// Takes out of a bot's errors what its author should not be shown: other people's names and folders.

/** The folders of a full path. A folder's name may have spaces, but does not start or end with one. */
const FOLDERS =
  /(?<=^|[\s"'`(=])(?:(?:file:\/\/)?\/|[A-Za-z]:[\\/]+)(?:[^\s\\/"'][^\\/"'\n]*(?<! )[\\/]+){2,}/g;

const SOMEONE = '[name]';

/** A name as it may be written: `monday/cy.py` is also `cy.py` and `cy`. */
function formsOf(name: string): string[] {
  const last = name.slice(name.lastIndexOf('/') + 1);
  const stem = last.replace(/\.(py|[mc]?js|ipynb|zip)$/i, '');
  return [name, last, stem].filter(Boolean).map((form) => form.toLowerCase());
}

function patternFor(form: string): string {
  const literal = form.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  // Such a name is more often a variable, or the number of a line.
  const isSlight = /^(.|\d{1,3})$/u.test(form);
  return isSlight ? `${literal}(?=[\\\\/]|\\.(?:py|[mc]?js)\\b)` : literal;
}

/** Gives a function that makes a text fit for the page of `own`. `names` are the whole class's. */
export function discretionFor(own: string, names: readonly string[]): (text: string) => string {
  const ownForms = formsOf(own);
  // Longest first, so that `ann-lee` keeps her name though there is an `ann`.
  const forms = [...new Set(names.flatMap(formsOf))].sort((a, b) => b.length - a.length);
  const anyName = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${forms.map(patternFor).join('|')})(?![\\p{L}\\p{N}])`,
    'giu',
  );
  return (text) =>
    text
      .replace(FOLDERS, '')
      .replace(anyName, (name) => (ownForms.includes(name.toLowerCase()) ? name : SOMEONE));
}
