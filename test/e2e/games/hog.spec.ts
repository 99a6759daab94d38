import type { Page } from '@playwright/test';
import { seededChance } from '../../../src/engine/chance';
import { expect, test } from '../support/phones';
import { hand } from '../support/play';
import {
  button,
  gather,
  host,
  join,
  liftCurtain,
  readyPhone,
  setNumber,
  start,
  verifiedResult,
} from '../support/table';

/** Runs in the page: what is on the board, and where. Gives nothing until there may be something new to do. */
function readBoard(idleAt: string | undefined) {
  const find = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const count = Number(element.dataset.count ?? 0);
      return { x: x + width / 2, y: y + height / 2, count, pressed: element.ariaPressed === 'true' };
    });
  if (document.querySelector('[data-testid="result"]')) return 'over';
  const { step, question } = document.querySelector<HTMLElement>('[data-testid="match"]')?.dataset ?? {};
  if (question === undefined || step === idleAt) return undefined;
  return {
    step,
    piles: find('button[data-card]'),
    stalls: find('[data-testid="stall"]'),
    counts: find('[data-testid="count"]'),
    hog: find('[data-testid="confirm"]').at(0),
  };
}

/** Runs in the page. The result can come up under a finger that was aiming at the board. */
function ignoreTapsOffBoard() {
  const ignore = (event: Event) => {
    if (!(event.target as Element).closest('[data-testid="board"]')) event.stopPropagation();
  };
  addEventListener('click', ignore, { capture: true });
}

/** Collects the item at one place. The board changes under the finger, so taps go where things were just seen. */
async function trade(page: Page, wanted: number): Promise<void> {
  const random = seededChance(wanted);
  const tap = ({ x, y }: { x: number; y: number }) => page.touchscreen.tap(x, y);
  await page.evaluate(ignoreTapsOffBoard);
  let idleAt: string | undefined;
  for (;;) {
    const board = await (await page.waitForFunction(readBoard, idleAt)).jsonValue();
    if (!board || board === 'over') return;
    const { piles, stalls, counts, hog } = board;
    const spare = piles.filter(({ count }, place) => count > 0 && place !== wanted);
    const own = stalls.pop();
    const trades = spare.flatMap((pile) =>
      stalls.filter(({ count }) => count > 0 && count <= pile.count).map((target) => ({ pile, target })),
    );
    const offers = spare.flatMap((pile) =>
      counts
        .slice(0, pile.count)
        .slice(-2)
        .map((target) => ({ pile, target })),
    );
    const moves = trades.length > 0 || own?.count ? trades : offers;
    idleAt = hog || moves.length > 0 ? undefined : board.step;
    if (hog) await tap(hog);
    else if (moves.length > 0) {
      const { pile, target } = random.pick(moves);
      if (!pile.pressed) await tap(pile);
      await tap(target);
    }
  }
}

test('four phones trade at once, until one calls hog', async ({ newPhone }) => {
  const pages = await Promise.all([1, 2, 3, 4].map(() => readyPhone(newPhone)));
  const [ada, ben, cleo, dev] = pages;
  const code = await host(ada, 'Hog', 'Ada');
  await join(ben, code, 'Ben');
  await join(cleo, code, 'Cleo');
  await join(dev, code, 'Dev');
  await setNumber(ada, 'Points to win', 15);
  await start(ada);

  await Promise.all(pages.map(trade));
  const result = await verifiedResult(ada);
  for (const page of [ben, cleo, dev]) expect(await verifiedResult(page)).toEqual(result);
  const [best = 0, ...others] = result.standings.map((line) => Number(line.split(' ')[1]));
  expect(best).toBeGreaterThanOrEqual(15);
  expect(others.filter((score) => score >= 3 && score <= 9)).toHaveLength(3);
});

test('on one phone an offer and its acceptance take two taps each, in turn', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Hog', ['Ada', 'Ben', 'Cleo']);
  await start(page);
  const pile = hand(page).and(page.locator(':enabled')).first();
  async function passTo(name: string): Promise<void> {
    await expect(page.getByTestId('curtain')).toContainText(name);
    await expect(pile).toBeHidden();
    await liftCurtain(page);
  }

  await passTo('Ada');
  await pile.tap();
  await button(page, /^Offer 1 /).tap();
  await passTo('Ben');
  await button(page, 'Wait').tap();
  await passTo('Cleo');
  await pile.tap();
  await button(page, /Ada.*Offers 1 card/).tap();
  await passTo('Ada');
  await expect(page.getByTestId('board')).toContainText('Cleo gave you 1');
});
