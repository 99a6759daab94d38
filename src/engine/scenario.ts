import * as v from 'valibot';
import type { Refusal, Seat } from './game';
import type { GameKit, Notation } from './kit';
import { badOption, initialOptions, type OptionValue, type OptionValues } from './options';
import { Play, type PlayRefusal } from './play';
import { allowsCount, rolesFor } from './roles';
import { RiggedChance } from './scenario-chance';
import {
  allowsSeats,
  BadScenario,
  type Fault,
  parseScenario,
  withDecksRead,
  type Scenario,
} from './scenario-input';
import { ScenarioTable } from './scenario-table';

/** The refusals that a scenario can give beside the game's own. */
export type ScenarioRefusal = PlayRefusal | 'noSuchSeat' | 'needsSeat' | 'alreadyLeft' | 'cannotJoin';

export interface ScenarioStep {
  /** Empty for a seat that was not being asked. Missing where the list would be long, and for a timeout. */
  legal?: string[];
  refused?: Refusal;
}

export interface ScenarioResult {
  steps: ScenarioStep[];
  scores: number[];
  over: boolean;
  winners: Seat[];
}

const refuse = (code: ScenarioRefusal): Refusal => ({ code });
const isWord = (text: string, word: string): boolean => text.trim().toLowerCase() === word;

function byOwnNames(options: OptionValues, notation: Notation): OptionValues {
  const entries = Object.entries(options).flatMap(([name, value]) =>
    Object.entries(notation.option?.(name, value) ?? { [name]: value }),
  );
  return Object.fromEntries(
    entries.filter((entry): entry is [string, OptionValue] => entry[1] !== undefined),
  );
}

class ScenarioRun {
  private readonly play: Play;
  private readonly chance: RiggedChance;
  private readonly table: ScenarioTable;
  private readonly leavers = new Set<Seat>();

  constructor(
    private readonly kit: GameKit,
    private readonly scenario: Scenario,
  ) {
    const { about, rules } = kit;
    const { seats = about.minSeats, deals } = scenario;
    const options = byOwnNames(withDecksRead(rules.options, scenario.options), kit.notation);
    if (!allowsSeats(about, seats)) throw new BadScenario({ code: 'badSeats', detail: String(seats) });
    const chosen = { ...initialOptions(rules.options), ...options };
    const counts = { player: seats, judge: scenario.judges, audience: scenario.audience };
    for (const [role, field] of [
      ['judge', 'judges'],
      ['audience', 'audience'],
    ] as const) {
      const count = counts[role];
      if (count !== undefined && !allowsCount(about, role, count))
        throw new BadScenario({ code: 'badField', detail: field });
    }
    const option = badOption(rules.options, options);
    if (option !== undefined) throw new BadScenario({ code: 'badOption', detail: option });
    const clash = rules.clash?.(chosen);
    if (clash !== undefined) throw new BadScenario({ code: 'optionsClash', detail: clash });
    if (!rules.dealing && deals.length > 1) throw new BadScenario({ code: 'dealsOnce' });

    this.play = new Play(rules, rolesFor(about, counts), chosen);
    this.chance = new RiggedChance(deals);
    this.table = new ScenarioTable(this.play, this.chance);
  }

  run(): ScenarioResult {
    this.goOn();
    const steps = this.scenario.moves.map(([seat, text]) => {
      const legal = seat === null ? undefined : this.legal(seat);
      const refused = this.attempt(seat, text);
      this.goOn();
      return { ...(legal && { legal }), ...(refused && { refused }) };
    });
    this.chance.checkUnusedDeals();
    const { outcome } = this.play;
    return {
      steps,
      scores: this.play.scores(),
      over: outcome !== undefined,
      winners: outcome?.winners ?? [],
    };
  }

  /** Does all that needs no player: deals, and the moves that devices make by themselves. */
  private goOn(): void {
    const { play, chance, table } = this;
    while (!play.outcome) {
      const clerked = play.clerkMove();
      if (play.stirring) {
        table.happen({ type: 'stirred' });
      } else if (clerked) {
        table.move(clerked.seat, clerked.move);
      } else if (play.betweenHands) {
        chance.nextHand();
        play.begin(chance);
      } else {
        return;
      }
    }
  }

  private legal(seat: Seat): string[] | undefined {
    if (!this.table.isAsked(seat)) return [];
    const choices = this.kit.rules.choices(this.play.view(seat));
    // A seat that is only free to resign, or the like, is not being asked anything.
    const owesMove = this.play.prompts.some((prompt) => prompt.seat === seat && !prompt.optional);
    if (choices.length === 0) return owesMove ? undefined : [];
    return [...new Set(choices.map((move) => this.kit.notation.format(move)))];
  }

  private attempt(seat: Seat | null, text: string): Refusal | undefined {
    if (this.play.outcome) return refuse('matchOver');
    if (seat === null) {
      if (!isWord(text, 'timeout')) return refuse('needsSeat');
      this.table.timeOut();
      return undefined;
    }
    if (!Number.isInteger(seat) || seat < 0) return refuse('noSuchSeat');
    if (isWord(text, 'join') && (seat === this.play.seats || this.leavers.has(seat))) return this.join(seat);
    if (seat >= this.play.seats) return refuse('noSuchSeat');

    const parsed = this.kit.notation.parse(text, seat);
    if (!parsed) return this.befall(seat, text.trim().toLowerCase());
    if ('refusal' in parsed) return parsed.refusal;
    // The referee parses every move that it is sent, so a scenario can't get further than a player could.
    if (!v.is(this.kit.rules.move, parsed.move)) return refuse('unreadable');
    const refusal = this.table.refusal(seat, parsed.move);
    if (!refusal) this.table.move(seat, parsed.move);
    return refusal;
  }

  private befall(seat: Seat, word: string): Refusal | undefined {
    if (word === 'leave') return this.leave(seat);
    if (!this.kit.rules.mindsAbsence || (word !== 'away' && word !== 'back')) return refuse('unreadable');
    const away = word === 'away';
    if (away !== this.play.away.has(seat)) this.table.happen({ type: 'absence', seat, away });
    return undefined;
  }

  private join(seat: Seat): Refusal | undefined {
    if (!this.play.admits(seat, this.kit.about.maxSeats)) return refuse('cannotJoin');
    this.leavers.delete(seat);
    this.table.happen({ type: 'join', seat });
    return undefined;
  }

  private leave(seat: Seat): Refusal | undefined {
    if (this.leavers.has(seat)) return refuse('alreadyLeft');
    this.leavers.add(seat);
    this.table.happen({ type: 'leave', seat });
    return undefined;
  }
}

/** Plays a scenario, as `docs/cli.md` describes. Refusals and errors are codes, for a catalogue to word. */
export function runScenario(kit: GameKit, scenario: unknown): ScenarioResult | { error: Fault } {
  try {
    return new ScenarioRun(kit, parseScenario(scenario)).run();
  } catch (error) {
    if (error instanceof BadScenario) return { error: error.fault };
    throw error;
  }
}
