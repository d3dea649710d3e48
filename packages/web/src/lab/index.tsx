// The lab's screens.
import type { VNode } from 'preact';
import { Problem } from '../ui/page.tsx';

export function Lab(_: { path: string[] }): VNode {
  return <Problem title="The lab">There is no such page.</Problem>;
}
