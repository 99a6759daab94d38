import { platform } from '../app/platform';
import { openQrReader } from './qr-reader';

export type CameraFailure = 'refused' | 'missing' | 'insecure' | 'busy' | 'reader';

const BETWEEN_LOOKS = 150;

function failureOf(error: unknown): CameraFailure {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotFoundError' || name === 'OverconstrainedError' ? 'missing' : 'busy';
}

/**
 * Shows the back camera in `video`, and reports every QR code that it sees until `signal` aborts. Gives the reason
 * if it ends sooner. However it ends, the camera is stopped.
 */
export async function watchForCodes(
  video: HTMLVideoElement,
  signal: AbortSignal,
  oncode: (text: string) => void,
): Promise<CameraFailure | undefined> {
  if (!platform.mediaDevices) return isSecureContext ? 'missing' : 'insecure';
  let stream: MediaStream;
  try {
    stream = await platform.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280 } });
  } catch (error) {
    return failureOf(error);
  }

  const isWanted = (): boolean => !signal.aborted;
  const stop = (): void => stream.getTracks().forEach((track) => track.stop());
  signal.addEventListener('abort', stop);
  try {
    // The answer to the browser's question may come after the scanner was closed.
    if (!isWanted()) return undefined;
    video.srcObject = stream;
    const read = await openQrReader();
    while (isWanted() && stream.active) {
      const texts = video.readyState >= video.HAVE_CURRENT_DATA ? await read(video) : [];
      for (const text of texts) if (isWanted()) oncode(text);
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS));
    }
    return isWanted() ? 'busy' : undefined;
  } catch {
    return 'reader';
  } finally {
    stop();
  }
}
