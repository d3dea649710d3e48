// Hands the user what a study has: its rows, its report, or one chart.
import type { Report } from '@hangman-lab/analyzer/findings/report';
import { download } from '../../ui/download.ts';
import { work } from '../work/work.ts';

/** Sharp on a slide, and in print. */
const PIXELS_PER_POINT = 2;

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const [width, height] = [image.width, image.height].map((size) => size * PIXELS_PER_POINT);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}

export async function saveChart(report: Report, name: string, as: 'png' | 'svg'): Promise<void> {
  const svg = await work('picture', [report, name]);
  if (as === 'svg') download(`${name}.svg`, svg, 'image/svg+xml');
  else download(`${name}.png`, await pngOf(svg), 'image/png');
}

export async function saveReport(report: Report): Promise<void> {
  download('report.html', await work('page', report), 'text/html');
}
