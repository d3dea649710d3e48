// Sets of up to 32 things, as the bits of an integer.

/** The index of the lowest bit that is set. There must be one. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** How many bits are set. */
export function bitCount(mask: number): number {
  const pairs = (mask - ((mask >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
