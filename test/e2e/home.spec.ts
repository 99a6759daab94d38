import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { renderSVG } from 'uqr';
import { fitCamera, holdUp, isCameraOn } from './support/camera';
import { expect, test } from './support/phones';
import { button, host, openApp, readyPhone, seats, start } from './support/table';

const titles = (page: Page) => page.getByRole('article').getByRole('heading');
const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const groups = (page: Page) => page.getByRole('region', { name: 'Play together again' });

async function expectAccessible(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('the shelf shows what fits, favourites first, and remembers the choice', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  await expect(card(page, 'Ghost')).toContainText('English dictionary');
  await button(page, 'Favourite: Mau-Mau').press('Space');
  await expect(button(page, 'Favourite: Mau-Mau')).toBeFocused();
  await page.getByLabel('How many?').selectOption('Just me');
  await page.getByLabel('How long?').selectOption('10 min');

  await page.reload();
  await expect(titles(page).first()).toHaveText('Mau-Mau');
  await expect(card(page, 'Hog')).toContainText('With 2 bots');
  await expect(card(page, 'Limerick Contest').or(card(page, 'Hearts'))).toHaveCount(0);
  await expectAccessible(page);

  await page.getByLabel('How many?').selectOption('6 of us');
  await page.getByLabel('How long?').selectOption('5 min');
  await page.getByRole('radio', { name: 'Cards' }).check();
  await button(page, 'Make it 10 min').press('Enter');
  await expect(titles(page)).toHaveText(['Mau-Mau', 'Hog']);
  await expect(page.getByRole('heading', { name: 'Choose a game' })).toBeFocused();
});

test('a friend scans the lobby’s code, and the two meet again in a tap each', async ({ newPhone }) => {
  const [ada, ben, poster] = [await readyPhone(newPhone), await newPhone(), await newPhone()];
  await ada.context().grantPermissions(['microphone', 'clipboard-read', 'clipboard-write']);
  const code = await host(ada, 'Hearts', 'Ada');
  await button(ada, 'QR code').tap();
  const invitation = await ada.getByRole('img', { name: 'QR code' }).screenshot();
  await ada.keyboard.press('Escape');
  await poster.setContent(renderSVG('http://127.0.0.1/menu', { border: 3 }));

  await fitCamera(ben);
  await openApp(ben);
  await ben.getByRole('link', { name: 'Join a table' }).tap();
  await ben.getByLabel('Your name').fill('Ben');
  await ben.evaluate(() => (window.fakeCamera.failure = 'NotAllowedError'));
  await button(ben, 'Scan a QR code').tap();
  await expect(ben.getByRole('alert')).toContainText('isn’t allowed to use the camera');
  await button(ben, 'Type the code').tap();

  await ben.evaluate(() => (window.fakeCamera.failure = undefined));
  await button(ben, 'Scan a QR code').press('Enter');
  await holdUp(ben, await poster.locator('svg').screenshot());
  await expect(ben.getByRole('dialog')).toContainText('That isn’t a Parlour invitation');
  await expectAccessible(ben);
  await ben.keyboard.press('Escape');
  await expect.poll(() => isCameraOn(ben)).toBe(false);

  await button(ben, 'Scan a QR code').tap();
  await holdUp(ben, invitation);
  await expect(seats(ada)).toContainText('Ben');
  expect(await isCameraOn(ben)).toBe(false);

  await start(ada);
  await expect(ben.getByTestId('board')).toBeVisible();
  await button(ada, 'Menu').tap();
  await button(ada, 'End the match').tap();
  await button(ada, 'End the match').tap();
  await expect(seats(ben)).toBeVisible();
  for (const page of [ben, ada]) {
    await page.goto('./');
    await expect(titles(page).first()).toHaveText('Hearts');
  }

  await button(groups(ada), /^Ben · Hearts/).tap();
  await expect(ada.getByText('Link copied')).toBeVisible();
  expect(await ada.evaluate(() => navigator.clipboard.readText())).toContain(`#/join/${code}`);
  await expect(button(groups(ben), 'New table for Ada')).toBeVisible();
  await expectAccessible(ben);
  await groups(ben).getByRole('link', { name: 'Ada · Hearts' }).tap();
  await expect(ben.getByTestId('code')).toHaveText(code);

  // Once the table is closed for good, the same tap opens another, here on a phone with a share sheet.
  await button(ada, 'Close the table').tap();
  await button(ada.getByRole('dialog'), 'Close the table').tap();
  await ada.evaluate(
    () => (navigator.share = async (data) => sessionStorage.setItem('sent', String(data?.url))),
  );
  await button(groups(ada), /^Ben · Hearts/).tap();
  await expect(seats(ada)).toContainText('Ada');
  const fresh = await ada.getByTestId('code').innerText();
  expect(fresh).not.toBe(code);
  expect(await ada.evaluate(() => sessionStorage.getItem('sent'))).toContain(`#/join/${fresh}`);
});

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('a page whose words can’t be fetched says so, and tries again', async ({ newPhone }) => {
    const page = await newPhone();
    await page.route('**/shell-*.js', (route) => route.abort());
    await page.goto('./#/join');
    await expect(page.getByRole('alert')).toContainText('Prüfe deine Verbindung');
    await page.unrouteAll();
    await button(page, 'Erneut versuchen').tap();
    await expect(button(page, 'QR-Code scannen')).toBeVisible();
  });
});
