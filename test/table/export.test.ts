import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { verifyCommand } from '../../src/cli/verify';
import { auditExport } from '../../src/engine/log/export';
import { loadKit } from '../../src/games/load';
import { exportMatch } from '../../src/session/export';
import { holdsBytes, valuesIn } from './support/traffic';
import { World } from './support/world';

const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function verify(text) {
  const file = join(folder, 'match.json');
  writeFileSync(file, text);
  let printed;
  const exit = await verifyCommand.run({ argument: file }, { result: (value) => (printed = value) });
  return { exit, ...printed };
}

describe('an exported match', () => {
  let midHand, finished, byHost;
  const edited = (edit) => {
    const file = JSON.parse(finished);
    edit(file);
    return JSON.stringify(file);
  };

  beforeAll(async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, { options: { target: 1 } });
    await world.play(() => guest.match.sights[0].view.played.length > 8);
    midHand = await exportMatch(guest.store, guest.match.id);
    await world.playOut();
    [finished, byHost] = await Promise.all(
      [guest, host].map(({ store, match }) => exportMatch(store, match.id)),
    );
  });

  it('is the same from every device, and verifies', async () => {
    expect(byHost).toBe(finished);
    expect(await verify(finished)).toMatchObject({ exit: 0, verdict: 'verified', problems: [] });
  });

  it('still verifies once pretty-printed and saved on Windows', async () => {
    const saved = `\uFEFF${JSON.stringify(JSON.parse(finished), null, 2).replaceAll('\n', '\r\n')}`;
    expect(await verify(saved)).toMatchObject({ exit: 0 });
  });

  it('says which hand was never opened', async () => {
    expect(await verify(midHand)).toMatchObject({
      exit: 1,
      verdict: 'incomplete',
      problems: [expect.stringContaining('3')],
    });
  });

  it.each([
    ['an entry taken out', (file) => file.log.splice(9, 1), { problem: { code: 'brokenChain', entry: 9 } }],
    [
      'two entries swapped',
      (file) => file.log.splice(9, 0, ...file.log.splice(10, 1)),
      { problem: { entry: 9 } },
    ],
    [
      'an entry rewritten',
      (file) => (file.log[9].body = file.log[8].body),
      { problem: { code: 'badSignature' } },
    ],
    ['an entry that is not one', (file) => (file.log[9] = 5), { problem: { code: 'malformed', entry: 9 } }],
    ['no entries', (file) => (file.log = []), { problem: { code: 'malformed', entry: 0 } }],
    ['other scores', (file) => file.scores[0]++, {}],
    ['other names', (file) => file.players.reverse(), {}],
  ])('is broken with %s', async (_, edit, verdict) => {
    expect((await auditExport(edited(edit), loadKit)).verdict).toMatchObject({
      status: 'broken',
      ...verdict,
    });
    expect(await verify(edited(edit))).toMatchObject({ exit: 1, problems: [expect.any(String)] });
  });

  it.each([
    ['notJson', () => finished.slice(0, 500)],
    ['foreign', () => '{"hello":1}'],
    ['newerFormat', () => edited((file) => file.version++)],
    ['damaged', () => edited((file) => delete file.log)],
    ['cutLog', () => edited((file) => file.log.pop())],
    ['unfinished', () => midHand],
  ])('is refused as %s', async (code, text) => {
    expect((await auditExport(text(), loadKit)).fault.code).toBe(code);
  });

  it('is incomplete, and not broken, to a version with other rules', async () => {
    expect(await auditExport(finished, async () => undefined)).toMatchObject({
      verdict: { status: 'incomplete' },
      fault: { code: 'otherRules', game: 'hearts' },
    });
  });

  it('holds no sealed bid and no chat', async () => {
    const world = new World();
    const [, guest] = await world.match('pure-skill', 3);
    await guest.table.say(guest.person, 'psst');
    await guest.table.play(1, { type: 'bid', rank: 'Q' });
    await world.wait();
    const { log } = JSON.parse(await exportMatch(guest.store, guest.match.id));
    const bodies = log.map(({ body }) => Buffer.from(body, 'base64'));
    expect([...valuesIn(bodies)]).toContain('commit');
    expect([...valuesIn(bodies)]).not.toContain('Q');
    expect(holdsBytes(bodies, Buffer.from('psst'))).toBe(false);
  });
});
