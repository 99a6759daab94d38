import { sum } from '../../engine/lists';

export type Baud = 300 | 1200 | 2400;

/** A card is its own notation. */
const FACTS = {
  cereal: { baud: 300, value: 3 },
  static: { baud: 300, value: 3 },
  glitch: { baud: 300, value: 3 },
  patch: { baud: 300, value: 3 },
  tap: { baud: 300, value: 3 },
  dumpster: { baud: 300, value: 2 },
  media: { baud: 300, value: 1 },
  virus: { baud: 300, value: 0 },
  worm: { baud: 300, value: 0 },
  root: { baud: 1200, value: 4 },
  cipher: { baud: 1200, value: 4 },
  diskette: { baud: 1200, value: 4 },
  cyberdelia: { baud: 1200, value: 3 },
  payphone: { baud: 1200, value: 3 },
  agent: { baud: 1200, value: 3 },
  curtis: { baud: 2400, value: 5 },
  garbage: { baud: 2400, value: 5 },
  scapegoat: { baud: 2400, value: 6 },
  officer: { baud: 2400, value: 9 },
  gibson: { baud: 2400, value: 9 },
} as const satisfies Record<string, { baud: Baud; value: number }>;

export type Card = keyof typeof FACTS;

export const CARDS = Object.keys(FACTS) as readonly Card[];

/** The Hackers of 300 baud, one of whom sits each game out. */
export const SHIELDS: readonly Card[] = ['cereal', 'static', 'glitch', 'patch'];
/** The Hackers of 1200 baud. */
export const ELITE: readonly Card[] = ['root', 'cipher'];
export const MALWARE: readonly Card[] = ['virus', 'worm'];
/** The cards that draw when they are filed. */
export const DRAWERS: readonly Card[] = ['dumpster', 'media', ...MALWARE];
const HANGOUTS: readonly Card[] = ['cyberdelia', 'payphone'];

export const FILES_LIMIT = 3;

export const baudOf = (card: Card): Baud => FACTS[card].baud;
export const valueOf = (card: Card): number => FACTS[card].value;

/** What a card counts for among these FILES. */
export function valueAmong(card: Card, files: readonly Card[]): number {
  const doubled = HANGOUTS.includes(card) && files.some((other) => baudOf(other) === 300);
  return valueOf(card) * (doubled ? 2 : 1);
}

export const scoreOf = (files: readonly Card[]): number => sum(files.map((card) => valueAmong(card, files)));

/** The cards that this one sends from its owner's own FILES back to the deck. */
export function purgedBy(card: Card, files: readonly Card[]): Card[] {
  if (card === 'officer') return files.filter((other) => baudOf(other) === 300);
  return card === 'gibson' ? files.filter((other) => baudOf(other) === 1200) : [];
}

/** The cards that this one is after in other players' FILES. */
export function preyOf(card: Card): Card[] {
  if (ELITE.includes(card)) return CARDS.filter((other) => baudOf(other) === 2400);
  if (card === 'diskette') return ['garbage'];
  return card === 'scapegoat' ? ['officer'] : [];
}

export const isImmune = (attacker: Card, files: readonly Card[]): boolean =>
  ELITE.includes(attacker) && files.includes('agent');

/** What these FILES lose to another player's card, unless their owner shields them. */
export function lossTo(attacker: Card, files: readonly Card[]): Card[] {
  return isImmune(attacker, files) ? [] : files.filter((card) => preyOf(attacker).includes(card));
}

export const without = (cards: readonly Card[], ...gone: Card[]): Card[] =>
  cards.filter((card) => !gone.includes(card));
