import type { Refusal } from '../../engine/game';
import { at } from '../../engine/lists';
import { DRAWERS, lossTo, MALWARE, SHIELDS, without, type Card } from './cards';
import { ownFiles, ownHand } from './seats';
import type { End, Move, RefusalCode, Step, View } from './shapes';

type Verdict = Refusal<RefusalCode> | undefined;

const ENDS: readonly End[] = ['top', 'bottom'];

const ANSWERS: Record<Step, Move['type'][]> = {
  bench: ['bench'],
  file: ['file'],
  remove: ['remove'],
  payload: ['file', 'return'],
  defend: ['shield', 'allow'],
  trim: ['return'],
  draw: ['draw', 'snoop'],
  pass: ['pass'],
  discard: ['return'],
  over: [],
};

const unless = (allowed: boolean, code: RefusalCode): Verdict => (allowed ? undefined : { code });

/** A Virus or Worm needs another card in FILES. */
export const mayFile = (card: Card, files: readonly Card[]): boolean =>
  files.length > 0 || !MALWARE.includes(card);

function checkShout({ seat, calledOn, shouted }: View): Verdict {
  if (calledOn === null || seat === null) return { code: 'notCalled' };
  return unless(!at(shouted, seat), 'alreadyShouted');
}

export const mayShout = (view: View): boolean => view.step !== 'over' && !checkShout(view);

export function check(view: View, move: Move): Verdict {
  if (move.type === 'shout') return checkShout(view);
  if (!ANSWERS[view.step].includes(move.type)) return { code: 'notNow', detail: view.step };
  const [hand, files] = [ownHand(view), ownFiles(view)];
  const held = (card: Card): Verdict => unless(hand.includes(card), 'notHeld');
  const filed = (card: Card): Verdict => unless(files.includes(card), 'notFiled');
  const drawable = (end: End): Verdict =>
    unless(end === 'top' || files.includes('tap'), 'noTap') ?? unless(view.deck > 0, 'deckEmpty');

  switch (move.type) {
    case 'bench':
      return unless(SHIELDS.includes(move.card), 'notAHacker');
    case 'file':
      if (view.step === 'payload')
        return unless(move.card === view.payload, 'notDrawn') ?? unless(move.end === 'top', 'drawsNothing');
      return (
        held(move.card) ??
        unless(mayFile(move.card, files), 'needsFiles') ??
        (move.end === 'bottom'
          ? (unless(DRAWERS.includes(move.card), 'drawsNothing') ?? drawable(move.end))
          : undefined)
      );
    case 'remove':
      return held(move.card);
    case 'return':
      if (view.step === 'payload') return unless(move.card === view.payload, 'notDrawn');
      return view.step === 'trim' ? filed(move.card) : held(move.card);
    case 'shield':
      return (
        filed(move.card) ??
        unless(SHIELDS.includes(move.card), 'notAHacker') ??
        unless(view.attacker !== null && lossTo(view.attacker, files).length > 0, 'nothingAtStake')
      );
    case 'allow':
      return undefined;
    case 'draw':
      return drawable(move.end);
    case 'snoop':
      return undefined;
    case 'pass':
      if (move.right === null) return held(move.left) ?? unless(hand.length === 1, 'passTwo');
      return held(move.left) ?? held(move.right) ?? unless(move.left !== move.right, 'passTwo');
  }
}

function candidates(view: View): Move[] {
  const [hand, files] = [ownHand(view), ownFiles(view)];
  const each = (type: 'bench' | 'remove' | 'return' | 'shield', cards: readonly Card[]): Move[] =>
    cards.map((card) => ({ type, card }));
  switch (view.step) {
    case 'bench':
      return each('bench', SHIELDS);
    case 'file':
      return hand.flatMap((card) => ENDS.map((end): Move => ({ type: 'file', card, end })));
    case 'remove':
      return each('remove', hand);
    case 'payload':
      return view.payload
        ? [{ type: 'file', card: view.payload, end: 'top' }, ...each('return', [view.payload])]
        : [];
    case 'defend':
      return [{ type: 'allow' }, ...each('shield', files)];
    case 'trim':
      return each('return', files);
    case 'draw':
      return [...ENDS.map((end): Move => ({ type: 'draw', end })), { type: 'snoop' }];
    case 'pass':
      return hand.flatMap((left) =>
        [...without(hand, left), null].map((right): Move => ({ type: 'pass', left, right })),
      );
    case 'discard':
      return each('return', hand);
    case 'over':
      return [];
  }
}

export function choices(view: View): Move[] {
  return view.seat !== null && view.seat === view.asked
    ? candidates(view).filter((move) => !check(view, move))
    : [];
}
