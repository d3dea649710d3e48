// From bytes to clean text: what every reader of files shares.
export { CutShortError, streamBytes } from './bytes.ts';
export { evidentEncoding, refuseBinary } from './encoding.ts';
export { cleanWord, isLetter, lowerCase } from './letters.ts';
export { refuseToReplaceInput } from './same-file.ts';
