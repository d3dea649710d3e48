// Parses a vocabulary file of KHangMan and KDE's other learning programs, in version 1 or 2.
import { printable, UserError } from '@hangman-lab/messages';
import type { Row } from '@hangman-lab/text';
import { childOf, elementsIn, type XmlElement } from '@hangman-lab/text/records/xml';
import { SAMPLE_ROWS, type WordTable } from '../table.ts';

/** The last five hold `entry` elements that only refer to the real ones. */
const PARTS = 'entry e lessons wordtypes leitnerboxes synonyms antonyms falsefriends'.split(' ');

function textOf(element: XmlElement | undefined, child: string): string {
  return childOf(element, child)?.text.trim() ?? '';
}

/** Records the lesson of each entry, by the entry's id. Lessons may lie within lessons. */
function noteLessons(containers: XmlElement[], lessons: Map<string | undefined, string>): void {
  for (const container of containers) {
    for (const child of container.children) {
      if (child.name === 'container') containers.push(child);
      if (child.name === 'entry') lessons.set(child.attributes.id, textOf(container, 'name'));
    }
  }
}

export function kvtmlTable(text: string, path: string): WordTable {
  const cutShort = new UserError(
    `${printable(path)} ends before its last tag is closed, or its tags do not match. Copy or save it again.`,
  );
  const entries: { id: string | undefined; cells: string[] }[] = [];
  const lessons = new Map<string | undefined, string>();
  for (const element of elementsIn(new TextEncoder().encode(text), PARTS, cutShort)) {
    const { name, attributes, children } = element;
    if (name === 'lessons') noteLessons([element], lessons);
    if (name === 'e')
      entries.push({ id: '', cells: [textOf(element, 'o'), textOf(element, 't'), ''] });
    if (name !== 'entry') continue;
    const [word, translation] = ['0', '1'].map((id) =>
      children.find((child) => child.name === 'translation' && (child.attributes.id ?? '0') === id),
    );
    const cells = [textOf(word, 'text'), textOf(translation, 'text'), textOf(word, 'comment')];
    entries.push({ id: attributes.id, cells });
  }
  // As in KHangMan, the hint is the comment, or else the translation.
  const rows = entries.map(
    ({ id, cells: [word, translation, comment] }): Row => ({
      line: 0,
      cells: [word, translation, comment || translation, lessons.get(id) ?? ''],
    }),
  );
  const headings = ['word', 'other language', 'hint', 'category'];
  return { headings, wordColumn: 0, sample: rows.slice(0, SAMPLE_ROWS), rows };
}
