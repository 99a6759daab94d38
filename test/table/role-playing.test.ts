import { expect, it } from 'vitest';
import { entriesOf } from '../../src/equipment/chronicle';
import { wholeStoryOf } from '../../src/games/role-playing/export';
import { notation } from '../../src/games/role-playing/notation';
import { text } from '../../src/games/role-playing/text/en';
import { exportMatch } from '../../src/session/export';
import { storyAsText } from '../../src/widgets/story-export';
import { expectOneVerifiedResult, viewOf } from './support/checks';
import { holdsBytes } from './support/traffic';
import { World } from './support/world';

const seatOf = (phone) => phone.match.seats.findIndex(({ mine }) => mine);
const notesOf = (phone) => phone.match.seats[seatOf(phone)].notes;

async function write(world, phone, line) {
  expect(await phone.table.play(seatOf(phone), notation.parse(line).move)).toBeUndefined();
  await world.wait();
}

it('keeps whispers and secret rolls out of the referee’s traffic, storage and export', async () => {
  const world = new World();
  const [host, ben, cai] = await world.match('role-playing', 3);
  const traffic = [];
  world.network.onSend = ({ plain }) => traffic.push(plain);
  await write(world, ben, 'say We trust the wizard');
  await write(world, ben, 'whisper 0.1 to 1: Rob the wizard');
  await write(world, cai, 'secret 1.1: 1d20 to pick his pocket\n17');
  await write(world, host, 'end');
  await expectOneVerifiedResult([host, ben, cai]);
  await cai.reload();

  expect([host, ben, cai].map(notesOf)).toEqual([
    {},
    { '0.1': 'Rob the wizard' },
    { '0.1': 'Rob the wizard', '1.1': '1d20 to pick his pocket\n17' },
  ]);
  const stored = [...host.store.records.values()];
  const written = JSON.stringify(stored) + (await exportMatch(host.store, host.match.id));
  const traces = (words) => [
    holdsBytes(traffic, Buffer.from(words)),
    holdsBytes(stored, Buffer.from(words)),
    written.includes(words),
  ];
  expect(traces('We trust the wizard')).toEqual([true, true, true]);
  for (const secret of ['Rob the wizard', 'pick his pocket'])
    expect(traces(secret)).toEqual([false, false, false]);
});

it('carries markup, emoji, right-to-left text and 5,000 words to every device and its export, unchanged', async () => {
  const world = new World();
  const [host, ben, cai] = await world.match('role-playing', 3);
  const long = Array.from({ length: 5000 }, (_, word) => `w${word}rd`).join(' ');
  const passages = ['<img src=x onerror=alert(1)> &amp;', '👩‍👩‍👧 🐉', 'שלום עולם\nمرحبا', long];
  for (const passage of passages) await write(world, ben, `say ${passage}`);
  await write(world, ben, `whisper 0.1 to 1: ${long}`);
  await cai.reload();

  for (const phone of [host, cai])
    expect(entriesOf(viewOf(phone).story).flatMap((entry) => entry.text ?? [])).toEqual(passages);
  const excerpts = wholeStoryOf(viewOf(cai), (seat) => cai.match.seats[seat].name, text, notesOf(cai));
  expect(storyAsText('Tale', excerpts.slice(3))).toBe(
    `Tale\n\n${passages.map((passage) => `Ben\n${passage}\n\n`).join('')}Ben whispers to Cai\n${long}\n`,
  );
});

it('counts what everyone writes and rolls at the same moment', async () => {
  const world = new World();
  const phones = await world.match('role-playing', 3);
  await Promise.all(phones.map((phone) => phone.table.play(seatOf(phone), notation.parse('roll 3d6').move)));
  await world.wait(2000);
  const rollers = entriesOf(viewOf(phones[1]).story).map(({ seat }) => seat);
  expect(rollers.sort()).toEqual([0, 1, 2]);
  expect(viewOf(phones[2]).story).toEqual(viewOf(phones[0]).story);
});

it('rests under a clock, resumes after two months, and lets a latecomer in by the door', async () => {
  const world = new World();
  const phones = await world.match('role-playing', 3, { pace: 'quick' });
  const [host, ben] = phones;
  await write(world, host, 'narrate You make camp.');
  await world.until(() => viewOf(ben).floor === null, 600_000);
  const { entries } = host.match;
  await world.wait(120_000);
  expect(host.match.entries).toBe(entries);

  for (const phone of phones) await phone.table.close();
  world.time.skip(60 * 24 * 3_600_000);
  for (const phone of phones) await phone.restart();
  await world.wait(5000);
  await write(world, ben, 'say Morning!');
  const dev = await world.join({ watch: true });
  await dev.table.edit({ type: 'offer', person: dev.person, willing: true });
  await world.wait();
  expect(host.match.seats).toHaveLength(3);
  await write(world, host, 'door open');
  await write(world, host, 'admit 3');
  await write(world, dev, 'say Room for one more?');
  await write(world, host, 'end 3');
  await expectOneVerifiedResult(world.phones);
  expect([viewOf(dev).story.length, dev.match.outcome]).toEqual([6, { winners: [3] }]);
});
