import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { button, gather, host, join, openApp, readyPhone, start, verifiedResult } from '../support/table';

const caption = (page: Page): Locator => page.getByTestId('caption');
const province = (page: Page, code: string): Locator => page.locator(`[data-province="${code}"]`);

/** Taps the heart of each province in turn. The middle of a province's outline may lie in another. */
async function tap(page: Page, ...codes: string[]): Promise<void> {
  for (const code of codes) await page.locator(`[data-anchor="${code}"]`).tap();
}

/** Gives what the player was warned of. */
async function sendUnfinished(page: Page): Promise<string> {
  await page.getByTestId('confirm').tap();
  const warning = await page.getByRole('dialog').getByRole('paragraph').innerText();
  await button(page, 'Send anyway').tap();
  return warning;
}

test('England and France order a retreat, a build and a convoy by touch, and play to the result', async ({
  newPhone,
}) => {
  const [england, france] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  const reach = async (phase: string): Promise<void> => {
    for (const page of [england, france]) await expect(page.getByTestId('date')).toHaveText(phase);
  };
  const code = await host(england, 'Diplomacy', 'Ada');
  await england.getByRole('radio', { name: 'Chosen' }).check();
  await england.getByRole('radio', { name: 'Civil disorder' }).check();
  await england.getByLabel('End year').selectOption('1902');
  await join(france, code, 'Ben');
  await start(england);
  await button(england, 'England').tap();
  await button(england, 'Play England').tap();
  await button(france, 'France').tap();
  await button(france, 'Play France').tap();

  await test.step('orders are revised until the phase closes', async () => {
    await expect(caption(england)).toContainText('You are England');
    await tap(england, 'EDI', 'NWG');
    expect(await sendUnfinished(england)).toBe(
      'Fleet London and Army Liverpool have no orders, and will hold.',
    );
    await expect(england.getByTestId('confirm')).toHaveText('Orders sent');
    await tap(england, 'EDI', 'NTH', 'LVP', 'YOR', 'LON');
    await button(england, 'Hold').tap();
    await button(england, 'Send changes').tap();
    await expect(england.getByTestId('confirm')).toHaveText('Orders sent');

    await button(france, 'Type').tap();
    await france.getByLabel('One order on each line').fill('f brest -> eng\nA Par-Gas\nA Mar H');
    await button(france, 'Add').tap();
    await button(france, 'Send orders').tap();
    await reach('Fall 1901');
  });

  await test.step('a supported attack forces a retreat', async () => {
    await tap(england, 'LON', 'ENG', 'NTH');
    await button(england, 'Support').tap();
    await tap(england, 'LON', 'ENG');
    await sendUnfinished(england);
    await sendUnfinished(france);
    await reach('Fall 1901 retreats');

    await button(france, 'Results').tap();
    await expect(france.getByRole('dialog')).toContainText('dislodged by F LON');
    await button(france, 'Close').tap();
    await tap(france, 'ENG', 'MAO');
    await expect(caption(france)).toContainText('retreats to Mid-Atlantic Ocean');
    await tap(france, 'ENG', 'BEL');
    await button(france, 'Send orders').tap();
    await reach('Winter 1901');
  });

  await test.step('the centre that it took pays for a build', async () => {
    await tap(france, 'BRE');
    await button(france, 'Build a fleet').tap();
    await button(france, 'Send orders').tap();
    await reach('Spring 1902');
    await expect(province(england, 'BRE')).toHaveAccessibleName(/France’s fleet is here/);
  });

  await test.step('a fleet convoys an army', async () => {
    await tap(england, 'NTH');
    await button(england, 'Convoy').tap();
    await tap(england, 'YOR', 'NWY', 'YOR', 'NWY');
    await expect(england.locator('[data-order="voyage"]')).toBeVisible();
    await sendUnfinished(england);
    await tap(france, 'BRE', 'MAO');
    await sendUnfinished(france);
    await reach('Fall 1902');
    await expect(province(france, 'NWY')).toHaveAccessibleName(/England’s army is here/);
  });

  await test.step('the past can be stepped through', async () => {
    await button(england, 'History').tap();
    await button(england, 'Earlier phase').tap();
    await expect(england.getByTestId('date')).toHaveText('Winter 1901');
    await expect(province(england, 'YOR')).toHaveAccessibleName(/England’s army is here/);
    await button(england, 'Back to now').tap();
  });

  await tap(france, 'MAO', 'SPA');
  await button(france, 'To the north coast').tap();
  await sendUnfinished(france);
  await sendUnfinished(england);
  const result = await verifiedResult(france);
  expect(result.standings).toEqual([expect.stringMatching(/^Ben.* 5$/), expect.stringMatching(/^Ada.* 4$/)]);
  expect(await verifiedResult(england)).toEqual(result);
});

test('a season ends when its clock runs out, though a power has sent no orders', async ({ newPhone }) => {
  const page = await newPhone();
  await page.clock.install();
  await openApp(page);
  await gather(page, 'Diplomacy', ['Ada']);
  await page.getByLabel('Time for moves').selectOption('1m');
  await start(page);
  await expect(page.getByTestId('date')).toHaveText('Spring 1901');
  await page.locator('[data-question]').waitFor();
  await expect(page.getByRole('timer')).toBeVisible();

  // A minute of the page's own clock, tick by tick, since a jump would look like a host who had slept.
  await page.clock.runFor(61_000);
  await expect(page.getByTestId('date')).toHaveText('Fall 1901');
  await expect(caption(page)).toContainText('Spring 1901');
});
