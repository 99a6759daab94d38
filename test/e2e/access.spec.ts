import type { Page } from '@playwright/test';
import { LANGUAGES, LOCALES } from '../../src/engine/languages';
import { expectNoViolation, expectToFit } from './support/inspect';
import { activate, expectAnnounced, expectFocusKept, listen, pressUntil, typeInto } from './support/keys';
import { expect, test } from './support/phones';
import { hand } from './support/play';
import { GAMES, openMidPlay } from './support/positions';
import { whoseTurn } from './support/recovery';
import { button, host, join, readyPhone, seats, start, verifiedResult } from './support/table';
import { gameCard, openHome, TOURS, wordsIn } from './support/tours';

test.describe.configure({ mode: 'parallel' });

for (const language of LANGUAGES) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: LOCALES[language] });

    for (const [title, tour] of Object.entries(TOURS)) {
      test(`the screens of ${title} fit${language === 'en' ? ', and pass axe' : ''}`, async ({
        newPhone,
      }) => {
        const page = await newPhone();
        await tour(page, await wordsIn(language), async (name) => {
          await expectToFit(page, name);
          if (language === 'en') await expectNoViolation(page, name);
        });
      });
    }
  });
}

for (const game of GAMES) {
  test(`the board of ${game} passes axe, and fits in every language`, async ({ newPhone }) => {
    const page = await newPhone();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openMidPlay(page, game);
    await expectNoViolation(page, game);
    for (const language of LANGUAGES) {
      if (language !== 'en') {
        await page.evaluate((chosen) => {
          const settings = JSON.parse(localStorage.getItem('parlour.settings'));
          localStorage.setItem('parlour.settings', JSON.stringify({ ...settings, language: chosen }));
        }, language);
        await page.reload();
        await page.locator('[data-question] [data-testid="board"]').waitFor();
      }
      await expect(page.locator('html')).toHaveAttribute('lang', LOCALES[language]);
      await expectToFit(page, `${game} in ${language}`);
    }
  });

  test(`${game} passes axe on a table screen, and on a phone beside it`, async ({ newPhone }) => {
    const [screen, phone] = [await newPhone(), await newPhone()];
    await screen.setViewportSize({ width: 1280, height: 720 });
    for (const page of [screen, phone]) await page.emulateMedia({ reducedMotion: 'reduce' });
    await openMidPlay(screen, game, 'screen');
    await openMidPlay(phone, game, 'hand');
    await expect(phone.getByTestId('match')).toHaveAttribute('data-setting', 'hand');
    await expectNoViolation(screen, `${game} on a screen`);
    await expectNoViolation(phone, `${game} beside a screen`);
    await expectToFit(phone, `${game} beside a screen`);
  });
}

test.describe('by keyboard alone', () => {
  test.use({ hasTouch: false, isMobile: false });

  async function sitDown(page: Page, game: string, [first, ...others]: string[]): Promise<void> {
    await listen(page);
    await openHome(page);
    await activate(button(page.getByRole('article', { name: game, exact: true }), 'Play on this device'));
    await typeInto(page.getByLabel('Your name'), `${first}\n`);
    await expect(seats(page)).toContainText(first);
    for (const name of others) {
      await expectFocusKept(page);
      await activate(button(page, 'Add a player'));
      await typeInto(page.getByLabel('Their name'), `${name}\n`);
      await expect(seats(page)).toContainText(name);
    }
  }

  async function begin(page: Page): Promise<void> {
    await activate(button(page, /^Start/));
    await page.getByTestId('board').waitFor();
    await expectFocusKept(page);
  }

  test('Hearts is played against bots', async ({ newPhone }) => {
    const page = await newPhone();
    await sitDown(page, 'Hearts', ['Ada']);
    await typeInto(page.getByLabel('Points that end the game'), '1\t');
    await begin(page);

    async function play(cards: number): Promise<void> {
      await pressUntil(hand(page));
      await page.keyboard.press('Home');
      for (let lifted = 0; lifted < cards; lifted++) {
        await pressUntil(
          hand(page).and(page.locator('[aria-disabled="false"][aria-pressed="false"]')),
          'ArrowRight',
        );
        await page.keyboard.press('Enter');
      }
      await activate(page.getByTestId('confirm'));
    }

    const [result, dismiss] = [page.getByTestId('result'), page.getByTestId('dismiss')];
    const asked = page.locator('[data-question]');
    // A tie for the lowest score takes another hand.
    for (;;) {
      await result.or(dismiss).or(asked).first().waitFor();
      if (await result.isVisible()) break;
      const question = await page.getByTestId('match').getAttribute('data-question');
      if (await dismiss.isVisible()) await activate(dismiss);
      else if (question) {
        const passing = /pass/.test(await page.getByTestId('status').innerText());
        await expectAnnounced(page, passing ? /Ada has passed/ : /Ada plays the/, () =>
          play(passing ? 3 : 1),
        );
        await expect(page.getByTestId('match')).not.toHaveAttribute('data-question', question);
      }
    }
    expect((await verifiedResult(page)).standings).toHaveLength(4);
    await expectFocusKept(page);
  });

  test('three people play Single Capture Go, behind the curtain', async ({ newPhone }) => {
    const page = await newPhone();
    const names = ['Ada', 'Ben', 'Cai'];
    await sitDown(page, 'Single Capture Go', names);
    await begin(page);
    const grid = page.getByRole('grid');
    const squareInFocus = (): Promise<string> =>
      grid.evaluate(
        (element) => document.getElementById(element.getAttribute('aria-activedescendant')).ariaLabel,
      );

    async function play(square: string): Promise<void> {
      await pressUntil(grid);
      const start = await squareInFocus();
      const distance = (place: number): number => square.charCodeAt(place) - start.charCodeAt(place);
      for (const [steps, back, on] of [
        [distance(0), 'ArrowUp', 'ArrowDown'],
        [distance(1), 'ArrowLeft', 'ArrowRight'],
      ] as const) {
        for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps < 0 ? back : on);
      }
      expect(await squareInFocus()).toMatch(new RegExp(`^${square},`));
      await page.keyboard.press('Enter');
      await activate(page.getByTestId('confirm'));
    }

    // By seat. A collision on b1 dooms Ada, and then Cai fills the last liberty of Ben's corner.
    const rounds = [
      { squares: ['a1', 'a2', 'f2'], news: /Ada played a1.+Ben played a2.+Cai played f2/ },
      { squares: ['d4', 'b1', 'b1'], news: /Ada played d4/ },
      { squares: ['', 'f1', 'f3'], news: /Ben played f1.+Cai played f3/ },
      { squares: ['', 'a3', 'e1'], news: /Ben played a3.+Cai played e1/ },
    ];
    const [curtain, asked] = [page.getByTestId('curtain'), page.locator('[data-question]')];
    for (const { squares, news } of rounds) {
      for (let left = squares.filter(Boolean).length; left > 0; left--) {
        await curtain.or(asked).first().waitFor();
        if (await curtain.isVisible()) await activate(curtain.getByRole('button'));
        const question = await asked.getAttribute('data-question');
        await expectFocusKept(page);
        // A move is secret until its round closes, so until then what is announced is who is next.
        await expectAnnounced(page, left > 1 ? /’s turn/ : news, () => play(squares[parseInt(question)]));
        await expect(page.getByTestId('match')).not.toHaveAttribute('data-question', question);
      }
    }
    expect((await verifiedResult(page)).headline).toBe('Cai wins');
    await expectFocusKept(page);
  });

  test('two people play Ghost', async ({ newPhone }) => {
    const page = await newPhone();
    await sitDown(page, 'Ghost', ['Ada', 'Ben']);
    await begin(page);
    const keys =
      (...pressed: string[]) =>
      async (): Promise<void> => {
        await page.locator('[data-question]').waitFor();
        for (const key of pressed) await page.keyboard.press(key);
      };

    await expectAnnounced(page, /made it P/, keys('p', 'Enter'));
    await expectAnnounced(page, /made it U P/, keys('u', 'ArrowLeft', 'Enter'));
    await expectAnnounced(page, /no word/, async () => {
      await activate(button(page, 'It’s in no word!'));
      await activate(page.getByTestId('confirm'));
    });
    await expectAnnounced(page, /supersonic/i, () =>
      typeInto(page.getByLabel('A word with UP in it'), 'supersonic\n'),
    );
    expect((await verifiedResult(page)).headline).toMatch(/^(Ada|Ben) wins$/);
    await expectFocusKept(page);
  });
});

test('moves and turns are announced to a player who has the chat open', async ({ newPhone }) => {
  const pages = [await readyPhone(newPhone), await readyPhone(newPhone)];
  for (const page of pages) {
    await listen(page);
    await page.reload();
  }
  await join(pages[1], await host(pages[0], 'Ghost', 'Ada'), 'Ben');
  await start(pages[0]);
  const mover = await whoseTurn(pages);
  const chatter = pages.find((page) => page !== mover);
  await chatter.getByTestId('board').waitFor();
  await button(chatter, 'Chat').tap();
  await chatter.getByRole('dialog').waitFor();

  await expectAnnounced(chatter, /made it P/, async () => {
    await mover.keyboard.press('p');
    await mover.getByTestId('confirm').tap();
  });
  await chatter.locator('[data-question]').waitFor();
  const turn = await chatter.getByTestId('status').innerText();
  await expect.poll(() => chatter.evaluate(() => window.spoken)).toContain(turn);
});

test('a German and a Brazilian phone share a table, and each fetches only its own language', async ({
  newPhone,
}) => {
  const [de, pt, en] = await Promise.all([wordsIn('de'), wordsIn('pt'), wordsIn('en')]);
  // One message from each part of a language: the shell, the screens and a game.
  const marks = {
    en: [
      en.homeText.playHere,
      en.lobbyText.lockHint,
      (await import('../../src/games/hearts/text/en')).text.leaving,
    ],
    de: [
      de.homeText.playHere,
      de.lobbyText.lockHint,
      (await import('../../src/games/hearts/text/de')).text.leaving,
    ],
    pt: [
      pt.homeText.playHere,
      pt.lobbyText.lockHint,
      (await import('../../src/games/hearts/text/pt')).text.leaving,
    ],
  };

  async function phoneIn(locale: string, name: string) {
    const page = await newPhone({ locale });
    const scripts: Promise<string>[] = [];
    page.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')),
    );
    await openHome(page, name);
    async function partsFetched(): Promise<Record<string, number>> {
      const code = (await Promise.all(scripts)).join();
      return Object.fromEntries(
        LANGUAGES.map((language) => [language, marks[language].filter((mark) => code.includes(mark)).length]),
      );
    }
    return { page, partsFetched };
  }

  const [anna, bia] = await Promise.all([phoneIn('de-AT', 'Anna'), phoneIn('pt-BR', 'Bia')]);
  await button(await gameCard(anna.page, de, 'hearts'), de.homeText.host).tap();
  const code = await anna.page.getByTestId('code').innerText();
  await expect(anna.page.getByText(de.lobbyText.connecting)).toBeHidden();
  await bia.page.goto(`./#/join/${code}`);
  await button(bia.page, 'Entrar').tap();
  await expect(bia.page.getByText('Esperando Anna começar…')).toBeVisible();
  await button(anna.page, 'Mit 2 Bots starten').tap();

  // The host's device refuses the guest and tells the table, and each words it for itself.
  await button(bia.page, 'Chat').tap();
  await bia.page.getByTestId('board').waitFor();
  await bia.page.getByLabel('Mensagem', { exact: true }).fill('!pause');
  await button(bia.page, 'Enviar').tap();
  await expect(bia.page.getByText('Só o anfitrião pode fazer isso.')).toBeVisible();
  await bia.page.keyboard.press('Escape');
  await button(anna.page, 'Menü').tap();
  await button(anna.page, 'Pausieren').tap();
  await expect(anna.page.getByTestId('status')).toHaveText('Pause');
  await expect(bia.page.getByTestId('status')).toHaveText('Em pausa');
  expect(await anna.partsFetched()).toEqual({ en: 0, de: 3, pt: 0 });
  expect(await bia.partsFetched()).toEqual({ en: 0, de: 0, pt: 3 });

  await bia.page.goto('./#/settings');
  await bia.page.getByLabel('Idioma').selectOption({ label: 'English' });
  await button(bia.page, 'Mudar o idioma').tap();
  await expect(bia.page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  await expect(bia.page.locator('html')).toHaveAttribute('lang', 'en-GB');
  await bia.page.goto(`./#/table/${code}`);
  await expect(bia.page.getByTestId('status')).toHaveText('Paused');
});
