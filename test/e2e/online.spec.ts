import type { Page } from '@playwright/test';
import { expect, test } from './support/phones';
import { cardsIn, hand, playToResult, playUntilStep } from './support/play';
import { button, host, join, readyPhone, resultInHistory, setNumber, start } from './support/table';

async function reloadKeepingHand(page: Page): Promise<void> {
  const held = await cardsIn(page);
  expect(held.length).toBeGreaterThan(0);
  expect(held.length).toBeLessThan(13);
  await page.reload();
  await expect.poll(() => cardsIn(page)).toEqual(held);
}

test('four phones play Hearts, through a reload of a guest and of the referee', async ({ newPhone }) => {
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

  await playUntilStep(pages, 15);
  await reloadKeepingHand(cleo);
  await playUntilStep(pages, 30);
  await reloadKeepingHand(ada);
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
