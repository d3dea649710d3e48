// The gallows, with a figure that is drawn in as the lives go.
import type { VNode } from 'preact';
import { between, Face, Part, type PictureProps, Scene } from './scene.tsx';

/** After the head: the body, the arms and the legs. */
const HANGING = [
  'M0 40v42',
  'M0 49q-14 6-21 22',
  'M0 49q14 6 21 22',
  'M0 82l-13 28h-6',
  'M0 82l13 28h6',
];
const CHEERING = 'M0 40v42M0 54q-18-2-27-20M0 54q18-2 27-20M0 82l-13 28h-6M0 82l13 28h6';
const PARTS = HANGING.length + 1;

function described(stage: number, isWon?: boolean): string {
  if (isWon) return 'The figure is free';
  return stage === 0 ? 'An empty gallows' : `The figure is ${Math.round(100 * stage)}% drawn`;
}

export function Gallows({ stage, isWon }: PictureProps): VNode {
  const drawn = (part: number): number => between(stage * PARTS, part, part + 1);
  const head = (
    <Part at={[0, 20]} size={isWon ? 1 : 0.5 + drawn(0) / 2} opacity={isWon || stage > 0 ? 1 : 0}>
      <circle class="sun" r="20" />
      <Face mood={1 - 2 * between(stage, 0.15, 0.9)} isBeaming={isWon} />
    </Part>
  );
  const moon = <circle class="sun-or-moon" cx="212" cy="36" r="15" />;
  return (
    <Scene kind="meadow" label={described(stage, isWon)} isWon={isWon} far={moon}>
      <path class="wood" d="M66 54l32-32 6 6-32 32z" />
      <rect class="wood" x="60" y="12" width="12" height="170" rx="3" />
      <rect class="wood" x="50" y="17" width="112" height="11" rx="3" />
      <rect class="wood" x="38" y="177" width="58" height="11" rx="3" />
      <path class="nails" d="M66 22.5h0M48 182.5h0M86 182.5h0" />
      <g class={isWon ? '' : 'swing'}>
        <path class="rope" d="M146 17v31" />
        {!isWon && (
          <g transform="translate(146 48)">
            <g class="outline">
              <circle cy="20" r="19" />
              <path d={HANGING.join('')} />
            </g>
            {HANGING.map((limb, index) => (
              <path
                key={limb}
                class="limb part"
                d={limb}
                pathLength="1"
                style={{
                  strokeDasharray: '1 2',
                  strokeDashoffset: `${1 - drawn(index + 1)}`,
                  opacity: drawn(index + 1) > 0.01 ? 1 : 0,
                }}
              />
            ))}
            {head}
          </g>
        )}
      </g>
      {isWon && (
        <g transform="translate(166 76)">
          <g class="jump">
            <path class="limb" d={CHEERING} />
            {head}
          </g>
        </g>
      )}
    </Scene>
  );
}
