// The part of saxen that we use. It ships no types.
declare module 'saxen' {
  type Decode = (text: string) => string;
  type OnTag = (name: string, attributes: () => Record<string, string>, decode: Decode) => void;

  export class Parser {
    on(event: 'openTag', listener: OnTag): void;
    on(event: 'text', listener: (text: string, decode: Decode) => void): void;
    on(event: 'cdata' | 'closeTag' | 'error', listener: (text: string) => void): void;
    write(chunk: string): void;
    end(): void;
  }
}
