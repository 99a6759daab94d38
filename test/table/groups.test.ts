import { expect, it } from 'vitest';
import { latestGroups } from '../../src/session/groups';
import { storeMatches } from '../../src/session/keeping/matches';
import { storeTable } from '../../src/session/keeping/tables';
import { MemoryStore } from './support/store';
import { keyOf, peopleNamed, summaryOf, tableFor } from './support/summaries';
import { World } from './support/world';

const groupsOf = (phone) => latestGroups(phone.store, phone.state.me);

async function afterMatch() {
  const world = new World();
  const [ann, ben] = await world.match('hearts', 2);
  expect(await groupsOf(ann)).toEqual([]);
  await ann.table.toLobby();
  await world.wait();
  return { world, ann, ben, code: ann.state.code };
}

it('leads host and guest back to the table that both have kept', async () => {
  const { ann, ben, code } = await afterMatch();
  expect(await groupsOf(ann)).toMatchObject([{ names: ['Ben'], table: { code, hosting: true } }]);
  expect(await groupsOf(ben)).toMatchObject([{ names: ['Ann'], table: { code, hosting: false } }]);
});

it('keeps the group of a table that was closed, and offers nobody its code', async () => {
  const { world, ann, ben } = await afterMatch();
  await ann.table.quit();
  await world.wait();
  expect(await groupsOf(ann)).toMatchObject([{ names: ['Ben'], table: undefined }]);
  expect(await groupsOf(ben)).toMatchObject([{ names: ['Ann'], table: undefined }]);
});

it('lists each group once, and none for a match on one device or between others', async () => {
  const store = new MemoryStore();
  const matches = [
    summaryOf(1, { players: peopleNamed('Ada', 'Ben', 'Cai') }),
    summaryOf(2, { players: peopleNamed('Ada', 'Eve'), table: 'SAMECODE' }),
    summaryOf(3, { players: peopleNamed('Ada', 'Dev'), table: 'SAMECODE' }),
    summaryOf(4, { players: peopleNamed('Ada', 'Cai', 'Ben') }),
    summaryOf(5, { players: peopleNamed('Ada', 'Fay').map((one) => ({ ...one, mine: true })) }),
    summaryOf(6, { players: peopleNamed('Gus', 'Hal').map((one) => ({ ...one, mine: false })) }),
  ];
  await storeMatches(store, matches);
  const groups = await latestGroups(store, keyOf('Ada'));
  expect(groups.map(({ names }) => names)).toEqual([['Cai', 'Ben'], ['Dev']]);
});

it('does not invite anyone to a table whose lock would turn them away', async () => {
  const store = new MemoryStore();
  const match = summaryOf(1);
  const table = { ...tableFor(match), online: true };
  await storeMatches(store, [match]);
  await storeTable(store, table);
  expect(await latestGroups(store, keyOf('Ada'))).toMatchObject([{ table: { code: match.table } }]);
  await storeTable(store, { ...table, lobby: { ...table.lobby, locked: true } });
  expect(await latestGroups(store, keyOf('Ada'))).toMatchObject([{ table: undefined }]);
});
