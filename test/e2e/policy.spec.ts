import type { Page } from '@playwright/test';
import { HEADER_POLICY } from '../../src/cli/serve-policy';
import { expect } from './support/phones';
import { playTurns } from './support/play';
import { test } from './support/static-host';
import { host, join, openApp, start } from './support/table';

/** The directives that the page runs into, across reloads. */
async function watchViolations(page: Page): Promise<string[]> {
  const violations: string[] = [];
  await page.exposeFunction('onViolation', (directive: string) => violations.push(directive));
  await page.addInitScript(
    "addEventListener('securitypolicyviolation', (event) => onViolation(event.effectiveDirective))",
  );
  return violations;
}

test.use({ serviceWorkers: 'allow' });

test('the app breaks no rule, on its own server or with a broker elsewhere', async ({
  newPhone,
  staticHost,
}) => {
  const [ada, ben] = [await newPhone(), await newPhone()];
  const violations = [await watchViolations(ada), await watchViolations(ben)];
  await openApp(ada);
  await ben.goto(staticHost.url);
  await join(ben, await host(ada, 'Game of Pure Skill', 'Ada'), 'Ben');
  await start(ada);
  await playTurns([ada, ben], 1);
  await ada.goto('./#/history');
  await expect(ada.getByText('Game of Pure Skill').first()).toBeVisible();
  expect(violations).toEqual([[], []]);
});

test('a static host refuses inline script, and requests to other sites', async ({
  newPhone,
  staticHost,
  baseURL,
}) => {
  const page = await newPhone();
  const violations = await watchViolations(page);
  await page.goto(staticHost.url);
  await page.evaluate(async (elsewhere) => {
    const code = 'document.body.dataset.ran = true';
    document.head.append(Object.assign(document.createElement('script'), { text: code }));
    document.body.insertAdjacentHTML('beforeend', `<i onclick="${code}"></i>`);
    document.body.lastElementChild?.dispatchEvent(new Event('click'));
    await fetch(elsewhere).catch(() => undefined);
  }, `${baseURL}broker`);
  await expect
    .poll(() => violations.toSorted())
    .toEqual(['connect-src', 'script-src-attr', 'script-src-elem']);
  await expect(page.locator('body')).not.toHaveAttribute('data-ran');
});

test('the embedded server sends the policy as a header too', async ({ request }) => {
  for (const path of ['./', './sw.js']) {
    expect((await request.get(path)).headers()['content-security-policy']).toBe(HEADER_POLICY);
  }
});
