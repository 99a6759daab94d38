import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Ligue os dois nomes por filmes. Esta corrente tem dois elos, e uma menor venceria.',
  alt: 'Linda Hamilton atuou em The Terminator com Arnold Schwarzenegger, que atuou em Twins com Danny DeVito.',
  labels: { first: 'The Terminator', second: 'Twins' },
  prompts: {
    name: 'Escolha um ator ou atriz cujos filmes você conheça bem. O bot também escolhe, em segredo.',
    object: 'Alegar “Nome obscuro” custa um ponto se não der certo. Em geral, a escolha é justa.',
    chain: 'Vá de um nome ao outro: filme, colega de elenco, filme. Menos filmes vencem. Se travar, passe.',
    challenge: 'Confira a corrente do bot. Contestar não custa nada, e o que ninguém contesta vale.',
  },
};
