import * as v from 'valibot';
import { deckOf, readDeck, type DeckFault } from './custom-deck';
import type { Refusal } from './game';
import type { About } from './kit';
import type { OptionFields, OptionValues } from './options';
import { allowsCount } from './roles';

const cardsSchema = v.array(v.string());

// Strict, because a misspelt `hands` would otherwise give a random deal and a wrong answer.
const fixedDealSchema = v.strictObject({
  hands: v.optional(v.array(v.nullable(cardsSchema)), []),
  stock: v.optional(cardsSchema, []),
});

const scenarioSchema = v.object({
  seats: v.optional(v.number()),
  judges: v.optional(v.number()),
  audience: v.optional(v.number()),
  options: v.optional(v.record(v.string(), v.union([v.number(), v.boolean(), v.string(), cardsSchema])), {}),
  deals: v.optional(v.array(fixedDealSchema), []),
  moves: v.optional(v.array(v.strictTuple([v.nullable(v.number()), v.string()])), []),
});

export type FixedDeal = v.InferOutput<typeof fixedDealSchema>;
export type Scenario = v.InferOutput<typeof scenarioSchema>;

/** Why a scenario can't be run at all, as opposed to one of its moves being refused. */
export type FaultCode =
  | 'badField'
  | 'badSeats'
  | 'badOption'
  | 'optionsClash'
  | 'unknownCard'
  | 'repeatedCard'
  | 'tooManyHands'
  | 'handTooLong'
  | 'stockTooLong'
  | 'dealsNoHands'
  | 'dealsOnce';

export interface Fault extends Refusal<FaultCode> {
  /** The index of the deal at fault. */
  deal?: number;
  /** What is wrong with an option that is a deck. */
  deck?: DeckFault;
}

/** Thrown from wherever a fault is found, which can be in the middle of a game's deal. */
export class BadScenario extends Error {
  constructor(readonly fault: Fault) {
    super(fault.code);
  }
}

export function allowsSeats(about: About, seats: number): boolean {
  return allowsCount(about, 'player', seats);
}

/** Tidies each deck, which may be a list of cards or a text with one to a line. */
export function withDecksRead(fields: OptionFields, options: Scenario['options']): OptionValues {
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => {
      const field = fields[name];
      if (field?.kind !== 'cards') {
        if (Array.isArray(value)) throw new BadScenario({ code: 'badField', detail: `options.${name}` });
        return [name, value];
      }
      const typed = Array.isArray(value) ? deckOf(value) : value;
      if (typeof typed !== 'string') return [name, typed];
      const { cards, faults } = readDeck(field, typed);
      if (faults[0]) throw new BadScenario({ code: 'badOption', detail: name, deck: faults[0] });
      return [name, deckOf(cards)];
    }),
  );
}

export function parseScenario(input: unknown): Scenario {
  const parsed = v.safeParse(scenarioSchema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new BadScenario({ code: 'badField', detail: v.getDotPath(parsed.issues[0]) ?? '' });
}
