// Small line drawings. They only go with words, so a screen reader skips them.
import type { VNode } from 'preact';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  stop: 'M6 6h12v12H6z',
  plus: 'M12 5v14M5 12h14',
  sliders: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  bulb: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  undo: 'M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H9',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4m8-4v4M9 15l2 2 4-4',
  friends: 'M9 5a3 3 0 1 0 0 7 3 3 0 0 0 0-7M3 20c0-6 12-6 12 0M16 5c4 1 4 6 0 7m2 4c2 1 3 2 3 4',
  robot: 'M5 8h14v11H5zM12 8V4M9 12v1m6-1v1m-5 3h4M2 12v3m20-3v3',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18',
  code: 'M8 7l-5 5 5 5m8-10l5 5-5 5M13 5l-2 14',
  swords: 'M4 4l15 15M20 4L5 19M14 19l5-5M5 14l5 5',
  search: 'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5',
  book: 'M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13',
  flask: 'M9 3h6m-5 0v6L4 20h16L14 9V3M7 15h10',
  chart: 'M5 20v-7m7 7V4m7 16V9',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8',
  flame: 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 0 2 1 2 1 2 2-2 1-6 2-9',
  share: 'M12 15V4M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11m-4-3l4 4 4-4M5 20h14',
  upload: 'M12 16V5M8 8l4-4 4 4M5 20h14',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5m0-8v0',
  warning: 'M12 4l9 16H3zM12 10v4m0 3v0',
  heart: 'M12 20C5 15 3 12 3 9a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 3-2 6-9 11z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
