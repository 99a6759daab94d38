import type { Page } from '@playwright/test';
import { openFile, saveWith } from './support/files';
import { expect, test } from './support/phones';
import { cardsIn, hand, playToResult } from './support/play';
import { button, gather, readyPhone, resultInHistory, start } from './support/table';

const GAME = 'Game of Pure Skill';

/** Ada, who has the hearts, bids one above the others for as long as she can, and so is sure to win. */
async function bid(page: Page): Promise<void> {
  const cards = await cardsIn(page);
  const place = cards[0].endsWith('H') && cards.length > 1 ? 1 : 0;
  await hand(page).nth(place).press('Enter');
  await page.getByTestId('confirm').press('Enter');
}

/** From the match's page: what the replay shows after its first round, and at its end. */
async function replay(page: Page): Promise<string[]> {
  await page.getByRole('link', { name: 'Replay' }).tap();
  await button(page, 'Step forward').tap();
  await expect(page.getByTestId('caption')).toContainText('Ada bid the 2');
  const early = await page.getByTestId('board').innerText();
  await page.getByRole('slider').press('End');
  await expect(page.getByTestId('caption')).toContainText('Ada wins');
  return [early, await page.getByTestId('caption').innerText()];
}

async function roomText(page: Page, room: string, id: string, expected: string | RegExp): Promise<string> {
  await page.goto(`./#/club/${room}`);
  await expect(page.getByTestId(id)).toContainText(expected);
  return page.getByTestId(id).innerText();
}

async function readClub(page: Page) {
  return {
    result: await resultInHistory(page, GAME),
    replay: await replay(page),
    trophies: await roomText(page, 'trophies', 'cabinet', 'Ada'),
    ledger: await roomText(page, 'ledger', 'ledger', /Ada\s*8/),
  };
}

async function wipe(page: Page): Promise<void> {
  const { origin } = new URL(page.url());
  await page.goto('about:blank');
  const tools = await page.context().newCDPSession(page);
  await tools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
}

test('a backup brings back the history, replay, trophies and ledger of a wiped device', async ({
  newPhone,
}) => {
  const page = await readyPhone(newPhone);
  await gather(page, GAME, ['Ada', 'Ben', 'Cai']);
  await start(page);
  const result = await playToResult([page], bid);
  expect(result.headline).toBe('Ada wins');
  const picture = await saveWith(page, 'Share a picture');
  expect([picture.buffer.toString('latin1', 1, 4), picture.buffer.readUInt32BE(16)]).toEqual(['PNG', 1080]);

  const club = await readClub(page);
  expect(club.result).toEqual(result);
  await page.goto('./#/settings');
  await page.getByRole('link', { name: 'Backup and files' }).tap();
  const backup = await saveWith(page, 'Save a backup');
  await button(page, 'Done').tap();
  await button(page, 'Move your identity').tap();
  const identity = await saveWith(page, 'Save my identity file');

  await wipe(page);
  const cut = { ...backup, buffer: backup.buffer.subarray(0, -100) };
  await expect(await openFile(page, cut)).toContainText('cut short');
  await page.goto('./#/history');
  await expect(page.getByText('No matches yet')).toBeVisible();

  const sheet = await openFile(page, backup);
  await expect(sheet.getByRole('switch', { name: 'This is my own backup' })).toBeChecked();
  await button(sheet, 'Restore').tap();
  await expect(sheet).toContainText('1 match added');
  expect(await readClub(page)).toEqual(club);

  await button(await openFile(page, identity), 'Replace identity').tap();
  await expect(sheet).toContainText('Your identity has moved');
  await button(sheet, 'Done').tap();
  // With its old key back, the device knows the backup for its own and does not ask.
  await expect(await openFile(page, backup)).toContainText('Restore this backup?');
  await expect(sheet.getByRole('switch')).toHaveCount(0);
  await button(sheet, 'Restore').tap();
  await expect(sheet).toContainText('Nothing was missing');
});
