// From bytes to clean text: what every reader of files shares.
export * from './bytes.ts';
export * from './decode.ts';
export * from './letters.ts';
export * from './limits.ts';
export * from './lines.ts';
export * from './rows.ts';
export * from './signatures.ts';
