// How a bot guesses at the rule: it keeps every law it can think of that agrees with the layout.
import { sum } from '../../engine/lists';
import type { Deck } from './cards';
import { CATALOGUE } from './catalogue';
import { conjectures } from './conjecture';
import { agrees, type Finding } from './evidence';
import type { Clause, Law } from './law';
import { CONDITIONS, DEMANDS, suitIn, suitsDeck, type Demand } from './vocabulary';

export interface Theory {
  law: Law;
  /** How likely a Deus is to choose it. */
  weight: number;
}

export interface Belief {
  theories: Theory[];
  /** False when nothing explains the whole layout, and these are only the nearest misses. */
  exact: boolean;
}

const WEIGHT = { catalogue: 20, simple: 8, compound: 1 };
const CATALOGUE_BIAS = 5;

const OPPOSITES: [Demand, Demand][] = [
  ['live', 'dead'],
  ['warm', 'cool'],
  ['sky', 'earth'],
  ['odd', 'even'],
  ['high', 'low'],
  ['court', 'pip'],
  ['prime', 'not-prime'],
  ['same-colour', 'other-colour'],
  ['same-suit', 'other-suit'],
  ['same-parity', 'other-parity'],
  ['higher', 'lower'],
  ['near', 'far'],
  ['climb', 'descend'],
];

const only = (first: Demand): Clause => ({ first, join: 'and', second: null });

function simpleTheories(deck: Deck): Theory[] {
  const laws = DEMANDS.filter((word) => suitsDeck(word, deck)).map((word) => ({
    exception: null,
    usual: only(word),
  }));
  return [
    ...laws.map((law) => ({ law, weight: WEIGHT.simple })),
    ...CATALOGUE.filter(({ grade }) => grade === 'easy').map(({ law }) => ({
      law,
      weight: WEIGHT.catalogue,
    })),
  ];
}

function compoundTheories(deck: Deck): Theory[] {
  const usable = (word: Parameters<typeof suitIn>[0]): boolean => suitsDeck(word, deck) && !suitIn(word);
  const demands = DEMANDS.filter(usable);
  const joined = demands.flatMap((first, place) =>
    demands
      .slice(place + 1)
      .flatMap((second) =>
        (['and', 'or'] as const).map((join) => ({ exception: null, usual: { first, join, second } })),
      ),
  );
  const opposites = OPPOSITES.filter(([one]) => usable(one));
  const forks = CONDITIONS.filter(usable).flatMap((when) =>
    opposites.flatMap(([one, other]) => [
      { exception: { when, clause: only(one) }, usual: only(other) },
      { exception: { when, clause: only(other) }, usual: only(one) },
    ]),
  );
  return [
    ...[...joined, ...forks].map((law) => ({ law, weight: WEIGHT.compound })),
    ...CATALOGUE.filter(({ grade }) => grade !== 'easy').map(({ law }) => ({
      law,
      weight: WEIGHT.catalogue,
    })),
  ];
}

const repertoires = new Map<string, Theory[]>();

function repertoire(deck: Deck, deep: boolean): Theory[] {
  const key = deep ? `${deck} deep` : deck;
  const theories = repertoires.get(key) ?? [...simpleTheories(deck), ...(deep ? compoundTheories(deck) : [])];
  repertoires.set(key, theories);
  return theories;
}

/** A bot that is not `deep` thinks only of laws with one idea in them. */
export function believe(findings: Finding[], deck: Deck, deep: boolean): Belief {
  const all = repertoire(deck, deep);
  const theories = all.filter(({ law }) => findings.every((finding) => agrees(law, finding)));
  if (theories.length > 0) return { theories, exact: true };
  const misses = all.map(({ law }) => findings.filter((finding) => !agrees(law, finding)).length);
  const fewest = Math.min(...misses);
  return { theories: all.filter((_, place) => misses[place] === fewest), exact: false };
}

/** A hard bot also makes up laws of its own, and knows that most rules come from the catalogue. */
export function believeWidely(findings: Finding[], deck: Deck): Belief {
  const usual = believe(findings, deck, true);
  const madeUp = conjectures(findings, deck);
  if (!usual.exact) return madeUp.length > 0 ? { theories: madeUp, exact: true } : usual;
  const theories = usual.theories.map(({ law, weight }) => ({
    law,
    weight: weight === WEIGHT.catalogue ? weight * CATALOGUE_BIAS : weight,
  }));
  return { theories: [...theories, ...madeUp], exact: true };
}

/** The share of the belief, from 0 to 1, under which something is so. */
export function chanceThat({ theories }: Belief, holds: (law: Law) => boolean): number {
  const weigh = (some: Theory[]): number => sum(some.map(({ weight }) => weight));
  return weigh(theories.filter(({ law }) => holds(law))) / weigh(theories);
}
