import { STORY_CARDS } from '../../english/deck';

/** What each built-in card is called. The build holds every other language to these keys. */
export const cardNames: Record<string, string> = Object.fromEntries(STORY_CARDS.map((card) => [card, card]));
