import { test as base, type BrowserContext, expect, type Page } from '@playwright/test';
import { INSECURE_HOST } from '../../../scripts/browser.js';

export { expect };

export interface PhoneOptions {
  /** Reaches the app as a phone on a LAN does: over plain http, with no secure context. */
  insecure?: boolean;
  /** In place of the test's own. */
  locale?: string;
}

/** Gives a blank page in a context of its own, with its own storage. `goto('./')` opens the app. */
export type NewPhone = (options?: PhoneOptions) => Promise<Page>;

const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', INSECURE_HOST];

/** Runs in the page. A candidate on any other address would have the browser send packets there. */
function keepToLoopback() {
  const { addIceCandidate } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.addIceCandidate = function (candidate?: RTCIceCandidateInit | null) {
    const address = candidate?.candidate?.split(' ')[4];
    return address === '127.0.0.1' ? Reflect.apply(addIceCandidate, this, [candidate]) : Promise.resolve();
  };
}

function watch(context: BrowserContext, problems: string[]) {
  const checkUrl = (url: string) => {
    const { protocol, hostname } = new URL(url);
    if (/^(http|ws)s?:$/.test(protocol) && !LOOPBACK_HOSTS.includes(hostname)) {
      problems.push(`A request left loopback: ${url}`);
    }
  };
  context.on('request', (request) => checkUrl(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => checkUrl(socket.url())));
  context.on('weberror', (report) => problems.push(`Uncaught: ${report.error().stack || report.error()}`));
}

export const test = base.extend<{ newPhone: NewPhone }>({
  newPhone: async ({ browser, baseURL }, use) => {
    const contexts: BrowserContext[] = [];
    const problems: string[] = [];

    await use(async ({ insecure = false, locale } = {}) => {
      const context = await browser.newContext({
        baseURL: insecure ? baseURL?.replace('127.0.0.1', INSECURE_HOST) : baseURL,
        ...(locale && { locale }),
        // Without this permission Chromium gathers no candidates on loopback.
        permissions: ['microphone'],
      });
      contexts.push(context);
      watch(context, problems);
      await context.addInitScript(keepToLoopback);
      return context.newPage();
    });

    await Promise.all(contexts.map((context) => context.close()));
    expect(problems).toEqual([]);
  },
});
