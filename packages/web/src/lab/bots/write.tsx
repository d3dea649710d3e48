// Writing a bot.
import type { VNode } from 'preact';
import { Notice } from '../../ui/controls.tsx';

export function WriteScreen(_: { path: string[] }): VNode {
  return <Notice>Writing a bot needs the command line.</Notice>;
}
