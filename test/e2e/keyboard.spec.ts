// A move in every game by keyboard alone, from the position that positions.node.ts leaves. Whole matches are in access.spec.ts.
import type { Page } from '@playwright/test';
import { activate, expectFocusKept, pressUntil, typeInto } from './support/keys';
import { expect, test } from './support/phones';
import { GAMES, openMidPlay } from './support/positions';
import { button } from './support/table';

type Step = (page: Page) => Promise<void>;

const press =
  (name: string | RegExp): Step =>
  (page) =>
    activate(button(page, name));
const write =
  (label: string | RegExp, text: string): Step =>
  (page) =>
    typeInto(page.getByRole('textbox', { name: label }), text);
const confirm: Step = (page) => activate(page.getByTestId('confirm'));
const giveVerdict: Step = (page) =>
  activate(page.getByRole('list', { name: 'Your verdict' }).getByRole('button'));

async function pickNumber(page: Page): Promise<void> {
  await pressUntil(page.getByRole('radio'));
  await page.keyboard.press('ArrowRight');
}

async function liftCard(page: Page): Promise<void> {
  const cards = page.getByRole('group', { name: /^Your (hand|cards)/ }).getByRole('button');
  await pressUntil(cards);
  await page.keyboard.press('Home');
  await pressUntil(cards.and(page.locator(':not([aria-disabled="true"])')), 'ArrowRight');
  await page.keyboard.press('Enter');
}

/** Tries the squares above the cursor, until one will do. */
async function pickSquare(page: Page): Promise<void> {
  await pressUntil(page.getByRole('grid'));
  for (let tries = 0; tries < 12 && !(await page.getByTestId('confirm').isEnabled()); tries++) {
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
  }
}

const MOVES: Record<string, Step[]> = {
  'abstract-crescent': [pickNumber, confirm],
  bacon: [press('Fair choice'), confirm],
  diplomacy: [
    press('Type'),
    write('One order on each line', 'A Boh H\nA Bud H\nA Ser H\nF Tri H'),
    press('Add'),
    confirm,
  ],
  'double-crash': [({ keyboard }) => keyboard.type('plantcrimehousebrick'), confirm],
  eleusis: [liftCard, confirm],
  fictionary: [press(/^1 /), confirm],
  ghost: [({ keyboard }) => keyboard.press('w'), confirm],
  hackers: [liftCard, confirm],
  hearts: [liftCard, confirm],
  hog: [press(/carrot/), press('Offer 1')],
  lantern: [press('Verify')],
  limerick: [write('Your limerick', 'One\nTwo\nThree\nFour\nFive'), confirm],
  'mau-mau': [press('Pass')],
  mediocrity: [pickNumber, confirm],
  'pure-skill': [liftCard, confirm],
  'role-playing': [write('What happens?', 'The door opens.'), press('Send')],
  'single-capture-go': [pickSquare, confirm],
  spades: [liftCard, confirm],
  'tromino-go': [pickSquare, confirm],
  unassociation: [press('Next round'), giveVerdict, confirm],
  viruses: [pickSquare, confirm],
};

test.describe.configure({ mode: 'parallel' });
test.use({ hasTouch: false, isMobile: false, reducedMotion: 'reduce' });

for (const game of GAMES) {
  test(`a move in ${game} is made by keyboard, and the focus is kept`, async ({ newPhone }) => {
    expect(MOVES, 'Say above how a move is made in this game').toHaveProperty(game);
    const page = await newPhone();
    await openMidPlay(page, game);
    const match = page.getByTestId('match');
    // A sealed move answers the question without a step, and a storyteller takes a step and is still asked.
    const place = () => match.evaluate(({ dataset }: HTMLElement) => [dataset.step, dataset.question]);
    const before = await place();
    for (const step of MOVES[game]) await step(page);
    await expect.poll(place).not.toEqual(before);
    await expectFocusKept(page);
  });
}
