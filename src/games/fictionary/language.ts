import { definitions } from '../../equipment/definitions';

/** A round on one of the app's words is played in English. A word that the Brainiac brought may be in any language. */
export const languageOf = (word: string): 'en' | undefined =>
  definitions.some((offer) => offer.word === word) ? 'en' : undefined;
