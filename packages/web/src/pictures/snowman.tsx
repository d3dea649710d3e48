// A snowman who melts as the lives go.
import type { VNode } from 'preact';
import { between, Face, Part, type PictureProps, Scene } from './scene.tsx';

const ARM = 'M0 0h34m-11 0l8-8m-6 8l7 7';

function described(stage: number, isWon?: boolean): string {
  if (isWon) return 'The snowman is saved';
  if (stage === 1) return 'The snowman has melted';
  return stage === 0 ? 'A snowman' : `The snowman is ${Math.round(100 * stage)}% melted`;
}

export function Snowman({ stage, isWon }: PictureProps): VNode {
  const melt = isWon ? 0 : stage;
  const isGone = melt === 1;
  const base = isGone ? 0 : 1 - 0.62 * melt;
  const chest = isGone ? 0 : 1 - 0.55 * melt;
  const head = 1 - 0.22 * melt;
  const waist = 186 - 50 * base;
  const neck = waist - 40 * chest;
  const arm = (side: number, fallsAt: number): VNode =>
    melt >= fallsAt ? (
      <Part at={[120 + side * 44, 190]} size={[side, 1]}>
        <path class="twig" d={ARM} />
      </Part>
    ) : (
      <Part
        at={[120 + side * 24, waist - 26 * chest]}
        turn={side * (isWon ? -55 : 90 * melt - 25)}
        size={[side, 1]}
      >
        <path class={isWon ? 'twig wave' : 'twig'} d={ARM} />
      </Part>
    );
  const hasHat = melt < 0.6;
  const sun = (
    <Part at={[204, 64 - 6 * melt]} size={0.7 + 0.65 * melt}>
      <path
        class="rays"
        d="M0-22v-6M0 22v6M22 0h6M-22 0h-6M16 16l4 4M-16 16l-4 4M16-16l4-4M-16-16l-4-4"
      />
      <circle class="sun" r="16" />
    </Part>
  );
  return (
    <Scene kind="snow" label={described(stage, isWon)} isWon={isWon} far={sun}>
      <Part at={[120, 185]} size={melt === 0 ? 0.3 : 0.5 + 0.55 * melt}>
        <path
          class="puddle"
          d="M-80 0c0-9 30-8 44-10s50-3 72 0 48 3 46 11-30 7-48 9-52 2-72-1-42-1-42-9z"
        />
      </Part>
      {arm(-1, 0.45)}
      {arm(1, 0.8)}
      <Part at={[120, 188]} size={[1 + 0.12 * melt, base]} opacity={isGone ? 0 : 1}>
        <path class="white" d="M-24 0c-26-14-16-62 24-62s50 48 24 62q-24 4-48 0z" />
        <path class="shade" d="M30-38q8 22-10 33" />
      </Part>
      <Part at={[120, waist + 4]} size={[1 - 0.08 * melt, chest]} opacity={isGone ? 0 : 1}>
        <ellipse class="white" cy="-22" rx="29" ry="26" />
      </Part>
      {[0.1, 0.3, 0.7].map((fallsAt, n) => (
        <Part
          key={n}
          at={
            melt >= fallsAt
              ? [[98, 146, 108][n], 193 + (n % 2)]
              : [120, waist + 22 * base - n * 19 * chest]
          }
        >
          <circle class="coal" r="2.2" />
        </Part>
      ))}
      <Part
        at={[120 + 5 * melt, isGone ? 180 : neck - 18 * head]}
        turn={isGone ? 0 : 16 * melt}
        size={isGone ? [1, 0.7] : head}
      >
        <circle class="white part" r="23" style={{ opacity: isGone ? 0 : 1 }} />
        <Face mood={1 - 2 * between(melt, 0.1, 0.9)} isBeaming={isWon} />
        <path class="carrot" d="M-1-1l19 3-19 4q-3-3.5 0-7z" />
      </Part>
      <Part
        at={isGone ? [84, 176] : [120 + 2 * melt, neck + 1]}
        turn={isGone ? 20 : 6 * melt}
        size={isGone ? [0.9, 0.6] : head}
      >
        <path class="coral" d="M-17 4l-3 23 11 2 3-23z" />
        <path class="coral" d="M-21-3q21 9 42 0l1 8q-22 10-44 0z" />
      </Part>
      <Part
        at={hasHat ? [118 + 24 * melt, neck - 36 * head] : [186, 180]}
        turn={hasHat ? 60 * melt - 8 : 14}
      >
        <path class="hat" d="M-14 0l-2-25h32l-2 25z" />
        <path class="sun" d="M-14.5-8h29v8h-29z" />
        <rect class="hat" x="-23" y="-2" width="46" height="6" rx="3" />
      </Part>
      {melt > 0 && !isGone && (
        <Part at={[156, waist]}>
          <path class="drip" d="M0 0q5 7 0 8-5-1 0-8z" />
        </Part>
      )}
    </Scene>
  );
}
