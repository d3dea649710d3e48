// The numbers that stand beside words, as people and spreadsheets write them.

/** `413`, `-0.9`, `1,234`, `1 234,5`, `1'234`, `4.1E+07`, `12%`. */
export const NUMBER = String.raw`[-+−]?[.,]?\d+(?:[.,'’\u00a0\u202f]\d+)*(?:[eE][-+]?\d+)?%?`;

const WHOLLY_A_NUMBER = new RegExp(`^${NUMBER}$`);

export function isNumber(text: string): boolean {
  return WHOLLY_A_NUMBER.test(text);
}
