import type { Page } from '@playwright/test';
import { expect, test } from './support/phones';
import { cardsIn, hand, playToResult, playTurns } from './support/play';
import { button, host, join, readyPhone, resultInHistory, setNumber, start } from './support/table';

async function reloadKeepingHand(page: Page, size: number): Promise<void> {
  await expect(hand(page)).toHaveCount(size);
  const held = await cardsIn(page);
  await page.reload();
  await expect.poll(() => cardsIn(page)).toEqual(held);
}

test.use({ serviceWorkers: 'allow' });

test('four phones play Hearts, through a reload of a guest and of the referee', async ({ newPhone }) => {
  // Four phones tap through a whole hand, while another test may be driving three more.
  test.slow();
  const pages = await Promise.all([
    readyPhone(newPhone),
    readyPhone(newPhone),
    readyPhone(newPhone),
    readyPhone(newPhone),
  ]);
  const [ada, ben, cleo, dev] = pages;
  const code = await host(ada, 'Hearts', 'Ada');
  await Promise.all([join(ben, code, 'Ben'), join(cleo, code, 'Cleo'), join(dev, code, 'Dev')]);
  await setNumber(ada, 'Points that end the game', 1);
  await start(ada);

  for (const page of pages) await expect.poll(() => cardsIn(page)).toHaveLength(13);
  expect(new Set((await Promise.all(pages.map(cardsIn))).flat()).size).toBe(52);

  // The pass, then two tricks.
  await playTurns(pages, 3);
  await reloadKeepingHand(cleo, 11);
  await playTurns(pages, 4);
  await reloadKeepingHand(ada, 7);
  const result = await playToResult(pages);

  expect(result.headline).toMatch(/^(Ada|Ben|Cleo|Dev) wins$/);
  expect(result.standings).toHaveLength(4);
  for (const page of pages) expect(await resultInHistory(page, 'Hearts')).toEqual(result);
});

test('three phones play the Game of Pure Skill, and stay for a rematch', async ({ newPhone }) => {
  const pages = await Promise.all([readyPhone(newPhone), readyPhone(newPhone), readyPhone(newPhone)]);
  const [ada, ben, cleo] = pages;
  const code = await host(ada, 'Game of Pure Skill', 'Ada');
  await Promise.all([join(ben, code, 'Ben'), join(cleo, code, 'Cleo')]);
  await start(ada);

  // Ben bids downwards and the others upwards: he takes six prizes, and the other seven are tied.
  const result = await playToResult(pages, async (page) => {
    const cards = hand(page);
    await (page === ben ? cards.last() : cards.first()).tap({ position: { x: 10, y: 24 } });
    await page.getByTestId('confirm').tap();
  });
  expect(result.headline).toBe('Ben wins');
  expect(result.standings.slice(1).sort()).toEqual(['Ada 0', 'Cleo 0']);

  await button(ada, 'Rematch').tap();
  for (const page of pages) await expect.poll(() => cardsIn(page)).toHaveLength(13);
  for (const page of pages) expect(await resultInHistory(page, 'Game of Pure Skill')).toEqual(result);
});

test('an invite carries the host’s own broker, and a bot can stand in for a guest who drops out', async ({
  newPhone,
  baseURL,
}) => {
  const [ada, ben] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  const broker = `${baseURL?.replace('127.0.0.1', 'localhost')}broker`;
  await ada.getByRole('link', { name: 'Settings' }).tap();
  await ada.getByLabel('Meeting server').fill(broker);
  await button(ada, 'Save').tap();
  await button(ada, 'Check my connection').tap();
  await expect(ada.getByRole('list', { name: 'Connection check' }).locator('strong')).toHaveText([
    'Works',
    'Works',
    'Works',
    'Not in use',
  ]);
  await button(ada, 'Back').tap();

  await host(ada, 'Game of Pure Skill', 'Ada');
  await button(ada, 'QR code').tap();
  const link = await ada.getByLabel('Invite link').inputValue();
  await button(ada, 'Close').tap();
  const [socket] = await Promise.all([
    ben.waitForEvent('websocket'),
    join(ben, `Come and play! ${link}`, 'Ben'),
  ]);
  expect(new URL(socket.url()).hostname).toBe('localhost');

  await start(ada);
  await playTurns([ada, ben], 1);
  await expect(ben.getByText('Round 2 of 13')).toBeVisible();
  const table = ben.url();
  await ben.goto('about:blank');
  await button(ada, 'Let a bot play for Ben').tap();
  await playTurns([ada], 2);
  await expect(ada.getByText('Round 4 of 13')).toBeVisible();
  await ben.goto(table);
  await expect(ben.getByTestId('status')).toContainText('Bid for');
  await expect(hand(ben)).toHaveCount(10);
});
