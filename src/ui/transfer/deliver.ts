import { saveFile } from '../../widgets/save-file';
import { platform } from '../app/platform';

export function download(file: File): void {
  saveFile(file.name, file);
}

/** Offers a file through the share sheet, or downloads it where there is none that will take it. */
export async function deliver(file: File): Promise<void> {
  const files = [file];
  try {
    if (platform.share && platform.canShare?.({ files })) {
      await platform.share({ files });
      return;
    }
  } catch (error) {
    // The player closed the sheet. Any other failure is the browser's: Chrome, for one, won't share JSON.
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  download(file);
}

/** Such as `parlour-hearts-2026-01-31.json`, by the day where the player is. */
export function fileName(subject: string, time: number, ending: string): string {
  const date = new Date(time);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return `parlour-${subject}-${day.map((part) => String(part).padStart(2, '0')).join('-')}${ending}`;
}
