import { describe, expect, it } from 'vitest';
import { noteCommitment } from '../../src/engine/log/enclosures';
import { lawNote, parseLaw } from '../../src/games/eleusis/law';
import { notation } from '../../src/games/eleusis/notation';
import { forgeClaim, smuggle } from './support/cheats';
import { holdsBytes } from './support/traffic';
import { World } from './support/world';

const LAW = 'auto if odd then other-colour else same-colour';
const FREE = 'free Only cards that a heron would like';

const viewOf = (phone) => phone.match.sights[0].view;
const say = (phone, text) => phone.table.play(viewOf(phone).seat, notation.parse(text).move);
const holds = (value, text) =>
  holdsBytes(value, new TextEncoder().encode(text)) || JSON.stringify(value).includes(text);

/** The first round's Deus hosts, so this plays on to the second, whose Deus is a guest, and has them make a rule. */
async function guestIsDeus(rule: string) {
  const world = new World();
  const [host, deus, ...others] = await world.match('eleusis', 4, { options: { rounds: 2 } });
  await say(host, 'rule 1 standard: free Anything');
  await world.play(() => viewOf(host).phase === 'judging', [deus, ...others]);
  await say(host, 'abandon');
  await world.play(() => viewOf(deus).deus === 1, [deus, ...others]);
  world.network.traffic = [];
  expect(await say(deus, `rule 2 standard: ${rule}`)).toBeUndefined();
  await world.wait();
  const scientists = [host, ...others];
  const playUntil = (done) => world.play(() => done(viewOf(host)), scientists);
  return { world, host, deus, scientists, playUntil };
}

describe('a secret rule at a real table', () => {
  it.each([
    [LAW, 'other-colour else'],
    [FREE, 'heron'],
  ])("is in nobody's traffic or storage until it is opened: %s", async (rule, telltale) => {
    const { world, host, deus, scientists, playUntil } = await guestIsDeus(rule);
    const known = () => [
      world.network.traffic.map(({ plain }) => plain),
      scientists.map((phone) => [[...phone.store.records.values()], phone.match.seats, phone.match.sights]),
    ];
    for (let plays = 1; plays <= 3; plays++) {
      await playUntil(
        ({ phase, plays: made }) => made.length === plays || (rule === FREE && phase === 'judging'),
      );
      await world.wait();
      if (rule === FREE) await say(deus, 'right');
      await world.wait();
    }
    expect(viewOf(host).plays).toHaveLength(3);
    expect(holds(known(), telltale)).toBe(false);
    expect(deus.match.seats[1].notes['rule-2']).toContain(telltale);

    if (rule === FREE) await world.play(() => viewOf(host).phase === 'review');
    await playUntil(({ phase }) => phase === 'review');
    expect(holds(known(), telltale)).toBe(true);
  });

  it('is boxed to the same size whichever law it is', async () => {
    const sizeOf = async (rule) =>
      (await guestIsDeus(rule)).host.ledger.notes.get('rule-2').parcels[0].box.length;
    expect(await sizeOf('auto odd')).toBe(await sizeOf(LAW));
  });

  it("is judged and opened by Deus's device, with no move from the player and a reload on the way", async () => {
    const { world, host, deus, scientists, playUntil } = await guestIsDeus(LAW);
    await playUntil(({ plays }) => plays.length === 4);
    deus.crash();
    await playUntil(({ phase }) => phase === 'judging');
    await world.wait(5000);
    expect(viewOf(host).plays).toHaveLength(4);

    await deus.restart();
    await playUntil(({ plays }) => plays.length === 6);
    await deus.reload();
    await world.playOut(scientists);
    await world.until(() => deus.match.phase === 'over');
    expect(viewOf(host).sheet[1]).toMatchObject({ rule: lawNote(parseLaw(LAW)), slips: 0 });
    expect(viewOf(host).sheet[1].ending).not.toBe('abandoned');
    for (const { match } of world.phones) expect(match.verdict).toMatchObject({ status: 'verified' });
  });

  it('can be opened only as it was written', async () => {
    const { world, host, deus, playUntil } = await guestIsDeus(FREE);
    await playUntil(({ phase }) => phase === 'judging');
    await world.wait();
    // Deus's own clerk would open the true rule at once.
    deus.table.clerk.work = async () => false;
    await say(deus, 'abandon');
    await world.wait();

    const { move: lie } = notation.parse('open 2: free Only red cards');
    const enclosure = deus.table.room.copy.desk.enclose(1, lie);
    expect(noteCommitment('rule-2', enclosure.salts[0], FREE)).toEqual(
      host.ledger.notes.get('rule-2').commitment,
    );
    const prompt = deus.match.seats[1].prompt.id;
    const { signed, opening } = await forgeClaim(deus, { seat: 1, prompt, move: lie, enclosure });
    smuggle(deus, { type: 'claim', signed, opening });
    await world.wait();
    expect(deus.state.refused).toMatchObject({ code: 'badNote' });
    expect(viewOf(host)).toMatchObject({ phase: 'opening', sheet: [{}, { rule: null }] });

    await say(deus, `open 2: ${FREE}`);
    await world.wait();
    expect(viewOf(host).sheet[1].rule).toBe(FREE);
  });

  it("is lost to a bot in Deus's seat, so the round ends and is scored", async () => {
    const { world, host, deus, scientists, playUntil } = await guestIsDeus(LAW);
    await playUntil(({ plays }) => plays.length === 3);
    deus.crash();
    await world.until(() => host.match.seats[1].presence === 'away', 300_000);
    expect(await host.table.cover(1)).toBeUndefined();
    await world.playOut(scientists);
    expect(viewOf(host).sheet[1]).toMatchObject({ ending: 'abandoned', rule: null });
    expect(Math.max(...viewOf(host).sheet[1].points)).toBeGreaterThan(0);
  });
});
