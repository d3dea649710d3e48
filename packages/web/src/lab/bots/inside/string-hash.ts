// Has Pyodide hash strings as other Pythons do. The hash decides the order of a set, and so which letter
// `max(set(alphabet) - set(guessed), key=...)` picks in a tie. Pyodide is built with another one.

/** SipHash's four words of 64 bits, each as its low half and then its high half. */
const state = new Uint32Array(8);
const [V0, V1, V2, V3] = [0, 2, 4, 6];
/** With the key of `PYTHONHASHSEED=0`. */
const START = [
  0x70736575, 0x736f6d65, 0x6e646f6d, 0x646f7261, 0x6e657261, 0x6c796765, 0x79746573, 0x74656462,
];

/** Adds word `b` to word `a`, rotates `b`, and mixes the sum into it. */
function mix(a: number, b: number, bits: number): void {
  const low = state[b];
  const high = state[b + 1];
  state[a + 1] += high + Number(state[a] + low > 0xffffffff);
  state[a] += low;
  state[b] = ((low << bits) | (high >>> (32 - bits))) ^ state[a];
  state[b + 1] = ((high << bits) | (low >>> (32 - bits))) ^ state[a + 1];
}

function swapHalves(word: number): void {
  const low = state[word];
  state[word] = state[word + 1];
  state[word + 1] = low;
}

function round(): void {
  mix(V0, V1, 13);
  swapHalves(V0);
  mix(V2, V3, 16);
  mix(V0, V3, 21);
  mix(V2, V1, 17);
  swapHalves(V2);
}

/** Four bytes from `at`, with zeros for those from `end` on. */
function halfAt(bytes: Uint8Array, at: number, end: number): number {
  let half = 0;
  for (let last = Math.min(at + 4, end) - 1; last >= at; last--) half = (half << 8) | bytes[last];
  return half;
}

/** The low half of SipHash-1-3, which Python has used since 3.11. A set seldom looks at the other. */
export function sipHash(bytes: Uint8Array, start: number, length: number): number {
  const end = start + length;
  state.set(START);
  for (let at = start; at <= end; at += 8) {
    const low = halfAt(bytes, at, end);
    const high = halfAt(bytes, at + 4, end) | (at + 8 > end ? length << 24 : 0);
    state[V3] ^= low;
    state[V3 + 1] ^= high;
    round();
    state[V0] ^= low;
    state[V0 + 1] ^= high;
  }
  state[V2] ^= 0xff;
  for (let count = 0; count < 3; count++) round();
  return state[V0] ^ state[V1] ^ state[V2] ^ state[V3];
}

/** The part of Pyodide's Emscripten module that is needed. */
interface Runtime {
  readonly HEAPU8: Uint8Array;
  readonly HEAPU32: Uint32Array;
  readonly wasmTable: WebAssembly.Table;
  _PyHash_GetFuncDef(): number;
  addFunction(callback: (...inputs: number[]) => number, signature: string): number;
}

/** For Emscripten's `onRuntimeInitialized`, which comes before Python has hashed anything. */
export function adoptUsualHash(this: Runtime): void {
  const { wasmTable, HEAPU32 } = this;
  const own = this.addFunction((start, length) => sipHash(this.HEAPU8, start >>> 0, length), 'iii');
  wasmTable.set(HEAPU32[this._PyHash_GetFuncDef() / 4], wasmTable.get(own));
}
