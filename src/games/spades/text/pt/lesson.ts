import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Qualquer carta de espadas vence os outros naipes. Em dupla, façam as vazas que pediram.',
  alt: 'Uma vaza aberta com o dez de ouros, em que o três de espadas vence o ás de ouros. Abaixo, uma dupla pede 3 e 2, faz 5 vazas e marca 50.',
  labels: { led: 'Saída', beaten: 'Perde', trump: 'Trunfo vence', bids: 'Lances da dupla', tricks: 'Vazas' },
  prompts: {
    bid: 'Peça as vazas que espera fazer: conte ases, reis e espadas longas. O lance da sua dupla se soma ao seu.',
    partner: 'Sua dupla, à sua frente, está levando esta vaza. Você pode guardar as cartas altas.',
    trump: 'Você não tem o naipe de saída, então pode cortar com espadas. Só um trunfo maior vence.',
    follow: 'É preciso seguir o naipe de saída. A maior carta dele vence, se ninguém cortar com espadas.',
    lead: 'Você abre. Só saia com espadas depois que alguma for jogada, ou se não tiver outra coisa.',
    made: 'Sua dupla cumpriu o lance. Cada vaza a mais vale 1 ponto e uma sobra, e dez sobras custam 100.',
  },
};
