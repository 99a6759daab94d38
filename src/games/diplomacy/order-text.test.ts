import { expect, test } from 'vitest';
import { PROVINCE_NAMES } from './names';
import { formatOrder, parseOrders } from './order-text';
import { refusals } from './text/en/refusals';

/** The orders in standard notation, or what the player is told. */
function reading(text) {
  const { orders, refusal } = parseOrders(text);
  return refusal ? refusals[refusal.code](refusal.detail) : orders.map(formatOrder).join('; ');
}

test.each([
  ['A Par-Bur', 'A PAR - BUR'],
  ['a paris -> burgundy', 'A PAR - BUR'],
  ['  A   Par \t–  Bur. ', 'A PAR - BUR'],
  ['Army Paris moves to Burgundy', 'A PAR - BUR'],
  ['par bur', 'PAR - BUR'],
  ['Ａ Ｐａｒ→Ｂｕｒ', 'A PAR - BUR'],
  ['F Swe-Den', 'F SWE - DEN'],
  ['A Par holds', 'A PAR H'],
  ['A Par xxx', 'A PAR H'],
  ['A Par-Hol', 'A PAR - HOL'],
  ['A Mar S A Par-Bur', 'A MAR S A PAR - BUR'],
  ['A Mar supports Par', 'A MAR S PAR'],
  ['A Mar S A Par H', 'A MAR S A PAR'],
  ['F Bre S English F Lon-Eng', 'F BRE S F LON - ENG'],
  ['F Nth C A Lon-Bel', 'F NTH C A LON - BEL'],
  ['Fleet North Sea convoys Army London to Belgium', 'F NTH C A LON - BEL'],
  ['A Lon-Bel via convoy', 'A LON - BEL VIA'],
  ['A Lon-Nth-Bel', 'A LON - BEL VIA'],
  ['F StP(sc)-Bot', 'F STP/SC - BOT'],
  ['F St. Petersburg (south coast) - Gulf of Bothnia', 'F STP/SC - BOT'],
  ['f mao - spa nc', 'F MAO - SPA/NC'],
  ['F Mid-Atlantic Ocean - Spain, north coast', 'F MAO - SPA/NC'],
  ['F Con-Bul/ec', 'F CON - BUL/EC'],
  ['F GoL-Tyn', 'F LYO - TYS'],
  ['F ECh-Mid', 'F ENG - MAO'],
  ['F Nrg-NAt', 'F NWG - NAO'],
  ['F Lpl-Iri', 'F LVP - IRI'],
  ['F Bre-English Channel', 'F BRE - ENG'],
  ['A Bur R Par', 'A BUR R PAR'],
  ['A Bur retreats to Paris', 'A BUR R PAR'],
  ['Remove A Mos', 'A MOS D'],
  ['Build A Par, F Bre', 'A PAR B; F BRE B'],
  ['France:\r\nA Par-Bur;; F Bre H\n', 'A PAR - BUR; F BRE H'],
  ['waive', ''],
])('%j reads as %s', (typed, standard) => expect(reading(typed)).toBe(standard));

test('every province is read by its full name', () => {
  for (const [province, name] of Object.entries(PROVINCE_NAMES))
    expect(reading(`${name} holds`)).toBe(`${province} H`);
});

test.each([
  ['A Liv-Yor', '“liv” could be Livonia (LVN) or Liverpool (LVP).'],
  ['F Mar-Gulf', '“gulf” could be Gulf of Bothnia (BOT) or Gulf of Lyon (LYO).'],
  ['A Par-Narnia', 'There is no province called “narnia”.'],
  ['A Par-Bur; A Mar S', '“A Mar S” isn’t an order. Try one like A Par-Bur.'],
  ['A Par A Mar', '“A Par A Mar” isn’t an order. Try one like A Par-Bur.'],
  ['A Par-Bur-Mun', '“A Par-Bur-Mun” isn’t an order. Try one like A Par-Bur.'],
])('%j is refused: %s', (typed, message) => expect(reading(typed)).toBe(message));
