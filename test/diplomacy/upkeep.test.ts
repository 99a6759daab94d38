import { describe, expect, test } from 'vitest';
import { adjudicate } from '../../src/games/diplomacy/adjudicate';
import { vetOrders } from '../../src/games/diplomacy/legal';
import { centresOf, phaseCode } from '../../src/games/diplomacy/position';
import { boardOf, listed, ordersOf, read, verdictOf } from './boards';

const after = (lines: string[], phase?: string) =>
  adjudicate(boardOf(lines, phase), ordersOf(lines)).position;
const retreatsIn = ({ dislodged }) => dislodged.map(({ retreats }) => retreats.toSorted().join(' '));

describe('a retreat', () => {
  const BURGUNDY_FALLS = ['G: A BUR H', 'F: A PAR - BUR', 'F: A GAS S A PAR - BUR'];

  test('goes anywhere empty but where the attacker came from', () => {
    expect(retreatsIn(after(BURGUNDY_FALLS))).toEqual(['BEL MAR MUN PIC RUH']);
  });

  test('can’t go where others bounced', () => {
    const position = after([...BURGUNDY_FALLS, 'E: F ENG - BEL', 'G: A HOL - BEL']);
    expect(retreatsIn(position)).toEqual(['MAR MUN PIC RUH']);
  });

  test('can go where a convoy failed to arrive', () => {
    const position = after([...BURGUNDY_FALLS, 'E: A LON - BEL', 'E: F ENG H']);
    expect(retreatsIn(position)).toEqual(['BEL MAR MUN PIC RUH']);
  });

  test('can go where the attacker came from, if that came by sea', () => {
    const lines = ['A: A APU H', 'I: A VEN - APU VIA', 'I: F ADR C A VEN - APU', 'I: A ROM S A VEN - APU'];
    expect(retreatsIn(after(lines))).toEqual(['NAP VEN']);
  });

  test('is barred from both coasts of the attacker’s province, and with nowhere left the unit is gone', () => {
    const position = after(['F: F POR H', 'I: F SPA/SC - POR', 'I: F MAO S F SPA/SC - POR']);
    expect([phaseCode(position.phase), listed(position.units)]).toEqual(['F1901M', ['I: F MAO', 'I: F POR']]);
  });

  test.each([['G: A BUR R PAR'], ['G: A BUR D'], ['G: A BUR H'], ['G:']])(
    '“%s” disbands the unit',
    (line) => {
      const { position } = adjudicate(after(BURGUNDY_FALLS), ordersOf([line]));
      expect(listed(position.units)).toEqual(['F: A BUR', 'F: A GAS']);
    },
  );

  test('that meets another disbands both units', () => {
    const both = after([...BURGUNDY_FALLS, 'I: A TYR H', 'A: A VIE - TYR', 'A: A TRI S A VIE - TYR']);
    const { position, results } = adjudicate(both, ordersOf(['G: A BUR R MUN', 'I: A TYR R MUN']));
    expect(results.map(verdictOf)).toEqual(['bounced TYR', 'bounced BUR']);
    expect(listed(position.units)).toEqual(['A: A TRI', 'A: A TYR', 'F: A BUR', 'F: A GAS']);
  });

  test('takes a centre in the Fall, and not in the Spring', () => {
    const ownerAfter = (phase) =>
      adjudicate(after(BURGUNDY_FALLS, phase), ordersOf(['G: A BUR R MAR'])).position.owners.MAR;
    expect([ownerAfter('S1901M'), ownerAfter('F1901M')]).toEqual(['FRANCE', 'GERMANY']);
  });
});

/** A winter in which Russia owns these centres, and nobody else any. */
const winter = (units: string[], centres: string) => ({
  ...boardOf(units, 'W1901A'),
  owners: Object.fromEntries(centres.split(' ').map((centre) => [centre, 'RUSSIA'])),
});
const unitsAfter = (position, orders = '') =>
  listed(adjudicate(position, { RUSSIA: read(orders) }).position.units);

describe('builds', () => {
  const twoDue = winter(['R: A WAR', 'R: A RUM'], 'MOS STP WAR RUM');

  test('go in empty home centres', () => {
    expect(unitsAfter(twoDue, 'A MOS B; F STP/NC B')).toEqual([
      'R: A MOS',
      'R: A RUM',
      'R: A WAR',
      'R: F STP/NC',
    ]);
  });

  test.each([
    ['', 'nothing is ordered', undefined],
    ['A WAR B', 'the centre is occupied', 'cannotBuild'],
    ['A SEV B', 'the centre is lost', 'cannotBuild'],
    ['F MOS B', 'a fleet would be inland', 'cannotBuild'],
    ['F STP B', 'a fleet names neither coast', 'whichCoast'],
  ])('are waived by “%s”, as %s', (order, _, refusal) => {
    expect(unitsAfter(twoDue, order)).toEqual(['R: A RUM', 'R: A WAR']);
    expect(vetOrders(twoDue, 'RUSSIA', read(order)).refusal?.code).toBe(refusal);
  });

  test('can’t go in a conquered centre, and the first legal ones count when there are too many', () => {
    const oneDue = winter(['R: A UKR', 'R: A GAL'], 'MOS WAR RUM');
    expect(unitsAfter(oneDue, 'A RUM B; A WAR B; A MOS B')).toEqual(['R: A GAL', 'R: A UKR', 'R: A WAR']);
    expect(vetOrders(oneDue, 'RUSSIA', read('A WAR B; A MOS B')).refusal.code).toBe('tooManyBuilds');
  });

  test('can be due for a centre that was kept while empty', () => {
    const position = after(['R: A UKR - RUM'], 'F1901M');
    expect(centresOf(position, 'RUSSIA').sort()).toEqual(['MOS', 'RUM', 'SEV', 'STP', 'WAR']);
    expect(phaseCode(position.phase)).toBe('W1901A');
  });
});

describe('removals', () => {
  test('are the power’s to choose, and stop at the number owed', () => {
    const position = winter(['R: A MOS', 'R: A BUR', 'R: A UKR'], 'MOS WAR');
    expect(unitsAfter(position, 'A MOS D; A UKR D')).toEqual(['R: A BUR', 'R: A UKR']);
  });

  test('that are too few are made up by the default', () => {
    expect(unitsAfter(winter(['R: A MOS', 'R: A BUR', 'R: A UKR'], 'MOS'), 'A MOS D')).toEqual(['R: A UKR']);
  });

  test.each([
    ['the farthest from home: Munich is 2 from Warsaw, and Ukraine 1', 'A MUN', 'A UKR'],
    ['a fleet before an army, where both are 1 away', 'F RUM', 'A GAL'],
    ['the first by name, where both are 1 away', 'A GAL', 'A UKR'],
    [
      'by the moves that a fleet needs: Prussia is 2 by the coast, though it borders Warsaw',
      'F PRU',
      'F BAR',
    ],
    [
      'with an army free to cross a sea: Ankara is 2 from Sevastopol, and Ruhr 3 from Warsaw',
      'A RUH',
      'A ANK',
    ],
  ])('in civil disorder take %s', (_, removed, kept) => {
    expect(unitsAfter(winter([`R: ${kept}`, `R: ${removed}`], 'MOS'))).toEqual([`R: ${kept}`]);
  });
});
