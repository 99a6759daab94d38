import { expect, test } from './support/phones';
import { cardsIn } from './support/play';
import { button, gather, liftCurtain, readyPhone, start } from './support/table';

test('a shared phone goes to a player out of turn, behind the curtain, and comes back', async ({
  newPhone,
}) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Spades', ['Ada', 'Ben']);
  await start(page);
  await liftCurtain(page);
  const adas = await cardsIn(page);

  await button(page, 'Menu').tap();
  await page.getByRole('button', { name: /Pass to Ben/ }).tap();
  expect(await cardsIn(page)).toEqual([]);
  await liftCurtain(page);
  const bens = await cardsIn(page);
  expect(bens).toHaveLength(13);
  expect(bens.filter((card) => adas.includes(card))).toEqual([]);

  await button(page, 'Done, pass it back').tap();
  await liftCurtain(page);
  expect(await cardsIn(page)).toEqual(adas);
});
