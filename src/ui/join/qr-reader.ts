/** Gives the text of each QR code in the picture that a video shows. */
export type QrReader = (video: HTMLVideoElement) => Promise<string[]>;

/** TypeScript's DOM library lacks it, as do Safari and Firefox. */
declare const BarcodeDetector:
  | {
      new (options: { formats: string[] }): {
        detect(video: HTMLVideoElement): Promise<{ rawValue: string }[]>;
      };
      getSupportedFormats(): Promise<string[]>;
    }
  | undefined;

/** In pixels. More only slows the reading of a code that is held up to the camera. */
const LONGEST_SIDE = 960;

async function systemReader(): Promise<QrReader | undefined> {
  if (typeof BarcodeDetector === 'undefined') return undefined;
  if (!(await BarcodeDetector.getSupportedFormats()).includes('qr_code')) return undefined;
  const detector = new BarcodeDetector({ formats: ['qr_code'] });
  return async (video) => (await detector.detect(video)).map(({ rawValue }) => rawValue);
}

async function libraryReader(): Promise<QrReader> {
  const { decodeQR } = await import('qr/decode.js');
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no canvas to read the camera with');
  return (video) => {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    canvas.width = video.videoWidth * scale;
    canvas.height = video.videoHeight * scale;
    context.drawImage(video, 0, 0, canvas.width, canvas.height);
    try {
      return Promise.resolve([decodeQR(context.getImageData(0, 0, canvas.width, canvas.height))]);
    } catch {
      // It throws for a picture with no code in it, which is most.
      return Promise.resolve([]);
    }
  };
}

/** The system's own reader, until it fails: Android lists QR codes even where the service that reads them is missing. */
export async function openQrReader(): Promise<QrReader> {
  let read = (await systemReader().catch(() => undefined)) ?? (await libraryReader());
  return (video) => read(video).catch(async () => (read = await libraryReader())(video));
}
