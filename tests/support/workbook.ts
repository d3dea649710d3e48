// Builds an .xlsx workbook from rows, laid out as Excel saves one.
import { strToU8, zipSync } from 'fflate';

export type Cell = string | number | boolean | null;

const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function zipOf(parts: Record<string, string>) {
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])),
  );
}

/** The files inside a workbook with these sheets, which have at most 26 columns. */
export function workbookParts(sheets: Record<string, Cell[][]>): Record<string, string> {
  const strings: string[] = [];
  const cell = (value: Cell, address: string) => {
    if (value === null || value === '') return '';
    if (typeof value === 'string') {
      return `<c r="${address}" t="s"><v>${strings.push(value) - 1}</v></c>`;
    }
    return `<c r="${address}"${typeof value === 'boolean' ? ' t="b"' : ''}><v>${Number(value)}</v></c>`;
  };
  const row = (cells: Cell[], index: number) =>
    `<row r="${index + 1}">${cells.map((value, at) => cell(value, String.fromCharCode(65 + at) + (index + 1))).join('')}</row>`;
  const each = (element: (name: string, number: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => element(name, index + 1))
      .join('');
  return {
    'xl/workbook.xml': `<workbook><sheets>${each((name, n) => `<sheet name="${escaped(name)}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="rId${n}" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<?xml version="1.0"?><worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
  };
}

export function workbookOf(sheets: Record<string, Cell[][]>) {
  return zipOf(workbookParts(sheets));
}
