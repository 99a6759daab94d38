import { setChecker } from '../../crypto/ahead';
import { loadKit } from '../../games/load';
import { loadIdentity } from '../../session/identity';
import type { Clock, Device } from '../../session/ports';
import { preferences } from '../app/preferences.svelte';
import { storage } from '../app/storage.svelte';
import { networkSettings } from '../settings/network';
import { startWorker } from './start-worker';
import { workerChecker } from './worker-checker';

const clock: Clock = {
  now: () => Date.now(),
  after(milliseconds, call) {
    const timer = setTimeout(call, milliseconds);
    return () => clearTimeout(timer);
  },
};

async function assemble(): Promise<Device> {
  const { store } = storage;
  setChecker(
    workerChecker(() => new Worker(new URL('./signature-worker.ts', import.meta.url), { type: 'module' })),
  );
  return {
    identity: await loadIdentity(store),
    store,
    clock,
    loadKit,
    startWorker,
    tempo: () => preferences.tempo,
    async connect(broker) {
      const { createTransport } = await import('../../net/transport');
      return createTransport(await networkSettings(broker));
    },
  };
}

let device: Promise<Device> | undefined;

const keyChanges = new BroadcastChannel('parlour.identity');
keyChanges.onmessage = () => (device = undefined);

/** Has every tab read the device's key afresh. */
export function forgetKey(): void {
  device = undefined;
  keyChanges.postMessage('changed');
}

export function thisDevice(): Promise<Device> {
  return (device ??= assemble());
}
