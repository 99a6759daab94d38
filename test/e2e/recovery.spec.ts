import type { Page } from '@playwright/test';
import { closeTab, kill, sleep, test } from './support/mishaps';
import { expect } from './support/phones';
import { cardsIn, hand, playFirstCards, playTurns } from './support/play';
import { openPosition } from './support/positions';
import {
  AFTER_SILENCE,
  changesInReport,
  comeToWatch,
  manageSeat,
  notice,
  playCard,
  playIntoTrick,
  seatThree,
  status,
  switchOnAutoplay,
  whoseTurn,
} from './support/recovery';
import {
  button,
  host,
  knock,
  openApp,
  readyPhone,
  seats,
  setNumber,
  start,
  verifiedResult,
} from './support/table';

const PURE_SKILL = 'Game of Pure Skill';

async function expectRound(pages: Page[], round: number): Promise<void> {
  for (const page of pages) await expect(page.getByText(`Round ${round} of 13`)).toBeVisible(AFTER_SILENCE);
}

/** Has bots play the rest, and checks that every phone verified the same result. */
async function finishOnAutoplay([first, ...others]: [Page, ...Page[]]): Promise<void> {
  for (const page of others) await switchOnAutoplay(page);
  // Closing this last menu at once would race with the result, which has a Close button too.
  await button(first, 'Menu').tap();
  await first.getByRole('switch', { name: 'Autoplay' }).tap();
  await expect(status(first)).toHaveText('Match over', AFTER_SILENCE);
  await button(first, 'Close').tap();
  const result = await verifiedResult(first);
  for (const page of others) expect(await verifiedResult(page)).toEqual(result);
}

test('a host who played on while cut off is told that the card was undone', async ({ newPhone }) => {
  const [ann, ben] = [await newPhone(), await newPhone()];
  await openPosition(ann, 'hearts', 'deposed');
  await expect(hand(ann).first()).toBeVisible();
  const held = await hand(ann).count();
  await openPosition(ben, 'hearts', 'heir');

  const undone = notice(ann, 'the latest play by Ann was undone');
  await expect(undone).toBeVisible(AFTER_SILENCE);
  await expect(hand(ann)).toHaveCount(held + 1);

  await test.step('the notice outlasts a reload until it is answered', async () => {
    await ann.reload();
    await button(undone, 'OK').tap();
    await expect(undone).toBeHidden();
    await ann.reload();
    await expect(hand(ann)).toHaveCount(held + 1);
    await expect(undone).toBeHidden();
  });
});

test('Hearts outlives a referee who is killed mid-trick', async ({ newPhone }) => {
  const { pages, code } = await seatThree(newPhone, 'Hearts');
  const [ada, ben, cleo] = pages;
  const next = await playIntoTrick(pages);
  const [adas, bens, cleos] = await Promise.all(pages.map(cardsIn));
  const question = await next.getByTestId('match').getAttribute('data-question');
  const reopen = await kill(ada);
  const dev = await readyPhone(newPhone);

  await test.step('the rest go on from the same card', async () => {
    for (const page of [ben, cleo])
      await expect(notice(page, 'Ada dropped out, so Ben is now the host.')).toBeVisible(AFTER_SILENCE);
    await expect(next.getByTestId('match')).toHaveAttribute('data-question', String(question));
    expect([await cardsIn(ben), await cardsIn(cleo)]).toEqual([bens, cleos]);
    await playCard(next);
  });

  await test.step('the old code lets in a substitute', async () => {
    await comeToWatch(dev, code, 'Dev');
    await button(dev, 'Offer to play').tap();
    await manageSeat(ben, 'Ada');
    await button(ben, 'Play until Ada is back').tap();
    await expect(notice(cleo, 'Dev is playing for Ada')).toBeVisible();
    await expect.poll(() => cardsIn(dev)).toEqual(adas);
    while ((await hand(dev).count()) === adas?.length) await playCard(await whoseTurn([dev, ben, cleo]));
  });

  const left = await cardsIn(dev);
  const adaAgain = await reopen();
  await test.step('the old referee returns as a guest, and has her seat back', async () => {
    await expect(notice(cleo, 'Ada is back')).toBeVisible(AFTER_SILENCE);
    await expect.poll(() => cardsIn(adaAgain)).toEqual(left);
    await expect(hand(dev)).toHaveCount(0);
    await dev.close();
  });

  await test.step('the host hands over in the middle of the hand', async () => {
    await manageSeat(ben, 'Cleo');
    await button(ben, 'Make host').tap();
    await button(ben, 'Make host').tap();
    await expect(notice(adaAgain, 'Ben made Cleo the host.')).toBeVisible();
    expect(await changesInReport(adaAgain)).toEqual([
      'Ada dropped out, so Ben is now the host.',
      'Dev is playing for Ada, until Ada is back.',
      'Ada is back, and takes over from Dev.',
      'Ben made Cleo the host.',
    ]);
  });

  await finishOnAutoplay([cleo, ben, adaAgain]);
  await expect(button(cleo, 'Rematch')).toBeVisible();
  await expect(button(adaAgain, 'Rematch')).toBeHidden();
});

test('sealed bids outlive a sleeping guest, a killed referee and a sleeping one', async ({ newPhone }) => {
  const { pages } = await seatThree(newPhone, PURE_SKILL);
  const [ada, ben, cleo] = pages;
  await start(ada);

  await test.step('a sleeper’s bid is opened meanwhile', async () => {
    await playTurns([cleo], 1);
    await playTurns([ada], 1);
    await expect(status(ada)).toHaveText('Waiting for Ben');
    const wake = await sleep(cleo);
    await playTurns([ben], 1);
    await expectRound([ada, ben], 2);
    await wake();
    await expectRound([cleo], 2);
    await expect(hand(cleo)).toHaveCount(12);
  });

  await playTurns([ada, ben], 1);
  await expect(status(ada)).toHaveText('Waiting for Cleo');
  await expect(status(ben)).toHaveText('Waiting for Cleo');
  const reopen = await kill(ada);
  await test.step('a bid made while the referee is dead waits, and counts under the next', async () => {
    await expect(status(cleo)).toHaveText('Waiting for Ada, the host');
    await playFirstCards(cleo);
    await expect(notice(cleo, 'Your move waits on this device')).toBeVisible();
    await expect(status(cleo)).toHaveText('Waiting for Ada to reconnect', AFTER_SILENCE);
    await button(notice(ben, 'Ada is away.'), 'Wait').tap();
    await expect(notice(ben, 'Ada is away.')).toBeHidden();
  });

  // Only Ada's phone can open her bid. It sends it again, and nobody has to bid twice.
  const adaAgain = await reopen();
  await expectRound([adaAgain, ben, cleo], 3);
  await expect(hand(adaAgain)).toHaveCount(11);
  await playTurns([adaAgain, ben, cleo], 1);
  await expectRound([adaAgain, ben, cleo], 4);

  await test.step('the new referee sleeps, and wakes as a guest', async () => {
    const wake = await sleep(ben);
    await playTurns([adaAgain, cleo], 1);
    await expect(notice(cleo, 'Ben dropped out, so Ada is now the host.')).toBeVisible(AFTER_SILENCE);
    await wake();
    await expect(notice(ben, 'Ben dropped out, so Ada is now the host.')).toBeVisible();
    await playTurns([ben], 1);
    await expectRound([adaAgain, ben, cleo], 5);
  });

  await finishOnAutoplay([adaAgain, ben, cleo]);
  await expect(button(adaAgain, 'Rematch')).toBeVisible();
});

test('two phones outlast an absent host, a broker’s restart and closing for the night', async ({
  newPhone,
  ownServer,
}) => {
  let [ada, ben] = [await newPhone(), await newPhone()];
  for (const page of [ada, ben]) await openApp(page, 'Instant', ownServer.url);
  const code = await host(ada, PURE_SKILL, 'Ada');

  await test.step('a friend who tries the code while the host is away gets in unasked', async () => {
    const reopen = await closeTab(ada);
    await knock(ben, code, 'Ben');
    await expect(ben.getByRole('list', { name: 'How far it got' })).toContainText('Finding a table Failed');
    await expect(ben.getByText('Still trying.')).toBeVisible();
    ada = await reopen();
    await expect(seats(ben).locator('strong')).toHaveText(['Ada', 'Ben']);
  });

  await test.step('the host hands over in the lobby', async () => {
    await button(ada, 'Options for Ben').tap();
    await button(ada, 'Make host').tap();
    await button(ada, 'Make host').tap();
    await expect(ada.getByText('Waiting for Ben to start')).toBeVisible();
    await expect(seats(ben).getByRole('listitem').first()).toContainText('Here');
    await start(ben);
  });

  await test.step('play goes on without the broker, and new links are made once it is back', async () => {
    await ownServer.kill();
    await playTurns([ada, ben], 1);
    await expectRound([ada, ben], 2);
    await ownServer.start();
    const [first, second] = [ada, await ada.context().newPage()];
    await second.goto(first.url());
    await expect(first.getByRole('heading', { name: 'This table is open in another tab' })).toBeVisible();
    await first.close();
    ada = second;
    await playTurns([ada, ben], 1);
    await expectRound([ada, ben], 3);
  });

  await test.step('everyone closes, and the guest is the first to come back', async () => {
    await playTurns([ben], 1);
    await expect(status(ben)).toHaveText('Waiting for Ada');
    const [reopenAda, reopenBen] = [await closeTab(ada), await closeTab(ben)];
    ada = await reopenAda();
    await expect(status(ada)).toHaveText('Waiting for Ben, the host');
    await playFirstCards(ada);
    await expect(button(ada, 'Take over as host')).toBeVisible();
    ben = await reopenBen();
    await expectRound([ada, ben], 4);
  });

  await test.step('autoplay is shown, and taken back', async () => {
    await switchOnAutoplay(ada);
    await expect(status(ada)).toHaveText('A bot is playing for you');
    await playTurns([ben], 1);
    await expectRound([ada, ben], 5);
    await button(ada, 'Take back').tap();
    await expect(status(ada)).toContainText('Bid for');
  });

  await finishOnAutoplay([ben, ada]);
});

test('players agree to replace a host with no seat, and a seat moves to a new phone', async ({
  newPhone,
}) => {
  const { pages, code } = await seatThree(newPhone, 'Hearts');
  const [ada, ben, cleo] = pages;
  await button(ada, 'Options for Ada').tap();
  await button(ada, 'Watch instead').tap();
  await button(ada, 'Options for Ben').tap();
  await button(ada, 'Make host').tap();
  await expect(ada.getByRole('dialog')).toContainText('no player’s phone has known the cards');
  await button(ada, 'Cancel').tap();
  await setNumber(ada, 'Points that end the game', 1);
  await start(ada);
  await expect(hand(cleo)).toHaveCount(13);
  const cleos = await cardsIn(cleo);

  await kill(ada);
  const spare = await readyPhone(newPhone);
  for (const page of [ben, cleo]) {
    await expect(notice(page, 'would then know everyone’s cards')).toBeVisible(AFTER_SILENCE);
    await button(page, 'Let a player host').tap();
  }
  await expect(notice(cleo, 'Ben is now the host')).toBeVisible();
  await expect(status(cleo)).toContainText('to pass');

  await kill(cleo);
  await comeToWatch(spare, code, 'Cleo');
  await button(ben, 'Give the seat to a watcher').tap(AFTER_SILENCE);
  await button(ben, 'This is Cleo on a new phone').tap();
  await expect(notice(ben, 'The host moved Cleo’s seat to a different phone.')).toBeVisible();
  await expect.poll(() => cardsIn(spare)).toEqual(cleos);
  await finishOnAutoplay([ben, spare]);
});
