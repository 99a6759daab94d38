import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Só uma terceira palavra, oculta, une as duas. Ache essa, ou outra que sirva.',
  alt: 'A última palavra é camisa, e a Esfinge diz fruta. O elo oculto é manga, que é parte da camisa e também uma fruta.',
  labels: {
    last: 'Anterior',
    link: 'Elo oculto',
    posted: 'Nova',
    from: 'camisa',
    hidden: 'manga',
    to: 'fruta',
    left: 'manga da camisa',
    right: 'manga, a fruta',
  },
  prompts: {
    vet: 'Primeiro: as duas palavras têm ligação direta, como escola e professor? Se sim, a nova é devolvida.',
    guess: 'Ache uma palavra em inglês que combine com as duas. Um elo vale 1, ou 2 se só você o der.',
    rule: 'Sem juiz, a mesa vota. Aceite cada resposta que combine com as duas palavras.',
    pose: 'Você é a Esfinge. Pense num elo com a palavra anterior e diga outra que só combine com o elo.',
  },
};
