// Binary search.

/** The first index from `start` that passes a test which all later ones pass too; else `end`. */
export function firstWhere(start: number, end: number, test: (index: number) => boolean): number {
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
