// What a bot expects a card to do, from the cards that it can see.
import type { Seat } from '../../engine/game';
import { at, sum } from '../../engine/lists';
import { baudOf, CARDS, FILES_LIMIT, lossTo, MALWARE, preyOf, purgedBy, scoreOf, SHIELDS } from './cards';
import { valueOf, without, type Card } from './cards';
import { faceUp, lastTurn, othersFrom } from './seats';
import type { View } from './shapes';

/** What a face-down card is taken to be worth. */
const TYPICAL_VALUE = 5;

export const playsAgain = (view: View): boolean => view.turn + view.hands.length <= lastTurn(view);

export function unseenCards({ hands, files, snoop, benched, payload }: View): Card[] {
  return without(CARDS, ...faceUp([...hands.flat(), ...files.flat(), snoop, benched, payload]));
}

/** The best three of these FILES: their score, and a little for what protects them while the game goes on. */
export function worthOf(files: readonly Card[], view: View): number {
  if (files.length > FILES_LIMIT)
    return Math.max(...files.map((card) => worthOf(without(files, card), view)));
  if (view.turn === lastTurn(view)) return scoreOf(files);
  const exposed = sum(files.filter((card) => baudOf(card) === 2400).map(valueOf));
  const guarded = files.some((card) => card === 'agent' || SHIELDS.includes(card));
  return (
    scoreOf(files) -
    exposed * (guarded ? 0.05 : 0.25) +
    (files.includes('garbage') && playsAgain(view) ? 1 : 0)
  );
}

function standingOf({ files }: View, seat: Seat): number {
  const faces = at(files, seat);
  return scoreOf(faceUp(faces)) + TYPICAL_VALUE * faces.filter((card) => card === null).length;
}

/** How much better placed a seat would be for filing this card now. */
export function gainFrom(view: View, seat: Seat, card: Card): number {
  const before = faceUp(at(view.files, seat));
  const others = othersFrom(view, seat);
  const top = Math.max(...others.map((other) => standingOf(view, other)));
  let files = [...without(before, ...purgedBy(card, before)), card];
  if (baudOf(card) === 1200) files = without(files, 'gibson');
  if (card === 'diskette' && view.snoop === 'garbage') files.push('garbage');

  let damage = 0;
  for (const other of others) {
    const theirs = faceUp(at(view.files, other));
    const lost = lossTo(card, theirs);
    if (lost.length === 0) continue;
    const shield = theirs.find((held) => SHIELDS.includes(held));
    const remains = without(theirs, ...(shield ? [shield] : lost));
    if (!shield && preyOf(card).length === 1) files.push(...lost);
    if (!shield && card === 'scapegoat') {
      files = without(files, card);
      remains.push(card);
    }
    damage += (scoreOf(theirs) - scoreOf(remains)) * (standingOf(view, other) === top ? 0.6 : 0.25);
  }

  const gain = worthOf(files, view) - worthOf(before, view) + damage;
  if (card === 'media') return gain + 1;
  if (!MALWARE.includes(card)) return gain;
  if (view.calledOn !== null) return gain + 1;
  // The caller has the last turn, so it is worth calling from the front, and folly from behind.
  return gain + (scoreOf(before) >= top ? 4 : -3);
}
