// Goes through an XML document one element at a time, so that a large one is never held as a tree.
/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';

export interface XmlElement {
  /** Without its prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: XmlElement[];
  /** What stands directly inside it. */
  text: string;
}

const CHUNK_BYTES = 65_536;

/** The parser's own decoding spoils a character that lies past U+FFFF, such as an emoji. */
const HIGH_ENTITY = /&#(x[\da-f]{5}|\d{5,6});/gi;

function decoded(text: string, decode: (text: string) => string): string {
  if (!text.includes('&')) return text;
  return decode(text.replace(HIGH_ENTITY, (_, code) => String.fromCodePoint(Number(`0${code}`))));
}

/** The outermost elements with one of these names. Throws `broken` unless the tags match. */
export function* elementsIn(
  xml: Uint8Array,
  names: readonly string[],
  broken: Error,
): Generator<XmlElement> {
  const finished: XmlElement[] = [];
  const open: XmlElement[] = [];
  const parser = new Parser();
  const addText = (text: string): void => {
    if (open.length > 0) open[open.length - 1].text += text;
  };
  parser.on('openTag', (fullName, attributesOf, decode) => {
    const name = fullName.slice(fullName.indexOf(':') + 1);
    if (open.length === 0 && !names.includes(name)) return;
    const attributes = attributesOf();
    for (const key in attributes) attributes[key] = decoded(attributes[key], decode);
    const element = { name, attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('text', (text, decode) => addText(decoded(text, decode)));
  parser.on('cdata', addText);
  parser.on('closeTag', () => {
    const element = open.pop();
    if (element && open.length === 0) finished.push(element);
  });
  parser.on('error', () => {
    throw broken;
  });
  const decoder = new TextDecoder();
  for (let start = 0; start < xml.length; start += CHUNK_BYTES) {
    parser.write(decoder.decode(xml.subarray(start, start + CHUNK_BYTES), { stream: true }));
    yield* finished.splice(0);
  }
  if (xml.length > 0) parser.end();
}

export function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}
