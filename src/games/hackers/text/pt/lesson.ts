import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Só contam as três cartas dos seus ARQUIVOS, e algumas rendem mais juntas.',
  alt: 'ARQUIVOS com três cartas: Grampo vale 3, Orelhão vale 6 por contar em dobro ao lado de uma carta de 300 bauds, e Curtis vale 5. O total é 14.',
  labels: { files: 'Seus ARQUIVOS: 3 + 6 + 5 = 14' },
  prompts: {
    bench: 'Você começa, então deixe um Hacker de fora. Os quatro são equivalentes.',
    defend: 'Uma carta rival está atacando a sua. Você pode abrir mão de um Hacker 300 salvo, como escudo.',
    file: 'Toque numa carta para ler, e salve uma. Os valores nos seus ARQUIVOS são a sua pontuação.',
    called: 'HACK THE PLANET! Cada pessoa tem um último turno, então salve suas melhores cartas.',
    trim: 'Nos ARQUIVOS só cabem três cartas. Devolva a que vale menos para você.',
    draw: 'Pegue a carta aberta do SNOOP, ou uma desconhecida do MONTE.',
    pass: 'Passe uma carta para cada lado. Se sobrar alguma, fique com a que quer salvar depois.',
    discard: 'Você só pode ficar com uma carta na mão. Devolva as outras ao MONTE.',
  },
};
