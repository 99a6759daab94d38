import { describe, expect, test } from 'vitest';
import { cheapest } from '../../../engine/lists';
import { openingPosition, type Position } from '../position';
import { berthsOf, CENTRES, neighboursOf, PLACES, PROVINCES, provinceOf, terrainOf } from '../provinces';
import { anchorOf, dotOf, HEIGHT, labelSpotOf, ringsOf, SCENERY, WIDTH } from './geography';
import { labelsFor, piecesOf, sizesAt } from './layout';
import { snapped, stepFrom } from './picking';
import { distance, type Point } from './plane';

/** About 10 pixels at the zoom that a phone opens at. */
const VISIBLE = 22;

const REGIONS = [...PROVINCES, ...Object.values(SCENERY)];
const EDGES = new Map(
  REGIONS.map((region) => [
    region,
    ringsOf(region).flatMap((ring) => ring.slice(1).map((to, index) => [ring[index], to] as [Point, Point])),
  ]),
);
const edgesOf = (region: string) => EDGES.get(region) ?? [];
const pair = (a: string, b: string) => [a, b].sort().join('-');
const key = ({ x, y }: Point) => `${x},${y}`;

function contains(region: string, { x, y }: Point): boolean {
  const crossed = edgesOf(region).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return crossed.length % 2 === 1;
}

function sharedEdges(one: string, other: string): [Point, Point][] {
  const theirs = new Set(edgesOf(other).map(([a, b]) => pair(key(a), key(b))));
  return edgesOf(one).filter(([a, b]) => theirs.has(pair(key(a), key(b))));
}

const BORDERS = new Set(
  PLACES.flatMap((place) =>
    [...neighboursOf('A', place), ...neighboursOf('F', place)].map((to) =>
      pair(provinceOf(place), provinceOf(to)),
    ),
  ),
);

describe('the drawn shapes', () => {
  test('touch, even at a corner, only where the rules have a border', () => {
    const owners = new Map<string, string[]>();
    const touching = new Set<string>();
    for (const province of PROVINCES) {
      for (const [corner] of edgesOf(province)) {
        const others = (owners.get(key(corner)) ?? []).filter((other) => other !== province);
        for (const other of others) touching.add(pair(province, other));
        owners.set(key(corner), [...others, province]);
      }
    }
    expect([...touching].sort()).toEqual([...BORDERS].sort());
  });

  test('share an edge long enough to see at every border', () => {
    const length = (border: string) =>
      sharedEdges(border.slice(0, 3), border.slice(4)).reduce((sum, [a, b]) => sum + distance(a, b), 0);
    expect([...BORDERS].filter((border) => length(border) < VISIBLE)).toEqual([]);
  });

  test('cover the sheet with no gap or overlap', () => {
    const area = (region: string) =>
      edgesOf(region).reduce((sum, [a, b]) => sum + (a.x * b.y - b.x * a.y) / 2, 0);
    expect(REGIONS.reduce((sum, region) => sum + area(region), 0)).toBe(WIDTH * HEIGHT);
    expect(REGIONS.filter((region) => area(region) <= 0)).toEqual([]);
  });

  test('hold their own anchors, names and dots, and no one else’s', () => {
    const spots: [string, Point][] = [
      ...PLACES.map((place): [string, Point] => [provinceOf(place), anchorOf(place)]),
      ...PROVINCES.map((province): [string, Point] => [province, labelSpotOf(province)]),
      ...CENTRES.map((centre): [string, Point] => [centre, dotOf(centre)]),
    ];
    for (const [province, spot] of spots) {
      expect(REGIONS.filter((region) => contains(region, spot))).toEqual([province]);
    }
  });

  test.each(['BUL', 'SPA', 'STP'].flatMap(berthsOf))(
    'put a fleet at %s beside a sea of that coast',
    (coast) => {
      const nearest = cheapest(
        PROVINCES.filter((province) => terrainOf(province) === 'sea'),
        (sea) => Math.min(...edgesOf(sea).map(([corner]) => distance(corner, anchorOf(coast)))),
      );
      expect(neighboursOf('F', coast)).toContain(nearest);
    },
  );
});

describe('names', () => {
  test.each([0.46, 0.8, 1.6])('all fit on a full board at a zoom of %f', (zoom) => {
    const shown = labelsFor(PROVINCES.map(anchorOf), [], sizesAt(zoom)).map(({ province }) => province);
    expect(PROVINCES.filter((province) => !shown.includes(province))).toEqual([]);
  });

  test('thin out from afar, and stay large enough to read', () => {
    const zoom = 360 / WIDTH;
    const sizes = sizesAt(zoom);
    const labels = labelsFor([], [], sizes);
    expect(sizes.font * zoom).toBeCloseTo(9);
    expect(labels.length).toBeGreaterThan(45);
    for (const label of labels) {
      const over = labels.filter(
        ({ x, y }) => Math.abs(x - label.x) < 2.3 * sizes.font && Math.abs(y - label.y) < sizes.font,
      );
      expect(over).toEqual([label]);
    }
  });
});

describe('picking', () => {
  const beside = { x: anchorOf('CLY').x - 45, y: anchorOf('CLY').y };

  test('a near miss snaps to a likely province only while that is smaller than a finger', () => {
    expect(snapped(beside, 'NAO', ['CLY'], 60)).toBe('CLY');
    expect(snapped(beside, 'NAO', ['CLY'], 15)).toBe('NAO');
    expect(snapped(beside, 'NAO', ['CLY', 'NAO'], 60)).toBe('NAO');
  });

  test('a tap on an anchor never snaps away', () => {
    for (const province of PROVINCES) {
      const others = PROVINCES.filter((other) => other !== province);
      expect(snapped(anchorOf(province), province, others, 120)).toBe(province);
    }
  });

  test('the arrow keys reach every province, and every choice of every unit', () => {
    const ways = [1, -1].flatMap((sign) => [
      { x: sign, y: 0 },
      { x: 0, y: sign },
    ]);
    const choices = (['A', 'F'] as const).flatMap((kind) =>
      PLACES.map((place) => [place, ...neighboursOf(kind, place)].map(provinceOf)),
    );
    for (const among of [PROVINCES, ...choices]) {
      const reached = new Set(among.slice(0, 1));
      for (const from of reached) for (const way of ways) reached.add(stepFrom(from, way, among) ?? from);
      expect(reached).toEqual(new Set(among));
    }
  });
});

test('units that follow one another keep their own pieces', () => {
  const armies = (...places: string[]): Position => ({
    ...openingPosition(),
    units: places.map((at) => ({ power: 'FRANCE', kind: 'A', at })),
  });
  const before = piecesOf(armies('PAR', 'BUR'), [], new Map());
  const moves = new Map(Object.entries({ PAR: 'BUR', BUR: 'MUN' }));
  expect(piecesOf(armies('MUN', 'BUR'), before, moves)).toMatchObject([
    { id: 1, at: 'BUR' },
    { id: 2, at: 'MUN' },
  ]);
});
