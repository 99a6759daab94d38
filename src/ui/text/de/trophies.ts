import type { TrophyKind } from '../../../club/trophies';
import { counted } from '../../../equipment/text/de/grammar';
import { datesIn } from '../dates';
import type * as english from '../en/trophies';

const dates = datesIn('de');

const taken: Record<TrophyKind, string> = {
  standard: 'eine Jade-Grapefruit',
  mediocre: 'eine eher mittelmäßige Jade-Grapefruit',
  handbook: 'das Handbuch der Wissenschaft',
  knife: 'das Goldene Messer',
};

export const trophyText: typeof english.trophyText = {
  title: 'Trophäen',
  names: {
    standard: 'Die Jade-Grapefruit',
    mediocre: 'Eine mittelmäßige Jade-Grapefruit',
    handbook: 'Das Handbuch der Wissenschaft',
    knife: 'Das Goldene Messer',
  },
  wonAt: {
    standard: 'Die übliche Trophäe, die es in den meisten Spielen gibt.',
    mediocre: 'Für einen Sieg in Mittelmaß. Du darfst dich mäßig beschweren.',
    handbook: 'Für einen Sieg in Eleusis.',
  },
  plaque: 'OK',
  guide: 'Was es zu gewinnen gibt',
  empty: 'Noch keine Trophäen',
  terms:
    'Eine Trophäe bekommt, wer allein eine Partie gewinnt, die mindestens drei begonnen haben. Bots zählen mit, nehmen aber nichts mit nach Hause.',
  takes: (name, kind) => `${name} erhält ${taken[kind]}`,
  shelfOf: (name) => `Trophäen von ${name}`,
  count: (count) => counted(count, 'Trophäe', 'Trophäen'),
  earlier: (count) => `Frühere zeigen (${count})`,
  date: dates.day,
  knife: {
    picture: (bloody) =>
      `Ein Messer mit Ledergriff, verzierter Parierstange und ${bloody ? 'blutbefleckter' : 'glänzender'} Goldklinge`,
    unclaimed:
      'Es gibt nur eines, und noch hat es niemand. Es geht an die Person, die zuletzt allein Diplomacy gewonnen hat.',
    heldBy: (name) => `Im Besitz von ${name}`,
    since: (time) => `Am ${dates.day(time)} in Diplomacy gewonnen.`,
    toWipe: 'Das Blut deiner Verbündeten klebt noch daran. Reib es ab.',
    theirsToWipe: (name) => `Das Blut muss ${name} selbst abwischen, auf dem eigenen Gerät.`,
    clean: 'Blitzblank. Niemand würde etwas ahnen.',
    wipe: 'Klinge abwischen',
    wantsWiping: 'Es klebt noch Blut daran.',
    past: (count) => `Frühere Besitzer (${count})`,
  },
};
