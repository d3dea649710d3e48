// The two generators of seedrandom that the engine uses. Its main file would add five more to a bundle.

declare module 'seedrandom/seedrandom.js' {
  export default function arc4(seed: string): import('seedrandom').PRNG;
}

declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): import('seedrandom').PRNG;
}
