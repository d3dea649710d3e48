// What every picture has: a sky that follows the theme, the ground, and confetti for a win.
import type { ComponentChildren, VNode } from 'preact';
import './pictures.css';

export interface PictureProps {
  /** From 0, with every life, to 1. */
  readonly stage: number;
  readonly isWon?: boolean;
}

/** How far `stage` has come between two of its values, from 0 to 1. */
export const between = (stage: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (stage - from) / (to - from)));

/** A part that glides to its place. It turns and shrinks about its own 0,0. */
export function Part(props: {
  at: readonly [number, number];
  turn?: number;
  size?: number | readonly [number, number];
  opacity?: number;
  children: ComponentChildren;
}): VNode {
  const { at, turn = 0, size = 1, opacity = 1, children } = props;
  const transform = `translate(${at[0]}px, ${at[1]}px) rotate(${turn}deg) scale(${size})`;
  return (
    <g class="part" style={{ transform, opacity }}>
      {children}
    </g>
  );
}

const CLOUD = 'M0 0a9 9 0 0 1 4-17 14 14 0 0 1 26-3 10 10 0 0 1 8 20z';
const COLOURS = ['sun', 'coral', 'mint', 'lilac', 'rose'];
/** Spread evenly, but in no pattern that the eye finds. */
const scattered = (count: number): [number, number, number][] =>
  Array.from({ length: count }, (_, n) => [
    ((n * 0.618) % 1) * 440 - 100,
    ((n * n * 0.377) % 1) * 220 - 100,
    n,
  ]);

export function Tree({ x, y, size = 1 }: { x: number; y: number; size?: number }): VNode {
  return (
    <path
      class="tree"
      transform={`translate(${x} ${y}) scale(${size})`}
      d="M0-46l11 17h-5l11 15h-6l10 12H3v7h-6v-7h-18l10-12h-6l11-15h-5z"
    />
  );
}

interface SceneProps {
  readonly kind: 'snow' | 'meadow' | 'city';
  /** What it shows. Without this it is only decoration. */
  readonly label?: string;
  readonly isWon?: boolean;
  /** What lies behind the hills. */
  readonly far?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The middle 240 by 216 always shows. The sky and the ground reach beyond it, to fill any shape. */
export function Scene({ kind, label, isWon, far, children }: SceneProps): VNode {
  return (
    <div class={`scene ${kind}`}>
      <svg
        viewBox="0 -16 240 216"
        preserveAspectRatio="xMidYMax"
        role="img"
        aria-label={label}
        aria-hidden={!label}
      >
        <path
          class="stars"
          d={scattered(46)
            .map(([x, y]) => `M${x.toFixed()} ${y.toFixed()}h0`)
            .join('')}
        />
        <g class="clouds">
          {['-6 48', '236 92', '-130 80', '330 40', '130 -30'].map((place) => (
            <path key={place} d={CLOUD} transform={`translate(${place})`} />
          ))}
        </g>
        {far}
        <path
          class="hills"
          d="M-600 200v-50q120-50 240 0t240-10q80-34 170 4t190-6 200 6 400-10v66z"
        />
        <g>
          <Tree x={-52} y={160} size={1.1} />
          <Tree x={12} y={158} size={0.8} />
          <Tree x={232} y={160} size={0.95} />
          <Tree x={268} y={158} size={0.65} />
          <Tree x={350} y={164} size={1.2} />
        </g>
        <path class="ground" d="M-600 210v-38q300-20 540-2 180-22 360 0t540-4v44z" />
        <g class="drawn">{children}</g>
        {isWon &&
          scattered(30).map(([x, y, n]) => (
            <rect
              key={n}
              class="confetti"
              x={x}
              y={y + 30}
              width="6"
              height="4"
              style={{ fill: `var(--${COLOURS[n % 5]})`, animationDelay: `${(n % 7) * -90}ms` }}
            />
          ))}
      </svg>
    </div>
  );
}

/** Two eyes and a mouth, about 0,0. `mood` goes from 1, a smile, to -1. */
export function Face({ mood, isBeaming }: { mood: number; isBeaming?: boolean }): VNode {
  return (
    <g class="line">
      <path class="cheeks" d="M-13 4h0M13 4h0" />
      {isBeaming ? (
        <>
          <path d="M-11-3q3-5 6 0M5-3q3-5 6 0" />
          <path class="coral" d="M-7 7h14a7 7 0 0 1-14 0z" />
        </>
      ) : (
        <>
          <path class="eyes" d="M-8-4h0M8-4h0" />
          <path d={`M-6 ${11 - 2 * mood}q6 ${7 * mood} 12 0`} />
          {mood < 0 && <path d="M-13-9l6-3M13-9l-6-3" />}
        </>
      )}
    </g>
  );
}
