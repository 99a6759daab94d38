import type { TrophyKind } from '../../../club/trophies';
import { counted } from '../../../equipment/text/en/grammar';
import { datesIn } from '../dates';

const dates = datesIn('en');

const taken: Record<TrophyKind, string> = {
  standard: 'a Jade Grapefruit',
  mediocre: 'a rather mediocre Jade Grapefruit',
  handbook: 'the Scientist’s Handbook',
  knife: 'the Golden Knife',
};

export const trophyText = {
  title: 'Trophies',
  names: {
    standard: 'The Jade Grapefruit',
    mediocre: 'A mediocre Jade Grapefruit',
    handbook: 'The Scientist’s Handbook',
    knife: 'The Golden Knife',
  },
  wonAt: {
    standard: 'The standard trophy, which most games give.',
    mediocre: 'For winning Mediocrity. You may complain, mildly.',
    handbook: 'For winning Eleusis.',
  },
  plaque: 'OK',
  guide: 'What there is to win',
  empty: 'No trophies yet',
  terms:
    'A trophy goes to the single winner of a match that three or more began. Bots count as players, but take nothing home.',
  takes: (name: string, kind: TrophyKind): string => `${name} takes ${taken[kind]}`,
  shelfOf: (name: string): string => `Trophies of ${name}`,
  count: (count: number): string => counted(count, 'trophy', 'trophies'),
  earlier: (count: number): string => `Show earlier (${count})`,
  date: dates.day,
  knife: {
    picture: (bloody: boolean): string =>
      `A knife with a leather hilt, ornate guards and a ${bloody ? 'bloodstained' : 'gleaming'} gold blade`,
    unclaimed: 'There is only one, and nobody holds it yet. It passes to whoever last won Diplomacy alone.',
    heldBy: (name: string): string => `Held by ${name}`,
    since: (time: number): string => `Won at Diplomacy on ${dates.day(time)}.`,
    toWipe: 'Your allies’ blood is still on it. Rub it off.',
    theirsToWipe: (name: string): string => `The blood is for ${name} to wipe, on their own device.`,
    clean: 'Spotless. Nobody would ever know.',
    wipe: 'Wipe the blade',
    wantsWiping: 'It comes with blood on it.',
    past: (count: number): string => `Past holders (${count})`,
  },
};
