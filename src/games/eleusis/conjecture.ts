// Laws that a hard bot makes up to fit the layout, beyond those that every bot has in mind.
import type { Deck, Face } from './cards';
import { agrees, type Finding } from './evidence';
import type { Theory } from './inference';
import { extend, type Clause } from './law';
import { CONDITIONS, DEMANDS, meets, obtains, suitsDeck, type Tail } from './vocabulary';

/** Each is far less likely than a law with one idea in it, since there are so many of them. */
const WEIGHT = { fork: 0.05, secondDemand: 0.02 };
/** The clauses kept for each arm of a fork, simplest first. */
const CLAUSES_KEPT = 6;

/** One card that is known to fit, or not to. A set of facts is a number with a bit for each. */
interface Fact {
  face: Face;
  tail: Tail;
  fits: boolean;
}

/** A wrong string does not say which of its cards was wrong, and so gives no fact. */
function factsIn({ tail, fits, misfits }: Finding): Fact[] {
  const facts: Fact[] = [];
  for (const [face, ...more] of misfits)
    if (face && more.length === 0) facts.push({ face, tail, fits: false });
  for (const string of fits) {
    string.reduce((before, face) => {
      if (face) facts.push({ face, tail: before, fits: true });
      return extend(before, face);
    }, tail);
  }
  return facts;
}

/** Every fork whose arms each explain the cards that fall to them. The arms are found apart, which keeps it quick. */
export function conjectures(findings: Finding[], deck: Deck): Theory[] {
  const facts = findings.flatMap(factsIn);
  const where = (holds: (fact: Fact) => boolean): bigint =>
    BigInt(`0b0${facts.map((fact) => Number(holds(fact))).join('')}`);
  const fitting = where(({ fits }) => fits);
  const demands = DEMANDS.filter((word) => suitsDeck(word, deck)).map((word) => ({
    word,
    met: where(({ face, tail }) => meets(word, face, tail)),
  }));

  const clauses = demands.map(({ word, met }): { clause: Clause; errors: bigint } => ({
    clause: { first: word, join: 'and', second: null },
    errors: met ^ fitting,
  }));
  demands.forEach(({ word: first, met }, place) => {
    for (const { word: second, met: alsoMet } of demands.slice(place + 1)) {
      clauses.push({ clause: { first, join: 'and', second }, errors: (met & alsoMet) ^ fitting });
      clauses.push({ clause: { first, join: 'or', second }, errors: (met | alsoMet) ^ fitting });
    }
  });
  function explaining(some: bigint): Clause[] {
    const found: Clause[] = [];
    for (const { clause, errors } of clauses)
      if ((errors & some) === 0n && found.push(clause) === CLAUSES_KEPT) break;
    return found;
  }
  const weightOf = ({ second }: Clause): number => (second ? WEIGHT.secondDemand : 1);

  return CONDITIONS.filter((when) => suitsDeck(when, deck))
    .flatMap((when) => {
      const special = where(({ tail }) => obtains(when, tail));
      const usuals = explaining(~special);
      return explaining(special).flatMap((clause) =>
        usuals.map((usual) => ({
          law: { exception: { when, clause }, usual },
          weight: WEIGHT.fork * weightOf(clause) * weightOf(usual),
        })),
      );
    })
    .filter(({ law }) => findings.every((finding) => agrees(law, finding)));
}
