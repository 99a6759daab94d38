import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/phones';
import { cardsIn, hand, playFirstCards, playToResult, playTurns } from './support/play';
import {
  addPlayer,
  button,
  gather,
  host,
  join,
  knock,
  liftCurtain,
  readyPhone,
  resultInHistory,
  seats,
  setNumber,
  start,
  startWithBots,
} from './support/table';

const namesAt = (page: Page): Locator => seats(page).locator('strong');
const heading = (page: Page, name: string): Locator => page.getByRole('heading', { name });

async function type(page: Page, line: string): Promise<void> {
  await page.getByLabel('Message').fill(line);
  await button(page, 'Send').tap();
}

/** Every card that the page names anywhere, whether drawn or only told to a screen reader. */
async function cardsNamed(page: Page): Promise<string[]> {
  const names = (await page.content()).toLowerCase().match(/\w+ of (clubs|diamonds|hearts|spades)/g);
  return [...new Set(names)].sort();
}

test('a code works however it is typed, and a wrong code and a full table say so', async ({ newPhone }) => {
  const [ada, ben, cleo] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone), newPhone()]);
  const code = await host(ada, 'Game of Pure Skill', 'Ada');

  await knock(ben, 'K7QM', 'Ben');
  await expect(ben.getByRole('alert')).toContainText('That isn’t a table code');
  await ben.getByLabel('Table code').fill('0000-0000');
  await button(ben, 'Join').tap();
  await expect(heading(ben, 'No table has that code')).toBeVisible();
  await button(ben, 'Enter another code').tap();
  const sloppy = code.toLowerCase().replace('-', '  ').replaceAll('0', 'o').replaceAll('1', 'l');
  await ben.getByLabel('Table code').fill(` ${sloppy} `);
  await button(ben, 'Join').tap();
  await expect(namesAt(ben)).toHaveText(['Ada', 'Ben']);
  await addPlayer(ben, 'Bea');

  await button(ada, 'QR code').tap();
  await expect(ada.getByRole('img', { name: 'QR code' })).toBeVisible();
  await cleo.goto(await ada.getByLabel('Invite link').inputValue());
  await button(ada, 'Close').tap();
  await cleo.getByLabel('Your name').fill('Cleo');
  await button(cleo, 'Join').tap();
  await expect(heading(cleo, 'This table is full')).toBeVisible();

  await button(cleo, 'Watch').tap();
  await expect(ada.getByRole('list', { name: 'Watching' })).toContainText('Cleo');
  await start(ada);
  await expect(cleo.getByTestId('status')).toHaveText('Waiting for 3 players');
  await expect(hand(cleo)).toHaveCount(0);
  await expect(ben.getByTestId('curtain')).toBeVisible();
});

test('the host arranges, removes and locks, on plain http too', async ({ newPhone }) => {
  const lan = { insecure: true };
  const [ada, ben, cleo] = await Promise.all([
    readyPhone(newPhone, lan),
    readyPhone(newPhone, lan),
    readyPhone(newPhone, lan),
  ]);
  const code = await host(ada, 'Hearts', 'Ada');
  await join(ben, code, 'Ben');
  await button(ada, 'Add a bot').tap();
  await button(ada, 'Move Ben up').tap();
  await expect(namesAt(ben)).toHaveText(['Ben', 'Ada', /./]);

  await setNumber(ada, 'Points that end the game', 0);
  await expect(ada.getByRole('alert')).toHaveText('Choose a whole number from 1 to 1000.');
  await ada.getByRole('radio', { name: '50' }).check();
  await ada.getByRole('radio', { name: 'Relaxed' }).check();
  await expect(ben.getByRole('main')).toContainText(/Points that end the game 50.*Pace Relaxed/s);

  await ada.getByRole('switch', { name: 'Lock the table' }).tap();
  await knock(cleo, code, 'Cleo');
  await expect(heading(cleo, 'This table is locked')).toBeVisible();
  await ada.getByRole('switch', { name: 'Lock the table' }).tap();
  await button(cleo, 'Try again').tap();
  await expect(seats(ada)).toContainText('Cleo');

  await button(ada, 'Options for Ben').tap();
  await button(ada, 'Remove from the table').tap();
  await expect(heading(ben, 'The host removed you')).toBeVisible();
  await expect(namesAt(cleo)).toHaveText(['Ada', /./, 'Cleo']);

  await start(ada);
  await expect(cleo.getByRole('timer')).toBeVisible();
  await playTurns([ada, cleo], 2);
  await button(ada, 'Menu').tap();
  await button(ada, 'End the match').tap();
  await button(ada, 'End the match').tap();
  await expect(namesAt(cleo)).toHaveText(['Ada', /./, 'Cleo', /./]);
});

test('chat carries talk, private messages, commands and moves', async ({ newPhone }) => {
  const pages = await Promise.all([readyPhone(newPhone), readyPhone(newPhone), readyPhone(newPhone)]);
  const [ada, ben, cleo] = pages;
  const code = await host(ada, 'Hearts', 'Ada');
  await Promise.all([join(ben, code, 'Ben'), join(cleo, code, 'Cleo')]);

  await button(ben, 'Chat').tap();
  await type(ben, '/w Cleo give Ada the queen');
  await type(ben, '<b>Good luck</b>');
  await button(cleo, 'Chat, 2 unread').tap();
  await button(ada, 'Chat, 1 unread').tap();
  await expect(cleo.getByRole('log')).toContainText('give Ada the queen');
  await expect(ada.getByRole('log')).toHaveText('Ben <b>Good luck</b>');

  await type(ben, '!start');
  await expect(ben.getByRole('alert')).toHaveText('Only the host can do that.');
  await type(ben, '/help');
  await expect(ben.getByRole('log')).toContainText('/pass 2C 10H QS');

  await type(ada, '!bot');
  await expect(namesAt(ben)).toHaveCount(4);
  await type(ada, '!end 30');
  await expect(ben.getByRole('main')).toContainText('Points that end the game 30');
  await type(ada, '!start');
  await expect(ben.getByTestId('status')).toHaveText('Choose 3 cards to pass left');
  await type(ada, '!pause');
  await expect(ben.getByTestId('status')).toHaveText('Paused');
  await type(ada, '!play');
  await expect(ben.getByTestId('status')).toHaveText('Choose 3 cards to pass left');
  await type(ben, `/pass ${(await cardsIn(ben)).slice(0, 3).join(' ')}`);
  await expect(ben.getByTestId('status')).toHaveText('Waiting for Ada and Cleo');
});

test('a curtain stands between players, with nobody else’s cards in the page', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  const curtain = page.getByTestId('curtain');
  await gather(page, 'Hearts', ['Ada', 'Ben']);
  await start(page);
  await expect(curtain).toContainText('Pass to Ada');
  expect(await cardsNamed(page)).toEqual([]);

  await liftCurtain(page);
  await expect(hand(page)).toHaveCount(13);
  const adas = await cardsNamed(page);
  expect(adas).toHaveLength(13);
  await playFirstCards(page);
  await expect(curtain).toContainText('Pass to Ben');
  await curtain
    .getByRole('button')
    .evaluate((lift) => lift.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 })));
  await expect(curtain, 'a double tap on the confirm button must not lift it').toBeVisible();
  expect(await cardsNamed(page)).toEqual([]);

  await liftCurtain(page);
  await expect(hand(page)).toHaveCount(13);
  const bens = await cardsNamed(page);
  expect(bens).toHaveLength(13);
  expect(bens.filter((card) => adas.includes(card))).toEqual([]);

  await page.reload();
  await expect(curtain).toContainText('Pass to Ben');
  expect(await cardsNamed(page)).toEqual([]);
});

test('one person with bots gets no curtain, can move to another tab, and exports the match', async ({
  newPhone,
}) => {
  const first = await newPhone();
  await startWithBots(first, 'Game of Pure Skill');
  await expect(hand(first)).toHaveCount(13);
  await expect(first.getByTestId('curtain')).toBeHidden();
  await playTurns([first], 2);
  await expect(first.getByText('Round 3 of 13')).toBeVisible();
  const held = await cardsIn(first);

  const second = await first.context().newPage();
  await second.goto('./#/history');
  await second.getByRole('region', { name: 'Unfinished' }).getByRole('link', { name: 'Resume' }).tap();
  await expect(heading(first, 'This table is open in another tab')).toBeVisible();
  await expect.poll(() => cardsIn(second)).toEqual(held);

  const result = await playToResult([second]);
  expect(await resultInHistory(second, 'Game of Pure Skill')).toEqual(result);
  const [download] = await Promise.all([second.waitForEvent('download'), button(second, 'Match file').tap()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    game: 'pure-skill',
    status: 'finished',
  });
});
