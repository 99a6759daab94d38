import type { About } from '../../engine/kit';

export const KINDS = ['cards', 'words', 'tactics'] as const;
export type Kind = (typeof KINDS)[number];

/** A game of talk is among the word games, even if it has cards. */
export function kindOf({ equipment, needsPeople }: About): Kind {
  if (needsPeople || equipment.includes('dictionary') || equipment.includes('films')) return 'words';
  return equipment.some((piece) => piece.endsWith('-deck')) ? 'cards' : 'tactics';
}
