import type { DialFailure, ListenStatus } from '../session/ports';
import { randomId } from './registration';
import { type NetworkSettings, serversOfKind, wantsRelay } from './settings';
import { stunAnswers } from './stun';
import { createTransport } from './transport';

export const CHECK_STEPS = ['broker', 'address', 'path', 'relay'] as const;
export type CheckStep = (typeof CHECK_STEPS)[number];

/** A step is `skipped` when it could not be tried, because one that it needs had failed. */
export type CheckResult = 'passed' | 'failed' | 'unconfigured' | 'skipped';
export type CheckReport = Record<CheckStep, CheckResult>;

type Outcome = DialFailure | 'linked';

/** Hosts and joins on this one device, with the code that a real table uses. */
async function dialSelf(settings: NetworkSettings, signal: AbortSignal): Promise<Outcome> {
  if (signal.aborted) return 'broker';
  const transport = createTransport(settings);
  const address = randomId();
  try {
    const status = await new Promise<ListenStatus>((resolve) => {
      signal.addEventListener('abort', () => resolve('offline'), { once: true });
      transport.listen(address, () => undefined, resolve);
    });
    if (status !== 'listening') return 'broker';
    const outcome = await transport.dial(address, signal);
    return typeof outcome === 'string' ? outcome : 'linked';
  } finally {
    transport.close();
  }
}

/** A device can reach itself on any network, so where there is a STUN server, that has to answer too. */
async function tryPath(settings: NetworkSettings, signal: AbortSignal): Promise<Outcome> {
  const outcome = await dialSelf({ ...settings, iceServers: [] }, signal);
  const stun = serversOfKind('stun', settings.iceServers);
  return outcome === 'linked' && stun.length > 0 && !(await stunAnswers(stun, signal)) ? 'path' : outcome;
}

function wasAnswered(outcome: Outcome | undefined): boolean {
  return outcome === 'linked' || outcome === 'path' || outcome === 'relay';
}

function judge(outcome: Outcome | undefined): CheckResult {
  if (!outcome) return 'unconfigured';
  if (!wasAnswered(outcome)) return 'skipped';
  return outcome === 'linked' ? 'passed' : 'failed';
}

/**
 * Tries each step of joining a table. It never rejects, and takes a moment if all is well. A step that
 * fails takes as long as it would for a guest. After an abort the report means nothing.
 */
export async function checkConnection(settings: NetworkSettings, signal: AbortSignal): Promise<CheckReport> {
  const outcomes = await Promise.all([
    settings.relayOnly ? undefined : tryPath(settings, signal),
    wantsRelay(settings) ? dialSelf({ ...settings, relayOnly: true }, signal) : undefined,
  ]);
  const registered = outcomes.some((outcome) => outcome && outcome !== 'broker');
  return {
    broker: registered ? 'passed' : 'failed',
    address: outcomes.some(wasAnswered) ? 'passed' : registered ? 'failed' : 'skipped',
    path: judge(outcomes[0]),
    relay: judge(outcomes[1]),
  };
}
