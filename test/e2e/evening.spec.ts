import { expect, test } from './support/phones';
import { playToResult } from './support/play';
import { button, host, join, readyPhone, seats, start } from './support/table';

test('a table goes from a result to another game, with its code, its people and the tally', async ({
  newPhone,
}) => {
  const [ada, ben] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  const code = await host(ada, 'Game of Pure Skill', 'Ada');
  await join(ben, code, 'Ben');
  await start(ada);
  await playToResult([ada, ben]);
  await expect(ben.getByTestId('tally')).toContainText('1 match');
  const tally = await ada.getByTestId('tally').getByRole('listitem').allTextContents();
  await expect(button(ben, 'Change game')).toBeHidden();

  await button(ada, 'Change game').press('Enter');
  await ada
    .getByRole('list', { name: 'For the 2 of you' })
    .getByRole('button', { name: 'Ghost' })
    .press('Enter');
  await expect(ada.getByRole('heading', { name: 'Ghost', level: 1 })).toBeFocused();
  await expect(ben.getByText('This game’s dictionary is English.')).toBeVisible();
  await ben.reload();
  await expect(ben.getByTestId('code')).toHaveText(code);
  await expect(ben.getByTestId('tally').getByRole('listitem')).toHaveText(tally);
  await expect(seats(ada)).toContainText(/Ben\s*Here/);
  await start(ada);
  await expect(ben.getByTestId('board')).toBeVisible();
});
