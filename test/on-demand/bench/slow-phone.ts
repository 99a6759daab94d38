// PARLOUR_SLOWDOWN=1 runs at full speed. PARLOUR_TRACE=1 leaves traces in build/, for the browser's performance panel.
import type { Page } from '@playwright/test';

export const SLOWDOWN = Number(process.env.PARLOUR_SLOWDOWN ?? 4);

/** Gives a function that undoes it. A slowed page keeps most of a core busy, even when it has nothing to do. */
export async function slowDown(page: Page): Promise<() => Promise<unknown>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return () => devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}

export async function traced<Result>(page: Page, name: string, work: () => Promise<Result>): Promise<Result> {
  if (!process.env.PARLOUR_TRACE) return work();
  const browser = page.context().browser();
  const categories = [
    'devtools.timeline',
    'disabled-by-default-devtools.timeline',
    'disabled-by-default-v8.cpu_profiler',
  ];
  await browser.startTracing(page, { path: `build/${name}.trace.json`, categories });
  try {
    return await work();
  } finally {
    await browser.stopTracing();
  }
}

/** The processor time of each task on any page's main thread, in milliseconds. Tracing adds a little to it. */
export async function taskTimes(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const browser = page.context().browser();
  // Unless an ordinary category is named, all of them are traced.
  await browser.startTracing(page, { categories: ['-*', 'disabled-by-default-devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && mains.has(threadOf(event)));
  return tasks.map(({ tdur = 0 }) => tdur / 1000);
}
