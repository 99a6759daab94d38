import { platform } from '../app/platform';

const WAIT_FOR_LOCK = 4000;
const WAIT_WITHOUT_LOCKS = 400;

/** Resolves when the previous holder has let go, or has had time enough: a frozen tab never answers. */
function takeLock(name: string, released: Promise<void>): Promise<void> {
  return new Promise((taken) => {
    // Plain http has no Web Locks.
    if (!platform.locks) return void setTimeout(taken, WAIT_WITHOUT_LOCKS);
    const hold = (): Promise<void> => {
      taken();
      return released;
    };
    platform.locks.request(name, { signal: AbortSignal.timeout(WAIT_FOR_LOCK) }, hold).catch(() => taken());
  });
}

/**
 * Makes this the only tab at a table, so that two never write one log. `onDisplaced` is called when a newer
 * tab wants the table; that tab waits until the returned function has been called.
 */
export async function claimTable(code: string, onDisplaced: () => void): Promise<() => void> {
  const name = `parlour.table.${code}`;
  const channel = new BroadcastChannel(name);
  let unlock = (): void => undefined;
  const released = new Promise<void>((resolve) => (unlock = resolve));
  channel.onmessage = onDisplaced;
  channel.postMessage('claim');
  await takeLock(name, released);
  return () => {
    channel.close();
    unlock();
  };
}
