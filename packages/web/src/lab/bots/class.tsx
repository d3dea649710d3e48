// Marking a class.
import type { VNode } from 'preact';
import { Notice } from '../../ui/controls.tsx';

export function ClassScreen(_: { path: string[] }): VNode {
  return <Notice>Marking a class needs the command line.</Notice>;
}
