// Goes through an XML document one element at a time, so that a large one is never held as a tree.
import { Parser } from 'htmlparser2';

export interface XmlElement {
  /** Without its prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: XmlElement[];
  /** What stands directly inside it. */
  text: string;
}

const CHUNK_BYTES = 65_536;

/** The outermost elements with one of these names. Throws `cutShort` if the document breaks off. */
export function* elementsIn(
  xml: Uint8Array,
  names: readonly string[],
  cutShort: Error,
): Generator<XmlElement> {
  const finished: XmlElement[] = [];
  const open: XmlElement[] = [];
  let depth = 0;
  const parser = new Parser(
    {
      onopentag(fullName, attributes): void {
        depth++;
        const name = fullName.slice(fullName.indexOf(':') + 1);
        if (open.length === 0 && !names.includes(name)) return;
        const element = { name, attributes, children: [], text: '' };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(text): void {
        if (open.length > 0) open[open.length - 1].text += text;
      },
      onclosetag(): void {
        depth--;
        const element = open.pop();
        if (element && open.length === 0) finished.push(element);
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for (let start = 0; start < xml.length; start += CHUNK_BYTES) {
    parser.write(decoder.decode(xml.subarray(start, start + CHUNK_BYTES), { stream: true }));
    yield* finished.splice(0);
  }
  if (depth > 0) throw cutShort;
}

export function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}
