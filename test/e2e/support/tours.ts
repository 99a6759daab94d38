// Walks through every screen and sheet, in any language, and stops at each for a look.
import type { Locator, Page } from '@playwright/test';
import type { Language } from '../../../src/engine/languages';
import type * as Screens from '../../../src/ui/text/en';
import type * as Home from '../../../src/ui/text/en/home';
import { storedMatches } from '../../fixtures/stored-matches';
import { fitCamera } from './camera';
import { expect } from './phones';
import { openPosition } from './positions';
import { putRecords } from './records';
import { finished } from './stored-matches';
import { button } from './table';

export type Words = typeof Screens & typeof Home & { gameName: (id: string) => Promise<string> };
type Look = (name: string) => Promise<void>;
type Tour = (page: Page, words: Words, look: Look) => Promise<void>;

export async function wordsIn(language: Language): Promise<Words> {
  return {
    ...(await import(`../../../src/ui/text/${language}/index.ts`)),
    ...(await import(`../../../src/ui/text/${language}/home.ts`)),
    gameName: async (id) => (await import(`../../../src/games/${id}/text/${language}/about.ts`)).text.name,
  };
}

export async function openHome(page: Page, name = ''): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./broker/peerjs/id');
  await page.evaluate(
    (stored) => localStorage.setItem('parlour.settings', stored),
    JSON.stringify({ format: 1, name, speed: 'instant' }),
  );
  await page.goto('./');
  await page.getByRole('article').first().waitFor();
}

export async function gameCard(page: Page, words: Words, id: string): Promise<Locator> {
  return page.getByRole('article', { name: await words.gameName(id), exact: true });
}

/** A button whose name goes on with a hint. */
const row = (page: Page, name: string): Locator => page.getByRole('button', { name }).last();

/** Opens a sheet, looks at it once it shows `content`, and closes it, which must hand the focus back. */
async function peek(opener: Locator, name: string, look: Look, content?: Locator): Promise<void> {
  const page = opener.page();
  await opener.click();
  await (content ?? page.getByRole('dialog')).first().waitFor();
  await look(name);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('body :focus'), `the focus after ${name}`).toHaveCount(1);
}

/** Goes to a screen, which must take the focus. */
async function visit(page: Page, path: string, content: Locator): Promise<void> {
  await page.goto(`./#/${path}`);
  await content.first().waitFor();
  await expect(page.locator('body :focus'), `the focus on ${path}`).toHaveCount(1);
}

async function unfold(page: Page): Promise<void> {
  await page
    .locator('details')
    .evaluateAll((all) => all.forEach((details) => details.setAttribute('open', '')));
}

const firstVisit: Tour = async (page, words, look) => {
  const { homeText, joinText, scanText, settingsText, transferText, historyText, learningText } = words;
  await fitCamera(page);
  await openHome(page);
  await look('home');
  const hearts = await gameCard(page, words, 'hearts');
  await peek(button(hearts, homeText.host), 'the name sheet', look);
  const rules = button(hearts, homeText.rulesOf(await words.gameName('hearts')));
  await peek(rules, 'the rules', look, page.getByTestId('practise'));

  await visit(page, 'join/oops', page.getByText(joinText.badCode));
  await look('joining');
  await peek(button(page, scanText.open), 'scanning', look);
  await visit(page, 'join/K7QM-2XWD', page.getByText(joinText.invited));
  await look('an invitation');
  await visit(page, 'history', page.getByText(historyText.empty.title));
  await look('an empty history');
  await visit(page, 'settings', page.getByText(settingsText.comfort));
  await look('settings');

  await visit(page, 'backup', button(page, transferText.backup.action));
  await look('backup');
  await peek(button(page, transferText.identity.action), 'moving an identity', look);
  await page.locator('input[type="file"]').setInputFiles('test/fixtures/files-1/backup.json');
  await page.getByText(transferText.restore.question).waitFor();
  await look('restoring');
  await page.keyboard.press('Escape');

  await visit(page, '', rules);
  await rules.click();
  await button(page, learningText.practice.start).click();
  await page.locator('[data-cue]').waitFor();
  await look('a practice round');
};

const records: Tour = async (page, words, look) => {
  const { historyText, replayText, clubText, checksText } = words;
  const hearts = storedMatches().find(({ game }) => game === 'hearts');
  const names = ['Maximiliane', 'Ada', 'Cai'];
  const summaries = [
    finished('diplomacy', '2026-03-01T12:00Z', names.toReversed(), {
      rewards: { points: [8, 0, 0], referee: 10 },
    }),
    finished('pure-skill', '2026-09-02T12:00Z', names, {
      scores: [40, 30, 21],
      rewards: { points: [8, 0, 0], referee: 2 },
    }),
  ];
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./broker/peerjs/id');
  await putRecords(page, [
    ...hearts.records,
    ...summaries.map((value): [string, unknown] => [`match/${value.id}`, { format: 1, value }]),
  ]);

  await visit(page, 'history', page.getByRole('article'));
  await button(page, historyText.search.filter(0)).click();
  await look('history');
  await visit(page, `fairness/${hearts.id}`, page.getByText(checksText.checked, { exact: true }));
  await unfold(page);
  await look('fairness');
  await visit(page, `replay/${hearts.id}`, page.getByTestId('board'));
  await look('a replay');
  await peek(button(page, replayText.moves), 'a replay’s moves', look);

  await visit(page, 'club/trophies', page.getByTestId('knife'));
  await look('the trophies');
  await visit(page, 'club/ledger', page.getByTestId('ledger'));
  await unfold(page);
  await look('the ledger');
  const member = page.getByRole('link', { name: 'Maximiliane' });
  await visit(page, 'club/standings', page.getByText(clubText.aboutRatings));
  await look('the standings');
  await member.click();
  await page.getByTestId('ledger').waitFor();
  await look('a member');
  await peek(button(page, clubText.merge.open), 'merging profiles', look);

  await visit(page, `history/${hearts.id}`, page.getByText(historyText.scoreSheet));
  await page.getByText(historyText.scoreSheet).click();
  await look('a match');
  await button(page, historyText.delete.action).click();
  await button(page, historyText.deleted.undo).waitFor();
  await look('undoing a deletion');
};

const sharedPhone: Tour = async (page, words, look) => {
  const { homeText, lobbyText, houseText, playText, chatText, tableRulesText } = words;
  await openHome(page, 'Ada');
  await button(await gameCard(page, words, 'hearts'), homeText.playHere).click();
  for (const name of ['Ben', 'Cai', 'Maximiliane']) {
    await button(page, lobbyText.addPlayer).click();
    await page.getByLabel(lobbyText.newPlayer.label, { exact: true }).fill(name);
    await button(page, lobbyText.newPlayer.submit).click();
  }
  await unfold(page);
  await look('a shared phone’s lobby');
  await peek(button(page, lobbyText.manage('Ben')), 'a person’s options', look);
  await peek(button(page, houseText.propose), 'proposing a house game', look);

  await button(page, lobbyText.start(0)).click();
  await page.getByTestId('curtain').waitFor();
  await look('the curtain');
  await page.getByTestId('curtain').getByRole('button').click();
  await peek(page.getByTestId('fairness'), 'the fairness report', look);
  await peek(button(page, playText.menu), 'the menu', look);

  await button(page, chatText.open(0)).click();
  for (const line of ['Good luck!', '/roll 3d6', '/help']) {
    await page.getByLabel(chatText.message, { exact: true }).fill(line);
    await page.keyboard.press('Enter');
    await expect(page.getByLabel(chatText.message, { exact: true })).toHaveValue('');
  }
  await look('the chat');
  await peek(row(page, chatText.toEveryone), 'conversations', look);

  async function openTableRules(): Promise<void> {
    await button(page, playText.menu).click();
    await row(page, tableRulesText.title).click();
  }
  const { moribund, dispute } = tableRulesText;
  await openTableRules();
  await look('the table rules');
  await row(page, moribund.action).click();
  await look('a confirmation');
  await button(page, moribund.action).click();
  await button(page, moribund.object).waitFor();
  const notices = page.getByTestId('notice').locator('..');
  expect(await notices.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await look('a moribund match');
  await page.getByLabel(moribund.who).selectOption({ label: 'Cai' });
  await button(page, moribund.object).click();
  await expect(page.getByRole('option', { name: 'Cai' })).toContainText(moribund.objected);
  await button(page, moribund.recall).click();

  await openTableRules();
  await row(page, dispute.action).click();
  await page.getByLabel(dispute.reason).fill('Ben saw my cards');
  await look('raising a dispute');
  await button(page, dispute.submit).click();
  await page.getByTestId('dispute').waitFor();
  await look('a dispute');
};

const evening: Tour = async (page, words, look) => {
  const { homeText, lobbyText, playText, seatsText, eveningText, screenText } = words;
  await openHome(page, 'Ada');
  await button(await gameCard(page, words, 'pure-skill'), homeText.host).click();
  await page.getByTestId('code').waitFor();
  await expect(page.getByText(lobbyText.connecting)).toBeHidden();
  await look('a host’s lobby');
  await peek(button(page, lobbyText.invite.qr), 'the QR code', look);

  await page.locator('footer .primary').click();
  await page.locator('[data-question]').waitFor();
  await button(page, playText.menu).click();
  await peek(row(page, seatsText.menuHint), 'the seats', look);
  await button(page, playText.menu).click();
  await page.getByRole('switch', { name: seatsText.autoplay.label }).click();
  await page.keyboard.press('Escape');
  await page.getByTestId('result').waitFor({ timeout: 60_000 });
  await look('the result');

  await button(page, eveningText.change).click();
  await page.getByText(eveningText.picker.title).waitFor();
  await look('switching games');
  await row(page, await words.gameName('hearts')).click();
  await row(page, screenText.use).click();
  await button(page, screenText.confirm.action).click();
  await page.getByTestId('table-screen').waitFor();
  await look('the table screen');
};

const cheated: Tour = async (page, { fairnessText }, look) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPosition(page, 'hearts', 'cheated');
  await page.getByRole('heading', { name: fairnessText.standing('broken', true).label }).waitFor();
  await look('a stacked deck');
  await peek(page.getByTestId('fairness'), 'the report of a stacked deck', look);
};

const deadEnds: Tour = async (page, { joinText, playText }, look) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPosition(page, 'hearts', 'outdated');
  await page.getByRole('heading', { name: playText.interruptions.outdated.title }).waitFor();
  await look('a match under other rules');

  await visit(page, 'join/0000-0000', page.getByText(joinText.invited));
  await button(page, joinText.join).click();
  await page.getByRole('heading', { name: joinText.failures.absent.title }).waitFor();
  await look('a code with no table');

  await page.routeWebSocket(/broker/, (socket) => socket.close());
  await page.reload();
  await button(page, joinText.join).click();
  await page.getByRole('heading', { name: joinText.failures.broker.title }).waitFor();
  await look('a broker out of reach');
};

export const TOURS: Record<string, Tour> = {
  'a first visit': firstVisit,
  'history and the club': records,
  'a shared phone': sharedPhone,
  'an evening’s table': evening,
  'a cheated guest': cheated,
  'dead ends': deadEnds,
};
