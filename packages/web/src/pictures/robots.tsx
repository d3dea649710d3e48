// The computer as a foe: SKYNET rising over a city, and a fencer in a duel.
import type { VNode } from 'preact';
import { Face, Part, type PictureProps, Scene } from './scene.tsx';

const ROOFS =
  'M-300 220v-64h40v-14h30v20h40v-30h26v24h44v-16h34v14h30v-32h28v28h24v-14h26v-24h10l4-14 4 14h10v40h22v-12h30v8h26v-16h24v12h22v-34h28v26h22v-12h30v22h36v-30h28v22h50v-12h40v18h70v70z';
const WINDOWS = Array.from(
  { length: 44 },
  (_, n) => `M${n * 15 - 210} ${n % 3 ? 166 : 174}h3`,
).join('');

function RobotHead({ isOff }: { isOff?: boolean }): VNode {
  return (
    <>
      <path class="line" d="M0-17v-9" />
      <circle class={isOff ? 'steel' : 'coral'} cy="-28" r="3.5" />
      <rect class="lilac" x="-26" y="-6" width="52" height="13" rx="3" />
      <rect class="steel" x="-22" y="-18" width="44" height="37" rx="9" />
      <rect class="hat" x="-17" y="-11" width="34" height="15" rx="7" />
      <path
        class={isOff ? 'lamps off' : 'lamps'}
        d={isOff ? 'M-11-6l5 5m0-5l-5 5M6-6l5 5m0-5l-5 5' : 'M-10-5l4 2M10-5l-4 2'}
      />
      <path class="line" d="M-8 10v3m5.3-3v3m5.4-3v3M8 10v3" />
    </>
  );
}

export function Skynet({ stage, isWon }: PictureProps): VNode {
  const label = isWon
    ? 'SKYNET is shut down'
    : `SKYNET has risen ${Math.round(100 * stage)}% of the way`;
  return (
    <Scene kind="city" label={label} isWon={isWon}>
      <Part
        at={[120, isWon ? 112 : 132 - 56 * stage]}
        turn={isWon ? -16 : 0}
        size={isWon ? 1.5 : 1.2 + stage}
      >
        <g class="giant">
          <rect class="steel" x="-7" y="16" width="14" height="10" />
          <rect class="lilac" x="-32" y="23" width="64" height="44" rx="12" />
          <RobotHead isOff={isWon} />
        </g>
      </Part>
      <path class="roofs" d={ROOFS} />
      <path class="windows part" d={WINDOWS} style={{ opacity: isWon ? 1 : 1 - stage }} />
    </Scene>
  );
}

interface FencersProps {
  /** How much of the word shows. */
  readonly stage: number;
  readonly winner?: 'person' | 'opponent' | 'nobody';
}

export function Fencers({ stage, winner }: FencersProps): VNode {
  const reach = winner ? 56 : 84 - 30 * stage;
  const fencer = (side: number, who: string, head: VNode): VNode => (
    <Part at={[120 - side * reach, 186]} size={[side, 1]}>
      <g class={winner === who ? 'jump' : ''}>
        <path class="limb" d="M0-34l-14 32h-6M0-34l15 12v20h7M-8-62l-14 4-4-14" />
        <rect class={side > 0 ? 'mint' : 'lilac'} x="-12" y="-72" width="24" height="42" rx="10" />
        <Part at={[8, -60]} turn={winner ? (winner === who ? -70 : 42) : -16}>
          <path class="limb" d="M0 0h20" />
          <path class="steel blade" d="M24-2.5l42 2.5-42 2.5z" />
          <path class="coral" d="M22-8a8 8 0 0 1 0 16z" />
        </Part>
        <Part at={[0, -90]}>{head}</Part>
      </g>
    </Part>
  );
  return (
    <Scene kind="meadow" isWon={winner === 'person'}>
      {fencer(
        1,
        'person',
        <>
          <circle class="sun" r="20" />
          <Face mood={winner ? -1 : 1} isBeaming={winner === 'person'} />
        </>,
      )}
      {fencer(-1, 'opponent', <RobotHead isOff={winner === 'person'} />)}
    </Scene>
  );
}
