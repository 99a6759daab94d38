import { expect } from 'vitest';
import { loadSummary } from '../../../src/session/history';
import { forgeClaim } from './cheats';
import type { Phone } from './phone';
import type { World } from './world';

export const summaryAt = (phone: Phone) => loadSummary(phone.store, phone.match.id);

/** Does something that must not be refused, and lets the table hear of it. */
export async function done(world: World, answer: Promise<unknown>) {
  expect(await answer).toBeUndefined();
  await world.wait();
}

export const vote = (world: World, phone: Phone, seat: number, remedy) =>
  done(world, phone.table.rules.vote(seat, phone.match.motion.entry, remedy));

/** A petition for a seat, signed by whichever phone is given. */
export async function forgePetition(phone: Phone, seat: number, petition) {
  const { signed } = await forgeClaim(phone, { seat, prompt: '', move: {}, kind: 'petition', petition });
  return signed;
}

export async function expectCaught(world: World, guest: Phone, code: string) {
  await world.wait();
  expect(guest.match).toMatchObject({ phase: 'halted', verdict: { problem: { code } } });
}
