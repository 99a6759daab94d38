import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Jogue o mesmo naipe ou valor. O valete vai sobre tudo, menos outro valete.',
  alt: 'O dez de copas está no topo. O rei de copas serve pelo naipe, o dez de espadas pelo valor, e o valete de paus por ser valete.',
  labels: { top: 'No topo', suit: 'Mesmo naipe', rank: 'Mesmo valor', jack: 'Valete pede' },
  prompts: {
    penalty: 'Um sete! Compre as cartas, ou jogue outro sete e passe o castigo adiante com mais duas.',
    wish: 'Seu valete pede o próximo naipe. Escolha aquele de que você tem mais cartas.',
    drawn: 'Se a carta comprada servir, você pode jogá-la agora. Se não, passe.',
    wished: 'Um valete pediu um naipe. A próxima carta tem de ser desse naipe, e não pode ser valete.',
    draw: 'Nenhuma das suas cartas serve, então compre uma.',
    match: 'Jogue uma carta do naipe ou do valor da carta do topo. Se alguma servir, é obrigatório jogar.',
    special:
      'Você tem carta especial: o sete faz comprar duas, o oito pula, o nove inverte e o valete pede naipe.',
  },
};
