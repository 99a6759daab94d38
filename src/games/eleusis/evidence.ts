import { faceOf, type Face } from './cards';
import { allows, allowsString, extend, tailOf, type Law } from './law';
import { joinsLine } from './layout';
import type { Common } from './shapes';
import type { Tail } from './vocabulary';

/** What one of Deus's verdicts says about the rule. */
export interface Finding {
  tail: Tail;
  /** Strings that Deus found right, and wrong. */
  fits: (Face | undefined)[][];
  misfits: (Face | undefined)[][];
  /** For a wrong No Play in which no card was laid: a hand that has a fitting card somewhere. */
  someOf: (Face | undefined)[] | null;
}

/** One for each play, in order. */
export function findingsOf({
  starter,
  plays,
  terms,
}: Pick<Common, 'starter' | 'plays' | 'terms'>): Finding[] {
  if (starter === null || !terms) return [];
  let tail = tailOf([starter], terms.scale);
  return plays.map((play) => {
    const faces = play.cards.map((card) => faceOf(card, terms.scale));
    const laid = play.laid.map(({ card }) => faceOf(card, terms.scale));
    const finding: Finding = { tail, fits: [], misfits: [], someOf: null };
    if (!play.noPlay) (play.right ? finding.fits : finding.misfits).push(faces);
    else if (play.right) finding.misfits = faces.map((face) => [face]);
    else if (laid.length > 0) finding.fits = [laid];
    else Object.assign(finding, { misfits: [[faceOf(play.call?.card ?? '', terms.scale)]], someOf: faces });
    if (joinsLine(play)) tail = laid.reduce(extend, tail);
    return finding;
  });
}

export function agrees(law: Law, { tail, fits, misfits, someOf }: Finding): boolean {
  return (
    fits.every((faces) => allowsString(law, tail, faces)) &&
    !misfits.some((faces) => allowsString(law, tail, faces)) &&
    (someOf?.some((face) => allows(law, tail, face)) ?? true)
  );
}

/** The numbers of the plays that Deus judged otherwise than the law would have. */
export function slipsIn(law: Law, layout: Pick<Common, 'starter' | 'plays' | 'terms'>): number[] {
  return findingsOf(layout).flatMap((finding, number) => (agrees(law, finding) ? [] : [number]));
}
