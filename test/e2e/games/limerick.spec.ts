import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { button, gather, host, join, liftCurtain, readyPhone, start, verifiedResult } from '../support/table';

const VERSE = [
  'There once was a <b>poet</b> called Ben,',
  'Who borrowed my favourite pen.',
  'He wrote half a line,',
  'Then claimed it was mine,',
  'And asked if I’d lend it again. 🖋️',
];

async function post(page: Page, lines: string[]): Promise<void> {
  await page.getByLabel('Your limerick').fill(lines.join('\n'));
  await button(page, 'Post my limerick').tap();
}

test('on one device two poets write, and the Laureate’s vote counts twice', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Limerick Contest', ['Ada', 'Ben', 'Cleo', 'Dev']);
  await button(page, 'Options for Dev').tap();
  await page.getByRole('radio', { name: 'Poet Laureate' }).tap();
  await button(page, 'Close').tap();
  await start(page);

  await liftCurtain(page);
  await page.getByLabel('Your limerick').fill(VERSE.slice(0, 3).join('\n'));
  await page.reload();
  await liftCurtain(page);
  await expect(page.getByTestId('confirm')).toHaveText('2 more lines to go');
  await post(page, VERSE);
  await liftCurtain(page);
  await expect(page.getByRole('article', { name: 'Ada on Ben' })).toContainText('<b>poet</b>');
  await post(page, [
    'Our Ada is quick with a rhyme,',
    'And right about half of the time.',
    'She lent me a pen',
    'That ran dry by ten,',
    'And now she reports it as crime.',
  ]);

  await liftCurtain(page);
  await button(page, 'Ben on Ada').tap();
  await page.getByLabel('A word of praise').fill('A fine defence.');
  await button(page, 'Vote for Ben').tap();
  await liftCurtain(page);
  await expect(page.getByTestId('board')).not.toContainText(/Your vote|A fine defence/);
  await button(page, 'Ada on Ben').tap();
  await button(page, 'Vote for Ada').tap();

  expect(await verifiedResult(page)).toEqual({ headline: 'Ben wins', standings: ['Ben 2', 'Ada 1'] });
  await button(page, 'See the table').tap();
  await expect(page.getByRole('article', { name: 'Ben on Ada' })).toContainText('A fine defence.');
});

test('online, a poet meets a bot and a friend votes', async ({ newPhone }) => {
  const [ada, ben] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  await join(ben, await host(ada, 'Limerick Contest', 'Ada'), 'Ben');
  await button(ben, 'Options for Ben').tap();
  await ben.getByRole('radio', { name: 'Audience' }).tap();
  await button(ben, 'Close').tap();
  await expect(ada.getByText('Empty seat · Poet')).toBeVisible();
  await start(ada);
  await post(ada, VERSE);
  await button(ben, /^Ada on/).tap();
  await button(ben, 'Vote for Ada').tap();
  for (const page of [ada, ben]) expect((await verifiedResult(page)).standings).toEqual(['Ada 1', 'Basil 0']);
});
