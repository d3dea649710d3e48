// From bytes to clean text: what every reader of files shares.

export { encodeText } from '@hangman-lab/files/encodings';
export { readBytes } from '@hangman-lab/files/whole-file';
export { checkedBytes, gunzipped } from './bytes.ts';
export {
  type DecodedText,
  type Decoder,
  decoderOf,
  decodeText,
  decodeWithFallback,
  evidentEncoding,
  HEAD_BYTES,
  headOf,
} from './decode.ts';
export {
  cleanWord,
  hasLetter,
  isDamaged,
  isLetter,
  lowerCase,
  tidy,
  upperCase,
  withoutAccents,
} from './letters.ts';
export { type FileKind, tooManyEntries } from './limits.ts';
export {
  isComment,
  isErrorValue,
  LIST_MARKER,
  type Line,
  lineEndsIn,
  linesOf,
  unquoted,
  withoutOuterQuotes,
} from './lines.ts';
export { type Row, rowOf, rowsOf, type Separator } from './rows.ts';
export { CutShortError, isZip, refuseBinary, ZIP_SIGNATURE } from './signatures.ts';
