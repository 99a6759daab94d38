import { range } from '../../src/engine/lists';
import { keyOf, peopleNamed, summaryOf } from '../table/support/summaries';
import { stock } from './support/history';
import { expect, test } from './support/phones';
import { button, gather, readyPhone, seats, setNumber, start } from './support/table';

const LIMIT = 'Points that end the game';

test('history is searched, filtered and scrolled, and keeps its place', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  const rare = summaryOf(-48, { game: 'pure-skill', players: peopleNamed('Ada', 'Zoë Łuk') });
  const account = {
    moves: [],
    scores: [
      [0, 13],
      [0, 26],
    ],
  };
  await stock(page, [rare, ...range(30).map((number) => summaryOf(number))], {
    accounts: { [keyOf(-48)]: account },
    indexed: false,
  });
  await page.getByRole('link', { name: 'History' }).tap();
  const cards = page.getByRole('region', { name: 'Finished', exact: true }).getByRole('article');
  await expect(cards).toHaveCount(20);
  await cards.last().scrollIntoViewIfNeeded();
  await expect(cards).toHaveCount(31);

  await page.getByRole('searchbox').fill(' ZOE luk');
  await expect(cards).toHaveText([/Game of Pure Skill/]);
  await cards.getByRole('link').tap();
  await expect(page.getByRole('table', { name: 'Scores over time' }).getByRole('row')).toHaveCount(4);
  await button(page, 'Back').tap();
  await expect(page.getByText('1 match found')).toBeVisible();
  await button(page, 'Show all').tap();

  await button(page, 'Filter').tap();
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Hearts');
  await expect(page.getByText('30 matches found')).toBeVisible();
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Zoë Łuk');
  await expect(page.getByText('No matches found')).toBeVisible();
  await button(page, 'Show all').tap();
  await page.getByLabel('To', { exact: true }).fill('2019-12-31');
  await expect(cards).toHaveText([/Zoë Łuk/]);
});

test('a match is deleted, brought back after a reload, checked and played again', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Hearts', ['Ada']);
  await setNumber(page, LIMIT, 37);
  await start(page);
  const table = page.url();
  await page.goto('./#/history');
  await button(page, 'Delete this match of Hearts').tap();
  await expect(page.getByText('No matches yet')).toBeVisible();
  await page.reload();
  await button(page, 'Undo').tap();
  await page.getByRole('link', { name: 'Resume' }).tap();
  await expect(page.getByTestId('board')).toBeVisible();

  await page.goto('./#/history');
  await page.getByRole('link', { name: 'Hearts' }).tap();
  await expect(page.getByRole('region', { name: 'How it was played' })).toContainText(`${LIMIT} 37`);
  await page.getByRole('link', { name: 'See what was checked' }).tap();
  await expect(page.getByRole('region', { name: 'What can’t be checked' })).toContainText('One device');
  await button(page, 'Back').tap();

  await button(page, 'Rematch').tap();
  await expect(seats(page).getByRole('listitem')).toHaveText([/Ada/, /Basil/, /Clover/, /Hazel/]);
  await expect(page.getByLabel(LIMIT)).toHaveValue('37');
  expect(page.url()).not.toBe(table);

  await page.goBack();
  await button(page, 'Delete this match').tap();
  await button(page, 'Delete for good').tap();
  await expect(button(page, 'Undo')).toBeHidden();
  await page.reload();
  await expect(page.getByText('No matches yet')).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
});
