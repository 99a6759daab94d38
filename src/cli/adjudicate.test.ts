import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { run } from './run';

const folder = mkdtempSync(join(tmpdir(), 'parlour-adjudicate-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function adjudicate(...lines) {
  const path = join(folder, 'positions.jsonl');
  writeFileSync(
    path,
    lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n'),
  );
  const results = [];
  expect(await run(['adjudicate', path], { result: (value) => results.push(value), say() {} })).toBe(0);
  return results;
}

const burgundy = {
  phase: 'F1903M',
  units: { FRANCE: ['A PAR', 'A GAS'], GERMANY: ['A BUR'] },
  centers: { FRANCE: ['PAR', 'BRE', 'MAR'], GERMANY: ['MUN'] },
};
const attack = { FRANCE: ['A PAR - BUR', 'A GAS S PAR - BUR'] };

test('gives the position after each phase, with the dislodged apart', async () => {
  const orders = { W1903A: { FRANCE: ['F BRE B'] }, F1903M: attack, F1903R: { GERMANY: ['A BUR R BEL'] } };
  const [answer] = await adjudicate({ ...burgundy, orders });
  expect(Object.keys(answer)).toEqual(['F1903M', 'F1903R', 'W1903A']);
  expect(answer).toMatchObject({
    F1903M: { units: { FRANCE: ['A BUR', 'A GAS'], GERMANY: [] }, dislodged: { GERMANY: ['A BUR'] } },
    F1903R: {
      units: { GERMANY: ['A BEL'] },
      dislodged: { GERMANY: [] },
      centers: { GERMANY: ['BEL', 'MUN'] },
    },
    W1903A: { units: { FRANCE: ['A BUR', 'A GAS', 'F BRE'], GERMANY: ['A BEL'] } },
  });
});

test('plays unnamed phases by default, and answers a named one with nothing to do', async () => {
  const [answer] = await adjudicate({ ...burgundy, orders: { F1903M: attack, S1904R: {} } });
  expect(answer.S1904R.units).toMatchObject({ FRANCE: ['A BUR', 'A GAS'], GERMANY: [] });
});

test('ignores an illegal or unreadable order, and no other', async () => {
  const orders = { F1903M: { FRANCE: ['A PAR - MOS', 'charge!', 7, 'A GAS - SPA'] } };
  const [answer] = await adjudicate({ ...burgundy, orders });
  expect(answer.F1903M.units.FRANCE).toEqual(['A PAR', 'A SPA']);
});

test('goes on past a win', async () => {
  const centers = {
    FRANCE: 'BEL BER BRE DEN EDI HOL KIE LON LVP MAR MUN NWY PAR POR SPA SWE TUN VEN'.split(' '),
  };
  const [answer] = await adjudicate({
    ...burgundy,
    centers,
    orders: { S1904M: { FRANCE: ['A PAR - PIC'] } },
  });
  expect(answer.S1904M.units.FRANCE).toEqual(['A GAS', 'A PIC']);
});

test.each([
  ['{"phase":', /JSON/],
  ['null', /A position is an object/],
  [{ ...burgundy, phase: 'W1903M' }, /no phase "W1903M"/],
  [{ ...burgundy, units: ['A PAR'] }, /wrong at "units"/],
  [{ ...burgundy, units: { SPAIN: ['A SPA'] } }, /no power "SPAIN"/],
  [{ ...burgundy, units: { FRANCE: ['PAR'] } }, /"PAR" is not a unit/],
  [{ ...burgundy, units: { FRANCE: ['F SPA'] } }, /"F SPA" can’t stand there/],
  [{ ...burgundy, units: { FRANCE: ['F SPA/NC'], ITALY: ['A SPA'] } }, /two units in SPA/],
  [{ ...burgundy, centers: { FRANCE: ['BUR'] } }, /"BUR" is not a supply centre/],
  [{ ...burgundy, centers: { FRANCE: ['BEL'], ITALY: ['BEL'] } }, /Two powers own BEL/],
  [{ ...burgundy, orders: { S1903M: {} } }, /before play starts/],
  [{ ...burgundy, orders: { F1903M: { FRANCE: 'A PAR H' } } }, /wrong at "orders.F1903M.FRANCE"/],
])('a bad line gets an error, and the next is still answered: %#', async (line, error) => {
  const [bad, good] = await adjudicate(line, burgundy);
  expect(bad).toEqual({ error: expect.stringMatching(error) });
  expect(good).toHaveProperty('F1903M');
});
