// Fetches one of the app's own files. The service worker keeps it from then on.
import { UserError } from '@hangman-lab/messages';

export async function fetched(address: string, onBytes?: (count: number) => void): Promise<Blob> {
  try {
    const { ok, body, status } = await fetch(address);
    if (!ok) throw new Error(`Status ${status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, next) {
        onBytes?.(bytes.length);
        next.enqueue(bytes);
      },
    });
    return await new Response(body?.pipeThrough(counter)).blob();
  } catch (cause) {
    throw new UserError(
      'A part that runs bots could not be fetched. Go online, and try again. After that it works offline.',
      { cause },
    );
  }
}
