import type { Order, Result } from '../orders';
import type { Position } from '../position';
import { CENTRES, HOME_CENTRES, provinceOf, type Power, type Province } from '../provinces';
import type { Turn, View } from '../shapes';
import type { Text } from '../text/en';
import type { Composer } from './composer.svelte';
import type { Draft } from './draft.svelte';
import { postOf, unmatchedIn } from './duty';
import { wentWrong } from './past';

type Words = Text['board'];

export function describeProvince(position: Position, province: Province, words: Words): string {
  const here = ({ at }: { at: string }): boolean => provinceOf(at) === province;
  return [
    CENTRES.includes(province)
      ? words.province.centre(province, position.owners[province])
      : words.province.plain(province),
    ...position.units.filter(here).map(words.province.occupant),
    ...position.dislodged.filter(here).map(words.province.dislodged),
  ].join(' ');
}

/** What became of the unit that began these phases in a province, or else of those that made for it. */
export function resultsAt(turns: readonly Turn[], province: Province, words: Words): string {
  const results = turns.flatMap((turn) => turn.results);
  const from = results.filter(({ order }) => postOf(order) === province);
  const into = results.filter(({ order }) => order.type === 'move' && provinceOf(order.to) === province);
  return [...from, ...into].map(words.results.result).join(' ');
}

function tallyOf({ before, results }: Turn, words: Words): string {
  const made = (type: Order['type'], succeeded = true): number =>
    results.filter((result) => result.order.type === type && result.succeeded === succeeded).length;
  if (before.phase.kind === 'adjustment') return words.results.adjustments(made('build'), made('disband'));
  if (before.phase.kind === 'retreat') {
    return words.results.retreats(made('retreat'), before.dislodged.length - made('retreat'));
  }
  const dislodged = results.filter(({ dislodgedBy }) => dislodgedBy).length;
  return words.results.tally(made('move'), made('move', false), dislodged);
}

/** A phase in a line: the worst that befell this power, or for anyone else the totals. */
export function summaryOf(turn: Turn, power: Power | undefined, words: Words): string {
  const { phase } = turn.before;
  const own = turn.results.filter((result) => result.power === power);
  const gravity = ({ dislodgedBy }: Result): number => (dislodgedBy ? 0 : 1);
  const [worst, ...others] = own.filter(wentWrong).sort((first, second) => gravity(first) - gravity(second));
  if (worst) {
    const more = others.length > 0 ? [words.results.more(others.length)] : [];
    return words.results.summary(phase, [words.results.result(worst), ...more]);
  }
  const ordered = phase.kind === 'movement' && own.some(({ reason }) => reason?.code !== 'unordered');
  return words.results.summary(phase, [ordered ? words.results.allWorked : tallyOf(turn, words)]);
}

/** What to say while the powers are being given out. */
export function assignmentLine({ asked }: View, [first]: readonly Power[], { assign }: Words): string {
  if (asked === 'choose') return first ? assign.start(first, HOME_CENTRES[first]) : assign.look;
  return asked === 'prefer' ? assign.prefer : assign.waiting;
}

/** What the half-made order needs next. */
export function questionOf(
  { step, targets }: Composer,
  { duty }: Draft,
  { compose }: Words,
): string | undefined {
  if (!step) return undefined;
  const { post, verb, other, to } = step;
  if (!post.unit) return compose.build(post.province);
  if (to) return compose.whichWay(to);
  if (other) return verb === 'support' ? compose.supportWhere(other) : compose.convoyWhere(other);
  if (duty.kind === 'removal') return compose.remove(post.unit);
  if (duty.kind === 'retreat') return (targets.length > 0 ? compose.retreat : compose.trapped)(post.unit);
  return compose[verb](post.unit);
}

/** Reads back the order just made, with what its convoy needs. */
export function echoOf({ last }: Composer, words: Words): string | undefined {
  if (!last) return undefined;
  const { carriers, missing } = last.shipment;
  const said = words.order(last.order);
  if (missing.length > 0) return `${said} ${words.compose.uncarried(missing)}`;
  return carriers.length > 0 ? `${said} ${words.compose.carried(carriers)}` : said;
}

export function hintOf({ duty, power, orders, standing }: Draft, words: Words): string | undefined {
  if (!power || duty.posts.length === 0) return undefined;
  if (orders.length > 0 || standing !== 'unsent') return words.orders.standing[standing];
  const { hint } = words.orders;
  if (duty.kind === 'movement') return hint.movement(power);
  if (duty.kind === 'retreat') return hint.retreat(duty.posts.flatMap(({ unit }) => unit ?? []));
  return hint[duty.kind](duty.due);
}

/** What a player should know before these orders go. */
export function warningsOf({ duty, orders, wanting }: Draft, { warning }: Words): string[] {
  const unmatched = unmatchedIn(orders, duty).map(warning.unmatched);
  const left = duty.due - orders.length;
  if (left <= 0) return unmatched;
  if (duty.kind === 'build') return [warning.unbuilt(left)];
  if (duty.kind === 'removal') return [warning.unremoved(left)];
  const idle = wanting.flatMap(({ unit }) => unit ?? []);
  return [(duty.kind === 'retreat' ? warning.unretreated : warning.unordered)(idle), ...unmatched];
}
