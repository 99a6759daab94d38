// Each case gives every unit's order, and what must come of it by the rules.
import { describe, expect, test } from 'vitest';
import { adjudicate } from '../../src/games/diplomacy/adjudicate';
import { boardOf, listed, ordersOf, verdictOf } from './boards';

function check(verdicts: Record<string, string>) {
  const lines = Object.keys(verdicts);
  const { position, results } = adjudicate(boardOf(lines), ordersOf(lines));
  const resultOf = (line) => results.find(({ order }) => order.unit.at === line.split(' ')[2]);
  expect(Object.fromEntries(lines.map((line) => [line, verdictOf(resultOf(line))]))).toEqual(verdicts);
  return position;
}

describe('moves', () => {
  test('of equal strength bounce, and hold up whoever follows', () => {
    const { units } = check({
      'A: A BUD - GAL': 'bounced WAR',
      'R: A WAR - GAL': 'bounced BUD',
      'R: A MOS - WAR': 'ownUnit WAR',
      'T: A SEV - MOS': 'repelled MOS',
    });
    expect(listed(units)).toEqual(['A: A BUD', 'R: A MOS', 'R: A WAR', 'T: A SEV']);
  });

  test('follow one another into provinces that are being left', () => {
    const { units } = check({ 'R: A WAR - GAL': 'ok', 'R: A MOS - WAR': 'ok', 'T: A SEV - MOS': 'ok' });
    expect(listed(units)).toEqual(['R: A GAL', 'R: A WAR', 'T: A MOS']);
  });

  test('that are impossible leave the unit holding, so that it can be supported', () => {
    check({
      'G: F KIE - MUN': 'unordered',
      'G: A BER S F KIE': 'ok',
      'E: F HEL - KIE': 'repelled KIE',
      'E: F DEN S F HEL - KIE': 'ok',
    });
  });

  test('count for nothing if a unit is given two different ones, or is another power’s', () => {
    const board = boardOf(['F: A PAR', 'G: A MUN']);
    const { position } = adjudicate(board, ordersOf(['F: A PAR - PIC', 'F: A PAR - GAS', 'F: A MUN - RUH']));
    expect(listed(position.units)).toEqual(['F: A PAR', 'G: A MUN']);
  });
});

describe('support', () => {
  test('makes two beat one', () => {
    check({ 'F: A PAR - BUR': 'ok', 'F: A GAS S A PAR - BUR': 'ok', 'G: A BUR H': 'dislodged by PAR' });
  });

  test('counts only for the order that it names', () => {
    check({ 'F: A PAR - BUR': 'repelled BUR', 'F: A GAS S A PAR - BRE': 'unmatched', 'G: A BUR H': 'ok' });
  });

  test('to hold is no use to a unit that tried to move', () => {
    check({
      'G: A BUR - BEL': 'repelled BEL, dislodged by PAR',
      'G: A MUN S A BUR': 'unmatched',
      'E: F BEL H': 'ok',
      'F: A PAR - BUR': 'ok',
      'F: A GAS S A PAR - BUR': 'ok',
    });
  });

  test('is cut by an attack from the side, even one that fails', () => {
    check({
      'F: A PAR - BUR': 'repelled BUR',
      'F: A MAR S A PAR - BUR': 'supportCut PIE',
      'I: A PIE - MAR': 'repelled MAR',
      'G: A BUR H': 'ok',
    });
  });

  test('is not cut from the province that it is aimed at', () => {
    check({
      'F: A PAR - BUR': 'ok',
      'F: A MAR S A PAR - BUR': 'ok',
      'G: A BUR - MAR': 'repelled MAR, dislodged by PAR',
    });
  });

  test('is lost when its unit is dislodged from there, so that the move only bounces', () => {
    check({
      'F: A PAR - BUR': 'bounced MUN',
      'F: A MAR S A PAR - BUR': 'supportCut BUR, dislodged by BUR',
      'G: A BUR - MAR': 'ok',
      'I: A PIE S A BUR - MAR': 'ok',
      'G: A MUN - BUR': 'bounced PAR',
    });
  });

  test('is not cut by its own power', () => {
    check({
      'F: A PAR - BUR': 'ok',
      'F: A MAR S A PAR - BUR': 'ok',
      'F: A SPA - MAR': 'ownUnit MAR',
      'G: A BUR H': 'dislodged by PAR',
    });
  });

  test('is still cut by a unit that is itself dislodged', () => {
    check({
      'F: A PAR - BUR': 'repelled BUR',
      'F: A MAR S A PAR - BUR': 'supportCut PIE',
      'G: A BUR H': 'ok',
      'I: A PIE - MAR': 'repelled MAR, dislodged by TYR',
      'A: A TYR - PIE': 'ok',
      'A: A VEN S A TYR - PIE': 'ok',
    });
  });

  test('never dislodges a unit of the mover’s power, or of the supporter’s', () => {
    check({ 'F: A PAR - BUR': 'ownUnit BUR', 'G: A MUN S A PAR - BUR': 'ok', 'F: A BUR H': 'ok' });
    check({ 'F: A PAR - BUR': 'ownUnit BUR', 'G: A MUN S A PAR - BUR': 'ok', 'G: A BUR H': 'ok' });
  });

  test('for two equal attacks leaves the unit between them standing', () => {
    check({
      'A: A SER H': 'ok',
      'T: A BUL - SER': 'bounced TRI',
      'T: A GRE S A BUL - SER': 'ok',
      'I: A TRI - SER': 'bounced BUL',
      'I: A ALB S A TRI - SER': 'ok',
    });
  });
});

describe('head to head', () => {
  test('equals can’t swap', () => {
    check({ 'I: A VEN - TRI': 'repelled TRI', 'A: F TRI - VEN': 'repelled VEN' });
  });

  test('the loser has no effect on the province that the winner left', () => {
    check({
      'I: A VEN - TRI': 'ok',
      'I: A TYR S A VEN - TRI': 'ok',
      'A: F TRI - VEN': 'repelled VEN, dislodged by VEN',
      'I: A ROM - VEN': 'ok',
    });
  });
});

describe('a circle', () => {
  test('turns', () => {
    const { units } = check({ 'A: A VIE - BOH': 'ok', 'G: A BOH - GAL': 'ok', 'R: A GAL - VIE': 'ok' });
    expect(listed(units)).toEqual(['A: A BOH', 'G: A GAL', 'R: A VIE']);
  });

  test('stops altogether when one of its moves is bounced', () => {
    check({
      'A: A VIE - BOH': 'repelled BOH',
      'G: A BOH - GAL': 'repelled GAL',
      'R: A GAL - VIE': 'bounced TYR',
      'I: A TYR - VIE': 'repelled VIE',
    });
  });

  test('turns in spite of an outsider when that move is supported', () => {
    check({
      'A: A VIE - BOH': 'ok',
      'G: A BOH - GAL': 'ok',
      'R: A GAL - VIE': 'ok',
      'R: A BUD S A GAL - VIE': 'ok',
      'I: A TYR - VIE': 'bounced GAL',
    });
  });
});

describe('coasts', () => {
  test('may go unnamed only where the fleet can reach just one', () => {
    const { units } = check({ 'T: F BLA - BUL': 'ok', 'F: F POR - SPA': 'unordered' });
    expect(listed(units)).toEqual(['F: F POR', 'T: F BUL/EC']);
  });

  test('limit where a fleet goes next, and whom it supports', () => {
    check({
      'R: F STP/SC - BAR': 'unordered',
      'T: F BUL/SC S A SEV - RUM': 'unordered',
      'T: A SEV - RUM': 'ok',
    });
  });

  test('are one province: fleets bounce there, and can’t swap by them', () => {
    check({ 'R: F RUM - BUL/EC': 'bounced GRE', 'I: F GRE - BUL/SC': 'bounced RUM' });
    check({ 'F: F SPA/NC - POR': 'repelled POR', 'E: F POR - SPA/SC': 'repelled SPA/NC' });
  });

  test('don’t stop a fleet supporting a move to the coast that it can’t reach', () => {
    check({ 'R: F BAR - STP/NC': 'ok', 'R: F BOT S F BAR - STP/NC': 'ok', 'G: A STP H': 'dislodged by BAR' });
  });
});

describe('a convoy', () => {
  test('crosses a chain of seas, by anyone’s fleets, through an attack that fails', () => {
    check({
      'T: A SMY - TUN': 'ok',
      'T: F EAS C A SMY - TUN': 'ok',
      'A: F ION C A SMY - TUN': 'ok',
      'I: F NAP - ION': 'repelled ION',
    });
  });

  test('needs every fleet of the chain to order it', () => {
    check({ 'T: A SMY - TUN': 'noConvoy', 'T: F EAS C A SMY - TUN': 'noConvoy', 'A: F ION H': 'ok' });
  });

  test('can’t pass through a fleet on a coast', () => {
    check({ 'G: A BER - HOL': 'unordered', 'G: F KIE C A BER - HOL': 'unordered' });
  });

  test('that loses its fleet cuts no support', () => {
    check({
      'I: A NAP - GRE': 'convoyBroken ION',
      'I: F ION C A NAP - GRE': 'convoyBroken ION, dislodged by EAS',
      'T: F EAS - ION': 'ok',
      'T: F AEG S F EAS - ION': 'ok',
      'T: A GRE S A BUL - SER': 'ok',
      'T: A BUL - SER': 'ok',
      'A: A SER H': 'dislodged by BUL',
    });
  });

  test('gets through while one of its routes is whole', () => {
    check({
      'I: A NAP - TUN': 'ok',
      'I: F ION C A NAP - TUN': 'dislodged by EAS',
      'I: F TYS C A NAP - TUN': 'ok',
      'T: F EAS - ION': 'ok',
      'T: F AEG S F EAS - ION': 'ok',
    });
  });

  test('lets neighbours swap if the army says VIA, or its own fleet carries it', () => {
    check({ 'I: A VEN - TRI VIA': 'ok', 'T: F ADR C A VEN - TRI': 'ok', 'A: A TRI - VEN': 'ok' });
    check({ 'I: A VEN - TRI': 'ok', 'I: F ADR C A VEN - TRI': 'ok', 'A: A TRI - VEN': 'ok' });
  });

  test('can’t be forced by another power on an army that is walking', () => {
    check({
      'I: A VEN - TRI': 'repelled TRI',
      'A: F ADR C A VEN - TRI': 'unmatched',
      'A: A TRI - VEN': 'repelled VEN',
    });
  });
});

describe('a paradox', () => {
  test('leaves the army at home when it would cut the support against its own fleet', () => {
    check({
      'I: A APU - GRE': 'paradox',
      'I: F ION C A APU - GRE': 'paradox, dislodged by AEG',
      'T: F GRE S F AEG - ION': 'ok',
      'T: F AEG - ION': 'ok',
    });
  });

  test('leaves the army at home when it would cut the support that saves its own fleet', () => {
    check({
      'I: A APU - GRE': 'paradox',
      'I: F ION C A APU - GRE': 'paradox',
      'A: F GRE S F ION': 'ok',
      'T: F AEG - ION': 'repelled ION',
      'T: F EAS S F AEG - ION': 'ok',
    });
  });

  test('stops both armies when each would save the other’s fleet, and no convoy elsewhere', () => {
    check({
      'I: A VEN - ALB': 'paradox',
      'I: F ADR C A VEN - ALB': 'paradox, dislodged by TRI',
      'I: A TUN - APU': 'paradox',
      'I: F ION C A TUN - APU': 'paradox, dislodged by AEG',
      'T: F AEG - ION': 'ok',
      'T: F ALB S F AEG - ION': 'ok',
      'A: F TRI - ADR': 'ok',
      'A: F APU S F TRI - ADR': 'ok',
      'E: A YOR - NWY': 'ok',
      'E: F NTH C A YOR - NWY': 'ok',
    });
  });

  test('is none when a second route carries the army whatever happens', () => {
    check({
      'I: A NAP - TUN': 'repelled TUN',
      'I: F ION C A NAP - TUN': 'ok',
      'I: F TYS C A NAP - TUN': 'ok',
      'T: F TUN S F AEG - ION': 'supportCut NAP',
      'T: F AEG - ION': 'repelled ION',
    });
  });
});
