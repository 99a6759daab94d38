import { expect } from 'vitest';
import { listMatches } from '../../../src/session/history';

export const SHORT = { options: { target: 1 } };

export const viewOf = (phone) => phone.match.sights[0].view;

export async function expectOneVerifiedResult(phones) {
  const [{ match }] = phones;
  for (const phone of phones) {
    expect(phone.match).toMatchObject({ phase: 'over', head: match.head, scores: match.scores });
    expect(phone.match.verdict.status).toBe('verified');
    const { matches } = await listMatches(phone.store);
    expect(matches[0]).toMatchObject({ id: match.id, status: 'finished', winners: match.outcome.winners });
  }
}

/** Plays Hearts until so many cards are down, and everyone has seen them. */
export async function playCards(world, cards: number, phones = world.phones) {
  await world.play(() => phones.some((phone) => viewOf(phone).played.length === cards), phones);
  await world.wait();
}
