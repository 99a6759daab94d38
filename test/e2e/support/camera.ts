// A camera that films a canvas, so that a test can hold pictures up to it.
import type { Page } from '@playwright/test';

declare global {
  interface Window {
    fakeCamera: { canvas: HTMLCanvasElement; streams: MediaStream[]; failure?: string };
  }
}

export async function fitCamera(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    window.fakeCamera = { canvas, streams: [] };
    navigator.mediaDevices.getUserMedia = async () => {
      const { failure, streams } = window.fakeCamera;
      if (failure) throw new DOMException('', failure);
      const stream = canvas.captureStream();
      streams.push(stream);
      return stream;
    };
  });
}

/** Shows a PNG to the camera, a little askew. */
export async function holdUp(page: Page, picture: Buffer): Promise<void> {
  await page.waitForFunction(() => window.fakeCamera.streams.at(-1)?.active);
  await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = window.fakeCamera.canvas.getContext('2d');
      if (!context) throw new Error('The camera has no canvas');
      context.reset();
      context.fillRect(0, 0, 640, 480);
      context.rotate(0.1);
      context.drawImage(image, 180, 40, 320, 320);
    },
    [...picture],
  );
}

export function isCameraOn(page: Page): Promise<boolean> {
  return page.evaluate(() => window.fakeCamera.streams.some(({ active }) => active));
}
