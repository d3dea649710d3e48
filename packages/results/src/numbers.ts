// Whole numbers, as the simulator writes them and as spreadsheets write them back.

/** A number such as `4.29E+09`, whose last digits the spreadsheet did not save. */
export interface Rounded {
  readonly about: number;
}

const DIGIT_ZERO = 0x30;
const GROUPED = /^[1-9]\d{0,2}([,.\s'’_])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]0+)?$/;
const GROUPED_IN_LAKHS = /^[1-9]\d?(,)(?:\d\d,)+\d{3}(?:\.0+)?$/;
const ZERO_DECIMALS = /^(\d+)(?:[.,]0*)?$/;
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?e\+?(\d+)$/i;

/** The value of a cell of plain digits, or NaN. This is the path of nearly every number. */
export function plainNumber(cell: string): number {
  let value = cell === '' || cell.length > 15 ? Number.NaN : 0;
  for (let index = 0; index < cell.length; index++) {
    const digit = cell.charCodeAt(index) - DIGIT_ZERO;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = value * 10 + digit;
  }
  return value;
}

function scientific(text: string): number | Rounded {
  const [, unit, decimals = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  const value = Number(`${unit}.${decimals}e${exponent}`);
  if (!Number.isSafeInteger(value)) return Number.NaN;
  return decimals.length >= Number(exponent) ? value : { about: value };
}

/**
 * Reads `7.0`, `7,00`, `1,234`, `1.234`, `1 234`, `1'234` and `4.2E+01`. Anything else is NaN.
 * `1.000` is a thousand, unless `hasDecimals` says that the cell's zeros are decimals.
 */
export function respeltNumber(cell: string, hasDecimals: boolean): number | Rounded {
  const text = cell.trim().replace(/^['+]/, '');
  const withDecimals = ZERO_DECIMALS.exec(text);
  const grouping = GROUPED.exec(text) ?? GROUPED_IN_LAKHS.exec(text);
  if (grouping && !(withDecimals && hasDecimals)) {
    return plainNumber(text.replaceAll(grouping[1], '').replace(/[.,]0+$/, ''));
  }
  return withDecimals ? plainNumber(withDecimals[1]) : scientific(text);
}
