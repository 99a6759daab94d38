import { counted, list } from '../../../../equipment/text/pt/grammar';
import { clockLabels, requestOf, YEAR_LABELS } from '../../wording';
import type * as english from '../en/index';
import { board } from './board';
import { phaseName, placeName, powers, thePower } from './names';
import { refusals } from './refusals';
import { rules } from './rules';

const clocks = clockLabels('Sem relógio', {
  m: (count) => counted(count, 'minuto'),
  h: (count) => counted(count, 'hora'),
  d: (count) => counted(count, 'dia'),
});

export const text: typeof english.text = {
  ask(view) {
    const { request, units } = requestOf(view);
    return {
      choose: 'Escolha sua potência',
      prefer: 'Ordene as potências',
      nothing: 'Você não tem ordens a dar',
      movement: `Suas ordens: ${phaseName(view.position.phase)}`,
      retreat: 'Recue ou dissolva',
      build: `Construa até ${counted(units, 'unidade')}`,
      removal: `Dissolva ${counted(units, 'unidade')}`,
    }[request];
  },
  announce(event, nameOf) {
    switch (event.type) {
      case 'assigned':
        return `${nameOf(event.seat)} joga com ${thePower(event.power)}.`;
      case 'played':
        return event.phase.kind === 'movement'
          ? `${phaseName(event.phase)}: ${counted(event.moved, 'unidade movida', 'unidades movidas')}, ${counted(event.dislodged, 'desalojada')}.`
          : `${phaseName(event.phase)}: fase concluída.`;
      case 'counted':
        return `Centros após ${event.year}: ${event.centres.map((held) => `${powers[held.power]} ${held.count}`).join(', ')}.`;
      case 'claimed':
        return event.powers.length > 0
          ? `${nameOf(event.seat)} reivindica uma vitória conjunta para ${list(event.powers.map(thePower))}.`
          : `${nameOf(event.seat)} retira a reivindicação.`;
      case 'late':
        return `O tempo de ${nameOf(event.seat)} acabou.`;
      case 'resigned':
        return `${nameOf(event.seat)} abandonou a partida.`;
      case 'ended':
        return board.ending(event.ending);
    }
  },
  advise(move) {
    if (move.type === 'choose') return `Fique com ${thePower(move.power)}.`;
    if (move.type !== 'orders') return undefined;
    return move.orders.map(board.order).join('\n') || 'Não dê ordens.';
  },
  refusals,
  title({ powers: held }, seat) {
    const power = held[seat];
    return power ? powers[power] : undefined;
  },
  options: {
    powers: {
      label: 'Potências',
      values: { random: 'Por sorteio', chosen: 'Por escolha', preference: 'Por preferência' },
    },
    vacant: { label: 'Potências sem ninguém', values: { bots: 'Bots', disorder: 'Desordem civil' } },
    press: {
      label: 'Negociação entre potências',
      values: { full: 'Livre', public: 'Só em público', none: 'Nenhuma' },
    },
    endYear: { label: 'Ano final', values: { none: 'Nenhum', ...YEAR_LABELS } },
    moveClock: { label: 'Tempo para movimentos', values: clocks },
    retreatClock: { label: 'Tempo para recuos', values: clocks },
    buildClock: { label: 'Tempo para construções', values: clocks },
  },
  commands: [
    {
      example: '/A Par-Bur; A Mar S A Par-Bur; F Bre-MAO',
      meaning: 'Enviar todas as suas ordens, substituindo as anteriores',
    },
    { example: '/orders', meaning: 'Não dar ordens nesta fase' },
    { example: '/choose France', meaning: 'Ficar com uma potência, pelo nome em inglês' },
    { example: '/prefer Italy, Turkey', meaning: 'Ordenar as potências, a preferida primeiro' },
    { example: '/claim England, France', meaning: 'Reivindicar uma vitória conjunta' },
    { example: '/withdraw', meaning: 'Retirar sua reivindicação' },
  ],
  leaving:
    'A partida pausa à espera de alguém para o seu lugar. Se ninguém vier, um bot assume sua potência.',
  rules,
  powers,
  placeName,
  phaseName,
  board,
};
