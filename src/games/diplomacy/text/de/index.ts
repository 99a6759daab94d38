import { counted, list } from '../../../../equipment/text/de/grammar';
import { clockLabels, requestOf, YEAR_LABELS } from '../../wording';
import type * as english from '../en/index';
import { board } from './board';
import { phaseName, placeName, powers, thePower } from './names';
import { refusals } from './refusals';
import { rules } from './rules';

const inUnits = (count: number): string => counted(count, 'Einheit', 'Einheiten');

const clocks = clockLabels('Ohne Uhr', {
  m: (count) => counted(count, 'Minute', 'Minuten'),
  h: (count) => counted(count, 'Stunde', 'Stunden'),
  d: (count) => counted(count, 'Tag', 'Tage'),
});

export const text: typeof english.text = {
  ask(view) {
    const { request, units } = requestOf(view);
    return {
      choose: 'Wähle deine Großmacht',
      prefer: 'Ordne die Mächte nach Wunsch',
      nothing: 'Du hast keine Befehle zu geben',
      movement: `Deine Befehle für ${phaseName(view.position.phase)}`,
      retreat: 'Zieh dich zurück oder löse auf',
      build: `Baue bis zu ${inUnits(units)} auf`,
      removal: `Löse ${inUnits(units)} auf`,
    }[request];
  },
  announce(event, nameOf) {
    switch (event.type) {
      case 'assigned':
        return `${nameOf(event.seat)} spielt ${thePower(event.power)}.`;
      case 'played':
        return event.phase.kind === 'movement'
          ? `${phaseName(event.phase)}: ${inUnits(event.moved)} gezogen, ${event.dislodged} vertrieben.`
          : `${phaseName(event.phase)}: ausgewertet.`;
      case 'counted':
        return `Zentren nach ${event.year}: ${event.centres.map((held) => `${powers[held.power]} ${held.count}`).join(', ')}.`;
      case 'claimed':
        return event.powers.length > 0
          ? `${nameOf(event.seat)} beansprucht einen gemeinsamen Sieg für ${list(event.powers.map(thePower))}.`
          : `${nameOf(event.seat)} zieht den Anspruch zurück.`;
      case 'late':
        return `Für ${nameOf(event.seat)} ist die Zeit um.`;
      case 'resigned':
        return `${nameOf(event.seat)} hat aufgegeben.`;
      case 'ended':
        return board.ending(event.ending);
    }
  },
  advise(move) {
    if (move.type === 'choose') return `Nimm ${thePower(move.power)}.`;
    if (move.type !== 'orders') return undefined;
    return move.orders.map(board.order).join('\n') || 'Gib keine Befehle.';
  },
  refusals,
  title({ powers: held }, seat) {
    const power = held[seat];
    return power ? powers[power] : undefined;
  },
  options: {
    powers: {
      label: 'Großmächte',
      values: { random: 'Per Los', chosen: 'Freie Wahl', preference: 'Nach Wunschliste' },
    },
    vacant: { label: 'Unbesetzte Mächte', values: { bots: 'Bots', disorder: 'Regierungschaos' } },
    press: {
      label: 'Presse (Verhandlungen)',
      values: { full: 'Frei', public: 'Nur öffentlich', none: 'Keine' },
    },
    endYear: { label: 'Letztes Jahr', values: { none: 'Keines', ...YEAR_LABELS } },
    moveClock: { label: 'Zeit für Züge', values: clocks },
    retreatClock: { label: 'Zeit für Rückzüge', values: clocks },
    buildClock: { label: 'Zeit für Aufbauten', values: clocks },
  },
  commands: [
    {
      example: '/A Par-Bur; A Mar S A Par-Bur; F Bre-MAO',
      meaning: 'Alle deine Befehle senden und frühere ersetzen',
    },
    { example: '/orders', meaning: 'In dieser Phase keine Befehle geben' },
    { example: '/choose France', meaning: 'Eine Macht nehmen, mit ihrem englischen Namen' },
    { example: '/prefer Italy, Turkey', meaning: 'Die Mächte ordnen, die liebste zuerst' },
    { example: '/claim England, France', meaning: 'Einen gemeinsamen Sieg beanspruchen' },
    { example: '/withdraw', meaning: 'Deinen Anspruch zurückziehen' },
  ],
  leaving: 'Die Partie wartet auf Ersatz. Findet sich keiner, übernimmt ein Bot deine Macht.',
  rules,
  powers,
  placeName,
  phaseName,
  board,
};
