import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Ache a definição verdadeira e engane os outros com a sua.',
  alt: 'A palavra inglesa snath tem três definições. A verdadeira, o cabo de uma foice, vale 2 para quem a escolher. Seu blefe, geada repentina, vale 1 por voto.',
  labels: {
    other: 'filhote de lontra',
    truth: 'o cabo de uma foice',
    bluff: 'geada repentina',
    rival: 'Blefe alheio',
    found: 'A verdadeira',
    fooled: 'Seu blefe, por voto',
  },
  prompts: {
    bluff:
      'Invente uma definição com cara de dicionário, aqui de preferência em inglês. Cada voto nela vale 1.',
    vote: 'Uma delas é verdadeira, e achá-la vale 2. Os bots tiraram as deles de outras palavras.',
    word: 'Agora você é o Crânio. Escolha uma palavra desconhecida: se ninguém achar a verdade, você ganha 2.',
    list: 'Marque as respostas que estão certas de fato e as que dizem o mesmo. Depois mostre a lista.',
  },
};
