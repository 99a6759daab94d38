import { SWINGPOINTS_PER_AWARD } from '../../../club/awards';
import { MONTH_LIMITS } from '../../../club/ledger';
import { MATCH_LIMITS, type Limit, type Unit } from '../../../club/winnings';
import { figure } from '../../../equipment/text/pt/grammar';
import { datesIn } from '../dates';
import type * as english from '../en/ledger';

const dates = datesIn('pt');

function quantity(amount: number, unit: Unit): string {
  if (unit === 'money') return `A$\u00a0${figure(amount)}`;
  return `${figure(amount)} ${unit === 'points' ? 'ponto' : 'prêmio'}${amount === 1 ? '' : 's'}`;
}

function limitOn(unit: Unit, limit: Limit): string {
  if (unit === 'awards') return 'quem arbitra dá um por semana';
  if (limit === 'referee') return `quem arbitra ganha no máximo ${quantity(MATCH_LIMITS.referee, unit)}`;
  if (limit === 'match') return `o limite é de ${quantity(MATCH_LIMITS[unit], unit)} por partida`;
  return `o limite é de ${quantity(MONTH_LIMITS[unit], unit)} por mês em cada jogo`;
}

const swingpoints = (awards: number): string => `${figure(awards * SWINGPOINTS_PER_AWARD)} Swingpoints`;

export const ledgerText: typeof english.ledgerText = {
  title: 'Livro-caixa',
  balances: 'Saldos',
  winnings: 'O que esta partida rendeu',
  columns: { member: 'Nome', points: 'Pontos', money: 'A$', awards: 'FairPlay' },
  reasons: {
    win: 'pela vitória',
    place: 'pela colocação',
    referee: 'pela arbitragem',
    prize: 'ganhou o prêmio',
    putUp: 'ofereceu o prêmio',
    pot: 'levou o pote',
    ante: 'pagou a entrada',
    ale: 'FairPlay, cerveja',
    award: 'FairPlay, da arbitragem',
  },
  number: (amount) => figure(amount).replace('-', '−'),
  change: (amount, unit) => `${amount > 0 ? '+' : amount < 0 ? '−' : ''}${quantity(Math.abs(amount), unit)}`,
  disregarded: (amount, unit, limit) => `${quantity(amount, unit)} fora da conta: ${limitOn(unit, limit)}`,
  swingpoints,
  worth: (awards) => `Vale ${swingpoints(awards)}`,
  date: dates.day,
  earlier: 'Ver lançamentos anteriores',
  unpaid: {
    exhibition: 'Um amistoso não rende pontos, A$ nem prêmios.',
    internomic: 'Um amistoso Internomic não rende troféu, pontos, A$ nem prêmios.',
  },
  empty: {
    title: 'O livro-caixa ainda está vazio',
    advice: 'Vença em Fantasma ou Pura Habilidade, ou ofereça um prêmio em Copas, para abrir as contas.',
  },
  guide: {
    title: 'Como funciona o dinheiro de mentira',
    paragraphs: [
      'Pontos e A$ não têm valor. As regras de cada jogo dizem quanto ele paga a quem vence e a quem arbitra, que é o juiz ou, na falta dele, o anfitrião. Amistosos não pagam nada, e bots não ganham nem pagam.',
      `Uma partida paga no máximo ${MATCH_LIMITS.points} pontos a cada pessoa e ${quantity(MATCH_LIMITS.money, 'money')} no total. Em um mês do calendário, um jogo paga a uma pessoa no máximo ${MONTH_LIMITS.points} pontos e ${quantity(MONTH_LIMITS.money, 'money')}. O que passar disso não conta.`,
      'O prêmio em Copas sai do bolso do anfitrião, e o pote da Lanterna Enferrujada, das entradas dos jogadores. Eles não têm esses limites e podem deixar você no vermelho.',
      `Quem arbitra pode dar um Prêmio FairPlay por semana, e cada cerveja da Lanterna vem com um. Cada um vale ${swingpoints(1)}.`,
      'As semanas começam na segunda-feira. Semanas e meses seguem o UTC, para serem iguais para todos.',
    ],
  },
};
