// Reads the cells of an Excel workbook (.xlsx), which is a ZIP archive of XML files.
// Libraries for whole workbooks fill in every empty cell, so that no size limit could hold for them.
import { printable, UserError } from '@hangman-lab/messages';
import { unzipSync } from 'fflate/browser';
import { type FileKind, MEBIBYTE } from '../limits.ts';
import type { Row } from '../rows.ts';
import { childOf, elementsIn, type XmlElement } from './xml.ts';

export interface Sheet {
  readonly name: string;
  /** The rows that are not empty, as text. A row's `line` is its number in the sheet. */
  rows(): Generator<Row>;
}

type Kind = Pick<FileKind, 'name' | 'maxMebibytes'>;

/** These can be large, and hold no cells. */
const UNUSED_PART = /calcChain|pivotCache|externalLink|drawing/i;

function damaged(path: string): UserError {
  return new UserError(
    `${printable(path)} is a damaged workbook or ZIP archive. Copy or save it again.`,
  );
}

/** A part's path from the top of the archive, in lower case. */
function resolved(target: string, from = '/'): string {
  const base = `file://${from}`;
  return URL.canParse(target, base) ? new URL(target, base).pathname.toLowerCase() : '';
}

/** The parts that are XML, by their paths. None grows past its declared size. */
function unpack(bytes: Uint8Array, path: string, kind: Kind): Map<string, Uint8Array> {
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!/\.(xml|rels)$/i.test(name) || UNUSED_PART.test(name)) return false;
    size += originalSize;
    if (size <= kind.maxMebibytes * MEBIBYTE) return true;
    throw new UserError(
      `${printable(path)} unpacks to more than ${kind.maxMebibytes} MiB, the most that ${kind.name} may have. Save the sheet as CSV, or use a part of it.`,
    );
  };
  try {
    const parts = Object.entries(unzipSync(bytes, { filter }));
    return new Map(parts.map(([name, part]) => [resolved(name), part]));
  } catch (error) {
    throw error instanceof UserError ? error : damaged(path);
  }
}

/** Text comes whole, or in runs that are each in one font. Excel writes a CR as `_x000D_`. */
function textOf(element: XmlElement | undefined): string {
  const runs = element?.children.filter(({ name }) => name === 'r') ?? [];
  return [element, ...runs]
    .map((each) => childOf(each, 't')?.text ?? '')
    .join('')
    .replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A formula gives the value that it had when it was saved. */
function cellText(cell: XmlElement, sharedStrings: readonly string[]): string {
  const { t: type = 'n' } = cell.attributes;
  if (type === 'inlineStr') return textOf(childOf(cell, 'is'));
  const value = childOf(cell, 'v')?.text ?? '';
  if (value === '') return '';
  if (type === 's') return sharedStrings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  return type === 'n' && Number.isFinite(Number(value)) ? String(Number(value)) : value;
}

/** From 0: `C7` gives 2. */
function columnOf(address = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0];
  if (letters === undefined) return undefined;
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function* rowsIn(elements: Iterable<XmlElement>, sharedStrings: readonly string[]): Generator<Row> {
  let line = 0;
  for (const { attributes, children } of elements) {
    line = Number(attributes.r) || line + 1;
    const cells: string[] = [];
    let column = -1;
    for (const cell of children) {
      column = columnOf(cell.attributes.r) ?? column + 1;
      const value = cellText(cell, sharedStrings).trim();
      if (value === '') continue;
      while (cells.length < column) cells.push('');
      cells[column] = value;
    }
    if (cells.length > 0) yield { line, cells };
  }
}

/** The sheets that are not hidden, in order. Any other ZIP archive is refused as what it is. */
export function readWorkbook(bytes: Uint8Array, path: string, kind: Kind): Sheet[] {
  const parts = unpack(bytes, path, kind);
  const elements = (part: string, name: string): Generator<XmlElement> =>
    elementsIn(parts.get(part) ?? new Uint8Array(), [name], damaged(path));
  /** Where a part's relationship leads, by its id or the end of its type. */
  const linked = (from: string, key: string, usual: string): string => {
    const links = [...elements(from.replace(/[^/]*$/, '_rels/$&.rels'), 'Relationship')];
    const link = links.find(({ attributes: { Id, Type } }) => Id === key || Type?.endsWith(key));
    return resolved(link?.attributes.Target ?? usual, from);
  };
  const book = linked('/', '/officeDocument', 'xl/workbook.xml');
  const sheets = [...elements(book, 'sheet')];
  if (sheets.length === 0) {
    throw new UserError(
      `${printable(path)} is a document or a ZIP archive, not ${kind.name}. Save it as plain text, CSV or .xlsx, and give that file.`,
    );
  }
  const stringsPart = linked(book, '/sharedStrings', 'sharedStrings.xml');
  const strings = Array.from(elements(stringsPart, 'si'), textOf);
  return sheets
    .filter(({ attributes }) => (attributes.state ?? 'visible') === 'visible')
    .map(({ attributes }, index) => {
      const [, id = '?'] = Object.entries(attributes).find(([name]) => name.endsWith(':id')) ?? [];
      const part = linked(book, id, `worksheets/sheet${index + 1}.xml`);
      return { name: attributes.name ?? '', rows: () => rowsIn(elements(part, 'row'), strings) };
    });
}
