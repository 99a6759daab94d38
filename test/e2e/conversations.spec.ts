import type { Locator, Page } from '@playwright/test';
import { closeTab } from './support/mishaps';
import { expect, test } from './support/phones';
import { cardsIn } from './support/play';
import { seatThree } from './support/recovery';
import { button, gather, liftCurtain, readyPhone, start } from './support/table';

const thread = (page: Page, name: string): Locator =>
  page
    .getByRole('list', { name: 'Conversations' })
    .getByRole('button')
    .filter({ has: page.getByText(name, { exact: true }) });

async function say(page: Page, line: string): Promise<void> {
  await page.getByLabel('Message').fill(line);
  await button(page, 'Send').tap();
}

test('a group’s message waits for one who is away, and stays unread until it is opened', async ({
  newPhone,
}) => {
  const [ada, ben, cleo] = (await seatThree(newPhone, 'Hearts')).pages;
  const reopen = await closeTab(cleo);

  await button(ben, 'Chat').tap();
  await say(ben, '/w Cleo Ada suspects nothing');
  await button(ben, /^To everyone/).tap();
  await button(ben, 'New group').tap();
  for (const name of ['Ada', 'Cleo']) await ben.getByRole('checkbox', { name }).check();
  await button(ben, 'Write to them').tap();
  await say(ben, 'Shall we share the win?');

  await button(ada, 'Chat, 1 unread').tap();
  await expect(ada.getByRole('log')).toHaveText('Ben Private Shall we share the win?');
  await say(ada, 'Gladly');
  await expect(ben.getByRole('log')).toContainText('Gladly');

  const back = await reopen();
  await button(back, 'Chat, 3 unread').tap();
  await expect(thread(back, 'Ben').getByLabel('1 unread')).toBeVisible();
  await thread(back, 'Ben and Ada').tap();
  await expect(back.getByRole('log')).toContainText(/share the win.*Gladly/);
  await button(back, 'Close').tap();
  await expect(button(back, 'Chat, 1 unread')).toBeVisible();
  await back.reload();
  await button(back, 'Chat, 1 unread').tap();
  await expect(back.getByRole('log')).toHaveText('Ben Private Ada suspects nothing');

  const reopenHost = await closeTab(ada);
  await say(back, 'Good');
  await expect(back.getByRole('log')).toContainText('Waiting to be sent');
  await reopenHost();
  await expect(back.getByRole('log')).not.toContainText('Waiting to be sent');
  await expect(button(ben, /^To Ada and Cleo/).getByLabel('1 unread')).toBeVisible();
});

test('on one device a letter and its mark stay behind the curtain', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Hearts', ['Ada', 'Ben']);
  await start(page);
  await liftCurtain(page);
  await button(page, 'Chat').tap();
  await button(page, /^To everyone/).tap();
  await thread(page, 'Ben').tap();
  await say(page, 'Spare me the queen');
  await expect(page.getByRole('log')).toContainText('Spare me the queen');
  const cards = await cardsIn(page);
  await say(page, `/pass ${cards.slice(0, 3).join(' ')}`);

  await expect(page.getByRole('dialog')).toContainText('You can write once it’s your turn');
  await expect(page.getByRole('dialog')).not.toContainText('Spare me');
  await button(page, 'Close').tap();
  await expect(button(page, 'Chat')).toBeVisible();
  await liftCurtain(page);
  await button(page, 'Chat, 1 unread').tap();
  await expect(page.getByRole('log')).toHaveText('Ada Private Spare me the queen');
});
