import type { GameText } from '../../engine/text';
import { loadText as loadInLanguage } from '../../games/texts';
import { language } from './chosen';

/** A game's catalogue in this device's language. */
export function loadText(game: string): Promise<GameText> {
  return loadInLanguage(game, language);
}
