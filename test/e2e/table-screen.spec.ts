import { expect, test } from './support/phones';
import { cardsIn, hand, playToResult } from './support/play';
import { button, host, join, readyPhone, seats, start } from './support/table';

const USE = /^Use this device as the table screen/;

test('a table screen hosts and shows the result untouched, and another joins with no name', async ({
  newPhone,
}) => {
  const [tv, ben, tablet] = await Promise.all([
    readyPhone(newPhone),
    readyPhone(newPhone),
    readyPhone(newPhone),
  ]);
  await tv.setViewportSize({ width: 1280, height: 720 });
  const code = await host(tv, 'Game of Pure Skill', 'Ada');
  await button(tv, USE).tap();
  await button(tv, 'Use as the screen').tap();
  await expect(tv.getByTestId('table-screen')).toBeVisible();
  await tv.reload();
  await expect(tv.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(tv.getByText('Opening the table to friends')).toBeHidden();

  await join(ben, code, 'Ben');
  await expect(seats(tv).getByRole('listitem')).toHaveText([/Ben/, 'Empty seat', 'Empty seat']);
  await expect(ben.getByText(/The table screen (deals|is hosting)/)).toBeVisible();
  await start(tv);
  await tablet.getByRole('link', { name: 'Join a table' }).tap();
  await tablet.getByLabel('Table code').fill(code);
  await button(tablet, USE).tap();
  await expect(tablet.getByTestId('status')).toHaveText('Waiting for Ben');
  await expect(hand(ben)).not.toHaveCount(0);
  expect([await cardsIn(tv), await cardsIn(tablet)]).toEqual([[], []]);
  await expect(button(tv, /^Chat/)).toBeHidden();

  await button(ben, 'Menu').tap();
  await ben.getByRole('switch', { name: 'Show the whole board' }).check();
  await button(ben, 'Close').tap();
  const { headline } = await playToResult([ben]);
  for (const screen of [tv, tablet]) {
    await expect(screen.getByTestId('result').getByRole('heading')).toHaveText(headline);
    await expect(screen.getByTestId('tally')).toContainText('1 match');
    await expect(screen.getByTestId('code')).toHaveText(code);
  }
});
