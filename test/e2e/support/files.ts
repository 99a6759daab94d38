// Saves and opens files through the screens.
import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { button } from './table';

export interface Saved {
  name: string;
  buffer: Buffer;
}

/** Taps a button, and gives the file that it downloads. */
export async function saveWith(page: Page, action: string): Promise<Saved> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, action).tap()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** Opens a file from the backup screen, and gives the sheet that answers. */
export async function openFile(page: Page, file: Saved | string): Promise<Locator> {
  await page.goto('./#/backup');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').tap()]);
  await chooser.setFiles(typeof file === 'string' ? file : { ...file, mimeType: 'application/octet-stream' });
  return page.getByRole('dialog');
}
