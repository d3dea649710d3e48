// The sandboxed frame, as the page sees it. It has an origin of its own, and so no storage and no page.
import workerAddress from '../inside/bot-worker.ts?worker&url';
import { fetched } from './fetched.ts';
import frameSource from './frame.html?raw';

/**
 * Keeps a frame while the work lasts. Its workers end with it. The port is
 * for a `Sandbox`, and may be sent to another thread.
 */
export async function withFrame<Result>(
  work: (port: MessagePort) => Promise<Result>,
): Promise<Result> {
  const code = await (await fetched(workerAddress)).text();
  const frame = Object.assign(document.createElement('iframe'), { title: 'Sandbox', inert: true });
  // A browser gives less of the processor to a frame that is hidden.
  frame.style.cssText = 'position: fixed; top: 0; left: 0; width: 1px; height: 1px; border: 0';
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = frameSource;
  const { port1, port2 } = new MessageChannel();
  frame.onload = () => frame.contentWindow?.postMessage(code, '*', [port2]);
  document.body.append(frame);
  try {
    return await work(port1);
  } finally {
    frame.remove();
  }
}
