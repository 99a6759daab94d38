import { takeMauMauTurn } from '../support/mau-mau';
import { expect, test } from '../support/phones';
import { hand, playToResult } from '../support/play';
import { gather, host, knock, readyPhone, setNumber, start } from '../support/table';

test('two people share a phone for Mau-Mau in German suits', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Mau-Mau', ['Ada', 'Ben']);
  await setNumber(page, 'Cards for each player', 3);
  await page.getByRole('radio', { name: 'German' }).check();
  await start(page);
  await expect(page.getByTestId('pile').getByRole('img')).toHaveAccessibleName(/acorns|bells|leaves|hearts/);
  await expect(hand(page)).toHaveCount(0);

  const { headline, standings } = await playToResult([page], takeMauMauTurn);
  expect(headline).toMatch(/^(Ada|Ben) wins$/);
  expect(standings[0]).toBe(headline.replace('wins', '0'));
});

test('a latecomer is dealt in to Mau-Mau', async ({ newPhone }) => {
  const [ada, ben] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  const code = await host(ada, 'Mau-Mau', 'Ada');
  await setNumber(ada, 'Cards for each player', 3);
  await ada.getByRole('switch', { name: 'Latecomers may join' }).tap();
  await start(ada);
  await knock(ben, code, 'Ben');
  await expect(hand(ben)).toHaveCount(3);

  expect((await playToResult([ada, ben], takeMauMauTurn)).standings).toHaveLength(3);
});
