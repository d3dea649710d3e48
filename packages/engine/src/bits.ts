// Sets of up to 32 things, as the bits of an integer.

/** The position of the lowest bit that is set. There must be one. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
