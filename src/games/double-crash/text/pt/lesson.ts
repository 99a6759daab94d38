import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Um palpite só revela quantas letras estão exatamente no lugar certo.',
  alt: 'A palavra secreta é SPEED. O palpite ERASE tem 0 acertos, SEEDS tem 2 e STEEP tem 3.',
  labels: { target: 'A palavra secreta' },
  prompts: {
    target: 'Escolha uma palavra de cinco letras em inglês para o bot descobrir.',
    salvo: 'Agora adivinhe a palavra do bot, com uma rajada inteira. Teste muitas letras em cada posição.',
    crashes: 'Cada número conta as letras no lugar exato. Troque poucas por vez para descobrir quais são.',
    zero: 'Um palpite com 0 descarta cada letra naquela posição. A grade de letras risca todas elas.',
    order:
      'Está perto. Ponha o melhor palpite primeiro: se os dois acertarem na rodada, vence o que vier antes.',
  },
};
