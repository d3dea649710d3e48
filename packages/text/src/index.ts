// From bytes to clean text: what every reader of files shares.

export { refuseToReplaceInput } from '@hangman-lab/files/same-file';
export { readBytes } from '@hangman-lab/files/whole-file';
export { CutShortError, streamBytes } from './bytes.ts';
export {
  checkEncodingName,
  type DecodedText,
  decodeText,
  decodeWithFallback,
  encodeText,
} from './decode.ts';
export { evidentEncoding, HEAD_BYTES, isZip, refuseBinary } from './encoding.ts';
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
