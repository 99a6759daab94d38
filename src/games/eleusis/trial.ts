import { faceOf, packOf, type Card } from './cards';
import { allows, extend, tailOf, type Law } from './law';
import type { Terms } from './shapes';

/** The deck's cards, once each and without wilds, which say nothing about a law. */
export function samplesOf({ deck }: Pick<Terms, 'deck'>): Card[] {
  return [...new Set(packOf({ deck, wilds: false }))];
}

/** Whether some starter, or some right card after it, leaves nothing that fits. */
export function hasDeadEnd(law: Law, terms: Pick<Terms, 'deck' | 'scale'>): boolean {
  const cards = samplesOf(terms);
  const faces = cards.map((card) => faceOf(card, terms.scale));
  return cards.some((starter) => {
    const start = tailOf([starter], terms.scale);
    const next = faces.filter((face) => allows(law, start, face)).map((face) => extend(start, face));
    return next.length === 0 || next.some((tail) => !faces.some((face) => allows(law, tail, face)));
  });
}
