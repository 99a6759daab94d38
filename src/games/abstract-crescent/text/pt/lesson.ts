import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Com três pessoas, o menor número rende 6, menos a distância até o seguinte.',
  alt: 'Entre 2, 4 e 9, o 2 ganha 4 pontos. Entre 1, 11 e 15, o 1 perde 4.',
  labels: { gain: 'Distância 2: 6 − 2 = 4', loss: 'Distância 10: 6 − 10 = −4' },
  prompts: {
    pick: 'Escolha em segredo um dos seus números. Só o menor pontua.',
    gap: 'O menor número rendeu 6, menos a distância até o seguinte. Agora os números de todos avançam um.',
    first:
      'Você pode escolher o 1, que com certeza é o menor. Mas, se os dois rivais forem alto, ele dá prejuízo.',
    last: 'Os dois rivais podem ficar abaixo de você. Vá alto: se mais alguém for, o menor paga pela distância.',
  },
};
